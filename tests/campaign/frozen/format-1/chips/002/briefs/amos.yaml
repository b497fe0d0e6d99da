## Высокие ставки. Станция Сухой Ручей: ход 2
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Амос Пайк
##   Оружие: капсюльный револьвер «Вдова» 0/6 (вложено 2; стреляных 1; запасной барабан 6/6; запас 9)
##   Обстановка: укрытие, огневой контакт
## Вокруг вас:
##   Кейт Мэллори. Оружие: кольт 3/6 (стреляных 2; запас 13); Стресс: ☹ 1; Обстановка: укрытие, огневой контакт, на улице
##   Мигель Ортега. Оружие: двустволка 1/2 (запас 5); Обстановка: укрытие, огневой контакт, на улице, действует только правая рука
##   Далтон. Оружие: винтовка Генри (магазин открыт); Обстановка: укрытие, огневой контакт, на улице
##   Слим. Оружие: ремингтон; Обстановка: на виду, огневой контакт, на улице
## В капсюльном револьвере «Вдова» пусто. На перезарядку бросают 2d10.

персонаж: amos
ход: 2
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
#: eJxtVM1O20AQfhVrT61klUClSIRHqZC12Ot41bU3Wq+JAopEQJQDVal4ANqeewHaUHCaVOIJ1m/Ub9YJidQeouz8f/PNjI9Zqk3O
#: Letth2yYadZjPNclC1mf54L1jpmVVuHB3HVz2UzcwtXu0U2DZtKcult3T+KbwH3z0rz54B6bKxLPmnP4PgXuK54XbuqekNNUSpQC
#: xVicyQFVUbzoV7xPBUwFOc644bEVpkTt8XhDQVgKj4m5z+63WzSTwH1B0SdXI3Cg+IicgBOmk+aiOXNz6ItBzHopV6UIWSkTH/4T
#: Hczwe/CQJ9SsKBIfnXM0GzKuJC8FMLx7KQZt23NzgtCa7YeeOvgUlVIhy2SSiGJdS8SGOm2NpeVFIot+pI2v02pTaQT3Kd7C5b1U
#: yo+htEaUUHaQFGF4sQNtM0YN2IpbqQsCFutDpGqzpLKfWYKUaUV1PPBrNLrAhG7JEHNjRq0FUr8qiOBNH0hK80QkvjDR3qf3DqbG
#: 83ypLgeiaHcl14lQNEg+iIw41KoFA5HH0o5YrxsyPdggJB4pSSRHurIvykQa8l1KqIMF3PVlROLRmJaHVTBNZI2zu4Gz8z+cnfE+
#: 7VCZ6WHxLyWUxjPSTkPx0kalFYNWMW7nu1o7T5e0Iqc8JR8WkU5TNHxghIizCPQeyIJWB8Us6KVtl6lfJqJobfeELS2bxGllvSYH
#: JKspvsylzaIhdqEV40ynUqgE71yYoSxW2TbpX5WBOc5Eab06E4UZsZaW2Gvy6uhIiWgNdqlYIVuK63wg3wDZasjRWt6nK9VY73Yx
#: sVQ3uL8zXBe+E3RuNc7sD27nk5s1H3Fwl/gs4IimmMPCq+7dtDkJnr+vx/M8Czpb3eAV3jNoHuA8d4tgZ89/d3zwrLmiXM15sL0X
#: uF9UA7c5IT/67Nz5Q72lfzcPulvdTadg9zXacDfubvkZm/uyNZ0BA/QaDVzCgAbCAKYfcGjhInONv7mPqptThuZzvlqZ8V9xJkuf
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
