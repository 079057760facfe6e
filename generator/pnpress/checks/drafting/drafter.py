"""Drafts a check for each count and table that a rulebook states and the game has."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.choosing import CONTRADICTED, choose, is_for_want_of_evidence, rivalry
from pnpress.checks.drafting.counted.subjects import Subject
from pnpress.checks.drafting.cross_tables import cross_table_counts
from pnpress.checks.drafting.inventories import by_the_datas_names
from pnpress.checks.drafting.loose_wording import loose_remarks
from pnpress.checks.drafting.matching import NOTHING, REPEATED, Matcher
from pnpress.checks.drafting.meanings import Meaning, meant_checks, names_on_offer
from pnpress.checks.drafting.model import Draft, DraftedCheck, UndraftedCount
from pnpress.checks.drafting.ranks.choosing import rank_checks
from pnpress.checks.drafting.remarks import Remarks
from pnpress.checks.drafting.stated.lines import Line
from pnpress.checks.drafting.stated.lists import listed_counts
from pnpress.checks.drafting.stated.outline import outline
from pnpress.checks.drafting.stated.sentences.passing import possible_counts
from pnpress.checks.drafting.stated.sentences.prose import counts_in_prose
from pnpress.checks.drafting.stated.statements import Evidence, Statement, add_up, in_order
from pnpress.checks.drafting.stated.unread import unread_counts
from pnpress.checks.drafting.tables.card_stats import stat_checks
from pnpress.checks.drafting.tables.lookups import table_checks
from pnpress.checks.drafting.together.gaps import BEYOND_THE_DATA
from pnpress.checks.drafting.together.siblings import are_siblings, sure_subject
from pnpress.checks.drafting.words import PIECES, any_among, telling
from pnpress.checks.drafting.writing import CheckWriter, quote
from pnpress.checks.rulebooks.document import Document, read_document
from pnpress.core import limits
from pnpress.game.model import Game

_COUNTS_CARDS = re.compile(r"\b(?:count|cards|designs|len)\(")
_UNCLEAR = "its wording or its place leaves it unclear what is counted"


def draft_checks(
    game: Game,
    rulebook: Path | Document,
    already_read: Collection[int] = (),
    meanings: Collection[Meaning] = (),
    counts_read: Collection[int] = (),
) -> Draft:
    """Raises `GameError` for a bad document.

    `already_read` holds the tokens that the game's checks read. Those in `counts_read` count cards.
    """
    document = read_document(rulebook) if isinstance(rulebook, Path) else rulebook
    is_first = document.is_first_reading
    lines = outline(document)
    headings = [line.tokens[0] for line in lines if line.level] or [
        line.tokens[0] for line in lines if line.is_title
    ]
    stats = list(stat_checks(game, document, lines))
    tables = list(table_checks(game, document, lines, headings))
    tables += (each for each in stats if isinstance(each, DraftedCheck))
    in_tables = {figure.start for check in tables for figure in check.figures}
    statements = _statements(document, lines, in_tables)
    matcher = Matcher(game, document, statements)
    writer = CheckWriter(game, document, matcher.box, headings)
    chosen = _with_a_second_look(choose(statements, matcher), lines, in_tables, matcher)
    chosen |= dict.fromkeys(unread_counts(document, lines, list(chosen), in_tables), _UNCLEAR)
    meant = meant_checks(meanings, game, document, chosen, writer, already_read)
    settled = {*already_read, *in_tables, *(each.figure.start for each in meant)}
    of_ranks = {} if is_first else rank_checks(game, document, lines, matcher.box, chosen, settled)
    ranked = [each for each in of_ranks.values() if isinstance(each, DraftedCheck)]
    # The rest is worked out as `check` will do it, once these are among the game's checks.
    were_read, already_read = already_read, {*already_read, *_tokens_read(ranked)}
    counts_read = {*counts_read, *_tokens_read(each for each in ranked if counts_cards(each.keys["equals"]))}
    counted = [
        each
        for each, subject in chosen.items()
        if isinstance(subject, Subject) or each in meant or each.figure.start in already_read
    ]
    chosen |= _repeats_of(counted, chosen)
    chosen |= {} if is_first else _other_totals(chosen, matcher)
    of_cards = [*counted, *(each for each in chosen if each.piece == "cards")]

    results = {
        each: meant.get(each) or (writer.check(each, subject) if isinstance(subject, Subject) else subject)
        for each, subject in chosen.items()
        if each.figure.start not in already_read
    }
    checks = [result for result in results.values() if isinstance(result, DraftedCheck)]
    groups = list(_group_checks(chosen, meant, writer))
    of_groups = {check.figures[0].start for check in groups}
    checks += list(_unread([*groups, *tables], checks, already_read))
    undrafted = {
        each: UndraftedCount(
            quote(document, each), reason, document.place(each.figure.start),
            _is_of_the_box(document, each, reason, of_cards, matcher),
            int(each.value) if each.piece == "cards" and each.words and each.value.isdecimal() else 0,
        )
        for each, reason in results.items()
        if isinstance(reason, str) and each.figure.start not in of_groups
        if reason == _UNCLEAR or _is_a_component(each, reason)
    }  # fmt: skip
    guarded = {figure.start for check in checks if not check.is_table for figure in check.figures}
    guarded |= {*counts_read, *(each.figure.start for each, why in chosen.items() if why == REPEATED)}
    listed = [each for each, count in undrafted.items() if count.is_of_the_box]
    remarks = Remarks(
        document, list(chosen), guarded, listed, leaves_qualifiers=game.spec.audit.qualified_counts
    ).among(lines)
    remarks += {each.words: each for each in loose_remarks(document, lines, chosen, guarded)}.values()
    already = sum(each.figure.start in were_read for each in chosen)
    already += sum(table not in checks for table in tables)
    checks = _with_unique_names([*checks, *ranked], {check.name for check in game.spec.checks})
    said = {*_tokens_read(checks), *(each.figure.start for each in undrafted)}
    others = (*stats, *(each for start, each in of_ranks.items() if start not in said))
    left = [*undrafted.values(), *(each for each in others if isinstance(each, UndraftedCount))]
    return Draft(document.path, checks, left, already, names_on_offer(game, checks), remarks)


def counts_cards(equals: object) -> bool:
    return bool(_COUNTS_CARDS.search(str(equals)))


def _tokens_read(checks: Iterable[DraftedCheck]) -> set[int]:
    return {at for check in checks for figure in check.figures for at in figure}


def _with_a_second_look(
    chosen: dict[Statement, Subject | str], lines: list[Line], in_tables: set[int], matcher: Matcher
) -> dict[Statement, Subject | str]:
    """With the counts that only the data's names reveal."""
    crossed = {
        each: subject
        for each, subject in cross_table_counts(lines, matcher).items()
        if each.figure.start not in in_tables
    }
    rows = {each.line for each in crossed}
    chosen = {each: subject for each, subject in chosen.items() if each.line not in rows} | crossed
    read = {*in_tables, *(each.figure.start for each in chosen)}
    passed_over = [
        each for each, why in chosen.items() if isinstance(why, str) and is_for_want_of_evidence(why)
    ]
    candidates = in_order([*passed_over, *possible_counts(matcher.document, lines, read)])
    settled = {each: chosen[each] for each in chosen.keys() - passed_over}
    found = by_the_datas_names(candidates, settled, lines, matcher)
    figures = {each.figure.start for each in found if each not in chosen}
    chosen = {each: why for each, why in chosen.items() if each.figure.start not in figures} | found
    return {each: chosen[each] for each in in_order(chosen)}


