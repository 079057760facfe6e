"""The bundled games pass their checks, and every figure that those guard can make them fail."""

import json
import re
from bisect import bisect_left
from dataclasses import replace

import pytest

from pnpress.checks.coverage import measure_coverage
from pnpress.checks.drafting.drafter import draft_checks
from pnpress.checks.plan import plan_check
from pnpress.checks.reading import matches_of
from pnpress.checks.rulebooks.figures import as_figure
from pnpress.checks.rulebooks.tokens import fold
from pnpress.checks.runner import check_rules
from pnpress.checks.sources import Sources
from pnpress.checks.verdict import run_check
from pnpress.expr.expressions import compile_expression, normalise
from pnpress.game.loader import load_game
from pnpress.game.scope import game_scope

DEVIATIONS = {
    "zomboree": {"enough-items", "dateline"},
    "zombies": set(),
    "horde-mind": {"death-hp", "sweep-releases-its-reserve"},
}
# Our own words.
UNGUARDED_COLUMNS = {"blurb", "failure"}


@pytest.fixture(scope="module", params=DEVIATIONS)
def game(request):
    return load_game(request.param)


def changed(value):
    """Another figure in place of a figure, and another name in place of a name."""
    if re.search(r"\d", value):
        return re.sub(r"\d+(?!.*\d)", lambda found: str(int(found.group()) + 1), value)
    return "41" if as_figure(value) else "Other"


def edited(document, start, end, new):
    """Where one number takes the place of another as long, the rest is not split into tokens again."""
    copy = replace(document, text=document.text[:start] + new + document.text[end:])
    at = bisect_left(document.tokens, start, key=lambda token: token.start)
    old = document.tokens[at]
    if new.isdigit() and len(new) == end - start and (old.kind, old.start, old.end) == ("number", start, end):
        vars(copy)["tokens"] = [*document.tokens[:at], old._replace(text=new), *document.tokens[at + 1 :]]
    return copy


def failing(game, sources, indexes):
    scope = game_scope(game)
    return any(run_check(game, index, scope, sources).status in ("fail", "error") for index in indexes)


def readers(game, name):
    """The checks that name a deck, figure or table."""
    for index, check in enumerate(game.spec.checks):
        texts = check.equals if isinstance(check.equals, list) else [check.equals or check.assert_]
        if any(normalise(name) in compile_expression(text, None).names for text in texts):
            yield index


def with_spec(game, **changes):
    return replace(game, spec=game.spec.model_copy(update=changes))


def test_it_passes_on_the_lock_with_its_known_deviations(game, run):
    result = run("check", game.name, "--strict", "--format", "json")
    report = json.loads(result.stdout)
    assert {finding["rule"] for finding in report["findings"] if finding["severity"] != "note"} == set()
    assert {check["name"] for check in report["checks"] if check["status"] != "pass"} == DEVIATIONS[game.name]
    assert result.exit_code == 0


def test_it_passes_on_the_documents_and_the_lock_is_current(game, shared):
    result = check_rules(game, sources=shared / "sources")
    assert {finding.rule for finding in result.findings} <= {"deviation"}
    assert set(result.sources.values()) == {"document"}


def test_an_edit_that_changes_no_figure_passes(game, shared, tmp_path):
    (source,) = game.spec.sources.values()
    text = "A new paragraph.\n\n" + (shared / "sources" / source.file).read_text("utf-8") + "\n\nThe end.\n"
    (tmp_path / source.file).write_bytes(text.replace("\n", "\r\n").encode())
    result = check_rules(game, sources=tmp_path)
    assert {finding.rule for finding in result.findings} - {"deviation"} == {"source-changed"}


def test_each_figure_changed_in_the_document_fails_its_check(game, shared):
    sources, scope = Sources(game, shared / "sources"), game_scope(game)
    ((name, document),) = sources.documents.items()
    tokens, text, missed, tried = document.tokens, document.text, [], 0
    for index in range(len(game.spec.checks)):
        plan = plan_check(game, index, scope)
        for case in plan.cases if plan.source else ():
            matches = matches_of(plan, case, document)
            if plan.spec.read == "count":
                start, end = tokens[matches[0].start].start, tokens[matches[0].end - 1].end
                edits = [(start, start, text[start:end] + "\n")]
            else:
                # Of matches that must agree, the first and the last stand for all.
                matches = matches if plan.spec.read == "each" else dict.fromkeys([matches[0], matches[-1]])
                captures = [capture for match in matches for capture in match.captures]
                edits = [
                    (tokens[each.start].start, tokens[each.end - 1].end, changed(each.value))
                    for each in captures
                ]
            for start, end, new in edits:
                sources.documents[name] = edited(document, start, end, new.replace("..", "-"))
                tried += 1
                if not failing(game, sources, [index]):
                    missed.append((plan.spec.name, text[start:end], new))
    assert missed == []
    assert tried >= check_rules(game).figures


