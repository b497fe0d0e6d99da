character: rosa
turn: 4
text: Rosa sits back and brings the mare down.
moves:
  - stop
