## Полдень на Главной улице: ход 2
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Марта
##   Жизненные силы: 70/70
##   Положение: на одном колене
##   В руках: винтовка 0/1, бинт (при себе), бинт (при себе)
## Вокруг вас:
##   Шериф Коул, в 3,5 м. Жизненные силы: 70/82; Положение: стоит; В руках: револьвер 5/6; Раны: правое бедро (кровотечение)
##   Джек Крейн, в 15,7 м. Жизненные силы: 51/70; Положение: стоит; В руках: кольт 4/6; Раны: левое предплечье (кровотечение)
##   Билли Крейн, в 17 м. Жизненные силы: слегка потрёпан; Положение: лежит, пропустит 2 очка; В руках: карабин; Раны: голова (сломана челюсть; кровотечение)
## Оружие разряжено: перезарядите его или достаньте другое.

персонаж: martha
ход: 2
## Ваш текст. Он попадёт в пост как есть.
текст:

## Действия идут подряд, всего на 3 очка. Оставьте нужные строки.
# действия:
## Перезарядка может перейти на следующий ход.
#   - перезарядка
## Ещё: поворот, выхватить, убрать, взять, выронить, метание, перезарядка, перевязка, зажать рану.
## Перемещения идут одновременно с действиями, у них свои 3 очка.
# перемещения:
#   - ползком: {к: jack, очки: 1}
#   - встать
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
#: eJx9Vc1uGzcQfhWBpxZQHMmw5UavIhgLapfaJcQlF1yuZcUQkNT9OaSnFuilBfoKTlo3jlM7r8B9o35DrrRrF+iJwxnOx+HMx5kr
#: tjK25I7Np2O2KQybs5JbV3A2ZjkvBZtfMSedgsD8H/7Rf/Z/+Vv/0P408g/+ZuR/gebGf8Dm0X8atdfY3rU/+Fv420aJWgCaCaWk
#: 3hiTQau4zhueE6BtsE8LbnnqhK1x127M6lTocO2GKwXd4orpEAjz73HTg78nEElnFovpydFkfHo0OR8vjp+J0+MgT5/LdOR8N+5R
#: Y/z3/maA++KbHuyJ1CEF+1COqOd4jrkQ9knUX5CZO9zy9IYpnF6cxLBInD4Lq/2uvW7f+D/h/DB0mw38ZgfHMSuEzAvKdYGVUSS5
#: NY3OSMNtxna7Qaopvfvwfvc37Zv22xBcpfiWrMz/Bu1baB/bH7vAdZWy+YqrWqBGMgu+H5G6+y7CXOgs+K5EycGXMeNK8lpQCREN
#: 0QyibpRCsDLLhO7hRGqJJ9FYO64zqfPE2AAYtUTRxYQefHx0Sng8xRk2f0U6VpnaNZZiWmshFFnIxVm5bByFcAVYK3TuCjY/mcGW
#: SyXdls1PscnEJZIStmcnY4aHNJbrFHCnhC1sKionDQKewbyRDoCzGUlKQZogtRfS8Qh4BpeSXyZPNYVRWYh3waxcIT1EFW7ttlMu
#: 8Wb6FOODFLiEIJDLLKYwb3R4SQSAoAzPyDiJpc072fKy7MS6EtoFqTSZUPTngjNdXiGDFB4+vqkG1Ui3yB8yn5jGHZSZtHS22+EC
#: dIrjk3CByEIc9H8nvXcoO5EO7WRdl1zXhaxiTGsZPzarG8SMtPbfJtZ6aflGxcQQs42txd60IU53lGo0ElSn0jR1H6fg2WGzDI/v
#: NiCGconUSUA/qAuhsmS53ePnlqKMclqYtRigWcGJPniCAt0gEPM2fC1qwO6dkF0RQp8c5GRlTXngsTyIlLZwtNvy2iW1E1V/dGh2
#: gtsIfBQYpo1oLuwhMZUVdT04XjdVZaz7r0bE56I48VPue0GglnSiDJVxRgcyGucCXdZarmjdUBWRGtUs6YddhkMyT/Z28FBarHWB
#: gqrYUvR6QGuiDGrroqmmZoTeQiQiG4hDjwxKMDQZ7q24MOoimoxyQVPCiFAJtZSuSDZIQtyieCuJ2kIuhd1I3SEOUGq+0YlZrWK4
#: Dt+LDjevXyuR9Ar80qWMybBCpEXSKwiv33WevQKXpoXonlgIbbcs/sg0vqf/icle7jC6FrELLSCTsfdcMf8rBslHjEAMYIzgd/52
#: 1L6l2dK+w88+m7w8mwCjG9OP/u9w7g6zGK06DOtHDG8a1P+MQtv+HA7QqPY/jzAErqnVt9/T8Q/we6D+H0fjaPJyOh5hAAft6Cv/
#: BbPpjm6/hfL26/+zsdAEOlbvdv8CBS0kKA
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
