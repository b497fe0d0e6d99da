## Засада в Орловия проход: ход 1
## Този файл е вашата заявка. Изтрийте „# “ пред нужните редове, попълнете ги и изпратете целия файл.
## В него са тайните на героя ви, затова го пращайте само на водещия. За открито публикуване махнете всички редове, започващи с #.
## За проверка: turnproc check ФАЙЛ или формата за заявки от водещия.
##
## Стоил
##   Поле: (-1, -1)
##   ЖТ: 44 / 44, Издръжливост 19 / 19, Съзнание 26 / 26
##   Действия: основни 4, допълнителни 4, от тях за движение до 3; ответни 8; цена на удар 1, обсег 1
##   Тяло: скок 294 см, катерене 36, плуване 47, вдига 25 кг с една ръка, 75 с две, 125 с цялото тяло
## Около вас:
##   Радомир, на 2 м. Поле: (0, 0); ЖТ: 46 ЖТ
##   Яна, на 2 м. Поле: (-1, 1); ЖТ: 38 ЖТ
##   Гаро, на 6 м. Поле: (5, -1); ЖТ: невредим
##   Вълкан, на 7 м. Поле: (5, 0); ЖТ: невредим

герой: стоил
ход: 1
## Вашият текст. Влиза в поста така, както е написан.
текст:

# действия:
## Записите се играят един по един, както са написани. Запис с „резервно“ се играе само ако останат действия.
#   - движение: {към: гаро, ход: тичане}
#   - движение: {до: [0, -1]}
#   - скок: {до: [1, -1], резервно: да}
#   - стойка: клек
## Атаката е серия от наддавания. Във всяко влагате тайно точки и залагате турове; последното се повтаря.
## При залог над вашата „граница“ (по подразбиране 3) пасувате и губите тур: ниска граница се бие с блъф.
## 6 тура са удар в тялото, един повече – в крайник, два – в главата, три – в уязвима точка. Без наддавания ТУ се делят поравно.
#   - атака: гаро
#   - атака: {цел: гаро, подход: ходене, зони: [глава, дясна ръка], наддавания: [4, 4, {точки: 20, залог: 3}], резервно: да}
## Похвати: захват, блъскане, дърпане, подсечка, отвеждане. След захват: прегръдка, душене, ключ, хвърляне, пускане.
#   - атака с тяло: {цел: гаро, похват: подсечка, превъзходство: на колене, резервно: да}
## Всичко друго изразходва действия, а изхода решава водещият.
#   - друго: {текст: вика за помощ, цена: 1, резервно: да}
#   - вдигане: {предмет: камък, резервно: да}
#   - изчакване: {резервно: да}
## Тези важат през целия рунд. Ползва се първата подходяща защита: отбягване, париране, блокиране, насрещна атака, съпротива, няма.
#   - защита: {с: насрещна атака, срещу: гаро, наддавания: [9], граница: 2}
#   - защита: {с: отбягване, кс: 0}
## Удар по всеки, който мине покрай вас или нападне съюзник; ставане след падане.
#   - дебнене: {кога: [минаване, съюзник], пъти: 1}
#   - ставане

## Всичко, за което в правилата няма действие. Решава водещият.
# молба: Гася лампата.
## Думи, които чува само един герой.
# шепот: {на кого: гаро, текст: Последен шанс.}

## Редовете по-долу пазят това, което героят ви знае, за проверката. Не ги променяйте.
#: eJyFVc1u4zYQfhWCpxZQWltR4sT7KIYh0BJtsdFfKSnZNDCQTbF7yCWXou2pRfcJ0iRu06TrfQXqjfrNSPImp14kznA4P98MP17I
#: ZWEzVcvp2JNnSSGnsn3XXrmte3TP0pMrlWk5vZC1qVMspPvF3bbv3K17cLfC3Qn3W3vpnmF+5x7bG+E+Q9y276F4wGnbpLrScC51
#: 2VRQpCpfNWpFnhYryAjeZBD4X9SmyKFMiqbioLHKYBuW2kY6hxf/4JvR2pNRoqyKam0rGEHOVEnWZypNoZnNfG/Pn3uz/e4XdL+D
#: 7jfy6Dvmr+91Zv58vn7plpzlXLd0f7zAokzVOe3KUiepOVX5wRG0eRnJ6VKllfZkZWI+9eQ2wOEOMH1qr9srwlHnMZ/NFHD0pEqN
#: qjSlK91DewM4t+JVsEFLKjlnpDKY502aAiETxzr/ElZHllDuNqta5bHJV2FhOWSnpRbP9sbe3nhOJlbnqzrpIPUkkmusyiMkPz6G
#: 7cqkpj6HcATbUusYy0MAYHVkKmoSi5nJseFjlWizSmiGJofk7mwQRwGJ1YnhzlCLrDUFcvJhZHVVp8hTThFFRbZYUI5knxQYBdqA
#: EKUmWwxCdWaybBAwGybiVWkNfGG5ptiqpAS7qlHUirLvkUmMTneSslnR7PCpi2aV5LpCniNKOi1U3C8xFKg5XBR5U3G87xsV26Yk
#: x30HMA6cVm0bzXGWdTebA9IhyjC7FsV6qQm72ZyOLgF70CFVK5Snui4QvGGqyZPPsJZFVTeWBmxoseQjNaXFWZ7SaBFg/c2ITaUW
#: qe4j6be4SUZzm78EC9/y3edo3XJJ3eNy+up0TDe2Hz2VlTRVcLBQ0UlYF7udIuWcBhFQh4vzQYyS4kS/RrTqq7tAKw1aFlCKtVW8
#: sro3wnhQJcj8lM5f4JL9oNnkxWS+mtglAoYvYf0f9zAoTnW4U+x32wmDoZdLzciGw1SPuhGnMQujouqo87smAwn5xxyPZxZ+uGs0
#: swg56fr7ehr8CVBsDIDqHQVBQFREl31goaqrmYhlNieaKtB6Zkro3e8gjGe3Qf+/wuUWe+OviTt+dh+hCQLxrQgCT7hf3d/gk8v2
#: 2v0F60cw05ZYXoyPYYFZI+q5hs0nYizsb4R/iB3/kJz95DbuH34UmOOJ33AadkT6sBYUAUwF7r+Gd2hguulWvAcOE+1Ve9O+F4hx
#: S8bwhFQ2fTBmv/03bImtDb509uiNaD+wEc7Qp/2Rnp32UozJq/sTWWzcvRhTlh9Bl3iH+P0C/27dk0A3BIR/YfyEY1dMyuRuI/YP
#: ofzsnuGRWRqqYALVHQI8unvE8g/o1D0cCJx56OITgnDlickBb1AhG0+MfRbbD10ORNlcMCc0PFB0Ddbr/wDKI/WS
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
