"""Takes out of a header what speaks only of the spreadsheet, as the `text` of `Reward text` does."""

import re
from collections import Counter
from dataclasses import replace

from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Record
from pnpress.game.reading.words.headers import claim_of
from pnpress.game.reading.words.splitting import CARD, vocabulary, words_of

_ENDING = re.compile(
    r"(.{2,}?)(?:[ _.-]+(?i:(text|txt|desc|description|label|name))"
    r"|(?<=[a-z\d])(Text|Desc|Description|Label|Name))"
)
_SAYS_ONLY_WHERE = re.compile(
    r"(sub|pre|post)(title|text|heading|header)|(card|body|main|small|extra|more|additional|secondary)text\d?"
    r"|fineprint|smallprint|tagline|caption|footnote|footer|untertitel|soustitre|subtitulo|sottotitolo"
)
_LONGEST_HEADER = 60
_HOLDERS = vocabulary(
    "stats statblock attributes attrs properties props data meta metadata info details atributos attributs "
    "attributi eigenschaften werte"
)
_NOTHING_ALONE = CARD | vocabulary("funny long short full small plain raw alt main body")


def with_plain_headings(rows: CardRows, plan: ColumnPlan, kept: set[str], record: Record) -> ColumnPlan:
    """A column that the designer has asked to keep keeps its header as typed."""
    settled = {*kept, *plan.more_text, *plan.titles, *(each.column for each in plan.titles.values())}
    headed = [key for key in (*plan.stats, *plan.extras) if key not in settled]
    bare = [
        key
        for key in headed
        if key in plan.extras and _SAYS_ONLY_WHERE.fullmatch(_letters(rows.headers[key]))
    ]
    stems = {key: stem for key in headed if key not in bare and (stem := _plain(rows.headers[key], rows))}
    # `Reward` and `Reward text` must stay apart, and a styled cell is found by its heading.
    uses = Counter(map(_letters, [*stems.values(), *rows.headers.values()]))
    stems = {key: stem for key, stem in stems.items() if uses[_letters(stem)] == 1}
    stems |= {
        key: rows.headers[key]
        for key in headed
        if key in plan.extras and rows.headers[key].endswith(("?", ":"))
    }
    if not (bare or stems):
        return plan
    told = [
        f"`{rows.headers[key]}` headed `{stem}`" for key, stem in stems.items() if stem != rows.headers[key]
    ]
    told += [f"`{rows.headers[key]}` without its header" for key in bare]
    told += [f"`{stem}` with no full stop after it" for stem in stems.values()]
    record.add_markup("headings", told[0], "a player needs no more")
    return replace(plan, more_text=(*plan.more_text, *bare), labels=stems)


def _letters(header: str) -> str:
    return "".join(words_of(header))


def _plain(header: str, rows: CardRows) -> str:
    """Blank if there is nothing to take out. `stats: {attack: 2}` has the header `stats attack`."""
    group, _, rest = header.partition(" ")
    if rows.are_records and group.lower() in _HOLDERS and any(map(str.isalpha, rest)):
        return _stem(rest) or rest
    return _stem(header)


def _stem(header: str) -> str:
    """`Category name` is the category, but `Scientific name` is not the scientific."""
    if len(header) > _LONGEST_HEADER or not (match := _ENDING.fullmatch(header)):
        return ""
    stem, claim = match[1], claim_of(match[1])
    is_a_name = (match[2] or match[3]).lower() == "name"
    if (is_a_name and not (claim and claim.role == "type")) or _letters(stem) in _NOTHING_ALONE:
        return ""
    return stem if any(map(str.isalpha, stem)) else ""
