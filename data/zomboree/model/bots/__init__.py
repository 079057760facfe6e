"""The bots that play each side. They reach the game only through a `View`."""
