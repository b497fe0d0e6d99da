## Засада у Вороньего моста: ход 1
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Мирон
##   Ранения: нет
##   Стресс: 0
##   ПД: 0
## Вокруг вас:
##   Ярослава, в 6,7 м. Ранения: нет; Стресс: 0; ПД: 0
##   Веда, в 9,1 м. Ранения: нет; Стресс: 0; ПД: 0
##   Гордей, в 10,6 м. Ранения: нет; Стресс: 0; ПД: 0
##   Бранд, в 12,1 м. Ранения: нет; Стресс: ?; ПД: ?; Состояния: захвачен врасплох, верхом
##   Фома, в 13,3 м. Ранения: нет; Стресс: ?; ПД: ?; Состояния: захвачен врасплох
##   Лука, в 14,8 м. Ранения: нет; Стресс: ?; ПД: ?; Состояния: захвачен врасплох

персонаж: miron
ход: 1
## Ваш текст. Он попадёт в пост как есть.
текст:

## У вас 3 Пункта Действия (ПД). Непотраченные идут на Реакции до вашего следующего Хода.
## Цель — это имя, `ближайший` или список в порядке предпочтения.
# действия:
## 1 ПД. Только это действие можно повторять. Выход из схватки даёт врагу Атаку Возможности.
#   - движение: {к кому: yara}
#   - движение: {куда: [-7, 5]}
## 2 ПД, зато без Атаки Возможности.
#   - отход: {куда: [-13, 5]}
## 1 ПД. К любому действию можно добавить `иначе` — на случай, если оно невыполнимо.
## `по скакуну: да` — бить скакуна; `добить: да` — убить даже того, кто упал только что.
#   - атака: {цель: [yara, ближайший], иначе: {движение: ближайший}}
## 2 ПД, до 40 м, не в схватке и вместо атаки.
#   - выстрел: yara
## 1 ПД: захват, подножка, обезоружить, ослепить или оглушить.
#   - трюк: {приём: подножка, цель: yara}
## По 1 ПД, до 10 м.
#   - запугать: yara
#   - вдохновить: yara
## Встать и поднять оружие — по 1 ПД, отпустить — даром, перевязка — 2.
#   - встать
#   - поднять оружие
#   - отпустить
#   - перевязка
## Пропускать действия, после которых осталось бы меньше стольких ПД.
# оставить: 1
## Реакция стоит 1 ПД. Без этого раздела вы защищаетесь всегда, когда можете; `реакции: []` — никогда.
# реакции:
#   - парировать: {против: [yara]}
#   - парировать: {от ранений: 2}
#   - уклоняться: {остаток: 1}
## В захвате: сколько раз пытаться вырваться, по 1 ПД.
# вырываться: 2
## Не бить вдогонку тому, кто выходит из схватки.
# атака возможности: нет

## Всё, для чего в правилах нет действия. Решит мастер.
# просьба: Гашу лампу.
## Слова, которые услышит только один персонаж.
# шёпот: {кому: yara, текст: Последний шанс.}

## Ваши броски, если бросаете на форуме. Недостающие будут брошены за вас.
# броски:
#   атака:   # d100
#   атака возможности:   # d100
#   топтать:   # d100
#   колдовать:   # d100
#   трюк:   # d100
#   вдохновить:   # d100
#   запугать:   # d100
#   сопротивление захвату:   # d100
#   парировать:   # d100
#   уклоняться:   # d100
#   антимагия:   # d100
#   сопротивляться:   # d100
#   контроль:   # d100
#   проверка:   # d100
#   инициатива:   # d10
#   переброс:   # d10
#   копыта:   # d10
#   заклинание:   # d10
#   падение:   # d10
#   стресс:   # d10
#   ярость:   # d6
#   увечье:   # d6

