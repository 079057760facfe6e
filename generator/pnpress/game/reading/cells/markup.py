"""Finds which other tools' markup a deck is written in, and turns it into pnpress's own."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import NamedTuple

from pnpress.core.names import column_key
from pnpress.expr.values import normalise
from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.cells import left_over
from pnpress.game.reading.cells.dialects import (
    character_codes,
    markdown,
    own_tags,
    pairs,
    rpg_cards,
    spacing,
    tags,
    typesetting,
)
from pnpress.game.reading.cells.dialects.icon_tags import (
    AFTER_A_WORD,
    BETWEEN_COLONS,
    BRACKETED,
    HASHED,
    icons_for_tags,
)
from pnpress.game.reading.cells.picture_search import PictureSearch
from pnpress.game.reading.decisions import Record

_STYLE_TAG = re.compile(r"\{style:rule\}\n?|\{style:[^{}]*\}|\{/style\}|\u200b")
_IS_A_PATH = re.compile(r"[^\n<>]{0,250}\.(?:png|jpe?g|svg|webp|gif|bmp|tiff?|pdf|html?)", re.IGNORECASE)
_PATH = r"(?<!\w)[A-Z]:\\\S*"
_ESCAPE = re.compile(rf"({_PATH})| ?(?:(?:\\r)?\\n(?!ewline)|%n|\\13\\) ?")
_SIGN_OF_ESCAPES = re.compile(r"[.!?:;,)。 ]\\n(?!ewline)|\\n(?![a-z])|[^\d\s]%n|%n(?![a-z])|\\13\\")
_ESCAPED_APOSTROPHE = re.compile(r"(?<=[^\W\d_])\\(?=')")
# In LaTeX, the same signs put an accent on the next letter.
_SIGN_OF_APOSTROPHES = re.compile(rf"{_ESCAPED_APOSTROPHE.pattern}'(?:s|t|d|m|ll|re|ve)\b")
_SIGN_OF_CARDMAKER = re.compile(r"\\q(?!uad)[^\n\\]{1,200}\\q|\\c |<c> ")
_BARS = re.compile(r"(?<=[^|\s]) ?\|\| ?(?=[^|\s])")
_UNDERSCORES = re.compile(r"(?<![\w~])(__?|~~)(?=[^\W_])([^_~\n]{1,300}?)(?<=\S)\1(?![\w~])")
# Between capitals or figures, it gives a range.
_TIE = re.compile(r"(?<=[^\W\d_])~(?=[a-zà-ÿа-яё]{2})")
_FEWEST_TIES = 5
_BRACES = re.compile(r"\{\{ ?(\w[\w .-]{0,40}?) ?\}\}")
_SIZED_ICON = re.compile(r"\{\{ ?icon[_-]([\w-]{1,40}):[a-z]{1,20} ?\}\}")
_SYMBOL = re.compile(
    rf"{BRACKETED.pattern}|{BETWEEN_COLONS.pattern}|{AFTER_A_WORD.pattern}"
    r"|%([\w-]{1,30})%|<([\w-]{2,30}) ?/?>"
)
_COUNTED_HASH = re.compile(r"[0-9]#[a-z]{2}")
_ROW_REFERENCE = re.compile(r"\{\{ ?(\w[\w -]{0,40}?) #([0-9]{1,6}) ?\}\}")
_LONGEST_QUOTED = 500
_PICTURE_IN_BRACES = re.compile(r"\{\{ ?(?:[\w./-]{0,100}/)?([\w-]{1,40})\.(?:svg|png|jpe?g)[^{}]{0,40}\}\}")
_PATH_IN_BRACES = re.compile(r"(?<!\{)\{(?:[\w.-]{1,40}/){1,4}([\w-]{1,40})\.(?:svg|png|jpe?g)\}(?!\})")


class _Names(NamedTuple):
    """The columns and icons that markup may refer to."""

    rows: CardRows
    columns: Collection[str]
    icons: Collection[str]
    has_colon_tags: bool
    """Whether `:name:` is plainly a tag here, even where it has no picture."""
    is_lone: bool

    def has_icon(self, name: str) -> bool:
        return normalise(name) in self.icons

    def symbol(self, name: str) -> str:
        return f"{{icon:{name}}}" if normalise(name) in self.icons else f"{{style:bold}}{name}{{/style}}"


class _Dialect(NamedTuple):
    name: str
    description: str
    is_used: Callable[[str, _Names], object]
    convert: Callable[[str, _Names], str]


def _uses_escapes(text: str, names: _Names) -> object:
    return ("\\" in text or "%n" in text) and _SIGN_OF_ESCAPES.search(re.sub(_PATH, "", text))


def _uses_bars(text: str, names: _Names) -> object:
    return "||" in text and any(line.count(" ") > 2 and _BARS.search(line) for line in text.split("\n"))


def _uses_cardmaker(text: str, names: _Names) -> object:
    columns = (normalise(name) in names.columns for name in left_over.REFERENCE.findall(text))
    return _SIGN_OF_CARDMAKER.search(text) or any(columns)


def _from_cardmaker(text: str, names: _Names) -> str:
    text = re.sub(r"\\q|<q>", '"', re.sub(r"\\c|<c>", ",", text))
    return left_over.REFERENCE.sub(
        lambda at: f"{{{at[1]}}}" if normalise(at[1]) in names.columns else at[0], text
    )


def _from_underscores(text: str, names: _Names) -> str:
    styles = {"_": "italic", "__": "bold", "~~": "strike"}
    return _UNDERSCORES.sub(lambda match: f"{{style:{styles[match[1]]}}}{match[2]}{{/style}}", text)


def _uses_commands(text: str, names: _Names) -> object:
    """What the dialects before it would read is no sign of a designer's own commands."""
    if "\\" not in text:
        return False
    rest = typesetting.from_latex(typesetting.FORMULA.sub("", text))
    rest = _ESCAPE.sub("\n", rest) if _uses_escapes(text, names) else rest
    rest = _from_cardmaker(rest, names) if _uses_cardmaker(text, names) else rest
    found = [
        each for each in typesetting.COMMAND.finditer(rest) if typesetting.is_a_command(each, names.has_icon)
    ]
    return len(found) > 1 or any(names.has_icon(each[1]) for each in found)


