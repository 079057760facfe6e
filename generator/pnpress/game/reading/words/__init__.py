"""The words that designers use, in many languages, for their columns and sheets."""
