"""changes.pdf: the old cards to take out of the box, and each change before and after."""

import io
from collections.abc import Iterator, Mapping, Sequence

from pnpress.changes import wording
from pnpress.changes.comparison import CardChange, Changes, DeckChange
from pnpress.changes.manifest import pieces_by_card
from pnpress.changes.report_pages import BODY, GREY, LEADING, RULE, Report
from pnpress.changes.reprint import Reprint
from pnpress.game.model import Game
from pnpress.render.pdf import write_pdf
from pnpress.scene.geometry import piece_outline, polyline, rectangle
from pnpress.scene.looks import face_stamp
from pnpress.scene.model import Box, Group, Item, Piece, Shape

_OLD, _NEW = "#a3261c", "#1c6b35"
_PICTURE_WIDTH, _PICTURE_HEIGHT, _GAP = 106.0, 148.0, 22.0
# A new layout changes every card, and nobody wants hundreds of pages of that.
_MOST_PICTURED, _MOST_PICTURED_UNEDITED = 120, 8
_Cards = list[tuple[DeckChange, CardChange]]
_Drawn = Mapping[tuple[str, str], list[Piece]]


def changes_pdf(
    reprint: Reprint, game: Game, pieces: Sequence[Piece], paper: tuple[float, float], margin: float
) -> bytes:
    changes = reprint.changes
    report = Report(game, paper, margin)
    report.title(f"{game.title}: what changed", reprint.summary)
    _take_out(report, changes)
    _before_and_after(report, changes, pieces_by_card(reprint.since.pieces), pieces_by_card(pieces))
    _make_up(report, changes)
    _rules(report, changes)
    out = io.BytesIO()
    title = f"{game.title}: changes since {reprint.since.label}"
    write_pdf(report.pages(title), out, title=title, language=game.spec.language)
    return out.getvalue()


def _take_out(report: Report, changes: Changes) -> None:
    rows = [
        (change.old_name, deck.title, wording.copies(change.take_out), _why_out(change))
        for deck, change in changes.cards()
        if change.take_out
    ]
    if rows:
        report.heading("Take out of the box")
        report.table(("Old card", "Deck", "Take out", "Why"), (0.3, 0.18, 0.14, 0.38), rows, ticks=True)


def _why_out(change: CardChange) -> str:
    if change.new is None or not change.new.count:
        return "No longer in the game"
    if "redrawn" not in change.kinds:
        return f"Only {wording.copies(change.new.count)} now"
    return f"Replaced by {change.name}" if change.renamed else "Replaced by a new version"


def _before_and_after(report: Report, changes: Changes, old: _Drawn, new: _Drawn) -> None:
    edited: _Cards = []
    unedited: _Cards = []
    listed: _Cards = []
    for deck, change in changes.cards():
        if change.new is None or not change.to_print:
            listed.append((deck, change))
        else:
            (unedited if change.kinds == ["redrawn"] else edited).append((deck, change))
    pictured = edited[:_MOST_PICTURED] + unedited[:_MOST_PICTURED_UNEDITED]
    listed = edited[_MOST_PICTURED:] + unedited[_MOST_PICTURED_UNEDITED:] + listed
    if pictured:
        report.heading("Before and after", keep=_PICTURE_HEIGHT + 30)
    for deck, change in pictured:
        before = old.get((deck.old_name or "", change.old.id)) if change.old else None
        _comparison(report, deck, change, before[0] if before else None, new[deck.name, change.card.id][0])
    if listed:
        report.heading("Other changes to cards" if pictured else "Changes to cards")
        rows = [
            (change.name, deck.title, str(change.to_print or ""), _in_words(change))
            for deck, change in listed
        ]
        report.table(("Card", "Deck", "Print", "Change"), (0.26, 0.18, 0.08, 0.48), rows)


def _in_words(change: CardChange) -> str:
    edits = [f"{column}: {wording.arrow(edit)}" for column, edit in wording.card_edits(change)]
    return "; ".join(edits + wording.card_notes(change))


