"""What people see: others' sheets masked (E-H.4), the condition table, and the map."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from turnproc.core.hints import Thing
from turnproc.core.models import Sheet
from turnproc.core.problems import Note
from turnproc.core.ruleset import SeenEvent, Summary
from turnproc.core.scene import Feature, Figure, Plight, Scene, Stroke, hex_centre
from turnproc.rulesets.epus.model import EpusGame, EpusState, Fighter, distance
from turnproc.rulesets.epus.model.derived import full_life, lift_limits, refreshed
from turnproc.rulesets.epus.play import things as loose
from turnproc.rulesets.epus.play import wounds

STAND_IN = {
    "strength": 20, "endurance": 20, "agility": 20, "speed": 20, "precision": 20, "mind": 20,
    "height": 180, "weight": 80, "stamina": 20, "mind_left": 20,
}  # fmt: skip
IN_PLAIN_SIGHT = (
    "at", "quadruped", "life", "posture", "status", "disabled", "fighting", "edge", "hamper", "back_to", "holding",
    "held_by", "hanging",
)  # fmt: skip
LOOKS = {"unhurt": 40, "hurt": 30, "badly_hurt": 10}
"""The life that a stand-in is given for each way of looking."""
_ENGAGED = 3
"""Hexes within which an edge is news: a spear reaches so far."""
PLIGHTS: dict[str, Plight] = {"dead": "dead", "helpless": "unconscious"}


def _looks(me: Fighter) -> str:
    return "unhurt" if me.life >= full_life(me) else "hurt" if 2 * me.life > full_life(me) else "badly_hurt"


def mask(game: EpusGame, character: Fighter) -> Fighter:
    """Everybody's sheet is secret, so only what the report has shown is kept."""
    seen = {name: value for name, value in character if name in Sheet.model_fields or name in IN_PLAIN_SIGHT}
    if character.keeps_secrets and character.life:
        seen["life"] = LOOKS[_looks(character)]
    return refreshed(game.house, Fighter.model_validate(seen | STAND_IN))


def _state_notes(me: Fighter) -> Iterator[Note]:
    if not me.active:
        yield Note(me.status, who=me.id)
    elif me.posture != "standing":
        yield Note("posture", posture=me.posture, who=me.id)
    if me.status == "dead":
        return
    yield from (Note("disabled", limb=limb) for limb in me.disabled)
    if me.holding:
        yield Note("holding", target=me.holding.target, zone=me.holding.zone, choking=me.holding.choking)
    if me.held_by:
        yield Note("held", other=me.held_by)
    if me.active and me.back_to:
        yield Note("back_to", other=me.back_to)
    if me.active and me.hamper:
        yield Note("hampered", amount=me.hamper)
    if me.active and me.edge:
        yield Note("edge", target=me.edge.over, head_start=me.edge.head_start)


def _altitude(game: EpusGame, me: Fighter) -> int:
    ground = next((each.metres for each in game.map.heights if me.at in each.hexes), 0)
    return ground + (me.hanging.metres if me.hanging else 0)


def _is_afloat(game: EpusGame, me: Fighter) -> bool:
    return not me.hanging and any(me.at in each.hexes for each in game.map.water)


def _place_notes(game: EpusGame, me: Fighter) -> Iterator[Note]:
    if me.hanging or _altitude(game, me):
        yield Note("aloft", metres=_altitude(game, me), hanging=me.hanging is not None)
    if _is_afloat(game, me):
        yield Note("afloat")


def _gear_notes(me: Fighter) -> Iterator[Note]:
    if me.sidearms:
        yield Note("sidearms", held=me.weapon.name if me.weapon else "", names=[each.name for each in me.sidearms])
    if me.ranged and me.ranged.ammo is not None:
        yield Note("ammo", left=me.ranged.ammo)
    if me.carrying:
        yield Note("carrying", names=me.carrying)


def condition(game: EpusGame, state: EpusState, who: str, *, exact: bool) -> dict[str, list[Note]]:
    me = state.characters[who]
    life = [Note("life", life=me.life, full=full_life(me) if exact else None)]
    if exact:
        life += [Note("stamina", left=me.stamina, full=me.endurance), Note("mind", left=me.mind_left, full=me.mind)]
    elif me.keeps_secrets and me.life:
        life = [Note(_looks(me), who=me.id)]
    row = {"hex": [Note("hex", at=me.at), *_place_notes(game, me)], "life": life, "state": list(_state_notes(me))}
    if exact and me.active:
        derived = refreshed(game.house, me, state).derived  # Next round's.
        row["means"] = [Note("means", derived=derived, experience=me.experience), *_gear_notes(me)]
        row["body"] = [Note("body", derived=derived, lifts=lift_limits(me))]
    return row


def is_a_threat(character: Fighter) -> bool:
    """Not while he is being held, nor when he lies maimed."""
    return character.active and not character.held_by and not (character.posture == "prone" and character.disabled)


