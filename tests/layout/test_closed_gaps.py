"""With `close-gaps`, a card keeps no empty place for a cost or a stat that it lacks."""

import pytest
import yaml
from reading import save

from drawing_looks import LOOKS, boxes_of, drawn, words_on
from pnpress.core.units import MM
from pnpress.game.loader import load_game

FULL = {"name": "Wolf", "cost": "3", "attack": "27", "health": "14", "text": "Bites."}
ROWS = [FULL, FULL | {"name": "Bear", "attack": ""}, FULL | dict.fromkeys(("cost", "attack", "health"), "")]


def middle(box):
    return box.right - box.width / 2


@pytest.mark.parametrize("look", LOOKS)
def test_the_second_stat_moves_up_to_the_place_of_a_blank_first(write_game, look):
    wolf, bear, _ = (piece.front.layers for piece in drawn(write_game, look, ROWS, deck="close-gaps: true"))
    assert boxes_of(bear, "badge") == boxes_of(wolf, "badge")[:1]


def test_a_card_with_no_cost_or_badge_has_its_name_and_picture_in_the_middle(write_game):
    wolf, _, bare = (
        piece.front.layers for piece in drawn(write_game, "bright", ROWS, deck="close-gaps: true")
    )
    for part in ("name", "subject"):
        (beside,), (alone,) = boxes_of(wolf, part), boxes_of(bare, part)
        assert middle(alone) == pytest.approx(63.5 * MM / 2, abs=0.3 * MM)
        assert middle(beside) > middle(alone) + 4 * MM


def test_a_spreadsheet_has_it_on_and_new_saves_that(tmp_path, run):
    file = save(tmp_path, "name,attack\nWolf,2\nBear,\n")
    assert load_game(file).decks["cards"].spec.close_gaps
    run("new", tmp_path / "made", "--from", file)
    assert yaml.safe_load((tmp_path / "made/game.yaml").read_text())["decks"]["cards"]["close-gaps"] is True


@pytest.mark.parametrize("look", LOOKS)
def test_one_stat_and_no_words_leave_no_empty_panel(write_game, look):
    rows = [{"name": name, "house": "Moor"} for name in ("Visko", "Brannic")]
    (closed, _), (kept, _) = (drawn(write_game, look, rows, deck=deck) for deck in ("close-gaps: true", ""))
    assert "housemoor" in words_on(closed.front)
    assert (
        boxes_of(closed.front.layers, "stage")[0].bottom
        > 70 * MM
        > boxes_of(kept.front.layers, "stage")[0].bottom
    )
