"""Dynamite's saved state (sticks carried and lit, smoke and fires), and helpers for handling a stick."""

from typing import Self

from attrs import Factory, define, frozen

from sixgun.core import Deck, Figure, Game, GameStarted, InputError, Marker, Part, Tone, hookimpl, on

from .numbers import Keys, Options

RULE = "DY-1"
STICK_MARKER, SMOKE, FIRE_MARKER = "dynamite", "smoke", "fire"
"""The `kind` of the marker for a lit stick, a smoke cloud and a fire."""
FIRES_TAG = "fires"
"""The tag of an action that is as loud as a shot."""
ONE_AT_A_TIME_TAGS = ("rationed", "whole-turn")
"""The tags that hold a figure to one stick where an activation has several actions."""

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


@hookimpl
def redraw(game: Game, side: str) -> None:
    """Share out again the sticks that concealed figures have left, and guess which of them lit each."""
    state = game.part(DynamiteState)
    unseen = [f for f in game.figures.values() if game.keys(Keys, f).dynamite and game.concealed(f, side)]
    unseen = [figure for figure in unseen if figure.name in state.carried.get(figure.side, ())]
    names = [figure.name for figure in unseen]
    issued = Deck([figure.name for figure in unseen for _ in range(game.keys(Keys, figure).dynamite)])
    for _ in range(len(issued.cards) - sum(map(state.sticks_left, unseen))):
        issued.draw(game, "who has used a stick")
    for figure in unseen:
        state.carried[figure.side][figure.name] = issued.cards.count(figure.name)
    for name, stick in state.lit.items():
        if stick.by in names:
            state.lit[name] = LitStick(game.pick("who lit a stick", names), stick.placed)


def rule_against_handling(game: Game, figure: Figure) -> str | None:
    """Return the ID of the rule that keeps a figure from handling a stick, or None if the figure may."""
    return RULE if not figure.arms or game.engaged(figure) else None


def can_light(game: Game, figure: Figure) -> bool:
    """Return whether `figure` has a stick left, a good arm, and no standing enemy in contact (DY-1)."""
    return bool(game.part(DynamiteState).sticks_left(figure)) and not rule_against_handling(game, figure)


def light(game: Game, figure: Figure, *, placed: bool = False) -> Marker:
    """Take one of the sticks that `figure` carries, put it on the table at its feet, and return its marker.

    Move the marker with `throw` or `game.space`, and then `land` it or `explode` it. A `placed` stick cannot
    be thrown back, and breaches a wall that it touches. Raise `ValueError` if the figure has no stick.
    """
    state = game.part(DynamiteState)
    if not state.sticks_left(figure):
        raise ValueError(f"{figure} has no dynamite to light; ask `can_light` first")
    state.carried[figure.side][figure.name] -= 1
    state.used += 1
    name = f"the {_ORDINALS[state.used - 1]} stick" if state.used <= len(_ORDINALS) else f"stick {state.used}"
    state.lit[name] = LitStick(figure.name, placed)
    stick = game.state.markers[name] = Marker(name, STICK_MARKER, radius=game.options(Options).blast_radius)
    game.space.put(stick, figure)
    left = state.sticks_left(figure)
    game.say("Sticks left: {left}.", figure, rule=RULE, tone=Tone.DETAIL, seen_by=(figure.side,), left=left)
    return stick


def is_behind_wall(game: Game, stick: Marker, figure: Figure) -> bool:
    """Return whether a building's wall stands between the stick and the figure."""
    return any(piece.kind.is_a("building") for piece in game.space.terrain_between(stick, figure))


def narrate_position(game: Game, stick: Marker) -> None:
    """Tell every side where the stick lies, by the nearest figure that is concealed from no side.

    A figure behind a wall is named only if no other is near.
    """
    near = game.space.within(stick, _LANDMARK_RANGE_INCHES, game.present()) if game.space.mapped else []
    near.sort(key=lambda figure: is_behind_wall(game, stick, figure))
    nearest = next((f for f in near if not any(game.concealed(f, side) for side in game.sides)), None)
    where = ""
    if nearest:
        inches = game.space.distance(stick, nearest)
        off = "at the feet of" if inches < nearest.radius else f"{game.rules.length(inches)} from"
        where = f" {off} {nearest}"
        where += ", through the wall" * is_behind_wall(game, stick, nearest)
    if game.space.mapped and (indoors := game.space.terrain(stick, 0, "building")):
        where = f" in {indoors[0].called}{',' * bool(where)}{where}"
    game.say("{stick} lies sputtering{where}.", stick=stick.name.capitalize(), where=where)


def lit_stick(game: Game, stick: Marker) -> LitStick:
    """Return what is known of a lit stick, or raise `ValueError` for any other marker."""
    lit = game.part(DynamiteState).lit
    if stick.name not in lit:
        raise ValueError(f"{stick} is not a lit stick: it did not come from `light`, or it has exploded")
    return lit[stick.name]
