# The values are model-labelled: a model read each rulebook and counted its card data, without pnpress.
# `stated` is the rulebook's figure and `in_deck` is what the data holds, even where they disagree.
- repository: andymeneely/project-timber-wolf
  commit: cf2b5a0e4c4ae4cfa8f1afcd61f6eadc2daccfdd
  rulebook: rules/RULES.md
  language: en
  cards: [data/data.xlsx]
  counts:
    - {of: Character, stated: 24, in_deck: 24, line: 26, where: sheet Characters}
    - {of: NPC, stated: 3, in_deck: 3, line: 27, where: sheet NPC}
    - {of: Skill, stated: 14, in_deck: 42, line: 28, where: 'sheet Skills, by Qty'}
    - {of: Event, stated: 41, in_deck: 41, line: 29, where: sheet Events}
    - {of: Crisis, stated: 12, in_deck: 12, line: 30, where: 'sheet Crises, by Qty'}
    - {of: Fixer, stated: 15, in_deck: 15, line: 31, where: sheet Fixers}
    - {of: Item, stated: 15, in_deck: 15, line: 32, where: 'sheet Items, by qty'}
  other_counts:
    - {of: Security hex tiles, stated: 32}
    - {of: Entrance/Exits, stated: 5}
    - {of: Game Helps, stated: 4}
    - {of: Tracker, stated: 1}
    - {of: NPC token, stated: 1}
    - {of: Player tokens, stated: 4}
    - {of: dice, stated: 5}
    - {of: Planning tokens, stated: 48}
    - {of: Lock chits, stated: 12}
    - {of: Camera chits, stated: 15}
    - {of: Guard chits, stated: 15}
    - {of: Guard Dogs chits, stated: 8}
    - {of: Jewels chits, stated: 4}
    - {of: Lockdown Gates, stated: 4}
    - {of: Kennel token, stated: 1}
    - {of: Keycard Locks, stated: 2}
    - {of: Reinforcements tokens, stated: 2}
    - {of: Keycards chits, stated: 2}
    - {of: USB key chit, stated: 1}
    - {of: Document chits, stated: 2}
    - {of: Story chits, stated: 2}
    - {of: Watchtower tokens, stated: 2}
    - {of: Servers tokens, stated: 4}
    - {of: Remote Locks, stated: 4}
    - {of: Remote Lock tokens, stated: 4}
    - {of: Item chit, stated: 1}
    - {of: Idea tokens, stated: 36}
    - {of: Cash tokens, stated: 12}
- repository: beekley/plunder
  commit: 5e94fe8babe7150d049bc594bb55df7e61413862
  rulebook: RULES.md
  language: en
  cards: [cardData/items.csv, cardData/ships.csv]
  counts:
    - {of: junk ship, stated: 6, in_deck: 6, line: 9, where: 'ships.csv, column title is Junk Ship, by qty'}
  other_counts:
    - {of: ship card decks, stated: 3}
    - {of: item card deck, stated: 1}
- repository: FLDescartes/Makers-Quest
  commit: e2923d01cc658b9d1e6cb2156f7c1664a20384a1
  rulebook: Mecanique_de_jeu/Regles/Regles.docx
  language: fr
  cards: [Mecanique_de_jeu/Tableaux_cartes/Cartes_machines.xlsx, Mecanique_de_jeu/Tableaux_cartes/Cartes_projets.xlsx, Mecanique_de_jeu/Tableaux_cartes/Carte_Evenements.xlsx]
  counts:
    - {of: Machines, stated: 43, in_deck: 43, where: 'Cartes_machines.xlsx, sheet CartesMachines V1.1 (V1.0 is an older copy)'}
    - {of: Projets, stated: 36, in_deck: 36, where: 'Cartes_projets.xlsx, sheet CartesMachinesV1.1 (V1.0 is an older copy)'}
    - {of: Évènements, stated: 55, in_deck: 55, where: 'Carte_Evenements.xlsx, by Count'}
  other_counts:
    - {of: Faces de dés, stated: 95}
    - {of: Dés à faces amovibles, stated: 10}
    - {of: Tableaux ressources, stated: 5}
    - {of: cubes de ressources, stated: 25}
    - {of: Jetons pouvoir, stated: 5}
    - {of: Jetons occupé, stated: 50}
    - {of: extensions du tableau ressources, stated: 5}
    - {of: cubes de ressources (extension), stated: 10}
- repository: plivesey/insider-trading
  commit: ef85660350e36d2cdc60b1e88966f615a4bd749f
  rulebook: rules.md
  language: en
  cards:
    - cards/action_cards.json
    - cards/goal_cards.json
    - cards/insider_tip_cards.json
    - cards/loan_cards.json
    - cards/peek_cards.json
    - cards/stock_cards.json
  counts:
    - {of: cards, stated: 89, in_deck: 88, line: 12, where: all six files}
    - {of: Stock, stated: 36, in_deck: 36, line: 14, where: stock_cards.json}
    - {of: colored stocks, stated: 32, in_deck: 32, line: 15, where: 'stock_cards.json, color is not Wild'}
    - {of: Blue, stated: 8, in_deck: 8, line: 15, where: 'stock_cards.json, color is Blue'}
    - {of: Orange, stated: 8, in_deck: 8, line: 15, where: 'stock_cards.json, color is Orange'}
    - {of: Yellow, stated: 8, in_deck: 8, line: 15, where: 'stock_cards.json, color is Yellow'}
    - {of: Purple, stated: 8, in_deck: 8, line: 15, where: 'stock_cards.json, color is Purple'}
    - {of: Wild Share, stated: 4, in_deck: 4, line: 17, where: 'stock_cards.json, name is Wild Share'}
    - {of: Action, stated: 11, in_deck: 10, line: 20, where: action_cards.json}
    - {of: Insider Tip, stated: 16, in_deck: 16, line: 23, where: insider_tip_cards.json}
    - {of: Goal, stated: 14, in_deck: 14, line: 26, where: goal_cards.json}
    - {of: Loan, stated: 6, in_deck: 6, line: 29, where: loan_cards.json}
    - {of: Hot Tip, stated: 6, in_deck: 6, line: 32, where: peek_cards.json}
    - {of: specials, stated: 16, in_deck: 16, line: 46, where: 'stock_cards.json, type is neither blank nor wild'}
  other_counts:
    - {of: six-sided die, stated: 1}
- repository: BarryTheShen/OrgChemBG
  commit: e6403903f9905e07b64340d6c231d0889fbdb39c
  rulebook: v2/New_Rulebook_w_extra 2.1.pdf
  language: en
  cards: [OrganicChemistryBoardGame v2.1 w extra.xlsx]
  counts:
    - {of: PDT, stated: 48, in_deck: 48, where: 'column Type is PDT, by Amount'}
  other_counts: []
- repository: Streus/encounter
  commit: 87054656253002fa1a68d5be06166f32a95b5405
  rulebook: rules.md
  language: en
  cards: [data/bosses.csv, data/heroes.csv]
  counts:
    - {of: Boss, stated: 4, in_deck: 5, line: 8, where: bosses.csv}
    - {of: Hero Class, stated: 6, in_deck: 6, line: 10, where: heroes.csv}
  other_counts:
    - {of: Boss Decks, stated: 4}
    - {of: Hero Class decks, stated: 6}
    - {of: Round Start Token, stated: 1}
- repository: Daniangio/pigsattack
  commit: e9ead81beb5b559d1a3c9aeec3936c5c2bc96974
  rulebook: documentation/GAME_RULES.md
  language: en
  cards:
    - game_core/data/bosses.json
    - game_core/data/market.json
    - game_core/data/threats.json
    - game_core/data/upgrades.json
  counts:
    - {of: Boss, stated: 2, in_deck: 2, line: 56, where: bosses.json}
  other_counts: []
