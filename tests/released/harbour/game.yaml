format: 1
title: Harbour
version: "0.3"
players: 2..4
theme:
  colours: {accent: "#14506b"}
  keywords: {Sail: {colour: accent, icon: anchor}}
figures: {hand-size: 5}
decks:
  goods: {file: goods.csv, types: {Tool: {icon: anchor}, Fish: {colour: teal}}}
  copied: {file: goods.csv, layout: layouts/copied.yaml}
  own: {file: goods.csv, layout: layouts/own.yaml, revision: true}
  wide: {file: goods.csv, layout: full-art, size: tarot}
  entries: {file: goods.csv, layout: ledger}
  prompts: {file: pieces.csv, layout: prompt}
  tokens: {file: pieces.csv, layout: token, size: 45x45mm, shape: round, output: tokens}
documents:
  rules: {title: Rules, source: rules.md}
  awards: {template: certificates, awards: [{award: Best Catch, blurb: For the heaviest net.}]}
sources:
  rules: {file: rulebook.md}
checks:
  - {name: tools, find: "{n} Tool cards", equals: 'count(goods, type="Tool")'}
  - {name: hand, find: "Deal {n} cards", equals: hand_size}
