"""Finds the cards in a PDF: one a page, or in a grid that its marks, lines or edges show."""
