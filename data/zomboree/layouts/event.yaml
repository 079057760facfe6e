# Events have the most to say, so their picture is shorter.
extends: poster.yaml
layers:
  scene:
    box: [3.2, 3.2, 57.1, 43]
    group:
      rays: {box: [-2, -15.5, 72, 72]}
      glow: {box: [19.5, 5, 29, 29]}
      art: {box: [17, 2.2, 34.4, 34.4]}
      small-art: {box: [22.1, 7.5, 24, 24]}
      stand-in: {box: [24, 10, 20, 20]}
  strip: {box: [3.2, 3.2, 11.4, 43]}
  spine: {box: [4, 14, 10, 25]}
  banner-edge: {box: [3.2, 40.4, 57.1, 12.6]}
  banner: {box: [3.2, 39.4, 57.1, 12.6]}
  name: {box: [5.5, 41.2, 52.5, 9]}
  body:
    box: [5.6, 53.3, 52.3, 27.6]
    stack:
      reminder:
        if: "'stray' in text"
        before: flavour
        text: "**Stray:** turn up a Zombie card. If it is an Attack, it attacks you tonight."
        size: 8pt
        min-size: 8pt
        line-height: 1.05
        align: centre
        colour: event
