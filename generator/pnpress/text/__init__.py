"""Text, from what a designer types to glyphs in their places.

`markup` reads it into spans, `words` shapes and measures those in the fonts that `typefaces` finds, and
`lines` breaks, fits and draws them. `emoji`, `scripts` and `unicode` serve documents as well as cards.
"""
