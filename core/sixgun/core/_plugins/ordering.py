"""The order in which plugins' hooks are called."""

from .._model.errors import InputError
from .._model.names import listing, normalise
from .catalog import Plugin


def in_order(plugins: list[Plugin], trylast: bool = False) -> list[Plugin]:
    """Return `plugins` in the order in which their hooks are called.

    Add-ons come before providers, and each group is sorted by name, except where a manifest's `before`,
    `after` or `needs` says otherwise. For `trylast` hooks, what no manifest orders is sorted in reverse.
    """

    def precedes(one: Plugin, other: Plugin) -> bool:
        after = [str(normalise(name)) for name in (*other.manifest.after, *other.manifest.needs)]
        return one.name in after or other.name in [str(normalise(name)) for name in one.manifest.before]

    waiting = sorted(plugins, key=lambda p: (p.manifest.slot is not None, p.name), reverse=trylast)
    ordered: list[Plugin] = []
    while waiting:
        ready = next((p for p in waiting if not any(precedes(other, p) for other in waiting)), None)
        if ready is None:
            in_cycle = [p.name for p in waiting if any(precedes(p, other) for other in waiting)]
            raise InputError(f"{listing(in_cycle)} each ask to come before another; drop one of them")
        waiting.remove(ready)
        ordered.append(ready)
    return ordered
