## Высокие ставки. Станция Сухой Ручей: ход 2
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Мигель Ортега
##   Оружие: двустволка 1/2 (запас 5), скоффилд 1/6 (стреляных 5; запас 24)
##   Обстановка: укрытие, огневой контакт, на улице, действует только правая рука
## Вокруг вас:
##   Кейт Мэллори. Оружие: кольт 3/6 (стреляных 2; запас 13); Стресс: ☹ 1; Обстановка: укрытие, огневой контакт, на улице
##   Амос Пайк. Оружие: капсюльный револьвер «Вдова» 0/6 (вложено 2; стреляных 1; запасной барабан 6/6; запас 9); Обстановка: укрытие, огневой контакт
##   Далтон. Оружие: винтовка Генри (магазин открыт); Обстановка: укрытие, огневой контакт, на улице
##   Слим. Оружие: ремингтон; Обстановка: на виду, огневой контакт, на улице

персонаж: miguel
ход: 2
## Ваш текст. Он попадёт в пост как есть.
текст:

## Двустволка:
##   шаги: патрон 10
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
#: eJydVdlu1DAU/ZXITyCNWCrKw/ApqIqM40ksHDtyHEZDVakLy0MRSDwjBH8wtB3oQssv2H/Euc5MJ62EEDxE8t2Pj++92WYT62ru
#: 2fjhiE0ry8asVmUnNRuxkteSjbeZV17jwMLHeBj3wlU4D6dhkcW9uB/m4YjEe1n4mqTL+Cacxg8kHsTX8D3Lwhcc34ZFOENO12nZ
#: SpRjolJNC43mpux4SQVcB1lU3HHhpWtRe2dnoCAsJmFi4RMgHCPnRXyXhc9xF8UXUMyRoNF8Rs5M6rzk3kJlGsHGE65bOWKtKlKG
#: E2S4wPc9od6j+0pTpMCa474jxrXirQSMpzfqsa1RIo3wUcxNOB+GcE6RpSByhx7vhx4LqiPEn3PEA3go097wwPdzmOUqcds42dxy
#: u1kKZFaqKAjyigwpHL2G6bSG5LkplClz6xIRvXainOTpumiR9rnSmo03yNnJFsoHSIowAuhUWXlGFPuOe2UNUSfsC+Tq00yWDrbz
#: hbV4YVBZWU01ybWtrC87Q1rBnZut1KKyEyV1QQbYE/ErXxy15YUsEjzqlZLOQOV4XS+PbSONT6faFujt8XU4VWq4UH6WLmWbATli
#: phV1RA6418pCOfJdSiiBkdlMFWSRgLiek1Uwtc8WiF9f4l8Qbw4QXycYYn78v5g3Hv0VNKGu7NTcehoKSC/Tt4fmrc9bT623zdKL
#: DMjt9czZzhSMEtLgrOY4vaPysk4F+NTkdjJB0DMnpahytMAzZWgQ1/mcmqTRBAEDO0kri5MvrO47Tljtk6YGXG8Tnlr5Kp+icXtx
#: wGkt3VSZVbZBlusyMItKtj6pK2ncjPUPJZKm7l6+1DJfg10qVsiW4jofiHZAtqzS5GuZGkZYzGI/RNssjfEBdhUWb7+8jrBUaQEf
#: YfgvsILn2cP7G9md8APr7FeYx71s8+4IOxqmq/gqvkrb7gROj7M7FBh3+1WD3XcYX2ebT7JB6Maju8AUPodvyyV/iSq06OcoDhzn
#: QHMIA9CMMpiO4bBIULDuURBJKeo87sN8CWyIwa7Fv4H8T+hf0IOHfhH3MxyvaLVSbBZ+ARv9V+ZYhOnaVBeM1Lzpm25n5zc7WeZm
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
