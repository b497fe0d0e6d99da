character: dutch
turn: 2
text: The fence is coming up. Dutch has never put this horse at a fence; he stole it on Tuesday.
actions:
  - shoot: {target: rosa, mode: rapid}
