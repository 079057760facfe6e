# Published card files in text formats that were put aside. They have been read since they were measured, so a fair new figure needs new files.
# The values are model-labelled: a language model read each file, and its designer's script or README where there was one,
# before pnpress was run on it. They say what the designer would expect from the file alone, with no options.

- repository: "iaincamerononeill/trivia-card-generator"
  commit: "fcaf262699ffdb83af4cfab62e65912fabc3f35e"
  path: "20260201_cards_year_2_year_6_v2.csv"
  language: "en"
  made_for: "script"
  total: 24
  printed: ["Is a stone living", "Florence Nightingale", "What do plants need"]
  not_printed: []

- repository: "tackman/cardprinter"
  commit: "39e586a5a21f14eedc934e406be933665c3880b1"
  path: "example/cards.csv"
  language: "ja"
  made_for: "html"
  total: 9
  names: ["card-name-sample", "Colonization", "大空あかり"]
  printed: ["Tap: gain UU", "それは今ではなあい", "card body text sample"]
  not_printed: []

- repository: "clankur/card_maker"
  commit: "dcf175ea3c64aff38f13c25af06a0c1f76a76f65"
  path: "cards.csv"
  language: "en"
  made_for: "script"
  total: 9
  names: ["Volley", "Charged blast", "Bandage"]
  printed: ["Does 1 damage", "Generate 1 Mana", "Blocks two damage first turn"]
  not_printed: ["volley.png", "images/"]
  pictures: 3

- repository: "hajdun/unofficial-cah-generator"
  commit: "3f21178c851c251e8d5c79b0e8198560029b25e1"
  path: "example.csv"
  language: "hu"
  made_for: "script"
  total: 14
  printed: ["Harry Potter és a", "Boldog szeretnék lenni", "Manórúd"]
  not_printed: ["hu_HU", "false"]

- repository: "AlexeySachkov/dnd-action-cards"
  commit: "8fab2f34a6bf0580d3b14d2abc195d4104dbe7d1"
  path: "data/weapons.csv"
  language: "en"
  made_for: "nandeck"
  total: 38
  names: ["Dagger", "Greatclub", "Light hammer"]
  printed: ["bludgeoning", "finesse", "20/60"]
  not_printed: ["\\59\\"]

- repository: "AlexeySachkov/dnd-action-cards"
  commit: "8fab2f34a6bf0580d3b14d2abc195d4104dbe7d1"
  path: "data/armor.csv"
  language: "en"
  made_for: "nandeck"
  total: 12
  names: ["Padded armor", "Chain shirt", "Plate armor"]
  printed: ["1500 gp", "Medium"]
  not_printed: []

- repository: "jan-preisig/dnd-spell-card-generator"
  commit: "b7418636834e8e088298a61dd817d2100179063a"
  path: "src/assets/spells.csv"
  language: "de"
  made_for: "html"
  total: 362
  names: ["Ablenkung", "Gefühle besänftigen", "Äusserlichkeiten"]
  printed: ["Du wirst unsichtbar", "1 Aktion"]
  not_printed: ["<br>", "<b>", "<td>"]

- repository: "hakimassouane2/dnd-card-generator"
  commit: "64604abd890b98fa43e041b6b428fc65372d9e59"
  path: "json/all.json"
  language: "fr"
  made_for: "html"
  total: 76
  names: ["Trait de feu", "Faux visage"]
  printed: ["tous les 5 niveaux", "Portée 12", "2d6"]
  not_printed: ["false"]

- repository: "Raesangur/ttrpg_spellcards"
  commit: "6122c86b61df8621f4a00c405ee476986ad00af4"
  path: "cards-hero.json"
  language: "en"
  made_for: "script"
  total: 96
  names: ["Critical Moment", "Hold the Line", "Spontaneous Combustion"]
  printed: ["Reroll the check twice", "After rolling a check"]
  not_printed: ["\\n"]

- repository: "Raesangur/ttrpg_spellcards"
  commit: "6122c86b61df8621f4a00c405ee476986ad00af4"
  path: "cards-alchemy.json"
  language: "en"
  made_for: "script"
  total: 13
  names: ["Alchemists Fire (Lesser)", "Eagle Eye Elixir (Lesser)", "Undead Detection Dye"]
  printed: ["combination of volatile liquids", "1 hand, Strike"]
  not_printed: ["1.png"]
  pictures: 2

