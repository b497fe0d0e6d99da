## Полдень на Главной улице: ход 1
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Шериф Коул
##   Жизненные силы: 82/82
##   Положение: стоит
##   В руках: револьвер (при себе, 6/6)
## Вокруг вас:
##   Марта, в 3,5 м. Жизненные силы: 70/70; Положение: стоит; В руках: винтовка 1/1
##   Джек Крейн, в 15 м. Жизненные силы: 70/70; Положение: стоит
##   Билли Крейн, в 17,4 м. Жизненные силы: невредим; Положение: стоит; В руках: карабин

персонаж: sheriff
ход: 1
## Ваш текст. Он попадёт в пост как есть.
текст:

## Действия идут подряд, всего на 3 очка. Оставьте нужные строки.
# действия:
## Готовность позволяет встретить нападение и ударить в ответ.
#   - готовность: {против: jack, очки: 1, контратака: {режим: драка без правил, зоны: [живот]} }
#   - достать: револьвер
#   - ожидание: 0.5
## Ещё: поворот, выхватить, убрать, взять, выронить, метание, перезарядка, перевязка, зажать рану.
## Перемещения идут одновременно с действиями, у них свои 3 очка.
# перемещения:
#   - шаг: {к: jack, очки: 1}
## Ещё: шаг, быстрый шаг, лёгкий бег, бег зигзагом, спринт, ползком (к персонажу или к точке [x, y]), на колено, лечь.
## Нападение начинает драку, как только вы окажетесь вплотную к цели.
# нападение: {цель: jack, режим: драка без правил, зоны: [живот, бедро]}

## Всё, для чего в правилах нет действия. Решит мастер.
# просьба: Гашу лампу.
## Слова, которые услышит только один персонаж.
# шёпот: {кому: jack, текст: Последний шанс.}

## Ваши броски, если бросаете на форуме. Недостающие будут брошены за вас.
# броски:
#   внимательность:   # d100
#   реакция:   # d100
#   воля:   # d100
#   защита:   # d100
#   атака:   # d100
#   выстрел:   # d100
#   выхватить:   # d100
#   хлыст:   # d100
#   бросок:   # d100
#   верховая езда:   # d100
#   помощь:   # d100
#   волочить:   # d100

