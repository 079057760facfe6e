# Parchment in a gilt frame: the name on a scroll, a night sky in an arch, and stats on shields.
format: 1
extends: parts/card
back: fantasy/back
token: fantasy/token
let:
  heading-font: "{'display' if 'display' in theme_fonts else 'Cinzel'}"
  text-font: "{'text' if 'text' in theme_fonts else 'PT Serif'}"
  figure-font: "{'display' if 'display' in theme_fonts else 'PT Serif'}"  # Cinzel's 1 looks like an I.
  gilt-colour: "#d9b25a"
  page-colour: "{'paper' if 'paper' in theme_colours else '#f8edd0'}"
  quill-colour: "{'ink' if 'ink' in theme_colours else '#3a2410'}"
  cover-colour: "{deep_colour} 66% #24140a"
  night-colour: "{deep_colour} 55% #0d0a1c"
  arch-radius: "{9 if has_header and card_form == 'picture' and not badge_count else 2}"
layers:
  ground: {fill: "{cover_colour}"}
  frame:
    group:
      gilt: {inset: -0.9, radius: 1.5, stroke: "{gilt_colour}", stroke-width: 0.5pt, low-ink: hide}
      page: {radius: 2.4, corner: scoop, gradient: ["{'paper' if 'paper' in theme_colours else '#fdf6e0'} at 45%", "{'paper 85% #8a6420' if 'paper' in theme_colours else '#e9d3a0'}"], angle: radial, stroke: "{gilt_colour}", stroke-width: 1.3pt, low-ink: {fill: none, stroke: "{deep_colour}", stroke-width: 0.7pt}}
      left-corner: {icon: ornament/filigree, left: 1.2, bottom: 1.2, width: 9, height: 9, rotate: 270, colour: "#d6b979", low-ink: hide}
      right-corner: {icon: ornament/filigree, right: 1.2, bottom: 1.2, width: 9, height: 9, rotate: 180, colour: "#d6b979", low-ink: hide}
  body:
    stack:
      header:
        group:
          plate:
            group:
              leather: {inset: -0.4, bottom: 0, fill: "{cover_colour}", low-ink: hide}
              scroll: {icon: ornament/scroll, inset: -1.6, top: 0.2, bottom: -0.3, fit: stretch}
          name: {left: "{13.5 if keeps_cost or has_index else 4}", right: 4, top: 1.8, bottom: 2.2, size: "{14 if longest_name < 16 else 12}pt", line-height: 0.95, colour: "{quill_colour}", align: centre}
          index: {left: 3, top: 1.5, colour: "{deep_colour}"}
      stage:
        group:
          scene:
            low-ink: hide
            group:
              leather: {inset: -0.4, bottom: "{-0.4 if stage_foot else 0}", fill: "{cover_colour}"}
              sky:
                top: "{0.8 if has_header else 0}"
                radius: "{arch_radius} {arch_radius} 0 0"
                clip: true
                gradient: ["{page_colour if art else night_colour}", "{page_colour if art else deep_colour} at 55%", "{bright_colour} {20 if art else 70}% #ffe9b0"]
                group:
                  stars: {if: not art, icon: ornament/night-sky, fit: cover, right: "{-badge_room}", colour: "{bright_colour} 35% #fff3c4"}
                  horizon: {if: card_form != 'text' and not art, icon: "ornament/horizon-{motif_number % 3}", bottom: -0.2, height: 14.4, fit: stretch, colour: "{night_colour}"}
          subject:
            top: 8%
            group:
              halo:
                low-ink: hide
                group:
                  glow: {icon: mdi/circle, inset: 6%, colour: "{page_colour if stand_in else night_colour}"}
                  runes: {icon: ornament/rune-circle, colour: "#f0d48a"}
              stand-in: {inset: "{10 if low_ink else 20}%"}
              emblem: {inset: 28%, colour: "#f0d48a", low-ink: {colour: "{deep_colour}"}}
          art: {top: "{0.8 if has_header else 0}", radius: "{arch_radius} {arch_radius} 0 0"}
          rim: {top: "{0.8 if has_header else 0}", radius: "{arch_radius} {arch_radius} 0 0", stroke: "{gilt_colour}", stroke-width: 1.3pt}
          poster:
            stack:
              sign:
                group:
                  halo: {colour: "{page_colour}"}
                  emblem: {colour: "#f0d48a", low-ink: {colour: "{deep_colour}"}}
              name: {colour: "#fff6dc", outline: "{night_colour}", outline-width: 1.6pt, size: "{21 if longest_name < 14 else 17}pt"}
          line:
            group:
              plate:
                radius: 3.5
                corner: scoop
                fill: "{page_colour}"
                stroke: "{gilt_colour}"
                stroke-width: 1.3pt
                group:
                  divider: {if: not has_small_print, icon: ornament/divider, bottom: 3.5, width: 28, height: 3, colour: "{deep_colour}"}
              words: {font: "{text_font}", bold: true, colour: "{quill_colour}"}
          index:
            group:
              plate:
                inset: 6
                top: 6%
                bottom: 6%
                group:
                  moon: {icon: mdi/circle, inset: 5%, colour: "{page_colour}", low-ink: hide}
                  runes: {icon: ornament/rune-circle, colour: "#f0d48a", low-ink: hide}
              figure: {inset: 16, size: 46pt}
              suit: {inset: 19, top: 30%, bottom: 30%}
              first: {fill: "{page_colour}", radius: 1.2, corner: scoop, stroke: "{gilt_colour}"}
              second: {fill: "{page_colour}", radius: 1.2, corner: scoop, stroke: "{gilt_colour}"}
          badges:
            gap: 0.3
            bottom: 2
            stack:
              badge:
                height: 10.4
                group:
                  plate:
                    group:
                      shield: {icon: ornament/shield, inset: -0.3, bottom: -0.6, fit: stretch, colour: "{badge_colours[index - 1]} 78% black"}
                  value:
                    inset: 1.2
                    top: 1.2
                    height: 5
                    row:
                      figure: {colour: white, size: 14pt}
                      icon: {colour: "#f0d48a", width: "{3.6 if len(text(item)) < 2 else 2.8}"}
                  label: {colour: white, top: 6, inset: 1, size: 5.2pt}
      type:
        group:
          line:
            row:
              tag:
                padding: 0 3
                radius: 1.3
                corner: scoop
                fill: "{night_colour}"
                stroke: "{gilt_colour}"
                stroke-width: 0.9pt
                row:
                  sign: {colour: "#f0d48a"}
                  words: {font: "{heading_font}", case: none, tracking: 2%, size: 7.5pt, colour: "#fff6dc"}
      words:
        padding: 1.6 3.6 0.6 3.6
        stack:
          watermark: {colour: "#e2cb96"}
          name: {colour: "{quill_colour}"}
          rules: {colour: "{'ink' if 'ink' in theme_colours else '#2a1a0c'}"}
          divider: {if: flavour != '' and full_text != '' and part == parts and text_lines < 9, before: flavour, icon: ornament/divider, height: 1.8, colour: "#a8843c"}
          flavour: {colour: "{'ink 76%' if 'ink' in theme_colours else '#5c4220'}"}
          table:
            stack:
              stat: {radius: 1, corner: scoop, fill: "{'#ead6a4' if index % 2 else '#f2e3bb'}"}
      stats:
        padding: 0.8 4 0 4
        row:
          stat: {radius: 0.9, corner: scoop, fill: "#ecd9a9", stroke: "#b8964e", stroke-width: 0.4pt}
  cost:
    top: 3.3
    left: 3.4
    group:
      coin:
        group:
          seal: {icon: ornament/wax-seal, inset: -0.5, colour: "{page_colour if cost_pips else night_colour}"}
      amount:
        stack:
          figure: {colour: white, size: "{13 if cost_unit else 18}pt"}
          unit: {colour: white}