- repository: Tumbrawolf/Board
  commit: 46d054ab76e4020d708b131ff3fe531e54e15b08
  rulebook: README.md
  language: en
  cards:
    - Unit Stats.csv
    - Enemy Stats.csv
    - Gear Stats.csv
    - Mission Cards.csv
    - Command Cards.csv
    - Event cards.csv
    - Secret Objective Cards.csv
    - Tactician Cards.csv
    - Boss Stats.csv
  counts:
    - {of: Unit Stats, stated: 103, in_deck: 103, line: 64, where: Unit Stats.csv}
    - {of: Enemy Stats, stated: 93, in_deck: 93, line: 65, where: Enemy Stats.csv}
    - {of: Gear Stats, stated: 68, in_deck: 68, line: 66, where: Gear Stats.csv}
    - {of: Mission, stated: 117, in_deck: 117, line: 67, where: Mission Cards.csv}
    - {of: Command, stated: 62, in_deck: 62, line: 68, where: Command Cards.csv}
    - {of: Event, stated: 40, in_deck: 40, line: 69, where: Event cards.csv}
    - {of: Secret Objective, stated: 41, in_deck: 41, line: 70, where: Secret Objective Cards.csv}
    - {of: Tactician, stated: 18, in_deck: 18, line: 71, where: Tactician Cards.csv}
    - {of: Boss Stats, stated: 15, in_deck: 15, line: 72, where: Boss Stats.csv}
    - {of: Conscript, stated: 3, in_deck: 3, line: 74, where: 'Unit Stats.csv, column Rank is Conscript'}
    - {of: Private, stated: 9, in_deck: 9, line: 74, where: 'Unit Stats.csv, column Rank is Private'}
    - {of: Sergeant, stated: 24, in_deck: 24, line: 74, where: 'Unit Stats.csv, column Rank is Sergeant'}
    - {of: Captain, stated: 18, in_deck: 18, line: 74, where: 'Unit Stats.csv, column Rank is Captain'}
    - {of: Major, stated: 18, in_deck: 18, line: 74, where: 'Unit Stats.csv, column Rank is Major'}
    - {of: Colonel, stated: 17, in_deck: 17, line: 74, where: 'Unit Stats.csv, column Rank is Colonel'}
    - {of: Specialist, stated: 7, in_deck: 7, line: 74, where: 'Unit Stats.csv, column Rank is Specialist'}
    - {of: Brigadier, stated: 7, in_deck: 7, line: 74, where: 'Unit Stats.csv, column Rank is Brigadier'}
    - {of: Infantry, stated: 29, in_deck: 29, line: 75, where: 'Unit Stats.csv, column Type is Infantry'}
    - {of: Vehicle, stated: 29, in_deck: 29, line: 75, where: 'Unit Stats.csv, column Type is Vehicle'}
    - {of: Mech, stated: 21, in_deck: 21, line: 75, where: 'Unit Stats.csv, column Type is Mech'}
    - {of: Infantry Scout, stated: 12, in_deck: 12, line: 75, where: 'Unit Stats.csv, column Type is Infantry Scout'}
    - {of: Mech Scout, stated: 6, in_deck: 6, line: 75, where: 'Unit Stats.csv, column Type is Mech Scout'}
    - {of: Vehicle Scout, stated: 6, in_deck: 6, line: 75, where: 'Unit Stats.csv, column Type is Vehicle Scout'}
    - {of: Fodder, stated: 2, in_deck: 2, line: 77, where: 'Enemy Stats.csv, column Rank is Fodder'}
    - {of: Grunt, stated: 8, in_deck: 8, line: 77, where: 'Enemy Stats.csv, column Rank is Grunt'}
    - {of: Core, stated: 6, in_deck: 6, line: 77, where: 'Enemy Stats.csv, column Rank is Core'}
    - {of: Advanced, stated: 35, in_deck: 35, line: 77, where: 'Enemy Stats.csv, column Rank is Advanced'}
    - {of: Elite, stated: 14, in_deck: 14, line: 77, where: 'Enemy Stats.csv, column Rank is Elite'}
    - {of: General, stated: 17, in_deck: 17, line: 77, where: 'Enemy Stats.csv, column Rank is General'}
    - {of: Conqueror, stated: 11, in_deck: 11, line: 77, where: 'Enemy Stats.csv, column Rank is Conqueror'}
    - {of: Mechanised, stated: 25, in_deck: 25, line: 78, where: 'Enemy Stats.csv, column Type is Mechanised'}
    - {of: Infantry, stated: 22, in_deck: 22, line: 78, where: 'Enemy Stats.csv, column Type is Infantry'}
    - {of: Beast, stated: 17, in_deck: 17, line: 78, where: 'Enemy Stats.csv, column Type is Beast'}
    - {of: Drones, stated: 10, in_deck: 10, line: 78, where: 'Enemy Stats.csv, column Type is Drones'}
    - {of: Abomination, stated: 9, in_deck: 9, line: 78, where: 'Enemy Stats.csv, column Type is Abomination'}
    - {of: Experimental, stated: 8, in_deck: 8, line: 78, where: 'Enemy Stats.csv, column Type is Experimental'}
    - {of: Fodder, stated: 2, in_deck: 2, line: 78, where: 'Enemy Stats.csv, column Type is Fodder'}
    - {of: Conscript, stated: 10, in_deck: 10, line: 80, where: 'Gear Stats.csv, column Rank Name is Conscript'}
    - {of: Specialist, stated: 12, in_deck: 12, line: 80, where: 'Gear Stats.csv, column Rank Name is Specialist'}
    - {of: Private, stated: 8, in_deck: 8, line: 80, where: 'Gear Stats.csv, column Rank Name is Private'}
    - {of: Sergeant, stated: 8, in_deck: 8, line: 80, where: 'Gear Stats.csv, column Rank Name is Sergeant'}
    - {of: Captain, stated: 9, in_deck: 9, line: 80, where: 'Gear Stats.csv, column Rank Name is Captain'}
    - {of: Major, stated: 9, in_deck: 9, line: 80, where: 'Gear Stats.csv, column Rank Name is Major'}
    - {of: Colonel, stated: 7, in_deck: 7, line: 80, where: 'Gear Stats.csv, column Rank Name is Colonel'}
    - {of: Brigadier, stated: 5, in_deck: 5, line: 80, where: 'Gear Stats.csv, column Rank Name is Brigadier'}
    - {of: Utility, stated: 18, in_deck: 18, line: 81, where: 'Gear Stats.csv, column Type is Utility'}
    - {of: Armor, stated: 16, in_deck: 16, line: 81, where: 'Gear Stats.csv, column Type is Armor'}
    - {of: Weapon, stated: 15, in_deck: 15, line: 81, where: 'Gear Stats.csv, column Type is Weapon'}
    - {of: Consumable, stated: 11, in_deck: 11, line: 81, where: 'Gear Stats.csv, column Type is Consumable'}
    - {of: Experimental, stated: 8, in_deck: 8, line: 81, where: 'Gear Stats.csv, column Type is Experimental'}
    - {of: Allied, stated: 13, in_deck: 13, line: 83, where: 'Secret Objective Cards.csv, column Alignment is Allied'}
    - {of: Neutral, stated: 13, in_deck: 13, line: 83, where: 'Secret Objective Cards.csv, column Alignment is Neutral'}
    - {of: Saboteur, stated: 11, in_deck: 11, line: 83, where: 'Secret Objective Cards.csv, column Alignment is Saboteur'}
    - {of: Chaos, stated: 4, in_deck: 4, line: 83, where: 'Secret Objective Cards.csv, column Alignment is Chaos'}
  other_counts: []
- repository: sk47y9jwhh-maker/The_Quiet_Vale
  commit: a08ee6929c975a05505c803217a7ea4a7ee0960f
  rulebook: docs/the_quiet_vale_rules_draft.md
  language: en
  cards: [src/data/encounter_cards.json, src/data/tiles.json]
  counts:
    - {of: Core tile pieces, stated: 58, in_deck: 56, line: 31, where: 'tiles.json, side is Basic, by stock'}
    - {of: Special tile pieces, stated: 25, in_deck: 26, line: 32, where: 'tiles.json, tile_family is Special, by stock'}
    - {of: Encounter, stated: 80, in_deck: 84, line: 33, where: encounter_cards.json}
    - {of: Arrival, stated: 25, in_deck: 25, line: 33, where: 'encounter_cards.json, encounter_type is Arrival'}
    - {of: Boon, stated: 25, in_deck: 27, line: 33, where: 'encounter_cards.json, encounter_type is Boon'}
    - {of: Burden, stated: 25, in_deck: 27, line: 33, where: 'encounter_cards.json, encounter_type is Burden'}
    - {of: Golden Boon, stated: 5, in_deck: 5, line: 33, where: 'encounter_cards.json, encounter_type is Golden Boon'}
  other_counts:
    - {of: Map board, stated: 1}
- repository: facundobatista/flagsy
  commit: ae7524d3a29e244b042110a5ccce15e7135bab1b
  rulebook: INSTRUCCIONES.md
  language: es
  cards: [art/generated-es-countries_data.csv]
  counts:
    - {of: cartas, stated: 194, in_deck: 194, line: 12, where: every row}
  other_counts: []
- repository: rally-the-troops/paths-of-glory
  commit: 67df58756499f7fbd179e84d41084733e1d02cba
  rulebook: info/rules.html
  language: en
  cards: [csv/cards.csv]
  counts:
    - {of: Strategy, stated: 130, in_deck: 130, line: 107, where: every row}
    - {of: 'Strategy, per player', stated: 65, in_deck: 65, line: 184, where: column faction is ap; the same for cp}
  other_counts:
    - {of: Map, stated: 1}
    - {of: Counter Sheets, stated: 2}
    - {of: Player Aid Cards, stated: 3}
    - {of: Rules Booklet, stated: 1}
    - {of: 6-sided Dice, stated: 2}
    - {of: 'Mobilization per player, without Optional', stated: 14}
    - {of: 'Limited War per player, without Optional', stated: 20}
    - {of: 'Total War per player, without Optional', stated: 21}
    - {of: Optional per player, stated: 10}
- repository: gushengtingyu/Barbarossa-to-Berlin
  commit: 42e2a088b4ac2bdce2ab0916e4be38ded07d84a5
  rulebook: BtB rules-2006.pdf
  language: en
  cards: [csv/cards.csv]
  counts:
    - {of: 'Strategy, per deck', stated: 55, in_deck: 55, where: column side is allied; the same for axis}
  other_counts:
    - {of: Map, stated: 1}
    - {of: 5/8-inch countersheet, stated: 1}
    - {of: 1/2-inch countersheet, stated: 1}
    - {of: 5/8-inch units, stated: 88}
    - {of: 1/2-inch units, stated: 280}
    - {of: Player Reference Cards, stated: 2}
    - {of: Rules Booklet, stated: 1}
    - {of: Strategy Decks, stated: 2}
    - {of: 6-sided Dice, stated: 2}
    - {of: Blitzkrieg per side, stated: 25}
    - {of: Total War per side, stated: 30}
- repository: popskraft/kingpin
  commit: a467283e76da7107c4081f11e75f509764ad4ac6
  rulebook: docs/rules.md
  language: en
  cards: [config/cards.csv]
  counts:
    - {of: clan, stated: 18, in_deck: 18, line: 42, where: column Type is common and Clan is not solo}
    - {of: solo, stated: 6, in_deck: 6, line: 43, where: column Clan is solo}
    - {of: unique, stated: 3, in_deck: 3, line: 44, where: column Type is unique}
    - {of: events/actions, stated: 10, in_deck: 10, line: 45, where: column Type is event}
    - {of: Boss, stated: 3, in_deck: 3, line: 46, where: column Type is boss}
    - {of: cards in deck, stated: 37, in_deck: 37, line: 48, where: column InDeck is ✓ (stated also on line 27)}
  other_counts:
    - {of: tokens, stated: 40}
    - {of: base tokens, stated: 36}
    - {of: additional tokens, stated: 4}
- repository: samjhill/brickquest
  commit: 06b8e5361683c656bf138dee063da456ae42ac42
  rulebook: docs/INTRO_QUICKSTART.html
  language: en
  cards: [cards/sources/cards_balanced.csv]
  counts:
    - {of: cards, stated: 51, in_deck: 42, line: 275, where: every row (stated also on lines 270 and 465)}
  other_counts: []
