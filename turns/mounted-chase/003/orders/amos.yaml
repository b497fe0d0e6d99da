character: amos
turn: 3
text: Amos levers in a fresh round and follows at a sensible pace.
moves:
  - gait: gallop
