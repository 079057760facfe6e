format: 1
extends: classic
layers:
  seal: {text: "{card_number}", box: [44, 30, 12, 6], size: 8pt, colour: white, fill: accent, radius: 2, align: centre}
