# Published rulebooks that were put aside. They have been read since they were measured, so a fair new figure needs new files.
# The values are model-labelled: a model read each rulebook and counted its card data, without pnpress.
# `stated` is the rulebook's figure and `in_deck` is what the data holds, even where they disagree.
- repository: javica98/bang
  commit: 53bc1c185cc9080542957a7f1d1d1191a8d66ca0
  rulebook: README.md
  language: es
  cards: [cartas.csv]
  counts:
    - {of: tipos de cartas, stated: 22, in_deck: 22, line: 13, where: 'number of rows, one for each kind'}
    - {of: cartas, stated: 80, in_deck: 79, line: 54, where: no header row; sum of the fourth column}
  other_counts:
    - {of: personajes, stated: 15}
    - {of: personajes (file listing), stated: 16}
- repository: daviscodesbugs/gamepiece-json
  commit: 6808c2057e9c006846bfbdb441afc15e38884d1a
  rulebook: games/apples-to-apples/rulebook-apples-to-apples.pdf
  language: en
  cards: [games/apples-to-apples/apples-to-apples.json]
  counts:
    - {of: Red Apple, stated: 749, in_deck: 324, where: 'pieces.cards, color is red, by total_count'}
    - {of: Green Apple, stated: 249, in_deck: 108, where: 'pieces.cards, color is green, by total_count'}
  other_counts:
    - {of: blank green cards, stated: 3}
    - {of: blank red cards, stated: 7}
    - {of: Card Trays, stated: 2}
- repository: JohnRemon/Jackaroo
  commit: 4a3c05fcfd6e8029219f4aa3fa42553fc2ac5566
  rulebook: README.md
  language: en
  cards: [Cards.csv]
  counts:
    - {of: card deck, stated: 52, in_deck: 102, line: 6, where: no header row; sum of the second column}
  other_counts: []
- repository: inrialearninglab/PhoneImpact
  commit: 49291a7dcb834dd83e45dd4aea811724fd81a49d
  rulebook: docs/PrintAndPlay/docCommuns/LivretDeRegles.en.pdf
  language: en
  cards: [data/csv/events.en.csv, data/csv/malus.en.csv, data/csv/resources_distribution.csv]
  counts:
    - {of: Event, stated: 15, in_deck: 15, where: events.en.csv}
    - {of: Penalty, stated: 60, in_deck: 60, where: 'malus.en.csv, index is not nil (two further rows list the categories)'}
    - {of: Resource, stated: 134, in_deck: 134, where: 'resources_distribution.csv, by quantity'}
    - {of: red PolluMore, stated: 77, in_deck: 77, where: 'resources_distribution.csv, deck is polluplus, by quantity'}
    - {of: orange PolluLess, stated: 40, in_deck: 40, where: 'resources_distribution.csv, deck is pollumoins, by quantity'}
    - {of: green Recycl, stated: 17, in_deck: 17, where: 'resources_distribution.csv, deck is recyclage, by quantity'}
  other_counts:
    - {of: Smartphone boards, stated: 5}
    - {of: Help card, stated: 1}
- repository: yuvve/D7032E-Home-Exam
  commit: 721f57fc9502f44d43c19cfc82cf6c34f49b51c6
  rulebook: D7032E-2024-HomeExam.pdf
  language: en
  cards: [resources/PointSaladManifest.json]
  counts:
    - {of: cards, stated: 108, in_deck: 108, where: every entry of Cards (stated twice)}
    - {of: each vegetable, stated: 18, in_deck: 18, where: Resource is PEPPER; the same for the other five}
  other_counts: []
