"""The keys that every ruleset's files share. A ruleset subclasses each model and adds its own."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from turnproc.core.apart import blank
from turnproc.core.effects import Effect
from turnproc.core.fields import IF_SET, CharacterId, Face, Model, NewId, Point, Prose, Rare, Ref
from turnproc.core.problems import Fault

FORMAT = 1
EDITION = 2
"""The newest set of house defaults, which new games get."""
_Coordinate = Annotated[float, Field(ge=-1e6, le=1e6)]
MAX_CHARACTERS = 500
_ADDRESS = r"(?i)https?://(?P<host>[\w.-]+(:\d+)?)([/?#]\S*)?"

Language = Literal["en", "ru", "bg"]
Rolls = dict[Annotated[str, Ref("roll")], Face | list[Face]]


class StandingOrder(Model):
    """What a character does in a turn for which no order came."""

    short = "do"

    do: Literal["wait", "attack", "hold"] = "wait"
    """`attack` seeks out an enemy; `hold` stays put and fights whoever comes; `wait` only defends."""
    target: CharacterId | None = None
    """Whom to attack while he is in the fight; otherwise the nearest enemy."""
    flee_below: int = Field(default=0, ge=0, le=100)
    """Run away once health is under this percentage."""


class Forms(Model):
    """A name's forms, where the automatic ones are wrong."""

    gen: str | None = None
    """Genitive."""
    dat: str | None = None
    """Dative."""
    acc: str | None = None
    """Accusative."""
    ins: str | None = None
    """Instrumental."""
    prep: str | None = None
    """Prepositional."""
    the: Annotated[str | None, IF_SET] = None
    """An item or a place with its article, in Bulgarian or English."""


class Sheet(Model):
    """A character."""

    id: str = Field(default="", exclude=True)
    name: str = Field(default="", max_length=100)
    """The name in posts; the id if left out."""
    player: str | None = None
    """Who plays the character."""
    npc: bool = False
    """Played by the GM: gets no brief, and no order is awaited."""
    side: str | None = None
    """Characters of one side are allies. Left out, the character is a side of his own."""
    gender: Literal["male", "female"] = "male"
    """For the grammar of the post."""
    aliases: list[str] = []
    """Other names that orders may use. The story uses the first that is a part of the name: Ann, for Ann Doyle."""
    forms: Forms | None = None
    """The name's Russian cases, where the automatic ones are wrong."""
    hidden: bool = False
    """Unknown to everyone else until he acts on somebody or is acted on."""
    secret: bool | None = None
    """Keep his numbers and dice from the players. By default, true for an NPC."""
    standing_order: StandingOrder | None = None
    """What he does when no order comes."""
    count: Annotated[int | None, IF_SET] = Field(default=None, ge=1, le=100, frozen=True)
    """Makes so many NPCs of this sheet, side by side, with a number after the id and the name (A-H.70)."""
    group: Annotated[NewId | None, IF_SET] = None
    """An order or a ruling for this id reaches him too. `count` sets it."""
    effects: Annotated[list[Effect], IF_SET] = Field(default=[], max_length=50)
    """What weighs on him for a time (A-H.70)."""

    @property
    def keeps_secrets(self) -> bool:
        return self.npc if self.secret is None else self.secret

    def is_enemy_of(self, other: "Sheet") -> bool:
        return self.id != other.id and (self.side is None or self.side != other.side)

    def mask_common_keys(self) -> None:
        """In a copy for others: of the keys that all rulesets share, those that are not theirs to know."""
        self.standing_order = self.group = None
        open_ = [each for each in self.effects if not each.secret]
        self.effects = [Effect(name=each.name) for each in open_] if self.keeps_secrets else open_


def _name_the_cast(characters: Mapping[str, Sheet]) -> None:
    for who, sheet in characters.items():
        sheet.id = who
        sheet.name = sheet.name or who


class Stored(Model):
    """A whole file, which may say its format."""

    format: int = Field(default=FORMAT, ge=1)
    """The version of the file format."""


class BackdropFile(Model):
    """The GM's own picture, which the map is drawn over. Everybody sees it."""

    file: str = Field(min_length=1, max_length=200)
    """Its name in the game's folder: PNG, JPEG, WebP, GIF or BMP."""
    extent: list[tuple[_Coordinate, _Coordinate]] = Field(min_length=2, max_length=2)
    """Where two opposite corners of it lie, in metres: [[left, bottom], [right, top]]."""

    @model_validator(mode="after")
    def _has_area(self) -> Self:
        if any(abs(one - other) < 0.01 for one, other in zip(*self.extent, strict=True)):
            raise Fault("backdrop_flat", ("extent",))
        return self


class PostSettings(Model):
    """How the post is written."""

    private_blocks: bool = False
    """Also put the private letters into the post, on a forum that has private blocks."""
    emphasis: bool = False
    """Let [b], [i] and [u] in players' prose through."""
    open_plans: bool = False
    """Tell everyone of players' planned steps that were never begun."""
    text_map: bool = True
    """Draw a text map in the post."""
    backdrop: Annotated[BackdropFile | None, IF_SET] = None
    """A picture for the map to lie over."""
    gif: Annotated[bool, IF_SET] = False
    """Also write each turn as an animated picture, out/turn.gif."""
    by_moments: Annotated[bool, IF_SET] = False
    """Tell the turn by the clock, a line for each step, and not by scenes."""
    one_post: Annotated[bool, IF_SET] = False
    """On a forum with no spoilers, keep the details and the arithmetic in the post, and write no second one."""
    limit: int | None = Field(default=None, ge=1000)
    """The forum's longest post, if its admin changed the default."""


