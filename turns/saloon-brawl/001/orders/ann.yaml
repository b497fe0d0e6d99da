character: ann
turn: 1
text: Ann unpins her star and lays it on the table. "That's so you can't say it wasn't fair, Harker."
moves:
  - walk: {to: bob, points: 1}
assault:
  target: bob
  mode: fair
  zones: [head, belly]
  else: {mode: dirty, zones: [belly]}
