character: slim
turn: 2
text: Slim has run out of explanations, but not of bottle.
actions:
  - attack: {target: tom, item: bottle, zones: [head], else: {mode: dirty, zones: [groin]}}
  - attack: {target: tom, item: bottle, zones: [head], else: {mode: dirty, zones: [groin]}}
  - attack: {target: tom, item: bottle, zones: [head], else: {mode: dirty, zones: [groin]}}
rolls: {defence: 64}
