# Published card files in text formats that were put aside. They have been read since they were measured, so a fair new figure needs new files.
# The values are model-labelled: a language model read each file, and its designer's script or README where there was one,
# before pnpress was run on it. They say what the designer would expect from the file alone, with no options.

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
  not_printed: &id001 []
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
  not_printed: *id001
- repository: asarode/card-creator
  commit: 900b7124afae6354ecb98c2e9fdd4c7aba8db597
  path: assets/demo.csv
  language: en
  made_for: html
  total: 12
  names: [Slaughter, Spike Pit, Memory Mountain]
  printed: [Destroy Target Creature, Deal 5 damage to everything, Enters the battlefield tapped]
  not_printed: *id001
- repository: asarode/card-creator
  commit: 900b7124afae6354ecb98c2e9fdd4c7aba8db597
  path: app/Workbook2.csv
  language: en
  made_for: html
  total: 20
  names: [Slaughter, Golden Age, Spike Pit]
  printed: [Exile Target Creature, assign an additional worker, Deal 7 damage]
  not_printed: *id001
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
  not_printed: *id001
- repository: daniellacosse/scrapyard-card-prototype
  commit: b54f1e456f6a136c209b239cb298bc396b1b3a74
  path: scrapper_module/cache.csv
  language: en
  made_for: squib
  total: 68
  names: [Atomizing Barrier, Tri Treads, Elemental Infuser]
  printed: [gains an additional movement, Weapon can only fire, start of the combat phase]
  not_printed: *id001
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
  not_printed: *id001
- repository: egocarib/Spell-Card-Maker
  commit: 0d402691dc809a72aee49ed1ea3538bfd60c5c05
  path: spell_data/spells.yaml
  language: en
  made_for: script
  total: 304
  names: [Acid Arrow, Ice Storm, Zone of Truth]
  printed: [shimmering green arrow streaks, pounds to the ground, guards against deception]
  not_printed: *id001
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
  not_printed: *id001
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
  not_printed: *id001
- repository: ardn87JJ/et-si-on-parlait-vraiment
  commit: d008776ecd7ead5181e4a5028d36f34742145edd
  path: cartes.csv
  language: fr
  made_for: app
  total: 70
  names: []
  printed: [dans une vie réussie, vous a rendu plus fort, se développe la résilience]
  not_printed: *id001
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
  not_printed: *id001
