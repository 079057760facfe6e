"""Plain PNGs, and the images for The Game Crafter and MakePlayingCards."""

import csv
import os
import sys

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat

from pnpress.core.names import file_name_fault
from pnpress.core.processes.workers import WorkerError, Workers
from pnpress.export import parallel
from pnpress.export.file_names import FileNames

RED, GREEN, YELLOW, WHITE = (255, 0, 0), (0, 128, 0), (255, 255, 0), (255, 255, 255)
TOKENS = "coins: {file: goods.csv, layout: back.yaml, back: none, size: 50mm, shape: round, output: tokens}"
TONED_BACK = {"back.yaml": 'format: 1\nlayers:\n  ground: {fill: "{tone}"}\n'}


def quantities(folder):
    with (folder / "quantities.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def pngs(folder):
    return sorted(path.name for path in folder.glob("*.png"))


def picture(path):
    with Image.open(path) as image:
        image.load()
        return image


def yellow_box(image):
    red, green, blue = (band.point(lambda level: 255 * (level > 200)) for band in image.split())
    return ImageChops.subtract(ImageChops.darker(red, green), blue).getbbox()


def test_png_is_one_image_a_design_with_each_back_once(harbour, export, out):
    export(harbour(), "png")
    assert pngs(out) == ["goods-001-rope.png", "goods-002-lamp.png", "goods-back.png"]
    assert [list(row.values()) for row in quantities(out)] == [
        ["goods", "rope", "Rope", "3", "goods-001-rope.png", "goods-back.png"],
        ["goods", "lamp", "Lamp", "1", "goods-002-lamp.png", "goods-back.png"],
    ]
    assert picture(out / "goods-001-rope.png").getpixel((0, 0)) == RED
    assert picture(out / "goods-back.png").getpixel((749, 1049)) == GREEN


@pytest.mark.parametrize(
    ("flags", "size", "dpi"),
    [
        ((), (750, 1050), 300),
        (("--dpi", 150), (375, 525), 150),
        (("--dpi", 98), (245, 343), 98),
        (("--bleed", "0.125in"), (825, 1125), 300),
    ],
)
def test_png_is_exact_in_pixels_and_says_its_dpi(harbour, export, out, flags, size, dpi):
    export(harbour(), "png", *flags)
    image = picture(out / "goods-001-rope.png")
    assert (image.size, image.mode) == (size, "RGB")
    assert image.info["dpi"] == pytest.approx((dpi, dpi), abs=0.02)
    with Image.open(out / "goods-001-rope.png") as unread:
        unread.verify()  # Every chunk's checksum.


def test_png_is_the_card_that_prints_at_home(write_game, run, export, out, tmp_path):
    deck = write_game({"one.csv": "name,type,cost,text\nRope,Tool,2,Climb **one** wall.\n"}) / "one.csv"
    export(deck, "png", "--dpi", 144)
    built = run(
        "build", deck, "-o", tmp_path / "kit", "--sides", "fronts", "--paper", "240x312pt", "--margin", 0
    )
    assert built.exit_code == 0, built.output
    with pypdfium2.PdfDocument(tmp_path / "kit/cards.pdf") as document:
        printed = document[0].render(scale=2, crop=(30, 30, 30, 30)).to_pil().convert("RGB")
    exported = picture(out / "one-001-rope.png")
    assert min(ImageStat.Stat(exported).stddev) > 10
    assert max(ImageStat.Stat(ImageChops.difference(exported, printed)).mean) < 1


def test_corners_are_rounded_by_their_radius_and_clear(harbour, export, out):
    export(harbour(), "png", "--corners", 5, "--dpi", 254)
    for name in ("goods-001-rope.png", "goods-back.png"):
        alpha = picture(out / name).getchannel("A")
        assert alpha.size == (635, 889)
        assert {alpha.getpixel((x, y)) for x in (12, 622) for y in (12, 876)} == {0}
        assert {alpha.getpixel(at) for at in ((17, 17), (300, 0), (300, 888), (0, 400), (634, 400))} == {255}
        clear = 635 * 889 - ImageStat.Stat(alpha).sum[0] / 255
        assert clear == pytest.approx((4 - 3.1416) * 50**2, rel=0.05)


@pytest.mark.parametrize(("pixels", "said"), [(218, "art.png has 218"), (300, "")])
def test_a_shop_is_warned_of_pictures_under_300_dpi(harbour, export, tmp_path, pixels, said):
    Image.new("RGB", (pixels, pixels), "blue").save(tmp_path / "art.png")
    layers = ["art: {image: art.png, box: [10, 50, 25.4, 25.4], rotate: 30}"]
    game = harbour(layers=layers, files={"art.png": (tmp_path / "art.png").read_bytes()})
    warnings = export(game, "drivethru").stderr
    assert (warnings.count("soft-pictures"), said in warnings) == (bool(said), True)


def test_a_round_piece_is_clear_outside_its_cut(harbour, export, out):
    export(harbour(decks=[TOKENS]), "png", "--deck", "coins", "--dpi", 100)
    coin = picture(out / "coins-001-rope.png")
    assert coin.getpixel((2, 2))[3] == 0
    assert coin.getpixel((98, 170)) == (*GREEN, 255)
    assert {row["back"] for row in quantities(out)} == {""}


@pytest.mark.parametrize(
    ("target", "size", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("gamecrafter", "euro-poker", (825, 1125)),
        ("gamecrafter", "bridge", (750, 1125)),
        ("gamecrafter", "tarot", (900, 1500)),
        ("gamecrafter", "mini", (600, 825)),
        ("mpc", "2.5x3.5in", (822, 1122)),
        ("mpc", "euro-poker", (816, 1110)),
        ("mpc", "bridge", (747, 1122)),
        ("mpc", "tarot", (897, 1497)),
        ("mpc", "mini", (597, 822)),
    ],
)
def test_a_shop_gets_its_exact_size_with_real_bleed(harbour, export, out, target, size, pixels):
    assert "second-hand" in export(harbour(size=size), target).stdout
    rope = quantities(out)[0]
    for name, colour in ((rope["front"], RED), (rope["back"], GREEN)):
        image = picture(out / name)
        assert (image.size, image.mode) == (pixels, "RGB")
        assert image.getpixel((0, 0)) == image.getpixel((pixels[0] - 1, pixels[1] - 1)) == colour
        left, _, right, _ = yellow_box(image)
        assert right - left == pytest.approx(6 / 25.4 * 300, abs=2)  # Bled, and not stretched.
        assert left == pytest.approx(38 + 5 / 25.4 * 300, abs=4)


def test_a_landscape_card_stands_upright_with_its_back_behind_it(harbour, export, out):
    export(harbour(landscape="true"), "mpc")
    front, back = picture(out / "goods-001-rope.png"), picture(out / "goods-back.png")
    assert front.size == back.size == (822, 1122)
    # Both marks are at the top left of their own side, so they lie along one edge of the card.
    assert yellow_box(front)[0] == pytest.approx(822 - yellow_box(back)[2], abs=1)
    assert yellow_box(front)[1] < 200 < 900 < yellow_box(back)[1]


def test_game_crafter_pairs_an_odd_back_with_its_card(harbour, export, out):
    cards = "name,text,tone\nA,x,#ff0000\nB,x,#0000ff\nC,x,#ff0000\n"
    export(harbour(cards=cards, files=TONED_BACK), "gamecrafter")
    backs = [row["back"] for row in quantities(out)]
    assert backs == ["goods-back.png", "goods-002-b[back].png", "goods-back.png"]
    assert [picture(out / name).getpixel((0, 0)) for name in backs] == [RED, (0, 0, 255), RED]
    assert "goods-002-b[face].png" in pngs(out)


def test_a_shop_gets_white_backs_for_a_deck_with_none(harbour, export, out):
    assert "blank-backs" in export(harbour(back="none"), "mpc").stderr
    assert picture(out / "goods-back.png").getcolors() == [(822 * 1122, WHITE)]


def test_a_shop_takes_a_players_board_that_is_a_card(harbour, export, out):
    export(harbour(output="mats", size="tarot"), "mpc")
    assert "goods-001-rope.png" in pngs(out)


def test_a_shop_leaves_out_tokens_and_says_so(harbour, export, out):
    game = harbour(decks=[TOKENS])
    assert "left out, as tokens, tiles or boards: coins" in export(game, "mpc").stderr
    assert {row["deck"] for row in quantities(out)} == {"goods"}
    assert "size-not-offered" in export(game, "mpc", "--deck", "coins", code=1).stderr


@pytest.mark.parametrize("target", ["gamecrafter", "mpc", "drivethru"])
def test_a_size_or_text_that_a_shop_cannot_take_stops_before_any_file(harbour, export, out, target):
    said = export(harbour(size="50x70mm"), target, code=1).stderr
    assert "game.yaml:4: error[size-not-offered]" in said
    assert "50 x 70 mm" in said
    assert "poker (63.5 x 88.9 mm)" in said
    edgy = 'edge: {text: "No. {name}", box: [2, 60, 30, 6], size: 8pt, colour: white}'
    said = export(harbour(layers=[edgy]), target, code=1).stderr
    assert "goods.csv:2: error[shop-safe-zone]: Rope: “No. Rope” on the front" in said
    assert not out.exists()


def test_backs_too_must_keep_to_the_safe_zone(harbour, export):
    back = "format: 1\nlayers:\n  word: {text: Edge, box: [1, 40, 30, 6], size: 8pt}\n"
    assert export(harbour(files={"back.yaml": back}), "mpc", code=1).stderr.count("“Edge” on the back") == 1


def test_more_cards_than_an_order_takes_is_a_warning(harbour, export):
    assert "order-too-large" in export(harbour(cards="name,count,text,tone\nA,613,x,red\n"), "mpc").stderr


def test_a_faulty_card_stops_its_own_deck_alone_and_spares_earlier_files(harbour, export, out):
    export(harbour(), "png", "--dpi", 20)
    before = {path: path.read_bytes() for path in out.iterdir()}
    files = {"long.csv": "name,text,tone\nTome," + "word " * 300 + ",red\n"}
    game = harbour(decks=["books: {file: long.csv, layout: front.yaml}"], files=files)
    assert "text-overflow" in export(game, "png", code=1).stderr
    assert {path: path.read_bytes() for path in out.iterdir()} == before
    export(game, "png", "--deck", "goods", "--dpi", 20)


def test_only_a_whole_export_removes_files_and_only_its_own(harbour, export, out):
    export(harbour(), "png", "--dpi", 20)
    (out / "mine.png").write_bytes(b"mine")
    game = harbour(cards="name,text,tone\nRope,x,red\n")
    assert "goods-002-lamp.png" in export(game, "png", "--dpi", 20, "--deck", "goods").stdout
    assert "goods-002-lamp.png" in pngs(out)
    export(game, "png", "--dpi", 20)
    assert pngs(out) == ["goods-001-rope.png", "goods-back.png", "mine.png"]


def test_awkward_names_make_safe_files_and_stay_text(harbour, export, out):
    names = ["CON", "../../up", "a:b?", "A:B?", "=1+1", "…", "é" * 30, "Twin", "Twin"]
    rows = "".join(f"{name},text {number},red\n" for number, name in enumerate(names))
    export(harbour(cards="name,text,tone\n" + rows), "png", "--dpi", 20)
    fronts = [row["front"] for row in quantities(out)]
    assert fronts == pngs(out)[:-1]
    assert not any(map(file_name_fault, fronts))
    assert [row["name"] for row in quantities(out)] == [name.replace("=", "'=") for name in names]


@given(st.lists(st.lists(st.text() | st.sampled_from(["con", "a-b", "a", "B"]), max_size=3), max_size=8))
def test_file_names_are_safe_and_never_collide(names):
    namer = FileNames()
    stems = [namer.stem(*parts) for parts in names * 2]
    assert len({stem.casefold() for stem in stems}) == len(stems)
    assert not any(file_name_fault(stem[:70].strip("-")) for stem in stems)
    assert all(len(stem.encode()) < 200 for stem in stems)


def test_several_processes_write_what_one_does(harbour, export, out, monkeypatch):
    game = harbour(cards="name,text,tone\n" + "".join(f"Card {n},x,#{n:02x}0000\n" for n in range(110)))
    monkeypatch.setattr(parallel, "cores", lambda: 3)
    export(game, "png", "--dpi", 20)
    shared = {name: (out / name).read_bytes() for name in pngs(out)}
    assert [picture(out / name).getpixel((0, 0))[0] for name in pngs(out)[:-1]] == list(range(110))
    monkeypatch.setattr(parallel, "cores", lambda: 1)
    export(game, "png", "--dpi", 20)
    assert {name: (out / name).read_bytes() for name in pngs(out)} == shared


def test_a_worker_passes_on_errors_and_its_own_end(tmp_path):
    with Workers(2) as workers:
        # Calls made one after another go to this process and the other in turn.
        assert workers.submit(os.getpid).result() == os.getpid()
        assert workers.submit(os.getpid).result() != os.getpid()
        for _ in range(2):
            with pytest.raises(FileNotFoundError):
                workers.submit(os.stat, tmp_path / "absent").result()
        assert workers.submit(os.getpid).result() == os.getpid()
        with pytest.raises(WorkerError):
            workers.submit(sys.exit, 0).result()


@pytest.mark.parametrize(
    ("target", "flags", "said"),
    [
        ("png", ("--dpi", 0), "--dpi"),
        ("png", ("--dpi", 100000), "--dpi"),
        ("png", ("--bleed", "wide"), "not a length"),
        ("png", ("--corners", 50), "from 0 to 20 mm"),
        ("png", ("--corners", 3, "--bleed", 2), "cannot have a --bleed"),
        ("cricut", ("--paper", "a3"), "a4 and letter only"),
        ("cricut", ("--area", "7x9"), "for inches"),
        ("vtt", ("--rules", "rulez"), "no document `rulez`"),
        ("png", ("--deck", "godos"), "did you mean `goods`?"),
        ("mpc", ("--dpi", 600), "only for --to png or screentop or tts or vtt"),
        ("png", ("--base-url", "https://example.com"), "only for --to tts"),
        ("tts", ("--base-url", "example.com/cards"), "folder's address"),
        ("tts", ("--base-url", "https://example.com/?a=1"), "folder's address"),
    ],
)
def test_unusable_options_are_refused(harbour, export, out, target, flags, said):
    assert said in export(harbour(), target, *flags, code=2).stderr
    assert not out.exists()


def test_too_many_pixels_and_no_cards_are_refused(harbour, export, out):
    assert "pixels in one exported image" in export(harbour(size="900x900mm"), "png", code=1).stderr
    assert "no-cards" in export(harbour(output="tiles"), "mpc", code=1).stderr
    assert not out.exists()


@pytest.mark.parametrize("target", ["gamecrafter", "mpc"])
def test_a_bundled_game_goes_to_a_shop_as_it_stands(export, out, target):
    export("zomboree", target)
    rows = quantities(out)
    assert {row["deck"] for row in rows} == {"items", "zombies", "survivors", "events"}
    assert {row[side] for row in rows for side in ("front", "back")} == set(pngs(out))
