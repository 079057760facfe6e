"""Finished cards, from a folder of pictures or a PDF, put on sheets by the imposer that builds use.

Others use `imposer.impose` and `options`.
"""
