"""game.yaml: its YAML, its keys, what it includes and what it declares of its decks."""

import pytest
from reading import faults, rules_and_lines, save
from workbooks import xlsx

from pnpress.core.findings import GameError
from pnpress.core.units import MM
from pnpress.core.yaml.reading import read_yaml
from pnpress.game.loader import load_game

GOODS = "id,name,type,rarity,count\ncod,Cod,Fish,Common,3\nsalt,Salt,Spice,Rare,0\n"
HEAD = "format: 1\ntitle: Harbour\n"


@pytest.fixture
def harbour(write_game):
    def write(deck="", rest="", files={}):  # noqa: B006
        text = f"{HEAD}decks:\n  goods:\n    file: goods.csv\n    {deck}\n{rest}"
        return write_game({"game.yaml": text, "goods.csv": GOODS, **files})

    return write


def test_scalars_stay_as_typed_and_keys_know_their_lines(tmp_path):
    file = read_yaml(
        save(tmp_path, "é: [010, No, 1.10, ~, 'null']\nb:\n  - x: 1\n    y:\n".encode("utf-16"), "a.yaml")
    )
    assert file.data == {"é": ["010", "No", "1.10", None, "null"], "b": [{"x": "1", "y": None}]}
    assert [file.place(*keys).line for keys in (["b", 0, "y"], ["b", 0, "z"], ["b", 7])] == [4, 3, 2]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("a: 1\nb: 2\na: 3\n", ("duplicate-key", 3)),
        ("a: é😀\ncolour: #c33\n", ("bad-yaml", 2)),
        ("a:\n\tb: 1\n", ("bad-yaml", 2)),
        ('a: "open\nb: 1\n', ("bad-yaml", 1)),
        ("a: 1\nb: *Bold*\n", ("bad-yaml", 2)),
        ("a: &a [*a]\n", ("bad-yaml", 1)),
        ("a: !!python/name:os.getcwd\n", ("bad-yaml", 1)),
        ("a: 1\n---\nb: 2\n", ("bad-yaml", 3)),
        ("a: 1\nb: \x07\n", ("bad-yaml", 2)),
        ("[" * 200_000, ("over-limit", 1)),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60)), ("over-limit", 51)),
        (
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)),
            ("over-limit", 8),
        ),
    ],
    ids=range(12),
)
def test_bad_yaml_is_refused_at_its_line(tmp_path, text, fault):
    with pytest.raises(GameError) as caught:
        read_yaml(save(tmp_path, text, "a.yaml"))
    assert rules_and_lines(caught.value.findings) == [fault]


def test_every_bad_key_is_reported_with_the_nearest_valid_one(harbour):
    rest = "    shape: rond\n    landscape: maybe\nsubtitel:\n"
    rest += "theme:\n  fonts:\n    text: {regular: a.ttf, itallic: b.ttf}\n"
    found = faults(harbour("layuot: x", rest + "sources:\n  rules: {}\n"))
    assert rules_and_lines(found) == [
        *[("unknown-key", 6), ("bad-value", 7), ("bad-value", 8)],
        *[("unknown-key", 9), ("unknown-key", 12), ("missing-key", 14)],
    ]
    assert [found[index].hint for index in (0, 1, 3, 4)] == [
        f"did you mean `{key}`?" for key in ("layout", "round", "subtitle", "italic")
    ]


def test_empty_keys_are_as_good_as_absent(harbour):
    game = load_game(harbour("types: {Fish: , Spice: }", "checks:\ntheme:\n"))
    assert game.spec.checks == [] and list(game.decks["goods"].spec.types) == ["Fish", "Spice"]


def test_a_newer_format_is_refused_before_its_keys_are_judged(write_game, run):
    result = run("list", write_game({"game.yaml": "format: 2\nholograms: true\n"}))
    assert result.exit_code == 2
    assert "format 2" in result.stderr and "upgrade" in result.stderr and "holograms" not in result.stderr


def test_includes_merge_mappings_and_join_lists(harbour):
    check = "checks:\n  - {{name: {}, assert: 1 > 0}}\n".format
    more = {
        "more.yaml": "figures: {b: 2}\ninclude: [last.yaml]\n" + check("two"),
        "last.yaml": check("three"),
    }
    game = load_game(harbour("", "include: [more.yaml]\nfigures: {a: 1}\n" + check("one"), more))
    assert game.spec.figures == {"a": "1", "b": "2"}
    assert [check.name for check in game.spec.checks] == ["one", "two", "three"]
    places = [game.place("checks", index, "assert") for index in range(3)]
    assert [(place.file.name, place.line) for place in places] == [
        ("game.yaml", 10),
        ("more.yaml", 4),
        ("last.yaml", 2),
    ]


def test_a_key_in_two_files_cites_both(harbour):
    (fault,) = faults(
        harbour("", "include: [more.yaml]\n", {"more.yaml": "\ndecks:\n  goods:\n    file: x.csv\n"})
    )
    assert (fault.rule, fault.file.name, fault.line) == ("duplicate-key", "more.yaml", 4)
    assert [(place.file.name, place.line) for place in fault.related] == [("game.yaml", 5)]


