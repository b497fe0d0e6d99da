"""Steps in the words that players use, in every ruleset."""

import pytest

from tests.plain.kit import asked, codes, punch, read, shot, step, wait

AIMED = shot("cole", "aimed")


@pytest.mark.parametrize(
    "text",
    [
        "Прицельный выстрел (1,5) – в Коула",
        "прицельно стреляю по коулу маккою",
        "в Коула прицельно",
        "целюсь в Коула и стреляю",
        "ПРИЦЕЛЬНЫЙ ВЫСТРЕЛ [1.5]: КОУЛ.",
        "Выстрел – цель: Коул, режим: прицельный, 1,5 ОД",
        "прицельный выстерл в Коула",
        "пpицeльный выcтpeл в Koула",
        "aimed shot at Коул",
        "жахну в Коула",
    ],
)
def test_one_step_in_many_wordings(text):
    assert read(text) == {"actions": [AIMED]}


@pytest.mark.parametrize(
    ("name", "who"),
    [("Павлу", "pavel"), ("Зайцу", "pavel"), ("Льву", "lev"), ("Хромому", "rider"), ("Косому", "hare"), ("Рою", "roy")],
)
def test_a_name_in_any_case(name, who):
    assert read(f"ползу к {name}") == {"moves": [step("crawl", to=who)]}


@pytest.mark.parametrize("name", ["Чёрной Вдовы", "Вдовы", "кольта", "револьвера", "«Черной вдовы»"])
def test_an_item_by_its_name_or_its_sort(name):
    assert read(f"стреляю из {name} в Коула") == {"actions": [shot("cole", gun="widow")]}


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        ("стреляю в Коула х2", "cole cole"),
        ("2 выстрела в Коула (0,5+0,5)", "cole cole"),
        ("дважды стреляю в Коула", "cole cole"),
        ("дуплет в Коула", "cole cole"),
        ("стреляю в Коула, потом в Роя", "cole roy"),
        ("стреляю дважды: в Коула и в Роя", "cole roy"),
        ("стреляю в Коула, ещё два в Роя", "cole roy roy"),
        ("1) Выстрел – Коул\n2) То же самое", "cole cole"),
    ],
)
def test_repeats(text, targets):
    assert read(text) == {"actions": [shot(each) for each in targets.split()]}


def test_a_count_that_announces_its_steps_repeats_none():
    assert read("два выстрела: навскидку в Роя, прицельно в Коула") == {"actions": [shot("roy"), AIMED]}


def test_what_is_said_of_both_goes_to_both():
    assert read("навскидку в Коула, потом в Роя, оба из Вдовы") == {
        "actions": [shot("cole", gun="widow"), shot("roy", gun="widow")]
    }


@pytest.mark.parametrize(
    ("text", "attacks"),
    [
        ("Атака (1) – честная драка, голова; живот", [punch("head", "belly")]),
        ("три раза бью его честно, все в голову", [punch("head")] * 3),
        ("бью честно трижды: в голову, в живот, в грудь", [punch("head"), punch("belly"), punch("chest")]),
        ("бью честно в голову, потом в живот. атаки 5, 9", [punch("head"), punch("belly")]),
        ("бью коленом в пах без правил", [punch("groin", mode="dirty")]),
        ("выбиваю у него дубинку", [step("attack", target="hare", technique="disarm")]),
        (
            "борьба, бросок (толчок) на 1,5 м",
            [step("attack", target="hare", mode="wrestle", technique="throw", metres=1.5)],
        ),
    ],
)
def test_the_only_opponent_goes_without_saying(text, attacks):
    assert read(text, "lev")["actions"] == attacks


def test_an_attack_outside_a_brawl_is_an_assault():
    assert read("бегу к Коулу и бью без правил в живот") == {
        "moves": [step("jog", to="cole")],
        "assault": [{"target": "cole", "mode": "dirty", "zones": ["belly"]}],
    }


def test_a_step_inside_a_step():
    ready = step("ready", against="cole", points=2, guard="head", counter={"mode": "dirty", "zones": ["groin"]})
    assert read("Готовность (2) – против Коула, защищаю голову; контратака: без правил, пах") == {"actions": [ready]}


@pytest.mark.parametrize(
    ("text", "tactic"),
    [("Тактика: натиск", "press"), ("контратакую", "counter"), ("глухая оборона, берегу голову", {"guard": "head"})],
)
def test_tactics(text, tactic):
    assert read(text, "lev") == {"tactic": tactic}


