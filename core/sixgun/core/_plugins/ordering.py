"""Which plugins a mix puts in play, and the order in which their hooks are called."""

from .._config.variant import Mix
from .._model.errors import InputError
from .._model.names import listing, normalise
from .catalog import Catalog, Plugin


def with_needs(catalog: Catalog, mix: Mix) -> list[Plugin]:
    """Return the plugins that `mix` chooses, followed by the add-ons that they need.

    Raise `InputError` if a needed plugin is not installed, was dropped, or is a provider that was not chosen.
    """
    dropped: set[str] = set()
    for layer in mix.layers:
        dropped = (dropped - set(layer.changes.with_)) | set(layer.changes.without)
    plugins = [catalog.get(name) for name in mix.chosen]
    for plugin in plugins:
        for name in map(normalise, plugin.manifest.needs):
            if name not in catalog.plugins and name not in catalog.broken:
                raise InputError(f"{plugin.name} needs {name}, which is not installed")
            needed = catalog.get(name)
            if needed in plugins:
                continue
            if slot := needed.manifest.slot:
                held = next((p.name for p in plugins if p.manifest.slot is slot), "nothing")
                raise InputError(
                    f"{plugin.name} needs {name} to provide {slot}, but this mix has {held}; "
                    f"add {name} (--with {name}) or drop {plugin.name} (--without {plugin.name})"
                )
            if name in dropped and name not in mix.chosen:
                raise InputError(f"{plugin.name} needs {name}; keep {name}, or drop {plugin.name} too")
            plugins.append(needed)
    return plugins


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
