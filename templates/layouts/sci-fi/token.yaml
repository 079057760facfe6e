# A `sci-fi` token: a dark screen with a glowing edge.
format: 1
extends: parts/token
let:
  heading-font: "{'display' if 'display' in theme_fonts else 'Chakra Petch'}"
  text-font: "{'text' if 'text' in theme_fonts else 'Barlow Semi Condensed'}"
  neon-colour: "{bright_colour} 52% #f0ffff"
layers:
  ground: {fill: "{deep_colour} 45% #0a1020"}
  design:
    group:
      field: {if: piece_shape != 'round', icon: "ornament/field-{motif_number % 4}", fit: cover, colour: "{bright_colour}", low-ink: hide}
      reticle: {if: piece_shape == 'round', icon: ornament/reticle, inset: 3%, colour: "{neon_colour}", low-ink: hide}
      screen: {shape: "{rim_shape}", inset: "{12 if piece_shape == 'round' else 9}%", radius: 0.5 3 0.5 3, corner: bevel, fill: "{deep_colour} 60% #0a1020", stroke: "{neon_colour}", stroke-width: 0.7pt}
  face:
    stack:
      picture: {colour: "{neon_colour}"}
      name: {case: upper}