@pytest.mark.parametrize(
    ("text", "actions", "moves"),
    [
        ("ложусь и стреляю в Коула", [shot("cole")], [step("lie_down")]),
        ("ложусь, потом стреляю в Коула", [wait(0.5), shot("cole")], [step("lie_down")]),
        ("прицельно в Коула, потом ложусь", [AIMED], [wait(1.5), step("lie_down")]),
        ("жду 1, ложусь и стреляю в Коула", [wait(1), shot("cole")], [wait(1), step("lie_down")]),
        ("0–0,5: на колено\n1–2,5: прицельно в Коула", [wait(1), AIMED], [step("kneel")]),
        # One must be down beside him first, so side by side would be refused.
        ("встаю на колено, перевязываю Павла", [wait(0.5), step("dress", target="pavel")], [step("kneel")]),
    ],
)
def test_the_two_tracks_keep_the_order_that_the_words_give(text, actions, moves):
    assert read(text) == {"actions": actions, "moves": moves}


@pytest.mark.parametrize("point", ["в точку (2; -3,5)", "к [2, -3.5]", "в (2, -3.5)", "на 2;-3,5"])
def test_points(point):
    assert read(f"Шаг (1,5) {point}") == {"moves": [step("walk", to=(2, -3.5), points=1.5)]}


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("поворот на 30° влево", step("steer", by=-30)),
        ("поворачиваю коня вправо на 45", step("steer", by=45)),
        ("поворот коня на восток", step("steer", to=90)),
        ("перевожу коня в галоп", step("gait", gait="gallop")),
        ("соскакиваю с коня (быстрое спешивание 0,5)", step("leap")),
    ],
)
def test_riding(text, move):
    assert read(text, "rider") == {"moves": [move]}


def test_a_whip_by_its_own_name():
    assert read("нагайкой Коула по левой кисти", "pavel") == {
        "actions": [step("whip", target="cole", zone="left_hand")]
    }


@pytest.mark.parametrize("text", ["не стреляю, ложусь", "ложусь, стрелять не буду", "ложусь, больше ничего не делаю"])
def test_what_is_denied_is_not_done(text):
    assert read(text) == {"moves": [step("lie_down")]}


def test_a_remark_is_passed_over_with_a_note():
    text = "ложусь (чтобы не задело). Сорри, я с телефона"
    assert read(text) == {"moves": [step("lie_down")]}
    assert codes(text, "note") == ["plain_remark"] * 2


def test_a_misspelling_is_read_with_a_note():
    assert codes("прицельный выстерл в Коула", "note") == ["repaired_word"]


def test_a_bare_angle_and_a_step_under_the_other_heading_are_warned_of():
    assert codes("поворачиваюсь на 180", "warning") == ["plain_angle"]
    assert codes("Действия:\n1) Лечь", "warning") == ["plain_other_track"]


@pytest.mark.parametrize(
    ("text", "warnings"),
    [
        ("встаю на колено, потом палю в Коула", 0),
        ("палю в Коула, потом встаю на колено", 0),
        ("встаю на колено и палю в Коула", 1),
        ("палю в Коула, встаю на колено, потом палю в Коула", 1),
        ("встаю на колено, потом палю в Коула, ложусь", 1),
    ],
)
def test_a_step_under_the_other_heading_is_not_warned_of_where_then_has_put_it_in_order(text, warnings):
    assert codes(f"действия: {text}", "warning") == ["plain_other_track"] * warnings


def test_riding_to_somebody_turns_the_horse_and_says_that_it_does_no_more():
    for text in ("скачу к Коулу", "яздя към Коул", "ride to cole"):
        assert read(text, "rider") == {"moves": [step("steer", to="cole")]}
        assert codes(text, "warning", "rider") == ["plain_only_turns"]
    assert codes("поворачиваю лошадь к Коулу", "warning", "rider") == []


