"""Counts drafted from the many ways in which rulebooks list their components."""

import pytest

from drafted_counts import BOX, assert_drafts, document, game_with
from pnpress.checks.drafting.drafter import draft_checks

DECKS = {
    "en": {
        "goods": "name,type,count,colour,level\nCod,Fish,8,Red,1\nHake,Fish,4,Blue,2\nCrab,Shell,18,Blue,1\n"
        "Two Boats,Swap,4,Red,3\nPirate,Raid,5,Red,3\n",
        "crises": "name,count\nStorm,7\nFog,2\n",
        "secret_goals": "name,count,guild\nRich,3,Net\nPoor,3,Hook\n",
    },
    "de": {
        "Ereignisse": "name,count\nSturm,9\n",
        "karten": "name,type,count\nA,Aktion,12\nB,Gebäude,6\nC,Schatz,4\n",
    },
    "fr": {
        "Événements": "name,count\nOrage,9\n",
        "cartes": "name,type,count\nA,Action,12\nB,Animal,6\nC,Vert,4\n",
    },
    "es": {
        "eventos": "name,count\nNiebla,9\n",
        "cartas": "name,type,count\nA,Acción,12\nB,Pez,6\nC,Rojo,4\n",
    },
    "spelt": {
        "eventcards": "name,count\nFog,1\n",
        "kit": "name,type\nA,Armor\nB,Power-Up\nC,Spellbook\nD,Bow\nE,Bow / Rare\n",
    },
    "short": {
        "evt": "name,count\nFog,9\n",
        "kit": "name,type,tier\nA,ATK,1\nB,Def,1\nC,Move,2\nD,War,2\nE,Spe,2\n",
    },
    "ids": {"cards": "id,name\nattack_1,A\nattack_2,B\nevent-1,C\nevent-2,D\nDEF01,E\nDEF02,F\n"},
    "rows": {
        "tiles": "name,side\nFarm,Basic\nManor,Upgraded\nWell,One-sided\n",
        "cards": "name,In deck\nBoss,\nThug,x\n",
    },
    "one": {"cards": "name,count,side\nCod,3,North\nEel,3,South\n"},
}
FISH, SHELL, SWAP, RAID = (f'count(goods, type="{name}")' for name in ("Fish", "Shell", "Swap", "Raid"))
GOODS, CRISES, GOALS, ONE = "count(goods)", "count(crises)", "count(secret_goals)", "count(cards)"
ALL = f"{GOODS} + {CRISES} + {GOALS}"
RED, BLUE, COD = 'count(goods, colour="Red")', 'count(goods, colour="Blue")', 'count(goods, name="Cod")'
CATCH = 'count(goods, type=["Fish", "Shell"])'

