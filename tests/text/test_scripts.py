"""Cards in other writing systems: against Pango, and read back from their PDFs."""

import sys
from unicodedata import normalize

import pymupdf_fonts
import pypdfium2
import pytest
import uharfbuzz as hb
from PIL import ImageChops, ImageFilter, ImageOps
from pytest import approx

from drawing_cards import RED, SQUARE, WORDS, draw, extent, front, ink, page_of, pdf_of, printed, word_boxes
from pnpress.core.units import MM
from pnpress.scene.looks import walk
from pnpress.scene.runs import Run
from pnpress.text import catalogue
from pnpress.text.lines import can_label, wrapped
from pnpress.text.typefaces import Typefaces
from pnpress.text.unicode.capitals import lower, upper

MODERN = "conventions: 2"
SAMPLES = {
    "ar": ("Noto Sans Arabic", "اسحب 12 بطاقة، لا تَنْسَ ٣٤."),
    "he": ("fira.ttf", "שלוף (2) Iron Wolf, ועוד 50%!"),
    "hi": ("Noto Sans Devanagari", "क्षत्रिय को दो पत्ते खींचिए, शक्ति।"),
    "th": ("Noto Sans Thai", "ผู้พิทักษ์จั่วการ์ดที่น้ำตกทั้งสิ้น"),
    "ja": ("Noto Sans JP", "「門の守護者」は山札を引く。"),
    "de": ("PT Serif", "Große Tür: „Wächter“ AVÖ"),
}
needs_japanese = pytest.mark.skipif(
    not catalogue.package_folder("pylopdf_fonts_jp"), reason="needs pylopdf-fonts-jp"
)


def lines_of(face):
    lines = {}
    for item, _ in walk(face.items):
        if isinstance(item, Run):
            lines[round(item.y)] = lines.get(round(item.y), "") + item.text
    return list(lines.values())


def unkerned_fira():
    """One font with Hebrew, Latin, digits and brackets."""
    request = hb.SubsetInput()
    request.unicode_set.update(map(ord, SAMPLES["he"][1] + "H"))
    request.drop_table_tag_set.add(int.from_bytes(b"GPOS"))
    return bytes(hb.subset(hb.Face(bytes(pymupdf_fonts.fontbuffers["figo"]())), request).blob.data)


def inked(pdf):
    image = ImageOps.invert(pypdfium2.PdfDocument(pdf)[0].render(scale=4).to_pil().convert("L"))
    return image.crop(image.point(lambda level: 255 * (level > 100)).getbbox())


def stray_pixels(one, other):
    """Ink in one picture that has none within two pixels of it in the other."""
    near = other.resize(one.size).filter(ImageFilter.MaxFilter(5))
    return sum(ImageChops.subtract(one, near).histogram()[160:])


@pytest.mark.parametrize(
    "language", [*["ar", "he", "hi", "th", "de"], pytest.param("ja", marks=needs_japanese)]
)
def test_a_line_matches_pangos(write_game, tmp_path, language):
    from weasyprint import HTML
    from weasyprint.text.fonts import FontConfiguration

    font, text = SAMPLES[language]
    layout = f"layers: {{a: {{text: '{{text}}', inset: 4, size: 10, colour: black, font: {font}}}}}"
    face = front(
        write_game, layout, {"text": text}, top=f"language: {language}", files={"fira.ttf": unkerned_fira()}
    )
    (data,) = {run.font.data for run, _ in walk(face.items)}
    (tmp_path / "font").write_bytes(data)
    # Cards shape each word by itself, and so do not kern a letter against a space.
    spaced = text.replace(" ", "<span style='font-kerning: none'> </span>") if language == "de" else text
    direction = "rtl" if language in ("ar", "he") else "ltr"
    page = f"""<style>@page {{size: 90mm 20mm; margin: 4mm}} @font-face {{font-family: F; src: url(font)}}
        body {{font: 10pt F; margin: 0; direction: {direction}}}</style><body lang={language}>{spaced}"""
    pango = HTML(string=page, base_url=f"{tmp_path}/").write_pdf(font_config=FontConfiguration())
    ours, theirs = inked(pdf_of(face)), inked(pango)
    assert ours.size == approx(theirs.size, abs=3)
    assert stray_pixels(ours, theirs) + stray_pixels(theirs, ours) == 0
    assert stray_pixels(ImageOps.mirror(ours), theirs) > 200


