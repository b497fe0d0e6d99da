character: slim
turn: 3
text: Slim wriggles like an eel. If he can only get one hand into his boot...
actions:
  - quick_draw: knife
  - attack: {target: tom, item: knife, zones: [belly]}
  - wait: 2
