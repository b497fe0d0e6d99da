## Засада в Орловия проход: ход 2
## Този файл е вашата заявка. Изтрийте „# “ пред нужните редове, попълнете ги и изпратете целия файл.
## В него са тайните на героя ви, затова го пращайте само на водещия. За открито публикуване махнете всички редове, започващи с #.
## За проверка: turnproc check ФАЙЛ или формата за заявки от водещия.
##
## Стоил
##   Поле: (-1, -1)
##   ЖТ: 44 / 44, Издръжливост 18 / 19, Съзнание 21 / 26
##   Състояние: превъзходство над Гаро (+1)
##   Действия: основни 4, допълнителни 4, от тях за движение до 3; ответни 8; цена на удар 1, обсег 1
##   Тяло: скок 294 см, катерене 36, плуване 47, вдига 25 кг с една ръка, 75 с две, 125 с цялото тяло
## Около вас:
##   Гаро, на 1 м. Поле: (0, -1); ЖТ: невредим; Състояние: −5 в следващата серия
##   Радомир, на 3 м. Поле: (1, 0); ЖТ: 16 ЖТ
##   Яна, на 3 м. Поле: (0, 1); ЖТ: 38 ЖТ
##   Вълкан, на 4 м. Поле: (2, 0); ЖТ: ранен
## Превъзходството над Гаро дава +1 в началото на серията или +1 в края, ако напишете „накрая: да“.

