"""The press file for DriveThruCards, and the inspection that reads it back."""

import io
import shutil
import struct
import subprocess
from itertools import product

import pdfplumber
import pypdfium2
import pytest
import zxingcpp
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms
from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject, TextStringObject

from pnpress.export import parallel
from pnpress.export.press import press_file
from pnpress.export.press.inks import PressColours, Profile
from pnpress.export.press.preflight import preflight
from pnpress.render.pdf_colours import RGB
from pnpress.scene.model import Box

PAGE, TRIM = Box(0, 0, 198, 270), Box(9, 9, 180, 252)
SEE_THROUGH = [
    "veil: {fill: white, opacity: 0.5, box: [10, 40, 20, 12]}",
    "label: {text: Above, box: [11, 41, 18, 5], size: 8pt, colour: ink}",
    "ghost: {image: ghost.png, box: [10, 60, 20, 20]}",
    "dusk: {gradient: [black, '#000040'], box: [40, 60, 15, 15]}",
]


def ghost():
    """Clear on the left, and half-strength black on the right."""
    image, file = Image.new("RGBA", (300, 300), (0, 255, 0, 0)), io.BytesIO()
    image.paste((0, 0, 0, 128), (150, 0, 300, 300))
    image.save(file, "PNG")
    return {"ghost.png": file.getvalue()}


