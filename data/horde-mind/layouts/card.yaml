# What every face shares: a page from a field manual, in a charcoal frame that forgives a drifting cut.
# Each kind of card gives `gauge` its own list of [label, icon, value].
format: 1
safe: 3.2mm
optional: [subtype, description]
layers:
  ground: {fill: ink}
  name:
    text: "{name}"
    box: [4, 3.6, 55.5, 8.6]
    font: display
    case: upper
    size: 14pt
    min-size: 9pt
    lines: 1
    line-height: 0.95
    valign: middle
    colour: bone
  page:
    top: 12.6
    bottom: 7
    inset: 3.2
    radius: 1.2
    fill: paper
    clip: true
    low-ink: {fill: none, stroke: "{type_colour}", stroke-width: 0.8pt}
    stack:
      band:
        height: 6
        padding: 0.9 1.8
        gap: 1.4
        fill: "{type_colour}"
        low-ink: {fill: none}
        row:
          emblem: {icon: "{type_icon}", width: 4.2, colour: "{type_colour if low_ink else 'white'}"}
          type: &caption
            text: "{type}"
            grow: 1
            font: label
            bold: true
            case: upper
            size: 10.5pt
            line-height: 1
            tracking: 0.08
            valign: middle
            colour: "{type_colour if low_ink else 'white'}"
          subtype: {<<: *caption, text: "{subtype}", size: 9pt, align: right}
      rule: {if: low_ink, height: 0.3, fill: "{type_colour}"}
      plate:
        height: 39
        fill: bone
        row:
          figure:
            grow: 1
            group:
              graph: {image: art/trim/graph.svg, fit: cover, colour: khaki 50% bone, low-ink: hide}
              # A line drawing would lose the cut-out details, so low ink keeps the picture, smaller.
              art: {image: "{art}", inset: 2.4, low-ink: {inset: 5}}
          gauges:
            width: 18.6
            padding: 0 0 0 0.35
            gap: 0.35
            fill: ink
            low-ink: {fill: none, gap: 0, padding: 0}
            stack:
              gauge:
                repeat: 0
                grow: 1
                fill: paper
                low-ink: {stroke: khaki, stroke-width: 0.4pt, fill: none}
                group:
                  icon:
                    icon: "{item[1]}"
                    box: [0.6, 12%, 7.4, 42%]
                    colour: "{'khaki' if item[2] == 'N/A' else type_colour}"
                    low-ink: keep
                  label:
                    text: "{item[0]}"
                    box: [0.3, 55%, 8, 43%]
                    font: label
                    bold: true
                    size: 8pt
                    line-height: 1
                    align: centre
                    valign: middle
                  reading:
                    left: 8.2
                    right: 0.4
                    gap: 0.3
                    align: centre
                    row:
                      value:
                        text: "{item[2]}"
                        font: label
                        bold: true
                        size: "{10 if item[2] == 'N/A' else 19}pt"
                        line-height: 0.95
                        colour: "{'ink 65%' if item[2] == 'N/A' else 'ink'}"
                        valign: middle
                      unit:
                        if: item[0] in ['RANGE', 'MOVE'] and item[2] != 'N/A'
                        text: sq
                        padding: 2.2 0 0 0
                        font: label
                        bold: true
                        size: 8pt
                        valign: middle
      divider: {height: 0.35, fill: ink, low-ink: {height: 0.3, fill: "{type_colour}"}}
      words:
        grow: 1
        padding: 1 2.2
        gap: 1.2
        valign: middle
        stack:
          description: {text: "{description}", italic: true, size: 8.5pt, min-size: 8pt, line-height: 1.1, colour: ink 80%}
          rules: {text: "{text}", size: 10pt, min-size: 8pt, line-height: 1.14}
  deck: &footnote
    text: "{deck_title}"
    box: [4, 82.4, 20, 3.2]
    font: label
    bold: true
    case: upper
    size: 8pt
    line-height: 1
    tracking: 0.04
    valign: middle
    colour: khaki
  stripes: {image: art/trim/stripes.svg, top: 83.1, width: 14, height: 1.8, colour: orange, low-ink: hide}
  origin: {<<: *footnote, text: "{origin}", box: [39.5, 82.4, 20, 3.2], align: right}
