# What the four looks share: which parts a deck's cards have, and where they go.
# bright.yaml, fantasy.yaml, sci-fi.yaml and clean.yaml add the shapes, colours and type.
format: 1
scale-from: 63.5mm
fallback: classic
let:
  # Facts about the whole deck, so that its cards all have their parts in the same place.
  has-art: {any: art}
  has-names: {any: name != ''}
  has-types: {any: type_line != ''}
  has-rules: {any: full_text != ''}
  has-cost: {any: cost_pips or cost_figure != ''}
  has-small-print: {any: other_stats or flavour != ''}
  small-print-share: {share: other_stats or flavour != ''}
  has-index: {any: corner_index != ''}
  names-differ: {any: name != '' and name != index_in_full and name != type_line}
  any-words: {any: has_words}
  pictured-share: {share: art or stand_in}
  longest-name: {max: len(text(name))}
  most-stats: {max: len(other_stats)}
  most-lines: {max: text_lines}
  usual-lines: {median: text_lines}
  longest-flavour: {max: len(text(flavour))}
  is-plain: "{0 if has_art or has_names or has_cost or has_index or badge_count or has_chosen_pictures else 1}"
  is-line: "{1 if is_plain and has_rules and most_lines < 17 else 0}"
  stats-in-table: >-
    {1 if not is_landscape and (1 <= most_stats <= 4 if is_line else not (has_rules or has_art) and 2 <= most_stats <= 8) else 0}
  # How many millimetres the usual card's words leave for a picture.
  planned-lines: "{most_stats * 1.5 if stats_in_table else min(most_lines, usual_lines * 1.4 + 1.5) * min(1, piece_aspect)}"
  spare-room: "{63.5 * max(1, piece_aspect) - 27 - planned_lines * 3.5}"
  badges-need: "{badge_count * 10.7 + 3.5}"
  poster-need: "{badges_need + (12 if has_cost else 0)}"
  # art: a picture alone. index: numbers and suits. line: a party game's line. text: long rules.
  # list: a few short words. poster: a large name, for want of pictures. picture: a name over a picture.
  card-form: >-
    {'art' if has_art and not (has_names or has_types or has_cost or badge_count or most_lines)
    else 'picture' if has_art
    else 'index' if has_index and spare_room > 6
    else 'line' if is_line
    else 'list' if is_plain and stats_in_table
    else 'poster' if spare_room > 12 and pictured_share < 0.3 and longest_name < 60 and not (has_chosen_pictures or has_index)
    and poster_need <= min(spare_room + 13, 48)
    else 'text' if spare_room < 17 and not has_chosen_pictures
    else 'picture'}
  is-banner: "{1 if card_form == 'list' or card_form == 'text' and is_plain else 0}"
  has-header: "{1 if card_form in ['picture', 'text'] and (has_names or has_cost or has_index) else 0}"
  # The stage is the patterned part. With no words under it, it takes the whole card.
  stage-fills: >-
    {1 if card_form == 'line' or most_lines == 0 and (card_form != 'index' or not names_differ) else 0}
  # With `close-gaps`, a single stat and no words get a strip at the foot, and not an empty panel.
  has-only-a-strip: "{1 if closes_gaps and not any_words and most_stats == 1 and card_form in ['poster', 'picture'] and not is_landscape else 0}"
  # A special card's words must stay on the disc, since its corners may give only their initials.
  index-is-worded: "{1 if has_special_cards and len(text(index_in_full)) > 3 else 0}"
  stage-height: >-
    {'' if stage_fills
    else 63.5 * piece_aspect - (21 if has_types else 18) - (12.5 if has_header else 0) if has_only_a_strip
    else (15 if badge_count else 0 if has_header else 12) if card_form == 'text'
    else 17 if card_form == 'list'
    else max(poster_need, 26, min(spare_room + 12, 48 if card_form == 'index' else max(41, spare_room + 3), 52)) if not has_header
    else max(22 if is_landscape else 36, min(spare_room + 3, 50 if has_rules else 57)) if has_art
    else max(min(badges_need, spare_room + 8), 22, min(spare_room, 42 if pictured_share >= 0.3 else 35))}
  stage-foot: "{(-5 if has_types else -2) if stage_fills and (most_lines == 0 or card_form == 'line' and not has_small_print) else 0}"
  # Under a party game's line, the small print has the same room on every card.
  small-print-room: >-
    {2.2 + (most_stats * 5.7 if stats_in_table else 0) + min(4, ceil(longest_flavour / 36)) * 4 if card_form == 'line' and small_print_share >= 0.25 else 0}
  # A poster's name stays in the middle if the cost and the badges end above it.
  is-centred: "{1 if poster_need <= (40 if stage_fills and has_names and piece_aspect > 1.3 else 16) else 0}"
  # A long text takes room from the stage, which keeps enough for these rows of badges so that none moves.
  firm-stage: "{0 if stage_fills or card_form != 'picture' else min(stage_height + 0.3, 63.5 * piece_aspect - 27 - most_lines * 2.2 - most_stats * 0.8)}"
  badge-rows: "{0 if badge_count < 2 else badge_count if badges_need <= firm_stage else ceil(badge_count / 2) if ceil(badge_count / 2) * 10.7 + 3.5 <= firm_stage else 0}"
  is-two-abreast: "{1 if 0 < badge_rows < badge_count else 0}"
  # With `close-gaps`, a card keeps room only for the cost and the badges that it has itself.
  keeps-cost: "{1 if has_cost and (not closes_gaps or cost_pips or cost_figure != '') else 0}"
  kept-badges: "{filled_badges if closes_gaps else badge_count}"
  badge-room: >-
    {0 if not kept_badges or card_form == 'poster' and is_centred
    else 11 if closes_gaps and kept_badges <= max(1, badge_rows) or not is_two_abreast and (stage_fills or badges_need <= stage_height + 0.3)
    else 24}
  rules-size: "{max(9.5, min(13, 14 - planned_lines * 0.65), 12.5 if text_lines < 3.7 else 11 if text_lines < 5.7 else 0)}"
  rules-align: "{'centre' if planned_lines <= 6.5 else 'start'}"
  # Each type has a pattern and a sign of its own, so that colour is not all that tells them apart.
  motif-number: "{max(0, kind_number - 1) % 8}"
  type-sign: "{suit_sign or type_emblem or kind_emblem or text('ornament/seal-', motif_number)}"
  heading-font: display
  figure-font: "{heading_font}"
  text-font: text
  label-font: Barlow Condensed
