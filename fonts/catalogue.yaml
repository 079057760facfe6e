# The typefaces that every game can use. A TTF, OTF or WOFF2 file dropped in this folder is found too,
# by its name without the ending, and so is any installed `fontpkg-<family>` package.

# A game's `theme.fonts` overrides these roles, and adds its own.
roles:
  display: Barlow Condensed
  text: Barlow

# Tried in order for a character that a font lacks. scripts.yaml has the fonts of other writing systems.
fallbacks: [Noto Sans, Noto Sans Symbols, Noto Sans Symbols 2, Noto Sans Math]

# `package` is a fontpkg distribution; `pymupdf` lists regular, bold, italic and bold italic in pymupdf-fonts.
families:
  Alfa Slab One: {package: fontpkg-alfa-slab-one, licence: OFL-1.1}
  Anton: {package: fontpkg-anton, licence: OFL-1.1}
  Barlow: {package: fontpkg-barlow, licence: OFL-1.1}
  Barlow Condensed: {package: fontpkg-barlow-condensed, licence: OFL-1.1}
  Barlow Semi Condensed: {package: fontpkg-barlow-semi-condensed, licence: OFL-1.1}
  Black Ops One: {package: fontpkg-black-ops-one, licence: OFL-1.1}
  Chakra Petch: {package: fontpkg-chakra-petch, licence: OFL-1.1}
  Cinzel: {package: fontpkg-cinzel, licence: OFL-1.1}
  Jost: {package: fontpkg-jost, licence: OFL-1.1}
  PT Serif: {package: fontpkg-pt-serif, licence: OFL-1.1}
  Rowdies: {package: fontpkg-rowdies, licence: OFL-1.1}
  Noto Sans: {pymupdf: [notos, notosbo, notosit, notosbi], licence: OFL-1.1}
  Noto Sans Symbols: {pymupdf: [symbol1], licence: OFL-1.1}
  Noto Sans Symbols 2: {pymupdf: [symbol2], licence: OFL-1.1}
  Noto Sans Math: {pymupdf: [math], licence: OFL-1.1}
  Noto Music: {pymupdf: [music], licence: OFL-1.1}
  Cascadia Mono: {pymupdf: [cascadia, cascadiab, cascadiai, cascadiabi], licence: OFL-1.1}
