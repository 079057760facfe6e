"""Columns of program code, which a digital version of a game runs and no player reads."""

import re

from pnpress.game.reading.decisions import doubt_at
from pnpress.game.reading.meaning.choices import Choices
from pnpress.game.reading.meaning.profile import Column
from pnpress.game.reading.meaning.unprinted.calculations import UNCERTAIN_COLUMN
from pnpress.game.reading.words.headers import mentions
from pnpress.game.reading.words.splitting import vocabulary

_SETTINGS = re.compile(r"[a-z_]+[:=][^\s;]+(;[a-z_]+[:=][^\s;]+)+;?")
_UNSPACED = re.compile(r"[!-~]+")
_DATA_OR_CALL = re.compile(
    r"""\[\s*[\[{]?\s*["'].*\]|\{\s*["']\w+["']\s*:.*\},?|[a-z]\w*\.\w+\(.*\);?""", re.DOTALL
)
_DECLARATIONS = re.compile(r"(?:\{ ?[a-z][\w-]*: [^{}]+\},? ?)+")
_CSS = re.compile(r"\b(?:font|border|background|margin|padding)-[a-z-]{1,20}: ?\S")
_COORDINATES = re.compile(r"(?=.*\.)[0-9.]+([;&][0-9.]+)+")
_LONGEST_WORD = 60
_STATEMENT = re.compile(
    r"(?:[a-z_]\w*\.)+[a-z]\w* ?[-+*/]?= .*"  # player.gold += 2
    r"|(?:let|var|const) \w+ ?=.*"
    r"|[a-z_][\w.]*(?: [-+*]?= |\().*[;}]"  # dmg = 3; and draw(2);
    r"|\{\s*\w+: ?[^{}]*,\s*\w+: ?[\[{\"'].*",  # { id: 1, steps: [...] }
    re.DOTALL,
)
_LONGEST_READ = 2_000
_FEWEST_CELLS = 3
# In a game about programming, the code is what players read.
_READ_BY_PLAYERS = vocabulary("code question answer prompt front back")


def is_plainly_code(column: Column) -> bool:
    """Lists, settings and styles as a program needs them. Stored games rely on this, so it must not grow."""
    patterns = (
        _DATA_OR_CALL.fullmatch,
        _SETTINGS.fullmatch,
        _DECLARATIONS.fullmatch,
        _COORDINATES.fullmatch,
        _CSS.search,
    )
    is_unbroken = any(len(cell) > _LONGEST_WORD and _UNSPACED.fullmatch(cell) for cell in column.values)
    return any(column.share(test) > 0.4 for test in patterns) or (
        is_unbroken and column.share(_UNSPACED.fullmatch) > 0.9
    )


def leave_off_programs(choices: Choices) -> None:
    """Under a header such as Effect, the code may be all that says what a card does, so that is a warning."""
    programs = list(filter(_is_a_program, choices.guessable()))
    texts = [each for each in choices.columns.values() if mentions(each.header, "text") and each.filled]
    for column in programs if len(programs) < len(choices.free()) else ():
        doubt = None
        if column in texts and all(each in programs for each in texts):
            doubt = doubt_at(
                UNCERTAIN_COLUMN,
                choices.rows.place(column.key),
                f"`{column.header}` holds program code, so it is left off",
                agree=("--ignore", column.header),
                other=("--column", f"text={column.header}"),
                to="print it as the text",
                is_likely=True,
            )
        choices.leave_off(column, "code", doubt)


def _is_a_program(column: Column) -> bool:
    if len(column.filled) < _FEWEST_CELLS or not _READ_BY_PLAYERS.isdisjoint(column.words):
        return False
    return column.share(lambda cell: len(cell) < _LONGEST_READ and _STATEMENT.fullmatch(cell)) > 0.6
