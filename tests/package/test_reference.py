"""The manual names every key and option, and its pages on spreadsheets show real output."""

import json
import re
import shutil

import click
import pytest

from manual import DOCS, blocks, follow
from pnpress.cli import cli

ROCKPOOL = DOCS.parent / "examples" / "rockpool"
# The generated pages name keys and options in passing, which does not describe them.
WRITTEN = "".join(
    page.read_text("utf-8") for page in DOCS.rglob("*.md") if page.stem not in ("rules", "limits")
)


@pytest.mark.parametrize("name", ["game", "layout"])
def test_the_manual_names_every_key_of_a_schema(name):
    schema = json.loads((DOCS.parent / "schemas" / f"{name}.schema.json").read_text("utf-8"))
    keys = {key for part in [schema, *schema["$defs"].values()] for key in part.get("properties", ())}
    assert len(keys) > 50
    assert [key for key in sorted(keys) if not re.search(rf"`{key}`|[\s{{`.]{key}:", WRITTEN)] == []


def test_the_manual_names_every_option():
    context = click.Context(cli)
    options = [
        [*option.opts, *option.secondary_opts]
        for command in cli.list_commands(context)
        for option in cli.get_command(context, command).params
        if isinstance(option, click.Option) and not option.hidden
    ]
    assert len(options) > 50
    assert [names for names in options if not re.search(rf"({'|'.join(names)})(?![\w-])", WRITTEN)] == []


@pytest.mark.parametrize(
    "page", ["your-spreadsheet", "art-and-icons", "spreadsheets", "file-formats", "pictures"]
)
def test_a_page_shows_what_its_commands_print(page, run, tmp_path, monkeypatch):
    shutil.copytree(ROCKPOOL, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    printed = ""
    for results, shown in follow(page, run):
        output = "".join(result.output for result in results)
        assert not any(result.exit_code for result in results), output
        assert [line for line in shown.splitlines() if line not in output] == [], output
        printed += output
    quoted = "".join(text for language, _, text in blocks(page) if language == "text")
    assert [line for line in quoted.splitlines() if line not in printed] == [], printed
    assert printed.count("warning[") == quoted.count("warning["), printed


def test_the_guide_to_art_shows_the_example_as_it_is():
    ((file, rows),) = [(file, text) for _, file, text in blocks("art-and-icons") if file]
    assert (ROCKPOOL / file).read_text("utf-8") == rows


def test_the_first_layout_of_the_reference_builds(run, write_game):
    layout = next(text for language, _, text in blocks("layout-keys") if language == "yaml")
    folder = write_game({"goods.csv": "name,type,text\nCod,Fish,Sell it.\n", "front.yaml": layout})
    result = run("build", folder / "goods.csv", "--layout", "front.yaml", "-o", folder / "kit")
    assert (result.exit_code, "warning[" in result.output) == (0, False), result.output
