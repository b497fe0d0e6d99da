character: amos
turn: 4
text: Amos comes up in his own time, already looking for the handcuffs.
