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
