# A ship's console: cut corners, a glowing scanner, and stats as read-outs.
format: 1
extends: parts/card
back: sci-fi/back
token: sci-fi/token
let:
  heading-font: "{'display' if 'display' in theme_fonts else 'Chakra Petch'}"
  text-font: "{'text' if 'text' in theme_fonts else 'Barlow Semi Condensed'}"
  page-colour: "{'paper' if 'paper' in theme_colours else '#f4f8fb'}"
  hull-colour: "{deep_colour} 22% #0a1020"
  neon-colour: "{bright_colour} 52% #f0ffff"
layers:
  ground: {fill: "#c9d2dc"}
  frame:
    group:
      left-clamp: {left: -1.4, top: 56%, width: 3, height: 20%, radius: 1.2, corner: bevel, fill: "{bright_colour}", low-ink: hide}
      right-clamp: {right: -1.4, top: 56%, width: 3, height: 20%, radius: 1.2, corner: bevel, fill: "{bright_colour}", low-ink: hide}
      panel: {radius: 1 5 1 5, corner: bevel, fill: "{page_colour}", stroke: "{hull_colour}", stroke-width: 1.1pt}
      stripes: {icon: ornament/hazard, right: 1.6, bottom: 0.6, width: 12, height: 1.3, fit: stretch, colour: "{bright_colour}", low-ink: hide}
  body:
    bottom: 5.4
    stack:
      header:
        group:
          plate:
            group:
              hull: {radius: 1 5 0 0, corner: bevel, fill: "{hull_colour}", low-ink: hide}
              beam: {bottom: 0, height: 0.55, fill: "{bright_colour}"}
              step: {right: 0, bottom: 0.4, width: 20, height: 1, shape: polygon, points: "6,0 100,0 100,100 0,100", fill: "{bright_colour}", low-ink: hide}
          name: {case: upper, tracking: 2%, top: 1.7, bottom: 2.4, right: 4, size: "{14.5 if longest_name < 16 else 12.5}pt", line-height: 0.95, colour: white}
          index: {colour: "{neon_colour}"}
      stage:
        group:
          scene:
            low-ink: hide
            clip: true
            radius: "{0 if has_header else 1} {0 if has_header else 5} {1 if stage_foot else 0} {5 if stage_foot else 0}"
            corner: bevel
            gradient: ["{'white' if art else deep_colour}", "{neon_colour if art else hull_colour} at 95%"]
            angle: radial
            group:
              field: {if: not art, icon: "ornament/field-{motif_number % 4}", fit: cover, right: "{-badge_room}", colour: "{bright_colour} 62% #0a1020"}
          subject:
            group:
              halo:
                low-ink: hide
                group:
                  screen: {icon: mdi/circle, inset: 3%, colour: "{bright_colour} {30 if stand_in else 14}% {'#f0ffff' if stand_in else '#0a1020'}"}
                  reticle: {icon: ornament/reticle, colour: "{neon_colour}"}
              stand-in: {inset: "{10 if low_ink else 20}%"}
              emblem: {inset: 26%, colour: "{neon_colour}", low-ink: {colour: "{deep_colour}"}}
          art: {radius: "{0 if has_header else 1} {0 if has_header else 5} {1 if stage_foot else 0} {5 if stage_foot else 0}", corner: bevel}
          rim:
            group:
              beam: {if: not stage_foot, bottom: -0.3, height: 0.6, fill: "{bright_colour}"}
          poster:
            stack:
              sign:
                group:
                  halo: {colour: "{bright_colour} 30% #f0ffff"}
                  emblem: {colour: "{neon_colour}", low-ink: {colour: "{deep_colour}"}}
              name: {case: upper, colour: white, outline: "{hull_colour}", outline-width: 1.6pt, size: "{21 if longest_name < 14 else 17}pt"}
          line:
            group:
              plate: {radius: 1 4 1 4, corner: bevel, fill: "{hull_colour}", stroke: "{neon_colour}", stroke-width: 0.9pt}
              sign: {colour: "{neon_colour}"}
              words: {bold: true, colour: white}
          index:
            group:
              plate:
                inset: 8
                top: 8%
                bottom: 8%
                low-ink: hide
                group:
                  screen: {icon: mdi/circle, inset: 3%, colour: "{bright_colour} 18% #f0ffff"}
                  reticle: {icon: ornament/reticle, colour: "{neon_colour}"}
              figure: {inset: 17, size: 50pt}
              suit: {inset: 18, top: 28%, bottom: 28%}
              first: {fill: "#f4f8fb", radius: 0 0 2.5 0, corner: bevel}
              second: {fill: "#f4f8fb", radius: 0 0 2.5 0, corner: bevel}
          badges:
            stack:
              badge:
                group:
                  plate:
                    group:
                      cell: {radius: 0 2.4 0 0, corner: bevel, fill: "#0a1020", stroke: "{badge_colours[index - 1]} 55%", stroke-width: 0.8pt}
                      tab: {bottom: 0, height: 3.2, fill: "{badge_colours[index - 1]} 55%", low-ink: hide}
                  value:
                    row:
                      figure: {colour: white, size: 16pt}
                      icon: {colour: "{badge_colours[index - 1]} 50%"}
                  label: {colour: "#0a1020", top: 7}
      type:
        group:
          line:
            align: left
            row:
              tag:
                radius: 0 0 2 0
                corner: bevel
                fill: "{neon_colour}"
                stroke: "{hull_colour}"
                stroke-width: 0.7pt
                row:
                  sign: {colour: "#0a1020"}
                  words: {font: "{heading_font}", size: 7.5pt, colour: "#0a1020"}
      words:
        stack:
          name: {case: upper, colour: "{deep_colour}"}
          rules: {align: start}
          flavour: {align: start, colour: "{deep_colour} 70% black"}
          table:
            stack:
              stat: {radius: 0 1.6 0 0, corner: bevel, fill: "{'#dbe4ec' if index % 2 else '#e8eef4'}"}
      stats:
        align: left
        padding: 0.8 3.2 0 3.2
        row:
          stat: {radius: 0 1.3 0 0, corner: bevel, fill: "#dbe4ec", low-ink: {fill: none, stroke: "{deep_colour} 50%", stroke-width: 0.4pt}}
  cost:
    top: 3.4
    group:
      coin:
        group:
          cell: {shape: "{'rectangle' if cost_pips else 'hexagon'}", inset: 0.3, top: 0.8, bottom: 0.8, radius: 1.5, corner: bevel, fill: "{neon_colour}", low-ink: {fill: none, stroke: "{deep_colour}"}}
      amount:
        stack:
          figure: {colour: "#0a1020", size: "{13 if cost_unit else 18}pt"}
          unit: {colour: "#0a1020"}
