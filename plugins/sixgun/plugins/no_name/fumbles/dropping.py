"""Dropped guns. A dropped gun is taken out of the figure's weapons until the figure picks it up."""

from collections.abc import Iterator
from typing import Self

from attrs import Factory, define, frozen

from sixgun.core import (
    Figure,
    Game,
    GunState,
    Kind,
    Moved,
    Offer,
    Part,
    Tone,
    Turn,
    Weapon,
    hookimpl,
    on,
    with_a,
)

RULE = "FU-1"
# The offer's name.
PICK_UP = "pick-up-gun"


@frozen
class DroppedGun:
    name: str
    state: GunState
    place: int
    """The index in `figure.weapons` at which the gun is put back."""
    seen_by: tuple[str, ...]
    """The sides that saw the gun dropped."""


@define
class DroppedGuns(Part):
    guns: dict[str, list[DroppedGun]] = Factory(dict)
    """The guns on the ground, by the name of the figure that dropped them."""

    def seen_by(self, side: str) -> Self:
        known = {name: [gun for gun in guns if side in gun.seen_by] for name, guns in self.guns.items()}
        return type(self)({name: guns for name, guns in known.items() if guns})

    def describe(self) -> list[str]:
        return [f"{name} has dropped {with_a(gun.name)}." for name, guns in self.guns.items() for gun in guns]


def drop_gun(game: Game, figure: Figure, gun: Weapon) -> None:
    if gun in figure.weapons:
        lying = DroppedGun(gun.name, gun.state, figure.weapons.index(gun), game.onlookers([figure]))
        game.part(DroppedGuns).guns.setdefault(figure.name, []).append(lying)
        figure.weapons.remove(gun)
        game.say("{who} drops {his} {gun}.", figure, rule=RULE, gun=gun)


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure = turn.figure
    if turn.wants(Kind.OTHER) and figure.name in game.part(DroppedGuns).guns and figure.arms:
        for index, gun in enumerate(game.part(DroppedGuns).guns[figure.name]):
            yield Offer(
                PICK_UP,
                f"Pick up the {gun.name}",
                value=index,
                figure=figure,
                perform=_pick_up,
                rule=RULE,
                tags=("rearms",),
            )


def _pick_up(game: Game, offer: Offer) -> None:
    figure, guns = offer.figure, game.part(DroppedGuns).guns
    gun = guns[figure.name].pop(offer.value)
    if not guns[figure.name]:
        del guns[figure.name]
    figure.weapons.insert(gun.place, Weapon(gun.name, gun.state))
    game.say("{who} picks up {his} {gun}.", figure, rule=RULE, gun=gun.name)


@on(Moved)
def lose_dropped_guns(game: Game, event: Moved) -> None:
    """A figure that chooses to move away loses its dropped guns for good."""
    if event.move.route.length and not event.move.forced:
        for gun in game.part(DroppedGuns).guns.pop(event.figure.name, ()):
            words = "{who} leaves {his} {gun} in the dust."
            game.say(words, event.figure, rule=RULE, tone=Tone.SEQUEL, gun=gun.name)


@hookimpl
def redraw(game: Game, side: str) -> None:
    """Give back the guns that `side` did not see dropped."""
    state = game.part(DroppedGuns)
    for name, guns in state.guns.items():
        for gun in reversed([gun for gun in guns if side not in gun.seen_by]):
            game.figures[name].weapons.insert(gun.place, Weapon(gun.name))
    state.guns = state.seen_by(side).guns
