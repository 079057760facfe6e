"""The browser page of `pnpress preview`. Only the command line uses it.

`live` follows a game's files, `editing` changes its layouts and colours, `starting` makes a game from
dropped files, `finishing` makes downloads and comparisons, and `web` serves them all to the page in `static`.
"""
