"""`pnpress impose FOLDER`, with the sheets read back."""

import pytest
from card_pdfs import at, colour, middles, number_of, rendered
from PIL import Image

POKER = (63.5, 88.9)


@pytest.fixture
def folder(tmp_path):
    def write(files, pixels=(375, 525), **saving):
        """A number is a picture in that number's colour."""
        for name, content in files.items():
            path = tmp_path / "deck" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, str):
                path.write_text(content, encoding="utf-8")
            else:
                Image.new("RGB", pixels, colour(content)).save(path, **saving)
        return tmp_path / "deck"

    return write


def printed(out):
    """Each card's front and back. The sheets are made with `--bleed 2`, so that unlike backs share one."""
    pages = rendered(out)
    places = [
        (page.width / 4 + 67.5 * column, page.height / 4) for page in pages[:1] for column in (-1, 0, 1)
    ]
    fronts = [number_of(at(pages[0], x, y)) for x, y in places]
    backs = [number_of(at(pages[1], x, y)) if pages[1:] else None for x, y in places]
    return [pair for pair in zip(fronts, backs, strict=True) if pair[0] is not None]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"10.png": 2, "9.png": 1}, [(1, None), (2, None)]),
        ({"cod.png": 1, "eel x2.jpg": 2, "Card Back.png": 9}, [(1, 9), (2, 9), (2, 9)]),
        ({"a_front.png": 1, "a_back.png": 8, "b.png": 2, "back.png": 9}, [(1, 8), (2, 9)]),
        (
            {"a[face,2].png": 1, "a[back].png": 8, "b[face].png": 2, "b[back].png": 9},
            [(1, 8), (1, 8), (2, 9)],
        ),
        ({"fronts/a.png": 1, "fronts/b.png": 2, "backs/a.png": 8, "backs/b.png": 9}, [(1, 8), (2, 9)]),
        ({"front/a.png": 1, "front/fall back.png": 2, "back/logo.png": 9}, [(1, 9), (2, 9)]),
        ({"item01.png": 1, "item-back.png": 8, "spell_1.png": 2, "spell_back.png": 9}, [(1, 8), (2, 9)]),
        ({"cod[face,2].png": 1, "deck-back.png": 9}, [(1, 9), (1, 9)]),
        ({"1a.png": 1, "1b.png": 8, "2a.png": 2, "2b.png": 9}, [(1, 8), (2, 9)]),
        ({"front_a.png": 1, "back_a.png": 8, "back alley.png": 2, "back.png": 9}, [(2, 9), (1, 8)]),
        ({"front1.png": 1, "back1.png": 8, "front2.png": 2, "back2.png": 9}, [(1, 8), (2, 9)]),
        ({"CodFront.png": 1, "CodBack.png": 8, "Payback.png": 2, "back.png": 9}, [(1, 8), (2, 9)]),
        ({"2x cod.png": 1, "fox 3.png": 2}, [(1, None), (1, None), (2, None)]),
        ({"back.png": 9, "a/1.png": 1, "b/1.png": 2, "b/back.png": 8}, [(1, 9), (2, 8)]),
        ({"a.png": 1, "b.png": 2, "quantities.csv": "a.png,0\nB,2\n"}, [(2, None), (2, None)]),
        (
            {"fall back.png": 1, "logo.png": 9, "quantities.csv": "Qty;File;Back\n2;Fall Back;logo.png\n"},
            [(1, 9), (1, 9)],
        ),
    ],
)
def test_names_pair_fronts_backs_and_quantities(impose, folder, out, files, expected):
    result = impose(folder(files), "--paper", "230x110mm", "--bleed", "2")
    assert printed(out) == expected and not result.stderr


@pytest.mark.parametrize(
    ("pixels", "saving", "flags", "found"),
    [
        ((825, 1125), {}, "", "63.5 x 88.9 mm (poker) with 3.2 mm of bleed"),
        ((816, 1110), {"dpi": (72, 72)}, "", "63 x 88 mm (euro-poker) with 3 mm of bleed"),
        ((1050, 750), {}, "", "88.9 x 63.5 mm (poker), without bleed"),
        ((600, 825), {"dpi": (300, 300)}, "", "(mini) with 3.2 mm of bleed"),
        ((662, 898), {}, "--size 50x70", "50 x 70 mm with 3 mm of bleed"),
        ((540, 540), {}, "--size 50x50 --has-bleed 2", "50 x 50 mm with 2 mm of bleed"),
    ],
)
def test_size_and_bleed_are_found(impose, folder, pixels, saving, flags, found):
    result = impose(folder({"a.png": 1}, pixels, **saving), *flags.split())
    assert found in result.stdout and not result.stderr


