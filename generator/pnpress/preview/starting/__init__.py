"""Takes dropped files, shows how a spreadsheet was read, and saves it as a game."""
