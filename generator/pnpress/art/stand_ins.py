"""A picture for a card that has no art, chosen from its English words.

A wrong picture is worse than none, so only words that name one thing count. The choice depends on the card
alone, and so never changes when other rows do.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, pairwise

from pnpress.art.icons import Icons
from pnpress.art.icons.built_in import EMOJI, word_list
from pnpress.art.pictures import Art
from pnpress.core.findings import GameError, Rule
from pnpress.core.names import slug
from pnpress.core.plurals import singular_forms
from pnpress.game.icon_words import game_words

UNKNOWN_PICTURE = Rule("unknown-picture", "error", "A cell chooses a stand-in picture that does not exist.")
_NO_PICTURE = ("none", "no", "-")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|<[^<>]*>")
_OWNER = re.compile(r"\b\w+['’]s\b")
_PHRASE_END = re.compile(r"[,:;/–—|]| - |\b(?:of|in|on|at|to|from|with|for|and|by|the)\b", re.IGNORECASE)
_NEGATIONS = {"no", "not", "anti", "non", "without", "never"}
_ENGLISH = re.compile(r"\b(?:the|you|your|of|to|and|is|it|this|if|when|each|for|with|cards?|gain|draw)\b")
_FOREIGN_WORDS = (
    "und|der|das|ein|eine|einen|einem|einer|du|le|les|un|une|vous|et|el|los|una|de|que|il|di|het|een|och|nie"
)
_FOREIGN = re.compile(rf"[à-öø-ɏа-я]|\b(?:{_FOREIGN_WORDS})\b")
_FOREIGN_SET = frozenset(_FOREIGN_WORDS.split("|"))
_AS_SPACES = {code: " " for code in range(128) if not chr(code).isalnum()}
# Words that keep their meaning when they are run together with another, as in Stormcaller or Warhound.
_STEMS = "dragon|sword|blade|shield|flame|fire|frost|storm|blood|skull|wolf|hound|snake|spider|ghost|moon"
_COMPOUND = re.compile(rf"\w{{4,}}({_STEMS}|fish|bird|bug|mage|hawk|worm|bot)s?|({_STEMS}|bone)\w{{4,}}")
_THEMES = {*_STEMS.split("|"), *word_list("themes.txt")}
_LONGEST_NAME = 200
_MOST_WORDS = 7
_EFFECTS = {
    r"(heal|restore|recover|regain) (\d+|all)\b": "heal",
    r"deal \d+ damage": "explosion",
    r"(gain|take|collect) \d+ (gold|coins?)\b": "coin",
}


def stand_in(icons: Icons, name: str, kind: str = "", text: str = "", *, choice: str = "") -> Art | None:
    """A picture that fits the card, or None. `kind` is its type. `choice` is the cell that overrides it.

    Most pictures are in full colour, and the rest take a tint. Raises `GameError` for an unknown `choice`.
    """
    if choice.strip():
        return _chosen(icons, choice.strip().strip("{}").removeprefix("icon:").strip())
    if (own := slug(name)) and icons.is_added(own):
        return icons.find(own)
    text = text.strip().lower()
    if _is_foreign(text):
        return None  # `Gift` and `Rat` are other things in German.
    is_sentence = len(name.split()) > _MOST_WORDS  # No one of its words says what it is about.
    if not is_sentence and (named := _named_picture(icons, _phrases(name))):
        return named
    # A creature that deals damage is not an explosion.
    if _emblem_name(kind) in ("paw", "account", "emoticon-devil", "skull"):
        return None
    effects = (_picture(icons, word) for start, word in _EFFECTS.items() if re.match(start, text))
    return next(filter(None, effects), None)


def _is_foreign(text: str) -> bool:
    if text.isascii() and _FOREIGN_SET.isdisjoint(text.translate(_AS_SPACES).split()):
        return False  # As the patterns would say, but they are slow, and this is asked of every card.
    return len(_FOREIGN.findall(text)) > len(_ENGLISH.findall(text))


@lru_cache(maxsize=4096)
def _named_picture(icons: Icons, phrases: tuple[tuple[str, ...], ...]) -> Art | None:
    words = list(_subjects(icons, phrases))
    clear = (_picture(icons, word) for word in words)
    joined = (_picture(icons, stem[1] or stem[2]) for word in words if (stem := _COMPOUND.fullmatch(word)))
    vague = (_picture(icons, f"~{word}") for word in words)
    return next(filter(None, chain(clear, joined, vague)), None)


def emblem(icons: Icons, kind: str) -> Art | None:
    """A sign for a type of card, in one colour wherever there is such an icon for it."""
    if slug(kind) and icons.is_added(slug(kind)):
        return icons.find(slug(kind))
    if name := _emblem_name(kind):
        return icons.find(f"mdi/{name}")
    for word in _words(kind):
        if picture := _picture(icons, word):
            plain = icons.find(word)
            return plain if plain and plain.takes_tint else picture
    return None


@lru_cache(maxsize=256)
def _emblem_name(kind: str) -> str | None:
    lists = word_list("emblems.txt"), game_words()
    forms = (form for word in _words(kind) for form in _singulars(word))
    return next((names[form] for form in forms for names in lists if form in names), None)


def _chosen(icons: Icons, choice: str) -> Art | None:
    if choice.lower() in _NO_PICTURE:
        return None
    word = choice.lower().replace(" ", "-")
    if (
        art := Icons.emoji(choice)
        or _picture(icons, word)
        or _picture(icons, f"~{word}")
        or icons.find(choice)
    ):
        return art
    raise GameError(UNKNOWN_PICTURE.at(None, f"there is no picture `{choice[:80]}`", icons.hint(choice)))


def _phrases(name: str) -> tuple[tuple[str, ...], ...]:
    """The words of each phrase, without asides and owners."""
    phrases = _PHRASE_END.split(_OWNER.sub(" ", _ASIDE.sub(" ", name[:_LONGEST_NAME])))
    return tuple([tuple(filter(str.isalpha, slug(phrase).split("-"))) for phrase in phrases])


def _terms(words: tuple[str, ...]) -> list[str]:
    """A phrase's words and pairs of words, last first: `Fire Ant` is about an ant."""
    if not words or _NEGATIONS.intersection(words):
        return []
    pairs = ["", *map("-".join, pairwise(words))]
    return [term for both in reversed(list(zip(pairs, words, strict=True))) for term in both if term]


