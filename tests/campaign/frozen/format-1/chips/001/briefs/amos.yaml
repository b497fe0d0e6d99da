## Высокие ставки. Станция Сухой Ручей: ход 1
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Амос Пайк
##   Оружие: капсюльный револьвер «Вдова» 1/6 (стреляных 5; запасной барабан 6/6; запас 12)
##   Обстановка: укрытие, огневой контакт
## Вокруг вас:
##   Кейт Мэллори. Оружие: кольт 0/6 (стреляных 6; запас 18); Обстановка: укрытие, огневой контакт, на улице
##   Мигель Ортега. Оружие: двустволка 0/2 (запас 6); Обстановка: на виду, огневой контакт, на улице
##   Далтон. Оружие: винтовка Генри; Обстановка: укрытие, огневой контакт, на улице
##   Слим. Оружие: ремингтон; Обстановка: на виду, огневой контакт, на улице

персонаж: amos
ход: 1
## Ваш текст. Он попадёт в пост как есть.
текст:

## Вдова:
##   база: полностью — одно гнездо от начала до конца
##   база: снять капсюли — снять капсюли и вложить один заряд
##   база: вложить — вложить три заряда
##   база: вогнать — вогнать три пули
##   база: капсюль — надеть три капсюля
##   Nice: полностью 6, вложить 2, вогнать 2, капсюль 2, укрытие 1, скорость 1, реакция 2 (манипуляция, которой нет в базе, стоит 3)
##   Damnit: меньше 2, меткость 1, стресс 1, уронить 2, конечность 1, голова 3, грязь 3
##   шаги: вынуть 3, вставить 3, сменить 6, запасной 0
# действия:
## Основное действие, одно и первое в списке: бросок 2d10. Перечислите по порядку, на что тратить фишки.
#   - перезарядка: {оружие: 'Вдова', Nice: [полностью, скорость], Damnit: [уронить]}
## Простое действие: 6 Nice! на шаги и выстрелы, без броска. Выстрел стоит 1.
#   - зарядить: {оружие: 'Вдова', шаги: [сменить]}
#   - выстрел: {оружие: 'Вдова', выстрелы: 1, цель: dalton}

## Всё, для чего в правилах нет действия. Решит мастер.
# просьба: Гашу лампу.
## Слова, которые услышит только один персонаж.
# шёпот: {кому: dalton, текст: Последний шанс.}

## Ваши броски, если бросаете на форуме. Недостающие будут брошены за вас.
# броски:
#   перезарядка:   # d10

## Строки ниже хранят то, что знает ваш персонаж, — для проверки. Не меняйте их.
#: eJyFVN1u0zAUfpXIVyBFbB1aL8qjoCnyErexcOLKcVZ1U6V109jFEEN7gAHX3IxBYUtpkfYEzhvxHbtde8dFFJ//73w+xyesr03B
#: Let1YjbKNesxXuiKxWzAC8F6J8xKq3Bg7qa9aqdu6Rr34GZRO23P3J27J/FV5L56adG+dw/tNYnn7QV8HyP3BcdLN3OPyGlqJSqB
#: YizN5ZCqKF4Oaj6gAqaGnObc8NQKU6H2ZLKlICylx8TcJ/fHLdtp5D6j6KNrEDhUfExOwAnTaXvZnrsF9OUwZb0+V5WIWSUzH/4T
#: Hczx/fKQp9SsKDMfXXA0GzOuJK8EMLx9LgZt6Lk9RWjDDmJPHXzKWqmY5TLLRLmpJVJDnQZjZXmZyXKQaOPrBG1fGsF9itdweSeV
#: 8tdQWSMqKHeRFGE4sUNtc0YN2JpbqUsCluojpApZ+nKQW4KUa0V1PPAbNLrEDd2RIeXGjIMF0qAuieBtH0hK80xkHgPRPqAzQBhe
#: FKtjNRQlmtqPWaEzoegi+TAx4kirAAYiT6Uds143Znq4RUg6VpJITnRtn5WZNOS7klAHA9jZ83VE5uGYQMQ6mq5kA7T7P6C7kwMa
#: oirXozJ0TqGehnAFilc2qawYBsUkXOp61jxH0oqC+Kz4qEx0v48uD40QaZ6A00NZ0ryggAWnNOKy7yeIeNnYPUsryzZbWlmvKQDJ
#: aoqvCmnzZIQBCGKa674UKsO5EGYky3W2bc7XZWBOc1FZr85FacYsUJF6TVEfHyuRbMCuFGtkK3GTD4QbIFvfbLKRD2g1NWY6TCMm
#: 6RZLd46VwuNAO9Zgt/5iYT66efsBW3aFtwCbM8OsLb3q3s3a0+jp22YEn+ZRZ6cbvaA1867z9poi24to/03kflNGrN/ULcLL8t3v
#: 4h393SLq7nS3naLO3kugdrfu++qpWvgqDY06A9IGeK9gAN44gukHHAI6pG7wW/iopj1j6LXg6wmZ/AMD3TjT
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
