# A block in a ring of half-streets, so that tiles join any way round. The grid is six 20 mm squares a side.
# `art` is only the ground. What blocks the way is drawn from these columns, which the model reads too:
#   objects, searchable   a picture in art/objects and its square, across then down from 1: `bed 2 2`.
#                         A longer one names its first and last squares: `bus 2 5 4 5`.
#   walls                 both ends, as grid lines from 0 at the top left: `1 1 5 1`.
format: 1
layers:
  asphalt: {fill: "#c9c8be", low-ink: hide}
  street: {image: art/tiles/street.svg, inset: 0, low-ink: hide}
  # As a line drawing the ground would drown the grid, so low ink fades it.
  block: {image: "{art}", inset: 0, low-ink: keep}
  veil: {if: low_ink, fill: white, opacity: 75%, low-ink: keep}
  column: {repeat: 5, shape: line, left: "{index * 20}", width: 0, stroke: ink 65%, stroke-width: 0.6pt, low-ink: {stroke-width: 0.4pt}}
  row: {repeat: 5, shape: line, top: "{index * 20}", height: 0, stroke: ink 65%, stroke-width: 0.6pt, low-ink: {stroke-width: 0.4pt}}
  object: &object
    repeat: "[split(each, ' ') for each in split(objects, ';')]"
    left: "{item[1] * 20 - 19}"
    top: "{item[2] * 20 - 19}"
    width: "{(item[-2] - item[1]) * 20 + 18}"
    height: "{(item[-1] - item[2]) * 20 + 18}"
    radius: 1.6
    fill: "#8e9184"
    stroke: ink
    stroke-width: 1pt
    low-ink: {fill: white, stroke-width: 0.6pt}
    group:
      picture: &picture
        image: "art/objects/{item[0]}.svg"
        inset: -0.6
        rotate: "{90 if item[-1] - item[2] > item[-2] - item[1] else 0}"
  loot:
    <<: *object
    repeat: "[split(each, ' ') for each in split(searchable, ';')]"
    fill: "#f2bb3c"
    group:
      picture: *picture
      badge: {shape: ellipse, right: 0.5, bottom: 0.5, width: 6.4, height: 6.4, fill: ink, low-ink: {fill: white, stroke: ink}}
      lens: {icon: search, right: 1.6, bottom: 1.6, width: 4.2, height: 4.2, colour: white, low-ink: {colour: ink}}
  wall:
    repeat: "[split(each, ' ') for each in split(walls, ';')]"
    left: "{item[0] * 20 - 1}"
    top: "{item[1] * 20 - 1}"
    width: "{(item[2] - item[0]) * 20 + 2}"
    height: "{(item[3] - item[1]) * 20 + 2}"
    fill: ink
    low-ink: {fill: ink 60%}
  # Noise and several cards count by the tile, so its edge must show on the table.
  edge: {stroke: orange, stroke-width: 1.6mm, low-ink: {stroke-width: 0.5mm}}
  # Painted on the road, so that it is not taken for an object.
  name:
    text: "{name}"
    top: 6.5
    width: 39
    height: 7
    font: display
    case: upper
    size: 11pt
    lines: 1
    align: centre
    valign: middle
    colour: moss
    outline: "#c9c8be"
    outline-width: 2pt
    low-ink: {outline: white}
