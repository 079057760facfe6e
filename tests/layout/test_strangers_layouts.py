"""A layout reads nothing outside its game, asks for bounded work, and never ends in a traceback."""

import contextlib
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drawing_cards import PICTURE, SQUARE, WORDS, draw, pdf_of, rules
from pnpress.core.units import MM, parse_length
from pnpress.layout.keys import Context
from pnpress.layout.layers import all_keys
from pnpress.scene.colours import Palette
from pnpress.text.markup import emphasise

VALUES = {
    "left top right bottom inset": ["0", "5", "-9", "50%", "900"],
    "width height": ["0", "0.001", "9", "50%", "900"],
    "radius gap at-least padding dash stroke-width outline-width": ["0", "2", "90"],
    "size min-size": ["1", "9", "400"],
    "fill stroke colour outline": ["red", "none", "'{type_colour}'"],
    "spare clip bold wrap continues": ["true", "false"],
    "rotate angle": ["90", "33", "-270"],
    "grow lines repeat points": ["1", "3", "'{cost}'"],
    "shape": ["ellipse", "star", "line", "hexagon"],
    "fit": ["cover", "auto", "stretch"],
    "align": ["centre", "right"],
    "fade": ["bottom", "round 900", "left top 0"],
    "shadow": ["true", "red"],
    "mask": ["coin"],
    "zoom": ["5%", "20"],
    "bleed cell-padding shadow-blur": ["0", "90"],
    "corner": ["bevel", "scoop"],
    "route": ["loop", "ring", "spiral"],
    "tiling": ["hexagon", "flat-hexagon", "stretch"],
    "columns rows": ["1", "3"],
    "keep-room header": ["true", "false"],
    "tracking": ["-0.2", "2"],
    "if": ["cost", "part == 2", "1 / cost"],
}
CHOICES = {key: values for keys, values in VALUES.items() for key in keys.split()}


@pytest.mark.parametrize("path", ["../{}", "OUTSIDE/{}", "link/{}", "art/../../{}", "file://OUTSIDE/{}"])
@pytest.mark.parametrize(
    ("layout", "file"),
    [
        ("layers: {a: {image: 'PATH'}}", "a.svg"),
        (PICTURE, "a.svg"),
        ("layers: {a: {text: x, inset: 5, font: 'PATH'}}", "a.ttf"),
        ("layers: {a: {text: x, inset: 5, font: '{art}'}}", "a.ttf"),
        ("extends: 'PATH'", "a.yaml"),
    ],
)
def test_no_path_leaves_the_games_folder(write_game, tmp_path, path, layout, file):
    (tmp_path / file).write_text(WORDS if file.endswith("yaml") else SQUARE)
    (tmp_path / "game").mkdir()
    if path.startswith("link"):
        try:
            (tmp_path / "game" / "link").symlink_to(tmp_path, target_is_directory=True)
        except OSError:
            pytest.skip("this account may not make links")
    name = path.format(file).replace("OUTSIDE", tmp_path.as_posix())
    assert rules(draw(write_game, layout.replace("PATH", name), {"art": name})) == ["outside-folder"]


@pytest.mark.parametrize("name", ["../os", "os.path", "/", "DejaVu Sans"])
def test_a_fonts_name_finds_only_font_packages(write_game, name):
    assert rules(draw(write_game, f"layers: {{a: {{text: x, font: '{name}'}}}}")) == ["bad-font"]


def aliased(levels):
    lines = ["layers:", "  l0: &l0 {fill: red}"]
    for n in range(1, levels + 1):
        lines.append(f"  l{n}: &l{n} {{group: {{{', '.join(f'c{i}: *l{n - 1}' for i in range(10))}}}}}")
    return "\n".join(lines)


