format: 1
title: Zomboree
subtitle: Stay alive, or stay for dinner
version: "1.0"
players: 7..16
credits: Zomboree was created by Richard Durham and is © 2010 Gnome Workshop.
notice: >-
  An unofficial kit. The rulebook names only a few cards, so each card's footer says whether its effect is stated there,
  inferred or original. Our cards are model-written and not playtested.
include: [rules.yaml, checks.yaml, documents.yaml]

theme:
  fonts: {display: Anton, text: Barlow, label: Barlow Condensed}
  colours:
    ink: "#1d1620"
    paper: "#fdf6e3"
    accent: "#c9252b"
    # The rulebook's colours for the Item types and their backs.
    deflect: "#1c6bb5"
    kill: "#c9252b"
    pull: "#e06c0c"
    boost: "#27843b"
    junk: "#666c75"
    brown: "#7d4a26"
    grey: "#666c75"
    # Ours.
    attack: "#5f7317"
    red: "#b3121f"
    survivor: "#0f7f82"
    event: "#6b3f9e"
    morning: "#fccb3e"
    night: "#2c2447"
    slime: "#a5cd5f"
  keywords:
    Deflect: {colour: deflect}
    Pull: {colour: pull 80% ink}
    Kill: {colour: kill}
    Boost: {colour: boost}
    Boosts: {colour: boost}
    Kills: {colour: kill}

decks:
  items:
    file: items.csv
    layout: layouts/item.yaml
    back: layouts/back.yaml
    title: Items
    types:
      Deflect: {colour: deflect, icon: deflect}
      Kill: {colour: kill, icon: kill}
      Pull: {colour: pull, icon: pull}
      Boost: {colour: boost, icon: boost}
      Junk: {colour: junk, icon: junk}
    allowed:
      origin: [stated, inferred, original]
      direction: [left, right, both]
      back: [brown, grey]
  zombies:
    file: zombies.csv
    layout: layouts/zombie.yaml
    back: layouts/zombie-back.yaml
    title: Zombie cards
    # The second scenario hides these cards, so a sheet's tint or cut must not give their type away.
    mix: type
    types:
      Attack: {colour: attack, icon: attack}
      Red: {colour: red, icon: red, layout: layouts/red-zombie.yaml}
    allowed:
      origin: [stated, inferred, original]
  survivors:
    file: survivors.csv
    layout: layouts/survivor.yaml
    back: layouts/survivor-back.yaml
    title: Survivors
    required: [patient-zero]
    types:
      Survivor: {colour: survivor, icon: survivor}
    allowed:
      origin: [stated, inferred, original]
  events:
    file: events.csv
    layout: layouts/event.yaml
    back: layouts/event-back.yaml
    title: Events
    types:
      Event: {colour: event, icon: event}
    allowed:
      origin: [stated, inferred, original]
  tokens:
    file: tokens.csv
    layout: layouts/token.yaml
    back: layouts/token-back.yaml
    title: Tokens
    output: tokens
    size: 60x60mm
    shape: round

# What `pnpress simulate` expects of the first scenario, with the stronger bots on both sides.
playtest:
  model: zomboree
  targets:
    - {outcome: survivors, share: 30..55%, players: [8, 10]}
    - {outcome: survivors, share: 20..70%}
