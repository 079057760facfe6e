"""Decides what each column is for, from its header and its cells together."""
