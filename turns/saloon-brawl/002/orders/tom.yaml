character: tom
turn: 2
text: '"Give me that," says Tom, "before somebody gets hurt."'
actions:
  - attack: {target: slim, technique: disarm}
  - attack: {target: slim, technique: grab}
  - wait: 1
rolls: {attack: [12, 31]}
