character: amos
turn: 1
text: '"No sense racing a bullet," says Amos, and reins in.'
moves:
  - stop: {roll: 22}
