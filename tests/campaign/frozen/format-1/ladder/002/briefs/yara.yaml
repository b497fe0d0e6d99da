## Засада у Вороньего моста: ход 2
## Этот файл — ваша заявка. Уберите «# » перед нужными строками, заполните их и отправьте файл целиком.
## В нём тайны вашего персонажа, поэтому отправляйте его только мастеру. Для открытой публикации уберите все строки, начинающиеся с #.
## Проверить заранее: turnproc check ФАЙЛ или форма заявки от мастера.
##
## Ярослава
##   Очередь: 1
##   Ранения: нет
##   Стресс: 0
##   ПД: 1
##   Состояния: в схватке с Фомой
## Вокруг вас:
##   Фома, в 0,5 м. Очередь: 7; Ранения: нет; Стресс: ?; ПД: ?; Состояния: в схватке с Ярославой
##   Бранд, в 2,5 м. Очередь: 3; Ранения: средние (2/5); Стресс: ?; ПД: ?; Состояния: лежит, в схватке с Гордеем, пешком
##   Гордей, в 3 м. Очередь: 5; Ранения: нет; Стресс: 0; ПД: 0; Состояния: в схватке с Брандом
##   Лука, в 4 м. Очередь: 2; Ранения: нет; Стресс: ?; ПД: ?
##   Мирон, в 12,9 м. Очередь: 4; Ранения: нет; Стресс: 0; ПД: 1
##   Веда, в 13 м. Очередь: 6; Ранения: нет; Стресс: 0; ПД: 1

персонаж: yara
ход: 2
## Ваш текст. Он попадёт в пост как есть.
текст:

## У вас 3 Пункта Действия (ПД). Непотраченные идут на Реакции до вашего следующего Хода.
## Цель — это имя, `ближайший` или список в порядке предпочтения.
# действия:
## 1 ПД. Только это действие можно повторять. Выход из схватки даёт врагу Атаку Возможности.
#   - движение: {к кому: foma}
#   - движение: {куда: [5, 2]}
## 2 ПД, зато без Атаки Возможности.
#   - отход: {куда: [-1, 2]}
## 1 ПД. К любому действию можно добавить `иначе` — на случай, если оно невыполнимо.
## `по скакуну: да` — бить скакуна; `добить: да` — убить даже того, кто упал только что.
#   - атака: {цель: [foma, ближайший], иначе: {движение: ближайший}}
## 1 ПД: захват, подножка, обезоружить, ослепить или оглушить.
#   - трюк: {приём: подножка, цель: foma}
## По 1 ПД, до 10 м.
#   - запугать: foma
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
#   - парировать: {против: [foma]}
#   - парировать: {от ранений: 2}
#   - уклоняться: {остаток: 1}
## В захвате: сколько раз пытаться вырваться, по 1 ПД.
# вырываться: 2
## Не бить вдогонку тому, кто выходит из схватки.
# атака возможности: нет

## Всё, для чего в правилах нет действия. Решит мастер.
# просьба: Гашу лампу.
## Слова, которые услышит только один персонаж.
# шёпот: {кому: foma, текст: Последний шанс.}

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
#: eJxNU9tqGzEQ/RWj5yU4IaHFvxJCkHdlW61WWiRtjAmG2qXtQwOGUuhDoW2g73WTGNKm9jfM/lHPaH3Jm+Z2zsyZ0bUYOF/KKHrH
#: mRiPnOiJifRSZGIoSyV61yLqaPAQ9IWWzYyW9EDLTvO2Q59o07yhDa2bG1rRPW069A+uWTOnJep9bVRQABZGFoXycBlph7UcMpqv
#: YecjUOVR+QCi6fSZg4ltakDQL2YB8xO47xJ0ZeSEcwR9pUdEHpv3yW+rXPQG0gSViaCLVH2HDp/Q4br5SCseS9ki1Q5UKTFYJqTR
#: Mii0cN5yLcVFllSBy9bGZGKkMYA9QKvc82BtMERpC22Hl84n4NbLip6fHJ1lJ0fdCzaj1/06Ms21yF3Z54Szk0z0vRwD+hRPOdRG
#: xwmMl5hR+VxVUTsOnmE32pjKjZnhtIv+lDFuHEa6AkwX0oXXSEjopTIKowPQKImW2iSsN3doUVvZgh6jSFsdNewrtZ+mUqrYGe5K
#: eeMkbDBKX7raJ9yxkhVD7HeU7uI3dF5Az76zdUiEAesEdfS1AlmpQ9DmOVPbMIdcbfeCJoOb2Mo9hl2E1EOIXoX2qe2r2mvVGnI3
#: IDbB0/EyofpImeKyP9kBGxkiFtXGgpH6sNKDEJfRRWkA94JPmLMBrOwQZ1vwiQxcKflAXB0Tdc7dpvWzI8FN2/PZ6bOdcd8c++lb
#: 84FWOLYVPTQ3UPAYwtEPqLiGa42LXvDxwmjmHLlt5pyMzzWDv8uu7/R5V3e7/XabZnGovevA945/DCJ/aQWzQz/xG/BJ6Y9g1Vk2
#: lmY6/Q80Tpvf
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
