"""A document's awards, and who won them."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, Place, Rule, suggest
from pnpress.core.names import column_key
from pnpress.documents.compose.content import Content
from pnpress.documents.rules import BAD_DOCUMENT
from pnpress.expr.values import show
from pnpress.game.editions import translated_value
from pnpress.game.spec.documents import AwardSpec
from pnpress.tabular.grid import read_grids

BAD_RESULTS = Rule(
    "bad-results",
    "error",
    "The table given to `--results` needs `player` and `award` columns. Each row must name one of the "
    "game's awards, and no award may go to more players than it allows.",
)


@dataclass(slots=True)
class Award:
    name: str
    blurb: str
    most: int
    recipients: str
    icon: str
    winners: list[str] = field(default_factory=list)


def read_awards(content: Content, document: str) -> list[Award]:
    game, given = content.game, content.game.spec.documents[document].awards
    keys: tuple[str, ...] = ("documents", document, "awards")
    if isinstance(given, str):
        rows = content.lookup(given, game.place(*keys)).rows
        if not all("award" in row for row in rows):
            raise GameError(BAD_DOCUMENT.at(game.place(*keys), f"the table `{given}` has no `award` column"))
        keys = ("tables", given, "rows")
        given = [
            AwardSpec.model_validate(
                {
                    key: text
                    for key in AwardSpec.model_fields
                    if (text := show(translated_value(game, row.get(key))))
                }
            )
            for row in rows
        ]
    awards = []
    for number, spec in enumerate(given):
        place = game.place(*keys, number, "most")
        most = content.whole_number(spec.most, place)
        limits.DOCUMENT_PAGES.enforce(most, place)
        recipients = spec.recipients or content.label.counted(most, "{count} player", "{count} players")
        awards.append(Award(spec.award, spec.blurb, most, recipients, spec.icon))
    return awards


def record_results(awards: list[Award], path: Path) -> tuple[list[str], int]:
    """Fills in each award's winners. Returns the players with the most awards, and how many that is."""
    by_name = {_loose(award.name): award for award in awards}
    spellings: dict[str, str] = {}
    tally: Counter[str] = Counter()
    faults: list[Finding] = []
    for place, typed, name in _result_rows(path):
        player = spellings.setdefault(typed.casefold(), typed)
        if not player or not name:
            faults.append(BAD_RESULTS.at(place, f"this row has no {'award' if player else 'player'}"))
        elif (award := by_name.get(_loose(name))) is None:
            hint = suggest(name, (award.name for award in awards))
            faults.append(BAD_RESULTS.at(place, f"there is no award `{name}`", hint))
        elif player in award.winners:
            faults.append(BAD_RESULTS.at(place, f"{player} already has `{award.name}`", "remove one row"))
        elif len(award.winners) >= award.most:
            message = f"`{award.name}` goes to at most {award.most}, and {player} is one too many"
            faults.append(BAD_RESULTS.at(place, message, "remove a row, or check `--players`"))
        else:
            award.winners.append(player)
            tally[player] += 1
    if faults or not tally:
        raise GameError(*faults or [BAD_RESULTS.at(path, "there are no results", "add a row for each award")])
    best = max(tally.values())
    return [player for player, count in tally.items() if count == best], best


def _loose(name: str) -> str:
    """An award's name without capitals or punctuation, for matching what was typed."""
    return re.sub(r"[\W_]+", "", name.casefold()) or name


def _result_rows(path: Path) -> list[tuple[Place, str, str]]:
    """Each row's place, player and award, from the first sheet that has both columns."""
    for grid in read_grids(path):
        for index, header in enumerate(grid.rows):
            keys = [column_key(cell) for cell in header.cells]
            if "player" in keys and "award" in keys:
                rows = [
                    (row.line, dict(zip(keys, row.cells, strict=False))) for row in grid.rows[index + 1 :]
                ]
                return [(grid.place(line), row.get("player", ""), row.get("award", "")) for line, row in rows]
    message = f"{path.name} has no `player` and `award` columns"
    raise GameError(BAD_RESULTS.at(path, message, "start it with the line: player,award"))
