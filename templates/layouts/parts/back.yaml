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
    if: not back_image and not (has_long_backs and back_text != '')
    width: 36
    height: 24
    group:
      title: {if: back_text == '', text: "{deck_title}", font: "{heading_font}", bold: true, size: 22pt, min-size: 4pt, line-height: 1, align: centre, valign: middle}
      cell: {text: "{back_text}", font: "{heading_font}", bold: true, size: 22pt, min-size: 4pt, line-height: 1, align: centre, valign: middle}
  long-back:
    if: has_long_backs and back_text != '' and not back_image
    inset: 6.5
    radius: 2
    fill: white
    stroke: "{deep_deck_colour}"
    stroke-width: 0.9pt
    group:
      sentences: {text: "{back_text}", inset: 3, size: 13pt, min-size: 5.5pt, colour: "#1c1a20", align: "{'centre' if len(back_text) < 140 else 'left'}", valign: middle}
  picture: {image: "{back_image}", fit: auto}
