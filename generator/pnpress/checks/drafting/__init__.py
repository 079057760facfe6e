"""Drafts checks from the counts and tables that a rulebook states.

The steps are `stated` (the counts), `matching` (what each one counts), `together` (what the items of a list
say of each other), `choosing`, `cross_tables` and `inventories` (what only the data's names reveal) and
`writing`, which `drafter` runs in turn. `tables` and `ranks` draft checks of other things than plain counts.
No step looks at whether a figure agrees with the game.
Others use `drafter.draft_checks`, its `model`, `meanings` and `saving.plan_addition`.
"""
