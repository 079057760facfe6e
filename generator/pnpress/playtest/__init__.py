"""Simulated playtests: plays a model of a game many times, and reports what happened.

A model may use the four classes exported here; docs/reference/models.md describes them. The command uses
`contents`, `simulation` and `report`. A model's code runs only in `worker`.
"""

from pnpress.playtest.box import Box, Card
from pnpress.playtest.match import Match, Pile

__all__ = ["Box", "Card", "Match", "Pile"]
