"""The methods of `Game` that turn its state into plain data and back."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ._convert import structure, unstructure
from ._errors import InputError
from ._names import unknown
from ._state import State

if TYPE_CHECKING:
    from ._game import Game


def save(game: Game) -> dict[str, Any]:
    """The whole state, fit for JSON. Call it between steps."""
    parts = {
        plugin.name: {"version": plugin.manifest.state_version, "state": unstructure(game.part(kind))}
        for plugin in game.rules.awake
        if (kind := plugin.manifest.state)
    }
    return {**unstructure(game.state), "plugins": parts}


def restore(game: Game, saved: Mapping[str, Any]) -> None:
    """Go back to what `save` gave, in this release or an earlier one."""
    state = structure(State, {key: value for key, value in saved.items() if key != "plugins"})
    _check(game, state)
    state.sides = {name: state.sides[name] for name in game.sides}  # JSON promises no order of keys
    parts = structure(dict[str, dict[str, Any]], saved.get("plugins", {}), place="plugins")
    game._reset(state)
    for plugin in game.rules.awake:
        manifest = plugin.manifest
        if manifest.state and plugin.name in parts:
            place = f"plugins.{plugin.name}"
            version = structure(int, parts[plugin.name].get("version"), place=place)
            data: Any = parts[plugin.name].get("state")
            if version != manifest.state_version:
                if version > manifest.state_version or manifest.upgrade is None:
                    cause = f"its state is version {version}, but it reads version {manifest.state_version}"
                    raise InputError(cause, place=place)
                data = manifest.upgrade(version, copy.deepcopy(data))
            game._parts[manifest.state] = structure(manifest.state, data, place=place)


def _check(game: Game, state: State) -> None:
    if state.sides.keys() != game.sides.keys() or any(key != s.name for key, s in state.sides.items()):
        raise InputError("these are not the scenario's sides", place="sides")
    for name, figure in state.figures.items():
        named: list[tuple[str, str, Mapping[str, object]]] = [
            ("figure", figure.name, {name: figure}),
            ("side", figure.side, state.sides),
            ("class", figure.class_, game.rules.classes),
            *(("weapon", weapon.name, game.rules.weapons) for weapon in figure.weapons),
        ]
        for what, word, known in named:
            if word not in known:
                raise unknown(what, word, known).under(f"figures.{name}")
        if game.space.mapped and figure.present and figure.at is None:
            raise InputError("it is on the table, but nowhere", place=f"figures.{name}")
