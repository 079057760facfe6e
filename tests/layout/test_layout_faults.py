"""Keys that do nothing, and text that a later layer covers."""

import pytest
from PIL import Image

from drawing_cards import SQUARE, draw, rules, saved, svg
from pnpress.layout.files import BUNDLED, bundled_layouts

FILES = {
    "square.svg": SQUARE,
    "frame.svg": svg('<path d="M0 0H100V100H0Z M5 5H95V95H5Z" fill-rule="evenodd"/>'),
    "photo.png": saved(Image.new("RGB", (900, 900))),
    "clear.png": saved(Image.new("RGBA", (900, 900))),
}
WORDS = "words: {text: '{text}', box: [10, 10, 40, 30], size: 12}"


@pytest.mark.parametrize(
    ("keys", "idle"),
    [
        ("image: square.svg, size: 9", "size"),
        ("text: a, fit: cover", "fit"),
        ("fill: red, colour: blue", "colour"),
        ("fill: red, stroke-width: 2", "stroke-width"),
        ("fill: red, shape: ellipse, radius: 2", "radius"),
        ("text: a, radius: 2", "radius"),
        ("fill: red, points: 5", "points"),
        ("fill: red, grow: 1", "grow"),
        ("text: a, clip: true", "clip"),
        ("fill: red, left: 1, width: 9, right: 1", "right"),
        ("gap: 2, group: {}", "gap"),
        ("bold: true, row: {b: {text: a}}", "bold"),
        ("stack: {b: {text: a, top: 3}}", "top"),
        ("fill: red, low-ink: {angle: 90}", "angle"),
    ],
)
def test_a_key_with_no_effect_is_one_warning_at_its_line(drawn, keys, idle):
    (finding,) = drawn(f"\n a: {{inset: 9, {keys}}}", [{}, {}], files=FILES).findings
    assert (finding.rule, finding.file.name, finding.line) == ("idle-key", "own.yaml", 3)
    assert finding.message.startswith(f"`{idle}` has no effect") and finding.hint


@pytest.mark.parametrize(
    "keys",
    [
        "fill: red, stroke-width: 2, low-ink: {stroke: red}",
        "fill: red, shape: '{text}', points: 6",
        "fill: red, left: '{cost}', width: 9, right: 1",
    ],
)
def test_a_key_that_may_matter_is_not_reported(drawn, keys):
    assert rules(drawn(f"a: {{inset: 9, {keys}}}", {"text": "star"})) == []


def test_an_inherited_key_is_not_reported(write_game):
    files = FILES | {"base.yaml": "layers: {a: {text: x, size: 9, inset: 5}}"}
    assert (
        rules(draw(write_game, "{extends: base.yaml, layers: {a: {image: square.svg}}}", files=files)) == []
    )


@pytest.mark.parametrize("name", bundled_layouts())
def test_a_copy_of_a_bundled_layout_has_no_idle_key(write_game, name):
    copies = {path.name: path.read_text("utf-8") for path in BUNDLED.glob("*.yaml")}
    assert "idle-key" not in rules(draw(write_game, f"{name}.yaml", files=copies))


@pytest.mark.parametrize(
    ("keys", "covered"),
    [
        ("box: [12, 8, 8, 8], fill: red", True),
        ("box: [12, 8, 8, 8], fill: red, shape: star, rotate: 30", True),
        ("image: photo.png, fit: cover", True),
        ("image: square.svg", True),
        ("text: Other words, box: [11, 10, 40, 30], size: 10", True),
        ("box: [35, 14, 9, 9], fill: red", False),  # Beside the short second line.
        ("box: [-12, -12, 26, 26], fill: red, shape: ellipse", False),
        ("inset: 9, stroke: red", False),
        ("fill: red 30% transparent", False),
        ("image: square.svg, opacity: 30%", False),
        ("image: frame.svg, fit: stretch", False),
        ("image: clear.png, fit: cover", False),
        ("box: [0, 50, 60, 30], clip: true, group: {b: {top: -50, fill: red}}", False),
        ("text: '{text}', box: [10.3, 10.3, 40, 30], size: 12", False),
    ],
)
def test_text_under_a_later_layer(drawn, keys, covered):
    drawing = drawn(f"{WORDS}, over: {{{keys}}}", {"text": "A long first line here\nTwo"}, files=FILES)
    assert rules(drawing) == ["covered-text"] * covered


def test_a_badge_over_long_names_is_one_warning_at_the_first_row(drawn):
    rows = [{"text": text} for text in ("Cod", "A very long name", "Another long name", "Eel")]
    (finding,) = drawn(f"{WORDS}, cost: {{box: [32, 8, 9, 9], fill: red}}", rows).findings
    assert finding.message == "Card 2: `cost` covers some of `words`, here and on 1 more card"
    assert (finding.line, finding.column) == (3, "text")


def test_a_pictures_own_warning_is_passed_on_once(drawn):
    lettered = svg('<text y="50" font-family="No Such Face">Hi</text>')
    drawing = drawn("a: {image: '{art}', inset: 9}", [{"art": "a.svg"}] * 2, files={"a.svg": lettered})
    assert rules(drawing) == ["svg-font"]
