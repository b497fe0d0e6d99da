character: amos
turn: 1
text: '"No sense racing a bullet," says Amos.'
moves:
  - stop: {roll: 22}
