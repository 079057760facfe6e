# What the looks' tokens and tiles share: a picture, a word or a number, on a square, round or hexagonal piece.
format: 1
scale-from: 25mm
fallback: token
let:
  rim-shape: "{'ellipse' if piece_shape == 'round' else piece_shape}"
  token-picture: "{'' if art else stand_in or ('' if 0 < len(text(name)) < 3 else suit_sign or type_emblem)}"
  is-wordy: {any: full_text != '' or flavour != '' or len(stats) > 1}
  motif-number: "{max(0, kind_number - 1) % 8}"
  heading-font: display
  text-font: text
layers:
  ground: {fill: white}
  design: {group: {}}
  face:
    inset: "{15 if piece_shape == 'rectangle' else 21}%"
    gap: 0.3
    valign: middle
    stack:
      art: {image: "{art}", grow: 1, at-least: 5}
      picture: {icon: "{token_picture}", spare: true, at-least: 3}
      name: {text: "{name_or_type}", font: "{heading_font}", bold: true, size: "{(6 if is_wordy else 7.5) if art or token_picture or is_wordy else 26 if len(text(name)) < 3 else 12}pt", min-size: 4.5pt, line-height: 1, align: centre}
      text: {text: "{full_text}", font: "{text_font}", size: 4.5pt, min-size: 4.5pt, line-height: 1.05, align: centre}
      stats:
        wrap: true
        gap: 0.5
        align: centre
        row:
          cost: {text: "Cost **{cost}**", font: "{text_font}", size: 5.5pt, min-size: 4.5pt, line-height: 1, align: centre}
          stat: {repeat: stats, text: "{label} **{item}**", font: "{text_font}", size: 5.5pt, min-size: 4.5pt, line-height: 1, align: centre}
      flavour: {text: "{flavour}", font: "{text_font}", italic: true, size: 4.5pt, min-size: 4.5pt, line-height: 1.05, align: centre}
      revision: {text: "{revision}", size: 4.5pt, align: centre}