@pytest.mark.parametrize(
    "layout",
    [
        "layers: {a: {repeat: 99999999, fill: red}}",
        "layers: {a: {repeat: 100, group: {b: {repeat: 100, fill: red}}}}",
        "layers: {" + ", ".join(f"a{n}: {{repeat: 2000, fill: red}}" for n in range(200)) + "}",
        "layers: {a: {repeat: 2000, text: '{index}{flavour}'}}",
        "layers: {a: {text: '{text}', inset: 5}}",
        "{let: {v0: x, "
        + ", ".join(f"v{n + 1}: '{{v{n}}}{{v{n}}}'" for n in range(60))
        + "}, layers: {a: {text: '{v60}'}}}",
        "{let: {v0: x, "
        + ", ".join(f"v{n + 1}: '{{v{n}}}'" for n in range(900))
        + "}, layers: {a: {text: '{v900}'}}}",
        aliased(4),
    ],
    ids=["repeat", "nested", "siblings", "long copies", "placeholders", "doubling", "chain", "aliases"],
)
def test_endless_work_is_refused(write_game, layout):
    row = {"text": "{flavour} " * 3000, "flavour": "word " * 6000}
    assert rules(draw(write_game, layout, row)) == ["over-limit"]


def random_layers(chance, depth):
    layers = []
    for number in range(chance.randint(1, 3)):
        keys = [
            f"{key}: {chance.choice(CHOICES[key])}"
            for key in chance.sample(list(CHOICES), chance.randint(0, 5))
        ]
        keys = [key.replace("'{cost}'", "cost") if key.startswith("repeat") else key for key in keys]
        holds = chance.choice(
            [
                "text: '{text}'",
                "text: '*{name}* {coin}'",
                "icon: coin",
                "opacity: 0.5",
                "table: '{name} | 2'",
                "qr: '{cost}'",
                "barcode: '{cost}'",
                *["row", "stack", "group"] * depth,
                *["grid", "track"] * (depth == 1),
            ]
        )
        keys.append(holds if ":" in holds else f"{holds}: {random_layers(chance, depth - 1)}")
        keys += ["cells: cost"] * (holds in ("grid", "track"))
        layers.append(f"l{number}: {{{', '.join(keys)}}}")
    return f"{{{', '.join(layers)}}}"


def test_random_layouts_give_cards_and_findings_but_no_traceback(write_game):
    chance, drawn = random.Random(1), 0
    rows = [{"cost": "0", "text": "Go"}, {"cost": "2", "text": "Go on\nand on " * 12}]
    for _ in range(80):
        layout = f"layers: {random_layers(chance, 2)}"
        keys = {"deck": "overflow: continue, back: none", "files": {"icons/coin.svg": SQUARE}}
        drawing = draw(write_game, layout, rows, low_ink=chance.random() < 0.3, draft=True, **keys)
        assert all(finding.file and finding.line for finding in drawing.findings), layout
        assert pdf_of(*(piece.front for piece in drawing.pieces)).startswith(b"%PDF")
        drawn += bool(drawing.pieces)
    assert drawn > 70


@given(st.text("*a {}.\n", max_size=30))
def test_markup_takes_only_pairs_of_stars(text):
    shown = "".join(span.text for span in emphasise(text))
    assert shown.replace("*", "") == text.replace("*", "") and (len(text) - len(shown)) % 2 == 0


@given(st.integers(-99999, 99999), st.sampled_from([("", MM), ("cm", 10 * MM), (" in", 72), ("PT", 1)]))
def test_lengths_read_back(hundredths, unit):
    assert parse_length(f"{hundredths / 100}{unit[0]}") == pytest.approx(hundredths / 100 * unit[1])


@given(st.sampled_from([*CHOICES, "gradient", "opacity"]), st.text("019.-+e%# ;,(mptinfargb)", max_size=12))
def test_a_style_value_is_finite_or_refused(key, text):
    with contextlib.suppress(ValueError):
        value = all_keys()["rotate" if key in ("if", "repeat") else key].parse(text, Context(Palette(), 1))
        assert "inf" not in repr(value) and "nan" not in repr(value)
