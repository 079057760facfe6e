"""nanDECK's codes for the signs that it cannot read as typed, such as `\\44\\` for a comma."""

import re

# Between figures, as in `20\40\60`, the backslashes only part a list.
_CODE = re.compile(r"(?<![0-9])\\([0-9]{2,3})\\|\\([0-9]{2,3})\\(?![0-9])")
_FEWEST = 3


def uses_codes(text: str) -> bool:
    codes = [code[1] or code[2] for code in _CODE.finditer(text)] if "\\" in text else []
    signs = [_sign(code) for code in codes if code != "13"]
    return len(signs) >= _FEWEST and all(signs)


def from_codes(text: str) -> str:
    def convert(code: re.Match[str]) -> str:
        sign, after = _sign(code[1] or code[2]), text[code.end() : code.end() + 1]
        return sign + " " * (sign in (",", ";") and after.isalpha()) or code[0]

    return _CODE.sub(convert, text)


def _sign(code: str) -> str:
    """Blank for a code that nobody would need, as that of a plain letter or digit."""
    sign = bytes([int(code)]).decode("cp1252", "ignore") if int(code) < 256 else ""
    return sign if sign.isprintable() and not (sign.isascii() and sign.isalnum()) else ""
