## Засада в Орловия проход: ход 2
## Този файл е вашата заявка. Изтрийте „# “ пред нужните редове, попълнете ги и изпратете целия файл.
## В него са тайните на героя ви, затова го пращайте само на водещия. За открито публикуване махнете всички редове, започващи с #.
## За проверка: turnproc check ФАЙЛ или формата за заявки от водещия.
##
## Яна
##   Поле: (0, 1)
##   ЖТ: 38 / 38, Издръжливост 19 / 20, Съзнание 22 / 22
##   Действия: основни 5, допълнителни 5, от тях за движение до 4; ответни 10; цена на удар 1, обсег 3
##   Тяло: скок 345 см, катерене 38, плуване 45, вдига 18 кг с една ръка, 54 с две, 90 с цялото тяло
## Около вас:
##   Радомир, на 1 м. Поле: (1, 0); ЖТ: 16 ЖТ
##   Вълкан, на 2 м. Поле: (2, 0); ЖТ: ранен
##   Гаро, на 2 м. Поле: (0, -1); ЖТ: невредим; Състояние: −5 в следващата серия
##   Стоил, на 3 м. Поле: (-1, -1); ЖТ: 44 ЖТ; Състояние: превъзходство над Гаро (+1)

герой: яна
ход: 2
## Вашият текст. Влиза в поста така, както е написан.
текст:

# действия:
## Записите се играят един по един, както са написани. Запис с „резервно“ се играе само ако останат действия.
#   - движение: {към: вълкан, ход: тичане}
#   - движение: {до: [1, 1]}
#   - скок: {до: [2, 1], резервно: да}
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
#: eJx1Vc1u4zYQfhWBpxZQXUu2N4n3UQJDoCVaYkOJKiXlp0GAJMXuYS+5FG1PLbov0DSJu2nSTV6BeqN+Q8pO9tCDZQ45/Gbmmx+e
#: spU2JW/ZPArZUaHZnPVX9rO9ZiHLeSnY/JS1slVYMPuLve4v7LW9s9eBvQnsb/25fbRP9sbe91eBfYb41L/Dxh1um06JRgCYibpr
#: sKF4lXc8J6RlDhmGuxKC+9et1BU2C901zmjGS+gmtTCpqIASz0bjs5ClBTc8bYVpoAS55DVpH3GlsLO/H4ffxItwf+L/pv5v5v/G
#: IX0j941DrxYvFmevYQmscnEz++fAQ634CZ2whpc6k4cce1WdsvmKq0aErJGZ03+wazBwA4I+9x/6S2JQVJm7uRIlB4ch40ryRpCr
#: C8dAiWXVKYXIZZaJ6gVUpIbY84dNy6tMVnmijQP0u5Q2RBUtSMGIKm8L5HF3NA4ZDHeGVykciyHyXCrZnkCYQLcWIsMyRmhGpLIh
#: 6ucxCqCU1XBQCJkXVBU7EcEdDeKbmKTmQDq6iXdjpIZDM+gY0bQKTrI5WUyNXpKDZLDQyO9wkCpZLjdCcyTLciMg4TJ1q9pIYGF5
#: RqZ5Tf695OUBFfZs7+2avTgWjd6gwgYK4vF45MEJ2XPVFqYjSFZLKilczTQsc6qtLT0hW3LlWWOV6FrDFdUkuEe0YAX1a7JtimoE
#: D0pb00FYKp0ebATV5c1WreTHia9m8Occox3knsx452pRCRhzPeC2EDeyl1OahgIopFBbiZtSd9syaHWXF5VoYNLBK82zYYmaBmay
#: 1FXXOGa/73hmulq8RKHkoaPJew47q9a31qakEiRMbisxEytBRUL1q+QKIUxcwaFCiU5kYs/XUaIEIcWuYmrdtJ0hWjeVzNyVltxy
#: Xh5SSqg0hsbOZMOXSgyWxDEGgRQuMy/GkmM3tpw1v1xRNbwKR2T5luSClzX1zpiynB4krd6eaJW9KpUCTCfLk42YFvpAfEloMwR3
#: ilRKpGxKHiKBrg+MGJTYfI8CgeOHdP8Ug+IH4ZRfdeAXnbmCweQ1qx5+9j/wEWnoQ5Fsd6b+vHBtJ1Yr4ZhNtu07mm4aKkl146f+
#: d12JGTqZzkab7tzmFN0JzJnP75fVEO2Axk6CqQFotrNHk5Rm2qZZGx80Tcf9BU1ZjdT7Ij9l9ne08SOaeM6+GodB9DXyb3+2HyFP
#: doNvg8luGNhf7Sd715/3H+zf0L3HcH3qL/rLINqDBgZbYP/A2Sca1PhhJARxTCcxgf1k1/YfUvcPFI0O3IYevVjQDma4f0fDBBiP
#: tAPVtV+5sydY6i/7q/5dABvXpAwkuLIejNHtYPrWaeJojS/djcZvg/6908Il+vQ/0qPZnwcRwdq/4Mba3gYTcvMjHly8ovTyXrjZ
#: 9hAgGQGEf6H8gGuX7mEhuLWn5dk+AtG9NNiakq83MHBvb2Er2qVbtwAIcOfO2ycKARUGs6k7oEjWYbA3Jql/712AoScXsPNn87q6
#: eXT2H/ydKas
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
