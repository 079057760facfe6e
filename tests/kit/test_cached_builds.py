"""A build that finds its pictures, fonts and documents in the cache gives the same bytes as a cold one."""

import io

import pytest
from PIL import Image
from reading_sheets import files_in

from pnpress.documents.pango import missing_pango

GAME = """
    format: 1
    conventions: 2
    title: Harbour
    theme: {fonts: {display: Cinzel}}
    decks:
      goods: {file: goods.csv, layout: bright}
    documents:
      shown: {source: shown.md}
      plain: {source: plain.md}
      guide: {template: guide}
"""
GOODS = "id,name,text,art\ncod,Cod,{},cod.jpg\nnet,Net,Catch a fish.,\n"


@pytest.mark.skipif(missing_pango() is not None, reason="documents need Pango")
def test_a_kit_built_again_after_an_edit_is_the_same_as_one_built_cold(
    run, write_game, tmp_path, monkeypatch
):
    def build(text, cache, folder):
        monkeypatch.setenv("PNPRESS_CACHE", str(tmp_path / cache))
        game = write_game({"goods.csv": GOODS.format(text)})
        assert run("build", game, "-o", tmp_path / folder).exit_code == 0
        return files_in(tmp_path / folder), len(list((tmp_path / cache / "documents").iterdir()))

    photo = io.BytesIO()
    Image.radial_gradient("L").resize((2400, 1800)).convert("RGB").save(photo, "JPEG")
    documents = {"shown.md": "::cards goods/cod\n", "plain.md": "# Turn\n\nDraw a card.\n"}
    write_game({"game.yaml": GAME, "cod.jpg": photo.getvalue(), **documents})
    first, set_first = build("Sell it.", "cache", "kit")
    again, set_in_all = build("Eat it.", "cache", "kit")
    cold, _ = build("Eat it.", "empty", "cold")
    assert again == cold
    assert (set_first, set_in_all) == (3, 4)
    assert {name for name in first if first[name] != again[name]} >= {"cards.pdf", "shown.pdf"}
    assert {"images", "fonts"} <= {path.name for path in (tmp_path / "cache").iterdir()}
