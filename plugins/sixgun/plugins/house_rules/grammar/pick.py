"""Parses the `pick` key of a `then` into a function that chooses one of the figures of `who`."""

import functools
import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from sixgun.core import (
    Change,
    Figure,
    InputError,
    Marker,
    Option,
    View,
    hookimpl,
    look_up,
    name_of,
    normalise,
    structure,
    unknown,
)

from ..definitions import Definitions
from ..parsing.parse_counters import find_counter
from ..play.counters import count_of
from ..state import Moment
from .fact_needs import NUMERIC_TYPES, result_type
from .known_names import Function, Words
from .scope import ROLES, Scope

Measure = Callable[[Moment, Figure], float | None]
"""Returns the number by which figures are compared, or None for a figure that has none."""

_PICK_OPTION = "pick"
_GOOD_FOR_A_FIGURE = ("clear", "heal", "revive", "arrive", "free_turn", "free_shot", "step", "give")
_BAD_FOR_A_FIGURE = (
    "hit",
    "wound",
    "remove",
    "morale",
    "take",
    "side",
    "controller",
    "send",
    "follow",
    "place",
)


class Pick(NamedTuple):
    """A parsed `pick`. `choose` is given at least one figure, and returns one or else None."""

    choose: Callable[[Moment, list[Figure]], Figure | None]
    words: str
    """The rulebook text, in which `{}` stands for the words for the figures."""
    needs: frozenset[str] = frozenset()
    """The roles that the moment must have."""


def read(value: object, changes: Sequence[Change], words: Words, scope: Scope) -> Pick:
    """Parse a `pick`. `changes` are what then happens to the figure, which a bot needs to know."""
    if not isinstance(value, Mapping):
        how, detail = look_up("way to pick", structure(str, value), ("random", "nearest", "player")), None
    elif len(value) == 1:
        ((key, written),) = value.items()
        how, detail = look_up("key", key, ("highest", "lowest", "nearest", "player")), structure(str, written)
    else:
        raise InputError("give one of highest, lowest, nearest and player, as in { highest = 'points' }")
    if how == "random":
        return Pick(_at_random, "one, at random, of {}")
    if how == "nearest":
        return _read_nearest(detail, words, scope)
    if how == "player":
        side = detail and words.one("side", detail)
        choose = functools.partial(_by_a_player, side, tuple(changes))
        return Pick(choose, f"one, which {_literal(detail or 'a player')} picks, of {{}}")
    assert detail is not None
    choose = functools.partial(_by_measure, _read_measure(detail, words), max if how == "highest" else min)
    return Pick(choose, f"the one with the {how} {_literal(detail)}, of {{}}")


def _literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _at_random(moment: Moment, figures: list[Figure]) -> Figure:
    game = moment.game
    if len(figures) == 1:
        return figures[0]
    return game.figures[game.pick("whom a house rule falls on", [figure.name for figure in figures])]


def _read_nearest(centre: str | None, words: Words, scope: Scope) -> Pick:
    """Parse `nearest`, which is measured from a role, a figure or a zone; by default from the `figure`."""
    name = normalise(centre or "figure")
    if name in ROLES:
        if scope.lacks(name):
            whom = scope.roles[0] if scope.roles else "a figure or a zone"
            raise InputError(f"there is no {name} here to be near; write {{ nearest = {whom!r} }}")
        return Pick(
            functools.partial(_nearest, name), f"the nearest to the {name} of {{}}", frozenset({name})
        )
    words.one("figure" if name in map(normalise, words.figures) else "zone", centre)
    return Pick(functools.partial(_nearest, name), f"the nearest to {_literal(centre or '')} of {{}}")


def _nearest(name: str, moment: Moment, figures: list[Figure]) -> Figure | None:
    """Return the nearest other figure to what `name` means. A figure passes over those hidden from it."""
    game = moment.game
    places: list[Figure | Marker] = [*game.figures.values(), *game.state.markers.values()]
    named = (each for each in places if normalise(each.name) == name)
    centre = getattr(moment, name) if name in ROLES else next(named, None)
    if centre is None or (game.space.mapped and not centre.at):
        return None
    others = [figure for figure in figures if figure is not centre and figure.present]
    if isinstance(centre, Figure):
        others = [figure for figure in others if not game.concealed(figure, centre.side)]
    if not others:
        return None
    if game.space.mapped:
        return _by_measure(lambda _, figure: game.space.distance(centre, figure), min, moment, others)
    nearest: Figure = game.ask_table(f"Who is nearest to {centre}?", others)
    return nearest


