"""CMYK press files: converting colours, removing transparency, writing the PDF and checking it."""
