# Published card files in text formats, to work from. Scored by benchmarks/field_cards.py.
# The values are model-labelled: a language model read each file, and its designer's script or README where there was one,
# before pnpress was run on it. They say what the designer would expect from the file alone, with no options.

- repository: ArcaneAssemblers/spellcrafter
  commit: cfe1cc3f45e434da4715177bca1d674214959b61
  path: cards.csv
  language: en
  made_for: script
  total: 101
  names: [Bat Wing, Cedar Wood, Ignite the Inferno]
  printed: [wing membrane, pale and spongy, Hard and soulless]
  not_printed: []

- repository: Bambiniusz/Karcianka_jrw
  commit: 0e771d0e5eaf956a4894a35773c458ed74397005
  path: karty.csv
  language: pl
  made_for: script
  total: 125
  names: [Kilometr w Nogach, Upał, Śpiwór]
  printed: [+1 PChSz, Rzut K6, kosówka krzyczy, Ekwipunek]
  not_printed: [Ilość w talii]

- repository: KevinGreene/house-hunting
  commit: 84df0b23c2c9edcc213229b7a01084db04b453e1
  path: data/cards.csv
  language: en
  made_for: ludo
  total: 15
  printed: [Center of Downtown, Clawfoot Tub, '15000', NIGHTLIFE]
  not_printed: []

- repository: a-hisame/testplay-card-generator
  commit: a24eded0b5f56686e98187082d9e2f888fda5477
  path: data-sample.csv
  language: ja
  made_for: script
  total: 16
  names: [日本語もOK, タイトルサンプル]
  printed: [次の手番を行う, Play another card, '[アクション]']
  not_printed: [icon01, .png]
  pictures: 2

- repository: gdarai/HMSPhantomGame2018
  commit: 42a539df795abfa9f12008b3962ff54189a4d941
  path: zcCards/cardUdalost.csv
  language: cs
  made_for: script
  total: 58
  names: [Boss, Krizovatka, Otrava krve]
  printed: [Nepritel Y vepredu, vedlejsi ulice, Leci se protilatkou]
  not_printed: ['||']

- repository: open-source-church/ecclesia-fabula
  commit: b07e8c21cb0add8fc6abe5d71e01012227f54214
  path: cartes.csv
  language: fr
  made_for: squib
  total: 66
  names: [Vitrail, Clocher, Choix impossible]
  printed: [Tour percée, Via Fabula, Architecture]
  not_printed: [<i>, '**', Stone-bust, pipe-organ]

- repository: open-source-church/gratticartes
  commit: 0393a632724f3724524ce6bb949f0d127ce30641
  path: cartes.csv
  language: fr
  made_for: squib
  total: 36
  printed: [Grâce à toi, plus d’espérance, moins seul]
  not_printed: ['**', Earth-africa-europe, nothing-to-say]

- repository: rausejop/Ciberataque
  commit: 9bbd65485c9cfe7225fc3b18e886da69c50421ec
  path: cartas.csv
  language: es
  made_for: script
  total: 34
  names: [Auditor de Ciberseguridad, Phishing, Implementación de Antivirus]
  printed: [Monitorización de alertas, Robo de credenciales, Análisis forense, Continuidad del negocio]
  not_printed: []

- repository: shkschneider/game_ViresInNumeris
  commit: 430dc3e0a0194f8e9747ad3ba9a3547a06ed0a6b
  path: cards.json
  language: en
  made_for: script
  total: 106
  names: [ATH, HODL, WHALE]
  printed: [All Time High, Protect your Chain, Secures the network]
  not_printed: [Quantity]

- repository: ProdigySim/pokespan-cards
  commit: 9e3469d427d1ed3e521c2300bb7ad5b0ee5887a4
  path: data/cards.csv
  language: en
  made_for: cards.py
  total: 171
  names: [Bulbasaur, Articuno, Petting Zoo]
  printed: [Play an additional, WHEN ACTIVATED, Allows exchange between]
  not_printed: ['{{', ../templates, .html, WHEN_PLAYED]

- repository: adamshostack/eop
  commit: 880f353818d72c212d337b471ec8e53fe89080f8
  path: cards.yaml
  language: en
  made_for: script
  total: 78
  printed: [Spoofing, port or socket, anonymously connect]
  not_printed: [zeroXten, suit_order]

- repository: BoltKey/game
  commit: a20a148dbec9719109a116cb4c40239b3f64755c
  path: cards.csv
  language: en
  made_for: script
  total: 48
  names: [Swordsman, Fire Ant, The Dark Lord]
  printed: [Tactician, monster, Advanced Miner]
  not_printed: ['[[']

