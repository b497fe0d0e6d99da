character: amos
turn: 2
text: Amos wets his thumb, raises the rear sight, and lets out half a breath. He is sorry about the horse.
actions:
  - shoot: {target: dutch, mode: sniper, horse: true, roll: 9}
