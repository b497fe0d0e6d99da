narration:
  before: Дым выгоняет Далтона из-за конюшни на середину двора.
  after: Тряся отбитыми пальцами, Далтон достаёт нож и идёт к дилижансу.
situation:
  kate: [seen, firefight, outdoors]
  dalton: [seen, firefight, outdoors]
orders:
  dalton:
    actions:
      - fire: {target: amos, shots: 4}
rulings:
  - leave: {who: slim, note: "Картечь сносит колодезный ворот, и Слим вспоминает о неотложных делах в Мексике."}
  - disarm: {who: dalton, when: end, note: "Пуля Амоса разбивает затвор, и Далтон отшвыривает бесполезную винтовку."}
