"""Dynamite's saved state (sticks carried and lit, smoke and fires), and helpers for handling a stick."""

from collections.abc import Callable
from typing import Self

from attrs import Factory, define, frozen

from sixgun.core import Figure, Game, GameStarted, InputError, Marker, Offer, Part, Point, Tone, hookimpl, on

from .numbers import Keys

RULE = "DY-1"
STICK_MARKER, SMOKE, FIRE_MARKER = "dynamite", "smoke", "fire"
"""The `kind` of the marker for a lit stick, a smoke cloud and a fire."""
FIRES_TAG = "fires"
"""The tag of an action that is as loud as a shot."""

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_LANDMARK_RANGE_INCHES = 6.0
"""A stick's position is narrated by naming a figure that is at most this far away."""


@frozen
class LitStick:
    """A stick whose fuse is burning. `by` names the figure that last held the stick."""

    by: str
    placed: bool = False


@define
class DynamiteState(Part):
    carried: dict[str, dict[str, int]] = Factory(dict)
    """For each side, how many sticks each of its figures has left."""
    used: int = 0
    """How many sticks have been lit in this game."""
    lit: dict[str, LitStick] = Factory(dict)
    """The sticks whose fuses are burning, by the name of each stick's marker."""
    floored: list[str] = Factory(list)
    """The names of the figures that a blast has knocked down, and that a Recover will stand up."""
    smoke: dict[str, int | None] = Factory(dict)
    """The last round of each smoke cloud, or None for a cloud that never clears."""
    burning: list[int] = Factory(list)
    """The `id` of each burning building."""

    def sticks_left(self, figure: Figure) -> int:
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
        for kind, names in ((STICK_MARKER, list(self.lit)), (SMOKE, list(self.smoke))):
            marked = [marker.name for marker in game.state.markers.values() if marker.kind == kind]
            if marked != names:
                found.append(f"the {kind} markers are {marked}, and should be {names}")
        return found


def dynamite(game: Game, figure: Figure) -> int:
    """How many sticks of dynamite it has left."""
    return game.part(DynamiteState).sticks_left(figure)


@hookimpl
def check_figure(game: Game, figure: Figure) -> None:
    if game.keys(Keys, figure).dynamite and not figure.human:
        raise InputError("only a human can carry dynamite", place="dynamite")


@on(GameStarted)
def give_figures_their_sticks(game: Game, event: GameStarted) -> None:
    for figure in game.figures.values():
        if count := game.keys(Keys, figure).dynamite:
            game.part(DynamiteState).carried.setdefault(figure.side, {})[figure.name] = count


def rule_against_handling(game: Game, figure: Figure) -> str | None:
    """Return the ID of the rule that keeps a figure from handling a stick, or None if the figure may."""
    return RULE if not figure.arms or game.engaged(figure) else None


def light_stick(game: Game, figure: Figure, *, placed: bool) -> Marker:
    """Take one of a figure's sticks, and put it on the table where the figure stands."""
    state = game.part(DynamiteState)
    state.carried[figure.side][figure.name] -= 1
    state.used += 1
    name = f"the {_ORDINALS[state.used - 1]} stick" if state.used <= len(_ORDINALS) else f"stick {state.used}"
    state.lit[name] = LitStick(figure.name, placed)
    stick = game.state.markers[name] = Marker(name, STICK_MARKER)
    game.space.put(stick, figure)
    left = state.sticks_left(figure)
    game.say("Sticks left: {left}.", figure, rule=RULE, tone=Tone.DETAIL, seen_by=(figure.side,), left=left)
    return stick


def narrate_position(game: Game, stick: Marker) -> None:
    """Tell every side where the stick lies, by the nearest figure that is concealed from no side."""
    near = game.space.within(stick, _LANDMARK_RANGE_INCHES, game.present()) if game.space.mapped else []
    nearest = next((f for f in near if not any(game.concealed(f, side) for side in game.sides)), None)
    where = ""
    if nearest:
        where = f" {game.rules.length(game.space.distance(stick, nearest))} from {nearest}"
    if game.space.mapped and (indoors := game.space.terrain(stick, 0, "building")):
        where = f" in {indoors[0].called}{',' * bool(where)}{where}"
    game.say("{stick} lies sputtering{where}.", stick=stick.name.capitalize(), where=where)


@define(eq=False, kw_only=True)
class StickOffer(Offer):
    """An offer to lob or place a stick, with predictions for bots that use only what a player can see."""

    predict_landing: Callable[[Offer, Point], Marker | None]
    """Returns where the stick would lie if it were aimed at the given point and all went well."""
    hits: Callable[[Marker, Figure], int]
    """Returns how many hits the given figure would take from a stick at the given marker."""
    reaches_a_building: Callable[[Marker], bool]
    """Returns whether the blast of a stick at the given marker would reach a building."""
