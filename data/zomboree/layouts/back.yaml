# What every back shares. All decks have the same paper margin, so that they can share a sheet, and a
# printer's drift cannot mark a card with its neighbour's colour.
format: 1
safe: 3.2mm
let:
  tone: "{back if back != '' else 'grey' if type in ('Boost', 'Junk') else 'brown'}"
  flash: morning
  emblem: "art/back-{'items' if tone == 'brown' else 'junk'}.svg"
  caption: Item
  title: "{game_title}!"
layers:
  ground: {fill: paper}
  panel: {inset: 3.2mm, radius: 1.6, fill: "{tone}", stroke: ink, stroke-width: 1.4pt, low-ink: hide}
  blast: {shape: star, points: 14, inner: 70%, box: [4.25, 19.5, 55, 59], fill: "{tone} 62% ink", low-ink: hide}
  flash: {shape: star, points: 14, inner: 78%, box: [6.25, 23.5, 51, 51], rotate: 12.86, fill: "{flash}", stroke: ink, stroke-width: 1.4pt, low-ink: {fill: none, stroke: "{tone}"}}
  medal: {shape: ellipse, box: [13.75, 31, 36, 36], fill: morning 30% paper, low-ink: hide}
  picture: {image: "{emblem}", box: [15.25, 31.5, 33, 33], low-ink: hide}
  small-picture: {if: low_ink, image: "{emblem}", box: [18.75, 35.5, 26, 26], low-ink: keep}
  logo-shadow: {text: "{title}", box: [5.5, 7.8, 53.5, 15], rotate: -5, font: display, size: 30pt, case: upper, tracking: 0.02, lines: 1, line-height: 1, align: centre, valign: middle, colour: ink, outline: ink, outline-width: 1.4pt, low-ink: hide}
  logo: {text: "{title}", box: [4.9, 7, 53.5, 15], rotate: -5, font: display, size: 30pt, case: upper, tracking: 0.02, lines: 1, line-height: 1, align: centre, valign: middle, colour: paper, outline: ink, outline-width: 1.4pt, low-ink: {colour: "{tone}", outline: none}}
  label: {text: "{caption}", width: 36, top: 71.5, height: 9.5, rotate: -5, fill: ink, stroke: paper, stroke-width: 0.9pt, font: display, size: 17pt, case: upper, tracking: 0.08, lines: 1, line-height: 1, align: centre, valign: middle, colour: paper}
