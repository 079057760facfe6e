# The back of a `sci-fi` card: the title in a scanner's sights.
format: 1
extends: parts/back
let:
  heading-font: "{'display' if 'display' in theme_fonts else 'Chakra Petch'}"
  neon-colour: "{deck_colour} 52% #f0ffff"
layers:
  ground: {fill: "#c9d2dc"}
  design:
    group:
      screen:
        low-ink: hide
        radius: 1 5 1 5
        corner: bevel
        clip: true
        gradient: ["{deep_deck_colour}", "#0a1020"]
        angle: radial
        group:
          field: {icon: ornament/field-1, fit: cover, colour: "{deck_colour} 55% #0a1020"}
      edge: {inset: 1.5, radius: 0.6 4.2 0.6 4.2, corner: bevel, stroke: "{neon_colour}", stroke-width: 0.7pt, low-ink: {stroke: "{deck_colour}"}}
      above: {icon: ornament/hazard, box: [4, 4, 16, 2], fit: stretch, colour: "{neon_colour}", low-ink: hide}
      below: {icon: ornament/hazard, right: 4, bottom: 4, width: 16, height: 2, fit: stretch, colour: "{neon_colour}", low-ink: hide}
      disc: {shape: ellipse, width: 39, height: 39, fill: "#0a1020"}
      reticle: {icon: ornament/reticle, width: 48, height: 48, colour: "{neon_colour}", low-ink: hide}
  words:
    width: 33
    height: 18
    group:
      title: {case: upper, colour: white, size: 19pt}
      cell: {case: upper, colour: white, size: 19pt}
