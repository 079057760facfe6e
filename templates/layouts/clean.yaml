# White paper, fine lines and one colour: light on ink, and quick to cut, since nothing reaches the edge.
format: 1
extends: parts/card
back: clean/back
token: clean/token
let:
  heading-font: "{'display' if 'display' in theme_fonts else 'Jost'}"
  text-font: "{'text' if 'text' in theme_fonts else 'Jost'}"
layers:
  ground: {fill: "{'paper' if 'paper' in theme_colours else 'white'}"}
  body:
    stack:
      header:
        group:
          plate:
            group:
              rule: {inset: 2, bottom: 0, height: 0.55, fill: "{bright_colour}"}
          name: {left: "{14 if keeps_cost or has_index else 2}", right: 2, bottom: 2.4}
          index: {colour: "{deep_colour}"}
      stage:
        group:
          subject:
            top: 7%
            bottom: 12%
            group:
              halo:
                group:
                  ring: {icon: ornament/guilloche, colour: "{bright_colour}", low-ink: hide}
              stand-in: {inset: "{10 if low_ink else 22}%"}
              emblem: {inset: 31%, colour: "{deep_colour}"}
          art: {inset: 2, top: 1.5, bottom: "{3 if has_types else 0}", radius: 1}
          poster:
            stack:
              sign:
                group:
                  halo: {remove: true}
                  stand-in: {inset: 8%}
                  emblem: {inset: 14%}
              rule: {if: has_names and not has_types, width: 12, height: 0.55, fill: "{bright_colour}"}
          line:
            inset: 2
            group:
              plate:
                group:
                  rule: {left: 1, bottom: 3, width: 14, height: 0.8, fill: "{bright_colour}"}
              sign: {left: 1, top: 1}
              words: {inset: 1, bold: true, align: start, valign: top}
          index:
            group:
              plate:
                inset: 7
                top: 6%
                bottom: 8%
                group:
                  ring: {icon: ornament/guilloche, colour: "{bright_colour}", low-ink: hide}
              figure: {inset: 15, size: 50pt}
              suit: {inset: 19, top: 30%, bottom: 30%}
          badges:
            left: 1.6
            stack:
              badge:
                group:
                  plate:
                    group:
                      patch: {if: has_art, radius: 0 1 1 0, fill: white}
                      rule: {bottom: -0.1, inset: 0.4, height: 0.15, fill: ink 45%}
                  value:
                    row:
                      icon: {colour: "{badge_colours[index - 1]}"}
      type:
        group:
          line:
            inset: 2
            align: left
            row:
              tag:
                padding: 0
                row:
                  sign: {colour: "{deep_colour}"}
                  words: {font: "{heading_font}", tracking: 9%, size: 7pt, colour: "{deep_colour}"}
          rule: {if: stage_height and part == 1, inset: 2, bottom: 0.2, height: 0.15, fill: ink 45%}
      words:
        padding: 2 2 0.6 2
        valign: "{'middle' if card_form in ['poster', 'index'] else 'top'}"
        stack:
          watermark: {remove: true}
          rules: {align: "{rules_align if card_form in ['poster', 'index'] else 'start'}"}
          flavour: {align: "{rules_align if card_form in ['poster', 'index'] else 'start'}"}
          table:
            stack:
              stat: {radius: 1, fill: "{bright_colour} {10 if index % 2 else 0}%"}
      stats:
        align: left
        padding: 0.8 2 0 2
        row:
          stat: {radius: 2, stroke: "{bright_colour}", stroke-width: 0.4pt}
  cost:
    left: 4.2
    top: 3.2
    group:
      coin:
        group:
          ring: {if: not cost_pips, shape: ellipse, inset: 0.9, stroke: "{bright_colour}", stroke-width: 1.1pt}
      amount:
        stack:
          figure: {colour: "{deep_colour}", size: "{12 if cost_unit else 17}pt"}
