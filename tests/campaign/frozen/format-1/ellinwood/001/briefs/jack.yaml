## Полдень на Главной улице: ход 1
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Джек Крейн
##   Жизненные силы: 70/70
##   Положение: стоит
##   В руках: кольт (при себе, 6/6)
## Вокруг вас:
##   Билли Крейн, в 4,9 м. Жизненные силы: невредим; Положение: стоит; В руках: карабин
##   Шериф Коул, в 15 м. Жизненные силы: 82/82; Положение: стоит
##   Марта, в 15,7 м. Жизненные силы: 70/70; Положение: стоит; В руках: винтовка 1/1

персонаж: jack
ход: 1
## Ваш текст. Он попадёт в пост как есть.
текст:

## Действия идут подряд, всего на 3 очка. Оставьте нужные строки.
# действия:
## Готовность позволяет встретить нападение и ударить в ответ.
#   - готовность: {против: sheriff, очки: 1, контратака: {режим: драка без правил, зоны: [живот]} }
#   - достать: кольт
#   - ожидание: 0.5
## Ещё: поворот, выхватить, убрать, взять, выронить, метание, перезарядка, перевязка, зажать рану.
## Перемещения идут одновременно с действиями, у них свои 3 очка.
# перемещения:
#   - шаг: {к: sheriff, очки: 1}
## Ещё: шаг, быстрый шаг, лёгкий бег, бег зигзагом, спринт, ползком (к персонажу или к точке [x, y]), на колено, лечь.
## Нападение начинает драку, как только вы окажетесь вплотную к цели.
# нападение: {цель: sheriff, режим: драка без правил, зоны: [живот, бедро]}

## Всё, для чего в правилах нет действия. Решит мастер.
# просьба: Гашу лампу.
## Слова, которые услышит только один персонаж.
# шёпот: {кому: sheriff, текст: Последний шанс.}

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
#: eJxlVc1u4zYQfhWDpxbQZu0gcRZ+FSMQaGkssaZIgaSieAMDu9m2l+6pLXrYS18h29ZtNkWyr0C9UWdIWVbSE+eH83E48w15w9ba
#: VNyxxSxhbanZgn3Hsw1LWMErYIsb5oSTKDD/u3/y//q//N4/dh8n/tHfTfwvaLnzf6Dy5L9Mug+o3nc/+j3Gm0aCBQRmIKVQrdY5
#: WiVXRcMLAjQN6lnJDc8cGItn7RJmM1Dh2JZLibblDVMhEeY/40mP/oFABO1ZLmdnJ9Pk/GR6mSxPX4iz0yDPXsq05XKXHFFj/g/+
#: boT76s0R7JnUIwX/WI6ol3gdfQXmWdZfsTL3eMrzE2YY9OospkXi7EVa3ffdh+6d/xODH8dh81HcfAhMWAmiKKnWJa6MMimMblRO
#: Fm5yttuNSk3lPaT3q/8bG/ow8Z/wuL3/Eo6rJd/SNuY/UV/9U3eLVlVnbLHm0gK2SeQhfIjqfiLKgMpDXMWRMgnjUnAL1MXhIIap
#: EePQqBopMXOR56COwJAZIk10WsdVLlSRahOAo5XYupxhzZPQArbmGe5hi9OLKdpYra1rDKV3CKdUnDNi1TjK5gYdBlThSrY4P0df
#: IaRwW7aYY3QO11iiqL5JGN6oMVxlCHdO2GAyqJ3QKuqtcPYgSUlwWOgr4XgEvEBHxa/T55ZSy5DVYkmM4cZso4bskY4FFuGBWMI8
#: bikaFbIOblyl5jn55rGnBckIa3hV9aKtQbkgVToHzCvG0mk1FitcLmG6HhU+2yLJsMipbtxgzIWhvb2G+Pg+nJ4FfMhDGjS302M0
#: 9fqSyFZxs7EVV7YUdUxpI+JAH6ckdnNleCuHcpTaWDi4WqJwH9MorIrNhG7sMT3g+aCswpV7ZaNAulSoNKAP5hJknq62B/zCUHJR
#: zkq9gRGaAU78wMwl8gkFolbLN2AR9hC0lgAh9ekgp2ujq4GpYhCpWmFrr3LrUuugPm4dux1wE4FPAoWUhubKDIWpDVg72m6butbG
#: /d8C8brYkzh2h9EPfBIOKqKddVrRuK60c2FuN0qsaW2peVga2axohK7DJlGkBz+yTxhcbYkNlfHhUPR3rHDu6JEnpmBvXXRZenvw
#: HSHukA/5QpcMRiRmOtYNXGl5FV2RugYqdGKqhFoJV6YtFiGq2Ly1wN6iXIFpheoRRyiWtyrV63VM1+FM0ebm7VsJ6dGA07gSsRgG
#: ICvTo4HwjlofeTTgoVkJ/RVLUGbL4hxm8T5iLQ8oB7nHiCp1CBmei/i43DD/G/4b/+CPh/8tva9+P+ne01eCT+2CXUxfX0wRo/+V
#: n8Lr+ojuPf0e77tb+nbCs+1/nnTv8GfGD6j7gd7sB4roPna3k2/8V3y/7wl3j9/rPpnMX8+/ZWF8e2Ludv8BNOv4ow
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
