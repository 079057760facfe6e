"""How a game was read, as `list --format json` reports it."""

from typing import TYPE_CHECKING

from pnpress.cli.terminal import short_path

if TYPE_CHECKING:
    from pnpress.core.findings import Finding
    from pnpress.game.model import Deck, Game
    from pnpress.game.reading.decisions import Decision

_SAMPLES = 3
_LONGEST_SAMPLE = 80


def reading_report(game: "Game") -> dict[str, object]:
    return {
        "decisions": [_decision(each) for each in game.decisions],
        "decks": {name: _deck(deck) for name, deck in game.decks.items()},
        "findings": [_finding(each) for each in game.findings],
    }


def _deck(deck: "Deck") -> dict[str, object]:
    about = {each.subject: each for each in deck.decisions if each.topic == "column"}
    return {
        "sheet": deck.sheet,
        "columns": [_column(deck, column, about.get(column)) for column in deck.columns],
        "decisions": [_decision(each) for each in deck.decisions if each.topic != "column"],
    }


def _column(deck: "Deck", column: str, decision: "Decision | None") -> dict[str, object]:
    role = next((role for role, held_by in deck.roles.items() if held_by == column), None)
    shown_as = "left off" if column in deck.left_off else "stat" if column in deck.stats else "extra"
    cells = [cell for card in deck.cards if (cell := card.fields[column])]
    values = list(dict.fromkeys(cells))
    original, language = deck.translations.get(column, (None, None))
    return {
        "name": column,
        "header": deck.columns[column],
        "use": role or shown_as,
        "why": decision.why if decision else deck.left_off.get(column),
        "flag": list(decision.flag) if decision else [],
        "other": list(decision.other) if decision else [],
        "key": decision.key if decision else None,
        "doubt": _finding(decision.doubt) if decision and decision.doubt else None,
        "translates": original,
        "language": language,
        "filled": len(cells),
        "distinct": len(values),
        "samples": [value[:_LONGEST_SAMPLE] for value in values[:_SAMPLES]],
    }


def _decision(decision: "Decision") -> dict[str, object]:
    return {
        "topic": decision.topic,
        "subject": decision.subject,
        "what": decision.what,
        "why": decision.why,
        "flag": list(decision.flag),
        "other": list(decision.other),
        "key": decision.key or None,
        "doubt": decision.doubt and _finding(decision.doubt),
    }


def _finding(finding: "Finding") -> dict[str, object]:
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "message": finding.message,
        "file": finding.file and short_path(finding.file),
        "sheet": finding.sheet,
        "line": finding.line,
        "column": finding.column,
        "hint": finding.hint,
        "fix": list(finding.fix),
        "agree": list(getattr(finding, "agree", ())),
        "other": list(getattr(finding, "other", ())),
    }
