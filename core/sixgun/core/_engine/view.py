"""What one side may know. Bots, prompts and `appraise` are given this, and never the game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from attrs import evolve

from .. import hookspecs
from .._model.choices import Offer, Option
from .._model.combat import Attack, Modifier, Roll
from .._model.figures import Figure, Point
from .._model.space import Goal, Marker, Place, Route, Situation
from .part import PartT

if TYPE_CHECKING:
    from .game import Game


class View:
    """It reads the live game, so it is good until the next answer. Change nothing that it gives."""

    def __init__(self, game: Game, side: str) -> None:
        self._game = game
        self.side = side
        self.rules = game.rules
        self.options = game.options
        self.row = game.row
        self.keys = game.keys
        self.hostile = game.hostile
        self.mapped = game.space.mapped
        self.round = game.state.round
        self.first_shot = game.state.first_shot
        self._parts: dict[type, Any] = {}
        self._contacts: dict[Figure, list[Figure]] = {}
        self._goals: dict[Figure, list[Goal]] = {}
        self._between: dict[tuple[Figure, Figure], list[Figure]] = {}

    @property
    def board(self) -> object:
        """Internal. The ground, without figures, or None at a real table."""
        return getattr(self._game.space, "board", None)

    @property
    def figures(self) -> list[Figure]:
        return self._known(list(self._game.figures.values()))

    @property
    def markers(self) -> list[Marker]:
        return [m for m in self._game.state.markers.values() if m.seen_by is None or self.side in m.seen_by]

    @property
    def fuses(self) -> list[str]:
        return [fuse.name for fuse in self._game.state.fuses]

    def enemies(self, figure: Figure) -> list[Figure]:
        """The enemies of one of this side's figures that are awake, and that it knows of."""
        return self._game.enemies(figure) if figure.side == self.side else []

    def part(self, kind: type[PartT]) -> PartT:
        """A plugin's state, as its `seen_by` gives it to this side."""
        if kind not in self._parts:
            self._parts[kind] = self._game.part(kind).seen_by(self.side)
        part: PartT = self._parts[kind]
        return part

    def describe(self) -> list[str]:
        """What the plugins have to tell this side: its hand, the cards that are held."""
        parts = map(self.part, self._game._host.awake_parts.values())
        points = [f"Points for {side}: {points}." for side, points in self._game.state.points.items()]
        return [*(line for part in parts for line in part.describe()), *points]

    def snapshot(self) -> dict[str, Any]:
        """All of it, fit for JSON."""
        host = self._game._host
        parts = {name: host.plain(self.part(kind)) for name, kind in host.awake_parts.items()}
        known = {"figures": self.figures, "markers": self.markers, "fuses": self.fuses}
        return {"side": self.side, "round": self.round, "plugins": parts, **host.plain(known)}

    # Weighing a choice. None of this troubles the person at a real table: there, it knows nothing.

    def worth(self, option: Option, point: Point | None = None) -> float:
        """What the plugins, between them, make of an option."""
        total = 0.0
        for worth in self._game.hooks.each(hookspecs.appraise, self, option, point):
            total += worth
        return total

    def goals(self, figure: Figure) -> list[Goal]:
        """Where the plugins would have one of this side's figures go."""
        if not figure.at or figure.side != self.side:
            return []
        if figure not in self._goals:
            answers = self._game.hooks.each(hookspecs.goals, self, figure)
            self._goals[figure] = [goal for found in answers for goal in found]
        return self._goals[figure]

    def prepare(self, name: str, figure: Figure, *modifiers: Modifier, attack: Attack | None = None) -> Roll:
        """The modifiers that a roll would have."""
        if self.mapped:
            return self._game.prepare(name, figure, *modifiers, attack=attack)
        return Roll(name, figure, attack, modifiers=list(modifiers))

    def offers(self, figure: Figure) -> list[Offer]:
        """What one of this side's figures could do with a free turn."""
        game = self._game
        if not self.mapped or figure.side != self.side:
            return []
        tally, game.tally = game.tally, Counter()  # a rule that is only thought about has not taken effect
        offered = game.offers(figure, free=True)
        game.tally = tally
        return offered

    def situation(self, attacker: Figure, target: Figure) -> Situation | None:
        return self._game.situation(attacker, target) if self.mapped else None

    def distance(self, one: Place, other: Place) -> float | None:
        return self._game.space.distance(one, other) if self.mapped else None

    def bearing(self, one: Place, other: Place) -> float:
        return self._game.space.bearing(one, other)

    def clear(self, one: Place, other: Place) -> bool:
        """No terrain is known to block the line of sight."""
        return not self.mapped or self._game.space.clear(one, other)

    def run(self, figure: Figure, inches: float, bearing: float | None = None) -> Route | None:
        """What one of this side's figures would meet, going dead straight."""
        if not self.mapped or figure.side != self.side:
            return None
        route = self._game.space.run(figure, inches, bearing)
        known = [m for m in route.meets if m.figure is None or not self._game.concealed(m.figure, self.side)]
        return evolve(route, meets=tuple(known))

    def within(self, place: Place, inches: float) -> list[Figure]:
        """The figures that this side knows to be within `inches`, the nearest first."""
        present: Sequence[Figure] = [figure for figure in self.figures if figure.present]
        return self._game.space.within(place, inches, present) if self.mapped else []

    def between(self, attacker: Figure, target: Figure) -> list[Figure]:
        if (attacker, target) not in self._between:
            self._between[attacker, target] = self._known(self._game.space.between(attacker, target))
        return self._between[attacker, target]

    def contacts(self, figure: Figure) -> list[Figure]:
        if figure not in self._contacts:
            self._contacts[figure] = self._known(self._game.space.contacts(figure))
        return self._contacts[figure]

    def _known(self, figures: list[Figure]) -> list[Figure]:
        if not self._game.hooks.bound(hookspecs.conceals):
            return figures
        return [figure for figure in figures if not self._game.concealed(figure, self.side)]
