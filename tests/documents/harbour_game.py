"""The game.yaml of the documents' tests, up to the settings of its one document."""

HARBOUR = """\
format: 1
title: Harbour
language: en-GB
players: 2..5
theme: {colours: {sea: "#0000ff"}}
decks:
  goods: {file: goods.csv}
figures: {hand-size: 6}
tables:
  tides:
    key: roll
    rows: [{roll: 1..3, tide: Low}, {roll: 4..6, tide: "High <b>"}]
errata:
  - {topic: Nets, problem: They are unclear., reading: "Keep {hand-size}."}
documents:
  aid:
"""
