"""The names that a layout reads, and what a face remembers of its layers."""

from dataclasses import replace

import pytest
from pytest import approx

from drawing_cards import SQUARE, colours_at, ink, letters, make_game, printed, rules, word_boxes
from pnpress.core.units import MM
from pnpress.layout.layers import all_keys, kinds
from pnpress.layout.pieces import draw_pieces
from pnpress.layout.spec import LayoutSpec


def words(text):
    return f"a: {{text: '{text}', inset: 5}}"


STATS = "s: {inset: 5, top: 30, stack: {stat: {repeat: stats, text: '{label}={item}'}}}"


def test_cards_are_numbered_by_the_rows_that_have_copies(faces):
    drawn = faces(words("{card_number}/{card_total}"), [{"count": 3}, {"count": 0}, {"count": 1}])
    assert list(map(printed, drawn)) == ["1/2", "2/2"]


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ({"rows": {"Card Number": "A7"}}, "A7"),
        ({"top": "figures: {card-number: 9}"}, "9"),
        ({"before": "let: {card-number: x}"}, "x"),
        ({"before": "optional: [card_number]"}, ""),
    ],
)
def test_a_games_own_name_beats_a_newer_built_in_one(face, keys, shown):
    assert printed(face(words("{card_number}"), modern=False, **keys)) == shown


def test_a_let_sums_up_the_whole_deck(faces):
    lets = "{a: {any: X}, b: {all: X}, c: {share: X}, d: {max: X}, e: {min: X}, f: {median: X}}"
    rows = [{"cost": cost, "count": int(cost != "99")} for cost in ("1", "", "X", "4", "99", "2")]
    drawn = faces(words("{a} {b} {c} {d} {e} {f}"), rows, before=f"let: {lets.replace('X', 'cost')}")
    assert set(map(printed, drawn)) == {"true false 0.8 4 1 2"}


@pytest.mark.parametrize("let", ["{any: x, all: y}", "{max: 1 / cost}", "{most: cost}", "{name}"])
def test_a_bad_let_is_one_error(drawn, let):
    drawing = drawn(words("{x}"), [{"cost": 0}, {"cost": 1}], before=f"let:\n  x: {let}")
    assert [(each.severity, each.line) for each in drawing.findings] == [("error", 2)]


@pytest.mark.parametrize(
    ("row", "shown"),
    [({"Power": 3, "Luck": 1}, "Power 3 Luck=1"), ({"Attack": 2, "Power": 3}, "Attack 2 Power=3"), ({}, "")],
)
def test_a_column_is_found_by_its_other_names(face, row, shown):
    layers = f"{words('{attack_label} {attack}')}, {STATS}"
    assert printed(face(layers, row, before="let: {attack: {column: [atk, power]}}")) == shown


def test_a_blank_layer_may_keep_its_room(faces):
    layer = "s: {inset: 5, stack: {a: {repeat: all_stats, text: '{item}', "
    layer += "height: 9, fill: red, keep-room: true}}}"
    full, sparse = faces(layer, [{"wit": 1, "luck": 7}, {"wit": "", "luck": 7}])
    assert word_boxes(full)["7"] == word_boxes(sparse)["7"]
    assert colours_at(sparse, (30, 9)) == [(255, 255, 255)]


def test_a_colour_column_is_obeyed_and_not_printed(faces):
    layers = f"band: {{top: 0, height: 9, fill: '{{card_colour}}'}}, {STATS}"
    rows = [{"colour": "#00ff00"}, {"colour": "Red"}, {"colour": "", "type": "Red"}]
    green, red, typed = drawn = faces(layers, rows)
    assert colours_at(green, (5, 5)) == [(0, 255, 0)] and red.look == typed.look
    assert not any(map(printed, drawn))


def test_a_colour_column_of_other_words_stays_a_stat(face):
    layers = f"band: {{top: 0, height: 9, fill: '{{card_colour}}'}}, {STATS}"
    assert printed(face(layers, {"colour": "Mana"})) == "Colour=Mana"


def test_types_are_numbered_by_name(faces):
    assert [
        printed(face) for face in faces(words("{type_number}"), [{"type": t} for t in ("b", "A", "")])
    ] == [*"210"]


def test_a_stand_in_suits_the_card_unless_a_cell_overrides_it(faces, drawn):
    layer = "a: {icon: '{stand_in}', inset: 10}"
    cells = [("Red Dragon", ""), ("Zzyx", "dragon"), ("Zzyx Again", ""), ("Old Dragon", "none")]
    chosen, told, unknown, refused = faces(layer, [{"name": name, "stand-in": cell} for name, cell in cells])
    assert chosen.look == told.look and ink(chosen) > 0.02
    assert ink(unknown) == ink(refused) == 0
    (fault,) = drawn(layer, [{"stand-in": "dragon"}, {"stand-in": "qqqq"}]).findings
    assert (fault.rule, fault.file.name, fault.line) == ("unknown-icon", "cards.csv", 3)


def test_icons_are_built_in_and_the_games_own_win(faces):
    layer = "a: {icon: '{sign}', otherwise: '{spare}', colour: black}"
    rows = [
        {"sign": sign, "spare": spare}
        for sign, spare in (("coin", ""), ("sword", ""), ("qq", "sword"), ("qq", "none"))
    ]
    own, built_in, fallback, nothing = faces(layer, rows, files={"icons/coin.svg": SQUARE})
    assert ink(own) == approx(0.75, abs=0.01) and 0 < ink(built_in) < 0.5
    assert fallback.look == built_in.look and ink(nothing) == 0


def test_a_type_has_an_emblem(faces):
    spell, blank = faces("a: {icon: '{type_emblem}'}", [{"type": "Spell"}, {"type": ""}])
    assert ink(spell) > 0 == ink(blank)


def test_styled_cells_print_their_style_and_compare_as_plain(write_game):
    layout = f"layers: {{a: {{if: text == 'Go', text: '{{text}}', inset: 5}}, {STATS}}}"
    game = make_game(write_game, layout, [{"text": "Go", "wit": "2"}] * 3)
    deck = game.decks["cards"]
    cards = (deck.cards[0], replace(deck.cards[1], marked={"text": "**Go**", "wit": "**2**"}), deck.cards[2])
    drawing = draw_pieces(replace(game, decks={"cards": replace(deck, cards=cards)}))
    assert rules(drawing) == []
    assert [letters(piece.front, "Bold") for piece in drawing.pieces] == ["", "Go2", ""]


def test_a_face_knows_where_its_layers_are(faces):
    layers = "\n body: {inset: 5, gap: 1, row: {\n pip: {repeat: 2, width: 4},\n n: {text: '{name}'}}}"
    for face in faces(layers, [{}, {}, {}]):
        (body,) = face.layers
        assert [(child.source.name, child.source.kind) for child in body.children] == [
            ("pip", "shape"),
            ("pip", "shape"),
            ("n", "text"),
        ]
        pip = body.children[1]
        assert [side / MM for side in pip.box] == approx([10, 5, 4, 70])
        assert pip.source.keys == ("layers", "body", "row", "pip")
        assert (pip.source.place.file.name, pip.source.place.line) == ("own.yaml", 4)


def test_the_schema_has_every_kind_and_key():
    described = LayoutSpec.model_json_schema()["$defs"]["LayerSpec"]["properties"]
    assert all(described[name]["description"] for name in (*kinds(), *all_keys()))
