# Published card workbooks to work from. The values are model-labelled: read from each file and its
# designer's own script, before pnpress was run on it. Only titles and short fragments are kept here.
- repository: andymeneely/junk-land
  commit: 6e72d5ccde920e02c4c738365699c39cbe44c3f4
  path: data/deck.xlsx
  language: en
  made_for: squib
  total: 72
  names: [Handcrafted Jewelry Box, Barrel Monster, Sketchy Pirate]
  printed: [scrubbing handywork, Hillsborough, Shiny things]
  not_printed: [.png, '#VALUE!', '#REF!', Grand Total]
- repository: andymeneely/project-bolt-rats
  commit: fee649d44f93950a1e78537a57548e926ebe3b12
  path: data/game.xlsx
  language: en
  made_for: squib
  total: 21
  names: [Bolt Rats, Tap Spider, Shiny Shiv]
  printed: [Have Tote Bag, upon Defeat, first encounter]
  not_printed: [Metal dealer, Est. Value, Starting out, Creature Compositions, '#N/A']
- repository: BarryTheShen/OrgChemBG
  commit: e6403903f9905e07b64340d6c231d0889fbdb39c
  path: OrganicChemistryBoardGame v2.1 w extra.xlsx
  language: zh
  made_for: nandeck
  total: 300
  names: [Ethanol, Glycerol, DCC]
  printed: [乙醇, 高锰酸钾, Oxidant, Methanol]
  not_printed: [.png, Templates, '33.33']
  pictures: 180
- repository: kralle333/foundationsofrome-travel
  commit: 44208463b2f8c4751f8621c4cf5ec25bcb2d27f5
  path: cards.ods
  language: en
  made_for: nandeck
  total: 64
  names: [A8, G8, H§]
  printed: [A§, D§, C8]
  not_printed: ['#6f6d', '#417dc3']
- repository: kosmonautica/ProductOwnerAntiPatterns
  commit: 6aa7f2e39203e1a216b995af793d0416e78d96c7
  path: ProductOwnerAntiPatterns.xlsx
  language: en
  made_for: squib
  total: 20
  names: [The Product Owner Proxy, Interference with the daily work]
  printed: [tricky topic, placeholder, Companies must understand]
  not_printed: [NameOfAntiPattern]
- repository: ak47training/space-octopus
  commit: 85df49301d060dae1698b0862db5643a3397df90
  path: Ships.xlsx
  language: en
  made_for: squib
  total: 17
  names: [Stiletto, Blackbird, Frontal Assault]
  printed: [Interceptor Frigate, Skirmish Warfare, Picket ahead]
- repository: twixthehero/AutoCardMaker
  commit: e594f12fa8ab236bc05ab9e8fa55575f5bd28fa4
  path: cards.xls
  language: en
  made_for: script
  total: 120
  names: [Alluring Charm, Pack Caller, Finalé]
  printed: [your sources belong, parents are wolves, Sorcery]
  not_printed: [Need Review, In Progress, Art Status]
- repository: EmilRosen/ballers
  commit: 2ef34b4919f438784ba934f516cb2c0e50456a5f
  path: Cards.xlsx
  language: en
  made_for: script
  total: 156
  names: [Platypus, Cuddle Fish, Judgement 2, Lane 3]
  printed: [two Bombs, Gain 1 Redraw, trigger twice]
  not_printed: [<b>, </br>, ball_deck, Too powerful, Steam Train, Pity system]
- repository: jonaspmeise/BeyondCardGame
  commit: 774c43eaad81d8767bafb01d8e512f0dfd03fe9e
  path: cards.xlsx
  language: en
  made_for: script
  total: 60
  names: [Stormforged Apprentice, Grinning Amphora, Aspiring Blacksmith]
  printed: [Draw two Cards, Wizard, Restore a]
  not_printed: ['https://', Card Type Percentages, Level Count, Spotttoelpel]
- repository: imanoliri/survivors_BROKEN
  commit: 09ebd6f6b1833cc9d3c98caaf97990f95ab3ae84
  path: data/game.xlsx
  language: en
  made_for: script
  total: 139
  names: [Snow storm, Heatwave, Scavenge]
  printed: [surface water freezes, Nothing happens, LUMBER CAMP]
  not_printed: ['0.1666', '0.0642', Caroline, '154,192,255', total production]
- repository: FrancisLabbe95/KingOfTokyo
  commit: c814f52e05934bafc7d8d9033042237e87ad24bd
  path: cartes.xlsx
  language: en
  made_for: script
  total: 75
  names: [Acid Attack, Mimic, Unstable DNA]
  printed: [extra damage, Buying cards, yield Tokyo]
- repository: mansishah8488/Scrum-Game-Kinect
  commit: fd0f0ea1a5afa8d228e04ddd97928b8021200f44
  path: Cards.xls
  language: en
  made_for: script
  total: 64
  printed: [Ask for advice, pig-sty, Mandatory HR training, Mumbai]
  not_printed: [\n, Omitted Tools, Consult a peer]
- repository: burcelee/the_devil_and_the_deep_blue_sea
  commit: bac9e41accb9629f310d6859e87aca7bcc1f96f1
  path: data/cards.ods
  language: en
  made_for: cardmaker
  total: 150
  printed: [USS Carl Vinson, Scuttlebutt, Naval Station Norfolk, akula means shark, Partisans]
  not_printed: [Images/, .jpg, Unused0, Normalized Attack, Chart data]
  pictures: 47