def heavy_profile(version=2):
    """A printer's profile that inks by lightness alone, up to 400% for black."""

    def table(inputs, outputs, values):
        identity = struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9)))
        ramp = bytes(range(256))
        return (
            b"mft1"
            + bytes([0] * 4 + [inputs, outputs, 2, 0])
            + identity
            + ramp * inputs
            + values
            + ramp * outputs
        )

    to_lab = b"".join(bytes([0 if any(inks) else 255, 128, 128]) for inks in product((0, 1), repeat=4))
    tags = {
        b"desc": b"desc" + struct.pack(">II", 0, 6) + b"Heavy\0" + bytes(78),
        b"wtpt": b"XYZ " + struct.pack(">4i", 0, 63190, 65536, 54061),
        b"A2B0": table(4, 3, to_lab),
        b"B2A0": table(3, 4, bytes([255] * 16 + [0] * 16)),
    }
    start, index, body = 132 + 12 * len(tags), b"", b""
    for name, data in tags.items():
        index += name + struct.pack(">II", start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    header = struct.pack(
        ">I4xB3x12s12x4s28x3i", start + len(body), version, b"prtrCMYKLab ", b"acsp", 63190, 65536, 54061
    )
    return header.ljust(128, b"\0") + struct.pack(">I", len(tags)) + index + body


def rendered(path, page):
    with pypdfium2.PdfDocument(path) as document:
        return document[page].render(scale=2).to_pil().convert("RGB")


def at(image, x, y):
    """The pixel so many mm from the top left of the trim."""
    return image.getpixel(tuple(round(2 * (9 + mm * 72 / 25.4)) for mm in (x, y)))


def test_every_copy_is_a_back_and_then_a_front(harbour, export, out):
    export(harbour(), "drivethru")
    with pdfplumber.open(out / "drivethru.pdf") as pdf:
        firsts = [page.extract_text().split()[0] for page in pdf.pages]
        assert firsts == ["Reverse", "Rope"] * 3 + ["Reverse", "Lamp"]
        assert {tuple(char["non_stroking_color"]) for char in pdf.pages[1].chars} == {(0, 0, 0, 1)}
    front = rendered(out / "drivethru.pdf", 1)
    assert front.getpixel((0, 0)) == front.getpixel((395, 539)) == at(front, 50, 50)
    assert at(front, 50, 50)[0] > 200 > 60 > at(front, 50, 50)[1]


def test_the_file_has_the_boxes_keys_and_intent_of_the_standard(harbour, export, out):
    export(harbour(), "drivethru")
    first = (out / "drivethru.pdf").read_bytes()
    reader = PdfReader(io.BytesIO(first), strict=True)
    assert reader.pdf_header == "%PDF-1.4"
    assert (reader.metadata["/GTS_PDFXVersion"], reader.metadata["/Trapped"]) == ("PDF/X-1a:2003", "/False")
    assert reader.metadata.title == "Harbour"
    assert reader.root_object["/OutputIntents"][0]["/OutputConditionIdentifier"] == "CGATS TR 001"
    assert "/ViewerPreferences" not in reader.root_object
    for page in reader.pages:
        assert page["/MediaBox"] == page["/BleedBox"] == [0, 0, 198, 270]
        assert page["/TrimBox"] == [9, 9, 189, 261]
    export(harbour(), "drivethru")
    assert (out / "drivethru.pdf").read_bytes() == first


def test_each_size_gets_a_file(harbour, export, out):
    game = harbour(decks=["euros: {file: goods.csv, layout: front.yaml, size: euro-poker}"])
    assert "these are 2 products" in export(game, "drivethru").stdout
    assert PdfReader(out / "drivethru-poker.pdf").pages[0].mediabox[2:] == [198, 270]
    assert PdfReader(out / "drivethru-euro-poker.pdf").pages[0].mediabox[2:] == pytest.approx(
        [196.56, 267.12]
    )


def test_transparency_is_flattened_and_not_dropped(harbour, export, out):
    solid = ["pink: {fill: '#ff8080', box: [40, 40, 6, 6]}", "dark: {fill: '#7f0000', box: [50, 40, 6, 6]}"]
    result = export(harbour(layers=SEE_THROUGH + solid, files=ghost()), "drivethru")
    assert "flattened-text" not in result.stderr
    data = (out / "drivethru.pdf").read_bytes()
    assert not any(key in data for key in (b"/SMask", b"/ExtGState", b"/DeviceRGB"))
    front = rendered(out / "drivethru.pdf", 1)
    assert at(front, 20, 50) == pytest.approx(at(front, 43, 43), abs=4)
    assert at(front, 25, 70) == pytest.approx(at(front, 53, 43), abs=4)
    assert at(front, 15, 70) == pytest.approx(at(front, 5, 70), abs=2)
    with pdfplumber.open(out / "drivethru.pdf") as pdf:
        assert "Above" in pdf.pages[1].extract_text()
    lettering = front.crop((80, 248, 180, 280)).convert("L")
    assert lettering.getextrema()[0] < 60  # The text lies over the patch, and not under it.


EFFECTS = [
    "faded: {fill: blue, box: [38, 5, 20, 30], fade: bottom 60%}",
    "heart: {fill: yellow, box: [5, 38, 14, 14], mask: mask.png}",
    "both: {opacity: 50%, box: [22, 38, 14, 14], group: {a: {fill: white}, b: {fill: green, inset: 3}}}",
    "code: {qr: 'https://example.com', box: [36, 58, 22, 22], shadow: true}",
    "tint: {fill: '#00000060', box: [5, 58, 25, 20]}",
]


def test_fades_masks_and_shadows_match_the_card_and_a_code_stays_sharp(harbour, export, out):
    game = harbour(
        cards="name,text,tone\nA,x,#ffc080\n", layers=EFFECTS, files={"mask.png": ghost()["ghost.png"]}
    )
    (game / "game.yaml").write_text((game / "game.yaml").read_text() + "conventions: 2\n")
    export(game, "png", "--bleed", "0.125in")
    assert "flattened-text" not in export(game, "drivethru").stderr
    # The card's own picture, in the same inks, shows what flattening must give.
    with Image.open(out / "goods-001-a.png") as card:
        PressColours(None).image(card).save(out / "wanted.pdf", resolution=300, quality=100)
    wanted, front = rendered(out / "wanted.pdf", 0), rendered(out / "drivethru.pdf", 1)
    spots = [(48, 8), (48, 25), (48, 32), (8, 45), (16, 45), (23, 39), (29, 45), (47, 80.6), (15, 68)]
    assert len({at(front, *spot) for spot in spots}) == len(spots)
    for spot in spots:
        assert at(front, *spot) == pytest.approx(at(wanted, *spot), abs=12)
    assert [code.text for code in zxingcpp.read_barcodes(front)] == ["https://example.com"]
    with pdfplumber.open(out / "drivethru.pdf") as pdf:
        modules = [each for each in pdf.pages[1].rects if each["height"] < 3]
    assert {tuple(each["non_stroking_color"]) for each in modules} == {(0, 0, 0, 1)}
    with pypdfium2.PdfDocument(out / "drivethru.pdf") as document:
        close_up = document[1].render(scale=20, crop=(130, 60, 45, 185)).to_pil().convert("L")
    assert (
        sum(close_up.histogram()[60:200]) < 0.05 * close_up.width * close_up.height
    )  # No picture lies on it.


def test_text_under_something_translucent_is_reported(harbour, export):
    said = export(harbour(layers=["fog: {fill: white, opacity: 0.3}"]), "drivethru").stderr
    assert "goods.csv:2: warning[flattened-text]: Rope" in said


@pytest.mark.parametrize("profile", [None, Profile(heavy_profile(), "Heavy", 2)], ids=["plain", "profile"])
@given(st.binary(min_size=3, max_size=3) | st.lists(st.integers(0, 60), min_size=3, max_size=3).map(bytes))
def test_no_colour_passes_the_ink_limit(profile, rgb):
    colours = PressColours(profile)
    assert sum(colours.components("#" + rgb.hex())) <= 2.4
    assert sum(colours.components("#" + rgb.hex(), text=True)) <= 2.4
    assert colours.components("#ffffff") == (0, 0, 0, 0)


def test_black_and_grey_text_is_one_ink_and_coloured_text_keeps_its_colour():
    colours = PressColours(None)
    assert colours.components("#1d1620", text=True) == (0, 0, 0, 1)
    assert colours.components("#666666", text=True) == pytest.approx((0, 0, 0, 0.6))
    assert colours.components("#ff0000", text=True) == (0, 1, 1, 0)
    assert colours.components("#000000") == pytest.approx((0.6, 0.4, 0.4, 1), abs=0.01)


def test_a_profile_converts_the_colours_and_is_embedded(harbour, export, out, tmp_path):
    (icc := tmp_path / "shop.icc").write_bytes(heavy_profile())
    game = harbour(layers=SEE_THROUGH, files=ghost())
    assert "converted with Heavy" in export(game, "drivethru", "--icc", icc).stdout
    intent = PdfReader(out / "drivethru.pdf").root_object["/OutputIntents"][0]
    assert intent["/DestOutputProfile"].get_data() == heavy_profile()
    red, green, _ = at(rendered(out / "drivethru.pdf", 1), 50, 50)
    assert abs(red - green) < 40  # This profile makes every colour grey.
    icc.write_bytes(heavy_profile(version=4))
    assert "newer-profile" in export(game, "drivethru", "--icc", icc).stderr


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"not a profile", "not an ICC profile"),
        (heavy_profile()[:400], "damaged"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "for RGB, not CMYK"),
    ],
    ids=["text", "cut short", "rgb"],
)
def test_an_unusable_profile_is_refused(harbour, export, out, tmp_path, data, said):
    (icc := tmp_path / "shop.icc").write_bytes(data)
    assert said in export(harbour(), "drivethru", "--icc", icc, code=2).stderr
    assert not out.exists()


