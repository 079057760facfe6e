"""Small games and rulebooks for the tests of drafting."""

from dataclasses import replace
from pathlib import Path

from pnpress.checks.drafting.drafter import draft_checks
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.sources import Sources
from pnpress.checks.verdict import run_check
from pnpress.game.loader import load_game
from pnpress.game.scope import game_scope
from pnpress.game.spec.checks import CheckSpec, SourceSpec

BOX = "# Harbour\n\n## Components\n\n"


def game_with(folder, decks):
    """`decks` has each file's path, less its ending, and its text."""
    for path, cards in decks.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / f"{path}.csv").write_text(cards, "utf-8")
    listed = "".join(f"  {Path(path).name}: {{file: {path}.csv}}\n" for path in decks)
    (folder / "game.yaml").write_text(f"format: 1\ntitle: Harbour\ndecks:\n{listed}", "utf-8")
    return load_game(folder)


def document(text):
    return Document(Path("rules.md"), text, "", 0)


def outcome(game, check, rulebook):
    sources = Sources(game)
    sources.documents["rules"] = rulebook
    spec = {
        "checks": [CheckSpec.model_validate({"name": check.name, **check.keys})],
        "sources": {"rules": SourceSpec(file="rules.md")},
    }
    game = replace(game, spec=game.spec.model_copy(update=spec))
    return run_check(game, 0, game_scope(game), sources)


def assert_drafts(game, text, wanted):
    """Each wanted count is drafted, no other is, and each check fails once its figure is changed."""
    rulebook, wanted = document(text), {equals: str(n) for equals, n in wanted.items()}
    checks = draft_checks(game, rulebook).checks
    drafted = {check.keys["equals"]: check.expected for check in checks}
    assert drafted == wanted, drafted
    for check in checks:
        assert outcome(game, check, rulebook).status == ("pass" if check.agrees else "fail")
        start, end = rulebook.tokens[check.figures[0].start].start, rulebook.tokens[check.figures[0][-1]].end
        changed = outcome(game, check, document(f"{text[:start]}77{text[end:]}"))
        assert (changed.status, changed.compared[0].expected) == ("fail", "77")
