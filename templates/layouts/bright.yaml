# The default look: a white border, a sunny pattern for each type, fat type and outlined badges.
format: 1
extends: parts/card
back: bright/back
token: bright/token
let:
  dark: "{deep_colour} 45% #14101c"
  heading-font: "{'display' if 'display' in theme_fonts else 'Rowdies'}"
layers:
  frame:
    group:
      panel: {radius: 3.2, fill: "{bright_colour} 6% #fffdf6", low-ink: hide}
  body:
    bottom: "{5 if stage_height != '' or most_stats or has_types else 3}"
    stack:
      header:
        group:
          plate:
            group:
              band: {radius: 3.2 3.2 0 0, fill: "{bright_colour}", low-ink: hide}
              rule: {bottom: 0, height: 0.5, fill: "{dark}"}
          name: {colour: white, outline: "{dark}", outline-width: "{1.9 if longest_name < 45 else 1.4}pt", align: centre}
          index: {colour: white, outline: "{dark}", outline-width: 1.9pt}
          cost:
            group:
              coin:
                group:
                  rim: {shape: ellipse, fill: "{'white' if cost_pips else '#ffc933'}", stroke: "{dark}", stroke-width: 1.1pt}
                  face: {if: not cost_pips, shape: ellipse, inset: 1, fill: "#ffe488", low-ink: hide}
      stage:
        group:
          scene:
            low-ink: hide
            clip: true
            radius: "{0 if headed else 3.2} {0 if headed else 3.2} {0 if stage_height else 3.2} {0 if stage_height else 3.2}"
            fill: "{bright_colour} {50 if form in ['picture', 'text'] else 100}%"
            group:
              pattern: {icon: "ornament/pattern-{motif}", fit: cover, right: "{-rail}", colour: "{bright_colour} {34 if form in ['picture', 'text'] else 86}%"}
          subject:
            group:
              halo:
                low-ink: hide
                group:
                  disc: {if: stand_in, icon: mdi/circle, inset: -5%, colour: "{bright_colour} 10%"}
                  rosette: {if: not stand_in, icon: ornament/rosette, inset: 1%, colour: "{bright_colour}"}
                  sparkles: {icon: ornament/sparkles, inset: -6%, colour: white}
              emblem: {inset: 27%}
          rim:
            group:
              rule: {if: stage_height, bottom: -0.25, height: 0.5, fill: "{dark}"}
          poster:
            stack:
              sign: {colour: white, low-ink: {colour: "{deep_colour}"}}
              name: {colour: white, outline: "{dark}", outline-width: 2.2pt}
          line:
            group:
              plate: {radius: 5 5 5 0.5, fill: white, stroke: "{deep_colour}", stroke-width: 1.2pt}
              words: {colour: "{dark}"}
          index:
            group:
              plate: {shape: ellipse, inset: 8, rotate: "{0 if stage_height else 18}", fill: white, stroke: "{deep_colour}", stroke-width: 1.2pt}
              first: {fill: white, radius: 2.2}
              second: {fill: white, radius: 2.2}
          badges:
            stack:
              badge:
                group:
                  plate: {radius: 2.2, fill: "{badge_colours[index - 1]}", stroke: "{dark}", stroke-width: 1.1pt}
                  value:
                    row:
                      figure: {colour: white}
                      icon: {colour: white}
                  label: {colour: white}
      type:
        group:
          line:
            row:
              tag: {radius: 2.5, fill: "{dark}"}
      words:
        stack:
          name: {colour: "{deep_colour}"}
          table:
            stack:
              stat: {radius: 2, fill: "{bright_colour} {24 if index % 2 else 14}%"}
      stats:
        row:
          stat: {radius: 2, fill: "{bright_colour} 22%", low-ink: {fill: none, stroke: "{deep_colour} 50%", stroke-width: 0.4pt}}
  outline: {if: form != 'art', inset: 3, radius: 3.2, stroke: "{dark}", stroke-width: 1.5pt}
