narration:
  before: На несколько секунд становится слышно, как скрипит ветряк.
  after: |
    Мигель валится с козел за дилижанс. Остальным везёт больше: Далтона лишь осыпает щепками от угла конюшни,
    а Слим остаётся без шляпы.
orders:
  dalton:
    actions:
      - reload: {base: open, nice: [round, cover, round], damnit: [limb]}
rulings:
  - set: {who: miguel, when: end, hands: right, situation: [cover, firefight, outdoors], note: "Слим попадает Мигелю в левое плечо, и рука повисает плетью."}
