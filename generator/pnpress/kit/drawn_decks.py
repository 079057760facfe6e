"""Chooses and draws the decks for an export or a tuck box."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pnpress.core.findings import Finding, GameError, Rule
from pnpress.core.plurals import counted
from pnpress.core.progress import Progress
from pnpress.core.units import MM
from pnpress.game.model import Deck, Game
from pnpress.game.sizes import STANDARD_SIZES
from pnpress.kit.selection import select
from pnpress.layout.pieces import Drawing, draw_pieces
from pnpress.scene.looks import digest
from pnpress.scene.model import Face, Piece

NO_CARDS = Rule("no-cards", "error", "The game has no cards to export, or to make a tuck box for.")
NOT_CARDS = Rule(
    "not-cards",
    "note",
    "Print shops and tuck boxes take a game's card decks, and leave out its tokens, tiles and boards.",
)
_SAME_SIZE = 0.15 * MM


@dataclass(frozen=True, slots=True)
class DrawnDeck:
    """A deck and its drawn pieces, one for each design however many copies it has."""

    deck: Deck
    pieces: tuple[Piece, ...]

    @property
    def copies(self) -> int:
        return sum(piece.card.count for piece in self.pieces)

    @property
    def size(self) -> str:
        """The name of a standard size, or else blank."""
        return _standard_size(self.deck)

    @property
    def turn(self) -> int:
        """Degrees clockwise that stand a front upright. Its back turns the other way, to lie behind it."""
        return 90 if self.deck.width > self.deck.height else 0


def upright_size(deck: Deck) -> tuple[float, float]:
    return min(deck.width, deck.height), max(deck.width, deck.height)


def _standard_size(deck: Deck) -> str:
    """The name of the deck's size, however it was written."""
    width, height = upright_size(deck)
    for name, (across, down) in STANDARD_SIZES.items():
        if abs(width - across * MM) < _SAME_SIZE and abs(height - down * MM) < _SAME_SIZE:
            return name
    return ""


def is_board(deck: Deck) -> bool:
    """A player's board that is the size of a card is a card."""
    is_named_so = deck.spec.output in ("board", "boards", "mat", "mats")
    return deck.spec.poster or (is_named_so and not _standard_size(deck))


def is_cards(deck: Deck) -> bool:
    output = deck.spec.output
    if deck.spec.shape != "rectangle" or output in ("tokens", "tiles") or is_board(deck):
        return False
    return output == "cards" or bool(_standard_size(deck))


def back_or_blank(piece: Piece) -> Face:
    """The piece's back, or a white one if it has none."""
    width, height = piece.front.width, piece.front.height
    return piece.back or Face(width, height, (), digest(f"blank {width:.2f} {height:.2f}"), "")


def describe_copies(stacks: Iterable[DrawnDeck]) -> str:
    stacks = list(stacks)
    noun = "card" if all(is_cards(stack.deck) for stack in stacks) else "piece"
    return counted(sum(stack.copies for stack in stacks), noun)


def draw_decks(
    game: Game,
    names: Sequence[str],
    progress: Progress,
    *,
    cards_only: bool,
    low_ink: bool = False,
    drawing: Drawing | None = None,
) -> tuple[list[DrawnDeck], list[Finding]]:
    """Draws the named decks, or all if none is named. Findings about other decks' cards are dropped.

    `drawing` is the whole game's, where that has been made already.
    """
    selection = select(game, names, ())
    decks = [deck for deck in game.decks.values() if any(selection.of(deck, card) for card in deck.cards)]
    left_out = [deck.name for deck in decks if cards_only and not names and not is_cards(deck)]
    pieces: dict[str, list[Piece]] = {deck.name: [] for deck in decks if deck.name not in left_out}
    findings = list(game.findings)
    if left_out:
        message = f"left out, as tokens, tiles or boards: {', '.join(left_out)}"
        findings.append(NOT_CARDS.at(None, message, "`pnpress build` prints them at home"))
    if not pieces:
        hint = None if left_out else "add a row to the spreadsheet, or raise a count"
        raise GameError(*findings, NO_CARDS.at(game.file, f"{game.title} has no cards", hint))
    drawing = drawing or draw_pieces(game, low_ink=low_ink, progress=progress)
    findings += [finding for finding in drawing.findings if not finding.card or finding.card[0] in pieces]
    for piece in drawing.pieces:
        if piece.deck.name in pieces:
            pieces[piece.deck.name].append(piece)
    return [DrawnDeck(game.decks[name], tuple(drawn)) for name, drawn in pieces.items() if drawn], findings
