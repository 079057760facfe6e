"""Every key and example of the layout manual, read back from the page."""

import re

import pytest
from pytest import approx

from drawing_cards import (
    BLACK,
    BLUE,
    RED,
    SQUARE,
    WHITE,
    colours_at,
    draw,
    extent,
    front,
    letters,
    page_of,
    printed,
    rules,
    svg,
    word_boxes,
)
from manual import manual_page
from pnpress.layout.spec import LayerSpec, LayoutSpec

MANUAL = manual_page("layouts") + manual_page("layout-examples")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
FILES = {
    "wide.svg": svg('<rect width="200" height="100" fill="red"/>', "0 0 200 100"),
    "icons/coin.svg": SQUARE,
}
BOX = "box: [10, 10, 40, 40]"


@pytest.fixture
def layers(write_game):
    """The face that these layers give on a card of 60 x 80 mm."""
    return lambda text, row=None, **keys: front(
        write_game, f"layers: {{{text}}}", row, deck="size: 60x80mm", files=FILES, **keys
    )


def test_the_manual_names_every_key():
    reference = "".join(manual_page(page) for page in ("layout-keys", "text"))
    for name in [*LayerSpec.model_fields, *LayoutSpec.model_fields]:
        assert re.search(rf"`{name.rstrip('_').replace('_', '-')}[`:]", reference), name


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_manuals_examples_draw(write_game, example, low_ink):
    row = {"name": "Pilot", "type": "Crew", "cost": "2", "text": "Steer.", "art": "art/rays.svg"}
    face = front(write_game, example, row, files={"art/rays.svg": SQUARE}, low_ink=low_ink)
    if "sunburst" in example:
        assert (colours_at(face, (10, 30), (10, 5)) == [WHITE, WHITE]) == low_ink
        assert colours_at(face, (31.7, 44.4)) == [(0x27, 0x49, 0x6D)]
    else:
        wanted = {"Gold", "HB-1"} if "qr:" in example else {"A1", "C4"} if "grid:" in example else None
        assert (wanted or {"Pilot", "Steer."}) <= set(printed(face).split())


@pytest.mark.parametrize(
    ("keys", "box"),
    [
        ("fill: red", [0, 0, 60, 80]),
        ("fill: red, box: [5, 1cm, 1in, 72pt]", [5, 10, 30.4, 35.4]),
        ("fill: red, right: 5, bottom: 10%, width: 50%, height: 8", [25, 64, 55, 72]),
        ("fill: red, width: 10, height: 20", [25, 30, 35, 50]),
        ("fill: red, inset: 5, top: 20, left: 8", [8, 20, 55, 75]),
        ("fill: red, width: 20, height: 20, rotate: 45", [16, 26, 44, 54]),
        ("fill: red, box: [5, 5, 10, 40], rotate: 90", [5, 5, 15, 45]),
        (f"{BOX}, padding: 2, group: {{b: {{fill: red}}}}", [12, 12, 48, 48]),
        (f"{BOX}, padding: 1 4, group: {{b: {{fill: red}}}}", [14, 11, 46, 49]),
        (f"{BOX}, padding: [1, 2, 3, 4], group: {{b: {{fill: red}}}}", [14, 11, 48, 47]),
        (f"{BOX}, clip: true, group: {{b: {{fill: red, inset: -5}}}}", [10, 10, 50, 50]),
        (f"{BOX}, stroke: red, stroke-width: 4mm", [8, 8, 52, 52]),
        (f"{BOX}, image: wide.svg", [10, 20, 50, 40]),
        (f"{BOX}, image: wide.svg, fit: auto, valign: top", [10, 10, 50, 30]),
        (f"{BOX}, image: wide.svg, fit: cover", [10, 10, 50, 50]),
        (f"{BOX}, image: wide.svg, fit: stretch", [10, 10, 50, 50]),
        ("box: [10, 10, 40, 10], icon: coin, colour: red, align: right", [40, 10, 50, 20]),
        (
            f"{BOX}, gap: 2, stack: {{b: {{height: 8}}, c: {{grow: 1, fill: red}}, d: {{grow: 3}}}}",
            [10, 20, 50, 27],
        ),
        (
            f"{BOX}, valign: bottom, align: left, stack: {{b: {{width: 5, height: 8, fill: red}}}}",
            [10, 42, 15, 50],
        ),
        (
            f"{BOX}, stack: {{b: {{text: '{{flavour}}', height: 9}}, c: {{image: wide.svg}}}}",
            [10, 10, 50, 30],
        ),
        (
            f"{BOX}, stack: {{b: {{at-least: 50, spare: true}}, c: {{height: 5, fill: red}}}}",
            [10, 10, 50, 15],
        ),
        (f"{BOX}, stack: {{b: {{at-least: 9, spare: true}}, c: {{height: 5, fill: red}}}}", [10, 45, 50, 50]),
        ("box: [10, 10, 40, 4], gap: 1, row: {b: {repeat: 3, fill: red}}", [10, 10, 24, 14]),
        ("box: [10, 10, 40, 4], align: right, row: {b: {at-least: 9, fill: red}}", [41, 10, 50, 14]),
        (
            f"{BOX}, wrap: true, valign: top, row: {{b: {{repeat: 5, width: 15, height: 5, fill: red}}}}",
            [10, 10, 40, 25],
        ),
        ("repeat: 3, left: '{index * 4}', top: 5, width: 2, height: 2, fill: red", [4, 5, 14, 7]),
        ("repeat: '[7, 30]', left: '{item}', top: 5, width: 2, height: 2, fill: red", [7, 5, 32, 7]),
        ("fill: red, if: cost", None),
        ("fill: red, text: 'Range {cost}', inset: 5", None),
        ("fill: red, stack: {b: {text: '{cost}'}}", None),
    ],
)
def test_where_a_layer_lands(layers, keys, box):
    assert extent(layers(f"a: {{{keys}}}"), RED) == (box and approx(box, abs=0.5))


