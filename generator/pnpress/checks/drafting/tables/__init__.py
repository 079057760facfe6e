"""Checks of the figures in a rulebook's tables that are not counts: lookup tables, and cards' stats."""
