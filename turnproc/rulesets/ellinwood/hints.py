"""What the reader of plain words is told of a character's things and opponents."""

from collections.abc import Iterator, Sequence

from turnproc.core.geometry import distance
from turnproc.core.hints import Thing
from turnproc.rulesets.ellinwood.model.body import arms
from turnproc.rulesets.ellinwood.model.items import BUILT_IN
from turnproc.rulesets.ellinwood.model.sheet import Character
from turnproc.rulesets.ellinwood.model.state import Game, State
from turnproc.rulesets.mechanisms import Gun

_SORTS = {
    "big_knife": ("knife",),
    "derringer": ("pistol",),
    "revolver": ("pistol",),
    "carbine": ("rifle", "long_gun"),
    "rifle": ("long_gun",),
    "shotgun": ("long_gun",),
}


def _thing(game: Game, name: str, gun: Gun | None) -> Thing:
    item, kind = game.item(name, gun), game.kind(name, gun)
    sorts = [
        each
        for each in (kind, item.like or (game.items[kind].like if kind in game.items else None), item.ballistics)
        if each
    ]
    sorts += [wider for each in sorts for wider in _SORTS.get(each, ())] + ["gun"] * bool(gun) + ["whip"] * item.lash
    sorts += ["dynamite"] * bool(item.blast)
    forms = filter(None, vars(item.forms).values()) if item.forms else ()
    is_known = name in game.house.guns or name in BUILT_IN
    return Thing("item", name, [*([item.name] if item.name else []), *forms, *([] if is_known else [name])], sorts)


def things(game: Game, state: State, who: str) -> Iterator[Thing]:
    """His own, those on the ground, and those in others' hands, which a disarm may name."""
    me = state.characters[who]
    own = {name: me.guns.get(name) for name in (*me.holding, *me.carrying)}
    lying = {each.item: each.gun for each in state.ground if each.is_there}
    lying |= {
        name: body.guns.get(name) for body in state.characters.values() if not body.awake for name in body.holding
    }
    yield from (_thing(game, name, gun) for name, gun in (lying | own).items())
    for body in state.characters.values():
        for side, name in zip(arms(body), body.holding if body is not me else (), strict=False):
            held = _thing(game, name, body.guns.get(name))
            is_second = name != body.holding[0]
            yield Thing(
                "word", f"prize+{side}_hand" if is_second else "prize", [*held.names, name], [name, *held.words]
            )


def _already(me: Character, verb: str) -> list[str]:
    """His gait or his posture, if this verb is the one that gives it."""
    if verb == "gait":
        return [me.mount.gait] if me.mount else []
    return [me.posture] if (verb, me.posture) in (("kneel", "kneeling"), ("lie_down", "prone")) else []


def _shelters(game: Game, state: State, me: Character) -> Iterator[str]:
    """The ids and names of what he stands close behind, as some enemy sees it."""
    foes = [each.at for each in state.characters.values() if me.is_enemy_of(each) and each.awake]
    for site in state.scenery(game).sites:
        is_close = distance(me.at, site.nearest(me.at)) <= game.house.cover_reach
        if is_close and any(site.metres_from(me.at, foe) == 0 for foe in foes):
            yield from (site.id, site.thing.name)


def implied(game: Game, state: State, who: str, verb: str, key: str) -> Sequence[str]:
    """An attack is on his opponent in the brawl, and what he lets go of is what he holds."""
    me = state.characters[who]
    if key == "already":
        return list(_shelters(game, state, me)) if verb == "jog" else _already(me, verb)
    if key == "spared":
        return ["down"] * game.house.spare_the_fallen
    if verb in ("attack", "advance") and key == "target":
        return me.brawling
    if verb == "give" and key == "item":
        return list(dict.fromkeys(me.holding))
    if verb == "ignite" and key == "item":
        return [name for name in dict.fromkeys(me.holding or me.carrying) if game.item(name).blast]
    if verb == "throw" and key == "item" and (burning := {fuse.item for fuse in me.burning if not fuse.stowed}):
        return sorted(burning)
    items = me.holding if verb in ("stow", "drop", "throw") else me.carrying if verb in ("draw", "quick_draw") else []
    return list(dict.fromkeys(items)) if key == "item" else ()
