"""Reads game.yaml and state.yaml."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from turnproc.campaign.groups import expand_groups, knowing_members, once_each
from turnproc.core.fields import copy_fields
from turnproc.core.models import Game, State
from turnproc.core.problems import Fault, Place, Problem, Refusal, refuse_errors
from turnproc.core.registry import find_ruleset, ruleset_names
from turnproc.core.ruleset import AnyRuleset
from turnproc.engine.checks import check_game
from turnproc.engine.erase import erase_mentions
from turnproc.engine.world import PRESENTATION
from turnproc.files.document import Document, peek, read_document, refuse_newer
from turnproc.files.folder import File
from turnproc.files.forum_post import unwrap
from turnproc.files.json_text import as_json
from turnproc.files.nodes import Node, parse, place_of
from turnproc.files.repairs import Keys, repair
from turnproc.files.scalars import read_word
from turnproc.files.source import GAME_LIMIT, STATE_LIMIT, Source, decode
from turnproc.language.catalogue import LANGUAGES, Own
from turnproc.language.lexicon import Lexicon, Names, cast_names
from turnproc.render.dialects import dialect_names

_WORDING = ("title", "language", "forum", "intro", "post", "slang")


@dataclass
class Setup:
    """A game and its rules."""

    rules: AnyRuleset
    game: Game
    own: Own = field(default_factory=lambda: Own({}))
    problems: list[Problem] = field(default_factory=list)
    """Warnings and notes."""
    document: Document[Game] | None = field(default=None, compare=False, repr=False)

    def place(self, *path: str) -> Place:
        """In game.yaml. The line is not quoted, since gm.md and the console tell of it as a whole."""
        found = self.document.place(*path) if self.document else Place("game.yaml")
        return Place(found.file, found.line)

    def lexicon(self, characters: Names | None = None, state: State | None = None) -> Lexicon:
        rules = self.rules
        own = rules.names_in_play(self.game, state) if state else rules.names(self.game)
        kinds = {"roll": rules.rolls, "test": rules.tests, "attribute": rules.attributes}
        names = {kind: dict.fromkeys(ids, ()) for kind, ids in kinds.items()} | dict(own)
        return Lexicon(rules, names if characters is None else names | {"character": characters}, self.game.language)

    def spots(self) -> Names:
        """For the files in which a place may stand for a point. Its id here is that point, as one would write it."""
        return {f"{x}; {y}": names for (x, y), names in self.rules.spots(self.game).items()}


@contextmanager
def speaking(language: str | None, rules: AnyRuleset | None) -> Iterator[None]:
    """Problems raised inside are worded in this language, with this ruleset's catalogues."""
    try:
        yield
    except Refusal as refusal:
        refusal.language = refusal.language or language
        refusal.ruleset = refusal.ruleset or (rules.name if rules else None)
        raise


def one_document(source: Source, keys: Keys | None) -> Node | None:
    if keys:
        repair(source, keys)
    documents = parse(source)
    if len(documents) > 1:
        raise source.refuse(source.whole_line(documents[1].line), Fault("many_documents"))
    return documents[0] if documents else None


def read_game(file: File, own: Own | None = None, *, drafting: bool = False) -> Setup:
    """While `drafting`, the cast may still be empty."""
    source = decode(file.name, file.data, GAME_LIMIT)
    keys = Keys(Lexicon(None), Game)
    language = _glance(source, keys, "language")
    with speaking(next(iter(keys.lexicon.words(language, LANGUAGES)), None), None):
        # Repairs need the ruleset's own keys.
        named = find_ruleset(_glance(source, keys, "ruleset").lower())
        keys = Keys(Lexicon(named), named.game_model) if named else keys
        if any(line.lstrip().lower().startswith("[code]") for line in source.lines):
            unwrap(source, keys)
        node = one_document(source, keys)
        if node is None:
            raise source.refuse(Place(file.name), Fault("empty_file"))
        refuse_newer(source, node, keys.lexicon)
        rules = named or _ruleset_of(source, node, keys.lexicon)
        with speaking(None, rules):
            return _read_cast(source, node, rules, own or Own({}), drafting=drafting)


def at_a_glance(file: File, *names: str) -> list[str]:
    """Top-level values of a game.yaml as they are written, even if it is faulty. No ruleset is loaded."""
    source, keys = decode(file.name, file.data, GAME_LIMIT), Keys(Lexicon(None), Game)
    return [_glance(source, keys, name) for name in names]


def _glance(source: Source, keys: Keys, key: str) -> str:
    """A top-level value, from a file that may not parse."""
    if isinstance(data := as_json(source.lines), dict):
        return next((str(value) for name, value in data.items() if keys.lexicon.words(name, [key])), "")
    line = next((line for line in source.lines if line[:1].isalpha() and keys.opening(line, [key])), "")
    return line.partition(":")[2].partition("#")[0].strip().strip("\"'«»")


