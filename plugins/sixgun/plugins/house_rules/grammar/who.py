"""Parses the `who`, `within`, `only` and `except` keys of a `then` into a function that picks the figures."""

import functools
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from sixgun.core import Figure, InputError, listing, normalise, structure

from ..state import Moment
from . import when
from .known_names import Words
from .scope import ROLES, Scope

Chooser = Callable[[Moment], list[Figure]]
"""A function that returns the figures that a step acts on at a given moment."""


class Who(NamedTuple):
    """A parsed `who`: the function that picks the figures, and the rulebook text that describes them."""

    choose: Chooser
    words: str
    needs: frozenset[str] = frozenset()
    """The roles, such as `target`, that the moment must have."""


def read(who: object, within: float | None, only: Mapping[str, Any], words: Words, scope: Scope) -> Who:
    """Parse a step's `who`, widened to figures `within` some inches and narrowed by the facts in `only`."""
    test = when.read(only, words, "only")
    try:
        choose, said, needs = _read_who_key(who, words, scope)
    except InputError as error:
        raise error.under("who") from None
    if within is not None:
        choose = functools.partial(_figures_near, choose, within, test)
        said = f"each figure within {words.rules.length(within)} of {said}"
    return Who(
        lambda moment: [f for f in choose(moment) if test.holds(moment, f)],
        f"{said}{' and' * bool(test.words and within is None and ' whose ' in said)} {test.words}".strip(),
        needs,
    )


def without(whom: Who, table: Mapping[str, Any], words: Words) -> Who:
    """Parse a step's `except`, and return `whom` less the figures that fit all its facts."""
    test = when.read(table, words, "except")
    return whom._replace(
        choose=lambda moment: [figure for figure in whom.choose(moment) if not test.holds(moment, figure)],
        words=f"{whom.words} (except any {test.words})",
    )


def _read_who_key(who: object, words: Words, scope: Scope) -> Who:
    """Parse `who`, which is one or more roles or figures' names, a side, `all`, or a table of facts."""
    if isinstance(who, str) and normalise(who) not in map(normalise, words.figures):
        if normalise(who) in ("all", "everyone"):
            who = {}
        elif normalise(who) in map(normalise, words.sides):
            who = {"side": who}
    if isinstance(who, Mapping):
        test = when.read(who, words, "")
        return Who(
            lambda moment: [f for f in moment.game.figures.values() if not f.gone and test.holds(moment, f)],
            f"each figure {test.words}".strip(),
        )
    if not (given := structure(tuple[str, ...], "figure" if who is None else who)):
        raise InputError("the list is empty")
    picks = {str(normalise(name)): name for name in given}
    roles = [pick for pick in picks if pick in ROLES]
    for pick, name in picks.items():
        if pick not in ROLES:
            words.one("figure", name)
        elif scope.lacks(pick):
            could = [*map(repr, scope.roles), "a figure's name", "facts such as { side = 'Law' }"]
            raise InputError(
                f"there is no {'one ' * (pick == 'figure')}{pick} here; give {listing(could, 'or')}"
            )

    def choose(moment: Moment) -> list[Figure]:
        named = [figure for figure in moment.game.figures.values() if normalise(figure.name) in picks]
        return [figure for role in roles if (figure := getattr(moment, role))] + named

    said = listing(f"the {pick}" if pick in ROLES else name for pick, name in picks.items())
    return Who(choose, said, frozenset(roles))


def _figures_near(centres: Chooser, inches: float, only: when.Test, moment: Moment) -> list[Figure]:
    """Return the figures within `inches` of any of the `centres`.

    The `only` test narrows the candidates first, unless it would put questions to a real table.
    """
    game = moment.game
    among = [figure for figure in game.present() if only.asks or only.holds(moment, figure)]
    placed = [centre for centre in centres(moment) if centre.at or not game.space.mapped]
    return list(dict.fromkeys(f for each in placed for f in game.space.within(each, inches, among)))
