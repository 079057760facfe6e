"""The expression language of checks, formulas, layouts and documents, and the odds of a draw."""
