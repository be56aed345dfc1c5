"""Reads the words for a figure's state, such as `knocked-down light-wound=head`, and applies them."""

import shlex
from typing import Any

from attrs import frozen

from sixgun.api._internal import apply_ruling, figure_keys, known_words, split_words, wound_locations
from sixgun.core import Figure, Game, InputError, Ruleset, Ruling, look_up, normalise, unknown

_SEVERITY_BY_WORD = {"light-wound": "light", "flesh-wound": "light", "serious-wound": "serious"}


@frozen
class DescribedFigure:
    """A figure as its words describe it: its `keys` in a scenario, and its state in the fight."""

    keys: dict[str, Any]
    conditions: list[str]
    wounds: list[tuple[str, str]]
    """The severity of each wound, and its location or an empty string."""


def read_figure(words: str, ruleset: Ruleset) -> DescribedFigure:
    """Parse words that may give conditions and wounds, as well as all that `figure_keys` reads.

    A condition that a scenario gives by a key of the same name, as for a rider, stands for that key.
    """
    usual = [name for names in known_words(ruleset).values() for name in names]
    keyed = [normalise(key) for plugin in ruleset.plugins for key in plugin.figure_keys]
    rest, conditions, wounds = list[str](), list[str](), list[tuple[str, str]]()
    for word in split_words(words):
        head, equals, value = word.partition("=")
        name = normalise(head)
        if name not in (*usual, *keyed, *ruleset.conditions) and (
            plugin := _plugin_for(name, equals, ruleset)
        ):
            raise InputError(f"{head!r} needs {plugin}, which is not in play; --with {plugin} adds it")
        if name in _SEVERITY_BY_WORD and name not in (*usual, *keyed):
            wounds.append((_SEVERITY_BY_WORD[name], value))
        elif equals or name in usual:
            rest.append(word)
        elif name not in ruleset.conditions:
            known = [*usual, *ruleset.conditions, *_SEVERITY_BY_WORD]
            raise unknown("class, weapon, trait or state", word, known)
        elif name in keyed:
            rest.append(f"{name}=true")
        else:
            conditions.append(name)
    return DescribedFigure(figure_keys(shlex.join(rest), ruleset), conditions, wounds)


def _plugin_for(name: str, equals: str, ruleset: Ruleset) -> str | None:
    """Return an installed plugin that has this condition; or if `equals` follows, this kind of figure."""
    for plugin in ruleset.catalog.plugins.values():
        words = plugin.manifest.figure_kinds if equals else plugin.data.conditions
        if any(normalise(word) == name for word in words):
            return plugin.name
    return None


def put_in_state(game: Game, figure: Figure, described: DescribedFigure) -> None:
    """Give a figure its wounds and conditions as a game master would, so that the rules have their say."""
    for severity, where in described.wounds:
        location = look_up("location", where, wound_locations(game)) if where else None
        _make(game, Ruling(do="wound", figure=figure.name, name=severity, location=location))
    for condition in described.conditions:
        _make(game, Ruling(do="impose", figure=figure.name, name=condition))


def _make(game: Game, ruling: Ruling) -> None:
    game.guard(lambda: apply_ruling(game, ruling))
