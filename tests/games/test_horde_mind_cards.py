"""Horde Mind's decks are enough to play with, and its cards, tokens and tiles print true."""

import re
from collections import Counter
from math import hypot
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest
from PIL import ImageStat
from pypdfium2.raw import FPDF_PAGEOBJ_TEXT

from pnpress.core.units import MM
from pnpress.expr.expressions import compile_expression
from pnpress.game.loader import load_game
from pnpress.game.scope import game_scope
from pnpress.layout.pieces import draw_pieces

FOLDER = Path(__file__).resolve().parents[2] / "data" / "horde-mind"
CARD_DECKS = ("items", "starters", "traits", "creatures")
SURVIVORS = 4


@pytest.fixture(scope="module")
def game():
    return load_game("horde-mind")


@pytest.fixture(scope="module")
def value(game):
    scope = game_scope(game)
    return lambda text: compile_expression(text, None).evaluate(scope)


@pytest.fixture(scope="module")
def build(run, tmp_path_factory):
    """Prints some decks, and gives the folder that holds their PDFs."""

    def print_decks(decks, *flags):
        out = tmp_path_factory.mktemp("kit")
        result = run("build", "horde-mind", "-o", out, *flags, *(f"--deck={deck}" for deck in decks))
        assert result.exit_code == 0, result.stderr
        return out / "partial"

    return print_decks


@pytest.fixture(scope="module")
def kit(built_kit):
    return built_kit("horde-mind").folder


def designs(game, *decks):
    return [card.fields for deck in decks for card in game.decks[deck].cards]


def copies(game, *decks):
    return [card.fields for deck in decks for card in game.decks[deck].cards for _ in range(card.count)]


def printed_text(pdf):
    return " ".join(
        " ".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(pdf)
    )