@pytest.mark.parametrize(
    "text",
    [
        "اسحب بطاقتين لا السَّلامُ",
        "שלוף קלפים שָׁלוֹם",
        "क्षत्रिय खींचिए शक्ति",
        "ผู้พิทักษ์ น้ำตก",
        "ক্ষমা கொடு తెలుగు ಕನ್ನಡ മലയാളം ਪੰਜਾਬੀ",
        "ગુજરાતી ଓଡ଼ିଆ සිංහල ພາສາລາວ ខ្មែរ မြန်မာ",
        "ქართული Հայերեն አማርኛ",
        pytest.param("守護者は山札を引く", marks=needs_japanese),
    ],
)
def test_every_script_prints_with_no_set_up_and_can_be_searched(write_game, text):
    page = pypdfium2.PdfDocument(pdf_of(front(write_game, WORDS, {"text": text})))[0]
    assert normalize("NFC", page.get_textpage().get_text_range()).split() == normalize("NFC", text).split()


def test_right_to_left_text_starts_at_the_right_with_its_digits_and_icons_in_order(write_game):
    files = {"icons/coin.svg": SQUARE.replace("currentColor", "red")}
    face = front(write_game, WORDS, {"text": "שלם 12{coin} Iron Wolf אז\n34"}, files=files)
    at = word_boxes(face)
    first = max(at.values(), key=lambda box: box[0] - 100 * round(box[1] / 3))
    assert first[2] == approx(58.5, abs=0.2) == at["34"][2]
    assert at["Iron"][2] < at["Wolf"][0] < extent(face, RED)[0] < at["12"][0] < first[0]


@pytest.mark.parametrize(
    ("keys", "text", "at_right"),
    [
        ("align: left", "שלום", False),
        ("align: end", "שלום", False),
        ("align: end", "Peace", True),
        ("direction: rtl", "Peace", True),
        ("direction: ltr", "שלום", False),
        ("language: he", "HP שלום", True),
        ("bold: false", "HP שלום", False),
    ],
)
def test_alignment_follows_the_direction(write_game, keys, text, at_right):
    face = front(write_game, WORDS.replace("inset: 5", f"inset: 5, {keys}"), {"text": text})
    assert (min(char["x0"] for char in page_of(face).chars) > 30 * MM) == at_right


def test_arabic_stays_joined_across_colours_and_under_tracking(write_game):
    def glyphs(text, layout=WORDS):
        runs = sorted(
            (run for run, _ in walk(front(write_game, layout, {"text": text}).items)), key=lambda r: r.x
        )
        assert {(run.tracking, run.language) for run in runs} == {(0, "en")}
        return [glyph.id for run in runs for glyph in run.glyphs]

    assert (
        glyphs("يب{style:red}ق{/style}ى")
        == glyphs("يبقى")
        == glyphs("يبقى", WORDS.replace("5", "5, tracking: 9%"))
    )


def test_thai_breaks_between_words(write_game):
    words = ["ผู้เล่น", "สามารถ", "โจมตี", "ประตู", "และ"] * 8
    lines = lines_of(front(write_game, WORDS, {"text": "".join(words)}))
    assert len(lines) > 2 and "".join(lines) == "".join(words)
    assert all(line.startswith((*words, "เล่น")) for line in lines)


@needs_japanese
@pytest.mark.parametrize("top", ["", MODERN])
def test_no_japanese_line_starts_with_a_small_kana_or_a_stop(write_game, top):
    rows = [{"text": "山" * count + "ショック・ウェーブ「引く」。" * 4} for count in range(15)]
    for piece in draw(write_game, WORDS, rows, top=top).pieces:
        lines = lines_of(piece.front)
        assert len(lines) > 2 and not any(line[0] in "ョッ・ェー」。" or line[-1] == "「" for line in lines)


