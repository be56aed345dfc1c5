"""Darkness: figures see only a short way and shoot worse, but a figure that fires is seen at any range."""

from pathlib import Path
from typing import Self

from attrs import Factory, define, field, frozen, validators

from sixgun.core import (
    Acted,
    Attack,
    Figure,
    Game,
    GameStarted,
    Kind,
    Manifest,
    Part,
    Roll,
    RoundStarted,
    Sight,
    Situation,
    Tone,
    hookimpl,
    listing,
    on,
)

RULE = "DA-1"
NIGHT_EYES_TAG = "night-eyes"
"""The tag of a figure that sees and shoots as well in the dark as by day."""


@frozen
class Options:
    sight: float = field(validator=validators.ge(2))
    """How many inches a figure can see."""
    clear_within: float = field(validator=validators.ge(0))
    """The range, in inches, up to which a shot takes no penalty."""
    dim_shot: int = field(validator=[validators.ge(-10), validators.le(0)])
    """The modifier, in steps, to a shot beyond `clear_within`."""


@define
class GunFlashes(Part):
    fired: dict[str, tuple[str, ...]] = Factory(dict)
    """The figures that have fired this round, each with the sides that saw who it was."""

    def seen_by(self, side: str) -> Self:
        return type(self)({name: (side,) for name, sides in self.fired.items() if side in sides})

    def describe(self) -> list[str]:
        return [f"Seen at any range this round: {listing(self.fired)}."] if self.fired else []


MANIFEST = Manifest(
    name="darkness",
    summary="A night fight: sight is short and shots are poor, but a gun's flash shows from anywhere.",
    data=Path(__file__).with_name("darkness.toml"),
    options=Options,
    state=GunFlashes,
)

__all__ = ["MANIFEST"]


@on(GameStarted)
def announce_darkness(game: Game, event: GameStarted) -> None:
    words = "It is dark: nobody sees farther than {far:length}, except by the flash of a gun."
    game.say(words, rule=RULE, tone=Tone.HEADING, far=game.options(Options).sight)


@hookimpl
def adjust_situation(game: Game, attacker: Figure, target: Figure, situation: Situation) -> None:
    too_far = situation.range > game.options(Options).sight
    if too_far and NIGHT_EYES_TAG not in attacker.tags and target.name not in game.part(GunFlashes).fired:
        situation.sight = Sight.BLOCKED


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    if roll.name == "shoot" and roll.attack and NIGHT_EYES_TAG not in roll.figure.tags:
        options = game.options(Options)
        if roll.attack.situation.range > options.clear_within:
            roll.add("darkness", options.dim_shot, RULE, "darkness")


@hookimpl
def adjust_attack(game: Game, attack: Attack) -> None:
    if attack.kind is Kind.SHOOT:
        _reveal_for_the_round(game, attack.attacker)


@on(Acted)
def reveal_on_firing_without_attack(game: Game, event: Acted) -> None:
    """Reveal a figure whose action counts as firing though it makes no attack, such as lighting dynamite."""
    if "fires" in event.offer.tags:
        _reveal_for_the_round(game, event.figure)


def _reveal_for_the_round(game: Game, figure: Figure) -> None:
    game.part(GunFlashes).fired[figure.name] = tuple(s for s in game.sides if not game.concealed(figure, s))


@on(RoundStarted)
def clear_gun_flashes(game: Game, event: RoundStarted) -> None:
    game.part(GunFlashes).fired.clear()


@hookimpl
def redraw(game: Game, side: str) -> None:
    """Drop the flashes of the figures that `side` could not name."""
    state = game.part(GunFlashes)
    state.fired = {name: sides for name, sides in state.fired.items() if side in sides}