def ink(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return sum(255 - ImageStat.Stat(page.render(scale=0.5).to_pil().convert("L")).mean[0] for page in pages)


@pytest.mark.parametrize(("deck", "least"), [("items", 48), ("starters", 12), ("traits", 24), ("tiles", 16)])
def test_the_decks_are_big_enough(game, deck, least):
    assert len(copies(game, deck)) >= least


def test_every_item_type_and_trait_class_is_there(game):
    assert {c["type"] for c in copies(game, "items")} == {"Melee", "Firearm", "Consumable", "Wear", "Ammo"}
    assert {c["type"] for c in copies(game, "traits")} == {"Positive", "Negative", "Neutral", "Ability"}


def test_only_the_sources_four_cards_claim_to_be_stated(game):
    stated = {card["id"] for card in designs(game, *CARD_DECKS) if card["origin"] == "stated"}
    assert stated == {"handgun", "first-aid-kit", "basic-first-aid-training", "bludgeon-expert"}


def test_consumables_and_ammo_stack_and_cover_the_stack_table(game, value):
    items = designs(game, "items", "starters")
    assert {card["stack"] for card in items if card["stack"]} == set(value("[row.item for row in stacks]"))
    assert all(bool(card["stack"]) == (card["type"] in ("Consumable", "Ammo")) for card in items)


def test_every_firearm_has_ammo_to_find(game):
    ammo = {card["name"]: card["subtype"] for card in copies(game, "items") if card["type"] == "Ammo"}
    guns = [card for card in designs(game, "items", "starters") if card["type"] == "Firearm"]
    assert {gun["loads"]: gun["subtype"] for gun in guns} == ammo
    assert all(int(gun["capacity"]) > 0 for gun in guns)


def test_every_survivor_starts_armed(game, value):
    harmless = [card for card in copies(game, "starters") if card["type"] not in ("Melee", "Firearm")]
    assert len(harmless) < value("starter_deal")


def test_every_roll_can_pass_and_fail(game, value):
    items = designs(game, "items", "starters")
    rolls = {card[column] for card in items for column in ("hit", "noise")} - {"N/A"}
    rolls |= {card["hit"] for card in designs(game, "creatures")}
    assert rolls <= {f"{face}+" for face in range(2, value("action_die") + 1)}


def test_abilities_alone_have_cooldowns(game):
    assert all(bool(card["cooldown"]) == (card["type"] == "Ability") for card in designs(game, "traits"))


@pytest.mark.parametrize("rule", ["Criticals.*Melee", "Criticals.*Firearm", "Criticals.*search", "disguise"])
def test_a_trait_enables_each_optional_rule(game, rule):
    assert any(re.search(rule, card["text"]) for card in designs(game, "traits"))


def test_effects_are_distinct_and_take_their_numbers_from_columns(game):
    cards = [card for card in designs(game, *CARD_DECKS) if card["type"] != "Ammo"]
    assert [card["id"] for card in cards if re.search(r"\d", card["text"])] == []
    assert len({card["text"].format_map(card) for card in cards}) == len(cards)


def test_every_design_has_a_picture_of_its_own(game):
    cards = designs(game, *CARD_DECKS, "tiles")
    assert len({(FOLDER / card["art"]).read_bytes() for card in cards}) == len(cards)


@pytest.mark.parametrize("mode", ["Survival", "Sweep and Clear", "Skirmish"])
def test_tokens_field_each_mode_with_some_to_spare_for_noise(game, value, mode):
    tokens = Counter(token["type"] for token in copies(game, "tokens"))
    start, dusk, reserve, infected = (
        value(f'forces("{mode}", {SURVIVORS}, "{column}")')
        for column in ("start", "dusk", "reserve", "infected")
    )
    noise = SURVIVORS * value("noise_zombies")
    assert tokens["Zombie"] >= start + dusk * value("survival_days") + reserve + noise
    assert tokens["Infected"] >= infected
    assert tokens["Survivor"] == SURVIVORS


@pytest.mark.parametrize("low_ink", [False, True])
def test_nothing_is_wrong_with_any_face(game, low_ink):
    assert [finding.message for finding in draw_pieces(game, low_ink=low_ink).findings] == []


def test_the_handgun_prints_its_stats(kit):
    face = "HANDGUN FIREARM HANDGUN HIT 5+ DMG 8 RANGE 6sq NOISE 4+"
    assert face.replace(" ", "") in printed_text(kit / "cards.pdf").replace(" ", "")


def test_only_a_card_with_a_stat_has_the_column_of_stats(kit, game):
    stats = [
        [card[name] for name in ("hit", "dmg", "range", "noise")]
        for card in copies(game, "items", "starters")
    ]
    text = printed_text(kit / "cards.pdf")
    assert text.count("N/A") == sum(row.count("N/A") for row in stats if set(row) != {"N/A"})


def test_no_card_text_is_under_8_pt(kit):
    pages = pypdfium2.PdfDocument(kit / "cards.pdf")
    runs = [run for page in pages for run in page.get_objects([FPDF_PAGEOBJ_TEXT], max_depth=5)]
    # The sheet's own label is the only text outside a card.
    assert min(run.get_font_size() * hypot(*run.get_matrix().get()[:2]) for run in runs if run.level) >= 7.99


def test_all_the_tokens_share_a_sheet_with_a_corpse_behind_each_creature(kit):
    front, back = (
        page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(kit / "tokens.pdf")
    )
    assert back.count("CORPSE") == front.count("ZOMBIE") + front.count("INFECTED") > 0


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_tiles_print_two_a_sheet_with_squares_that_fit_the_tokens(build, kit, game, paper):
    folder = kit if paper == "a4" else build(["tiles"], "--paper", paper)
    with pdfplumber.open(folder / "tiles.pdf") as pdf:
        assert len(pdf.pages) == 8
        lines = pdf.pages[0].lines
    down = [line["x0"] / MM for line in lines if line["height"] == pytest.approx(120 * MM, abs=0.05)]
    across = [line["top"] / MM for line in lines if line["width"] == pytest.approx(120 * MM, abs=0.05)]
    assert sorted(x - min(down) for x in down) == pytest.approx(sorted([0, 20, 40, 60, 80] * 2), abs=0.02)
    assert sorted(y - min(across) for y in across)[:5] == pytest.approx([0, 20, 40, 60, 80], abs=0.02)
    assert len(across) == 10
    assert game.decks["tokens"].width < 20 * MM


def test_low_ink_takes_under_two_fifths_of_the_ink(build, game, kit):
    low = build(game.decks, "--low-ink")
    for name in ("cards.pdf", "tokens.pdf", "tiles.pdf"):
        assert ink(low / name) < 0.4 * ink(kit / name), name
