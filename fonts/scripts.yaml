# Fonts for other writing systems, all under OFL-1.1. Each is read only for characters in its `ranges`.
# `leading` is the least line height that keeps the marks of two lines apart.
# They come from manimgx-fonts, which is always installed, unless they name a `package`.

Noto Sans Arabic: {ranges: 0600..06FF 0750..077F 0870..08FF FB50..FDFF FE70..FEFC, leading: 1.55}
Noto Sans Armenian: {ranges: 0530..058F FB13..FB17}
Noto Sans Bengali: {ranges: 0980..09FF, leading: 1.4}
Noto Sans Devanagari: {ranges: 0900..097F 1CD0..1CFF A8E0..A8FF, leading: 1.4}
Noto Sans Ethiopic: {ranges: 1200..139F 2D80..2DDF AB00..AB2F}
Noto Sans Georgian: {ranges: 10A0..10FF 1C90..1CBF 2D00..2D2F}
Noto Sans Gujarati: {ranges: 0A80..0AFF, leading: 1.4}
Noto Sans Gurmukhi: {ranges: 0A00..0A7F, leading: 1.4}
Noto Sans Hebrew: {ranges: 0590..05FF FB1D..FB4F, leading: 1.25}
Noto Sans Kannada: {ranges: 0C80..0CFF, leading: 1.5}
Noto Sans Khmer: {ranges: 1780..17FF 19E0..19FF, leading: 1.55}
Noto Sans Lao: {ranges: 0E80..0EFF, leading: 1.5}
Noto Sans Malayalam: {ranges: 0D00..0D7F, leading: 1.35}
Noto Sans Myanmar: {ranges: 1000..109F A9E0..A9FF AA60..AA7F, leading: 1.75}
Noto Sans Oriya: {ranges: 0B00..0B7F, leading: 1.45}
Noto Sans Sinhala: {ranges: 0D80..0DFF, leading: 1.35}
Noto Sans Tamil: {ranges: 0B80..0BFF, leading: 1.35}
Noto Sans Telugu: {ranges: 0C00..0C7F, leading: 1.5}
Noto Sans Thai: {ranges: 0E00..0E7F, leading: 1.45}

# The line drawings of emoji under low ink.
Noto Emoji: {}

Noto Sans JP:
  {package: pylopdf-fonts-jp, file: NotoSansJP-Regular.otf, language: ja, leading: 1.4,
   ranges: 2E80..30FF 3190..9FFF F900..FAFF FE10..FE6F FF00..FFEF 1F200..1F2FF 20000..323AF}
Noto Sans SC:
  {package: pylopdf-fonts-zh-cn, file: NotoSansSC-Regular.otf, language: zh-Hans, leading: 1.4,
   ranges: 2E80..312F 3190..9FFF F900..FAFF FE10..FE6F FF00..FFEF 1F200..1F2FF 20000..323AF}
Noto Sans TC:
  {package: pylopdf-fonts-zh-tw, file: NotoSansTC-Regular.otf, language: zh-Hant, leading: 1.4,
   ranges: 2E80..312F 3190..9FFF F900..FAFF FE10..FE6F FF00..FFEF 1F200..1F2FF 20000..323AF}
Noto Sans KR:
  {package: pylopdf-fonts-ko, file: NotoSansKR-Regular.otf, language: ko, leading: 1.35,
   ranges: 1100..11FF 2E80..9FFF A960..A97F AC00..D7FF F900..FAFF FE10..FE6F FF00..FFEF}

# These are used only where a theme names them.
Noto Serif JP: {package: pylopdf-fonts-jp, file: NotoSerifJP-Regular.otf}
Noto Serif SC: {package: pylopdf-fonts-zh-cn, file: NotoSerifSC-Regular.otf}
Noto Serif TC: {package: pylopdf-fonts-zh-tw, file: NotoSerifTC-Regular.otf}
Noto Serif KR: {package: pylopdf-fonts-ko, file: NotoSerifKR-Regular.otf}
