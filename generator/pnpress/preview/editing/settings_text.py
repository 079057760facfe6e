"""Edits to game.yaml, or to whichever of its included files holds the key."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from pnpress.core.yaml import editing as yaml_edit
from pnpress.core.yaml.reading import parse_yaml
from pnpress.game.model import Deck, Game
from pnpress.preview.editing.own_files import Rewrite, content, refusal, text_of


class SettingsText:
    """Gathers changes. Nothing is written until its `rewrites` are."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._before: dict[Path, bytes] = {}
        self._texts: dict[Path, str] = {}

    @property
    def rewrites(self) -> list[Rewrite]:
        return [Rewrite(path, self._before[path], text.encode()) for path, text in self._texts.items()]

    def set(self, keys: Sequence[str], value: object) -> None:
        path = self._file_of(keys)
        self._texts[path] = yaml_edit.set_value(self._texts[path], keys, value)

    def set_type_colour(self, deck: Deck, name: str, colour: str, used: Mapping[str, str | None]) -> None:
        """`types` lists the only types allowed, so the first change has to declare all that are `used`."""
        keys = ("decks", deck.name, "types")
        declared = next((each for each in deck.spec.types if each.casefold() == name.casefold()), None)
        if declared is None and name not in used:
            raise refusal(f"the deck has no type `{name}`")
        path = self._file_of(keys)
        written = parse_yaml(self._texts[path], path).data["decks"][deck.name].get("types")
        if not written or isinstance(written, list):
            # Each keeps the colour that it was dealt, which would otherwise depend on the others.
            names = {each.casefold(): each for each in (*reversed(list(used)), *deck.spec.types)}
            listed = [each for each in dict.fromkeys((*deck.spec.types, *used)) if each in names.values()]
            self.set(keys, {each: {"colour": used[each]} if used.get(each) else {} for each in listed})
            declared = names[name.casefold()]
        self.set((*keys, declared or name, "colour"), colour)

    def _file_of(self, keys: Sequence[str]) -> Path:
        path = self._game.place(*keys).file or self._game.file
        if path not in self._texts:
            self._before[path] = content(path) or b""
            self._texts[path] = text_of(path, self._before[path])
        return path
