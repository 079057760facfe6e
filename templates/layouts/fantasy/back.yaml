# The back of a `fantasy` card: a ring of runes among stars, tooled in gold.
format: 1
extends: parts/back
let:
  heading-font: "{'display' if 'display' in theme_fonts else 'Cinzel'}"
  gilt-colour: "#e3c273"
layers:
  ground: {fill: "{deep_deck_colour} 55% #24140a"}
  design:
    group:
      sky:
        low-ink: hide
        radius: 2.4
        corner: scoop
        clip: true
        gradient: ["{deep_deck_colour}", "{deep_deck_colour} 40% #0d0a1c"]
        angle: radial
        group:
          stars: {icon: ornament/night-sky, fit: cover, colour: "{gilt_colour}"}
      gilt: {radius: 2.4, corner: scoop, stroke: "{gilt_colour}", stroke-width: 1.3pt, low-ink: {stroke: "{deep_deck_colour}"}}
      top-left: {icon: ornament/filigree, box: [2, 2, 14, 14], colour: "{gilt_colour}", low-ink: hide}
      top-right: {icon: ornament/filigree, right: 2, top: 2, width: 14, height: 14, rotate: 90, colour: "{gilt_colour}", low-ink: hide}
      bottom-right: {icon: ornament/filigree, right: 2, bottom: 2, width: 14, height: 14, rotate: 180, colour: "{gilt_colour}", low-ink: hide}
      bottom-left: {icon: ornament/filigree, left: 2, bottom: 2, width: 14, height: 14, rotate: 270, colour: "{gilt_colour}", low-ink: hide}
      disc: {shape: ellipse, width: 50, height: 50, fill: "{deep_deck_colour} 40% #0d0a1c"}
      runes: {icon: ornament/rune-circle, width: 51, height: 51, colour: "{gilt_colour}", low-ink: hide}
  words:
    width: 30
    height: 17
    group:
      title: {colour: "{gilt_colour}", size: 18pt}
      cell: {colour: "{gilt_colour}", size: 18pt}