- repository: "Zennyth/DnD-SpellCards"
  commit: "bd5d238caac583d711460e332da4d2bf75a00b4a"
  path: "src/assets/spells/example.json"
  language: "fr"
  made_for: "html"
  total: 8
  names: ["Sens divin", "Armure d'Agathys"]
  printed: ["Une forte présence maléfique", "18 mètres", "niveau 1 - abjuration"]
  not_printed: []

- repository: "devConcordia/DNDSpellCards"
  commit: "c78b3534f5468dc238057911cea8f2e978293d67"
  path: "data/dnd-players-handbook-spells.json"
  language: "en"
  made_for: "html"
  total: 391
  names: ["Acid Splash", "Aid", "Yolande's Regal Presence"]
  printed: ["You create an acidic bubble", "Cantrip Upgrade", "60 feet"]
  not_printed: ["$Cantrip Upgrade.$"]

- repository: "4z0t/DND5E-cards"
  commit: "3f4ce9c2a210eabe91ae84da1d1ee62ac9c4a128"
  path: "cards/public/cards.json"
  language: "ru"
  made_for: "html"
  total: 419
  names: ["Адское возмездие", "Формование воды"]
  printed: ["Вы указываете пальцем", "60 футов", "воплощение"]
  not_printed: []

- repository: "rtfreedman/CardParse"
  commit: "39b0361bdf4910719f2aa423d23bb91722155321"
  path: "wizbolt.json"
  language: "en"
  made_for: "script"
  total: 282
  names: ["Jar of the ageless toad", "Stone lizard", "Donkey legs"]
  printed: ["A glass jar holding", "75 Gold"]
  not_printed: ["\\n"]

- repository: "jpradoar/boardgame"
  commit: "f026b17b14f05ab030fb870ac2fe5ceb4d431da0"
  path: "rpg_cards.json"
  language: "es"
  made_for: "rpg-cards"
  total: 29
  names: ["Espionaje", "Cuchillo envenenado", "Primeros auxilios"]
  printed: ["Morfina + Adrenalina", "Gastas un punto de salud"]
  not_printed: ["subtitle |", "section |", "fill |"]

- repository: "rblake/shadowrun-cards"
  commit: "d014b1d7b7389ba0a4a48ccc438e8c9d62e2d36f"
  path: "rpg_cards.json"
  language: "en"
  made_for: "rpg-cards"
  total: 140
  names: ["Ares Pred Cheap Loadout", "Flash-pak", "Survival Kit"]
  printed: ["A rugged bag full", "lightweight thermal blanket"]
  not_printed: ["property |", "boxes |", "bullet |"]

- repository: "thomasverkooijen/Commodore-Cards"
  commit: "1e6c88de0b5e5f966c5ea3265a5d81ec69f65357"
  path: "rpg_cards.json"
  language: "en"
  made_for: "rpg-cards"
  total: 36
  names: ["Reputation for Failure", "Masters of Technology", "With Fire and Sword"]
  printed: ["does not inspire confidence", "Once per Game Turn"]
  not_printed: ["<span", "font-size", "fill |", "SlateGray"]

- repository: "coltonw/plunder-the-seas"
  commit: "1d02aa35f6fdda3e8533735e944b5418b8dbe50d"
  path: "src/cards.yaml"
  language: "en"
  made_for: "html"
  total: 34
  names: ["Rusted Cannon", "Samurai", "Solar eclipse"]
  printed: ["Draw a card to replace", "This is a public objective"]
  not_printed: ["[br]"]

- repository: "Legaj/Lampskene"
  commit: "012a8ddc5a8d908954e4680a8cf1b3333654b2b5"
  path: "curses.csv"
  language: "en"
  made_for: "app"
  total: 76
  names: ["Curse of the Ransom Note", "Curse of the Urban Explorer", "Curse of the Rock"]
  printed: ["Discard 3 cards", "The question must be coherent"]
  not_printed: []

