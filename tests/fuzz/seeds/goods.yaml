cards:
  - &cod {name: Cod, count: 3, tags: [fish, cold], stats: {cost: 2}}
  - <<: *cod
    name: "Eel"
    text: |
      Slip away.
boats:
  Skiff: {count: 2, text: 'Row.'}
  Ketch: {count: 1, text: ~}
