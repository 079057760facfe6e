# Published card files in text formats that were put aside. They have been read since they were measured, so a fair new figure needs new files.
# The values are model-labelled: a language model read each file, and its designer's script or README where there was one,
# before pnpress was run on it. They say what the designer would expect from the file alone, with no options.

- repository: IDEMSInternational/mathscamp-playing-cards
  commit: e2f975b5ce3271ece1a59250af5fa57889ebf338
  path: cards.csv
  language: en
  made_for: script
  total: 52
  names: [Knockdown, Honey Bees, Sword of Josephus]
  printed: [Monkey Business, Mixed-up Socks]
  not_printed: []

- repository: jamesrp/innovation
  commit: f94b5a0f220a1f687ce67182e295447715343b8b
  path: cards.tsv
  language: en
  made_for: app
  total: 100
  names: [THE WHEEL, AGRICULTURE, GLOBALIZATION]
  printed: [Draw two 1, return three cards, I demand you return]
  not_printed: []

- repository: TyTyDavis/CAHTester
  commit: b726623c1f8019ac980715a2b477cfabcec3e61d
  path: Cards.csv
  language: en
  made_for: app
  total: 11
  printed: [I drink to forget, TSA guidelines now prohibit, How did I lose]
  not_printed: [\']

- repository: oatear/cosmic-apple-game
  commit: 24f11c5b8caeae6669128d68dc3b203d28d62957
  path: decks/cosmic-apple-deck/cards.csv
  language: en
  made_for: cider
  total: 54
  names: [Cosmic Apple, Poison Apple, Rainbow Apple]
  printed: [you win the game, Draw two cards, you are eliminated]
  not_printed: [Apple Front, Apple Back, Front Template, Instruction Back]

- repository: robShankin/prestige
  commit: ffb605257cae9b4d7f3bd56f2a1823102d6b1b7d
  path: docs/cards.csv
  language: en
  made_for: app
  total: 90
  printed: [Black, Green, Points]
  not_printed: []

- repository: mcandocia/splendor_ai
  commit: 212d7c589cdc4cc45699ef15584bc85ab9b77c74
  path: card_data.csv
  language: en
  made_for: app
  total: 90
  printed: [black, green, '7']
  not_printed: []

- repository: 314szke/seven-wonders-duel-windows
  commit: 81b72f7a1c9240c4fc6136f921f8ecf549b17173
  path: data/wonders.csv
  language: en
  made_for: app
  total: 12
  printed: ['12', '4']
  not_printed: [;]

- repository: 314szke/seven-wonders-duel-windows
  commit: 81b72f7a1c9240c4fc6136f921f8ecf549b17173
  path: data/cards.csv
  language: en
  made_for: app
  total: 73
  printed: ['3', '6']
  not_printed: [;]

- repository: TimAnthonyAlexander/cardsagainsthumanity
  commit: f243184ac76f9694343fb2d62bb80576b64fd79e
  path: black.csv
  language: en
  made_for: app
  total: 279
  printed: [My teacher got fired, hundreds of paintings, For my next trick]
  not_printed: []

- repository: TimAnthonyAlexander/cardsagainsthumanity
  commit: f243184ac76f9694343fb2d62bb80576b64fd79e
  path: white.csv
  language: en
  made_for: app
  total: 1055
  printed: [Michelle Obama's arms]
  not_printed: []

- repository: CodecoolKRK20173/battle-of-cards-animals
  commit: ded82b0be64c597fa76ef0722cb82bba04a9abd7
  path: src/com/codecool/cardsgame/cards/CardSpecyfications.csv
  language: en
  made_for: app
  total: 36
  names: [Jaguar, Lion, Sumatran rhino]
  printed: ['1.9', '2500', Indian rhino]
  not_printed: []

- repository: tjjgo/ForbiddenIsland
  commit: d5b874f16a2429b6786ab31d7e23ff0216c1cc97
  path: treasure_cards.csv
  language: en
  made_for: app
  total: 28
  names: [Helicopter Lift, Waters Rise!, The Ocean's Chalice]
  printed: [Shore up any one, off Fools' Landing]
  not_printed: ['True', 'False']

- repository: tjjgo/ForbiddenIsland
  commit: d5b874f16a2429b6786ab31d7e23ff0216c1cc97
  path: flood_cards.csv
  language: en
  made_for: app
  total: 24
  names: [Observatory, Watchtower]
  printed: [Golden, Shadows]
  not_printed: []

- repository: pnulty/cards-codex
  commit: c6aff0bacd441f2afc91d51b1ad7d62cdde85c59
  path: card_image_manifest.csv
  language: en
  made_for: app
  total: 36
  names: [History and Genre, The Exchange, Past and Present]
  printed: [Workshop, Touchstone, Platform]
  not_printed: [.jpg, /assets/, SlideNumber, SourceMedia]
  pictures: 36

- repository: jhdavis8/sunset-melee
  commit: 954c913dff989e88083db1fdff5e26443c807708
  path: csv/cards.csv
  language: en
  made_for: app
  total: 110
  names: [Asia Scoring, Duck and Cover, Middle East Scoring]
  printed: [Degrade the DEFCON level, MAY NOT BE HELD]
  not_printed: [3.7.9, 0.0.33]

- repository: zyxsjdy/Challlenge
  commit: 430a4e16a933c11d51d7a4b95e40974924040df3
  path: carddata.csv
  language: en
  made_for: app
  total: 106
  names: [Deal Breaker, Just Say No, Debt Collector]
  printed: [Steal a complete property, Cancel any Action card, $5M]
  not_printed: [Name of Card]

- repository: AnjaTrobec/coupleCards
  commit: 176477a094fb9d827f0478d539f0be248d843d0c
  path: cards.csv
  language: sl
  made_for: app
  total: 116
  printed: [tvoja najljubša izkušnja, zaboli v konfliktu, Midva Vsak Dan]
  not_printed: []

- repository: jeembob/Room-Mavens
  commit: 08b90f5d9492e8aaad51c14c872a3ef28ea7f520
  path: tools/card-browser/card-data.csv
  language: en
  made_for: app
  total: 29
  printed: ['87', whirlwind]
  not_printed: [.jpeg, images/]
  pictures: 28

- repository: bertavincze/battle-of-cards
  commit: 1d82ad360e45a94813cb59af00a14fabaeab0c64
  path: src/main/resources/cards.csv
  language: hu
  made_for: app
  total: 32
  names: [Pistike, Jolika, Nintendó]
  printed: ['31', Sóderecske]
  not_printed: []

- repository: esheeder/clueBoard-Oct28
  commit: 2206934b02a050db926e91454166d696d7cc1761
  path: Cards.csv
  language: en
  made_for: app
  total: 21
  names: [mrs peacock, candle stick, billiard room]
  printed: [colonel mustard, revolver]
  not_printed: []

- repository: lfenzo/terminal-super-trunfo
  commit: 6ca13bc3cdc9f9c6e46c6ddb61a70ba3111172be
  path: baralho.csv
  language: pt
  made_for: app
  total: 32
  names: [smart tv, secador de cabelo, lâmpada led]
  printed: [Vida Útil, 1.130.000.000, Toxicidade]
  not_printed: []

- repository: ErosM04/Cards-Against-Humanity
  commit: 606bceafe8409d9fa14810a8c49ed034d97a2ddc
  path: assets/csv/questions.csv
  language: it
  made_for: app
  total: 227
  printed: [testato dai bambini, all’ultima goccia, vero guerriero Yanomamo]
  not_printed: [;1]

- repository: ErosM04/Cards-Against-Humanity
  commit: 606bceafe8409d9fa14810a8c49ed034d97a2ddc
  path: assets/csv/answers.csv
  language: it
  made_for: app
  total: 787
  printed: [Twittare, Addominali spettacolari, Petrolio!]
  not_printed: []

- repository: Hanntterene/SuperTrunfo
  commit: 448829251fb187409564f6ddc8c92f29fa62ebb6
  path: cartas.csv
  language: pt
  made_for: app
  total: 32
  names: [Albert Einstein, Júlio César, Ada Lovelace]
  printed: [Marie Curie, Simón Bolívar, '95']
  not_printed: [super_trunfo]

- repository: Llen123/f_cartas
  commit: e89682a452f667d77a6041f9fedf6f8ea5f14dff
  path: cartas.csv
  language: es
  made_for: app
  total: 250
  names: [Onix, Pikachu, Dragonite]
  printed: [Electricidad, Tierra, '8.9']
  not_printed: []

- repository: M1xNz/Hyakunin-isshu-app
  commit: d3338eced3e80981edb4f157c8323c6c57c94d9e
  path: karuta.csv
  language: ja
  made_for: app
  total: 100
  printed: [わが衣手は露にぬれつつ, 奥山に紅葉踏み分け鳴く鹿の, なほあまりある昔なりけり]
  not_printed: [upper_ku, lower_ku]

- repository: Dat1Cphbusiness/MonopolyE24
  commit: 5c81c0861388d94af935cc4d3189009230d646ae
  path: data/carddata.csv
  language: da
  made_for: app
  total: 38
  printed: [den nærmeste færge, Ryk tre felter tilbage, vognvask og smøring]
  not_printed: [moveToFerry, paymentPerProperty, moveToPostion]

- repository: openstate/hold-your-temper
  commit: b91f73775f049b9eea69f3330d17e5810a7b3f95
  path: _data/cards.yaml
  language: en
  made_for: html
  total: 40
  names: [Boss lady, Fire Alarm, Time Out]
  printed: [Is in charge of, the numbers add up, Clogged Toilet]
  not_printed: [01_boss, .jpg, img/card]
  pictures: 40

- repository: cmon87/30seKontjes
  commit: 909f3674fc9aca92af0b25bcddee72c83cdae57f
  path: kaarten.json
  language: nl
  made_for: app
  total: 20
  printed: [Johan Cruijff, André Hazes, Bossche bol, Hovenier]
  not_printed: [versie, '["']

- repository: denniemok/hkopoly-public
  commit: 427e19e983fe36032ae6f033c0650efca6f772af
  path: cards/zh-HK/cards.json
  language: zh
  made_for: app
  total: 32
  printed: [出獄許可證, 海底隧道通車, 選美比賽亞軍]
  not_printed: [nearestRailroad, collectGo, spacePlaceholder]

- repository: ConnerSherman/drinkinggame
  commit: b036e72f51a72ac3320eed806aacf3d6f40de7f5
  path: cards/cards.json
  language: en
  made_for: app
  total: 89
  printed: [Select two players, to arm wrestle, Seize the means]
  not_printed: ['false', References and Inside Jokes]

- repository: step-batch-10/seven-wonders-the-olympians
  commit: b287be282ede0ca5f1fa2146502ac5ea1057450a
  path: data/guildCards.json
  language: en
  made_for: app
  total: 10
  names: [Guild of Builders, Guild of Spies, Guild of Workers]
  printed: [stone, clay, glass]
  not_printed: [chainFrom, effectType, 'null']

- repository: mattsroufe/monopoly-deal
  commit: b1a2c409b12b404e6285c7f0bb2918eee17dc960
  path: cards.json
  language: en
  made_for: app
  total: 106
  names: [Whitechapel Road, 'The Angel, Islington', Pass Go]
  printed: [Old Kent Road, Hotel]
  not_printed: ['["']

- repository: Puccilillo/scoundrel
  commit: 5475ea7ba402ea9ae25ef04b8ef5a18a3caf6e17
  path: data/deck.json
  language: en
  made_for: app
  total: 44
  printed: [potion, weapon, spades]
  not_printed: [2_hearts, cork stopper]
