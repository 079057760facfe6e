# Published card files in text formats that were put aside. They have been read since they were measured, so a fair new figure needs new files.
# The values are model-labelled: a language model read each file, and its designer's script or README where there was one,
# before pnpress was run on it. They say what the designer would expect from the file alone, with no options.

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
