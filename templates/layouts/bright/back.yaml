# The back of a `bright` card: the title on a rosette, in a sunburst.
format: 1
extends: parts/back
let:
  heading-font: "{'display' if 'display' in theme_fonts else 'Rowdies'}"
layers:
  design:
    group:
      panel:
        low-ink: hide
        radius: 3.2
        clip: true
        fill: "{deck_colour}"
        group:
          rays: {icon: ornament/pattern-0, fit: cover, colour: "{deck_colour} 82%"}
      outline: {radius: 3.2, stroke: "{deep_deck_colour}", stroke-width: 1.3pt}
      # Its points are wider than the panel of a long back.
      rosette: {if: not (has_long_backs and back_text != ''), shape: star, points: 20, inner: 90%, width: 51, height: 51, fill: "#ffc933", stroke: "{deep_deck_colour} 60% black", stroke-width: 1.2pt}
      disc: {shape: ellipse, width: 42.5, height: 42.5, fill: "{deep_deck_colour}"}
      above: {icon: mdi/star, width: 5, height: 38, valign: top, colour: "#ffc933"}
      below: {icon: mdi/star, width: 5, height: 38, valign: bottom, colour: "#ffc933"}
  words:
    group:
      title: {colour: white}
      cell: {colour: white}
