"""Pictures: bitmaps, SVG drawings, PDF pages and icons.

Others use `pictures.Art` to draw any of them, `icons` to find one by name, `stand_ins` for a card with no
art, `bleed` for art that has its own, and `damage` to prove that every picture can be read.
"""