def _uses_braces(text: str, names: _Names) -> object:
    return "{{" in text and any(
        each.search(text) for each in (_BRACES, _ROW_REFERENCE, _PICTURE_IN_BRACES, _SIZED_ICON)
    )


def _from_braces(text: str, names: _Names) -> str:
    def convert(match: re.Match[str]) -> str:
        is_column = normalise(match[1]) in names.columns and not match[1].isupper()
        return f"{{{match[1]}}}" if is_column else names.symbol(match[1])

    def from_another_row(match: re.Match[str]) -> str:
        cells, lines = names.rows.cells.get(column_key(match[1])), names.rows.lines
        cell = cells[lines.index(int(match[2]))] if cells and int(match[2]) in lines else ""
        return cell if 0 < len(cell) <= _LONGEST_QUOTED else match[0]

    for pattern in (_PICTURE_IN_BRACES, _SIZED_ICON):
        text = pattern.sub(lambda match: names.symbol(match[1]), text)
    return _BRACES.sub(convert, _ROW_REFERENCE.sub(from_another_row, text))


def _from_symbols(text: str, names: _Names) -> str:
    def convert(match: re.Match[str]) -> str:
        name = next(filter(None, match.groups()))
        if normalise(name) in names.icons:
            return names.symbol(name)
        return names.symbol(name.replace("_", " ")) if match[2] and names.has_colon_tags else match[0]

    return _SYMBOL.sub(convert, text)


def _less_symbols(text: str, names: _Names) -> str:
    """What the dialects before it would read is no sign of a designer's own tags."""
    text = tags.from_html(text, names.symbol) if tags.uses_html(text) else text
    return _from_symbols(text, names) if names.icons else text


