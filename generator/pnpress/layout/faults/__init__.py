"""Searches for mistakes that would otherwise print without a word."""
