# Items and Starter Items: four stats beside the picture if any applies, and a strip for capacity or stacking.
format: 1
extends: card.yaml
let:
  stack_size: "{stacks(stack, 'size') if stack else ''}"
layers:
  page:
    stack:
      plate:
        row:
          gauges:
            if: any(stat != 'N/A' for stat in [hit, dmg, range, noise])
            stack:
              gauge:
                repeat: "[['HIT', 'target', hit], ['DMG', 'blast', dmg], ['RANGE', 'reach', range], ['NOISE', 'sound', noise]]"
      extra:
        if: capacity or stack
        height: 5
        padding: 0.9 2.2
        gap: 0.35
        fill: bone
        low-ink: {fill: none, stroke: khaki, stroke-width: 0.4pt}
        row:
          capacity: &note
            text: "Capacity **{capacity}**"
            padding: 0 0.9 0 0
            font: label
            case: upper
            size: 8.5pt
            line-height: 1
            lines: 1
            valign: middle
          round: {repeat: capacity, width: 1, shape: polygon, points: "0,100 0,35 20,10 50,0 80,10 100,35 100,100", fill: "{type_colour}", low-ink: keep}
          loads: {<<: *note, text: "**{loads}**", grow: 1, padding: 0, align: right}
          stack:
            <<: *note
            if: stack
            text: "{pack} One slot holds **{stack_size}** {'rounds' if type == 'Ammo' else 'of these'}"