герой: стоил
ход: 2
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
#: eJx1Vc1S5DYQfhWVTpuKSbAxDDv7KFNTLo2tsRX8F//wE4oqltTugQuHpLI5JZV9AjIwCYEs+wryG+Xr1piFQy62utXq/vrrVutU
#: LqumUJ2c+p48yio5lcPb4cI+2jv7ID2ZqkLL6ansTJdjIe0Hez28tdf21l4LuxL2t+HcPsB8Ze+GK2E/Q3wc3kFxi9NNn+tWw7nU
#: dd9Ckasy7VVKnhYpZATvCwj8rzpTlVBmVd9y0EQVsI1q3cS6hJdg95vtM0/GmWpU3OmmhRHkQtVkfaTyHJrZLPC2grk323G/0P12
#: 3W/bo6/P38BzZsF8fvbcLTkrOW9p/3jGRZ2rE9qVtc5yc6jK3X1oyzqW06XKW+3J1iR86t6uwcMKNH0aLocL4lGXCZ8tFHj0pMqN
#: ajXBlfZ2uAKdj+JFsFFLKjlnpgqYl32egyGTJLr8ElbHDbHsNttOlYkp06hqOKTTUolnW7635c/JpNFl2mWOUk8CXN+oMgZ4/zVs
#: U5Ob7gTCPmxrrRMs90BAo2PTUpFYLEyJjQCrTJs0ox6a7JG7o1HcDklsDwxXhkrUNKYCpgBGjW67HDjlFFFU3FQLwkj2WYVWoA0I
#: cW6KxSi0R6YoRgG9YWJe1Y2BLyzPKLaqCaDLGkmlhH7DTGZ0/iSppqj6J366qk+zUrfAuU2g80olmyWaAjlHi6rsW473fa+Spq/J
#: 8aYCaAeG1TW95jjLzvXmyHSENMxTiRK91MTdbE5Hl6A9dEx1CukpRzzRG+WaPAU+7dZV2/UNNdhYYslHOoLFKA+ptYiwzc1ITKsW
#: ud5E0se4SUZzmb8Ei4757nM0t1xS9Z6lo5OUr2N1yB1sbzACcMvppmqVRPDTuPmRq07zAjCpR4AgU0VNpxBvoeKDqKueerjKOYVR
#: RGWixckoxll1oF8WoN2QcYrKm5J7SB93DdgKUWi9MZLTCSWORA/p/Cnu5A+aTZ418osGXyJg9LwKzn34P+6pMmAielLsuO2MM9fL
#: peZCROMl2HY3groyiqvWMfVdX2BmBa85Hrc4/PDdoRZHyIlrh5fNE0zAYm9A1MZRGIY0uWg2jEOrdTnTHJrNaapV6BQerNDb3zFf
#: HuwaVXyFWSC2/K9o1PxiP0IThuJbEYaesL/avzF+zodL+xes7zDIHulREP4+LDAgaFJdwuYTDTjsr0XgYyfYI2fYci8I5hdvUsvQ
#: s7C2KzrlHgc2WdHQIye3wv7kmkq8+tph+hn2/2ys8LKQE4CANT018CsIKOYjXF8CJDQwXbsV72FyiuFiuBreCUC9JmN4QkbrDWae
#: uTtv2BJba3zp7P4bMbxno2sGJ4Yf6bEbzoVPXu2fQLG2N8InlB+RJF4/fjUx9R/tvUBRBYR/YXyPYxf8FJC7tdjZg/KzfYBHfhug
#: CidQrRDgjq6VCHbp1A0cCJy5dfGpEHDlickub1Aia0/4AYvDe4eBKOeEGdD4LNJtOjv7D6xEMzA
#: =
#: eJztWEmO3DYUvYrBbNWNGlSdQt0hJzAaAiV9lZimRJmkekihALsXWXjTQHKBZJVlOh6QTtr2GVQ3yiepMYFt2FYbFaAWAjh8/fHx
#: cdgQpakGstqQRMiMarKaekSXMreNKKWSRhqkMhK7p9Vt9ap6V72p7nZPzUhOM/yXVL8MJjxScHoFEme+gygVuVAQ4WheRGSVUK7A
#: I4rF9s+/q9eo9gX+/3b3fHeNUmvIY/tvRjlgn3JGFaADj0896yQ285Jzj6QsjiHvVEIkQTeTGFces3wdCGnVuVET4OOpNzk1AhLy
#: tU7JajY5nngEzZaS5hGYAZRcM870leuoAiB2zUJCxBQTuetmLK8nUmDr1ORvadVd1F3XU2eMc5vECyolE+iQkZGgNEcnbY9GUoTG
#: QSOfCqGbiYizLGw66oJlWdPJ0MvItgrJUBc2t8Y0LYx/LmSMaW2cr9OSMuBtj8pMlG1ytCjXaQ4K/bROc0HjuokgwJCDUOSlsvae
#: lDSWZWEU1+nn7Ny6pWUJ1k6C7my2XaIDDIO19YkhAZM6U1XOEsz69MRmSlMMj3bZDTgYTa5IhVAIToOcpr7E/qKNW9bLc4MZkzDl
#: rMdM0ZBDbQkuC8BM2Sp3xoJLi3ZrzTUTU7xeOBCvoYUdzQpwBQxpdBZo0c4Ibl1qupjpILxqurgSzmCYUFUHt8FKMqzYwnioJbUt
#: CbUQemTKijDG6GIjrdgP6I4/AOYAsAlaDFxafWvvY/pRQpxD0I74bj612YAkAZvaoEF1DXGDsyASytHG92VWkNXcGbSgxZ4rKoIW
#: dfquwEM4zPDPsGSYqlrRbOFvMdzdTfW2uu2zzO92oMcuimYiZuf007klgQdjl4k3PbDL/rHLfHlglwO7dOzybHeNB5a76r7PML+2
#: gz2WKSBF9NF8sRzhDEOqV0hseFZ6NDDWjJohMhYTHU29owMX7SEXNVDdXy7aEFyvBsDVy+oWwf2OmLLTOEA90q1Hbu8N3W1he+Cu
#: r8Rd1Yvd8+oeaQcJp89eP/WGO/5yKba8VQPW0Za9zf1Z/YEc9BcerO52P+J3Xb3+CH39ZsnOyN/srh/9yyai5R6bSIWoCXFjZEaj
#: s9nh2raPZDaf7DuZHQ5WX5Ocmg2jR0w/t3vIg5DSeDe3w3FpHxnG/58xzOLAMA/HMDbeAg+hrnJbE0Fh36/ZGgFg+ADXUioaMuk/
#: S/defxMa9QoSi4uOLxD5ue7h932P3JHgdo2Qb6bJIqFLsvVayzf1U5XjleOFdzQ5Xp6cTGaLz7PdPH19yOaz3n2yvv+h4S+z27+j
#: fsD24EQ6OK59hs3hkbKzGiKApnHfanc3cfFOvjjebqf6r123NeBSbfYcoLpF3JmleyRxzs02J1iuzQSibXr87Xw2WUxPDZ/REDiK
#: DfT71J/NXTbfp2U2ipb5KFr8UbSYp4lREjOKmvk4avxPUHNqtoFLgx63kYSIyFg1q7bV4/XSvd3+A+7AZOs
#: =
