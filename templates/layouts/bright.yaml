# The default look: a white border, a sunny pattern for each type, fat type and outlined badges.
format: 1
extends: parts/card
back: bright/back
token: bright/token
let:
  page-colour: "{'paper' if 'paper' in theme_colours else '#fffdf6'}"
  line-colour: "{deep_colour} 45% #14101c"
  heading-font: "{'display' if 'display' in theme_fonts else 'Rowdies'}"
layers:
  frame:
    group:
      panel: {radius: 3.2, fill: "{bright_colour} 6% {page_colour}", low-ink: hide}
  body:
    stack:
      header:
        group:
          plate:
            group:
              band: {radius: 3.2 3.2 0 0, fill: "{bright_colour}", low-ink: hide}
              rule: {bottom: 0, height: 0.5, fill: "{line_colour}"}
          name: {colour: white, outline: "{line_colour}", outline-width: "{1.9 if longest_name < 45 else 1.4}pt", align: centre}
          index: {colour: white, outline: "{line_colour}", outline-width: 1.9pt}
      stage:
        group:
          scene:
            low-ink: hide
            clip: true
            radius: "{0 if has_header else 3.2} {0 if has_header else 3.2} {3.2 if stage_foot else 0} {3.2 if stage_foot else 0}"
            fill: "{bright_colour} {14 if art else 50 if card_form in ['picture', 'text'] else 100}%"
            group:
              pattern: {icon: "ornament/pattern-{motif_number}", fit: cover, right: "{-badge_room}", colour: "{bright_colour} {8 if art else 34 if card_form in ['picture', 'text'] else 86}%"}
          subject:
            group:
              halo:
                low-ink: hide
                group:
                  disc: {if: stand_in, icon: mdi/circle, inset: -5%, colour: "{bright_colour} 10%"}
                  rosette: {if: not stand_in, icon: ornament/rosette, inset: 1%, colour: "{bright_colour}"}
                  sparkles: {icon: ornament/sparkles, inset: -6%, colour: white}
              emblem: {inset: 27%}
          art: {radius: "{0 if has_header else 3.2} {0 if has_header else 3.2} {3.2 if stage_foot else 0} {3.2 if stage_foot else 0}"}
          rim:
            group:
              top: {if: has_header, top: -0.5, height: 0.6, fill: "{line_colour}"}
              rule: {if: not stage_foot, bottom: -0.25, height: 0.5, fill: "{line_colour}"}
          poster:
            stack:
              sign:
                group:
                  emblem: {colour: white, low-ink: {colour: "{deep_colour}"}}
              name: {colour: white, outline: "{line_colour}", outline-width: 2.2pt}
          line:
            group:
              plate: {top: 5.5, radius: 5 5 5 0.5, fill: white, stroke: "{line_colour}", stroke-width: 1.2pt}
              seal:
                top: -2
                width: 16
                height: 16
                group:
                  rosette: {icon: ornament/rosette, colour: "#ffc933"}
              sign: {top: 2.4, width: 7.2, height: 7.2}
              words: {top: 14.5, colour: "{line_colour}"}
          index:
            group:
              plate:
                inset: 6
                top: 3%
                bottom: 5%
                group:
                  rosette: {icon: ornament/rosette, colour: "{bright_colour} 45%"}
              figure: {inset: 16.5, size: "{58 if stage_fills else 48}pt"}
              suit: {inset: 18, top: 28%, bottom: 30%}
              first: {fill: white, radius: 2.2, stroke: "{line_colour}", stroke-width: 1pt}
              second: {fill: white, radius: 2.2, stroke: "{line_colour}", stroke-width: 1pt}
          badges:
            stack:
              badge:
                group:
                  plate: {radius: 2.2, fill: "{badge_colours[index - 1]}", stroke: "{line_colour}", stroke-width: 1.1pt}
                  value:
                    row:
                      figure: {colour: white}
                      icon: {colour: white}
                  label: {colour: white}
      type:
        group:
          line:
            row:
              tag: {radius: 2.5, fill: "{line_colour}"}
      words:
        stack:
          name: {colour: "{deep_colour}"}
          table:
            stack:
              stat: {radius: 2, fill: "{bright_colour} {24 if index % 2 else 14}%"}
      stats:
        row:
          stat: {radius: 2, fill: "{bright_colour} 22%", low-ink: {fill: none, stroke: "{deep_colour} 50%", stroke-width: 0.4pt}}
  outline: {if: card_form != 'art', inset: 3, radius: 3.2, stroke: "{line_colour}", stroke-width: 1.5pt}
  cost:
    group:
      coin:
        group:
          rim: {shape: ellipse, fill: "{'white' if cost_pips else '#ffc933'}", stroke: "{line_colour}", stroke-width: 1.1pt}
          face: {if: not cost_pips, shape: ellipse, inset: 1, fill: "#ffe488", low-ink: hide}