def _group_checks(
    chosen: dict[Statement, Subject | str], meant: Collection[Statement], writer: CheckWriter
) -> Iterator[DraftedCheck]:
    for statement, subject in chosen.items():
        if isinstance(subject, Subject) and subject.per and statement not in meant:
            yield from filter(None, [writer.group_check(statement, subject)])


def _unread(
    more: list[DraftedCheck], checks: list[DraftedCheck], already_read: Collection[int]
) -> Iterator[DraftedCheck]:
    """Those of `more` whose figures no other check reads."""
    taken = {*already_read, *(check.figures[0].start for check in checks)}
    for check in more:
        if taken.isdisjoint(starts := {figure.start for figure in check.figures}):
            taken |= starts
            yield check


def _repeats_of(counted: list[Statement], chosen: dict[Statement, Subject | str]) -> dict[Statement, str]:
    """Once "9 Viking cards" has a check, other passages about Viking cards repeat it or contradict it."""
    named = {(telling(each.words), each.piece): each for each in counted if telling(each.words)}
    return {
        each: rivalry(each, other)
        for each, subject in chosen.items()
        if subject == NOTHING and each.evidence == Evidence.SENTENCE and each.each is None
        if (other := named.get((telling(each.words), each.piece)))
    }


def _other_totals(chosen: dict[Statement, Subject | str], matcher: Matcher) -> dict[Statement, str]:
    """Once all the cards have a check, another total that lists its parts repeats it or contradicts it."""
    everything = matcher.box.everything("cards")
    total = next((each for each, subject in chosen.items() if subject == everything), None)
    wholes = {each.parent for each in chosen}
    return {
        each: rivalry(each, total)
        for each, why in chosen.items()
        if total and isinstance(why, str) and (why == BEYOND_THE_DATA or is_for_want_of_evidence(why))
        if each in wholes and each.is_many and sure_subject(matcher.match(each)) == everything
    }