def test_each_figure_changed_in_the_data_fails_every_check_that_guards_it(game):
    sources, figures = Sources(game), game.spec.figures
    for name in (name for name in figures if game.place("figures", name).file.name == "rules.yaml"):
        mutant = with_spec(game, figures={**figures, name: changed(figures[name])})
        guards = [index for index in readers(game, name) if game.spec.checks[index].equals]
        assert guards, name
        assert [index for index in guards if not failing(mutant, sources, [index])] == [], name


def test_each_table_cell_changed_in_the_data_fails_a_check(game):
    sources, tables, missed = Sources(game), game.spec.tables, []
    for name in (name for name in tables if game.place("tables", name).file.name == "rules.yaml"):
        rows, indexes = tables[name].rows, list(readers(game, name))
        for number, row in enumerate(rows):
            for column in row.keys() - UNGUARDED_COLUMNS:
                edited = [*rows[:number], {**row, column: changed(row[column] or "")}, *rows[number + 1 :]]
                mutant = with_spec(
                    game, tables={**tables, name: tables[name].model_copy(update={"rows": edited})}
                )
                if not failing(mutant, sources, indexes):
                    missed.append((name, number, column))
    assert missed == []


def test_each_stated_card_value_changed_in_the_data_fails_its_check(game):
    sources, cells = Sources(game), []
    for index, check in enumerate(game.spec.checks):
        cells += [
            (index, *each) for each in re.findall(r'card\((\w+), "([\w-]+)"\)\.(\w+)', str(check.equals))
        ]
    for index, name, card_id, column in cells:
        deck = game.decks[name]
        cards = tuple(
            replace(card, fields={**card.fields, column: changed(card.fields[column])})
            if card.id == card_id
            else card
            for card in deck.cards
        )
        assert failing(
            replace(game, decks={**game.decks, name: replace(deck, cards=cards)}), sources, [index]
        )
    assert cells or game.name == "zombies"


def test_one_more_copy_of_any_zomboree_card_fails():
    game = load_game("zomboree")
    sources = Sources(game)
    for name in ("items", "zombies", "survivors", "events"):
        deck = game.decks[name]
        reading = [index for index in readers(game, name) if game.spec.checks[index].equals]
        for card in deck.cards:
            cards = tuple(
                replace(each, count=each.count + 1) if each is card else each for each in deck.cards
            )
            mutant = replace(game, decks={**game.decks, name: replace(deck, cards=cards)})
            scope = game_scope(mutant)
            outcomes = (run_check(mutant, index, scope, sources) for index in reading)
            (finding,) = next(outcome for outcome in outcomes if outcome.status == "fail").findings
            assert (finding.file, finding.related[0].file.name) == (deck.file, "zomboree-rulebook.txt")


def test_locators_and_the_lock_hold_no_passage_of_the_source(game):
    texts = [
        getattr(check, key) or "" for check in game.spec.checks for key in ("find", "row", "after", "before")
    ]
    texts += re.findall(r"value: (.*)}", (game.folder.root / "sources.lock").read_text("utf-8"))
    assert max(len(fold(re.sub(r"\{\w+\}", "", text)).split()) for text in texts) <= 8


def test_drafting_finds_zomborees_counts(shared):
    drafts = draft_checks(load_game("zomboree"), shared / "sources" / "zomboree-rulebook.txt").checks
    assert {73, 38, 15, 9, 14, 35, 19, 20, 16, 12} == {int(each.expected) for each in drafts}
    assert all(each.agrees for each in drafts)


def test_all_that_the_source_states_is_guarded(game):
    unguarded = measure_coverage(game, check_rules(game)).unguarded
    # Only Zomboree's rulebook counts its cards, and rules.yaml holds what each rulebook states.
    stated = [
        each.name
        for each in unguarded
        if each.place.file.name == "rules.yaml"
        or (game.name == "zomboree" and each.kind == "count" and each.name != "tokens")
    ]
    assert stated == []


def test_a_sum_in_place_of_a_product_in_the_hordes_forces_fails():
    game = load_game("horde-mind")
    forces = game.spec.formulas["forces"]
    for column, text in forces.columns.items():
        edited = forces.model_copy(update={"columns": {**forces.columns, column: text.replace("*", "+")}})
        assert not check_rules(with_spec(game, formulas={**game.spec.formulas, "forces": edited})).passed()
