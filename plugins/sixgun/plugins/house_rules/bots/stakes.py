"""Finds the rules and actions that can lead to points or a win, and how likely each of their effects is."""

import functools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import evolve

from sixgun.core import Change, Figure, Moment, Ruleset, normalise

from ..definitions import Definitions
from ..grammar.dice import Dice
from ..grammar.pick import Pick
from ..grammar.then import Step
from ..parsing.house_rule import HouseRule
from ..parsing.parse_tables import Row
from .known_game import Unknown

SCORING = ("points", "win", "end")
"""The effects that decide a game."""
PREPARING = ("impose", "clear", "add", "set", "give", "take")
"""The effects that change what a `when` tests, and that can be tried out on a `KnownGame`."""

_MOST_TABLES_DEEP = 2
_MOST_DICE_COUNTED = 100
"""Dice with more totals than this are taken to give each equally often."""


class Stakes(NamedTuple):
    """The rules with `on`, the actions and the cards that score or that prepare for a score."""

    rules: dict[str, list[HouseRule]]
    """The rules that each type of event sets off."""
    actions: dict[str, HouseRule]
    cards: Sequence[HouseRule]
    """The cards that come up by themselves."""
    most_points: int
    """The most points that any one effect gives or costs."""
    only_ends: bool
    """Whether the rules can only end the game, which is worth nothing until a side has points."""


class Chance(NamedTuple):
    """A `change` that may be made to `figures`, with its probability."""

    likely: float
    change: Change
    figures: list[Figure]


@functools.lru_cache(maxsize=32)
def stakes_of(rules: Ruleset, side: str) -> Stakes | None:
    """Return what is at stake in the house rules that `side` knows of, or None if none of them scores."""
    defined = rules.options(Definitions)
    every = [*defined.rules.values(), *defined.playable.values(), *defined.turn_cards]
    known = [rule for rule in every if rule.secret in (None, normalise(side))]
    changes = {rule.name: list(_all_changes(rule.steps, defined, set())) for rule in known}
    scoring = [change for found in changes.values() for change in found if change.name in SCORING]
    if not scoring:
        return None

    def matters(rule: HouseRule) -> bool:
        return any(change.name in SCORING + PREPARING for change in changes.get(rule.name, ()))

    by_event: dict[str, list[HouseRule]] = {}
    for rule in filter(matters, defined.rules.values()):
        for event in rule.on:
            by_event.setdefault(event, []).append(rule)
    return Stakes(
        by_event,
        {key: action for key, action in defined.playable.items() if matters(action)},
        [card for card in defined.turn_cards if matters(card)],
        max([1, *(abs(change.value) for change in scoring if change.name == "points")]),
        all(change.name == "end" for change in scoring),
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
    for step in steps:
        figures = step.who.choose(moment) if step.who else [moment.figure] if moment.figure else []
        if step.who and not figures:
            continue
        groups = (
            [[figure] for figure in _could_be_picked(step.pick, moment, figures)] if step.pick else [figures]
        )
        for group in groups:
            passes = likely * (_share(*step.chance) if step.chance else 1.0) / len(groups)
            yield from (Chance(passes, change, group) for change in step.changes)
            rollers: Sequence[Figure | None] = group or (None,)
            for figure in rollers if depth < _MOST_TABLES_DEEP else ():
                rolling = evolve(moment, figure=figure)
                for share, row in _rows(step.tables, rolling):
                    yield from chances(row.steps, rolling, passes * share, depth + 1)


def _could_be_picked(pick: Pick, moment: Moment, figures: list[Figure]) -> list[Figure]:
    """Return the figure that a `pick` is sure to choose, or all of them if chance or a player decides."""
    try:
        picked = pick.choose(moment, figures) if figures else None
    except Unknown:
        return figures
    return [picked] if picked else []


def _rows(names: Sequence[str], moment: Moment) -> list[tuple[float, Row]]:
    """Return each row, with its probability, of the first of these tables that applies."""
    game = moment.game
    for table in (game.options(Definitions).tables[name] for name in names):
        if table.id not in game.state.switched_off and table.guard.holds(moment):
            die, totals = table.die, len(table.totals)
            return [(_share(die, row.band) if die else len(row.band) / totals, row) for row in table.rows]
    return []


@functools.lru_cache(maxsize=1024)
def _share(dice: Dice, totals: range | frozenset[int]) -> float:
    """Return the probability that `dice` show one of `totals`."""
    if dice.number == 1 or len(dice.totals) > _MOST_DICE_COUNTED:
        return len(totals) / len(dice.totals)
    ways = [1]
    for _ in range(dice.number):
        ways = [sum(ways[max(0, total - dice.sides) : total]) for total in range(len(ways) + dice.sides)]
    return sum(ways[total] for total in totals) / sum(ways)
