"""The keys of game.yaml, as the designer writes them. `game` puts the parts together."""
