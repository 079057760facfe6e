# Published card files in text formats that were put aside. They have been read since they were measured, so a fair new figure needs new files.
# The values are model-labelled: a language model read each file, and its designer's script or README where there was one,
# before pnpress was run on it. They say what the designer would expect from the file alone, with no options.

- repository: qxc/Survive
  commit: b6ebee1f001b83cb84d234b2e6cf55aec0a4b844
  path: cdList.csv
  language: en
  made_for: script
  total: 54
  names: [Chitin, Night Vision, Bacteria]
  printed: [Move the lowest, Upgrade 2 different, one other Species]
  not_printed: [Card Status, Trait Categories, external weapons, internal stuff, '\Gene']
  pictures: 11

- repository: DarwinJones/tricksters_tavern
  commit: 91f0c63769f8a036ad5b2cbf0f20c5a414eb52bb
  path: card_text/classes.csv
  language: en
  made_for: squib
  total: 16
  names: [Ranger, Bounty Hunter, Doppelganger]
  printed: [Seventh Heaven, Hardened Scales, '3d10']
  not_printed: ['delapouite/', 'lorc/', icon_url]
  pictures: 16

- repository: RocketPuppy/Retrograde
  commit: fce804c137f04f68ac49cc885a21d3caea6aca5c
  path: cards/spacecraft.csv
  language: en
  made_for: squib
  total: 28
  names: [Cloudraker, Hyena FAV, Superluminal Node]
  printed: [transition burn, one facedown card, damage from debris]
  not_printed: []

- repository: isabella232/TableTopRolePlaying_Squib
  commit: 82e57f7a05843abbcc3a65a6e4a441738964d4c8
  path: tactile_tabletop/Character Cards/Tactile_Tabletop_Data-Level_1_CC.csv
  language: en
  made_for: squib
  total: 54
  names: [Nurture Nature, Revive, Explosive Rebuke]
  printed: [Summon a plant, Earthen Sculpture, foot thick wall]
  not_printed: [sterile environments, Empowered Fertilizer, feels underpowered, 'Robin''s Thoughts']

- repository: individual-it/playingcards.io
  commit: 4074c9802055fc31d25c4f90a1930118f895db0e
  path: rook/default/cards/import.csv
  language: en
  made_for: playingcards.io
  total: 57
  names: ['1-RED', '14-GREEN', ROOK]
  printed: []
  not_printed: ['https://', githubusercontent, '.png']
  pictures: 57

- repository: tleecsm/VoVTCG
  commit: 7569183a945b3d42d426bb6e9021b8b21ef4f26f
  path: vov/data/cardcreator.csv
  language: en
  made_for: script
  total: 223
  names: [Commoner, Townsfolk, Surplus Munitions]
  printed: [upon taking damage, Defenseless, Primalist Fortification]
  not_printed: ['%PROJECT%', '.png', '<b>', '<i>']

- repository: dracdrac/BATTLEFIGHT
  commit: 21b2f34e1468f500db30ba3e25d680dc11eed8bf
  path: _data/cartes-BF01-alpha.csv
  language: fr
  made_for: script
  total: 100
  names: [Météorite, Boule De Feu, Flash]
  printed: [Blesser 6, Distance 3, Rejouer]
  not_printed: ['<sup>', '&nbsp;', 'https://', '25/10/28', nvlle]

- repository: daniel-giralt-len/triple-triad-card-generator
  commit: a389d00bb2c2f8f92ff7c9f951fc495f1bc52ca6
  path: src/data/cardList.csv
  language: ca
  made_for: script
  total: 136
  names: [Acyara, Alet del Fan, Zetraxal]
  printed: [Jurick Udagast Prime, Aisa, Zetraxal]
  not_printed: []

- repository: jhauberg/cards.py
  commit: f9a6a56074f868e85b6bc84ee2de1a4c3c086809
  path: example/love-letter/cards.csv
  language: en
  made_for: cards.py
  total: 16
  names: [Guard, Handmaid, Princess]
  printed: [secretly compare hands, including yourself, Trade hands]
  not_printed: ['@count', '{{', '**', '_including']

- repository: johnelson-zz/PythonToNandeck
  commit: 9a799bbe0558be28a6e27c2f95a27500dbf70fc8
  path: catData/cats.csv
  language: en
  made_for: nandeck
  total: 71
  names: [Boots, Ferguson, Knox]
  printed: [Cupcake, Stripe, Joho]
  not_printed: ['_ready']
  pictures: 20

- repository: Groumy/vurt-cypher-cards
  commit: d9b3b9788c7a7614866276e80db098a653a8afe7
  path: data/vurt-cypher-cards.yml
  language: en
  made_for: squib
  total: 52
  names: [A to Z BOOK, BLISS, WRECKTANGLER]
  printed: [susceptible to manipulation, ancient ninja clans, '1d6']
  not_printed: ['<br', '&ensp;']

- repository: grenmester/cfsg-cards
  commit: b73edef98f4d465510ddf984d6a128acc54dbc8b
  path: card-data.yml
  language: en
  made_for: script
  total: 45
  names: [Cyclic Group, Alternating Group, Monster Group]
  printed: [even permutations, monstrous moonshine, Griess algebra]
  not_printed: ['$', 'attach(', 'product_(']

