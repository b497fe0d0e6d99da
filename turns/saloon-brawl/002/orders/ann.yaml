character: ann
turn: 2
text: Ann tucks in her chin and walks into him, both hands going.
tactic: press
actions:
  - attack: {target: bob, mode: fair, zones: [belly, head], else: {mode: dirty, zones: [belly]}}
  - attack: {target: bob, mode: fair, zones: [belly, head], else: {mode: dirty, zones: [belly]}}
  - attack: {target: bob, mode: fair, zones: [head, chest], else: {mode: dirty, zones: [belly]}}
