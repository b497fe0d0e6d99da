format: 1
turn: 1
characters:
  kate:
    name: Кейт Мэллори
    player: Ласточка
    npc: false
    side: дилижанс
    gender: female
    aliases: [Кейт]
    forms: null
    hidden: false
    secret: null
    standing_order: null
    firearms: 2
    skill: 3
    stress: 1
    hands: both
    situation: [cover, firefight, outdoors]
    holding: [colt]
    carrying: [derringer]
    guns:
      colt:
        loaded: 3
        charged: 0
        rammed: 0
        spent: 2
        model: colt
        capacity: 6
        open: false
        cylinder_out: false
        dirty: false
        ammo: 13
        speedloaders: 0
        cylinders: []
      derringer:
        loaded: 2
        charged: 0
        rammed: 0
        spent: 0
        model: derringer
        capacity: 2
        open: false
        cylinder_out: false
        dirty: false
        ammo: 2
        speedloaders: 0
        cylinders: []
    shown: [colt]
    loading: null
    last_step: null
  amos:
    name: Амос Пайк
    player: Ворчун
    npc: false
    side: дилижанс
    gender: male
    aliases: [Амос, старик]
    forms: null
    hidden: false
    secret: null
    standing_order: null
    firearms: 3
    skill: 1
    stress: 0
    hands: both
    situation: [cover, firefight]
    holding: [Вдова]
    carrying: []
    guns:
      Вдова:
        loaded: 0
        charged: 2
        rammed: 0
        spent: 1
        model: cap_revolver
        capacity: 6
        open: false
        cylinder_out: false
        dirty: false
        ammo: 9
        speedloaders: 0
        cylinders: [{loaded: 6, charged: 0, rammed: 0, spent: 0}]
    shown: [Вдова]
    loading: null
    last_step: null
  miguel:
    name: Мигель Ортега
    player: el_gato
    npc: false
    side: дилижанс
    gender: male
    aliases: [Мигель]
    forms:
      gen: Мигеля Ортеги
      dat: Мигелю Ортеге
      acc: Мигеля Ортегу
      ins: Мигелем Ортегой
      prep: Мигеле Ортеге
    hidden: false
    secret: null
    standing_order: null
    firearms: 1
    skill: 2
    stress: 0
    hands: right
    situation: [cover, firefight, outdoors]
    holding: [shotgun]
    carrying: [schofield]
    guns:
      shotgun:
        loaded: 1
        charged: 0
        rammed: 0
        spent: 0
        model: shotgun
        capacity: 2
        open: false
        cylinder_out: false
        dirty: false
        ammo: 5
        speedloaders: 0
        cylinders: []
      schofield:
        loaded: 1
        charged: 0
        rammed: 0
        spent: 5
        model: schofield
        capacity: 6
        open: false
        cylinder_out: false
        dirty: false
        ammo: 24
        speedloaders: 0
        cylinders: []
    shown: [shotgun]
    loading: null
    last_step: {gun: shotgun, step: round}
  dalton:
    name: Далтон
    player: null
    npc: true
    side: погоня
    gender: male
    aliases: []
    forms: null
    hidden: false
    secret: null
    standing_order: null
    firearms: 3
    skill: 4
    stress: 1
    hands: both
    situation: [cover, firefight, outdoors]
    holding: [henry]
    carrying: []
    guns:
      henry:
        loaded: 9
        charged: 0
        rammed: 0
        spent: 0
        model: henry
        capacity: 15
        open: true
        cylinder_out: false
        dirty: false
        ammo: 17
        speedloaders: 0
        cylinders: []
    shown: [henry]
    loading: null
    last_step: null
  slim:
    name: Слим
    player: null
    npc: true
    side: погоня
    gender: male
    aliases: []
    forms: null
    hidden: false
    secret: null
    standing_order: {do: attack, target: miguel, flee_below: 0}
    firearms: 1
    skill: 0
    stress: 0
    hands: both
    situation: [seen, firefight, outdoors]
    holding: [remington]
    carrying: []
    guns:
      remington:
        loaded: 0
        charged: 0
        rammed: 0
        spent: 6
        model: remington
        capacity: 6
        open: false
        cylinder_out: false
        dirty: false
        ammo: 24
        speedloaders: 0
        cylinders: []
    shown: [remington]
    loading: null
    last_step: null
departed: []