def summary(game: EpusGame, state: EpusState, who: str, *, exact: bool) -> Summary:
    """In words: the condition table has the figures."""
    me, row = state.characters[who], condition(game, state, who, exact=exact)
    if not me.active:
        return Summary(row["state"][:1])
    named = {me.held_by, me.holding.target if me.holding else None}
    loser = state.characters.get(me.edge.over) if me.edge else None
    stance = [Note(f"stance.{note.key}", **note.args) if note.key == "aloft" else note for note in row["hex"][1:]]
    for note in row["state"]:
        if note.key == "posture":
            stance.append(Note(f"stance.{me.posture}", who=who))
        elif note.key == "hampered":
            stance.append(Note("stance.hampered", who=who))
        elif note.key == "holding" and note.args["choking"] and not state.characters[note.args["target"]].active:
            stance.append(Note("stance.chokes_limp", target=note.args["target"]))
        elif note.key == "holding" and note.args["choking"]:
            stance.append(Note("stance.chokes", target=note.args["target"]))
        elif note.key != "edge":
            stance.append(note)
        elif loser and is_a_threat(loser) and loser.id not in named and distance(me.at, loser.at) <= _ENGAGED:
            stance.append(Note("stance.over" if loser.posture == "prone" else "stance.edge", target=loser.id))
            named.add(loser.id)
    health = [Note("stance.life", **note.args) if note.key == "life" else note for note in row["life"]]
    return Summary(health, stance, named={each for each in named if each})


def prompts(game: EpusGame, state: EpusState, who: str) -> Iterator[Note]:
    """They go into the public post, so they speak only of what everyone has seen."""
    me = state.characters[who]
    if not me.active:
        return
    if me.hanging:
        yield Note("prompt_hanging", to=me.hanging.to, back=me.at)
    if _is_afloat(game, me):
        yield Note("prompt_afloat")
    if near := [each for each in state.lying(game) if distance(me.at, each.at) <= 1]:
        yield Note("prompt_things", things=[Note("thing", name=each.name, what=loose.kind_of(each)) for each in near])
    if me.held_by:
        yield Note("prompt_held", other=me.held_by)
    if me.holding:
        yield Note("prompt_holding", target=me.holding.target)
    if me.posture == "prone" and wounds.can_stand(me):
        yield Note("prompt_prone")
    if me.back_to:
        yield Note("prompt_back_to", other=me.back_to)
    loser = state.characters.get(me.edge.over) if me.edge else None
    if me.edge and loser and loser.active:
        yield Note("prompt_edge", target=loser.id, head_start=me.edge.head_start, late=me.edge.late)


def things(game: EpusGame, state: EpusState, who: str) -> list[Thing]:
    """The names of his weapons. That of the one in hand says nothing, unless he has a choice."""
    me = state.characters[who]
    arms = {"weapon": me.weapon, "armed": me.weapon, "ranged": me.ranged}
    names = [each.name for each in (me.weapon, *me.sidearms) if each and each.name]
    names += [each.weapon.name or each.name for each in state.lying(game) if each.weapon]
    choices = (
        [Thing("weapon", name, [name]) for name in dict.fromkeys(names) if name] if me.sidearms or names[1:] else []
    )
    said = [Thing("word", word, [own.name]) for word, own in arms.items() if own and own.name]
    return choices + [each for each in said if not (choices and each.id == "weapon")]


def _strokes(state: EpusState, events: Sequence[SeenEvent]) -> Iterator[Stroke]:
    shot: Stroke | None = None
    for event in events:
        kind, who = event["kind"], event.get("actor")
        if who not in state.characters:
            continue
        if kind in ("move", "jump", "swim") or (kind == "climb" and event["arrived"]):
            way = [hex_centre(*at) for at in (event["from"], *event.get("path", [event["to"]]))]
            yield from (Stroke("path", who, start, end) for start, end in pairwise(way))
        elif kind == "attack" and event["target"] and event["type"] != "escape":
            shot = Stroke("blow", who, hex_centre(*event["hexes"][0]), hex_centre(*event["hexes"][1]))
            if event["type"] != "shot":
                yield shot
        elif kind == "result" and event["type"] == "shot" and event["target"] and shot:
            yield shot._replace(kind="hit" if event["outcome"] in ("won", "undefended") else "miss")


def scene(game: EpusGame, state: EpusState, events: Sequence[SeenEvent]) -> Scene:
    figures = [
        Figure(
            who,
            hex_centre(*me.at),
            down=me.posture == "prone",
            elevation=_altitude(game, me),
            state=PLIGHTS.get(me.status, ""),
        )
        for who, me in state.characters.items()
    ]
    features = [Feature("wall", [hex_centre(*at)]) for at in game.map.walls]
    features += [Feature("height", [hex_centre(*at)]) for each in game.map.heights for at in each.hexes]
    features += [Feature("water", [hex_centre(*at)]) for each in game.map.water for at in each.hexes]
    features += [
        Feature("item", [hex_centre(*each.at)], each.name or loose.kind_of(each)) for each in state.lying(game)
    ]
    return Scene(figures, list(_strokes(state, events)), features, hexes=True)
