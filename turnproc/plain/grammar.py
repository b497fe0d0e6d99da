"""A ruleset's orders as verbs with slots. It is read off the models, with a few habits from its grammar.toml."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from turnproc.core.conditions import Condition, IsChosen
from turnproc.core.fields import IsFace, IsProse, Model, Ref
from turnproc.core.models import Order
from turnproc.core.ruleset import AnyRuleset
from turnproc.core.shapes import Shape, keys_of, short_key
from turnproc.language.catalogue import shipped


@dataclass(eq=False)
class Slot:
    """A field of a verb, and what can fill it."""

    key: str
    required: bool = False
    instead_of: str = ""
    """A required slot that it may stand in for."""
    many: bool = False
    words: set[str] = field(default_factory=set)
    kinds: set[str] = field(default_factory=set)
    """Of values: `character`, `number`, `point`, `flag`, `text`, or a kind of thing."""
    inner: list["Form"] = field(default_factory=list)
    """What it takes that has slots of its own."""
    whole: bool = False
    """Its numbers have no fractions."""
    labelled: bool = False
    """It is filled only after its label."""
    bare: bool = False
    """It takes a value without a label even where other slots could, or a number without a unit."""
    units: tuple[str, ...] = ()
    """Its numbers must come with one of these."""
    telling: bool = False
    """Its value says which verb is meant, as «прицельно» does."""
    tally: bool = False
    """A list whose values may be counted: «патрон х3»."""
    role: str = ""
    """`cost` or `count` if a step's stated cost, or its number of times, belongs here; `die` for a die's face."""
    beside: dict[str, frozenset[str]] = field(default_factory=dict)
    """By value, words that may come with it and add nothing."""
    leaves: bool = False
    """Its place may be one that he comes from, as in «слезаю с крыши»."""
    aimed_at: bool = False
    """Its word never comes after "from" or "with": «с колена» is no zone."""
    follows: bool = False
    """Its character may come after «за», as in «бегу за Билли»."""
    listed: list[str] = field(default_factory=list)
    """Its `words`, in the order that its model has them."""
    ranked: bool = False
    """It takes one character, or several of whom the first who is not down is meant."""


@dataclass(eq=False)
class Form:
    """A verb with its slots. An order's key such as `tactic` is one too, and so is a model inside a verb."""

    verb: str
    slots: dict[str, Slot] = field(default_factory=dict)
    homes: list[str] = field(default_factory=list)
    """The keys of an order under which it can stand."""
    is_entry: bool = False
    is_value: bool = False
    """The key's whole value is the slot of the same name."""
    beside: frozenset[str] = frozenset()
    """Words that may come with it and add nothing."""
    told_by: frozenset[str] = frozenset()
    """Those of them that say which verb is meant, as a weapon's name does."""
    borrows: frozenset[str] = frozenset()
    """Verbs whose words may mean it."""

    @property
    def condition_slot(self) -> Slot | None:
        """It says when the step takes effect."""
        return next((slot for slot in self.slots.values() if "condition" in slot.kinds), None)


