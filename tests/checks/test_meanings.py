"""`pnpress draft --means` says which cards a count is of."""

import pytest
import yaml

from rulebook_files import edit

FILES = {
    "game.yaml": "format: 1\ntitle: Raid\n"
    "decks:\n  crew: {file: crew.csv}\n  seas: {file: seas.csv, title: Waters}\n",
    "crew.csv": "name,kind,colour,shield,count\n"
    "Axe,Warrior,red,2,20\nBow,Warrior,blue,,10\nOar,Rower,red,,6\n",
    "seas.csv": "name,kind,count\nCalm,Weather,5\nGale,Weather,4\n",
    "rules.md": "## Components\n\n- 30 Viking cards\n- 9 Fate cards\n- 3 Fate tokens\n"
    "- up to 12 Thrall cards\n\n## Setting up\n\nShuffle the 30 Viking cards.\n",
}


@pytest.fixture
def draft(write_game, run):
    game = write_game(FILES)

    def drafted(*meanings):
        return run("draft", game, "--rules", game / "rules.md", *(f"--means={each}" for each in meanings))

    drafted.game, drafted.stored = game, lambda: yaml.safe_load((game / "game.yaml").read_text())
    return drafted


@pytest.mark.parametrize(
    ("cards", "count"),
    [
        ("warrior", 30),
        ("crew", 36),
        ("Waters", 9),
        ("Axe", 20),
        ("Axe + Bow", 30),
        ("Axe + axe", 20),
        ("Axe+Bow", 30),
        ("Axe, Oar", 26),
        ("kind is not Rower", 39),
        ("Shield is empty", 16),
        ("Rower + seas", 15),
        ("Colour is RED", 26),
        ("colour is not red", 10),
        ("kind is Weather", 9),
        ("Shield is blank", 16),
        ("Shield is not blank", 20),
        ('count(crew, type="Warrior") / 2', 15),
    ],
)
def test_a_count_is_checked_against_the_cards_that_are_named(draft, check, cards, count):
    assert draft(f"viking={cards}").exit_code == 0
    (result,) = check(draft.game)[3]["checks"]
    assert (result["name"], result["expected"], result["actual"]) == ("viking-cards", 30, count)
    edit(draft.game / "rules.md", "- 30 Viking", "- 31 Viking")
    assert check(draft.game)[3]["checks"][0]["expected"] == 31


def test_the_report_offers_the_option_and_the_names(draft):
    said = draft().stdout
    assert '--means "30 Viking cards=NAME"' in said
    assert "No count goes by `crew`, `Warrior`, `Rower`, `seas`, `Weather`." in said


def test_the_example_is_the_largest_count_of_cards(tmp_path, run):
    (tmp_path / "crew.csv").write_text("name,type,count\nOla,Warrior,30\n")
    (tmp_path / "rules.md").write_text(
        "# Sail\n\n## Components\n\n- 1 Help card\n- 30 Viking cards\n- 9 Fate cards\n"
    )
    said = run(
        "new", tmp_path / "game", "--from", tmp_path / "crew.csv", "--rules", tmp_path / "rules.md"
    ).stdout
    assert '--means "30 Viking cards=NAME"' in said


def test_a_count_leaves_the_unchecked_list_when_it_gets_a_check(draft, check):
    draft("Viking cards=Warrior")
    assert draft.stored()["sources"]["rules"]["unchecked"] == ["9 Fate cards"]
    draft("Fate cards=Weather")
    assert draft.stored()["sources"]["rules"]["unchecked"] == []
    assert check(draft.game, "--strict")[:2] == (0, {"viking-cards": "pass", "fate-cards": "pass"})
    assert "a check already reads that count" in draft("Fate cards=Calm").stderr


def test_a_count_whose_wording_was_unclear_can_be_given_a_meaning(draft, check):
    assert draft("Thrall=Rower").exit_code == 0
    assert [(each["expected"], each["actual"]) for each in check(draft.game)[3]["checks"]] == [(12, 6)]


def test_a_meaning_overrules_a_match(draft, check):
    edit(draft.game / "rules.md", "9 Fate cards", "10 Weather cards")
    draft("Weather=Bow")
    assert check(draft.game)[1]["weather-cards"] == "pass"


@pytest.mark.parametrize(
    ("meanings", "said"),
    [
        (["Viking"], "as in"),
        (["Vikking cards=Warrior"], "did you mean `30 Viking cards`"),
        (["!=Warrior"], "no count with these words"),
        (["Fate=Weather"], "`9 Fate cards`, `3 Fate tokens`"),
        (["Viking=Warior"], "did you mean `Warrior`"),
        (["Viking=red"], "write `colour is red`"),
        (["Viking=Hue is red"], "no column `Hue`"),
        (["Viking=Colour is green"], "green"),
        (["Viking=count(crw)"], "crew"),
        (["Viking=Axe", "Viking=Bow"], "two meanings"),
    ],
)
def test_a_meaning_that_cannot_be_followed_changes_nothing(draft, meanings, said):
    result = draft(*meanings)
    assert (result.exit_code, said in result.stderr) == (2, True), result.stderr
    assert (draft.game / "game.yaml").read_text() == FILES["game.yaml"]


def test_a_meaning_reaches_the_other_passages_with_those_words(draft, check):
    said = draft("Viking cards=Warrior").stdout
    assert "another passage gives the count" in said and "`Warrior`" not in said
    edit(draft.game / "rules.md", "the 30 Viking", "the 31 Viking")
    assert "31 Viking cards" in check(draft.game)[2]["unchecked-count"]["message"]


def test_comments_in_the_unchecked_list_stay(draft):
    listed = (
        "    unchecked:\n      - 9 Fate cards\n      # Not drawn yet.\n      - 30 Viking cards  # Soon.\n"
    )
    (draft.game / "game.yaml").write_text(
        f"{FILES['game.yaml']}sources:\n  rules:\n    file: rules.md\n{listed}"
    )
    draft("Fate cards=Weather")
    assert listed.replace("      - 9 Fate cards\n", "") in (draft.game / "game.yaml").read_text()


def test_an_unchecked_list_in_another_file_is_left_whole_and_named(draft):
    sources = "sources: {rules: {file: rules.md, unchecked: [9 Fate cards, 30 Viking cards]}}\n"
    (draft.game / "game.yaml").write_text(game := f"{FILES['game.yaml']}include: [checks.yaml]\n{sources}")
    (draft.game / "checks.yaml").write_text("checks:\n  - {name: sane, assert: 1 == 1}\n")
    said = draft("Fate cards=Weather").stdout
    assert "`9 Fate cards` now has a check, so take it out of `unchecked` in game.yaml." in said
    assert "`30 Viking cards` now" not in said
    assert (draft.game / "game.yaml").read_text() == game


def test_a_name_may_hold_a_plus_sign(draft, check):
    edit(draft.game / "crew.csv", "Oar,Rower", "Oar,Axe + Bow")
    draft("Viking=Axe + Bow")
    assert check(draft.game)[3]["checks"][0]["actual"] == 6