## Строки ниже хранят то, что знает ваш персонаж, — для проверки. Не меняйте их.
#: eJxVU9uO0zAQ/ZWVn7NVC1uE8iurVeUm3tTg2JHtbFRVlWj3gYdFQkJIvCABf1ABRYil/Qbnjzhj97I8ZWY8c+bMmcmC3Rpbc8/y
#: Uca6mWE5q6U1mmWs4rVg+YJ56RUMFj6FTb8Km/AzbC76+4vwIez7N2Efdv27sA0/wv4i/EVo1a/DBvW2VcIJIDPFy1JYhBTXVcsr
#: QrMt/GLGLS+8sA6NlssnAWqsIwEWPoffqQ8qGsXn9MrQ5qF/i4huCpbfcuVExpwsY8V3ZD+C1a5/CFsaRegyVtUco2SMK8mdQNPr
#: mywKAFO3SmVsJkFVnwFFYWmE9Og816XU1cTYCJeiJN715Wg4GGbjwfCGAt7KaeupwYIVpp5SytXLjE0t7wD+/AWSKqmkn7N8/AxT
#: CVuIxkvono+R10mlGtNRj6shGAqlTOdmsiEfMrnXSIjoFoqKkuUAKQxoSc0TzAhpUksv4d+J0wSNoOzkmDthleHw0YPb2rQ2nYHg
#: DUGcN7CDnr+g29ToFm0vkeSwKdDxthXoVEvnpBJPax77+/DnXPN/SZaI0ziDOFAj0kCEZVp9kjw6RPmwkA5+6SJj561wyZT6VWul
#: SA5v4qcw2BVpcVjzTKhyMp0fgRV3HqtMb05xeV76WbaJN56rY4ltKT/ZQlc8Ck/lpvWHliAb74MCEW2Z7usozGHEEzeKh6/4p3b4
#: g3a48/dJ7m2/hnThW7/G5W9x6yvEhxT6Ej5Gk4SiSYnOcvkP/jxrXg
#: =
#: eJztmN1u2zYUx19l4G7lQPJHluUV9ghFENASbXOhRIGionmBgTTFtosEGLpddkBvet+sS4ps+dgrUG+0Q1Kfju0mroFm3W4SU6LO
#: Ic/5nT+PdIQSiSVBu0doxEWIJdr1HCRTEaFd10H+BAvsSyISPWMKA/0/wiE8gdTb/Fjd5c/VtTpX79Q5clDM8JQIfe+VuoI7V/mP
#: 5noU+2h3hFlCHJTQwDz9Tt2p6/xM3ean6hLmjEkUmGdHJMSMwBXMKE4IuH5mfZ2jPccsEy5FKWMOmtAgIFFtmviCyPIm7CwKaDTe
#: 58IYtlf1Fp91+luu091y9/RYCjpMJTFb9Hk41DMGXQcNBc7Adh9+4jFlVE5hsAObJMInsaRc3xw4KKOMxTzTLvoQsxFhjGfJhMZg
#: xp3BOg5ggrEeEkZg72CQEQxrspMg4D6HNdIIW6MePEQjKimMD0m1nZiQoBzwQyIYx4HJEhYhT4WxmxEcaxNVkiAJ5+p3CPTPENAh
#: j9LEOEwgseBaipSAs5AmCWVNT3bB+hZPoyqiZqAXUcQ7g3GQmDUkUpDE/qTRt6mgxA5wbEHikAq9O51NiPqEsGB/OC0NM5xIyJS9
#: lzBM65zWgdiXXGJWPiJSPd/+JtEYj/W69OM8lYVLWKxJv75grMF+xhqGaZPiX4HhY3WhLtWfTYK/Sb+PiP9Ydu+RuzFie0Cs/rMU
#: 2f52hex2E9let41sz12JbH8hsp72OmFEUt8CJHk6nkQm5Z5OkqQhDYySrEuvt4BedaMDDQk6qentVvSWOf0P4RtS0Q7Qb6CxoMLq
#: tslu/jw/zX96Oux6LsA7WMXuTsVub7vB7mCO3cHOY9gVODJh7W5KYBciegvxfF/j2VmurvUz1/kL9dcyQXbswvV2tsyGPmOeD0nQ
#: ail+ARm+mGslXhtgTwHYsw20EhuD+mstyP0VUGuhLaHuNXsId66HaAvyYHsO6q/aggx2fMM0ZJizQyvOrX5iTbrdRXT/bTq8u/yH
#: mlb3wQKM0jGj985aUKeT/OwLKIE/QNvtsevzRNpNWfS7WjFQQH3bLpWeZ59hCQAiUdAM0kvd6oKsXDSqwFo17FuJKNA3sdTT35ui
#: Wa7lyGTxBMxegfJsqgg8yJK7StfrEtA/H1oCq3V9k3jfqEtzUD4a7RrEZuJe2NShuhNrL6BYpdfVdDdYbQE6hI4rMOwV6ZgLdZtG
#: nOGproxGLVhC1iwFlKQiFjQBQ5+yKkY8bB0Mb0Dib1oHw0eXxKaKoPeBd8mnXgSgCndG548/rhA2qshPBEOWHrQwfKUbt6eLYeff
#: zCEEFjjMz/KX/3PY5hD2FpAYC2kn663qtR6hER2nwlB0hLIJhyCab3TVVy6nq+nCPq2dBjyrVzkfpOVf9nzOTOLQl95oMMI7aOaU
#: LotPKtWHCqfTW89r+0vMCo/2Lbh+u3QG6zlsvjyvcGdeUqq2H5r+9bzV7zYrfNlusDzzHfeBrqz0LOoga1/DXt/1goYvc8aW6rEu
#: KvXBvMKTkdHKU2dNV7X43ne1Z8qaH1SSSrAsSsPU7Xf6Z2FvWEiBQQeKpAf8zGb/AFbMKcI
#: =
