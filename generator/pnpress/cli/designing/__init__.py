"""The commands for starting and designing a game, one module each."""
