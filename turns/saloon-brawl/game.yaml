format: 1
title: Trouble at the Alamo saloon
ruleset: ellinwood
language: en
forum: dm
intro: |
  Saturday night in Ellinwood. The piano has stopped, five kings lie face up on the card table,
  and Bob Harker is slowly pushing back his chair.

scene:
  walls:
    - [[-3, -3], [9, -3], [9, 5], [-3, 5], [-3, 1]]   # the door is in the west wall
  cover:
    - {name: bar, line: [[0, 4], [7, 4]], height: low}
  items:
    - {item: bottle, at: [5, 3.5], raised: true}

characters:
  ann:
    name: Ann Doyle
    aliases: [Ann]   # the story uses this short name
    player: annie
    side: law
    gender: female
    at: [0, 0]
    facing: bob
    attributes: {strength: 48, agility: 68, dexterity: 60, endurance: 70, perception: 58, wits: 64, will: 85}
  tom:
    name: Big Tom
    aliases: [Tom]
    player: ox
    side: law
    at: [0, 2.5]
    facing: slim
    attributes: {strength: 76, agility: 54, dexterity: 40, endurance: 90, perception: 46, wits: 40, will: 75}
  bob:
    name: Bob Harker
    aliases: [Bob]
    player: rustler
    side: drovers
    at: [4, 0]
    facing: ann
    attributes: {strength: 62, agility: 52, dexterity: 48, endurance: 80, perception: 56, wits: 46, will: 70}
  slim:
    name: Slim Jessup
    aliases: [Slim]
    player: fifth_king
    side: drovers
    at: [5, 2.5]
    facing: tom
    attributes: {strength: 44, agility: 58, dexterity: 70, endurance: 60, perception: 62, wits: 60, will: 60}
    carrying: [knife]
    concealed: [knife]
  mae:
    name: Mother Mae
    aliases: [Mae]
    npc: true
    gender: female
    at: [3, 4.5]
    facing: 180
    attributes: {strength: 56, agility: 45, will: 80}
    holding: [club]
    standing_order: hold
