"""Makes the kit and the exports as downloads, and compares the game with an earlier version."""
