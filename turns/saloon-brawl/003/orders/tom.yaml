character: tom
turn: 3
text: Tom holds on, and shakes him to see whether any more kings fall out.
actions:
  - hold: slim
  - attack: {target: slim, mode: dirty, zones: [head]}
  - wait: 1
if_broken:
  actions:
    - attack: {target: slim, technique: throw}
