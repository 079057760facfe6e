"""Pictures that are named after the cards, and columns of pictures that print as icons."""

import io

import pypdfium2
import pytest
from PIL import Image
from reading import column, stored

import pnpress

NAMES = ["Grey Fox", "Owl", "Bat", "Elk"]
TEXT = "Draw a card and then rest."
DECK = "name,text\n" + "".join(f"{name},{TEXT}\n" for name in NAMES)
MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)


def png(colour=MAGENTA, size=(600, 400)):
    saved = io.BytesIO()
    Image.new("RGB", size, colour).save(saved, "PNG")
    return saved.getvalue()


def svg(fill):
    square = f'<path d="M0 0h9v9H0z" fill="{fill}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{square}</svg>'


def named(folder, names=("grey_fox", "Owl", "bat"), **shape):
    return {f"{folder}/{name}.png": png(**shape) for name in names}


def only_deck(game, **options):
    (deck,) = pnpress.load(game, **options).decks.values()
    return deck


def first_sheet(run, game, kit):
    """Its words, and how many pixels it has of each colour."""
    assert run("build", game, "-o", kit).exit_code == 0
    with pypdfium2.PdfDocument(kit / "cards.pdf") as pdf:
        picture = pdf[0].render(scale=2).to_pil().convert("RGB")
        words = pdf[0].get_textpage().get_text_range()
    return words, {colour: count for count, colour in picture.getcolors(1 << 24)}


def test_pictures_named_after_the_cards_are_their_art(write_game, run, tmp_path):
    file = write_game({"cards.csv": DECK, **named("images")}) / "cards.csv"
    assert column(only_deck(file), "art") == ["grey_fox.png", "Owl.png", "bat.png", ""]
    assert pnpress.load(file).findings == ()
    assert first_sheet(run, file, tmp_path / "kit")[1][MAGENTA] > 30_000
    assert "art" not in only_deck(file, columns={"art": "none"}).roles


@pytest.mark.parametrize("pictures", [named("exports"), named("images", size=(750, 1050))])
def test_finished_cards_are_art_only_if_asked_for(write_game, run, pictures):
    file = write_game({"cards.csv": DECK, **pictures}) / "cards.csv"
    assert "art" not in only_deck(file).roles
    assert '--column "art=Picture by name"' in run("list", file).stdout
    assert column(only_deck(file, columns={"art": "Picture by name"}), "art")[1] == "Owl.png"


def test_a_folder_of_art_beats_one_of_finished_cards(write_game):
    files = {**named("cards", ("grey fox", "owl", "bat", "elk")), **named("art", size=(750, 1050))}
    game = pnpress.load(write_game({"a.csv": DECK, **files}) / "a.csv")
    assert game.folder.find("Owl.png", None).parent.name == "art"


def test_a_few_names_match_by_chance(write_game):
    file = write_game({"cards.csv": DECK, **named("images", ("owl", "bat"))}) / "cards.csv"
    assert "art" not in only_deck(file).roles


def test_a_stored_game_gains_no_art_unasked_and_a_new_one_keeps_it(write_game, run, tmp_path):
    file = write_game({"cards.csv": DECK, **named("images")}) / "cards.csv"
    assert run("new", tmp_path / "new", "--from", file).exit_code == 0
    (tmp_path / "new/images/elk.png").write_bytes(png())
    assert column(only_deck(tmp_path / "new"), "art") == ["grey_fox.png", "Owl.png", "bat.png", "elk.png"]
    assert "art" not in only_deck(stored(file, top="conventions: 2")).roles


def test_a_picture_does_not_change_a_cards_id(write_game):
    twins = DECK + "Owl,Hoot.\n"
    before = [card.id for card in only_deck(write_game({"a.csv": twins}) / "a.csv").cards]
    after = only_deck(write_game(named("images")) / "a.csv")
    assert ("art" in after.roles, [card.id for card in after.cards]) == (True, before)


