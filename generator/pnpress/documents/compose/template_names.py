"""The data and the functions that every template can use. docs/reference/templates.md lists them."""

import re
from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path

from markupsafe import Markup as Html
from markupsafe import escape

from pnpress.core.findings import Place
from pnpress.core.units import MM
from pnpress.documents.compose.content import Content
from pnpress.documents.compose.markdown.prose import Prose
from pnpress.documents.compose.tables import game_table
from pnpress.documents.compose.typefaces import DocumentFonts
from pnpress.documents.formats import page_size
from pnpress.documents.options import DocumentOptions
from pnpress.expr.values import Row, Span, normalise, show
from pnpress.game.editions import printed_cells, printed_value
from pnpress.game.model import Deck
from pnpress.game.spec.documents import BOOKLET_ENDING
from pnpress.scene.colours import mix

_BOLD, _CODE, _SLOT = re.compile(r"\*\*(.+?)\*\*"), re.compile("`(.+?)`"), re.compile(r"\{(\w+)\}")


def template_data(content: Content, fonts: DocumentFonts, options: DocumentOptions) -> dict[str, object]:
    spec = content.game.spec
    span = content.player_range if isinstance(content.player_range, Span) else None
    game = {key: getattr(spec, key) for key in ("title", "subtitle", "version", "language")}
    game |= {key: content.plain(getattr(spec, key)) for key in ("credits", "notice")}
    game |= {"min_players": span and span.low, "max_players": span and span.high}
    kit = {key: getattr(options, key) for key in ("flip", "sides")}
    kit |= {
        "width": options.paper_width / MM,
        "height": options.paper_height / MM,
        "margin": options.margin / MM,
    }
    kit["booklets"] = [f"{name}{BOOKLET_ENDING}.pdf" for name, one in spec.documents.items() if one.booklet]
    return {
        "game": game | {"name": content.game.name, "errata": [point.model_dump() for point in spec.errata]},
        "kit": kit | {"files": [asdict(replace(file, credits=())) for file in options.files if file.sheets]},
        "figures": content.figures,
        "colours": {normalise(name): colour for name, colour in content.palette.named.items()},
        "fonts": {normalise(role): Html(stack) for role, stack in fonts.stacks.items()},
        "decks": {normalise(name): _DeckFacts(deck) for name, deck in content.game.decks.items()},
        "players": content.players,
        "low_ink": options.low_ink,
    }


def template_functions(
    content: Content, fonts: DocumentFonts, options: DocumentOptions, file: Path | None
) -> dict[str, object]:
    """What templates can call. Their findings have no place, since the sandbox adds the line."""
    prose = Prose(content)

    def size_of(format: str, landscape: bool = False) -> Sequence[float]:
        if format not in ("full", "half", "quarter", "card"):
            raise ValueError(f"`{format}` is not full, half, quarter or card")
        return [round(side / MM, 3) for side in page_size(format, landscape, options.setup)]

    def fit(text: object, width: float, size: float, role: str = "display") -> float:
        return round(min(size, width * MM / max(0.01, fonts.width(str(text), role))), 1)

    def cell(text: object, card: Row | None = None) -> Html:
        return content.cell(text, {column: show(value) for column, value in card.items()} if card else None)

    def table(name: str, columns: Sequence[str] = (), across: bool = False) -> Html:
        return game_table(content, name, columns, None, across=across)

    def label(english: str, **values: object) -> Html:
        """pnpress's own words, in the edition's language. The values are filled in last, and stay text."""
        html = str(escape(content.label(english, **{name: f"{{{name}}}" for name in values})))
        html = _CODE.sub(r"<code>\1</code>", _BOLD.sub(r"<b>\1</b>", html))
        return Html(_SLOT.sub(lambda slot: escape(values.get(slot[1], slot[0])), html))

    return {
        "label": label,
        "value": lambda expression: content.value(expression, None),
        "text": lambda line: prose.line(str(line), Place(file)),
        "cell": cell,
        "icon": lambda name, colour=None: content.icon(name, None, colour),
        "card": lambda reference, width=None: content.card(reference, width and str(width), None),
        "picture": lambda name, colour=None, keep=False: content.picture(name, None, colour, bool(keep)),
        "table": table,
        "rows": lambda name: content.lookup(name, None).rows,
        "colour": lambda name: content.colour(name, None),
        "tint": lambda colour, strength: mix(content.colour(colour, None), min(1, max(0, strength))),
        "on": lambda colour: content.colour_on(colour),
        "fit": fit,
        "page_size": size_of,
    }


class _DeckFacts:
    """A deck as templates see it. Lengths are in mm."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self.title, self.total = deck.title, deck.total
        self.width, self.height = round(deck.width / MM, 3), round(deck.height / MM, 3)
        self.shape, self.output = deck.spec.shape, deck.spec.output

    def __repr__(self) -> str:
        return self.title

    @cached_property
    def cards(self) -> list[Row]:
        return [
            Row(
                {normalise(column): cell for column, cell in printed_cells(card).items()},
                id=card.id,
                name=printed_value(self._deck, card, "name"),
                count=card.count,
            )
            for card in self._deck.cards
        ]
