"""Everything that a game remembers between steps."""

from attrs import Factory, define, field, frozen, setters, validators

from .chance import Deck
from .figures import Figure, Side
from .space import Marker


@define
class Fuse:
    """It ends within `most` further activations. When is settled only as it burns, so nobody knows."""

    name: str
    most: int


@frozen
class Favour:
    """A game master's modifier for a figure's next roll of one name."""

    figure: str
    roll: str
    label: str
    steps: int


@frozen
class Outcome:
    """How the game ended. Allies win together, and a draw has no winners."""

    winners: tuple[str, ...]
    why: str
    rule: str | None = None
    unfinished: bool = False
    """It reached the round limit."""

    @property
    def winner(self) -> str | None:
        return self.winners[0] if self.winners else None


@define(on_setattr=setters.NO_OP)
class State:
    figures: dict[str, Figure]
    sides: dict[str, Side]
    markers: dict[str, Marker] = Factory(dict)
    fuses: list[Fuse] = Factory(list)
    breaches: list[tuple[int, int]] = Factory(list)
    """Internal. The walls that have fallen, as the Space numbers them."""
    turn_deck: Deck | None = None
    """Set by an activation provider that turns cards. Any plugin may add its own to it."""
    round: int = 0
    in_round: bool = False
    first_shot: bool = False
    """There has been a shot, a blow or a blast."""
    actions: int = 0
    asked: dict[str, int] = Factory(dict)
    """Internal. By side, so that what one is asked does not show in another's `serial`."""
    rolled: int = field(default=0, validator=[validators.ge(0), validators.le(10**8)])
    """Internal."""
    points: dict[str, int] = Factory(dict)
    favours: list[Favour] = Factory(list)
    """Internal."""
    switched_off: list[str] = Factory(list)
    """The house rules that a game master has set aside."""
    called_off: str = ""
    """Why the game is to end after this step, on points."""
    declared: Outcome | None = None
    """How a rule has said that it is to end."""
    outcome: Outcome | None = None
