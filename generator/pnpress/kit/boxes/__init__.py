"""Fold-up tuck boxes: how many a game needs, the flat shape of each, and what is printed on it."""
