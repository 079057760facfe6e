"""The commands that check a game against its rulebook and test its balance, one module each."""
