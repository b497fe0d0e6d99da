character: ann
turn: 3
text: '"Had enough?" He has not. Ann sighs, and goes in low.'
actions:
  - attack: {target: bob, mode: dirty, zones: [belly, head]}
  - attack: {target: bob, mode: dirty, zones: [belly, head]}
  - attack: {target: bob, technique: throw, metres: 1.5}
