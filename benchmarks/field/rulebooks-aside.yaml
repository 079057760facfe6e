# The values are model-labelled: a model read each rulebook and counted its card data, without pnpress.
# `stated` is the rulebook's figure and `in_deck` is what the data holds, even where they disagree.
- repository: Hawkynt/Chromatyx
  commit: 9f45ced98f51a35720ed81876f49750f6c219a62
  rulebook: Rulebook.de-DE.md
  language: de
  cards: [Cards.xlsx]
  counts:
    - {of: Spielkarten, stated: 265, in_deck: 265, line: 15, where: 'sheet Cards, by Count, column Type is not Backface'}
    - {of: Planetenkarten, stated: 190, in_deck: 190, line: 19, where: 'sheet Cards, column Color is neither Black, White nor blank'}
    - {of: Prisma-Karten, stated: 39, in_deck: 39, line: 20, where: 'sheet Cards, column ColorName is Schwarz'}
    - {of: Schutzkarten, stated: 36, in_deck: 36, line: 21, where: 'sheet Cards, column Type is Schutz'}
  other_counts: []
- repository: TerraX3000/riddle_of_the_ring
  commit: 596924070e87ab195ef815e9f18cd843cdf759c1
  rulebook: static/documents/RiddleOfTheRing-rules.pdf
  language: en
  cards: [data/cards.yaml]
  counts:
    - {of: playing cards, stated: 96, in_deck: 92, where: every card}
    - {of: Boats, stated: 5, in_deck: 5, where: name is Boat}
    - {of: Ropes, stated: 5, in_deck: 5, where: name is Rope}
    - {of: Cloaks, stated: 5, in_deck: 5, where: name is Cloak}
    - {of: Horses, stated: 6, in_deck: 6, where: name is Horse}
    - {of: Eagles, stated: 2, in_deck: 2, where: name is Eagles}
    - {of: Flying Beasts, stated: 2, in_deck: 2, where: name is Flying Beasts}
    - {of: Good Armies, stated: 7, in_deck: 7, where: name is Good Army}
    - {of: Evil Armies, stated: 7, in_deck: 7, where: name is Evil Army}
    - {of: Neutral Armies, stated: 4, in_deck: 4, where: name is Neutral Army}
    - {of: The Ring, stated: 1, in_deck: 1, where: name is The Ring}
    - {of: Riddles, stated: 5, in_deck: 5, where: name is Riddle}
    - {of: Elf Rings, stated: 3, in_deck: 3, where: name is Elf Ring}
    - {of: Palantirs, stated: 3, in_deck: 3, where: name is Palantir}
    - {of: Spies, stated: 7, in_deck: 7, where: name is Spy}
  other_counts:
    - {of: board, stated: 1}
    - {of: Basic Rules, stated: 1}
    - {of: Advanced/Optional Rules, stated: 1}
    - {of: playing pieces, stated: 8}
    - {of: six-sided die, stated: 1}
    - {of: Blank Cards, stated: 6}
- repository: davidyarbrough/splendid-cards
  commit: d9c191c18af86e438a0ae8e8c53fd3e89f460139
  rulebook: docs/rules.md
  language: en
  cards: [data/cards.csv, data/tiles.csv]
  counts:
    - {of: Cards, stated: 90, in_deck: 90, line: 10, where: cards.csv}
    - {of: Tiles, stated: 10, in_deck: 10, line: 11, where: tiles.csv}
  other_counts:
    - {of: Green tokens, stated: 7}
    - {of: White tokens, stated: 7}
    - {of: Blue tokens, stated: 7}
    - {of: Black tokens, stated: 7}
    - {of: Red tokens, stated: 7}
    - {of: Gold tokens, stated: 5}
- repository: Junyuquick/CS102-Splendor-Project
  commit: 9195cfdc38a956da1d8755d9da33d112780ba7c9
  rulebook: temporaryFolder/SplendorRulebook.pdf
  language: en
  cards:
    - data/level1.csv
    - data/level2.csv
    - data/level3.csv
    - data/nobles.csv
  counts:
    - {of: Development, stated: 90, in_deck: 90, where: the three level files}
    - {of: Level 1, stated: 40, in_deck: 40, where: level1.csv}
    - {of: Level 2, stated: 30, in_deck: 30, where: level2.csv}
    - {of: Level 3, stated: 20, in_deck: 20, where: level3.csv}
    - {of: Noble tiles, stated: 10, in_deck: 10, where: nobles.csv}
  other_counts:
    - {of: tokens, stated: 40}
    - {of: Emerald tokens, stated: 7}
    - {of: Diamond tokens, stated: 7}
    - {of: Sapphire tokens, stated: 7}
    - {of: Onyx tokens, stated: 7}
    - {of: Ruby tokens, stated: 7}
    - {of: Gold Joker tokens, stated: 5}
- repository: fcolmenarez/andean-abyss
  commit: 9719a07197e6f14151d437681182abbde20a3d30
  rulebook: info/rulebook.html
  language: en
  cards: [tools/flavor.csv]
  counts:
    - {of: cards, stated: 76, in_deck: 76, line: 87, where: every row}
  other_counts:
    - {of: game board, stated: 1}
    - {of: forces pieces, stated: 153}
    - {of: cylinders, stated: 8}
    - {of: black pawns, stated: 6}
    - {of: white pawns, stated: 6}
    - {of: sheet of markers, stated: 1}
    - {of: Sequence of Play and Setup sheets, stated: 2}
    - {of: Faction player aid foldouts, stated: 4}
    - {of: Non-player Insurgents flowcharts foldout, stated: 1}
    - {of: Non-player aid foldout, stated: 1}
    - {of: 6-sided dice, stated: 3}
    - {of: Playbook, stated: 1}
- repository: Tearran/ITW_TCG
  commit: d56ab11fd9e543d6f4c8b7e6fccd5b2c5123a8bf
  rulebook: README.md
  language: en
  cards:
    - cards/energy.json
    - cards/events.json
    - cards/support.json
    - cards/wildlife.json
  counts:
    - {of: cards, stated: 52, in_deck: 51, line: 50, where: 'all four files (stated also on lines 10, 21 and 59)'}
  other_counts:
    - {of: Resources, stated: 13}
    - {of: Foundations, stated: 13}
    - {of: Organisms, stated: 13}
    - {of: Dynamics, stated: 13}
- repository: Phantomwise/scouba
  commit: 7a187d112ece89de0eb70fb57f65c4f263f286b1
  rulebook: README.md
  language: en
  cards: [data/decks/52-French.csv]
  counts:
    - {of: cards, stated: 52, in_deck: 52, line: 3, where: every row}
  other_counts: []
- repository: astelon/GameSpaceAgency
  commit: 0ad1cfa6c03c728f7b925fc157ed5fce4baa7f4b
  rulebook: docs/rulebook.html
  language: en
  cards: [cards/cards.csv]
  counts: []
  other_counts:
    - {of: Orbital Board, stated: 1}
    - {of: VP Markers per player, stated: 1}
    - {of: Credit Markers per player, stated: 1}
    - {of: Agency Level Markers per player, stated: 1}
    - {of: Craft Markers per player, stated: 6}
    - {of: First Player Token, stated: 1}
