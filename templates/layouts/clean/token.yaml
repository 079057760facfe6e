# A `clean` token: one coloured line round a white face.
format: 1
extends: parts/token
let:
  heading-font: "{'display' if 'display' in theme_fonts else 'Jost'}"
  text-font: "{'text' if 'text' in theme_fonts else 'Jost'}"
layers:
  design:
    group:
      ring: {shape: "{rim_shape}", inset: 8%, radius: 2, stroke: "{bright_colour}", stroke-width: 1.3pt}
  face:
    stack:
      picture: {colour: "{deep_colour}"}
