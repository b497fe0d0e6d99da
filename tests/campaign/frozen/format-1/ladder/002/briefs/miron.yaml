## Засада у Вороньего моста: ход 2
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Мирон
##   Очередь: 4
##   Ранения: нет
##   Стресс: 0
##   ПД: 1
## Вокруг вас:
##   Веда, в 9,1 м. Очередь: 6; Ранения: нет; Стресс: 0; ПД: 1
##   Гордей, в 11,9 м. Очередь: 5; Ранения: нет; Стресс: 0; ПД: 0; Состояния: в схватке с Брандом
##   Бранд, в 12,1 м. Очередь: 3; Ранения: средние (2/5); Стресс: ?; ПД: ?; Состояния: лежит, в схватке с Гордеем, пешком
##   Ярослава, в 12,9 м. Очередь: 1; Ранения: нет; Стресс: 0; ПД: 1; Состояния: в схватке с Фомой
##   Фома, в 13,3 м. Очередь: 7; Ранения: нет; Стресс: ?; ПД: ?; Состояния: в схватке с Ярославой
##   Лука, в 14,8 м. Очередь: 2; Ранения: нет; Стресс: ?; ПД: ?

персонаж: miron
ход: 2
## Ваш текст. Он попадёт в пост как есть.
текст:

## У вас 3 Пункта Действия (ПД). Непотраченные идут на Реакции до вашего следующего Хода.
## Цель — это имя, `ближайший` или список в порядке предпочтения.
# действия:
## 1 ПД. Только это действие можно повторять. Выход из схватки даёт врагу Атаку Возможности.
#   - движение: {к кому: brand}
#   - движение: {куда: [-7, 5]}
## 2 ПД, зато без Атаки Возможности.
#   - отход: {куда: [-13, 5]}
## 1 ПД. К любому действию можно добавить `иначе` — на случай, если оно невыполнимо.
## `по скакуну: да` — бить скакуна; `добить: да` — убить даже того, кто упал только что.
#   - атака: {цель: [brand, ближайший], иначе: {движение: ближайший}}
## 2 ПД, до 40 м, не в схватке и вместо атаки.
#   - выстрел: brand
## 1 ПД: захват, подножка, обезоружить, ослепить или оглушить.
#   - трюк: {приём: подножка, цель: brand}
## По 1 ПД, до 10 м.
#   - запугать: brand
#   - вдохновить: veda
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
#: eJxVU9tqGzEQ/ZWg542xW7uU/ZUQjLyr2Gq10iJpsxhjqJ2HPCRQKIW+lF7+wLRxKU3tb9D+Uc9Ijp2+7YxmzjlzZnbBroytuGf5
#: IGPtzLCcVdIazTI25ZVg+YJ56RU+WPgUNt0qbMJD2Jx1N2fhQ9h378I+7Lr7sA0/w/4s/EVq1a3DBv22UcIJIDPFy1JYpBTX04ZP
#: Cc02iIsZt7zwwjoQLZfPEkSsowAWPoffiQcdteJzemWguetukdF1wfIrrpzImJNl7PiB6keo2nV3YUujCF3GropjlIxxJbkTIL24
#: zKIB+NSNUhmbSUjVJ0BRWBohPTrPdSn1dGxshEtZMu/ifNDv9bNRr39JCW/lpPFEsGCFqSZUMnydsYnlLcBfvkLRVCrp5ywfvcBU
#: whai9hK+5yPUtVKp2rTEMexDoVDKtG4ma4phk3uLgohu4agoWQ6QwkCW1DzBDFAmtfQS8bU4TlALqk6BuRZWGY4YHNxWprHpDASv
#: CeK0gR38/AXfJkY3oD1HkcOmIMfbRoCpks5JJZ73PHY34c+p5/+WLAmncXpxoFqkgQjLNPpoeQxI8mEhLeLSRcXOW+HSp9RvGitF
#: Cngd2QqDXZEXhzXPhCrHk/kTsOLOY5XpzSkuT0s/2Tb2xnMFuBGdM1UPMyb0lEfPqdM0PpIWpDOeBiUi0DKd1pMnh+mOsigfvnS3
#: YYvj3oaH7h6uDWFY+IZ/bIfUDnf/Ptm/7db08r1bUzFuf4V8n1Jfw0d8DhgZR5PTdMvlP8gXc6g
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
