"""The labels that pnpress prints itself."""

import re
from pathlib import Path

import pytest
import yaml

import pnpress
from pnpress.core import assets
from pnpress.core.labels import Labels, bundled_labels, bundled_languages
from pnpress.game.editions.comparison import has_words

CALL = re.compile(r'(?:\blabel|\bsay|labels_of\([\w.]+\))\(\s*"([^"\n]+)"')
MARKUP = re.compile(r"\{\w+\}|\*\*|`[^`]*`")


def layout_texts(node):
    for key, value in node.items() if isinstance(node, dict) else ():
        yield from [value] if key == "text" and isinstance(value, str) else layout_texts(value)


def test_a_games_wording_beats_the_bundled_one():
    labels = Labels("de-AT", {"Contents": "Übersicht"})
    assert (labels("Contents"), labels("Notes"), labels("Unheard of")) == (
        "Übersicht",
        "Notizen",
        "Unheard of",
    )
    assert labels("page {page}", page="{page} 3") == "Seite {page} 3"
    assert labels.counted(1200, "{count} card", "{count} cards") == "1200 Karten"
    assert Labels().counted(1200, "{count} card", "{count} cards") == "1,200 cards"


@pytest.mark.parametrize("language", bundled_languages())
def test_translations_keep_placeholders_and_markup(language):
    assert bundled_labels(language).keys() == bundled_labels("de").keys()
    for english, text in bundled_labels(language).items():
        assert sorted(MARKUP.findall(text)) == sorted(MARKUP.findall(english))


def test_every_label_in_the_code_the_documents_and_the_layouts_is_translated():
    package = Path(pnpress.__file__).parent
    files = [*(assets.TEMPLATES / "documents").iterdir()]
    files += [
        file for area in ("documents", "render", "kit", "export") for file in (package / area).rglob("*.py")
    ]
    used = {label for file in files for label in CALL.findall(file.read_text(encoding="utf-8"))}
    for file in (assets.TEMPLATES / "layouts").rglob("*.yaml"):
        texts = layout_texts(yaml.safe_load(file.read_text(encoding="utf-8")))
        used |= {text for text in texts if has_words(text, codes_too=True)}
    assert {"What to print", "GLUE", "{part} of {parts}"} <= used
    assert used - bundled_labels("de").keys() == set()
