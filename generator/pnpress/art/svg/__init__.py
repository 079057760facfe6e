"""SVG art: `shapes` reads what can be drawn exactly as vectors, and `rendering` gives resvg the rest."""
