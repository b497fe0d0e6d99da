"""Describes the interface of whichever turnproc is imported: for each subject, a list of words.

A word is a promise, which no later version may drop; one that starts with `!` is a demand, which none may add.
At a release, freeze its description and its layouts from a checkout of it:

    PYTHONPATH=CHECKOUT python tests/released/interface.py
"""

import inspect
import json
import pkgutil
import re
import shutil
import tempfile
from importlib import import_module
from pathlib import Path

from click.testing import CliRunner

import turnproc
from turnproc.cli import main
from turnproc.core.events import Event
from turnproc.core.fields import Entry, Model
from turnproc.core.models import Order
from turnproc.core.registry import find_ruleset, ruleset_names
from turnproc.core.resources import TEMPLATES
from turnproc.core.ruleset import Ruleset
from turnproc.core.shapes import keys_of
from turnproc.files import brief_block
from turnproc.language.catalogue import LANGUAGES, Catalogue, folders_of, spellings
from turnproc.render.environment import shipped_environment
from turnproc.web import desk, server

HERE = Path(__file__).parent
FROZEN, LAYOUTS = HERE / "interface.json", HERE / "layouts"


def modules():
    names = [each.name for each in pkgutil.walk_packages(turnproc.__path__, "turnproc.")]
    return [import_module(name) for name in names if not name.endswith("__main__")]


def public(thing):
    return {name: value for name, value in vars(thing).items() if not name.startswith("_")}


def python_names():
    for module in modules():
        if not module.__name__.startswith("turnproc.rulesets"):
            for name, value in public(module).items():
                if inspect.isclass(value) or inspect.isfunction(inspect.unwrap(value)):
                    yield from (
                        names_of(value, f"{module.__name__}:{name}") if value.__module__ == module.__name__ else ()
                    )
    for ruleset in ruleset_names():
        methods = [name for name, value in public(Ruleset).items() if inspect.isfunction(value)]
        yield from (f"turnproc.rulesets.{ruleset}:RULESET.{name}" for name in methods)


def names_of(value, name):
    yield name
    for member, each in public(value).items() if inspect.isclass(value) else ():
        if inspect.isfunction(each) or isinstance(each, (classmethod, staticmethod, property)) or hasattr(each, "func"):
            yield f"{name}.{member}"


def arguments(function):
    """`2:turn` may be given third, `turn=` by its name, and `!turn` must be given."""
    if inspect.isclass(function) and issubclass(function, Model):  # it has a signature only once it has been used
        return [f"!{name}" for name, key in keys_of(function).items() if key.info.is_required()] + [*keys_of(function)]
    words = [f"!{name}()" for name in sorted(getattr(function, "__abstractmethods__", ()))]
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):  # a property, or a class with a built-in constructor
        return words
    for place, each in enumerate(parameters):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            words.append("*" if each.kind == each.VAR_POSITIONAL else "**")
            continue
        name = str(place) if each.kind == each.POSITIONAL_ONLY else each.name
        words.append(f"{name}=" if each.kind == each.KEYWORD_ONLY else f"{place}:{name}")
        words += [f"!{name}"] if each.default is each.empty else []
    return words


def commands():
    for name, command in {"turnproc": main, **main.commands}.items():
        words, place = [], 0
        for each in command.params:
            is_argument = each.param_type_name == "argument"
            names = [f"argument-{(place := place + 1)}"] if is_argument else [*each.opts, *each.secondary_opts]
            words += [*names, *(f"{names[0]}={choice}" for choice in getattr(each.type, "choices", ()))]
            words += [f"!{names[0]}"] * each.required
        yield name, words


def routes():
    with server.Desk(Path()) as served:
        yield "routes", [f"{each.method} {each.rule}" for each in served.server.get_app().routes]
    for name, action in desk.ACTIONS.items():
        yield f"do/{name}", arguments(action)


def model_keys(model, path, around=()):
    """An order in gm.yaml, a model within itself and an entry within an entry are described where they stand alone."""
    keys = keys_of(model)
    yield path, [*keys, *(f"!{name}" for name, key in keys.items() if key.info.is_required() and name != "verb")]
    in_entry = any(issubclass(each, Entry) for each in (*around, model))
    for name, key in keys.items():
        shapes = list(key.shape.walk()) if name != "verb" else []
        if words := [str(word) for shape in shapes for word in (*shape.words, *shape.verbs)]:
            yield f"{path}.{name}=", words
        for shape in shapes:
            if shape.kind == "model" and shape.model not in around and not issubclass(shape.model, Order):
                yield from model_keys(shape.model, f"{path}.{name}", (*around, model))
            for verb, entry in () if in_entry else shape.verbs.items():
                yield from model_keys(entry, f"{path}.{name}.{verb}", (*around, model))


def file_keys():
    for rules in map(find_ruleset, ruleset_names()):
        models = {
            "game": rules.game_model,
            "state": rules.state_model,
            "order": rules.order_model,
            "gm": rules.gm_model,
        }
        for file, model in models.items():
            yield from model_keys(model, f"{rules.name} {file}")
        for kind in ("rolls", "tests", "attributes", "healable"):
            yield f"{rules.name} {kind}", list(getattr(rules, kind))


