"""`reload`: the rolled main action."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from turnproc.core.events import Sum, Term, Working, add
from turnproc.core.problems import Fault, Note, slip
from turnproc.rulesets.chips.bases import WHOLE_CHAMBER, cap_cylinder_is_out, default_base, main_action
from turnproc.rulesets.chips.events import LoadProgress, Reloaded
from turnproc.rulesets.chips.go import Go
from turnproc.rulesets.chips.options import OPTIONS, Deal, lacking, options_of
from turnproc.rulesets.chips.orders import DamnitName, NiceName, Reload
from turnproc.rulesets.chips.roll import Rolled, chances, talent, tallied
from turnproc.rulesets.chips.verbs.rehearsed import hand_slips, named
from turnproc.rulesets.chips.verbs.verb import Outcomes
from turnproc.rulesets.mechanisms import Firearm, Loading
from turnproc.rulesets.mechanisms.steps import unmet

FASTER_THAN_A_WALK = -2
ONE_HANDED_HANDGUN = Term("one_hand", -6, "C-10.3")
ONE_HANDED_LONG_GUN = Term("one_hand", -10, "C-10.4")
ONLY_REPORTED = ("cover", "speed", "reaction", "exposed", "limb", "head")


def faults(go: Go, entry: Reload, firearm: Firearm) -> Iterator[Fault]:
    """C-H.24, C-H.25."""
    action = main_action(firearm)
    if not action.bases:
        yield Fault("no_main_action", (), "C-1.1", gun=firearm.name)
    if entry.moving and not action.on_the_move:
        yield Fault("not_on_the_move", ("moving",), "C-9.2", gun=firearm.name)
    yield from firearm.hand_faults(go.hands(entry), ("hands",) if entry.hands else ())
    if cap_cylinder_is_out(firearm):
        yield Fault("cap_cylinder_out", (), "C-8.5", gun=firearm.name)
    if entry.base:
        yield from _base_faults(entry.base, firearm)
    options = options_of(firearm)
    for key, index, name in _listed(entry):
        if name not in options:
            offered = [option for option in get_args(NiceName if key == "nice" else DamnitName) if option in options]
            yield Fault(
                "no_such_option", (key, index), "C-H.25", gun=firearm.name, option=name, options=offered, key=key
            )


def _base_faults(name: str, firearm: Firearm) -> Iterator[Fault]:
    bases = main_action(firearm).bases
    if name not in bases:
        yield Fault("no_such_base", ("base",), "C-H.25", gun=firearm.name, base=name, bases=list(bases))
    elif hindrance := unmet(bases[name].needs, firearm.gun):
        possible = [other for other, base in bases.items() if not unmet(base.needs, firearm.gun)]
        yield Fault(
            "base_not_possible", ("base",), bases[name].rules[0], base=name, hindrance=hindrance, bases=possible
        )


def _listed(entry: Reload) -> Iterator[tuple[str, int, str]]:
    yield from (("nice", index, name) for index, name in enumerate(entry.nice or ()))
    yield from (("damnit", index, name) for index, name in enumerate(entry.damnit))


def play(go: Go, entry: Reload, firearm: Firearm) -> None:
    bases = main_action(firearm).bases
    name = entry.base or default_base(firearm)
    if name is None or name not in bases:  # waived, but there is nothing to play
        go.abandon()
        go.skip(firearm, "reload", "forbidden", ["C-H.25" if bases else "C-1.1"])
        return
    go.forget_last_step()
    if _takes_longer(go, entry, firearm):
        return
    modifiers = _modifiers(go, entry, firearm)
    rolled = go.roll(modifiers)
    nice, damnit = go.house.bands.chips(rolled.band)
    before, spent = firearm.gun.loaded, firearm.gun.spent
    deal = Deal(go.fighter, firearm, bases[name], go.hands(entry))
    deal.play(nice, entry.nice, damnit, entry.damnit)
    go.emit(
        Reloaded(
            **named(firearm),
            mechanism=firearm.make.mechanism,
            base=name,
            moving=entry.moving,
            hands=deal.hands,
            dice=rolled.dice,
            modifier=int(sum(term.value for term in modifiers)),
            total=rolled.total,
            band=rolled.band,
            nice=nice,
            damnit=damnit,
            bought=[term.label for term in deal.bought],
            taken=[term.label for term in deal.taken],
            cleared=firearm.gun.spent < spent,
            noticed=[option for option in OPTIONS if OPTIONS[option].visible and deal.count(option)],
            rounds=firearm.gun.loaded - before,
            operations={operation: deal.done[operation] for operation in WHOLE_CHAMBER if deal.done[operation]},
            dropped=deal.dropped,
            loaded=firearm.gun.loaded,
            open=firearm.gun.open,
            accuracy=deal.count("exposed") - deal.count("cover"),  # C-H.14: these are only reported
            speed=deal.count("speed"),
            rules=_rules(deal, modifiers),
            workings=list(_workings(deal, rolled, nice, damnit)),
            awaits_ruling=deal.count("reaction") > 0,
        )
    )


def _takes_longer(go: Go, entry: Reload, firearm: Firearm) -> bool:
    """C-H.23: with one hand, every turn but the last only counts toward the reload."""
    hands = go.hands(entry)
    begun = go.resume(firearm.name, "reload", hands)
    paid, cost = (begun.paid + 1, begun.cost) if begun else (1, firearm.hand_factor(hands))
    if paid < cost:
        go.busy = True
        loading = Loading(gun=firearm.name, step="reload", hands=hands, paid=paid, cost=cost)
        go.leave_unfinished(firearm, loading, ["C-H.23", "C-10.6", *firearm.hand_rules(hands)])
    return paid < cost


def _modifiers(go: Go, entry: Reload, firearm: Firearm) -> list[Term]:
    terms = []
    if entry.moving:
        terms.append(Term(entry.moving, go.house.walk + (0 if entry.moving == "walk" else FASTER_THAN_A_WALK), "C-2.5"))
    if firearm.hand_factor(go.hands(entry)) > 1:  # C-10.2 spares a Schofield
        terms.append(ONE_HANDED_HANDGUN if firearm.mechanism.handgun else ONE_HANDED_LONG_GUN)
    return terms


def _rules(deal: Deal, modifiers: Sequence[Term]) -> list[str]:
    rules = ["C-9.1", "C-H.1", "C-H.7", "C-H.8", *deal.base.rules, *deal.firearm.hand_rules(deal.hands)]
    rules += [term.rule for term in (*modifiers, *deal.taken, *deal.bought) if term.rule]
    also = {
        "C-H.9": deal.taken,
        "C-H.10": deal.bought,
        "C-H.11": len(set(deal.chosen)) < len(deal.chosen),
        "C-H.12": deal.count("short"),
        "C-H.13": any(OPTIONS[name].situation for name in deal.chosen),
        "C-H.14": any(name in ONLY_REPORTED for name in deal.chosen),
        "C-8.4": deal.gun.cylinder_out,
    }
    return rules + [rule for rule, applies in also.items() if applies]


def _workings(deal: Deal, rolled: Rolled, nice: int, damnit: int) -> Iterator[Working]:
    who = deal.fighter.id
    dealt = [Sum(rolled.band), Sum("nice", total=nice), Sum("damnit", total=damnit)]
    yield Working(who, "reload", [*rolled.sums, *dealt])
    for label, terms in (("taken", deal.taken), ("bought", deal.bought)):
        if terms:
            yield Working(who, label, [add("", tallied(terms))])


def slips(go: Go, entry: Reload, firearm: Firearm, outcomes: Outcomes) -> Iterator[Fault]:
    yield from hand_slips(go, entry)
    for key, index, name in _listed(entry):
        if needs := lacking(name, go.fighter.situation, entry.damnit[:index]):
            yield slip("option_out_of_place", (key, index), "C-H.13", option=name, needs=needs)
    gun = firearm.gun
    if gun.loadable <= 0 and not (gun.charged or gun.rammed or gun.open):
        yield slip("nothing_to_load", (), "C-H.12", gun=firearm.name, no_ammo=gun.room > 0)


def read_back(go: Go, entry: Reload, firearm: Firearm, outcomes: Outcomes) -> Iterator[Note]:
    values = named(firearm) | {"hands": go.hands(entry)}
    for event in next(iter(outcomes.values())):
        if isinstance(event, LoadProgress):
            yield Note("reload_begun", **values, paid=event.paid, cost=event.cost)
    reloads = [event for events in outcomes.values() for event in events if isinstance(event, Reloaded)]
    if not reloads:
        return
    bonus = reloads[0].modifier + sum(term.value for term in talent(go.fighter))
    yield Note("reload", **values, base=reloads[0].base, moving=entry.moving, bonus=bonus)
    percent = chances(go.house.bands, bonus)
    for event in reloads:
        if percent[event.band]:
            yield Note(
                "band",
                band=event.band,
                percent=percent[event.band],
                loaded=event.loaded,
                operations=list(event.operations.items()),
                open=event.open,
                bought=list(Counter(event.bought).items()),
                taken=list(Counter(event.taken).items()),
            )
