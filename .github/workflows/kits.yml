# Tests every change, builds the kits on three systems, and attaches them to each tagged release.
name: Kits

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The tests open the games of an earlier release.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run
      - name: Build the kits
        run: |
          for paper in a4 letter; do
            make FLAGS="--paper $paper"
            (cd output && zip "../kits-$paper.zip" ./*/*.pdf)
          done
      - uses: actions/upload-artifact@v6
        with:
          name: kits
          path: kits-*.zip

  # The route that docs/guides/installing.md gives to makers.
  makers:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v5
      - uses: conda-incubator/setup-miniconda@v3
        with:
          miniforge-version: latest
          environment-file: environment.yml
          activate-environment: pnpress
      - run: pnpress check zomboree zombies horde-mind --strict
      - run: for game in zomboree zombies horde-mind; do pnpress build "$game"; done

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: kits
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" kits-*.zip --clobber
