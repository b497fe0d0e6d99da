"""How a player's character stands as the turn ends, in the few words of the post's last lines."""

from turnproc.core.problems import Note
from turnproc.core.ruleset import Summary
from turnproc.rulesets.ellinwood.model.body import losses
from turnproc.rulesets.ellinwood.model.state import Game, State
from turnproc.rulesets.ellinwood.views import condition

# The line says where he is in its own way, and standing goes without saying.
_UNSAID = ("standing", "horse", "cover", "indoors", "on_roof", "near_fuse")
_FOES = ("held", "hostage", "choked", "shields", "covers", "roped", "roping")


def summary(game: Game, state: State, who: str, *, exact: bool) -> Summary:
    body, cells = state.characters[who], condition(game, state, who, exact=exact)
    hands = [note for note in cells["hands"] if note.key == "burning" or (body.awake and _is_part_spent(note))]
    hands += [_as_carried(note) for note in cells["carried"] if note.key == "burning"]
    stance = [note for note in cells["position"] if note.key not in _UNSAID]
    stance = [Note("riding", how=note.args["how"]) if note.key == "rides" else note for note in stance]
    # The condition table says for how many points.
    stance = [Note("reeling", who=who) if note.key == "lost" else note for note in stance]
    stance = [Note("hands_up") if note.key == "surrendered" and body.posture != "prone" else note for note in stance]
    stance = [each for note in stance for each in _with_holds(state, who, note)]
    health = [*cells["vitality"]]
    if not body.dead and (exact or not body.keeps_secrets):
        terms = (losses(game.house, each, staunched=any(hand.turns for hand in each.pressed)) for each in body.wounds)
        if loss := sum(term.value for each in terms for term in each):
            health.append(Note("losing", loss=loss))
    dangers = [note for note in cells["position"] if note.key == "near_fuse"]
    named = {note.args.get("other") for note in stance if note.key in _FOES} | set(body.brawling)
    aimers = [
        other
        for other, each in state.characters.items()
        if who in (each.covering and each.covering.target, each.aim and each.aim.target)
        if not each.down and other not in state.last_seen
    ]
    # One who has given up has nobody to fear but those who aim at him.
    named |= set(state.characters) if body.surrendered else set()
    dangers += [Note("covered_by", who=who, others=aimers)] * bool(aimers and body.awake)
    return Summary([*health, *hands], stance, dangers, {*filter(None, named), *aimers})


def _with_holds(state: State, who: str, note: Note) -> list[Note]:
    """One whom he holds is no longer one whom he brawls with."""
    if note.key != "brawling":
        return [note]
    held = [foe for foe in note.args["foes"] if foe in state.characters and state.characters[foe].held_by == who]
    free = [foe for foe in note.args["foes"] if foe not in held]
    return [Note("holds_fast", other=foe) for foe in held] + [Note("brawling", foes=free)] * bool(free)


def _as_carried(burning: Note) -> Note:
    """The line has no heading to say that the stick is not in his hand."""
    return Note("burning", step=Note("carries", **burning.args["step"].args), left=burning.args["left"])


def _is_part_spent(note: Note) -> bool:
    """Of what he holds, only a gun that is not full is news."""
    rounds = note.args.get("rounds") if note.key == "holds" else None
    return rounds is not None and rounds[0] < rounds[1]