def _comparison(
    report: Report, deck: DeckChange, change: CardChange, before: Piece | None, after: Piece
) -> None:
    """The old card, the new card, and beside them what was retyped."""
    width = min(_PICTURE_WIDTH, report.width / 5)
    scale = min(width / after.front.width, _PICTURE_HEIGHT / after.front.height, 1)
    side = "back" if change.sides == ["back"] else "front"
    left = 2 * (width + _GAP)
    lines = list(_captions(report, deck, change, report.width - left))
    room = int((report.height - 60) // LEADING)
    lines = (
        lines if len(lines) <= room else [*lines[: room - 1], ("… `pnpress diff` has the rest", GREY, False)]
    )
    box = Box(0, 12, after.front.width * scale, max(after.front.height * scale, 0 if before else 60))

    items: list[Item] = [
        *report.text("BEFORE", 0, 7, 6.5, GREY),
        *report.text("AFTER", left / 2, 7, 6.5, GREY),
    ]
    if before:
        items += _picture(before, side, box._replace(width=width))
    else:
        items += _in_place_of_a_picture(report, change, box._replace(width=width))
    items += _picture(after, side, box._replace(x=left / 2, width=width))
    middle, tip = box.y + box.height / 2, width + _GAP / 2 + 2
    items.append(Shape(polyline([(tip - 4, middle - 4), (tip, middle), (tip - 4, middle + 4)]), stroke=GREY))
    for number, (text, colour, bold) in enumerate(lines):
        items += report.text(text, left, box.y + BODY + number * LEADING, BODY, colour, bold=bold)
    report.block(items, box.y + max(box.height, len(lines) * LEADING) + 14)


def _captions(
    report: Report, deck: DeckChange, change: CardChange, width: float
) -> Iterator[tuple[str, str, bool]]:
    """Lines of text, each with its colour and whether it is bold."""
    todo = f"print {change.to_print}" + (f", take out {change.take_out}" if change.take_out else "")
    paragraphs = [(change.name, "#000000", True), (f"{deck.title}: {todo}", GREY, False)]
    for column, edit in wording.card_edits(change):
        paragraphs += [("", GREY, False), (column, "#000000", True)]
        paragraphs += [(f"was: {wording.cell(edit.before)}", _OLD, False)]
        paragraphs += [(f"now: {wording.cell(edit.after)}", _NEW, False)]
    for note in wording.card_notes(change):
        paragraphs += [("", GREY, False), (f"{note[0].upper()}{note[1:]}.", "#000000", False)]
    for text, colour, bold in paragraphs:
        yield from ((line, colour, bold) for line in report.wrap(text, width, BODY, bold=bold))


def _picture(piece: Piece, side: str, box: Box) -> list[Item]:
    face = (piece.back if side == "back" else None) or piece.front
    scale = min(box.width / face.width, box.height / face.height)
    outline = piece_outline(piece.deck.spec.shape, Box(0, 0, face.width, face.height))
    matrix = (scale, 0, 0, scale, box.x, box.y)
    edge = Shape(outline, stroke=GREY, stroke_width=0.4 / scale)
    return [Group((face_stamp(face),), matrix, outline), Group((edge,), matrix)]


def _in_place_of_a_picture(report: Report, change: CardChange, box: Box) -> list[Item]:
    """A mark or a manifest keeps the old card's words, but not its picture."""
    size, pad, old = 6.5, 6, change.old
    items: list[Item] = [Shape(rectangle(box, 4), stroke=RULE, stroke_width=0.8, dash=() if old else (3, 2))]
    if old is None:
        middle = box.y + box.height / 2
        return [*items, *report.text("New card", box.width / 2, middle, BODY, GREY, align="centre")]
    name = old.name or old.id
    lines = [(line, True) for line in report.wrap(name, box.width - 2 * pad, size, bold=True)]
    for column, cell in old.fields.items():
        if cell and cell not in (name, old.id):
            lines += [(line, False) for line in report.wrap(f"{column}: {cell}", box.width - 2 * pad, size)]
    room = int((box.height - 2 * pad) // (size * 1.25))
    lines = lines if len(lines) <= room else [*lines[: room - 1], ("…", False)]
    for number, (line, bold) in enumerate(lines):
        items += report.text(
            line, pad, box.y + pad + size * (0.9 + 1.25 * number), size, "#333333", bold=bold
        )
    return items


def _make_up(report: Report, changes: Changes) -> None:
    rows = [
        (deck.title if number == 0 else "", *share)
        for deck in changes.decks
        if any(before != after for before, after in deck.types.values())
        for number, share in enumerate(wording.shares(deck))
    ]
    if rows:
        report.heading("Each type’s share of its deck")
        report.table(("Deck", "Type", "Before", "After"), (0.26, 0.26, 0.24, 0.24), rows)


def _rules(report: Report, changes: Changes) -> None:
    rows = [(name, *map(wording.cell, edit)) for name, edit in changes.figures.items()]
    rows += [
        (f"{row.table}, {row.key}, {column}", *map(wording.cell, edit))
        for row in changes.rows
        for column, edit in row.cells.items()
    ]
    if rows:
        report.heading("Figures and tables")
        report.table(("Figure", "Before", "After"), (0.52, 0.24, 0.24), rows)
    if changes.documents:
        todo = {
            "added": "New: print it",
            "changed": "Changed: replace the old copy",
            "removed": "Take it out",
        }
        report.heading("Documents")
        documents = [(f"{name}.pdf", todo[kind]) for name, kind in changes.documents.items()]
        report.table(("Document", "What to do"), (0.5, 0.5), documents, ticks=True)
