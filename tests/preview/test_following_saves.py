"""The preview follows saves as real programs make them, and puts each finding where it belongs."""

import io
import json
import shutil
import subprocess

import openpyxl
import pypdf
import pytest
from browsing import get, previewing, save, state_when
from PIL import Image


def names(state):
    return [card["name"] for card in state["decks"][0]["cards"]]


def workbook(name):
    book = openpyxl.Workbook()
    for row in (["Name", "Count"], [name, 2]):
        book.active.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def save_as_libreoffice_does(path, data):
    """The calls that strace shows Calc making: a lock file, a temporary file beside it, and a rename."""
    path.with_name(f".~lock.{path.name}#").write_text(",me,here,25.12.2026 10:00,file:///profile;")
    temporary = path.with_name("lu20326xthb.tmp")
    temporary.touch(0o600)
    temporary.write_bytes(data)
    temporary.replace(path)
    path.chmod(0o644)


def test_saves_by_rename_are_followed_again_and_again(preview):
    sheet = preview.folder / "fleet.xlsx"
    sheet.write_bytes(workbook("Cog"))
    save(preview.folder / "game.yaml", "goods.csv", sheet.name)
    for name in ("Ketch", "Yawl"):
        save_as_libreoffice_does(sheet, workbook(name))
        assert not state_when(preview, lambda state, name=name: names(state) == [name])["broken"]
    sheet.with_name(f".~lock.{sheet.name}#").unlink()  # LibreOffice itself would not save past it.


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_a_save_by_libreoffice_itself_is_followed(preview, tmp_path):
    (preview.folder / "fleet.xlsx").write_bytes(workbook("Cog"))
    save(preview.folder / "game.yaml", "goods.csv", "fleet.xlsx")
    state_when(preview, lambda state: names(state) == ["Cog"])
    (tmp_path / "fleet.csv").write_text("Name,Count\nKetch,3\n")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    arguments = ["--headless", "--convert-to", "xlsx", "--outdir", preview.folder, tmp_path / "fleet.csv"]
    subprocess.run(["soffice", profile, *arguments], check=True, capture_output=True, timeout=180)
    state = state_when(preview, lambda state: names(state) == ["Ketch"])
    assert (state["decks"][0]["cards"][0]["count"], state["broken"]) == (3, [])


def test_a_picture_saved_into_a_new_nested_folder_is_noticed(tmp_path):
    (tmp_path / "cards.csv").write_text("name,art\nCod,pictures/fish/cod.png\n")

    def is_missing(state):
        return any("cod.png" in each["message"] for each in (*state["broken"], *state["findings"]))

    with previewing(tmp_path / "cards.csv") as preview:
        state_when(preview, lambda state: state["settled"] and is_missing(state))
        (tmp_path / "pictures/fish").mkdir(parents=True)
        Image.new("RGB", (900, 700), "teal").save(tmp_path / "pictures/fish/cod.png")
        assert state_when(preview, lambda state: not is_missing(state))["decks"][0]["cards"][0]["faces"]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("goods.csv}", "goods.csv, types: {Fish: {colour: kil}, Salt: {}}}", 4),
        ("goods.csv}", "goods.csv, types: {Fish: {icon: kil}, Salt: {}}}", 4),
        ("decks:\n  goods: {file: goods.csv}", 'version: "1\ndecks:\n  goods: {file: "goods.csv"}', 3),
    ],
    ids=["colour", "icon", "quote"],
)
def test_a_slip_in_the_settings_is_one_error_at_its_line(preview, old, new, line):
    save(preview.folder / "game.yaml", old, new)
    state = state_when(
        preview, lambda state: state["broken"] or any(each["card"] for each in state["findings"])
    )
    assert [each["place"] for each in state["broken"]] == [f"game.yaml:{line}"]


def test_a_failed_count_is_pinned_to_no_card(preview):
    check = "checks:\n  - {name: size, assert: count(goods) == 8}\ndocuments:"
    save(preview.folder / "game.yaml", "documents:", check)
    state = state_when(preview, lambda state: state["broken"] or (state["settled"] and state["findings"]))
    assert {each["card"] for each in state["findings"]} == {None}, state["broken"]


def test_an_overflowing_document_is_a_finding_and_a_booklet_has_both_its_files(preview):
    save(preview.folder / "game.yaml", "source: rules.md", "source: rules.md, booklet: true")
    state_when(preview, lambda state: "rules-booklet.pdf" in [file["name"] for file in state["files"]])
    pages = [
        pypdf.PdfReader(io.BytesIO(get(preview, f"/download/{name}.pdf")[1])).pages[0].mediabox
        for name in ("rules", "rules-booklet")
    ]
    assert max(pages[1].width, pages[1].height) > max(pages[0].width, pages[0].height) * 1.3
    assert json.loads(get(preview, "/outlines/rules-booklet.pdf")[1])["duplex"]

    (preview.folder / "rules.md").write_text("Deal three each.\n\n" * 400)
    save(preview.folder / "game.yaml", "booklet: true", "pages: 1")
    state = state_when(preview, lambda state: state["broken"] or state["findings"])
    assert ["overflow" in each["rule"] for each in state["findings"]] == [True], state
