# The back of a `clean` card: the title in a woven ring.
format: 1
extends: parts/back
let:
  heading-font: "{'display' if 'display' in theme_fonts else 'Jost'}"
layers:
  design:
    group:
      ring: {icon: ornament/guilloche, width: 51, height: 51, colour: "{deck_colour}", low-ink: keep}
  words:
    width: 30
    height: 18
    group:
      title: {colour: "{deep_deck_colour}", size: 18pt}
      cell: {colour: "{deep_deck_colour}", size: 18pt}
