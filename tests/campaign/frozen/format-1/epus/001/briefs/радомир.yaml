## Засада в Орловия проход: ход 1
## Този файл е вашата заявка. Изтрийте „# “ пред нужните редове, попълнете ги и изпратете целия файл.
## В него са тайните на героя ви, затова го пращайте само на водещия. За открито публикуване махнете всички редове, започващи с #.
## За проверка: turnproc check ФАЙЛ или формата за заявки от водещия.
##
## Радомир
##   Поле: (0, 0)
##   ЖТ: 46 / 46, Издръжливост 24 / 24, Съзнание 20 / 20
##   Действия: основни 5, допълнителни 4, от тях за движение до 3; ответни 9; цена на удар 1, обсег 2
##   Тяло: скок 310 см, катерене 32, плуване 43, вдига 22 кг с една ръка, 66 с две, 110 с цялото тяло
## Около вас:
##   Яна, на 1 м. Поле: (-1, 1); ЖТ: 38 ЖТ
##   Стоил, на 2 м. Поле: (-1, -1); ЖТ: 44 ЖТ
##   Вълкан, на 5 м. Поле: (5, 0); ЖТ: невредим
##   Гаро, на 5 м. Поле: (5, -1); ЖТ: невредим

герой: радомир
ход: 1
## Вашият текст. Влиза в поста така, както е написан.
текст:

# действия:
## Записите се играят един по един, както са написани. Запис с „резервно“ се играе само ако останат действия.
#   - движение: {към: вълкан, ход: тичане}
#   - движение: {до: [1, 0]}
#   - скок: {до: [2, 0], резервно: да}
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
#   - защита: {с: блокиране, срещу: вълкан, наддавания: [9], граница: 2}
#   - защита: {с: отбягване, кс: 0}
## Удар по всеки, който мине покрай вас или нападне съюзник; ставане след падане.
#   - дебнене: {кога: [минаване, съюзник], пъти: 1}
#   - ставане

## Всичко, за което в правилата няма действие. Решава водещият.
# молба: Гася лампата.
## Думи, които чува само един герой.
# шепот: {на кого: вълкан, текст: Последен шанс.}

## Редовете по-долу пазят това, което героят ви знае, за проверката. Не ги променяйте.
#: eJyFVstu4zYU/RWBqxZQU1t23MTzDf2CwBAoibbZUKJKSXnUCJCkmBaYzWyKtqs+5gvSJO6kScb5BeqPei4p23E33di85H2ec3mp
#: BZtqk/OajfshO51rNmbtpb2x93Zln+1De8lCNuO5YOMFq2WtsGD2F3vTXjmlm8DeBvY3mDzB4BYG7wP7AnHVvsXGPaxNo0QlEICJ
#: sqmwoXgxa/iMPCUzyEigySG4f11LXWBzrpvKBc14Dt24FCYVBbxE+3u9i5Clc254WgtTQQlyzkvSPuVKYefoKAq/iCbh0cD/Df3f
#: vv/rhfTbd79R6NWiyeTitVtyVri6mf3jP3iUip+TBvtapHNd6Eqk2C3KlI2nXFUiZJXMnOWjXQKLW9h/at+114SlKDJnm3NgGTKu
#: JK8EpTxxSORYFo1SQEBmmSi2LkVqCEV/WNW8yGQxi7Vx7vwu0YjqehNSMKKY1XMAFu31QoawjeFFirSiITRnUsn6HKx/Bd1SiAzL
#: Q5RmRCoromDcPwCqssBBBPu5kLM5dcnBkNydduLBAUnVsXSwE/7GSI2ERtAxoqoVkmTjASKmRieUIOnPNXimAwipknmyFqpTmedr
#: AcTL1K1KI+ELywsKzUvKb8vPM1D+kW2T6u8hnurKP9zf837JKUubGor13DTkjpWS2go7mUZUTv21RS5kCVcesvUqo84E8pW7Luhi
#: A3hq04CfEpWfr4VE6fR4LahmVm1ozPlZ7Ft6TRrtgPh0s1GKQtSGu4vgtlA0qJsRRx37cylURk0kMom7A3RNrhvXtCgpdf0EylQu
#: qNzECF7V6NqaSgVZpmYTCow+l1y5ZpTqNYCOY9Anqc/WmSGNWjezeSEq+O+RitI865a4NUg4TnTRVI6zbxuemaakrLvalTxxLHhY
#: UMS09pd3DXmMVpCbHs/EVFD7HS1YIrPuiuxoTHXabO6LK28dSmRuvsx5jsFB+Mjc24N6qmGTRG30sdj6e0VDws3WH59xWVDLOB8y
#: F5uwp5K6rGM8ZE3lSnR4uXSncDIcuR6sOTWZv4B0s2IlCIHI4Vfqqm4o4uZuM2dSU4UO3RNijy5LN/IyWfFEEb6UlDhDpVI4trbB
#: 4jPXqS6aX06JYpfjDlTdzPF4kYOEp8dxrTcnWmWbymgcqCxOztcixuCx2O2EqqtuQc2FRt6nFNHWQINaq1PC/aRKkPkJ2S8wOb8T
#: TuXVUNoZVlMEjF/D+j/uoaBPRLzZGPhjGowwmU6FQzbemR1+xMSprvy7+E2T43UZ9F15bl5Birq5gsYaDjy/u10cwVPSSADVORqM
#: +vTG0JRfj6/K10yvxdGE3h8N6v3NXzD7Ox6dJ7sE/5/1wqD3Ofi3P9sPkIej4MtgOAoD+6v9aO/by/ad/Ru6D3hsVu1Vex1EQ2ig
#: 0wL7J84+2k/0COF8GUQ9OumRs5/s0v5D6v7ppmEKa+jRWw7tYB/29PS9wMcT7UB16VcB+V4hUnvdvm/fBohxQ8rwhFSWXTCyDgZv
#: nCaOlvgl28M3QfuDU4IN/bTf09dEexn0yav9C1ks7V0QUZYf2vf0eUGfJld4Ulf2MQAXAYRnKD/C7Nq9s+RuGQwibL7YJ3h0Dy+2
#: hgNs3SLAg71DrCgiqzs4CGBz7+MTgnAVBqORO6BClmHQd4GQrM8BkVauYJfQ+rvD3faLfwHQho/J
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
