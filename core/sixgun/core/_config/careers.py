"""A campaign's records of a figure: its `Deeds` in one fight, and its `Career` over many."""

from typing import Any

from attrs import Factory, define, field, frozen, validators

from .._model.figures import Hand, Severity
from .._model.names import Name

_NOT_NEGATIVE = validators.ge(0)


@frozen
class Victim:
    """An opponent that a figure wounded or killed. `severity` is the worst harm that the figure did to it."""

    name: str
    severity: Severity
    class_: str = "gunman"
    armed: bool = True
    """The victim was human, and had a weapon."""


@define(kw_only=True)
class Deeds:
    """What one figure did and suffered in one fight, whether played in Sixgun or entered by hand."""

    shot: bool = False
    """The figure shot at an opponent."""
    victims: list[Victim] = Factory(list)
    backshot: bool = False
    """The figure shot an opponent in the back."""
    refused: bool = False
    """The figure refused a challenge."""
    serious_wounds: int = 0
    dead: bool = False
    traits: list[str] = Factory(list)
    """The traits that the figure gained permanently."""
    keys: dict[str, Any] = Factory(dict)
    """The figure keys for its next fight, as plain data. A key with an empty value is dropped."""


@define(kw_only=True)
class Career:
    """A figure between fights: the keys that a scenario would give it, and its record so far."""

    name: str
    side: str
    class_: Name = field(default=Name("gunman"))
    weapons: list[Name] = Factory(list)
    traits: list[Name] = field(factory=list, metadata={"also": "skills"})
    tags: list[Name] = Factory(list)
    hand: Hand = "right"
    player: str | None = None
    portrait: str | None = None
    fights: int = field(default=0, validator=_NOT_NEGATIVE)
    kills: int = field(default=0, validator=_NOT_NEGATIVE)
    misses: int = field(default=0, validator=_NOT_NEGATIVE)
    """How many more fights the figure must sit out."""
    dead: bool = False
    keys: dict[str, Any] = field(factory=dict, metadata={"rest": True})
    """The figure keys that belong to plugins."""

    @property
    def fit(self) -> bool:
        """Whether the figure can take part in the next fight."""
        return not (self.dead or self.misses)
