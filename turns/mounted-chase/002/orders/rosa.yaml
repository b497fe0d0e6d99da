character: rosa
turn: 2
text: Close enough to read the brand. "Pull up, Dutch!"
actions:
  - wait: 1.5
  - shoot: {target: dutch, mode: snap, horse: true}
  - wait: 0.5
  - shoot: {target: dutch, mode: snap, horse: true}
