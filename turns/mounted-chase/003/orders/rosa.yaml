character: rosa
turn: 3
text: Rosa gathers the reins and counts the strides.
moves:
  - jump