def test_includes_neither_loop_nor_leave_the_folder(harbour):
    found = faults(harbour("", "include: [game.yaml, ../other.yaml, lost.yaml]\n"))
    assert [fault.rule for fault in found] == ["bad-include", "outside-folder", "missing-file"]


@pytest.mark.parametrize(
    ("keys", "size"),
    [
        ("", (63.5, 88.9)),
        ("size: Mini US", (41, 63)),
        ("size: 2x3in\n    landscape: true", (76.2, 50.8)),
        ("size: 25mm\n    shape: round", (25, 25)),
        ("size: 30\n    shape: hexagon", (30, 34.641)),
    ],
)
def test_sizes(harbour, keys, size):
    deck = load_game(harbour(keys)).decks["goods"]
    assert (deck.width / MM, deck.height / MM) == pytest.approx(size, abs=0.001)


@pytest.mark.parametrize(("size", "hint"), [("pokr", "`poker`"), ("2.5x3.5", "inches"), ("30mm", "50x70mm")])
def test_bad_sizes(harbour, size, hint):
    (fault,) = faults(harbour(f"size: {size}"))
    assert (fault.rule, fault.line) == ("bad-size", 6) and hint in fault.hint


def test_declared_types_allowed_values_and_required_cards(harbour):
    found = faults(
        harbour("types: [Fish, Spices]\n    allowed: {Rarity: [Rare]}\n    required: [cod, salt, cad]")
    )
    assert [(fault.rule, fault.file.name, fault.line) for fault in found] == [
        *[("undeclared-value", "goods.csv", 2), ("undeclared-value", "goods.csv", 3)],
        *[("missing-card", "game.yaml", 8)] * 2,
    ]
    assert (found[1].hint, found[3].hint) == ("did you mean `Spices`?", "did you mean `cod`?")


@pytest.mark.parametrize(
    "keys", ["mix: rarty", "ignore: [rarty]", "columns: {cost: rarty}", "allowed: {rarty: [a]}"]
)
def test_a_column_that_is_named_must_exist(harbour, keys):
    (fault,) = faults(harbour(keys))
    assert (fault.rule, fault.line, fault.hint) == ("unknown-column", 6, "did you mean `rarity`?")


def test_one_decks_faults_do_not_hide_anothers(harbour):
    rest = "  lost: {file: good.csv}\n  bad: {file: bad.csv}\n"
    found = faults(harbour("", rest, {"bad.csv": "name,qty\nElf,two\n"}))
    assert [fault.rule for fault in found] == ["missing-file", "bad-count"]


@pytest.mark.parametrize(
    ("keys", "rest"),
    [
        ("output: ../cards", ""),
        ("output: NUL", ""),
        ("output: changes", ""),
        ("", "documents: {Cards: {}}"),
        ("", "documents: {.hidden: {}}"),
        ("", "  Goods: {file: goods.csv}"),
    ],
)
def test_names_must_be_safe_and_distinct_file_names(harbour, keys, rest):
    assert [fault.rule for fault in faults(harbour(keys, rest))] == ["bad-name"]


def test_sheets_paths_and_files_outside_the_folder(write_game, tmp_path):
    save(tmp_path, xlsx({"Fish": [["name"], ["Cod"]], "Boats": [["name"], ["Skiff"]]}), "all.xlsx")
    decks = (
        "decks:\n  a: {file: ../all.xlsx, sheet: fish}\n  boats: {file: ..\\all.xlsx}\n"
        "  c: {file: c.json, path: sets.1.cards}\n"
    )
    sets = '{"sets": [{"cards": [{"name": "Net"}]}, {"cards": [{"name": "Rod"}]}]}'
    folder = write_game({"game.yaml": HEAD + decks, "c.json": sets})
    assert [deck.cards[0].name for deck in load_game(folder).decks.values()] == ["Cod", "Skiff", "Rod"]
    write_game(
        {"game.yaml": HEAD + decks.replace("fish", "fsh").replace("boats", "b").replace("1.cards", "1.crds")}
    )
    hints = [fault.hint for fault in faults(folder)]
    assert hints == ["did you mean `Fish`?", "add `sheet:` with one of: Fish, Boats", "did you mean `cards`?"]


def test_game_is_a_folder_a_file_or_a_bundled_name(harbour, run, tmp_path, monkeypatch):
    assert load_game(harbour() / "game.yaml").title == "Harbour"
    monkeypatch.chdir(tmp_path)
    assert load_game("zomboree").name == "zomboree"
    (tmp_path / "game").rename(tmp_path / "zomboree")
    assert load_game("zomboree").title == "Harbour"
    missing = run("list", "zombore")
    assert missing.exit_code == 2 and "did you mean `zomboree`?" in missing.stderr