_DIALECTS = (
    _Dialect(
        "formulas",
        "$x^2$ as a formula",
        lambda text, _: typesetting.uses_formulas(text),
        lambda text, _: typesetting.from_formulas(text),
    ),
    _Dialect(
        "latex",
        "LaTeX commands",
        lambda text, _: typesetting.uses_latex(text),
        lambda text, _: typesetting.from_latex(text),
    ),
    _Dialect(
        "ties",
        "~ as a no-break space",
        lambda text, _: "~" in text and len(_TIE.findall(text)) >= _FEWEST_TIES,
        lambda text, _: _TIE.sub("\u00a0", text),
    ),
    _Dialect(
        "typst",
        "Typst calls",
        lambda text, _: typesetting.uses_typst(text),
        lambda text, names: typesetting.from_typst(text, names.symbol),
    ),
    _Dialect(
        "codes",
        "\\44\\ as a comma, and so on",
        lambda text, names: names.is_lone and character_codes.uses_codes(text),
        lambda text, _: character_codes.from_codes(text),
    ),
    _Dialect(
        "escapes",
        "\\n and %n as line breaks",
        _uses_escapes,
        lambda text, _: _ESCAPE.sub(lambda match: match[1] or "\n", text),
    ),
    _Dialect("cardmaker", "CardMaker's \\q, \\c and @[column]", _uses_cardmaker, _from_cardmaker),
    _Dialect(
        "rpg-cards",
        "lines such as `property | Range | Self`",
        lambda text, _: rpg_cards.uses_rpg_cards(text),
        lambda text, _: rpg_cards.from_rpg_cards(text),
    ),
    _Dialect("bars", "|| as a line break", _uses_bars, lambda text, _: _BARS.sub("\n", text)),
    _Dialect(
        "underscores",
        "_underscores_ as emphasis",
        lambda text, _: ("_" in text or "~~" in text) and _UNDERSCORES.search(text),
        _from_underscores,
    ),
    _Dialect("braces", "{{ names }}", _uses_braces, _from_braces),
    _Dialect(
        "paths",
        "{icons/name.png} as a symbol",
        lambda text, names: names.is_lone and "/" in text and _PATH_IN_BRACES.search(text),
        lambda text, names: _PATH_IN_BRACES.sub(lambda path: names.symbol(path[1]), text),
    ),
    _Dialect(
        "commands",
        "\\Name as a symbol",
        _uses_commands,
        lambda text, names: typesetting.from_commands(text, names.symbol, names.has_icon),
    ),
    _Dialect(
        "hashes",
        "2#name as a symbol",
        lambda text, _: "#" in text and len(_COUNTED_HASH.findall(text)) > 2,
        lambda text, names: HASHED.sub(lambda tag: " " * bool(tag[1]) + names.symbol(tag[2]), text),
    ),
    _Dialect(
        "html",
        "HTML tags",
        lambda text, _: tags.uses_html(text),
        lambda text, names: tags.from_html(text, names.symbol),
    ),
    _Dialect(
        "markdown",
        "Markdown headings and bullets",
        lambda text, names: names.is_lone and markdown.uses_markdown(text),
        lambda text, _: markdown.from_markdown(text),
    ),
    _Dialect(
        "bbcode",
        "[b]tags[/b]",
        lambda text, _: tags.uses_bbcode(text),
        lambda text, names: tags.from_bbcode(text, names.symbol),
    ),
    _Dialect(
        "pairs",
        "[name]words[/name] as coloured or bold words, and [br] as a line break",
        lambda text, names: names.is_lone and pairs.uses_pairs(text),
        lambda text, _: pairs.from_pairs(text),
    ),
    _Dialect(
        "symbols",
        "[name] and :name: as icons",
        lambda text, names: (names.icons or names.has_colon_tags) and _from_symbols(text, names) != text,
        _from_symbols,
    ),
    _Dialect(
        "tags",
        "tags such as <NAME>, #NAME# and {Name:2} as symbols",
        # A game may declare such names as pips or colours.
        lambda text, names: names.is_lone and own_tags.uses_own_tags(_less_symbols(text, names)),
        lambda text, names: own_tags.from_own_tags(text, names.symbol),
    ),
    _Dialect(
        "unbroken",
        "links and no-break spaces may break across lines",
        lambda text, _: spacing.has_unbroken_runs(text),
        lambda text, _: spacing.with_breaks(text),
    ),
    _Dialect(
        "apostrophes",
        "\\' as an apostrophe",
        lambda text, names: names.is_lone and "\\'" in text and _SIGN_OF_APOSTROPHES.search(text),
        lambda text, _: _ESCAPED_APOSTROPHE.sub("", text),
    ),
    _Dialect(
        "blanks",
        "a long row of underscores as a short one",
        lambda text, names: names.is_lone and spacing.has_long_blanks(text),
        lambda text, _: spacing.with_short_blanks(text),
    ),
    _Dialect(
        "commas",
        "a space after each comma in a list of words",
        lambda text, names: names.is_lone and spacing.has_lists_with_commas(text),
        lambda text, _: spacing.with_commas_spaced(text),
    ),
    _Dialect(
        "semicolons",
        "a space after each semicolon in a list of words",
        lambda text, names: names.is_lone and spacing.has_lists_with_semicolons(text),
        lambda text, _: spacing.with_semicolons_spaced(text),
    ),
)
_STRIP = _Dialect(
    "strip", "other markup is taken out", lambda *_: False, lambda text, _: left_over.stripped(text)
)


