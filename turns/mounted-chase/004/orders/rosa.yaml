character: rosa
turn: 4
text: Rosa sits back and hauls the mare down, well past the fence. "Stay right where you fell, Dutch!"
moves:
  - stop
