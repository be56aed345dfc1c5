"""Checks that a plugin's pure hooks have no side effects, and that it keeps no state on its modules."""

import inspect
import sys
from collections.abc import Iterable
from types import FrameType, ModuleType

from sixgun.core import Draw, Manifest, Plugin, Throw, hookspecs
from sixgun.core._internal import Chance

from ._source_scan import modules_of

_PURE_HOOKS = [
    spec.__name__
    for spec in (
        hookspecs.adjust_situation,
        hookspecs.adjust_offer,
        hookspecs.adjust_roll,
        hookspecs.offers,
        hookspecs.appraise,
    )
]
"""The names of the hooks that must not roll, draw, ask or narrate."""


class Violation(BaseException):
    """A game has failed a check.

    It is not an `Exception`, so that the engine does not blame whichever plugin happens to be running.
    """


class PurityGuard:
    """Wraps a game's source of chance, and raises `Violation` if a pure hook rolls dice or draws a card.

    It searches the call stack at each roll. That is cheaper than wrapping the hooks, which are called far
    more often than dice are rolled.
    """

    def __init__(self, plugins: Iterable[Plugin], chance: Chance) -> None:
        self._chance = chance
        self._pure = {
            id(inspect.unwrap(function).__code__): (plugin.name, hook)
            for plugin in plugins
            for function in plugin.implementations
            if (hook := vars(function)["sixgun_impl"].get("specname") or function.__name__) in _PURE_HOOKS
        }

    def throw(self, request: Throw) -> tuple[int, ...]:
        self.check("rolls dice")
        return self._chance.throw(request)

    def draw(self, request: Draw) -> str:
        self.check("draws a card")
        return self._chance.draw(request)

    def check(self, action: str) -> None:
        """Raise `Violation` if a pure hook is running. `action` says what it did, as in `rolls dice`."""
        frame: FrameType | None = sys._getframe(1)
        while frame:
            if found := self._pure.get(id(frame.f_code)):
                plugin, hook = found
                raise Violation(
                    f"{plugin} {action} in {hook}, at line {frame.f_lineno}. That hook is also asked about "
                    "things that never happen, so it must not roll, ask or narrate"
                )
            frame = frame.f_back


class ModuleVariables:
    """A snapshot of the variables of some plugins' modules. `check` raises `Violation` if one has changed."""

    def __init__(self, plugins: Iterable[Plugin]) -> None:
        self._modules = {module: plugin.name for plugin in plugins for module in modules_of(plugin)}
        self._before = {module: _variable_reprs(module) for module in self._modules}

    def check(self) -> None:
        for module, plugin in self._modules.items():
            for name, value in _variable_reprs(module).items():
                if value != self._before[module].get(name):
                    raise Violation(
                        f"{plugin} keeps state on its module, in {name}, where it is not saved or undone, "
                        "and lasts into the next game. Use a Part, or functools.cache for a mere cache"
                    )


def _variable_reprs(module: ModuleType) -> dict[str, str]:
    """Return the `repr` of each variable of a module that could hold state."""
    return {
        name: repr(value)
        for name, value in vars(module).items()
        if not (callable(value) or name.startswith("__") or isinstance(value, ModuleType | Manifest))
    }
