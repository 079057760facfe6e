# Published rulebooks that were put aside. They have been read since they were measured, so a fair new figure needs new files.
# The values are model-labelled: a model read each rulebook and counted its card data, without pnpress.
# `stated` is the rulebook's figure and `in_deck` is what the data holds, even where they disagree.
- repository: gushengtingyu/PUG
  commit: 776a37cb9cda2d054db1d2e10a806cbda592ceff
  rulebook: PuGlory_RULES-2023.md
  language: en
  cards: [csv/cards.csv]
  counts:
    - {of: Event cards, stated: 110, in_deck: 110, where: one row a card; every row, line: 132}
    - {of: Strategy Cards, stated: 55, in_deck: 55, where: 'rows for each value of faction; the figure is for one player', line: 367}
    - {of: Mobilization Cards, stated: 14, in_deck: 14, where: 'commitment is mobilization, for each value of faction', line: 367}
    - {of: Limited War Cards, stated: 20, in_deck: 20, where: 'commitment is limited, for each value of faction', line: 367}
    - {of: Total War Cards, stated: 21, in_deck: 21, where: 'commitment is total, for each value of faction', line: 367}
  other_counts:
    - {of: map, stated: 1}
    - {of: counter sheets, stated: 2}
    - {of: Reinforcement card, stated: 1}
    - {of: Rules booklet, stated: 1}
    - {of: Player Aid cards, stated: 2}
    - {of: Play Book, stated: 1}
    - {of: Scenario card, stated: 1}
    - {of: dice, stated: 2}
- repository: Anwealso/everdell-ai
  commit: 881b9914e75eb6d400d6a0c3f19ea59bbcac288d
  rulebook: docs/everdell-rulebook.pdf
  language: en
  cards: [docs/everdell-cardlist.xlsx]
  counts:
    - {of: Critter & Construction, stated: 128, in_deck: 176, where: 'two tables side by side on Sheet1; add the numbers in both # columns (B and I); expansion cards are mixed in unmarked; the legend below is not cards'}
  other_counts:
    - {of: Game Board, stated: 1}
    - {of: Basic Event Tiles, stated: 4}
    - {of: 3-point Tokens, stated: 10}
    - {of: 1-point Tokens, stated: 20}
    - {of: Occupied Tokens, stated: 20}
    - {of: 8-sided Die, stated: 1}
    - {of: Forest Cards, stated: 11}
    - {of: Special event Cards, stated: 16}
    - {of: Victory Card, stated: 1}
    - {of: Berries, stated: 30}
    - {of: Resin, stated: 25}
    - {of: Pebbles, stated: 20}
    - {of: Twigs, stated: 30}
    - {of: workers, stated: 24}
    - {of: Ever tree, stated: 1}
- repository: esola-thomas/Silosoft
  commit: 534135237ae1bbdafdb0033a317b71da013d57fb
  rulebook: README.md
  language: en
  cards: [backend/src/schemas/cards.json]
  counts:
    - {of: all cards, stated: 50, in_deck: 50, where: 'the entries of all three lists under the key cards; metadata is not cards', line: 234}
    - {of: features, stated: 15, in_deck: 15, where: entries of cards.features, line: 234}
    - {of: resources, stated: 27, in_deck: 27, where: entries of cards.resources, line: 234}
    - {of: events, stated: 8, in_deck: 8, where: entries of cards.events, line: 234}
    - {of: per role, stated: 9, in_deck: 9, where: 'cards.resources, for each value of role (dev, pm, ux)', line: 256}
    - {of: per level, stated: 3, in_deck: 3, where: 'cards.resources, for each pair of role and level', line: 256}
  other_counts: []
- repository: step-batch-11/TTR-duronto-express
  commit: 41af962c45290fc22012e672c56e2330aebf726e
  rulebook: public/manual.pdf
  language: en
  cards: [src/static-data/ticketPoints.json]
  counts:
    - {of: Destination Ticket cards, stated: 30, in_deck: 30, where: 'one top-level key a card; its value is points, not copies; the other cards exist only in code'}
  other_counts:
    - {of: Board map, stated: 1}
    - {of: Colored Train Cars, stated: 240}
    - {of: Illustrated cards, stated: 144}
    - {of: Train Car cards, stated: 110}
    - {of: each car type, stated: 12}
    - {of: Locomotives, stated: 14}
    - {of: Summary card, stated: 1}
    - {of: Bonus card, stated: 1}
    - {of: maps Promotional card, stated: 1}
    - {of: publisher Promotional card, stated: 1}
    - {of: Scoring Markers, stated: 5}
    - {of: Rules booklet, stated: 1}
    - {of: Online access number, stated: 1}
