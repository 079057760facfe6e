"""Arranges the columns that a card shows: which fit as stats, and what each is headed."""