@pytest.mark.parametrize(
    ("stems", "is_art"),
    [(["fox_v2", "owl_v1", "bat_v4", "elk_v1"], True), (["wood", "clay", "ore", "wool"], False)],
)
def test_file_names_with_no_ending_are_art_but_plain_words_print(write_game, stems, is_art):
    rows = "".join(f"{name},{stem}\n" for name, stem in zip(NAMES, stems, strict=True))
    deck = only_deck(write_game({"a.csv": f"name,look\n{rows}", **named("img", stems)}) / "a.csv")
    assert (deck.roles.get("art"), deck.stats) == (("look", ()) if is_art else (None, ("look",)))


def with_signs(write_game, headers, cells, fill="#00ffff"):
    rows = "".join(f"{name},{name}.png,{TEXT},{cell}\n" for name, cell in zip(NAMES, cells, strict=True))
    files = {"signs/heart.svg": svg(fill), "signs/moon.svg": svg(fill), **named("art", NAMES)}
    return write_game({"cards.csv": f"name,image,text,{headers}\n{rows}", **files}) / "cards.csv"


def test_a_second_column_of_pictures_prints_as_icons(write_game, run, tmp_path):
    file = with_signs(write_game, "Omen icon", ["heart.svg", "moon.svg", "heart.svg", "moon.svg"])
    assert run("new", tmp_path / "new", "--from", file).exit_code == 0
    for game in (file, tmp_path / "new"):
        words, colours = first_sheet(run, game, tmp_path / "kit")
        assert (words.count("Omen icon"), ".svg" in words, colours[CYAN] > 300) == (4, False, True)
        assert column(only_deck(game), "omen icon")[0] == "heart.svg"


def test_an_icon_joins_the_stat_that_it_is_about(write_game, run, tmp_path):
    file = with_signs(write_game, "Weather,WeatherIcon", ["Calm,heart.svg", "Dark,moon.svg", ",", ","])
    words, colours = first_sheet(run, file, tmp_path / "kit")
    assert ("Calm" in words, "WeatherIcon" in words, colours[CYAN] > 150) == (True, False, True)


def test_a_white_icon_takes_the_colour_of_the_text(write_game, run, tmp_path):
    def darkness(fill):
        file = with_signs(write_game, "Omen icon", ["heart.svg", "moon.svg"] * 2, fill)
        colours = first_sheet(run, file, tmp_path / "kit")[1]
        return sum(count for colour, count in colours.items() if max(colour) < 110)

    assert darkness("#fff") > darkness("#00ffff") + 300


@pytest.mark.parametrize(
    ("header", "cells"), [("Frame", ["heart.svg", "moon.svg"] * 2), ("Mark", ["moon.svg"] * 4)]
)
def test_frames_and_decorations_stay_off(write_game, header, cells):
    assert only_deck(with_signs(write_game, header, cells)).left_off == {header.lower(): "more pictures"}


def test_a_missing_icon_is_warned_of(write_game):
    game = pnpress.load(with_signs(write_game, "Omen icon", ["heart.svg", "moon.svg", "sun.svg", ""]))
    assert [(each.rule, each.line) for each in game.findings] == [("missing-picture", 4)]


def test_the_layers_of_another_tools_card_are_neither_art_nor_icons(write_game):
    stems = ["fire_fire", "fire_ice", "ice_ice", "ice_wind"]
    rows = "".join(f"{name},Pay [fire].,{stem}\n" for name, stem in zip(NAMES, stems, strict=True))
    layers = named("layers", [*stems, "fire"], size=(570, 870))
    deck = only_deck(write_game({"a.csv": f"name,text,energy\n{rows}", **layers}) / "a.csv")
    assert ("art" in deck.roles, column(deck, "text")[0]) == (False, "Pay [fire].")


def test_a_deck_takes_the_folder_of_its_own_name_and_a_tie_is_warned_of(write_game):
    folder = write_game(
        {"orcs.csv": DECK, "army.csv": DECK, **named("art/elves"), **named("art/orcs", size=(640, 400))}
    )
    orcs = pnpress.load(folder / "orcs.csv")
    assert (orcs.folder.find("Owl.png", None).parent.name, orcs.findings) == ("orcs", ())
    assert [each.fix for each in pnpress.load(folder / "army.csv").findings] == [("--pictures", "art/orcs")]


