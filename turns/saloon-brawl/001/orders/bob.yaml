character: bob
turn: 1
text: Bob spits on his knuckles and lets her come. They always go for the face.
actions:
  - ready:
      against: ann
      points: 3
      guard: head
      counter: {mode: dirty, zones: [belly, chest]}
