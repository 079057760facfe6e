"""Bitmaps as they reach the PDF, and the cache that prepares them."""

import io
import shutil
import struct
import zlib

import pypdf
import pytest
from PIL import Image
from pytest import approx

from drawing_cards import BLUE, PICTURE, RED, WHITE, colours_at, draw, front, pdf_of, rules, saved

SMALL = "layers: {under: {fill: blue}, art: {image: '{art}', box: [10, 10, 8, 8]}}"


def halves():
    """Red on the left, white on the right."""
    image = Image.new("RGB", (200, 100), WHITE)
    image.paste(RED, (0, 0, 100, 100))
    return image


def small(write_game, data):
    return front(write_game, SMALL, {"art": "a.png"}, files={"a.png": data})


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF"])
def test_photographs_are_upright_by_their_exif(write_game, kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    top, bottom, beside = colours_at(
        small(write_game, saved(halves(), kind, exif=exif)), (14, 11), (14, 17), (11, 14)
    )
    assert top == approx(RED, abs=8) and bottom == approx(WHITE, abs=8) and beside == BLUE


@pytest.mark.parametrize(
    ("mode", "stored", "kind", "shown"),
    [
        ("RGBA", (255, 0, 0, 128), "PNG", (128, 0, 127)),
        ("LA", (0, 0), "PNG", BLUE),
        ("CMYK", (0, 255, 255, 0), "JPEG", (237, 28, 36)),
        ("I;16", 0x8000, "PNG", (127, 127, 127)),
        ("L", 60, "JPEG", (60, 60, 60)),
        ("1", 1, "PNG", WHITE),
        ("P", RED, "PNG", RED),
        ("P", RED, "GIF", RED),
        ("RGBA", (255, 0, 0, 128), "TIFF", (128, 0, 127)),
        ("CMYK", (255, 0, 0, 0), "TIFF", (0, 174, 239)),
        ("CMYK", (0, 0, 0, 255), "TIFF", (35, 31, 32)),
    ],
)
def test_every_kind_of_pixel(write_game, mode, stored, kind, shown):
    face = small(write_game, saved(Image.new(mode, (100, 100), stored), kind))
    assert colours_at(face, (14, 14))[0] == approx(shown, abs=4)


def claiming(side):
    png = saved(Image.new("1", (1, 1)))
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("data", "rule"),
    [
        (b"", "bad-image"),
        (saved(halves(), "PCX"), "bad-image"),
        (saved(Image.effect_noise((200, 200), 50))[:9000], "bad-image"),
        (saved(Image.effect_noise((200, 200), 50), "JPEG")[:9000], "bad-image"),
        (claiming(11_000), "over-limit"),
        (claiming(90_000), "over-limit"),
    ],
    ids=["empty", "pcx", "half a png", "half a jpeg", "large", "vast"],
)
def test_a_damaged_or_oversized_picture_is_an_error_at_its_row(write_game, data, rule):
    (finding,) = draw(write_game, SMALL, {"art": "a.png"}, files={"a.png": data}).findings
    assert (finding.rule, finding.line, finding.related[0].file.name) == (rule, 2, "a.png")


def test_small_art_on_a_whole_card_warns_of_its_resolution(write_game):
    drawing = draw(
        write_game, "full-art", {"art": "a.png"}, files={"a.png": saved(Image.new("RGB", (300, 419)))}
    )
    assert rules(drawing) == ["low-resolution"] and "about 120 dpi" in drawing.findings[0].message


def test_nine_fine_photos_are_each_embedded_once_at_a_capped_resolution(write_game, run, tmp_path):
    files = {f"{n}.jpg": saved(Image.new("L", (3000, 4200), 20 * n), "JPEG") for n in range(9)}
    draw(write_game, PICTURE, [{"art": name, "count": "10"} for name in files], files=files)
    assert run("build", tmp_path / "game", "-o", tmp_path / "out", "--sides", "fronts").exit_code == 0
    pdf = pypdf.PdfReader(io.BytesIO((tmp_path / "out" / "cards.pdf").read_bytes()))
    objects = [pdf.get_object(number) for number in range(1, pdf.trailer["/Size"])]
    widths = [one["/Width"] for one in objects if isinstance(one, dict) and one.get("/Subtype") == "/Image"]
    assert len(pdf.pages) == 10 and widths == [approx(1000, abs=1)] * 9


@pytest.mark.parametrize("harm", ["delete", "corrupt", "truncate", "read-only", "block"])
def test_the_cache_can_be_harmed_without_changing_the_pdf(write_game, tmp_path, monkeypatch, harm):
    cache = tmp_path / "cache"
    monkeypatch.setenv("PNPRESS_CACHE", str(cache))
    face = small(write_game, saved(halves()))
    first = pdf_of(face)
    (entry,) = cache.glob("images/*")
    if harm in ("delete", "block"):
        shutil.rmtree(cache)
    else:
        entry.write_bytes(b"" if harm == "truncate" else entry.read_bytes()[:-9] + b"corrupted")
    if harm == "block":
        cache.write_text("a file where the folder should be")
    if harm == "read-only":
        entry.chmod(0o444)
    assert pdf_of(face) == first


def test_the_cache_sees_a_picture_change(write_game):
    for colour in (RED, WHITE):
        assert colours_at(small(write_game, saved(Image.new("RGB", (99, 99), colour))), (14, 14)) == [colour]
