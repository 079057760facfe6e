"""No command writes over a file that the game reads, or loses one that the user made."""

import io

import pytest
from PIL import Image


def picture():
    data = io.BytesIO()
    Image.new("RGB", (750, 1050), "teal").save(data, "PNG")
    return data.getvalue()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


GAME = "format: 1\ntitle: Harbour\ndecks:\n  goods: {file: goods.csv}\n  crew: {file: crew.csv}\n"
PLAIN = {"game.yaml": GAME, "goods.csv": "name\nRope\n", "crew.csv": "name\nMate\n"}
DOCUMENT = {"game.yaml": GAME + "documents: {rules: {source: rules.md}}", "rules.md": "![](goods-back.png)"}


@pytest.mark.parametrize(
    ("files", "art", "flags"),
    [
        ({"goods.csv": "name,back\nRope,goods-back.png\n"}, "goods-back.png", ["png"]),
        ({"goods.csv": "name,art\nRope,game.png\n"}, "game.png", ["tts"]),
        ({"crew.csv": "name,art\nMate,goods-back.png\n"}, "goods-back.png", ["png", "--deck", "goods"]),
        (DOCUMENT, "goods-back.png", ["png"]),
    ],
    ids=["a back", "the saved object's picture", "art of a deck left out", "a document's picture"],
)
def test_an_export_never_replaces_the_games_art(run, write_game, files, art, flags):
    game = write_game(PLAIN | files | {art: picture()})
    before = contents(game)
    result = run("export", game, "-o", game, "--to", *flags)
    assert result.exit_code == 2
    assert f"{art}: error[overwrites-input]" in result.stderr
    assert contents(game) == before


@pytest.mark.parametrize(
    ("command", "name", "kept"),
    [
        (["build"], "cards.pdf", "cards (yours).pdf"),
        (["export", "--to", "png", "--dpi", "72"], "quantities.csv", "quantities (yours).csv"),
        (["box"], "tuck-boxes.pdf", "tuck-boxes (yours).pdf"),
    ],
)
def test_the_users_own_file_is_kept_under_another_name(run, write_game, out, command, name, kept):
    game = write_game(PLAIN)
    out.mkdir()
    (out / name).write_bytes(b"mine")
    first = run(*command, game, "-o", out)
    assert first.exit_code == 0
    assert f"kept as {kept}" in first.stderr
    assert (out / kept).read_bytes() == b"mine" != (out / name).read_bytes()

    (game / "goods.csv").write_text("name,count\nNet,30\n")
    assert "kept" not in run(*command, game, "-o", out).stderr
    assert [path.name for path in out.glob("*yours*")] == [kept]


def test_a_second_edit_does_not_replace_the_first(run, write_game, out):
    game = write_game(PLAIN)
    run("build", game, "-o", out)
    for edit in (b"first", b"second"):
        (out / "cards.pdf").write_bytes(edit)
        run("build", game, "-o", out)
    assert (out / "cards (yours).pdf").read_bytes() == b"first"
    assert (out / "cards (yours 2).pdf").read_bytes() == b"second"