def resource(writer, kind, subtype=None):
    """The first such resource of the first front, however deep in forms it lies."""
    waiting = [writer.pages[1]]
    for owner in waiting:
        resources = owner["/Resources"]
        for found in (entry.get_object() for entry in resources.get(kind, {}).values()):
            if subtype in (None, found.get("/Subtype")):
                return found
        forms = (entry.get_object() for entry in resources.get("/XObject", {}).values())
        waiting += [form for form in forms if form["/Subtype"] == "/Form"]
    raise LookupError(kind)


def put(dictionary, key, value):
    dictionary[NameObject(key)] = value


def numbers(*values):
    return ArrayObject(map(FloatObject, values))


def add_operators(writer, operators):
    form = resource(writer, "/XObject", "/Form")
    form.set_data(form.get_data() + b" " + operators)


def flood(image):
    image.set_data(b"\xff" * 4 + image.get_data()[4:])


def fade(writer):
    state = DictionaryObject({NameObject("/ca"): FloatObject(0.5)})
    put(writer.pages[0]["/Resources"], "/ExtGState", DictionaryObject({NameObject("/G"): state}))


def picture(writer):
    return resource(writer, "/XObject", "/Image")


SPOILED = {
    "newer than PDF-1.4": lambda w: setattr(w, "pdf_header", "%PDF-1.7"),
    "has 7 pages, not 8": lambda w: w.remove_page(7),
    "GTS_PDFXVersion": lambda w: w.add_metadata({"/GTS_PDFXVersion": "PDF/X-4"}),
    "Trapped": lambda w: w.add_metadata({"/Trapped": "Unknown"}),
    "one PDF/X output intent": lambda w: w.root_object.pop("/OutputIntents"),
    "nor a registered name": lambda w: put(
        w.root_object["/OutputIntents"][0].get_object(), "/RegistryName", TextStringObject("")
    ),
    "page 3: there is no TrimBox": lambda w: w.pages[2].pop("/TrimBox"),
    "the MediaBox is the wrong size": lambda w: put(w.pages[0], "/MediaBox", numbers(0, 0, 180, 252)),
    "transparency group": lambda w: put(w.pages[0], "/Group", DictionaryObject()),
    "something is transparent": fade,
    "a colour is RGB": lambda w: add_operators(w, b"1 0 0 rg"),
    "a colour has 250% ink": lambda w: add_operators(w, b"1 1 0.5 0 K"),
    "black text is not in black ink alone": lambda w: add_operators(
        w, b".6 .4 .4 1 k q 0 0 0 1 k Q BT(a)Tj ET"
    ),
    "is not embedded": lambda w: resource(w, "/Font")["/DescendantFonts"][0]["/FontDescriptor"].pop(
        "/FontFile2"
    ),
    "a picture has 400% ink": lambda w: flood(picture(w)),
    "a picture is RGB": lambda w: put(picture(w), "/ColorSpace", NameObject("/DeviceRGB")),
    "a picture is transparent": lambda w: put(picture(w), "/SMask", DictionaryObject()),
    "a gradient is RGB": lambda w: put(resource(w, "/Shading"), "/ColorSpace", NameObject("/DeviceRGB")),
    "a gradient has 300% ink": lambda w: put(
        resource(w, "/Shading")["/Function"]["/Functions"][0], "/C1", numbers(1, 1, 1, 0)
    ),
}


