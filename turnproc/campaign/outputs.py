"""The files that a played turn gives."""

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from turnproc.campaign.backdrops import backdrop_of
from turnproc.campaign.briefs import Briefing
from turnproc.campaign.intake import Intake
from turnproc.campaign.links import links_for, with_links
from turnproc.campaign.papers import letter_papers, post_labels, post_papers
from turnproc.campaign.setup import Setup
from turnproc.campaign.story_file import STORY, story_file, unused_retellings
from turnproc.core.events import as_data
from turnproc.core.models import FORMAT, State
from turnproc.core.problems import Fault, Place, Problem
from turnproc.core.rulings import Narration
from turnproc.engine.play import Outcome, awaited
from turnproc.engine.views import in_full
from turnproc.files.emit import dump_yaml
from turnproc.render.aside import spoilers_last
from turnproc.render.dialects import can_address, load_dialect
from turnproc.render.map_style import scene_data
from turnproc.render.markup import Tag, untagged
from turnproc.render.messages import describe, plan_steps, plan_text
from turnproc.render.phrasebook import Phrasebook
from turnproc.render.post import Documents, Seal, forum_names
from turnproc.render.preview import preview_page
from turnproc.render.writers import as_markdown

if TYPE_CHECKING:
    from turnproc.render.backdrop import Backdrop

GIF = "turn.gif"


@dataclass
class Outputs:
    out: dict[str, bytes] = field(default_factory=dict)
    """By path within out/."""
    posts: list[str] = field(default_factory=list)
    """The paths of the post's parts, then of the second post's, if there is one."""
    warnings: list[Problem] = field(default_factory=list)


def state_file(state: State, setup: Setup | None = None) -> bytes:
    return dump_yaml(setup.rules.stored(setup.game, state) if setup else state.model_dump(mode="json")).encode()


def brief_files(briefing: Briefing) -> dict[str, bytes]:
    return {f"{who}.yaml": text.encode() for who, text in briefing.briefs().items()}


def form_links(setup: Setup, state: State, briefs: Mapping[str, bytes]) -> dict[str, list[Tag]]:
    """For each player whose order is awaited, if the game has an order form."""
    game, address = setup.game, setup.game.form_address
    if not (address and briefs):
        return {}
    book = Phrasebook(game.language, setup.rules, setup.own, state.characters)
    dialect = load_dialect(game.forum, setup.own, game.post.limit)
    return {
        who: links_for(book, dialect, address, who, state.turn + 1, briefs[f"{who}.yaml"].decode())
        for who in awaited(setup.rules, state)
    }


def write_up(
    setup: Setup,
    outcome: Outcome,
    seal: Seal | None,
    briefing: Briefing,
    intake: Intake | None,
    links: Mapping[str, list[Tag]] = {},
    *,
    sketch: bool = False,
) -> Outputs:
    """Without an intake, the opening post. `links` go at the foot of the letters.

    A `sketch` has no picture and no report.
    """
    game = setup.game
    documents = Documents(setup.rules, game, outcome, setup.own, briefing)
    dialect = load_dialect(game.forum, setup.own, game.post.limit)
    outputs = Outputs()
    narration = documents.narration = intake.gm.narration if intake else Narration(before=game.intro)
    letters = documents.letters() if intake or game.fog else {}
    everyone = documents.book.anew(outcome.cast)
    letters |= {who: with_links(everyone, who, documents.turn, letters.get(who), own) for who, own in links.items()}
    blocks = letters if game.post.private_blocks and dialect.has_private else {}
    outputs.warnings += [Problem(Place("game.yaml"), each) for each in _doubts(setup, outcome, letters, blocks)]
    outputs.warnings += _afterthoughts(intake, outcome) if intake else []
    # Nothing folds inside a private block.
    post = documents.post(narration, seal, {who: spoilers_last(letter) for who, letter in blocks.items()})
    if intake and intake.gm_document:
        outputs.warnings += intake.gm_document.locate(unused_retellings(narration, documents.scenes, post))
    if intake and not game.post.by_moments:
        outputs.out[STORY] = story_file(documents.scenes)
    posts = post_papers(documents, dialect, post)
    private = [paper for who, letter in letters.items() for paper in letter_papers(documents, dialect, who, letter)]
    outputs.posts = [paper.name for paper in posts]
    outputs.out |= {name: f"{dialect.write(pieces)}\n".encode() for name, pieces in posts + private}
    title = documents.book.text("post.title", title=game.title, turn=outcome.state.turn) if intake else game.title
    backdrop = backdrop_of(setup, outputs.warnings) if documents.scene else None
    if (scene := documents.scene) and not sketch:
        from turnproc.render.map_png import map_png

        outputs.out["map.png"] = map_png(documents.book, scene, title, backdrop)
    if scene:
        story = [{"at": each.at, "text": [untagged(one) for one in each.passages]} for each in documents.story]
        drawn = {"format": FORMAT, **scene_data(documents.book, scene), "story": story}
        outputs.out["map.json"] = json.dumps(drawn, ensure_ascii=False).encode() + b"\n"
    if game.post.gif and scene and intake and not (outcome.is_stopped or sketch):
        outputs.out[GIF] = gif_file(documents, backdrop)
    elif game.post.gif and not scene:
        fault = Fault("gif_without_map", severity="warning", ruleset=setup.rules.name)
        outputs.warnings.append(Problem(setup.place("post", "gif"), fault))
    parts, labels = [paper.pieces for paper in posts], post_labels(documents.book, outputs.posts)
    outputs.out |= _maps_of_the_fog(documents, title, backdrop) if game.fog and not sketch else {}
    outputs.out["preview.html"] = preview_page(
        parts, title, game.language, with_map=bool(scene), labels=labels if posts[1:] else (), folds=dialect.has_spoiler
    ).encode()
    if intake and not sketch:
        outputs.out["gm.md"] = _report(documents, intake, outputs.warnings).encode()
    if intake:
        events = ",\n".join(json.dumps(as_data(event), ensure_ascii=False) for event in outcome.events)
        outputs.out["events.json"] = (
            f'{{"format": {FORMAT}, "turn": {outcome.state.turn}, "events": [\n{events}\n]}}\n'.encode()
        )
    return outputs


