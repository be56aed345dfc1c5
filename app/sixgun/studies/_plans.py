"""A plan: some changes to a scenario's figures."""

from attrs import evolve, frozen

from sixgun.core import FigureSpec, Scenario, SideSpec

Team = tuple[str, ...]
"""Sides that win together."""


@frozen
class Change:
    """One figure as it `was` and as it is `now`. Either is None for a figure that comes or goes."""

    side: str
    was: FigureSpec | None
    now: FigureSpec | None
    size: int
    text: str


@frozen
class Plan:
    """A scenario's sides after some changes, with one change at most to any figure."""

    changes: tuple[Change, ...] = ()

    @property
    def size(self) -> int:
        return sum(change.size for change in self.changes)

    @property
    def key(self) -> tuple[str, ...]:
        return tuple(sorted(change.text for change in self.changes))

    def without(self, change: Change | None) -> "Plan":
        return Plan(tuple(each for each in self.changes if each is not change))

    def applied(self, scenario: Scenario) -> Scenario:
        return evolve(scenario, sides=tuple(evolve(s, figures=self.figures(s)) for s in scenario.sides))

    def figures(self, side: SideSpec) -> tuple[FigureSpec, ...]:
        own = [change for change in self.changes if change.side == side.name]
        changed = {change.was.name: change.now for change in own if change.was}
        kept = [changed.get(figure.name, figure) for figure in side.figures]
        return tuple(filter(None, [*kept, *(change.now for change in own if not change.was)]))