def test_art_may_be_sorted_into_folders_but_backs_are_no_art(write_game):
    sorted_art = named("art/good", ("owl", "elk")) | named("art/evil", ("bat",))
    file = write_game({"a.csv": DECK, **named("backs", NAMES), **sorted_art}) / "a.csv"
    assert column(only_deck(file), "art") == ["", "owl.png", "bat.png", "elk.png"]


def test_a_damaged_picture_that_nobody_asked_for_can_be_done_without(write_game, run, tmp_path):
    file = write_game({"a.csv": DECK, **named("images"), "images/elk.png": b"not a picture"}) / "a.csv"
    refusal = run("build", file, "-o", tmp_path / "kit")
    assert (refusal.exit_code, "fix: --column art=none" in refusal.stderr) == (1, True)
    assert "art" not in only_deck(file, ignore=["Picture by name"]).roles


def test_a_game_that_has_lost_its_pictures_says_so(write_game):
    file = write_game({"a.csv": DECK}) / "a.csv"
    game = pnpress.load(stored(file, "columns: {art: Picture by name}", "conventions: 2"))
    assert [each.rule for each in game.findings] == ["missing-picture"]


def test_refused_art_does_not_come_back_as_icons_and_words_among_icons_print(write_game):
    file = with_signs(write_game, "Omen icon", ["heart.svg", "moon.svg", "heart.svg", "3 gold"])
    deck = only_deck(file, columns={"art": "none"})
    assert (deck.stats, deck.cards[3].marked) == (("omen icon",), {"omen icon": "3 gold"})


def test_a_translated_stat_keeps_its_icon_apart(write_game):
    file = with_signs(write_game, "Sky,Sky_de,Sky icon", ["Calm,Ruhig,heart.svg", "Dark,Dunkel,moon.svg"] * 2)
    assert "icon:" in only_deck(file, language="de").cards[0].marked["sky icon"]


def test_a_path_out_of_the_project_has_a_fix_that_allows_it(tmp_path, run):
    (tmp_path / "Harbour/Art/beasts").mkdir(parents=True)
    (tmp_path / "Harbour/Art/beasts/fox.png").write_bytes(png())
    (tmp_path / "Harbour/Lists/first").mkdir(parents=True)
    file = tmp_path / "Harbour/Lists/first/cards.csv"
    file.write_text("name,image\nFox,../../Art/beasts/fox.png\n")
    (warning,) = pnpress.load(file).findings
    assert "is outside the folders that are searched" in warning.message
    assert warning.fix == ("--pictures", "../../Art")
    allowed = pnpress.load(file, pictures="../../Art")
    assert (allowed.findings, allowed.decks["cards"].roles["art"]) == ((), "image")


def test_the_fix_allows_every_folder_that_the_cells_lead_to(tmp_path):
    for folder in ("Art", "Icons", "Lists"):
        (tmp_path / "Harbour" / folder).mkdir(parents=True)
    for name in ("Art/fox.png", "Icons/elk.png", "owl.png"):
        (tmp_path / "Harbour" / name).write_bytes(png())
    file = tmp_path / "Harbour/Lists/cards.csv"
    file.write_text("name,image\nFox,../Art/fox.png\nElk,../Icons/elk.png\nOwl,../owl.png\n")
    (warning,) = pnpress.load(file).findings
    assert (warning.fix, pnpress.load(file, pictures="..").findings) == (("--pictures", ".."), ())


def test_no_fix_leads_into_a_personal_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    for folder in ("Private", "stranger"):
        (tmp_path / folder).mkdir()
    (tmp_path / "Private/me.png").write_bytes(png())
    (tmp_path / "stranger/cards.csv").write_text("name,image\nFox,../Private/me.png\n")
    (warning,) = pnpress.load(tmp_path / "stranger/cards.csv").findings
    assert warning.fix == ("--ignore", "image")
