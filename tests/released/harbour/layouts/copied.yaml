# Name and cost on a band of the type's colour, over art, stats and rules. Empty fields close up,
# and the art takes whatever room the text leaves.
format: 1
scale-from: 63.5mm
optional: [subtitle]
let:
  short-cost: "{cost if len(text(cost)) <= 3 else ''}"
layers:
  frame: {fill: ink}
  panel: {inset: 2.6mm, top: 6mm, radius: 2mm, fill: paper, low-ink: {fill: none}}
  header:
    inset: 2.6mm
    top: 2.6mm
    height: 11mm
    group:
      band: {radius: 2mm, fill: "{type_colour}", low-ink: {fill: none, stroke: "{type_colour}", bottom: 0.6mm}}
      foot: {top: 50%, fill: "{type_colour}", low-ink: hide}
  name:
    text: "{name_or_type}"
    left: 5mm
    right: "{5 if short_cost == '' else 14}mm"
    top: 4.8mm
    height: 7.5mm
    font: display
    bold: true
    size: 15pt
    min-size: 7pt
    line-height: 0.98
    valign: middle
  cost: {text: "{cost}", if: short_cost != '', shape: ellipse, right: 4.2mm, top: 4.2mm, width: 8.4mm, height: 8.4mm, padding: 0.5mm, fill: white, font: display, bold: true, size: 15pt, min-size: 7pt}
  body:
    inset: 2.6mm
    top: 13.6mm
    bottom: 5mm
    stack:
      art: {if: part == 1, image: "{art}", grow: 1, at-least: 20mm, fit: auto, fill: "{type_colour} 14%", colour: "{type_colour}"}
      emblem:
        if: not art and parts == 1
        grow: 1
        at-least: 17mm
        spare: true
        gradient: ["{type_colour} 10%", "{type_colour} 30%"]
        group:
          far-hills: {shape: polygon, points: "0,100 0,62 17,40 38,70 60,48 72,60 86,34 100,52 100,100", fill: "{type_colour} 42%", low-ink: hide}
          near-hills: {shape: polygon, points: "0,100 0,82 24,64 47,86 78,66 100,84 100,100", fill: "{type_colour} 62%", low-ink: hide}
          seal: {shape: star, points: 16, inner: 86%, width: 16mm, height: 16mm, fill: "{type_colour}"}
          icon: {icon: "{type_icon}", width: 8.5mm, height: 8.5mm, colour: "{type_colour} 8%"}
          initial: {if: not type_icon, text: "{initial}", shape: ellipse, width: 11.5mm, height: 11.5mm, fill: "{type_colour}", stroke: "{type_colour} 55%", font: display, bold: true, size: 22pt}
      ribbon:
        height: 4.6mm
        padding: 0 2.4mm
        gap: 2mm
        fill: "{type_colour} 62% black"
        low-ink: {fill: none, stroke: "{type_colour}", stroke-width: 0.5pt, radius: 1mm}
        row:
          type: {text: "{type}", grow: 1, bold: true, case: upper, tracking: 8%, size: 7pt, min-size: 5pt, lines: 1, valign: middle}
          part: {if: parts > 1, text: "{part} of {parts}", bold: true, size: 7pt, valign: middle}
          revision: {text: "{revision}", size: 6pt, valign: middle}
      subtitle: {if: part == 1, text: "{subtitle}", padding: 2mm 2.4mm 0 2.4mm, bold: true, size: 9.5pt, min-size: 7pt, line-height: 1.1}
      stats:
        if: part == 1
        padding: 1.8mm 2.4mm 0 2.4mm
        wrap: true
        gap: 0.7mm
        row:
          price: {if: short_cost == '', text: "Cost **{cost}**", size: 8pt, min-size: 6pt, padding: 0.6mm 1mm, radius: 1mm, fill: "{type_colour} 16%", low-ink: {fill: none, stroke: "{type_colour} 50%", stroke-width: 0.4pt}}
          stat: {repeat: stats, text: "{label} **{item}**", size: 8pt, min-size: 6pt, padding: 0.6mm 1mm, radius: 1mm, fill: "{type_colour} 16%", low-ink: {fill: none, stroke: "{type_colour} 50%", stroke-width: 0.4pt}}
      text: {text: "{full_text}", at-least: 12mm, padding: 2mm 2.4mm 0 2.4mm, size: 9.5pt, min-size: 6.5pt, line-height: 1.17}
      flavour: {if: part == parts, text: "{flavour}", padding: 1.8mm 2.4mm 0 2.4mm, italic: true, size: 8pt, min-size: 6pt, colour: ink 72%}