- repository: Spooky-Firefox/d7032e_home_exam
  commit: c020ad9584015912b28102cc67627b2d88776f37
  rulebook: task_documentation/D7032E-2025-HomeExam.pdf
  language: en
  cards: [src/cards/cards.json]
  counts:
    - {of: cards, stated: 94, in_deck: 94, where: 'theme includes Basic, by number (stated three times)'}
    - {of: center, stated: 49, in_deck: 49, where: 'theme includes Basic and placement is Center Card, by number'}
    - {of: basic, stated: 36, in_deck: 36, where: 'theme includes Basic and placement is Action or Settlement/city, by number'}
    - {of: event, stated: 9, in_deck: 9, where: 'theme includes Basic and type is Event, by number'}
    - {of: region, stated: 24, in_deck: 24, where: 'theme includes Basic and type is Region, by number'}
    - {of: settlements, stated: 9, in_deck: 9, where: 'theme includes Basic and name is Settlement, by number'}
    - {of: cities, stated: 7, in_deck: 7, where: 'theme includes Basic and name is City, by number'}
    - {of: roads, stated: 9, in_deck: 9, where: 'theme includes Basic and name is Road, by number'}
    - {of: action, stated: 9, in_deck: 9, where: 'theme includes Basic and placement is Action, by number'}
    - {of: settlement/city expansions, stated: 27, in_deck: 27, where: 'theme includes Basic and placement is Settlement/city, by number'}
  other_counts:
    - {of: cards of the full game, stated: 180}
- repository: armahillo/egg
  commit: 8b63679ecf0820376f1589c178298ea2073a2de8
  rulebook: playtesting/test_kit.md
  language: en
  cards: [export/earth.csv, export/water.csv, export/fire.csv, export/air.csv, export/void.csv]
  counts:
    - {of: cards, stated: 50, in_deck: 50, line: 7, where: all five files}
    - {of: Earth, stated: 7, in_deck: 10, line: 8, where: earth.csv}
    - {of: Action (Earth), stated: 3, in_deck: 2, line: 8, where: 'earth.csv, duel_type starts with ACTION'}
    - {of: Stance (Earth), stated: 2, in_deck: 2, line: 8, where: 'earth.csv, duel_type starts with STANCE'}
    - {of: Weapon (Earth), stated: 1, in_deck: 5, line: 8, where: 'earth.csv, duel_type starts with WEAPON'}
    - {of: Technique (Earth), stated: 1, in_deck: 0, line: 8, where: 'earth.csv, duel_type starts with TECHNIQUE'}
    - {of: Water, stated: 7, in_deck: 10, line: 9, where: water.csv}
    - {of: Stance (Water), stated: 3, in_deck: 5, line: 9, where: 'water.csv, duel_type starts with STANCE'}
    - {of: Weapon (Water), stated: 2, in_deck: 2, line: 9, where: 'water.csv, duel_type starts with WEAPON'}
    - {of: Technique (Water), stated: 1, in_deck: 1, line: 9, where: 'water.csv, duel_type starts with TECHNIQUE'}
    - {of: Reaction (Water), stated: 1, in_deck: 2, line: 9, where: 'water.csv, duel_type starts with REACTION'}
    - {of: Fire, stated: 7, in_deck: 10, line: 10, where: fire.csv}
    - {of: Weapon (Fire), stated: 3, in_deck: 2, line: 10, where: 'fire.csv, duel_type starts with WEAPON'}
    - {of: Technique (Fire), stated: 2, in_deck: 2, line: 10, where: 'fire.csv, duel_type starts with TECHNIQUE'}
    - {of: Reaction (Fire), stated: 1, in_deck: 0, line: 10, where: 'fire.csv, duel_type starts with REACTION'}
    - {of: Action (Fire), stated: 1, in_deck: 5, line: 10, where: 'fire.csv, duel_type starts with ACTION'}
    - {of: Air, stated: 7, in_deck: 10, line: 11, where: air.csv}
    - {of: Technique (Air), stated: 3, in_deck: 5, line: 11, where: 'air.csv, duel_type starts with TECHNIQUE'}
    - {of: Reaction (Air), stated: 2, in_deck: 2, line: 11, where: 'air.csv, duel_type starts with REACTION'}
    - {of: Action (Air), stated: 1, in_deck: 2, line: 11, where: 'air.csv, duel_type starts with ACTION'}
    - {of: Stance (Air), stated: 1, in_deck: 0, line: 11, where: 'air.csv, duel_type starts with STANCE'}
    - {of: Void, stated: 7, in_deck: 10, line: 12, where: void.csv}
    - {of: Reaction (Void), stated: 3, in_deck: 5, line: 12, where: 'void.csv, duel_type starts with REACTION'}
    - {of: Action (Void), stated: 2, in_deck: 1, line: 12, where: 'void.csv, duel_type starts with ACTION'}
    - {of: Stance (Void), stated: 1, in_deck: 2, line: 12, where: 'void.csv, duel_type starts with STANCE'}
    - {of: Weapon (Void), stated: 1, in_deck: 0, line: 12, where: 'void.csv, duel_type starts with WEAPON'}
  other_counts: []
