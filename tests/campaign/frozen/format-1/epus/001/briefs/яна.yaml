## Засада в Орловия проход: ход 1
## Този файл е вашата заявка. Изтрийте „# “ пред нужните редове, попълнете ги и изпратете целия файл.
## В него са тайните на героя ви, затова го пращайте само на водещия. За открито публикуване махнете всички редове, започващи с #.
## За проверка: turnproc check ФАЙЛ или формата за заявки от водещия.
##
## Яна
##   Поле: (-1, 1)
##   ЖТ: 38 / 38, Издръжливост 20 / 20, Съзнание 22 / 22
##   Действия: основни 5, допълнителни 5, от тях за движение до 4; ответни 10; цена на удар 1, обсег 3
##   Тяло: скок 345 см, катерене 38, плуване 45, вдига 18 кг с една ръка, 54 с две, 90 с цялото тяло
## Около вас:
##   Радомир, на 1 м. Поле: (0, 0); ЖТ: 46 ЖТ
##   Стоил, на 2 м. Поле: (-1, -1); ЖТ: 44 ЖТ
##   Вълкан, на 6 м. Поле: (5, 0); ЖТ: невредим
##   Гаро, на 6 м. Поле: (5, -1); ЖТ: невредим

герой: яна
ход: 1
## Вашият текст. Влиза в поста така, както е написан.
текст:

# действия:
## Записите се играят един по един, както са написани. Запис с „резервно“ се играе само ако останат действия.
#   - движение: {към: вълкан, ход: тичане}
#   - движение: {до: [0, 1]}
#   - скок: {до: [1, 1], резервно: да}
#   - стойка: клек
## Атаката е серия от наддавания. Във всяко влагате тайно точки и залагате турове; последното се повтаря.
## При залог над вашата „граница“ (по подразбиране 3) пасувате и губите тур: ниска граница се бие с блъф.
## 6 тура са удар в тялото, един повече – в крайник, два – в главата, три – в уязвима точка. Без наддавания ТУ се делят поравно.
#   - атака: вълкан
#   - атака: {цел: вълкан, подход: ходене, зони: [глава, дясна ръка], наддавания: [4, 4, {точки: 20, залог: 3}], резервно: да}
## Похвати: захват, блъскане, дърпане, подсечка, отвеждане. След захват: прегръдка, душене, ключ, хвърляне, пускане.
#   - атака с тяло: {цел: вълкан, похват: подсечка, превъзходство: на колене, резервно: да}
## Всичко друго изразходва действия, а изхода решава водещият.
#   - друго: {текст: вика за помощ, цена: 1, резервно: да}
#   - вдигане: {предмет: камък, резервно: да}
#   - изчакване: {резервно: да}
## Тези важат през целия рунд. Ползва се първата подходяща защита: отбягване, париране, блокиране, насрещна атака, съпротива, няма.
#   - защита: {с: насрещна атака, срещу: вълкан, наддавания: [9], граница: 2}
#   - защита: {с: отбягване, кс: 0}
## Удар по всеки, който мине покрай вас или нападне съюзник; ставане след падане.
#   - дебнене: {кога: [минаване, съюзник], пъти: 1}
#   - ставане

## Всичко, за което в правилата няма действие. Решава водещият.
# молба: Гася лампата.
## Думи, които чува само един герой.
# шепот: {на кого: вълкан, текст: Последен шанс.}

