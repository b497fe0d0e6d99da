## Засада у Вороньего моста: ход 1
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Веда
##   Ранения: нет
##   Стресс: 0
##   ПД: 0
## Вокруг вас:
##   Гордей, в 6,1 м. Ранения: нет; Стресс: 0; ПД: 0
##   Ярослава, в 7,8 м. Ранения: нет; Стресс: 0; ПД: 0
##   Мирон, в 9,1 м. Ранения: нет; Стресс: 0; ПД: 0
##   Бранд, в 10,8 м. Ранения: нет; Стресс: ?; ПД: ?; Состояния: захвачен врасплох, верхом
##   Лука, в 12,2 м. Ранения: нет; Стресс: ?; ПД: ?; Состояния: захвачен врасплох
##   Фома, в 13,4 м. Ранения: нет; Стресс: ?; ПД: ?; Состояния: захвачен врасплох

персонаж: veda
ход: 1
## Ваш текст. Он попадёт в пост как есть.
текст:

## У вас 3 Пункта Действия (ПД). Непотраченные идут на Реакции до вашего следующего Хода.
## Цель — это имя, `ближайший` или список в порядке предпочтения.
# действия:
## 1 ПД. Только это действие можно повторять. Выход из схватки даёт врагу Атаку Возможности.
#   - движение: {к кому: gordey}
#   - движение: {куда: [-6, -4]}
## 2 ПД, зато без Атаки Возможности.
#   - отход: {куда: [-12, -4]}
## 1 ПД. К любому действию можно добавить `иначе` — на случай, если оно невыполнимо.
## `по скакуну: да` — бить скакуна; `добить: да` — убить даже того, кто упал только что.
#   - атака: {цель: [gordey, ближайший], иначе: {движение: ближайший}}
## Горсть углей: 2 ПД, до 20 м.
#   - колдовать: {заклинание: 'ugli', цель: gordey}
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
#   - антимагия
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
#: eJxNU1FuEzEQvUrl722VNgVErlJVkbM72Ri89sr2dlVVkZoivhoJCZD4LNwgAiqBSsMVvDfijXdD8hFlZjwzb+bN2xsxt66SQUxO
#: M9EurJiIKyqkyEQpKxKTGxFU0DBE/BI33Spu4s+4OereHcWPcdvdxm187tbxMf6I26P4B6FVdxc3qHeNJk9oLLQsCnIIaWnKRpbc
#: zTXw84V0Mg/kPICWy4MAA5s0gADOI2Miv9bymt9EfADuU3fP2IibOheTudSeMuFVkaq+p4w1Mu7jI69Dpki1c6okFsqE1Ep6AvTF
#: ZZZYgGkarTOxUBjY7FtS7niR/tEHaQplyql1qWEfZQYvjl+fjLLj85PRJQeCU7MmMMCNyG0145TxKBMzJ1s0H4+RVCqtwrWYnCNe
#: k8upDsqa3m+V1rVtGePFS0xIWtvWL1SN51cgy79FQupeoQ8YOAPp5K2+onRNTRID9gWnyFdGBSWD4udhlZqo2Dn2ipy2Ej6wpats
#: 45LZkqx5pP1B/vKV8XsPEmfWND7ledyuHjgDWqW8V/oQahi2KbU67PaJZcSq6daQFXT0hHv/ZnVYH/qlIBukno3ArihUTim6Q2bd
#: YFjz/0DJ4b2G87Xwi2HGAIJ6U5k3jVPUO7JOf7nFZfkAgygWpIvp7HrXWEsfcPj+zWup9hLZczsNNki9K3EN5/c2mRLaL/py24QB
#: EsMmNXFgRx6rccdR+jYOZuN4/Irv8Bk8Pcdf3QdmEU53B9LiNxB5C2fVrRAfceghfk4mE8Wb8jjL5T/KHYQS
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
