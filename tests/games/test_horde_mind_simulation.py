"""Horde Mind's model plays the tiles as they are printed, and running away is not its best plan."""

import json
import shutil
from importlib import import_module
from itertools import product
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest

from pnpress.core.units import MM
from pnpress.game.loader import load_game
from pnpress.playtest import Match
from pnpress.playtest.contents import box_of_game

FOLDER = Path(__file__).resolve().parents[2] / "data" / "horde-mind"
YELLOW, GREY = (0xF2, 0xBB, 0x3C), (0x8E, 0x91, 0x84)


@pytest.fixture(scope="module")
def model():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(FOLDER.parent)
        patch.setattr("sys.dont_write_bytecode", True)
        return import_module("horde-mind.model")


@pytest.fixture(scope="module")
def box():
    return box_of_game(load_game("horde-mind"))


def square(across, down):
    """A square of a lone tile, counted from 1."""
    return 1 << (down - 1) * 6 + across - 1


def boards(model, box):
    return {card.id: model.board.Board([model.board.read_tile(card)]) for card in box.cards("tiles")}


def test_a_wall_stops_moves_and_attacks_even_at_its_end(model):
    board = model.board.Board([model.board.Tile([], [], walls=[[2, 1, 2, 3]])])
    assert board.adjacent(square(2, 3)) == square(2, 2) | square(1, 3) | square(2, 4)
    assert not board.touching(square(2, 3)) & (square(3, 2) | square(3, 4))
    assert not board.lines(square(1, 2), 5, board.floor) & square(3, 2)
    assert board.lines(square(1, 4), 5, board.floor) & square(6, 4)
    assert not board.lines(square(1, 4), 4, board.floor) & square(6, 4)


def test_every_square_and_search_can_be_reached_and_no_nook_is_safe(model, box):
    for name, board in boards(model, box).items():
        assert sum(board.rings(square(1, 1), board.floor)) == board.floor, name
        assert board.searchable, name
        assert all(board.adjacent(squares) & board.floor for squares in board.searchable), name
        for at in (square(across, down) for across in range(2, 6) for down in range(2, 6)):
            assert not at & board.floor or (board.touching(at) & board.floor).bit_count() >= 3, name


def test_the_tiles_show_the_walls_and_objects_that_the_model_plays(model, box, built_kit):
    pdf = built_kit("horde-mind").folder / "tiles.pdf"
    pages = [page.render(scale=8 / MM).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(pdf)]
    with pdfplumber.open(pdf) as opened:
        grid = [line for line in opened.pages[0].lines if line["height"] == pytest.approx(120 * MM, abs=0.05)]
    left, top = min(line["x0"] for line in grid) / MM - 20, min(line["top"] for line in grid) / MM
    for index, (name, board) in enumerate(boards(model, box).items()):

        def colour(x, y, index=index):
            return pages[index // 2].getpixel((8 * (left + x), 8 * (top + index % 2 * 120 + y)))

        for across, down in product(range(1, 6), repeat=2):
            x, y, at = across * 20, down * 20, square(across, down)
            sides = {square(across + 1, down): (x, y - 10), square(across, down + 1): (x - 10, y)}
            for beyond, (wall_x, wall_y) in sides.items():
                is_wall = all(max(colour(wall_x + off, wall_y + off)) < 70 for off in (-0.5, 0, 0.5))
                assert is_wall == (not board.adjacent(at) & beyond), (name, across, down)
            corners = {colour(x - 10 + dx, y - 10 + dy) for dx, dy in product((-7.7, 7.7), repeat=2)}
            assert (YELLOW in corners) == bool(at & sum(board.searchable)), (name, across, down)
            assert bool({YELLOW, GREY} & corners) == (not at & board.floor), (name, across, down)


def test_hunger_takes_an_item_or_else_hp(model, box):
    match = Match(box, players=3, seed=1, outcomes=model.OUTCOMES, prepared=model.prepare(box))
    table = model.table.Table(match)
    fed, hungry = table.survivors
    fed.spare = [box.cards("items")[-1]]
    hungry.weapons, hungry.remedies = [], []
    table.eat()
    assert (fed.hp, fed.spare, hungry.hp) == (24, [], 18)


def test_looting_and_fighting_beats_running_away(run, tmp_path):
    def survivors(plan):
        flags = ("--players", 4, "--games", 80, "--option", f"plan={plan}", "--format", "json")
        result = run("simulate", "horde-mind", *flags, "-o", tmp_path / "playtest.pdf")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)["outcomes"]["survivors"]

    assert survivors("run")["high"] < survivors("loot")["low"]


def test_an_object_off_its_tile_is_an_error_at_its_row(run, tmp_path):
    copy = shutil.copytree(FOLDER, tmp_path / "game")
    tiles = (copy / "tiles.csv").read_text(encoding="utf-8")
    (copy / "tiles.csv").write_text(tiles.replace("tree 2 2", "tree 2 7", 1), encoding="utf-8")
    result = run("simulate", copy, "--games", 4, "-o", tmp_path / "playtest.pdf")
    assert result.exit_code != 0
    assert "tiles.csv:2" in result.stderr
    assert "`tree 2 7` is no place on a tile" in result.stderr