- repository: saluk/cardspread
  commit: de6933126f1ff23a9188c4da44f962248e162005
  path: cards.ods
  language: en
  made_for: script
  total: 58
  names: [Pegleg Pete, sailing, Fleet encounter]
  printed: [+1 critical, Climb actions, abandoned ship]
  not_printed: [<br>, .jpg, rgba(, template guide, $photo]
  pictures: 12
- repository: BertrandPouget/barbacane
  commit: 00dbc3f10b3f4352acf3bdd5be1e011998d2fab9
  path: Carte.xlsx
  language: it
  made_for: script
  total: 200
  names: [San Patrizio, Ardolancio, Estrattore]
  printed: [Infliggi 4 Danni, terza Azione, Recluta, Sortilegio]
  not_printed: [Disegnato]
- repository: northos/Coliseum
  commit: 8386ed90f5aa2254f3918c14221d482fca03ef26
  path: cards.ods
  language: en
  made_for: script
  total: 95
  names: [Whetstone, Blaze of Glory, Entwined Destinies]
  printed: [negate any attack, frontmost enemy, Offhand]
  not_printed: [Type focuses, Quantity goals, General Rules Notes]
- repository: RobertOrsin/A-game-of-micro-and-macro
  commit: 4ccde9d76717bed34bfbff4bcf610cddace29255
  path: Cards/MainDeck - Humans.xls
  language: en
  made_for: nandeck
  total: 42
  names: [Counterattack, Tutor Instant, Aggresive Expansion]
  printed: [Perform another action, Search your library, Increase Lifepoints]
  not_printed: [Canonfooderinstant, Hospital only, Cardnumber]
- repository: FLDescartes/Makers-Quest
  commit: e2923d01cc658b9d1e6cb2156f7c1664a20384a1
  path: Mecanique_de_jeu/Tableaux_cartes/Carte_Evenements.xlsx
  language: fr
  made_for: script
  total: 55
  names: [Dons de filaments, Formations, TIPS pour CNC]
  printed: [Évènement immédiat, Aucun évènement, machines coûtent]

- repository: LaPommeProjet/La-Pomme
  commit: 2c23c5e93e2e7b9893b516a0c28df73ba8debdd3
  path: cards.xlsx
  language: fr
  made_for: script
  total: 36
  names: [Reine, Roi, '6']
  printed: [Trefle]
  not_printed: [.gif]
  pictures: 36

- repository: RelaxerR/TinyCityCardGame_online
  commit: 9dacfdb60746ba4d8f42007f1e1268541448047f
  path: Cards.xlsx
  language: ru
  made_for: script
  total: 24
  names: [Стипендия за проект]
  printed: [Первая выплата, Получите 10 корма из банка]
  not_printed: [Midjourney]
  pictures: 24

- repository: reviloj/ChaosUnbound
  commit: c49df95bb562ca424fafebdd1edd83cefe6e61bc
  path: Cards.xlsx
  language: en
  made_for: none
  total: 16
  names: [Seeker, Pleb]
  printed: [May move after attacking, Destroy a revealed trap]
  not_printed: []

- repository: estedeahora/narracion-online
  commit: 937b0b5a406364ffa729aceba767dc179ffeb839
  path: data/cards.xlsx
  language: es
  made_for: script
  total: 21
  names: [PERSONAJE HACE, SORPRESA]
  printed: [Una frase filosófica]
  not_printed: []

- repository: Na51f/Card-Game
  commit: 88f1cae971805ac60bf9b19445bcbad888f07967
  path: Cards.xlsx
  language: en
  made_for: none
  total: 69
  names: [Baell, Stolas]
  printed: [Grants invisibility]
  not_printed: [Female Count, Mr Mythos]

- repository: MaybeSacred/Aries
  commit: 84e102404dbba3078f01c544de47828d2bc5fc9c
  path: Cards.ods
  language: en
  made_for: script
  total: 229
  names: [Trader, Titanic Turtle]
  printed: [Garrison to gain 2 Trade]
  not_printed: [Amerindian Total, Weightings, Row Number, Deck Statistics]

- repository: kdevine/mysticwar
  commit: c3cf411c12e950e600a0dc74b5a08f7f6ef51a4e
  path: CardList.xlsx
  language: en
  made_for: script
  total: 95
  names: [Balanced, Riches]
  printed: [Add Ten Gold]
  not_printed: [Quantity]

- repository: toastoffee/card-image-generator
  commit: 7400ba55ca9f14ee65630b1e0fa270ea93b9e7cc
  path: card_data.xlsx
  language: zh
  made_for: script
  total: 26
  names: [打击 I, 完美格挡]
  printed: [6点伤害]
  not_printed: [收到的伤害, 冠军盾牌]

- repository: rvillaver/EpicdemicCardGame
  commit: 9990bb4a557f32b6e1e7a237c5005bbeb949b611
  path: cards.xls
  language: en
  made_for: script
  total: 90
  not_printed: [https]
  pictures: 90

- repository: GarciaEstelle/TM_2022
  commit: 1d65dff8cfed1e7ff01d7818c65ac384ca57f322
  path: cartes.xlsx
  language: fr
  made_for: script
  total: 138
  names: [Eoliennes, Colonie de Ganymède]
  not_printed: [details_points, unite_cout]

- repository: sunny24680/Splendor
  commit: 84a7795437bd49b36d9ca467114436fbf19a7ddd
  path: Deck.xlsx
  language: en
  made_for: script
  total: 90
  printed: [Onyx, Sapphire]

- repository: EternalHours/Descryption
  commit: 31b049bb3f44448f32f9805b5dc7dcd60e963a10
  path: data/cards.xlsx
  language: en
  made_for: script
  total: 92
  names: [Squirrel, Blue Witch]
  printed: [Waterborne]
  not_printed: ['FALSE']

- repository: aphaena/Toc
  commit: 57a2ecc124cdfc8fb06374ad8908e5e69292a486
  path: cards/cards.xlsx
  language: fr
  made_for: script
  total: 54
  not_printed: [.png]
  pictures: 52

- repository: oopx/deskgame_github
  commit: 9f3d4bae559c062aaad641844bed40c9f5cf5c20
  path: card_list.xlsx
  language: zh
  made_for: script
  total: 69
  not_printed: [.png, src]
  pictures: 60

- repository: andymeneely/project-ocelot
  commit: a5240260b4f6838b0ff329674b0ed0284a594c0d
  path: data/game.xlsx
  language: en
  made_for: squib
  total: 58
  names: [Smoke Eater, Keen-eyed, Simple Injury, Bomb Squad, Pistol]
  printed: [Consumed upon use]
  not_printed: ['%n']

- repository: andymeneely/victory-point-salad
  commit: 18d45092e28c4fbb11ea27ed6d9781a420ea7a39
  path: data/deck.xlsx
  language: en
  made_for: squib
  total: 133
  names: [The Military Strategy, Free Food!]
  printed: [You may now build buildings, This strategy worked for me once]
  not_printed: [Est. Actions, Supply/Demand, Unnecessary Memory, '6.66']

- repository: AWConant/sidcon
  commit: b3d998676ae11c5e01384b400841bede3df08743
  path: data/sidcon.20231106.ods
  language: en
  made_for: script
  total: 508
  names: [Nanotechnology, Diplomatic Enclave]
  not_printed: [42c947ff]
- repository: KangarooDrop/FusionCards
  commit: 38890c4f0cc9b4a88e9d1af37e67d2045219b0dd
  path: cards.xlsx
  language: en
  made_for: script
  total: 7
  names: [FIRE, 'NULL']
  printed: [toughness]
  not_printed: [.png]
- repository: MatyasHirman/FairQuest
  commit: c7fcfd2afe82175a46b7291299338af1bc8c5af2
  path: public/cards.xlsx
  language: en
  made_for: script
  total: 9
  names: [Collect Data]
  printed: [fire in lab, Preserve]
- repository: OhCrepe/CardGame
  commit: d564dea8b42a6534d835fce5f4173d6164fad18f
  path: Cards.xlsx
  language: en
  made_for: script
  total: 45
  names: [The Spymaster]
  printed: [end of your turn, Strength]
  not_printed: ['Done?']
- repository: FLDescartes/Makers-Quest
  commit: e2923d01cc658b9d1e6cb2156f7c1664a20384a1
  path: Mecanique_de_jeu/Tableaux_cartes/Cartes_machines.xlsx
  language: fr
  made_for: nandeck
  total: 43
  names: [Double extrudeur]
  printed: [Retirez 2 jetons]
  not_printed: [_ERASMUS2, Ressource Fillament]
- repository: ak47training/space-octopus
  commit: 85df49301d060dae1698b0862db5643a3397df90
  path: Tactics.xlsx
  language: en
  made_for: script
  total: 15
  names: [Ambush, Stiletto]
  printed: [Picket ahead, Skirmish Warfare]
- repository: RobertOrsin/A-game-of-micro-and-macro
  commit: 4ccde9d76717bed34bfbff4bcf610cddace29255
  path: Cards/MainDeck - Bloodmage.xls
  language: en
  made_for: nandeck
  total: 48
  names: [Crypta only]
  printed: [Can only be played]
  not_printed: [Instant 11, Amount]
- repository: mjnrock/FuzzyKnights-TCG
  commit: 5ba082d703a1303407ce41b57aa477166c9b27c3
  path: Game Designer/Original Cards.xlsx
  language: en
  made_for: script
  total: 17
  names: [Wooden Shield, Hero]
  printed: [Durability, Physical]
  not_printed: [INSERT INTO, 'NULL', TEMPLATE, TaskID]
- repository: huijustin/S25-Sorcery
  commit: 7b65467604a3217cc1e4aca0d91776f510ec38d5
  path: Card List.xlsx
  language: en
  made_for: script
  total: 22
  names: [Bone Golem]
  printed: [Ritual Charges, gains 3 charge]
  not_printed: [Index]
- repository: andymeneely/dev-fortress-nano
  commit: 54735fa9e8de0650b81f6b3d759b0b903d1b08d0
  path: data/game.xlsx
  language: en
  made_for: squib
  total: 32
  names: [Fuzz testing]
  printed: [build server, BEFORE EXCITING]
- repository: John31415/Gwentverse-Rick-and-Morty-Edition
  commit: 05ed9b1e2225f06c1d3c362a6e445b85c0f3294f
  path: Cartas.xlsx
  language: es
  made_for: script
  total: 50
  names: [Beth Smith]
  printed: [Aumenta en 2]
  not_printed: [Repeticiones]
- repository: andymeneely/iconoclast
  commit: f9349ba02c591233935c8927c3fdd7f922dd526c
  path: data/deck.xlsx
  language: en
  made_for: squib
  total: 3
  names: [Super Sword]
  not_printed: [bone-knife]
- repository: andymeneely/project-spider-monkey
  commit: 28e217b0def0c5f09da2a03dac8382dae9722c9d
  path: data/deck.xlsx
  language: en
  made_for: squib
  total: 111
  names: [Galleon]
  printed: [Building must start]
  not_printed: [VP Rate, Total Economy, wood-pile]
- repository: EldenExYIi/Draw_FightingSystem
  commit: de7be00add550db56697c794ed07f008995066f6
  path: FightingSystem/Draw_Fight_002/data/cards.xlsx
  language: zh
  made_for: script
  total: 50
  names: [偷袭]
  printed: [获得蓄力]
  not_printed: [gain_charge]
- repository: andymeneely/project-timber-wolf
  commit: cf2b5a0e4c4ae4cfa8f1afcd61f6eadc2daccfdd
  path: data/data.xlsx
  language: en
  made_for: squib
  total: 154
  names: [Safecracker, Old Friend, Cheap Picks]
  printed: [EFFICIENT PICKER]
  not_printed: ['%n', Times Used, Dark Horse Job, Swagger, Fast Learners, '[face,1]']
- repository: imaginadine/BagOfChips
  commit: 7967e45761459cb63e15751a2afcf70051933058
  path: cartes.ods
  language: fr
  made_for: script
  total: 36
  printed: [violet;rouge, '110']
- repository: CandiceR-dlmi/CONCRETISATION
  commit: 4353296e0a420cc3d86de1bd5d8bcc9b3ab96cbb
  path: cartes.ods
  language: fr
  made_for: script
  total: 113
  printed: [2 points par carte nuit]
- repository: stobra/splendor
  commit: 47eab542a132306f6d3876330f9e9f2937d7d080
  path: cards.xlsx
  language: en
  made_for: script
  total: 90
  printed: [points]
  not_printed: [Average of, ttl]
- repository: logdog/TheFarmingGameClone-JS
  commit: 335cb5983a95820aa97786beae6b0f0827e87948
  path: cards.xlsx
  language: en
  made_for: script
  total: 81
  printed: [Fertilizer bill, NEIGHBOR SELLS OUT]
  not_printed: [Hibernate, Wapato Willie, 60 Acres]
- repository: aphaena/Toc
  commit: 57a2ecc124cdfc8fb06374ad8908e5e69292a486
  path: cards/cards3.xlsx
  language: fr
  made_for: script
  total: 54
  not_printed: [.png]
- repository: kralle333/foundationsofrome-travel
  commit: 44208463b2f8c4751f8621c4cf5ec25bcb2d27f5
  path: civic/1x1data.ods
  language: en
  made_for: nandeck
  total: 8
  names: [Fountain]
  not_printed: [.png]
- repository: FLDescartes/Makers-Quest
  commit: e2923d01cc658b9d1e6cb2156f7c1664a20384a1
  path: Mecanique_de_jeu/Tableaux_cartes/Cartes_projets.xlsx
  language: fr
  made_for: nandeck
  total: 36
  names: [Lithophanie]
  printed: [8 points]
  not_printed: [_ERASMUS2]
- repository: andymeneely/project-timber-wolf
  commit: cf2b5a0e4c4ae4cfa8f1afcd61f6eadc2daccfdd
  path: data/security_tokens.xlsx
  language: en
  made_for: squib
  total: 187
  names: [guard]
  not_printed: [.svg, '#d8c586', '[all,']
- repository: Binxy111/cards
  commit: ba70361cf551d1f828d32ad36260935cd78f4089
  path: cards.xlsx
  language: en
  made_for: script
  total: 52
  names: [Ace]
  printed: [Clubs]
- repository: EldenExYIi/Draw_FightingSystem
  commit: de7be00add550db56697c794ed07f008995066f6
  path: FightingSystem/Draw_Fight_002/data/weapons.xlsx
  language: zh
  made_for: script
  total: 5
  names: [大剑]
  printed: [四格槽位]
  not_printed: [W_DAGGER]
- repository: Cehire/theParasitized
  commit: 84ba6acd825f9c56a64e2201bf4ad14f4d772ccc
  path: cards.xlsx
  language: zh
  made_for: none
  total: 43
  names: [打击]
  printed: [获得5格挡]
  not_printed: [NO.74]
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
- repository: libbymiller/newswigs
  commit: 8216d5d55b38d1fe270722e32a335a4a77818dab
  path: newswigs.xlsx
  language: en
  made_for: squib
  total: 8
  names: ['Is it easy to create?', 'Is it the right tone and style?', 'What kind of pattern is it?']
  printed: [Writing a headline, Jeremy Vine, A door handle]
  not_printed: [.svg, svgs/]
  pictures: 24
- repository: simonkingaby/PlantBattle
  commit: 1794fbd351fa1cc5be66edcc2a0783cc64b1e711
  path: Card_List.xlsx
  language: en
  made_for: none
  total: 234
  names: [Grow Lights, Frost, 3 Leafs or Roots]
  printed: [Trumps Clouds, Cancels Stunted Growth, Play 2 Root Cards]
  not_printed: [Casualty of War, Each Resource played]
- repository: maastrictian/FrigateSoloGame
  commit: 287866477f97a8fbe9fd4187dc8826c4b62ef8f3
  path: xlsData/Mission Cards.xlsx
  language: en
  made_for: squib
  total: 17
  names: [Patrol the Strait, Punish Piracy, French Tensions Ease]
  printed: [Place the Mission Marker, French Escalation track, Escort Merchants]
  not_printed: []
- repository: TinglePan/DungeonCrawlDeckMasterTTS
  commit: c4b1f05276a0d9070c1087f0b5205d7e84237987
  path: sheet/MonsterCardData.xlsx
  language: zh
  made_for: nandeck
  total: 168
  names: [故障机器人, 兽人, 自爆蜘蛛]
  printed: [昆虫，暗影, 呼唤墓地所有同名牌, 玩家获得3金币]
  not_printed: [<br>, maxCount]
- repository: HarryWang1/Boardgame
  commit: 4485d071f3d61355c1d2f5c1243ddb109b1c24ac
  path: 卡牌.xlsx
  language: zh
  made_for: none
  total: 78
  names: [奥术协调—复刻大法师, 复仇烈焰, 远古巨兽]
  printed: [10费, 探索两张职业牌, 召唤6个2/2的树人]
  not_printed: []
- repository: Timothep/scrumkin
  commit: 8b5c9c3ded7a74ab8a3dd729840c938a1a3a1750
  path: data_sprint.xlsx
  language: en
  made_for: squib
  total: 86
  names: [Scope creep, Scrum of Scrums, Shu-Ha-Ri]
  printed: [Some zombie requirements, Motivation is overrated, Definition of undone]
  not_printed: [.svg, Icons/, Checksums, bg1]
  pictures: 80
- repository: ZekNikZ/TRAAB_Cards
  commit: 803484603432187164556982dcde9ab663d96cc0
  path: data.xlsx
  language: en
  made_for: squib
  total: 224
  names: [AGENT, Mad Scientist, ZOMBIE]
  printed: [Take me to your, force a player to, Blue Team loses]
  not_printed: []
- repository: mzemel/whipped
  commit: 11345c6aff14c8042af142a1775a71fb010f845c
  path: data/events.xlsx
  language: en
  made_for: squib
  total: 70
  names: [Public Support, Assassinate, Intrigue]
  printed: [Remove all from bill, Play on another player, Discovery]
  not_printed: [Read Fine Print, Research]
- repository: mzemel/whipped
  commit: 11345c6aff14c8042af142a1775a71fb010f845c
  path: data/alt/riders.xlsx
  language: en
  made_for: squib
  total: 50
  names: []
  printed: [+1 point, +3 cubes, other passed bill]
  not_printed: [Quantity]
- repository: AutumnHaunted/virtuoso
  commit: 508ee6b49413379d97e2cafa0de90f6604b47832
  path: gimp/cards.ods
  language: en
  made_for: script
  total: 300
  names: [Moon of Moons, Bugs on White, Mad Therianthrope Mrnir]
  printed: [cannot prepare attacks, During the End Phase, Lord of Lords]
  not_printed: []
- repository: necatibozkurt64-cmd/karma-game
  commit: 9e3aa6dd01f27b545c45bf9e615409b3d609149a
  path: Karten/Karten.xlsx
  language: de
  made_for: none
  total: 52
  names: [Willy, Leo, Katze]
  printed: [See others card, Batterie abgeklemmt!, 'No Risk, no Story.']
  not_printed: [Anzahl]
- repository: Yisuer96/Poker_Dice
  commit: d851c1e31104ad01fcaadf31b4995e487e0cd48d
  path: Cards.xlsx
  language: zh
  made_for: none
  total: 52
  names: [石化皮肤, 留手, 通缉]
  printed: [免疫受到的偶数攻击伤害, 获得20法术护盾, exposed]
  not_printed: []
- repository: simonschaluppe/KlimSta-Brettspiel
  commit: bf1abc4429473b22aba6517706fec770447dddc4
  path: Versionen/game_data.xlsx
  language: de
  made_for: none
  total: 51
  names: [Abwasserwärmepumpen, Grosse Dach-PV-Anlage, Zentrale Luftwärmepumpe]
  printed: [Wärmeerzeugung, Ein Balkon erhöht, Benötigt Wärmepumpe]
  not_printed: [TestMassnahme, zu speziell, RENVELOPE, Rechnerische Gebäudefläche]
- repository: GamrCorps/last-stand
  commit: 248b2743973d71bb60376c0663decfbcfed97f54
  path: last-stand.xlsx
  language: en
  made_for: squib
  total: 119
  names: [Outlaw, Smokescreen, Supply Crate]
  printed: [an extra offense card, Use immediately when drawn, Fan the Hammer]
  not_printed: []
- repository: ixeft/intellijeu
  commit: 143539015f0846f508f3da832b4c0dac8b0f37c6
  path: intellijeu.xlsx
  language: fr
  made_for: squib
  total: 80
  names: [Aisance corporelle, Outil numérique, Chemin]
  printed: [Tout objet électronique, La sorcière a utilisé, Analyse - synthèse]
  not_printed: [body-balance, gift-of-knowledge, horizon-road]
- repository: ixeft/intellijeu
  commit: 143539015f0846f508f3da832b4c0dac8b0f37c6
  path: rules.xlsx
  language: fr
  made_for: squib
  total: 8
  names: [IntelliJeu (Crédit), IntelliJeu, (1) Jouer à un jeu]
  printed: [créer des grands jeux, Code source]
  not_printed: ['%n']
- repository: peaceengine/tarot
  commit: 967ee398d3895e6d1f6b5f2e3e24f787f9d00ed3
  path: Blue actions.xlsx
  language: en
  made_for: nandeck
  total: 12
  names: [Mentor soldiers, Insult the Iranian President, F35 attack on Hezbollah leader]
  printed: [conduct joint patrols, Risk that intel is wrong, Provide security for key]
  not_printed: []
- repository: PlayersCouncil/LotR-TCG_card_generator
  commit: 9d56ef3fcf5605463ba9fabae40676c6d3a794c3
  path: vset1.ods
  language: en
  made_for: nandeck
  total: 48
  names: [Gimli, Legolas, Saruman's Ambition]
  printed: [Obstinate Visitor, There was a younger dwarf, to wound a minion]
  not_printed: [<br>, <b>, .jpg, totally rad, disclaimer_light]
- repository: NGI4eu/Consortium_the_boardgame
  commit: 15fd57d4d4d1e3817b79ca7551f36c225496ec6a
  path: 2. How we made it/Card data.xlsx
  language: en
  made_for: script
  total: 50
  names: [Internet Policing, DeepBake, Blockchain Insurance]
  printed: [Fed up with online harassment, Mesh Mania, Smart insurance contracts]
  not_printed: [police-officer-head, COUNT EFFECTS, SUM OF VALUES, .png]
  pictures: 50
- repository: NGI4eu/Consortium_the_boardgame
  commit: 15fd57d4d4d1e3817b79ca7551f36c225496ec6a
  path: 2. How we made it/Consortium Deck 01/card.xlsx
  language: en
  made_for: script
  total: 20
  names: [Paid for Social, Digital Single Market, Push out Cash]
  printed: [Cash is over, Crippled Crypto, Free stepcounters and priority]
  not_printed: [police-officer-head, .png]
  pictures: 20
- repository: EagleoutIce/pnp-syllable-cards
  commit: 7c2ca5869265659cfd68f171bc0521ec4587934d
  path: Spells.xlsx
  language: de
  made_for: latex
  total: 122
  names: [Surau, Hjart, Eltrun]
  printed: [Verzögert Auslösen des Zauberspruchs, Umschließen, Beschaffenheit]
  not_printed: []
- repository: Ackvat/STVEditor
  commit: ed42996707a04e79b796ec327d04d2ac6713618a
  path: card_data.xlsx
  language: tr
  made_for: script
  total: 68
  names: [Rulet Parası, Hasan Ali, Canavar Bey]
  printed: [Biyolojik her varlığı anında, Çorabın içine koy, Bilişsel]
  not_printed: [xenomorph, doomslayer, slenderman]
  pictures: 27
- repository: cavernal/cavernal-card-game
  commit: 9b533ecdf35f5a8c98eda6fe4c5ae9b69758fcfe
  path: cavernal_source.ods
  language: en
  made_for: script
  total: 128
  names: []
  printed: []
  not_printed: [c_male_miner, icon_treasure, nothing.png]
  pictures: 89
- repository: rhgbta/dirigo
  commit: c7a2e82edc2f33365e7a457d3dfd116d55d5637b
  path: Era Cards.xlsx
  language: en
  made_for: nandeck
  total: 63
  names: [Barracks, The Great Library, Healers]
  printed: [Exhaust this unit to lower, draw all cards beneath, Horseback Archers]
  not_printed: [Era Pictures, hezur, workers.png]
- repository: rhgbta/dirigo
  commit: c7a2e82edc2f33365e7a457d3dfd116d55d5637b
  path: Era Leaders.xlsx
  language: en
  made_for: nandeck
  total: 23
  names: [Genghis Khan, Cleopatra, Marie Curie]
  printed: [After successfully looting your opponent, Mongol, Renaissance]
  not_printed: [Era Pictures, nightsky, genghiskhan.png]
- repository: stellardoorgames/boss-fight
  commit: dc53039ada4b5a024903a09577fb3192b77399f1
  path: data/BossFight.xlsx
  language: en
  made_for: squib
  total: 231
  names: [Parry, War Axe, Bobicorn]
  printed: [reduce the damage by 3, Reveal the next 2 enemy, Can't be poisoned]
  not_printed: [.svg]
  pictures: 32
- repository: stellardoorgames/triles-crawl
  commit: 6854f5a83c2d9217c4ddaf581b014c62009c3b95
  path: data/game.xlsx
  language: en
  made_for: squib
  total: 23
  names: [Cloth Tunic, Magic Missile, Thief]
  printed: [Leather Armor, gain the loot section, have the same luck value]
  not_printed: []
- repository: pennomi/brimstone-rpg
  commit: 5775dd63d9342a11cab8edb5a1004d44b9bf7a9b
  path: items.xlsx
  language: en
  made_for: squib
  total: 5
  names: [Dagger, Longbow, Wand of Fire]
  printed: [Basic Item, One target within 10 squares, This dagger is now located]
  not_printed: [.svg]
  pictures: 2
- repository: pennomi/brimstone-rpg
  commit: 5775dd63d9342a11cab8edb5a1004d44b9bf7a9b
  path: abilities.xlsx
  language: en
  made_for: squib
  total: 5
  names: [Flurry, Cleave, Sneak Attack]
  printed: [Level 3 Martial Ability, until your cooldown is over]
  not_printed: [.svg]
  pictures: 2
- repository: enoliglesias/ruby-gathering
  commit: 37718e1450bf35a46b7649f2d8555878a195d1fe
  path: even-bigger.xlsx
  language: es
  made_for: squib
  total: 1
  names: [Enol]
  printed: [al ataque contra Trolls, Ponga aquí su frase ingeniosa]
  not_printed: [.png, zombies_ate]
  pictures: 1
- repository: mla133/nandeck
  commit: 644512f672015be43685f623bf638d8a01d409e4
  path: data/TrollCards.xlsx
  language: en
  made_for: nandeck
  total: 9
  names: [Troll, Magician, Support]
  printed: [Deal 2 damage, Heals 3 damage]
  not_printed: [.png, cardtemplates]
  pictures: 1
- repository: lagital/boardbuilder
  commit: 39e7431d6cf25f42782a4fe10561fbf47b419b77
  path: example/Example.xlsx
  language: en
  made_for: script
  total: 17
  names: [Jon Snow, Daenerys, Card 4]
  printed: [Knows nothing, Queen of Meereen, Example Description 5]
  not_printed: []
- repository: P1etrodev/xendra-cards-generator
  commit: 7a9ed0b08d831e8330167677b9910c8cd470c763
  path: cards_data.xlsx
  language: es
  made_for: script
  total: 999
  names: [Amnesia, Alimenta la bestia, Arenas movedizas]
  printed: [Escoge entre una habilidad, Coloca esta trampa, Penalizador]
  not_printed: []
- repository: morgulbrut/PlayCardMaker
  commit: 65386db8a6e92f072ba327b3da83e0d77b2694e1
  path: input/cards.ods
  language: en
  made_for: latex
  total: 216
  names: [IoT Boom, SSL Bug, Cannabis Farmer]
  printed: [Hooray for Hardware, loses half of their investors, 5 Investors]
  not_printed: ['#B24925', '#27627F', '#248C27']
- repository: gamesbook/protograf
  commit: cd55b63ad32aa81ef5aa4dbb544cbfb66b0fa769
  path: examples/counters/counters.xls
  language: en
  made_for: script
  total: 24
  names: []
  printed: [4-6-5, 36/17, 0-1-3]
  not_printed: []
- repository: minhthienk/taboo-card-generator
  commit: 0b136cf4efbdbbb90308f884b5f0f3556c9d182c
  path: taboo_database/taboo_database.xlsx
  language: en
  made_for: script
  total: 207
  names: [Car, Duck, Dragonfly]
  printed: [Transport, Michael Jackson, Skate]
  not_printed: [207F, 207C]
- repository: KoltaiAdam/song-timeline-card-generator
  commit: e6d92a2a2c84bb985f884b5242df65b4e2a00dab
  path: data/magyar_pop_lista.xlsx
  language: hu
  made_for: script
  total: 444
  names: [Kicsiny falum, Miki Manó Meséi, Nomen Est Woman]
  printed: [100 folk Celsius, Kell ott fenn egy ország, '1986']
  not_printed: [youtube.com, Végösszeg, Sorcímkék]
- repository: nirsz/Skate-Summer-Solo
  commit: 5305e283d29149d559dc1a4f9c1cc500bdf0a246
  path: TonyCards.xlsx
  language: en
  made_for: none
  total: 30
  names: []
  printed: [the highest skill level, based on rail skill level]
  not_printed: []
- repository: meteorode/Board-Game-Design
  commit: 236cf5085821e97909f4da5141c098fdcf770d94
  path: 战国策/战国策卡牌表.xlsx
  language: zh
  made_for: none
  total: 220
  names: [苏秦, 孟尝君, 鲁班]
  printed: [招募齐国特殊人物少花费一个标志, 根据玩家的齐国标志数量]
  not_printed: []
- repository: meteorode/Board-Game-Design
  commit: 236cf5085821e97909f4da5141c098fdcf770d94
  path: 脑残江湖/Card list.xls
  language: zh
  made_for: none
  total: 111
  names: [灵犀一指, 易筋经, 降龙十八掌]
  printed: [被作用者减一点血, 本人再抓两张牌, 任意牌当闪]
  not_printed: []
- repository: Simbs38/CardGenerator
  commit: 0baea6ed2e578aa42bbaa5d5bb61b9859d4b43fe
  path: rcs/Cards.xlsx
  language: pt
  made_for: script
  total: 109
  names: [Jackpot, Melodia Absoluta, Tuno ladrao]
  printed: [Draw 100 gold, O jogador mais novo ganha, Juntos damos espetaculo]
  not_printed: [.png, BackgroundLightColor, Pallete1]
- repository: doubleact/double-act
  commit: 271fb7a7c109c055550980b9d75d23b6b6df6188
  path: carddata.xlsx
  language: en
  made_for: app
  total: 721
  names: []
  printed: [Timothy Olyphant, Albus Dumbledore, Carrie Bradshaw]
  not_printed: []
- repository: Junni01/Catacomb-Keeper
  commit: 3ebffade7156e8683545bd032769fba87250a8cc
  path: Monsters.xlsx
  language: en
  made_for: app
  total: 44
  names: [Centaur, Skeleton Warrior, Wyvern]
  printed: [Melee or Missile, Rush then Missile]
  not_printed: ['modifier: null', 'shotSequences:']
- repository: Michael270795/music_game
  commit: d45c98ae6c3fb287b3930429edc3a6182ba9aa61
  path: songs.xlsx
  language: en
  made_for: app
  total: 67
  names: []
  printed: [Where are they going, What are they wearing, Suit and tie]
  not_printed: ['spotify:track:']
- repository: mushroomgame/Cards_Against_Humanity_ZH
  commit: a27d3b16f17a958102da48d0dbfc4e9d84b3cbbd
  path: CAH.xlsx
  language: zh
  made_for: app
  total: 262
  names: []
  printed: [的话学校生活就结束了, 断罪小学]
  not_printed: ['["玩家自制"]']
- repository: Thalpy/Politicards
  commit: 5c94808c72fc02cbe1f27ca93d4a988442325810
  path: Assets/Docs/Cards.xlsx
  language: en
  made_for: app
  total: 28
  names: [Support the Military, Organised Chaos, Extort the People]
  printed: [Play a random card, Draw 2 Cards]
  not_printed: [Boring Cards, jack of all trades, Faction flavour]
- repository: ingxoxo/chemxsplained-game
  commit: 4086f63619b98cbc0b9a95c15f92404025db935e
  path: cards/shuffled_out_new_pair_merge.xls
  language: en
  made_for: mailmerge
  total: 100
  names: []
  printed: [Phase diagram, Surface tension, Heat of solution]
  not_printed: []
- repository: Hydrairius/killing-spree-game
  commit: 7e63ccbd15a602a34361fce5abbd1ae000df2ca2
  path: Killing Spree.xlsx
  language: en
  made_for: none
  total: 102
  names: [Combat Knife, Mecha Suit, Land Mine]
  printed: [Target discards 1 card, Swap life totals, When you survive an attack]
  not_printed: [Momentum finisher, Strong sustain with tempo cost, Heavy retaliation deterrent]
- repository: armstrongc22/euphoria-tcg
  commit: bd582ca14f8687d790172f180aa622475d76a358
  path: _archive/card_jsonexcel/euphoria_tcg_master_cards_beta_spreadsheet.xlsx
  language: en
  made_for: app
  total: 128
  names: [Bit Schneider, Silurian Period, Orange Court]
  printed: [Your opponent reveals their hand, must draw a stone]
  not_printed: [glass cannon profile, bit-schneider.webp, add_attack_difference_to_damage]
  pictures: 128
- repository: blackcake/Card
  commit: c818a05de719cdedd70a1cd1a55e5b32901d58b6
  path: card.xlsx
  language: zh
  made_for: app
  total: 52
  names: [清和真人, 方兰生, 沈夜]
  printed: []
  not_printed: [image/card01.png, 7eb73c63-93f6]
  pictures: 52
- repository: BreckEmert/Splendor-AI
  commit: f272aba210e81eb43fa730152eedf62811572682
  path: Splendor/Environment/Splendor_components/Board_components/Splendor_cards.xlsx
  language: en
  made_for: app
  total: 100
  names: []
  printed: []
  not_printed: []
- repository: heathack-org/HeatHack-Guide
  commit: 2e5c1b8f6005a5fea88e05ec4ac63ab32964abbc
  path: card-game/aux/master-spreadsheet.xlsx
  language: en
  made_for: script
  total: 48
  names: [Maintain buildings and keep them dry, Provide maintenance contact details, Wildcard]
  printed: [Major repairs have huge carbon, take advantage of scaffolding]
  not_printed: [find an on demand quote, something about locks]
- repository: MySlow42/Pattern
  commit: 21d94d1cda6273f569acb9b6aa8bcc68a6434575
  path: Cartes.xlsx
  language: fr
  made_for: app
  total: 24
  names: []
  printed: []
  not_printed: []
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
- repository: iemcd/minideck
  commit: 915217d46cce4e92f8500bfdf67d6a93ea00a051
  path: minideck.ods
  language: en
  made_for: script
  total: 18
  names: []
  printed: []
  not_printed: [../domain/, .svg, '#FF00FF']
- repository: OhEvolve/ExperimentalGameBalance
  commit: 11b89d6058960a3c92e3f08f7bb28d58b8883f23
  path: Card_Database.xlsx
  language: en
  made_for: script
  total: 703
  names: [Strike, Blood Sacrifice, Squidman]
  printed: [The doors lock behind you, Draw 3 relics, Use one ammo]
  not_printed: []
- repository: OhEvolve/ExperimentalGameBalance
  commit: 11b89d6058960a3c92e3f08f7bb28d58b8883f23
  path: Card_Database.ods
  language: en
  made_for: script
  total: 167
  names: [Shatter Illusions, Blood Sacrifice, The Rift Walker]
  printed: [The doors lock behind you, Elites now drop two relics, Illusions applied to target]
  not_printed: []
- repository: Moun3em/KamelPay-BeyondPlus-Game
  commit: cb0cf109fb82cfd2d93051442def8a021543d2b8
  path: KamelPay_Card_Manifest.xlsx
  language: en
  made_for: spreadsheet
  total: 210
  names: [STANDARD B2B SUPPLY, DEPLOY C-SUITE CARD, WPS PAYROLL SYNC]
  printed: [Meridian Logistics LLC, Issue premium executive cards, Two group entities merge]
  not_printed: [starting_capital, OUT_OF_SCOPE]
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
- repository: SafetyMollusc/Imporium
  commit: 2401e0a1917c3d380e54de76b59ff499e0e663f7
  path: imporium-cards/res/imporium_recipe_cards.xlsx
  language: en
  made_for: squib
  total: 54
  names: [Bouquet of Bemusement, Sword of Suffering, Gassy Giant]
  printed: [You cut me deep, destroy target laboratory component, Add two imps per player]
  not_printed: [.png, ../Graphics/Cards/, res/art]
  pictures: 34
- repository: SafetyMollusc/Imporium
  commit: 2401e0a1917c3d380e54de76b59ff499e0e663f7
  path: imporium-cards/res/imporium_event_cards.xlsx
  language: en
  made_for: squib
  total: 6
  names: [Reversed Polarity, Rubber Shortage, Gassy Giant]
  printed: [Two imps escape, return to the portal, loses one tube card]
  not_printed: [Event_Card_Name, Event_Description]
- repository: davidoliviersaban/pokemon-cardgame
  commit: 958d6f08114e530ac5185b29585193e380016efa
  path: src/resources/Boss.xlsx
  language: fr
  made_for: squib
  total: 14
  names: [Racaillou, Voltorbe, Grotadmorv]
  printed: [Boul'Armure, Acidarmure, Puredpois]
  not_printed: [.png, -RFVF]
  pictures: 13
- repository: darioturco/cart-game
  commit: 69fc28e06fc5d48b8a6f4999e17aa014c94a0fb5
  path: Cartas.xlsx
  language: es
  made_for: app
  total: 745
  names: [Paladin del dragon blanco, Defensor de roca, Exodia]
  printed: [descartar toda tu mano, duplica su poder, vos votas 3 cartas]
  not_printed: [youtube.com, Lugar 399]
- repository: vanduynamite/imperial_settlers
  commit: d3df5589d54acc3430338d22a5fa3a73077355ce
  path: Imperial Settlers Cards.xlsx
  language: en
  made_for: app
  total: 84
  names: [Joiner, Carpenter, Meeting Place]
  printed: [Produce 1 sword, Spend 1 worker, Production]
  not_printed: [Gnome Equivalent, Burn Essence, Qty]
- repository: Vgr255/Lexive
  commit: ec01d486dfd58b7c35fbb61397d9ccc3c5fc673d
  path: Treasures.xlsx
  language: en
  made_for: app
  total: 81
  names: [Imbued Shackles, Glutton's Tooth, Quicken Cast]
  printed: [always grows back stronger, opens a breach, ignoring occupancy rules]
  not_printed: ['# Treasures', '#OR#', '# Name']
- repository: Tyler-B-Lee/wyrmspan-ai
  commit: d74e7e22756e19376264797325c55d968033245c
  path: cards.xlsx
  language: en
  made_for: app
  total: 258
  names: [White-Bellied Grazer, Genial Mothdragon, Algal Lindworm]
  printed: [from your supply here, Each opponent may, Hatchling]
  not_printed: []
- repository: DutchGerman/quartier-quartett
  commit: 3613943750638235bde6d3ede3c6a9a2eeca8c9a
  path: data_sourcing/Quartier-Quartett.xlsx
  language: de
  made_for: app
  total: 23
  names: [Innenstadt, Sonnenhügel, Nahne]
  printed: [Einwohner, Spielplätze, Fahrradständer]
  not_printed: [WinCondition, higher]
- repository: robertjones/telepathy
  commit: ed3b473d3392fee71cbb55071b25359db8ec80f1
  path: Cards.xlsx
  language: en
  made_for: app
  total: 262
  printed: [at the pub, underneath the mistletoe, Summer or winter]
  not_printed: ['{type:', 'challenge: "']

- repository: "kosmonautica/clashroyalequartett"
  commit: "7b8cccc4efc11ab1971bb7d77fc4bb004a2327da"
  path: "ClashRoyaleKartendaten.xlsx"
  language: "de"
  made_for: "squib"
  total: 120
  names: ["Ballon", "Koboldfass", "Zappys"]
  printed: ["Mittelschnell", "Legendär", "1679"]
  not_printed: ["Barbarian Barrel", "Three Musketeers"]
  pictures: 119

- repository: "kosmonautica/MeetingCreatures"
  commit: "73de27d699a2fe28c9c1828993c7302f9581e0c0"
  path: "MeetingCreatures.xlsx"
  language: "de"
  made_for: "squib"
  total: 24
  names: ["Quakfrosch", "Fuchs", "Abwürger"]
  printed: ["Wiederholen von Ideen", "Schau mal bitte"]
  not_printed: []

- repository: "libbymiller/squib"
  commit: "6c6fc568beddeb880e394bffabdbb397bea019d7"
  path: "emoj.xlsx"
  language: "en"
  made_for: "squib"
  total: 50
  names: ["grinning face", "shower", "sos"]
  printed: ["pile of poo", "fork and knife"]
  not_printed: ["U+1F600"]
  pictures: 50
