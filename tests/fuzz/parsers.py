"""Each parser that pnpress has of its own: a way to make an input for it, and a way to use that input.

`make` takes a seeded `Random` and gives files. `use` takes their folder, and may raise `PnpressError`,
which is a clear refusal. Any other exception is a fault.
"""

import csv
import io
import json
import re
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import mutating
import yaml

import pnpress
from pnpress.art.pictures import Art
from pnpress.art.svg.document import parse
from pnpress.art.svg.lettering import choose_fonts
from pnpress.art.svg.sealing import Sealer
from pnpress.art.svg.shapes import read_shapes
from pnpress.checks.drafting.saving import plan_addition
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.locator import parse_locator
from pnpress.core.folder import Folder
from pnpress.core.yaml import editing
from pnpress.documents.maker import document_look
from pnpress.documents.options import DocumentOptions
from pnpress.expr.expressions import compile_expression, show
from pnpress.expr.functions import FUNCTIONS
from pnpress.game.scope import game_scope
from pnpress.layout.pieces import draw_pieces
from pnpress.render.pdf import Page, write_pdf
from pnpress.scene.model import Box
from pnpress.tabular.number_format import show_number, words_round_text

TESTS = Path(__file__).parents[1]
sys.path += [str(TESTS), str(TESTS / "tabular")]
from styled_workbook import styled_workbook  # noqa: E402

from rulebook_files import docx  # noqa: E402

SEEDS = {path.name: path.read_text("utf-8") for path in Path(__file__).with_name("seeds").iterdir()}
GAME = {name: SEEDS[name] for name in ("game.yaml", "goods.csv", "rules.md", "rulebook.md", "face.yaml")}
# Its formula gets a value, as when a spreadsheet program saves it.
XLSX = mutating.zipped(
    {name: part.replace(b"<v />", b"<v>2</v>") for name, part in mutating.unzipped(styled_workbook()).items()}
)
ODS, XLS = ((TESTS / "tabular" / f"styled.{kind}").read_bytes() for kind in ("ods", "xls"))
HEADERS = ["name", "Count", "qty", "id", "Total", "text_de", "Art", "Back", "sep=;", "x2", "3 players", '""']
MARKUP = ["**", "*", "{icon:coin}", "{cost}", "{text}", "{style:400% super}", "{style:caps red}", "{/style}"]
MARKUP += [
    "{hand}",
    "{2/W}",
    "{{",
    "}}",
    "\n---\n",
    "\n- ",
    "Poison",
    "<b>",
    "</i>",
    "<br>",
    "&amp;",
    ":fish:",
]
FORMATS = ["#,##0.00;[Red](#,##0.00);-;@", "# ?/?", "# ??/16", "0.0E+00", "[h]:mm:ss.00", "d mmmm yyyy AM/PM"]
FORMATS += [
    '[>=100]0,,"M";[<0]\\-0;0%',
    "[$€-407] #.##0_);* @",
    "General",
    "##0.0e-0",
    "000-00",
    "ddd, m/d/yy",
]
SVG_WORDS = [
    "none",
    "inherit",
    "currentColor",
    "url(#g)",
    "url(#c)",
    "#s",
    "#u",
    "#g",
    "50%",
    "1em",
    "scale(0)",
]
SVG_WORDS += ["rgb(1,2)", "hsl(1e99,5%,5%)", "#12", "skewX(90)", "Z", "A0 0 0 1 1 5 5", "T1 1", "0 0"]
EXPRESSIONS = [
    "sum(x * 2 for x in 1..5 if x % 2 == 1) / max(1, hand - 5) ** 2",
    "round(count(goods) / 3, 2) if 'Cod' in ['Cod', 'Eel'] and not hand else -floor(2.5)",
    "deal(3) + len([1, 2, (3..9)[0]]) // 1 <= count(goods[type == 'Fish'])",
    *(f"{name}({given})" for name in FUNCTIONS for given in ("2.5", "goods, 2", "'Cod', 3, 1", "[1, 2]")),
]
LOCATORS = ["{n} Fish cards", "{word} ... {n} ({n})", "| {n} | {words} |", "deal {n} {any} to {n}-{n}"]


