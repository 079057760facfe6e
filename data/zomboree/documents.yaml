# Zomboree's documents. Their words are in rules/, and their figures in rules.yaml.
# Each type size is the largest that fits both A4 and Letter, so that a build lays each document out once.

theme:
  fonts: {news: PT Serif, masthead: Alfa Slab One}

documents:
  how-to-play:
    title: How to play
    subtitle: Learn it tonight. Be eaten by Tuesday.
    source: rules/how-to-play.md
    styles: [templates/pulp.css]
    pages: 4
    double-sided: true
    trim-marks: false
    type-size: 10.4pt
    values: &footer {footer: "Unofficial kit. Game by Richard Durham, © 2010 Gnome Workshop."}
  reference:
    title: Rules reference
    subtitle: Everything the table needs, living or dead
    source: rules/reference.md
    styles: [templates/pulp.css]
    pages: 2
    columns: 3
    double-sided: true
    type-size: 10.1pt
    values: *footer
  turn-summary:
    title: Turn summaries
    source: rules/turn-summary.md
    styles: [templates/pulp.css, templates/turn-summary.css]
    format: card
    pages: 2
    double-sided: true
    type-size: 8.8pt
    min-type-size: 8pt
  day-track:
    title: "The Daily News: first scenario"
    template: templates/day-track.html
    source: rules/daily-news.md
    landscape: true
    pages: 2
    type-size: 10.3pt
  scenarios:
    title: The second scenario
    subtitle: Hidden teams, and no army coming
    source: rules/second-scenario.md
    styles: [templates/pulp.css]
    pages: 1
    trim-marks: false
    type-size: 11.3pt
    values: *footer
  certificates:
    title: Certificate of Zombification
    subtitle: Issued by the Office of the Recently Deceased
    template: templates/certificates.html
    source: rules/awards.md
    styles: [templates/pulp.css, templates/certificates.css]
    awards: awards
    type-size: 10.5pt
    values:
      footer: "Unofficial kit. Game by Richard Durham, © 2010 Gnome Workshop."
      slip-format: card             # Certificates and ballots fit in the box, nine to a sheet.
      ballot: Awards ballot
      ballot-note: The dead may vote. They always have.
      # A picture from art/ for each row of the awards table.
      art: [patient-zero, full-moon, back-survivors, raw-steak, shotgun, brain-in-a-jar, screamer, ammo-crate, banana-peel, lifeguard]
  guide:
    title: Printing guide
    subtitle: Print this page first
    template: guide
    source: rules/guide.md
    styles: [templates/pulp.css]
    pages: 1
    trim-marks: false
    type-size: 10.5pt
    values: *footer
