"""An expression's text, turned into a Python syntax tree.

Every name is swapped for a placeholder first, so that a column may be called `class` or `from`.
"""

import ast
import re
import threading
from collections.abc import Container

from pnpress.core import limits
from pnpress.expr.values import fault, normalise

_WORD = r"[^\W\d]\w*"
_TOKEN = re.compile(
    rf"""\s*(?:(?P<text>"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’)
    |(?P<number>(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:%(?!\s*(?!(?:and|or|if|else|for)\b)[\w(]))?)
    |(?P<name>{_WORD}(?:-\w+)*|`[^`]+`)
    |(?P<sign>\.\.|\*\*|//|[<>=!]=|[-+*/%<>=()\[\],.]))""",
    re.VERBOSE,
)
_HYPHENATED = re.compile(rf"{_WORD}(?:-\w+)+")
_JOINING_WORDS = frozenset({"and", "or", "in", "not", "if", "else", "for"})
_STARTS_OPERAND = re.compile(r"\s*[\w(\[\"'“‘`+-]")
_IS_ARGUMENT = re.compile(r"\s*=(?!=)")
# `..` borrows the place of `<<`: looser than sums, tighter than comparisons.
RANGE_OPERATOR = ast.LShift
_ONE_PARSE = threading.Lock()  # Python 3.11 can raise SystemError when two threads parse at once.


def hyphenated(text: str) -> frozenset[str]:
    """The runs such as `hand-size`, which are one name where the game has it, and otherwise a subtraction."""
    runs = (match["name"] or "" for match in _TOKEN.finditer(text))
    return frozenset(normalise(run) for run in runs if _HYPHENATED.fullmatch(run))


def parse(text: str, joined: Container[str] = ()) -> ast.expr:
    """The tree, with names normalised. The hyphenated runs in `joined` are read as names."""
    limits.EXPRESSION_LENGTH.enforce(len(text), None)
    if not text.strip():
        raise fault("the expression is empty")
    source, names = _to_python(text.rstrip(), joined)
    try:
        with _ONE_PARSE:
            tree = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise fault("the expression cannot be read", _syntax_hint(source)) from None
    for node in ast.walk(tree):
        for field in ("id", "attr", "arg"):
            if placeholder := getattr(node, field, None):
                setattr(node, field, names[int(placeholder[1:])])
    return tree


def _to_python(text: str, joined: Container[str]) -> tuple[str, list[str]]:
    out: list[str] = []
    names: list[str] = []
    position, after_operand = 0, False
    while position < len(text):
        match = _TOKEN.match(text, position)
        if not match:
            stray = text[position:].lstrip()[0]
            if stray in "\"'“‘`":
                raise fault("a quotation mark is never closed")
            hints = {"&": "write `and`", "|": "write `or`", "!": "write `not`", "^": "write `**`"}
            raise fault(f"`{stray}` has no meaning here", hints.get(stray, "put text in quotation marks"))
        position = match.end()
        if word := match["name"]:
            argument = _IS_ARGUMENT.match(text, position)
            if "-" in word and word[0] != "`" and not argument and normalise(word) not in joined:
                word = word.partition("-")[0]
                position = match.start("name") + len(word)
            negation = word.lower() == "not" and _STARTS_OPERAND.match(text, position)
            not_in = word.lower() == "in" and out[-1:] == ["not"]
            if word.lower() in _JOINING_WORDS and (after_operand or negation or not_in):
                out.append(word.lower())
                after_operand = False
                continue
            if after_operand and out[-1].startswith("_"):
                names[-1] += "_" + normalise(word)
            else:
                out.append(f"_{len(names)}")
                names.append(normalise(word.strip("`")))
        elif digits := match["number"]:
            if digits.endswith("%"):
                out.append(repr(round(float(digits[:-1]) / 100, 14)))
            else:
                out.append(digits if "." in digits else str(int(digits)))
        elif quoted := match["text"]:
            out.append(repr(quoted[1:-1]))
        else:
            out.append("<<" if match["sign"] == ".." else match["sign"])
        after_operand = match["sign"] in (None, ")", "]")
    return " ".join(out), names


def _syntax_hint(source: str) -> str:
    tokens = source.split()
    if tokens.count("(") != tokens.count(")") or tokens.count("[") != tokens.count("]"):
        return "the brackets do not pair up"
    if "if" in tokens and "else" not in tokens and "for" not in tokens:
        return "`a if condition` needs an `else b`"
    if "=" in tokens:
        return "compare with `==`; a single `=` names an argument, once, after the unnamed ones"
    return "look for a missing operator, comma or value"
