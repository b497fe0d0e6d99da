format: 1
turn: 1
characters:
  sheriff:
    name: Шериф Коул
    player: Бывалый
    npc: false
    side: закон
    gender: male
    aliases: [Коул]
    forms: {gen: шерифа Коула, dat: шерифу Коулу, acc: шерифа Коула, ins: шерифом Коулом, prep: null}
    hidden: false
    secret: null
    standing_order: null
    at: [0, 1]
    facing: 86.19
    posture: standing
    attributes: {strength: 58, agility: 55, dexterity: 72, endurance: 62, perception: 60, wits: 50, will: 70}
    vitality: 70
    max_vitality: 82
    holding: [revolver]
    carrying: []
    concealed: []
    guns:
      revolver:
        loaded: 5
        charged: 0
        rammed: 0
        spent: 1
        model: revolver
        capacity: 6
        open: false
        cylinder_out: false
        dirty: false
        ammo: 24
        speedloaders: 0
        cylinders: []
    marksmanship: 10
    skills: []
    cover: null
    brawling: []
    horse: null
    wounds:
      - {zone: right_thigh, damage: 12, harm: bullet, bleeding: ordinary, injury: null, treated: false, since: 1, treatments: [], pressed: []}
    unconscious: false
    dead: false
    bent: false
    knelt_in_brawl: false
    held_by: null
    grip: null
    choked: false
    breath: 0
    lost: 0
    wakes_in: null
    fleeing: 0
    fleeing_from: null
    aim: null
    loading: null
    last_step: null
    aiding: null
    tearing: 0
    manoeuvre: null
    pressing: null
    supporting: null
    supported_by: []
  martha:
    name: Марта
    player: Ласточка
    npc: false
    side: закон
    gender: female
    aliases: []
    forms: null
    hidden: false
    secret: null
    standing_order: null
    at: [0, -2.5]
    facing: 90
    posture: kneeling
    attributes: {strength: 46, agility: 56, dexterity: 74, endurance: 50, perception: 64, wits: 66, will: 60}
    vitality: 70
    max_vitality: 70
    holding: [rifle]
    carrying: [bandage, bandage]
    concealed: []
    guns:
      rifle:
        loaded: 0
        charged: 0
        rammed: 0
        spent: 0
        model: rifle
        capacity: 1
        open: false
        cylinder_out: false
        dirty: false
        ammo: 24
        speedloaders: 0
        cylinders: []
    marksmanship: 0
    skills: [surgeon]
    cover: null
    brawling: []
    horse: null
    wounds: []
    unconscious: false
    dead: false
    bent: false
    knelt_in_brawl: false
    held_by: null
    grip: null
    choked: false
    breath: 0
    lost: 0
    wakes_in: null
    fleeing: 0
    fleeing_from: null
    aim: null
    loading: null
    last_step: null
    aiding: null
    tearing: 0
    manoeuvre: null
    pressing: null
    supporting: null
    supported_by: []
  jack:
    name: Джек Крейн
    player: Койот
    npc: false
    side: Крейны
    gender: male
    aliases: [Джек]
    forms: null
    hidden: false
    secret: null
    standing_order: null
    at: [15, 2]
    facing: 266.19
    posture: standing
    attributes: {strength: 55, agility: 60, dexterity: 68, endurance: 50, perception: 50, wits: 50, will: 55}
    vitality: 51
    max_vitality: 70
    holding: [colt]
    carrying: []
    concealed: []
    guns:
      colt:
        loaded: 4
        charged: 0
        rammed: 0
        spent: 2
        model: colt
        capacity: 6
        open: false
        cylinder_out: false
        dirty: false
        ammo: 24
        speedloaders: 0
        cylinders: []
    marksmanship: 0
    skills: []
    cover: null
    brawling: []
    horse: null
    wounds:
      - {zone: left_forearm, damage: 19, harm: bullet, bleeding: ordinary, injury: null, treated: false, since: 1, treatments: [], pressed: []}
    unconscious: false
    dead: false
    bent: false
    knelt_in_brawl: false
    held_by: null
    grip: null
    choked: false
    breath: 0
    lost: 0
    wakes_in: null
    fleeing: 0
    fleeing_from: null
    aim: null
    loading: null
    last_step: null
    aiding: null
    tearing: 0
    manoeuvre: null
    pressing: null
    supporting: null
    supported_by: []
  billy:
    name: Билли Крейн
    player: null
    npc: true
    side: Крейны
    gender: male
    aliases: [Билли]
    forms: null
    hidden: false
    secret: null
    standing_order: {do: attack, target: martha, flee_below: 75}
    at: [17, -2.5]
    facing: 270
    posture: prone
    attributes: {strength: 50, agility: 50, dexterity: 48, endurance: 40, perception: 50, wits: 50, will: 35}
    vitality: 42
    max_vitality: 60
    holding: [carbine]
    carrying: []
    concealed: []
    guns:
      carbine:
        loaded: 10
        charged: 0
        rammed: 0
        spent: 0
        model: carbine
        capacity: 12
        open: false
        cylinder_out: false
        dirty: false
        ammo: 24
        speedloaders: 0
        cylinders: []
    marksmanship: 0
    skills: []
    cover: null
    brawling: []
    horse: null
    wounds:
      - {zone: head, damage: 18, harm: bullet, bleeding: ordinary, injury: jaw, treated: false, since: 1, treatments: [], pressed: []}
    unconscious: false
    dead: false
    bent: false
    knelt_in_brawl: false
    held_by: null
    grip: null
    choked: false
    breath: 0
    lost: 2
    wakes_in: null
    fleeing: 0
    fleeing_from: null
    aim: null
    loading: null
    last_step: null
    aiding: null
    tearing: 0
    manoeuvre: null
    pressing: null
    supporting: null
    supported_by: []
departed: []
ground: []
placed: []
