"""Draws a card with a layout, to give a `Face`. Other packages start from `pieces`.

A layout goes through four steps: `files` reads it, `compiler` checks it against a deck, `nodes` fills it in
for one card, and `painting` measures and paints that. Each kind of layer is one file in `layers`.
"""
