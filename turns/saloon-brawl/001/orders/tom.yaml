character: tom
turn: 1
text: Tom has been counting on his fingers. "That's one king too many," he says at last, and starts across the room.
moves:
  - wait: 0.5
  - walk: {to: slim}
assault: {target: slim, mode: dirty, zones: [chest, belly]}
