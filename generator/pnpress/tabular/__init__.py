"""CSV, workbook, JSON and YAML files, read into grids of text. Others use `grid` and `roles`."""
