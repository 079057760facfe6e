"""A game's document, made into a PDF."""

import re
import unicodedata
from collections.abc import Iterator

from pnpress.core.findings import CannotRunError, Finding, GameError, Place, PnpressError, Rule, has_errors
from pnpress.core.folder import OUTSIDE_FOLDER, read_bytes
from pnpress.documents.compose.composer import Composed, Composer
from pnpress.documents.compose.content import DrawnCards
from pnpress.documents.options import DocumentOptions, KitFile, MadeDocument
from pnpress.documents.pango import MISSING_PANGO, missing_pango
from pnpress.game.model import Game
from pnpress.text.words import MISSING_GLYPH

DOCUMENT_WARNING = Rule(
    "document-warning", "warning", "WeasyPrint could not follow part of a document's HTML or CSS."
)
DOCUMENT_FAILED = Rule(
    "document-failed", "error", "WeasyPrint could not lay a document out, or could not draw a picture in it."
)
DOCUMENT_SCALED = Rule(
    "document-scaled",
    "warning",
    "A document's pages are larger than the paper, and are printed smaller. Its type may be under its floor, "
    "and pieces will not fit its spaces.",
)
_NO_GLYPH = re.compile(r"\.notdef glyph.*U\+([0-9A-F]+)", re.DOTALL)
_REFUSED = re.compile(r"`(.*)` is not one of the game's pictures")


def make_document(game: Game, name: str, options: DocumentOptions) -> MadeDocument:
    """Raises GameError where nothing can be made; lesser faults are in the result's `findings`."""
    if line := missing_pango():
        raise CannotRunError(MISSING_PANGO.at(None, f"{name}.pdf needs the Pango library", line))
    from pnpress.documents.typesetter import Typesetter

    drawn = DrawnCards(game)
    composer, composed = _compose(game, name, options, drawn)
    try:
        typeset = Typesetter(composer).run(composed)
    except (PnpressError, MemoryError):
        raise
    except Exception as error:
        message = f"WeasyPrint could not lay out `{name}`: {type(error).__name__}: {str(error)[:200]}"
        hint = "simplify the last change to its template or styles"
        raise GameError(DOCUMENT_FAILED.at(composer.place(), message, hint)) from error

    findings = [*composer.content.findings, *(_explain(composer, text) for text in typeset.complaints)]
    if (scale := min(side.scale for side in typeset.sides)) < 1:
        message = f"`{name}` is printed at {scale:.0%} to fit the paper"
        findings.append(DOCUMENT_SCALED.at(composer.place(), message, "use larger paper or a smaller margin"))
    sheets = len(typeset.sides) // (2 if typeset.duplex else 1)
    stock = composer.spec.format == "card"
    file = KitFile(f"{name}.pdf", composer.title, sheets, typeset.duplex, "card" if stock else "paper")
    look = composer.look(composed) if options == DocumentOptions() else _look(game, name, drawn)
    return MadeDocument(name, typeset.pdf, len(typeset.sides), look, tuple(dict.fromkeys(findings)), file)


def document_look(game: Game, name: str, options: DocumentOptions) -> str:
    """A hash of what the document shows, the same for every build's `options`. It needs no WeasyPrint."""
    return _look(game, name, DrawnCards(game))


def _look(game: Game, name: str, drawn: DrawnCards) -> str:
    composer, composed = _compose(game, name, DocumentOptions(), drawn)
    return composer.look(composed)


def _compose(game: Game, name: str, options: DocumentOptions, drawn: DrawnCards) -> tuple[Composer, Composed]:
    composer = Composer(game, name, options, drawn)
    try:
        composed = composer.compose(composer.first_pages)
    except GameError as error:
        raise GameError(*dict.fromkeys([*composer.content.findings, *error.findings])) from None
    if has_errors(composer.content.findings):
        raise GameError(*dict.fromkeys(composer.content.findings))
    return composer, composed


def _explain(composer: Composer, complaint: str) -> Finding:
    """One of WeasyPrint's log lines, as a finding."""
    name, place = composer.name, composer.place()
    if match := _NO_GLYPH.match(complaint):
        char = chr(int(match[1], 16))
        message = f"no font has `{char}` (U+{match[1]} {unicodedata.name(char, 'unnamed')}), in `{name}`"
        hint = "put a font that has it in the game's folder, and list it under `theme.fallback-fonts`"
        return MISSING_GLYPH.at(next(_places_of(char, composer), place), message, hint)
    if match := _REFUSED.search(complaint):
        hint = 'show a file of the game\'s with `picture("art/name.svg")`, and list CSS files under `styles`'
        return OUTSIDE_FOLDER.at(composer.place("template"), f"`{name}` may not load `{match[1]}`", hint)
    rule = DOCUMENT_FAILED if complaint.startswith("Failed to") else DOCUMENT_WARNING
    return rule.at(place, f"in `{name}`: {complaint[:300]}")


def _places_of(char: str, composer: Composer) -> Iterator[Place]:
    for path in composer.files:
        data = read_bytes(path)
        if (index := data.find(char.encode(errors="replace"))) >= 0:
            yield Place(path, data.count(b"\n", 0, index) + 1)
