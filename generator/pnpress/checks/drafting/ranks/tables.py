"""Tables that give the number of cards of each rank, down the page or across it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.ranks import patterns
from pnpress.checks.drafting.ranks.claims import Claim, Kind, is_for_each_suit
from pnpress.checks.drafting.ranks.wording import Tagger, Term, ranks_in
from pnpress.checks.drafting.stated.lines import Line, words_at
from pnpress.checks.drafting.words import Words, any_among, has_word
from pnpress.checks.rulebooks.tokens import joined


def claims_in_tables(tagger: Tagger, lines: list[Line]) -> Iterator[Claim]:
    for is_a_table, group in groupby(lines, lambda line: len(line.cells) > 1 and line.section != "aside"):
        header, *rows = group
        if not is_a_table or header.section == "play":
            continue
        of_ranks = [any(tagger.passage(top).find(patterns.HEADS_RANKS)) for top in header.cells]
        for row in (each for each in rows if each.cells[0]):
            for top, cell, is_of_ranks in list(zip(header.cells, row.cells, of_ranks, strict=False))[1:]:
                if of_ranks[0]:
                    yield from _claim(tagger, header, row, cell, _first_cell(tagger, row), top)
                    yield from _claim(tagger, header, row, cell, top, row.cells[0])
                if is_of_ranks:
                    yield from _run_of_a_suit(tagger, row, cell, top)


def _first_cell(tagger: Tagger, row: Line) -> list[int]:
    """With the sign of -2, since a line leaves out the marks that it starts with."""
    tokens, start = tagger.document.tokens, row.cells[0][0]
    is_signed = joined(tokens, start) and tokens[start - 1].text in ("-", "+")
    return [start - 1] * is_signed + row.cells[0]


def _run_of_a_suit(tagger: Tagger, row: Line, cell: list[int], top: list[int]) -> Iterator[Claim]:
    """As in the row "Red | 1-8", under "Suit | Numbers"."""
    for found in tagger.passage(cell).find(patterns.ONLY_A_RUN):
        if ranks := ranks_in(terms := found["whole"]):
            ends = terms[0], terms[-1]
            figures, values = tuple(each.span for each in ends), tuple(each.value for each in ends)
            suit, cue = (words_at(tagger.document, each) for each in (row.cells[0], top))
            yield Claim("run", row, figures, values, tuple(ranks), range(cell[0], cell[-1] + 1), suit, cue)


def _claim(
    tagger: Tagger, header: Line, row: Line, cell: list[int], ranked: list[int], label: list[int]
) -> Iterator[Claim]:
    """One cell, if the tokens at its one edge are `ranked` and the `label` at the other speaks of copies."""
    count = next(tagger.passage(cell).find(patterns.ONLY_A_COUNT), None)
    ranks = next((ranks_in(each["whole"]) for each in tagger.passage(ranked).find(patterns.ONLY_RANKS)), [])
    if not count or not ranks or not _heads_counts(tagger, label):
        return
    (copies,) = count["copies"]
    lead_in = [at for line in header.above[:1] if not line.level for at in line.tokens]
    is_a_total = any_among(words_at(tagger.document, label), vocabulary.TOTALS)
    is_shared = is_for_each_suit(tagger.passage([*label, *cell])) or (
        not is_a_total and is_for_each_suit(tagger.passage(lead_in))
    )
    # A locator starts at the row's first cell, so that it reads no other row.
    words = range(_first_cell(tagger, row)[0], row.cells[0][-1] + 1)
    context: Words = words_at(tagger.document, [*label, *lead_in])
    kind = "total" if is_a_total and ranks[1:] else _kind(tagger, ranks, count["whole"], label)
    cue = words_at(tagger.document, header.cells[0])
    claim = Claim(kind, row, (copies.span,), (copies.value,), tuple(ranks), words, context, cue, is_shared)
    yield replace(claim, header=range(header.tokens[0], header.tokens[-1] + 1))


def _heads_counts(tagger: Tagger, label: list[int]) -> bool:
    words = words_at(tagger.document, label)
    if has_word(words, {"points", "point", "score", "value", "players", "player", "punkte", "puntos"}):
        return False
    is_so_headed = any_among(words, vocabulary.QUANTITY, vocabulary.COPIES, vocabulary.CARDS)
    is_a_total = len(words) == 1 and any_among(words, vocabulary.TOTALS)
    return is_so_headed or is_a_total or has_word(words, {"many"}) or is_for_each_suit(tagger.passage(label))


def _kind(tagger: Tagger, ranks: list[int], cell: Sequence[Term], label: list[int]) -> Kind:
    """Beside 1-6, a bare 12 under Cards may be for each rank, or for them all."""
    says_each = any(term.tag == "each" for term in cell) or any(
        tagger.passage(label).find(patterns.HEADS_COPIES)
    )
    return "copies" if len(ranks) == 1 or says_each else "unclear"
