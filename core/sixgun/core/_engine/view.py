"""`View`: what one side may know. Bots, prompts and `appraise` get a view, and never the game."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any

from attrs import evolve

from .. import hookspecs
from .._model.choices import Offer, Option
from .._model.combat import Attack, Modifier, Roll
from .._model.figures import Figure, Point
from .._model.space import Goal, Marker, Place, Prop, Route, Situation
from .part import PartT

if TYPE_CHECKING:
    from .game import Game


class View:
    """What one side may know of a game. It is valid until the side decides. Change nothing that it returns.

    `game` is the live game, and `side` is the name of the side that looks.
    """

    def __init__(self, game: Game, side: str) -> None:
        self._game = game
        self.side = side
        self.rules = game.rules
        self.options = game.options
        self.row = game.row
        self.keys = game.keys
        self.hostile = game.hostile
        self.mapped = game.space.mapped
        """False at a real table, where no positions are known."""
        self.round = game.state.round
        self.first_shot = game.state.first_shot
        """Whether there has been a shot, a blow or a blast in this game."""
        self.sides = game.sides
        self.points = game.state.points
        """The victory points of each side that has scored."""
        self.props = game.state.props
        """The terrain that plugins have put on the table, by name."""
        self._parts: dict[type, Any] = {}
        self._contacts: dict[Figure, list[Figure]] = {}
        self._goals: dict[Figure, list[Goal]] = {}
        self._between: dict[tuple[Figure, Figure], list[Figure]] = {}

    @property
    def board(self) -> object:
        """Internal. The map's terrain, without figures, or None at a real table."""
        return getattr(self._game.space, "board", None)

    @property
    def figures(self) -> list[Figure]:
        """Every figure that is not concealed from this side, including those off the table."""
        return self._game._unconcealed(list(self._game.figures.values()), self.side)

    @property
    def markers(self) -> list[Marker]:
        """The markers that this side may see."""
        return [m for m in self._game.state.markers.values() if m.seen_by is None or self.side in m.seen_by]

    @property
    def fuses(self) -> list[str]:
        """The names of the fuses that are burning."""
        return [fuse.name for fuse in self._game.state.fuses]

    def enemies(self, figure: Figure) -> list[Figure]:
        """Return the figure's conscious, unconcealed enemies, or none if the figure is another side's."""
        return self._game.enemies(figure) if figure.side == self.side else []

    def part(self, kind: type[PartT]) -> PartT:
        """Return a plugin's state as `Part.seen_by` shows it to this side. `kind` is its `state` class."""
        if kind not in self._parts:
            game, seen = self._game, self._game.part(kind).seen_by(self.side)
            concealing = game.figures.values() if game.hooks.bound(hookspecs.conceals) else ()
            concealed = [figure.name for figure in concealing if game.concealed(figure, self.side)]
            self._parts[kind] = seen.without(concealed) if concealed else seen
        part: PartT = self._parts[kind]
        return part

    def in_force(self, rule: str) -> bool:
        """Return whether the house rule whose name is `rule` is known to this side, and is switched on."""
        return self.rules.house_rules[rule].known_to(self.side) and rule not in self._game.state.switched_off

    def describe(self) -> list[str]:
        """Return lines of text for this side's player: each plugin's `Part.describe`, then the points."""
        parts = map(self.part, self.rules.host.awake_parts.values())
        points = [f"Points for {side}: {points}." for side, points in self._game.state.points.items()]
        return [*(line for part in parts for line in part.describe()), *points]

    def snapshot(self) -> dict[str, Any]:
        """Return the round, figures, markers, fuses and plugins' state that this side sees, fit for JSON."""
        host = self.rules.host
        parts = {name: host.plain(self.part(kind)) for name, kind in host.awake_parts.items()}
        known = {"figures": self.figures, "markers": self.markers, "fuses": self.fuses}
        return {"side": self.side, "round": self.round, "plugins": parts, **host.plain(known)}

    # Methods for weighing a choice. At a real table they have nothing measured, and return a default.

    def worth(self, option: Option, point: Point | None = None) -> float:
        """Return the sum of the plugins' `appraise` answers for `option`, moving or aiming at `point`."""
        total = 0.0
        for worth in self._game.hooks.each(hookspecs.appraise, self, option, point):
            total += worth
        return total

    def goals(self, figure: Figure) -> list[Goal]:
        """Return where plugins advise a bot to move one of this side's figures. At a real table, nowhere."""
        if not figure.at or figure.side != self.side:
            return []
        if figure not in self._goals:
            answers = self._game.hooks.each(hookspecs.goals, self, figure)
            self._goals[figure] = [goal for found in answers for goal in found]
        return self._goals[figure]

    def prepare(self, name: str, figure: Figure, *modifiers: Modifier, attack: Attack | None = None) -> Roll:
        """Return a roll with the modifiers that it would have. The arguments are as for `Game.prepare`.

        At a real table the plugins are not asked, so the roll has only `modifiers`.
        """
        if self.mapped:
            return self._game.prepare(name, figure, *modifiers, attack=attack)
        return Roll(name, figure, attack, modifiers=list(modifiers))

    def offers(self, figure: Figure) -> list[Offer]:
        """Return the actions that a figure of this side could take in a free turn; none at a real table."""
        game = self._game
        if not self.mapped or figure.side != self.side:
            return []
        tally, game.tally = game.tally, Counter()  # a rule that is only thought about has not taken effect
        offered = game.offers(figure, free=True)
        game.tally = tally
        return offered

    def situation(self, attacker: Figure, target: Figure) -> Situation | None:
        """Return `Game.situation`, or None at a real table."""
        return self._game.situation(attacker, target) if self.mapped else None

    def distance(self, one: Place, other: Place) -> float | None:
        """Return the inches between two places, centre to centre, or None at a real table."""
        return self._game.space.distance(one, other) if self.mapped else None

    def bearing(self, one: Place, other: Place) -> float:
        """Return the compass bearing of `other` from `one`, in degrees, or 0 at a real table."""
        return self._game.space.bearing(one, other)

    def clear(self, one: Place, other: Place) -> bool:
        """Return whether no terrain blocks the line of sight between two places; True at a real table."""
        return not self.mapped or self._game.space.clear(one, other)

    def run(self, figure: Figure | Prop, inches: float, bearing: float | None = None) -> Route | None:
        """Return a straight route of `inches` on `bearing` for a figure or a prop, as `Space.run` does.

        It has only the known things in its way. It is None at a real table, and for another side's figure.
        """
        if not self.mapped or (isinstance(figure, Figure) and figure.side != self.side):
            return None
        route = self._game.space.run(figure, inches, bearing)
        known = [m for m in route.meets if m.figure is None or not self._game.concealed(m.figure, self.side)]
        return evolve(route, meets=tuple(known))

    def route(self, prop: Prop, goal: Point) -> Route | None:
        """Return a prop's whole route to `goal`, as `Space.route` does, or None at a real table."""
        return self._game.space.route(prop, goal, float("inf")) if self.mapped else None

    def within(self, place: Place, inches: float) -> list[Figure]:
        """Return the figures that this side knows to be within `inches` of `place`, the nearest first."""
        present = [figure for figure in self.figures if figure.present]
        return self._game.space.within(place, inches, present) if self.mapped else []

    def between(self, attacker: Figure, target: Figure) -> list[Figure]:
        """Return the figures near the line of fire, as `Space.between` does, less the concealed ones."""
        if (attacker, target) not in self._between:
            near = self._game.space.between(attacker, target)
            self._between[attacker, target] = self._game._unconcealed(near, self.side)
        return self._between[attacker, target]

    def contacts(self, figure: Figure) -> list[Figure]:
        """Return the figures in contact with `figure`, less the concealed ones."""
        if figure not in self._contacts:
            self._contacts[figure] = self._game._unconcealed(self._game.space.contacts(figure), self.side)
        return self._contacts[figure]
