"""The web server: its addresses, and the guard on every request that changes something."""
