"""What a plugin must keep to, beyond the rules of its game: pure hooks, and nothing kept on a module."""

import inspect
import sys
from collections.abc import Iterable
from types import FrameType, ModuleType

from sixgun.core import Draw, Manifest, Plugin, Throw, hookspecs
from sixgun.core._internal import Chance

_PURE = [
    spec.__name__
    for spec in (
        hookspecs.adjust_situation,
        hookspecs.adjust_offer,
        hookspecs.adjust_roll,
        hookspecs.offers,
        hookspecs.appraise,
    )
]


class Broken(BaseException):
    """Not an `Exception`, so that the plugin that happens to be running is not blamed."""


class Purity:
    """Stands in for a game's chance. Hooks are called far more often than dice are rolled, so it leaves
    them alone, and looks up the stack for one when something is done that they may not do.
    """

    def __init__(self, plugins: Iterable[Plugin], chance: Chance) -> None:
        self._chance = chance
        self._pure = {
            id(inspect.unwrap(function).__code__): (plugin.name, hook)
            for plugin in plugins
            for function in plugin.implementations
            if (hook := vars(function)["sixgun_impl"].get("specname") or function.__name__) in _PURE
        }

    def throw(self, request: Throw) -> tuple[int, ...]:
        self.check("rolls dice")
        return self._chance.throw(request)

    def draw(self, request: Draw) -> str:
        self.check("draws a card")
        return self._chance.draw(request)

    def check(self, deed: str) -> None:
        frame: FrameType | None = sys._getframe(1)
        while frame:
            if found := self._pure.get(id(frame.f_code)):
                plugin, hook = found
                raise Broken(
                    f"{plugin} {deed} in {hook}, at line {frame.f_lineno}. That hook is also asked about "
                    "things that never happen, so it must not roll, ask or narrate"
                )
            frame = frame.f_back


class Globals:
    """The variables of some plugins' modules, as they were when this was made."""

    def __init__(self, plugins: Iterable[Plugin]) -> None:
        self._modules: dict[ModuleType, str] = {}
        for plugin in plugins:
            inside = f"{plugin.module.__name__}."
            under = [module for name, module in list(sys.modules.items()) if name.startswith(inside)]
            self._modules |= dict.fromkeys((plugin.module, *plugin.manifest.modules, *under), plugin.name)
        self._before = {module: _variables(module) for module in self._modules}

    def check(self) -> None:
        for module, plugin in self._modules.items():
            for name, value in _variables(module).items():
                if value != self._before[module].get(name):
                    raise Broken(
                        f"{plugin} keeps state on its module, in {name}, where it is not saved or undone, "
                        "and lasts into the next game. Use a Part, or functools.cache for a mere cache"
                    )


def _variables(module: ModuleType) -> dict[str, str]:
    return {
        name: repr(value)
        for name, value in vars(module).items()
        if not (callable(value) or name.startswith("__") or isinstance(value, ModuleType | Manifest))
    }
