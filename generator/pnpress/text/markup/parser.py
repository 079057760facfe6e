"""The markup's stages in order: stars, styles, names, keywords and their reminders."""

from collections.abc import Iterator, Mapping

from pnpress.core.findings import Finding
from pnpress.expr.expressions import normalise
from pnpress.game.model import Game
from pnpress.scene.colours import Palette
from pnpress.text.markup.keywords import Keywords
from pnpress.text.markup.names import Names
from pnpress.text.markup.spans import Span
from pnpress.text.markup.stars import emphasise
from pnpress.text.markup.styles import apply_styles


class Markup:
    """Parses text with one game's figures, icons, colours and keywords."""

    def __init__(self, game: Game) -> None:
        self._palette = Palette(game)
        self.names = Names(game, self._palette)
        self.icons = self.names.own_icons
        """The game's own icons, by normalised name."""
        self._keywords = Keywords(game, self.names, self._palette) if any(game.spec.theme.keywords) else None

    @property
    def cells_read(self) -> int:
        """How many `{column}`s have been filled in. A text that adds to this belongs to its own row."""
        return self.names.cells_read

    def parse(
        self,
        text: str | list[Span],
        fields: Mapping[str, str],
        *,
        keywords: bool = True,
        reminders: bool = False,
        report: list[Finding] | None = None,
    ) -> list[Span]:
        """`text` is as typed, or spans whose stars are read already. `fields` is its row, if it has one.

        Doubts are added to `report`, with no place: the caller knows where the text came from.
        """
        if isinstance(text, str) and not ("*" in text or "{" in text or (keywords and self._keywords)):
            return [Span(text)]
        spans = emphasise(text) if isinstance(text, str) else text
        whole = text if isinstance(text, str) else "".join([span.text for span in spans])
        if "{" in whole:
            doubts = [] if report is None else report
            if "style" in whole.lower():
                spans = apply_styles(spans, self._palette, doubts)
            row = {normalise(column): value for column, value in fields.items()}
            spans = [part for span in spans for part in self.names.fill(span, row, doubts)]
            spans = [span for span in spans if span.text or span.rule]
        if keywords and self._keywords:
            if reminders and self._keywords.reminders:
                return list(self._with_reminders(spans, fields, report))
            spans = [part for span in spans for part in self._keywords.style(span)]
        return spans

    def plain(self, text: str, fields: Mapping[str, str]) -> str:
        """The text with no styling. An icon is its name in brackets, and a pip keeps its braces."""
        return "".join(
            f"[{span.text}]" if span.icon else f"{{{span.text}}}" if span.pip else span.text
            for span in self.parse(text, fields, keywords=False)
        )

    def _with_reminders(
        self, spans: list[Span], fields: Mapping[str, str], report: list[Finding] | None
    ) -> Iterator[Span]:
        """Styles the keywords, and explains each at the end of the first paragraph that uses it."""
        assert self._keywords
        paragraph, explained = "", set[str]()
        for number, span in enumerate([*spans, Span("\n")]):
            for index, line in enumerate(span.text.split("\n")):
                if index:
                    if reminder := self._keywords.reminders_for(paragraph, explained):
                        parts = self.parse(f" ({reminder})", fields, keywords=False, report=report)
                        yield from (part._replace(italic=not part.italic) for part in parts)
                    if number < len(spans):
                        yield Span("\n")
                    paragraph = ""
                paragraph += line if span.is_text else " "
                yield from self._keywords.style(span._replace(text=line))
