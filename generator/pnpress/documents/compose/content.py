"""What a document can name in the game's data, as HTML: figures, icons, cards, tables and errata."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from markupsafe import Markup as Html
from markupsafe import escape

from pnpress.core.findings import Finding, GameError, Place, suggest
from pnpress.core.units import MM, parse_length
from pnpress.documents.compose.pictures import Pictures
from pnpress.documents.options import DocumentOptions
from pnpress.documents.rules import BAD_DOCUMENT
from pnpress.expr.expressions import compile_expression
from pnpress.expr.selection import Selection
from pnpress.expr.values import UNKNOWN_NAME, Span, as_number, normalise, show
from pnpress.game.lookups import Lookup
from pnpress.game.model import Card, Deck, Game
from pnpress.game.scope import game_scope
from pnpress.layout.pieces import CardDrawer
from pnpress.scene.colours import BAD_COLOUR, Palette, luminance
from pnpress.scene.model import Piece
from pnpress.text.markup import UNKNOWN_ICON, Markup

_CARD_WIDTH = "30mm"
_SHORT_CELL = 6
_LIGHT = 0.3


class DrawnCards:
    """Draws the cards that documents show, and remembers them so that none is drawn twice."""

    def __init__(self, game: Game) -> None:
        self._drawers = {low_ink: CardDrawer(game, low_ink) for low_ink in (False, True)}
        self._pieces: dict[tuple[str, str, bool], Piece] = {}

    def piece(self, deck: Deck, card: Card, low_ink: bool) -> Piece:
        if (key := (deck.name, card.id, low_ink)) not in self._pieces:
            self._pieces[key] = self._drawers[low_ink].draw(deck, card)[0]
        return self._pieces[key]


class Content:
    """Faults that need not stop the work are gathered in `findings`; the rest raise GameError."""

    def __init__(self, game: Game, options: DocumentOptions, drawn: DrawnCards) -> None:
        self.game = game
        self.low_ink = options.low_ink
        self.pictures = Pictures(low_ink=options.low_ink)
        self.palette = Palette(game)
        self.icons = game.folder.icons()
        self.findings: list[Finding] = []
        # Formulas keep the scope in which `players` is still the whole range.
        scope = game_scope(game)
        span = scope.get("players")
        self.player_range = Span(span, span) if isinstance(span, int) else span
        most = self.player_range.high if isinstance(self.player_range, Span) else 1
        self.players = options.players or most
        self.scope = {"player_range": span or ""} | scope | {"players": self.players}
        self.figures = {key: self.scope[key] for key in map(normalise, game.spec.figures)}
        self._drawn = drawn

    def value(self, expression: str, place: Place | None) -> object:
        return compile_expression(expression, place).evaluate(self.scope)

    def whole_number(self, expression: str, place: Place) -> int:
        number = as_number(value := self.value(expression, place))
        if number is None or number != int(number) or number < 0:
            message = f"`{expression}` gives {show(value)}, which is not a number of copies"
            raise GameError(BAD_DOCUMENT.at(place, message, "it must be a whole number, 0 or more"))
        return int(number)

    def colour(self, name: str, place: Place | None) -> str:
        try:
            return self.palette.resolve(name)
        except ValueError as error:
            raise GameError(BAD_COLOUR.at(place, str(error))) from None

    def colour_on(self, ground: str) -> str:
        """Ink or white, whichever reads on `ground`."""
        return self.palette.named["ink"] if luminance(self.colour(ground, None)) > _LIGHT else "#ffffff"

    def length(self, text: str, place: Place | None) -> float:
        try:
            length = parse_length(text)
        except ValueError as error:
            raise GameError(BAD_DOCUMENT.at(place, str(error))) from None
        if length <= 0:
            raise GameError(BAD_DOCUMENT.at(place, f"`{text}` is not a length above zero"))
        return length

    def picture(self, name: str, place: Place | None, colour: str | None = None, keep: bool = False) -> str:
        path = self.game.folder.find(name, place)
        return self.pictures.file(path, place, colour and self.colour(colour, place), keep=keep)

    def icon(self, name: str, place: Place | None, colour: str | None = None) -> Html:
        if (path := self.icons.get(name.lower())) is None:
            raise GameError(UNKNOWN_ICON.at(place, f"there is no icon `{name}`", suggest(name, self.icons)))
        address = self.pictures.file(path, place, colour and self.colour(colour, place), keep=True)
        return Html('<img class="icon" src="{}" alt="{}">').format(address, name)

    def cell(self, text: object, fields: Mapping[str, str] | None = None) -> Html:
        """A cell of the game's data, which is text, marked up as on a card. `fields` is its card's row."""
        html = Html()
        for span in self._markup.parse(show(text), fields or {}, keywords=fields is not None):
            part = (
                self.icon(span.icon.stem, None)
                if span.icon
                else escape(span.text).replace("\n", Html("<br>"))
            )
            if span.colour:
                part = Html('<span style="color:{}">{}</span>').format(self.colour(span.colour, None), part)
            part = Html("<em>{}</em>").format(part) if span.italic else part
            html += Html("<strong>{}</strong>").format(part) if span.bold else part
        return html

    def plain(self, text: str) -> str:
        """A title, with its figures filled in."""
        return self._markup.plain(text, {})

    def deck(self, name: str, place: Place | None) -> Deck:
        for deck in self.game.decks.values():
            if normalise(deck.name) == normalise(name):
                return deck
        raise GameError(UNKNOWN_NAME.at(place, f"there is no deck `{name}`", suggest(name, self.game.decks)))

    def card(self, reference: str, width: str | None, place: Place | None) -> Html:
        """`deck/id`, or `deck/id:back`, as a picture of the real card."""
        points = self.length(width or _CARD_WIDTH, place)
        deck, card, back = self._find_card(reference, place)
        piece = self._drawn.piece(deck, card, self.low_ink)
        if (face := piece.back if back else piece.front) is None:
            raise GameError(BAD_DOCUMENT.at(place, f"the cards of `{deck.name}` have no back"))
        address, shape = self.pictures.face(face, points), face.height / face.width
        radius = "50%" if deck.spec.shape == "round" else f"{min(3 * MM / deck.width, 0.05) * points:.2f}pt"
        style = f"width:{points:.2f}pt;height:{points * shape:.2f}pt;border-radius:{radius}"
        name = f"The back of {card.name}" if back else card.name or card.id
        return Html('<img class="card" src="{}" alt="{}" style="{}">').format(address, name, style)

    def lookup(self, name: str, place: Place | None) -> Lookup:
        if isinstance(found := self.scope.get(normalise(name)), Lookup):
            return found
        names = [*self.game.spec.tables, *self.game.spec.formulas]
        raise GameError(UNKNOWN_NAME.at(place, f"there is no table `{name}`", suggest(name, names)))

    def table(self, name: str, columns: Sequence[str], place: Place | None, *, across: bool = False) -> Html:
        table = self.lookup(name, place)
        chosen = _choose(columns, list(dict.fromkeys([*table.keys, *table.columns])), name, place)
        rows = [[row[column] for column in chosen] for row in table.rows]
        cells = [[self.cell(cell) for cell in row] for row in rows]
        return _table_html([_heading(column) for column in chosen], rows, cells, across=across)

    def deck_table(
        self, name: str, columns: Sequence[str], filters: Mapping[str, str], place: Place | None
    ) -> Html:
        deck = self.deck(name, place)
        kept = Selection(deck).where((column, value.split(",")) for column, value in filters.items()).counts()
        usual = [role for role in ("name", "count", "text") if role in deck.roles]
        chosen = _choose(columns or usual, list(dict.fromkeys([*deck.columns, *deck.roles])), name, place)
        cards = [card for card in deck.cards if kept.get(card.id)]
        rows = [[deck.value(card, column) for column in chosen] for card in cards]
        cells = [
            [self.cell(cell, card.fields) for cell in row] for card, row in zip(cards, rows, strict=True)
        ]
        return _table_html([_heading(column) for column in chosen], rows, cells, across=False)

    def errata(self) -> Html:
        entry = Html('<p class="erratum"><strong>{}.</strong> <span class="problem">{}</span> {}</p>\n')
        return Html().join(
            entry.format(self.cell(point.topic), self.cell(point.problem), self.cell(point.reading))
            for point in self.game.spec.errata
        )

    @cached_property
    def _markup(self) -> Markup:
        return Markup(self.game)

    def _find_card(self, reference: str, place: Place | None) -> tuple[Deck, Card, bool]:
        deck_name, _, wanted = reference.removesuffix(":back").partition("/")
        deck = self.deck(deck_name, place)
        for card in deck.cards:
            if card.id == wanted:
                return deck, card, reference.endswith(":back")
        hint = suggest(wanted, (card.id for card in deck.cards))
        raise GameError(UNKNOWN_NAME.at(place, f"`{deck.name}` has no card `{wanted}`", hint))


def _choose(wanted: Sequence[str], columns: Sequence[str], owner: str, place: Place | None) -> list[str]:
    by_name = {normalise(column): column for column in columns}
    for name in wanted:
        if normalise(name) not in by_name:
            raise GameError(
                UNKNOWN_NAME.at(place, f"`{owner}` has no column `{name}`", suggest(name, columns))
            )
    return [by_name[normalise(name)] for name in wanted or columns]


def _heading(column: str) -> str:
    return column.replace("-", " ").replace("_", " ").capitalize()


def _table_html(
    headings: Sequence[str],
    rows: Sequence[Sequence[object]],
    cells: Sequence[Sequence[Html]],
    *,
    across: bool,
) -> Html:
    """Columns of short values are centred."""
    short = [all(len(show(row[n])) <= _SHORT_CELL for row in rows) for n in range(len(headings))]

    def line(tag: str, values: Iterable[object], centred: Iterable[bool]) -> Html:
        parts = (
            Html('<{0} class="{1}">{2}</{0}>').format(tag, "short" if narrow else "long", value)
            for value, narrow in zip(values, centred, strict=True)
        )
        return Html().join(parts)

    if across:
        lines = [
            Html('<tr><th scope="row">{}</th>{}</tr>').format(
                heading, line("td" if n else "th", (row[n] for row in cells), [True] * len(cells))
            )
            for n, heading in enumerate(headings)
        ]
    else:
        lines = [Html("<tr>{}</tr>").format(line("th", headings, short))]
        lines += [Html("<tr>{}</tr>").format(line("td", row, short)) for row in cells]
    return Html("<table><thead>{}</thead><tbody>{}</tbody></table>\n").format(
        lines[0], Html().join(lines[1:])
    )
