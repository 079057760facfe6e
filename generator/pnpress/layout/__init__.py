"""A card and a layout, made into a `Face`. Others start from `pieces`."""
