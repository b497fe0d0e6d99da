"""Writes steps in plain words that read back as themselves."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from turnproc.core.fields import Entry, Model
from turnproc.core.hints import Timing
from turnproc.core.models import Order
from turnproc.core.problems import KeyPath
from turnproc.core.shapes import keys_of
from turnproc.plain.grammar import Form, Slot
from turnproc.plain.scope import Scope
from turnproc.plain.spelling import spelling, tables
from turnproc.plain.steps import HIM

_FIRST = ("character", "point")


def data_of(value: Any) -> Any:
    """A model as plain data, without what is at its default."""
    if isinstance(value, list):
        return [data_of(each) for each in value]
    if not isinstance(value, Model):
        return value
    given = {name: getattr(value, key.name) for name, key in keys_of(type(value)).items()}
    defaults = {name: key.info.default for name, key in keys_of(type(value)).items()}
    kept = {"verb"} if isinstance(value, Entry) else ()
    return {name: data_of(each) for name, each in given.items() if each != defaults[name] or name in kept}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Writer:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.watched: str | None = None
        """Whom the branch that is being written is about."""

    def pronoun(self, who: str | None) -> str:
        is_female = who and who in self.scope.cast and self.scope.cast[who].gender == "female"
        return self.word("her" if is_female else HIM, "small")

    def word(self, key: str, table: str = "words") -> str:
        return spelling(self.scope.rules, self.scope.language, table, key)

    def number(self, value: float) -> str:
        text = f"{value:.9f}".rstrip("0").rstrip(".")
        return text if self.scope.language == "en" else text.replace(".", ",")

    def person(self, who: str) -> str:
        """By his name, unless it is somebody else's too."""
        name = self.scope.cast[who].name
        return who if name.casefold() in self._shared_names else name

    @cached_property
    def _shared_names(self) -> set[str]:
        """Those that mean several people."""
        owners: dict[str, str] = {}
        return {
            name
            for who, sheet in self.scope.cast.items()
            for each in (who, sheet.name, *sheet.aliases)
            if owners.setdefault(name := each.casefold(), who) != who
        }

    def plan(self, order: Order) -> list[str]:
        """Its steps under their headings, with their costs."""
        scope = self.scope
        timings = scope.rules.timings(scope.game, scope.state, scope.who, order) if scope.who else {}
        return self.lines(data_of(order), timings) or self.idle()

    def lines(self, data: Mapping[str, Any], timings: Mapping[KeyPath, Timing]) -> list[str]:
        """Of an order as plain data, whose steps may be unfinished."""
        scope = self.scope
        lines = [line for form in scope.grammar.steps if form.is_value for line in self._key(form, data)]
        lines += self._tracks(data, (), timings)
        lines += self._lists(data)
        lines += [line for key in scope.grammar.branches for line in self._tracks(data.get(key) or {}, (key,), timings)]
        for index, branch in enumerate(data.get(scope.grammar.conditional, ())):
            self.watched = branch["who"]
            steps = [*self._tracks(branch, (scope.grammar.conditional, index), timings), *self._lists(branch)]
            lines += [f"{capital(self.condition(branch))}:", *(f"  {line}" for line in steps or self.idle())]
        return lines

    def _lists(self, data: Mapping[str, Any]) -> Iterator[str]:
        forms = (form for form in self.scope.grammar.steps if not (form.is_value or form.is_entry))
        return (line for form in forms for line in self._key(form, data))

    def condition(self, data: Mapping[str, Any]) -> str:
        """With its «если»."""
        form = self.scope.grammar.condition
        assert form

        def word(key: str) -> str:
            return self.word(key, "conditions")

        def is_listed(key: str) -> bool:
            return any(key in table for table in tables(self.scope.rules, self.scope.language, "conditions"))

        def deed(verb: str) -> str:
            return word(f"does={verb}") if is_listed(f"does={verb}") else f"{word('label')} {self.word(verb, 'verbs')}"

        who = data.get("who")
        keys = [f"is={each}" for each in data.get("is", ())]
        keys += [f"armed={str(data['armed']).lower()}"] if "armed" in data else []
        # «Меня ранят» has its subject in it.
        own = [key for key in keys if who == "me" and is_listed(f"who=me+{key}")]
        subject = [] if who is None or own else [self.person(who) if who in self.scope.cast else word(f"who={who}")]
        tests = [word(f"who=me+{key}") for key in own] + [word(key) for key in keys if key not in own]
        tests += [f"{word('nearer')} {self.number(data['within'])} {word('unit')}"] if "within" in data else []
        tests += [f"{word('near')} {self.value(form.slots['at'], data['at'])}"] if "at" in data else []
        tests += [f" {word('or')} ".join(map(deed, data["does"]))] if "does" in data else []
        return " ".join([word("if"), *subject, f" {word('and')} ".join(tests) or word("appears")])

    def idle(self) -> list[str]:
        return [f"{capital(self.word('actions'))}: {self.word('none', 'small')}"]

    def _tracks(self, data: Mapping[str, Any], root: KeyPath, timings: Mapping[KeyPath, Timing]) -> Iterator[str]:
        forms = {(home, form.verb): form for form in self.scope.grammar.steps for home in form.homes}
        for track in (each for each in self.scope.grammar.tracks if each in data):
            heading = capital(", ".join(self.word(str(key)) for key in (*root, track)[-1 if len(root) > 1 else 0 :]))
            yield f"{heading}:" if data[track] else f"{heading}: {self.word('none', 'small')}"
            for index, entry in enumerate(data[track]):
                timing = timings.get((*root, track, index))
                cost = next(iter(timing.costs), None) if timing else None
                yield f"{index + 1}) {capital(self.step(forms[track, entry['verb']], entry, cost))}"

    def _key(self, form: Form, data: Mapping[str, Any]) -> Iterator[str]:
        if (value := data.get(form.verb)) is None:
            return
        heading = capital(self.word(form.verb, "verbs"))
        if isinstance(value, list):
            yield f"{heading}:"
            yield from (f"{number}) {self._slots(form, each)}" for number, each in enumerate(value, start=1))
        else:
            yield self.setting(form, value)

    def setting(self, form: Form, value: Any) -> str:
        """A key of the order that is no list, such as its tactic."""
        heading = capital(self.word(form.verb, "verbs"))
        if isinstance(value, bool):
            return f"{heading}: {self.word(str(value).lower())}"
        chosen = {form.verb: next(iter(value))} if isinstance(value, dict) and form.is_value else {}
        return f"{heading}: {self._slots(form, chosen | value if isinstance(value, dict) else {form.verb: value})}"

    def step(self, form: Form, data: Mapping[str, Any], cost: float | None = None) -> str:
        own = next((slot.key for slot in form.slots.values() if slot.role == "cost" and not form.is_value), None)
        cost = data.get(own) if own else cost
        head = self.word(form.verb, "verbs") + ("" if cost is None else f" ({self.number(cost)})")
        trigger = form.condition_slot.key if form.condition_slot else ""
        slots = self._slots(form, {key: value for key, value in data.items() if key not in (own, trigger)})
        text = f"{head} – {slots}" if slots else head
        return f"{text}; {self._firing(form, data, data[trigger])}" if trigger in data else text

    def _firing(self, form: Form, data: Mapping[str, Any], when: Mapping[str, Any]) -> str:
        """«Если он бежит – выстрел». It says at whom, unless he is the one who is watched."""
        mark = next(slot for slot in form.slots.values() if slot.required)
        held, verb = data[mark.key], self.word(self.scope.grammar.listed("fires", form.verb)[0], "verbs")
        is_person = isinstance(held, list) or held in mark.words or held in self.scope.cast
        target = self._slot(form, mark, held) if is_person else self.pronoun(when.get("who"))
        return f"{self.condition(when)} – {verb}" + (f" – {target}" if "who" in when else "")

    def _slots(self, form: Form, data: Mapping[str, Any]) -> str:
        """Who or where comes first, and whatever has slots of its own comes last, so that it takes no others'."""
        given = [slot for key, slot in form.slots.items() if data.get(key) is not None]
        given.sort(
            key=lambda slot: (bool(slot.inner), bool(slot.inner) and not slot.many, slot.kinds.isdisjoint(_FIRST))
        )
        text = ""
        for index, slot in enumerate(given):
            is_apart = slot.inner or (index and given[index - 1].many and len(data[given[index - 1].key]) > 1)
            text += (("; " if is_apart else ", ") if text else "") + self._slot(form, slot, data[slot.key])
        return text

    def _slot(self, form: Form, slot: Slot, value: Any) -> str:
        label = self.word(slot.key, "labels")
        word, *keys = self.scope.grammar.listed("redirects", form.verb) or [""]
        if slot.key in keys[1:] and value in self.scope.cast:
            return f"{self.word(word)} {self.person(value)}"
        if isinstance(value, bool):
            return label if value else f"{label}: {self.word('false')}"
        values = [self.value(slot, each) for each in (value if isinstance(value, list) else [value])]
        text = ("; " if slot.words and not slot.tally else ", ").join(values) or self.word("none", "small")
        if slot.ranked:
            text = f", {self.word('next', 'conditions')} – ".join(values) or text
        first = value[0] if isinstance(value, list) and value else value
        return f"{label}: {text}" if not values or _needs_label(form, slot, first) else text

    def value(self, slot: Slot, value: Any) -> str:
        if isinstance(value, dict):
            return self._inner(slot, value)
        if isinstance(value, tuple):
            return f"({'; '.join(map(self.number, value))})"
        if not isinstance(value, str):
            return self._amount(slot, value)
        if value in slot.words and value not in self.scope.cast:
            return self.pronoun(self.watched) if value == HIM else self.word(value)
        if "character" in slot.kinds and value in self.scope.cast:
            return self.word("self", "small") if value == self.scope.who else self.person(value)
        return self._thing(slot, value)

    def _inner(self, slot: Slot, data: Mapping[str, Any]) -> str:
        form = next(each for each in slot.inner if data.get("verb", each.verb) == each.verb)
        if form.is_entry:
            return self.step(form, data)
        main = next((each for each in form.slots.values() if each.bare and "number" in each.kinds), None)
        if main is None:
            return self._slots(form, data)
        rest = self._slots(form, {key: value for key, value in data.items() if key != main.key})
        return self.number(data[main.key]) + (f" ({rest})" if rest else "")

    def _amount(self, slot: Slot, value: float) -> str:
        if "signed" in slot.units:
            return f"{self.number(abs(value))}° {self.word('left' if value < 0 else 'right', 'small')}"
        return (
            f"{self.word('bearing', 'small')} {self.number(value)}" if "bearing" in slot.units else self.number(value)
        )

    def _thing(self, slot: Slot, id: str) -> str:
        names = [names[id] for kind, names in self.scope.kinds.items() if kind in slot.kinds and id in names]
        own = [each.names for each in self.scope.things if each.kind in slot.kinds and each.id == id]
        if name := next((name for each in (*own, *names) for name in each), None):
            return name
        return (
            self.word(id) if names or own else f'"{id}"' if self.scope.language == "en" and '"' not in id else f"«{id}»"
        )


def _needs_label(form: Form, slot: Slot, value: Any) -> bool:
    if isinstance(value, (int, float)):
        return not slot.units and not (slot.bare and form.is_value)
    if slot.labelled or slot.inner or (form.is_value and slot.key != form.verb):
        return True
    others = [each for each in form.slots.values() if each is not slot and not each.labelled]
    if value in slot.words:
        return any(value in each.words or value == each.key for each in others) and not form.is_value
    kinds = {"point"} if isinstance(value, tuple) else slot.kinds - {"point", "number"}
    return any(not kinds.isdisjoint(each.kinds) and (each.bare or not slot.bare) for each in others)
