## Полдень на Главной улице: ход 2
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Шериф Коул
##   Жизненные силы: 70/82
##   Положение: стоит
##   В руках: револьвер 5/6
##   Раны: правое бедро (кровотечение)
## Вокруг вас:
##   Марта, в 3,5 м. Жизненные силы: 70/70; Положение: на одном колене; В руках: винтовка 0/1
##   Джек Крейн, в 15 м. Жизненные силы: 51/70; Положение: стоит; В руках: кольт 4/6; Раны: левое предплечье (кровотечение)
##   Билли Крейн, в 17,4 м. Жизненные силы: слегка потрёпан; Положение: лежит, пропустит 2 очка; В руках: карабин; Раны: голова (сломана челюсть; кровотечение)

персонаж: sheriff
ход: 2
## Ваш текст. Он попадёт в пост как есть.
текст:

## Действия идут подряд, всего на 3 очка. Оставьте нужные строки.
# действия:
## Готовность позволяет встретить нападение и ударить в ответ.
#   - готовность: {против: jack, очки: 1, контратака: {режим: драка без правил, зоны: [живот]} }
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
#: eJx9Vs1uGzcQfhWBpxZQHMmIFVevYhgLapfaZcUlBZJrxTEMJHH6A6SXtkAPvbTHHt00ahyndl6B+0b9hvvrFOhp55/DmW+Ge8HW
#: xpbcs+V8ynaFYUvmCmHles2mLOelYMsL5qVXIFj4LdyHj+Fd2Ie7+odJuAvXk/AzJNfhLZj78GFSX4G9qb8Ne/jbSgknEJsJpaTe
#: GZNBqrjOK55TQFuBTwtueeqFdTjrcspcKnQ8dseVguzkgumYCAt/4qS7cEtBJNmcnMyfHMymRwez0+nJ4Wfk/DDS889pMjm9nA5R
#: m/xvw/Uo7qPjIdgDqo0U9WO6iXqK65gzYR9k/QmVucEpD0+Yw+nRkyYtIuefpVW/rq/qF+EvON+N3RYjv0XvOGWFkHlBtS7wZZRJ
#: bk2lM5Jwm7HLy1Gpqbxden+EPc65qV9Pwq/hnhqI47aKn5MZCz/Wb1Cd6/AR3w/Q6G3KlmuunECrZBZDvIf+tk00FzqLniUHaKaM
#: K8mdoD6yPj6SI9hRw8mebvt9lwVhqrWL9coInCN9fdXr6yuKn6b/6y+1e6i/D/8MFmDotlZs2VJXSqFIhcwyyqm7o0gtYZi04DzX
#: mdR5Ymy8ZSOlFE9mhAjqC1vzFCZsebw4mH+F6Mb5ylKhOm9K23srV5UXsQjOW6FzX7Dl0TF0uVTSn4M5wv3FMzQssk8PpwzVrSzX
#: KcItwG6FTcXWS4OEFzOMsPQIeBQppeAyw43OpOdNwKdQlPxZMkiOEaQwKmaFFllxZhQBmJDMrT1v5BHXOBQtzRo2r3TMvHcArQzP
#: SH/UIC0nGgdaXpYt6bZCN7umNJlQtAI6fzpvi8JRUospM9tRD9JzwB/1Tkzle2EmLdm2HM7A8jp8Es8QWUyFNsps8CYMntIYlNxu
#: XMm1KyTaPqe8NrLZNcMAN51dWb5TfQ0KY53oVDuarmY/PTc6rjOawMTHASTglnHLzanC3JYwWMERWEJYhRxjWAYgSc3teYTq1xWI
#: Nj4gwT3VrR+22PV5qylRyTZjwNe5pjE095VGr1wqTeWGYgk+RFrFJrTMRgvlE6mTeNVeXAiVJas+mdzKbUenhdmM8lpRNkWstALS
#: QRwQ/PhGOITtnNa4cbzwrKeTtTVlP0KyJ6l30bRlufOJ82I7mI7VXnDbBD6I4NZGVGe271KszcjcVdutsf6/EtFcFyVsllO3IiPK
#: pRcljYfz1Gnc2Xgft9tGyzV9dwQllEZVKxruZ9FI5kmnxzxIwrgrgC7VLFi9ISNsBIIJ4RZA843K+TgRmpBMOqCXLtmNSTLmxxNk
#: lI+SEkqkSlFL6YtkhyI0LJq3lugt6FLYndRtxFEUx3c6MfEPAOl6TDoZV8+fK5EMAmyHlWyKYYVIi2QQULyBaz0HAQ5NC9FesRA6
#: Yp82Q9rcR65VF6Wj2xgNSx0CwjPZrL0LFn7B+/oefwb4L8GfyZuwn9Qv6cmt32DAns4eHx8iRvv3ch/+jnY3+EXBu/CyfkXPc/2K
#: LH6a1C/wLOChrr8h5QtYviWv+gd88YBMjh4vyPB3+hGJ0cMnWF1Hq/0EPyj78A6C+8kX4Za+pMAJ+/q77tAvWdxA3Xtz+S/3LaNl
#: =
#: eJztmM1u20YQgF+l2F5pQaRFWtarGIawJFfiRvzDcmlZNQSkcYEWyClAT20foEc3hVsnbtxXIN+oM8u/pWRLdmq0MJCLtL8zszPD
#: j7O8IJmkkpHJBZklIqKSTEyDyFzEquEFVFBPMpHhiixggs9m2IxpBJtI8WtxXb4ubsrvvip+Ku7Ky+KWGCQN6YoJnH5Xvi3eF1fF
#: Lfx/gJk49chkRsOMGSTjvhLxJ8x/LO6KTzA/Z7GvdkY0ZNCnIacZA+UnpJV/aihTlUWwHhaXPzRWFFetHcUV7PfxQNp8ednOl5co
#: 3/N27udx1p+/K/7qVkAHTytYSiZxHoZrgwTc99Gm5ozME0xWswa6OvZ5PJ8mQp2yGkUTT4aDoWEOhng26sESMhk7A/MYpCcZRAMd
#: 1exGs6UU3M0lq8IiBYvnMiATewxzcx5yuYKODedn5xA81T2yDALezQWNPRDnQDdlwmOp5AkY7AwNsuQSBNqqFYawZQgnOuOSVgKP
#: YCKi59NuZAxCgiRUVkGIBDtLwjM4GRzDo0KsqnHsJaAUQupX3XkeK8vbDdAOE+rjvF1l3RzboFDQKKqbWcriKj+jxGdgX7cf9aXg
#: ODTKMUiSajHwViHHrJomuWwHfS5wbd0DHQmZWCOlg/nKFEz5Ybcbc/B0vUYPiEUW0TgLOITdRLsW4K2sOehZF1lX0GXY+iBIRMaa
#: qWWSxz7uuSDfJDGGV/B5IKcygD+VuBGdw7CJHqYiggUubIRcArEh2KjEEkgkHlOxUqn6KodGLR9SAh5rX3vYVNTNeiYCT9YWQ/pm
#: WRWYNXTzGGKVeTzJs85ZjHaSXBWEurOIWSinPJ6qo7bDAQv9qdsaMxc8bdpekCw0u1y0JlCeDiHToTHA9KMLloHYZtMMTqwOPGzb
#: 05lIovYR4m0TY6eW1l2ayWkmWdot1aclo6ISPFDJHScsPxNtlJRvtOVZnqaJkNsjrDouuFAliAyoDslfiqvydflGEaVj488w+i2M
#: 3pXfA/+unkLHGdviY0fFyrB/A6IDa2BrJDpWzulABEFn4W4QjRwdRE4fRKMeiBA3PRCNGhA5TgMiZx+IcEQHEYcs2aAQceHM+EwZ
#: bWsHmJQAjUrDfVQaalRSm3Ukmf8lknQiQX6CzeDWz0HTFxo8Aw1eUW+hs+DH4o/iuvgIRQRUFNfFB/Vgd1CA0gLG7so3D+Cg3VW+
#: 3VMu1YrIc4HBtMEpVq9EsZzPqVFsDQ1YdWhocMY70WDfU6PYdg8NtrkHDV4SykfXJ2qxRoHRPgpYHQXU3v+tLnm2siRkMzmFBGJY
#: hGh1yfGXuuSFkciFdFjpKHpX3MAl5ra4uR9GlSAFISnyz2JQq+H5KHS0XZ9YRxsFSiowd3cgaKhXJ30EYfepCOpXJwi43QiiwuXx
#: Zn2yg0L1eg1EeC14dD3S7O9VJNaLpFGAT7xGofFTKQTv4yV5wRiyXjiG1uiulArZJrnAINe+DqlXuxq1peqrFJ/DQ10lwTJIsMao
#: v0I1FxbD3P5q4ifLLrUj0KAHu+Ff98EK3tVJjgz72pzZMzoma6PRVt/mWmVbd6NHKtPvgDvUqXKxrbgM655q61HqmupPV+Yejoam
#: rymr3ggtWe/haqOtegE8pKzD/H3qThHoAtK6uaZCSrchXXAMPmQ0gBQRzqsH78QcGWDKidX+meAKHG3+7dNTTF9XEa74DW7JnzaO
#: O6Ij67Dy7UNaDsaV+PpXyYax5r+v4xZ0vK9v6ru0VHTrHcY4GKHVxoHZk/g3FPvouU2ZzmxMD709Mp1aqLMhFT9ywgv69/qbwbZU
#: pCw7Zx2/3AazcOSDkaF8vl7/Ay2OyFg
#: =
