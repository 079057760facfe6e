"""Checks for a deck of numbered cards: which ranks it has, and how many cards of each.

`wording` reduces a passage to the words that matter, in which `claims` and `tables` look for the `patterns`.
`suits` finds the cards that are meant, `choosing` settles how each claim is read, and `writing` makes its
check. Others use `choosing.rank_checks`.
"""