- repository: iamMeshi/moba-board-game
  commit: ad0eb86f7f93f8b90f994f3666e71f78693bc511
  path: Item cards.csv
  language: en
  made_for: cardmaker
  total: 27
  names: [Warmog's Armour, Black Cleaver, Frozen Heart]
  printed: [Shred 2 armour, Marksman, additional tile]
  not_printed: [assets/, .webp, .png]
  pictures: 27

- repository: MarkusDick/german-word-card-deck
  commit: 02ecbd27fe4f2fab396dfb41176a4f19a61763c2
  path: words.csv
  language: de
  made_for: squib
  total: 115
  printed: [Löwe, Känguru, Weihnachtsgans, Sicherheitsnadel, Sanduhr]
  not_printed: [category_id]

- repository: gustavodetomi/trunfo
  commit: 7bfb03f2d8804784983da2178b47b02640487458
  path: cartas.csv
  language: pt
  made_for: script
  total: 30
  names: [Java, Python, Scala]
  printed: [Java, Visual Basic, Fortran]
  not_printed: []

- repository: AnotherStranger/cah-fullformat-helper
  commit: c09ab0f385a541233690a4ccd7e3dbe397ab16b5
  path: cards.csv
  language: de
  made_for: latex
  total: 599
  printed: [törichter Mord, nachts nicht schlafen, Bear Grylls]
  not_printed: [\underl, \%]

- repository: cattowerAI/otakara_race
  commit: b08cfbe9080c8a79e78caaa142f8eadaebc4dc56
  path: adventurers.csv
  language: ja
  made_for: script
  total: 39
  names: [勇者, ネクロマンサー, バーサーカー]
  printed: [【死霊術】, 会心の一撃, 反撃を受けない]
  not_printed: []

- repository: rabblerooster/boss-rush
  commit: 61ba8a0f8a467ccf39cfe265bf438436177de10f
  path: data/player.csv
  language: en
  made_for: squib
  total: 25
  names: [fire, jump, shield]
  printed: [Deal 1 damage, top row, '>x2']
  not_printed: []

- repository: plivesey/insider-trading
  commit: ef85660350e36d2cdc60b1e88966f615a4bd749f
  path: cards/action_cards.json
  language: en
  made_for: script
  total: 10
  names: [Tipster's Choice, Pump and Dump, The Squeeze]
  printed: [Draw 2 cards, Raise one stock, double its current]
  not_printed: [draw_and_choose, take_face_up]

- repository: CaseyPBenson/ScrapheapScramble
  commit: a4987c1bbe44d6ddf1d08bb7453a99cbe0dbf5aa
  path: Cards.csv
  language: en
  made_for: by hand
  total: 22
  names: [Salvage, Quantum Superprocessor, Portal Generator]
  printed: [have Overclock, Scrapbot’s current location, wraps around]
  not_printed: [Starter]

- repository: eott/meta-cardgame
  commit: 85c04919ca327a01b233fe0ba8fdec8fff438383
  path: Cards.csv
  language: en
  made_for: latex
  total: 51
  names: [Throwing a party, Powerup, Point of view]
  printed: [two life points, nearest integer, direct paradox]
  not_printed: []

- repository: whimandwire/Mini-Golf-Mayhem
  commit: 440ac5a00ea751510b6fafaea39fd72c7329065c
  path: Cards.csv
  language: en
  made_for: script
  total: 73
  names: [Bank It, Opposite Hand, World Tour]
  printed: [non-dominant hand, immunity token, Enjoy the break]
  not_printed: [<b>, <i>, </b>]

- repository: jacrestudios/BattleWars
  commit: c081684fd78d876eff4d6e3e7c73903ac261b5bf
  path: Cards.csv
  language: en
  made_for: by hand
  total: 54
  names: [Militia, Howitzer, Jungle Fighting]
  printed: [Infiltrate 1, lose Blitz, Infantry]
  not_printed: []

- repository: KnightAdz/FPS
  commit: ca9f64c76d9844fa1d2e6d06820941dc03e892b8
  path: Cards.csv
  language: en
  made_for: script
  total: 31
  names: [Pistol, Frag Grenade, Mark Target]
  printed: [Standard issue, adjacent enemies, machine gun]
  not_printed: []

- repository: Patricia-Cuevas/loteria
  commit: 5c4aaa484e4ec577a944777db1ef3d64c34ff600
  path: cartas.json
  language: es
  made_for: script
  total: 54
  names: [El Gallo, El Catrín, La Sirena]
  printed: [El Paraguas, La Escalera, El Valiente]
  not_printed: [assets/, .jpg]
  pictures: 54

- repository: constellation-cards/website
  commit: 09ecacecfd380d47a0ebd8d481c37a5fdaca82f9
  path: nandeck/cards.csv
  language: en
  made_for: nandeck
  total: 78
  names: [Impeded, Transformed, Synthesist]
  printed: [physically remade, Zombified, Bad reputation]
  not_printed: [<li>, '&#39;', .png]
  pictures: 3

- repository: andymeneely/brood-parasite
  commit: 588c43e684b2b9fba1491a068ae2d61a1e0cc61a
  path: data/cards.csv
  language: en
  made_for: squib
  total: 56
  names: [Email Dump, Port Scan, Smart House]
  printed: [Gain $2, two clean nodes, rival token]
  not_printed: [bots_standalone, bots_chain]

- repository: plhacko/VZH_2026
  commit: 2e184f8125cc91fc5ba04a077d171647c5dbce93
  path: katry-jsonCollection/vsechny_karty.json
  language: cs
  made_for: script
  total: 73
  names: [Ať žije Lev!, Bitva u Beruny, Rípčípův motivační proslov]
  printed: [30 dřepů, spadlou soušku, pětkrát frisbee]
  not_printed: [c01t1, 2026-07-19T]

- repository: Blakeline-was-taken/pixels-card-printer
  commit: 2a8b37b08a5a87c759fde055a5d94f765f791a9a
  path: data/cards.csv
  language: en
  made_for: script
  total: 469
  names: [Cat with a Gun, Coyote, Empty Vessel]
  printed: [determined pests, Haunting Reflection, 3 bones]
  not_printed: []

- repository: GoldenRose01/Echoes_of_Aetheria
  commit: f64346fc0830fac3c7e23bd6c470d8a969cbbfbe
  path: data/cards.csv
  language: it
  made_for: script
  total: 45
  names: [Scintilla Risonante, Cuore di Magma, Archivio Sommerso]
  printed: [Richiede Fuoco 4, sole tascabile, Catalizzatore]
  not_printed: []

- repository: waqaas108/Ethoth
  commit: 70a0b944b529780c984f72a8ee19e773ea75de03
  path: cards/cards.csv
  language: en
  made_for: script
  total: 78
  names: [The Star, Six of Swords, Princess of Cups]
  printed: [Neptune, Tiphareth, Happiness]
  not_printed: [.jpg, the_star]
  pictures: 77

- repository: Blue-974/Seigneur-des-t-n-bres
  commit: 20463a70b1f262d666a2cf3e5774411998e2e612
  path: cartes.json
  language: fr
  made_for: script
  total: 131
  names: [Le bateau pirate, L’ogresse, Interruption]
  printed: [La petite marchande, Invocation démoniaque, La baleine blanche]
  not_printed: []

- repository: Streus/encounter
  commit: 87054656253002fa1a68d5be06166f32a95b5405
  path: data/hero_exile.csv
  language: en
  made_for: nandeck
  total: 15
  names: [Siphoning, Banished]
  printed: [then draw 2 cards, Ally/Self]
  not_printed: [<b>, .png]

- repository: wiesenthal/french-rev-sim
  commit: 5d3870204e8c97250474bedaab7dc0db860e07f1
  path: cards.tsv
  language: en
  made_for: script
  total: 125
  names: [Abolish Feudalism, Angry Mob]
  printed: [Serfs up, Armaments + 2]
  not_printed: []

- repository: kylemsguy/burn-rate-game
  commit: 5f6238990274b8b9631a7263d648f34ae57e1a89
  path: cards.json
  language: en
  made_for: script
  total: 139
  names: [Sally Hartwell, Layoffs]
  printed: [Online Pet Store, poach, funding, Human Resources]
  not_printed: []

- repository: coltonw/sensors-are-down
  commit: 3832a84665bc443804aa007b8c774214329637ef
  path: data/cards.yaml
  language: en
  made_for: script
  total: 52
  names: [Relentless Swarm, Ion Turrets]
  printed: [destroy everything on the planet]
  not_printed:
  - {relentlessSwarm: null}
  - 'true'

- repository: andymeneely/cyclomancy
  commit: a0f726a9ee772a05c223a5dfa154259b061d34b1
  path: data/armies.csv
  language: en
  made_for: squib
  total: 23
  names: [Orcs, Witch]
  printed: [EASILY AMBUSHED, Deal 2 Melee damage]
  not_printed: [':scout:']

- repository: hillst/7funders
  commit: 198e179225180bc70452c8b0524270ae4081157b
  path: Cards.csv
  language: en
  made_for: script
  total: 78
  names: [Loom, Pawnshop, Builders Guild]
  printed: [Manufactured good]
  not_printed: [Some production rules, Age 1 Civilian cards, template]

- repository: AlanTeachesThings/HandOfTheKing
  commit: 4c2e31481440ba227d063b19a8635dcd451ecdb2
  path: Cards.csv
  language: en
  made_for: script
  total: 36
  names: [Varys, Euron, Margaery]
  printed: [Greyjoy]
  not_printed: [B=133, EuronGreyjoyEuron]

- repository: beekley/plunder
  commit: 5e94fe8babe7150d049bc594bb55df7e61413862
  path: cardData/ships.csv
  language: en
  made_for: squib
  total: 66
  names: [Junk Ship, Ghost Ship]
  printed: [Discard any number of cards, A small boat for short-distance travel]
  not_printed: [small-fishing-sailboat]

- repository: EmiliaMaul/my_card_pack
  commit: a9228cc941ff0cca93f14fcf13bdd94079f7f445
  path: cards/cards.csv
  language: en
  made_for: script
  total: 59
  names: ['001']
  not_printed: [https]
  pictures: 59

- repository: OLuizFernando/perfil_game
  commit: f39d2d7769d1e9b4241c77d610b013c326719cfb
  path: cartas.csv
  language: pt
  made_for: script
  total: 20
  names: [Steve Jobs, Linux]
  printed: [Nasci em 1879 em Ulm, Pessoa]
  not_printed: []

- repository: duschmeil/flip7
  commit: 25b3de5935c438f223f3da5f4cc017bc22354385
  path: Jogo/cartas.csv
  language: pt
  made_for: script
  total: 88
  printed: [SECOND, ACTION]
  not_printed: []

- repository: tkjelsrud/cardile
  commit: 3216811c96bea8ef1523478831e08b39abacab6a
  path: cards.tsv
  language: en
  made_for: script
  total: 7
  names: [Technical Debt, Retrospectives]
  printed: [Break down large stories]
  not_printed: []

- repository: SubDraconis/gra-kartowa
  commit: c935761bede5aa194eff91b725078419bc9c3b20
  path: karty.csv
  language: pl
  made_for: script
  total: 23
  names: [zolnierz, snajper]
  printed: [karabin]

- repository: Zawnia/unstable_unicorn
  commit: a4405ddbe93228b61763209e126611cf61288d41
  path: cartes.json
  language: fr
  made_for: script
  total: 24
  names: [Bébé Licorne]
  printed: [renvoyez-la dans la Nurserie]
  not_printed: [.png, texte_effet]

- repository: Ynryo/Timeline
  commit: 65aa26b3ce8b252d18ef170cb40474757df1d4ba
  path: src/main/resources/fr/ynryo/timeline/json/decks.json
  language: fr
  made_for: script
  total: 67
  names: [PSP, Le smartphone]
  printed: ['2008', Un ordinateur dans la poche]
  not_printed: [https]

- repository: jbcotard/1024_bornes
  commit: c9910a467df2c62acfc90c29837976b24faf2929
  path: doc/cartes.json
  language: fr
  made_for: script
  total: 106
  printed: ['256', km]
  not_printed: [Pages Jaunes]

- repository: BabaLeBob/Hazbincard
  commit: e3bc04b0e2365de380c1cba5da2c5f57ca087ba2
  path: cartes.json
  language: fr
  made_for: script
  total: 86
  names: [Vox, Angel Dust]
  printed: [violet]
  not_printed: [.png]
  pictures: 6

- repository: kosmonautica/spyfall_manager_edition
  commit: face288fcc74c48ffdef78b16c30a50ce63a8763
  path: card_data_front_sides.csv
  language: de
  made_for: script
  total: 56
  printed: [Daily Standup Meeting, Product Owner]
  not_printed: [.png, You are the clueless person]
  pictures: 8

- repository: bullno1/meguca
  commit: b05e7c205518b5ab7337c4f363316bfbdbd8f77b
  path: data/starter.yml
  language: en
  made_for: squib
  total: 10
  names: [Hit, Focus, Walk]
  not_printed: [starter-attack]

- repository: a74nh/IndefiniteQuantity
  commit: 09173de30faf44b82c6f9fb387127d5de01f5c1a
  path: soldiers.txt
  language: en
  made_for: nandeck
  total: 276
  names: [worker, Mind Controller]
  printed: [Upon successful attack]

- repository: CaseyPBenson/AvenueEmpires
  commit: e1fab0ba62a8247b29a6cca78ea3e33fad520780
  path: Cards.csv
  language: en
  made_for: cardmaker
  total: 60
  names: [Wall, Dock]
  printed: [2+ Walls Connected]
  not_printed: [\n, .png]
  pictures: 18

- repository: beekley/plunder
  commit: 5e94fe8babe7150d049bc594bb55df7e61413862
  path: cardData/items.csv
  language: en
  made_for: squib
  total: 50
  names: [Spear, Living Armor]
  printed: [3 Spirit Points]
  not_printed: [heavy-thorny-triskelion]

- repository: AWConant/sidcon
  commit: b3d998676ae11c5e01384b400841bede3df08743
  path: data/bifurcation-cards.csv
  language: en
  made_for: script
  total: 116
  names: [Diplomatic Enclave, Ocean Leasing]
  printed: [Interspecies Parliament]
  not_printed: ['1000.000', '1.571']

- repository: Alienc2/Fist-Palm-and-Weapons
  commit: 07e0ef7eed8d32a3d86a4bea97f4284e82929f6c
  path: data/cards.csv
  language: zh
  made_for: script
  total: 41
  names: [翻鯉逆流拳]
  printed: [對敵人造成2點傷害]
  not_printed: [basic_punch_1, 'FALSE']

- repository: Blakeline-was-taken/PACT-formatter
  commit: 026139bb5f5a3c3a9e208e5ed899aa5e00225610
  path: data/cards.csv
  language: en
  made_for: script
  total: 469
  names: [Bee, Null Mage]
  printed: [Unassuming but determined pests]
  not_printed: [.png, bloodless_bg]
  pictures: 400

- repository: ChrisWroe/card_demo
  commit: a83d20dc9c41a9d1f4df1ec32503bd7dcb662e83
  path: data/cards.csv
  language: en
  made_for: script
  total: 78
  names: [The Fool, King of Cups]

- repository: Comet-Games/mks-tcg-site
  commit: ce5ad609024bf850bc1722fe7a63d6987b60dd28
  path: data/MasterSheet.csv
  language: en
  made_for: script
  total: 157
  names: [banana, dash ring]
  printed: [Add 4 to your dodge, Target any driver, A splash of chaos]

- repository: GuhCansado/MagosMalucos
  commit: 04abb9dcf044b2cb7b8c4897d35ec03ed5ce7524
  path: cartas.json
  language: pt
  made_for: script
  total: 15
  names: [Fogo1]
  not_printed: [.png]
  pictures: 15

- repository: Gpereria/SuperTrunfo-Jojo-s
  commit: cc88dc94ddf38306b5c47204886b8407df430213
  path: cartas.json
  language: pt
  made_for: script
  total: 5
  names: [Dio Brando]
  printed: ['999', defesa]
  not_printed: [.png]
  pictures: 4

- repository: NEWTOWN-BORGES/the-last-tower-standing
  commit: 9455199fcc49f3b5d4fcf4218965eb38eb3d39b8
  path: cartas.json
  language: pt
  made_for: script
  total: 427
  names: [Recruta de Fronteira, Espada Forjada]
  printed: [Dá Escudo 3 a uma carta tua, Mais nada]
  not_printed: [.png, slug]
  pictures: 400

- repository: Victor-Etec/MestreDaArena
  commit: bd36d1595c06b34b1dd575b596222916aee6f422
  path: cartas.json
  language: pt
  made_for: script
  total: 125
  names: [Cavaleiro, Canhoneiro]
  printed: ['1766']
  not_printed: [https, '26000000']

- repository: AmadeusDeCouette/Les-Aventuriers-Numeriques
  commit: d388bd550e62ca03f1d2de24b4a52ef8c49369a7
  path: Cartes.csv
  language: fr
  made_for: none
  total: 20
  printed: [Gagnez x2 des points, Malus]
  not_printed: [Libellé]

- repository: AmadeusDeCouette/Les-Aventuriers-Numeriques
  commit: d388bd550e62ca03f1d2de24b4a52ef8c49369a7
  path: Trajets.csv
  language: fr
  made_for: none
  total: 17
  printed: [Sydney, Matadi, '1300']

- repository: alexdamrath/MechaCards
  commit: 528fc39d0ff433cfae318aab8277ef4c84964dd9
  path: CardList.csv
  language: en
  made_for: none
  total: 79
  names: [Shell Cannon, Lift Off]
  printed: [Next Live attack ignores armor]

- repository: bobbjedi/internal-detective-ru
  commit: e1c60796bb8224246f6e8d065cd743f1a19966a5
  path: docs/cards.json
  language: ru
  made_for: script
  total: 56
  printed: [Злиться нельзя, Когда ты чаще всего злишься]
  not_printed: [perPage, background]

- repository: feored/NeptunesWake
  commit: 952323398227a340488a583dc3ab50cb81d16a9d
  path: cards/cards.json
  language: en
  made_for: script
  total: 29
  names: [Olympian Blessing]
  not_printed: ['res://', .png]
  pictures: 20

- repository: CGYGameDevelopment/Splendor-Duel
  commit: bc61833ca2c9b33b3a9fac44045f6530ea5b4b1e
  path: packages/game-engine/src/data/jewel-cards.json
  language: en
  made_for: script
  total: 67
  printed: [white, Token]
  not_printed: ['null']

- repository: CGYGameDevelopment/Splendor-Duel
  commit: bc61833ca2c9b33b3a9fac44045f6530ea5b4b1e
  path: jewel-cards.csv
  language: en
  made_for: script
  total: 67
  printed: [wild and turn]
  not_printed: ['null']

- repository: pixelgeist/cardsaga-tcg-data
  commit: 11fdf973cd6b86ce4590895018fba174f44e3950
  path: equipment_card_data.csv
  language: en
  made_for: script
  total: 3
  names: [MANA RING]
  printed: [Bearer gains 2 armor]
  not_printed: [equip_ring, title_background]

- repository: pixelgeist/cardsaga-tcg-data
  commit: 11fdf973cd6b86ce4590895018fba174f44e3950
  path: hero_card_data.tsv
  language: en
  made_for: script
  total: 3
  names: [Fire Spirit]
  not_printed: [hero_fire]

- repository: AWConant/sidcon
  commit: b3d998676ae11c5e01384b400841bede3df08743
  path: data/factions.csv
  language: en
  made_for: script
  total: 18
  names: [Caylion Plutocracy]
  printed: [Colony Support]

- repository: Alienc2/Fist-Palm-and-Weapons
  commit: 07e0ef7eed8d32a3d86a4bea97f4284e82929f6c
  path: data/characters.csv
  language: zh
  made_for: script
  total: 4
  names: [玄武]
  printed: [正面攻擊傷害]
  not_printed: [front_damage_bonus, per_round]

- repository: BertrandPouget/barbacane
  commit: 00dbc3f10b3f4352acf3bdd5be1e011998d2fab9
  path: cards_raw.json
  language: it
  made_for: script
  total: 200
  names: [Patrizio, Ardolancio, Granaio]
  printed: [Scambia due Bastioni]
  not_printed: [Disegnato, '2.0', Totale]

- repository: Streus/encounter
  commit: 87054656253002fa1a68d5be06166f32a95b5405
  path: data/boss_giant.csv
  language: en
  made_for: nandeck
  total: 25
  names: [Stumbling]
  printed: [Draw 1 less]
  not_printed: [<b>, ../assets]

- repository: Tumbrawolf/Board
  commit: 46d054ab76e4020d708b131ff3fe531e54e15b08
  path: Command Cards.csv
  language: en
  made_for: script
  total: 62
  names: [Mech Station]
  printed: [Mechs added, Barracks]

- repository: Tumbrawolf/Board
  commit: 46d054ab76e4020d708b131ff3fe531e54e15b08
  path: Enemy Stats.csv
  language: en
  made_for: script
  total: 93
  names: [Cerberus]
  printed: [Melee Fodder, Stuns on 1st]

- repository: andymeneely/project-timber-wolf
  commit: cf2b5a0e4c4ae4cfa8f1afcd61f6eadc2daccfdd
  path: data/security.csv
  language: en
  made_for: squib
  total: 88
  names: [guard]
  not_printed: [.svg]
  pictures: 10

- repository: gushengtingyu/Barbarossa-to-Berlin
  commit: 42e2a088b4ac2bdce2ab0916e4be38ded07d84a5
  path: csv/cards.csv
  language: en
  made_for: script
  total: 110
  names: [Torch]
  printed: [Stavka]
  not_printed: [stalin_in_moscow, 'false']

- repository: iamMeshi/moba-board-game
  commit: ad0eb86f7f93f8b90f994f3666e71f78693bc511
  path: Spell cards.csv
  language: en
  made_for: cardmaker
  total: 8
  names: [Teleport]
  printed: [Heal 2 health]
  not_printed: [assets/]
  pictures: 7

- repository: pixelgeist/cardsaga-tcg-data
  commit: 11fdf973cd6b86ce4590895018fba174f44e3950
  path: artifact_card_data.csv
  language: en
  made_for: script
  total: 7
  names: [DAWN ORB]
  printed: [Start of turn]
  not_printed: [dawn_orb, <b>, title background]

- repository: plivesey/insider-trading
  commit: ef85660350e36d2cdc60b1e88966f615a4bd749f
  path: cards/goal_cards.json
  language: en
  made_for: script
  total: 14
  printed: [2 Blue, Gain $4]
  not_printed: [gain_cash, parsed]

- repository: popskraft/kingpin
  commit: a467283e76da7107c4081f11e75f509764ad4ac6
  path: config/cards.csv
  language: en
  made_for: script
  total: 44
  names: [Valkyrie]
  printed: [+1 ATK to all]
  not_printed: [atk_all, InDeck]

- repository: rabblerooster/boss-rush
  commit: 61ba8a0f8a467ccf39cfe265bf438436177de10f
  path: data/metal_man.csv
  language: en
  made_for: squib
  total: 10
  names: [blade]
  printed: [Delay]

- repository: rally-the-troops/paths-of-glory
  commit: 67df58756499f7fbd179e84d41084733e1d02cba
  path: csv/cards.csv
  language: en
  made_for: script
  total: 130
  names: [Blockade]
  printed: [Subtract 1 VP]
  not_printed: [prince_max, 'TRUE']

- repository: samjhill/brickquest
  commit: 06b8e5361683c656bf138dee063da456ae42ac42
  path: cards/generated_cards.json
  language: en
  made_for: script
  total: 49
  names: [Desperate Strike]
  printed: [Move 2 tiles]
  not_printed: ['{"', requiresAdjacent]

- repository: gdarai/HMSPhantomGame2018
  commit: 42a539df795abfa9f12008b3962ff54189a4d941
  path: zcCards/cardBudovy0.csv
  language: cs
  made_for: script
  total: 28
  names: [Pristavek]
  printed: [Parkuje jen]
  not_printed: [.png]

- repository: esquishesque/bromance
  commit: de3dfac6f5ae28b58a8e14ca0e562cf087399b41
  path: deck.csv
  language: en
  made_for: script
  total: 85
  names: [move]
  printed: ['490']

- repository: Airconaaron/Card-Game-Project
  commit: 4e6912763f30e4e676835a144b1253cbef569ae8
  path: deck.csv
  language: en
  made_for: script
  total: 60
  names: [Doritos]

- repository: maton111/Lupus
  commit: cbe6fef64ec71adf434263298aacea38877de453
  path: cards.csv
  language: it
  made_for: script
  total: 52
  names: [nonnamannara]
  printed: [wolf]

- repository: ncallaway/checks
  commit: 4d4ca66e3e943c029bb0a84f799355700d06faf5
  path: data/deck.csv
  language: en
  made_for: squib
  total: 3
  names: [Jane Doe]
  printed: [influence]

- repository: hellocoldworld/baraja
  commit: 293b11094be1c63e3902b800095c1c4b143b91df
  path: data/deck.csv
  language: es
  made_for: script
  total: 40
  names: [Rey]
  printed: [Bastos]
  not_printed: ['#d63031']

- repository: MariaEduardaCardosodeOliveira/SuperTrunfoMarvel
  commit: 9983c0debc533a92acfdb899bbed25970662271c
  path: content/data/herois.csv
  language: pt
  made_for: script
  total: 32
  names: [Deadpool]
  printed: ['95.32', '1.88', Wade Wilson]
  not_printed: [atualizar]

- repository: imaginadine/BagOfChips
  commit: 7967e45761459cb63e15751a2afcf70051933058
  path: cartes.csv
  language: fr
  made_for: script
  total: 36
  printed: [violet;rouge]
  not_printed: ['1:90:comp']

- repository: Blakeline-was-taken/pixels-card-printer
  commit: 2a8b37b08a5a87c759fde055a5d94f765f791a9a
  path: data/cards2.csv
  language: en
  made_for: script
  total: 469
  names: [Krill]
  printed: [One in a krillion, Waterborne]

- repository: CGYGameDevelopment/Splendor-Duel
  commit: bc61833ca2c9b33b3a9fac44045f6530ea5b4b1e
  path: royal-cards.csv
  language: en
  made_for: script
  total: 4
  printed: [privilege]
  not_printed: ['null']

- repository: EternalHours/Descryption
  commit: 31b049bb3f44448f32f9805b5dc7dcd60e963a10
  path: data/cards.csv
  language: en
  made_for: script
  total: 41
  names: [Aquasquirrel]
  printed: [Waterborne]
  not_printed: ['FALSE']

- repository: andymeneely/cyclomancy
  commit: a0f726a9ee772a05c223a5dfa154259b061d34b1
  path: data/neighborhoods.csv
  language: en
  made_for: squib
  total: 25
  names: [Great Forge]
  printed: [Armorers x3]
  not_printed: [':mage-income:']

- repository: andymeneely/cyclomancy
  commit: a0f726a9ee772a05c223a5dfa154259b061d34b1
  path: data/secrets.csv
  language: en
  made_for: squib
  total: 12
  names: [Fresh Spring]
  printed: [Gain 5 water]

- repository: iamMeshi/moba-board-game
  commit: ad0eb86f7f93f8b90f994f3666e71f78693bc511
  path: Champion stats.csv
  language: en
  made_for: cardmaker
  total: 19
  names: [Ornn]
  printed: [Living Forge]
  not_printed: [assets/]
  pictures: 15

- repository: plivesey/insider-trading
  commit: ef85660350e36d2cdc60b1e88966f615a4bd749f
  path: cards/loan_cards.json
  language: en
  made_for: script
  total: 6
  names: [Bank Loan]
  printed: ['12']

- repository: sk47y9jwhh-maker/The_Quiet_Vale
  commit: a08ee6929c975a05505c803217a7ea4a7ee0960f
  path: The_Quiet_Vale_Codex_JSON_Exports_v0_4_Implementation_Ready/encounter_cards.json
  language: en
  made_for: script
  total: 80
  names: [The Golden Scroll]
  printed: [scroll arrives sealed]
  not_printed: [Tarot portrait, source sheet]

- repository: Tumbrawolf/Board
  commit: 46d054ab76e4020d708b131ff3fe531e54e15b08
  path: Mission Cards.csv
  language: en
  made_for: script
  total: 117
  names: [Apex Commander]
  printed: [Refresh target, Conscript]

- repository: andymeneely/cyclomancy
  commit: a0f726a9ee772a05c223a5dfa154259b061d34b1
  path: data/spells.csv
  language: en
  made_for: squib
  total: 30
  names: [Vine Whip]
  printed: [Gain 1 Druid, Apply Confusion]

- repository: andymeneely/brood-parasite
  commit: 588c43e684b2b9fba1491a068ae2d61a1e0cc61a
  path: data/rigs.csv
  language: en
  made_for: squib
  total: 8
  names: [junk rat]
  printed: [overclocked]

- repository: EmilRosen/ballers
  commit: 2ef34b4919f438784ba934f516cb2c0e50456a5f
  path: decks/stamp-deck_stamps.csv
  language: en
  made_for: script
  total: 52
  names: [stamp-1]
  not_printed: [https]

- repository: Alienc2/Fist-Palm-and-Weapons
  commit: 07e0ef7eed8d32a3d86a4bea97f4284e82929f6c
  path: data/combos.csv
  language: zh
  made_for: script
  total: 6
  names: [鬼步]
  printed: [全部防禦力]
  not_printed: [damage_bonus, 'subtype:punch', '{']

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
- repository: ericathegreat/Cult-Following
  commit: e11c851b2a1786a6bf886ffff1d35c1ebbfd06fd
  path: focus.csv
  language: en
  made_for: squib
  total: 30
  names: [Unlabeled Potion, Oblivion, The Coal Seam]
  printed: [Dwarf Rabbits, The Hedge Fund, Dubious Mushrooms]
  not_printed: [focus-potion, art-not-found, focus-hedge-fund]
  pictures: 12
- repository: ericathegreat/Cult-Following
  commit: e11c851b2a1786a6bf886ffff1d35c1ebbfd06fd
  path: philosophy.csv
  language: en
  made_for: squib
  total: 16
  names: [SYCOPHANT, ASTROLOGIST, COPYCAT]
  printed: [have a common fear, previously played ritual, FOR SCIENCE!]
  not_printed: []
- repository: juanibiapina/cards
  commit: e6589173f9dc38cb302ab722b9e688eeaf09ceae
  path: data/prototype.csv
  language: en
  made_for: squib
  total: 54
  names: [Armored Convoy, Moon, Planet]
  printed: [An impenetrable war machine, Heavy Fighter, Starfighter]
  not_printed: [Stall Negotiations, Stasis Shield, Exile a galaxy card]
- repository: liam-middlebrook/user_error
  commit: cd01caad36ddcfb280ca6f4796f518922dd1a076
  path: asset_cards.csv
  language: en
  made_for: squib
  total: 41
  names: [Automated Routing System, Technician, Karen]
  printed: [Reroll One Failure, I brought donuts, Discard User Errors Assigned]
  not_printed: [.svg]
  pictures: 5
- repository: jonathan-murphy/general-stuff
  commit: c150e40f8f8287dbac52d7bc1ea9231103582ff8
  path: adventureGame/data.csv
  language: en
  made_for: squib
  total: 6
  names: [Zion, Zion, Zion]
  printed: [First National Park, Lorem Ipsum, Zion]
  not_printed: []
- repository: ChrisTrantas/run-on
  commit: 3021f47e54b3477a1ad5400e93d94385e87e1cde
  path: middle.csv
  language: en
  made_for: squib
  total: 58
  names: []
  printed: [joined a boy band, felt a bit sticky, cheerful ugly barnacle]
  not_printed: []
- repository: petertennekes/coaching-workplace-cards
  commit: ccb96115f3d06df5fc1eb2208d208bccb31f5913
  path: images/source.csv
  language: en
  made_for: indesign
  total: 30
  names: []
  printed: [karen lau, dan calderwood, thaddaeus lim]
  not_printed: [/Users/pten, .jpg]
  pictures: 20
- repository: Qgel/FratAttack
  commit: e3fdab2aa0ca547e7ebd8bdaf5cee090af927011
  path: cards/data/action.csv
  language: en
  made_for: squib
  total: 54
  names: [St. Patricks Day, Enlightenment, Bugfix]
  printed: [at half speed, Like wearing nothing, Enemy]
  not_printed: [winged-shield, _cryo-chamber, ':beer:']
  pictures: 4
- repository: CyberCRI/PiratePartageMobile
  commit: 6e5d105de042838fc054841f1b9612f60d6d5039
  path: Cards/cards.csv
  language: en
  made_for: indesign
  total: 36
  names: []
  printed: [A1, D9, Mouth]
  not_printed: []
- repository: HopestarTeam/hopestar
  commit: d12955fe4e585ea7ba4f5092295f930907cc4cbf
  path: Cards/base_cards.csv
  language: en
  made_for: nandeck
  total: 80
  names: [Wheat Field, Fossil Fuel Power Station, Urbanization]
  printed: [Non-Urban, This card is destroyed, Industrial]
  not_printed: [<center>, BorderColor, industry-consumer]
- repository: ludosciencepty/alquimiaelementalcardgame
  commit: 3059a9b84339ae32308719c61a9f80a92673aaca
  path: data/especiales.csv
  language: es
  made_for: none
  total: 34
  names: [Combustión Espontánea, Corrosión Acelerada, Energía Acuosa]
  printed: [Sacrifica 1 elemento gaseoso, ignición mágica instantánea, precipitación corrosiva]
  not_printed: [.webp, .png, image-qdQ]
  pictures: 33
- repository: Esperanto/iam_estis
  commit: 4b62b83b3052275027350f74dd8e841360381d6a
  path: iam_estis.tsv
  language: eo
  made_for: script
  total: 330
  names: [Contest, Mistaken Identity, 'They finally overcame the castle''s defenses, and so the long siege ended.']
  printed: [Malliberiĝis, tiel malkutiman nomon, Character]
  not_printed: [.svg]
  pictures: 91
- repository: Draqun/dnd-dice-card-game
  commit: 9f3d2cb6dbd5d371bb78f819646f53aed8873238
  path: properties.json
  language: pl
  made_for: script
  total: 36
  names: [Słodziak pospolity, Dwugłowy niszczyciel, Major Wąsisław]
  printed: [1k20, 1k12, Pluszowy maruder]
  not_printed: [.xcf, Noto Serif, center_x]
- repository: bsguedes/classificacao-etaria
  commit: acba234d83aac78ea5eefd7b80a106ebe7108736
  path: cards.csv
  language: pt
  made_for: script
  total: 170
  names: [A Grande Família, Lobão, Zeca Camargo]
  printed: [também muito ouriçada, Uma Vez Entre Turnos, Jornalista]
  not_printed: [.jpg, Texto Habilidade, 22;0.865, '6.473']
  pictures: 170
- repository: bsguedes/classificacao-etaria
  commit: acba234d83aac78ea5eefd7b80a106ebe7108736
  path: bonus.csv
  language: pt
  made_for: script
  total: 26
  names: [Siga Bem Caminhoneiro, Encontro, Show do Milhão (dos famosos)]
  printed: [atributo Apresentador ou Jornalista, 46%, 7-8]
  not_printed: [22;1.185, 11;1.86]
- repository: psic/Latex-CardGame
  commit: 019a5707fb3e35e8feebd8ba2c4f04a6f6389650
  path: cars_final.csv
  language: fr
  made_for: latex
  total: 48
  names: [F1 Red Bull, Dacia Duster, Trabant 601]
  printed: ['354', '1500', Camion de pompier]
  not_printed: [.jpg, .png]
  pictures: 48
- repository: learningspace-utfpr-cm/LogiCard
  commit: 71db8cd06631ac00a56793a430a24773d6c61058
  path: Cartas.csv
  language: pt
  made_for: none
  total: 90
  names: []
  printed: ['Posso ir ao banheiro?', Eu tenho um cachorro, 'Ela não escreveu?']
  not_printed: []
- repository: publicissapient-france/auto-assessment-adm
  commit: dd33e12fad87cdfa2451620e6c15192595540c7b
  path: data/cards.yml
  language: fr
  made_for: squib
  total: 30
  names: [AGILE BASICS, COLLABORATION, IMMERSION]
  printed: [Backlog management, des rétrospectives sont faites, '#grooming']
  not_printed: [.svg, agile_color, light_text, cardPos]
  pictures: 10
- repository: jacobwood27/miss_information
  commit: ab769fb0b37859080c2a5c2dd1bd4b20c01a4a01
  path: sheet.json
  language: en
  made_for: none
  total: 38
  names: []
  printed: [Lord of the Flies, 1952 - 1956, population of Mexico]
  not_printed: [<a href, </a>, lord_of_the_flies_publish]
- repository: mdbesten/emergence
  commit: 74a9a2e70e74665e8ac8ed98e690072722e905d9
  path: cards.csv
  language: en
  made_for: latex
  total: 73
  names: [SHARE & DECUS, Absence of free software operating systems, Chromebooks]
  printed: [Early Open Sharing, Predecessor to the internet, Ordinateurs portables exécutant]
  not_printed: []
- repository: 1j01/systemocracy
  commit: 0f69aaf075760e601b9683c4e6b0330d2c3ba623
  path: data/cards.json
  language: en
  made_for: script
  total: 112
  names: [Military-Industrial Complex, Reincorporate, Drug Cartel]
  printed: [Destroy any single-type force, Money talks., electronic]
  not_printed: [<p>, <q>, Fortress - 3m - M]
- repository: NLeSC/open-loves-science
  commit: 7ee1d111e50e9eaa516e49a7380eddf4cfeaf56b
  path: generate_cards/CardContentRed.csv
  language: en
  made_for: script
  total: 75
  names: [Inclusivity, The Right To Research, Silly Card Games]
  printed: [like building a house, Publish or Purrrish, The GHOST collective]
  not_printed: [cards.html#]
- repository: SaxbyMod/MinecraftCardsAssembly
  commit: d5262cf71dd29684fd506c00637f80411378f752
  path: Cards.csv
  language: en
  made_for: script
  total: 403
  names: [Allay, Yellowtail Parrot, Penguin]
  printed: [collects and delivers items, repels spiders and cave, Live 2023 Mob Vote]
  not_printed: []
- repository: Tearran/ITW_TCG
  commit: d56ab11fd9e543d6f4c8b7e6fccd5b2c5123a8bf
  path: cards/wildlife.json
  language: en
  made_for: script
  total: 13
  names: [Kangaroo Rat, Javelina, Mountain Lion]
  printed: [Challenge 1 opposing Support, Puma concolor, an apex predator]
  not_printed: [.svg, artwork/fauna]
  pictures: 13
- repository: albx79/uncharted-void
  commit: 2b53ba2672a3396b964d1294b6a4f9d438a05f14
  path: data/cards.csv
  language: en
  made_for: html
  total: 92
  names: [Ambassador Lira Andell, Nova Survey Sloop, Internal Turmoil]
  printed: [Diplomat, CHA 5, Scrap target player]
  not_printed: ['#quote(', '*Crew 1*']
- repository: armahillo/egg
  commit: 8b63679ecf0820376f1589c178298ea2073a2de8
  path: export/air.csv
  language: en
  made_for: dextrous
  total: 10
  names: [Fire and Stones Cut, Tai No Sen (Waiting for Initiative), Kusarigama]
  printed: [A confined space indoors, POLEARM weapons cannot, 'When you PARRY, RIPOSTE']
  not_printed: ['#ebf4f9ff', 'color: black']
- repository: edupont-romano/TonerrePanique
  commit: 7ab8eb79b3f4946305e3de6da8f74a15fdbafb7f
  path: Materiel/cartes/cartes.csv
  language: fr
  made_for: nandeck
  total: 66
  names: []
  printed: []
  not_printed: [.png, ../../Images, icone_carte_haut]
  pictures: 14
- repository: facundobatista/flagsy
  commit: ae7524d3a29e244b042110a5ccce15e7135bab1b
  path: art/generated-es-countries_data.csv
  language: es
  made_for: script
  total: 194
  names: [Afganistán, Kirguistán, Zimbabue]
  printed: [Nairobi, República de Zimbabue, Suajili e inglés]
  not_printed: [upload.wikimedia.org, .svg]
- repository: hbmartin/deal-deck-generator
  commit: 2b3aefb58d189436e60089321d0d2bbfa8a532cd
  path: themes/classic/cards.yaml
  language: en
  made_for: script
  total: 106
  names: [Mediterranean Avenue, Electric Company, Property Wild Card]
  printed: [Steal a complete set, Includes any buildings, Deal Breaker]
  not_printed: [brown-01, rent-pink-orange, '{5M}', transcribed verbatim]
- repository: inrialearninglab/PhoneImpact
  commit: 49291a7dcb834dd83e45dd4aea811724fd81a49d
  path: data/csv/malus.csv
  language: fr
  made_for: squib
  total: 62
  names: []
  printed: [stériles miniers, Géographie, premier producteur mondial]
  not_printed: [<b>, \n, MineCuivreRoumanie, empty]
  pictures: 5
- repository: kids-code-games/variables-war
  commit: 2f4694380d52bad6a6e8833b19e79dba6317a06f
  path: card-maker/01_ourdeck/card.csv
  language: en
  made_for: html
  total: 120
  names: [Code Freeze, Increment by 2, Repeat 3]
  printed: [freezeAllVars();, Blocks all vars for, Coffee break!]
  not_printed: [<br>, '&nbsp;', margin-top, '&#10063;', simpleCode]
- repository: leafje/valkyrie
  commit: 7f2bd24c1666207cc932f6718f04ee2c5e11c4cc
  path: cardlist v2.csv
  language: en
  made_for: nandeck
  total: 50
  names: []
  printed: []
  not_printed: [Quantity]
- repository: malytomas/cards-game
  commit: 2d8f3daebccfec270a9060324c1d5c5d1fb83abe
  path: docs/cards.csv
  language: en
  made_for: html
  total: 262
  names: [Drone, Elf Race, Undead Race]
  printed: [Transforms into an adult, No peeping!, deathly hallow]
  not_printed: []
- repository: satabin/shitstorm
  commit: 6e52156079597b4b9b19707d088d61a7303369dc
  path: data/affirmations.yml
  language: fr
  made_for: squib
  total: 58
  names: [Trollâillon, Ça aurait pu être vrai, Comique sympathisant]
  printed: [Votre initiative fait, Où est la courbe, Platiste]
  not_printed: [delapouite/, lorc/, ne pas changer, cohorte de défense]
- repository: spacetelescope/mast-match
  commit: 410da1abb84672215d55cff0852c68cd4069d877
  path: card_art/csv_files/obs_cards.csv
  language: en
  made_for: script
  total: 64
  names: [Whirlpool Galaxy, Herbig-Haro Object, Centaur 29P]
  printed: [spectrum, Bubble Nebula, planet]
  not_printed: [.png, hubblesite.org]
  pictures: 64
- repository: thesilencelies/mobileSuitGame
  commit: bf547e1cee19bd53b76692f9f4dc474c66fc96c2
  path: Gundam Cards - Weapon actions.csv
  language: en
  made_for: latex
  total: 54
  names: [Knife low, Shield low, Twin whip swords 3]
  printed: [Guard break, Cannot be blocked, Whip swords - twin]
  not_printed: [.jpg, Hekija_knife, Changed]
- repository: Xpktro/werewolf
  commit: f5fbbb4532b4bf34e684d675281f9ecfbb45210a
  path: data.csv
  language: es
  made_for: squib
  total: 26
  names: [Aldeano, Cupido, Borracha]
  printed: [Tus únicas armas, Mucho alcohol, Hombres Lobo]
  not_printed: [<b>, </b>, '%n']
- repository: cgreenhalgh/databox-health-cards
  commit: c39317ca664c79895e1640ed1146bef237aea12d
  path: card-data.csv
  language: en
  made_for: squib
  total: 30
  names: [Bank records, Databox, Population analysis]
  printed: [Your financial transactions, such as a fitbit, Device]
  not_printed: [bank-transaction, bathroom-scale, data-copy]
  pictures: 29
- repository: davidhollis/teamcards
  commit: 395aa2271381d8436f15b9104df62640a7c4c6c6
  path: cards.csv
  language: en
  made_for: squib
  total: 32
  names: []
  printed: [yellow, secret, public]
  not_printed: []
- repository: jcolag/AttaCard-Generator
  commit: 81feb5d4dad036c9140fe3f2a2d63af86b730856
  path: cards.csv
  language: en
  made_for: squib
  total: 56
  names: [Clumsy, Flailing]
  printed: [I fired blind, Evade, Defend]
  not_printed: []
- repository: opendataboardgame/game
  commit: e0c9c2dfe6e78f797eed53bb1dca0533f536020d
  path: events/events.csv
  language: en
  made_for: squib
  total: 39
  names: [Something smells fishy, Wasted youth, Town crisis]
  printed: [Nursing homes at breaking, Landpoint Investments, Draw three event cards]
  not_printed: [caravantimes, EB note, title length]
- repository: opendataboardgame/game
  commit: e0c9c2dfe6e78f797eed53bb1dca0533f536020d
  path: tools/tools.csv
  language: en
  made_for: squib
  total: 63
  names: []
  printed: [A barcode scanner, Mobile app, effects of snowfall]
  not_printed: [recipe id]
- repository: spilth/madworld
  commit: afbb9753a99c0cebb190ec7aedea6cb18d41f842
  path: cards.csv
  language: en
  made_for: squib
  total: 18
  names: [Ash, Aunty Entity, Megaweapon]
  printed: [Hail to the king, Whenever another player takes, Vehicle]
  not_printed: [.png, characters/]
  pictures: 3
- repository: smolguyonearth/CardGenetor
  commit: 73c830048cf63160b2f2761552fa7319d3aafb20
  path: csv/cards.csv
  language: en
  made_for: script
  total: 96
  names: [Beck's Brewery Brawl, Missed the Stop, Wanderlust]
  printed: [Reroll the dice, Jump over 1 space, Reflex]
  not_printed: ['#FFC200', '#FF60B0', BackgroundColorCode]
- repository: DasAlvarp/Fatespinner
  commit: 7c8f22660713db2132ed415f9ee84da91a65ae3d
  path: cards.csv
  language: en
  made_for: script
  total: 31
  names: [Lockdown, Reverse, Open Source]
  printed: [as many lockdowns, Trade hands with another, Draw two cards]
  not_printed: [;3;25]
- repository: Wriglensteine/remembranceSociety
  commit: ee011978e2be4dffb59101f9745c8e1d3fe005e8
  path: text_files/action_card_ideas.csv
  language: en
  made_for: nandeck
  total: 8
  names: [move, hustle, adaptation]
  printed: [move 1, sow timer 1, gain skill 1]
  not_printed: []
- repository: LCRPG/lcrpg
  commit: 2cb2e98d3f6b2a44814460b80f6968433e5c8e1b
  path: squib/cardfiles/abilities.csv
  language: en
  made_for: squib
  total: 86
  names: [Think Ahead, Imbue Elements, Holy Water]
  printed: [Flash Enchantment, counter target ability, Each other ally may]
  not_printed: [\n]
- repository: Davis-B-Allen/q54server
  commit: 4a4645111b0131025bee73696fe6611f2fabc1f8
  path: cards.csv
  language: en
  made_for: none
  total: 54
  names: [You, Now vs. Later, Your Secret Purpose]
  printed: ['Who am I?', Departure, we once existed]
  not_printed: []
- repository: ZhijingEu/OnceUponABusiness
  commit: f7015ed506b6b47437db6640408032fe4ae2e273
  path: cardlist.csv
  language: en
  made_for: playingcards.io
  total: 100
  names: []
  printed: []
  not_printed: [githubusercontent, .png]
  pictures: 100
- repository: LuizPiccini/PTG
  commit: a757b5217ca8cc4d8d436020942d632db8024b2c
  path: cards.csv
  language: pt
  made_for: script
  total: 66
  names: [Anão minerador, Contramágica, Vida]
  printed: [Criatura - Anão, que os dragões invejam, Magia Instantânea]
  not_printed: [.png, 'C:/Users', anaominerador, name_length]
  pictures: 12
- repository: One-Nose/Myths
  commit: ad189fb151b20109bf28c48d01c46b2fe181b852
  path: cards/fighter.json
  language: en
  made_for: script
  total: 11
  names: [Charge!, Tripping Strike, Quick Steps]
  printed: [Deal 4 damage, Directional focus, Refocus]
  not_printed: [cards.schema.json, $schema]
- repository: Allen-B1/starships
  commit: 7d6b5ee0cf73b923334f77800d0c1dc67841ab3f
  path: cards.yml
  language: en
  made_for: script
  total: 23
  names: [Light Ship, Battlecruiser, Dispatch Boat]
  printed: [Torpedo Cruiser, Peacekeeper, Obliterator]
  not_printed: []
- repository: Bonuspunkt/svg-cardmaker
  commit: 3769025789c9548ca617e9b86efe6b5596fc8b24
  path: card-db/potion.json
  language: en
  made_for: script
  total: 14
  names: [Potion of Healing, Potion of Invulnerability, Potion of Fire Breath]
  printed: [magical red fluid, Destilliertes Leben, 180 GP]
  not_printed: [.png, art/potion]
  pictures: 14
- repository: raulpenaguiao/i-love-basel-card-game
  commit: 180e9fffb89738ac0aa4b1d0dc72491491c9aef9
  path: places_basel_cards.csv
  language: en
  made_for: latex
  total: 94
  names: [Mittlere Bruecke, Zschokke Brunnen, Basel Baden Station]
  printed: [Oldest bridge site, special legal status, Culture Centre]
  not_printed: [.jpg, maps.app.goo.gl, wikipedia.org]
  pictures: 94
- repository: bil-bas/board_game_crafter
  commit: 0a70036f6f7274fbcaef6f6c02d5bb3abfba7f29
  path: games/ecogame/config/buy_cards.yaml
  language: en
  made_for: script
  total: 58
  names: [Wind Power, Large Scale Storage, Outsourcing Prod.]
  printed: [Tilting at windmills, Rising Sea Levels, Hydrocarbon]
  not_printed: [Disaster Defences, General cards, center_icon]
- repository: ethan-dowler/tairos-cards
  commit: f58586e27a1112698ba88269567c88092aeb8606
  path: data/tairos/player_cards.yml
  language: en
  made_for: squib
  total: 45
  names: [Strike, Recover, Spider / Web]
  printed: [the target attacked you, Reaction, Prevent the attack]
  not_printed: [<b>, <i>, '#9c2317', shield_regal, BATTLEFIELD PACK]
- repository: vador/extreme-cotation
  commit: 1884cb8d22245be010261afed703409617cc3d50
  path: data/cards.yml
  language: fr
  made_for: squib
  total: 10
  names: [Moustique, Buffle, Nid de vipères]
  printed: [Colibri, Sauropode, Blaireau]
  not_printed: [.png, icons/]
  pictures: 9
- repository: dmd/timeline-game
  commit: 806e36458d38c8156f8639e106ae59e784f3abac
  path: timeline_events.json
  language: en
  made_for: script
  total: 101
  names: []
  printed: [Formation of Earth, Wikipedia launched, evolves in cyanobacteria]
  not_printed: []
- repository: poqudrof/PDFCardBuilder
  commit: 5d557d457740872cea9e7ee9734a19208cc0d18b
  path: animaux.yaml
  language: fr
  made_for: script
  total: 24
  names: [Souris, Canard, Faucon]
  printed: [Collecte de Provisions, Chasse en Meute, Vision Aiguisée]
  not_printed: [Total de 56 cartes, mange moineau, \n]
- repository: Vmorgant/Oui-M.-le-directeur
  commit: e55a3c37d8e12525c4efa8a931978975e917a605
  path: data.csv
  language: fr
  made_for: squib
  total: 69
  names: [Jean Nairienaffaire, L'open space gigantesque, Renvoie]
  printed: [refuse tout changement, Tout le monde sur, Un avertissement sans gravité]
  not_printed: [.png]
  pictures: 20
- repository: david-torres/scrapbots
  commit: d6759a1233640fe3214096d4b81938777283b513
  path: scrapbots.csv
  language: en
  made_for: nandeck
  total: 100
  names: [Spare Parts, Chainsaw, Brain Damage]
  printed: [Destroy the enemy Scrapbot, Exhaust an enemy Scrapbot, During your Draw phase]
  not_printed: [.png, images/art, '~']
  pictures: 20
- repository: k-pom/raidquest
  commit: ae3b9c5c03b080ce1be347e269ae457b98dcdf99
  path: cards/rogue.yaml
  language: en
  made_for: script
  total: 11
  names: [The Assassin, Poison, Impromptu Plan]
  printed: [Destroy a damaged minion, Skip your next cooldown, It does not attack]
  not_printed: [assassin_basic_1, assassin_action_3, \n]
- repository: SylvanFranklin/stormy
  commit: 0c1653b481dfc28c40a72603e58ef5e7fe744fcc
  path: themes.csv
  language: en
  made_for: script
  total: 54
  names: [Amphikalypsis, Phoenician Pirates, Local Raid]
  printed: [Gain two oracle tokens, Once hid me away, Kalkhas son of Thestor]
  not_printed: ['TOTALS:', AVG COST PER CARD, OUTTAKES, Aganos, _Odyssey_]
- repository: TheNextGuy32/peace-of-westfalia
  commit: 9828a08f72b056b6c81a5db466024d4d15f5ea0a
  path: gamedata/piece/eventDeck.json
  language: en
  made_for: templative
  total: 38
  names: [Mass, French Intervention, Religious Fervor]
  printed: [The Emperor is dead, Defenestration of Prague, Intercession of Saints]
  not_printed: [religiousUpheavalLate, piusOttomans, gutenbergBible, \n]
- repository: GeorgiaHCA/OpenScienceGame
  commit: 027e449bf9926bf95a6db3e1cb76f0adaf4d4b6b
  path: cards/events.json
  language: en
  made_for: script
  total: 20
  names: [Attend Licensing Workshop, Mini Grant Accepted!, Embargo Period Ends]
  printed: [Someone found a bug, Exchange 1 Idea, Take 3 additional Actions]
  not_printed: ['null', '{', '[]']
- repository: ActuallyAdequate/Chimaera
  commit: e507f378ae2e34a8d981c23530343f576ca14a09
  path: core/rules/body-part-list.yaml
  language: en
  made_for: script
  total: 95
  names: [Mutagenic Cells, Hippopotamus Mouth, Mosquito Proboscis]
  printed: [imbued with mutagenic serum, Rearrange your Body Parts, circulatory]
  not_printed: ['[''', '["']
- repository: mightyverse/tex-cards
  commit: 63f80ac8bdbe647d65e896dcd46dbea253df161c
  path: phrases.csv
  language: en
  made_for: latex
  total: 78
  names: []
  printed: [Birds have two wings, My eyes are tired, Level 1]
  not_printed: [I am climbing the stairs]
- repository: pulchritude022/dragonhunter
  commit: 4d4c2b2b4d2d9274ab065a2f9261dd2ad89a74c2
  path: src/weapons.csv
  language: en
  made_for: squib
  total: 14
  names: [Wooden Sword, Hunters Bow, Spear]
  printed: [Short Bow, Steel Sword]
  not_printed: [.png, ravenmore, far-arc]
  pictures: 12
- repository: pulchritude022/dragonhunter
  commit: 4d4c2b2b4d2d9274ab065a2f9261dd2ad89a74c2
  path: src/dragon-movement.csv
  language: en
  made_for: squib
  total: 20
  names: [Face Threat, Stay Still, Pounce]
  printed: [Rotate to the right, with the highest Threat, Turn Right]
  not_printed: []
- repository: icsdaniel/CardgameDeck
  commit: 14aca39371a80e24272d015fca0770cee5d06735
  path: HumbleSmuggleExtraDeck.csv
  language: en
  made_for: nandeck
  total: 40
  names: []
  printed: [Hold to score, Place on any covered, 4 POINTS]
  not_printed: [.png]
  pictures: 6
- repository: icsdaniel/CardgameDeck
  commit: 14aca39371a80e24272d015fca0770cee5d06735
  path: HumbleSmuggle.csv
  language: en
  made_for: nandeck
  total: 83
  names: []
  printed: []
  not_printed: [.png]
  pictures: 4
- repository: chrisdeniaud/Roles-Delegation-4-Meetings
  commit: c571f57c51f7e89b6c8ec8656a97813154e629a9
  path: data.txt
  language: fr
  made_for: nandeck
  total: 24
  names: [Gardien du temps, Découpeur, Rapporteur]
  printed: [les contraintes de temps, Je communique de façon opportune, Gardien du cap]
  not_printed: [<i>, </i>]
- repository: chrisdeniaud/photoLangage
  commit: 034d382080de16958cbaa67aefca68aadaf7427e
  path: data.txt
  language: fr
  made_for: nandeck
  total: 64
  names: []
  printed: [Apple by Olivier Miche, Astronaut by NASA, Bridge by Skyler Smith]
  not_printed: [.jpg]
  pictures: 46
- repository: JSybrandt/card_game
  commit: 1cc9d9234bb4cd8bd6f65b77966d1200fe5e71e8
  path: cards.csv
  language: en
  made_for: script
  total: 111
  names: [Fallen Soldier, Necromancer, Traitor to Water]
  printed: [You may recruit this unit, Put one counter on Stockpile, Fallen Soldier]
  not_printed: [<END_COST>, <ANY_ACTION>, <EXHAUST>]
- repository: futurice/projectnavigationgame
  commit: d0c61124af89609dc2ca6d13c5afe9daffc8d4f8
  path: src/cards.csv
  language: en
  made_for: indesign
  total: 244
  names: [NDA interviewee, Dependencies, Incentives.]
  printed: [How are interviewees incentivised, What are the external dependencies, End user recruitment]
  not_printed: []
- repository: futurice/projectnavigationgame
  commit: d0c61124af89609dc2ca6d13c5afe9daffc8d4f8
  path: src/reward_cards.csv
  language: en
  made_for: indesign
  total: 14
  names: [Karaoke night, Oldest pub, Hike]
  printed: [Embarrass yourselves at a, Go hiking with the team, Healthy breakfast]
  not_printed: []
- repository: JoeMcGuchan/UntitledDruidGame
  commit: bdf3cedd9884d8f8c16201acd89c6d81d3a60524
  path: cards/wounds.csv
  language: en
  made_for: script
  total: 90
  names: [Spooked, Exhausted, Doomed]
  printed: [You narrowly avoid injury, Take one conviciton damage, Take a short rest]
  not_printed: []
- repository: sizezero/stone-flood
  commit: cd6648f8525e733822833a9e1387211fc290c815
  path: action.csv
  language: en
  made_for: squib
  total: 9
  names: []
  printed: [leader, follower, first]
  not_printed: []
- repository: sizezero/lfg
  commit: 26e40902f17cfb154dfd887526a36590d5d1e673
  path: armor.csv
  language: en
  made_for: squib
  total: 65
  names: [Artifact, Tier 3, Tier 2]
  printed: [prevent 2, Set 0, Tier 3]
  not_printed: [':vp:', ':trash:', ':damage:']
  pictures: 20
- repository: jamesmf/DDgame
  commit: b9024fecc4b3bfb6edcd5a3d36f3a0daabf58936
  path: treasures.csv
  language: en
  made_for: spreadsheet
  total: 24
  names: [Belt of Health, Scimitar, Amulet of Vitality]
  printed: [10 Gold, Leather Tunic, 2 Defense]
  not_printed: []
- repository: jamesmf/DDgame
  commit: b9024fecc4b3bfb6edcd5a3d36f3a0daabf58936
  path: cards.csv
  language: en
  made_for: spreadsheet
  total: 37
  names: []
  printed: []
  not_printed: []
- repository: kimadactyl/artofnoises
  commit: f51c9bcd5132e7cc404b14726d0509c69c598392
  path: wordlist.csv
  language: en
  made_for: script
  total: 147
  names: []
  printed: [bathroom, Oceania, dog]
  not_printed: []
- repository: LeonLenclos/pollos-para-todos
  commit: 268f7db0aaa2cec50fb0831e399f94c805779d19
  path: source/csv/cartes-jeu.csv
  language: fr
  made_for: script
  total: 44
  names: [Superstition, Campagne de pub, Manifestations]
  printed: [je jette une pièce, Chaque joueur perd un pion, Toucher le fond]
  not_printed: []
- repository: LeonLenclos/pollos-para-todos
  commit: 268f7db0aaa2cec50fb0831e399f94c805779d19
  path: source/csv/cartes-parti.csv
  language: fr
  made_for: script
  total: 12
  names: [Parti des sosies, Parti des vampires, Parti du Texas]
  printed: [Les Bolas, Commence la partie, Parti des citoyens]
  not_printed: []
- repository: sortilege-inc/mastra-and-commander
  commit: f8210aaee217f4d099316a31e3065746ad73233a
  path: cards/cards.yml
  language: en
  made_for: squib
  total: 18
  names: [Browserbase, Social Media Manager, Parallel Subagents]
  printed: [Trading time for tokens, Search your operator deck, Open Source]
  not_printed: [.jpeg, '**', '{attention}']
- repository: XaBerr/think-luxor
  commit: c396238d88cd3c142bb080680f910f8dd66fc429
  path: database.csv
  language: en
  made_for: script
  total: 70
  names: [Prof. Pino, El Ruben, Matera team]
  printed: [Discard your hand, Attach up to 2 coins, Prof. Pino]
  not_printed: [raw.githubusercontent.com, .png]
- repository: peaceengine/tarot
  commit: 967ee398d3895e6d1f6b5f2e3e24f787f9d00ed3
  path: Tarot - Sheet1.csv
  language: en
  made_for: nandeck
  total: 26
  names: [Reputation as Deterrer, Greed, Ontological Security]
  printed: [An actor wants political power, The importance of this reputation, led a coup in Haiti]
  not_printed: [.png, humiliation_revenge]
  pictures: 24
- repository: Ezra/crafty-myrmex
  commit: c31d7ed22ef62c53e271f09f7ab1ccd76881ffbb
  path: src/cards.csv
  language: en
  made_for: countersheets
  total: 35
  names: [the AUTHOR, the PAINTER, the EXCUSE]
  printed: [The Author is an artisan, Morning light shines through, the DESERT]
  not_printed: [.png, '#8cb8e6', decktet\img]
- repository: xharris/cards_generator
  commit: 06dfa929233951e775bd68ad453b7f4500a62321
  path: v1/cards.json
  language: en
  made_for: script
  total: 34
  names: [Broken getaway car, Negotiate, Officer Bird]
  printed: [Remove all birds in your, This bird is an expert, Crash landing]
  not_printed: [basic_bird]
  pictures: 2
- repository: xharris/cards_generator
  commit: 06dfa929233951e775bd68ad453b7f4500a62321
  path: v2/cards.csv
  language: en
  made_for: script
  total: 21
  names: [Promotion, Dismiss, Good Gun]
  printed: [Discard or fire a bird, Loaded with life bullets, Basic Bird IV]
  not_printed: [basic_bird]
- repository: PrecociouslyDigital/Cardians
  commit: 4414cec2e16b5c7f63e5223152d1c077bc2ab7d2
  path: carddata.csv
  language: en
  made_for: script
  total: 69
  names: [Strike, Counter-Strike, Earthen Influence]
  printed: [I occupy your space, Brawl 1, Saw it Coming]
  not_printed: ['*Attack*']
- repository: schwardo/cryptid-connections
  commit: ad489a2bb9035b11095ac074dd5c6c208096f676
  path: cryptids.csv
  language: en
  made_for: squib
  total: 64
  names: [Foul Mud-Mace, Swamp Strangler, The Finned Canyon-Crawler]
  printed: [Look for those eerie purple, Its skeletal visage and compound, Swamp Strangler]
  not_printed: [00_Foul_Mud_Mace, 01_Swamp_Strangler]
  pictures: 64
- repository: korpiq/precious-planet
  commit: 76769f921a19c95ce9e8032e73a2fa3f9d3098ee
  path: source/cards.csv
  language: fi
  made_for: script
  total: 87
  names: [Mekaaninen puhdistus, Aaltosuodatus, Digestoadaptaatio]
  printed: [Asumus voi valmistusvaiheessa puhdistaa, Yhteys ulos, Multaan sitominen]
  not_printed: []
- repository: HammyPig/oracle
  commit: 1eda3240276487c2f939a7f2f373e1e61cbdefe0
  path: rules/cards.csv
  language: en
  made_for: script
  total: 76
  names: [Backstab, Goody Bag+, Demon Lord]
  printed: [Ignore attack limit, Switch hands with another, Spell Tower]
  not_printed: [goody-bag-plus, card-back-role, black-hole]
- repository: lindsaykwardell/starcomgame.com
  commit: b76aaad951f6e108cf5cc433bc720d9fb481ccbc
  path: cardlist-main.csv
  language: en
  made_for: spreadsheet
  total: 196
  names: [Refinery, Filibuster, Defense Station]
  printed: [Target command has no effect, Technology, Orbital Bombardment]
  not_printed: [IndustryStats, StatecraftStats, ScienceStats]
- repository: lindsaykwardell/starcomgame.com
  commit: b76aaad951f6e108cf5cc433bc720d9fb481ccbc
  path: cardlist-planets.csv
  language: en
  made_for: spreadsheet
  total: 28
  names: [Research World, Silis Major, Homeworld]
  printed: [Only small ships and Fighters, Capital System, Statecraft]
  not_printed: []
- repository: Elleo/cccards
  commit: f466d733175aff7c1528c69a349292da3211503c
  path: front.csv
  language: en
  made_for: script
  total: 135
  names: [brak, choose, xfade]
  printed: [brak, choose, xfade]
  not_printed: []
- repository: actrsys/crystal-frontier
  commit: a40051a366d94617c9a7f2e6d24033971ea0b717
  path: card_list.csv
  language: ja
  made_for: spreadsheet
  total: 121
  names: [火走りドレイク, ヴァルグレイの萌芽, ダークエルフ・魔術師・ユニット・トークン]
  printed: [残りを望む順番で, これが死亡した時, コボルト・市民]
  not_printed: [r_hibashiri_drake, r_valgray_no_houga, 出た瞬間に仕事をするのは評価点]
- repository: Hobatron/TTS-CardGenerator
  commit: 796cb647717fa11e38eecf1817a71d58f5e7f0a0
  path: generators/cardGen-angular/equipmentCsv.csv
  language: en
  made_for: script
  total: 58
  names: []
  printed: [Stun Powder, to stun your target, Dangerous Chemicals]
  not_printed: ['{Gem:R}', '{Gold:2}', '{Dice:Crit}']
- repository: Hobatron/TTS-CardGenerator
  commit: 796cb647717fa11e38eecf1817a71d58f5e7f0a0
  path: generators/cardGen-angular/usablesCsv.csv
  language: en
  made_for: script
  total: 60
  names: []
  printed: [Instant Transmission, Teleport to that hex, Private Auction]
  not_printed: ['{Gold:1}', '{Dice:Hit}']
- repository: AndersonBrothers/Coin-and-Conquest
  commit: 4266bbec229e3652791a2d02286406b5340ef433
  path: Cards/standard.csv
  language: en
  made_for: spreadsheet
  total: 11
  names: [Wage Labor, Parish Priest, Master Artisan]
  printed: [Trash up to two cards, 2 steel 2 stone, Merchant Ship]
  not_printed: []
- repository: AlexandreNasajon/Machine-Game
  commit: 947e4eab4b32a32577dd9f1e44347b79097b0e5d
  path: Cartas - Peças.csv
  language: pt
  made_for: spreadsheet
  total: 49
  names: []
  printed: [Você pode descartar uma carta, quantidade de peças nesta máquina, Compre três cartas]
  not_printed: []
- repository: AlexandreNasajon/Machine-Game
  commit: 947e4eab4b32a32577dd9f1e44347b79097b0e5d
  path: Cartas - Objetivos.csv
  language: pt
  made_for: spreadsheet
  total: 17
  names: []
  printed: [Controlar duas máquinas que retornem, Receba uma nova carta, Compre três cartas]
  not_printed: []
- repository: xenohunter/bads-card-generation
  commit: 188eddd8c94ddcad62af58f6593d44d1ee4ac33c
  path: data/tickets.csv
  language: en
  made_for: script
  total: 39
  names: [Crippling Safetyism, Quick Hit, Prompt Engineering]
  printed: [Until this Ticket is closed, time to consolidate, MARKETING]
  not_printed: [Probably reformulate the text, It was formerly called Burnout, Probably should be in reverse]
- repository: xenohunter/bads-card-generation
  commit: 188eddd8c94ddcad62af58f6593d44d1ee4ac33c
  path: data/features.csv
  language: en
  made_for: script
  total: 34
  names: [Code Style, Landing Page, The Founder's Therapist]
  printed: [Tabs or spaces, PR Guidelines, 'From within, at least']
  not_printed: []
- repository: kovasap/market_trading_game
  commit: 35a5fafa2d3dce6e3491e2b53802e0d723fa0a2b
  path: improvement.csv
  language: en
  made_for: cardmaker
  total: 55
  names: [Farmhouse, Log Cabin, Railway]
  printed: [Store extra resources here, Anywhere, Mineshaft]
  not_printed: []
- repository: kovasap/market_trading_game
  commit: 35a5fafa2d3dce6e3491e2b53802e0d723fa0a2b
  path: people.csv
  language: en
  made_for: cardmaker
  total: 22
  names: [Governor, Forager, Trader]
  printed: [Plant 4 Grain, Build 1 improvement, Recruit 1 new person]
  not_printed: []
- repository: aaronchasan/scuffle
  commit: ed6ec300bea6965762cc6e75a90ef4c189ce25d0
  path: sample_cards.csv
  language: en
  made_for: script
  total: 144
  names: [Beef up, Friendship bracelet, Trenchcoat]
  printed: [any time you scuffle, Trade any resource for two, horse girls]
  not_printed: [.svg, PE_enthusiasts, any_resource]
- repository: TheNathanSpace/Ecosphere-Art-Generator
  commit: 5a1956d3a5f8b0762fcaddd2fa71b29bbca6543b
  path: assets-data/card_database.csv
  language: en
  made_for: script
  total: 198
  names: [Murky Water Octopus, Sardine, Thriving Rat]
  printed: [Progress the lunar phase, Crocodilian, Flashy Serpent]
  not_printed: [single swimming sardine, turtle looking up at the sky, eight tentacles]
- repository: Kazagha/Space_Exploration_Game
  commit: 6726595279719d922b8f9c17cbd366667dcdbb2e
  path: _card.csv
  language: en
  made_for: script
  total: 41
  names: [Rocket Bay, Solar Array, Heavy Railgun]
  printed: [Hunter Seeker Missile, Attack enemy for 2 points, Store 1 die on this]
  not_printed: [should be an event not, Leadership = Economy, 'faster? or better synergy']
- repository: XodoDocs/itext-legacy-tmc-CardsAgainstPDF
  commit: f938c5bf4779763c51f87073c43798510f3409b5
  path: black.csv
  language: en
  made_for: script
  total: 6
  names: []
  printed: [is a good stackoverflow question, can only lead to]
  not_printed: []
- repository: XodoDocs/itext-legacy-tmc-CardsAgainstPDF
  commit: f938c5bf4779763c51f87073c43798510f3409b5
  path: white.csv
  language: en
  made_for: script
  total: 6
  names: []
  printed: [Baruchian Egnlis, a faint taste of citrus, Dirt jokes]
  not_printed: []
- repository: Level-6-Point-3/postcode-battle
  commit: 4934ed86ec55decbf1854d1cea0770ec02420bc4
  path: cards/cards.csv
  language: en
  made_for: squib
  total: 56
  names: [Knox, Yarra Ranges]
  printed: [Number of Schools, Sum of all kindergardens, Education]
  not_printed: [staticflickr, photolist]
- repository: megamug1/space-explorer
  commit: 96fead9a7fa994d36c093fbeccfcd85424a41b72
  path: cards/locations-data.csv
  language: en
  made_for: squib
  total: 3
  names: [difficult, moderate, normal]
  printed: [Terrain, moderate]
  not_printed: []
- repository: louisrawlins/scg-prototype
  commit: 3a7a4ea39b5921cf93157dbf6ec0a69319fff5b6
  path: scg-layouts/card-data-law.csv
  language: en
  made_for: squib
  total: 4
  names: [Red Sunrise, Blue Moon, Yellow Feather]
  printed: [Green Dream, Cash, '+2']
  not_printed: []
- repository: tediris/lavender-sky
  commit: 8631b32d2553644361957350aae311f4ed993409
  path: data/hero.csv
  language: en
  made_for: squib
  total: 1
  names: [Wizard]
  printed: [master of the magical arts, Wizard]
  not_printed: []
- repository: zurfarosa/Dutch
  commit: 33669f504e1bde20ba3a265d9c3ad84cfdffefce
  path: data_expanded.csv
  language: en
  made_for: squib
  total: 40
  names: []
  printed: []
  not_printed: ['#6B8E23', burnt orange, light pink]
- repository: mattarainwater/nandeck-templates
  commit: f49811ac04fde715509ef309f47c75c8c9a4f39e
  path: cost-data.csv
  language: en
  made_for: nandeck
  total: 2
  names: [Town, Goblin]
  printed: [Heal a player 2 points, Deal 1 Damage]
  not_printed: [.jpg, assets/]
  pictures: 2
- repository: mattarainwater/nandeck-templates
  commit: f49811ac04fde715509ef309f47c75c8c9a4f39e
  path: playing-data.csv
  language: en
  made_for: nandeck
  total: 4
  names: []
  printed: []
  not_printed: ['#FF0000', '#0000FF', .png, .jpg]
  pictures: 2
- repository: rfocosi/cah-card-generator
  commit: 1a8cf471dc561b52c17b2bee8136006dc18b1c57
  path: sample/black_cards.csv
  language: en
  made_for: script
  total: 3
  names: []
  printed: [you is easy, all thanks to, For my next trick]
  not_printed: [;3;2, ;2]
- repository: CerhaAd/Card-Generator
  commit: 89d59bc61051371efe62bc43cc235644f1da0a01
  path: Cards.csv
  language: en
  made_for: script
  total: 13
  names: []
  printed: ['13', '12']
  not_printed: []
- repository: caneyshulemena-boss/memory-estados-de-venezuela
  commit: ecf5f5e45af24b6cf6d4e8a1627dcb35f170aa8c
  path: estados_venezuela.csv
  language: es
  made_for: script
  total: 50
  names: [Amazonas, Anzoátegui, Zulia]
  printed: [Puerto Ayacucho, San Fernando de Apure, Guayana Esequiba]
  not_printed: ['#F8C8D8', '#2C3E50', oil-well, gas-pump]
- repository: ryneches/GutCheck
  commit: 07dffe2fa60c7afa3e28645e3f92b8f7d7cb8d22
  path: microbiomecardsv8.csv
  language: en
  made_for: latex
  total: 135
  names: [Clostridium dificile, Checkup]
  printed: [cannot play any food cards, Got a healthy microbiome, Kanamycin]
  not_printed: []
- repository: leotsarev/fevronia.leotsarev.ru
  commit: b078de644889473db392d1073a57c392451aaa43
  path: cards.csv
  language: ru
  made_for: latex
  total: 243
  names: []
  printed: [Все пересаживаются, курортный роман, РАЗОГРЕВ]
  not_printed: [SKIP, EVENT, про~]
- repository: morgulbrut/PlayCardMaker
  commit: 65386db8a6e92f072ba327b3da83e0d77b2694e1
  path: input/cards.csv
  language: en
  made_for: latex
  total: 216
  names: [IoT Boom, SSL Bug, Yoga Teacher]
  printed: [Hooray for Hardware, Every startup using IoT, Sharing Cat Pictures]
  not_printed: ['#B24925', '#27627F', '#248C27']
- repository: eryxgames/cardmaker
  commit: 9c08e490177ff38e21f1c55c2c404d80808e4438
  path: demo_data.csv
  language: en
  made_for: script
  total: 9
  names: [Card1, Card7, Card9]
  printed: [A powerful melee attacker, Summon a random attacker, Move to an adjacent tile]
  not_printed: [.png, 'C:/Users']
- repository: John-Lee-Cooper/fluxx_maker
  commit: 9028b0ba75abebf7496e8e011b3c3a3febee5313
  path: rsrc/deck.csv
  language: en
  made_for: script
  total: 42
  names: [Draw 2, Jackpot, Creeper Sweeper]
  printed: [Draw 2 cards per turn, Creepers do not prevent you, Silver Lining]
  not_printed: [\n, '#Creeper', new_rule]
- repository: blinks/ozymandias
  commit: 6912b6385224ed5e2e98bc0f88b53e269371dcf3
  path: manifest.yaml
  language: en
  made_for: spreadsheet
  total: 48
  names: []
  printed: [when red is conquering, you may draw a card, move that many black cities]
  not_printed: [Card manifest for, list of twelve cards]
- repository: JDerekLomas/futures-deck
  commit: 363fcb6d75f784c770c31596a65eb74cf04beec3
  path: src/cards-v2.json
  language: en
  made_for: script
  total: 56
  names: [Growth, Agriculture, Autonomy]
  printed: [Food production and farming, A piece of hardware, Major Breakthrough]
  not_printed: [3.0.0, A speculative futures oracle]
- repository: TheArctesian/Articulate-IBPsychologySL
  commit: e284ddcf13f912268a652f67978c0fff947d57cb
  path: cards.json
  language: en
  made_for: script
  total: 50
  names: []
  printed: [Synaptic pruning, Illusory Correlation, Repeated Measures Design]
  not_printed: []
- repository: nhmkdev/cardmaker
  commit: 6a9f9e1055ed6f0d8c17d8c350c1c50f18e62a6a
  path: CardMaker/bin/Release/Sample/sample.csv
  language: en
  made_for: cardmaker
  total: 18
  names: [A Title, Title 2, Last Title]
  printed: [A card duplicated 10 times, comma and quotes, duplicated many times]
  not_printed: [.png, \q, \n, '@[Coin]']
  pictures: 2
- repository: danielmoniz/game-prototyper
  commit: 364c77ef47ee24e7f5623fb9739983e1a347ebac
  path: sample_project/resources/data_main.csv
  language: en
  made_for: script
  total: 87
  names: [Farm, Bakery, County Fair]
  printed: [Store your goods here, Animals reproduce, discard all grain on Farm]
  not_printed: [using easier]
- repository: Evelyn-H/glorybound-cards
  commit: 10df58fd33aa0fd3b4e6c8bf3ffab7e967ed7737
  path: cards/druid.yaml
  language: en
  made_for: script
  total: 9
  names: [Bramble Snare, Wild Companion, Grasping Roots]
  printed: [The first time I see, Begin the match with me, Invoke an additional time]
  not_printed: [\attack, \reminder, Bind in Thorns, Tooth and Claw]
  pictures: 8
- repository: Evelyn-H/glorybound-cards
  commit: 10df58fd33aa0fd3b4e6c8bf3ffab7e967ed7737
  path: cards/stitcher.yaml
  language: en
  made_for: script
  total: 9
  names: [Ritual Blade, Ward of Blood, Carrion Call]
  printed: [When I hit with my, Conjure two Skeletal Minions]
  not_printed: [\attack, \reminder, Tempest Blade, Rite of Scars]
  pictures: 8
- repository: kevincorsigon/x-monsters
  commit: 9195677bb8485b2d1e13d3979a5d2a77df15df59
  path: cards_database.json
  language: pt
  made_for: script
  total: 110
  names: [Espada Mágica, Estrela Mágica, ETC]
  printed: [Anula o próximo ataque, Remove monstros com custo, criatura]
  not_printed: [.png, cards/, total_cards]
  pictures: 110
- repository: ghostsquad/pycard
  commit: b325052034f49b3c4a08e63a17a409989aaaf4e8
  path: examples/_card.csv
  language: en
  made_for: script
  total: 21
  names: [Alien, Blind Man, Halloween Pumpkin]
  printed: [Lorem ipsum dolor sit amet, sint occaecat cupidatat]
  not_printed: [.png, this_is_invalid]
  pictures: 19
- repository: monday-sun/board-game-card-gen-example
  commit: 736e9365c92f4be607cfd3a6e00a448d8e280c88
  path: react/basic-layout-with-image.csv
  language: en
  made_for: script
  total: 2
  names: [Sample Title]
  printed: [This is a sample description, Sample Title]
  not_printed: [.tsx, .png, ./react]
  pictures: 2
- repository: cragcraig/boardgame-tools
  commit: 06f7f5789e62f98b9136e277719d9d4c0b0e4777
  path: example_files/cards.csv
  language: en
  made_for: script
  total: 14
  names: [Some Title One, Some Title Four]
  printed: [Some Text A, Some Text D]
  not_printed: []
  pictures: 2
- repository: Raimondo-M/CnScards
  commit: a9633556ee62a5a1a580040b48eba9290c7e6075
  path: CnS_cards.csv
  language: en
  made_for: script
  total: 24
  names: [Battlemaster, Armorer, Herbalist]
  printed: [When you roll maximum damage, the armor is destroyed, 'Trust me, I know']
  not_printed: [\n, Sailor_1]
- repository: For-i-in-Range2/HIPSTER-card-gen
  commit: 57d3e1bf2a61db358b4af35751bd729b9025c2f9
  path: chansons.csv
  language: fr
  made_for: script
  total: 1
  names: [Loose Canon]
  printed: [X Hail, '2019']
  not_printed: [open.spotify.com]
- repository: gamesbook/protograf
  commit: cd55b63ad32aa81ef5aa4dbb544cbfb66b0fa769
  path: examples/cards/lotr.csv
  language: en
  made_for: script
  total: 18
  names: [Gimli, Gandalf, RingWraith]
  printed: [Hobbit, Nazgul, '656']
  not_printed: []
- repository: PDXmjb/boardgame-card-generator
  commit: c83e01b989bcc4c1d6e1c2074de741a02987ba69
  path: game.csv
  language: en
  made_for: script
  total: 3
  names: [Knight, Saracen Cavalry, Camelot]
  printed: [5 Atk 3 Def, 10VP]
  not_printed: [.jpg, border-radius, font-size, darkolivegreen]
  pictures: 5
- repository: jordypereira/boardgame-card-generator
  commit: 3f1eee03d150d4e5a46283f58a3bab3a5e59cebc
  path: data/enemies.json
  language: en
  made_for: script
  total: 9
  names: [Orc Warrior, Necromancer, Fire Elemental]
  printed: [Spawns 1 Orc Warrior, a fearsome battle cry, A master of dark magic]
  not_printed: [.png, ./images]
  pictures: 9
- repository: KoltaiAdam/song-timeline-card-generator
  commit: e6d92a2a2c84bb985f884b5242df65b4e2a00dab
  path: data/example-youtube-songs.csv
  language: en
  made_for: script
  total: 24
  names: [Never gonna give you up, Enter Sandman, Zombie]
  printed: [Rick Astley, Knowing Me; Knowing You, '1977']
  not_printed: [youtube.com, youtu.be]
- repository: Nopfed/get-decked
  commit: 5b068e2b025d461477970ca6a23e4ba81a4aeed8
  path: cards.yaml
  language: en
  made_for: spreadsheet
  total: 13
  names: [Divine Bill of Greed, Tight Gloves, Fire Blast]
  printed: [Draw two cards, Deal 2 fire damage, A hefty kick]
  not_printed: [spells are one time effects, powerful random effects]
- repository: chiselwright/prototype-extra_secret_cthulhu
  commit: d45859d59a15c2e8bf304ed340323f6505976794
  path: data/extra-secret-cthulhu.csv
  language: en
  made_for: squib
  total: 34
  names: [Mix It Up, Sneak Peek, Self Sacrifice]
  printed: [Reveal your loyalty, Play At Any Time, Normal investigation restrictions still apply]
  not_printed: [hazard-sign, time-bomb]
- repository: bridgetkromhout/devops-against-humanity
  commit: f4230c950223919cd202178c7eb931683e0072d2
  path: first-printing-cards-DevOpsAgainstHumanity.csv
  language: en
  made_for: bbcards
  total: 245
  names: []
  printed: [A 2400 baud modem, Zombie processes, all the way down]
  not_printed: [noun or gerund, direct question or fill-in]
- repository: bridgetkromhout/devops-against-humanity
  commit: f4230c950223919cd202178c7eb931683e0072d2
  path: cards-DevOpsAgainstHumanity.csv
  language: en
  made_for: bbcards
  total: 914
  names: []
  printed: [Being acquired by Oracle, Halt and Catch Fire, with one weird trick]
  not_printed: [noun or gerund, 5 underscores = blank]
- repository: zeruhur/decksharp
  commit: 27ccec972fcd209afebb1e649d8832cc76220486
  path: decksharp_matrix.csv
  language: it
  made_for: nandeck
  total: 54
  names: []
  printed: []
  not_printed: []
- repository: Glamdring/enactment-game
  commit: 94bbe54aad7721a218b617c81a7acbfa2c42e176
  path: src/main/resources/cards.csv
  language: en
  made_for: script
  total: 78
  names: [Organize support march, Motivate team, Counter card]
  printed: [Disrupt team morale, Optimize financial plan]
  not_printed: []
- repository: Glamdring/enactment-game
  commit: 94bbe54aad7721a218b617c81a7acbfa2c42e176
  path: src/main/resources/quality-cards.csv
  language: en
  made_for: script
  total: 14
  names: [Charisma, Political will, Good reputation]
  printed: [Cards cost 1 less popularity, Cannot be stopped]
  not_printed: []
- repository: rampeer/alley-cats
  commit: 7720629ea282d526cf67ade33cb0e211b48e1434
  path: cards.csv
  language: ru
  made_for: script
  total: 45
  names: [Поймал мышку, Почтальон, Гроза дворов]
  printed: [Возьми 3 еды, Сбрось 2 еды]
  not_printed: []
- repository: petrkucerak/desert-journey-game
  commit: 2fd794056f370f3e638c0b8e43036ddc76dca7b2
  path: cards/datasets/pust.json
  language: cs
  made_for: script
  total: 93
  names: []
  printed: [Složte báseň, Všechny body se násobí dvěma, Toto pravidlo platí]
  not_printed: [cards/icons, ukol.svg]
- repository: kantega/elevation-of-mlsec
  commit: c4af10a2b60bcd12ce9bbe3ef8ae0e5a52035c86
  path: game/cards.yaml
  language: en
  made_for: other
  total: 52
  names: [Catastrophic forgetting, Overconfidence, Data poisoning]
  printed: [too much overlapping information, invented your own risk]
  not_printed: [berryvilleiml.com, BIML_LLM_24]
- repository: court-jus/yogire
  commit: cc5265648326609b6d4adde93d8c9990cc49bce4
  path: cards/cards.yml
  language: en
  made_for: script
  total: 53
  names: []
  printed: [Every card drawn over, shuffle ennemy deck, Datacenter CU6]
  not_printed: ['!!int']
- repository: nikeee/hackaboo
  commit: 588912168eb38070d4d5ef78806e63f0c6a81d8a
  path: data/game.yml
  language: en
  made_for: script
  total: 91
  names: [SQLite, Google Chrome, Ada Lovelace]
  printed: [Port 22, Root Server, IP Address]
  not_printed: [Some DNS Server address, schema.json, endregion]
- repository: ottouusihakala/hits-timeline-quiz
  commit: a6b3045fe475b68530c2148b3d83074106e3ecc2
  path: cards-scripts/tracks.json
  language: en
  made_for: script
  total: 485
  names: ['Oh, Pretty Woman', Can't Help Falling in Love, Brown Eyed Girl]
  printed: [Roy Orbison, Pretty Woman]
  not_printed: [open.spotify.com, USSM16401425]
- repository: 1npo/frigate
  commit: 4159920dc791f07f39057f82612ce6ba0bcba22c
  path: docs/all_perks.csv
  language: en
  made_for: app
  total: 51
  names: [Suitcase Lock]
  printed: [Disable all boss round debuffs, every time die is scored]
  not_printed: [There should be 1 of these]
- repository: Ahmed-Elmewafy/Game-Project
  commit: fb9dcb9d53371faf7cf8d4d5cd63cd487da54966
  path: cards.csv
  language: en
  made_for: app
  total: 24
  names: [Position Swap, Super Shield, Total Confusion]
  printed: [Block next negative effect, Swap places with opponent]
  not_printed: []
- repository: allcc28/Splendor-6759
  commit: b252a48ec077d78bb4ca2a8c92605bc95b1adad7
  path: modules/gym_splendor_code/envs/data/database_cards.csv
  language: en
  made_for: app
  total: 90
  names: []
  printed: []
  not_printed: []
- repository: amidos2006/sekhmet
  commit: f0b844ffee5bf63971cd8eab5984c83c5fd506f1
  path: assets/data/cards.csv
  language: en
  made_for: app
  total: 30
  names: [Absorber, Bombardo, Barbarian]
  printed: []
  not_printed: [p.cards.concat, let count = 0]
- repository: asblackstock/koikoi
  commit: 441a3060fd7a7be00abf494f1b9a2b3ec136da92
  path: deck.csv
  language: en
  made_for: app
  total: 48
  names: [Matsu Banner, Crane, Chicken]
  printed: []
  not_printed: []
- repository: Ayrtonno/Holy-Wars-TCG-Prova
  commit: 0d43bcd7abd0ee28aa43e603415706a870bd810b
  path: data/cards.csv
  language: it
  made_for: app
  total: 258
  names: [Altare dei Sette Sigilli, Araldo della Fine, Visioni Errate]
  printed: [I tuoi santi sono immuni, Puoi spostarla in cima]
  not_printed: [CRI_altare_dei, NEU_vilipendio]
- repository: Blue0505/SplendidSplendor
  commit: 6507c16bfb5757d4bca65f80419c383585ede8bb
  path: data/cards.csv
  language: en
  made_for: app
  total: 90
  names: []
  printed: []
  not_printed: []
- repository: EddyLL06/Splendor-Web
  commit: bc46b8a26641be64a150975340ecc6ee328f4718
  path: card_data/deck1.csv
  language: en
  made_for: app
  total: 40
  names: []
  printed: []
  not_printed: []
- repository: FacundoAcevedo/tp3
  commit: 41ee181f8ab6e76644c9483e7d1079019e65a25d
  path: cartas.csv
  language: en
  made_for: app
  total: 112
  names: [Abadon, Abyss Worm, Zell]
  printed: []
  not_printed: []
- repository: fouqueta/monopoly
  commit: 39faa9ab3952f7e4dd6e551997f145cb701e3b3d
  path: client/src/main/resources/cartes.csv
  language: fr
  made_for: app
  total: 32
  names: []
  printed: [Amende pour ivresse, Reculez de trois cases, Vous etes libere de prison]
  not_printed: [\nVous devez, \nRecevez]
- repository: GarrettMFlynn/the-thing-from-the-future
  commit: cb0aa847bea06aaf622196251b6da802a1a5b704
  path: assets/cards.csv
  language: en
  made_for: app
  total: 102
  names: []
  printed: [a Bestseller, Artificial Intelligence, a Breakthrough]
  not_printed: []
- repository: Innoviox/everodell
  commit: bd293781831c896f3275111ad89ca3d3b79db315
  path: data/cards.csv
  language: en
  made_for: app
  total: 40
  names: [General Store, Miner mole, Postal pigeon]
  printed: []
  not_printed: []
- repository: JeeRik/SplendAssign
  commit: bf9134ae20c2ee997aa04ea66f7fc67fc39a49d8
  path: t1cards.csv
  language: en
  made_for: script
  total: 40
  names: []
  printed: []
  not_printed: []
- repository: nicolevanderhoeven/swipefish
  commit: 34faf831634c0d7c38ecac2d33b58bbab06238d1
  path: img/personas/swipefish_personas.csv
  language: en
  made_for: script
  total: 52
  names: [Crypto Bro, Digital Nomad, Proudly Extra]
  printed: [Here for love, I only date limited editions]
  not_printed: []
- repository: Oliver191/7-wonders-duel
  commit: da13f7597d294fbe29447fc6e3bb3549a9278896
  path: game_data/card_list.csv
  language: en
  made_for: app
  total: 73
  names: [Lumber Yard, Logging Camp, Lighthouse]
  printed: [per Yellow, per Wonder]
  not_printed: []
- repository: RegisCA/ggltcg
  commit: b8823e69d4e6faeb865a7467a0b957e9f4e40095
  path: backend/data/cards.csv
  language: en
  made_for: app
  total: 40
  names: [Beary, Wizard, Bubble Blocker]
  printed: [this card wins all tussles, Gain 5 Charge]
  not_printed: ['#C74444', auto_win_tussle, 'gain_charge:5']
- repository: Russell-Codes/CS102
  commit: 858508351bfd9171ed8ff6aca5329609bfa6306e
  path: src/main/resources/game/config/cards.csv
  language: en
  made_for: app
  total: 90
  names: []
  printed: []
  not_printed: []
- repository: Salami18/singleplayer-Jacakroo
  commit: 6f8825557aa48a3d17cdd2006f9098ca0cbc5882
  path: Cards.csv
  language: en
  made_for: app
  total: 24
  names: [Ace, King, MarbleSaver]
  printed: [Fields a marble from, random empty safe zone cell]
  not_printed: []
- repository: SimonasKuprys/Card-War-Game
  commit: 3d9bf066fd8c4e491dc11b7e43f54a88785c4ede
  path: deck.csv
  language: en
  made_for: app
  total: 52
  names: [ace of spades, queen of spades, two of hearts]
  printed: []
  not_printed: []
- repository: Titouasparov/Dominion
  commit: ca686ce8b6589da98371b6e7eee2ba2d8f4e8c12
  path: cartesRoyaumes.csv
  language: fr
  made_for: app
  total: 29
  names: [Atelier, Laboratoire, Sentinelle]
  printed: [1 PV par 10 cartes, chaque autre joueur gagne]
  not_printed: []
- repository: Toctave/splendor-ai
  commit: 7e5bc06dc2f98a4e604dc77050a622459c9d0dc8
  path: cards.csv
  language: en
  made_for: app
  total: 90
  names: []
  printed: []
  not_printed: []
- repository: Vincenz0Git/pygame
  commit: 4a1f161498dd79a9429ff03d0e47ef587afa16bc
  path: resources/deck.csv
  language: en
  made_for: app
  total: 117
  names: []
  printed: []
  not_printed: []
- repository: Ziad-Abdou1/Game_Jackaroo
  commit: 83ad2fb9609839e01f119ac9aa65b689be4e029d
  path: Cards.csv
  language: en
  made_for: app
  total: 102
  names: [Ace, MarbleBurner, MarbleSaver]
  printed: [Fields a marble from, Selects an opponent marble]
  not_printed: []
- repository: 2n1nyn1n2/vz-cyberpunk-card-game
  commit: b6945e77d873834a75116223f48df2c86d9ea329
  path: data/characters.json
  language: en
  made_for: app
  total: 13
  names: []
  printed: [Cooks for the mine, Poison the foreman, Find time to dig]
  not_printed: ['res://assets', the_chef.jpg]
  pictures: 13
- repository: AgentLiebo/insane-monopoly
  commit: 8a7f2c295be8f10aa995df53e93d2a362851c49a
  path: data/cards.json
  language: en
  made_for: app
  total: 10
  names: [Reality Slingshot, Rules Lawyered, Contractor Frenzy]
  printed: [Go directly to Jail, Place one free house]
  not_printed: [chance_repair, rentMultiplier]
- repository: Andy-Robertson/products-for-the-planet
  commit: 49d8fbb2e161a682509f5c98fd49d25c51ce4e25
  path: cards/cards.json
  language: en
  made_for: app
  total: 11
  names: [Transportation, Greenhouse Gases, Growing your own food]
  printed: [Humans are the root cause, released by burning fossil fuels]
  not_printed: []
- repository: arthurmauvezin/continuous-delivery-game
  commit: eb180d74482bb53b7525b46d843accee97b8f1a8
  path: data/cards.yml
  language: fr
  made_for: squib
  total: 27
  names: [AGILE BASICS]
  printed: [Backlog management, Continuous improvement, Le Product Owner met]
  not_printed: [icons/agile.svg, agile_color, light_text]
- repository: AubinVert/SplendorDuel
  commit: c051692d1d065a9223f59b02615c89fa58c51bfb
  path: src/cartes.json
  language: fr
  made_for: app
  total: 71
  names: []
  printed: []
  not_printed: [Carte_1.png, Carte_71.png]
  pictures: 71
- repository: chicagoruby/hack-night-uno
  commit: e18e4c920a828cc77c1b0b9d2fda723a4754ec32
  path: data/deck.json
  language: en
  made_for: app
  total: 108
  names: []
  printed: [Wild Draw 4]
  not_printed: []
- repository: ChurchmanKingzi/ArcanumExam
  commit: 4c177c933d31aaa31e0ad8ca23f1646c52872a4d
  path: cards/cards.json
  language: en
  made_for: app
  total: 400
  names: [Angelwing Backpack, Angry Cheese, The Transfer Student]
  printed: []
  not_printed: []
- repository: IV-Studio/SillyRacingGame
  commit: 552cccaeea52af148c022a7f1d18c6c00e03dc1d
  path: data/abilities.csv
  language: en
  made_for: script
  total: 47
  names: [Reroll Engine, Turbo Intake, Risk Dividend]
  printed: [reroll a weak die pool, Roll 1 extra die]
  not_printed: [ability_reroll_engine, reroll_once, threshold=2]
- repository: IV-Studio/SillyRacingGame
  commit: 552cccaeea52af148c022a7f1d18c6c00e03dc1d
  path: data/mystery_cards.csv
  language: en
  made_for: script
  total: 8
  names: [Reroll Kit, Spare Can, Overclock]
  printed: [Ignore a trap, Gain 3 coins]
  not_printed: [card_reroll, sabotage_blast, die_color=yellow]
- repository: Lyrye/CardGenerator
  commit: e824953cd86def4c51b46de7a6a49a99ae32ec50
  path: src/main/resources/Cartes.csv
  language: fr
  made_for: script
  total: 60
  names: [Médiation, Petits pains, Respectez Scrum]
  printed: [évité la fin du monde, est un facilitateur, pendant 2 tours]
  not_printed: []
- repository: Lyrye/CardGenerator
  commit: e824953cd86def4c51b46de7a6a49a99ae32ec50
  path: src/main/resources/Scrum.csv
  language: fr
  made_for: script
  total: 84
  names: []
  printed: [Peux découper un problème complexe, Profiter des bénéfices de Scrum]
  not_printed: []
- repository: LabHackerSP/guess_who
  commit: faafb77ec60bda7d5985665fb5b827ff53e5bb7e
  path: dados/vereadores.json
  language: pt
  made_for: script
  total: 55
  names: [Adilson Amadeu, Adriana Ramalho, Alessandro Guedes]
  printed: [Adilson Amadeu, Adriana Ramalho]
  not_printed: [saopaulo.sp.leg.br, fotos/, .jpg]
  pictures: 55
- repository: gaetanbarras/cardGenerator
  commit: aed6718e5f443f0ccd482ff78428515b81ad4f1d
  path: personnage.csv
  language: fr
  made_for: script
  total: 60
  names: []
  printed: [Finir son travail au garage, Finish work in the garage, Étudiant et coureur]
  not_printed: [gee_me_002, MENTEUR - Dealer, Factures de service de voiture]
  pictures: 59
- repository: SteveDeeds/card_maker
  commit: 8abf1d1267d540a4671776f776a3af2d3188f7fa
  path: cards.csv
  language: en
  made_for: script
  total: 52
  names: [Pretty Rainbows, Gentle Breeze, Sweet as Candy]
  printed: [You only make, carrying whispers of peace, Add a harmony line]
  not_printed: []
- repository: MechaGK/CodeOfCardsPrint
  commit: ec2c466b8263ec683a4b056dee9e4745a5a7e99c
  path: data/cards.tsv
  language: en
  made_for: script
  total: 126
  names: [Repeat 3, break execution, On Turn Start]
  printed: [Decrement function cycles, Other must discard a card]
  not_printed: []
- repository: ubvu/OpenTOScience
  commit: fcbe92b3f966285dbf275cdf5e9a30e63dfa87c2
  path: CardContentRed.csv
  language: en
  made_for: other
  total: 15
  names: [Open Access, Peer Review, Citizen Science]
  printed: [Research Data Management, Academic Integrity]
  not_printed: []
- repository: ubvu/OpenTOScience
  commit: fcbe92b3f966285dbf275cdf5e9a30e63dfa87c2
  path: CardContentWhite.csv
  language: en
  made_for: other
  total: 55
  names: [Inclusivity, Cat Memes, Spaghetti Code]
  printed: [Stochastic Parrots, Reclaiming The Internet]
  not_printed: []
- repository: neelsbester/hitster
  commit: 9e057fa6aedf73af9c90b3b29084ecd3c8d51d6d
  path: white_people_turnt.csv
  language: en
  made_for: script
  total: 3070
  names: [Come On Eileen, Sweet Home Alabama, Livin' On A Prayer]
  printed: [Dexys Midnight Runners, Lynyrd Skynyrd]
  not_printed: [open.spotify.com]
- repository: orinatic/card-gen
  commit: 5aff5ff5c2fa5c19eec7f22b3b7ddcf6eaf55893
  path: cards.json
  language: en
  made_for: script
  total: 54
  names: [Clumsy Dodge, Shield Block, Judo Toss]
  printed: [Move one square, down the priority track]
  not_printed: [<br/>, '{DC}']
- repository: lkingsford/18dracula
  commit: a70615c04ab480c18fa936933c45aabae1901e5d
  path: Monsters.csv
  language: en
  made_for: countersheets
  total: 85
  names: [Steelclaw, Swearwolf, Count Dracula]
  printed: [will see you now, Eaten by 4, Functions as 4 skeletons]
  not_printed: ['#dbdbe3', '#da8787', 'style:fill']
- repository: 4rchx824/CS102
  commit: 40167a73ec977908ab6dc158c861f6451f9149e4
  path: resources/cards.csv
  language: en
  made_for: app
  total: 90
  names: []
  printed: []
  not_printed: []
- repository: abregado/champions-combat
  commit: 8954e2192e0236a334981b0cd507f33ce92923c0
  path: files/card-data.csv
  language: en
  made_for: nandeck
  total: 78
  names: []
  printed: []
  not_printed: [images/style, style-01.png]
  pictures: 9
- repository: aquach/mag-blast
  commit: cd2b2e12381eef20718389fd77e9e244adcb5994
  path: cards/actions.csv
  language: en
  made_for: app
  total: 101
  names: [Temporal Flux, Strategic Allocation, Catastrophic Damage]
  printed: [Play at any time, That ship is immediately destroyed]
  not_printed: [CatastrophicDamageCard, StrategicAllocationCard]
- repository: bmboucher/wingspan
  commit: 04a17b107c827da0006e949f5de9b3a8cdccb68c
  path: cards.csv
  language: en
  made_for: app
  total: 180
  names: [Acorn Woodpecker, American Avocet, Yellow-Rumped Warbler]
  printed: [You may cache it, behind this bird]
  not_printed: []
- repository: ConanGuy/Splendor
  commit: 427de02cbebcd3554fa44a67feed1fba3dc7f83c
  path: card_list.csv
  language: en
  made_for: app
  total: 90
  names: []
  printed: []
  not_printed: []
- repository: djborschtbeats/SplendorDuelComputer
  commit: ea654b10475c9eccae50c52d4830daaa99a78ad1
  path: resources/deck/deck.csv
  language: en
  made_for: app
  total: 67
  names: []
  printed: [Go Again]
  not_printed: []
- repository: dranpencil/Hunter
  commit: 39118756b84a7e2d630b00fdf9ccc5c82243cce4
  path: Monster.csv
  language: zh
  made_for: app
  total: 36
  names: []
  printed: [偷走玩家2金幣, 玩家受傷無法獲得經驗]
  not_printed: []
- repository: Emilezola0/Quizalia
  commit: 9d50e5d83cc10c0af8126dc203d57f086cf353e6
  path: questions.csv
  language: fr
  made_for: app
  total: 61
  names: []
  printed: [Quel oiseau symbolise la paix, Quel sport utilise une raquette, Raton laveur]
  not_printed: []
- repository: Evylon/terraforming-mars
  commit: 119325e22cbe1a29fe1d5b1b6373fa9886bd56a9
  path: card_list.csv
  language: en
  made_for: app
  total: 379
  names: [Colonizer Training Camp, Deep Well Heating, Stormcraft Incorporated]
  printed: [Increase temperature 1 step, When any colony is placed]
  not_printed: []
- repository: JonK22/CAH
  commit: 33c390a2ba39efc804638017cb88ef025aeebe0b
  path: White.csv
  language: en
  made_for: app
  total: 463
  names: []
  printed: [Flying sex snakes, German dungeon porn]
  not_printed: []
- repository: KevTheGame-Dev/runemonsters-osrs
  commit: 452c5ca62a8dc01f4113eae2144e5919f643e0fa
  path: assets/cards/cards.csv
  language: en
  made_for: app
  total: 86
  names: [Harold Death Esq, Muncher, Brassican Mage]
  printed: [comes to us all, The power of cabbage]
  not_printed: [GIEL-EN000201.png, GuthixBG]
  pictures: 86
- repository: KNAG-PW/engine-splendor
  commit: 24329cb05ce33286e71196e37104f49189e8cff0
  path: data/cards.csv
  language: en
  made_for: app
  total: 90
  names: []
  printed: []
  not_printed: []
- repository: Leohemmingsson/D7032E-Tenta
  commit: de722bb93bebd01a8ae6d9c2f6c0e72e00efe62a
  path: data/boomerang_australia/cards.csv
  language: en
  made_for: app
  total: 28
  names: [The Bungle Bungles, Margaret River, Port Arthur]
  printed: [Western Australia, Indigenous Culture]
  not_printed: []
- repository: mattsehgal/wingspanAI
  commit: bb5dd2faec5d4f1cd288714b9b717aa16e50ffcb
  path: data/BaseGameBirds.csv
  language: en
  made_for: app
  total: 180
  names: [Acorn Woodpecker, American Bittern, Yellow-Headed Blackbird]
  printed: [You may cache it, Melanerpes formicivorus]
  not_printed: []
- repository: mikelit15/palace
  commit: 4f3a49eadcb31f8e7c15316549e49486a2602322
  path: src/main/resources/cards.csv
  language: en
  made_for: app
  total: 52
  names: []
  printed: []
  not_printed: [cards/c2.png, d13.png]
  pictures: 52
- repository: mikyjpeg/mikyjpeg-AsyncHIS
  commit: cefe2c036a3de997c72deb4de2eb377eae4da5dc
  path: resources/cards.csv
  language: en
  made_for: app
  total: 116
  names: [Holy Roman Empire, Thomas Cromwell, Rough Wooing]
  printed: []
  not_printed: []
- repository: monkeymoves/FutureCardsHwb
  commit: 79ac6a72982e4bb50e9a808a9aa8fe6c0326694e
  path: content/cards.csv
  language: en
  made_for: app
  total: 44
  names: [Commission Evidence Review, Draft Policy Brief, Capacity Strain]
  printed: [Bring together key stakeholders, Write a concise policy document]
  not_printed: []
- repository: myrahmoun/CtrlAltDefeat
  commit: ed13d4e5b05762d8600687f38d158461caf32620
  path: CardData/actionCards.csv
  language: en
  made_for: app
  total: 89
  names: [Technology Fails, Risk Management, Keep a Zero Day Exploit]
  printed: [Discard 1 Technology card, Your equities board decides]
  not_printed: []
- repository: nico916/dominion-cpp
  commit: c931f0f323ff085366de351261e8b5366b72aceb
  path: cartes.csv
  language: fr
  made_for: app
  total: 29
  names: [Cuivre, Laboratoire, Milice]
  printed: []
  not_printed: []
- repository: nikmart/what-could-go-wrong-ai
  commit: d69891087dd07332aec08d6ae10b10fd7bf70cd4
  path: responses-ai.csv
  language: en
  made_for: script
  total: 99
  names: []
  printed: [Servers go down, Out of scope data, Unionized labor]
  not_printed: []
- repository: ninhhuynh/monopoly
  commit: b1280256d9a5227364b2846a4a1ecf7af96310cf
  path: be/chest.csv
  language: en
  made_for: app
  total: 14
  names: []
  printed: [Clubbing with friends, Get out of jail free, It is your birthday]
  not_printed: [getmoney, lostmoney]
- repository: OmarIsmail11/UnoCardGame
  commit: ea105fb237829640175faf0cec0c8abc12fd8aa3
  path: Cards.csv
  language: en
  made_for: app
  total: 108
  names: []
  printed: []
  not_printed: [images/normal, wildcard-draw-four.png]
  pictures: 54
- repository: raetan2023/cs102-splendor-project
  commit: dc80f6cc5335ae422be59655825d51b6146262ae
  path: data/development_cards.csv
  language: en
  made_for: app
  total: 90
  names: []
  printed: []
  not_printed: []
- repository: RozalineKaram/Jackaroo-Game
  commit: 928ee04f9b64c336b77233f9bb63d8cdb5676695
  path: Cards.csv
  language: en
  made_for: app
  total: 36
  names: [Ace, Burner, Saver]
  printed: [Field a marble from home, Destroy another marble]
  not_printed: []
- repository: sergebruni/mamones-con-mamones
  commit: 5f0b69a109bbc87dcec6c24775bc687772a1d67d
  path: cartas.csv
  language: es
  made_for: app
  total: 659
  names: [El Pollo Brito, 'Nagueboná, Vladimir', El cuaderno Caribe forrado con plástico transparente]
  printed: [El reclamo viral que repetimos, Útil escolar de élite]
  not_printed: []
- repository: Swahaha/SplendorBot
  commit: 38e9167c5c9cbbe4bb044aa93c435f8d086155f3
  path: data/cards.csv
  language: en
  made_for: app
  total: 90
  names: []
  printed: []
  not_printed: []
- repository: umarbektokyo/matetra-engine
  commit: 7a2df7b4c085f998d2b518a35f04f283320a7da1
  path: cards/cards.csv
  language: en
  made_for: app
  total: 64
  names: [Multiplication, Pythagorean Theorem, Cupid's Number]
  printed: [Roll the dice twice, just replace it with 9]
  not_printed: [CONSTGRAHAM, CONSTCUPID]
- repository: Cedric0510/Synergie
  commit: 5b1f4023f581e9852eee9088f957a6d2150134d6
  path: scard_game/assets/data/cards.json
  language: fr
  made_for: app
  total: 19
  names: [Tactile, Négociations, Safe Zone]
  printed: [Victoire totale au bout, doit complimenter son adversaire]
  not_printed: [assets/images/cards, blue_005]
  pictures: 18
- repository: christiankarldelhey/scoville
  commit: 76b73b5e1e550accc92f717a94ea91db3bc25750
  path: src/data/deck-characters.json
  language: en
  made_for: app
  total: 30
  names: [Oliver Callaway, Charlotte Pemberton, Henry Blackwood]
  printed: []
  not_printed: [l-cerveza.jpg, in_deck]
- repository: Curbvu/bourbonomics
  commit: 7d1a6accb24241b44e19c82fcd62c93dc9c6debc
  path: packages/engine/content/operations.yaml
  language: en
  made_for: app
  total: 46
  names: [Market Manipulation, Bourbon Boom, Barrel Broker]
  printed: [Move the Demand Track up, not enough thirst]
  not_printed: [market_manipulation, kept for variety later]
- repository: XBigTK13X/villainous-automa
  commit: 8d578feb76777399ba941a39e9bd49478bad2e45
  path: print-and-play/disney/villains.csv
  language: en
  made_for: nandeck
  total: 30
  names: [Captain Hook, Jafar, Maleficent]
  printed: [redraw your starting hand, curse cards cost two extra, GENIE is under your control]
  not_printed: []
- repository: XBigTK13X/villainous-automa
  commit: 8d578feb76777399ba941a39e9bd49478bad2e45
  path: print-and-play/marvel/villains.csv
  language: en
  made_for: nandeck
  total: 12
  names: [Hela, Killmonger, Taskmaster]
  printed: [at least one soul mark, HACKING RIG gives two power, KLAW is defeated]
  not_printed: []
- repository: Charliemander13/GameJam24
  commit: 4f6804b6ce6841300bc3774fc5c5037d17126911
  path: cardData.csv
  language: en
  made_for: script
  total: 45
  names: [Fake Fall, Love Struck, Office Crush]
  printed: [Classic Horror Movie, Will and Testament]
  not_printed: []
- repository: Charliemander13/DecorumCardMaker
  commit: cf894dddf54818e6561d4a267f15b5dcdb0f416a
  path: cardData.csv
  language: en
  made_for: script
  total: 40
  names: [Tony, Mama Bologne, Dr. Susan Doku]
  printed: [grocery store rat race, must be painted blue, exactly one lamp packed]
  not_printed: []
- repository: kriegschrei/5eSpellCardGenerator
  commit: 9e7a0b24cda2a5558ed75a8a717eb5981ef45925
  path: DruidSpells.csv
  language: en
  made_for: script
  total: 24
  names: [Animal Friendship, Charm Person, Thunderwave]
  printed: [you mean it no harm, attempt to charm a humanoid, emits a thunderous boom]
  not_printed: []
- repository: TallesSC/CodeRush-card-generator
  commit: ff4ba6bfc8a9ff7c21a41885a51944a9d1ee40cd
  path: Cartas - JS.csv
  language: pt
  made_for: script
  total: 25
  names: []
  printed: [Qual o tipo das variáveis, Boolean e Number, valor da variável resultado]
  not_printed: []
- repository: TallesSC/CodeRush-card-generator
  commit: ff4ba6bfc8a9ff7c21a41885a51944a9d1ee40cd
  path: Cartas - Pseudocódigo.csv
  language: pt
  made_for: script
  total: 35
  names: []
  printed: [Qual é a saída, qual trecho está faltando, valor impresso ao final]
  not_printed: []
- repository: tdhowe/Ballquest
  commit: 73d420d67566d61cf2a44889e48cac714236b975
  path: BallQuest.csv
  language: en
  made_for: script
  total: 108
  names: [Leather Cap, Feathered Hat, Mithril Leggings]
  printed: [This helm sure is great, Deal 15 Magic Damage, wine-stained and flamboyant]
  not_printed: [38.46%, 30.77%]
- repository: mwray/CardPrototyper
  commit: 8bae31ff1c9f21142c46fefddacd1d06952a8e76
  path: Test_cards.csv
  language: en
  made_for: script
  total: 20
  names: [Pinning Shot, Quick Shot, Shield Bash]
  printed: [only move one hex, Fire twice with this weapon]
  not_printed: ['[Title]']
- repository: shawnsquire/EspionageCardCreator
  commit: aeab032ce14b9b7bf72cc8ffacf776ad3f038b6c
  path: cards.csv
  language: en
  made_for: script
  total: 131
  names: [Assassin, Demolitionist, Inside Man]
  printed: [Destroy any building, Draw 1 additional card, worth another influence roll]
  not_printed: []
- repository: kendreaditya/cards-against-maya
  commit: 4285fa91e326f6f246bf863236333ef91ff5393d
  path: cards/cards_against_maya_top612.csv
  language: en
  made_for: script
  total: 612
  names: []
  printed: [watching the ashram kids, Solitary bhajan in a locked, The cave Jambavan dragged]
  not_printed: []
- repository: micah-roberson/card_game_AI_generator
  commit: 74367353d3752b47fa30df9d8cd426b6920938d8
  path: AreaIdeas.csv
  language: en
  made_for: script
  total: 25
  names: [Towering Fortress, Mirage Barrier, Dragon Lair]
  printed: [impervious to all attacks, All areas lose their resistances]
  not_printed: []
- repository: micah-roberson/card_game_AI_generator
  commit: 74367353d3752b47fa30df9d8cd426b6920938d8
  path: SpellIdeas.csv
  language: en
  made_for: script
  total: 125
  names: [Rockslide, Earthen Grasp, Hurricane Surge]
  printed: [Causes a rockslide that crashes, Summons a destructive hurricane]
  not_printed: []
- repository: gringer/synthesis
  commit: 326e7879b0b87dfea45fe4e9c00a408eb3f4590a
  path: cardData.csv
  language: en
  made_for: script
  total: 20
  names: []
  printed: [Create any peptide, The spark of life, Move a protein up to]
  not_printed: []
- repository: beammeup8/CardGameGenerator
  commit: 5f9f434cc3aa63ea047cdfd5cab6028c86f4ff4c
  path: resources/Geocaching/geocachingWordBank.tsv
  language: en
  made_for: script
  total: 202
  names: []
  printed: [abandoned structure, bison tube, wireless beacon]
  not_printed: []
- repository: HeatPhoenix/dndcardgen
  commit: 6087dce5a4a2372648440b8c01fe89cb782b2f2c
  path: my_monsters.json
  language: en
  made_for: script
  total: 12
  names: [Walking Mushroom, Living Armor, Red Dragon]
  printed: [natural air purifiers and decomposers, irritating and mildly toxic]
  not_printed: [.webp, '#ffd4c4']
  pictures: 12
- repository: HeatPhoenix/dndcardgen
  commit: 6087dce5a4a2372648440b8c01fe89cb782b2f2c
  path: dungeon_skills.json
  language: en
  made_for: script
  total: 7
  names: [Monster Chef, Forbidden Revival, Iaijutsu]
  printed: [turns viscera into sustenance, harvested monster parts, Once per floor]
  not_printed: []
- repository: stephenswat/dnd-spelldeck
  commit: 17e7df4d1ae44045fbdaee0af13f8710415555b8
  path: data/spells.json
  language: en
  made_for: latex
  total: 361
  names: [Acid Splash, Fireball, Zone of Truth]
  printed: [hurl a bubble of acid, boundaries of the truth]
  not_printed: []
- repository: PajaS22/SVM-hra
  commit: 5837a84917b436e45411e317b675cfa6e54c589d
  path: Input/mycards.csv
  language: cs
  made_for: script
  total: 47
  names: [Slibový oheň, Dobrý skutek každý den, Skautský ples]
  printed: [Všichni rádi tančí, A další vystoupení předvede]
  not_printed: [dobry_skutek, 1gooddeed, sluzba_kuchyn]
  pictures: 47
- repository: dennmuel/custom-packs
  commit: 64cc2f7e5af097d033cc03e5529b8b5ad1866452
  path: packs/schakal-edition.json
  language: en
  made_for: none
  total: 701
  names: []
  printed: [walk into a bar, All I want for Christmas, Your stupid face]
  not_printed: []
- repository: dennmuel/custom-packs
  commit: 64cc2f7e5af097d033cc03e5529b8b5ad1866452
  path: packs/a-handmaids-fail.json
  language: en
  made_for: none
  total: 671
  names: []
  printed: [a few months of seperation, Your taste of men]
  not_printed: []
- repository: WesselvanDam/hitster-card-generator
  commit: d888f54361f307936ed1990a9c575256d254a4a2
  path: assets/ts-all.csv
  language: en
  made_for: script
  total: 350
  names: []
  printed: [Tim McGraw, Picture To Burn, The Life of a Showgirl]
  not_printed: [2Fn01AIMyHbha2ceNQeOqw, 'spotify:track']
- repository: ep1cman/DnD-Card-Generator
  commit: 6289457841baaa64a576c9388fc199e07049880b
  path: example/srd.yaml
  language: en
  made_for: script
  total: 320
  names: [Avatar of Death, Aboleth, Adult Black Dragon]
  printed: [known to its summoner, half the hit point maximum]
  not_printed: [<br/>, Goblin.png]
  pictures: 1
- repository: aquavitae/rpg-cards
  commit: 9287bdcab22facb108af4320af7fe75bce9c35b1
  path: spells.csv
  language: en
  made_for: script
  total: 461
  names: [Acid Splash, Blade Ward, Wish]
  printed: [hurl a bubble of acid, remaining recovery time decreases]
  not_printed: [<br>, <i>]
- repository: aquavitae/rpg-cards
  commit: 9287bdcab22facb108af4320af7fe75bce9c35b1
  path: sources/items/custom.yml
  language: en
  made_for: script
  total: 8
  names: [Wolfbite, Smoke Bomb, Sunsword]
  printed: [This fine willow longbow, expended charges daily at dawn]
  not_printed: [high-shot, fanpop.com, '*danse macabre*']
- repository: baysidejr/MMRPGPowerCardsV2
  commit: 7dfadf0c5c2ccdfa4f5b11aa20c5b383f0762077
  path: marvel_powers.json
  language: en
  made_for: script
  total: 321
  names: [Accuracy 1, Accuracy 2, Animated Illusion]
  printed: [an ace with ranged attacks, their Agility damage multiplier, stunned for one round]
  not_printed: []
- repository: noamshech/sotdl-spell-cards
  commit: e921a343d192756f02a892f2ce51b7c988e2f775
  path: spell_cards.csv
  language: en
  made_for: app
  total: 330
  names: [Stir the Air, Wind Blast, Evoke Gale]
  printed: [You create a light breeze, moved half the distance]
  not_printed: [extracted_images, .png, .pdf]
- repository: jjt/TwiStrug
  commit: 870569aee1835764bbdd2ce513898570eb815e95
  path: misc/cards.tsv
  language: en
  made_for: app
  total: 110
  names: [Asia Scoring, Europe Scoring, Middle East Scoring]
  printed: [per controlled Battleground country, Add 2 US Influence]
  not_printed: []
- repository: yene/Monikers
  commit: e02db22bc0fcc1c12d35a9cd05a0f8dd111b180e
  path: cards.json
  language: en
  made_for: app
  total: 476
  names: [Doge, Rick Santorum, Blacula]
  printed: [An Internet meme that shows, Comic Sans text that describes]
  not_printed: []
- repository: chagan/random-cah
  commit: fac33a5c1a6666b34f3f8d8f61ce2a5e1f33f646
  path: cardlist.csv
  language: en
  made_for: app
  total: 631
  names: []
  printed: [A bag of magic beans, A balanced breakfast, CONSTRUCT ADDITIONAL PYLONS]
  not_printed: []
- repository: francois07/monopoly
  commit: ab59ae340f6c8d2f9211af1cf7f70de58ae5faa1
  path: cartes.csv
  language: fr
  made_for: app
  total: 30
  names: []
  printed: [Rue de la Paix, deuxième Prix de Beauté, Vous héritez 100]
  not_printed: [CARTE_TELEPORTATION, CARTE_ARGENT]
- repository: kriegschrei/5eSpellCardGenerator
  commit: 9e7a0b24cda2a5558ed75a8a717eb5981ef45925
  path: DruidSpells2.csv
  language: en
  made_for: script
  total: 5
  names: [Earth Tremor, Magic Stone, Ice Knife]
  printed: [You cause a tremor, While the link is active]
  not_printed: []
- repository: speclimb/StirFryEighteen
  commit: f23570c636aa0a6ecc9fe5af330e8afdb0244832
  path: CardListNew.csv
  language: ja
  made_for: app
  total: 19
  names: [鶏肉, 豚肉, 海老]
  printed: [調理に必須, 捨てたらカード2枚引ける]
  not_printed: [noodle.png, 点数Nは点数が低い順に書くこと, REQUIRED]
  pictures: 9
- repository: juicemcpeso/innovation-app
  commit: 5cc27dbf3a452408f32e635382c865cab8cb8705
  path: cards/card_list.csv
  language: en
  made_for: app
  total: 43
  names: [Agriculture, Metalworking, Mysticism]
  printed: [You may return a card, repeat this dogma effect, splay your green cards up]
  not_printed: []
- repository: juicemcpeso/innovation-app
  commit: 5cc27dbf3a452408f32e635382c865cab8cb8705
  path: cards/special_achievement_list.csv
  language: en
  made_for: app
  total: 5
  names: [Empire, Monument]
  printed: [Claim this special achievement immediately, claimed via Construction]
  not_printed: []
- repository: XSSVI/Proto-Spirit-TCG
  commit: abad6bc009ae8599166699ae5e5a688083c2fc0a
  path: cartas.csv
  language: en
  made_for: app
  total: 65
  names: [magic trick, inspiring leader, neko the cat ninja]
  printed: [dungeon crawler, human vessel]
  not_printed: []
- repository: LucPrestin/Extreme-Pro-gaming
  commit: 55afd4cd11edf9b4c89ebe917de93739d4ffbaf3
  path: Karten/cardsources/Features.csv
  language: de
  made_for: latex
  total: 27
  names: [Alle Texte freundlicher machen, LDAP-Integration, Übersicht im Side-panel hinzufügen]
  printed: [ein veraltetes Feature ersetzt, ging schneller als erwartet, Shotgun Surgery betreiben]
  not_printed: [\dontcountfordebtcalculation, '\kosten{']
- repository: LucPrestin/Extreme-Pro-gaming
  commit: 55afd4cd11edf9b4c89ebe917de93739d4ffbaf3
  path: Karten/cardsources/Events.csv
  language: de
  made_for: latex
  total: 9
  names: [Startschwierigkeiten, Ein frischer Wind, Unmut im Team]
  printed: [ein Sommerfest veranstaltet, einen sehr schlechten Tag, kurz vor dem Release]
  not_printed: [\underline, \textbf, \glqq]
- repository: Nicolas0208/emergence
  commit: 3a61d36219d81122dd6215be1f1365900eb0aceb
  path: cards_software.csv
  language: en
  made_for: latex
  total: 20
  names: [A-2 system, Minix, TensorFlow]
  printed: [Early example of free software, inspired Linux, machine learning framework]
  not_printed: []
- repository: Nicolas0208/emergence
  commit: 3a61d36219d81122dd6215be1f1365900eb0aceb
  path: tools.csv
  language: en
  made_for: latex
  total: 31
  names: [UNIVAC, MySQL Database Engine, Chromebooks]
  printed: [system for storing data, to run Java programs, Laptops running Chrome OS]
  not_printed: [History_of_free_and_open, logo.png, '9323475']
  pictures: 25
- repository: Vrixyz/techycards
  commit: d59609b76e85d0fd099544c34af249337b035aa1
  path: editions/2024_10/sources/members.csv
  language: en
  made_for: other
  total: 28
  names: [Ferris, Crab emoji, DropBear]
  printed: [Unofficial mascot for Rust, Activate an enemy card, Ready to rave]
  not_printed: [more-crabby-things, jsfiddle.net]
- repository: Vrixyz/techycards
  commit: d59609b76e85d0fd099544c34af249337b035aa1
  path: editions/2024_09/sources/crates.csv
  language: en
  made_for: other
  total: 24
  names: [firewall, crossbeam, hashbrown]
  printed: [Discard a played technique, Parsing data from the stack, Each player hide a crate]
  not_printed: []
- repository: asarode/card-creator
  commit: 900b7124afae6354ecb98c2e9fdd4c7aba8db597
  path: assets/demo.csv
  language: en
  made_for: html
  total: 12
  names: [Slaughter, Spike Pit, Memory Mountain]
  printed: [Destroy Target Creature, Deal 5 damage to everything, Enters the battlefield tapped]
  not_printed: []
- repository: asarode/card-creator
  commit: 900b7124afae6354ecb98c2e9fdd4c7aba8db597
  path: app/Workbook2.csv
  language: en
  made_for: html
  total: 20
  names: [Slaughter, Golden Age, Spike Pit]
  printed: [Exile Target Creature, assign an additional worker, Deal 7 damage]
  not_printed: []
- repository: cube-drone/arkham_gameslab
  commit: 4952b5333c0fef22a9646cc0d5a12c417fe0bc99
  path: wasteland/crisis_deck.yaml
  language: en
  made_for: script
  total: 89
  names: [Carnivorous Fern, Powder Puff, Cockroach Hunting Pack]
  printed: [a simple houseplant, a deadly threat, horrible and disgusting]
  not_printed: [<em>]
- repository: cube-drone/arkham_gameslab
  commit: 4952b5333c0fef22a9646cc0d5a12c417fe0bc99
  path: Beyond-Megaton/Allies.yml
  language: en
  made_for: script
  total: 13
  names: [Duke, Mr. Gutsy, Ranger Dan]
  printed: [Prevent 1 damage, Trash Duke during an encounter, When performing an exploration]
  not_printed: []
- repository: daniellacosse/scrapyard-card-prototype
  commit: b54f1e456f6a136c209b239cb298bc396b1b3a74
  path: scrapper_module/cache.csv
  language: en
  made_for: squib
  total: 68
  names: [Atomizing Barrier, Tri Treads, Elemental Infuser]
  printed: [gains an additional movement, Weapon can only fire, start of the combat phase]
  not_printed: []
- repository: stoleks/card_printer
  commit: c97a57ec73da0b44a1bf1a094ac5df05e811ae02
  path: contents/cards_data.csv
  language: fr
  made_for: script
  total: 78
  names: [Acide butanoïque, Méthanal, Paracétamol]
  printed: [Acide carboxylique, Propanoate de méthyle]
  not_printed: [carte_molecules, zone_texte]
  pictures: 39
- repository: aremedis/Battlefield-Support-Assets
  commit: 52de54c4e3d7c9cc38282a71648dbe6100d44f95
  path: BSP.csv
  language: en
  made_for: script
  total: 159
  names: [APC (Hover), Heavy Bunker (SPL), Fulcrum Heavy Hover Tank]
  printed: ['No Turret, Spotter', 'ECM, IF1, TAG', Artillery (LT)]
  not_printed: ['index.php?topic']
- repository: aremedis/Battlefield-Support-Assets
  commit: 52de54c4e3d7c9cc38282a71648dbe6100d44f95
  path: BSP.json
  language: en
  made_for: script
  total: 159
  names: [APC (Hover), Heavy Bunker (SPL), Fulcrum Heavy Hover Tank]
  printed: ['No Turret, Spotter', 'ECM, IF1, TAG', Artillery (LT)]
  not_printed: ['index.php?topic']
- repository: Colin-Fredericks/monster_ambulance
  commit: f4b15fa0ade692072c1041247d4f3e58f6d94656
  path: data/card_data.csv
  language: en
  made_for: app
  total: 50
  names: [Kaiju crossing, Magic roundabout, Road clogged with debris]
  printed: [Home sweet home, the fastest route, some turbulence coming up]
  not_printed: [np_hospital_3637502]
  pictures: 50
- repository: egocarib/Spell-Card-Maker
  commit: 0d402691dc809a72aee49ed1ea3538bfd60c5c05
  path: spell_data/spells.csv
  language: en
  made_for: script
  total: 304
  names: [Acid Arrow, Ice Storm, Zone of Truth]
  printed: [shimmering green arrow streaks, pounds to the ground, guards against deception]
  not_printed: []
- repository: egocarib/Spell-Card-Maker
  commit: 0d402691dc809a72aee49ed1ea3538bfd60c5c05
  path: spell_data/spells.yaml
  language: en
  made_for: script
  total: 304
  names: [Acid Arrow, Ice Storm, Zone of Truth]
  printed: [shimmering green arrow streaks, pounds to the ground, guards against deception]
  not_printed: []
- repository: Dzarek/music-game
  commit: b5f5734b38a78e6583e11d41f09a12b94c477a33
  path: data/songs-pl.json
  language: pl
  made_for: script
  total: 255
  names: [Windą do nieba, 'Chodź, pomaluj mój świat', Będziemy dziećmi]
  printed: [2 plus 1, Windą do nieba]
  not_printed: ['3370545981', '107946468']
- repository: Dzarek/music-game
  commit: b5f5734b38a78e6583e11d41f09a12b94c477a33
  path: data/songs.json
  language: en
  made_for: script
  total: 50
  names: [Billie Jean, Przeżyj to sam, The Scientist]
  printed: [Michael Jackson, Billie Jean]
  not_printed: ['4603408', '84656157']
- repository: lgreil/DnD-Spellcards-Generator
  commit: 0bddebd90b590b9c978ad3a2d22b4d612d822336
  path: demo/Spells.json
  language: de
  made_for: latex
  total: 15
  names: [Brennende Hände, Türöffner, Bild des Todes]
  printed: [Flammenkegel aus deinen Händen, Sieh magische Auren, Unsichtbare magische Hand erscheint]
  not_printed: []
- repository: mbellis111/magic-item-cards
  commit: 1eeb47caba7ee0aebc91f2fa198c7dddea0ffbb3
  path: magic_items_data.json
  language: en
  made_for: html
  total: 6
  names: [Staff of Fire, Staff of Stormclouds, Widowmaker]
  printed: [The staff has 10 charges, Produced by a special needle, this weapon hits an object]
  not_printed: [019baa09-1a14, '**Adamantine**']
- repository: T2deB/scarecrovv
  commit: f0d088fd5d50479e1f91a920ca5a4f47006e021d
  path: cards.csv
  language: en
  made_for: spreadsheet
  total: 25
  names: [Bull, Scabbed Ram, Herding Dog]
  printed: [Scabbed Ram, Herding Dog]
  not_printed: []
- repository: ardn87JJ/et-si-on-parlait-vraiment
  commit: d008776ecd7ead5181e4a5028d36f34742145edd
  path: cartes.csv
  language: fr
  made_for: app
  total: 70
  names: []
  printed: [dans une vie réussie, vous a rendu plus fort, se développe la résilience]
  not_printed: []
- repository: jonaspeisker/hitsteR
  commit: 63fca20bd2a9d7311c5ca76779ec22af397dea44
  path: dev/data/history_tracks_merge.csv
  language: en
  made_for: script
  total: 230
  names: [Night on Bald Mountain, 'Messiah, HWV 56, Pt. 1']
  printed: [Modest Mussorgsky, George Frideric Handel, Antonio Salieri]
  not_printed: [open.spotify.com]
- repository: itsjustmustafa/sorcery_card_maker
  commit: 68c4a8aec00da242bb4d6b843631f74600746ebb
  path: card_data/trump set/card_data.json
  language: en
  made_for: script
  total: 29
  names: [Build The Wall, Tiny Hands, Prime Real Estate]
  printed: [A very humble Avatar, additional Border Walls, Target a site you own]
  not_printed: [mazzasdeck]
- repository: pamelafox/charade-cards-generator
  commit: e9f245107308a299a1f9d185939920504713b393
  path: data/themes/animals.json
  language: en
  made_for: html
  total: 40
  names: [Rabbit, Kangaroo, Lobster]
  printed: []
  not_printed: [perfect for all ages]
- repository: pamelafox/charade-cards-generator
  commit: e9f245107308a299a1f9d185939920504713b393
  path: data/themes/sports.json
  language: en
  made_for: html
  total: 28
  names: [Soccer, Volleyball, Gymnastics]
  printed: [Martial Arts]
  not_printed: [Athletic activities and games]
- repository: rbroderi/rpg-cards
  commit: 33871b4eb748bb891e47dbcc68f5d879686b8c11
  path: db.csv
  language: en
  made_for: script
  total: 159
  names: [Morningstar, Acid (Vial), Whetstone]
  printed: [splash the contents, lamp casts bright light, used to sharpen blades]
  not_printed: [swap-bag, potion-ball]
- repository: iemcd/minideck
  commit: 915217d46cce4e92f8500bfdf67d6a93ea00a051
  path: cards/minideck.csv
  language: en
  made_for: script
  total: 18
  names: []
  printed: []
  not_printed: [../domain/, .svg, '#FF00FF']
  pictures: 86
- repository: Moun3em/KamelPay-BeyondPlus-Game
  commit: cb0cf109fb82cfd2d93051442def8a021543d2b8
  path: docs/participants/print/card_print_data.csv
  language: en
  made_for: other
  total: 210
  names: [STANDARD B2B SUPPLY, CONTINUOUS LEDGER CLOSE]
  printed: [Meridian Logistics LLC, Doubles all capital earned, start the practice round]
  not_printed: ['#F07A00', CARD-106]
- repository: Themadpunter-Studios/super-benji-tcg
  commit: 3ade8a5e189e41ed3d0b143e696cb79c883702c4
  path: sets/Base Set 2026/Base Set 2026.tsv
  language: en
  made_for: dextrous
  total: 90
  names: ['Benji, Hero of Benji Island', Portable Wingsuit, Takedown]
  printed: [Select a character you control, Target player takes 1 damage, My True Power]
  not_printed: [HAction.png, outlineStyle, Wingsuit.png]
  pictures: 39
- repository: comradescallion/flesh-card-generator
  commit: 648b9f4ba7f7c482d1dc80e08effb7d3168e820b
  path: database.tsv
  language: en
  made_for: script
  total: 82
  names: [Rusty Shovel, Jetpack, Giga Grub]
  printed: [You may discard a card, if you have no LEGS, Perish the entire discard]
  not_printed: ['FALSE']
- repository: kryptx/nexus-cg
  commit: abb74b6de218ec90cac066963b0f8c334172fc04
  path: card_definitions.csv
  language: en
  made_for: spreadsheet
  total: 78
  names: [Community Forum, Centralized Knowledge Bank, Reactor Core]
  printed: [Owner draws 1 card, If you pay 3 Data, nodes activated this chain]
  not_printed: []
- repository: greengrass17/ww3-game-cards
  commit: a30114b2f4d5e519927d3a69f29a5c1d0f85e5da
  path: static/advantage_cards.json
  language: en
  made_for: app
  total: 292
  names: [Ancient Oil Treaty, RoboMiner, Secret patronage]
  printed: [discovers an old treaty, 5 extra NR cards, much longer shelf life]
  not_printed: [NoOfCards]
- repository: greengrass17/ww3-game-cards
  commit: a30114b2f4d5e519927d3a69f29a5c1d0f85e5da
  path: static/event_cards.json
  language: en
  made_for: app
  total: 100
  printed: [A locust plague is hitting, Neutralise any +4 movement, Only applies for African countries]
  not_printed: [NoOfCards]
- repository: jujhars13/devsecops-assessment-cards
  commit: bbafa88be0dd59abcf29c26ac31240eeaf4e2da4
  path: questions/cardData.csv
  language: en
  made_for: html
  total: 14
  names: [Documentation, IaC, Observability]
  printed: [How good are your docs, Our deployments are manual, versioned and tested IaC]
  not_printed: [atlassian.com, thenewstack.io]
- repository: giacomonazzaro/gods
  commit: 4230c49c421439ff2b9df29cb1ecc1c7eb111bd1
  path: gods/cards.json
  language: en
  made_for: app
  total: 39
  names: [Miracle, Earthquake, Minoans]
  printed: [Play another event, Destroy all peoples with power, You have the most wonders]
  not_printed: []
- repository: mcdemarco/cardpen
  commit: c774c68cc3ea8ed6f9c0158bfa304b208d173303
  path: examples/ssclues.csv
  language: en
  made_for: cardpen
  total: 54
  printed: [Free choice, Strathspeys, Goldring]
  not_printed: []
- repository: mcdemarco/cardpen
  commit: c774c68cc3ea8ed6f9c0158bfa304b208d173303
  path: examples/ssdances.json
  language: en
  made_for: cardpen
  total: 36
  names: [Glayva, Roaring Jelly, Hamilton Hospitality]
  printed: [The Wild Goose Chase, Strathspey, Goldring]
  not_printed: [font-family, '{{Tempo}}', flex-direction]
- repository: franrossi9/frostipankicartas
  commit: 2cb973aab59048ce9db6253b7d950dd90dd72878
  path: assets/cards/cartas_ocaso.csv
  language: es
  made_for: app
  total: 75
  names: [LO INEVITABLE, ¡LO TENEMOS!, HUMOS MORTALES]
  printed: [luchamos una amarga batalla, Voltea cada marcador de Enfermedad, Su esposa suplica perdón]
  not_printed: []
- repository: T-Ratnosaure/CartesSociete
  commit: b858065376cc8d7732d03d8b4c1ee743d956c409
  path: data/cards/lapin.json
  language: fr
  made_for: app
  total: 20
  names: [Gardien des Carottes, Laphaistos, Lapinvocateur]
  printed: [Les lapins ont minimum, Piocher une arme, invoque un diablotin]
  not_printed: [lapin_gardien_des, .png]
- repository: EevooR/EnzoTCG-JSONDatabase
  commit: 27a30c73d2a274a37a1c0c96ed3a4c2b884be8ad
  path: json/ORfull.json
  language: en
  made_for: html
  total: 76
  names: [Aerith, Alex Louis Armstrong EX, Bender]
  printed: [Air of Vulnerability, Healing Prayer, United States of Smash]
  not_printed: [ORCards, .jpg]
  pictures: 58
- repository: GoppeltM/WorkItOut-game
  commit: 841b84a6d448eab60f51337277317ca487606fa7
  path: data/requests.json
  language: en
  made_for: script
  total: 24
  names: [Stalemate small, Hot potato medium, Money pit large]
  printed: ['110', '65']
  not_printed: []
- repository: HexalCCG/hexal
  commit: f7371d39db0725a851c83dacf58050f1777e72e5
  path: card_data/set-01/latest.json
  language: en
  made_for: script
  total: 250
  names: [Hivequeen Ngaat, Sage Brennas, Ash Sprite]
  printed: [Do not reveal it, Equip to a friendly creature, summon this from your hand]
  not_printed: [range of game mechanics]
- repository: DrakeRichards/rpg-cards-typst-templates
  commit: b25ed75d88d3962d3a337e24ae7a27d5e6c5a025
  path: examples/data.yaml
  language: en
  made_for: typst
  total: 6
  names: [Bob Muscles, Crystal Ball, Blue Dragon Scale Mail]
  printed: [ready to fight for his, Fearless Warrior, crystal ball has 3 charges]
  not_printed: [landscape-content, '#85144b', character.jpg]
  pictures: 2
- repository: Unchapped/Jeykll-CCG-Generator
  commit: fa85b04a5d3f3a45726e9fa05eff5c218f56f38b
  path: _data/cards.yml
  language: en
  made_for: html
  total: 12
  names: [Fire, Explosion, Air]
  printed: [Makes you feel warm, Clay and dirt, so Moist]
  not_printed: [fire.jpg, fa-bolt]
  pictures: 7
- repository: dkhjmu/cardGenerator
  commit: dd82fdbcc4e80230f95e4cbae7d8af5f9aaa9396
  path: frontend/public/P_26_02_tiger/창귀.json
  language: ko
  made_for: tabletop simulator
  total: 31
  names: [보부상, 착호갑사, 도깨비]
  printed: [없이 통과, 길손은 말 금지, 한 단어로만 말할 수]
  not_printed: [dkhjmu.github.io, DeckCustom]
- repository: rcfox/AwayTeamCards
  commit: e0bbafdc92fa6970ce6cfc58517e64eddc1a453a
  path: generated/all.json
  language: en
  made_for: tabletop simulator
  total: 300
  names: [Vault Heist, Farseers, Hyperlanes]
  printed: [Breaking into the enemy vault, Add an additional market slot, you may draw 1 element]
  not_printed: [githubusercontent, imgur.com, DeckCustom]
- repository: peterhannon/tib-cards-pdf-generator
  commit: 910e48628dcc43ff928abef29732a8673024d630
  path: resources/That's Interesting But - Facts - Sheet1.csv
  language: en
  made_for: script
  total: 166
  printed: [made a UN Ambassador, Minnie Mouse got married, photography merit badge]
  not_printed: [On the box]
- repository: wtheisen/mossflower
  commit: fd62d81424ee80a1f60610e9c311ffb4a7dbd6da
  path: data/cards/quests.csv
  language: en
  made_for: app
  total: 11
  names: [Novice Warrior, Slay Cluny, Abbey Restoration]
  printed: [cubes to inspire novices, for a precise strike, gain 1 mastery token]
  not_printed: [matthias-quest-1, quest-sword-of-martin]
- repository: wtheisen/mossflower
  commit: fd62d81424ee80a1f60610e9c311ffb4a7dbd6da
  path: data/cards/locations.csv
  language: en
  made_for: app
  total: 7
  names: [The Great Hall, Mossflower Border, Redwall Infirmary]
  printed: [Convert Food into any critter, Standard rally location, Remove up to 2 wounds]
  not_printed: [loc-great-hall, loc-salamandastron]
- repository: Pokeconomist/cinnabar
  commit: dbfd835e271afaa8d3f4bec4720a147faa2875dd
  path: data/cards.json
  language: en
  made_for: app
  total: 56
  names: [Cinnabar, Molybdenite, Gneiss]
  printed: [Mercury ore, Usually forms in cavities, Pressure-made layers]
  not_printed: [cardDescription]
- repository: raymonepping/marathon_boardgame
  commit: 8cd1e7917606a263208d09de8a6d5ab7a71d5d20
  path: config/cards.json
  language: nl
  made_for: app
  total: 32
  names: [Door je enkel gegaan!, Koorts 37.1°C, Cross-training op de fiets]
  printed: [Sla een beurt over, Dobbelsteenpunten worden gehalveerd, Geen effect op je positie]
  not_printed: [bad_01, linear-gradient, skipTurns]
- repository: jeftedamaceno/game-matem-tica-discreta-
  commit: 6d06d575a28b9c9c71b4b48d4bb755ec8df10830
  path: cartas.csv
  language: pt
  made_for: html
  total: 36
  names: [Logica, Absurdo, Contrapositiva]
  printed: [todo animal é cachorro, uma prova por absurdo, então conduz eletricidade]
  not_printed: []
- repository: JoshuaPostel/dnd-cards
  commit: dd86e22d1d0360192bc6de200214891abc57ba20
  path: data/5ESpells.csv
  language: en
  made_for: latex
  total: 361
  names: [Acid Splash, Dancing Lights, Wish]
  printed: [Add extra 1d6 at 5th, Create 4 glowing, other powerful effect granted]
  not_printed: []
- repository: remarkwise/hollowhallway
  commit: 1f0b78372f48010bc0db1a1a74ff207832d9cb76
  path: src/data/deck.json
  language: en
  made_for: app
  total: 108
  names: [Mad Fool, Magic Inventor, Essential Joker]
  printed: ['new beginnings, innocence', Who is reckless, Why so serious]
  not_printed: [i.imgur.com]

- repository: blackwood/tern
  commit: bedd96a2a56d52527f5d9a32b1d53bed3f4a7f8f
  path: data.csv
  language: en
  made_for: squib
  total: 61
  names: [Wild Tern, Tern on a Dime, Common Tern]
  printed: [stand in for any card, from your Flock, Burn 3 Terns]
  not_printed: []

- repository: adamkovesdi/bwloveletter
  commit: 1bba7bf38d95cd90ce55af89bec48c374f55a411
  path: data.csv
  language: hu
  made_for: squib
  total: 8
  names: [Kém, Szobalány, Király]
  printed: [Tippeld meg egy játékos, A kisebb kiesik, Önmagadra is alkalmazható]
  not_printed: [.svg, whitehatspy, broadhead-arrow]
  pictures: 8

- repository: anithri/band_apart
  commit: c884c9acbec428516bb1643305e1e53034debc47
  path: primary_cards.csv
  language: en
  made_for: squib
  total: 108
  names: [Ms. Belle Bayer, Seamus Rippin, Helen Vandervort]
  printed: ['Favorite song: Invisible Sun', Score Two victory points, Bank this card after recruiting]
  not_printed: [.svg, avatars/, light_yellow]
  pictures: 40

- repository: avengerpenguin/legacy
  commit: 33722fd70a0da627b932010de7ba15c127dc1b59
  path: data/deck-2-growth.csv
  language: en
  made_for: squib
  total: 108
  names: [Challenge]
  printed: [A challenge appears, 8 or more Strength, must lose 5 Magic]
  not_printed: [.svg, life-in-the-balance, ability_text]
  pictures: 1

- repository: avengerpenguin/legacy
  commit: 33722fd70a0da627b932010de7ba15c127dc1b59
  path: data/agendas.csv
  language: en
  made_for: squib
  total: 30
  names: [Reveal Magic Agenda, Reveal Shadow Agenda, Reveal Wealth Agenda]
  printed: [a secret Magic agenda, known as a Cleric, if you are a Scholar]
  not_printed: [.svg, cloak-dagger, ability_text]
  pictures: 1

- repository: davidoliviersaban/hackNslash
  commit: 39d7cce4d638f6b98669dde6ea85ab924a4a8756
  path: src/resources/bestiary.csv
  language: fr
  made_for: squib
  total: 9
  names: [Goblin, Slime, Wolf Rider]
  printed: [Arrive toujours par paire, Frappe les 3 cases, Invoque 1 gobelin]
  not_printed: []

- repository: duelyst-tcg/duelyst-tcg.github.io
  commit: 29206c12337d71e38fe238d8d4f0adbf1942b021
  path: tools/generator/assets/configs/cards.json
  language: en
  made_for: html
  total: 923
  names: [Argeon Highmayne, Storm Kage, Arcane Devourer]
  printed: [Minion nearby your General, your Spells deals damage, next Minion you summon]
  not_printed: [.png, assets/img, <br/>, '**']
  pictures: 923

- repository: alexsroth/hidz
  commit: 56c014a3871f1f16e0ba23986de2cff3cab07701
  path: card-data.csv
  language: en
  made_for: squib
  total: 5
  names: [Sniffing Keys, Labor Day in LA, Los Angeles]
  printed: [I tell them no, if it never happened, send it to the afterlife]
  not_printed: []

- repository: Timmerman73/Cards
  commit: 177295772e0a08f1860cc966519702d8c92b3573
  path: input/pirategame/pirategame.json
  language: en
  made_for: python
  total: 132
  printed: []
  not_printed: [.png]
  pictures: 13

- repository: vaemendis/hccd
  commit: 0e8cd6c3347e60e80789555f030aa05391790814
  path: examples/example-full/character.csv
  language: en
  made_for: hccd
  total: 20
  names: [Alien, Crying Man, Wolf]
  printed: [Lorem ipsum dolor sit amet, Sed ut perspiciatis, sint occaecat cupidatat]
  not_printed: [.png, alien-stare, wolf-head]
  pictures: 20

- repository: tgrunnagle/playing-card-gen
  commit: 4ae091c5524cfa7736e7be263f77a12767758134
  path: example/local_assets/example.csv
  language: en
  made_for: python
  total: 4
  names: [Druid, Fighter, Cutthroat]
  printed: [Lorem ipsum dolor sit amet, has a different format, sed do eiusmod tempor]
  not_printed: [.png, no_art, '{{']
  pictures: 3

- repository: eldstal/cardcinogen
  commit: 67c8bfe7e06306056a7e9675f5c5a3d2841c3004
  path: fluxx/cards/actions.json
  language: en
  made_for: python
  total: 5
  names: [Everybody Gets 1, Take Another Turn, 'Draw 3, play 2 of them']
  printed: [Set your hand aside, You decide who gets what, Discard the third]
  not_printed: []

- repository: eldstal/cardcinogen
  commit: 67c8bfe7e06306056a7e9675f5c5a3d2841c3004
  path: fluxx/cards/keepers.json
  language: en
  made_for: python
  total: 2
  names: [The Toaster, The News]
  printed: [The Toaster, The News]
  not_printed: [.png]
  pictures: 2

- repository: dat-boris/card_maker
  commit: 0e41fd8dce3365534f8aaeba295f35451d946dae
  path: example_game/content.yaml
  language: en
  made_for: html
  total: 65
  names: [Teddy Bear, McDonalds]
  printed: [Makes you secure, Makes you feel hungry, your food diet]
  not_printed: [layout.html, pexels.com, ensure count print]

- repository: encrypt94/mkmunch
  commit: aec5b72308d041db771b208a351316f8d5df513e
  path: deck.example.yml
  language: en
  made_for: html
  total: 2
  names: [Noname, Uber cool name]
  printed: [Everything is awesome, Uber cool name]
  not_printed: [nopic]

- repository: bennidhamma/caf-card-gen
  commit: c47e265eff1f7d582224d649baf91d61711af4d6
  path: src/cards.csv
  language: en
  made_for: svg
  total: 1
  names: [Theater for Climate Justice]
  printed: [use theater and spectacle, 'Through plays, skits', How to practice]
  not_printed: ['#e6e6e6', '##', '**']

- repository: HelloIAmRomain/TimeLine
  commit: ead5ee1980b1984045d158ebc77090ec794b5135
  path: cartes.csv
  language: fr
  made_for: app
  total: 151
  names: [William Wallace, Leonard de Vinci, La Bible]
  printed: [age de Bronze, Traite de Tordesillas, democratie athenienne]
  not_printed: [.jpg, Banque Image]
  pictures: 149

- repository: Aleszp/Sawannopoly
  commit: 9bcc2bbc43a8a0beefbfe068526fad7cd067bb5f
  path: data/karty.csv
  language: pl
  made_for: app
  total: 8
  printed: [chodziło trochę owadów, Twoje stado głoduje, wielki dług wdzięczności]
  not_printed: ['#TYP', '#ŁATWA', '#DLA']

- repository: creepyLANguy/MechsAndMagesPrototype
  commit: fd4b865981df4bac584acf0b5d90768d4b5fac0c
  path: Cards.csv
  language: en
  made_for: app
  total: 57
  names: [Mule, Fawn, Black#50]
  printed: [Neutral, Heal, Shun]
  not_printed: []

- repository: slnovak/cards-against-humanity
  commit: f5678ff2efb34b2c50a3be6bdd6ea233e96d6c4f
  path: data/cards.yml
  language: en
  made_for: app
  total: 632
  printed: [A moment of silence, A time travel paradox, Harry Potter and the Chamber]
  not_printed: [white_card, black_card]

- repository: alinlupu/cards-game-rotales
  commit: 711f5840f71b81d5ea1d9aedca33f8bbfa34adc9
  path: src/cards.csv
  language: ro
  made_for: app
  total: 22
  printed: []
  not_printed: [.png, assets/]
  pictures: 22

- repository: genichiro22/elecla
  commit: 7d528a14fb6b3a591accb2e69fa28d7414b9cb26
  path: src/cards.yaml
  language: en
  made_for: app
  total: 2
  names: [Lhollmach of the Strength, Leyghoulle of the Forgotten]
  printed: [of the Strength, of the Forgotten]
  not_printed: []

- repository: Zentennen/card_game
  commit: 0fcd7cf672c22cd645f21fe417118dc2904b8347
  path: cards.json
  language: en
  made_for: rust
  total: 95
  names: [Sun Spirit, Minotaur Horde, Paracelsus]
  printed: [Damage this card, When an Elemental card uses, ability that spends supply]
  not_printed: [flavor_text]

- repository: tichaelmurvey/battle-for-montreal
  commit: fe8fe9da58b30d83252158752b3f2582e52ce16b
  path: challenges.csv
  language: en
  made_for: app
  total: 38
  names: [Photograph a cat, Stalk a squirrel, Bagel taste test]
  printed: [sell food or drink, types of merch, using three adjectives]
  not_printed: []

- repository: tichaelmurvey/battle-for-montreal
  commit: fe8fe9da58b30d83252158752b3f2582e52ce16b
  path: seeker.csv
  language: en
  made_for: app
  total: 29
  names: [Search high and low, Find Waldo, Colder]
  printed: [5 minutes meditating, Completely melt something, Stand up and clap]
  not_printed: []

- repository: gairne/pyCAH
  commit: d78d4e464027d38d1e8c249fcabaf7c9af8b0a8a
  path: sample/house-of-cards.csv
  language: en
  made_for: script
  total: 25
  printed: [A childless marriage, Cancel all my meetings, my immediate attention, Here at Slugline]
  not_printed: [.png, background/, '#CardText', \n]
  pictures: 4

- repository: gairne/pyCAH
  commit: d78d4e464027d38d1e8c249fcabaf7c9af8b0a8a
  path: sample/tabletop.csv
  language: en
  made_for: script
  total: 15
  printed: [An owlbear, Victory points, allocate all three workers, Wil Wheaton himself]
  not_printed: [.png, background/, '#CardText']
  pictures: 3

- repository: evahteri/monopoly-card-generator
  commit: e6429eb68e6e16948ba58bdd7a3a729e9807af45
  path: community_chest.csv
  language: en
  made_for: script
  total: 17
  names: [Advance to Go, Doctor's Fees, You inherit $100]
  printed: [Collect $200, Pay $50]
  not_printed: [ADVGO, DOCTF, '|']

- repository: ampersandmcd/Monopoly
  commit: d3d59abc6f485c0b9044ea621c33df626ff8326c
  path: cards.csv
  language: en
  made_for: app
  total: 34
  names: [Advance to Illinois Ave., Make General Repairs, Doctor's Fees]
  printed: [Collect $200, Community Chest, Bank pays you dividend]
  not_printed: [ADVGO, move_utility, '|']

- repository: vanduynamite/imperial_settlers
  commit: d3df5589d54acc3430338d22a5fa3a73077355ce
  path: card_list.csv
  language: en
  made_for: app
  total: 84
  names: [Armorer, Watchtower, Pig Farmer]
  printed: [Produce 1 sword, Spend 1 worker, Production]
  not_printed: []

- repository: NeilMcFarlane-gh/Loot-Island-Scoring
  commit: 96daac60e7c018325b2487452f0d563db84a58e1
  path: card_data.csv
  language: en
  made_for: app
  total: 74
  printed: [Crown, Amulet, Jewel]
  not_printed: []

- repository: Vgr255/Lexive
  commit: ec01d486dfd58b7c35fbb61397d9ccc3c5fc673d
  path: treasures.csv
  language: en
  made_for: app
  total: 81
  names: [Carapace Fragment, Thorned Whip, Clairvoyant Conflagration]
  printed: [always grows back stronger, opens a breach, ignoring occupancy rules]
  not_printed: ['# Treasures', '#OR#', '# Name']

- repository: lucia-gomez/Cards-Against-Humanity-Engine
  commit: 0d1befb6b81c655dc60723e7928922474a224118
  path: white_cards.csv
  language: en
  made_for: app
  total: 236
  printed: [Happy Dave, Slope Day, Suspicious jungle juice]
  not_printed: [WHITE_CARDS]

- repository: lucia-gomez/Cards-Against-Humanity-Engine
  commit: 0d1befb6b81c655dc60723e7928922474a224118
  path: black_cards.csv
  language: en
  made_for: app
  total: 121
  printed: [Cornell spends too much, I missed pre-enroll, most intrepid freshman]
  not_printed: [BLACK_CARDS, NUM_BLANKS]

- repository: AlexaPekar/codecool-joop-4th-tw-battle-of-cards
  commit: 0d6b3e1dd1892415715c225bcf5d8a0d848d4eb9
  path: cards.csv
  language: en
  made_for: app
  total: 30
  names: [Xardas, Dumbledore, Gandalf the grey]
  printed: [Fighter, '1400']
  not_printed: []

- repository: Cipriano074/Pythonpoly
  commit: 14f2bb0dcb5daca40406ed709496fd2af219a464
  path: data/chances.csv
  language: pl
  made_for: app
  total: 15
  printed: [Idź do więzienia, Premia na wakacje, Wygrana zdrapka]
  not_printed: [pay_50, get_250, chance_prize]

- repository: Cenachi/batalha-cartas
  commit: 5bfb33bae265b1c4550d82571e1d5370f645039e
  path: cartas.csv
  language: pt
  made_for: app
  total: 224
  names: [Adaga das Sombras, Arqueiro Élfico, Dragão Celestial]
  printed: [Uma adaga sombria, poder e dominação, '3000']
  not_printed: []

- repository: mapariel/tarot_confine
  commit: 6a4a31aad451255c1c7d5ec01808e0e2d2f27f45
  path: server/cartes.csv
  language: fr
  made_for: app
  total: 78
  printed: [cavalier, excuse, petit]
  not_printed: [10pi, vtr]
  pictures: 78

- repository: Twelll/Projeto-Super-Trunfo
  commit: bb257e4acc6304c8730ee3011a15ae5e57435414
  path: cartas.csv
  language: pt
  made_for: app
  total: 32
  names: [Volkswagen Fuscão Preto, Fiat Uno C/Escada, Chevrolet Monza]
  printed: ['1627.61', Peugeot 206, '6521.99']
  not_printed: []

- repository: CPE-LYON-APICOT/projet-communaute-de-l-anneau
  commit: 594d759242286751db748e5f186eddd5ba7bafc4
  path: src/main/resources/cartes.csv
  language: fr
  made_for: app
  total: 49
  printed: [forgeron, coquillage, fiole]
  not_printed: [carte_1_01, fichier]
  pictures: 49

- repository: ThomasPasquali/insideus
  commit: d528fa489e775eea76b9781ef399c1c3f176af61
  path: questions/questions_mc.yaml
  language: it
  made_for: latex
  total: 478
  printed: [Qual è la principale, Nessuna delle precedenti, Nei mitocondri]
  not_printed: [FIXME, curiosity]

- repository: ThomasPasquali/insideus
  commit: d528fa489e775eea76b9781ef399c1c3f176af61
  path: questions/questions_enum.yaml
  language: it
  made_for: latex
  total: 140
  printed: [Elenca le differenze, Ribosomi, Involucro nucleare]
  not_printed: [options, difficulty]

- repository: tellebma/Citadelle.py
  commit: 6982599767f359823413b4dfca2eccba989be58f
  path: cartes.json
  language: fr
  made_for: app
  total: 53
  printed: [peut tuer un personnage, voler le trésor, avez la couronne]
  not_printed: [.PNG, assets/cartes]
  pictures: 32

- repository: ebechalani/datadetective
  commit: 1bbb15c5afb253f48754bc013bcf252c3d71cc1d
  path: cartes.json
  language: fr
  made_for: html
  total: 18
  printed: ['2400', '3250', salaire]
  not_printed: []

- repository: mozzillation/icebreakerz
  commit: 380ccd4e5720d174df94ebeae5ba025d6755e1fb
  path: data/cards.yml
  language: en
  made_for: app
  total: 246
  printed: [Mr. Tickle, immediately gain one skill, know when you die]
  not_printed: []

- repository: dalemorris2021/risk-board-game
  commit: 53c4ef55cf942a08248380886b24bb6b463993bd
  path: src/data/cards.json
  language: en
  made_for: app
  total: 42
  names: [Alaska, Northwest Territory, Eastern Australia]
  printed: [Great Britain, Madagascar]
  not_printed: []

- repository: Jan051297/autoquartett-showoff
  commit: 733760b10a18ef54cd8f361e1143c4c3110da5d2
  path: data/codequartets.json
  language: en
  made_for: app
  total: 32
  names: [Ada, Visual Basic.NET, Whitespace]
  printed: [Nerdfactor, '1980', '101010']
  not_printed: [integer, codequartets/, imageFileExtension]

- repository: MasterTrtle/Splendor-Board-Game
  commit: 8e7eb53db729b92a1f4fc23f6c9d897a811a36fb
  path: Splendor_QT/cartes.json
  language: fr
  made_for: app
  total: 100
  names: [Anne de Bretagne, Charles Quint, Henri VIII]
  printed: [Marie Stuart, Soliman le Magnifique, Prestige]
  not_printed: []

- repository: benmandrew/nullopoly
  commit: 566b77d0499b06a9218e5349f20360b1036170be
  path: resources/deck.json
  language: en
  made_for: app
  total: 74
  names: [Old Kent Road, Water Works, Pass Go]
  printed: [Whitechapel Road, Electric Company]
  not_printed: [pass_go]

- repository: kenjdavidson/hex-hole-heroes
  commit: e3f3cbe84fe115c6824a18b5eb4b447c1b4aea13
  path: src/data/deck.json
  language: en
  made_for: app
  total: 14
  names: [Driver, Pitching Wedge, Putter]
  printed: [Power Draw, Ignore Trees, Exit Sand easily]
  not_printed: ['null', 1.0.0, starting_bag]

- repository: Hundmat/D7032E_HomeExam
  commit: ff62aa24d4a0498eab67ebc06c69c77e350a4485
  path: PointSaladManifest.json
  language: en
  made_for: app
  total: 108
  printed: [MOST LETTUCE = 10, FEWEST PEPPER = 7]
  not_printed: [criteria]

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

- repository: "bullno1/LCI_Translation"
  commit: "509dec5e9c0123c4df8074fd6649f2a2b249b854"
  path: "data/set1.csv"
  language: "en"
  made_for: "squib"
  total: 211
  names: ["La=Zuh, the Light Dragonlord", "Crimson Shuriken Shooter", "Clayta"]
  printed: ["Destroy all enemy units", "1-002", "Put this into your"]
  not_printed: ["<<BRAVERY>>", "{L}"]

- repository: "optimisticlucio/skulk"
  commit: "4c3a2c276032ed24556d4e7f85fd3df1f94c21e6"
  path: "csv/cards.csv"
  language: "en"
  made_for: "nandeck"
  total: 13
  names: ["CARD WHAT DRAWS", "CARD THAT IS GENERIC", "SLAVES FOR CHEAP"]
  printed: ["Draw two cards", "CARD WHAT MAKE BIG"]
  not_printed: ["todo.webp"]
  pictures: 1

- repository: "optimisticlucio/bnei-israel"
  commit: "5907c59b7ce7814e6b8e8ca3cd065c447deb51f5"
  path: "csv/cards.csv"
  language: "he"
  made_for: "nandeck"
  total: 130
  names: ["דם", "מת", "הדרן"]
  printed: ["כל הלוחמים באיזור של", "שלח את עמי"]
  not_printed: []

- repository: "optimisticlucio/icy-tower-boardgame"
  commit: "f4890f4189a28d1d632fa8e2cd2841d6c1b88b44"
  path: "csv/Icy Tower Singleplayer Cards - Sheet1.csv"
  language: "en"
  made_for: "nandeck"
  total: 83
  names: ["Hip!", "Hurry up!", "No Way!"]
  printed: ["Roll the die", "Rainbow Streak", "Jump 10 floors"]
  not_printed: ["hop.png", "FALSE", "Sweet!"]
  pictures: 10

- repository: "beyarkay/card_game_builder"
  commit: "f820377bb1bd0c18cf538e4a635eb5d68b9ec626"
  path: "games/askhole.yaml"
  language: "en"
  made_for: "latex"
  total: 225
  printed: ["In what ways are", "What do you most", "Does modern western culture"]
  not_printed: ["0.1.0"]

- repository: "beyarkay/card_game_builder"
  commit: "f820377bb1bd0c18cf538e4a635eb5d68b9ec626"
  path: "games/chameleon.yaml"
  language: "en"
  made_for: "latex"
  total: 272
  printed: ["Not the chameleon", "Film and Media"]
  not_printed: ["0.1.0"]

- repository: "ernierasta/dungeoneers-room-cards"
  commit: "43c77496ee998f61d0deba4ec3cdb1f8409e2ac0"
  path: "src/rooms.csv"
  language: "en"
  made_for: "countersheets"
  total: 36
  printed: ["The party enters a", "No special rules", "Large storage room"]
  not_printed: ["Spades.svg", "6x2.png", "@roomback", "*The Pit*", "\\n"]
  pictures: 11

- repository: "grenmester/fishing-board-game-prototype"
  commit: "64e4cc8e659ea17f75354ab2ac2680824dac1d2b"
  path: "card-printout/card-data.yml"
  language: "en"
  made_for: "typst"
  total: 126
  names: ["Rainbow Trout", "Spinning reel", "Quest 15"]
  printed: ["roll a 2", "Reroll one die after", "common", "deep sea"]
  not_printed: []

- repository: "qxc/Arena"
  commit: "fa87f8226a1455019e1f659683e8c05350f2a354"
  path: "cardList.csv"
  language: "en"
  made_for: "latex"
  total: 52
  names: ["Teleport", "Wolf Form", "Be Adorable"]
  printed: ["Move to any", "Attack as shown", "Power-up"]
  not_printed: ["swoop2", "immolate2", "Card Status"]
  pictures: 24

- repository: "qxc/Draft"
  commit: "aeaef4f6413952a77585eb69e566bc82a0c89e8a"
  path: "cardList.csv"
  language: "en"
  made_for: "latex"
  total: 40
  names: ["Atomic Bear", "Alchemists", "Catapult"]
  printed: ["At end of game", "Glory Bearers"]
  not_printed: ["Card Status", "\\strength", "\\thisBattle"]
  pictures: 3

- repository: "davidoliviersaban/saucisse-cardgame"
  commit: "64479b81f19b0c5e230e1efd00096ecaab3bdda4"
  path: "src/resources/deck_cards.csv"
  language: "fr"
  made_for: "squib"
  total: 63
  names: ["Casserole", "Merguez", "Chamallow"]
  printed: ["Casserole pour faire cuire", "Fourchette"]
  not_printed: ["midjourney", ".png"]
  pictures: 6

- repository: "jhauberg/dungeon-deck"
  commit: "169da7ad745682eeb3b186a003ccb2f004d8e56a"
  path: "src/cards.csv"
  language: "en"
  made_for: "cards.py"
  total: 62
  names: ["Dagger", "Rat", "Garzuk"]
  printed: ["If there are no", "Sleeping Giant", "It does not appear"]
  not_printed: ["#efefef", "path_dungeon-template", "color_accent", "<b>", "{{"]

- repository: "jhauberg/trickbook"
  commit: "6a9cf165b3bd82b012bbc64afd1910fba70b0584"
  path: "src/data/actions.csv"
  language: "en"
  made_for: "cards.py"
  total: 20
  printed: []
  not_printed: ["copy-only", "card.html", ".png"]
  pictures: 7

- repository: "jhauberg/trickbook"
  commit: "6a9cf165b3bd82b012bbc64afd1910fba70b0584"
  path: "src/data/tricks.csv"
  language: "en"
  made_for: "cards.py"
  total: 30
  printed: []
  not_printed: ["copy-only", "card.html", ".png"]
  pictures: 9

- repository: "iambaangkok/Card-Maker"
  commit: "dc4962cef87fa1ce90158ff2c6bfc70e67213bf7"
  path: "data/cookcook/menus.yaml"
  language: "en"
  made_for: "html"
  total: 21
  names: ["Tom Yum", "Gaeng Pa", "Tom Klong"]
  printed: ["Draw 1 ingredient", "Discard any number of", "Classic red curry"]
  not_printed: ["#fff7ed", "#ea580c", "type_id"]

- repository: "iambaangkok/Card-Maker"
  commit: "dc4962cef87fa1ce90158ff2c6bfc70e67213bf7"
  path: "data/example/weapon_parts.yaml"
  language: "en"
  made_for: "html"
  total: 28
  names: ["AERO Reflex Sight", "Suppressor", "Heavy Stock"]
  printed: ["Aim Point Sight", "Nimble", "Pistol"]
  not_printed: ["aero-reflex-sight", "weapon_part"]

- repository: "Samasaur1/RPG-card-generator"
  commit: "e852b6d565d973f82d3d3e46eb9dbcbc949b95e8"
  path: "Sources/RPG-card-generator/RPGSTDLIB.json"
  language: "en"
  made_for: "rpg-cards"
  total: 48
  names: ["Potion of Healing", "Message", "Analyze Dweomer"]
  printed: ["When you drink this", "Cure Moderate Wounds", "1 standard action"]
  not_printed: ["drink-me", "title_size", "subtitle |", "<b>"]

- repository: "KevinGreene/triangle-deck"
  commit: "7f2f3a40a1e84399b85342ef2549b2e4278fcf8d"
  path: "cards.csv"
  language: "en"
  made_for: "squib"
  total: 45
  printed: ["7", "9"]
  not_printed: ["Qty"]

- repository: "giblfiz/election_boardgame"
  commit: "44d1af030de57489d3b9ac3f256826462561d469"
  path: "politicians.csv"
  language: "en"
  made_for: "squib"
  total: 15
  names: ["Bill Clinton", "Mitt Romney", "George HW Bush"]
  printed: ["may move one space", "As VP"]
  not_printed: ["bill_clinton", "Value est", "10.6", ":strat:"]
  pictures: 12

- repository: "giblfiz/election_boardgame"
  commit: "44d1af030de57489d3b9ac3f256826462561d469"
  path: "positions.csv"
  language: "en"
  made_for: "squib"
  total: 46
  names: ["School Voucher System", "Balanced Budget Effort", "Open Corruption"]
  printed: ["When I was mayor", "Gay Rights"]
  not_printed: ["fake game", "Trade sanctions", ":Christian:"]

- repository: "libbymiller/inventotron-3000-daft"
  commit: "5035c391a3568f621e2b60a2a0a462f15814e995"
  path: "daft_ideas.csv"
  language: "en"
  made_for: "squib"
  total: 297
  names: ["Thought driven", "Tactile", "Wheelchair user"]
  printed: ["On the moon", "which"]
  not_printed: ["#6DC28F", "#943920"]

- repository: "AlexandreNasajon/vegano2D"
  commit: "84802d9e64b257592cbc224263a4a26e7f8f02f2"
  path: "Veganismo - Animais.csv"
  language: "pt"
  made_for: "squib"
  total: 25
  names: ["Rato", "Crocodilo", "Polvo"]
  printed: ["Cerca de 40", "Terrestre"]
  not_printed: ["Qty"]
  pictures: 7

- repository: "AlexandreNasajon/vegano2D"
  commit: "84802d9e64b257592cbc224263a4a26e7f8f02f2"
  path: "Veganismo - Impactos.csv"
  language: "pt"
  made_for: "squib"
  total: 24
  names: ["Arqueólogo", "Troca", "Desequilíbrio"]
  printed: ["Coloque um impacto natural", "Impacto Natural"]
  not_printed: ["star.png", "Tsunami"]
  pictures: 20

- repository: "gdarai/cardgames"
  commit: "13acb53d6bfe2b98d6212d3539e26a623d36bf0a"
  path: "lovciPokladu/cards/csv_karticky.csv"
  language: "cs"
  made_for: "script"
  total: 84
  names: ["More", "Ruzice 8", "Poklad"]
  printed: ["Konec tahu", "Vyber smer", "Chobotnice"]
  not_printed: ["karty_rybicky", ".png"]
  pictures: 17

- repository: "gdarai/cardgames"
  commit: "13acb53d6bfe2b98d6212d3539e26a623d36bf0a"
  path: "zombies_2/cards/csv_udalosti.csv"
  language: "cs"
  made_for: "script"
  total: 38
  names: ["Zraneni", "Beznadej", "Vzpominka"]
  printed: ["Vedouci hrac je zranen", "Kdyz nekdo vyleze tamhle"]
  not_printed: ["question.png"]

- repository: "sizezero/requiem-glide"
  commit: "85c0c39e42c071de0104cd7d40168e0a33a75faa"
  path: "tech.csv"
  language: "en"
  made_for: "squib"
  total: 41
  names: ["Draw", "Draw L3", "Follow Unlock"]
  printed: ["Maximum hand size", "Search Boost"]
  not_printed: ["dep_straight"]

- repository: "9thcirclegames/wisdom-of-cthulhu"
  commit: "75b53cb421e151c2e1bd7422009cee710d3a13ec"
  path: "data/standard.deck.csv"
  language: "en"
  made_for: "countersheets"
  total: 60
  names: ["Necronomicon", "Society for Psyonic Research", "Joseph Curwen"]
  printed: ["For a full round", "Trap the Beast"]
  not_printed: ["MINESMIGO", "card.id"]

- repository: "davidoliviersaban/ficanasse-cardgame"
  commit: "5b091fb1bc2a8cbc72f6e68b89506a3e5668fdaf"
  path: "src/resources/informations.csv"
  language: "fr"
  made_for: "squib"
  total: 27
  names: ["Pas d'info", "Rumeur", "Vérité"]
  printed: ["Tu n'as pas d'info", "Rumeur"]
  not_printed: []
