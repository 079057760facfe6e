"""Reads a rulebook, and finds figures in it. Nothing here knows about games.

Others use `document.read_document`, `locator.parse_locator`, and the `tokens` and `figures` that those give.
"""
