"""One turn, from a state and its orders to events and the next state."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, partial

from turnproc.core import events
from turnproc.core.dice import Dice, Seeds
from turnproc.core.fields import clone
from turnproc.core.models import Game, Order, State
from turnproc.core.namesakes import number_namesakes
from turnproc.core.questions import Replies, Unanswered
from turnproc.core.ruleset import AnyRuleset
from turnproc.core.rulings import Answer, GmFile
from turnproc.core.turn import AnyTurn, Turn
from turnproc.engine.bench import Bench
from turnproc.engine.erase import erase_characters
from turnproc.engine.film import camera_for
from turnproc.engine.idle import idle_parts
from turnproc.engine.record import Outcome as Outcome
from turnproc.engine.record import Told as Told
from turnproc.engine.record import completed
from turnproc.engine.sides import look_round, seen_by_side, side_key
from turnproc.engine.witness import FogWitness, WatchedTurn, Witness
from turnproc.engine.world import known_to_all


def play_turn(
    rules: AnyRuleset,
    game: Game,
    state: State,
    orders: Mapping[str, Order],
    gm: GmFile,
    seeds: Seeds,
    *,
    distrusted: Collection[str] = (),
    replies: Sequence[Replies] | None = None,
    filmed: bool = False,
    is_trial: bool = False,
) -> Outcome:
    """The `distrusted` may not roll on their entries. Raises a Fault of gm.yaml if a ruling cannot be applied."""
    supplied = {who: order.rolls for who, order in orders.items()}
    dice = Dice(seeds, rules.rolls, pinned=gm.dice, supplied=supplied, distrusted=distrusted)
    turn = WatchedTurn(state.turn + 1, game, clone(state), {}, gm, dice, replies=replies, is_trial=is_trial)
    outcome = Outcome(turn.state, capped=dice.capped, asked=turn.asked)
    witness = (FogWitness if game.fog else Witness)(rules, turn, outcome)
    bench = Bench(rules, turn, witness.notice)
    camera = camera_for(rules, witness) if filmed else None
    turn.reach = witness.timed(camera.timed(bench.reach) if camera else bench.reach)
    while turn.state.arriving:
        turn.emit(events.Joined(actor=turn.state.arriving.pop(0)))
    turn.reach("start")
    outcome.lurking = set(witness.hidden)
    outcome.orders = _call_the_roll(rules, turn, orders, awaited=awaited(rules, state))
    turn.orders = {who: outcome.orders.get(who) or rules.order_model() for who in turn.state.characters}
    if camera:
        camera.open()
    try:
        rules.resolve(turn)
    except Unanswered:
        outcome.is_stopped = True
    else:
        with witness.at_the_bench():
            bench.close()
    witness.close()
    outcome.told = list(completed(outcome.told))
    turn.state.turn = turn.number
    if is_trial:
        # They refer back to the turn. Without them it is freed at once, which spares a tenth of a trial's time.
        del turn.reach, turn.on_event
        return outcome
    met = outcome.shown.union(*(account.known for account in outcome.accounts.values()))
    known = [*(each.id for each in known_to_all(game, state)), *(who for who in outcome.cast if who in met)]
    number_namesakes(outcome.cast[who] for who in dict.fromkeys(known))
    outcome.idle = [] if outcome.is_stopped else list(idle_parts(turn, orders))
    outcome.stills = camera.close(outcome) if camera else []
    again = partial(play_turn, rules, game, state, orders, gm, seeds, distrusted=distrusted, replies=replies)
    outcome.film = lambda: again(filmed=True).stills
    return outcome


def after_opening_rulings(rules: AnyRuleset, game: Game, state: State, gm: GmFile) -> State:
    """For checking orders. The dice of a called test are not the turn's own."""
    turn: AnyTurn = Turn(state.turn + 1, game, clone(state), {}, gm, Dice(Seeds("", ""), rules.rolls))
    Bench(rules, turn, lambda: None).reach("start")
    look_round(rules, game, turn.state)
    earlier = {each.id for each in known_to_all(game, state)}
    number_namesakes(sorted(known_to_all(game, turn.state), key=lambda each: each.id not in earlier))
    return turn.state


def awaited(rules: AnyRuleset, state: State) -> list[str]:
    """The players' characters whose orders the turn waits for."""
    return [who for who, each in state.characters.items() if not each.npc and rules.can_act(each)]


def standing_orders(rules: AnyRuleset, game: Game, state: State, sent: Collection[str]) -> dict[str, Order]:
    """What those do who have a standing order and have `sent` none, each by what he knows."""
    cast = state.characters.items()
    wanted = {who: each.standing_order for who, each in cast if who not in sent and rules.can_act(each)}
    if not any(wanted.values()):
        return {}
    orders = {}
    in_sight, in_sides_sight = cache(partial(_without_hidden, state)), cache(partial(seen_by_side, state))
    for who, standing in ((who, clone(each)) for who, each in wanted.items() if each):
        me = who if state.characters[who].hidden else None
        known = in_sides_sight(side_key(state, who), me) if game.fog else in_sight(me)
        if isinstance(standing.target, str) and standing.target not in {*known.characters, *known.last_seen}:
            standing.target = None
        orders[who] = rules.standing_order(game, known, who, standing)
    return orders


def _call_the_roll(
    rules: AnyRuleset, turn: AnyTurn, sent: Mapping[str, Order], awaited: Collection[str]
) -> dict[str, Order]:
    orders = {}
    standing = standing_orders(rules, turn.game, turn.state, sent)
    answered = {ruling.who for ruling in turn.gm.rulings if isinstance(ruling, Answer)}
    for who, character in turn.state.characters.items():
        able = rules.can_act(character)
        if who in sent:
            order = orders[who] = sent[who]
            if character.npc:
                turn.directed.add(who)
            if order.request:
                turn.emit(
                    events.Request(actor=who, text=order.request, audience=[who], awaits_ruling=who not in answered)
                )
            for whisper in order.whisper:
                turn.emit(events.Whispered(actor=who, text=whisper.text, to=whisper.to, audience=[who, *whisper.to]))
        elif who in standing:
            orders[who] = standing[who]
        if not able and not character.npc:
            turn.emit(events.NoOrder(actor=who, reason="unable"))
        elif who not in sent and who in awaited:
            turn.emit(events.NoOrder(actor=who, reason="standing" if who in orders else "missing"))
    return orders


def _without_hidden(state: State, viewer: str | None) -> State:
    if hidden := [who for who, each in state.characters.items() if each.hidden and who != viewer]:
        state = clone(state)
        erase_characters(state, hidden)
    return state
