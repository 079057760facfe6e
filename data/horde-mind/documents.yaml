# Our house rules; the source has none of these. The last two keep running away from being the best plan.
figures:
  bare-hit: 5
  bare-dmg: 2
  sprint-noise: 5           # the noise roll for a second move in one turn
  hunger-dmg: 6             # Survival: at dusk and dawn, unless you discard an Item

documents:
  reference:
    title: Rules reference
    template: templates/reference.html
    source: rules/reference.md
    styles: [templates/manual.css]
    pages: 4
    type-size: 10.6pt
    min-type-size: 9.5pt    # the errata are set smaller
    double-sided: true
  mat:
    title: Survivor mat
    template: templates/mat.html
    styles: [templates/manual.css, templates/tracks.css]
    copies: players - 1
  day-and-night:
    title: Day and night
    template: templates/day-and-night.html
    styles: [templates/manual.css, templates/tracks.css]
  turn-summary:
    title: Survivor’s turn
    template: templates/turn.html
    source: rules/turn.md
    styles: [templates/manual.css, templates/card.css]
    format: card
    type-size: 9.5pt
    pages: 2
    double-sided: true
    copies: players - 1
    values: {side: survivor, front: Your turn, back: Searching}
  horde-summary:
    title: The Horde’s turn
    template: templates/turn.html
    source: rules/horde-turn.md
    styles: [templates/manual.css, templates/card.css]
    format: card
    type-size: 9.5pt
    pages: 2
    double-sided: true
    copies: 1
    values: {side: horde, front: The Horde, back: Forces}
  guide:
    title: Printing guide
    template: guide
    pages: 1
    trim-marks: false
    source: rules/guide.md
    styles: [templates/manual.css]
