"""Under fog: who shares sight with whom, what each side sees, and what it remembers (A-H.61)."""

from collections.abc import Collection, Sequence
from functools import partial

from turnproc.core.fields import Point, clone, copy_fields
from turnproc.core.models import Game, Memory, Sheet, State
from turnproc.core.ruleset import AnyRuleset
from turnproc.core.sight import Audience, Sight
from turnproc.engine.erase import erase_characters, erase_mentions

POST = "post"
"""Stands among the sides for what all those with players see at once."""

AnySight = Sight[Game, State]


def sides_of(state: State, hidden: Collection[str]) -> dict[str, list[str]]:
    """By a key that no side's name can imitate. A hidden NPC is the GM's secret even from his side's players."""
    cast = state.characters
    played = {each.side for each in cast.values() if not each.npc}
    sides: dict[str, list[str]] = {}
    for who, each in cast.items():
        is_alone = each.side is None or (each.npc and who in hidden and each.side in played)
        sides.setdefault(f"only {who}" if is_alone else f"side {each.side}", []).append(who)
    return sides


class Outlook:
    """One side, or the post: it sees what each of its teams sees."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.teams: list[list[str]] = []
        self.own: set[str] = set()
        self.is_read = False
        """Players read what it sees, so it remembers looks and things as well as places."""
        self.bodies: dict[str, Sheet] = {}
        """Copies of those in sight."""

    def sees_spot(self, sight: AnySight, spot: Point, height: float, who: str | None = None) -> bool:
        """`who` is the one who is there: his own side need not look."""
        return all(who in team or sight.sees(team, spot, height) for team in self.teams)

    def sees(self, sight: AnySight, who: str, hidden: Collection[str]) -> bool:
        """Its own are always known. Those of them who are hidden are left out later, for each reader."""
        return who in self.own or (who not in hidden and self.sees_spot(sight, *sight.spot_of(who), who))

    def audience(self, sight: AnySight, state: State, hidden: Collection[str]) -> Audience:
        cast = state.characters
        unseen = frozenset(who for who in cast if not self.sees(sight, who, hidden))
        awake = [
            who
            for team in self.teams
            for who in team
            if sight.is_awake(who) and who not in unseen and who not in hidden
        ]
        hears = all(any(map(sight.is_awake, team)) for team in self.teams)
        listeners = sorted(awake, key=lambda who: cast[who].npc) if hears else None
        return Audience(self.own, unseen, hidden, listeners, partial(self.sees_spot, sight))

    def remember(self, sight: AnySight, state: State, audience: Audience, turn: int) -> None:
        memory = self.memory
        for who in memory.in_sight:
            if who in audience.unseen and who in self.bodies:
                self.lose(sight, state, self.bodies.pop(who), turn)
        memory.in_sight = [who for who in state.characters if who not in audience.unseen]
        for who in memory.last_seen.keys() & memory.in_sight:
            del memory.last_seen[who]
            memory.cast.pop(who, None)

    def note_things(self, sight: AnySight, state: State, audience: Audience) -> None:
        if self.is_read:
            sight.note_things(state, self.memory, audience)

    def lose(self, sight: AnySight, state: State, body: Sheet, turn: int, way: Sequence[Point] = ()) -> None:
        body = clone(body)
        body.hidden = False  # he was seen, but a sheet learns late that a deed has revealed its owner
        self.memory.last_seen[body.id] = sight.glimpse(body, turn, way)
        if self.is_read:
            # Whom he held or fought then says nothing of now.
            erase_mentions(body, {*state.characters, *state.departed})
            body.standing_order = None
            self.memory.cast[body.id] = body


class Outlooks(dict[str, Outlook]):
    """Those of a state, whose `known` they keep up to date."""

    def __init__(self, rules: AnyRuleset, state: State, sight: AnySight) -> None:
        self.state, self.new_memory = state, rules.memory_model or Memory
        players = [who for who, each in state.characters.items() if not each.npc]
        fallen = {who for who in players if sight.is_dead(who)}
        self.fallen = fallen if len(fallen) < len(players) else set()
        """The post does not go blind with a side whose players were all dead as the turn opened."""

    def regroup(self, hidden: Collection[str]) -> None:
        state, cast = self.state, self.state.characters
        sides = sides_of(state, hidden)
        played = [team for team in sides.values() if any(not cast[who].npc for who in team)]
        readers = [team for team in played if any(not (cast[who].npc or who in self.fallen) for who in team)]
        teams = {POST: readers or played} | {key: [team] for key, team in sides.items()}
        for key in (self.keys() | state.known.keys()) - teams.keys():
            self.pop(key, None)
            state.known.pop(key, None)
        for key, each in teams.items():
            if key not in state.known:
                state.known[key] = self.new_memory()
            outlook = self.get(key) or self.setdefault(key, Outlook(state.known[key]))
            outlook.teams, outlook.own = each, set(each[0] if len(each) == 1 else ())
            outlook.is_read = key == POST or each[0] in played
            outlook.memory.members = sides.get(key, [])


def look_round(rules: AnyRuleset, game: Game, state: State) -> None:
    """Between turns: every side takes in what it sees now. Without fog there is nothing to remember."""
    if not (game.fog and (sight := rules.sight(game, state))):
        state.known = {}
        return
    hidden = {who for who, each in state.characters.items() if each.hidden}
    outlooks = Outlooks(rules, state, sight)
    outlooks.regroup(hidden)
    for outlook in outlooks.values():
        audience = outlook.audience(sight, state, hidden)
        outlook.remember(sight, state, audience, state.turn)
        outlook.note_things(sight, state, audience)


def known_to_players(state: State) -> set[str]:
    """Those whom some side with players sees or remembers."""
    cast = state.characters
    read = [each for each in state.known.values() if any(who in cast and not cast[who].npc for who in each.members)]
    seen = {who for each in read or state.known.values() for who in each.in_sight if not cast[who].hidden}
    return seen.union(*(each.characters for each in read))


def side_key(state: State, who: str | None) -> str:
    return next((key for key, memory in state.known.items() if who in memory.members), POST)


def seen_by_side(state: State, side: str, viewer: str | None = None) -> State:
    """For standing orders: those in sight, and only the places of the rest. The `viewer` may be hidden."""
    memory, state = state.known[side], clone(state.model_copy(update={"known": {}}))
    hidden = {who for who, each in state.characters.items() if each.hidden and who != viewer}
    erase_characters(state, state.characters.keys() - memory.in_sight | hidden)
    state.last_seen = dict(memory.last_seen)
    return state


def recalled(rules: AnyRuleset, game: Game, state: State, side: str, names: Sequence[str]) -> tuple[Game, State]:
    """The world as a side believes it to be: what it sees, and the rest as last seen, but for today's `names`."""
    memory, cast, sight = state.known[side], state.characters, rules.sight(game, state)
    assert sight
    believed = clone(state.model_copy(update={"known": {}}))
    game = sight.recall_things(game, believed, memory)
    erase_characters(believed, {*cast, *memory.last_seen}.difference(memory.in_sight))
    for who in (who for who in memory.last_seen if who in memory.cast):
        believed.cast[who], believed.last_seen[who] = clone(memory.cast[who]), memory.last_seen[who]
        if who in cast:
            copy_fields(cast[who], believed.cast[who], names)
    return game, believed
