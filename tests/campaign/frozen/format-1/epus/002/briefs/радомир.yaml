## Засада в Орловия проход: ход 2
## Този файл е вашата заявка. Изтрийте „# “ пред нужните редове, попълнете ги и изпратете целия файл.
## В него са тайните на героя ви, затова го пращайте само на водещия. За открито публикуване махнете всички редове, започващи с #.
## За проверка: turnproc check ФАЙЛ или формата за заявки от водещия.
##
## Радомир
##   Поле: (1, 0)
##   ЖТ: 16 / 46, Издръжливост 23 / 24, Съзнание 8 / 20
##   Действия: основни 5, допълнителни 4, от тях за движение до 3; ответни 9; цена на удар 1, обсег 2
##   Тяло: скок 310 см, катерене 32, плуване 43, вдига 22 кг с една ръка, 66 с две, 110 с цялото тяло
## Около вас:
##   Яна, на 1 м. Поле: (0, 1); ЖТ: 38 ЖТ
##   Вълкан, на 1 м. Поле: (2, 0); ЖТ: ранен
##   Гаро, на 2 м. Поле: (0, -1); ЖТ: невредим; Състояние: −5 в следващата серия
##   Стоил, на 3 м. Поле: (-1, -1); ЖТ: 44 ЖТ; Състояние: превъзходство над Гаро (+1)

герой: радомир
ход: 2
## Вашият текст. Влиза в поста така, както е написан.
текст:

# действия:
## Записите се играят един по един, както са написани. Запис с „резервно“ се играе само ако останат действия.
#   - движение: {към: вълкан, ход: тичане}
#   - движение: {до: [2, 0]}
#   - скок: {до: [3, 0], резервно: да}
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
#: eJx1Vltu4zYU3YrArxZQU1t2PIlnDV1BYAiURNtsKFGlpDxqBEhSTAvMT36KTr/6mBWkSdxJk4yzBWpHPZeU7aRAf2xe8j7PubzU
#: gk21yXnNxv2QHc81G7P23F7bO7uyT/a+PWchm/FcsPGC1bJWWDD7wV63F07pOrA3gf0NJo8wuIHBVWCfIa7ad9i4g7VplKgEAjBR
#: NhU2FC9mDZ+Rp2QGGQk0OQT3r2upC2zOdVO5oBnPoRuXwqSigJdod6d3FrJ0zg1Pa2EqKEHOeUnax1wp7BwcROFX0SQ8GPi/of/b
#: 9X+9kH777jcKvVo0mZy9dEvOClc3s3/8B49S8VPSYN+IdK4LXYkUu0WZsvGUq0qErJKZs3ywS2BxA/vP7fv2krAUReZscw4sQ8aV
#: 5JWglCcOiRzLolEKCMgsE8XWpUgNoegPq5oXmSxmsTbOnd8lGlFXb0IKRhSzeg7Aop1eyBC2MbxIkVY0hOZMKlmfgvU30C2FyLDc
#: R2lGpLIiCsb9PaAqCxxEsJ8LOZtTl+wNyd1xJ+7tkVQdSgc74W+M1EhoBB0jqlohSTYeIGJqdEIJkv5cg2c6gJAqmSdroTqWeb4W
#: QLxM3ao0Er6wPKPQvKT8tvw8AeWf2Dap/g7iqa78/d0d75ecsrSpoVjPTUPuWCmprbCTaUTl1F9b5EKWcOUhW68y6kwgX7nrgi42
#: gKc2DfgpUfnpWkiUTg/Xgmpm1YbGnJ/EvqXXpNEOiE83G6UoRG24uwhuC0WDuhlx1LE/l0Jl1EQik7g7QNfkunFNi5JS10+gTOWC
#: yk2M4FWNrq2pVJBlajahwOhzyZVrRqleAug4Bn2S+mydGdKodTObF6KC/x6pKM2zbolbg4TjRBdN5Tj7ruGZaUrKuqtdySPHgocF
#: RUxrf3nXkMdoBbnp8UxMBbXfwYIlMuuuyCuNqU6bzX1x5a1DiczNlznPMTgIH5l7e1BPNWySqI0+FFt/L2hIuNn64zMuC2oZ50Pm
#: YhP2WFKXdYyHrKlciQ4vl+4UTvoj14M1pybDfRr4mxUrQQi4K1Tqqm4o4OZqM2dRU4EO3CMij+5KN/EyWfFEEbyUkzhBoVI4srax
#: 4hPXqC6YX06J4RcseKC6iePRIvuEp4dxrTcnWmWbumgYqCxOTtcihuCheN0HVVfbgloLbTykDNHUboV29Eps/IYKQeJHZL/A3Pxe
#: OJUXI+nVqJoiYOxBHTpQvfvd/3EP81wfiXizMfDHNBZhMp0KB2z8anL4AROnuvKv4rdNjrdl0HfluWkFKeqmCtpqOPDsvu5hIjlp
#: JIDqHA1GfXphaMavh1fla6a34mBCr48G8/7eL5j9HU/Oo12C/i/6YdD7EvTbX+xHyP1R8HUwHIWB/dV+snftefve/g3dezw1q/ai
#: vQyiATQw6AP7J84+2c/0BOF8GezRQY98/WyX9h/S9u82TVIYQ40ecigHuzCnd+8ZLh5pB6pLvwrI9QqB2sv2qn0XIMQ1KcMTMll2
#: scg6GLx1mjha4pds998G7Y9OCTb00/5AnxLtedAnr/YvZLG0t0FEWX5sr+jbgr5LLvCeruxDACoCCE9QfoDZpXtkyd0yGETYfLaP
#: 8OheXWwNB9i6QYB7e4tYUURWt3AQwObOxycA4SoMRiN3QIUsw6DvAiFZnwMirVzBLqH1R4e76mf/Ah1DjyE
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
