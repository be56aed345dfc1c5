"""Who has sticks left, which are lit, and what still smokes or burns."""

from collections.abc import Callable
from typing import Self

from attrs import Factory, define, frozen

from sixgun.core import Figure, Game, GameStarted, InputError, Marker, Offer, Part, Point, Tone, hookimpl, on

from .numbers import Keys

RULE = "DY-1"
STICK, SMOKE, FIRE = "dynamite", "smoke", "fire"
"""The kinds of marker."""
FIRES = "fires"
"""The tag of an action that is as loud as a shot."""

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_WORTH_A_MENTION = 6.0


@frozen
class Lit:
    """`by` is whoever last had it in hand."""

    by: str
    placed: bool = False


@define
class Powder(Part):
    carried: dict[str, dict[str, int]] = Factory(dict)
    """For each side, how many sticks each of its figures has left."""
    used: int = 0
    lit: dict[str, Lit] = Factory(dict)
    floored: list[str] = Factory(list)
    """Those whom a blast has knocked down, and a Recover will get up."""
    smoke: dict[str, int | None] = Factory(dict)
    """The last round of each cloud, or None if it lasts."""
    burning: list[int] = Factory(list)
    """Buildings, by their `id`."""

    def left(self, figure: Figure) -> int:
        own = self.carried.get(figure.side)
        return own.get(figure.name, 0) if own else 0

    def seen_by(self, side: str) -> Self:
        return type(self)(carried={side: dict(self.carried.get(side, {}))}, smoke=dict(self.smoke))

    def describe(self) -> list[str]:
        return [
            f"{name} has {count} stick{'s' * (count > 1)} of dynamite."
            for own in self.carried.values()
            for name, count in own.items()
            if count
        ] + [
            f"{cloud.capitalize()} clears at the end of round {last}."
            for cloud, last in self.smoke.items()
            if last is not None
        ]

    def faults(self, game: Game) -> list[str]:
        found = []
        counts = [count for own in self.carried.values() for count in own.values()]
        issued = sum(game.keys(Keys, figure).dynamite for figure in game.figures.values())
        if min(counts, default=0) < 0 or sum(counts) + self.used != issued:
            found.append(f"of {issued} sticks, {self.used} are used and {counts} are carried")
        for kind, names in ((STICK, list(self.lit)), (SMOKE, list(self.smoke))):
            marked = [marker.name for marker in game.state.markers.values() if marker.kind == kind]
            if marked != names:
                found.append(f"the {kind} markers are {marked}, and should be {names}")
        return found


def dynamite(game: Game, figure: Figure) -> int:
    """How many sticks of dynamite it has left."""
    return game.part(Powder).left(figure)


@hookimpl
def check_figure(game: Game, figure: Figure) -> None:
    if game.keys(Keys, figure).dynamite and not figure.human:
        raise InputError("only a human can carry dynamite", place="dynamite")


@on(GameStarted)
def hand_out_the_sticks(game: Game, event: GameStarted) -> None:
    for figure in game.figures.values():
        if count := game.keys(Keys, figure).dynamite:
            game.part(Powder).carried.setdefault(figure.side, {})[figure.name] = count


def barred(game: Game, figure: Figure) -> str | None:
    """The rule that keeps a figure from handling a stick, if one does."""
    return RULE if not figure.arms or game.engaged(figure) else None


def light(game: Game, figure: Figure, *, placed: bool) -> Marker:
    """Take one of a figure's sticks, and put it on the table where the figure stands."""
    powder = game.part(Powder)
    powder.carried[figure.side][figure.name] -= 1
    powder.used += 1
    name = (
        f"the {_ORDINALS[powder.used - 1]} stick" if powder.used <= len(_ORDINALS) else f"stick {powder.used}"
    )
    powder.lit[name] = Lit(figure.name, placed)
    stick = game.state.markers[name] = Marker(name, STICK)
    game.space.put(stick, figure)
    left = powder.left(figure)
    game.say("Sticks left: {left}.", figure, rule=RULE, tone=Tone.DETAIL, seen_by=(figure.side,), left=left)
    return stick


def tell_where(game: Game, stick: Marker) -> None:
    """Every side hears this, so it goes by no figure that is concealed from any."""
    near = game.space.within(stick, _WORTH_A_MENTION, game.present()) if game.space.mapped else []
    nearest = next((f for f in near if not any(game.concealed(f, side) for side in game.sides)), None)
    where = ""
    if nearest:
        where = f" {game.rules.length(game.space.distance(stick, nearest))} from {nearest}"
    if game.space.mapped and (indoors := game.space.terrain(stick, 0, "building")):
        where = f" in {indoors[0].called}{',' * bool(where)}{where}"
    game.say("{stick} lies sputtering{where}.", stick=stick.name.capitalize(), where=where)


@define(eq=False, kw_only=True)
class Charge(Offer):
    """An action that puts a stick somewhere. It says what a player could tell from the ground alone."""

    lands: Callable[[Offer, Point], Marker | None]
    """Where the stick would lie, if it were meant for this point and all went well."""
    hits: Callable[[Marker, Figure], int]
    """How often a figure in the blast of a stick that lay there would be hit."""
    breaches: Callable[[Marker], bool]
    """A stick that lay there would reach a building."""
