# What every face shares: a film poster on a paper margin. The margin is the same on all cards, so a
# wandering cut between two of them does not show.
format: 1
safe: 3.2mm
optional: [zombies, range, direction, timing]
let:
  sky: "{type_colour} 16% paper"
  beams: "{type_colour} 32% paper"
  horizon: art/scenery/town.svg
  sign: ""                                 # Boosts add to a number, so they show a plus
  when: "{timing}"
layers:
  ground: {fill: paper}

  scene:
    box: [3.2, 3.2, 57.1, 50]
    fill: "{sky}"
    clip: true
    group:
      rays: {image: art/scenery/rays.svg, box: [-2, -12, 72, 72], colour: "{beams}", low-ink: hide}
      glow: {shape: ellipse, box: [16.5, 6.5, 35, 35], fill: "{type_colour} 5% paper", low-ink: hide}
      skyline: {image: "{horizon}", left: 11, bottom: 3.8, width: 46.1, height: 13.83, colour: "{type_colour} 70% paper", low-ink: hide}
      art: {image: "{art}", box: [13.6, 3, 41, 41], low-ink: hide}
      small-art: {if: low_ink, image: "{art}", box: [20.1, 9, 28, 28], low-ink: keep}
      stand-in: {if: not art, icon: "{type_icon}", box: [22, 12, 24, 24], colour: "{type_colour}"}

  # All that a player needs from a fanned hand.
  strip:
    box: [3.2, 3.2, 11.4, 50]
    padding: 1.6 0.6 0 0.9
    gap: 0.9mm
    fill: "{type_colour}"
    stroke: ink
    stroke-width: 1pt
    stack:
      emblem: {icon: "{type_icon}", height: 6.6, colour: white, low-ink: {colour: "{type_colour}"}}
      kind: {text: "{type}", font: display, size: 8.5pt, min-size: 8pt, case: upper, lines: 1, line-height: 1, align: centre, colour: white, low-ink: {colour: ink}}
      number:
        if: zombies != ''
        width: 9
        height: 8.4
        radius: 1
        fill: paper
        group:
          mark: {icon: zombie, right: 0.4, width: 3.7, height: 3.7, colour: ink}
          value: {text: "{sign}{zombies}", left: 0.2, width: 5, font: display, size: "{14 if sign else 19}pt", min-size: 8pt, lines: 1, line-height: 1, align: centre, valign: middle, colour: ink}
      seats:
        if: range != ''
        width: 9
        height: 8.4
        radius: 1
        fill: paper
        group:
          mark: {icon: reach, right: 0.4, width: 3.7, height: 3.7, colour: ink}
          value: {text: "{sign}{range}", left: 0.2, width: 5, font: display, size: "{14 if sign else 19}pt", min-size: 8pt, lines: 1, line-height: 1, align: centre, valign: middle, colour: ink}
      to-left: {if: "direction in ('left', 'both')", icon: left, height: 5.8, colour: white, low-ink: {colour: ink}}
      to-right: {if: "direction in ('right', 'both')", icon: right, height: 5.8, colour: white, low-ink: {colour: ink}}

  banner-edge: {shape: polygon, box: [3.2, 47.4, 57.1, 12.6], points: "0,20 100,0 100,80 0,100", fill: "{type_colour}", low-ink: hide}
  banner: {shape: polygon, box: [3.2, 46.4, 57.1, 12.6], points: "0,20 100,0 100,80 0,100", fill: ink}
  name:
    text: "{name}"
    box: [5.5, 48.2, 52.5, 9]
    rotate: -2.5
    font: display
    size: 19pt
    min-size: 10pt
    case: upper
    tracking: 0.02
    lines: 1
    line-height: 1
    align: centre
    valign: middle
    colour: paper

  frame: {inset: 3.2mm, stroke: ink, stroke-width: 1.4pt}

  body:
    box: [5.6, 60.3, 52.3, 20.6]
    gap: 1.1mm
    valign: middle
    stack:
      rules: {text: "{text}", size: 9.2pt, min-size: 8pt, line-height: 1.12, align: centre}
      flavour: {text: "{flavour}", italic: true, size: 8pt, min-size: 8pt, line-height: 1.05, align: centre, colour: ink 80% paper}

  footer:
    box: [5.5, 81, 52.5, 3.2]
    gap: 0.8mm
    valign: middle
    row:
      phase: {if: "when in ('Morning', 'Night')", icon: "{'morning' if when == 'Morning' else 'night'}", width: 2.8, colour: ink}
      timing: {text: "{when}", font: label, bold: true, size: 8pt, min-size: 8pt, case: upper, tracking: 0.05, line-height: 1, valign: middle}
      provenance: {text: "{origin}", grow: 1, font: label, size: 8pt, min-size: 8pt, tracking: 0.04, line-height: 1, align: right, valign: middle, colour: ink 70% paper}
