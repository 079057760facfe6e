# For cards that show no numbers in their strip: the type's name runs up the strip instead.
extends: face.yaml
layers:
  strip:
    stack:
      kind: {remove: true}
      number: {remove: true}
      seats: {remove: true}
  spine: {text: "{type}", box: [4, 14, 10, 32], rotate: 270, font: display, size: 18pt, case: upper, tracking: 0.08, lines: 1, line-height: 1, align: right, valign: middle, colour: white, low-ink: {colour: "{type_colour}"}}