ENGLISH = [
    # Lists.
    ("Raid 4 cards\nSwap 3 cards", {RAID: 4, SWAP: 3}),
    ("* ![2 fish](a.png){:.small} 14 Fish cards", {FISH: 14}),
    ("12 Crisis cards", {CRISES: 12}),
    ("- 12 Crises", {CRISES: 12}),
    (
        "30 Goods cards\n- 12x Fish\n- Shells: 17\n\nEach player takes 3 Fish.",
        {GOODS: 30, FISH: 12, SHELL: 17},
    ),
    ("Fish x 11\nShell ×17\nRaid (x2)\n3 x Swap", {FISH: 11, SHELL: 17, RAID: 2, SWAP: 3}),
    (BOX + "(11) Fish\n17 - Shell\nRaid - 2\nSwap ....... 3", {FISH: 11, SHELL: 17, RAID: 2, SWAP: 3}),
    (BOX + "1. Forty Goods cards\n2. Six (6) Secret Goal cards\n3. Two dice", {GOODS: 40, GOALS: 6}),
    (BOX + "- 🐟 **Fish cards** (11): caught at sea.\n- **Crisis deck** – 8 cards", {FISH: 11, CRISES: 8}),
    (
        BOX + "- 40 Goods cards (11 Fish, 17 Shell and 2 Raid), 8 Crises",
        {GOODS: 40, FISH: 11, SHELL: 17, RAID: 2, CRISES: 8},
    ),
    (BOX + "- 60 cards:\n  - 11 Fish\n  - 5 Goals", {ALL: 60, FISH: 11, GOALS: 5}),
    (
        BOX + "- 11 Fish cards\n  - 7 Red\n  - 4 Cod",
        {FISH: 11, 'count(goods, type="Fish", colour="Red")': 7, 'count(goods, type="Fish", name="Cod")': 4},
    ),
    (BOX + "- 9 Red Fish cards\n- 20 blue cards", {'count(goods, colour="Red", type="Fish")': 9, BLUE: 20}),
    (BOX + "- 40 Goods: 20 each of Red and Blue", {GOODS: 40, RED: 20, BLUE: 20}),
    (
        BOX + "- 25 Level 1 cards\n- Level II cards: 5",
        {'count(goods, level="1")': 25, 'count(goods, level="2")': 5},
    ),
    (BOX + "- 8 Raid and Swap cards", {'count(goods, type=["Raid", "Swap"])': 8}),
    (BOX + "- Two Boats (3 copies)\n- Cod: 7", {'count(goods, name="Two Boats")': 3, COD: 7}),
    (BOX + "- 11 slippery Fish cards, which swim\n- 8 double-sided Crisis cards", {FISH: 11, CRISES: 8}),
    (BOX + "- 3 different Crisis cards", {"designs(crises)": 3}),
    (BOX + "- 6 Goal cards (4 per guild)", {GOALS: 6, "count(secret_goals, guild=each)": 4}),
    (
        BOX + "11 Fish cards\t\t17 Shell cards\n2 Raid cards 3 Swap cards",
        {FISH: 11, SHELL: 17, RAID: 2, SWAP: 3},
    ),
    (BOX + "**Goods by colour:** Red 16, Blue 21", {RED: 16, BLUE: 21}),
    (BOX + "### Crisis deck\n\n- 8 cards\n\n### Market deck\n\n- 20 cards", {CRISES: 8}),
    (BOX + "- A deck of 40 Goods cards\n- An 8-card Crisis deck", {GOODS: 40, CRISES: 8}),
    (BOX + "- 11 Fish cards\n\nKeep them dry, as they are only paper.\n\n- Shell: 17", {FISH: 11, SHELL: 17}),
    (
        "# Harbour\n## The cards\n### Fish (11)\nThey swim.\n### Crisis Cards (8 total)\n",
        {FISH: 11, CRISES: 8},
    ),
    ("WHAT'S IN THE BOX\nFish 11\nShell 17\nSETUP\nRaid 2", {FISH: 11, SHELL: 17}),
    (
        "# Setting up\nThe game contains the following:\n* 11 Fish\n\nEach player takes:\n* 2 Shell cards",
        {FISH: 11},
    ),
    (
        BOX + "- 11 cards – Fish\n- 8 cards (Crisis)\n- 5 cards with secret goals",
        {FISH: 11, CRISES: 8, GOALS: 5},
    ),
    (BOX + "- 1 Goal deck (5 cards)\n- 1 Market deck (9 cards)", {GOALS: 5}),
    ("### Fish\nThere are 11 of these.\n### Shell\n**Quantity:** 17", {FISH: 11, SHELL: 17}),
    ("## Card types\n1. **Raid** (2 cards): steal 1 coin.\n2. **Swap** (3x): trade.", {RAID: 2, SWAP: 3}),
    # Tables.
    (BOX + "| Type | # | Use |\n|-|-|-|\n| Fish | 11 | sell |", {FISH: 11}),
    ("| Deck | Size |\n|-|-|\n| Goods | 40 |\n| Crises | 8 |", {GOODS: 40, CRISES: 8}),
    (
        "| Type | Copies |\n|---|---|\n| Fish | 12 |\n| Shell | 17 |\n| **Total** | 30 |\n",
        {FISH: 12, SHELL: 17, ALL: 30},
    ),
    (
        "| # | Card | Cost | Qty |\n|-|-|-|-|\n| 1 | Cod | 3 | 7 |\n"
        "| 2 | Eel | 1 | 2 |\n| 3 | Fish | 1 | 9 |",
        {COD: 7, FISH: 9},
    ),
    ("Qty\tComponent\n11\tFish cards\n8\tCrisis cards", {FISH: 11, CRISES: 8}),
    ("| Type | Fish | Shell |\n|-|-|-|\n| Count | 11 | 17 |", {FISH: 11, SHELL: 17}),
    (
        "| Part | Number | Notes |\n|-|-|-|\n| Goods | 40 | Fish: 11, Shell: 17 |",
        {GOODS: 40, FISH: 11, SHELL: 17},
    ),
    (BOX + "| Type | Points |\n|---|---|\n| Fish | 12 |\n| Shell | 18 |", {}),
    (BOX + "| Players | Cards |\n|---|---|\n| 2 | 7 |\n| 3 | 6 |", {}),
    (BOX + "| Type | 2 players | 3 players |\n|-|-|-|\n| Fish | 6 | 9 |", {}),
    # Sentences.
    (
        "Draw 2 Fish cards. The box has 30 cards: twelve Fish cards, and 17 Shell cards.",
        {ALL: 30, FISH: 12, SHELL: 17},
    ),
    (
        "The box holds 12 Fish cards and five Shell cards, so draw 2 cards. A boat holds 9 Fish.",
        {FISH: 12, SHELL: 5},
    ),
    ("There are a total of 11 Fish cards that can be caught.", {FISH: 11}),
    ("The Crisis deck is made up of 8 cards. The 5 Goal cards are secret.", {CRISES: 8, GOALS: 5}),
    ("# Harbour\n\nHarbour is played with 50 cards and a die.", {ALL: 50}),
    ("There are 40 Goods cards, of which 11 are Fish and 17 are Shell.", {GOODS: 40, FISH: 11, SHELL: 17}),
    ("The game uses 60 cards in three decks: Goods (40) and Crises (8).", {ALL: 60, GOODS: 40, CRISES: 8}),
    ("You will need 11 Fish cards to play. It is a 60-card game.", {FISH: 11, ALL: 60}),
    (
        "## Set-up\nShuffle the 8 Crisis cards. Shuffle the 5 cards. Shuffle the 3 old Fish cards.",
        {CRISES: 8},
    ),
    (BOX + "The game includes 60 cards across five types.", {ALL: 60}),
    (BOX + "Your copy should contain 11 Fish cards and 8 Crisis cards.", {FISH: 11, CRISES: 8}),
    ("The 60 cards are divided into 40 Goods and 8 Crises.", {ALL: 60, GOODS: 40, CRISES: 8}),
    ("## Cards\nOf the 60 cards, 11 are Fish and 17 are Shells.", {ALL: 60, FISH: 11, SHELL: 17}),
    (
        "The box holds 60 cards: seven Cod and one Pirate.",
        {ALL: 60, COD: 7, 'count(goods, name="Pirate")': 1},
    ),
    (BOX + "- Fish cards: they swim. There are 11 in the deck.", {FISH: 11}),
    ("## Cards\n### Fish\nThe deck contains 11 of these.", {FISH: 11}),
    ("Each colour has 20 Goods cards.", {"count(goods, colour=each)": 20}),
    ("COMPONENTS\n11\nFish cards\n17\nShell cards\nSETUP\n4\nRaid cards", {FISH: 11, SHELL: 17}),
    ("GAME CONTENTS\no 11 Fish cards\nB 17 Shell cards", {FISH: 11, SHELL: 17}),
    (BOX + "| Fish | Shell |\n|-|-|\n| x11 | x17 |", {FISH: 11, SHELL: 17}),
    (BOX + "- Crisis deck: Contains 8 cards", {CRISES: 8}),
    ("It is an 18 card microgame. The Crisis deck is 8 cards.", {ALL: 18, CRISES: 8}),
    ("All players draw from a shared Crisis deck of 8 cards.", {CRISES: 8}),
    ("# Harbour\n## Roles\nThere are 6 cards.", {}),
    (BOX + "- 50 cards (+ 8 Crises)", {f"{GOODS} + {GOALS}": 50, CRISES: 8}),
    # Sums, remainders and working.
    (BOX + "- 28 Sea cards (11 Fish, 17 Shell)", {CATCH: 28, FISH: 11, SHELL: 17}),
    (BOX + "- 29 Sea cards (11 Fish, 17 Shell)", {FISH: 11, SHELL: 17}),
    (
        "# Harbour\n## Catch\n| Type | Count |\n|-|-|\n| Fish | 11 |\n| Shell | 17 |\n| Total | 28 |",
        {CATCH: 28, FISH: 11, SHELL: 17},
    ),
    (BOX + "- Main deck: 50 cards\n- Crisis deck: 8 cards", {f"{GOODS} + {GOALS}": 50, CRISES: 8}),
    (BOX + "- Fish cards: 3 kinds x 5 = 15\n- Shell cards, 17", {FISH: 15, SHELL: 17}),
    (BOX + "| Part | Quantity |\n|-|-|\n| Crisis deck | 1 (8 cards) |", {CRISES: 8}),
    ("| Category | Frequency |\n|-|-|\n| Fish | 11 |", {FISH: 11}),
    ("| Players | 2-4 |\n|-|-|\n| Cards | 60 |", {ALL: 60}),
    ("## Set-up\nDeck composition (60 cards):\n- 11 Fish", {ALL: 60, FISH: 11}),
    ("## Cards\n1. Cod (x7) - a fish", {COD: 7}),
    (
        "## Cards\nThere are 11 Fish cards.\n- Cod (7)\n- Hake (4)",
        {FISH: 11, COD: 7, 'count(goods, name="Hake")': 4},
    ),
    (BOX + "- 1 deck of Crisis cards (8)\n- 1 set of Goal cards (5)", {CRISES: 8, GOALS: 5}),
    (
        BOX + "- 40 Goods cards (20 per colour)\n  - 11 Fish",
        {GOODS: 40, "count(goods, colour=each)": 20, FISH: 11},
    ),
    (BOX + "- 40 Goods cards divided into 11 Fish and 17 Shell", {GOODS: 40, FISH: 11, SHELL: 17}),
    (BOX + "- Cards\n  - Crises (8)\n- Tokens (30)\n  - Fish (2)", {CRISES: 8}),
    (BOX + "- **Crises**: 8 nasty surprises\n- **Fish**: 2 sides\n- Shell......17", {CRISES: 8, SHELL: 17}),
    (
        "| Colour | Fish | Swap | Total |\n|-|-|-|-|\n| Red | 7 | 3 | 10 |",
        {RED: 10, 'count(goods, colour="Red", type="Fish")': 7, 'count(goods, colour="Red", type="Swap")': 3},
    ),
    ("| Deck | Total |\n|-|-|\n| Crises | 8 |\n| All | 60 |", {CRISES: 8, ALL: 60}),
    ("40 goods of 2 sorts:\n- Fish (22)\n- Shell (18)", {GOODS: 40, FISH: 22, SHELL: 18}),
    (
        "The Goods deck is made of 11 Fish and 17 Shells, for a total of 40 cards.",
        {FISH: 11, SHELL: 17, GOODS: 40},
    ),
    ("## Cards\n- Level 1: cheap, at 2-4 coins (25 cards)", {'count(goods, level="1")': 25}),
    (
        "Level 1 has 25 cards. Each copy of the game comes with 8 Crisis cards.",
        {'count(goods, level="1")': 25, CRISES: 8},
    ),
    (
        "# Harbour\n## Crisis deck\nContains 8 cards.\n## Printing\nCut out the 60 cards.",
        {CRISES: 8, ALL: 60},
    ),
    ("data/\n├── crises.csv    # 8 crisis cards", {CRISES: 8}),
    ("# End of the Line\n\n- 11 Fish cards", {FISH: 11}),
    (
        "Harbour\n\nYOUR TURN\n\nFISH Cards (11 total)\n\nCod (7 Cards) - Use as a 4 card of any colour.",
        {FISH: 11, COD: 7},
    ),
    (
        "| Part | Qty | Part | Qty |\n|-|-|-|-|\n| Fish | 11 | Crises | 8 |\n| Shell | 17 | | |",
        {FISH: 11, CRISES: 8, SHELL: 17},
    ),
    ("> Contents: 40 Goods; 8 Crises.", {GOODS: 40, CRISES: 8}),
    (
        BOX + "- 40 Goods cards: 25 for Level 1\n- [Crises](#crises) (8)",
        {GOODS: 40, 'count(goods, level="1")': 25, CRISES: 8},
    ),
    (BOX + "- 11 Fish cards that each player may buy\n- 1 Crisis card back", {FISH: 11}),
    (BOX + "- 28 small cards:\n  - 11 Fish\n  - 17 Shell\n- 8 large cards", {CATCH: 28, FISH: 11, SHELL: 17}),
    (BOX + "- 40 Goods cards\n## Ann\n- 3 Shell cards\n## Goods\n- 11 Fish cards", {GOODS: 40, FISH: 11}),
    ("# Harbour\nA 60 card game about boats.\n## What comes with it\nFish 11", {ALL: 60, FISH: 11}),
    # What is not a count.
    ("# Harbour\n## Feeding\n- 2 Fish cards feed 1 Raid", {}),
    ("# Harbour\n## Ann\n- 3 Shell cards\n## Bob\n- 4 Shell cards\n## Scenario 1\n- 2 Fish cards", {}),
    ("# Harbour\nThe two Raid cards are compared.\n## Building your deck\n- 20 Fish cards", {}),
    ("## Cards\n- Cod - Draw 2 cards\n\nDecks consist of 15 cards. The deck contains 50 cards maximum.", {}),
    ("## Matériel\n- 6 cartes en main", {}),
    ("# Harbour\n## The market\n- 5 Fish cards\n## Two players\nThe Crisis deck has 6 cards.", {}),
    ("There are three types of cards.\n\n" + BOX + "- 4 kinds of Fish cards\n- Shell cards: 5 types", {}),
    ("The starting deck contains 10 cards: 7 Fish and 3 Shells.", {}),
    (BOX + "### Starter deck\n- 7 Fish cards\n\n## Deck building\nA deck has 40 cards.", {}),
    ("## Reference\n- 3 Fish cards = 1 point\n## Combos\n- 2 Raid cards: steal", {}),
    (BOX + "- Two decks of 20 Crisis cards", {}),
    ("For example, Ann needs 5 Fish. If there are 3 Shell cards, she wins.", {}),
    ("## Set-up\n\n1. Deal 5 Fish cards.\n- 3 Crisis cards, face up\n- 2 Goal cards each", {}),
    ("## Scoring\n\n- 3 Fish cards: 5 points\n- Shell: 2", {}),
    ("## Example\n\n- 3 Fish cards\n\n## Expansion components\n\n- 4 Shell cards", {}),
    ("Contents\nOverview 1\nSetup 2\nFish cards 3\nCrisis cards 5\nScoring 6", {}),
    ("1 Overview\nA quiet game.\n2 Setup\nSit down.\n3 Fish cards\nThey swim.", {}),
    ("## 3. Fish cards\n\n### 4.1 Crisis cards\n\n- [3 Shell cards](#shell)", {}),
    ("There are 3 Fish cards on the table. Your hand has 5 cards. A deck must contain 20 cards.", {}),
    (BOX + "- 10 or 12 Fish cards\n- 4-6 Crisis cards\n- 4 Fish tokens\n- 2 Goal decks", {}),
    (BOX + "- 6 fresh Fish cards\n- 6 smoked Fish cards\n- 4 starting Crisis cards", {}),
    (BOX + "Each player's deck holds:\n- 3 Fish cards", {}),
    (BOX + "- Fresh Fish: 2 per boat (8 total)\n\n## About\nOne card game for all.", {}),
    ("## Card values\n\n- Cod (8)\n- Hake: 4", {}),
]
OTHERS = [
    (
        "short",
        BOX + "- 8 Event cards\n- 3 Attack cards\n- 4 Defence cards\n- 5 Movement cards\n- 6 level 2 cards",
        {"count(evt)": 8, "ATK": 3, "Def": 4, "Move": 5, 'count(kit, tier="2")': 6},
    ),
    ("short", BOX + "- 3 Warrior cards\n- 4 Spell cards\n- 5 Spear cards\n\nThis means war.", {}),
    (
        "ids",
        BOX + "- 3 Attack cards\n- 4 Event cards\n- 5 Defence cards",
        {'count(cards, id="~attack")': 3, 'count(cards, id="~event")': 4, 'count(cards, id="~def*")': 5},
    ),
    (
        "rows",
        BOX + "- 3 tiles\n- 4 cards in the deck",
        {'count(tiles, side=["Basic", "One-sided"])': 3, 'count(cards, in_deck="x")': 4},
    ),
    (
        "one",
        "Take a pack of 110 cards? No: use a pack of 110 cards. With six cards remaining in your hand, stop.",
        {ONE: 110},
    ),
    (
        "one",
        "Cover\n\nIt is played with a pack of 110 cards.\n\nStop with six cards remaining in your hand.",
        {ONE: 110},
    ),
    (
        "one",
        BOX + "- 5 cards plus 2 South cards",
        {'count(cards, side="North")': 5, 'count(cards, side="South")': 2},
    ),
    ("one", BOX + "- 1 deck of 7 cards", {ONE: 7}),
    (
        "spelt",
        BOX + "- 9 Event cards\n- 2 Armour\n- 3 Powerups\n- 4 Spell Book cards\n- 5 Bows",
        {
            "count(eventcards)": 9,
            "Armor": 2,
            "Power-Up": 3,
            "Spellbook": 4,
            'count(kit, type=["Bow", "Bow / Rare"])': 5,
        },
    ),
    ("one", "# Harbour\nA game for 2-4 players, with a deck of 60 cards.", {ONE: 60}),
    ("one", "6 Karten", {ONE: 6}),
    ("one", BOX + "- 7 Voyage cards\n- 2 Reference cards", {ONE: 7}),
    ("one", BOX + "- 7 Voyage cards\n- 9 Storm cards", {}),
    ("one", BOX + "- 2 Voyage decks (4 cards each)", {"count(cards, side=each)": 4}),
    (
        "de",
        "Spielmaterial\n8 Ereigniskarten\n11 Aktionskarten\nsechs Gebäude-Karten\nSchätze: 3\n2 Würfel\n"
        "Spielvorbereitung\nJeder Spieler erhält 4 Aktionskarten.\n3 Ereigniskarten",
        {"count(ereignisse)": 8, "Aktion": 11, "Gebäude": 6, "Schatz": 3},
    ),
    (
        "de",
        "Das Spiel besteht aus einundzwanzig Aktionskarten und 8 Ereignissen.",
        {"Aktion": 21, "count(ereignisse)": 8},
    ),
    (
        "fr",
        "## Matériel\n- 8 cartes « Évènement »\n- onze cartes d’action\n- Animaux : 5\n"
        "- 3 cartes vertes\n- 2 dés\n"
        "## Mise en place\n- 4 cartes Action par joueur",
        {"count(événements)": 8, "Action": 11, "Animal": 5, "Vert": 3},
    ),
    (
        "fr",
        "Le jeu est composé de vingt-deux cartes Action. Il y a 5 cartes Animal.",
        {"Action": 22, "Animal": 5},
    ),
    (
        "es",
        "## Componentes\n- 8 cartas de evento\n- once cartas de Acciones\n- 5 peces\n- 3 cartas rojas\n"
        "## Preparación\nCada jugador recibe 4 cartas de acción.",
        {"count(eventos)": 8, "Acción": 11, "Pez": 5, "Rojo": 3},
    ),
    (
        "es",
        "El juego contiene treinta y dos cartas de acción y 8 eventos.",
        {"Acción": 32, "count(eventos)": 8},
    ),
]


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    return {key: game_with(tmp_path_factory.mktemp(key), decks) for key, decks in DECKS.items()}


