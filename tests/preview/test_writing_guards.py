"""What the server will and will not write, asked of a preview that the test starts."""

import io
import json

import openpyxl
import pytest
import yaml
from browsing import get, post, previewing, state_when
from PIL import Image

from pnpress.core import limits
from pnpress.core.findings import GameError
from pnpress.game.google_sheets import Download
from pnpress.preview.live.source import OpenGame
from pnpress.preview.starting import dropped
from pnpress.preview.starting.saving import save_as_game
from pnpress.preview.web.guard import EDIT_BYTES


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def removal(preview):
    stamp = json.loads(get(preview, "/api/editor?deck=ships")[1])["stamp"]
    return {"action": "remove", "deck": "ships", "keys": ["layers", "title"], "stamp": stamp}


def png():
    Image.new("RGB", (9, 9), "teal").save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def test_only_the_page_itself_may_write(preview):
    before, edit = files(preview.folder), removal(preview)
    for headers, status in [
        ({"X-Pnpress-Token": None}, 403),
        ({"X-Pnpress-Token": "guess"}, 403),
        ({"Origin": None}, 403),
        ({"Origin": "http://example.com"}, 403),
        ({"Origin": "http://example.com", "Host": "example.com"}, 400),
    ]:
        assert post(preview, "/api/edit", edit, **headers)[0] == status
    assert post(preview, "/api/edit", b"{")[0] == 400
    assert files(preview.folder) == before
    assert post(preview, "/api/edit", edit)[0] == 200
    assert "title" not in (preview.folder / "ship.yaml").read_text()


def test_uploads_are_bounded_are_pictures_and_replace_nothing(preview):
    before = files(preview.folder.parent)
    for path, limit in (("/api/edit", EDIT_BYTES), ("/api/pictures?name=a.png", limits.FILE_BYTES)):
        assert post(preview, path, b"", **{"Content-Length": str(limit.most + 1)})[0] == 413
    for path in ("pictures?name=goods.csv", "pictures?name=broken.png", "dropped?name=../goods.csv"):
        assert post(preview, f"/api/{path}", b"name\nCod\n")[0] == 409
    assert files(preview.folder.parent) == before
    (preview.folder / "art").mkdir()
    (preview.folder / "art/sea.png").write_bytes(b"mine")
    assert json.loads(post(preview, "/api/pictures?name=../../sea.png", png())[1]) == {
        "name": "art/sea-2.png"
    }
    assert (preview.folder / "art/sea.png").read_bytes() == b"mine"


def test_read_only_writes_nothing(preview, tmp_path):
    before = files(preview.folder)
    with previewing(preview.folder, "--read-only", cwd=tmp_path) as locked:
        for path, body in [
            ("edit", removal(locked)),
            ("pictures?name=a.png", png()),
            ("dropped?name=a.csv", b"name\nCod\n"),
            ("save", {"name": "copy"}),
        ]:
            status, reason = post(locked, f"/api/{path}", body)
            assert (status, b"--read-only" in reason) == (403, True)
    assert files(preview.folder) == before and files(tmp_path) == {}


def test_a_bundled_game_is_saved_in_a_new_folder_before_it_is_edited(tmp_path, run):
    (tmp_path / "taken").mkdir()
    with previewing(cwd=tmp_path) as preview:
        assert post(preview, "/api/open", {"what": "bundled", "name": "zombies"})[0] == 200
        stamp = json.loads(get(preview, "/api/editor")[1])["stamp"]
        edit = {"action": "colour", "name": "accent", "value": "red", "stamp": stamp}
        assert post(preview, "/api/edit", edit)[0] == 409
        for name in ("taken", "../outside", ""):
            assert post(preview, "/api/save", {"name": name})[0] == 409
        assert files(tmp_path) == {}
        assert post(preview, "/api/save", {"name": "mine"})[0] == 200
        state_when(preview, lambda state: state["kind"] == "folder")
    assert run("list", tmp_path / "mine").exit_code == 0


def test_a_google_sheet_is_saved_with_its_link(monkeypatch, tmp_path):
    book, link = openpyxl.Workbook(), f"https://docs.google.com/spreadsheets/d/{'a' * 44}/edit"
    for row in (["Name"], ["Cod"]):
        book.active.append(row)
    book.save(data := io.BytesIO())
    monkeypatch.setattr(
        dropped, "download", lambda _: Download(file_name="Sea.xlsx", workbook=data.getvalue())
    )
    box = dropped.DroppedFiles()
    saved, _ = save_as_game(OpenGame(box.add_google_sheet(link), {}, link, box.folder), tmp_path, "sea")
    box.clear()
    assert [card.name for deck in saved.load().decks.values() for card in deck.cards] == ["Cod"]
    assert "a" * 44 in str(yaml.safe_load(saved.file.read_text()))


@pytest.mark.parametrize("limit", ["DROPPED_FILES", "DROPPED_BYTES"])
def test_a_drop_is_bounded_as_a_whole(monkeypatch, limit):
    monkeypatch.setattr(dropped, limit, limits.Limit(1, "in this test", ""))
    box = dropped.DroppedFiles()
    box.add("one.csv", b"a")
    with pytest.raises(GameError, match="past the limit"):
        box.add("two.csv", b"a")
    assert [path.name for path in box.folder.iterdir()] == ["one.csv"]
    box.clear()