def _is_left_to_evidence(chosen: Collection[str] | None) -> bool:
    """`strip` alone adds to what is found, and does not stop the finding."""
    return chosen is None or "auto" in chosen or set(chosen) == {"strip"}


def is_read(name: str, chosen: Collection[str] | None) -> bool:
    return _is_left_to_evidence(chosen) or name in (chosen or ())


def read_markup(
    rows: CardRows,
    chosen: Collection[str] | None,
    skipped: Collection[str],
    search: PictureSearch,
    record: Record,
) -> CardRows:
    """Converts the `chosen` dialects, or else those in evidence, in every column but the `skipped`."""
    columns = [column for column in rows.cells if column not in skipped]
    whole = "\n".join(_without_paths(rows.cells[column]) for column in columns)
    has_tags = any(sign in whole for sign in "[:{%<#\\")
    icons = icons_for_tags(rows, whole, search) if has_tags else set()
    has_colon_tags = has_tags and len(BETWEEN_COLONS.findall(whole)) > 2
    names = _Names(rows, {normalise(column) for column in rows.cells}, icons, has_colon_tags, search.is_lone)
    named, may_find = chosen or (), _is_left_to_evidence(chosen)
    used = [each for each in _DIALECTS if each.name in named or (may_find and each.is_used(whole, names))]
    used += [_STRIP] if "strip" in named else []
    for each in used:
        record.add_markup(each.name, each.description, "chosen" if each.name in named else "the cells use it")
    cells, marked = dict(rows.cells), {column: dict(styled) for column, styled in rows.marked.items()}
    for column in columns if used else ():
        styled = marked.setdefault(column, {})
        plain = cells[column] = list(cells[column])
        for index, cell in enumerate(plain):
            before = after = styled.get(index, cell)
            if not cell or cell.isalnum() or _is_path(cell):
                continue
            for dialect in used:
                after = dialect.convert(after, names)
            if after != before:
                plain[index], styled[index] = _STYLE_TAG.sub("", after).strip(), after.strip()
                if styled[index] == plain[index]:
                    del styled[index]
    return replace(rows, cells=cells, marked=marked)


def _is_path(cell: str) -> bool:
    return bool(_IS_A_PATH.fullmatch(cell)) and "://" not in cell


def _without_paths(cells: Collection[str]) -> str:
    text = "\n".join(cells)
    return "\n".join(cell for cell in cells if not _is_path(cell)) if "\\" in text else text
