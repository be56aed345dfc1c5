"""Finds the rules and actions that can lead to points or a win, and how likely each of their effects is."""

import functools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import evolve

from sixgun.core import Change, Figure, Moment, Ruleset

from .definitions import Definitions
from .dice import Dice
from .house_rule import HouseRule
from .then import Step

SCORING = ("points", "win", "end")
"""The effects that decide a game."""
PREPARING = ("impose", "clear", "add", "set", "give", "take")
"""The effects that change what a `when` tests, and that can be tried out on a `KnownGame`."""

_MOST_TABLES_DEEP = 2
_MOST_DICE_COUNTED = 100
"""Dice with more totals than this are taken to give each equally often."""


class Stakes(NamedTuple):
    """The rules with `on`, and the actions and cards in hand, that score or that prepare for a score."""

    rules: Sequence[HouseRule]
    actions: dict[str, HouseRule]
    most_points: int
    """The most points that any one effect gives or costs."""


class Chance(NamedTuple):
    """A `change` that may be made to `figures`, with its probability."""

    likely: float
    change: Change
    figures: list[Figure]


@functools.lru_cache(maxsize=8)
def stakes_of(rules: Ruleset) -> Stakes | None:
    """Return what is at stake in a ruleset's house rules, or None if none of them scores."""
    defined = rules.options(Definitions)
    every = [*defined.rules.values(), *defined.playable.values()]
    changes = {rule.name: list(_all_changes(rule.steps, defined, set())) for rule in every}
    scoring = [change for found in changes.values() for change in found if change.name in SCORING]
    if not scoring:
        return None

    def matters(rule: HouseRule) -> bool:
        return any(change.name in SCORING + PREPARING for change in changes[rule.name])

    return Stakes(
        [rule for rule in defined.rules.values() if matters(rule)],
        {key: action for key, action in defined.playable.items() if matters(action)},
        max([1, *(abs(change.value) for change in scoring if change.name == "points")]),
    )


def _all_changes(steps: Sequence[Step], defined: Definitions, seen: set[str]) -> Iterator[Change]:
    for step in steps:
        yield from step.changes
        for name in step.tables:
            if name not in seen:
                seen.add(name)
                for row in defined.tables[name].rows:
                    yield from _all_changes(row.steps, defined, seen)


def chances(steps: Sequence[Step], moment: Moment, likely: float = 1.0, depth: int = 0) -> Iterator[Chance]:
    """Yield each change that `steps` could make at `moment`, through their dice, picks and tables."""
    game = moment.game
    for step in steps:
        figures = step.who.choose(moment) if step.who else [moment.figure] if moment.figure else []
        if step.who and not figures:
            continue
        passes = likely * (_share(*step.chance) if step.chance else 1.0)
        for change in step.changes:
            yield Chance(passes, change, figures)
        rollers: Sequence[Figure | None] = figures or (None,)
        for figure in rollers if step.tables and depth < _MOST_TABLES_DEEP else ():
            rolling = evolve(moment, figure=figure)
            tables = (game.options(Definitions).tables[name] for name in step.tables)
            fitting = (t for t in tables if t.id not in game.state.switched_off and t.guard.holds(rolling))
            if table := next(fitting, None):
                for row in table.rows:
                    share = _share(table.die, row.band) if table.die else len(row.band) / len(table.totals)
                    yield from chances(row.steps, rolling, passes * share, depth + 1)


@functools.lru_cache(maxsize=1024)
def _share(dice: Dice, totals: range | frozenset[int]) -> float:
    """Return the probability that `dice` show one of `totals`."""
    if dice.number == 1 or len(dice.totals) > _MOST_DICE_COUNTED:
        return len(totals) / len(dice.totals)
    ways = [1]
    for _ in range(dice.number):
        ways = [sum(ways[max(0, total - dice.sides) : total]) for total in range(len(ways) + dice.sides)]
    return sum(ways[total] for total in totals) / sum(ways)
