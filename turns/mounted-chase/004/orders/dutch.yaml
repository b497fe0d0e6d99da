character: dutch
turn: 4
text: '"All right! All right. It was only ever a loan."'
actions:
  - surrender