- repository: joffrey-bion/seven-wonders
  commit: 872c8f20ded62fe1201d1a5710abdfc07d5da87c
  rulebook: doc/rules.pdf
  language: en
  cards: [sw-engine/src/main/resources/org/luxons/sevenwonders/engine/data/cards.json, sw-engine/src/main/resources/org/luxons/sevenwonders/engine/data/wonders.json]
  counts:
    - {of: Wonder boards, stated: 7, in_deck: 7, where: wonders.json}
    - {of: Wonder cards, stated: 7, in_deck: 7, where: wonders.json}
    - {of: Age I, stated: 49, in_deck: 49, where: 'cards.json, age1, by the copies for 7 players'}
    - {of: Age II, stated: 49, in_deck: 49, where: 'cards.json, age2, by the copies for 7 players'}
    - {of: Age III, stated: 50, in_deck: 50, where: 'cards.json, age3 by the copies for 7 players (40), with guildCards (10)'}
  other_counts:
    - {of: Conflict tokens, stated: 46}
    - {of: value 3 coins, stated: 24}
    - {of: value 1 coins, stated: 46}
    - {of: score booklet, stated: 1}
    - {of: rulebook, stated: 1}
    - {of: 2 player cards, stated: 2}
- repository: leafje/valkyrie
  commit: 7f2bd24c1666207cc932f6718f04ee2c5e11c4cc
  rulebook: rules.docx
  language: en
  cards: [cardlist v2.csv]
  counts:
    - {of: Viking, stated: 30, in_deck: 30, where: 'Shield is filled in, by Quantity'}
    - {of: Valkyrie, stated: 20, in_deck: 20, where: 'Shield is blank, by Quantity'}
  other_counts: []
- repository: bobbyhiddn/Hypertext
  commit: 68068b5a8aac5c38665984c9c4ed2e0847614a5c
  rulebook: docs/rules.md
  language: en
  cards: [series/2026-Q1/cards_index.yml, templates/phases.yml]
  counts:
    - {of: Main Deck, stated: 90, in_deck: 3, line: 19, where: 'cards_index.yml, the list cards (stated also on lines 57 and 134)'}
    - {of: Phase, stated: 30, in_deck: 30, line: 20, where: phases.yml (stated also on line 135)}
    - {of: NOUN, stated: 16, in_deck: 1, line: 51, where: 'cards_index.yml, type is NOUN'}
    - {of: VERB, stated: 20, in_deck: 1, line: 52, where: 'cards_index.yml, type is VERB'}
    - {of: ADJECTIVE, stated: 20, in_deck: 1, line: 53, where: 'cards_index.yml, type is ADJECTIVE'}
    - {of: NAME, stated: 16, in_deck: 0, line: 54, where: 'cards_index.yml, type is NAME'}
    - {of: TITLE, stated: 18, in_deck: 0, line: 55, where: 'cards_index.yml, type is TITLE'}
    - {of: 5-Card phases, stated: 14, in_deck: 14, line: 397, where: 'phases.yml, cards is 5'}
    - {of: 6-Card phases, stated: 11, in_deck: 12, line: 400, where: 'phases.yml, cards is 6'}
    - {of: 7-Card phases, stated: 4, in_deck: 4, line: 403, where: 'phases.yml, cards is 7'}
  other_counts:
    - {of: Wreath Tokens, stated: 2}
- repository: edupont-romano/TonerrePanique
  commit: 7ab8eb79b3f4946305e3de6da8f74a15fdbafb7f
  rulebook: Regles/regle-compressed.pdf
  language: fr
  cards: [Materiel/cartes/cartes.csv, Materiel/obstacles/obstacles.csv]
  counts:
    - {of: jetons obstacles, stated: 18, in_deck: 18, where: obstacles.csv}
    - {of: cartes, stated: 66, in_deck: 66, where: cartes.csv}
  other_counts:
    - {of: marqueurs d'obstacle, stated: 3}
    - {of: jetons meteo, stated: 15}
    - {of: randonneurs, stated: 6}
    - {of: plateau central, stated: 1}
    - {of: jetons par joueur, stated: 9}
    - {of: tuiles par joueur, stated: 6}
