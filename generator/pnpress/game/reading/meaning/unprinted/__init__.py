"""Finds the columns that do not belong on a card, and those that may not."""
