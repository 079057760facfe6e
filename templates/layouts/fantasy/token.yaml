# A `fantasy` token: parchment in a gilt rim.
format: 1
extends: parts/token
let:
  heading-font: "{'display' if 'display' in theme_fonts else 'Cinzel'}"
  text-font: "{'text' if 'text' in theme_fonts else 'PT Serif'}"
layers:
  ground: {fill: "{deep_colour} 70% #24140a"}
  design:
    group:
      runes: {if: piece_shape == 'round', icon: ornament/rune-circle, inset: 0.5%, colour: "#e3c273", low-ink: hide}
      gilt: {if: piece_shape != 'round', shape: "{rim_shape}", inset: 6%, radius: 2.5, corner: scoop, stroke: "#e3c273", stroke-width: 0.4pt, low-ink: hide}
      page: {shape: "{rim_shape}", inset: "{14 if piece_shape == 'round' else 10}%", radius: 2, corner: scoop, fill: "#f8edd0", stroke: "#d9b25a", stroke-width: 1pt}
  face:
    stack:
      picture: {colour: "{deep_colour}"}
      name: {colour: "#3a2410"}
