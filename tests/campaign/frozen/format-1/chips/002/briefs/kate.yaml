## Высокие ставки. Станция Сухой Ручей: ход 2
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Кейт Мэллори
##   Оружие: кольт 3/6 (стреляных 2; запас 13), дерринджер 2/2 (запас 2)
##   Стресс: ☹ 1
##   Обстановка: укрытие, огневой контакт, на улице
## Вокруг вас:
##   Амос Пайк. Оружие: капсюльный револьвер «Вдова» 0/6 (вложено 2; стреляных 1; запасной барабан 6/6; запас 9); Обстановка: укрытие, огневой контакт
##   Мигель Ортега. Оружие: двустволка 1/2 (запас 5); Обстановка: укрытие, огневой контакт, на улице, действует только правая рука
##   Далтон. Оружие: винтовка Генри (магазин открыт); Обстановка: укрытие, огневой контакт, на улице
##   Слим. Оружие: ремингтон; Обстановка: на виду, огневой контакт, на улице

персонаж: kate
ход: 2
## Ваш текст. Он попадёт в пост как есть.
текст:

## Кольт:
##   движение: шаг, бег, на корточках
##   Nice: патрон 2, укрытие 1, скорость 1, реакция 2
##   Damnit: меньше 2, меткость 1, стресс 1, уронить 2, конечность 1, голова 3, грязь 3
##   шаги: патрон 4, вынуть 3, вставить 3, сменить 6, запасной 0
## Дерринджер:
##   Nice: укрытие 1, скорость 1, реакция 2
##   Damnit: меткость 1, стресс 1, уронить 2, конечность 1, голова 3, грязь 3
##   шаги: патрон 4
# действия:
## Основное действие, одно и первое в списке: бросок 2d10. Перечислите по порядку, на что тратить фишки.
#   - перезарядка: {оружие: кольт, Nice: [патрон, скорость], Damnit: [уронить]}
## Простое действие: 6 Nice! на шаги и выстрелы, без броска. Выстрел стоит 1.
#   - зарядить: {оружие: кольт, патроны: 1}
## Вместо числа патронов можно перечислить `шаги`.
#   - выстрел: {оружие: кольт, выстрелы: 1, цель: dalton}

## Всё, для чего в правилах нет действия. Решит мастер.
# просьба: Гашу лампу.
## Слова, которые услышит только один персонаж.
# шёпот: {кому: dalton, текст: Последний шанс.}

## Ваши броски, если бросаете на форуме. Недостающие будут брошены за вас.
# броски:
#   перезарядка:   # d10

