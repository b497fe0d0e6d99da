character: slim
turn: 1
text: '"Now, friend, there is a simple explanation." Slim''s hand creeps along the bar.'
actions:
  - take: bottle
  - ready: {against: tom, counter: {item: bottle, zones: [head, shoulder]}}
