"""Plurals: writing an amount with its noun, and telling that two words are forms of one noun."""


def counted(amount: int, one: str, many: str | None = None) -> str:
    return f"{amount:,} {one if amount == 1 else many or one + 's'}"


_IRREGULAR = {
    **{"dice": "die", "mice": "mouse", "lice": "louse", "geese": "goose", "teeth": "tooth", "feet": "foot"},
    **{"children": "child", "people": "person", "oxen": "ox", "quizzes": "quiz", "yeux": "oeil"},
}
# A plural's ending, and the singular's. French and Spanish also lose an adjective's feminine ending.
_ENDINGS = {
    "en": "s: ses:s xes:x zes:z ches:ch shes:sh oes:o ies:y ves:f ves:fe ses:sis xes:xis men:man i:us ae:a "
    "ia:ium ta:tum na:non ria:rion ices:ix ices:ex",
    "de": "s: n: e: en: er: es: se: sen: nen: ien: en:um en:a",
    "fr": "s: x: aux:al aux:ail e: es: ches:c che:c ttes:t tte:t les: ves:f",
    "es": "s: es: ces:z as:o a:o",
}
_SHORTEST_SINGULAR = 2


def singular_forms(word: str, language: str = "en") -> frozenset[str]:
    """A lower-case word without accents, and each word that it might be the plural of.

    Two words are forms of one noun if their sets overlap, as those of `crisis` and `crises` do.
    """
    endings = (pair.split(":") for pair in f"s: {_ENDINGS.get(language, '')}".split())
    singulars = (word.removesuffix(many) + one for many, one in endings if word.endswith(many))
    return frozenset(
        {word, _IRREGULAR.get(word, word), *(s for s in singulars if len(s) >= _SHORTEST_SINGULAR)}
    )
