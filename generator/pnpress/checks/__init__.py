"""Compares a game with its rulebooks, and reports where they differ.

Others use `runner.check_game`, `warnings.build_warnings`, the `result`, `coverage`, `reports` and `drafting`.
"""
