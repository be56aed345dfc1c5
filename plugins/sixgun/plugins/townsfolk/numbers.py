"""The options of townsfolk.toml, the `bystanders` figure key, and functions that find bystanders."""

from enum import StrEnum
from typing import Literal

from attrs import field, frozen, validators

from sixgun.core import Figure, Game, Marker

_REACH = [validators.ge(0), validators.le(1000)]
_VALUE = [validators.ge(1), validators.le(100)]
_STEPS = [validators.ge(-12), validators.le(12)]
_TOTAL = [validators.ge(0), validators.le(30)]


class Deed(StrEnum):
    """What a bystander does about the figure or the blast that has provoked it."""

    STANDS = "stands"
    RUNS = "runs"
    APPROACHES = "approaches"
    SHOOTS = "shoots"
    TAKES_COVER = "takes-cover"
    PANICS = "panics"
    ATTACKS = "attacks"


@frozen
class BySuit:
    hearts: Deed
    clubs: Deed
    diamonds: Deed
    spades: Deed


@frozen(kw_only=True)
class Options:
    style: Literal["cards", "crowds"]
    game_master: bool

    draws_within: float = field(validator=_REACH)
    ace: int = field(validator=_VALUE)
    court: int = field(validator=_VALUE)
    unarmed: BySuit
    armed: BySuit

    provoked_within: float = field(validator=_REACH)
    outrage: int = field(validator=_STEPS)
    outrage_at_a_woman: int = field(validator=_STEPS)
    move_dice: int = field(validator=[validators.ge(1), validators.le(10)])
    panics_up_to: int = field(validator=_TOTAL)
    runs_up_to: int = field(validator=_TOTAL)
    takes_cover_up_to: int = field(validator=_TOTAL)
    watches_up_to: int = field(validator=_TOTAL)

    def __attrs_post_init__(self) -> None:
        if not self.panics_up_to <= self.runs_up_to <= self.takes_cover_up_to <= self.watches_up_to:
            raise ValueError("panics_up_to, runs_up_to, takes_cover_up_to and watches_up_to must not fall")

    def reaction(self, total: int) -> Deed:
        bands = (
            (self.panics_up_to, Deed.PANICS),
            (self.runs_up_to, Deed.RUNS),
            (self.takes_cover_up_to, Deed.TAKES_COVER),
            (self.watches_up_to, Deed.STANDS),
        )
        return next((deed for most, deed in bands if total <= most), Deed.ATTACKS)


@frozen
class Keys:
    bystanders: bool = False


def is_bystander(game: Game, figure: Figure) -> bool:
    return game.keys(Keys, figure).bystanders


def bystanders(game: Game) -> list[Figure]:
    """Return the human bystanders who are on the table. Animals on their side never react."""
    return [
        f for f in game.figures.values() if not f.actor and is_bystander(game, f) and f.human and f.present
    ]


def witnesses(game: Game, provoker: Figure | Marker) -> list[Figure]:
    """Return the bystanders who could notice a figure's attack, or a blast that no figure set off."""
    awake = [figure for figure in bystanders(game) if figure.awake]
    if isinstance(provoker, Marker):
        return awake
    if is_bystander(game, provoker):
        return []
    return [figure for figure in awake if not game.concealed(provoker, figure.side)]
