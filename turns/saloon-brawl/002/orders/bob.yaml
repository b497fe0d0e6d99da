character: bob
turn: 2
text: Bob covers up and waits for her to overreach.
tactic: counter
actions:
  - attack: {target: ann, mode: dirty, zones: [belly]}
  - attack: {target: ann, mode: dirty, zones: [thigh, belly]}
  - attack: {target: ann, mode: dirty, zones: [head]}
