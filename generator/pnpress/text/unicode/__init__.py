"""Rules of writing that need no font: direction, where lines may break, and capitals."""
