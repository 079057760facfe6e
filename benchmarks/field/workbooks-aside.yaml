# Published card workbooks that were put aside. They have been read since they were measured, so a fair new figure needs new files.
# The values are model-labelled: read from each file and its designer's own script, without running pnpress.

- repository: Mono2202/card-generator
  commit: 72eed9d48a280ff31bff815d27caedaa5c23997c
  path: database/pokemon_munchkin.xlsx
  language: en
  made_for: script
  total: 151
  names: [Bulbasaur, Charmander, Mewtwo]
  printed: [If fighting alone, Discard 1 treasure card, You can win on any]
  not_printed: []
- repository: mfrazer01/srg
  commit: de1e805b780cb05c503959d9db90ba883597c335
  path: data/cards.xlsx
  language: en
  made_for: none
  total: 34
  names: [Busted Fuel Line, Clogged Thruster, Wormhole]
  printed: [Lorem ipsum dolor sit amet, In nec tincidunt leo]
  not_printed: [Optimal Number of Cards]
- repository: Supervinh/PNS-projet-Citadelles-21-22
  commit: 664bb1f85a61b9170f03a787e9bfa9c79d95c31f
  path: data/Cards.xlsx
  language: fr
  made_for: app
  total: 65
  names: [Temple, Cour des miracles, Dracoport]
  printed: [décompte final des points, ne peut pas être détruit]
  not_printed: []
- repository: Supervinh/PNS-projet-Citadelles-21-22
  commit: 664bb1f85a61b9170f03a787e9bfa9c79d95c31f
  path: data/Characters.xlsx
  language: fr
  made_for: app
  total: 8
  names: [Assassin, Voleur, Condottiere]
  printed: [peut tuer le personnage, peut voler le trésor]
  not_printed: []
- repository: sweetpotato/ijinden-deck-builder
  commit: 2d44a9421df8b6fa296da9ff9493454def6f6f00
  path: cards.ods
  language: ja
  made_for: app
  total: 577
  names: [上杉謙信, 源義経, 武田勝頼]
  printed: [アタッカーになったとき, イジン1体を破壊する]
  not_printed: [one-draw.jp, displayName, '#N/A']
  pictures: 575
- repository: sweetpotato/senkai-sengi-deck-builder
  commit: acf1e664e979e13184241901de069e07d6d30e08
  path: cards.ods
  language: ja
  made_for: app
  total: 114
  names: [ファイアードレイク, フェニックス, ミノタウロス]
  printed: [相手の怪魔を1つ選び, 300のダメージを与える]
  not_printed: [wixstatic.com, displayName, '#N/A']
- repository: 641i130/card-wars-discord-bot
  commit: 2f934ad4169a552790e9a25c32f5613dde369475
  path: cards.xlsx
  language: en
  made_for: app
  total: 521
  names: [Abdominal Snowman, Abraca Amadeus, Cyclops]
  printed: [Target opponent discards a card, for each open eye depicted]
  not_printed: [.jpg]
  pictures: 508
