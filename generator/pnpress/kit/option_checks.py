"""Options that do not suit the game, refused before any work is done."""

from collections.abc import Iterator

from pnpress.core.findings import CannotRunError
from pnpress.core.units import MM
from pnpress.game.model import Game
from pnpress.kit.options import BAD_BUILD_OPTION, BuildOptions
from pnpress.kit.selection import Selection
from pnpress.sheets.plan import check_marks

_MOST_PLAYERS = 1000


def check_options(game: Game, options: BuildOptions, selection: Selection) -> None:
    check_marks(options.setup)
    faults = [*_players_faults(game, options.players), *_faults(game, options, selection)]
    if faults:
        raise CannotRunError(*(BAD_BUILD_OPTION.at(None, message, hint) for message, hint in faults))


def _faults(game: Game, options: BuildOptions, selection: Selection) -> Iterator[tuple[str, str]]:
    if options.results and not any(game.spec.documents[name].awards for name in selection.documents):
        yield "--results fills in certificates, and this build has none", "build a document that has `awards`"
    paper, margin = options.setup.paper, options.setup.margin
    if 2 * margin >= paper.width:
        yield f"a {margin / MM:g} mm margin leaves nothing of {paper.name} paper", "choose a smaller --margin"


def _players_faults(game: Game, players: int | None) -> Iterator[tuple[str, str]]:
    if players is None:
        return
    from pnpress.expr.values import as_span

    stated = (game.spec.players or "").strip()
    if span := as_span(stated):
        least, most = span.low, min(span.high, _MOST_PLAYERS)
    else:
        least, most = (int(stated), int(stated)) if stated.isdecimal() else (1, _MOST_PLAYERS)
    if not least <= players <= most:
        takes = f"{least:g}" if least == most else f"{least:g} to {most:g}"
        yield f"{game.title} takes {takes} players, not {players}", "the range is `players` in game.yaml"