class Parser(NamedTuple):
    make: Callable[[Random], dict[str, str | bytes]]
    use: Callable[[Path], object]
    rounds: int
    """How many inputs the test suite tries."""

    def write(self, number, folder):
        """Input `number` is the same on every machine."""
        for name, content in self.make(Random(number)).items():
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)

    def run(self, folder):
        """Whether the input was accepted."""
        with suppress(pnpress.PnpressError):
            self.use(folder)
            return True
        return False


def _read(folder, name="input"):
    return (folder / name).read_bytes().decode()


def _load_deck(folder):
    (file,) = folder.glob("cards.*")
    for deck in pnpress.load(
        file, keep_rows=["uncounted"] * (file.suffix in (".xlsx", ".ods", ".xls"))
    ).decks.values():
        assert len({card.id for card in deck.cards}) == len(deck.cards)
        assert all(card.count >= 0 and card.fields.keys() == deck.columns.keys() for card in deck.cards)


def _assert_prints(pages):
    write_pdf(pages, file := io.BytesIO(), title="Cards")
    for stream in re.findall(rb"stream\n(.*?)\nendstream", file.getvalue(), re.DOTALL):
        with suppress(zlib.error, UnicodeError):
            # PDF has no such numbers, and viewers drop what follows one.
            assert not re.search(r"(?<![\w/])(nan|inf|[\d.]+e[+-]\d+)\b", zlib.decompress(stream).decode())


def _draw_art(folder):
    _assert_prints([Page(99, 99, (Art(folder / "art.svg").draw(Box(0, 0, 99, 99), "#000000"),))])


def _read_art(folder):
    """All but resvg's part, which takes a process each time."""
    path = folder / "art.svg"
    if read_shapes(path.read_bytes(), path):
        _draw_art(folder)
    sealer = Sealer(path, Folder(folder))
    sealer.seal(parse(path.read_bytes(), path), folder)
    choose_fonts(sealer.roots, path, Folder(folder))


def _svg(random):
    seed = SEEDS[random.choice(["art.svg", "art.svg", "lettered.svg"])]
    return {"art.svg": mutating.xml(random, seed, SVG_WORDS)}


def _draw_cards(folder):
    drawing = draw_pieces(pnpress.load(folder), draft=True)
    if not (faces := [piece.front for piece in drawing.pieces]):
        raise pnpress.GameError(*drawing.findings)
    _assert_prints([Page(face.width, face.height, face.items) for face in faces])


def _marked_up(random):
    rows = list(csv.reader(io.StringIO(GAME["goods.csv"])))
    row = random.choice(rows[1:])
    column = rows[0].index(random.choice(["name", "cost", "text", "text", "text"]))
    row[column] = mutating.text(random, row[column], MARKUP)
    csv.writer(table := io.StringIO()).writerows([rows[0], row])
    layout = random.choice(["face.yaml", "bright", "classic", "fantasy"])
    return GAME | {"goods.csv": table.getvalue(), "game.yaml": GAME["game.yaml"].replace("face.yaml", layout)}


def _show_numbers(folder):
    code = _read(folder)
    for value in (0, -0.0, 1, -1234.5678, 0.99999, 1e-300, 1e300, 60, 45_000.75, 2_958_466, float("nan")):
        assert isinstance(show_number(value, code), str)
    assert words_round_text(code)


def _locate(folder):
    locator = parse_locator(_read(folder), None)
    document = Document(Path("rulebook.md"), _read(folder, "rulebook.md"), "", 0)
    for match in locator.matches(document):
        assert 0 <= match.start < match.end <= len(document.tokens)
        assert len(match.captures) == locator.width


def _draft(folder):
    plan_addition(pnpress.load(folder), next(folder.glob("book.*")), with_content=True)


def _rulebook(random):
    kind = random.choice(["md", "html", "docx"])
    if kind == "docx":
        return GAME | {"book.docx": mutating.archive(random, docx(SEEDS["rulebook.xml"]))}
    return GAME | {f"book.{kind}": mutating.text(random, SEEDS[f"rulebook.{kind}"])}


@cache
def _scope():
    return game_scope(pnpress.load(Path(__file__).with_name("seeds")))


def _evaluate(folder):
    assert isinstance(show(compile_expression(_read(folder), None).evaluate(_scope())), str)


