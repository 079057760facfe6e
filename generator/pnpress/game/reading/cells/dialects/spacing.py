"""Runs of text that would not fit a line as they are typed: links, bare lists and rows of underscores."""

import re

# Wider than a poker card. Text that is pasted from a PDF often has only no-break spaces.
_UNBROKEN = re.compile(r"(?<![^ \n])[^ \n{}]{36,}(?![^ \n])")
_BARE_LIST = re.compile(r"(?<!\S)(?:[^\W\d_]{2,20},)++[^\W\d_]{2,20}(?![^\s.])")
_LONG_LIST = re.compile(r"(?<!\S)(?=\S{30})(?:[^\W\d_]{2,20},){3}")
_SEMICOLON_LIST = re.compile(r"^(?:\w[\w -]{0,24};)++\w[\w -]{0,24}$", re.MULTILINE)
# A poker card's line has room for little more than this.
_LONGEST_BLANK = "_" * 24
_LONG_BLANK = re.compile(f"{_LONGEST_BLANK}_+")
_JOINT = re.compile(r"(?<=[^\W_][_&=])(?=[^\W_])|(?<=\w)(?=%[0-9A-F]{2})")


def has_unbroken_runs(text: str) -> bool:
    return ("\u00a0" in text or "://" in text) and with_breaks(text) != text


def with_breaks(text: str) -> str:
    def broken(run: re.Match[str]) -> str:
        if run[0].count("\u00a0") > 3:
            return run[0].replace("\u00a0", " ")
        return _JOINT.sub("\u200b", run[0]) if "://" in run[0] else run[0]

    return _UNBROKEN.sub(broken, text)


def has_long_blanks(text: str) -> bool:
    return f"{_LONGEST_BLANK}_" in text


def with_short_blanks(text: str) -> str:
    return _LONG_BLANK.sub(_LONGEST_BLANK, text)


def has_lists_with_commas(text: str) -> bool:
    return "," in text and bool(_LONG_LIST.search(text))


def with_commas_spaced(text: str) -> str:
    return _BARE_LIST.sub(lambda words: words[0].replace(",", ", "), text)


def has_lists_with_semicolons(text: str) -> bool:
    return ";" in text and len(_SEMICOLON_LIST.findall(text)) > 2


def with_semicolons_spaced(text: str) -> str:
    return _SEMICOLON_LIST.sub(lambda words: words[0].replace(";", "; "), text)
