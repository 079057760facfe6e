"""Checks of the words in a kit and its rulebook, which are off until game.yaml turns them on.

Others use the function that gives the findings in each of `typed_numbers`, `stated_cards`,
`qualified_counts`, `unchecked_counts`, `uncounted_cards` and `named_cards`.
"""
