"""The options of townsfolk.toml, the `bystanders` figure key, and functions that find bystanders."""

from enum import StrEnum
from typing import Literal

from attrs import field, frozen, validators

from sixgun.core import Figure, Game, Marker

_INCHES_VALIDATORS = [validators.ge(0), validators.le(1000)]
_CARD_VALUE_VALIDATORS = [validators.ge(1), validators.le(100)]
_MODIFIER_VALIDATORS = [validators.ge(-12), validators.le(12)]
_DICE_TOTAL_VALIDATORS = [validators.ge(0), validators.le(30)]


class Behaviour(StrEnum):
    """What a bystander does about the figure or the blast that has provoked it."""

    STANDS = "stands"
    RUNS = "runs"
    APPROACHES = "approaches"
    SHOOTS = "shoots"
    TAKES_COVER = "takes-cover"
    PANICS = "panics"
    ATTACKS = "attacks"


@frozen
class BehaviourBySuit:
    """What a bystander does for each suit of card that it may draw, in the `cards` style."""

    hearts: Behaviour
    clubs: Behaviour
    diamonds: Behaviour
    spades: Behaviour


@frozen(kw_only=True)
class Options:
    """The `[options]` of townsfolk.toml. Distances are in inches.

    The fields from `draws_within` to `armed` are for the `cards` style, and the later ones for `crowds`.
    """

    style: Literal["cards", "crowds"]
    game_master: bool
    """Whether a game master is asked what each bystander does."""

    draws_within: float = field(validator=_INCHES_VALIDATORS)
    """How near a shooter a bystander must be to draw a card."""
    draws_within_of_a_blast: float = field(validator=_INCHES_VALIDATORS)
    """How near a blast a bystander must be to draw a card."""
    ace: int = field(validator=_CARD_VALUE_VALIDATORS)
    """How far a bystander moves on drawing an ace."""
    court: int = field(validator=_CARD_VALUE_VALIDATORS)
    """How far a bystander moves on drawing a jack, a queen or a king."""
    unarmed: BehaviourBySuit
    armed: BehaviourBySuit

    provoked_within: float = field(validator=_INCHES_VALIDATORS)
    """How near an attacker or a blast a bystander must be to be provoked."""
    outrage: int = field(validator=_MODIFIER_VALIDATORS)
    """The modifier to the reaction roll for an attack on a bystander, or from behind."""
    outrage_at_a_woman: int = field(validator=_MODIFIER_VALIDATORS)
    """The modifier to the reaction roll for an attack on a woman."""
    move_dice: int = field(validator=[validators.ge(1), validators.le(10)])
    panics_up_to: int = field(validator=_DICE_TOTAL_VALIDATORS)
    """The highest reaction roll at which a bystander panics. The next three fields work likewise."""
    runs_up_to: int = field(validator=_DICE_TOTAL_VALIDATORS)
    takes_cover_up_to: int = field(validator=_DICE_TOTAL_VALIDATORS)
    watches_up_to: int = field(validator=_DICE_TOTAL_VALIDATORS)

    def __attrs_post_init__(self) -> None:
        if not self.panics_up_to <= self.runs_up_to <= self.takes_cover_up_to <= self.watches_up_to:
            raise ValueError("panics_up_to, runs_up_to, takes_cover_up_to and watches_up_to must not fall")

    def behaviour_for_total(self, total: int) -> Behaviour:
        bands = (
            (self.panics_up_to, Behaviour.PANICS),
            (self.runs_up_to, Behaviour.RUNS),
            (self.takes_cover_up_to, Behaviour.TAKES_COVER),
            (self.watches_up_to, Behaviour.STANDS),
        )
        return next((deed for most, deed in bands if total <= most), Behaviour.ATTACKS)


@frozen
class Keys:
    """The figure key `bystanders`: whether the figure is a bystander."""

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
