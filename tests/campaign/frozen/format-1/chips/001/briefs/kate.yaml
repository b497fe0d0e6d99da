## Высокие ставки. Станция Сухой Ручей: ход 1
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Кейт Мэллори
##   Оружие: кольт 0/6 (стреляных 6; запас 18), дерринджер 2/2 (запас 2)
##   Обстановка: укрытие, огневой контакт, на улице
## Вокруг вас:
##   Амос Пайк. Оружие: капсюльный револьвер «Вдова» 1/6 (стреляных 5; запасной барабан 6/6; запас 12); Обстановка: укрытие, огневой контакт
##   Мигель Ортега. Оружие: двустволка 0/2 (запас 6); Обстановка: на виду, огневой контакт, на улице
##   Далтон. Оружие: винтовка Генри; Обстановка: укрытие, огневой контакт, на улице
##   Слим. Оружие: ремингтон; Обстановка: на виду, огневой контакт, на улице
## В кольте пусто. На перезарядку бросают 2d10.

персонаж: kate
ход: 1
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
#: eJydVN1q2zAUfhWjqxbC2mZQSvYooxjVlmNR2Qqy3JCWQH/odtGNwi63UbY36Lqla1OSvYL0RvuO7DRmN4URTM6fvvPpnKNzwjJt
#: Cm7ZYKfHxrlmA3bIrWA9NuSFYIMTZqVVEJj75K/8mVu6uXtws8if+XN36+5IfRW570Fb+HfuwV+TeuEvEfsYuW8Q37uZewSmqZWo
#: BJKxJJejChbFy2HNh5TA1NCTnBueWGEq5J5OOwbiUgZOzH0mPH8eua/+o3vCb+lP3QOOjxSfUChzX9xtoLhE8rm7ha8cJWyQcVWJ
#: HqtkGoB+4S5P+O4D+TO6tijTgJCJgisqBFeSVwJ83j4nZvu9UDcYy1qpHstlmopyDS8SQ9dsnJXlZSrLYaxNgG6smTSCB4g+Qg6l
#: UmzwmoKNqGDcBiiOQWIH2uaMONuaW6lLYpLoI0A1KJkc5hayrm2qNSoHdrlWlLIJVZZMCTdm0trAw0AEBBzDuqRqN4H4V5qnIg0U
#: qPrDVja8KFqxGokSobs9VuhUKOonnaUcI55IOwk+PeqUJJkoSZWNwfLZmEpDsa0GfMzfzl7AF2mgYZpSrE5TF/YxFWv+Hb79l/hu
#: r/muAbqk+/9Luv8iZ5Cucj2m5qHkFBda0cyC4pWNKytGjWHaTNdq4kNzpBUFda7i4zLWWQbeB0aIJI/R1wNZ0qQigUUz6aHJLMwu
#: rtbxk7byGHGkVTNDbe+MKEDJajpfFdLm8RiT2KhJrjMpVAq5EGYsyxVaB+U5DdxJLiobzLkozYQ1LUiCpaiPj5WI12Rbw4pZq67x
#: /ulV3BleWhAaj6t5FifM3fhTf4HnjBVF73uOHfTkP2BVbG/tRhu0EbApZrBd471f+cto903kfuP1/6F9Ee3sbfYibIUZYLBR3ALy
#: PWlRf6sfbXQi+5tg427cj3YRLpDpLmyaAQODOQCu4AAPAC7dTwTMEBBWIrFahFNzfw73wt1GOINFhP05Y7hUwVejMP0LBvZKwA
#: =
#: eJzdld1u0zAUx19l8nUu2sIm1FdBU2USN7Hm2JHtDFVTJbZd7AYYQlzBBOINKrahffMKzhtxjtMmrkTZuoUbVFVx7P85Pj75neM9
#: Yiy1jAz3yFjpnFoy7EfEllqSYS8icUY1jS3TBhU7c6WkOTyJ++zO3WV1sOFOqnfuGn531Rt3QSJSCDphGiVf3Kzarw5g5chduRms
#: ySImwzEVhkXE8MQ7OnMXYH3hfrqZu632QZUymXgPY5ZTwWCGCk4NgzheNhuT7chHDZOyFCIiGU8SJlv3LNbMLhbhoDLhMh0p7V3X
#: s2OuGfUuBiDZ4UKQ4TMUa2aMz0EGZjAir5TNCMZsS2q5khhJrHbBVe1lzNPMwliVNlEKMgbRZUrglrVUWJyKqdaTeg7e0lL61PpV
#: eApFE5Y0uU/nY03zfD40BZMg3YpIrhIG0da26LigMbcTv6aKIA/xRHBM5whCayYTrlE7fwP/Cj79C++fJT4MXZ9/YY2p355OQZGp
#: 17IOH3X+LHUyBTV2ZCwr6okp+lUmROaDuwEW9jfcN/jUl+5qCZaPCFB1VB262/VB+QMm881g1jM4Qzphy06pedZQ038CNcuoQCLO
#: 3J37AfWyEphAE2DTvw+bzQAbWow021WiDqYLfAb34NMGunVfoL3p2qzlPC3xZC1tJ/C9T6FXXFdvN9xXYOsAXk59G2qoY2KUUqs6
#: AS7YL6BsD22WwzkOw8GOmWDnDRXvQ8U57hPHq31Uh6DgSEaggP9N6OXOXeLBNaZsSba81fSJFdFvKmLw4IowDLZ7UBsFICzUwOrC
#: WAjWaaa9tioW5mFBDB5bEFtdt9OECqtkiPgnAPMaL1jfMxdU1/YeaKvLgOdfIEQSbqvjv7LcaY/sNUT0/sXNmjGpJ6uBqJfDJrm5
#: Bg+1dUgDmj8Oh8HzrnkwguchDd99s7r5r0h4eG/QLIcRFshKGFrJcJ3LqOWhddDJldk1EtgjWEG1xQOAMQROF2u/ATG9hA0
#: =