- repository: VHonzik/secret-histories
  commit: 6db7a9031c934dbdfd130689f77cd9fa733b6811
  rulebook: Rules.docx
  language: en
  cards:
    - cards/Abilities/Affliction.json
    - cards/Ascension/AscensionForge.json
    - cards/Ascension/AscensionGrail.json
    - cards/Ascension/AscensionLantern.json
    - cards/Ascension/DedicationForge.json
    - cards/Ascension/DedicationGrail.json
    - cards/Ascension/DedicationLantern.json
    - cards/Ascension/TemptationForge.json
    - cards/Ascension/TemptationGrail.json
    - cards/Ascension/TemptationLantern.json
    - cards/Backs/Auction.json
    - cards/Backs/Bookshop.json
    - cards/Backs/Commission.json
    - cards/Backs/Cult.json
    - cards/Backs/Empty.json
    - cards/Backs/Hour.json
    - cards/Backs/Patron.json
    - cards/Backs/Robbery.json
    - cards/Backs/Season.json
    - cards/Books/Edge2AH.json
    - cards/Books/Edge2S.json
    - cards/Books/Edge4AH.json
    - cards/Books/Forge2AH.json
    - cards/Books/Forge2S.json
    - cards/Books/Forge4AH.json
    - cards/Books/Forge4S.json
    - cards/Books/Grail2AH.json
    - cards/Books/Grail2S.json
    - cards/Books/Grail4AH.json
    - cards/Books/Grail4S.json
    - cards/Books/Heart2AH.json
    - cards/Books/Heart2S.json
    - cards/Books/Heart6AH.json
    - cards/Books/Knock2AH.json
    - cards/Books/Knock2S.json
    - cards/Books/Lantern2AH.json
    - cards/Books/Lantern2AHSecond.json
    - cards/Books/Lantern2S.json
    - cards/Books/Lantern2SSecond.json
    - cards/Books/Lantern4AH.json
    - cards/Books/Lantern4S.json
    - cards/Books/Moth2AH.json
    - cards/Books/Moth2S.json
    - cards/Books/Moth4AH.json
    - cards/Books/Moth4S.json
    - cards/Books/Moth6AH.json
    - cards/Books/TextBookHealthAH.json
    - cards/Books/TextBookHealthS.json
    - cards/Books/TextBookPassionAH.json
    - cards/Books/TextBookPassionS.json
    - cards/Books/TextBookReasonAH.json
    - cards/Books/TextBookReasonS.json
    - cards/Books/Winter2AH.json
    - cards/Books/Winter2S.json
    - cards/Books/Winter6AH.json
    - cards/Commisions/CommissionEdgeA.json
    - cards/Commisions/CommissionEdgeB.json
    - cards/Commisions/CommissionEdgeC.json
    - cards/Commisions/CommissionForgeA.json
    - cards/Commisions/CommissionForgeB.json
    - cards/Commisions/CommissionForgeC.json
    - cards/Commisions/CommissionGrailA.json
    - cards/Commisions/CommissionGrailB.json
    - cards/Commisions/CommissionGrailC.json
    - cards/Commisions/CommissionHeartA.json
    - cards/Commisions/CommissionHeartB.json
    - cards/Commisions/CommissionHeartC.json
    - cards/Commisions/CommissionKnockA.json
    - cards/Commisions/CommissionKnockB.json
    - cards/Commisions/CommissionKnockC.json
    - cards/Commisions/CommissionLanternA.json
    - cards/Commisions/CommissionLanternB.json
    - cards/Commisions/CommissionLanternC.json
    - cards/Commisions/CommissionMothA.json
    - cards/Commisions/CommissionMothB.json
    - cards/Commisions/CommissionMothC.json
    - cards/Commisions/CommissionWinterA.json
    - cards/Commisions/CommissionWinterB.json
    - cards/Commisions/CommissionWinterC.json
    - cards/Cults/CultEdge.json
    - cards/Cults/CultForge.json
    - cards/Cults/CultGrail.json
    - cards/Cults/CultHeart.json
    - cards/Cults/CultKnock.json
    - cards/Cults/CultLantern.json
    - cards/Cults/CultMoth.json
    - cards/Cults/CultWinter.json
    - cards/Hours/0.json
    - cards/Hours/1.json
    - cards/Hours/2.json
    - cards/Hours/3.json
    - cards/Hours/4.json
    - cards/Hours/5.json
    - cards/Hours/6.json
    - cards/Hours/7.json
    - cards/Hours/8.json
    - cards/Hours/9.json
    - cards/Influences/Dread.json
    - cards/Influences/HealthB.json
    - cards/Influences/HealthC.json
    - cards/Influences/PassionB.json
    - cards/Influences/PassionC.json
    - cards/Influences/ReasonB.json
    - cards/Influences/ReasonC.json
    - cards/Ingredient/CompensationA.json
    - cards/Ingredient/CompensationAR.json
    - cards/Ingredient/CompensationB.json
    - cards/Ingredient/CompensationBR.json
    - cards/Ingredient/CompensationC.json
    - cards/Ingredient/ForgeA.json
    - cards/Ingredient/ForgeB.json
    - cards/Ingredient/ForgeBR.json
    - cards/Ingredient/ForgeCAH.json
    - cards/Ingredient/Funds2R.json
    - cards/Ingredient/Funds3R.json
    - cards/Ingredient/GrailA.json
    - cards/Ingredient/GrailB.json
    - cards/Ingredient/GrailCAH.json
    - cards/Ingredient/LanternA.json
    - cards/Ingredient/LanternBR.json
    - cards/Ingredient/LanternC.json
    - cards/Ingredient/LanternCAH.json
    - cards/Paintings/PaintingForge.json
    - cards/Paintings/PaintingGrail.json
    - cards/Paintings/PaintingLantern.json
    - cards/Patrons/PatronForgeGrail.json
    - cards/Patrons/PatronHeartMoth.json
    - cards/Patrons/PatronKnockWinter.json
    - cards/Patrons/PatronLanternEdge.json
    - cards/Patrons/PatronTime.json
    - cards/Reputation/mystique.json
    - cards/Reputation/notoriety.json
    - cards/Seasons/Ambitions.json
    - cards/Seasons/Bleak.json
    - cards/Seasons/Chill.json
    - cards/Seasons/Despair.json
    - cards/Seasons/Sickness.json
    - cards/Seasons/Suspicion.json
    - cards/Seasons/TimePasses.json
    - cards/Skills/HealthC.json
    - cards/Skills/PassionD.json
    - cards/Skills/ReasonB.json
    - cards/Skills/ReasonC.json
    - cards/Ways/WayB.json
    - cards/Ways/WayC.json
    - cards/Work/Superior.json
  counts:
    - {of: cards, stated: 385, in_deck: 385, where: 'every file, by amount; 112 of them are in cards/Backs'}
  other_counts:
    - {of: player boards, stated: 9}
    - {of: time cubes, stated: 45}
    - {of: 'red, green and blue cubes', stated: 12}
    - {of: player-colored tokens, stated: 15}
    - {of: money tokens, stated: 50}
    - {of: first player token, stated: 1}
- repository: kdevine/mysticwar
  commit: c3cf411c12e950e600a0dc74b5a08f7f6ef51a4e
  rulebook: Mystic War Rules.pdf
  language: en
  cards: [CardList.xlsx]
  counts:
    - {of: Victory Condition, stated: 12, in_deck: 12, where: 'column Type is Victory, by Quantity'}
    - {of: Action, stated: 82, in_deck: 82, where: column Type is Action}
    - {of: First Player, stated: 1, in_deck: 1, where: column Type is First Player}
    - {of: Resource, stated: 48, in_deck: 48, where: column SubType is Resource}
    - {of: Spell, stated: 13, in_deck: 15, where: column SubType is Spell}
    - {of: Deity, stated: 9, in_deck: 9, where: column SubType is Deity}
    - {of: Event, stated: 12, in_deck: 10, where: column SubType is Event}
    - {of: Notoriety, stated: 10, in_deck: 10, where: column Name is Notoriety}
    - {of: Sorcery, stated: 10, in_deck: 10, where: column Name is Sorcery}
    - {of: Riches, stated: 10, in_deck: 10, where: column Name is Riches}
    - {of: Dragon, stated: 10, in_deck: 10, where: column Name is Dragon}
    - {of: Wild Magic, stated: 8, in_deck: 8, where: column Name is Wild Magic}
    - {of: Protection, stated: 2, in_deck: 2, where: column Name is Protection}
    - {of: Judgment, stated: 3, in_deck: 3, where: column Name is Judgment}
  other_counts:
    - {of: Card Summary Sheets, stated: 2}
    - {of: Blank Action Card, stated: 5}
- repository: andymeneely/victory-point-salad
  commit: 18d45092e28c4fbb11ea27ed6d9781a420ea7a39
  rulebook: docs/RULES.md
  language: en
  cards: [data/deck.xlsx]
  counts:
    - {of: Special, stated: 83, in_deck: 83, where: sheet Specials}
    - {of: Resource, stated: 50, in_deck: 50, where: sheet Resources}
  other_counts:
    - {of: cubes, stated: 16}
    - {of: Ladder cards, stated: 3}
- repository: Hawkynt/Chromatyx
  commit: 9f45ced98f51a35720ed81876f49750f6c219a62
  rulebook: Rulebook.de-DE.md
  language: de
  cards: [Cards.xlsx]
  counts:
    - {of: Spielkarten, stated: 265, in_deck: 265, line: 15, where: 'sheet Cards, by Count, column Type is not Backface'}
    - {of: Planetenkarten, stated: 190, in_deck: 190, line: 19, where: 'sheet Cards, column Color is neither Black, White nor blank'}
    - {of: Prisma-Karten, stated: 39, in_deck: 39, line: 20, where: 'sheet Cards, column ColorName is Schwarz'}
    - {of: Schutzkarten, stated: 36, in_deck: 36, line: 21, where: 'sheet Cards, column Type is Schutz'}
  other_counts: []
- repository: TerraX3000/riddle_of_the_ring
  commit: 596924070e87ab195ef815e9f18cd843cdf759c1
  rulebook: static/documents/RiddleOfTheRing-rules.pdf
  language: en
  cards: [data/cards.yaml]
  counts:
    - {of: playing cards, stated: 96, in_deck: 92, where: every card}
    - {of: Boats, stated: 5, in_deck: 5, where: name is Boat}
    - {of: Ropes, stated: 5, in_deck: 5, where: name is Rope}
    - {of: Cloaks, stated: 5, in_deck: 5, where: name is Cloak}
    - {of: Horses, stated: 6, in_deck: 6, where: name is Horse}
    - {of: Eagles, stated: 2, in_deck: 2, where: name is Eagles}
    - {of: Flying Beasts, stated: 2, in_deck: 2, where: name is Flying Beasts}
    - {of: Good Armies, stated: 7, in_deck: 7, where: name is Good Army}
    - {of: Evil Armies, stated: 7, in_deck: 7, where: name is Evil Army}
    - {of: Neutral Armies, stated: 4, in_deck: 4, where: name is Neutral Army}
    - {of: The Ring, stated: 1, in_deck: 1, where: name is The Ring}
    - {of: Riddles, stated: 5, in_deck: 5, where: name is Riddle}
    - {of: Elf Rings, stated: 3, in_deck: 3, where: name is Elf Ring}
    - {of: Palantirs, stated: 3, in_deck: 3, where: name is Palantir}
    - {of: Spies, stated: 7, in_deck: 7, where: name is Spy}
  other_counts:
    - {of: board, stated: 1}
    - {of: Basic Rules, stated: 1}
    - {of: Advanced/Optional Rules, stated: 1}
    - {of: playing pieces, stated: 8}
    - {of: six-sided die, stated: 1}
    - {of: Blank Cards, stated: 6}
- repository: davidyarbrough/splendid-cards
  commit: d9c191c18af86e438a0ae8e8c53fd3e89f460139
  rulebook: docs/rules.md
  language: en
  cards: [data/cards.csv, data/tiles.csv]
  counts:
    - {of: Cards, stated: 90, in_deck: 90, line: 10, where: cards.csv}
    - {of: Tiles, stated: 10, in_deck: 10, line: 11, where: tiles.csv}
  other_counts:
    - {of: Green tokens, stated: 7}
    - {of: White tokens, stated: 7}
    - {of: Blue tokens, stated: 7}
    - {of: Black tokens, stated: 7}
    - {of: Red tokens, stated: 7}
    - {of: Gold tokens, stated: 5}
