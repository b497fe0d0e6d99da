"""Seeded games, orders and rulings that reach every corner of the ruleset."""

import math
from functools import partial

from tests.ellinwood import generate_conditions, generate_own_rules, generate_people, generate_town
from turnproc.rulesets.ellinwood.model.vocabulary import ZONES

ATTRIBUTES = ("strength", "agility", "dexterity", "endurance", "perception", "wits", "will")
TOOLS = ("knife", "bottle", "club", "shovel", "whip", "chair", "stiletto")
GUNS = ("revolver", "derringer", "carbine", "rifle", "shotgun", "smith_wesson", "henry", "cap_revolver", "merwin")
KIT = ("bandage", "bandage", "splint", "plaster", "needle")
WOUNDS = (
    {"zone": "left_thigh", "damage": 12, "bleeding": "ordinary"},
    {"zone": "left_knee", "damage": 10, "injury": "damaged_joint"},
    {"zone": "chest", "damage": 20, "injury": "pneumothorax"},
)
GAITS = ("crawl", "walk", "fast_walk", "jog", "zigzag", "sprint")


def game(rng, size):
    """Pairs of fighters, a few to a yard; each yard has the same room, however large the cast."""
    characters = {}
    for index in range(size):
        yard = index // 6
        at = [yard % 10 * 40 + rng.randint(0, 12), yard // 10 * 40 + rng.randint(0, 12)]
        sheet = _sheet(rng, index, at)
        if index % 2 and rng.random() < 0.6:
            partner = characters[f"c{index - 1}"]
            sheet |= {"at": [partner["at"][0] + 1, partner["at"][1]], "facing": f"c{index - 1}"}
            if "horse" not in sheet and "horse" not in partner and rng.random() < 0.7:
                sheet["brawling"] = [f"c{index - 1}"]
        characters[f"c{index}"] = sheet
    scene = {
        "places": dict(generate_conditions.PLACES),
        "walls": [[[6.5, -3.5], [6.5, 4.5], [9.5, 4.5]], [[-14.5, -30.5], [-14.5, 30.5]], [[-9.5, 14.5], [30.5, 14.5]]],
        "cover": [{"line": [[2.5, 2], [2.5, 9]]}, {"line": [[4, 10.5], [11, 10.5]], "height": "high"}],
        "obstacles": [{"line": [[20.5, -40], [20.5, 14]], "difficulty": 2}],
        "ground": rng.choice(["soft", "hard"]),
        "items": [{"item": rng.choice(TOOLS + GUNS), "at": characters["c0"]["at"], "raised": rng.random() < 0.5}],
    }
    items = {"stiletto": {"like": "knife", "damage": 2, "attack": 5, "defence": 5, "concealed": True, "instant": True}}
    generate_people.furnish(rng, characters, scene)
    generate_town.furnish(rng, characters, scene)
    heading = {"ruleset": "ellinwood", "title": "Generated", "edition": rng.choice([1, 2])}
    made = {**heading, "items": items, "scene": scene, "characters": characters}
    generate_own_rules.furnish(rng, made)
    return made


def _sheet(rng, index, at):
    sheet = {
        "name": f"Hand {index}",
        "side": f"side{index % 2}",
        "gender": rng.choice(["male", "female"]),
        "at": at,
        "facing": rng.randrange(0, 360, 45),
        "attributes": {name: rng.randint(30, 90) for name in ATTRIBUTES},
        "holding": rng.sample(TOOLS + GUNS, rng.choice([0, 0, 1, 1, 1, 2])),
        "carrying": rng.sample(TOOLS + GUNS, 2) + rng.sample(KIT, 3),
        "skills": rng.choice([[], ["surgeon"]]),
        "marksmanship": rng.choice([0, 10]),
        "wounds": rng.sample(WOUNDS, rng.choice([0, 0, 0, 1, 2])),
    }
    if sheet["holding"] and sheet["holding"][0] in GUNS and rng.random() < 0.3:
        sheet["standing_order"] = generate_conditions.standing_order(rng)
    if rng.random() < 0.25:
        mounted = rng.random() < 0.7
        stats = {name: rng.randint(2, 10) for name in ("speed", "handling", "temper", "nerve", "endurance")}
        gait = rng.choice(["halt", "halt", "walk", "trot", "gallop"]) if mounted else "halt"
        wear = {"vitality": rng.choice([40, 140]), "damage": rng.choice([0, 40])}
        sheet["horse"] = {**stats, **wear, "gait": gait, "mounted": mounted, "cavalry": True}
    return sheet


def order(rng, game, state, who, *, conditional=True):
    me = state.characters[who]
    others = sorted((other for other in state.characters if other != who), key=_by_distance(state, me))[:3]
    if not others or not me.awake or me.fleeing:
        return {}
    foe = rng.choice(me.brawling or [others[0], *others])
    plan = partial(_plan, rng, game, state, me, foe)
    return generate_conditions.conditional(rng, plan(), me, others, foe, plan) if conditional else plan()


def _plan(rng, game, state, me, foe):
    if game.fog and rng.random() < 0.08:
        return {"actions": ["look"] * rng.randint(1, 3)}
    if own := generate_town.plan(rng, game, state, me, foe):
        return own
    if own := generate_people.plan(rng, state, me, foe) or generate_own_rules.plan(rng, state, me, foe):
        return own
    if unfinished := _unfinished(rng, state, me):
        return unfinished
    if me.brawling and rng.random() < 0.8:
        return _brawl(rng, me, foe)
    if me.mount and rng.random() < 0.7:
        return _ride(rng, me, foe)
    plans = [_assault, _ready, _gunplay, _gunplay, _handle, _roam, _aid, _aid]
    return rng.choice(plans)(rng, state, me, foe)


def _by_distance(state, me):
    return lambda who: (math.dist(me.at, state.characters[who].at), who)


def _unfinished(rng, state, me):
    if rng.random() < 0.1:
        return None
    for other in me.brawling:
        if state.characters[other].held_by == me.id:
            kick = {"attack": {"target": other, "mode": "dirty", "zones": ["knee"]}}
            after = rng.choice([[kick], [{"wait": 1}, "release"], []])
            return {"actions": [{"hold": other}, *after], "if_broken": {"moves": ["retreat"]}}
    if me.aim:
        return {"actions": [{"shoot": {"target": me.aim.target, "mode": me.aim.mode, "gun": me.aim.gun}}]}
    if me.loading or me.tearing:
        return {"actions": [{"reload": {"gun": me.loading.gun}} if me.loading else "tear"]}
    for other in state.characters.values():
        for work in (work for wound in other.wounds for work in wound.treatments if work.by == me.id):
            if math.dist(me.at, other.at) < 1.5:
                return {"actions": [{work.aid: other.id}]}
    return None


def _strike(rng, me):
    fallback = {"else": {"mode": "dirty", "zones": ["shin", "belly"]}}
    luck = rng.random()
    if luck < 0.35:
        technique = rng.choice(["grab", "throw", "disarm", "lock", "choke"])
        return {"technique": technique, "metres": rng.choice([0, 1.5])}
    if luck < 0.55:
        return {"mode": "fair", "zones": rng.choices(["head", "chest", "belly", "shoulder"], k=2), **fallback}
    item = {"item": rng.choice(me.holding)} if me.holding and luck < 0.85 else {}
    return {"mode": "dirty", "zones": rng.choices(ZONES, k=3), **item, **fallback}


def _rise(me):
    return ["stand"] if (me.posture != "standing" or me.bent) and not me.mount else []


def _brawl(rng, me, foe):
    actions = [{"wait": 0.5}] * (rng.random() < 0.2)
    actions += [{"attack": {"target": foe, **_strike(rng, me)}} for _ in range(3 - len(actions))]
    tactic = rng.choice([None, None, "press", "guard", "counter", {"guard": "head"}])
    plan = {"actions": actions, "moves": _rise(me)}
    if tactic and not (tactic == "press" and plan["moves"]):
        plan["tactic"] = tactic
    if tactic != "press" and not me.mount:
        steps = ["retreat", {"wait": 0.5}, {"advance": foe} if tactic != "counter" else {"wait": 1}]
        plan["moves"] += rng.choices(steps, k=rng.randint(0, 2)) + ["kneel"] * (rng.random() < 0.05)
    return plan


def _assault(rng, state, me, foe):
    moves = [] if me.mount else [*_rise(me), {rng.choice(GAITS[1:]): {"to": foe}}]
    return {"moves": moves, "assault": {"target": foe, **_strike(rng, me)}}


def _ready(rng, state, me, foe):
    ready = {"against": foe, "guard": rng.choice([*ZONES, "throw"]), "counter": _strike(rng, me)}
    return {"actions": [{"ready": ready | ({"whip": "chest"} if "whip" in me.holding else {})}]}


def _gunplay(rng, state, me, foe):
    gun = next((name for name in (*me.holding, *me.carrying) if name in me.guns), None)
    if gun is None:
        return _handle(rng, state, me, foe)
    actions = [] if gun in me.holding else [{rng.choice(["draw", "quick_draw"]): gun}]
    if not me.guns[gun].loaded or (me.guns[gun].room and rng.random() < 0.3):
        steps = {"steps": ["round", "round"]} if rng.random() < 0.3 else {}
        return {"actions": [*actions, {"reload": {"gun": gun, **steps}}]}
    mode = rng.choice(["snap", "aimed", "sniper", "rapid"])
    at_horse = state.characters[foe].horse is not None and rng.random() < 0.5
    shot = {"shoot": {"target": foe, "mode": mode, "gun": gun, "horse": at_horse}}
    moves = [{rng.choice(["walk", "jog"]): {"to": _spot(rng, me)}}] * (not me.mount and rng.random() < 0.2)
    return {"actions": actions + [shot] * (1 if mode == "sniper" else 2), "moves": moves}


def _handle(rng, state, me, foe):
    choices = [{"turn": foe}, {"turn": 90}, "let_go", *({"draw": name} for name in me.carrying)]
    choices += [{"take": thing.item} for thing in state.ground if math.dist(thing.at, me.at) < 1.5] * 4
    for name in me.holding:
        choices += [{"stow": name}, {"drop": name}, *[{"throw": {"item": name, "target": foe}}] * 3]
    choices += [{"whip": {"target": foe, "zone": rng.choice(ZONES)}}] * 10 * ("whip" in me.holding)
    return {"actions": [rng.choice(choices)]}


def _spot(rng, me):
    return [round(me.at[0] + rng.uniform(-12, 12), 1), round(me.at[1] + rng.uniform(-12, 12), 1)]


def _roam(rng, state, me, foe):
    if me.mount:
        return _ride(rng, me, foe)
    if me.horse and rng.random() < 0.7:
        return {"moves": [*_rise(me), "lay_horse" if me.horse.lying or rng.random() < 0.3 else "mount"]}
    gait = "walk" if me.supporting else rng.choice(GAITS)
    last = rng.choice([{"wait": 0.5}, "kneel", "lie_down", "bend"])
    return {"moves": [*_rise(me), {gait: {"to": _spot(rng, me), "points": 1.5}}, last]}


def _aid(rng, state, me, foe):
    near = [other for other in state.characters.values() if math.dist(other.at, me.at) < 1.5 and not other.dead]
    patient = max(near, key=lambda other: (len(other.wounds) + 2 * (other.posture == "prone"), other.id))
    if patient is not me and rng.random() < 0.4:
        drag = {"drag": {"target": patient.id, "to": _spot(rng, me)}}
        lift = [{"lift": patient.id}, {"walk": {"to": _spot(rng, me), "points": 1}}]
        return {"moves": [*_rise(me), drag] if patient.posture == "prone" and rng.random() < 0.7 else lift}
    kinds = ["dress", "staunch"] * any(wound.bleeding for wound in patient.wounds)
    kinds += ["seal" if wound.zone == "chest" else "splint" for wound in patient.wounds if wound.injury]
    if not kinds:
        return {"actions": ["tear"]} if rng.random() < 0.2 else _assault(rng, state, me, foe)
    kneel = patient.posture == "prone" and me.posture == "standing"
    return {"moves": ["kneel"] * kneel, "actions": [{"wait": 0.5}, {rng.choice(kinds): patient.id}]}


def _ride(rng, me, foe):
    if me.mount.bolting:
        return {"moves": ["calm"]}
    moves = [{"gait": rng.choice(["walk", "trot", "gallop"])}, {"steer": foe}, {"steer": {"by": -50}}, "leap"]
    moves += ["dismount"] if me.mount.gait == "halt" else ["stop", "faster", "slower", "jump"]
    return {"moves": [{"ride": {"points": 1, "straight": True}}] * (rng.random() < 0.4) + [rng.choice(moves)]}


def gm(rng, game, state):
    who, when = rng.choice(sorted(state.characters)), rng.choice(["start", 1.5, "end"])
    rulings = [
        {"wound": {"who": who, "zone": rng.choice(ZONES), "damage": rng.randint(1, 32), "harm": "sharp", "when": when}},
        {"saddle": {"who": who, "when": when}},
        {"startle": {"who": who, "when": when}},
        {"change": {"who": who, "vitality": rng.choice([-40, 20]), "when": when}},
        {"modifier": {"who": who, "to": rng.choice(["attack", "defence", "shot"]), "value": 20}},
        {"overrule": {"who": who, "test": rng.choice(["attack", "defence", "shock", "shot"]), "outcome": "failure"}},
        {"test": {"who": who, "attribute": "wits"}},
        *generate_own_rules.rulings(rng, who, when),
    ]
    rulings += generate_town.rulings(rng, game, when)
    return {"rulings": rng.sample(rulings, rng.choice([0, 0, 1]))}
