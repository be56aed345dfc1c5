"""What a fight means to a campaign: a figure's deeds in one, and its career through many."""

from typing import Any

from attrs import Factory, define, field, frozen, validators

from .figures import Hand, Severity
from .names import Name

_COUNT = validators.ge(0)


@frozen
class Victim:
    """An opponent that a figure wounded or killed, with the worst that it did to him."""

    name: str
    severity: Severity
    class_: str = "gunman"
    armed: bool = True
    """He was human, and had a weapon."""


@define(kw_only=True)
class Deeds:
    """What one figure did and suffered in one fight, whether it was played here or entered by hand."""

    shot: bool = False
    """It shot at an opponent."""
    victims: list[Victim] = Factory(list)
    backshot: bool = False
    refused: bool = False
    """It refused a challenge."""
    serious_wounds: int = 0
    dead: bool = False
    traits: list[str] = Factory(list)
    """The traits that it gained for good."""
    keys: dict[str, Any] = Factory(dict)
    """The figure keys with which it starts its next fight, as plain data. An empty one is dropped."""


@define(kw_only=True)
class Career:
    """A figure between fights: what a scenario would say of it, and its record."""

    name: str
    side: str
    class_: Name = field(default=Name("gunman"))
    weapons: list[Name] = Factory(list)
    traits: list[Name] = field(factory=list, metadata={"also": "skills"})
    tags: list[Name] = Factory(list)
    hand: Hand = "right"
    player: str | None = None
    portrait: str | None = None
    fights: int = field(default=0, validator=_COUNT)
    kills: int = field(default=0, validator=_COUNT)
    misses: int = field(default=0, validator=_COUNT)
    """How many more fights it must sit out."""
    dead: bool = False
    keys: dict[str, Any] = field(factory=dict, metadata={"rest": True})
    """Plugins' figure keys."""

    @property
    def fit(self) -> bool:
        return not (self.dead or self.misses)
