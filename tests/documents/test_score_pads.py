"""Score pads, record sheets, and the fields that can be typed into on screen."""

import io

import pypdf
import pytest

from pnpress.core.units import MM


def fields(made, page=0):
    sheet = pypdf.PdfReader(io.BytesIO(made.pdf)).pages[page]
    return [field.get_object() for field in sheet.get("/Annots", [])]


def size_in_mm(field):
    left, bottom, right, top = field["/Rect"]
    return (right - left) / MM, (top - bottom) / MM


@pytest.mark.parametrize(("rows", "columns", "copies"), [(3, 5, 4), (16, 3, 2), (26, 12, 1)])
def test_a_pad_takes_the_smallest_page_with_room_to_write_and_fills_the_sheet(make, rows, columns, copies):
    made = make(settings=f"pad: {{rows: {rows - 1}, columns: {columns}}}")
    cells = fields(made)
    assert (made.pages, made.findings) == (1, ())
    assert len({cell["/T"] for cell in cells}) == (rows + 1) * columns * copies
    assert all(width >= 9.99 and height >= 7.49 for width, height in map(size_in_mm, cells))


def test_what_is_typed_shows_in_its_own_cell_of_its_own_copy(make, pages):
    import pypdfium2

    made = make(settings="pad: {rows: [Fish, Nets], columns: [Day, Night], blanks: [Date]}")
    field = next(field for field in fields(made) if field["/TU"] == "Nets, Night")
    (page,) = pages(made)
    row, column = (page.search(word)[0] for word in ("Nets", "NIGHT"))
    left, bottom, right, top = field["/Rect"]
    assert left < column["x0"] < right and bottom < page.height - row["top"] < top

    writer, typed = pypdf.PdfWriter(clone_from=io.BytesIO(made.pdf)), io.BytesIO()
    writer.update_page_form_field_values(writer.pages[0], {field["/T"]: "417"}, flatten=True)
    writer.write(typed)
    assert pypdfium2.PdfDocument(typed)[0].get_textpage().get_text_range().count("417") == 1


def test_a_record_sheet_has_boxes_to_tick_and_lines_to_write_on(make):
    made = make("::lines 2", "copies: 1\npad: {rows: [Ship, {label: Hull, boxes: 3}], columns: 1}")
    assert [field["/FT"] for field in fields(made)] == ["/Tx", *["/Btn"] * 3, "/Tx", "/Tx"]
    assert size_in_mm(fields(made)[-1])[1] == pytest.approx(8, abs=0.01)


def test_tick_boxes_that_wrap_share_their_lines_evenly(make):
    made = make(settings="copies: 1\npad: {rows: [{label: Oil, boxes: 5}, Total], columns: 4}")
    tops = [round(field["/Rect"][3]) for field in fields(made) if field["/FT"] == "/Btn"]
    assert sorted(map(tops.count, set(tops))) == [2 * 4, 3 * 4]


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ("pad: {rows: 3, columns: 40}", "too many columns"),
        ("pad: {rows: 0}", "at least one row"),
        ("pad: {rows: 1.5}", "not a number of rows"),
        ("pad: {rows: 99999999}", "limit"),
        ("template: score-pad", "nothing to show"),
    ],
)
def test_a_pad_that_cannot_be_written_on_is_an_error(errors, settings, says):
    (finding,) = errors(settings=settings)
    assert says in finding.message or finding.rule == f"over-{says}"


def test_each_certificate_has_fields_above_its_lines_and_a_given_name_has_none(make, pages, tmp_path):
    awards = "template: certificates\nawards: [{award: Old Salt, most: 2}]"
    made = make(settings=awards, players=2)
    assert [field["/TU"] for field in fields(made, 1)] == ["Old Salt", "Date", "Secretary"] * 2
    page = pages(made)[1]
    assert 0 < page.search("DATE")[0]["top"] - (page.height - fields(made, 1)[1]["/Rect"][1]) < 2 * MM
    (results := tmp_path / "night.csv").write_text("player,award\nAnn,Old Salt\n")
    assert [field["/TU"] for field in fields(make(settings=awards, results=results), 1)] == [
        "Date",
        "Secretary",
    ]


def test_a_field_on_an_upside_down_back_turns_with_it(make, pages):
    made = make("Q\n::page\nZ\n::lines 1", "format: card\ndouble-sided: true\ncopies: 1", flip="short")
    (field,), back = fields(made, 1), pages(made)[1]
    above = next(char for char in back.chars if char["text"] == "Z")
    assert field["/MK"]["/R"] == 180 and 0 < field["/Rect"][1] - above["y1"] < 3 * MM
