character: dutch
turn: 1
text: Dutch twists round in the saddle and sends a couple back, to teach them manners.
actions:
  - shoot: {target: rosa, mode: snap}
  - wait: 1
  - shoot: {target: rosa, mode: snap}
