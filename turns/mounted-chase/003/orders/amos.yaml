character: amos
turn: 3
text: Amos levers in a fresh round. They will be in the next county if he sits here any longer.
moves:
  - gait: gallop
