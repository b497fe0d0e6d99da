"""The house numbers that game.yaml may override."""

from typing import Literal, Self

from pydantic import Field, model_validator

from turnproc.core.fields import Model
from turnproc.core.problems import Fault
from turnproc.rulesets.mechanisms import MAX_AMMO, Armoury, GunName, GunType, standard_guns

BandName = Literal["bad", "middling", "excellent"]
BANDS: tuple[BandName, ...] = ("bad", "middling", "excellent")
MAX_CHIPS = 60


class Bad(Model):
    """The lowest band of the roll."""

    nice: int = Field(default=0, ge=0, le=MAX_CHIPS)
    """Nice! chips dealt."""
    damnit: int = Field(default=4, ge=0, le=MAX_CHIPS)
    """Damnit! chips dealt."""


class Middling(Model):
    """The middle band of the roll."""

    from_: int = Field(default=13, ge=-100, le=100, alias="from")
    """Its lowest total."""
    nice: int = Field(default=3, ge=0, le=MAX_CHIPS)
    """Nice! chips dealt."""
    damnit: int = Field(default=2, ge=0, le=MAX_CHIPS)
    """Damnit! chips dealt."""


class Excellent(Model):
    """The highest band of the roll."""

    from_: int = Field(default=18, ge=-100, le=100, alias="from")
    """Its lowest total."""
    nice: int = Field(default=6, ge=0, le=MAX_CHIPS)
    """Nice! chips dealt."""
    damnit: int = Field(default=0, ge=0, le=MAX_CHIPS)
    """Damnit! chips dealt."""


class Bands(Model):
    """How the total of a roll is dealt out in chips."""

    bad: Bad = Field(default_factory=Bad)
    """Every total below `middling`."""
    middling: Middling = Field(default_factory=Middling)
    """The middle band."""
    excellent: Excellent = Field(default_factory=Excellent)
    """The highest band."""

    @model_validator(mode="after")
    def _ascending(self) -> Self:
        if self.excellent.from_ < self.middling.from_:
            raise Fault("bands_out_of_order", (), "C-H.7", middling=self.middling.from_, excellent=self.excellent.from_)
        return self

    def of(self, total: float) -> BandName:
        """C-H.7."""
        if total >= self.excellent.from_:
            return "excellent"
        return "middling" if total >= self.middling.from_ else "bad"

    def chips(self, band: BandName) -> tuple[int, int]:
        """Nice! and Damnit!."""
        row: Bad | Middling | Excellent = getattr(self, band)
        return row.nice, row.damnit


class House(Model):
    """Overrides of the house numbers and tables."""

    beat: int = Field(default=6, ge=1, le=MAX_CHIPS)
    """Nice! to spend on the simple action."""
    shot: int = Field(default=1, ge=0, le=MAX_CHIPS)
    """The price of a shot."""
    ammo: int = Field(default=24, ge=0, le=MAX_AMMO)
    """Loose rounds for a gun whose sheet does not say."""
    walk: int = Field(default=-2, ge=-20, le=0)
    """Added to a reload at a walk. A jog or a crouch is 2 worse."""
    bands: Bands = Field(default_factory=Bands)
    """How the total of a roll is dealt out in chips."""
    guns: dict[GunName, GunType] = Field(default_factory=standard_guns)
    """Makes of gun, by gun id: change one, or add your own."""

    @property
    def armoury(self) -> Armoury:
        return Armoury(self.guns, self.ammo)