@pytest.mark.parametrize(
    ("keys", "inside", "outside"),
    [
        ("fill: red, radius: 10", (14, 14), (11, 11)),
        ("fill: red, shape: ellipse", (17, 17), (14, 14)),
        ("fill: red, shape: hexagon", (21, 11), (17, 11)),
        ("fill: red, shape: star", (30, 14), (30, 45)),
        ("fill: red, shape: star, points: 4, inner: 20%", (30, 40), (36, 36)),
        ("fill: red, shape: polygon, points: '0,0 100,0 50,100'", (12, 11), (12, 48)),
        ("stroke: red, shape: line, stroke-width: 2mm", (20, 20), (20, 40)),
        ("stroke: red, stroke-width: 2mm, dash: 5mm 5mm", (12, 10), (17, 10)),
        ("image: wide.svg, fit: cover, shape: ellipse", (17, 17), (14, 14)),
    ],
)
def test_shapes(layers, keys, inside, outside):
    assert colours_at(layers(f"a: {{{BOX}, {keys}}}"), inside, outside) == [RED, WHITE]


@pytest.mark.parametrize(
    ("keys", "point", "colour"),
    [
        ("fill: '#f00', opacity: 50%", (30, 30), (255, 127, 127)),
        ("fill: blue 20%", (30, 30), (204, 204, 255)),
        ("fill: red 50% black", (30, 30), (128, 0, 0)),
        ("fill: none", (30, 30), WHITE),
        ("gradient: [red, blue]", (30, 10.2), RED),
        ("gradient: [red, black, blue]", (30, 30), BLACK),
        ("gradient: [red, blue], angle: 90", (49.7, 30), BLUE),
        ("gradient: [red, blue], angle: radial", (30, 30), RED),
        ("fill: \"{'red' if cost > 3 else 'blue'}\"", (30, 30), RED),
    ],
)
def test_paint(layers, keys, point, colour):
    assert colours_at(layers(f"a: {{{BOX}, {keys}}}", {"cost": "4"}), point)[0] == approx(colour, abs=6)


def test_grounds_and_pictures_run_into_the_bleed(layers):
    face = layers("a: {top: 0, height: 10, fill: blue}, b: {bottom: 0, height: 30, image: wide.svg}")
    assert colours_at(face, (-2, -2), (62, 82), (-2, 30), bleed=3) == [BLUE, RED, WHITE]


