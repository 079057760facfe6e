"""Text, from a cell's markup to placed lines: fonts, shaping and line breaking."""
