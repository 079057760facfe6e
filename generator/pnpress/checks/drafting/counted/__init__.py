"""The game's side of drafting: the sets of cards that a rulebook might count.

`subjects` describes one such set, `deck_cells` reads a deck's values, `deck_words` finds its sets by name,
`values` and `groups` find them in other ways, and `box` takes the decks together.
"""
