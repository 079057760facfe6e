"""Styles, pictures, formulas, merges and raw numbers, alike in XLSX, ODS and XLS."""

import io
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from reading import save
from styled_workbook import png, styled_workbook
from workbooks import edited, ods, ods_table, xlsx, zipped

from pnpress.core.findings import GameError
from pnpress.tabular.grid import Style, StyledText, read_grids
from pnpress.tabular.workbook.styled_text import settle

HERE = Path(__file__).parent
PLAIN, BOLD, STRUCK = Style(), Style(bold=True), Style(struck=True)


@pytest.fixture(scope="module", params=["xlsx", "ods", "xls"])
def grid(request, tmp_path_factory):
    if request.param != "xlsx":
        return read_grids(HERE / f"styled.{request.param}")[0]
    return read_grids(save(tmp_path_factory.mktemp("styled"), styled_workbook(), "a.xlsx"))[0]


def cell(grid, line, column):
    return "".join(dict(grid.rows)[line][column : column + 1])


def test_parts_of_a_cell_keep_their_styles(grid):
    styled = {at: [run for run in runs if run.style != PLAIN] for at, runs in grid.runs.items()}
    assert styled == {
        (2, 2): [("two", BOLD), ("stop", Style(italic=True))],
        (4, 2): [("3", Style(superscript=True)), ("2", Style(subscript=True))],
        (5, 2): [("Burn", Style(colour="#ff0000")), ("all", Style(underline=True))],
    }
    assert "".join(run.text for run in grid.runs[2, 2]) == cell(grid, 2, 2) == "Draw two, then stop."


def test_a_whole_cells_style_is_told_apart(grid):
    assert grid.cell_styles == {(2, 0): Style(bold=True, colour="#0000ff"), (3, 0): STRUCK}
    assert cell(grid, 3, 0) == "Eel"


def test_struck_and_raised_digits_do_not_make_another_number(grid):
    assert (cell(grid, 3, 2), cell(grid, 4, 2)) == ("Deal 2 damage.", "2³ H2")


def test_formats_are_shown_and_the_numbers_behind_them_kept(grid):
    shown = [cell(grid, *at) for at in ((2, 1), (3, 1), (6, 1), (5, 0), (6, 2))]
    assert shown == ["1,200", "", "25%", "Sir Kay", ""]
    assert grid.numbers == {(2, 1): 1200, (3, 1): 0, (6, 1): 0.25}


def test_formulas_booleans_and_merges(grid):
    assert (4, 1) in grid.formulas and (2, 1) not in grid.formulas
    assert grid.booleans == {(5, 1): True}
    assert (grid.merges, cell(grid, 7, 0)) == ([(6, 0, 7, 0)], "Ray")


def test_a_floating_picture_belongs_to_the_cell_that_most_of_it_is_in(grid):
    found = [
        (line, column, suffix, Image.open(io.BytesIO(data)).convert("RGB").getpixel((0, 0)))
        for line, column, data, suffix in grid.cell_pictures
    ]
    assert found == [(2, 3, ".png", (255, 0, 0)), (4, 3, ".png", (0, 0, 255))]


def links(**targets):
    each = (f'<Relationship Id="{kind}" Type="x/{kind}" Target="{to}"/>' for kind, to in targets.items())
    return f"<Relationships>{''.join(each)}</Relationships>"


def with_parts(folder, cells, parts, **linked):
    """The grid of a workbook whose second row is `cells`, and which has further parts."""
    book = edited(xlsx({"Cards": [["art"]]}), lambda xml: xml.replace("</row>", f"</row><row>{cells}</row>"))
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        members = {name: archive.read(name) for name in archive.namelist() if "sharedStrings" not in name}
    more = links(**linked).removeprefix("<Relationships>").encode()
    listing = "xl/_rels/workbook.xml.rels"
    members[listing] = members[listing].replace(b"</Relationships>", more)
    return read_grids(save(folder, zipped(members | parts), "a.xlsx"))[0]


def test_pictures_placed_in_cells_by_excel(tmp_path):
    parts = {
        "xl/meta.xml": '<metadata><futureMetadata><bk><rvb i="1"/></bk><bk><rvb i="0"/></bk></futureMetadata>'
        '<valueMetadata><bk><rc t="1" v="0"/></bk><bk><rc t="1" v="1"/></bk></valueMetadata></metadata>',
        "xl/values.xml": '<rvData><rv s="0"><v>5</v><v>0</v></rv><rv s="0"><v>5</v><v>1</v></rv></rvData>',
        "xl/keys.xml": '<all><s><k n="CalcOrigin"/><k n="_rvRel:LocalImageIdentifier"/></s></all>',
        "xl/rel.xml": '<all><rel id="one"/><rel id="two"/></all>',
        "xl/_rels/rel.xml.rels": links(one="media/1.png", two="media/2.jpeg"),
        "xl/media/1.png": png("red"),
        "xl/media/2.jpeg": png("blue"),
    }
    cells = "".join(f'<c t="e" vm="{number}"><v>#VALUE!</v></c>' for number in (1, 2))
    kinds = {"sheetMetadata": "meta.xml", "rdRichValue": "values.xml", "rdRichValueStructure": "keys.xml"}
    grid = with_parts(tmp_path, cells, parts, richValueRel="rel.xml", **kinds)
    assert grid.cell_pictures == [(2, 0, png("blue"), ".png"), (2, 1, png("red"), ".png")]
    assert len(grid.rows) == 1


