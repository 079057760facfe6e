"""The `playtest` of game.yaml, which only `pnpress simulate` reads."""

from pydantic import Field

from pnpress.core.yaml.spec_base import Spec, Text


class TargetSpec(Spec):
    """A range that an outcome's share of the simulated games must stay within."""

    outcome: Text = Field(description="One of the model's outcomes.")
    share: Text = Field(description="The range, in per cent, such as 30..55%.")
    players: Text | list[Text] | None = Field(
        None, description="The player counts that must each meet it, as a list or a range. Without it, all."
    )
    options: dict[str, Text] = Field({}, description="The model's options, where they are not its defaults.")


class PlaytestSpec(Spec):
    """How the game is simulated."""

    model: Text | None = Field(
        None, description="A bundled game whose model plays this one. Your own model is named by --model."
    )
    targets: list[TargetSpec] = Field([])
