"""What the virtual tables share: kinds of piece, grids of faces, tooltips and the rules."""
