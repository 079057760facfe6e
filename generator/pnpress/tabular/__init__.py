"""CSV, workbook, JSON and YAML files, read into grids of text. Others use `grid` and `roles`.

`grid.read_grids` picks a reader by the file's suffix. A reader reports what the file holds, and leaves it to
`game.reading` to decide which rows are cards and what each column means.
"""
