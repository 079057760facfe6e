"""Follows a game as its files are saved, and describes it for the page."""
