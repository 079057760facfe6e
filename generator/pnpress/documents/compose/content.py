"""What a document can name in the game's data, as HTML: figures, colours, pictures, icons and cards."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from markupsafe import Markup as Html

from pnpress.art.pictures import Art
from pnpress.core.findings import Finding, GameError, Place, suggest
from pnpress.core.units import MM, parse_length
from pnpress.documents.compose.pictures import Pictures
from pnpress.documents.compose.spans import spans_html
from pnpress.documents.options import DocumentOptions
from pnpress.documents.rules import BAD_DOCUMENT
from pnpress.expr.expressions import compile_expression
from pnpress.expr.values import UNKNOWN_NAME, Span, as_number, normalise, show
from pnpress.game.editions import labels_of, translated_value
from pnpress.game.lookups import Lookup
from pnpress.game.model import Card, Deck, Game
from pnpress.game.scope import game_scope
from pnpress.layout.pieces import CardDrawer
from pnpress.scene.colours import BAD_COLOUR, Palette, luminance
from pnpress.scene.model import Piece
from pnpress.text.markup import Markup
from pnpress.text.markup import Span as TextSpan

_CARD_WIDTH = "30mm"
_LIGHT = 0.3


class DrawnCards:
    """Draws the cards that documents show, and remembers them so that none is drawn twice."""

    def __init__(self, game: Game, known: Sequence[Piece] = (), low_ink: bool = False) -> None:
        """`known` are pieces that are drawn already, with or without `low_ink`."""
        self._drawers = {pale: CardDrawer(game, pale) for pale in (False, True)}
        self._pieces = {(piece.deck.name, piece.card.id, low_ink): piece for piece in reversed(known)}

    def piece(self, deck: Deck, card: Card, low_ink: bool) -> Piece:
        if (key := (deck.name, card.id, low_ink)) not in self._pieces:
            self._pieces[key] = self._drawers[low_ink].draw(deck, card)[0]
        return self._pieces[key]


class Content:
    """Turns the game's figures, colours, pictures and cards into HTML.

    Faults that need not stop the work are gathered in `findings`; the rest raise GameError.
    """

    def __init__(self, game: Game, options: DocumentOptions, drawn: DrawnCards) -> None:
        self.game = game
        self.low_ink = options.low_ink
        self.pictures = Pictures(low_ink=options.low_ink)
        self.palette = Palette(game)
        self.label = labels_of(game)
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
        self._art: dict[Path, Art] = {}

    def value(self, expression: str, place: Place | None) -> object:
        return translated_value(self.game, compile_expression(expression, place).evaluate(self.scope))

    def whole_number(self, expression: str, place: Place, what: str = "copies") -> int:
        number = as_number(value := self.value(expression, place))
        if number is None or number != int(number) or number < 0:
            message = f"`{expression}` gives {show(value)}, which is not a number of {what}"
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
        if (path := self.game.folder.find(name, place)) not in self._art:
            self._art[path] = Art(path, folder=self.game.folder)
        return self._address(self._art[path], colour and self.colour(colour, place), keep)

    def icon(self, name: str, place: Place | None, colour: str | None = None) -> Html:
        if (art := self.markup.names.icon(name)) is None:
            raise GameError(self.markup.names.unknown_icon(name, place))
        return self._icon(art, name, colour and self.colour(colour, place))

    def cell(self, text: object, fields: Mapping[str, str] | None = None) -> Html:
        """A cell of the game's data, which is text, marked up as on a card. `fields` is its card's row."""
        keywords = fields is not None or self.game.modern
        return self.spans(self.markup.parse(show(text), fields or {}, keywords=keywords))

    def spans(self, spans: Iterable[TextSpan]) -> Html:
        return spans_html(spans, lambda art: self._icon(art, art.name, None), low_ink=self.low_ink)

    def _icon(self, art: Art, name: str, colour: str | None) -> Html:
        """Under low ink, only a library's many-coloured icons become line drawings."""
        address = self._address(art, colour, keep=art.takes_tint or not art.credit)
        return Html('<img class="icon" src="{}" alt="{}">').format(address, name)

    def _address(self, art: Art, colour: str | None, keep: bool) -> str:
        self.findings += [warning for warning in art.warnings if warning not in self.findings]
        return self.pictures.art(art, colour, keep=keep)

    def plain(self, text: str) -> str:
        """A title, with its figures filled in."""
        return self.markup.plain(text, {})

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
        address, shape = self.pictures.face(face, points, deck.spec.shape), face.height / face.width
        radius = "50%" if deck.spec.shape == "round" else f"{min(3 * MM / deck.width, 0.05) * points:.2f}pt"
        style = f"width:{points:.2f}pt;height:{points * shape:.2f}pt;border-radius:{radius}"
        name = f"The back of {card.name}" if back else card.name or card.id
        return Html('<img class="card" src="{}" alt="{}" style="{}">').format(address, name, style)

    def lookup(self, name: str, place: Place | None) -> Lookup:
        if isinstance(found := self.scope.get(normalise(name)), Lookup):
            return found
        names = [*self.game.spec.tables, *self.game.spec.formulas]
        raise GameError(UNKNOWN_NAME.at(place, f"there is no table `{name}`", suggest(name, names)))

    @cached_property
    def markup(self) -> Markup:
        return Markup(self.game)

    def _find_card(self, reference: str, place: Place | None) -> tuple[Deck, Card, bool]:
        deck_name, _, wanted = reference.removesuffix(":back").partition("/")
        deck = self.deck(deck_name, place)
        for card in deck.cards:
            if card.id == wanted:
                return deck, card, reference.endswith(":back")
        hint = suggest(wanted, (card.id for card in deck.cards))
        raise GameError(UNKNOWN_NAME.at(place, f"`{deck.name}` has no card `{wanted}`", hint))
