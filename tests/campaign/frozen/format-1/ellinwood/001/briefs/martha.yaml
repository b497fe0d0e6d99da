## Полдень на Главной улице: ход 1
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Марта
##   Жизненные силы: 70/70
##   Положение: стоит
##   В руках: винтовка 1/1, бинт (при себе), бинт (при себе)
## Вокруг вас:
##   Шериф Коул, в 3,5 м. Жизненные силы: 82/82; Положение: стоит
##   Джек Крейн, в 15,7 м. Жизненные силы: 70/70; Положение: стоит
##   Билли Крейн, в 17 м. Жизненные силы: невредим; Положение: стоит; В руках: карабин

персонаж: martha
ход: 1
## Ваш текст. Он попадёт в пост как есть.
текст:

## Действия идут подряд, всего на 3 очка. Оставьте нужные строки.
# действия:
## Готовность позволяет встретить нападение и ударить в ответ.
#   - готовность: {против: jack, очки: 1, контратака: {режим: драка без правил, зоны: [живот]} }
#   - достать: бинт
## Выстрелы и их цена в очках: навскидку (0,5), прицельный (1,5), снайперский (3), скоростная стрельба (1).
#   - выстрел: {цель: jack, режим: навскидку}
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
#: eJx9Vdtu4zYQ/RWDTy3gzdpB4rT+FSMQaImWCFOkQFJxvIGB3U0vD9unFuhLC/QX0m3dTVMk+wvSH/UMKVtKCvSJw7kcHs4Mhzds
#: ZWzJPZtPx2xTGDZnJbe+4GzMcl4KNr9hXnoFgTW/NU/NP82fzb55bH8YNY/N3aj5CZq75iM2T83fo/YW2/v2u2aPeFsr4QSgmVBK
#: 6o0xGbSK67zmOQHaGvu04JanXliHs3Zj5lKhw7EbrhR0ixumAxHW/I6THpsHApHks1hMz04m4/OTyeV4cfpCnJ4GefpSJpfL3bhH
#: jfwfmrsB7quverBnUocU7EM5ol7iOuZK2GesPyMz9zjl+QlTBL06i7RInL6g1X7T3rZvmz8Q/DgMmw3iZsfAMSuEzAvKdYGVEZPc
#: mlpnpOE2Y7vdINWU3gO9X5u79m37PpCrFN+SlTW/QPsO2qf2+464rlI2X3HlBGoksxD7Cal76BjmQmchdiVKjn4ZM64kd4JKCDbU
#: ZhB1rRTIyiwTuocTqaU+iUbnuc6kzhNjA2DUUosuJnTh05NzwuMpfNj8a9KxyjhfW+J0iKbzvbdyWXuicAODFTr3BZufzWDLpZJ+
#: y+bn2GTiGkkJ24uzMcNFast1CrhzwhY2FZWXBoRnMG+kB+BsRpJSkCZI7ZX0PAJeIKTk18lzTWFUYDVfMCtXSA+1Crd22ymXYE2P
#: YnyUQi+BBHKZxRTmtQ43iQAQlOEZGaextDnJOMvysuxEVwntg1SaTCh6cyGYDq+QQaKHaFMNqpFu0WzIfGJqf1Rm0pJvt8MBmBSn
#: Z+EAkQUe9H4nfXQoOzUdxsnalVy7QlaR01rGh81cDc5Ia/9sYq2Xlm9UTAx1trFOHEwb6umupWqNBLlUmtr1PAXPjptluHy3WWuh
#: fCJ1EtCP6kKoLFluD/i5JZZRTguzFgM0Kzi1D66g0G4QqPM2fC0cYA9ByK4I1CdHOVlZUx77WB5FSltw7bbc+cR5UfWuQ7MX3Ebg
#: k9Bh2oj6yh4TU1nh3MDd1VVlrP+vRsTrojjxUR5mQWgt6UUZKuONDs1ovA/tstZyReuGqojUqHpJL+w6OMk8OdjRh9JidQUKquJI
#: 0etBW1PLoLY+mhwNI8wWaiKyoXHokkGJDk2GeyuujLqKJqN80JQwgiqhltIXyQZJiFsUbyVRW8ilsBupO8QBiuMbnZjVKtL1eF7k
#: XL95o0TSK/BKlzImwwqRFkmvILx+10X2ChyaFqK7YiG03bL4ItN4n/4lJge5w+hGxC6MgEzG2XPDmp/xkXzCF4gPGF/wh2Y/at/R
#: 39J+wMu+mLy+mACj+6afmr+C3z3+YnwnYZjja35PHj+OMPJvabC339Ic/wivx+AQPsLR9PV0PMJ3G7SjL5rP+Inu6aw9lPsv/8/G
#: wpPveni3+xfVxBcD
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
