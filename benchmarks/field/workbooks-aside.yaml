# Published card workbooks, put aside by a hash of their owner. Do not read on while working on the reader.
# The values are model-labelled: read from each file and its designer's own script, without running pnpress.
- repository: arthurfabre/waisgame
  commit: ec54b81c4495701ba4cafd401f28d84981c2a5cc
  path: cards.xlsx
  language: en
  made_for: script
  total: 145
  names: [Copper Interconnect, Flow Manager, Voice Chat, Bankers]
  printed: [Bandwidth, Latency, Securify-Pro, MOOC Students]
  not_printed: [Card Quantity]
- repository: Grandpappy/Raspberry
  commit: c23ea8ee38e47c3ecfb324aa359b3f44a93c3c1d
  path: data/all-player-decks.xlsx
  language: en
  made_for: squib
  total: 165
  names: [Flask, Spread Infection, Evolving Plan]
  printed: [Apothecary, Any player gains, may not heal]
  not_printed: [':strike:', ':heart:', ':coin:']
- repository: maplealmond/savagewasteland
  commit: e30ce4d9951b6143b3f8e2f7a50405ff11f8d774
  path: data/guns.xlsx
  language: en
  made_for: squib
  total: 30
  names: [Gauss Rifle, Combat Shotgun, Fusion Cell]
  printed: [40/80/160, Bonus Crit, special reloading]
  not_printed: [Bouncing Betty, Cauterizing, Missile Launcher]
- repository: evolve2k/ecovalia-game
  commit: a51f18f2e66afd492a3af08c3316061f7a924c70
  path: data/flora.xlsx
  language: en
  made_for: squib
  total: 18
  names: [Quandong Fruit, Waratah, Sturt Desert Pea]
  printed: [Santalum acuminatum, Themeda triandra, Orchidaceae]
  not_printed: [assets/icons, .svg]
  pictures: 9
- repository: lcoulet/hasta-la-vista-presidente
  commit: d10e4af850b29d0095db295f8761e768f3de2a29
  path: cartes.ods
  language: fr
  made_for: script
  total: 207
  names: [Cartels de la drogue, Comptable crapuleux, Jour férié]
  printed: [plusieurs votes, argent de poche, banque est fermée]
  not_printed: [.svg]
  pictures: 25
- repository: Hawkynt/Chromatyx
  commit: 9f45ced98f51a35720ed81876f49750f6c219a62
  path: Cards.xlsx
  language: de
  made_for: nandeck
  total: 265
  names: [Venus Umkehrung, Neptun Feuer, Stern Spiegel]
  printed: [Spielrichtung andersherum, 2 Karten aufnehmen, Falle]
  not_printed: [.png, '#FFEE00', de-DE, Discard 3 cards, Backface]
  pictures: 12
- repository: benjaminjmiddleton/card_dnd
  commit: ade942f09e1e65ab2932e5abe8ce103a0d1af7af
  path: Cards.xlsx
  language: en
  made_for: script
  total: 175
  names: [Hellish Rebuke, Grapeshot, Arcane Ward]
  printed: [Negate Inflict Wound, 20-foot cone, Gunslinger]
  not_printed: [class.docx, Unlock Cost, Organized Spellbook]
- repository: ansarijrhit/CrimsonKnights
  commit: bea5f51f192bc297da1aaddb84ac8f0a45236ae5
  path: card_lists/Akari.xlsx
  language: en
  made_for: script
  total: 19
  names: [Glaives, Fighting Spirit, Lasting Imprint]
  printed: [attack minions, Hero heals, until you attack]
- repository: thomasapope/lanista
  commit: 211d9f862c2945a5d47ff81deaec152e83b41cbf
  path: Cards/cards.xlsx
  language: en
  made_for: script
  total: 113
  names: [Servus, Rudiarius, Commodus]
  printed: [+3 gold, +5 fame, owned combatant]
  not_printed: [.png, \n, powerbox]
  pictures: 16
