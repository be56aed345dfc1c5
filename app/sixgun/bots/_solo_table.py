"""`SoloTable`: a real table at which a person moves the miniatures of the sides that bots play."""

import contextlib
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from attrs import evolve

from sixgun.core import Figure, Game, Goal, Point, Prop, Route, View, hookspecs
from sixgun.table._internal import AskedSpace


class SoloTable(AskedSpace):
    """Leaves the person no choice to make for a bot's figure. `bots` names the sides that bots play."""

    def __init__(self, game: Game, bots: Collection[str]) -> None:
        super().__init__(game)
        self._played, self._bots = game, bots

    def target_question(self, figure: Figure) -> str:
        if figure.side in self._bots:
            return f"Who is the nearest enemy that {figure} can see?"
        return super().target_question(figure)

    def route(self, figure: Figure | Prop, goal: Point | None, inches: float, **how: Any) -> Route:
        """Return the route. For a bot's figure, it says where the plugins advise the figure to go."""
        route = super().route(figure, goal, inches, **how)
        if not (isinstance(figure, Figure) and figure.side in self._bots):
            return route
        best = max(self._goals(figure), key=lambda goal: goal.worth, default=None)
        if best or self._played.enemies(figure):
            return evolve(route, heading=f"toward {best.name if best else 'the nearest enemy'}")
        neutral = self._played.sides[figure.side].neutral
        return evolve(route, heading=f"toward the nearest cover{' that might hide an enemy' * (not neutral)}")

    def _goals(self, figure: Figure) -> list[Goal]:
        """Return the figure's goals, less those of any implementation that cannot do without positions."""
        view, goals = View(self._played, figure.side), list[Goal]()
        for call in self._played.hooks.bound(hookspecs.goals):
            with contextlib.suppress(Exception):  # release 0.1.0 asked only on a map
                goals += list(_flattened(call(view, figure) or ()))
        return goals


def _flattened(answer: Iterable[Any]) -> Iterator[Goal]:
    """Yield the goals of one answer, or of the list of answers that a hook with a wrapper gives."""
    for each in answer:
        yield from [each] if isinstance(each, Goal) else each
