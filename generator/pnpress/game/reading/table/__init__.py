"""Finds the table in a grid: its header, further tables under or beside it, and the rows that are cards."""
