"""A big game's cards, laid out and written in batches, so that every core has a part of the work.

`drawing` makes the batches. `written` holds what they send back, and copies it into a PDF.
"""