- repository: "wcraigtrader/splendor"
  commit: "b72f52ce4f3629f9b59cc51bfc8fa3c2d456a97d"
  path: "src/main/resources/cards.csv"
  language: "en"
  made_for: "app"
  total: 90
  printed: ["White", "Black"]
  not_printed: []

- repository: "CSC207-2022F-UofT/course-project-monopolymen"
  commit: "d06f8250be6be3b7e6216fd95c08d9464a4b938d"
  path: "src/main/resources/cards.csv"
  language: "en"
  made_for: "app"
  total: 32
  printed: ["Life insurance matures", "Make general repairs"]
  not_printed: ["N/A"]

- repository: "fuentesmarlon/Cards-Against-Python"
  commit: "fa314c26b912f93c53a42f96a8a7a0c11a5e1e44"
  path: "black_cards.csv"
  language: "en"
  made_for: "app"
  total: 92
  printed: ["TSA guidelines now prohibit", "when paper money is"]
  not_printed: []

- repository: "johntelforduk/monopoly-simulation"
  commit: "b6e35a46e68955695f7b6ee3e45b0d97f76829ca"
  path: "chance_cards.csv"
  language: "en"
  made_for: "app"
  total: 16
  printed: ["Move directly to jail", "Do not collect £200"]
  not_printed: ["n/a"]

- repository: "kaesaecracker/hobby-quartett-nerd-edition"
  commit: "fc1eb7a86a4f965ce467d296a5f1d54894df7e5f"
  path: "source/cards.yml"
  language: "de"
  made_for: "html"
  total: 90
  names: ["Hardware Hacking", "Schließsport", "Tschunk"]
  printed: ["Angebrannter Finger", "Bogenschießen"]
  not_printed: ["lockpicking.png", "images/"]
  pictures: 8

- repository: "itSatoriCode/dnd-assets"
  commit: "b7a333d3abd160b1c37f22168bd9242f45867f1b"
  path: "paladin cards.json"
  language: "en"
  made_for: "rpg-cards"
  total: 17
  names: ["Sanctuary", "Compelled Duel", "Zone of Truth"]
  printed: ["Choose up to three creatures", "Level 1 Abjuration"]
  not_printed: ["property |", "subtitle |", "healing-shield", "SlateGray"]

- repository: "the-isf-academy/lab-uno"
  commit: "ee141fb67be82f94020b04fc1796e49c28102be7"
  path: "uno_cards_special_with_draw.csv"
  language: "en"
  made_for: "app"
  total: 108
  printed: ["wild", "skip", "reverse"]
  not_printed: []

- repository: "rigovicm/your-tarot-app"
  commit: "9cdf3362a94c9ed6ce7d9e2fe3a22d625917bd39"
  path: "tarot_cards.csv"
  language: "en"
  made_for: "app"
  total: 78
  names: ["The Fool", "The High Priestess", "King of Pentacles"]
  printed: ["Manifestation, resourcefulness, power", "Greed, stubbornness"]
  not_printed: []

- repository: "jhgarciawillis/loteria"
  commit: "2d9448d711bce7e21a8400f883e7455429dd839d"
  path: "loteria.csv"
  language: "es"
  made_for: "app"
  total: 54
  names: ["LA BOTELLA", "EL ARPA", "LA SIRENA"]
  printed: ["LA RANA", "EL COTORRO"]
  not_printed: ["IMG_5617", ".jpeg"]
  pictures: 53

- repository: "Yorman76/Proyecto4"
  commit: "d02a07ad658c2e3dd096537e6287d4c91a31cc0d"
  path: "top_trumps.csv"
  language: "es"
  made_for: "app"
  total: 30
  names: ["Peter Pettigrew", "Harry Potter", "Seamus Finnigan"]
  printed: ["Cambiaformas", "Hermione Granger"]
  not_printed: []

- repository: "TimStewartJ/space-deck-builder"
  commit: "6c34a76905ca82fd8c5604cfa6b8f765a00d513f"
  path: "data/cards.csv"
  language: "en"
  made_for: "app"
  total: 882
  names: ["Arcadia", "Battle Star"]
  printed: ["Scrap a card in your", "Machine Cult"]
  not_printed: ["<hr>"]
