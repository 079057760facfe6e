# Published card workbooks that were put aside. They have been read since they were measured, so a fair new figure needs new files.
# The values are model-labelled: read from each file and its designer's own script, without running pnpress.
- repository: enterstudio/dancefight
  commit: 7e8f5a0838c0bab85f0ab5c866d8678c7925a689
  path: even-bigger.xlsx
  language: en
  made_for: squib
  total: 20
  names: ['2-step', Airflare, Windmill]
  printed: [against Dwarves, Baby Swipe, the caterpillar]
  not_printed: ['.svg', contortionist, 'body-balance']
  pictures: 2

- repository: moustik/collaboration-deck
  commit: 3c1243bdfc4da5fa2248723f9d0c35a350e7ba59
  path: data.xlsx
  language: fr
  made_for: squib
  total: 18
  names: [Consensus, Boule de neige, World Café]
  printed: [pouce levé, hasard qui décide, Mettre en scène]
  not_printed: ['<b>', 'radial-balance', 'coffee-mug']

- repository: Mehified/DCG
  commit: 7237fdcfc1fcc150d97127c05e15d172ba49bde1
  path: cardlist.xlsx
  language: en
  made_for: nandeck
  total: 52
  names: [Slash, Brute Force, Furious Battleaxe]
  printed: [gain Crush type, Weaponmaster, Cannot attach Items]
  not_printed: []

- repository: doctor-g/NaGaDeMon2020
  commit: 942653d994abe9a83f4352f31a88814df1c97a40
  path: cards/cards.ods
  language: en
  made_for: nandeck
  total: 24
  names: [Oracle, Public Support, Blackmail]
  printed: [Draw two cards, 'Royalty +2', outer circle]
  not_printed: [Quantity]

- repository: RafaelCopat/footballteam
  commit: b0eb87a9d6ab14b29ebe76bc1b6e2f1858685963
  path: footballers.xlsx
  language: en
  made_for: squib
  total: 19
  names: [Footballer 1, Footballer 15, Footballer 19]
  printed: [Starter deck, Ignore all tests, gain 1 gold]
  not_printed: [Total str, Highest]

- repository: loickaczmarek/sg-abstrait-concret
  commit: 3f9d7774cca703647bbd9280aa4b7d40accb4aa6
  path: data/cartes.xlsx
  language: fr
  made_for: script
  total: 62
  printed: [versions avec Git, Scrum Master, Chercheur en IA]
  not_printed: []

- repository: Crowbar90/GameCardDecks
  commit: 4729d928e3e354f786ec53d5cc27e5d5dcb4c1f2
  path: wh40k/tacticalobjectives.xls
  language: it
  made_for: nandeck
  total: 288
  names: ['Conquistare l’obiettivo 1', Performance impeccabile, Seguite il Codex]
  printed: [Cattura e controlla, Codex Astartes, Un obiettivo vitale]
  not_printed: ['.png', 'img/png', Filename]
  pictures: 41

- repository: atahan2000/Emotions-Deck
  commit: 22230a74b9007c5505ae257af871e7326fc49f6b
  path: iyiler.xlsx
  language: tr
  made_for: nandeck
  total: 93
  names: [Alakalı, Hoşnut, Yüreklenmiş]
  printed: [Ohh Paşam, deneyimler olgunlaştırır, Yürek yemiş]
  not_printed: ['.png', genel_on, iyi_arka]
  pictures: 1

- repository: macreiben-dev/w40k-strat-card
  commit: 00b64b3d80f43b864993f8316a0c391b4ce60046
  path: strats-sources/v10/strat_v10.xlsx
  language: fr
  made_for: nandeck
  total: 17
  names: [Relance de Commandement, Contre Offensive, Assaut Implacable]
  printed: [Blood Angel, '1/11', '5/6']
  not_printed: ['.png', 'strats-sources', RelativePath]
  pictures: 17

- repository: trasa/mansions-insanity
  commit: 44c3ae027c9702a99cbaa1243a08a2c4ff287b75
  path: mom2e_insanity.xlsx
  language: en
  made_for: nandeck
  total: 26
  names: [Blind Faith, Pyromania, Treasure Hunter]
  printed: [grace of God, to be snakes, Feathered Serpent]
  not_printed: ['<p>', '<em>', same as original, removed traitor aspect]

- repository: mDuo13/proxyprinter
  commit: 7052b57a6994db05e3a374e8c5995d2761e8ef6b
  path: example-cards.ods
  language: en
  made_for: script
  total: 27
  names: ['Build an almighty mountain.', Ebony Sunset, 'Palette #4']
  printed: [Van Dyke brown, your fan brush, much harder]
  not_printed: [Copies, ProcessPatterns, '<span', TextSizeField]

- repository: boxcartenant/Board-Game-Simulator
  commit: 9a713c0928263a5099aad54779c171e53641d88f
  path: decks.xlsx
  language: en
  made_for: script
  total: 34
  names: [Copper, Bad guy 11, Get this card maybe 2]
  printed: ['1 buying power', Counts upward, Community Chest]
  not_printed: []
