"""What can be wrong with an edition."""

from pnpress.core.findings import Rule

UNKNOWN_EDITION = Rule(
    "unknown-edition", "error", "An edition is asked for, but nothing in the game is in that language."
)
BAD_TRANSLATIONS = Rule(
    "bad-translations",
    "error",
    "A translation sheet cannot be matched to the game. It may lack an `id` column, or translate one cell "
    "twice.",
)
UNUSED_TRANSLATION = Rule(
    "unused-translation", "warning", "A translation is for a card, a column or a cell that the game lacks."
)
MISSING_TRANSLATION = Rule(
    "missing-translation",
    "error",
    "A cell in a translated column, or a rules file, has no translation. With `--draft`, the card prints "
    "its original and is marked.",
)
UNTRANSLATED = Rule(
    "untranslated",
    "warning",
    "A whole column, a title, a heading or a keyword has no translation, and prints as in the original. "
    "List it under the edition's `same` if that is right.",
)
STALE_TRANSLATION = Rule(
    "stale-translation",
    "warning",
    "The original text has changed since it was translated.",
)
ENGLISH_LABELS = Rule(
    "english-labels",
    "note",
    "pnpress does not have its own labels in the edition's language. They print in English unless you "
    "translate them under `labels`.",
)
PLACEHOLDERS_DIFFER = Rule(
    "translation-placeholders", "error", "A translation's `{placeholders}` differ from the original's."
)
NUMBERS_DIFFER = Rule(
    "translation-numbers",
    "error",
    "A translation's numbers differ from the original's. It is a warning where the number may be spelt out "
    "in words.",
)