def test_type(layers):
    face = layers(
        f"a: {{{BOX}, text: Ab, font: PT Serif, size: 20, "
        "bold: true, italic: true, case: upper, colour: blue}"
    )
    char = page_of(face).chars[0]
    assert letters(face, "PTSerif-BoldItalic") == "AB"
    assert (char["size"], char["non_stroking_color"]) == (approx(20), (0, 0, 1))


def test_text_is_aligned_and_spaced(layers):
    def boxes(keys):
        return word_boxes(layers(f'a: {{{BOX}, text: "Hi\\nHo", size: 10mm, {keys}}}'))

    plain, far = boxes("align: left"), boxes("align: right, valign: bottom")
    assert plain["Hi"][0] == approx(10, abs=0.05) and far["Ho"][2] == approx(50, abs=0.05)
    assert plain["Ho"][1] - plain["Hi"][1] == approx(15.5, abs=0.05)
    assert far["Hi"][1] - plain["Hi"][1] == approx(14.5, abs=0.05)
    spaced = boxes("line-height: 1, paragraph-gap: 0.2, tracking: 2%")
    assert spaced["Ho"][1] - spaced["Hi"][1] == approx(12, abs=0.05)
    assert spaced["Hi"][2] - plain["Hi"][2] == approx(0.2, abs=0.02)
    left, _, right, _ = boxes("shape: ellipse")["Ho"]
    assert left + right == approx(60, abs=0.1)


def test_lines_shrinks_rather_than_wraps(layers):
    found = word_boxes(layers(f"a: {{{BOX}, text: one two three four, size: 30, min-size: 8, lines: 1}}"))
    assert found["one"][1] == found["four"][1]


@pytest.mark.parametrize("holder", ["text: Hi", "stack: {c: {text: Hi}}"])
def test_text_turns_white_over_a_dark_fill(layers, holder):
    face = layers(f"a: {{fill: navy}}, b: {{inset: 5, {holder}}}")
    assert page_of(face).chars[0]["non_stroking_color"] == (1, 1, 1)


def test_extending_changes_moves_and_removes(write_game):
    base = "layers: {a: {fill: red, inset: 20}, b: {fill: blue, inset: 10}, c: {fill: black}, "
    base += "d: {text: Old, inset: 5}}"
    layout = "{extends: base.yaml, layers: {c: {remove: true}, a: {after: b}, "
    layout += "b: {inset: null}, d: {text: New, colour: white}, e: {before: b, fill: lime}}}"
    face = front(write_game, layout, files={"base.yaml": base})
    assert colours_at(face, (30, 40), (1, 1)) == [RED, BLUE] and printed(face) == "New"


def test_scale_from_let_and_optional(write_game):
    layout = """
        scale-from: 30mm
        optional: [rank]
        let: {title: "{name}{rank}", loud: "{title}!"}
        layers: {a: {box: [5, 5, 20, 10], fill: red, text: "{loud}", size: 7, colour: white}}
    """
    face = front(write_game, layout, deck="size: 60x80mm")
    assert extent(face, RED) == approx([10, 10, 50, 30], abs=0.3)
    assert printed(face) == "Card 1!" and page_of(face).chars[0]["size"] == approx(14)


def test_the_built_in_names(write_game):
    names = "id count initial type_icon back_text part parts "
    names += "game_title deck_title piece_shape is_landscape low_ink"
    text = " ".join(f"{{{name}}}" for name in names.split())
    face = front(
        write_game, f"layers: {{a: {{inset: 5, text: '{text}'}}}}", {"type": "Coin", "back": "Z"}, files=FILES
    )
    assert printed(face) == "card-1 1 C coin Z 1 1 Harbour Cards rectangle false false"


def test_stats_leave_out_what_the_layout_prints_by_name(layers):
    stack = "a: {inset: 5, stack: {b: {text: '{power}'}, c: {repeat: stats, text: '{label}={item}'}}}"
    assert printed(layers(stack, {"power": "010", "speed": "+1", "size": ""})) == "010 Speed=+1"


