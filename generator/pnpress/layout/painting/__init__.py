"""Turns the filled-in layers of one card into the shapes, pictures and text of a face."""
