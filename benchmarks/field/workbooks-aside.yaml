# Published card workbooks that were put aside. They have been read since they were measured, so a fair new figure needs new files.
# The values are model-labelled: read from each file and its designer's own script, without running pnpress.

- repository: iemcd/minideck
  commit: 915217d46cce4e92f8500bfdf67d6a93ea00a051
  path: minideck.ods
  language: en
  made_for: script
  total: 18
  names: []
  printed: []
  not_printed: [../domain/, .svg, '#FF00FF']
- repository: OhEvolve/ExperimentalGameBalance
  commit: 11b89d6058960a3c92e3f08f7bb28d58b8883f23
  path: Card_Database.xlsx
  language: en
  made_for: script
  total: 703
  names: [Strike, Blood Sacrifice, Squidman]
  printed: [The doors lock behind you, Draw 3 relics, Use one ammo]
  not_printed: &id001 []
- repository: OhEvolve/ExperimentalGameBalance
  commit: 11b89d6058960a3c92e3f08f7bb28d58b8883f23
  path: Card_Database.ods
  language: en
  made_for: script
  total: 167
  names: [Shatter Illusions, Blood Sacrifice, The Rift Walker]
  printed: [The doors lock behind you, Elites now drop two relics, Illusions applied to target]
  not_printed: *id001
- repository: Moun3em/KamelPay-BeyondPlus-Game
  commit: cb0cf109fb82cfd2d93051442def8a021543d2b8
  path: KamelPay_Card_Manifest.xlsx
  language: en
  made_for: spreadsheet
  total: 210
  names: [STANDARD B2B SUPPLY, DEPLOY C-SUITE CARD, WPS PAYROLL SYNC]
  printed: [Meridian Logistics LLC, Issue premium executive cards, Two group entities merge]
  not_printed: [starting_capital, OUT_OF_SCOPE]
