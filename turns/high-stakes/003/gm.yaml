narration:
  before: Дым выгоняет Далтона из-за конюшни на середину двора.
  after: |
    Картечь сносит колодезный ворот, и Слим вспоминает о неотложных делах в Мексике. Одна из пуль Амоса попадает
    в затвор винтовки. Далтон, тряся отбитыми пальцами, достаёт нож и идёт к дилижансу.
situation:
  kate: [seen, firefight, outdoors]
  dalton: [seen, firefight, outdoors]
orders:
  dalton:
    actions:
      - fire: {target: amos, shots: 4}
rulings:
  - disarm: {who: dalton, when: end}
  - leave: slim
