character: bob
turn: 3
text: Bob wipes his mouth, looks at his hand, and forgets all about waiting.
actions:
  - attack: {target: ann, mode: dirty, zones: [head, belly]}
  - attack: {target: ann, mode: dirty, zones: [head, belly]}
  - attack: {target: ann, mode: dirty, zones: [belly]}
