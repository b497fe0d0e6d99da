"""Dice: the GM's pins, then the player's own rolls, then a keyed hash."""

import hashlib
import hmac
from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

MAX_RESEEDS = 50

Faces = Mapping[str, Mapping[str, int | list[int]]]
"""By character, then by roll name."""


class RollName(NamedTuple):
    """One named roll of a ruleset."""

    sides: int
    """Of the largest die that is rolled under this name."""
    player: bool = False
    """A player may supply it."""
    repeats: bool = False
    """A player's single number stands for every die of the name, as a pin's does."""


class Roll(NamedTuple):
    who: str
    name: str
    number: int
    """Counts this character's rolls of this name in the turn, from 1."""
    sides: int
    value: int
    source: Literal["seed", "player", "gm"]
    secret: bool = False


class GmFace(int):
    """A face in an order that the GM chose, and that no player is to be credited with."""


class Seeds(NamedTuple):
    """A turn's two seeds. The post reveals only the public one."""

    public: str
    secret: str


def turn_seeds(key: bytes, turn: int, reseeds: int = 0) -> Seeds:
    """Neither seed tells anything of the key, of the other seed, or of another turn's.

    A turn's public seeds form a chain in which each is the commitment to the next. So the commitment that was posted
    covers every reseed too, and a seed that was posted tells nothing of the one that replaces it.
    """
    public = hmac.digest(key, f"public/{turn}".encode(), "sha256")[:16].hex()
    for _ in range(MAX_RESEEDS - reseeds):
        public = commitment(public)
    return Seeds(public, hmac.digest(key, f"secret/{turn}/{reseeds}".encode(), "sha256")[:16].hex())


def commitment(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()[:32]


def seeded_face(seed: str, who: str, name: str, number: int, sides: int) -> int:
    digest = hmac.digest(seed.encode(), f"{who}/{name}/{number}".encode(), "sha256")
    return int.from_bytes(digest) % sides + 1


class Dice:
    """One turn's dice. A die depends only on who rolls it, its name and its number, never on other rolls."""

    def __init__(
        self,
        seeds: Seeds,
        names: Mapping[str, RollName],
        *,
        pinned: Faces | None = None,
        supplied: Faces | None = None,
        distrusted: Collection[str] = (),
    ) -> None:
        self._seeds = seeds
        self._names = names
        self._pinned = pinned or {}
        self._supplied = supplied or {}
        self._distrusted = distrusted
        self._counts: dict[tuple[str, str], int] = {}
        self.secretive: set[str] = set()
        """Characters whose dice come from the seed that is never revealed."""
        self.capped: list[tuple[Roll, int]] = []
        """Rolls whose given face was too high for the die, with that face."""
        self.outranked: list[tuple[Roll, int]] = []
        """Pinned rolls for which an order gave another face, with that face."""

    def roll(
        self, who: str, name: str, sides: int | None = None, *, given: int | None = None, secret: bool = False
    ) -> Roll:
        """Roll `who`'s next die of this name. `given` is a face that he wrote on the entry itself."""
        sides = sides or self._names[name].sides
        number = self._counts[who, name] = self._counts.get((who, name), 0) + 1
        secret = secret or who in self.secretive
        pins = self._pinned
        pin = (_nth(pins, who, name, number) or _nth(pins, "all", name, number)) if pins else None
        own = None if who in self._distrusted else given
        own = own or _nth(self._supplied, who, name, number, repeats=self._names[name].repeats)
        face = pin or own
        if not face:
            seed = self._seeds.secret if secret else self._seeds.public
            return Roll(who, name, number, sides, seeded_face(seed, who, name, number, sides), "seed", secret)
        roll = Roll(
            who,
            name,
            number,
            sides,
            min(int(face), sides),
            "gm" if pin or isinstance(own, GmFace) else "player",
            secret,
        )
        if own and own != face:
            self.outranked.append((roll, own))
        if face > sides:
            self.capped.append((roll, face))
        return roll

    def draw(self, who: str, name: str, choices: int) -> int:
        """A choice that is made for him, from 0, by the seed that is never revealed. It is no die: nobody pins it."""
        number = self._counts[who, name] = self._counts.get((who, name), 0) + 1
        return seeded_face(self._seeds.secret, who, name, number, choices) - 1

    def left_over(self, who: str) -> dict[str, list[int]]:
        """The faces in his `rolls` for which no roll came."""
        faces = self._supplied.get(who, {}).items()
        rest = {
            name: (each if isinstance(each, list) else [each])[self._counts.get((who, name), 0) :]
            for name, each in faces
        }
        return {name: each for name, each in rest.items() if each}

    def has_rolled(self, who: str, name: str) -> bool:
        return (who, name) in self._counts


def _nth(faces: Faces, who: str, name: str, number: int, *, repeats: bool = True) -> int | None:
    given = faces[who].get(name) if who in faces else None
    if isinstance(given, list):
        return given[number - 1] if number <= len(given) else None
    return given if repeats or number == 1 else None
