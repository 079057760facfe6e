"""JSON Schemas for game.yaml and layouts, made from the models that validate them."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from pnpress.game.spec.game import GameSpec
from pnpress.layout.spec import LayoutSpec

GAME_SCHEMA, LAYOUT_SCHEMA = "game.schema.json", "layout.schema.json"


class _ForEditors(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


@cache
def schema_files() -> Mapping[str, bytes]:
    game, layout = (model.model_json_schema(schema_generator=_ForEditors) for model in (GameSpec, LayoutSpec))
    files = {
        GAME_SCHEMA: game | {"title": "A pnpress game"},
        LAYOUT_SCHEMA: layout | {"title": "A pnpress layout"},
    }
    return {
        name: (json.dumps({"$schema": _ForEditors.schema_dialect, **schema}, indent=2) + "\n").encode()
        for name, schema in files.items()
    }