- repository: Junyuquick/CS102-Splendor-Project
  commit: 9195cfdc38a956da1d8755d9da33d112780ba7c9
  rulebook: temporaryFolder/SplendorRulebook.pdf
  language: en
  cards:
    - data/level1.csv
    - data/level2.csv
    - data/level3.csv
    - data/nobles.csv
  counts:
    - {of: Development, stated: 90, in_deck: 90, where: the three level files}
    - {of: Level 1, stated: 40, in_deck: 40, where: level1.csv}
    - {of: Level 2, stated: 30, in_deck: 30, where: level2.csv}
    - {of: Level 3, stated: 20, in_deck: 20, where: level3.csv}
    - {of: Noble tiles, stated: 10, in_deck: 10, where: nobles.csv}
  other_counts:
    - {of: tokens, stated: 40}
    - {of: Emerald tokens, stated: 7}
    - {of: Diamond tokens, stated: 7}
    - {of: Sapphire tokens, stated: 7}
    - {of: Onyx tokens, stated: 7}
    - {of: Ruby tokens, stated: 7}
    - {of: Gold Joker tokens, stated: 5}
- repository: fcolmenarez/andean-abyss
  commit: 9719a07197e6f14151d437681182abbde20a3d30
  rulebook: info/rulebook.html
  language: en
  cards: [tools/flavor.csv]
  counts:
    - {of: cards, stated: 76, in_deck: 76, line: 87, where: every row}
  other_counts:
    - {of: game board, stated: 1}
    - {of: forces pieces, stated: 153}
    - {of: cylinders, stated: 8}
    - {of: black pawns, stated: 6}
    - {of: white pawns, stated: 6}
    - {of: sheet of markers, stated: 1}
    - {of: Sequence of Play and Setup sheets, stated: 2}
    - {of: Faction player aid foldouts, stated: 4}
    - {of: Non-player Insurgents flowcharts foldout, stated: 1}
    - {of: Non-player aid foldout, stated: 1}
    - {of: 6-sided dice, stated: 3}
    - {of: Playbook, stated: 1}
- repository: Tearran/ITW_TCG
  commit: d56ab11fd9e543d6f4c8b7e6fccd5b2c5123a8bf
  rulebook: README.md
  language: en
  cards:
    - cards/energy.json
    - cards/events.json
    - cards/support.json
    - cards/wildlife.json
  counts:
    - {of: cards, stated: 52, in_deck: 51, line: 50, where: 'all four files (stated also on lines 10, 21 and 59)'}
  other_counts:
    - {of: Resources, stated: 13}
    - {of: Foundations, stated: 13}
    - {of: Organisms, stated: 13}
    - {of: Dynamics, stated: 13}
- repository: Phantomwise/scouba
  commit: 7a187d112ece89de0eb70fb57f65c4f263f286b1
  rulebook: README.md
  language: en
  cards: [data/decks/52-French.csv]
  counts:
    - {of: cards, stated: 52, in_deck: 52, line: 3, where: every row}
  other_counts: []
- repository: astelon/GameSpaceAgency
  commit: 0ad1cfa6c03c728f7b925fc157ed5fce4baa7f4b
  rulebook: docs/rulebook.html
  language: en
  cards: [cards/cards.csv]
  counts: []
  other_counts:
    - {of: Orbital Board, stated: 1}
    - {of: VP Markers per player, stated: 1}
    - {of: Credit Markers per player, stated: 1}
    - {of: Agency Level Markers per player, stated: 1}
    - {of: Craft Markers per player, stated: 6}
    - {of: First Player Token, stated: 1}
- repository: javica98/bang
  commit: 53bc1c185cc9080542957a7f1d1d1191a8d66ca0
  rulebook: README.md
  language: es
  cards: [cartas.csv]
  counts:
    - {of: tipos de cartas, stated: 22, in_deck: 22, line: 13, where: 'number of rows, one for each kind'}
    - {of: cartas, stated: 80, in_deck: 79, line: 54, where: no header row; sum of the fourth column}
  other_counts:
    - {of: personajes, stated: 15}
    - {of: personajes (file listing), stated: 16}
- repository: daviscodesbugs/gamepiece-json
  commit: 6808c2057e9c006846bfbdb441afc15e38884d1a
  rulebook: games/apples-to-apples/rulebook-apples-to-apples.pdf
  language: en
  cards: [games/apples-to-apples/apples-to-apples.json]
  counts:
    - {of: Red Apple, stated: 749, in_deck: 324, where: 'pieces.cards, color is red, by total_count'}
    - {of: Green Apple, stated: 249, in_deck: 108, where: 'pieces.cards, color is green, by total_count'}
  other_counts:
    - {of: blank green cards, stated: 3}
    - {of: blank red cards, stated: 7}
    - {of: Card Trays, stated: 2}
- repository: JohnRemon/Jackaroo
  commit: 4a3c05fcfd6e8029219f4aa3fa42553fc2ac5566
  rulebook: README.md
  language: en
  cards: [Cards.csv]
  counts:
    - {of: card deck, stated: 52, in_deck: 102, line: 6, where: no header row; sum of the second column}
  other_counts: []
- repository: inrialearninglab/PhoneImpact
  commit: 49291a7dcb834dd83e45dd4aea811724fd81a49d
  rulebook: docs/PrintAndPlay/docCommuns/LivretDeRegles.en.pdf
  language: en
  cards: [data/csv/events.en.csv, data/csv/malus.en.csv, data/csv/resources_distribution.csv]
  counts:
    - {of: Event, stated: 15, in_deck: 15, where: events.en.csv}
    - {of: Penalty, stated: 60, in_deck: 60, where: 'malus.en.csv, index is not nil (two further rows list the categories)'}
    - {of: Resource, stated: 134, in_deck: 134, where: 'resources_distribution.csv, by quantity'}
    - {of: red PolluMore, stated: 77, in_deck: 77, where: 'resources_distribution.csv, deck is polluplus, by quantity'}
    - {of: orange PolluLess, stated: 40, in_deck: 40, where: 'resources_distribution.csv, deck is pollumoins, by quantity'}
    - {of: green Recycl, stated: 17, in_deck: 17, where: 'resources_distribution.csv, deck is recyclage, by quantity'}
  other_counts:
    - {of: Smartphone boards, stated: 5}
    - {of: Help card, stated: 1}
- repository: yuvve/D7032E-Home-Exam
  commit: 721f57fc9502f44d43c19cfc82cf6c34f49b51c6
  rulebook: D7032E-2024-HomeExam.pdf
  language: en
  cards: [resources/PointSaladManifest.json]
  counts:
    - {of: cards, stated: 108, in_deck: 108, where: every entry of Cards (stated twice)}
    - {of: each vegetable, stated: 18, in_deck: 18, where: Resource is PEPPER; the same for the other five}
  other_counts: []
- repository: Spooky-Firefox/d7032e_home_exam
  commit: c020ad9584015912b28102cc67627b2d88776f37
  rulebook: task_documentation/D7032E-2025-HomeExam.pdf
  language: en
  cards: [src/cards/cards.json]
  counts:
    - {of: cards, stated: 94, in_deck: 94, where: 'theme includes Basic, by number (stated three times)'}
    - {of: center, stated: 49, in_deck: 49, where: 'theme includes Basic and placement is Center Card, by number'}
    - {of: basic, stated: 36, in_deck: 36, where: 'theme includes Basic and placement is Action or Settlement/city, by number'}
    - {of: event, stated: 9, in_deck: 9, where: 'theme includes Basic and type is Event, by number'}
    - {of: region, stated: 24, in_deck: 24, where: 'theme includes Basic and type is Region, by number'}
    - {of: settlements, stated: 9, in_deck: 9, where: 'theme includes Basic and name is Settlement, by number'}
    - {of: cities, stated: 7, in_deck: 7, where: 'theme includes Basic and name is City, by number'}
    - {of: roads, stated: 9, in_deck: 9, where: 'theme includes Basic and name is Road, by number'}
    - {of: action, stated: 9, in_deck: 9, where: 'theme includes Basic and placement is Action, by number'}
    - {of: settlement/city expansions, stated: 27, in_deck: 27, where: 'theme includes Basic and placement is Settlement/city, by number'}
  other_counts:
    - {of: cards of the full game, stated: 180}
- repository: armahillo/egg
  commit: 8b63679ecf0820376f1589c178298ea2073a2de8
  rulebook: playtesting/test_kit.md
  language: en
  cards: [export/earth.csv, export/water.csv, export/fire.csv, export/air.csv, export/void.csv]
  counts:
    - {of: cards, stated: 50, in_deck: 50, line: 7, where: all five files}
    - {of: Earth, stated: 7, in_deck: 10, line: 8, where: earth.csv}
    - {of: Action (Earth), stated: 3, in_deck: 2, line: 8, where: 'earth.csv, duel_type starts with ACTION'}
    - {of: Stance (Earth), stated: 2, in_deck: 2, line: 8, where: 'earth.csv, duel_type starts with STANCE'}
    - {of: Weapon (Earth), stated: 1, in_deck: 5, line: 8, where: 'earth.csv, duel_type starts with WEAPON'}
    - {of: Technique (Earth), stated: 1, in_deck: 0, line: 8, where: 'earth.csv, duel_type starts with TECHNIQUE'}
    - {of: Water, stated: 7, in_deck: 10, line: 9, where: water.csv}
    - {of: Stance (Water), stated: 3, in_deck: 5, line: 9, where: 'water.csv, duel_type starts with STANCE'}
    - {of: Weapon (Water), stated: 2, in_deck: 2, line: 9, where: 'water.csv, duel_type starts with WEAPON'}
    - {of: Technique (Water), stated: 1, in_deck: 1, line: 9, where: 'water.csv, duel_type starts with TECHNIQUE'}
    - {of: Reaction (Water), stated: 1, in_deck: 2, line: 9, where: 'water.csv, duel_type starts with REACTION'}
    - {of: Fire, stated: 7, in_deck: 10, line: 10, where: fire.csv}
    - {of: Weapon (Fire), stated: 3, in_deck: 2, line: 10, where: 'fire.csv, duel_type starts with WEAPON'}
    - {of: Technique (Fire), stated: 2, in_deck: 2, line: 10, where: 'fire.csv, duel_type starts with TECHNIQUE'}
    - {of: Reaction (Fire), stated: 1, in_deck: 0, line: 10, where: 'fire.csv, duel_type starts with REACTION'}
    - {of: Action (Fire), stated: 1, in_deck: 5, line: 10, where: 'fire.csv, duel_type starts with ACTION'}
    - {of: Air, stated: 7, in_deck: 10, line: 11, where: air.csv}
    - {of: Technique (Air), stated: 3, in_deck: 5, line: 11, where: 'air.csv, duel_type starts with TECHNIQUE'}
    - {of: Reaction (Air), stated: 2, in_deck: 2, line: 11, where: 'air.csv, duel_type starts with REACTION'}
    - {of: Action (Air), stated: 1, in_deck: 2, line: 11, where: 'air.csv, duel_type starts with ACTION'}
    - {of: Stance (Air), stated: 1, in_deck: 0, line: 11, where: 'air.csv, duel_type starts with STANCE'}
    - {of: Void, stated: 7, in_deck: 10, line: 12, where: void.csv}
    - {of: Reaction (Void), stated: 3, in_deck: 5, line: 12, where: 'void.csv, duel_type starts with REACTION'}
    - {of: Action (Void), stated: 2, in_deck: 1, line: 12, where: 'void.csv, duel_type starts with ACTION'}
    - {of: Stance (Void), stated: 1, in_deck: 2, line: 12, where: 'void.csv, duel_type starts with STANCE'}
    - {of: Weapon (Void), stated: 1, in_deck: 0, line: 12, where: 'void.csv, duel_type starts with WEAPON'}
  other_counts: []
