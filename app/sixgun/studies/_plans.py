"""`Plan` and `Change`: the edits to a scenario's figures that `balance` can propose."""

from functools import cached_property

from attrs import evolve, frozen

from sixgun.core import FigureSpec, Scenario, SideSpec

Team = tuple[str, ...]
"""Sides that win together."""


@frozen
class Change:
    """An edit to one figure. `was` is None for an added figure, and `now` is None for a removed figure."""

    side: str
    was: FigureSpec | None
    now: FigureSpec | None
    size: int
    """How large the edit is, where one step of class or one swapped weapon counts 1."""
    text: str
    """A sentence that describes the edit to the user."""

    def includes(self, other: "Change") -> bool:
        """Return whether this does all that `other` does. Recruits of one side and class count as one."""
        if (self.side, self.was and self.was.name) != (other.side, other.was and other.was.name):
            return False
        if not (self.now and other.now):
            return self.now == other.now
        if not other.was:
            return self.now.class_ == other.now.class_
        has_class = other.now.class_ in (other.was.class_, self.now.class_)
        return has_class and other.now.weapons in (other.was.weapons, self.now.weapons)


@frozen
class Plan:
    """A set of changes to a scenario, with at most one change for each figure."""

    changes: tuple[Change, ...] = ()

    @cached_property
    def size(self) -> int:
        """The sum of the sizes of the changes."""
        return sum(change.size for change in self.changes)

    @cached_property
    def key(self) -> tuple[str, ...]:
        """A value that is equal for plans with the same changes, in any order."""
        return tuple(sorted(change.text for change in self.changes))

    def without(self, change: Change | None) -> "Plan":
        """Return a copy of this plan that lacks `change`."""
        return Plan(tuple(each for each in self.changes if each is not change))

    def applied(self, scenario: Scenario) -> Scenario:
        """Return a copy of the scenario with the changes made."""
        return evolve(scenario, sides=tuple(evolve(s, figures=self.figures(s)) for s in scenario.sides))

    def figures(self, side: SideSpec) -> tuple[FigureSpec, ...]:
        """Return the side's figures after the changes."""
        own = [change for change in self.changes if change.side == side.name]
        changed = {change.was.name: change.now for change in own if change.was}
        kept = [changed.get(figure.name, figure) for figure in side.figures]
        return tuple(filter(None, [*kept, *(change.now for change in own if not change.was)]))