def _statements(document: Document, lines: list[Line], in_tables: set[int]) -> list[Statement]:
    listed = listed_counts(document, lines)
    found = (*listed, *counts_in_prose(document, lines, listed))
    statements = [each for each in found if each.figure.start not in in_tables]
    limits.STATED_COUNTS.enforce(len(statements), document.path)
    return in_order(statements)


def _is_a_component(statement: Statement, reason: str) -> bool:
    """Whether a figure that got no check is worth listing, and is not just some number in a list."""
    parent = statement.parent
    is_one_deck = statement.piece == "decks" and statement.value == "1"
    if is_one_deck or (
        statement.piece == "other" and any_among(statement.words[-1:], vocabulary.PLAYERS, {"minute"})
    ):
        return False
    if statement.piece in PIECES or (statement.is_marked and statement.evidence > Evidence.BARE):
        return True
    if statement.evidence < Evidence.ITEM or not (statement.words or statement.each is not None):
        return False
    if parent and parent.line is statement.line:
        is_a_share = statement.each is not None or statement.evidence == Evidence.COMPONENT
        return is_a_share and parent.piece in PIECES and statement.piece is None
    starts_an_item = statement.line.tokens[0] in (*statement.figure, *statement.label)
    return starts_an_item or (
        statement.evidence == Evidence.COMPONENT and (reason != NOTHING or not statement.context)
    )


def _is_of_the_box(
    document: Document, statement: Statement, reason: str, of_cards: list[Statement], matcher: Matcher
) -> bool:
    """Whether it contradicts a checked count, or lists pieces of a sort that the game's decks hold."""
    if reason in (REPEATED, CONTRADICTED):
        return reason == CONTRADICTED
    cards_beside = (
        each for each in of_cards if each is not statement and _are_listed_together(each, statement)
    )
    if _overfills_its_whole(statement, of_cards):
        return True
    if statement.piece is None:
        # "2 Jokers" are likely cards, and "2 pencils" are not. German gives every noun a capital.
        is_capitalised = any(document.text[document.tokens[at].start].isupper() for at in statement.label[:1])
        return is_capitalised and document.language != "de" and any(cards_beside)
    if not matcher.box.everything(statement.piece).decks:
        return False
    is_asserted = (
        statement.evidence == Evidence.SENTENCE and reason == NOTHING and not statement.is_in_passing
    )
    return statement.evidence == Evidence.COMPONENT or is_asserted or any(cards_beside)


def _overfills_its_whole(statement: Statement, of_cards: list[Statement]) -> bool:
    """As the eels of "30 Fish cards (12 cod, 18 hake, 4 eels)" do."""
    if statement.parent is None or statement.each is not None or statement.parent not in of_cards:
        return False
    parts = {each for each in of_cards if each.parent is statement.parent and each.each is None} - {statement}
    return statement.piece is None and add_up(list(parts), statement.parent)


def _are_listed_together(one: Statement, other: Statement) -> bool:
    return are_siblings(one, other) or (one.line is other.line and one.parent is other.parent)


def _with_unique_names(checks: list[DraftedCheck], taken: set[str]) -> list[DraftedCheck]:
    named = []
    for check in checks:
        name = next(
            each for n in range(1, len(taken) + 2) if (each := check.name + f"-{n}" * (n > 1)) not in taken
        )
        taken.add(name)
        named.append(replace(check, name=name))
    return named
