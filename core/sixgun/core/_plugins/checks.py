"""Checking that the plugins of a mix together make a game."""

from collections.abc import Sequence

from .._config.variant import Mix
from .._model.errors import InputError, PluginFault
from .._model.names import listing, normalise
from .catalog import Catalog, Plugin, hook_of
from .manifest import Slot

_SLOT_HOOKS = {
    Slot.ACTIVATION: "activate",
    Slot.ATTACK: "resolve_attack",
    Slot.DAMAGE: "resolve_damage",
    Slot.MORALE: "test_morale",
}
"""The hook that the provider of each slot must implement."""


def check_mix(catalog: Catalog, plugins: Sequence[Plugin], mix: Mix) -> None:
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
