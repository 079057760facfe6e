"""The drawing model: the shapes, pictures and runs of text that a face is made of."""