def _ruleset_of(source: Source, node: Node, lexicon: Lexicon) -> AnyRuleset:
    written = peek(node, "ruleset", lexicon)
    if written is None:
        raise source.refuse(place_of(source, node), Fault("no_ruleset", options=ruleset_names()))
    try:
        rules = find_ruleset(read_word(written.text, ruleset_names(), lexicon))
    except Fault as fault:
        raise source.refuse(place_of(source, written), fault) from None
    assert rules
    return rules


def _read_cast(source: Source, node: Node, rules: AnyRuleset, own: Own, *, drafting: bool) -> Setup:
    # Sheets name each other and the GM's items, so a first reading learns the names.
    document = read_document(source, node, rules.game_model, Lexicon(rules))
    if draft := document.value:
        written = peek(node, "characters", Lexicon(rules))
        ids: dict[str, Sequence[str]] = (
            {key.text: () for key, _ in written.pairs} if written and written.kind == "map" else {}
        )
        lexicon = Setup(rules, draft).lexicon(ids | dict(cast_names(draft.characters)))
        lexicon = knowing_members(lexicon, draft).knowing(forum=dict.fromkeys(dialect_names(own), ()))
        lexicon = lexicon.knowing(spot=Setup(rules, draft).spots())
        defaults = {"house": house} if (house := draft.house_of(draft.edition)) else None
        read = partial(read_document, source, node, rules.game_model, lexicon, defaults=defaults)
        if (document := read()).problems:
            from turnproc.campaign.plain_sheets import reword_standing_orders

            document = read() if reword_standing_orders(rules, source, node, read, lexicon) else document
    problems = source.problems + document.problems
    if (game := document.value) and _only_sheets_are_faulty(document):
        game.ruleset = rules.name
        refuse_errors([*problems, *ungrouped] if (ungrouped := expand_groups(rules, document)) else [])
        if unread := [who for who in lexicon.names["character"] if who not in game.characters]:
            erase_mentions(game, unread)
        problems += once_each(document.locate(check_game(rules, game)))
    problems = [each for each in problems if not (drafting and each.fault.code == "no_characters")]
    refuse_errors(problems)
    assert document.value
    return Setup(rules, document.value, own, problems, document)


def _only_sheets_are_faulty(document: Document[Game]) -> bool:
    """Then the sheets that did read can be checked by the rules all the same."""
    parts = document.spot.parts
    if "characters" not in parts or any(part.damaged for name, part in parts.items() if name != "characters"):
        return not document.problems
    return len(parts) == sum(not value.is_null for _, value in document.spot.node.pairs) or not document.problems


def as_it_was(setup: Setup, old_text: str, turn: int) -> Setup:
    """For playing a finished turn again: its own rules and scene, with today's wording. `setup` if nothing differs.

    Turn 1 with an edited sheet is another opening, and is played by game.yaml as it stands.
    """
    try:
        old = read_game(File("game.yaml", old_text.encode())).game
    except Refusal:
        return setup
    game = setup.game
    if type(old) is not type(game):
        return setup
    copy_fields(game, old, _WORDING)
    for who in old.characters.keys() & game.characters.keys():
        copy_fields(game.characters[who], old.characters[who], PRESENTATION)
    then, now = old.model_dump(), game.model_dump()
    recast = any(now["characters"].get(who) != sheet for who, sheet in then["characters"].items())
    if then == now or (turn == 1 and recast):
        return setup
    return Setup(setup.rules, old, setup.own)


def read_state(setup: Setup, file: File, turn: int) -> State:
    """The GM may have edited it, so it is read as tolerantly, and checked as closely, as game.yaml."""
    try:
        return _read_state(setup, file, turn, None)
    except Refusal:
        # Nearly every state is as turnproc wrote it, so repairs are tried only when they are needed.
        return _read_state(setup, file, turn, Keys(Lexicon(setup.rules), setup.rules.state_model))


def _read_state(setup: Setup, file: File, turn: int, keys: Keys | None) -> State:
    rules = setup.rules
    source = decode(file.name, file.data, STATE_LIMIT)
    node = one_document(source, keys)
    cast = peek(node, "characters", Lexicon(rules)) if node else None
    if node is None or cast is None or cast.kind != "map":
        raise source.refuse(Place(file.name), Fault("broken_state", turn=turn))
    names = {key.text: () for key, _ in cast.pairs} | dict(cast_names(setup.game.characters))
    lexicon = setup.lexicon(names).knowing(spot=setup.spots())
    # A standing order may name a place that only the state has, or that is gone.
    lexicon.names.pop("place", None)
    document = read_document(source, node, rules.state_model, lexicon, merge=False)
    state = document.value
    if state and not document.problems:
        state.turn = turn
        document.problems += document.locate(rules.check_state(setup.game, state))
    refuse_errors(document.problems)
    assert state
    return state
