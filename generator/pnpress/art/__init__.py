"""Pictures: bitmaps, SVG drawings, PDF pages and icons.

Others use `pictures.Art` to draw any of them, `icons` to find one by name, `stand_ins` for a card with no
art, and `bleed` for art that has its own.
"""
