# A little of everything.
format: 1
conventions: 2
title: "Harbour"
players: 2..4
figures: {hand: 5}
tables:
  deal: {key: players, rows: [{players: 2, cards: 7}, {players: 3..4, cards: 5}]}
theme:
  colours: {sea: "#0044aa"}
  keywords:
    Poison: {reminder: "Lose {n} life."}
decks:
  goods:
    file: goods.csv   # the only deck
    layout: face.yaml
    size: 63x88mm
    overflow: continue
sources:
  book: {file: rulebook.md}
checks:
  - name: fish
    source: book
    find: '{n} Fish cards'
    equals: count(goods) - 1
  - {name: dealt, for: {p: 2..4}, assert: "deal(p) > 4"}
documents:
  rules: {source: rules.md, columns: 2}