- repository: joffrey-bion/seven-wonders
  commit: 872c8f20ded62fe1201d1a5710abdfc07d5da87c
  rulebook: doc/rules.pdf
  language: en
  cards: [sw-engine/src/main/resources/org/luxons/sevenwonders/engine/data/cards.json, sw-engine/src/main/resources/org/luxons/sevenwonders/engine/data/wonders.json]
  counts:
    - {of: Wonder boards, stated: 7, in_deck: 7, where: wonders.json}
    - {of: Wonder cards, stated: 7, in_deck: 7, where: wonders.json}
    - {of: Age I, stated: 49, in_deck: 49, where: 'cards.json, age1, by the copies for 7 players'}
    - {of: Age II, stated: 49, in_deck: 49, where: 'cards.json, age2, by the copies for 7 players'}
    - {of: Age III, stated: 50, in_deck: 50, where: 'cards.json, age3 by the copies for 7 players (40), with guildCards (10)'}
  other_counts:
    - {of: Conflict tokens, stated: 46}
    - {of: value 3 coins, stated: 24}
    - {of: value 1 coins, stated: 46}
    - {of: score booklet, stated: 1}
    - {of: rulebook, stated: 1}
    - {of: 2 player cards, stated: 2}
- repository: leafje/valkyrie
  commit: 7f2bd24c1666207cc932f6718f04ee2c5e11c4cc
  rulebook: rules.docx
  language: en
  cards: [cardlist v2.csv]
  counts:
    - {of: Viking, stated: 30, in_deck: 30, where: 'Shield is filled in, by Quantity'}
    - {of: Valkyrie, stated: 20, in_deck: 20, where: 'Shield is blank, by Quantity'}
  other_counts: []
- repository: bobbyhiddn/Hypertext
  commit: 68068b5a8aac5c38665984c9c4ed2e0847614a5c
  rulebook: docs/rules.md
  language: en
  cards: [series/2026-Q1/cards_index.yml, templates/phases.yml]
  counts:
    - {of: Main Deck, stated: 90, in_deck: 3, line: 19, where: 'cards_index.yml, the list cards (stated also on lines 57 and 134)'}
    - {of: Phase, stated: 30, in_deck: 30, line: 20, where: phases.yml (stated also on line 135)}
    - {of: NOUN, stated: 16, in_deck: 1, line: 51, where: 'cards_index.yml, type is NOUN'}
    - {of: VERB, stated: 20, in_deck: 1, line: 52, where: 'cards_index.yml, type is VERB'}
    - {of: ADJECTIVE, stated: 20, in_deck: 1, line: 53, where: 'cards_index.yml, type is ADJECTIVE'}
    - {of: NAME, stated: 16, in_deck: 0, line: 54, where: 'cards_index.yml, type is NAME'}
    - {of: TITLE, stated: 18, in_deck: 0, line: 55, where: 'cards_index.yml, type is TITLE'}
    - {of: 5-Card phases, stated: 14, in_deck: 14, line: 397, where: 'phases.yml, cards is 5'}
    - {of: 6-Card phases, stated: 11, in_deck: 12, line: 400, where: 'phases.yml, cards is 6'}
    - {of: 7-Card phases, stated: 4, in_deck: 4, line: 403, where: 'phases.yml, cards is 7'}
  other_counts:
    - {of: Wreath Tokens, stated: 2}
