"""The values that a layout reads: its `{templates}`, its `let`s and the names that are built in."""