def test_english_names_and_verbs_that_are_also_small_words():
    assert read("Will takes a snap shot at Tate's horse, then reloads 2 rounds", "will") == {
        "actions": [shot("tate", horse=True), step("reload", rounds=2)]
    }
    assert read("I crawl toward Ann for 2 pts, then get up", "will") == {
        "moves": [step("crawl", to="ann", points=2), step("stand")]
    }


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("рублю Сома секирой", {"actions": [step("attack", target=["som"])]}),
        ("Горячий уголь в Сову (2 ПД)", {"actions": [step("cast", spell="ember", target=["owl"])]}),
        ("сбиваю с ног ближайшего", {"actions": [step("stunt", trick="trip", target=["nearest"])]}),
        (
            "стреляю из лука в Сову, последний пд на уворот",
            {"actions": [step("shoot", target=["owl"])], "keep": 1, "reactions": [step("dodge")]},
        ),
        ("Реакции: нет\nАтака возможности: нет", {"reactions": [], "opportunity": False}),
        (
            "1) Атака – Сом; иначе: движение к Сове",
            {"actions": [{**step("attack", target=["som"]), "else": step("move", to=["owl"])}]},
        ),
    ],
)
def test_ladder(text, order):
    assert read(text, "gleb") == order


def test_epus_bids():
    text = (
        "1) Атака по капитана – кръгов удар в главата; наддавания: 9, 9, 14 ТУ (залог 3); граница 4\n2) парирам с по 8"
    )
    bids = [{"points": 9}, {"points": 9}, {"points": 14, "stake": 3}]
    assert read(text, "rada")["actions"] == [
        step("attack", target=["chief"], stroke="swing", aim=["head"], bids=bids, limit=4),
        {**step("defend", bids=[{"points": 8}]), "with": "parry"},
    ]


def test_epus_free_deeds():
    assert read("вдигам ръждивия нож и клякам", "rada")["actions"] == [
        step("pick_up", item="ръждивия нож"),
        step("posture", to="crouching"),
    ]


def test_chips_options_go_on_over_lines():
    text = "Основное действие: перезарядка – кольт\nЗа Nice!: укрытие х2, патрон\nDamnit!: стресс"
    text += "\nПростое: 2 выстрела в Брока"
    assert read(text, "clay")["actions"] == [
        step("reload", gun="colt", nice=["cover", "cover", "round"], damnit=["stress"]),
        step("fire", target="brock", shots=2),
    ]


def test_a_roll_under_its_heading_is_no_option_of_the_step_above():
    order = read("Действия:\n1) Выстрел в Брока\nБроски:\nВыстрел – 3", "clay")
    assert (order["actions"], order["rolls"]) == ([step("fire", target="brock")], {"fire": 3})


def test_chips_loading_steps_are_one_entry():
    assert read("1. Вложить патрон – кольт\n2. Вложить патрон", "clay")["actions"] == [
        step("load", gun="colt", steps=["round", "round"])
    ]


def test_one_line_may_stand_for_several_items_of_a_list():
    assert read("Действия:\n1-2. Выстрел – Коул\n3.) Ожидание (1)") == {"actions": [shot("cole")] * 2 + [wait(1)]}


def test_a_word_cut_short_before_a_number_and_a_slip_in_an_ending():
    assert read("перезаряжаюь, реакц 20") == {"actions": [step("reload")], "rolls": {"reflexes": 20}}


def test_a_real_word_is_no_slip_for_a_verb():
    assert asked("Перемещения:\n1) прячусь", "lev") == [("plain_unknown", "прячусь")]


@pytest.mark.parametrize("text", ["тичам към Капитана, не атакувам", "не атакувам, тичам към Капитана"])
def test_what_is_denied_ends_at_the_comma(text):
    assert read(text, "rada") == {"actions": [step("move", toward="chief", gait="run")]}


def test_a_half_without_its_nought():
    assert read("wait .5, reload", "will") == {"actions": [wait(0.5), step("reload")]}


def test_a_second_sentence_does_not_swallow_the_first():
    actions = read("мушкам Капитана, наддавам 10. блокирам с щита с 9", "rada")["actions"]
    assert [(each["verb"], each["bids"]) for each in actions] == [
        ("attack", [{"points": 10}]),
        ("defend", [{"points": 9}]),
    ]


def test_a_phrase_may_hold_its_object():
    assert read("беру Косого в захват", "lev")["actions"] == [step("attack", target="hare", technique="grab")]
    assert read("I put the winchester away", "will")["actions"] == [step("stow", item="winchester")]


def test_a_roll_s_name_does_not_reach_back_over_a_full_stop():
    assert read("Пускаю лошадь в галоп. Езда 21.", "rider") == {
        "moves": [step("gait", gait="gallop")],
        "rolls": {"riding": 21},
    }


def test_rounds_after_a_shot_are_shots():
    assert read("стреляю в Брока, 2 патрона", "clay")["actions"] == [step("fire", target="brock", shots=2)]
