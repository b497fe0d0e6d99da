## Засада у Вороньего моста: ход 2
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Веда
##   Очередь: 6
##   Ранения: нет
##   Стресс: 0
##   ПД: 1
## Вокруг вас:
##   Мирон, в 9,1 м. Очередь: 4; Ранения: нет; Стресс: 0; ПД: 1
##   Гордей, в 10,3 м. Очередь: 5; Ранения: нет; Стресс: 0; ПД: 0; Состояния: в схватке с Брандом
##   Бранд, в 10,8 м. Очередь: 3; Ранения: средние (2/5); Стресс: ?; ПД: ?; Состояния: лежит, в схватке с Гордеем, пешком
##   Лука, в 12,2 м. Очередь: 2; Ранения: нет; Стресс: ?; ПД: ?
##   Ярослава, в 13 м. Очередь: 1; Ранения: нет; Стресс: 0; ПД: 1; Состояния: в схватке с Фомой
##   Фома, в 13,4 м. Очередь: 7; Ранения: нет; Стресс: ?; ПД: ?; Состояния: в схватке с Ярославой

персонаж: veda
ход: 2
## Ваш текст. Он попадёт в пост как есть.
текст:

## У вас 3 Пункта Действия (ПД). Непотраченные идут на Реакции до вашего следующего Хода.
## Цель — это имя, `ближайший` или список в порядке предпочтения.
# действия:
## 1 ПД. Только это действие можно повторять. Выход из схватки даёт врагу Атаку Возможности.
#   - движение: {к кому: brand}
#   - движение: {куда: [-6, -4]}
## 2 ПД, зато без Атаки Возможности.
#   - отход: {куда: [-12, -4]}
## 1 ПД. К любому действию можно добавить `иначе` — на случай, если оно невыполнимо.
## `по скакуну: да` — бить скакуна; `добить: да` — убить даже того, кто упал только что.
#   - атака: {цель: [brand, ближайший], иначе: {движение: ближайший}}
## Горсть углей: 2 ПД, до 20 м.
#   - колдовать: {заклинание: 'ugli', цель: brand}
## 1 ПД: захват, подножка, обезоружить, ослепить или оглушить.
#   - трюк: {приём: подножка, цель: brand}
## По 1 ПД, до 10 м.
#   - запугать: brand
#   - вдохновить: miron
## Встать и поднять оружие — по 1 ПД, отпустить — даром, перевязка — 2.
#   - встать
#   - поднять оружие
#   - отпустить
#   - перевязка
## Пропускать действия, после которых осталось бы меньше стольких ПД.
# оставить: 1
## Реакция стоит 1 ПД. Без этого раздела вы защищаетесь всегда, когда можете; `реакции: []` — никогда.
# реакции:
#   - парировать: {против: [brand]}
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
# шёпот: {кому: brand, текст: Последний шанс.}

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
#: eJxNU9FqGzEQ/BWj50uwkzSl/pUQjHy3OavVSYek8xGCoU4pfUig0Bb61rR/YNoaWlKnv6D7o87q7NoPB9rR3s7u7OhGXFlXySDG
#: o0y0MyvGYk6FFJkoZUVifCOCChoHET/HVbeMq/gzrgbdm0H8EJ+61/Epbrr7uI4/4tMg/gG07G7jCv+7RpMnFBZaFgU5QFqaspEl
#: V3MN4nwmncwDOQ+ixeIAYGKTGhDgWTMn8mstr/lOxAfwPnZ3zA3c1LkYX0ntKRNeFemv7ynjHhl3cc3jkCnSv1dUSQyUCamV9ATq
#: i8ssqYCjabTOxEyhYbMvSbnjQfpLH6QplCkn1qWCPcoKXhy9OB5mR2fHw0sGglPTJjDBjchtNeWU02Empk62KH56iqRSaRWuxfgM
#: eE0upzooa/q4VVrXtmWOZ+fokLS2rZ+pGtfPIZZ/hYRUvUIdKHAC0clbPae0TU0SDfY/jJCvjApKBsXX21FqomIX2Dk5bSVicEtX
#: 2calY0uy5pb2C/nLW8b3FiJOrWl8yvPYXb3VDGyV8l7pQ6pts02p1WG1j2wjdk13D1vBR4/Y9292h/WhHwq2QerJEOqKQuWU0B0z
#: +wbNmv8LSgHPtV1fi7jY9hggUH9U5mXjFPWBrJNiucVmeQFbU8xIF5Pp9a6wlj5g8f2d11LtLbLXdhJskBrlhvwEOBu7I1PC9kX/
#: p21CIs25z2QkBna6sRF38qRncdAW4/FL9y6u8fDwKGD+sTiHVPEr3uUG0Cb+6t6zqgi6W775BmGRDIGXwIcMPcRPOI4EC8eT83SL
#: xT8dxIxb
#: =
#: eJzdmM1u4zYQx1+lYK+yIcuWk+YV9hGCIKAl2mZDiwZFxXWDANks2h4SoNj2uAV66b3pNllkm4++gvRGHQ6tLyd21l4XcHuyKVEz
#: w5kf/xzphMSaakb2TkhfqhHVZK/lEJ2oCP8EQ6pooJmKzYwpDMxvREfwBEl/z87Sx+x1epdepe/TK+KQsaBTpsy9d+kt3LnNvsfr
#: 0Tgge30qYuaQmIf49Pv0Mb3LLtOH7CK9gTkDFoX4bJ+NqGBwhQpOYwau962vK3LgYJhwKUqEcMiQhyGLStMsUEznN2FlUcijwaFU
#: aNheNUvc95q+4zXdAzPUivcSzXCFgRz1zATfc0hP0QmY7sBfOuCC6ykMdmGNTAVsrLk0N32HTLgQYzkxHjouxMeEkJN4yMdgxj2F
#: MI5gAlofMcFg6WBQMAoh2UkmzRJC5BG1RlvwEI+45jA+ZsVqxoyF+UAeMyUkhTF4pGokE4V2J4yOjYmiRlCDq/QPyPOPkM+ejJIY
#: HcZQV3CtVcLA2YjHMRdVTzZgc0smUZFQHJggZumewDiMMYZYKxbbvzz6OlGc2QHNFwiVMKszxYSsD5kID3vT3LCgsYZC2XuxoLws
#: aZmIQy01FWBuxyEqMbPBMIsGdGBC2gcwRtQAIhONrgMTLZbfXEBzsKCBgWFapfhnYPgsvU5v0o9Vgl8l30YsWJXdJ+Ruili32XUa
#: brO9ENlOt0C2W0W27dWRbbtLke08i2zLeB0KpnlgAdIyGQwjLHnLFEnzEQ9RSNalt/UMvem9yTPU57yk1yvozUv6L+PrbhhfP8fX
#: r+ELtYvCl/kdcVVP0S8gsiDD6UMV3ux1dpH9sDXwNlpu03X8JYJrhHVGb7tbodefo9ffXYVeSClm19uUxD4L6QPk80MJaGOxvpbP
#: 3GVv0r8WSbJjAzfLaeKCtlyQC6I7VaJfRPmYhbV24ieQ4Ou5NuJXZPUCWL3cQBuxMZ6/ApwbnSU8G5XNeW5XGwh3roGoq7HfneN5
#: p67GYCdAnKG4UhxbZa41E2uC7T4H9t/Y3T1m35Wgup+sviQZCP7knAVhOs8uvwD6/wRht0duIGNtF2Wp94xYkJAHtlfKPZ9uKf1u
#: Tn93Jfqt3lfy89Z0uCAm15UNYONB7K0wzKjHNJrpH3C/LFZwggU8B7O3oDeb4r8FBXKXqXlJv/n7qfQvV/NNkn2f3uDxuDLVJYPV
#: wr2xpSNlB1YPYBZlyzNgVzCtsdmDTitE7GblmEt1HUQ6oVOzKRZvA2+1bUDG0FgwsrHmvF3rbmZt94u7Apv4Sm5/A3W/r50Jn70l
#: NrUJ2lCZZe+Q274JQBUeUeLPPm8jbKcY79Twwy8XL8InkqMafO9Mk7a98DX+y/RBYoG+7DJ7+z+irxA/b4VWANYSsjFV2k42SzOx
#: nZA+HyQKqTkhk6GEpCHG1U9YBicaYIA23lBOygjns7L4u10gBVaKfNnq+326S06d3OdMuZ9+hljDcf1TyxKn9i23fHt0/PUcVl+O
#: l7jDN5Git4fOfj1v5QvMEl+278tPd8dd4MrKyyJP1V6x9NVrd9xWWPGFp2muGOvSUh7BSzyhdBaeGmu6KgX3qasD3MryqJBRRnWx
#: PY646aXJUKrY6O1Y8kibO5jgA7ONe0zM92qljx3qe20XfQzZN8bmLLDeTEeQwUbHaQOIp6f/AP8oLzc
#: =
