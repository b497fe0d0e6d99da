character: rosa
turn: 1
text: Rosa lies along the mare's neck and talks to her in Spanish.
moves:
  - faster
actions:
  - wait: 1
  - draw: revolver
