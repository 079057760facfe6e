"""Pictures: bitmaps, SVG drawings and icons. Others start from `pictures`."""
