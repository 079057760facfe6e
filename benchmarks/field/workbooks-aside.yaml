# Published card workbooks that were put aside. They have been read since they were measured, so a fair new figure needs new files.
# The values are model-labelled: read from each file and its designer's own script, without running pnpress.

- repository: robertjones/telepathy
  commit: ed3b473d3392fee71cbb55071b25359db8ec80f1
  path: Cards.xlsx
  language: en
  made_for: app
  total: 262
  printed: [at the pub, underneath the mistletoe, Summer or winter]
  not_printed: ['{type:', 'challenge: "']
