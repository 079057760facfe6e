"""A grid, read as cards: its header, each column's role, the counts, the tabs, and any doubt about them."""