@pytest.mark.parametrize(
    ("layout", "rule", "words"),
    [
        ("layers: {a: {fil: red}}", None, "fill"),
        ("layers: {a: {text: '{nmae}'}}", None, "name"),
        ("layers: {a: {fill: rde}}", "bad-layout", "not a colour"),
        ("layers: {a: {left: 3px}}", "bad-layout", "not a length"),
        ("layers: {a: {text: x, image: y.png}}", "bad-layout", "one thing"),
        ("layers: {a: {shape: polygon, fill: red}}", "bad-layout", "points"),
        ("layers: {a: {remove: true}}", "bad-layout", "no layer"),
        ("layers: {a: {low-ink: {row: {b: {fill: red}}}}}", "bad-layout", "low-ink"),
        ("layers: {a: {text: x, font: Nonesuch}}", "bad-font", "Nonesuch"),
        ("layers: {a: {icon: nonesuch}}", "unknown-icon", "nonesuch"),
        ("layers: {a: {row: {b: {repeat: 1.5, stack: {c: {text: x}}}}}}", "bad-layout", "1.5"),
        ("extends: own.yaml", "bad-layout", "itself"),
        ('extends: "a\\0.yaml"', "missing-file", "file name"),
        ("extends: clasic", "bad-layout", "classic"),
        ("let: {name: x}", "bad-layout", "already"),
        ("layers: {a: {height: 9, stack: {b: {height: 20, fill: red}}}}", "layer-overflow", "`a`"),
        ("layers: {a: {height: 9, row: {b: {repeat: 9, fill: red}}}}", "layer-overflow", "`a`"),
        (
            "layers: {a: {height: 9, stack: {b: {height: 8.9}, c: {icon: coin, grow: 1}}}}",
            "layer-overflow",
            "`a`",
        ),
        (
            f"layers: {{a: {{{BOX}, clip: true, group: {{b: {{text: Hello, left: -3}}}}}}}}",
            "hidden-text",
            "clip",
        ),
        ("layers: {a: {text: Hello, left: -3, top: 9}}", "text-off-card", "`a`"),
        ("layers: {a: {repeat: 9, fill: red, width: 3, left: '{index * 9}'}}", "layer-off-card", "`a`"),
        ("layers: {a: {text: Hello, left: 1, top: 9}}", "outside-safe-zone", "1.0 mm"),
        ("{safe: 8mm, layers: {a: {text: Hello, inset: 5}}}", "outside-safe-zone", "8.0 mm"),
        ("layers: {a: {text: Hello, inset: 5, colour: yellow}}", "poor-contrast", "1.1:1"),
    ],
)
def test_a_layouts_fault_is_reported_once_at_its_line(write_game, layout, rule, words):
    (finding,) = draw(write_game, f"# A layout.\n{layout}", [{}, {}], files=FILES).findings
    assert (finding.file.name, finding.line) == ("own.yaml", 2) and finding.rule == (rule or finding.rule)
    assert words in f"{finding.message} {finding.hint}"


def test_a_layer_near_the_cut_is_one_warning_for_the_deck(write_game):
    layout = "layers: {a: {text: '{text}', top: 9, inset: 0.5, align: centre, size: 6}}"
    rows = [{"text": "i" * count} for count in range(106, 118)]
    assert rules(draw(write_game, layout, rows)).count("outside-safe-zone") == 1


@pytest.mark.parametrize("shape", ["round", "hexagon"])
def test_text_in_a_corner_that_is_cut_away_is_an_error(write_game, shape):
    drawing = draw(write_game, "layers: {a: {text: Hi, inset: 4}}", deck=f"shape: {shape}, size: 60mm")
    assert rules(drawing) == ["text-off-card"]


def test_the_text_manuals_theme_examples_draw(write_game):
    from pnpress.text.typefaces import Typefaces

    font = Typefaces().family("PT Serif").regular.data
    files = {"icons/skull.svg": SQUARE} | dict.fromkeys(
        ["fonts/Body.ttf", "fonts/Body-Bold.ttf", "fonts/Kanji.otf"], font
    )
    examples = re.findall(r"```yaml\n(.*?)```", manual_page("text"), re.DOTALL)
    keywords, fonts = (next(text for text in examples if key in text) for key in ("keywords:", "fonts:"))
    row = {"text": "Flying or Poison 2"}
    styled = front(write_game, "classic", row, top=keywords, files=files)
    assert "FlyingPoison" in letters(styled, "Bold").replace(" ", "")
    assert "Lose2lifeeachturn." in letters(styled, "Italic").replace(" ", "")  # It may wrap.
    assert letters(front(write_game, "classic", row, top=fonts, files=files), "PTSerif") == row["text"]