@pytest.mark.parametrize(
    ("key", "text", "wanted"),
    [*(("en", *case) for case in ENGLISH), *OTHERS],
    ids=lambda each: str(each).removeprefix(BOX)[:40],
)
def test_each_count_is_drafted_and_its_check_reads_that_figure_alone(games, key, text, wanted):
    game = games[key]
    wanted = {
        each if "(" in each else f'count({list(game.decks)[-1]}, type="{each}")': n
        for each, n in wanted.items()
    }
    assert_drafts(game, text, wanted)


def test_agreement_is_no_reason_to_pick_a_passage(games):
    text = BOX + "- 11 Fish cards\n\n## Notes\n\nThere are 12 Fish cards."
    (check,) = draft_checks(games["en"], document(text)).checks
    assert (check.expected, check.actual, check.agrees) == ("11", "12", False)


def test_every_other_component_is_listed_with_a_reason(games):
    text = (
        BOX + "- 24 district tiles\n- 30 coins\n- 60 Trade cards, 15 per guild\n"
        "- 10 or 12 Fish cards\n- 2 Goal decks\n"
    )
    reasons = {each.words: each.reason for each in draft_checks(games["en"], document(text)).undrafted}
    assert list(reasons)[:3] == ["24 district tiles", "30 coins", "60 Trade cards"]
    assert "15 per guild" in reasons
    assert "not one exact figure" in reasons["10 or 12 Fish cards"]
    assert "counts decks" in reasons["2 Goal decks"]


def test_a_token_is_not_said_to_repeat_the_cards_of_its_name(games):
    (token,) = draft_checks(games["en"], document(BOX + "- 8 Crisis cards\n- 1 Crisis token")).undrafted
    assert token.reason == "no deck, type or card has this name"
