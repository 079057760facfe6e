"""`pnpress translate`: start an edition, by writing the sheets that a translator fills in."""

from pathlib import Path

import click

from pnpress.cli.game_options import GameSource, game_options
from pnpress.cli.terminal import progress_bar, say, short_path
from pnpress.core import assets, cache
from pnpress.core.files import write_whole
from pnpress.core.findings import CannotRunError, GameError
from pnpress.core.plurals import counted
from pnpress.game.editions import Edition, TranslatedDeck, card_faults
from pnpress.game.editions.blank_sheets import Rows, as_csv, blank_sheets
from pnpress.game.editions.files import rules_files
from pnpress.game.editions.making import EditionMaker, checked_tag
from pnpress.game.editions.rules import BAD_TRANSLATIONS, MISSING_TRANSLATION
from pnpress.game.editions.tags import tagged_name
from pnpress.layout.pieces import draw_pieces

_MOST_LISTED = 20


@click.command("translate")
@game_options
@click.option("--language", required=True, metavar="TAG", help="The edition's language, such as de or pt-BR.")
def command(source: GameSource, language: str) -> None:
    """Write blank translation sheets for all that an edition still lacks.

    They go in the game's folder, where `build --language` finds them. A file that exists is never changed.
    """
    tag = checked_tag(language)
    edition = EditionMaker(source.load(), tag).edition()
    if any(
        edition.folder.root.resolve().is_relative_to(top.resolve()) for top in (assets.GAMES, cache.folder())
    ):
        hint = "make your own copy with `pnpress new`, and translate that"
        raise CannotRunError(BAD_TRANSLATIONS.at(None, "this game has no folder of yours to write in", hint))
    with progress_bar() as progress:
        # Only the layouts know which columns and words they print.
        warned = set(draw_pieces(edition, progress=progress).findings)
    lacking = [
        (deck.name, column)
        for deck in edition.decks.values()
        if isinstance(deck, TranslatedDeck)
        for column, warning in deck.untranslated.items()
        if warning in warned
    ]
    lines = [
        line for path, rows in blank_sheets(edition, lacking).items() for line in _write(edition, path, rows)
    ]
    lines += _left_to_do(edition)
    say(*lines or [f"Nothing is left to translate into {tag}."])


def _write(edition: Edition, path: Path, rows: Rows) -> list[str]:
    """Writes a sheet, or says what to add to the one that is there."""
    there = next(
        (file for file in (*edition.sheet_files, path) if file.stem == path.stem and file.exists()), None
    )
    if there:
        wanted = [row["original"] for row in rows if "original" in row and "id" not in row]
        wanted = wanted or [
            f"a column `{key}`" for key in dict.fromkeys(k for row in rows for k in row) if key.endswith(")")
        ]
        more = [f"  and {len(wanted) - _MOST_LISTED} more"] * (len(wanted) > _MOST_LISTED)
        return [f"{short_path(there)} still needs:", *(f"  {each}" for each in wanted[:_MOST_LISTED]), *more]
    try:
        write_whole(path, as_csv(rows))
    except OSError as error:
        raise CannotRunError(BAD_TRANSLATIONS.at(path, f"cannot write it: {error.strerror}")) from None
    return [f"Wrote {short_path(path)}, with {counted(len(rows), 'row')} to fill in."]


def _left_to_do(edition: Edition) -> list[str]:
    faults = (fault for deck in edition.decks.values() for card in deck.cards for fault in card_faults(card))
    blank = sum(fault.rule == MISSING_TRANSLATION.name for fault in faults)
    lines = [f"Fill in {counted(blank, 'blank cell')}; `pnpress check` lists them."] if blank else []
    for name in rules_files(edition):
        try:
            edition.folder.find(name, None)
        except GameError:
            lines.append(f"Translate {name}, and save it as {tagged_name(name, edition.spec.language)}.")
    return lines