- repository: edupont-romano/TonerrePanique
  commit: 7ab8eb79b3f4946305e3de6da8f74a15fdbafb7f
  rulebook: Regles/regle-compressed.pdf
  language: fr
  cards: [Materiel/cartes/cartes.csv, Materiel/obstacles/obstacles.csv]
  counts:
    - {of: jetons obstacles, stated: 18, in_deck: 18, where: obstacles.csv}
    - {of: cartes, stated: 66, in_deck: 66, where: cartes.csv}
  other_counts:
    - {of: marqueurs d'obstacle, stated: 3}
    - {of: jetons meteo, stated: 15}
    - {of: randonneurs, stated: 6}
    - {of: plateau central, stated: 1}
    - {of: jetons par joueur, stated: 9}
    - {of: tuiles par joueur, stated: 6}
- repository: Timothep/scrumkin
  commit: 8b5c9c3ded7a74ab8a3dd729840c938a1a3a1750
  rulebook: README.md
  language: en
  cards: [data_action.xlsx, data_sprint.xlsx]
  counts:
    - {of: cards, stated: 110, in_deck: 108, line: 31, where: both files (data_covers.xlsx holds the two card backs)}
    - {of: action, stated: 22, in_deck: 22, line: 32, where: data_action.xlsx}
    - {of: sprint, stated: 88, in_deck: 86, line: 33, where: data_sprint.xlsx}
  other_counts: []
- repository: simonkingaby/PlantBattle
  commit: 1794fbd351fa1cc5be66edcc2a0783cc64b1e711
  rulebook: Plant Battle Rules.docx
  language: en
  cards: [Card_List.xlsx]
  counts:
    - {of: seed, stated: 4, in_deck: 4, where: 'sheet Card List, row Seed, by the first column'}
    - {of: trump, stated: 3, in_deck: 3, where: 'sheet Card List, the three rows that say Trumps, by the first column'}
    - {of: flower, stated: 10, in_deck: 10, where: 'sheet Card List, row Flower, by the first column'}
  other_counts: []
- repository: JulianC775/Gubs
  commit: 21d0bbffd0b15c3a6787aac165414cbe0a82f282
  rulebook: docs/GameRules.md
  language: en
  cards: [backend/src/data/cards.json]
  counts:
    - {of: cards total, stated: 70, in_deck: 72, line: 7, where: 'all cards, by quantity'}
    - {of: Letter, stated: 3, in_deck: 3, line: 17, where: 'subtype is Letter, by quantity'}
  other_counts: []
- repository: Balrog57/monster_boss
  commit: ef320482878daa4968e096272f8769ccc78bd0f4
  rulebook: docs/rules/rules_base.pdf
  language: en
  cards: [assets/data/BaseDeck/data.json]
  counts:
    - {of: Boss Deck, stated: 12, in_deck: 8, where: 'BossCards, by Quantity'}
    - {of: Room Deck, stated: 75, in_deck: 75, where: 'RoomCards, by Quantity'}
    - {of: Spell Deck, stated: 30, in_deck: 30, where: 'SpellCards, by Quantity'}
    - {of: Hero Deck, stated: 25, in_deck: 25, where: 'HeroCards, Subtitle is Ordinary Hero, by Quantity'}
    - {of: Epic Hero Deck, stated: 16, in_deck: 16, where: 'HeroCards, Subtitle is Epic Hero, by Quantity'}
  other_counts: []
- repository: TheNextGuy32/peace-of-westfalia
  commit: 9828a08f72b056b6c81a5db466024d4d15f5ea0a
  rulebook: rules.md
  language: en
  cards: [gamedata/piece/militaryPokerCards.json, component-compose.json]
  counts:
    - {of: Musketeers, stated: 32, in_deck: 32, line: 29, where: 'militaryPokerCards.json, name is musketeer, quantity 4 times the 8 decks of units in component-compose.json'}
    - {of: Pikeman, stated: 32, in_deck: 32, line: 31, where: 'militaryPokerCards.json, name is pikemen, quantity 4 times the 8 decks of units in component-compose.json'}
    - {of: Cavalry, stated: 32, in_deck: 32, line: 33, where: 'militaryPokerCards.json, name is calvary, quantity 4 times the 8 decks of units in component-compose.json'}
  other_counts:
    - {of: Hexes, stated: 12}
    - {of: Player board, stated: 1}
    - {of: Cubes, stated: 30}
    - {of: Role card, stated: 1}
    - {of: Hexes (principality), stated: 4}
    - {of: Control Marker, stated: 1}
    - {of: Emperor small chit, stated: 1}
    - {of: Elector Markers, stated: 7}
    - {of: Religious Upheaval Markers, stated: 12}
    - {of: gold d6, stated: 20}
    - {of: brown d6, stated: 20}
- repository: johnchampaign/impulse-csharp
  commit: ca0a28cce39c6a65d44e5b5cf9a39dcff6b89d1d
  rulebook: docs/rulebook.txt
  language: en
  cards: [src/Impulse.Core/Data/cards.tsv]
  counts:
    - {of: Action, stated: 108, in_deck: 108, line: 9, where: cards.tsv}
    - {of: each color, stated: 27, in_deck: 27, line: 513, where: 'column Color: the same for each of Red, Blue, Green and Yellow'}
  other_counts:
    - {of: Sector Core Card, stated: 1}
    - {of: Colorblind Aid, stated: 1}
    - {of: General References, stated: 2}
    - {of: Ships, stated: 78}
    - {of: Command Centers, stated: 6}
    - {of: Space Prestige Board, stated: 1}
    - {of: Impulse marker, stated: 1}
- repository: ajgreenwell/wingsim
  commit: 8f90469bbf24d9c4560a2ce0349ec2e0229b9ecf
  rulebook: rules/base_game/02_components.md
  language: en
  cards: [src/data/base_game/birds.json, src/data/base_game/bonus_cards.json]
  counts:
    - {of: Bird, stated: 170, in_deck: 180, line: 7, where: birds.json}
    - {of: Bonus, stated: 26, in_deck: 26, line: 8, where: bonus_cards.json}
  other_counts:
    - {of: Player Mats, stated: 5}
    - {of: Goal Tiles, stated: 8}
    - {of: Food Tokens, stated: 103}
    - {of: Egg Miniatures, stated: 75}
    - {of: Action Cubes, stated: 40}
    - {of: Birdfeeder Dice Tower, stated: 1}
    - {of: Custom Food Dice, stated: 5}
    - {of: Bird Tray, stated: 1}
    - {of: Goal Board, stated: 1}
    - {of: Scorepad, stated: 1}
    - {of: First Player Token, stated: 1}
    - {of: Rulebook, stated: 1}
    - {of: Appendix, stated: 1}
- repository: LeonLenclos/pollos-para-todos
  commit: 268f7db0aaa2cec50fb0831e399f94c805779d19
  rulebook: source/comment-jouer.html
  language: fr
  cards: [source/csv/cartes-jeu.csv, source/csv/cartes-parti.csv]
  counts:
    - {of: Evènement, stated: 14, in_deck: 12, where: 'cartes-jeu.csv (no header), 7th column is E; stated as approximate; 14 with the three copies of non-unique cards that carte.py prints'}
    - {of: Action, stated: 79, in_deck: 32, where: 'cartes-jeu.csv (no header), 7th column is A; stated as approximate; 82 with the three copies of non-unique cards that carte.py prints'}
    - {of: Parti, stated: 12, in_deck: 12, where: 'cartes-parti.csv (no header); stated in words, as approximate'}
  other_counts:
    - {of: plateau, stated: 1}
    - {of: billets de 50, stated: 20}
    - {of: billets de 100, stated: 20}
    - {of: billets de 500, stated: 20}
    - {of: pions par joueur, stated: 25}
    - {of: pion des jours, stated: 1}
    - {of: poulet, stated: 1}
    - {of: sachet, stated: 1}
- repository: Omar-Shaker-Elbana/DooR_DasH
  commit: fe1155c1f1c1a99264a3d2d483d1cd35f912a0c7
  rulebook: PDFs/Project_Overview.pdf
  language: en
  cards: [cards.csv]
  counts:
    - {of: all cards, stated: 25, in_deck: 24, where: 'cards.csv (no header), sum of the 4th column'}
    - {of: Swapper, stated: 4, in_deck: 4, where: '1st column is SWAPPER, by the 4th column'}
    - {of: Energy Steal, stated: 6, in_deck: 5, where: '1st column is ENERGYSTEAL, by the 4th column'}
    - {of: Start Over, stated: 5, in_deck: 5, where: '1st column is STARTOVER, by the 4th column'}
    - {of: Shield, stated: 5, in_deck: 5, where: '1st column is SHIELD, by the 4th column'}
    - {of: Confusion, stated: 5, in_deck: 5, where: '1st column is CONFUSION, by the 4th column'}
    - {of: Contamination Code, stated: 2, in_deck: 2, where: '2nd column is this name, by the 4th column'}
    - {of: 2319 Alert, stated: 3, in_deck: 3, where: '2nd column is this name, by the 4th column'}
    - {of: Small Snatcher, stated: 3, in_deck: 3, where: '2nd column is this name, by the 4th column'}
    - {of: Sneaky Thief, stated: 2, in_deck: 2, where: '2nd column is this name, by the 4th column'}
    - {of: Mega Drain, stated: 1, in_deck: 0, where: no such row}
    - {of: Mind Scramble, stated: 3, in_deck: 3, where: '2nd column is this name, by the 4th column'}
    - {of: Total Confusion, stated: 2, in_deck: 2, where: '2nd column is this name, by the 4th column'}
  other_counts:
    - {of: Card Cells, stated: 10}
    - {of: Normal Cells, stated: 24}
    - {of: Conveyor Belts, stated: 5}
    - {of: Contamination Socks, stated: 5}
    - {of: Transport Cells, stated: 10}
    - {of: Monster Cells, stated: 6}
    - {of: Door Cells, stated: 50}
    - {of: Dasher monsters, stated: 2}
    - {of: Dynamo monsters, stated: 2}
    - {of: Multitasker monsters, stated: 2}
    - {of: Schemer monsters, stated: 2}
- repository: schwardo/river-bankers
  commit: 2ad1d817ca7d79d29f04dec4e607d13d86c5ef44
  rulebook: rulebook/rulebook.html
  language: en
  cards: [graphics/material-deck/cards.json, graphics/structure-deck/cards.json, graphics/starter-deck/cards.json]
  counts:
    - {of: material, stated: 25, in_deck: 25, where: 'material-deck/cards.json, list cards'}
    - {of: structure, stated: 49, in_deck: 49, where: 'structure-deck/cards.json, list cards'}
    - {of: species starter, stated: 12, in_deck: 12, where: 'starter-deck/cards.json, list cards'}
    - {of: 'starter, each species', stated: 3, in_deck: 3, where: 'starter-deck/cards.json, field species: the same for each of the four'}
    - {of: base material, stated: 24, in_deck: 24, where: 'material-deck/cards.json, without twoPlayerOnly'}
    - {of: base material with effects, stated: 8, in_deck: 8, where: 'material-deck/cards.json, has effect_name, without twoPlayerOnly; stated in words'}
    - {of: plain material, stated: 16, in_deck: 16, where: 'material-deck/cards.json, no effect_name'}
  other_counts:
    - {of: river board, stated: 1}
    - {of: fish-track board, stated: 1}
    - {of: worker tokens, stated: 32}
    - {of: fish-track pawns, stated: 4}
    - {of: blank chits, stated: 41}
    - {of: auction chit, stated: 1}
    - {of: rulebook, stated: 1}
- repository: tymonius/Gauntlet
  commit: a5cb74f5c9397661c95e60f016bf10238f068dbc
  rulebook: releases/v0.6.2/Gauntlet_v0.6.2_Rulebook.md
  language: en
  cards: [releases/v0.6.2/Gauntlet_v0.6.2_Canonical_Data.json]
  counts:
    - {of: playable card titles, stated: 128, in_deck: 128, line: 24, where: list cards}
    - {of: Territories, stated: 25, in_deck: 25, line: 24, where: list territories}
    - {of: Neutral, stated: 50, in_deck: 50, line: 757, where: 'list cards, allegiance is Neutral'}
    - {of: Military, stated: 13, in_deck: 13, line: 758, where: 'list cards, allegiance is Military'}
    - {of: Diplomats, stated: 13, in_deck: 13, line: 759, where: 'list cards, allegiance is Diplomats'}
    - {of: Financiers, stated: 13, in_deck: 13, line: 760, where: 'list cards, allegiance is Financiers'}
    - {of: Intelligence, stated: 13, in_deck: 13, line: 761, where: 'list cards, allegiance is Intelligence'}
    - {of: Mystics, stated: 13, in_deck: 13, line: 762, where: 'list cards, allegiance is Mystics'}
    - {of: Inquisition, stated: 13, in_deck: 13, line: 763, where: 'list cards, allegiance is Inquisition'}
  other_counts:
    - {of: Player Token, stated: 1}
    - {of: six-sided die, stated: 1}
- repository: estedeahora/narracion-online
  commit: 937b0b5a406364ffa729aceba767dc179ffeb839
  rulebook: data/instruction.html
  language: es
  cards: [data/cards.xlsx]
  counts:
    - {of: mazo 1, stated: 3, in_deck: 3, where: 'column mazo is mazo 1, rows; the rulebook also repeats each 4 times, as column p does'}
    - {of: mazo 2, stated: 6, in_deck: 6, where: 'column mazo is mazo 2, rows; the rulebook also repeats each 2 times, as column p does'}
    - {of: mazo 3, stated: 6, in_deck: 6, where: 'column mazo is mazo 3, rows'}
    - {of: mazo 4, stated: 6, in_deck: 6, where: 'column mazo is mazo 4, rows'}
  other_counts: []
- repository: bil-bas/board_game_crafter
  commit: 0a70036f6f7274fbcaef6f6c02d5bb3abfba7f29
  rulebook: games/factory_planet/designs/Factory Planet - Rules.pdf
  language: en
  cards: [games/factory_planet/config/starting_cards.yaml, games/factory_planet/config/local_cards.yaml, games/factory_planet/config/regional_cards.yaml, games/factory_planet/config/international_cards.yaml, games/factory_planet/config/disapproval_cards.yaml]
  counts:
    - {of: all cards, stated: 54, in_deck: 54, where: 'the five files, by count'}
    - {of: Starting, stated: 8, in_deck: 8, where: 'starting_cards.yaml, by count'}
    - {of: Local, stated: 10, in_deck: 10, where: 'local_cards.yaml, by count'}
    - {of: Regional, stated: 10, in_deck: 10, where: 'regional_cards.yaml, by count'}
    - {of: International, stated: 15, in_deck: 15, where: 'international_cards.yaml, by count'}
    - {of: Disapproval, stated: 11, in_deck: 11, where: 'disapproval_cards.yaml, by count'}
    - {of: blanks, stated: 3, in_deck: 3, where: 'disapproval_cards.yaml, title is Disapproval, by count'}
  other_counts:
    - {of: Cloud tokens (1), stated: 6}
    - {of: Cloud tokens (2), stated: 7}
    - {of: Cloud tokens (3), stated: 9}
    - {of: Cloud tokens (4), stated: 4}
    - {of: Cloud tokens (5), stated: 3}
    - {of: Cloud tokens (6), stated: 2}
    - {of: Cloud tokens (7), stated: 2}
    - {of: Cloud tokens (8), stated: 2}
    - {of: Cloud tokens (9), stated: 1}
    - {of: Green Tree tokens, stated: 7}
    - {of: Yellow Tree tokens, stated: 5}
    - {of: Red Tree tokens, stated: 3}
    - {of: Hydro Power tokens, stated: 4}
    - {of: Wind Power tokens, stated: 8}
    - {of: Solar Power tokens, stated: 4}
- repository: necatibozkurt64-cmd/karma-game
  commit: 9e3aa6dd01f27b545c45bf9e615409b3d609149a
  rulebook: regeln/PlayCards – Regelbuch.docx
  language: de
  cards: [Karten/Karten.csv]
  counts:
    - {of: Karten, stated: 52, in_deck: 52, where: sum of column Anzahl der Karten}
    - {of: Kartentypen, stated: 15, in_deck: 15, where: 'rows, without copies'}
  other_counts: []
- repository: icsdaniel/CardgameDeck
  commit: 14aca39371a80e24272d015fca0770cee5d06735
  rulebook: HumbleSmuggleRulebook.pdf
  language: en
  cards: [whiteCards.csv, blackCards.csv]
  counts:
    - {of: White, stated: 79, in_deck: 80, where: 'whiteCards.csv; the 80th row is the end-of-game card, which the rulebook lists apart'}
    - {of: Black, stated: 40, in_deck: 40, where: blackCards.csv}
  other_counts:
    - {of: Reference cards, stated: 5}
- repository: andymeneely/project-bolt-rats
  commit: fee649d44f93950a1e78537a57548e926ebe3b12
  rulebook: docs/rules.md
  language: en
  cards: [data/game.xlsx]
  counts:
    - {of: Creature, stated: 7, in_deck: 14, line: 13, where: sheet Cards; its 14 rows are the two faces (Size Small and Big) of 7 cards}
  other_counts:
    - {of: Yellow cubes, stated: 7}
    - {of: Red cubes, stated: 6}
    - {of: Black cube, stated: 1}
    - {of: six-sided die, stated: 1}
    - {of: Resource Tracker card, stated: 1}
    - {of: Tool/Boss card, stated: 1}
- repository: FeeSimple1/lod-bot
  commit: 35bbeeabee9c7ea929ad064c2c13c76fafc4c3bc
  rulebook: Reference Documents/setup instructions.txt
  language: en
  cards: [lod_ai/cards/data.json]
  counts:
    - {of: Winter Quarters, stated: 8, in_deck: 8, line: 20, where: winter_quarters is true; stated in words}
    - {of: Brilliant Stroke, stated: 5, in_deck: 5, line: 20, where: type is BRILLIANT_STROKE; stated in words}
    - {of: other Event, stated: 96, in_deck: 96, line: 22, where: type is EVENT and winter_quarters is false}
    - {of: 1779-1780, stated: 32, in_deck: 32, line: 69, where: 'years is [1779, 1780]'}
    - {of: 1777-1778, stated: 32, in_deck: 32, line: 69, where: 'years is [1777, 1778]'}
    - {of: 1775-1776, stated: 32, in_deck: 32, line: 69, where: 'years is [1775, 1776]'}
  other_counts: []
- repository: DarkoKuzmanovic/the-gaming-nook
  commit: 0182abab2b80acbb3f09972032f29114ed4f1f77
  rulebook: vetrolisci-ruleset.md
  language: en
  cards: [cards.csv]
  counts:
    - {of: all cards, stated: 70, in_deck: 70, where: 'cards.csv, one row a card', line: 5}
  other_counts: []
- repository: Azdu37/Cybercarte
  commit: 2b6f72b971bd4f5f72f186831238c9ac25674af9
  rulebook: README.md
  language: fr
  cards: [data/infrastructure_cards.json]
  counts:
    - {of: infrastructure, stated: 64, in_deck: 64, where: 'the whole file, whose field categorie splits it 44 and 20; stated in a file listing, and again on line 103', line: 47}
  other_counts: []
- repository: JDerekLomas/futures-deck
  commit: 363fcb6d75f784c770c31596a65eb74cf04beec3
  rulebook: GAME-RULES.md
  language: en
  cards: [src/cards.json]
  counts:
    - {of: Domain, stated: 10, in_deck: 10, where: list domains, line: 10}
    - {of: Wellbeing, stated: 10, in_deck: 10, where: list wellbeing, line: 11}
    - {of: Technology, stated: 8, in_deck: 8, where: list technology, line: 12}
    - {of: Modifier, stated: 6, in_deck: 6, where: list modifiers, line: 13}
    - {of: Wildcard, stated: 6, in_deck: 6, where: list wildcards, line: 14}
  other_counts:
    - {of: Outcome Coin, stated: 1}
- repository: inhabae/Splendor-Ref
  commit: 118f894e80b62a65f42b4b20d7a16d8a96a37fec
  rulebook: README.md
  language: en
  cards: [cards.json, nobles.json]
  counts:
    - {of: development, stated: 90, in_deck: 90, where: 'cards.json, one entry a card', line: 14}
    - {of: nobles, stated: 10, in_deck: 10, where: 'nobles.json, one entry each', line: 15}
  other_counts: []
- repository: Pragith/monopoly-deal-diy-deck
  commit: e495ffb73b8870458364d0e13e5c2f4d3f7f0ed1
  rulebook: README.md
  language: en
  cards: [db/default.yaml]
  counts:
    - {of: Action, stated: 34, in_deck: 34, where: 'cards.action without its six rent rows, by qty; 47 with them', line: 19}
    - {of: Deal Breaker, stated: 2, in_deck: 2, where: 'cards.action, this title, by qty', line: 19}
    - {of: Just Say No, stated: 3, in_deck: 3, where: 'cards.action, this title, by qty', line: 19}
    - {of: Sly Deal, stated: 3, in_deck: 3, where: 'cards.action, this title, by qty', line: 19}
    - {of: Force Deal, stated: 4, in_deck: 3, where: 'cards.action, title Forced Deal, by qty', line: 19}
    - {of: Debt Collector, stated: 3, in_deck: 3, where: 'cards.action, this title, by qty', line: 19}
    - {of: It's My Birthday, stated: 3, in_deck: 3, where: 'cards.action, this title, by qty', line: 19}
    - {of: Pass Go, stated: 10, in_deck: 10, where: 'cards.action, this title, by qty', line: 19}
    - {of: House, stated: 3, in_deck: 3, where: 'cards.action, this title, by qty', line: 19}
    - {of: Hotel, stated: 3, in_deck: 2, where: 'cards.action, this title, by qty', line: 19}
    - {of: Double The Rent, stated: 2, in_deck: 2, where: 'cards.action, this title, by qty', line: 19}
    - {of: Rent, stated: 13, in_deck: 13, where: 'cards.action, titles that end in Wild Rent, by qty', line: 20}
    - {of: two color rent, stated: 5, in_deck: 10, where: 'cards.action, the five rent rows that name two colours, by qty', line: 20}
    - {of: ten color wild rent, stated: 3, in_deck: 3, where: 'cards.action, title Wild Rent alone, by qty; stated twice on the line', line: 20}
    - {of: Purple and Orange rent, stated: 2, in_deck: 2, where: 'cards.action, the rent row of these colours, by qty', line: 20}
    - {of: Railroad and Utility rent, stated: 2, in_deck: 2, where: 'cards.action, the Black-White rent row, by qty', line: 20}
    - {of: Green and Dark Blue rent, stated: 2, in_deck: 2, where: 'cards.action, the rent row of these colours, by qty', line: 20}
    - {of: Brown and Light Blue rent, stated: 2, in_deck: 2, where: 'cards.action, the rent row of these colours, by qty', line: 20}
    - {of: Red and Yellow rent, stated: 2, in_deck: 2, where: 'cards.action, the rent row of these colours, by qty', line: 20}
    - {of: $10M money, stated: 1, in_deck: 1, where: 'cards.money, this value, by qty; stated in words', line: 23}
    - {of: $5M money, stated: 2, in_deck: 2, where: 'cards.money, this value, by qty; stated in words', line: 23}
    - {of: $4M money, stated: 3, in_deck: 3, where: 'cards.money, this value, by qty; stated in words', line: 23}
    - {of: $3M money, stated: 3, in_deck: 3, where: 'cards.money, this value, by qty; stated in words', line: 23}
    - {of: $2M money, stated: 5, in_deck: 5, where: 'cards.money, this value, by qty; stated in words', line: 23}
    - {of: $1M money, stated: 6, in_deck: 6, where: 'cards.money, this value, by qty; stated in words', line: 23}
    - {of: two color wildcards, stated: 8, in_deck: 9, where: 'cards.property.wild without Wild-Card, by qty', line: 26}
    - {of: ten color wildcards, stated: 2, in_deck: 2, where: 'cards.property.wild, Wild-Card, by qty; stated twice on the line', line: 26}
    - {of: Purple and Orange wildcards, stated: 2, in_deck: 2, where: 'cards.property.wild, these colours, by qty', line: 26}
    - {of: Light Blue and Brown wildcard, stated: 1, in_deck: 1, where: 'cards.property.wild, these colours, by qty', line: 26}
    - {of: Light Blue and Railroad wildcard, stated: 1, in_deck: 1, where: 'cards.property.wild, Light Blue-Black, by qty', line: 26}
    - {of: Dark Blue and Green, stated: 1, in_deck: 1, where: 'cards.property.wild, these colours, by qty', line: 26}
    - {of: Railroad and Green wildcard, stated: 1, in_deck: 1, where: 'cards.property.wild, Green-Black, by qty', line: 26}
    - {of: Red and Yellow wildcards, stated: 2, in_deck: 2, where: 'cards.property.wild, these colours, by qty', line: 26}
    - {of: Utility and Railroad wildcards, stated: 1, in_deck: 1, where: 'cards.property.wild, White-Black, by qty', line: 26}
  other_counts: []
- repository: ryneches/GutCheck
  commit: 07dffe2fa60c7afa3e28645e3f92b8f7d7cb8d22
  rulebook: rules.pdf
  language: en
  cards: [microbiomecardsv8.csv]
  counts:
    - {of: Checkup, stated: 6, in_deck: 6, where: 'Type is Checkup; stated in the section on these cards, as well as in the set-up'}
  other_counts: []
- repository: zurfarosa/Dutch
  commit: 33669f504e1bde20ba3a265d9c3ad84cfdffefce
  rulebook: RULES.md
  language: en
  cards: [data_expanded.csv]
  counts:
    - {of: all cards, stated: 40, in_deck: 40, where: one row a card, line: 17}
    - {of: green, stated: 10, in_deck: 10, where: suit is green, line: 17}
    - {of: red, stated: 10, in_deck: 0, where: 'no such suit; the fourth suit in the data is orange, with 10', line: 17}
    - {of: pink, stated: 10, in_deck: 10, where: suit is pink, line: 17}
    - {of: blue, stated: 10, in_deck: 10, where: suit is blue, line: 17}
    - {of: blue power cards, stated: 2, in_deck: 2, where: suit is blue and power is Yes; stated in words, line: 19}
  other_counts: []
- repository: cliu0013/exploding-kittens-ocaml
  commit: dea576bebcfec5d033248a4d4a2013e6b828c6ce
  rulebook: ms1.txt
  language: en
  cards: [original.json]
  counts:
    - {of: all cards, stated: 56, in_deck: 56, where: 'list cards, sum of number', line: 16}
    - {of: Cattermelon, stated: 4, in_deck: 4, where: 'this name, by number', line: 22}
    - {of: Hairy Potato Cat, stated: 4, in_deck: 4, where: 'this name, by number', line: 23}
    - {of: Tacocat, stated: 4, in_deck: 4, where: 'this name, by number', line: 24}
    - {of: Beard Cat, stated: 4, in_deck: 4, where: 'this name, by number', line: 25}
    - {of: Rainbow-Ralphing Cat, stated: 4, in_deck: 4, where: 'this name, by number', line: 26}
    - {of: Nope, stated: 5, in_deck: 5, where: 'this name, by number', line: 29}
    - {of: See The Future, stated: 5, in_deck: 5, where: 'this name, by number', line: 30}
    - {of: Attack, stated: 4, in_deck: 4, where: 'this name, by number', line: 31}
    - {of: Skip, stated: 4, in_deck: 4, where: 'this name, by number', line: 32}
    - {of: Favor, stated: 4, in_deck: 4, where: 'this name, by number', line: 33}
    - {of: Shuffle, stated: 4, in_deck: 4, where: 'this name, by number', line: 34}
    - {of: Diffuse, stated: 6, in_deck: 6, where: 'name is Defuse, by number', line: 37}
    - {of: Exploding Kitten, stated: 4, in_deck: 4, where: 'this name, by number', line: 40}
  other_counts: []
- repository: varunish/Wingspan-online
  commit: a47bc97753a96d96e58a306c1121a9a57f9ac5d6
  rulebook: README.md
  language: en
  cards: [data/birds.json]
  counts:
    - {of: bird, stated: 60, in_deck: 21, where: one entry a card; stated as a lower bound, line: 211}
  other_counts: []
- repository: harchuk/kubernetes_game
  commit: 35d3173451980ed3890698cf3e001e557ea02274
  rulebook: rules/rulebook.md
  language: en
  cards: [cards/card_list.csv]
  counts:
    - {of: all cards, stated: 90, in_deck: 90, where: sum of quantity over 29 rows; stated of the main deck, line: 7}
  other_counts:
    - {of: cluster board sheets, stated: 4}
    - {of: Resource tokens, stated: 60}
    - {of: Resilience cubes, stated: 12}
    - {of: Incident markers, stated: 20}
    - {of: First Player marker, stated: 1}
- repository: chicagoruby/hack-night-uno
  commit: e18e4c920a828cc77c1b0b9d2fda723a4754ec32
  rulebook: README.md
  language: en
  cards: [data/deck.json]
  counts:
    - {of: all cards, stated: 108, in_deck: 108, where: one entry a card, line: 14}
    - {of: Wild, stated: 4, in_deck: 4, where: value is Wild; the figure is a word; make-up within each colour is given per colour and not labelled, line: 14}
    - {of: Wild Draw Four, stated: 4, in_deck: 4, where: value is Wild Draw 4; the figure is a word, line: 14}
    - {of: red, stated: 25, in_deck: 25, where: color is Red; one figure given for all four colours, line: 14}
    - {of: yellow, stated: 25, in_deck: 25, where: color is Yellow; one figure given for all four colours, line: 14}
    - {of: green, stated: 25, in_deck: 25, where: color is Green; one figure given for all four colours, line: 14}
    - {of: blue, stated: 25, in_deck: 25, where: color is Blue; one figure given for all four colours, line: 14}
  other_counts: []
- repository: RegisCA/ggltcg
  commit: b8823e69d4e6faeb865a7467a0b957e9f4e40095
  rulebook: docs/rules/GGLTCG Rules v1_1.md
  language: en
  cards: [backend/data/cards.csv]
  counts:
    - {of: all cards, stated: 18, in_deck: 40, where: one row a card; the data has grown past the rulebook, line: 31}
    - {of: Toys, stated: 11, in_deck: 24, where: rows with a speed; there is no type column, line: 550}
    - {of: Actions, stated: 7, in_deck: 16, where: rows with no speed; there is no type column, line: 555}
  other_counts: []
- repository: ShaneEdw7/Onitama-Clone
  commit: c1b6e8d4b6c4b471d72c06bcaf643d9634961ac9
  rulebook: new.html
  language: en
  cards: [basecards.json]
  counts:
    - {of: all cards, stated: 16, in_deck: 16, where: 'one key a card; the size of the whole deck, given inside the set-up paragraph of the rules panel on the game page; senseispath.json is the deck with an expansion', line: 76}
  other_counts: []
- repository: syko240/D7032E_HomeExam
  commit: 35186c13f57c06721f059868c1687dcff0e3d0eb
  rulebook: docs/boomerang-australia-rulebook.pdf
  language: en
  cards: [resources/australia/cards.json]
  counts:
    - {of: all cards, stated: 28, in_deck: 28, where: one entry a card}
  other_counts:
    - {of: pencils, stated: 4}
    - {of: score pad, stated: 1}
- repository: heathack-org/HeatHack-Guide
  commit: 2e5c1b8f6005a5fea88e05ec4ac63ab32964abbc
  rulebook: card-game/pages/intro.md
  language: en
  cards: [card-game/aux/master-spreadsheet.xlsx]
  counts:
    - {of: all cards, stated: 48, in_deck: 48, where: 'sheet cards, one row a card; the other sheets are not the deck', line: 56}
  other_counts: []
- repository: Kapsyloffer/D7032E-Home-Exam
  commit: b0761173cc196ce11094f0dce6eb4996e7637b4b
  rulebook: README.md
  language: en
  cards: [src/JSON/ExplodingKittens.json]
  counts:
    - {of: Attack, stated: 4, in_deck: 4, where: 'this key of cardTypes, whose value is the copies', line: 9}
    - {of: Favor, stated: 4, in_deck: 4, where: 'this key of cardTypes, whose value is the copies', line: 10}
    - {of: Nope, stated: 5, in_deck: 5, where: 'this key of cardTypes, whose value is the copies', line: 11}
    - {of: Shuffle, stated: 4, in_deck: 4, where: 'this key of cardTypes, whose value is the copies', line: 12}
    - {of: Skip, stated: 4, in_deck: 4, where: 'this key of cardTypes, whose value is the copies', line: 13}
    - {of: SeeTheFuture, stated: 5, in_deck: 5, where: 'this key of cardTypes, whose value is the copies', line: 14}
    - {of: HairyPotatoCat, stated: 4, in_deck: 4, where: 'this key of cardTypes, whose value is the copies', line: 15}
    - {of: Cattermelon, stated: 4, in_deck: 4, where: 'this key of cardTypes, whose value is the copies', line: 16}
    - {of: RainbowRalphingCat, stated: 4, in_deck: 4, where: 'this key of cardTypes, whose value is the copies', line: 17}
    - {of: TacoCat, stated: 4, in_deck: 4, where: 'this key of cardTypes, whose value is the copies', line: 18}
    - {of: OverweightBikiniCat, stated: 4, in_deck: 4, where: 'this key of cardTypes, whose value is the copies', line: 19}
  other_counts: []
- repository: mikyjpeg/mikyjpeg-AsyncHIS
  commit: cefe2c036a3de997c72deb4de2eb377eae4da5dc
  rulebook: resources/HIS_RULES_2023-Final.pdf
  language: en
  cards: [resources/cards.csv]
  counts:
    - {of: playing cards, stated: 116, in_deck: 116, where: one row a card; the components list near the end}
    - {of: all cards, stated: 110, in_deck: 116, where: one row a card; section 6 gives a different total from the components list}
    - {of: cards added later, stated: 42, in_deck: 42, where: turn is not null}
    - {of: with a plain turn number, stated: 36, in_deck: 36, where: turn is a number}
    - {of: with a turn number and a condition, stated: 2, in_deck: 2, where: turn is a number and a question mark}
    - {of: Variable, stated: 4, in_deck: 4, where: turn is a question mark}
  other_counts:
    - {of: rule book, stated: 1}
    - {of: scenario book, stated: 1}
    - {of: sheets of counters, stated: 5}
    - {of: power cards, stated: 6}
    - {of: map, stated: 1}
    - {of: Diplomacy cards, stated: 19}
    - {of: Religious Struggle card, stated: 1}
    - {of: Reference cards, stated: 2}
    - {of: Sequence of Play cards, stated: 2}
    - {of: dice, stated: 10}
- repository: gushengtingyu/PUG
  commit: 776a37cb9cda2d054db1d2e10a806cbda592ceff
  rulebook: PuGlory_RULES-2023.md
  language: en
  cards: [csv/cards.csv]
  counts:
    - {of: Event cards, stated: 110, in_deck: 110, where: one row a card; every row, line: 132}
    - {of: Strategy Cards, stated: 55, in_deck: 55, where: 'rows for each value of faction; the figure is for one player', line: 367}
    - {of: Mobilization Cards, stated: 14, in_deck: 14, where: 'commitment is mobilization, for each value of faction', line: 367}
    - {of: Limited War Cards, stated: 20, in_deck: 20, where: 'commitment is limited, for each value of faction', line: 367}
    - {of: Total War Cards, stated: 21, in_deck: 21, where: 'commitment is total, for each value of faction', line: 367}
  other_counts:
    - {of: map, stated: 1}
    - {of: counter sheets, stated: 2}
    - {of: Reinforcement card, stated: 1}
    - {of: Rules booklet, stated: 1}
    - {of: Player Aid cards, stated: 2}
    - {of: Play Book, stated: 1}
    - {of: Scenario card, stated: 1}
    - {of: dice, stated: 2}
- repository: Anwealso/everdell-ai
  commit: 881b9914e75eb6d400d6a0c3f19ea59bbcac288d
  rulebook: docs/everdell-rulebook.pdf
  language: en
  cards: [docs/everdell-cardlist.xlsx]
  counts:
    - {of: Critter & Construction, stated: 128, in_deck: 176, where: 'two tables side by side on Sheet1; add the numbers in both # columns (B and I); expansion cards are mixed in unmarked; the legend below is not cards'}
  other_counts:
    - {of: Game Board, stated: 1}
    - {of: Basic Event Tiles, stated: 4}
    - {of: 3-point Tokens, stated: 10}
    - {of: 1-point Tokens, stated: 20}
    - {of: Occupied Tokens, stated: 20}
    - {of: 8-sided Die, stated: 1}
    - {of: Forest Cards, stated: 11}
    - {of: Special event Cards, stated: 16}
    - {of: Victory Card, stated: 1}
    - {of: Berries, stated: 30}
    - {of: Resin, stated: 25}
    - {of: Pebbles, stated: 20}
    - {of: Twigs, stated: 30}
    - {of: workers, stated: 24}
    - {of: Ever tree, stated: 1}
- repository: esola-thomas/Silosoft
  commit: 534135237ae1bbdafdb0033a317b71da013d57fb
  rulebook: README.md
  language: en
  cards: [backend/src/schemas/cards.json]
  counts:
    - {of: all cards, stated: 50, in_deck: 50, where: 'the entries of all three lists under the key cards; metadata is not cards', line: 234}
    - {of: features, stated: 15, in_deck: 15, where: entries of cards.features, line: 234}
    - {of: resources, stated: 27, in_deck: 27, where: entries of cards.resources, line: 234}
    - {of: events, stated: 8, in_deck: 8, where: entries of cards.events, line: 234}
    - {of: per role, stated: 9, in_deck: 9, where: 'cards.resources, for each value of role (dev, pm, ux)', line: 256}
    - {of: per level, stated: 3, in_deck: 3, where: 'cards.resources, for each pair of role and level', line: 256}
  other_counts: []
- repository: step-batch-11/TTR-duronto-express
  commit: 41af962c45290fc22012e672c56e2330aebf726e
  rulebook: public/manual.pdf
  language: en
  cards: [src/static-data/ticketPoints.json]
  counts:
    - {of: Destination Ticket cards, stated: 30, in_deck: 30, where: 'one top-level key a card; its value is points, not copies; the other cards exist only in code'}
  other_counts:
    - {of: Board map, stated: 1}
    - {of: Colored Train Cars, stated: 240}
    - {of: Illustrated cards, stated: 144}
    - {of: Train Car cards, stated: 110}
    - {of: each car type, stated: 12}
    - {of: Locomotives, stated: 14}
    - {of: Summary card, stated: 1}
    - {of: Bonus card, stated: 1}
    - {of: maps Promotional card, stated: 1}
    - {of: publisher Promotional card, stated: 1}
    - {of: Scoring Markers, stated: 5}
    - {of: Rules booklet, stated: 1}
    - {of: Online access number, stated: 1}
