format: 1
layers:
  ground: {inset: 2, fill: sea, radius: 3, opacity: 0.5}
  name: {text: "{name}", top: 4, left: 5, right: 5, height: 9, size: 12, align: center}
  dot: {width: 4, height: 4, top: 15, left: 5, fill: ink, shape: ellipse, rotate: 15, repeat: 3}
  words: {text: "{text}", top: 30, left: 5, right: 5, bottom: 44, size: 9, padding: 1}
  star: {box: [40, 14, 9, 9], shape: star, points: 5, inner: 50%, stroke: ink, stroke-width: 1, dash: 2mm 1mm}
  sky: {box: [5, 20, 9, 5], gradient: [red at 40%, black], angle: 45, fade: bottom 30%, corner: scoop, radius: 1}
  sail: {box: [15, 20, 5, 5], shape: polygon, points: "0,0 100,0 50,100", fill: accent 70% black}
  seal: {box: [20, 12, 18, 18], text: "{type}", size: 6, arc: top, arc-span: 180, tracking: 0.1, outline: white}
  coin: {box: [52, 14, 6, 6], icon: coin, zoom: 150%, focus: 50% 25%, fit: cover}
  code: {box: [5, 60, 15, 15], qr: "{name}"}
  bars: {box: [25, 60, 32, 12], barcode: "{count}"}
  odds: {box: [5, 45, 30, 14], table: deal, size: 6, cell-padding: 0.5, line-height: 1.1}
  line:
    box: [5, 77, 50, 6]
    gap: 1
    wrap: true
    row:
      pip: {width: 3, height: 3, fill: ink, repeat: 4}
      cost: {text: "{cost}", size: 8, min-size: 6, lines: 1}
  map: {box: [36, 45, 20, 12], cells: "6", columns: 3, gap: 0.5, tiling: hexagon, grid: {cell: {fill: white}}}
  road: {box: [5, 72, 50, 5], cells: 1..8, rows: 1, route: snake, track: {step: {text: "{item}", size: 6}}}
