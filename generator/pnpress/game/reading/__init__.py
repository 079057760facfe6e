"""Reads a grid as cards: its header, its rows, what each column is for, and any doubt about them.

`game.decks` and `game.loader` use it; other packages read the results from `Deck` and `Game`.

There are two readings. `by_headers` trusts a short list of headers, and serves a game.yaml without
`conventions: 2`, so what it decides must never change. `by_evidence` also weighs the cells, and records each
choice as a `Decision`. Its steps are in `tabs`, `table`, `cells`, `meaning` and `showing`.
`words` is their vocabulary.
"""