## Строки ниже хранят то, что знает ваш персонаж, — для проверки. Не меняйте их.
#: eJydVNFq2zAU/RWjpxbC1jjQh+xTRjGqLceishVkuSEtgaal20M3Cnsa2yjbH2Td0rUpyX5B/oV9yc6Vk8bspTCCyb1XV+ce6V6d
#: U5Zqk3PL+t0OG2Wa9dkRt4J12IDngvVPmZVWwWDuQ31VT93KLdy9mwf1tD53M3dL7ovAffPesn7j7utrci/qS+Q+BO4rzLdu7h6A
#: aSolSoFiLM7ksERE8WJQ8QEVMBX8OOOGx1aYErUnk1aAuBSeE3OfCK8+D9yX+r17xG9Vn7l7bB8qPqZU5j67mae4QvGFm2GtGMas
#: n3JVig4rZeKBfuIsj/juPPkpHVsUiUdIRc4VXQRXkpcCfF4/FWYHHX9vCBaVUh2WySQRxRZexIaO2SyWlheJLAaRNh66iabSCO4h
#: QqQcSaVYv0fJRpSlb0eGbbDYobYZI8624lbqgpjE+hhQDUoqB5mFrSubaI2bA7tMKyrZpCpLoZgbM17HwMPABAQWBlVBt90k4l9p
#: nojEs6HbH5C9h+bxPF+b5VAU1hPPdSIU9ZP2Uo0hj6Uds/4++AxbVxKPlaSbjcDyKZhIQ7lrD/iYv27P44vE06A52Nvupi4cYCq2
#: /Ft8w+f47m35bgHapMP/JR0+yxmky0yPinZHKNs3pJkIxUsblVYMm8CkmbHN3PsWSStyQij5qIh0moL9oREiziJ091AWNK8oY9FS
#: em4y9ROMA7bWydusGHGsVTNJ6w4akYOS1bS/zKXNohHmsXHjTKdSqAR2LsxIFhu0FspTGSzHmSitD2eiMGPWNCL2kbw6OVEi2pJd
#: BzbM1u4W75+ORa0RJpnQeGLN4zhl7qY+qy/wqCFU9MoXUKLH+h0Eo/dyP9ghXYBezBG7xqu/qi+D8FXgfkEDfpNqBN3ebieANswB
#: A11xS9h35AXhyzDYaWWGu2BD4kd4wJ2i3J+PD0GXwjfu+1ollyBw62Woz0BsAdwrLIAe6qzcDyTMkeD1ksgu/a5FfY7lpZsF2AOV
#: grjOGc6a882ETP4CsnRYWw
#: =
#: eJzdld9r2zAQx/+Vouc8OOlaWP6VUYJmK7aoLBlZ7gghsLYPfdnWMfa0lY39B2HtRn/vX5D/o93JiS1DvTRtnkYpkU9fne7OnztP
#: SW6oYWQ4JWOlU2rIsN8jptDSLcKEahoapnNU7C+UkqbwS+wX+8telUdb9qx8b2/g7758ay9Jj2SCTphGyVc7Lw/LI9g5sdd2Dnsy
#: C8lwTEXOeiTnkXN0YS/h9KX9bef2rjwEVcxk5DyMWUoFAwsVnOYM4nhVX0z2ei5qMMpCiB5JeBQx2bhnoWZmuQmJyojLeKS0c11Z
#: x1wz6lwMQLLPhSDDbRRrlueuBgkcgxV5rUxCMGZTUMOVxEhCdQCuKi9jHicG1qowkVJQMYguUQKvrKTCoCmkWk8qGzzFhXSldbvw
#: KxSNWORCwNrHuA56RNM0XSzzjEnjok1VxCDa6iw6zmjIzYQMdyGIzKtDOBEcyzmC0GpjxDVqF0/gX0G2284/i1wY+NKD5jSWfm82
#: A0Wi3kg/JVS7jKqSCpqbUW5YVhlm6F3lPjgf7S0Qcbhlv8MLv7LXLWQ+IUblSXls79bH5QFYFpeB1ZE4R0bhyo2ys12z02/YCdZl
#: pw0MFOLC3tuf0DWd2HgaD57Ag2fwEDx9Dx6ajTQ7UKIKZgMQvVzBUBPn7irIg1kbuHZJVmKX8rjAJBvwzuDVn8PwuCnfbdlvgNkR
#: PJy7uVQDyMQopkZthD3vPg+4KZ5ph3Pqh4MjNMJR7Cs++IpfeE8Ydvsoj0HBERJPAf+3vpd7e4WJayxZS9a+avbM5ujXzTF4sDn0
#: YnA+dbICHgYaortLlgKvRfor0WtaZHnc747BU7tjZ60J66XWTfuUuOS8OCs70aqQEUGHERVGSb8TPgO/N/hhdlN2CX/l23FvdOFh
#: /weECMxdefpP5Dc6VYManOAZU7WTm4RJPemmptr2mdlZA5rqtI8MHq+YqUr7aGQGL9Zipk5r5XzMBU99Jn64yXb7X/GQMyYfh4Nm
#: KaywTTqRaCTDdb5iDRWNg418atcko5XhCjpwaLCMaoO5gB/IgS73/gJqXaEW
#: =