def gif_file(documents: Documents, backdrop: "Backdrop | None") -> bytes:
    """Its wording does not hang on what else has been written."""
    from turnproc.render.map_gif import map_gif

    book = documents.book.anew(documents.cast)
    title = book.text("post.title", title=documents.game.title, turn=documents.turn)
    return map_gif(book, documents.outcome.film(), title, backdrop)


def _maps_of_the_fog(documents: Documents, title: str, backdrop: "Backdrop | None") -> dict[str, bytes]:
    """One for each player who sees more than the post, and the GM's own, with everybody on it."""
    from turnproc.render.map_png import map_png

    outcome = documents.outcome
    whole = documents.rules.scene(documents.game, outcome.state, [in_full(each) for each in outcome.events])
    firsts = {who: documents.sightings[who] for who in documents.first_alike.values()}
    drawn = {who: map_png(each.book, each.scene, title, backdrop) for who, each in firsts.items() if each.scene}
    maps = {f"private/{who}.png": drawn[first] for who, first in documents.first_alike.items() if first in drawn}
    return maps | ({"gm.png": map_png(documents.book.anew(outcome.cast), whole, title, backdrop)} if whole else {})


def _doubts(setup: Setup, outcome: Outcome, letters: Collection[str], blocks: Collection[str]) -> list[Fault]:
    faults = [
        Fault("face_capped", severity="warning", who=roll.who, roll=roll.name, value=face, sides=roll.sides)
        for roll, face in outcome.capped
    ]
    if setup.game.post.private_blocks and letters and not blocks:
        faults.append(Fault("no_private_blocks", severity="warning", forum=setup.game.forum))
    names = forum_names(setup.game, outcome)
    unfit = [who for who in blocks if not can_address(names[who], list(names.values()))]
    return faults + [Fault("unfit_addressee", severity="warning", who=who) for who in unfit]


def _afterthoughts(intake: Intake, outcome: Outcome) -> list[Problem]:
    """What only playing the turn shows of gm.yaml and the orders."""
    of_gm = [each for each in outcome.idle if each.path] + list(_notes_on_the_hidden(intake, outcome))
    problems = intake.gm_document.locate(of_gm) if intake.gm_document else []
    return problems + [
        Problem(Place(intake.chosen[each.values["who"]].place.file), each) for each in outcome.idle if not each.path
    ]


def _notes_on_the_hidden(intake: Intake, outcome: Outcome) -> Iterator[Fault]:
    """A note is public, and its key does not say so."""
    for index, ruling in enumerate(intake.gm.rulings):
        named = getattr(ruling, "who", None) or []
        cast = [named] if isinstance(named, str) else named
        if ruling.note and cast and outcome.shown.isdisjoint(cast):
            yield Fault("note_on_hidden", ("rulings", index, "note"), severity="warning", who=cast[0])


def _report(documents: Documents, intake: Intake, more: list[Problem]) -> str:
    book, rules = documents.book.anew(documents.outcome.cast), documents.rules
    orders = []
    for who, order in documents.outcome.orders.items():
        sent = intake.chosen.get(who)
        view = sent.view if sent else None
        waived = sent and any(problem.fault.values.get("waived") for problem in sent.problems)
        # A standing order was made for the state after the opening rulings, and a waived one may not read back.
        plan = plan_text(book, plan_steps(book, rules.read_back(*view, who, order))) if view and not waived else []
        orders.append({"name": book.person(who), "file": sent.file_name if sent else None, "plan": "\n".join(plan)})
    said = [describe(book, each) for each in (*intake.problems, *more) if each.fault.severity == "warning"]
    warnings = [f"{each['file'].replace(chr(92), '/').rpartition('/')[2]}: {each['message']}" for each in said]
    return as_markdown(documents.report(orders, list(dict.fromkeys(warnings)))) + "\n"