def test_bleed_is_cut_off_and_not_shrunk_on_to_the_card(impose, folder, out):
    deck = folder({"back.png": 9})
    picture = Image.new("RGB", (825, 1125), colour(2))
    picture.paste(colour(1), (37, 37, 788, 1088))
    picture.save(deck / "a x9.png")
    impose(deck)
    front, back = rendered(out)
    assert middles(front, POKER) == [1] * 9 and middles(back, POKER) == [9] * 9
    assert [number_of(at(front, x, 60)) for x in (8, 10.6, 72.5, 74)] == [2, 1, 1, 1]


def test_guesses_are_warned_of(impose, folder):
    files = {"a.png": 1, "b.png": 2, "quantities.csv": "file,count\na,2\n", "c.psd": ""}
    said = impose(folder(files, (250, 350))).stderr
    assert all(words in said for words in ("from its shape", "100 dpi", "printed once", "left out"))


@pytest.mark.parametrize(
    ("files", "flags", "words"),
    [
        ({"fall back.png": 2}, "", "has no front"),
        ({"back.png": 8, "cardback.png": 9}, "", "both named as the back"),
        ({"b.png": "not a picture"}, "", "bad-image"),
        ({}, "--size square", "not the shape"),
        ({"quantities.csv": "file,count\ncod,2\ncod.png,1\n"}, "", "quantities.csv:3"),
        ({"quantities.csv": "file,count\ncode.png,2\n"}, "", "did you mean `cod.png`"),
        ({"quantities.csv": "file,count\ncod,two\n"}, "", "`two` is not a number"),
        ({"quantities.csv": "file,count\n../cod.png,1\n"}, "", "no picture"),
        ({"quantities.csv": "this,that\ncod,2\n"}, "", "file,count"),
        ({"quantities.csv": ""}, "", "lists no pictures"),
        ({"b x99999.png": 2}, "", "over-limit"),
    ],
)
def test_doubts_are_errors_that_leave_earlier_sheets_whole(impose, folder, out, files, flags, words):
    impose(folder({"cod.png": 1}))
    before = out.read_bytes()
    assert words in impose(folder(files), *flags.split(), status=1).stderr
    assert out.read_bytes() == before


def test_a_picture_of_no_known_size_and_a_link_out_of_the_folder_are_refused(impose, folder, tmp_path):
    deck = folder({"a.png": 1}, (500, 400))
    assert "--size" in impose(deck, status=1).stderr
    (deck / "a.png").rename(tmp_path / "a.png")
    (deck / "a.png").symlink_to(tmp_path / "a.png")
    assert "outside-folder" in impose(deck, status=1).stderr


def test_its_own_output_in_the_folder_is_not_taken_for_cards(run, folder):
    deck = folder({"a.png": 1})
    for _ in range(2):
        result = run("impose", deck, "-o", deck / "print", "--marks", "silhouette")
        assert "1 card on 1 sheet" in result.stdout and not result.stderr
    assert (deck / "print" / "cards-cut.dxf").is_file()


@pytest.mark.parametrize(
    ("files", "warning"),
    [
        ({"00-back.png": 9, "00-cod.png": 1, "01-eel.png": 2}, "the back of every card"),
        ({"zzz_back.png": 9, "cod.png": 1, "eel.png": 2}, "the back of every card"),
        ({"back.png": 9, "back2.png": 8, "cod.png": 1, "eel.png": 2}, "spare back is left out"),
    ],
)
def test_a_back_that_is_named_to_sort_or_is_spare_gets_a_warning(impose, folder, out, files, warning):
    assert warning in impose(folder(files), "--paper", "230x110mm", "--bleed", "2").stderr
    assert printed(out) == [(1, 9), (2, 9)]


def test_the_size_that_a_refusal_suggests_is_accepted(impose, folder):
    deck = folder({"cod.png": 1}, pixels=(350, 600))
    assert "--size 51.9x88.9," in impose(deck, status=1).stderr
    assert "check --size" in impose(deck, "--size", "poker", status=1).stderr
    assert "51.9 x 88.9 mm, without bleed" in impose(deck, "--size", "51.9x88.9").stdout


def test_a_picture_that_is_shrunk_to_a_card_says_so(impose, folder):
    deck = folder({"board.png": 1}, pixels=(1400, 1000), dpi=(150, 150))
    assert "(poker), though it states 237 x 169.3 mm" in impose(deck).stderr
