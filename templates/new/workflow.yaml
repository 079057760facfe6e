# Fails when the cards cannot be printed or drift from the rules, and keeps the PDFs of every push.
# It uses no secrets or repository variables, so it also runs on pull requests from forks.
#
# Commit the spreadsheet. If it lies outside this folder, move it in and change `file` in game.yaml.
name: Check and build

on: [push, pull_request]

permissions:
  contents: read

env:
  # Where pip gets pnpress: git+ and the address of its repository, or the path of a wheel in this one.
  PNPRESS: ""

jobs:
  kit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Pango, which documents need
        run: sudo apt-get update && sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - name: Install pnpress
        run: pip install "${PNPRESS:?set PNPRESS at the top of this workflow}"
      - run: pnpress check . --format github
      - run: pnpress build . -o output/kit
      - uses: actions/upload-artifact@v6
        with:
          name: kit
          path: output/kit/*.pdf