def _read_measure(name: str, words: Words) -> Measure:
    """Return the measure called `name`: a counter, `class`, or any fact that gives a number for a figure."""
    rules, key = words.rules, normalise(name)
    counters = [item.name for item in rules.items("counters")]
    facts = {key: fact for key, fact in words.facts.items() if _gives_a_number_for_a_figure(fact)}
    if key in map(normalise, counters):
        if (counter := find_counter(rules, name)).on == "game":
            raise InputError(f"{name} is the game's counter, so it is the same for every figure")
        return lambda moment, figure: count_of(moment.game, counter.key, figure)
    if key == "class":
        return lambda _, figure: rules.classes[figure.class_].rank
    if key not in facts:
        raise unknown("number of a figure", name, ["class", *counters, *map(name_of, facts.values())])
    fact, asleep = facts[key], words.asleep(facts[key])
    wants = tuple(inspect.signature(fact).parameters)

    def measure(moment: Moment, figure: Figure) -> Any:
        given = {"moment": moment, "game": moment.game, "figure": figure}
        return None if asleep else fact(*[given[each] for each in wants])

    return measure


def _gives_a_number_for_a_figure(fact: Function) -> bool:
    wants = inspect.signature(fact).parameters
    return "figure" in wants and "value" not in wants and result_type(fact) in NUMERIC_TYPES


def _by_measure(
    measure: Measure, best_of: Callable[[Iterable[float]], float], moment: Moment, figures: list[Figure]
) -> Figure | None:
    """Return the figure whose measure is the best. Chance settles a tie."""
    found = {figure: number for figure in figures if (number := measure(moment, figure)) is not None}
    if not found:
        return None
    best = best_of(found.values())
    return _at_random(moment, [figure for figure, number in found.items() if number == best])


def _by_a_player(
    named: str | None, changes: Sequence[Change], moment: Moment, figures: list[Figure]
) -> Figure | None:
    """Have a side choose among the figures that it knows of."""
    game = moment.game
    side = (
        next((s for s in game.sides if normalise(s) == named), None)
        if named
        else _picking_side(moment, figures)
    )
    if side is None:
        return None
    options = [
        Option(_PICK_OPTION, figure.name, figure, changes)
        for figure in figures
        if not game.concealed(figure, side)
    ]
    title = f" for {moment.rule}" if moment.rule and (moment.told is None or side in moment.told) else ""
    return game.choose(side, f"Whom do you pick{title}?", options).figure if options else None


def _picking_side(moment: Moment, figures: list[Figure]) -> str:
    """Return the side that acts; or else the one that owns the figures, by chance if there are several."""
    if actor := moment.figure or moment.attacker:
        return actor.side
    if side := moment.details.get("side"):
        return str(side)
    owners = list(dict.fromkeys(figure.side for figure in figures))
    return moment.game.pick("the side that picks", owners) if len(owners) > 1 else owners[0]


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Give what helps to the best friend, and what harms to the best enemy or else the least of friends."""
    if option.name != _PICK_OPTION or not (option.figure and isinstance(option.value, tuple)):
        return None
    figure = option.figure
    good = sum(_good_for_a_figure(view, change) for change in option.value) or 1
    stake = (
        1 if figure.side == view.side else -1 if view.sides[view.side].opposes(view.sides[figure.side]) else 0
    )
    strength = (1 + 0.1 * view.rules.classes[figure.class_].rank) * (0.2 if figure.down else 1.0)
    return 0.1 * (1 if good > 0 else -1) * stake * strength


def _good_for_a_figure(view: View, change: Change) -> int:
    """Return a number that is positive if a change helps the figure, negative if it harms it, or else 0."""
    name, value = change.name, change.value
    if name == "impose":
        customs = [view.options(Definitions).conditions.get(condition) for condition in value]
        return sum(sum(each.modifiers.values()) - len(each.forbid) if each else -1 for each in customs)
    if name in ("points", "modifier"):
        return int(sum(value.values()) if isinstance(value, dict) else value)
    if name == "gun":
        return 1 if value.state == "ready" else -1
    return (name in _GOOD_FOR_A_FIGURE) - (name in _BAD_FOR_A_FIGURE)
