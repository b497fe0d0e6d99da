format: 1
turn: 1
characters:
  yara:
    name: Ярослава
    player: Лисица
    npc: false
    side: вольные
    gender: female
    aliases: [Яра]
    forms: null
    hidden: false
    secret: null
    standing_order: null
    at: [2.5, 2]
    attributes: {combat: 52, brawn: 42, agility: 48, perception: 45, willpower: 40, fellowship: 50}
    skills: {melee: 2, leadership: 1, coordination: 1}
    initiative: null
    speed: null
    overload: 0
    armour: 2
    weapon: {name: сабля, bonus: 1, sharp: true}
    missile: null
    spells: {}
    mount: null
    mounted: false
    wounds: 0
    stress: 0
    injuries: 0
    ap: 1
    conditions: []
    held_by: null
    lasting: []
    slain: false
    initiative_total: 17
    rung: 1
    engaged: [foma]
    out: 0
    counting_out: false
  gordey:
    name: Гордей
    player: Kuznec
    npc: false
    side: вольные
    gender: male
    aliases: []
    forms: null
    hidden: false
    secret: null
    standing_order: null
    at: [0.6, -0.3]
    attributes: {combat: 46, brawn: 62, agility: 32, perception: 30, willpower: 40, fellowship: 40}
    skills: {melee: 1, athletics: 1, toughness: 1, intimidate: 1}
    initiative: null
    speed: null
    overload: 0
    armour: 1
    weapon: {name: молот, bonus: 2, sharp: false}
    missile: null
    spells: {}
    mount: null
    mounted: false
    wounds: 0
    stress: 0
    injuries: 0
    ap: 0
    conditions: []
    held_by: null
    lasting: []
    slain: false
    initiative_total: 15
    rung: 5
    engaged: [brand]
    out: 0
    counting_out: false
  miron:
    name: Мирон
    player: сыч
    npc: false
    side: вольные
    gender: male
    aliases: []
    forms: null
    hidden: false
    secret: null
    standing_order: null
    at: [-10, 5]
    attributes: {combat: 48, brawn: 36, agility: 52, perception: 58, willpower: 40, fellowship: 40}
    skills: {ranged: 2, coordination: 1}
    initiative: null
    speed: null
    overload: 0
    armour: 1
    weapon: {name: нож, bonus: -1, sharp: true}
    missile: {name: лук, bonus: 1, sharp: true, range: 40}
    spells: {}
    mount: null
    mounted: false
    wounds: 0
    stress: 0
    injuries: 0
    ap: 1
    conditions: []
    held_by: null
    lasting: []
    slain: false
    initiative_total: 15
    rung: 4
    engaged: []
    out: 0
    counting_out: false
  veda:
    name: Веда
    player: Полынь
    npc: false
    side: вольные
    gender: female
    aliases: []
    forms: null
    hidden: false
    secret: null
    standing_order: null
    at: [-9, -4]
    attributes: {combat: 30, brawn: 33, agility: 40, perception: 40, willpower: 56, fellowship: 47}
    skills: {magic: 2, resolve: 1, leadership: 1}
    initiative: null
    speed: null
    overload: 0
    armour: 0
    weapon: {name: посох, bonus: 0, sharp: false}
    missile: null
    spells: {ugli: {name: Горсть углей, cost: 2, range: 20, dice: 2, bonus: 0}}
    mount: null
    mounted: false
    wounds: 0
    stress: 0
    injuries: 0
    ap: 1
    conditions: []
    held_by: null
    lasting: []
    slain: false
    initiative_total: 10
    rung: 7
    engaged: []
    out: 0
    counting_out: false
  brand:
    name: Бранд
    player: null
    npc: true
    side: стража
    gender: male
    aliases: [сотник]
    forms: null
    hidden: false
    secret: null
    standing_order: {do: attack, target: null, flee_below: 0}
    at: [1, 0]
    attributes: {combat: 54, brawn: 50, agility: 44, perception: 40, willpower: 48, fellowship: 40}
    skills: {melee: 1, ride: 2, intimidate: 1}
    initiative: null
    speed: null
    overload: 1
    armour: 4
    weapon: {name: меч, bonus: 1, sharp: true}
    missile: null
    spells: {}
    mount:
      name: Буран
      brawn: 65
      armour: 0
      speed: 12
      wounds: 0
      injuries: 0
      bleeding: false
      at: [1, 0]
      slain: false
      away: 0
    mounted: false
    wounds: 2
    stress: 0
    injuries: 0
    ap: 0
    conditions: [prone]
    held_by: null
    lasting: []
    slain: false
    initiative_total: 16
    rung: 3
    engaged: [gordey]
    out: 0
    counting_out: false
  foma:
    name: Фома
    player: null
    npc: true
    side: стража
    gender: male
    aliases: []
    forms: null
    hidden: false
    secret: null
    standing_order: {do: attack, target: null, flee_below: 30}
    at: [3, 2]
    attributes: {combat: 45, brawn: 48, agility: 40, perception: 40, willpower: 40, fellowship: 40}
    skills: {melee: 1}
    initiative: null
    speed: null
    overload: 0
    armour: 3
    weapon: {name: топор, bonus: 1, sharp: true}
    missile: null
    spells: {}
    mount: null
    mounted: false
    wounds: 0
    stress: 0
    injuries: 0
    ap: 0
    conditions: []
    held_by: null
    lasting: []
    slain: false
    initiative_total: 8
    rung: 8
    engaged: [yara]
    out: 0
    counting_out: false
  luka:
    name: Лука
    player: null
    npc: true
    side: стража
    gender: male
    aliases: []
    forms: null
    hidden: false
    secret: null
    standing_order: {do: attack, target: null, flee_below: 50}
    at: [3, -2]
    attributes: {combat: 40, brawn: 40, agility: 40, perception: 40, willpower: 40, fellowship: 40}
    skills: {}
    initiative: null
    speed: null
    overload: 0
    armour: 2
    weapon: {name: копьё, bonus: 0, sharp: true}
    missile: null
    spells: {}
    mount: null
    mounted: false
    wounds: 0
    stress: 0
    injuries: 0
    ap: 0
    conditions: []
    held_by: null
    lasting: []
    slain: false
    initiative_total: 16
    rung: 2
    engaged: []
    out: 0
    counting_out: false
  shchur:
    name: Щур
    player: null
    npc: true
    side: стража
    gender: male
    aliases: []
    forms: null
    hidden: true
    secret: null
    standing_order: {do: hold, target: null, flee_below: 0}
    at: [6, 0]
    attributes: {combat: 50, brawn: 35, agility: 40, perception: 50, willpower: 40, fellowship: 40}
    skills: {ranged: 2}
    initiative: null
    speed: null
    overload: 0
    armour: 0
    weapon: {name: кинжал, bonus: -1, sharp: true}
    missile: {name: самострел, bonus: 2, sharp: true, range: 30}
    spells: {}
    mount: null
    mounted: false
    wounds: 0
    stress: 0
    injuries: 0
    ap: 0
    conditions: []
    held_by: null
    lasting: []
    slain: false
    initiative_total: 13
    rung: 6
    engaged: []
    out: 0
    counting_out: false
departed: []
