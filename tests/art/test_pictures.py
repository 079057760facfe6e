"""PDF art, colour profiles, a picture's own bleed, compact storage and damage."""

import io
import random
import struct

import pypdf
import pytest
from PIL import Image, ImageChops, ImageCms, ImageFilter, ImageStat
from pytest import approx

from drawing_cards import BLUE, RED, colours_at, draw, front, pdf_of, rules, saved
from pnpress.art.bleed import own_bleed
from pnpress.art.pictures import Art
from pnpress.core.pdfium_lock import PDFIUM
from pnpress.core.units import MM
from pnpress.render.pdf import Page, write_pdf
from pnpress.scene.geometry import rectangle
from pnpress.scene.model import Box, Face, Shape

ON_BLUE = "layers: {under: {fill: blue}, art: {image: '{art}', box: [10, 10, 8, 8]}}"
HALF_RED = Face(100, 100, (Shape(rectangle(Box(0, 0, 100, 50)), "#ff0000"),), "", "")


def art_of(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    return Art(tmp_path / name)


def test_a_pdf_prints_its_first_page_with_what_is_bare_left_clear(write_game, tmp_path):
    face = front(write_game, ON_BLUE, {"art": "a.pdf"}, files={"a.pdf": pdf_of(HALF_RED)})
    with PDFIUM:  # As the preview and the press file hold it.
        assert colours_at(face, (14, 11), (14, 17)) == [RED, BLUE]
    assert [one.rule for one in art_of(tmp_path, "b.pdf", pdf_of(HALF_RED, HALF_RED)).warnings] == [
        "many-pages"
    ]


@pytest.mark.parametrize(
    "data", [b"%PDF-1.7 and no more", pdf_of(Face(9, 9, (), "", ""))], ids=["torn", "blank"]
)
def test_a_pdf_that_shows_nothing_is_an_error(write_game, data):
    assert rules(draw(write_game, ON_BLUE, {"art": "a.pdf"}, files={"a.pdf": data})) == ["bad-image"]


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_a_profile_is_obeyed(tmp_path, mode):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    art = art_of(tmp_path, "a.png", saved(Image.new(mode, (9, 9), RED), icc_profile=swapped))
    assert art.bitmap.pixels(9, 9).getpixel((4, 4))[:3] == approx(BLUE, abs=2)


@pytest.mark.parametrize(
    ("size", "dpi", "card", "bleed"),
    [
        ((825, 1125), None, (63.5, 88.9), 3.175),
        ((822, 1122), None, (63.5, 88.9), 3.05),
        ((690, 940), None, (63, 88), 3),
        ((750, 1050), 300, (63.5, 88.9), 0),
        ((800, 1120), 300, (63.5, 88.9), 0),
        ((1000, 1500), None, (63.5, 88.9), 0),
        ((660, 660), None, (50, 50), 0),
        ((661, 661), 300, (50, 50), 3),
    ],
)
def test_a_picture_may_bring_its_own_bleed(tmp_path, size, dpi, card, bleed):
    art = art_of(tmp_path, "a.png", saved(Image.new("1", size), **({"dpi": (dpi, dpi)} if dpi else {})))
    assert own_bleed(art, card[0] * MM, card[1] * MM) / MM == approx(bleed, abs=0.03)


def stored(art, **options):
    file = io.BytesIO()
    write_pdf([Page(72, 72, [art.draw(Box(0, 0, 72, 72), "#000000")])], file, title="", **options)
    (picture,) = pypdf.PdfReader(file).pages[0].images
    # An older pypdf compresses a JPEG once more as it takes it out.
    stream = picture.indirect_reference.get_object()
    image = Image.open(io.BytesIO(stream.get_data())) if stream["/Filter"] == "/DCTDecode" else picture.image
    return len(file.getvalue()), image.convert("RGB")


def test_a_photo_like_png_is_stored_compactly_unless_asked(tmp_path):
    noise = Image.frombytes("RGB", (300, 300), random.Random(1).randbytes(270_000))
    photo = noise.filter(ImageFilter.GaussianBlur(2))
    art = art_of(tmp_path, "photo.png", saved(photo))
    (small, near), (large, exact) = stored(art), stored(art, lossless=True)
    assert small * 4 < large and exact.tobytes() == photo.tobytes()
    assert max(ImageStat.Stat(ImageChops.difference(near, photo)).mean) < 2
    flat = noise.resize((10, 10)).resize((300, 300), Image.Resampling.NEAREST)
    assert stored(art_of(tmp_path, "flat.png", saved(flat)))[1].tobytes() == flat.tobytes()


def test_damage_inside_a_picture_is_found_by_check(write_game, run, tmp_path, monkeypatch):
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", True)  # As importing WeasyPrint does.
    png = saved(Image.effect_noise((200, 200), 50))
    start = png.index(b"IDAT") + 4
    files = {"torn.png": png[:start] + struct.pack("60x") + png[start + 60 :], "sound.png": png}
    rows = [{"art": name} for name in ("sound.png", "torn.png", "torn.png")]
    assert draw(write_game, ON_BLUE, rows, files=files).findings == ()
    checked = run("check", tmp_path / "game")
    assert checked.exit_code == 1 and checked.stdout.count("torn.png is damaged") == 1
