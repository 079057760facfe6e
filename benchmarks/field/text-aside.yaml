# Published card files in text formats that were put aside. They have been read since they were measured, so a fair new figure needs new files.
# The values are model-labelled: a language model read each file, and its designer's script or README where there was one,
# before pnpress was run on it. They say what the designer would expect from the file alone, with no options.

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
