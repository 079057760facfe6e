"""What every part of game.yaml and of a layout has in common."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, WithJsonSchema, model_validator

# YAML scalars are read as typed, so `010` and `No` stay text; editors must still accept them unquoted.
Text = Annotated[
    str,
    BeforeValidator(lambda value: "" if value is None else value),
    WithJsonSchema({"type": ["string", "number", "boolean"]}),
]


def key_for(field: str) -> str:
    return field.rstrip("_").replace("_", "-")


class Spec(BaseModel):
    """The base of every model that validates a part of game.yaml or of a layout.

    Keys are written with hyphens, and unknown keys are errors.
    """

    model_config = ConfigDict(
        alias_generator=key_for,
        validate_by_name=False,
        extra="forbid",
        frozen=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _without_empty_keys(cls, data: Any) -> Any:
        """A key with nothing after it is as good as absent, unless None is one of its values."""
        if isinstance(data, dict) and None in data.values():
            droppable = {
                key_for(name) for name, field in cls.model_fields.items() if field.default is not None
            }
            return {key: value for key, value in data.items() if value is not None or key not in droppable}
        return {} if data is None else data


def empty_if_bare(value: object) -> object:
    """For a list whose presence turns warnings on. Deleting its last line must not turn them off."""
    return value or []
