"""Everything that a game remembers between steps."""

from attrs import Factory, define, field, frozen, setters, validators

from .chance import Deck
from .figures import Figure, Side
from .space import Marker, Prop


@define
class Fuse:
    """A random delay that ends within `most` further activations; see `Game.light_fuse`.

    Whether it ends is drawn after each activation, so the state holds no secret.
    """

    name: str
    most: int


@frozen
class Favour:
    """A modifier of so many `steps` for the next `roll` of one name by the figure called `figure`."""

    figure: str
    roll: str
    label: str
    steps: int


@frozen
class Outcome:
    """How the game ended. Allies win together, and a draw has no winners."""

    winners: tuple[str, ...]
    why: str
    """The reason, as the narration gives it."""
    rule: str | None = None
    unfinished: bool = False
    """The game was stopped by the round limit."""

    @property
    def winner(self) -> str | None:
        """The first of `winners`, or None for a draw."""
        return self.winners[0] if self.winners else None


@frozen
class Stake:
    """Something that a game is played for, as a screen shows it; see the hook `stakes`."""

    name: str
    """A few words for it. The map writes `status` beside a marker of this name."""
    text: str = ""
    """The whole of it, in a sentence or two. A stake with no text is only marked on the map."""
    status: str = ""
    """How it stands now, such as `2 of 3`."""
    sides: tuple[str, ...] = ()
    """The sides that pursue it, unless all do."""
    bearer: str | None = None
    """The name of the figure that carries it, which the map then marks."""
    seen_by: tuple[str, ...] | None = None
    """The sides that may know of it. None means every side."""


@define(on_setattr=setters.NO_OP)
class State:
    """The core's part of a game's saved state. Each plugin keeps its own in a `Part`."""

    figures: dict[str, Figure]
    sides: dict[str, Side]
    markers: dict[str, Marker] = Factory(dict)
    fuses: list[Fuse] = Factory(list)
    breaches: list[tuple[int, int]] = Factory(list)
    """Internal. The walls that have fallen, each as the index of a terrain piece and of its wall."""
    turn_deck: Deck | None = None
    """The deck of an activation provider that turns cards. Any plugin may add its own cards."""
    round: int = 0
    in_round: bool = False
    """A round has started and has not yet ended."""
    first_shot: bool = False
    """There has been a shot, a blow or a blast."""
    actions: int = 0
    """How many actions have been taken in the game, not counting passes."""
    asked: dict[str, int] = Factory(dict)
    """Internal. How many decisions each side has answered.

    The counts are separate, so that `Decision.serial` reveals nothing about another side's decisions.
    """
    rolled: int = field(default=0, validator=[validators.ge(0), validators.le(10**8)])
    """Internal. How many dice and cards have been drawn from the source of chance."""
    points: dict[str, int] = Factory(dict)
    """The victory points of each side that has scored; see `Game.award`."""
    favours: list[Favour] = Factory(list)
    """The modifiers that are waiting for their rolls."""
    switched_off: list[str] = Factory(list)
    """The names of the house rules that a game master has switched off."""
    called_off: str = ""
    """Set this to a reason, and the game ends after this step and is decided on points."""
    declared: Outcome | None = None
    """The outcome that `Game.declare_winner` has set, which takes effect when the step ends."""
    outcome: Outcome | None = None
    """How the game ended, or None while it goes on."""
    props: dict[str, Prop] = Factory(dict)
    """The terrain that plugins have put on the table, by name. Use `Space.put` and `Space.remove`."""
    protects: dict[str, list[str]] = Factory(dict)
    """Internal. The locations that each piece of cover has been ruled to protect, by its `Terrain.id`."""
    streams: dict[str, int] = Factory(dict)
    """Internal. With keyed chance, the place that the game has reached in each purpose's stream."""
    blasts: list[Marker] = Factory(list)
    """The marker of each `Blast` so far that had a place on a map, for a screen to draw."""
