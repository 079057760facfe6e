"""Drafts checks from the counts and tables that a rulebook states.

The steps are `outline` (lines and sections), `lists` and `prose` (stated counts), `matching` (what each one
counts), `choosing` and `drafter`. No step looks at whether a figure agrees with the game.
Others use `drafter.draft_checks`, its `model`, and `saving.plan_addition`.
"""