class Game(Stored):
    """game.yaml: the rules, the house rules, and the cast as the fight begins."""

    title: str = Field(default="", max_length=200)
    """Heads every post."""
    ruleset: str
    """The rules that the game is played by."""
    edition: int = Field(default=1, ge=1, le=EDITION)
    """Which set of house defaults it is played by. New games get 2; it may be taken up between turns."""
    language: Language = "en"
    """Of posts, briefs and messages."""
    forum: Annotated[str, Ref("forum")] = "dm"
    """The BBCode dialect: dm, phpbb, smf, mybb, xenforo, vbulletin or forumotion."""
    form_address: Annotated[str | None, IF_SET] = Field(default=None, max_length=200)
    """Where you have put the order form. Each player's letter then has a link that opens his turn in it."""
    intro: Prose = ""
    """Sets the scene in the opening post."""
    player_rolls: Literal["any", "forum", "none"] = "any"
    """Which of the players' own rolls count: any, only lines pasted from the forum, or none."""
    fog: Annotated[bool, IF_SET] = False
    """A side knows only what one of its own sees, and the post only what all the players' sides saw (A-H.61)."""
    post: PostSettings = Field(default_factory=blank(PostSettings))
    """How the post is written."""
    slang: dict[str, Annotated[str, Field(max_length=200)]] = Field(default={}, max_length=500)
    """Your table's own words for orders, each with the plain words that it stands for. Every brief holds them."""
    house: Model = Field(default_factory=Model)
    """Overrides of the ruleset's house numbers and tables."""
    characters: Mapping[NewId, Sheet]
    """The cast, by id."""

    @classmethod
    def house_of(cls, edition: int) -> Model | None:
        """What a file's `house:` is laid over, where that is not the model's own defaults (A-H.46)."""
        return None

    @field_validator("form_address")
    @classmethod
    def _is_a_web_address(cls, address: str | None) -> str | None:
        try:
            if address is None or ((found := re.fullmatch(_ADDRESS, address)) and found["host"].encode("idna")):
                return address
        except UnicodeError:
            pass
        raise Fault("not_an_address", value=address)

    @model_validator(mode="after")
    def _named(self) -> Self:
        _name_the_cast(self.characters)
        return self


class Glimpse(Model):
    """The last that was seen of somebody (A-H.61)."""

    turn: int = Field(ge=0)
    """When."""
    at: Point
    """Where."""
    down: Annotated[bool, IF_SET] = False
    """He was out of the fight."""
    side: Annotated[str | None, IF_SET] = None
    """Whose he was."""


class Memory(Model):
    """What one side knows under fog (A-H.61). A ruleset adds its things."""

    members: list[str] = []
    """Who is on it."""
    in_sight: list[str] = []
    """Whom it sees, its own included."""
    last_seen: dict[str, Glimpse] = {}
    """Whom it has lost from sight."""
    characters: Mapping[NewId, Sheet] = {}
    """How those were then, if the side has players."""

    @property
    def cast(self) -> dict[str, Sheet]:
        assert isinstance(self.characters, dict)
        return self.characters

    @model_validator(mode="after")
    def _named(self) -> Self:
        _name_the_cast(self.characters)
        return self


class State(Stored):
    """state.yaml: the world after a turn. Each character holds his whole sheet."""

    turn: int = Field(default=0, ge=0)
    """The turn that this state follows."""
    characters: Mapping[NewId, Sheet] = {}
    """Everyone in the fight, by id."""
    departed: list[str] = []
    """Those who have left the game."""
    arriving: list[str] = Field(default=[], exclude=True)
    """Those who were added to game.yaml since this state was stored."""
    known: Annotated[dict[str, Memory], Rare(), IF_SET] = {}
    """Under fog: what each side knows, and what the post has told."""
    last_seen: Annotated[dict[str, Glimpse], Rare(), IF_SET] = {}
    """Only in what one side is shown: whom it has lost from sight."""

    @property
    def cast(self) -> dict[str, Sheet]:
        """`characters`, to add to or take from. That is a Mapping only so that a ruleset may narrow its type."""
        assert isinstance(self.characters, dict)
        return self.characters

    @model_validator(mode="after")
    def _named(self) -> Self:
        _name_the_cast(self.characters)
        for who in (who for who, each in self.characters.items() if each.count):
            raise Fault("count_in_state", ("characters", who, "count"))
        return self


class Whisper(Model):
    """Words for some characters alone."""

    to: list[CharacterId] = Field(min_length=1)
    """Who hears it."""
    text: Prose
    """What is said."""


class Order(Stored):
    """What one character does in one turn."""

    character: CharacterId | None = None
    """Whose order it is; failing that, the file's name says."""
    turn: int | None = Field(default=None, ge=1)
    """The turn that it is for."""
    text: Prose = ""
    """Your prose. It goes into the post as typed."""
    request: Prose = ""
    """Anything that the rules have no entry for, in your own words. The GM rules on it."""
    whisper: list[Whisper] = []
    """Words that only the listed characters and the GM read."""
    actions: Sequence[Any] = []
    """What the character does, in order."""
    rolls: Rolls = {}
    """Your own dice, by roll name. Any left out are rolled."""
