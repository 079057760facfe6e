"""Which language a rulebook is in, and the numbers that it writes as German, French or Spanish words."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cache

from pnpress.checks.rulebooks.tokens import Token

_COMMON_WORDS = {
    "en": "the and of to is you your each with cards card player players",
    "de": "der das und ist ein eine mit den jeder karten karte spieler spielmaterial inhalt",
    "fr": "le les des du et est une chaque cartes carte joueur joueurs jetons matériel contenu",
    "es": "el los las del y una con cada cartas carta jugador jugadores fichas componentes contenido",
}
# Zero to nineteen, and then the tens from twenty.
_COUNTING = {
    "de": "null ein zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn "
    "sechzehn siebzehn achtzehn neunzehn zwanzig dreissig vierzig funfzig sechzig siebzig achtzig neunzig",
    "fr": "zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize "
    "dix_sept dix_huit dix_neuf vingt trente quarante cinquante soixante soixante_dix quatre_vingt "
    "quatre_vingt_dix",
    "es": "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince "
    "dieciseis diecisiete dieciocho diecinueve veinte treinta cuarenta cincuenta "
    "sesenta setenta ochenta noventa",
}
_OTHER_SPELLINGS = {
    "de": {"eins": 1, "eine": 1, "einen": 1, "hundert": 100, "einhundert": 100},
    "fr": {"une": 1, "quatre vingts": 80, "cent": 100},
    "es": {"un": 1, "una": 1, "veintiuna": 21, "cien": 100, "ciento": 100},
}
_LONGEST_NUMBER_TOKENS = 9


def unaccented(word: str) -> str:
    if word.isascii():
        return word
    return "".join(each for each in unicodedata.normalize("NFD", word) if not "\u0300" <= each <= "\u036f")


def language_of(tokens: list[Token]) -> str:
    """`en`, `de`, `fr` or `es`, by whose commonest words are used most. A tie goes to English."""
    uses = Counter(token.text for token in tokens)
    return max(_COMMON_WORDS, key=lambda tag: sum(uses[word] for word in _COMMON_WORDS[tag].split()))


def spelled_numbers(tokens: list[Token], language: str) -> dict[int, tuple[int, int]]:
    """Where each number in words starts, to its value and the index after it. English has its own reader."""
    if language not in _COUNTING:
        return {}
    numbers, found, at = _numbers(language), {}, 0
    openers = {words.split()[0] for words in numbers}
    while at < len(tokens):
        start, at = at, at + 1
        if unaccented(tokens[start].text) not in openers:
            continue
        words = []
        for end, token in enumerate(tokens[start : start + _LONGEST_NUMBER_TOKENS], start + 1):
            if token.text != "-":
                words.append(unaccented(token.text))
                if (value := numbers.get(" ".join(words))) is not None:
                    found[start], at = (value, end), end
    return found


@cache
def _numbers(language: str) -> dict[str, int]:
    """Every number under two hundred, by its words."""
    names = [name.replace("_", " ") for name in _COUNTING[language].split()]
    numbers = dict(zip(names, [*range(20), *range(20, 100, 10)], strict=True))
    numbers |= dict(_compounds(language, {value: name for name, value in numbers.items()}))
    hundred = {"de": "hundert", "fr": "cent ", "es": "ciento "}[language]
    numbers |= {hundred + name: 100 + value for name, value in numbers.items() if value}
    return numbers | _OTHER_SPELLINGS[language]


def _compounds(language: str, names: dict[int, str]) -> Iterator[tuple[str, int]]:
    for value in (value for value in range(21, 100) if value % 10):
        tens, unit = names[value // 10 * 10], names[value % 10]
        if language == "de":
            yield f"{unit}und{tens}", value
        elif language == "es":
            yield f"veinti{unit}" if value < 30 else f"{tens} y {unit}", value
        else:
            if value // 10 in (7, 9):
                tens, unit = names[value // 10 * 10 - 10], names[value % 10 + 10]
            yield f"{tens} et {unit}" if value % 10 == 1 and value < 80 else f"{tens} {unit}", value
