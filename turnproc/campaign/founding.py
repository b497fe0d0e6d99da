"""`new`: a game from an example, from a skeleton, or from the last fight."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from turnproc.campaign.backdrops import backdrop_files
from turnproc.campaign.games import Campaign
from turnproc.campaign.next_fight import departed, left_behind, next_game
from turnproc.campaign.setup import at_a_glance, read_game
from turnproc.core.models import EDITION, FORMAT
from turnproc.core.problems import Fault, Place, Problem, Refusal, refusal
from turnproc.core.registry import find_ruleset, ruleset_names
from turnproc.core.resources import EXAMPLES
from turnproc.core.ruleset import AnyRuleset
from turnproc.files.emit import flow
from turnproc.files.folder import KEY, File, Folder, find_yaml
from turnproc.files.scalars import read_word
from turnproc.files.source import STATE_LIMIT
from turnproc.files.transaction import WORK, Content, Transaction, locked
from turnproc.language.catalogue import Own
from turnproc.language.lexicon import Lexicon, cast_names
from turnproc.render.dialects import dialect_names
from turnproc.render.markup import text_of, untagged
from turnproc.render.phrasebook import Phrasebook

Files = dict[str, Content]
_OUTPUTS = {"out", "briefs", "state.yaml", "replaced", WORK, "__pycache__"}


def example_names() -> list[str]:
    return [name for name in Folder(EXAMPLES).names_in(EXAMPLES) if find_yaml(EXAMPLES / name, "game")]


def about_examples() -> list[dict[str, str]]:
    keys, files = (
        ("title", "ruleset", "language"),
        {name: Folder(EXAMPLES / name).game_file() for name in example_names()},
    )
    return [dict(zip(keys, at_a_glance(file, *keys), strict=True), name=name) for name, file in files.items()]


def choose(option: str, written: str, options: Collection[str], rules: AnyRuleset | None = None) -> str:
    """The value of a command's option, refused like a word in a file if it is unknown."""
    try:
        return read_word(written, options, Lexicon(rules))
    except Fault as fault:
        raise Refusal([Problem(Place(option), fault)]) from None


def ruleset_named(name: str) -> AnyRuleset:
    rules = find_ruleset(name) or find_ruleset(choose("--ruleset", name, ruleset_names()))
    assert rules
    return rules


def from_example(name: str) -> Files:
    example = Folder(EXAMPLES / choose("--example", name, example_names()))
    paths = [path for path in example.files_under(example.root) if _OUTPUTS.isdisjoint(path.split("/"))]
    return {path: example.read(example.root / path, STATE_LIMIT).data for path in paths}


def from_skeleton(ruleset: str, language: str, forum: str, title: str, *, empty: bool = False) -> Files:
    """An `empty` one has no sample cast."""
    rules = ruleset_named(ruleset)
    book = Phrasebook(language, rules)
    forums = dialect_names(Own({}))
    cast = "  {}" if empty else untagged(book.say("form.cast")).strip("\n")
    values = {"title": flow(title), "ruleset": rules.name, "forum": choose("--forum", forum, forums), "forums": forums}
    values["edition"] = str(EDITION) if rules.game_model.house_of(EDITION) else ""
    game = text_of(book.layout("game.yaml.j2", format=FORMAT, cast=cast, dice=bool(rules.rolls), **values)) + "\n"
    return {"game.yaml": game.encode(), "001/orders": {}}


def from_last_fight(campaign: Campaign, heal: Sequence[str], notes: list[Problem] | None = None) -> Files:
    """`heal` holds `WHO` or `WHO:WHAT`, where WHO may be `all`. `notes` is told of what is left behind."""
    setup, state = campaign.setup, campaign.state_after(campaign.last)
    gone = departed(campaign, state)
    everyone = {**state.characters, **gone}
    rules, lexicon = setup.rules, Lexicon(setup.rules, {"character": cast_names(everyone)})
    healed: dict[str, set[str]] = {who: set() for who in everyone}
    for written in heal:
        name, _, what = written.partition(":")
        cast = list(healed) if lexicon.words(name, ["all"]) else lexicon.ids(name, "character")
        for who in cast or [choose("--heal", name, healed)]:
            kinds = [choose("--heal", each, rules.healable, rules) for each in what.split(",") if each.strip()]
            healed[who].update(kinds or rules.healable)
    game = next_game(campaign, state, gone, healed).encode()
    read_game(File("game.yaml", game), setup.own)
    if notes is not None:
        notes += left_behind(campaign, state, gone)
    templates = {f"templates/{name}": text.encode() for name, text in setup.own.files.items()}
    return {"game.yaml": game, "001/orders": {}, **templates, **backdrop_files(setup)}


def found(root: Path, files: Mapping[str, Content], *, beside_others: bool = False) -> None:
    """`beside_others` lets the folder hold other things, as long as none is replaced."""
    if not Folder(root).has_room_for(files, beside_others=beside_others):
        raise refusal(root, "folder_not_empty")
    with locked(root):
        transaction = Transaction(root)
        for path, content in files.items():
            transaction.put(path, content)
        _keep_key_from_git(Folder(root), transaction)
        transaction.commit()


def _keep_key_from_git(folder: Folder, transaction: Transaction) -> None:
    """Whoever reads the key knows every die to come. A .gitignore that is there is added to."""
    old = folder.notes(folder.root / ".gitignore")
    if missing := [line for line in (KEY.encode(), f"{WORK}/".encode()) if line not in old.splitlines()]:
        transaction.put(".gitignore", b"\n".join([*old.splitlines(), *missing, b""]))
