## Засада у Вороньего моста: ход 1
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Ярослава
##   Ранения: нет
##   Стресс: 0
##   ПД: 0
## Вокруг вас:
##   Гордей, в 5,1 м. Ранения: нет; Стресс: 0; ПД: 0
##   Бранд, в 5,4 м. Ранения: нет; Стресс: ?; ПД: ?; Состояния: захвачен врасплох, верхом
##   Мирон, в 6,7 м. Ранения: нет; Стресс: 0; ПД: 0
##   Фома, в 7 м. Ранения: нет; Стресс: ?; ПД: ?; Состояния: захвачен врасплох
##   Веда, в 7,8 м. Ранения: нет; Стресс: 0; ПД: 0
##   Лука, в 8,1 м. Ранения: нет; Стресс: ?; ПД: ?; Состояния: захвачен врасплох

персонаж: yara
ход: 1
## Ваш текст. Он попадёт в пост как есть.
текст:

## У вас 3 Пункта Действия (ПД). Непотраченные идут на Реакции до вашего следующего Хода.
## Цель — это имя, `ближайший` или список в порядке предпочтения.
# действия:
## 1 ПД. Только это действие можно повторять. Выход из схватки даёт врагу Атаку Возможности.
#   - движение: {к кому: gordey}
#   - движение: {куда: [-1, 2]}
## 2 ПД, зато без Атаки Возможности.
#   - отход: {куда: [-7, 2]}
## 1 ПД. К любому действию можно добавить `иначе` — на случай, если оно невыполнимо.
## `по скакуну: да` — бить скакуна; `добить: да` — убить даже того, кто упал только что.
#   - атака: {цель: [gordey, ближайший], иначе: {движение: ближайший}}
## 1 ПД: захват, подножка, обезоружить, ослепить или оглушить.
#   - трюк: {приём: подножка, цель: gordey}
## По 1 ПД, до 10 м.
#   - запугать: gordey
#   - вдохновить: gordey
## Встать и поднять оружие — по 1 ПД, отпустить — даром, перевязка — 2.
#   - встать
#   - поднять оружие
#   - отпустить
#   - перевязка
## Пропускать действия, после которых осталось бы меньше стольких ПД.
# оставить: 1
## Реакция стоит 1 ПД. Без этого раздела вы защищаетесь всегда, когда можете; `реакции: []` — никогда.
# реакции:
#   - парировать: {против: [gordey]}
#   - парировать: {от ранений: 2}
#   - уклоняться: {остаток: 1}
## В захвате: сколько раз пытаться вырваться, по 1 ПД.
# вырываться: 2
## Не бить вдогонку тому, кто выходит из схватки.
# атака возможности: нет

## Всё, для чего в правилах нет действия. Решит мастер.
# просьба: Гашу лампу.
## Слова, которые услышит только один персонаж.
# шёпот: {кому: gordey, текст: Последний шанс.}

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
#: eJxNU9tqGzEQ/RWj521wggPFvxKCkXfHa7VaaZG0WYwx1C70pYVAKfShD22/oG7aQCC1v0H7Rz2j9SVPqxlpzjlzZnYpZtZVMojx
#: ZSbauRVjsZBOikyUsiIxXoqggsZBxK9x263jNv6N20H3fhA/x333Lu7jrvsUH+OfuB/Ef0itu03cot41mjwBWGhZFOSQ0tKUjSwZ
#: zTWI8zmo8kDOg2i1epFgYpMEiPiLWcD8DO6HBF1rueA3In6LT7h56j6kvKlzMZ5J7SkTXhWp+gEKn6Fw132Mj9wWmSLVzqiSaCwT
#: UivpCRJueq6tuM2SK0iZRutMzBUaMGdoyh031l/6IE2hTDmxLgH3WXb05tXoYphdXQxvOQ5OTZvAPEuR22rKL66vMjF1sgX2CEdZ
#: Kq3CAsFrNEkupzooy5fXGI7SurYtU4yGEEha29bPVQ2YIbzzb/EgoVekCb0DUJOEpv4R5ptbaFRG9qCXKFJGBYX4jk7t1ETFMbB3
#: 5LSViMEoXWUbl3BbkjVDnIaUFuM3jL6HoVNrGp8IPeYJ6uAaAlmlvFf6JVMvmK9sY06OpoBFHPxuERc+afDBke+PyrxpnKI+kHX6
#: 5Baj4O54mnB9TrqYTBdHYC19wKT6O6+lOs/0bMQk2CD1scQ1/L4/kymxvEVfbptwoITYNH5OJLRVvz5Hew4tnrRxPv6AXzv8Njss
#: 7z3vKYJuA/Piz26DJXzEf7RGfsip7/FLOrJR3CnLWa3+AzhRbwI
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
