"""The commands that make files to print or to play with, one module each."""
