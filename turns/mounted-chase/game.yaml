format: 1
title: The Arkansas road
ruleset: ellinwood
language: en
forum: phpbb
intro: |
  Dutch Keller has the mine payroll in his saddlebags and twenty metres' start.
  Between him and the river there is only Miller's fence.

scene:
  ground: soft
  obstacles:
    - {name: Miller's fence, line: [[150, -60], [150, 60]], difficulty: 2}

characters:
  dutch:
    name: Dutch Keller
    aliases: [Dutch]
    player: outlaw
    at: [20, 0]
    facing: 90
    attributes: {agility: 58, dexterity: 66, endurance: 55}
    holding: [revolver]
    horse: {speed: 6, handling: 6, temper: 5, nerve: 4, endurance: 5, vitality: 120, gait: gallop}
  rosa:
    name: Rosa Vega
    aliases: [Rosa]
    player: vaquera
    side: posse
    gender: female
    at: [0, 2]
    facing: 90
    attributes: {agility: 74, dexterity: 78, will: 60}
    carrying: [revolver]
    horse: {speed: 7, handling: 8, temper: 8, nerve: 7, endurance: 6, vitality: 140, gait: gallop}
  amos:
    name: Amos Pike
    aliases: [Amos]
    player: old_trooper
    side: posse
    at: [0, -4]
    facing: 90
    attributes: {strength: 60, agility: 55, dexterity: 72, will: 65}
    marksmanship: 15
    holding: [carbine]
    horse: {speed: 5, handling: 8, temper: 9, nerve: 9, endurance: 7, vitality: 150, gait: trot, cavalry: true}
