# What the looks' backs share: the card's `back` cell, which is a picture or words, or else the deck's title.
# The edge is one flat colour, so that a printer's drift does not show.
format: 1
scale-from: 63.5mm
fallback: back
let:
  heading-font: display
layers:
  ground: {fill: white}
  design: {if: not back_image, inset: 4, group: {}}
  words:
    if: not back_image
    width: 36
    height: 24
    group:
      title: {if: back_text == '', text: "{deck_title}", font: "{heading_font}", bold: true, size: 22pt, min-size: 4pt, line-height: 1, align: centre, valign: middle}
      cell: {text: "{back_text}", font: "{heading_font}", bold: true, size: 22pt, min-size: 4pt, line-height: 1, align: centre, valign: middle}
  picture: {image: "{back_image}", fit: auto}
