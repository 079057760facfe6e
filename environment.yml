# `conda env create`, run in this folder, installs pnpress with Python and Pango, on any system.
name: pnpress
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - pango
  - pip
  - pip: [.]