class Grammar:
    def __init__(self, rules: AnyRuleset) -> None:
        self.habits: dict[str, Any] = shipped(rules.templates / "grammar.toml")
        self._forms: dict[tuple[str, type[Model]], Form] = {}
        self.tracks: list[str] = []
        """The keys that hold lists of entries."""
        self.branches: list[str] = []
        """The keys that hold a second plan, with tracks of its own."""
        self.lists: list[str] = []
        """The other keys that hold several steps."""
        self.by_default: list[str] = []
        """The tracks for which saying nothing is not the same as saying no."""
        self.conditional = ""
        """The key that lists branches."""
        self.in_branch: list[str] = []
        """The keys that a branch may replace."""
        self.condition: Form | None = None
        self.steps: list[Form] = []
        model: type[Model] = rules.order_model
        for name, key in keys_of(model).items():
            if name == "actions" or name not in Order.model_fields:
                self._add(name, key.shape, is_none=key.info.default is None)

    def _add(self, name: str, shape: Shape, *, is_none: bool) -> None:
        item = shape.parts[0] if shape.kind == "list" else shape
        if item.kind == "entry":
            self.tracks.append(name)
            self.by_default += [name] * is_none
            forms = [self._form(verb, model, is_entry=True) for verb, model in item.verbs.items()]
        elif item.kind == "model" and issubclass(item.model, Condition):
            self.conditional, self.in_branch = (
                name,
                [key for key in keys_of(item.model) if key not in keys_of(Condition)],
            )
            self.condition = Form(
                name, {key: self._slot(name, key, each.shape) for key, each in keys_of(Condition).items()}
            )
            forms = []
        elif item.kind == "model" and "actions" in keys_of(item.model):
            self.branches.append(name)
            forms = []
        elif item.kind == "model":
            self.lists += [name] * (shape.kind == "list")
            forms = [self._form(name, item.model)]
        else:
            forms = [self._value_form(name, shape)]
        for form in forms:
            self.steps += [] if form.homes else [form]
            form.homes.append(name)

    def listed(self, table: str, key: str) -> list[str]:
        words: str = self.habits.get(table, {}).get(key, "")
        return words.split()

    def form_of(self, verb: str) -> Form:
        return next(form for form in self.steps if form.verb == verb)

    def section(self, heading: str) -> str:
        """Several headings may be for one track."""
        return "".join(self.listed("sections", heading)) or heading

    def _new_form(self, verb: str) -> Form:
        beside, told_by, borrows = (frozenset(self.listed(table, verb)) for table in ("beside", "told_by", "borrows"))
        return Form(verb, beside=beside | told_by, told_by=told_by, borrows=borrows)

    def _form(self, verb: str, model: type[Model], *, is_entry: bool = False) -> Form:
        if (verb, model) not in self._forms:
            form = self._forms[verb, model] = self._new_form(verb)
            form.is_entry = is_entry
            for name, key in keys_of(model).items():
                if name != "verb":
                    slot = form.slots[name] = self._slot(verb, name, key.shape)
                    slot.required = key.info.is_required() or self._marked("needed", verb, name)
                    slot.bare |= name == short_key(model) and not slot.labelled
            for name in (*self.listed("goes_first", verb)[1:], *self.listed("done_from", verb)[2:]):
                form.slots[name] = Slot(name, kinds={"place"}, labelled=True)
            for name in self.listed("heads_for", verb)[1:]:
                form.slots[name] = Slot(name, kinds={"place", "character", "point"})
            for name in self.habits.get("postures", {}):
                if verb in self.listed("postures", name)[1:]:
                    form.slots[name] = Slot(name, kinds={"flag"})
            if redirect := self.listed("redirects", verb):
                # Only that word puts a character there.
                form.slots[redirect[0]] = Slot(redirect[0], kinds={"flag"})
                form.slots[redirect[2]].kinds.discard("character")
        return self._forms[verb, model]

    def _value_form(self, name: str, shape: Shape) -> Form:
        """`tactic: press`, or `tactic: {guard: head}`: the keys of a model in the union are slots beside the word."""
        form = self._new_form(name)
        form.is_value = True
        slot = form.slots[name] = self._slot(name, name, shape)
        slot.bare = slot.required = True
        for inner in slot.inner:
            form.slots |= {key: self._slot(name, key, each) for key, each in self._shapes_of(inner)}
        slot.inner = []
        return form

    def _shapes_of(self, form: Form) -> Iterator[tuple[str, Shape]]:
        model = next(model for (_, model), each in self._forms.items() if each is form)
        return ((name, key.shape) for name, key in keys_of(model).items())

    def _marked(self, habit: str, verb: str, key: str) -> bool:
        return not {key, f"{verb}.{key}"}.isdisjoint(self.listed("slots", habit))

    def _slot(self, verb: str, key: str, shape: Shape) -> Slot:
        slot = Slot(key, units=tuple(self.listed("units", f"{verb}.{key}") or self.listed("units", key)))
        slot.labelled, slot.bare, slot.telling, slot.tally = (
            self._marked(habit, verb, key) for habit in ("labelled", "bare", "telling", "tally")
        )
        slot.leaves, slot.follows, slot.aimed_at = (
            self._marked(habit, verb, key) for habit in ("leaves", "follows", "aimed_at")
        )
        slot.instead_of = "".join(self.listed("instead", key))
        slot.role = next((role for role in ("cost", "count") if self._marked(role, verb, key)), "")
        for member in shape.members:
            slot.many |= member.kind == "list" and not member.has(IsChosen)
            slot.ranked |= member.kind == "list" and member.has(IsChosen)
            for each in member.parts[0].members if member.kind == "list" else (member,):
                self._admit(slot, each)
        slot.beside = {
            word: frozenset(words) for word in slot.words if (words := self.listed("beside", f"{key}={word}"))
        }
        return slot

    def _admit(self, slot: Slot, shape: Shape) -> None:
        if shape.kind == "word":
            slot.listed += [word for word in map(str, shape.words) if word not in slot.words]
            slot.words.update(slot.listed)
        elif shape.kind in ("int", "float"):
            slot.kinds.add("number")
            slot.whole = shape.kind == "int"
            if shape.has(IsFace):
                slot.labelled, slot.role = True, "die"
        elif shape.kind == "str":
            ref = shape.mark(Ref)
            slot.kinds.add("prose" if shape.has(IsProse) else ref.kind if ref else slot.key)
            slot.kinds.update(["text"] if ref is None or ref.free else [])
        elif shape.kind == "model" and issubclass(shape.model, Condition):
            slot.kinds.add("condition")
        elif shape.kind == "model":
            slot.inner.append(self._form(slot.key, shape.model))
        elif shape.kind == "entry":
            slot.inner += [self._form(verb, model, is_entry=True) for verb, model in shape.verbs.items()]
        else:
            slot.kinds.add({"tuple": "point", "bool": "flag"}.get(shape.kind, "text"))

    @cached_property
    def takes_prose(self) -> list[str]:
        """The verbs that take any words."""
        return [form.verb for form in self.steps if any("prose" in slot.kinds for slot in form.slots.values())]

    @cached_property
    def verbs(self) -> set[str]:
        return {form.verb for form in self.steps}

    @property
    def words(self) -> set[str]:
        """Every label and value, and what stands beside them."""
        forms = {*self._forms.values(), *self.steps}
        slots = [slot for form in forms for slot in form.slots.values() if "condition" not in slot.kinds]
        beside = {
            word
            for table in ("beside", "told_by")
            for words in self.habits.get(table, {}).values()
            for word in words.split()
        }
        beside |= {"true", "false", *self.habits.get("sections", {})}
        own = {word for slot in slots for word in (slot.key, *slot.words)} - {"him"}  # which is read as a pronoun
        return {*self.tracks, *self.branches, *beside, *own}


@cache
def grammar_of(rules: AnyRuleset) -> Grammar:
    return Grammar(rules)
