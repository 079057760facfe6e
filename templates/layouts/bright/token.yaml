# A `bright` token: a pale face in a patterned rim.
format: 1
extends: parts/token
let:
  heading-font: "{'display' if 'display' in theme_fonts else 'Rowdies'}"
layers:
  ground: {fill: "{bright_colour}"}
  design:
    group:
      pattern: {icon: "ornament/pattern-{motif_number}", fit: cover, colour: "{bright_colour} 76%", low-ink: hide}
      face: {shape: "{rim_shape}", inset: 10%, radius: 2.5, fill: "{bright_colour} 7%", stroke: "{deep_colour}", stroke-width: 1pt}
  face:
    stack:
      picture: {colour: "{deep_colour}"}
      name: {colour: "{deep_colour} 70% black"}