## Редовете по-долу пазят това, което героят ви знае, за проверката. Не ги променяйте.
#: eJyFVc1y2zYQfhUOTu0Mo0qUFDvKo3g0HIiESNQgwYKkf+rxjO1Ocsgll07bUzrNC9S1rca1G/sVwDfqtwBF26ceRGGBxf58++3i
#: hK21KXjDFpOQHeaaLVj30X61lyxkGS8EW5ywRjYKC2Z/tZfdub20N/YysFeB/dSd2Xv7YK/sbfcxsI8QH7p32LjBbdMqUQsYZqJq
#: a2woXmYtz8jSKoMMx20Bwf3rRuoSm7lua+c05QV040qYRJSwEs1H49OQJTk3PGmEqaEEueAVaR9ypbCztxeFr6JluDf1fzP/N/d/
#: 45C+E/eNQq8WLZenz82SsdLlzeyfPQ6V4sd0wmpe6FQecOyVVcIWa65qEbJapk7/zm6AwBUA+tp96C4IQVGm7uZaFBwYhowryWtB
#: oS4dAgWWZasUMpdpKsonoyIxhJ4/rBteprLMYm2cQb9LZdt7NQknS9IwosyaHIXcHY1DBs+t4WWCyCKIPJNKNscQptCthEixjJCb
#: EYmsCftFBAYUsuwPciGznGixMyFzh734OiKp3pcObwLeGKkR0Rw6RtSNQpRsQR4To1cUITnMNQrcHyRKFqutUB/KotgKqLhM3Koy
#: ErawPCXXvKL4ngpzB4o92lu7YU+BTUavQbEegmg8HnnjZNmD1eSmJZOsksQpXE01PHMi1wBPyFZcedRYKdrGcEWkBPjIFqiAwCYd
#: alQheUDamBbCSulkfyuoNqsHtYIfxZ7OwM8FRjsoPrnxwVWiFHDmmsBtIW9UL6My9QzIpVCDxE2h24EHjW6zvBQ1XDrzSvO0X4LU
#: sBmvdNnWDtkfWp6athJPWSh54GDykcPPuvG9taVUjILJgYqpWAsiCRFYyTVSmDrCgaIEp6cb8ShWgixFjjGVrpvWEKxbKjN3paGw
#: XJQHVBKiRt/Zqaz5SonekzjCJJDCVebJWXzk5pbz5pdrYoNLp89OpNmAcs6LirpnTGVO9uNGDydapc+4kgPqeHW8FZNc74uXiNZ9
#: dieopSwd/cURKuhWRvRKCIkYjJZFeilp1/JHhDN70YMvenMNj/FzXP/PPjT0gYiHnZk/z13jifVaOGzjoYFHs21LxYmu/eD/vi0w
#: Rqez+Wjbn0NV0Z+wOfcVfsmHyQ5wbCWg6g3Nd97QMKWxtm3X2idNA3JvSYNWo/ie5ifM/o5GvkcbL9g3GGPB5FtQwP5iP2Njuht8
#: F0x3w8D+Zr/Ym+6s+2D/hvItBuxDd95dBNEYGiBbYP/A2Rca1vhhKgRRRCcRGfvZbuw/pO4fKZoeuA09erWgHcxx/4bmCWzc0w5U
#: N37lzh7gqbvoPnbvAvi4JGVYQiib3hndDmZvnSaONvjS3cn4bdC9d1q4RJ/uJ3o4u7NgQmbtXwhjY6+DKYX5GY8uXlJ6fc/deLsL
#: UI0Awr9QvsO1C/e4kLmNh+XR3sOie22wNaNYr+Dg1l7D12SXbl3DQIA7N94/QQhTYTCfuQPKZBMGb8Ykde99CHD04BJ28WxfWDeS
#: Tv8DJvEqaw
#: =
#: eJztWMtu3DYU/ZVA3SrGPN3B/EO/wDAESroasaZElaQ8do0BHC+6yMZA+wPtqsu6cYK6zeMbpD/qvaSk0bRIgiQK4IUWAnhJ6j4P
#: Dx9XnjbMgLe+8hKpMma89dT3TKlybz3xvShlikUGlKYZ9XV1V72s3lVvqof6mnpyluG/XvXrwYDvFYJdgsKR7yBKZS41RNibF5G3
#: TpjQ4Huax/bPf6pXqPYF/v+2fl7f4KwN5LH9N2MCUGaCMw3owMmpb53EZl4K4Xspj2PI9yohUmDaQYwrj3m+CaSy6lwvBXgy8Sen
#: NEFBvjGpt55NjjBWNFsqlkdAHThzwwU3l07QBUDsmoWCiGsucydmPG8GUuCblPK3suq2jegkfcaFsEncMqW4VDa9WwXaCHTSSixS
#: MiQHaX4qpWkHIsGzsBX0lmdZK2ToZWRbheKoC5s7Ms0K8s+FjDFtyPkmLSkH0UlMZbLskmNkuUlz0OindVpIFjdNBAGGHIQyL7W1
#: 90PJYlUWpLhJv+Dn1i2jSrB2EnTnardPdIBh8K4+MSRAqaOqCp5g1hfHNlOGYXhsn91AAGlyRSqkRnASctr6evYXQ25ZL88JM5Qw
#: 7azHXLNQQGMJLgrATNkq740FFxb21pprJlQ8G04THcQb6HDHsgJcBUMWnQVGdiNSWJ9aEVMdhJetiEvhDA4zqpvorrCUHEu2JBeN
#: YraloJmELlFdEccYXkyzNf+RMnaAzAPEJmgxaPJq7X1MP86Q5xB0PQs3ntp0QJKAzW3QwrrBOAEtiKR2vPF9mRXeeu4MWtSi5KqK
#: qEWdC1fhQzzM8M+w5JiqRtFsudhhuPVt9ba669PMH7ajRy+aZTLm5+zTySWBr0YvT6f+dOSXx8cv89XILyO/9PjlWX2DZ5aH6nWf
#: Y37rOns8U0CK8GP5cjXAMcarXiK14XHpyYGxtpe6vAG56OlIRo+QjFqojmQ0khGRUfWifl69Rh5BBunT0c+97j0huRRbImoQ6HjI
#: 3tD+qv5EUvkbz0oP9U/43VSvPsJHv1v2ovm39c2T/9is7lG4I25DTXf1Nc0ZjJ+W41XsUbLTZGSnkZ167HRPKx/PJT1m+qXp+kqs
#: NBzDjAegkWJGinncFGPjLZgyrnQ7iqCwr9J8gwggQsDFlMqWTfqPzb033YRFvYLEcrsnDIR+bnoAft/TdSSFXSTeN9NkmbCVt/M7
#: y7fN+5O7Wk2OkFsmR6vj48ls+XnG2wetDxl91rsjNnc6NPxldvv3zg/YPjiUHpzYPsPm4alybzVEBE3jvtX7bmexFhdfHO5+q/q/
#: Wbc34FJtNx1gpkPcmeV7ZHEhaJ+TPDc0cDL1p0ffzmeT5fSUCI2FIHDagf4FW8zmLpnv0zIbRMt8EC2LQbTQa8MgiRlEzXwYNYtP
#: UHNK28AFocdtjCEiMtbtou30+Mt9une7fwEazVTg
#: =