def _expression(random):
    seed = random.choice(random.choice([EXPRESSIONS[:3], EXPRESSIONS]))
    return {
        "input": mutating.text(random, seed, [*FUNCTIONS, "goods", "deal", "**", "..", "10**17", "[]", "''"])
    }


def _edit_yaml(folder):
    """PyYAML's own reader is the judge of each edit."""
    text = _read(folder)
    try:
        before = yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        before = None
    random = Random(text)
    path, holder = [], before
    while holder and isinstance(holder, dict | list) and (not path or random.random() < 0.7):
        path.append(random.choice(list(holder) if isinstance(holder, dict) else range(len(holder))))
        holder = holder[path[-1]]
    path, value = path or ["title"], mutating.text(random, "a: b, #c")
    for edit, more in ((editing.remove, ()), (editing.move, (0,)), (editing.add_items, ([value],))):
        with suppress(editing.YamlEditError):
            edit(text, path, *more)
    with suppress(editing.YamlEditError):
        edited = editing.set_value(text, path, value)
        if before is not None:
            after = yaml.load(edited, yaml.BaseLoader)
            for key in path:
                after = after[key]
            assert after == value


def _deck(name, words=HEADERS):
    return lambda random: {f"cards{Path(name).suffix}": mutating.text(random, SEEDS[name], words)}


def _in_game(name):
    damage = mutating.settings if name.endswith(".yaml") else mutating.text
    return lambda random: GAME | {name: damage(random, GAME[name])}


def _encoded(random):
    data = SEEDS["goods.csv"].encode(random.choice(["utf-8-sig", "utf-16", "cp1252", "shift_jis"]), "replace")
    return {"cards.csv": mutating.binary(random, data)}


def _json(random):
    cards = json.loads(SEEDS["goods.json"])
    card = random.choice(cards["cards"])
    odd = [
        None,
        [],
        {},
        [[]],
        [{}],
        True,
        -1,
        1e308,
        "\ud800",
        "",
        cards["cards"][0].copy(),
        [1, {"a": None}],
    ]
    card[random.choice([*card, *HEADERS])] = random.choice(odd)
    text = json.dumps(cards)
    return {"cards.json": mutating.text(random, text, HEADERS) if random.random() < 0.5 else text}


PARSERS = {
    "csv": Parser(_deck("goods.csv"), _load_deck, 40),
    "encodings": Parser(_encoded, _load_deck, 20),
    "json": Parser(_json, _load_deck, 40),
    "yaml-deck": Parser(_deck("goods.yaml"), _load_deck, 40),
    "xlsx": Parser(lambda random: {"cards.xlsx": mutating.archive(random, XLSX, FORMATS)}, _load_deck, 30),
    "ods": Parser(lambda random: {"cards.ods": mutating.archive(random, ODS)}, _load_deck, 20),
    "xls": Parser(lambda random: {"cards.xls": mutating.binary(random, XLS)}, _load_deck, 30),
    "zip": Parser(lambda random: {"cards.xlsx": mutating.binary(random, XLSX)}, _load_deck, 30),
    "number-formats": Parser(
        lambda random: {"input": mutating.text(random, random.choice(FORMATS), FORMATS)}, _show_numbers, 200
    ),
    "svg": Parser(_svg, _read_art, 60),
    "svg-rendered": Parser(_svg, _draw_art, 6),
    "markup": Parser(_marked_up, _draw_cards, 6),
    "layouts": Parser(_in_game("face.yaml"), _draw_cards, 20),
    "game-file": Parser(_in_game("game.yaml"), pnpress.check, 12),
    "documents": Parser(
        _in_game("rules.md"),
        lambda folder: document_look(pnpress.load(folder), "rules", DocumentOptions()),
        10,
    ),
    "locators": Parser(
        lambda random: {
            "input": mutating.text(random, random.choice(LOCATORS), LOCATORS),
            "rulebook.md": mutating.text(random, SEEDS["rulebook.md"]),
        },
        _locate,
        100,
    ),
    "rulebooks": Parser(_rulebook, _draft, 15),
    "expressions": Parser(_expression, _evaluate, 200),
    "yaml-editor": Parser(lambda random: {"input": mutating.text(random, GAME["game.yaml"])}, _edit_yaml, 8),
}
