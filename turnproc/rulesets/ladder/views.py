"""What people see of a fight: masks, the condition table, prompts, the map and the odds."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from turnproc.core.events import Event
from turnproc.core.hints import Thing
from turnproc.core.problems import Note
from turnproc.core.ruleset import SeenEvent, Summary
from turnproc.core.scene import Feature, Figure, Scene, Stroke
from turnproc.rulesets.ladder.model.events import Assault, Damaged
from turnproc.rulesets.ladder.model.house import House
from turnproc.rulesets.ladder.model.sheet import Attributes, Game, Missile, Mount, Weapon
from turnproc.rulesets.ladder.model.state import Fighter, State
from turnproc.rulesets.ladder.play.initiative import number_rungs
from turnproc.rulesets.ladder.play.wounds import grade

COLUMNS = ("rung", "wounds", "stress", "ap", "conditions")


def mask(game: Game, character: Fighter) -> Fighter:
    """Wounds, injuries, conditions and the names of his gear are there for all to see. The rest may be secret."""
    if not character.keeps_secrets:
        return character
    character.attributes, character.skills, character.spells, character.lasting = Attributes(), {}, {}, []
    character.initiative, character.speed, character.overload, character.armour, character.stress = None, None, 0, 0, 0
    character.ap = int(character.able and character.rung is not None)
    character.out = min(character.out, 1)
    if character.weapon:
        character.weapon = Weapon(name=character.weapon.name)
    if character.missile:
        character.missile = Missile(name=character.missile.name)
    if character.mount:
        usual = Mount()
        character.mount.brawn, character.mount.armour, character.mount.speed = usual.brawn, usual.armour, usual.speed
    return character


def mask_ladder(game: Game, seen: State) -> None:
    """Close the gaps that the hidden leave on the ladder, and give the secretive totals that keep its order."""
    ladder = sorted((me for me in seen.characters.values() if me.rung), key=lambda me: (me.rung, me.id))
    above = next((me.initiative_total for me in ladder if not me.keeps_secrets), 0)
    for me in ladder:
        if me.keeps_secrets:
            me.initiative_total = above
        above = me.initiative_total
    number_rungs(ladder)


def _conditions(house: House, state: State, me: Fighter) -> Iterable[Note]:
    for name in me.conditions:
        yield Note("condition", who=me.id, name=name, other=me.held_by if name == "grappled" else None)
    # Once a fight is over nobody has a rung, and to stand close is no longer to be engaged.
    if me.engaged and (me.rung or not state.turn):
        yield Note("engaged", ids=me.engaged)
    if steed := me.mount:
        where = "slain" if steed.slain else "away" if steed.away else "ridden" if me.mounted else "loose"
        yield Note("mount", where=where, grade=grade(house, steed.wounds), bleeding=steed.bleeding)


def condition(game: Game, state: State, who: str, *, exact: bool) -> Mapping[str, Sequence[Note]]:
    house, me = game.house, state.characters[who]
    wounds = [Note("wounds", who=me.id, grade=grade(house, me.wounds), steps=me.wounds, most=house.slain_at)]
    if me.slain:
        return {"rung": [], "wounds": wounds, "stress": [], "ap": [], "conditions": []}
    exact = exact or not me.keeps_secrets
    return {
        "rung": [Note("number", n=me.rung)] if me.rung else [],
        "wounds": wounds + ([Note("injuries", n=me.injuries)] if me.injuries else []),
        "stress": [Note("number", n=me.stress) if exact else Note("unknown")],
        "ap": [Note("number", n=me.ap) if exact else Note("unknown")],
        "conditions": list(_conditions(house, state, me)),
    }


def prompts(game: Game, state: State, who: str) -> Iterable[Note]:
    me = state.characters[who]
    if me.slain:
        return
    if me.sits_out:
        yield Note("prompt_surprised") if "surprised" in me.conditions else Note("prompt_helpless", turns=me.out)
        return
    if me.due_to_come_to:
        yield Note("prompt_comes_to")
    for name in ("grappled", "prone", "disarmed", "bleeding", "balked", "stunned"):
        if name in me.conditions:
            yield Note(f"prompt_{name}", points=me.action_points)
    if me.ridden and me.ridden.bleeding:
        yield Note("prompt_mount_bleeding")


def things(game: Game, state: State, who: str) -> Iterator[Thing]:
    """His spells, and the names of his weapons and his mount."""
    me = state.characters[who]
    yield from (Thing("spell", key, [*filter(None, [spell.name]), key]) for key, spell in me.spells.items())
    for word, own in (("weapon", me.weapon), ("missile", me.missile), ("steed", me.mount)):
        yield from [Thing("word", word, [own.name])] if own and own.name else []


def _strokes(events: Sequence[SeenEvent]) -> Iterable[Stroke]:
    for event in events:
        who = event.get("actor")
        if who and event["kind"] == "move":
            yield Stroke("path", who, event["from"], event["to"])
        elif who and event["kind"] in ("attack", "cast") and event["target"]:
            start, end = event["line"]
            if event["kind"] == "attack" and event["mode"] != "ranged":
                yield Stroke("blow", who, start, end)
            else:
                landed = event["result"].endswith("success") and not event["foiled"]
                yield Stroke("hit" if landed else "miss", who, start, end)


def scene(game: Game, state: State, events: Sequence[SeenEvent]) -> Scene:
    cast = state.characters.values()
    figures = [
        Figure(
            me.id, me.at, down=not me.able or "prone" in me.conditions, mounted=me.mounted,
            state="dead" if me.slain else "unconscious" if me.helpless else "",
        )
        for me in cast
    ]  # fmt: skip
    loose = [me.mount for me in cast if me.mount and not (me.mounted or me.mount.slain or me.mount.away)]
    return Scene(figures, list(_strokes(events)), [Feature("horse", [steed.at], steed.name) for steed in loose])


def measures(before: State, after: State, events: Sequence[Event], who: str) -> Mapping[str, bool | float]:
    was = before.characters[who]
    now = after.characters.get(who, was)
    hits = [event for event in events if isinstance(event, Damaged) and event.actor == who]
    foes = [other for other in before.characters.values() if other.able and other.is_enemy_of(was)]
    touched = {event.target for event in events if event.actor == who}
    kinds = {each.kind for each in events if each.actor == who}
    return {
        "attacks": any(isinstance(event, Assault) and event.actor == who for event in events),
        "hits": bool(hits),
        "damage_dealt": float(sum(hit.amount for hit in hits)),
        "wounds_dealt": float(sum(hit.steps for hit in hits)),
        "fells": any(foe.id in touched and not after.characters.get(foe.id, foe).able for foe in foes),
        "wounds_taken": float(max(now.wounds - was.wounds, 0)),
        "downed": was.able and not now.able,
    } | ({"takes_branch": "reacted" in kinds} if kinds & {"reacted", "unmet"} else {})


def summary(game: Game, state: State, who: str, *, exact: bool) -> Summary:
    me = state.characters[who]
    health = [Note("health", who=who, grade=grade(game.house, me.wounds), steps=me.wounds, most=game.house.slain_at)]
    return Summary(
        health, [] if me.slain else list(_conditions(game.house, state, me)), named={*me.engaged, me.held_by or ""}
    )