def test_the_inspection_finds_each_fault_in_a_spoiled_file(harbour, export, out, tmp_path):
    export(harbour(layers=SEE_THROUGH, files=ghost()), "drivethru")
    copy = tmp_path / "copy.pdf"

    def faults_after(spoil):
        writer = PdfWriter(clone_from=out / "drivethru.pdf")
        writer.pdf_header = "%PDF-1.4"
        spoil(writer)
        writer.write(copy)
        return preflight(copy, 8, PAGE, TRIM)

    assert faults_after(lambda writer: None) == []
    for said, spoil in SPOILED.items():
        assert [said in fault for fault in faults_after(spoil)] == [True], said
    copy.write_bytes((out / "drivethru.pdf").read_bytes()[:2000])
    assert "cannot be read back" in preflight(copy, 8, PAGE, TRIM)[0]


def test_a_long_file_is_inspected_to_its_last_page(harbour, export, out, monkeypatch):
    monkeypatch.setattr(parallel, "cores", lambda: 2)
    export(harbour(cards="name,count,text,tone\nA,300,x,red\n"), "drivethru")
    head, _, tail = (out / "drivethru.pdf").read_bytes().rpartition(b"/TrimBox")
    (out / "drivethru.pdf").write_bytes(head + b"/TrimBix" + tail)
    assert preflight(out / "drivethru.pdf", 600, PAGE, TRIM) == ["page 600: there is no TrimBox"]


def test_a_file_that_fails_inspection_is_not_kept(harbour, export, out, monkeypatch):
    export(harbour(), "drivethru")
    good = (out / "drivethru.pdf").read_bytes()
    monkeypatch.setattr(press_file, "PressColours", lambda profile: RGB)
    result = export(harbour(), "drivethru", code=1)
    assert "error[failed-preflight]: drivethru.pdf: page 1: a colour is RGB" in result.stderr
    assert "Exported" not in result.stdout
    assert (out / "drivethru.pdf").read_bytes() == good


def test_a_bundled_game_goes_to_press_as_it_stands(export, out):
    export("zomboree", "drivethru")
    with pypdfium2.PdfDocument(out / "drivethru.pdf") as document:
        assert "ZOMBOREE" in document[0].get_textpage().get_text_bounded()
        assert len(document) % 2 == 0 < len(document)


@pytest.mark.skipif(not shutil.which("gs"), reason="Ghostscript is not installed")
def test_another_program_separates_the_file_within_the_ink_limit(harbour, export, out):
    export(harbour(layers=SEE_THROUGH, files=ghost()), "drivethru")
    plates = out / "plates.tif"
    command = ["gs", "-q", "-sDEVICE=tiff32nc", "-r50", "-dFirstPage=8", "-o", plates, out / "drivethru.pdf"]
    subprocess.run(command, check=True)
    with Image.open(plates) as image:
        data = image.tobytes()
    assert 2.3 < max(sum(data[start : start + 4]) for start in range(0, len(data), 4)) / 255 <= 2.4
