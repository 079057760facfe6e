"""A game's document, made into a PDF."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from pnpress.core.findings import CannotRunError, Finding, GameError, PnpressError, Rule, has_errors
from pnpress.core.folder import OUTSIDE_FOLDER
from pnpress.documents.compose.composer import Composed, Composer
from pnpress.documents.compose.content import DrawnCards
from pnpress.documents.options import (
    DocumentOptions,
    KitFile,
    MadeDocument,
    NotCachedError,
    PdfFile,
    not_cached,
)
from pnpress.documents.pango import MISSING_PANGO, missing_pango
from pnpress.documents.reuse import Typeset, typeset_once
from pnpress.game.model import Game
from pnpress.game.spec.documents import BOOKLET_ENDING
from pnpress.text.missing_fonts import once_for_each_font
from pnpress.text.typefaces import MISSING_GLYPH

DOCUMENT_WARNING = Rule(
    "document-warning", "warning", "Part of a document's HTML or CSS was not understood, and is ignored."
)
DOCUMENT_FAILED = Rule(
    "document-failed", "error", "A document could not be laid out, or a picture in it could not be drawn."
)
DOCUMENT_SCALED = Rule(
    "document-scaled",
    "warning",
    "A document's pages are larger than the paper, so they are printed smaller. The type may be too small, "
    "and pieces will not fit its spaces.",
)
_NO_GLYPH = re.compile(r"\.notdef glyph.*U\+([0-9A-F]+)", re.DOTALL)
_REFUSED = re.compile(r"`(.*)` is not one of the game's pictures")


def make_document(game: Game, name: str, options: DocumentOptions) -> MadeDocument:
    """Raises GameError where nothing can be made; lesser faults are in the result's `findings`."""
    return _make(game, name, options, DrawnCards(game), _typeset)


def cached_document(
    game: Game, name: str, options: DocumentOptions, drawn: DrawnCards
) -> MadeDocument | None:
    """What `make_document` would give, if that needs no typesetting and does not fail."""
    try:
        return _make(game, name, options, drawn, lambda *_: not_cached())
    except (NotCachedError, GameError):
        return None


def _make(
    game: Game,
    name: str,
    options: DocumentOptions,
    drawn: DrawnCards,
    set_type: Callable[[Composer, Composed], Typeset],
) -> MadeDocument:
    composer, composed = _compose(game, name, options, drawn)
    typeset = typeset_once(composer, composed, lambda: set_type(composer, composed))
    findings = [*composer.content.findings, *(_explain(composer, text) for text in typeset.complaints)]
    if typeset.scale < 1:
        message = f"`{name}` is printed at {typeset.scale:.0%} to fit the paper"
        findings.append(DOCUMENT_SCALED.at(composer.place(), message, "use larger paper or a smaller margin"))
    credits = tuple(sorted(composer.content.pictures.credits))
    stock: Literal["card", "paper"] = "card" if composer.spec.format == "card" else "paper"
    file = KitFile(f"{name}.pdf", composer.settings.title, typeset.sheets, typeset.duplex, stock, credits)
    look = composer.look(composed) if options == DocumentOptions() else _look(game, name, drawn)
    made = MadeDocument(
        name, typeset.printed, typeset.pages, look, tuple(once_for_each_font(dict.fromkeys(findings))), file
    )
    if not composer.spec.booklet:
        return made
    folded = PdfFile(replace(file, name=f"{name}{BOOKLET_ENDING}.pdf"), typeset.printed)
    return replace(made, pdf=typeset.to_read, file=KitFile(file.name, file.contents, 0), booklet=folded)


def _typeset(composer: Composer, composed: Composed) -> Typeset:
    if line := missing_pango():
        raise CannotRunError(MISSING_PANGO.at(None, f"{composer.name}.pdf needs the Pango library", line))
    from pnpress.documents.typesetter import Typesetter

    try:
        return Typesetter(composer).run(composed)
    except (PnpressError, MemoryError):
        raise
    except Exception as error:
        message = (
            f"WeasyPrint could not lay out `{composer.name}`: {type(error).__name__}: {str(error)[:200]}"
        )
        hint = "simplify the last change to its template or styles"
        raise GameError(DOCUMENT_FAILED.at(composer.place(), message, hint)) from error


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
    # A draft can be printed with a character missing.
    if has_errors([fault for fault in composer.content.findings if fault.rule != MISSING_GLYPH.name]):
        raise GameError(*dict.fromkeys(composer.content.findings))
    return composer, composed


def _explain(composer: Composer, complaint: str) -> Finding:
    """One of WeasyPrint's log lines, as a finding."""
    name, place = composer.name, composer.place()
    if match := _NO_GLYPH.match(complaint):
        return composer.missing_glyph(chr(int(match[1], 16)))
    if match := _REFUSED.search(complaint):
        hint = 'show a file of the game\'s with `picture("art/name.svg")`, and list CSS files under `styles`'
        return OUTSIDE_FOLDER.at(composer.place("template"), f"`{name}` may not load `{match[1]}`", hint)
    rule = DOCUMENT_FAILED if complaint.startswith("Failed to") else DOCUMENT_WARNING
    return rule.at(place, f"in `{name}`: {complaint[:300]}")
