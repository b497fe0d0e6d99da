## Полдень на Главной улице: ход 2
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Джек Крейн
##   Жизненные силы: 51/70
##   Положение: стоит
##   В руках: кольт 4/6
##   Раны: левое предплечье (кровотечение)
## Вокруг вас:
##   Билли Крейн, в 4,9 м. Жизненные силы: слегка потрёпан; Положение: лежит, пропустит 2 очка; В руках: карабин; Раны: голова (сломана челюсть; кровотечение)
##   Шериф Коул, в 15 м. Жизненные силы: 70/82; Положение: стоит; В руках: револьвер 5/6; Раны: правое бедро (кровотечение)
##   Марта, в 15,7 м. Жизненные силы: 70/70; Положение: на одном колене; В руках: винтовка 0/1

персонаж: jack
ход: 2
## Ваш текст. Он попадёт в пост как есть.
текст:

## Действия идут подряд, всего на 3 очка. Оставьте нужные строки.
# действия:
## Готовность позволяет встретить нападение и ударить в ответ.
#   - готовность: {против: sheriff, очки: 1, контратака: {режим: драка без правил, зоны: [живот]} }
## Выстрелы и их цена в очках: навскидку (0,5), прицельный (1,5), снайперский (3), скоростная стрельба (1).
#   - выстрел: {цель: sheriff, режим: навскидку}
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
#: eJxlVs1y2zYQfhUNTu2M4kgey0n1Kh4PByIhEhEIcEDQ8s9oJnH6c6hPbaeHXNpHcNuoTdyx8grgG/VbgCJl98TF/ny72F3s8oYt
#: jS25Y/PpmK0Lw+bsDU9XbMxyXgo2v2FOOgWC+d/8zv/rP/qtf2zvRv7R34/8z+Dc+z9x2PnPo/Y9jp/a7/0W9rZRohYAZkIpqdfG
#: ZOAqrvOG5wRoG5zTglueOmFr+NqMWZ0KHdyuuVLgnd0wHQJh/g94evQPBCJJ5+xsenI0Gc+OJufjs+Nn5PQ40NPnNKmcb8YDaoz/
#: wd8f4L54PYA9oTqkID+kI+o5rmMuhH0S9Rdk5hO8PPUwhdGLkxgWkdNnYbXftu/bt/4vGD8emp0e2J32hmNWCJkXlOsCX0aR5NY0
#: OiMOtxnbbA5STendh/eL/xsFfRj5D3C39Z+Du0rxK1Jj/gPV1e/aW3B1lbL5kqtaoEwyC+a9VfsjtYzQWbArOVpmzLiSvBZUxd4R
#: Q2jUcWDqRilELrNM6AFYpJaaJgprx3UmdZ4YG4Ajl7r1bIqcj0MJ2JKn0GHz49PTo+k3CN/UrrEU396eYnHOykXjKJwbCKzQuSvY
#: fDaDLJdKuis2P52MWSYukaN4fD1muFJjuU4BN4O0EjYVlZNGx/NaunpPKUVwyPSFdDwCzvCqSn6ZDJxXUC2MClEhL6lRjnKScmuv
#: Ii+0ERwih1k85o0OUQdlfJXhGclOYlFzogFreVl2ZF0JDdVjeDeZQFzRlvxUyFa43JiZ6iDz6RW6DFlOTON6ZiYt6XYn4GNAHJ8E
#: fJGFMOjhTgZrKvY5dVvJ7aouua4LWcWQVjK+6OGZxHIuLF+r/uqFsbXYi9bUw3EKXBt6AkyJpUvQQILbEtfJeBmGCZW9INacLWAp
#: 6KoLhRgDLkP7SM3tFbhSv2lAdA7QBtxRzvq+DpWedpISWexCrqyo61gQel6NRo3qVJqmHpIl+IC0CAXoDistlEukTsJde3YhVJYs
#: +mByS6mKdFqY1UFcC4qmCHlU6G4QR9RyfCVqwO6NlrhxuPCkp5OlNWX/cGRPUu2CanfktUtqJ6pB9VDskO4ITG5RVSOaC9uXKeTm
#: QL1uqspY93+OiNdFCuMU2E+i0N3SiZKeRO2o1LizcS6MkZWWS/quqZWQGtUs6EFfBiWZJ3s53oK0+NYF2kvFOaZplS0wBahNqG/R
#: aS6KahqFGGvUySRD99IlAxPPJDk8W3Fh1EUUxYdkRQkhQiXUUroiWSMJ8YjiLSVqC7oUdi11h3iAUvO1TsxyGcN1eOGk3FxfK5EM
#: DEyFhYzJsEKkRTIwCG84dZYDA07TQnRXLIQOvU9TIY33kUu1R9nTHUY8UoXQ4ZmMo+6G+V+xxv7BAsb6p3Hvt6P2HW02TP45m01f
#: vpoAo/tJ2IVh/wjxlpbZu/aWtmDYIv6nUfsWPwrYh+13tEIeyKK9a29HJy9PSeF32vMBFUhbLOcdfPkvYdN8xD4Fs/2hvQPzK/8A
#: 7o5U4AHcvdOvWZhAXTdvNv8BJhBNkQ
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
