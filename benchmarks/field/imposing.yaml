# Published PDFs of cards, made by other tools. Scored by benchmarks/field_imposing.py.
# The values are model-labelled: a language model looked at each file's pages, and measured them with another
# reader, before pnpress was run on it. `cards` counts every face, backs included, and `size` is in mm.
# A file with no `cards` has no cards, no edges or marks, or cards of uneven sizes, and should be refused.
# Those marked `late` were first opened after the grid finder was written.

- repository: Elleo/cccards
  commit: f466d733175aff7c1528c69a349292da3211503c
  path: cards.pdf
  made_by: "unknown"

- repository: LeonLenclos/affrontement
  commit: 8b3fe740c4e60a7f0c5e102abc451cbfa12bb048
  path: cards.pdf
  made_by: "cairo 1.14.8"

- repository: PangolinPaw/TheQuietYear
  commit: 09b1148391380d119b99b3ccdb2f828ed5682117
  path: cards.pdf
  made_by: "Microsoft Office PowerPoint 2007"
  cards: 54
  grid: 4x2
  size: [61.8, 89]

- repository: Prakti/latex-tikz-planning-poker-cards
  commit: 2f1167185ed081b0462cc5cd06f8b4521c593ad8
  path: cards.pdf
  made_by: "pdfTeX-1.40.15"
  cards: 11
  grid: 2x2
  size: [60, 90]

- repository: Thizizmyname/CatanCards
  commit: 9370faea6bc5c4fb3de90b2022b8db808795ca97
  path: cards.pdf
  made_by: "pdfTeX-1.40.20"
  cards: 14
  grid: 1x1
  size: [90, 130]

- repository: agnescameron/recycling-card-game
  commit: 863205b244bcb75beeafff23cea62d2cb596d0a6
  path: cards.pdf
  made_by: "Mac OS X 10.13.3 Quartz PDFContext"
  cards: 40
  grid: 1x1
  size: [74, 105]

- repository: andreasfrisch/boardgame__trick-wars
  commit: 9fca637dc069b91c603513c51159180eb24bc28e
  path: cards.pdf
  made_by: "pdfTeX-1.40.18"
  cards: 36
  grid: 3x3
  size: [63, 88]

- repository: bjamey/latex-card-game
  commit: dc6a53d4d15c5a25e3eb82d91b91571765e71a71
  path: cards.pdf
  made_by: "xdvipdfmx"
  cards: 16
  grid: 4x2
  size: [60, 90]

- repository: dancollins/monopoly_cards
  commit: d4a3a26724b4f4ad547a6d5766eb498d60a73e3e
  path: cards.pdf
  made_by: "pdfTeX-1.40.14"
  cards: 53
  grid: 2x5
  size: [80, 50]

- repository: dmd/timeline-game
  commit: 806e36458d38c8156f8639e106ae59e784f3abac
  path: cards.pdf
  made_by: "Typst 0.14.2"
  cards: 101
  grid: 5x21
  size: [39.5, 10.2]

- repository: libbymiller/newswigs
  commit: 8216d5d55b38d1fe270722e32a335a4a77818dab
  path: _output/output.pdf
  made_by: "cairo 1.14.10"
  cards: 8
  grid: 2x2
  size: [105.8, 76.2]

- repository: lugawe/typst-flash-cards
  commit: 4cc494f6764297a6ee4b030177d3123af7ea2bcd
  path: cards.pdf
  made_by: "Typst 0.14.0"
  cards: 16
  grid: 2x4
  size: [107.9, 69.8]

- repository: gellistvan/cardcreator
  commit: ba2171dc3961bf2d832b036306f5809a1564c9e0
  path: cards.pdf
  made_by: "Skia/PDF m104"

- repository: inigo/solution-architect
  commit: e70d230af6f60785b123fac6c1747d9eb7b7a7e2
  path: cards.pdf
  made_by: "Apache FOP Version 0.95"

- repository: HB0P/SuperSet
  commit: 20ec93cf537d3a1268ce54c6534e05367b8e0400
  path: cards.pdf
  made_by: "PyPDF2"
  cards: 243
  grid: 3x3
  size: [78.7, 111.4]

- repository: dlnnlsn/twenty-four
  commit: dd6dfa89e8b6341cab82861801f6de3b50988556
  path: cards.pdf
  made_by: "pdfTeX-1.40.21"
  cards: 91
  grid: 2x2
  size: [98.4, 98.4]

- repository: SpectraSound/CardsAgainstHumanity
  commit: 4e50a1ebe2cbbef8601dfd5a8b694e2597242797
  path: cards.pdf
  made_by: "TCPDF 6.2.26"

- repository: Timothep/AgileLeagueOfShortsightedSuperheroes
  commit: 98836970dcf51e205600e616582d520b79002df1
  path: _output/cards.pdf
  made_by: "cairo 1.15.2"
  late: true
  cards: 24
  grid: 4x2
  size: [63.5, 88.9]

- repository: hanneysaurus/Pirate-s-Cove
  commit: 41f1246ddb5029df089e36f5bd041b4de1c87aaf
  path: cards.pdf
  made_by: "Skia/PDF m122"
  late: true
  cards: 9
  grid: 1x1
  size: [105.8, 166.7]

- repository: JohnDeeBDD/better-days
  commit: cb5785eb059e950ef39742f8279a02f262760394
  path: cards.pdf
  made_by: "Microsoft: Print To PDF"
  late: true

- repository: bburns/Music-Flash-Cards
  commit: 713494620437e22a56a129ead6ac73e01893fc35
  path: cards.pdf
  made_by: "pdflatex"
  late: true
  cards: 10
  grid: 2x5
  size: [88.9, 50.8]

- repository: codemaker1999/BCards
  commit: 88f4911dc593890885b55fa00e533ea31c7a372e
  path: cards.pdf
  made_by: "ReportLab PDF Library - www.reportlab.com"
  late: true
  cards: 20
  grid: 2x5
  size: [88.9, 50.8]

- repository: ajwheeler/mathcards
  commit: b0a832b0534fe579ece6629ff7245619f39511fe
  path: cards.pdf
  made_by: "pdfTeX-1.40.18"
  late: true
  cards: 24
  grid: 2x3
  size: [106.7, 90]

- repository: leonardovasconcelos/EngagementByDesign
  commit: 5ace47f5f4fe5539376f6ee4fb60f9b2f589c722
  path: cards.pdf
  made_by: "Microsoft: Print To PDF"
  late: true

- repository: cdsdonham/latex-pdf_poker
  commit: 05b1b8c64772b0aaf5897c1646f388b009934fa8
  path: cards.pdf
  made_by: "pdfTeX-1.40.26"
  late: true
