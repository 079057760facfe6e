"""Markup that no dialect reads: the warning about it, and taking its signs out."""

import re
from collections.abc import Collection, Iterator

from pnpress.core.findings import Finding, Rule
from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.decisions import Record, doubt_at, each_with

UNREAD_MARKUP = Rule(
    "unread-markup", "warning", "A cell holds what looks like another tool's markup. It prints as typed."
)
REFERENCE = re.compile(r"@\[([\w -]{1,40})\]")
_TYPST = r"#[a-z]{3,}(?:[(\[]|\.[a-z]{2})"
_TYPST_CALL = re.compile(
    r"#[a-z]{3,}(?:\([^()\[\]]{0,80}\[([^\[\]]*)\]\)|(?:\([^()]{0,80}\))?\[([^\[\]]*)\])"
)
_MATHS = r"\$([^$\n]{0,80}[^\s$_][_^][^\s$_][^$\n]{0,80})\$"
_LEFT_OVER = re.compile(
    rf"</\w+>|\{{\{{[^{{}}]{{1,60}}\}}\}}|\{{%.{{1,60}}%\}}|(?<![\w:\\])\\[A-Za-z]{{3,}}|{_TYPST}|{_MATHS}"
    rf"|{REFERENCE.pattern}"
)
_SIGNS_OF_LEFT_OVER = ("</", "{{", "{%", "\\", "#", "$", "@[")
# Each of these, with the words that it leaves. A stored game is not warned of them, as it never was.
_RARER = (
    (r"\{@h\} ?", "Hit: "),
    (r"\{@hit ([0-9]{1,2})\}", r"+\1"),
    (r"\{@\w{1,20} [^{}|\n]{1,200}\|[^{}|\n]{0,80}\|([^{}|\n]{1,200})\}", r"\1"),
    (r"\{@(\w{1,20})\}", r"\1"),
    (r"\{@(dc|atk|recharge) ([^{}|\n]{1,20})\}", r"\1 \2"),
    (r"\{@\w{1,20} ([^{}|\n]{1,200})(?:\|[^{}\n]{0,200})?\}", r"\1"),
    (r"@UUID\[[^\[\]\n]{1,200}\]\{([^{}\n]{1,80})\}", r"\1"),
    (r"(?<!!)\[([^\[\]\n]{1,200})\]\(https?://[^()\s]{1,500}\)", r"\1"),
    (r"\[(font|url)=[^\[\]\n]{1,300}\]([^\[\]]{1,500})\[/\1\]", r"\2"),
    (r"\[(\w{2,20})\]([-+]?[0-9]{1,6})\[/\1\]", r"\2 \1"),
    (r"\[(\w{1,20})=([^\[\]\n]{1,40})\]([^\[\]]{1,500})\[/\1\]", r"\3 (\1 \2)"),
    (r"(?m)^\|(?: ?:?-{3,80}:? ?\|){1,20}$\n?", ""),
    (r"<![-a-z][^<>\n]{1,200}>", ""),
)
_RARER_PATTERNS = [(re.compile(pattern), words) for pattern, words in _RARER]
_SIGNS_OF_RARER = ("{@", "@UUID[", "](http", "[/", "---", "<!")


def stripped(text: str) -> str:
    """The words that a command or a tag encloses are kept."""
    for pattern, words in _RARER_PATTERNS if any(sign in text for sign in _SIGNS_OF_RARER) else ():
        text = pattern.sub(words, text)
    text = re.sub(r"(?<![\w:\\])\\[A-Za-z]{3,}\{([^{}]+)\}|\{\{ ?([^{}]{1,60}?) ?\}\}", r"\1\2", text)
    text = re.sub(r"(?<![\w:\\])\\([A-Za-z]{3,})(?:\{\})?", r"\1", text)
    text = REFERENCE.sub(r"\1", text)
    text = re.sub(_MATHS, r"\1", _TYPST_CALL.sub(r"\1\2", text))
    text = re.sub(r"#[a-z]{3,}\.(?=[a-z]{2})|#[a-z]{3,}\([^()]{0,80}\)", "", text)
    return re.sub(r"</\w+>|\{%.{1,60}?%\}", "", text)


def _left_in(rows: CardRows, column: str, *, is_lone: bool) -> Iterator[tuple[int, str]]:
    """The line of each cell that has some, with the first piece. Only patterns whose signs are there run."""
    text = "".join(rows.cells[column])
    patterns = [_LEFT_OVER] if any(sign in text for sign in _SIGNS_OF_LEFT_OVER) else []
    if is_lone and any(sign in text for sign in _SIGNS_OF_RARER):
        patterns += (pattern for pattern, _ in _RARER_PATTERNS)
    for line, cell in zip(rows.lines, rows.cells[column], strict=True) if patterns else ():
        if match := next(filter(None, (each.search(cell) for each in patterns)), None):
            yield line, match[0].strip()


def unread_markup(
    rows: CardRows, columns: Collection[str], record: Record, *, is_lone: bool
) -> list[Finding]:
    """One warning for all that is left over in these columns."""
    found = [
        (rows.grid.place(line, column), markup)
        for column in columns
        for line, markup in _left_in(rows, column, is_lone=is_lone)
    ]
    if not found:
        return []
    message = f"`{found[0][1]}` looks like another tool's markup, and prints as typed"
    used = [each.subject for each in record.decisions if each.topic == "markup"]
    doubt = doubt_at(
        UNREAD_MARKUP,
        found[0][0],
        message,
        agree=each_with("--markup", used or ["none"]),
        other=("--markup", "strip"),
        to="take the signs out and keep the words",
        related=tuple(place for place, _ in found[1:100]),
    )
    return [doubt]
