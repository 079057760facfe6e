"""Compares a translation with its original: both must have the same placeholders and numbers."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from pnpress.core.findings import Finding, Place
from pnpress.core.names import slug
from pnpress.expr.values import normalise
from pnpress.game.editions.rules import NUMBERS_DIFFER, PLACEHOLDERS_DIFFER

_BRACES = re.compile(r"\{\{[^{}]{0,500}\}\}|\{%[^%]{0,500}%\}|\{[^{}\n]{1,200}\}")
_STYLING = re.compile(r"\{/?style\b", re.IGNORECASE)
_THOUSANDS = re.compile(r"(?<=\d)[.,'’ \u00a0\u202f\u066c](?=\d{3}(?!\d))")
_NUMBER = re.compile(r"((?<![\w)}*%])(?<![\d}] )[-−–])?(\d+)")
_WORD = re.compile(r"[^\W\d_]+")
_FILE_OR_LINK = re.compile(r"\S+\.(png|jpe?g|svg|webp|pdf)|https?://\S+|#[0-9a-f]{3,8}", re.IGNORECASE)
_NUMBER_HINT = "correct it; if it is right, list it under the edition's `reworded`"
# From 0 to 12. Articles count as 1, since `Draw a card` is often `Ziehe 1 Karte`.
_SPELT = {
    "en": "zero/no one/a/an/once/first/single two/twice/both/second/double three/third four/fourth five six "
    "seven eight nine ten eleven twelve",
    "de": "null/kein/keine/keinen ein/eine/einen/einem/einer/eins/einmal/erste/ersten "
    "zwei/zweimal/beide/zweite/zweiten drei/dreimal/dritte/dritten vier funf sechs sieben acht neun zehn elf "
    "zwolf",
    "fr": "zero/aucun/aucune un/une/premier/premiere deux/deuxieme trois/troisieme quatre cinq six sept huit "
    "neuf dix onze douze",
    "es": "cero/ningun/ninguna un/una/uno/primer/primero/primera dos/ambos/segundo/segunda tres/tercer "
    "cuatro cinco seis siete ocho nueve diez once doce",
}


def has_words(text: str, *, codes_too: bool = False) -> bool:
    """Whether there is anything to translate. `2d6`, `{gold}`, `XP` and `orc.png` have nothing."""
    if _FILE_OR_LINK.fullmatch(text):
        return False
    words = _WORD.findall(_BRACES.sub(" ", text) if "{" in text else text)
    if codes_too:
        return any(len(word) > 1 or not word.isascii() for word in words)
    return any(not word.isascii() or len(word) > (4 if word.isupper() else 2) for word in words)


def differences(
    original: str, translation: str, languages: tuple[str, str], place: Place
) -> Iterator[Finding]:
    """`languages` are the tags of the original and of the translation. The first may be blank."""
    if "{" in original or "{" in translation:
        ours, theirs = _placeholders(original), _placeholders(translation)
        lost = [typed for use, typed in ours.items() if use not in theirs]
        added = [typed for use, typed in theirs.items() if use not in ours]
        if lost or added:
            hint = "use the original's placeholders, and leave the names inside them untranslated"
            yield PLACEHOLDERS_DIFFER.at(place, _sentence(lost, added), hint)
    before, after = _numbers(original), _numbers(translation)
    if before == after:
        yield from _spelt_differences(original, translation, languages, place)
        return
    lost, added = list((before - after).elements()), list((after - before).elements())
    is_certain = bool(lost and added)
    if not is_certain:
        spelt = _spelt(original, languages[0]), _spelt(translation, languages[1])
        # A digit that one text lacks is excused by a number word that only that text has.
        had, other = spelt if lost else spelt[::-1]
        lost, added = (list((Counter(some) - (other - had)).elements()) for some in (lost, added))
        can_count = languages[bool(lost)].split("-")[0] in _SPELT
        is_certain = can_count and not all(number in other for number in (*lost, *added))
    if lost or added:
        finding = NUMBERS_DIFFER.at(place, _sentence(lost, added), _NUMBER_HINT)
        yield finding if is_certain else replace(finding, severity="warning")


def _spelt_differences(
    original: str, translation: str, languages: tuple[str, str], place: Place
) -> Iterator[Finding]:
    """Finds `two` given as `drei`. None and one are passed over, since languages differ on them."""
    before, after = (
        set(_spelt(*pair)) - {"0", "1"} for pair in zip((original, translation), languages, strict=True)
    )
    if (lost := sorted(before - after)) and (added := sorted(after - before)):
        message = f"in words, {_sentence(lost, added)}"
        yield replace(NUMBERS_DIFFER.at(place, message, _NUMBER_HINT), severity="warning")


def _placeholders(text: str) -> dict[tuple[str, int], str]:
    """Each use of a name, numbered so that `{gold}{gold}` differs from `{gold}`, to how it was typed."""
    uses: Counter[str] = Counter()
    found = {}
    for typed in _BRACES.findall(text):
        if not _STYLING.match(typed) and not typed.startswith("{%"):
            uses[name := normalise(typed.strip("{} ")).replace(" ", "").replace("_", "")] += 1
            found[name, uses[name]] = typed
    return found


def _numbers(text: str) -> Counter[str]:
    """Digits of any script count, and `1,000` is `1.000`."""
    text = _THOUSANDS.sub("", _BRACES.sub("{}", text) if "{" in text else text)
    return Counter(
        "-" * bool(minus) + "".join(str(unicodedata.digit(digit)) for digit in digits)
        for minus, digits in _NUMBER.findall(text)
    )


def _spelt(text: str, language: str) -> Counter[str]:
    """The numbers that a text writes as words. A game that names no language is tried as English."""
    names = _SPELT.get(language.split("-")[0] or "en", "").split()
    values = {form: str(value) for value, forms in enumerate(names) for form in forms.split("/")}
    return Counter(values[word] for word in map(slug, _WORD.findall(text)) if word in values)


def _sentence(lost: list[str], added: list[str]) -> str:
    was, now = (", ".join(f"`{each}`" for each in some[:8]) for some in (lost, added))
    if lost and added:
        return f"the translation has {now} where the original has {was}"
    return f"the translation lacks {was}" if lost else f"the translation has {now}, which the original lacks"
