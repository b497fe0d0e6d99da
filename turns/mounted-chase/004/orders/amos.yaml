character: amos
turn: 4
text: Amos is already feeling in his coat for the handcuffs.
