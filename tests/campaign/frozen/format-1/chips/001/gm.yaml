narration:
  before: На несколько секунд становится слышно, как скрипит ветряк.
  after: |
    Пули Кейт выбивают щепки из угла конюшни. Амос сшибает со Слима шляпу. Слим отвечает не целясь, и ему везёт:
    Мигель валится с козел за дилижанс, зажимая левое плечо.
orders:
  dalton:
    actions:
      - reload: {base: open, nice: [round, cover, round], damnit: [limb]}
rulings:
  - set: {who: miguel, when: end, hands: right, situation: [cover, firefight, outdoors], note: Левая рука Мигеля не действует.}
