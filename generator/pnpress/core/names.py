"""The forms that a name takes: a column's key, a slug, a title and a safe file name."""

import re
import unicodedata

_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])(\..*)?", re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))
_WORD = re.compile(r"[^\W_]+")
_LONGEST_FILE_NAME = 80


def column_key(header: str) -> str:
    """A column's name: lower case, with single spaces inside and none outside."""
    return " ".join(header.translate(_INVISIBLE).split()).lower()


def slug(name: str) -> str:
    """`Hunter’s Café` is `hunters-cafe`. Letters of other scripts are kept."""
    if not name.isascii():
        letters = unicodedata.normalize("NFKD", name.replace("’", ""))
        name = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))
    return "-".join(_WORD.findall(name.replace("'", "").lower()))[:_LONGEST_FILE_NAME].rstrip("-")


def title_from(name: str) -> str:
    """`my-cards` is `My Cards`; capitals that were typed stay."""
    words = re.split(r"[-_\s]+", name)
    return " ".join(word[:1].upper() + word[1:] for word in words if word) or name


def file_name_fault(name: str) -> str | None:
    """Why `name` is not a file name that works on Windows, macOS and Linux alike."""
    if unsafe := _UNSAFE.search(name):
        return f"it holds {unsafe[0]!r}"
    if not name or name != name.strip(". "):
        return "it is empty, or starts or ends with a dot or a space"
    if len(name) > _LONGEST_FILE_NAME:
        return f"it is longer than {_LONGEST_FILE_NAME} characters"
    return "Windows reserves it" if _DEVICE.fullmatch(name) else None


def safe_file_name(name: str) -> str:
    """`name` itself where it is safe, and otherwise the nearest that is."""
    safe = _UNSAFE.sub("-", name)[: _LONGEST_FILE_NAME - 1].strip(". ") or "cards"
    return f"_{safe}" if _DEVICE.fullmatch(safe) else safe