def _words(name: str) -> Iterator[str]:
    return chain.from_iterable(map(_terms, _phrases(name)))


def _subjects(icons: Icons, phrases: Iterable[tuple[str, ...]]) -> Iterator[str]:
    """The words that may say what a card shows, likeliest first.

    An `Oil Painting` is not oil. So before a noun that is not known, only a theme such as `frost` counts.
    """
    for terms in map(_terms, phrases):
        heads = terms[:2]
        known = any(_picture(icons, head) or _picture(icons, f"~{head}") for head in heads)
        yield from (term for term in terms if known or term in heads or term in _THEMES)


def _singulars(word: str) -> list[str]:
    """The word as it is, then each that it might be a form of, the longest first."""
    forms = singular_forms(word) | {re.sub("ting$", "t", word)} if len(word) > 3 else frozenset()
    return [word, *sorted(forms - {word}, key=lambda form: (-len(form), form))]


@lru_cache(maxsize=4096)
def _picture(icons: Icons, word: str) -> Art | None:
    """The game's own picture of a word comes first, then the vocabulary's, then the emoji of that name."""
    subjects = word_list("subjects.txt")
    for form in _singulars(word):
        if form in subjects or EMOJI.is_thing(form):
            picture = subjects.get(form, form)
            if picture == "none" or (form not in subjects and f"~{form}" in subjects):
                return None
            if icons.is_added(form.lstrip("~")):
                return icons.find(form.lstrip("~"))
            return icons.find(picture if "/" in picture else f"emoji/{picture}")
    return None