- repository: ktnlvr/zedmech
  commit: 27cdcbfc9ae5a758d757e17a28531f9a8e09e433
  path: cards.yaml
  language: en
  made_for: script
  total: 67
  names: [Auto Cannon, Gatling Gun, Railgun]
  printed: [Two separate dodges, Push everything around, targets at once]
  not_printed: ['.svg', 'lorc/', '_Burn_', '#heat']

- repository: Mobiles-en-Perspective/mobiles-en-perspective-jeu-de-cartes
  commit: 54551e45aaae34a6e469fb8dd4aa65b46ffa691d
  path: cartes.yml
  language: fr
  made_for: script
  total: 63
  names: [Fabrication, Loi de Moore, Effet rebond]
  printed: [métaux différents, gouffre énergivore, Groupe 4]
  not_printed: ['techjury.net', '.png', '.jpg', '**', Trouver des impacts]
  pictures: 56

- repository: fozzimus/princesaguerreira
  commit: 55ea594b659b4e038d1dc0ea41ff5649150b95c9
  path: princesaguerreira/cartas1.csv
  language: pt
  made_for: squib
  total: 20
  printed: ['4+', '3+', '6+']
  not_printed: ['.svg', '_tenentes', rei_bruxo]
  pictures: 10

- repository: Emsiri/travelDeck
  commit: b438fb5a2f39acfd194ee0ba1eab518e0b2ed37a
  path: travelDeckFront/cards.csv
  language: en
  made_for: squib
  total: 9
  names: [Eiffel Tower, Arc de Triomphe, Bastille Day]
  printed: [Avenue Anatole France, triumphal arch, French Restaurant]
  not_printed: ['.png', '.svg', card_images, 'borders/']
  pictures: 7

- repository: crochas/continuous-delivery-game
  commit: eb180d74482bb53b7525b46d843accee97b8f1a8
  path: data/cards.yml
  language: fr
  made_for: squib
  total: 27
  names: [AGILE BASICS, CD PIPELINE, PEOPLE]
  printed: [Backlog management, des rétrospectives, '#leadByExample']
  not_printed: ['.svg', agile_color, light_text, dark_text]
  pictures: 9

- repository: claydegruchy/card-gen
  commit: 1f20024e95c1af629377af5ba63cdf70488e808e
  path: items.json
  language: en
  made_for: script
  total: 86
  names: [Hand Axe, Chunk of meat, Iron Skillet]
  printed: [Undamaging, '+SB+4', Halfling weapon]
  not_printed: ['roman-shield', 'flanged-mace', 'ham-shank']
  pictures: 80

- repository: romulusFR/timeline_informatique
  commit: 1b5fac5abc289b5c4b9191c1b7a2bc1af191dad7
  path: content/computer_history_timeline.csv
  language: fr
  made_for: script
  total: 53
  names: [Premier bug rencontré, World Wide Web, Mozilla Firefox]
  printed: [Isaac Asimov, défaut de conception, '1945']
  not_printed: ['upload.wikimedia', 'images.computerhistory', '\emph', credits_color]

- repository: wolfganglederer/steffi50
  commit: e748a697b4c4521f22b2243b5b9644205373cc4c
  path: spieler.json
  language: de
  made_for: script
  total: 37
  names: [Patrik, Montanah, Susanne]
  printed: [Aussenangreifer, Mittelblocker, Zuspielerin im Ruhestand]
  not_printed: ['.jpg', '#A0522D', '#ffffff', Badstrasse]
  pictures: 37

- repository: wolfganglederer/steffi50
  commit: e748a697b4c4521f22b2243b5b9644205373cc4c
  path: action.json
  language: de
  made_for: script
  total: 47
  printed: [Ziehe 2 Karten, gespielte Aktionskarte, Jumpserve]
  not_printed: ['#text(', '#emoji', '.jpg', name_orig]

- repository: optimisticlucio/i-monster
  commit: 8600c560fee4becf0d4bcfa4b426b42f36d82565
  path: csv/neutral_deck.csv
  language: en
  made_for: nandeck
  total: 101
  names: [Good Samitarian, Black Hole Sun, Sincerest Flattery]
  printed: [Gain 1 Goodwill, Inflict 1 Suspicion, Sacrificial Deck]
  not_printed: ['.jpg', '.webp', huh_neat]
  pictures: 29

- repository: johanpip/WerewolfAllstars
  commit: be2c972a5ed9a813f1bc11fb90759dffb6ef724e
  path: ITU_Werewolf/data.csv
  language: en
  made_for: nandeck
  total: 32
  names: [Artist, Mason, Wolf Man]
  printed: ['yes/no question', go to church, Investigative]
  not_printed: ['.png', '#00AA00', '\13\', Bartender]
  pictures: 30

- repository: AhMunnaEetChoo/HousePlantBattles_CG
  commit: b6fbc9b021935ecc65deea1468468481a2e6cfbf
  path: House_plant_battles.csv
  language: en
  made_for: nandeck
  total: 14
  names: [Cactus, Venus Fly Trap, Beautiful Pot]
  printed: [cant be moved, shuffles one neighbour, physical]
  not_printed: ['.png']
  pictures: 14
