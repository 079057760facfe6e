format: 1
title: Horde Mind
subtitle: A survival game on a grid (working title)
version: "1.0"
players: 2..5
credits: Horde Mind follows a rules document that gives neither a title nor an author. The name is our working title.
notice: >-
  An unofficial kit. The rules show only four cards, so each card's footer says whether it is stated there, inferred or
  original. Our cards are model-written and not playtested.
include: [rules.yaml, checks.yaml, documents.yaml]

theme:
  fonts: {display: Black Ops One, text: Barlow Semi Condensed, label: Barlow Condensed}
  colours:
    ink: "#26282a"
    paper: "#f8f4e8"
    accent: "#c8500f"       # the orange, dark enough for text
    bone: "#ece5d1"
    olive: "#6b7440"
    orange: "#e8661c"
    khaki: "#a5a48e"
    rust: "#922620"
    slate: "#3f6272"
    ochre: "#8a6414"
    moss: "#56622c"

decks:
  items: &items
    file: items.csv
    layout: layouts/item.yaml
    back: layouts/item-back.yaml
    title: Items
    required: [handgun, first-aid-kit]
    types:
      Melee: {colour: rust, icon: melee}
      Firearm: {colour: accent, icon: firearm}
      Consumable: {colour: moss, icon: consumable}
      Wear: {colour: slate, icon: wear}
      Ammo: {colour: ochre, icon: ammo}
    allowed:
      origin: &origins [stated, inferred, original]
      loads: [Handgun Ammo, Rifle Ammo, Shotgun Shells]
  starters:
    <<: *items
    file: starters.csv
    back: layouts/starter-back.yaml
    title: Starter Items
    required: []
  traits:
    file: traits.csv
    layout: layouts/trait.yaml
    back: layouts/trait-back.yaml
    title: Traits
    required: [basic-first-aid-training, bludgeon-expert]
    types:
      Positive: {colour: moss, icon: positive}
      Negative: {colour: rust, icon: negative}
      Neutral: {colour: slate, icon: neutral}
      Ability: {colour: accent, icon: ability}
    allowed: {origin: *origins}
  creatures:
    file: creatures.csv
    layout: layouts/creature.yaml
    back: layouts/creature-back.yaml
    title: Creatures
    required: [zombie, infected]
    types:
      Zombie: {colour: moss, icon: zombie}
      Infected: {colour: rust, icon: infected}
    allowed: {origin: *origins}
  tokens:
    file: tokens.csv
    layout: layouts/token.yaml
    back: layouts/token-back.yaml
    title: Tokens
    output: tokens
    size: 18x18mm           # fits a tile's 20 mm squares
    types: [Survivor, Horde Mind, Zombie, Infected, Object, Searchable, Effect, Wound, Firearm, Marker]
  tiles:
    file: tiles.csv
    layout: layouts/tile.yaml
    title: Board tiles
    output: tiles
    size: 120x120mm
    back: none

# What `pnpress simulate` expects of Survival: looting and fighting must pay, and running away must not.
playtest:
  model: horde-mind
  targets:
    - {outcome: survivors, share: 15..70%}
    - {outcome: survivors, share: 0..15%, options: {plan: run}}