## Строки ниже хранят то, что знает ваш персонаж, — для проверки. Не меняйте их.
#: eJx9Vs1u4zYQfhWDpxbw7sZG4qZ+FSMQaImWCFOkQFJxvEGA7GZbFMhe2gI99NJrj+m26WazTfYVqDfqN5RkKynQk+b3m+HMcKhz
#: tjK25J7NJ2O2KQybM1cIK1crNmY5LwWbnzMvvQLBwm/hMXwOf4Xb8NC8H4WHcDMKP0NyEz6AeQyfRs0V2Lvm+3ALf1sr4QSwmVBK
#: 6o0xGaSK67zmOQHaGnxacMtTL6xDrIsxc6nQMeyGKwXZ4pzpmAgLfyDSQ7gnEEk2i8Xk8OXB+Ojlwcl4MX1GTqaRnjynyeTkYrxH
#: bfO/DzcD3BfHe7AnVIcU9UO6RT3BccypsE+y/oLK3CHK0wgTOL04bNMicvIsreZdc9Vchj/h/DB0mw38ZjvHMSuEzAuqdYEvo0xy
#: a2qdkYTbjF1cDEpN5e3T+z3cIs5d824Ufg2P1ECEqxTfkhkLPzbXqM5N+IzvJ2h0lbL5iisn0CqZRYiP0N93ieZCZ9Gz5BiaMeNK
#: cieoj2yHj+Ro7KjhZE+n/aHPgmaqs4v1ymg4B/rmaqdvrgg/Tf/XX2r3VP8Y/tlbgKHTWlGxua6VQpEKmWWUU39GkVqaYdKC81xn
#: UueJsfGUrZRSXBzQRFBf2IqnMGHzb0nEKuN8balOvTNl7b2Vy9qLWAPnrdC5L9j86Bi6XCrpt2COcHxxhn5F9pvpmKG4teU6BdwM
#: bCVsKiovDfKdIdZGegAeRUopuBzgQKfS8xbwGC4lP0ueSgqjYlbzBY0vt3bbcsyKU6NomuNYIyg6mrVmea1j5jsT0MrwjPSzdtBy
#: opGJ5WXZka4S2keqNJlQtAF6f4pcoW6UFABMNWhBusX0o9yJqf1OmElLth2HGNhd08MYQ2QxFVooB3tvGsETugUlt2tXcu0Kia5P
#: KK+1bFfN/v62jV1avlG72hTGOtGrNnS5Op9aozwulaZ2+/wEz3bMMp67Y9ZaKJ9InUT0nbgQKkuW2x4/t7Lq6bQwazFAs4LTsCBz
#: heECQXO24WvhANs7rZQQMfWDHZ2srCl3Qyt3JJUrmnYsdz5xXlR706HaC25bYAqLQhpRn9pdYXCZnBuYu7qqjPX/lYj2uGhKuw76
#: pRQHS3pR0gw6bzStkaXxPu6TtZYr+m6oeyiNqpd0n86ikcyTXo8RlDRWrkBDVbvS9JqMcAnp+aFRQW99q3I+DqGm4SEdBoYO2U9m
#: MuSHQ2uUj5ISSqRKqKX0RbJBEVoWzVtJ9BZ0KexG6g5xgOL4RicmvrlI1+NykXH9+rUSyV6Aq7mUbTGsEGmR7AWEt+c6z70AQdNC
#: dEcshLZb1l7GtD2PXKkepac7jJalDmHCM9lumnMWfsGL9hFvMf4E8C9wHW5HzRt65JprXOrj6avjKTC6/4XH8He0u8NPATbxm+Yt
#: PYjNW7L4adRcYhHjaWy+I+UlLD+QV/MeX6zs0VfhCy1uwr/FD8DteDR7NfuaxXvcL+2LfwFo9lT+
#: =
#: eJztWN1u2zYUfpWBu1UCy7EUz69iBAYt0RZnWRRIKo4RGOiaARvQqwK72vYAu8xaZEubNX0F6o16DvXvpG6cFuuA5cYmD3l+eHi+
#: T0c6J0pTzcjonMyEXFJNRq5DdCYTMuo5JIiopIFmUuEOFTHJZzMcJnQJSsT8Ya7yZ+Y6//Eb86u5zS/MDXFIGtM1k7j8Mn9hXplL
#: cwP/b2AlSQMymtFYMYcoHloTf8P6W3Nr3sH6nCWh1VzSmMGcxpwqBs7HpLZ/4thQbUSwHzbnP1dRmMs6DnMJ+iEeqLWeX9Tr+QXa
#: D4Kd+jxR3fVb80+zAyZ4WslSMkqyON44JOJhiDFVZ2SBZLpYdTDVSciT+URIe8pCiiGOe4c9xz3s4dloAFvI6DsUkVQouAzMU6WM
#: UWst+TTTrLgVLVky1xEZeUNYm/OY6zVMPDg+O4O7s9PjvkMguZmkSQDmfJimTAYs1VxAvD74WnENBj07imNQ6cGBTrmmhcEhqCzp
#: 2aQriURsoxqNIfaASrkuZkSyUxGfwjFRLsAp3GhYbJtniY283gLjWNAQ1/2i6OY4hkgkXS7LoUpZou1oKUIG8TX66DmFvGFQYECk
#: rSsI1jHHopqITNfCkEvcW87AhyCj/sD6YKENBSu+12hjCZ5sNpgBuVBLmqiIw627GNcCsqXKBIjT5mKnkq7iOjeRkIpVSyuRJWGp
#: kyWQHhVwkakmPkbDejK15y4ni4TFesKTibVeiyMWh5PpurI/lzytxkEkFqxlTTKKxQKRx1BcMMA6W9EFU2C2UprFjNnQe/V4MpNi
#: WRctr4eYLru1nFKlJ0qztNnaXtaMysIwuoVECpadyjoxACalWttVlqZC6rsSVhwXLsXeiY5om5Z+N5f5s/y5xXDDRr+B9AeQ3uY/
#: AeNc7sNHM3aHkRoeKgL7HOgf9A+9z8P+wG9j3+9if9DBPiK8g/1BhX3fr7Dvd7F/3NvGPkoa7BN4LkB6tihgClHTOWatGu3gAmug
#: RQTuPkRgldss4P6bLNAmAahPiBnS+sQGX4kNvqfBos0Fv5i/zJV5C49teIZfmTcW2A0pwMMcZLf584/QQa2Vv/hEg1I6Il+KGFwP
#: ktLvNAX940d0BV6LGfA532IGf7iTGbx7ugLP24sZtighELHewQJ2+ZHdgNX9ap3AUyPwH4D+FC5g3cb+S3MNffqNub4f/YUhi3ot
#: s0eBvvbw5WB/fLcheBTue+2OoIt7nO6L+z07AkD9lCfbPcEO6Jf72y1Afx/4l/qdLqD/RAH/KwrYYLpSiqKyuiRmtxgD6oNCbq8u
#: tR89+BwAhdk/J6tIILLKjxxVd+64ncYcHIhVU1BLMK9bGa2Ip/kYAo8lkSF5fOvOvBkdko1TuSrfW2pPd94CHuis/bazw51tjOre
#: wul3+eWBvqomp+1pejTouWHLU8HDNZ/dw2YP9Naw633+TpBHJVR09ToG1Vzf5oLjvUMxA3khc/IE+Ww8dgcOxDLu138uJAKl1b93
#: coKVO7WsYv6Et8F3W+cd0EH/qMjsx7wcDAvz5a+1DbLqv+vjBny8Kt9Id3kpGKVzGOdggFE7B27H4ntoajFz2zb92ZAeBZ+w6ZdG
#: /S2r+PkMnouvy3fju1aR2dgZa6hrWlEbHPlg4NicbzYfAHq1O9I
#: =
