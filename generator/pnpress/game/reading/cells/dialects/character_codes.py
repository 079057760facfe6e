"""nanDECK's codes for the signs that it cannot read as typed, such as `\\44\\` for a comma."""

import re

_CODE = re.compile(r"\\([0-9]{2,3})\\")
_FEWEST = 3


def uses_codes(text: str) -> bool:
    """Figures between backslashes may be a list, but then they do not all stand for commas and the like."""
    signs = [_sign(code[1]) for code in _CODE.finditer(text) if code[1] != "13"] if "\\" in text else []
    return len(signs) >= _FEWEST and all(signs) and 2 * len(set(signs)) <= len(signs)


def from_codes(text: str) -> str:
    def convert(code: re.Match[str]) -> str:
        sign, after = _sign(code[1]), text[code.end() : code.end() + 1]
        return sign + " " * (sign in (",", ";") and after.isalpha()) or code[0]

    return _CODE.sub(convert, text)


def _sign(code: str) -> str:
    """Blank for a code that nobody would need, as that of a plain letter or digit."""
    sign = bytes([int(code)]).decode("cp1252", "ignore") if int(code) < 256 else ""
    return sign if sign.isprintable() and not (sign.isascii() and sign.isalnum()) else ""
