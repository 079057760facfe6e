"""Which sheets of a workbook, or lists of a JSON or YAML file, hold cards. Start at `choosing`."""
