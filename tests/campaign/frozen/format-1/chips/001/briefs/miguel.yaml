## Высокие ставки. Станция Сухой Ручей: ход 1
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Мигель Ортега
##   Оружие: двустволка 0/2 (запас 6), скоффилд 1/6 (стреляных 5; запас 24)
##   Обстановка: на виду, огневой контакт, на улице
## Вокруг вас:
##   Кейт Мэллори. Оружие: кольт 0/6 (стреляных 6; запас 18); Обстановка: укрытие, огневой контакт, на улице
##   Амос Пайк. Оружие: капсюльный револьвер «Вдова» 1/6 (стреляных 5; запасной барабан 6/6; запас 12); Обстановка: укрытие, огневой контакт
##   Далтон. Оружие: винтовка Генри; Обстановка: укрытие, огневой контакт, на улице
##   Слим. Оружие: ремингтон; Обстановка: на виду, огневой контакт, на улице
## В двустволке пусто.

персонаж: miguel
ход: 1
## Ваш текст. Он попадёт в пост как есть.
текст:

## Двустволка:
##   шаги: патрон 5
## Скоффилд:
##   движение: шаг, бег, на корточках
##   Nice: патрон 2, укрытие 1, скорость 1, реакция 2
##   Damnit: меньше 2, меткость 1, стресс 1, уронить 2, конечность 1, голова 3, грязь 3
##   шаги: вытряхнуть 4, патрон 2, закрыть 2, вынуть 3, вставить 3, сменить 6, запасной 0
# действия:
## Простое действие: 6 Nice! на шаги и выстрелы, без броска. Выстрел стоит 1.
#   - зарядить: {оружие: двустволка, патроны: 1}
## Вместо числа патронов можно перечислить `шаги`.
#   - выстрел: {оружие: двустволка, выстрелы: 1, цель: dalton}

## Всё, для чего в правилах нет действия. Решит мастер.
# просьба: Гашу лампу.
## Слова, которые услышит только один персонаж.
# шёпот: {кому: dalton, текст: Последний шанс.}

## Ваши броски, если бросаете на форуме. Недостающие будут брошены за вас.
# броски:
#   перезарядка:   # d10

## Строки ниже хранят то, что знает ваш персонаж, — для проверки. Не меняйте их.
#: eJydVNtO3DAQ/ZXITyCtWkDAw/ZTKhSZxJtYdeLIcVgtCIlr+0BVpD5XqP2DLbAtl0J/wf6jnnE2bKhUIfXBkmc8M+d4bntspE3B
#: LRuuDtg412zICpk1QrEBy3gh2HCPWWkVLsx99mf+0D26O3fjZpE/9Edu6i5JfBW5b0F68O/djT8n8difwvY2cl9x/eBm7hYxTaNE
#: LQDHklxWNTSKl1nDMwIwDeQk54YnVpga2Pv7PQVxKQMn5r6AwhVi3vuPkbvwBwCfQTFFgErxCRkzoeKMWw1VWSVsOOKqFgNWyzRE
#: uEaEe5wfgfUh/VeUaXAsOP47YFxJXgvQePsMj20NQtKIH/k8p3Pep3ODKCklt2/xqW8xI5wk+XcMfwwLWdbPLHB+9aM8htxWRlR/
#: mT2HQjJzmaZEuUuGSAxVo2yUgmR5mcoyi7UJiWi1I2kED99Fi9TvpFJsuEbGRtRQriAo3IjgtrY5owzbhlupS8pcLQDXBhnJLLe4
#: 68amWqO+SGSuFSEGy1zbrClJm3BjJp06yfVICpXSA95D2jtbXJXmqUgDD+qUbH43vCjm17oSpQ23Qqfo7OGTOyFVPJF2Er6kq15q
#: komS1A8x6D4pU2nIdi4BAgOzGRBEGoiYNiOdMzXPFtK++ESP8epLjDd6jJ8C9Dlv/i/ntfUXSRPrXI+piEg82YWCtD2heG3j2lK/
#: kWK/nYhuQEOJpBVFqB8fl7EejUB82wiR5DGquy1LmrBFHYwchZnD33rvJHUvRuxotYO2hForGzQFKFlN/nUhbR6P0ZGt2EtXIcxY
#: ll20XpQnGDwnuahtUOeiNBPW1iAJmqLZ3VUiXpCdKzpmc3ERDzk0YDZHqeKFTL2QaAxZOx57LMznMZYQNmq7lS6xLWmzXmKq77Fb
#: p9HK67Voyf3Envrtpv4w2lweYPni6dGf+JOwxq6j1deb0RI5+oN2h2CpnfnTaONN1HNdW18GJ3fhvs+39wNQaINPCfwBYJBu3LU/
#: HkR4uYJqFphgjQMPMcnpzh/hmaxBHTsUOz8sl4J3/bD/B9xKs1M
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
