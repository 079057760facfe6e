# Published card workbooks that were put aside. They have been read since they were measured, so a fair new figure needs new files.
# The values are model-labelled: read from each file and its designer's own script, without running pnpress.

- repository: Boom0115/xls2pdf
  commit: 6289b9cf9acaea89e64170b1372ef966288488d1
  path: in/cards.xlsx
  language: ja
  made_for: script
  total: 14
  names: [かーど１, カード３, カード１４]
  printed: [かりほの庵の, 富士のたかねに, 紅葉踏み分け]
  not_printed: [担当者, 高橋]
- repository: Zunawe/galactic-munchkin
  commit: 20444ead03bcf2930f4bdccf6c8a475cd1230d91
  path: card list.xlsx
  language: en
  made_for: spreadsheet
  total: 139
  names: [Jedi, Time Lord, Flamethrower]
  printed: [can carry multiple big items, Every player loses 2 levels, bonus to either side]
  not_printed: [Temp Column, Desciption]
- repository: MarcoPederzoli/Dura-Mater
  commit: 5c2ffaa046bf6edd4f01339630c86969207a0cc9
  path: Carte.xlsx
  language: it
  made_for: spreadsheet
  total: 64
  printed: ['118', '586', '881']
  not_printed: []
- repository: thc-tools/cards-generator
  commit: bbc9cc732602e81df6d16f829bce01c8efbd9e29
  path: Donjon & Dragons/sorts.xlsx
  language: fr
  made_for: html
  total: 94
  names: [Assistance, Flamme sacrée, Glas funèbre]
  printed: [Vous touchez une créature consentante, Permet d'ajouter 1d4, Sacred Flame]
  not_printed: [<div, static/image, contact_ami]
- repository: PotentialKillScreen/PokemonMaster
  commit: 37c8ed8b85446fe4488ca27c1ed341f46b6daf6b
  path: Pokemon_cards2.ods
  language: en
  made_for: nandeck
  total: 123
  names: [Bulbasaur, Snorlax, Mewtwo]
  printed: [Overgrow, When having 2 or less, Ivysaur]
  not_printed: ['&eacute;', .png, '9.92911']
- repository: cwmillerjr/decced
  commit: 03a5a9e6091ffa64269a51bb30b0cb663eec246b
  path: Manifests/ToyManifest.xlsx
  language: en
  made_for: script
  total: 44
  names: [Sewing Kit, Jerk in the Box, RC Car]
  printed: [some people love it, calls this a football, Let the excitement begin]
  not_printed: ['0.5656', '0.00476']
- repository: commander150/Aeterna_Projekt
  commit: 70cabb59bd5e3f6f290dd1045b767df19483c8f8
  path: Aeterna dokumentációk/cards.xlsx
  language: hu
  made_for: spreadsheet
  total: 814
  names: [Hamvaskezű Újonc, Rügyező Csemete, Gépiesített Baka]
  printed: [Gyorsaság (Celerity), tedd le képpel lefelé, egy véletlenszerű lapot]
  not_printed: [static_while_on_board, folyamatos_sik_hatas, Enemy-bounce triggeres]
- repository: Mathmonboule/Timeline
  commit: 10c7f5644c7d3f9b6f24993bf3663cf0531e4ed7
  path: data/cartes_maitre.xlsx
  language: fr
  made_for: app
  total: 522
  names: [Apparition des dinosaures, Invention de la roue, Révolte de Spartacus]
  printed: [Les outils de Lomekwi, Le mouton est domestiqué, Récit mythologique grec]
  not_printed: ['ne pas modifier, sert de', wikipedia.org, id-1.png]
  pictures: 23
- repository: trevorbollinger/stink.world
  commit: 092ac976f2de0b82e3d811e6ba8e75b5c5df4a55
  path: data/cards.xlsx
  language: en
  made_for: app
  total: 307
  printed: [Taking Family Pictures, RGB Gamer Keyboards, Spongebob Popsicle]
  not_printed: []
