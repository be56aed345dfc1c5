"""`Host`, which creates, saves and restores plugins' state, and finds the plugin behind an exception."""

import copy
import traceback
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from .._config.convert import keys_of, structure, unstructure
from .._config.lookup import unknown
from .._engine.game import Game
from .._engine.part import Part
from .._engine.turns import TOO_DEEP_MESSAGE, perform
from .._model.errors import InputError, PluginFault
from .._model.figures import Figure
from .._model.kinds import Condition
from .._model.names import normalise
from .._model.state import State
from .catalog import Plugin, spelt
from .manifest import Slot

T = TypeVar("T")

_RUNAWAY_REACTION_DEPTH = 20
"""Above this `Game.depth`, a `RecursionError` is blamed on nested reactions, and not on a plugin."""


class Host:
    """Does the engine's jobs that need plugins' manifests or the data converter, such as saving state.

    `plugins` are all the plugins in play, `awake` are those whose hooks are called, and `conditions` are the
    conditions that they and the core declare.
    """

    plain = staticmethod(unstructure)
    """Returns a value as data fit for JSON."""

    def __init__(
        self, plugins: Sequence[Plugin], awake: Sequence[Plugin], conditions: Mapping[str, Condition]
    ) -> None:
        self._plugins = {plugin.name: plugin for plugin in plugins}
        self._conditions = conditions
        self._moved_keys = {p.manifest.figure_keys: p.moved for p in plugins}
        self.awake_parts: Mapping[str, type[Part]] = {p.name: k for p in awake if (k := p.manifest.state)}
        """The class of state of each awake plugin that has one, by the plugin's name."""
        self.activation_provider = next(p.name for p in plugins if p.manifest.slot is Slot.ACTIVATION)
        """The name of the plugin that fills the activation slot."""

    def new_parts(self) -> dict[type, Any]:
        """Return a new instance of every plugin's state, keyed by its class."""
        return {kind: kind() for plugin in self._plugins.values() if (kind := plugin.manifest.state)}

    def figure_keys(self, kind: type[T], figure: Figure) -> T:
        """Return an instance of the attrs class `kind`, filled from the figure's keys that it has."""
        moved = self._moved_keys.get(kind, frozenset())
        names = {spelt("figure_keys", key, moved): key for key in keys_of(kind)}
        return structure(kind, {names[n]: v for k, v in figure.keys.items() if (n := normalise(k)) in names})

    def condition(self, name: str) -> Condition:
        """Return the condition `name`. Raise `ValueError` if no plugin in play declares it."""
        if name not in self._conditions:
            hint = unknown("condition", name, self._conditions).cause
            raise ValueError(f"{hint} (a new one goes in the [conditions] of a plugin's data)")
        return self._conditions[name]

    def save(self, game: Game) -> dict[str, Any]:
        """Do the work of `Game.save`."""
        parts = {
            name: {"version": self._plugins[name].manifest.state_version, "state": unstructure(game.part(k))}
            for name, k in self.awake_parts.items()
        }
        return {**unstructure(game.state), "plugins": parts}

    def restore(self, game: Game, saved: Mapping[str, Any]) -> None:
        """Do the work of `Game.restore`."""
        state = structure(State, {key: value for key, value in saved.items() if key != "plugins"})
        _check_state(game, state)
        state.sides = {name: state.sides[name] for name in game.sides}  # JSON promises no order of keys
        parts = structure(dict[str, dict[str, Any]], saved.get("plugins", {}), place="plugins")
        game._reset(state)
        for name, kind in self.awake_parts.items():
            if name in parts:
                place = f"plugins.{name}"
                data = _upgrade_state(self._plugins[name], parts[name], place)
                game._parts[kind] = structure(kind, data, place=place)

    def blame(self, game: Game, error: BaseException) -> Exception | None:
        """Return the exception to raise in place of `error`, or None if no plugin's code was running.

        It is usually a `PluginFault` that names the innermost plugin in the traceback.
        """
        if isinstance(error, RecursionError) and game.depth > _RUNAWAY_REACTION_DEPTH:
            return InputError(TOO_DEEP_MESSAGE)
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            module, hint = f"{frame.f_globals.get('__name__')}.", ""
            if frame.f_code is perform.__code__ and isinstance(error, TypeError):
                module = f"{getattr(frame.f_locals['offer'].perform, '__module__', '')}."
                hint = "an offer's perform is given (game, offer)"
            for plugin in self._plugins.values():
                if module.startswith(f"{plugin.module.__name__}."):
                    place = f"{Path(frame.f_code.co_filename).name}, line {line}, in {frame.f_code.co_name}"
                    cause = f"{type(error).__name__}: {error}{f'; {hint}' if hint else f', at {place}'}"
                    return PluginFault(plugin.name, cause, game.seed)
        return None


def _upgrade_state(plugin: Plugin, saved: Mapping[str, Any], place: str) -> object:
    """Return a plugin's saved state, upgraded to the plugin's current `state_version`."""
    manifest, version = plugin.manifest, structure(int, saved.get("version"), place=place)
    data: Any = saved.get("state")
    if version == manifest.state_version:
        return data
    if version > manifest.state_version or manifest.upgrade is None:
        cause = f"its state is version {version}, but it reads version {manifest.state_version}"
        raise InputError(cause, place=place)
    return manifest.upgrade(version, copy.deepcopy(data))


def _check_state(game: Game, state: State) -> None:
    """Raise `InputError` if a saved state does not fit the game's sides, classes, weapons or map."""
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