def test_pictures_placed_in_cells_by_wps(tmp_path):
    parts = {
        "xl/images.xml": '<all><pic><cNvPr name="ID_1"/><blip embed="one"/></pic></all>',
        "xl/_rels/images.xml.rels": links(one="media/1.png"),
        "xl/media/1.png": png("red"),
    }
    cells = '<c t="str"><f>_xlfn.DISPIMG("ID_1",1)</f><v>=DISPIMG("ID_1",1)</v></c>'
    grid = with_parts(tmp_path, cells, parts, cellImage="images.xml")
    assert (grid.cell_pictures, len(grid.rows)) == ([(2, 0, png("red"), ".png")], 1)


def test_parts_in_any_case_escaped_emoji_and_theme_colours(tmp_path):
    strings = (
        "<sst><si><t>_xD83D__xDE00_ _x005F_x0041_ _xD83D_</t></si>"
        '<si><r><t>a </t></r><r><rPr><color theme="4" tint="-0.5"/></rPr><t>b</t></r></si></sst>'
    )
    cells = '<c t="s"><v>0</v></c><c t="s"><v>1</v></c>'
    grid = with_parts(tmp_path, cells, {"xl/SharedStrings.xml": strings})
    assert grid.rows[1].cells == ["😀 _x0041_ \ufffd", "a b"]
    assert grid.runs[2, 1][1] == ("b", Style(colour="#254061"))


def test_an_ods_picture_anchored_to_the_page_is_placed_by_row_heights(tmp_path):
    frame = '<table:shapes><frame x="0cm" y="2.1cm" height="8mm"><image><binary-data>R0lGOA==</binary-data>'
    table = ods_table("Cards", [["name"], ["Cod"], ["Eel"]])
    table = table.replace("<table:table-row>", '<table:table-row table:style-name="r">')
    table = table.replace(">", f">{frame}</image></frame></table:shapes>", 1)
    style = '<style:style style:name="r" style:family="table-row"><p style:row-height="1cm"/></style:style>'
    (grid,) = read_grids(save(tmp_path, ods(table, style), "a.ods"))
    assert grid.cell_pictures == [(3, 0, b"GIF8", ".gif")]


def test_an_xls_with_a_password_says_so(tmp_path):
    data = (HERE / "styled.xls").read_bytes()
    second_record = data.index(b"\x09\x08\x10\x00") + 20
    with pytest.raises(GameError, match="has a password"):
        read_grids(save(tmp_path, data[:second_record] + b"\x2f\x00" + data[second_record + 2 :], "a.xls"))


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("Deal ~3~ 2", "Deal 2"),
        ("Deal~ 3 ~2", "Deal 2"),
        ("Draw ~two~.", "Draw."),
        ("~Old.~\nNew.", "New."),
        ("A.\n~B.~\nC.", "A.\nC."),
        ("A. ~B.\n~C.", "A.\nC."),
        ("card~s~ left", "card left"),
        ("Draw~ ~two", "Draw two"),
    ],
)
def test_the_gap_that_struck_words_leave_is_closed(typed, left):
    runs = [StyledText(text, STRUCK if index % 2 else PLAIN) for index, text in enumerate(typed.split("~"))]
    assert settle(runs) == (left, PLAIN, ())


def test_a_grey_ink_is_the_cells_and_not_a_highlight():
    grey, red = Style(bold=True, colour="#434343"), Style(bold=True, colour="#cc0000")
    _, shared, parts = settle([StyledText("Take the ", grey), StyledText("ruby", red)])
    assert (shared, parts) == (grey, (("Take the ", PLAIN), ("ruby", Style(colour="#cc0000"))))


@given(st.lists(st.tuples(st.text("ab .\n", max_size=4), st.sampled_from([PLAIN, BOLD, STRUCK])), max_size=6))
def test_settling_loses_only_struck_letters(runs):
    text, _, parts = settle([StyledText(*run) for run in runs])
    standing = "".join("".join(each for each, style in runs if not style.struck).split())
    assert "".join(text.split()) == (standing or "".join("".join(each for each, _ in runs).split()))
    assert text == text.strip() and "".join(part.text for part in parts) in ("", text)
