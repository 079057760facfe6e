# Published card files in text formats, put aside: do not read them, or run them, while working on the reader. Scored by benchmarks/field_cards.py.
# The values are model-labelled: a language model read each file, and its designer's script or README where there was one,
# before pnpress was run on it. They say what the designer would expect from the file alone, with no options.

- repository: Caleb-Parks/UnstableUnicornsPoker
  commit: 2f10b47019b01288dbf7ef47d38a04112c1939ac
  path: cards.csv
  language: en
  made_for: playingcards.io
  total: 200
  names: [Zombie Unicorn, Summoning Ritual, Unicorn Net]
  printed: [Academicorn, Sadistic Ritual, Quid Pro Quo]
  not_printed: ['https://', type-5050ac23, item-count]

- repository: Jonysegal/board-games
  commit: 46b0466338e63010df4392c22e39890441752df1
  path: cards.tsv
  language: en
  made_for: script
  total: 87
  names: [Market Nudge, Embezzlement, Seed Capital]
  printed: [Steal $10, from the bank, cancel its effect]
  not_printed: [wikimedia, Aggressive Sell-Off, card-count]

- repository: jminor/cardmaker
  commit: 240ffbd3217d516d54492479fbf59a2a6d822619
  path: example/all_your_base.csv
  language: en
  made_for: script
  total: 43
  names: [We get signal, Move zig, Turn Order]
  printed: [Draw two cards, Shuffle the deck, Give control]
  not_printed: [Copies]

- repository: lcoulet/hasta-la-vista-presidente
  commit: d10e4af850b29d0095db295f8761e768f3de2a29
  path: nouvelles_cartes.csv
  language: fr
  made_for: script
  total: 160
  names: [Médias, Épidémie, Comptable crapuleux]
  printed: [plusieurs votes, pots de vins, transaction secrète]
  not_printed: [.svg]
  pictures: 15

- repository: KalebPomeroy/ship_building
  commit: 3a4efbec2fbcad784f36e647abeedf758ff3157a
  path: data/hardware.yaml
  language: en
  made_for: script
  total: 30
  names: [Transmission Jam, FTL Engines, Small Missile]
  printed: [become unusable, additional card, Defensive]
  not_printed: [quantity]

- repository: fclarat/cardsWL
  commit: dd21da29132f002cc706c998abfbffe12669c50a
  path: cartas.csv
  language: es
  made_for: script
  total: 252
  printed: [Ligeramente adictivo, Altamente adictivo, Persona perro, Juego sobrevalorado]
  not_printed: []

- repository: jvspl/lettercards
  commit: ae1352f7dd79a25c1d28ddf98ce627b394391e92
  path: lettercards/starter/deck.csv
  language: nl
  made_for: script
  total: 32
  names: [appel, fiets, zebra]
  printed: [deur, muis, tand]
  not_printed: [.png, active]
  pictures: 32

- repository: Karneades/Defensomania
  commit: eceb170fd739b9220e104018a076c1cb86974b1b
  path: cards/scenarios.tsv
  language: en
  made_for: squib
  total: 44
  printed: [HRM software, Spear phishing attack, national CERT]
  not_printed: ['https://', badthingsdaily]

- repository: harchuk/kubernetes_game
  commit: de5937eb22cc4fb88a5c71e7940f35a4be2b356d
  path: cards/card_list_ru.csv
  language: ru
  made_for: script
  total: 90
  names: [Стандартная нода, Всплеск DDoS, Горячая бригада]
  printed: [максимум устойчивости, Требует Storage, Ремонт не требуется]
  not_printed: [quantity]

- repository: harchuk/kubernetes_game
  commit: de5937eb22cc4fb88a5c71e7940f35a4be2b356d
  path: cards/card_list_junior.csv
  language: ru
  made_for: script
  total: 46
  names: [Friendly Node, School Portal, Double Shift]
  printed: [свой кластер, Возьмите 2 карты, Workload]
  not_printed: [quantity]

- repository: ScriptedChicken/Kiwi-Caos
  commit: b765f84410e31169ae211564c9a3e5c3d65a4fa9
  path: Cartas.csv
  language: es
  made_for: script
  total: 155
  names: [Aguafiestas, Godzilla, Maldición de Tomás]
  printed: [nube lluviosa, Hace nubes, línea recta]
  not_printed: [Iterations]

- repository: georgiamoon/techpolicycards
  commit: 9936e575fd012d9cee9a2a3ea436c69b9c3783cd
  path: deck.json
  language: en
  made_for: script
  total: 94
  names: [Basic Play, Sneakernet, Internet Blackout]
  printed: ['Draw 1, Play', Political Activity, fewest Keepers]
  not_printed: []

- repository: Forever-CodingNoob/metro-game
  commit: 072b3dcec839f965155b68990fc5e2222a61a33c
  path: data/cards.csv
  language: zh
  made_for: script
  total: 19
  names: [厄運之骰, 地下錢莊, 傳送券]
  printed: [決定你的命運, 控制骰子點數, 壞卡]
  not_printed: []

- repository: HaematicAlis/monster-masters
  commit: 3f43aaefdec7777e325f445e49b02ebb087c40e3
  path: data/cards.csv
  language: en
  made_for: script
  total: 128
  names: [Monster Masher, Jelly Jar, Highway Exit]
  printed: [machina, rematch, dormant]
  not_printed: []

- repository: Karneades/Defensomania
  commit: eceb170fd739b9220e104018a076c1cb86974b1b
  path: cards/activities.tsv
  language: en
  made_for: squib
  total: 125
  printed: [trusted communities, central log management, Lessons Learned, C2 servers]
  not_printed: []

- repository: Sakemo/super_trunfo
  commit: 1dd534716ba94294d93e8f409ed3dc176108a167
  path: deck.csv
  language: en
  made_for: script
  total: 10
  names: [Tokyo, Sao Paulo, Paris]
  printed: [Japan, '37400068', Nigeria]
  not_printed: []

- repository: astelon/GameSpaceAgency
  commit: 0ad1cfa6c03c728f7b925fc157ed5fce4baa7f4b
  path: cards/cards.csv
  language: en
  made_for: nandeck
  total: 192
  names: [Merlin-1a, Solar Panel, Mars Landing]
  printed: [Uncrewed payload, Sturdy solid booster, liked the brochure]
  not_printed: [<br>, art/generated, '#1f77b4', Kerbal-inspired]
