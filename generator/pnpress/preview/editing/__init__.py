"""Changes layouts and colours from the page, a few lines of YAML at a time. Others use `editor.Editor`."""