@needs_japanese
def test_japanese_has_a_bold(write_game):
    plain, bold = (
        front(write_game, WORDS, {"text": text}) for text in ("に一回だけ" * 9, "に**一回だけ**" * 9)
    )
    assert "".join(lines_of(plain)) == "".join(lines_of(bold)) and ink(bold) > 1.2 * ink(plain)


def test_a_font_without_a_bold_is_thickened_only_under_the_newer_conventions(write_game):
    layout = WORDS.replace("5", "5, font: Anton, size: 30")
    plain, old, new = (
        ink(front(write_game, layout, {"text": text}, top=top))
        for text, top in (("Hold", ""), ("**Hold**", ""), ("**Hold**", MODERN))
    )
    assert old == plain < new / 1.1


@pytest.mark.parametrize(
    ("texts", "package"),
    [
        (["山札", "を引く", "龍"], "jp"),
        (["抽两张牌"] * 3, "zh-cn"),
        (["抽兩張牌"] * 3, "zh-tw"),
        (["두 장"] * 3, "ko"),
    ],
)
def test_one_finding_names_the_font_package_and_counts_the_cards(write_game, monkeypatch, texts, package):
    for name in ("jp", "ko", "zh_cn", "zh_tw"):
        monkeypatch.setitem(sys.modules, f"pylopdf_fonts_{name}", None)
    (finding,) = draw(write_game, WORDS, [{"text": text} for text in texts]).findings
    assert (finding.rule, finding.line) == ("missing-glyph", 2) and "3 cards" in finding.message
    assert f"`pip install pylopdf-fonts-{package}`" in finding.hint


def test_the_symbols_of_real_decks_all_have_a_font():
    blocks = [
        (0x2190, 0x22FF),
        (0x2460, 0x27FF),
        (0x2900, 0x297F),
        (0x2B00, 0x2B73),
        (0x1F000, 0x1F02B),
        (0x1F0A0, 0x1F0AE),
    ]
    chars = [chr(code) for first, last in blocks for code in range(first, last + 1)]

    assert can_label(Typefaces(), " ".join(chars))


def test_a_text_names_the_fallbacks_that_it_needs():
    families = Typefaces().fallbacks_for("Draw ★ 2 שלום ไทย")
    assert [family.regular.name.split("-")[0] for family in families] == [
        "NotoSansHebrew",
        "NotoSansThai",
        "NotoSansSymbols2",
    ]


def test_capitals_follow_the_language(write_game):
    layout = WORDS.replace("5", "5, case: upper")
    assert printed(front(write_game, layout, {"text": "iki ılık"}, top="language: tr")) == "İKİ ILIK"
    assert printed(front(write_game, layout, {"text": "iki straße"})) == "IKI STRASSE"
    assert (lower("IİI", "tr-TR"), upper("άυλος Μάιος καλός", "el")) == ("ıiı", "ΑΫΛΟΣ ΜΑΪΟΣ ΚΑΛΟΣ")


def test_reports_wrap_with_the_same_breaker():
    lines = wrapped(Typefaces(), "a few words " + "m" * 30, 60, 9)
    assert lines[0].startswith("a few words") and "".join(lines).count("m") == 30 and len(lines) > 3


def test_french_punctuation_stays_with_its_word(write_game):
    rows = [{"text": "é" * count + " « gagné » : oui ! " * 9} for count in range(1, 9)]
    for piece in draw(write_game, WORDS, rows, top=MODERN).pieces:
        assert not any(line[0] in "»:!" or line[-1] == "«" for line in lines_of(piece.front))


def test_a_zero_width_space_parts_khmer_words(write_game):
    lines = lines_of(front(write_game, WORDS, {"text": "ភាសា\u200bខ្មែរ\u200b" * 60}))
    assert len(lines) > 3 and all(line.startswith(("ភាសា", "ខ្មែរ")) for line in lines)