layers:
  ground: {fill: white}
  frame: {if: card_form != 'art', inset: 3, group: {}}
  whole-picture: {if: card_form == 'art', image: "{art}", fit: auto}
  body:
    if: card_form != 'art'
    mirror: true
    inset: 3
    bottom: 5
    stack:
      header:
        if: has_header
        height: "{17 if longest_name > 45 else 12.5}"
        group:
          plate: {group: {}}
          name:
            text: "{name}"
            hyphenate: "{name_needs_hyphens}"
            left: "{14.5 if keeps_cost or has_index else 3}"
            right: 3
            top: 2
            bottom: 1.2
            font: "{heading_font}"
            bold: true
            size: "{16 if longest_name < 16 else 14}pt"
            min-size: 6pt
            line-height: 1
            valign: middle
          index: {if: names_differ or not has_names, text: "{index_in_full}", box: [2, 2, 11, 9], font: "{figure_font}", bold: true, size: 18pt, min-size: 5pt, align: centre, valign: middle}
      stage:
        if: stage_height != 0 and (part == 1 or not has_header)
        height: "{stage_height}"
        grow: "{stage_fills}"
        least-height: "{max(badge_rows * 10.7 + 3.2, 15 if has_header else 27)}"
        group:
          scene: {bottom: "{stage_foot}", group: {}}
          subject:
            if: card_form == 'picture' and not art
            left: "{badge_room + 2}"
            right: 2
            top: 5%
            bottom: 10%
            group:
              halo: {group: {}}
              stand-in: {icon: "{stand_in}", inset: 11%}
              emblem: {if: not stand_in, icon: "{type_sign}", inset: 24%, colour: "{deep_colour}"}
          art: {if: not art_is_drawing, image: "{art}", bottom: "{stage_foot}", fit: cover, most-crop: 42%, focus: 50% 38%}
          backing: {if: art_is_drawing and art_is_white, inset: 1.5, left: "{badge_room + 1.5 + (1.5 if badge_room else 0)}", bottom: 2.6, radius: 2, fill: "{deep_colour}", low-ink: {fill: "{deep_colour} 30%"}}
          drawing: {if: art_is_drawing, image: "{art}", inset: 2.5, left: "{badge_room + 2.5 + (1 if badge_room else 0)}", bottom: 3.2, colour: "{deep_colour}"}
          rim: {bottom: "{stage_foot}", group: {}}
          poster:
            if: card_form == 'poster' or is_banner
            inset: 4
            left: "{4 if is_centred or closes_gaps and not (keeps_cost or kept_badges) else 15}"
            top: "{2 if is_banner else '16%' if stage_fills and has_names else 4}"
            bottom: "{(3.5 if has_types else 2) if is_banner else '10%' if stage_fills and has_names else 4}"
            gap: 1
            valign: middle
            stack:
              sign:
                height: "{'100%' if is_banner else '80%' if not has_names else '50%' if stage_height == '' or stage_height > 40 else '40%'}"
                least-height: "{8 if badge_count or has_cost else 0}"
                group:
                  halo: {if: stand_in, icon: mdi/circle, inset: -15%, colour: "{bright_colour} 14%", low-ink: hide}
                  stand-in: {icon: "{stand_in}", inset: 13%, colour: "{deep_colour}"}
                  emblem: {if: not stand_in, icon: "{type_sign}", inset: 4%, colour: "{deep_colour}"}
              name: {text: "{name}", hyphenate: "{name_needs_hyphens}", grow: 1, valign: middle, font: "{heading_font}", bold: true, size: "{24 if longest_name < 14 or not stage_height else 19}pt", min-size: 6pt, line-height: 1, align: centre}
          line:
            if: card_form == 'line'
            inset: 4
            group:
              plate: {group: {}}
              seal: {group: {}}
              sign: {icon: "{type_sign}", top: 3, width: 8, height: 8, colour: "{deep_colour}"}
              words: {text: "{full_text}", inset: 3.5, top: 12, bottom: "{4 if has_small_print else 8}", font: "{heading_font}", size: "{21 if usual_lines < 3 else 16}pt", min-size: 7pt, line-height: 1.15, paragraph-gap: 0.1, align: centre, valign: middle}
          index:
            if: card_form == 'index'
            group:
              plate: {inset: 11, top: 16%, bottom: 16%, group: {}}
              figure: {if: not suit_sign and not index_is_worded, text: "{index_in_full}", inset: 13, top: 22%, bottom: 22%, font: "{figure_font}", bold: true, size: "{48 if stage_height else 72}pt", min-size: 7pt, line-height: 1, align: centre, valign: middle, colour: "{deep_colour}"}
              special: {if: not suit_sign and index_is_worded, text: "{index_in_full}", width: "{20 if is_landscape and stage_height else 26}", height: 19, font: "{figure_font}", bold: true, size: 26pt, min-size: 6pt, line-height: 1, align: centre, valign: middle, colour: "{deep_colour}"}
              suit: {icon: "{suit_sign}", inset: 15, top: 24%, bottom: 24%, colour: "{deep_colour}"}
              first:
                box: [2, 2, 10, 15]
                group:
                  figure: {text: "{corner_index}", inset: 0.7, top: 0, height: 8.5, font: "{figure_font}", bold: true, size: 22pt, min-size: 4pt, line-height: 1, align: centre, valign: middle, colour: "{deep_colour}"}
                  sign: {icon: "{type_sign}", top: 8.8, width: 5.6, height: 5.6, colour: "{deep_colour}"}
              second:
                if: not stage_height
                right: 2
                bottom: 2
                width: 10
                height: 15
                rotate: 180
                group:
                  figure: {text: "{corner_index}", inset: 0.7, top: 0, height: 8.5, font: "{figure_font}", bold: true, size: 22pt, min-size: 4pt, line-height: 1, align: centre, valign: middle, colour: "{deep_colour}"}
                  sign: {icon: "{type_sign}", top: 8.8, width: 5.6, height: 5.6, colour: "{deep_colour}"}
          badges:
            inset: 1.2
            top: "{13.2 if keeps_cost and not has_header else 1.2}"
            bottom: "{'' if is_two_abreast else 2.2}"
            height: "{badge_rows * 10.7 if is_two_abreast else ''}"
            gap: 0.7
            wrap: true
            stack:
              badge:
                repeat: badges
                if: item != ''
                keep-room: "{not closes_gaps}"
                width: 12
                height: 10
                group:
                  plate: {group: {}}
                  value:
                    inset: 0.8
                    top: 0.7
                    height: 6.3
                    gap: 0.3
                    align: centre
                    row:
                      figure: {text: "{item}", font: "{figure_font}", bold: true, size: 17pt, min-size: 5pt, line-height: 1, lines: 1, valign: middle}
                      icon: {icon: "stat/{label}", otherwise: none, width: "{4.2 if len(text(item)) < 2 else 2.9}", colour: "{deep_colour}"}
                  label: {text: "{label}", inset: 0.8, top: 6.7, height: 2.6, font: "{label_font}", bold: true, case: upper, size: 6pt, min-size: 4pt, line-height: 1, lines: 1, align: centre, valign: middle}
      type:
        if: has_types
        height: "{3 if part == 1 and stage_height != 0 else 5.5}"
        group:
          line:
            if: type_line != ''
            inset: 2.5
            top: "{-2.4 if part == 1 and stage_height != 0 else 0.9}"
            height: 5
            align: centre
            row:
              tag:
                padding: 0 2.4
                gap: 1
                row:
                  sign: {icon: "{type_sign}", width: 3.2}
                  words: {text: "{type_line}", font: "{label_font}", bold: true, case: upper, tracking: 6%, size: 8pt, min-size: 4.5pt, line-height: 1, lines: 1, valign: middle}
      words:
        grow: "{1 - stage_fills}"
        at-least: "{small_print_room}"
        keep-room: true
        padding: 1.6 3.2 0.6 3.2
        gap: 1.4
        valign: "{'top' if card_form in ['text', 'line'] else 'middle'}"
        stack:
          watermark: {if: not (has_words or stage_fills or has_index or stats_in_table) and any_words, icon: "{type_sign}", spare: true, at-least: 8, width: 17, colour: "{bright_colour} 30%", low-ink: hide}
          name: {if: card_form == 'index' and names_differ or card_form == 'text' and not has_header, text: "{name}", hyphenate: "{name_needs_hyphens}", font: "{heading_font}", bold: true, size: 13pt, min-size: 6pt, line-height: 1.05, align: centre}
          rules: {if: card_form != 'line', text: "{full_text}", font: "{text_font}", size: "{rules_size}pt", min-size: 6pt, line-height: 1.17, align: "{rules_align}"}
          flavour: {if: part == parts, text: "{flavour}", font: "{text_font}", italic: true, size: "{rules_size * 0.75 + 0.8}pt", min-size: 6pt, line-height: 1.12, align: "{rules_align}", colour: ink 76%}
          table:
            if: stats_in_table
            grow: "{1 if card_form == 'list' else 0}"
            gap: "{1.2 if card_form == 'list' else 0.7}"
            stack:
              stat:
                repeat: other_stats
                grow: "{1 if card_form == 'list' else 0}"
                padding: 0.6 2
                gap: 2
                row:
                  label: {text: "{label}", grow: 1, at-least: "{9 if card_form == 'list' else 14}", font: "{text_font}", size: "{7.5 if card_form == 'list' else 9}pt", min-size: 5pt, line-height: 1.05, valign: middle}
                  value: {text: "{item}", font: "{text_font}", bold: true, size: "{14 if card_form == 'list' else 10.5}pt", min-size: 5pt, line-height: 1.05, valign: middle}
      stats:
        if: part == 1 and not stats_in_table
        padding: 0.8 2.2 0 2.2
        gap: 0.7
        wrap: true
        align: centre
        row:
          stat: {repeat: other_stats, text: "{label} **{item}**", font: "{text_font}", size: "{7.5 if most_stats > 3 else 11 if card_form == 'line' or not has_rules else 9}pt", min-size: 5.5pt, line-height: 1.1, padding: 0.6 1.5}
      footer: {if: parts > 1, text: "{part} / {parts}", padding: 0.6 3 0 3, font: "{label_font}", bold: true, size: 7pt, align: centre}
      revision: {text: "{revision}", padding: 0 3, font: "{label_font}", size: 5.5pt, align: end}
  cost:
    if: cost_pips or cost_figure != ''
    mirror: true
    box: [3.9, 3.9, 11.6, 11.6]
    group:
      coin: {group: {}}
      amount:
        inset: 1.2
        valign: middle
        stack:
          figure: {text: "{cost_figure}", font: "{figure_font}", bold: true, size: "{14 if cost_unit else 19}pt", min-size: 6pt, line-height: 0.9, lines: 1, align: centre}
          unit: {text: "{cost_unit}", font: "{label_font}", bold: true, size: 6pt, min-size: 4pt, line-height: 0.9, lines: 1, align: centre}
      pips:
        inset: 1.2
        wrap: true
        align: centre
        row:
          pip: {repeat: cost_pips, text: "{item}", size: "{20 if len(cost_pips) == 1 else 11.5 if len(cost_pips) <= 4 else 7.5}pt", min-size: 4pt, line-height: 1}
