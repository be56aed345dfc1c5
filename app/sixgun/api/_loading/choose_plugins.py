"""Which plugins a mix puts in play, and whether together they make a game."""

from collections.abc import Sequence

from sixgun.core import Catalog, InputError, Plugin, PluginFault, Slot, listing, normalise
from sixgun.core._internal import Mix, in_order

from .check_plugins import check_plugins
from .hook_names import hook_of

_SLOT_HOOKS = {
    Slot.ACTIVATION: "activate",
    Slot.ATTACK: "resolve_attack",
    Slot.DAMAGE: "resolve_damage",
    Slot.MORALE: "test_morale",
}
"""The hook that the provider of each slot must implement."""


def choose_plugins(catalog: Catalog, mix: Mix) -> list[Plugin]:
    """Return the plugins that `mix` puts in play, checked, in the order in which their hooks are called."""
    try:
        plugins = in_order(_with_needs(catalog, mix))
        check_plugins(catalog, plugins)
        _check_mix(catalog, plugins, mix)
    except InputError as error:
        choosing = [layer for layer in mix.layers if layer.changes.with_ or layer.changes.without]
        raise error.under(source=(choosing[-1:] or mix.layers)[0].source if mix.layers else "") from None
    return plugins


def _with_needs(catalog: Catalog, mix: Mix) -> list[Plugin]:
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


def _check_mix(catalog: Catalog, plugins: Sequence[Plugin], mix: Mix) -> None:
    """Raise `InputError` for a conflict or an empty slot, and `PluginFault` for a provider with no hook."""
    names = [plugin.name for plugin in plugins]
    for plugin in plugins:
        for name in map(normalise, plugin.manifest.conflicts):
            if name in names:
                raise InputError(f"{plugin.name} cannot be played with {name}; drop one of them")
        if (slot := plugin.manifest.slot) and _SLOT_HOOKS[slot] not in map(hook_of, plugin.implementations):
            raise PluginFault(plugin.name, f"it provides {slot}, so it must implement {_SLOT_HOOKS[slot]}")
    for slot in (Slot.ACTIVATION, Slot.ATTACK, Slot.DAMAGE):
        if not any(plugin.manifest.slot is slot for plugin in plugins):
            could = [name for name, plugin in catalog.plugins.items() if plugin.manifest.slot is slot]
            dropping = [layer for layer in mix.layers if not set(could).isdisjoint(layer.changes.without)]
            source = next((layer.source for layer in (*dropping[-1:], *mix.layers)), "")
            raise InputError(
                f"nothing provides {slot}; extend a variant, or add {listing(could, 'or')}", source
            )
