"""A small game whose faces are simple enough to check pixel by pixel."""

import pytest

CARDS = "name,count,text,tone\nRope,3,Climb **one** wall.,#ff0000\nLamp,1,See far.,#0000ff\nGone,0,x,red\n"
FRONT = """
    format: 1
    layers:
      ground: {fill: "{tone}"}
      corner: {fill: "#ffff00", box: [5, 5, 6, 6]}
      panel: {fill: white, box: [5, 14, 30, 22]}
      name: {text: "{name}", box: [6, 15, 28, 7], size: 10pt, min-size: 3pt, colour: ink}
      text: {text: "{text}", box: [6, 23, 28, 12], size: 8pt, colour: ink}
"""
BACK = """
    format: 1
    layers:
      ground: {fill: "#008000"}
      corner: {fill: "#ffff00", box: [5, 5, 6, 6]}
      word: {text: Reverse, box: [6, 15, 28, 7], size: 10pt, colour: white}
"""


@pytest.fixture
def harbour(write_game):
    """Keywords are the deck's keys; `layers` go on the front, and `decks` after the first."""

    def write(*, cards=CARDS, layers=(), decks=(), files=(), **keys):
        keys = {"file": "goods.csv", "layout": "front.yaml", "back": "back.yaml"} | keys
        goods = ", ".join(f"{key}: {value}" for key, value in keys.items())
        lines = ["format: 1", "title: Harbour", "decks:", f"  goods: {{{goods}}}", *(f"  {d}" for d in decks)]
        return write_game(
            {
                "game.yaml": "\n".join(lines) + "\n",
                "goods.csv": cards.encode(),
                "front.yaml": FRONT + "".join(f"      {layer}\n" for layer in layers),
                "back.yaml": BACK,
                **dict(files),
            }
        )

    return write


@pytest.fixture
def whole_game(harbour):
    """Cards, round tokens, hexagonal tiles and a board."""
    plain = "file: goods.csv, layout: plain.yaml, back: green.yaml"
    return harbour(
        decks=[
            f"coins: {{{plain}, size: 25mm, shape: round, output: tokens}}",
            f"land: {{{plain}, size: 52x60mm, shape: hexagon, output: tiles}}",
            "map: {file: map.csv, layout: plain.yaml, back: none, size: 500x400mm, poster: true}",
        ],
        files={
            "map.csv": "name,tone\nIsle,#00ffff\n",
            "plain.yaml": 'format: 1\nlayers:\n  ground: {fill: "{tone}"}\n',
            "green.yaml": 'format: 1\nlayers:\n  ground: {fill: "#008000"}\n',
        },
    )


@pytest.fixture
def with_rules(harbour):
    def write(words):
        game = harbour(files={"rules.md": words})
        with (game / "game.yaml").open("a") as file:
            file.write("documents:\n  rules: {source: rules.md}\n  guide: {template: guide}\n")
        return game

    return write


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def export(run, out):
    """Exports into `out`, and expects the exit status `code`."""

    def call(game, target, *flags, code=0):
        result = run("export", game, "--to", target, "-o", out, *flags)
        assert result.exit_code == code, result.output
        return result

    return call
