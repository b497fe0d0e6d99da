title: Высокие ставки. Станция Сухой Ручей
ruleset: chips
language: ru
forum: dm
intro: |
  Выигрыш лежит в саквояже, саквояж лежит под дилижансом, а дилижанс стоит посреди двора почтовой станции с одним
  колесом вместо четырёх. Проигравший догнал вас к полудню и привёл с собой приятеля.

  Первая минута была громкой и бестолковой. Теперь над двором висит дым, и всем до единого пора перезаряжаться.

characters:
  kate:
    name: Кейт Мэллори
    aliases: [Кейт]
    player: Ласточка
    gender: female
    side: дилижанс
    firearms: 2
    skill: 3
    situation: [cover, firefight, outdoors]
    holding: [colt]
    carrying: [derringer]         # в рукаве; остальные о нём не знают
    guns:
      colt: {loaded: 0, ammo: 18}
      derringer: {ammo: 2}

  amos:
    name: Амос Пайк
    aliases: [Амос, старик]
    player: Ворчун
    side: дилижанс
    firearms: 3
    skill: 1
    situation: [cover, firefight]
    holding: [Вдова]
    guns:
      Вдова: {model: cap_revolver, loaded: 1, ammo: 12, cylinders: [{loaded: 6}]}

  miguel:
    name: Мигель Ортега
    aliases: [Мигель]
    forms: {gen: Мигеля Ортеги, dat: Мигелю Ортеге, acc: Мигеля Ортегу, ins: Мигелем Ортегой, prep: Мигеле Ортеге}
    player: el_gato
    side: дилижанс
    firearms: 1
    skill: 2
    situation: [seen, firefight, outdoors]
    holding: [shotgun]
    carrying: [schofield]
    guns:
      shotgun: {loaded: 0, ammo: 6}
      schofield: {loaded: 1}

  dalton:
    name: Далтон
    npc: true
    side: погоня
    firearms: 3
    skill: 4
    situation: [cover, firefight, outdoors]
    holding: [henry]
    guns:
      henry: {loaded: 2}

  slim:
    name: Слим
    npc: true
    side: погоня
    firearms: 1
    situation: [seen, firefight, outdoors]
    holding: [remington]
    guns:
      remington: {loaded: 1}
    standing_order: {do: attack, target: miguel}