def events():
    modules()
    kinds = [Event]
    for kind in kinds:
        kinds += kind.__subclasses__()
    for ruleset in ruleset_names():
        others = tuple(f"turnproc.rulesets.{other}" for other in ruleset_names() if other != ruleset)
        for kind in kinds:
            if (
                hasattr(kind, "kind")
                and kind.__module__.startswith("turnproc.")
                and not kind.__module__.startswith(others)
            ):
                yield (
                    f"{ruleset} {kind.kind}",
                    [name.rstrip("_") for name in kind._defaults if name not in Event._defaults],
                )
    yield "every event", list(Event._defaults)


def leaves(value, path=()):
    """The path of each value in nested tables and lists."""
    if isinstance(value, dict):
        return [leaf for key, item in value.items() for leaf in leaves(item, (*path, key))]
    tables = [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
    return [leaf for item in tables for leaf in leaves(item, path)] or [path]


def json_keys():
    """Of what a played example prints and stores."""
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch) / "game"
        order, faulty = root / "001/orders/ann.yaml", Path(scratch) / "ann.yaml"
        faulty.write_text("actions: [fly]", "utf-8")

        def printed(*words):
            return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False).stdout

        printed("new", root, "--example", "saloon-brawl")
        sitting = desk.Sitting(root, "en", "en")
        texts = {
            "check": printed("check", order, "--json"),
            "check of a faulty order": printed("check", faulty, "--game", root, "--json"),
            "status": printed("status", root, "--json"),
            "odds": printed("odds", order, "--trials", 10, "--json"),
            "refusal": printed("status", scratch, "--json"),
        }
        found = {name: json.loads(text) for name, text in texts.items()}
        found |= {"look": desk.look(sitting), "play": desk.play(sitting, False, True)}
        found |= {name: json.loads((root / "001/out" / name).read_bytes()) for name in ("record.json", "map.json")}
        own, common = brief_block.unpack((root / "002/briefs/ann.yaml").read_text("utf-8").splitlines())
        found["brief"] = {"own": own, "common": common}
    # Deeper keys are ids, and the keys of files.
    return [(name, ["/".join(map(str, path[:3])) for path in leaves(data)]) for name, data in found.items()]


def templates():
    yield "layouts", [path.name for path in (TEMPLATES / "common").glob("*.j2")]
    environment = shipped_environment("en", layout=True)
    yield "filters", [name for name, each in environment.filters.items() if each.__module__.startswith("turnproc")]


def catalogue_keys():
    """By ruleset, language and file. What the common catalogues, or the English ones, give is not repeated."""
    known = set()
    for rules in (None, *map(find_ruleset, ruleset_names())):
        name = rules.name if rules else "common"
        for language in LANGUAGES:
            for file in sorted({path.stem for folder in folders_of(rules) for path in folder.glob("*/*.toml")}):
                paths = {path for layer in Catalogue(language, rules).layers(file) for path in leaves(layer.value)}
                scopes = [(owner, tongue, file) for owner in ("common", name) for tongue in ("en", language)]
                new = [path for path in paths if not any((*scope, path) in known for scope in scopes)]
                known |= {(name, language, file, path) for path in new}
                yield f"{name} {language} {file}", ["/".join(path) for path in new]


def written_words():
    """Each way to write a key or a value, as `key=spelling`."""
    known = set()
    for rules in (None, *map(find_ruleset, ruleset_names())):
        layers = [layer.value for language in LANGUAGES for layer in Catalogue(language, rules).layers("words")]
        words = {f"{key}={each}" for layer in layers for key, value in layer.items() for each in spellings(value)}
        yield rules.name if rules else "common", words - known
        known = known if rules else words


def merged(pairs):
    found = {}
    for subject, words in pairs:
        found.setdefault(subject, set()).update(words)
    return found


LISTED = {each.__name__: each for each in (commands, routes, file_keys, events, json_keys, templates)}
"""The parts that are compared with today's description. For the others, today's code is asked name by name."""


def thaw():
    """The released version, and its description."""
    parts = json.loads(FROZEN.read_bytes())
    version = parts.pop("version")
    return version, {name: {key: re.findall("[^|]+", part[key]) for key in part} for name, part in parts.items()}


def freeze():
    parts = {name: merged(describe()) for name, describe in LISTED.items()}
    parts["python"] = {name: arguments(pkgutil.resolve_name(name)) for name in python_names()}
    parts["catalogue_keys"] = {subject: keys for subject, keys in catalogue_keys() if keys}
    parts["written_words"] = merged(written_words())
    packed = {name: {key: "|".join(sorted(part[key])) for key in sorted(part)} for name, part in parts.items()}
    FROZEN.write_text(json.dumps({"version": turnproc.__version__, **packed}, ensure_ascii=False, indent=0), "utf-8")
    LAYOUTS.mkdir(exist_ok=True)
    for path in (TEMPLATES / "common").glob("*.j2"):
        shutil.copy(path, LAYOUTS)


if __name__ == "__main__":
    freeze()
