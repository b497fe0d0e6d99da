narration:
  after: Слим ныряет за колодец. Из пробитой Далтоном поилки хлещет, и Кейт оказывается по щиколотку в воде.
orders:
  dalton:
    actions:
      - load: {steps: [close]}
      - fire: {target: kate, shots: 3}
rulings:
  - set: {who: slim, when: end, situation: [cover, firefight, outdoors]}
  - modifier: {who: miguel, to: reload, value: -2, note: От боли у Мигеля темнеет в глазах.}
  - answer: {who: miguel, text: Второй выстрел Мигеля разносит фонарь. Сено занимается сразу.}
