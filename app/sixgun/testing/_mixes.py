"""The mixes that can be made of the plugins in a catalog. A mix is a tuple of plugins' names."""

import itertools
from collections.abc import Iterable, Iterator

from sixgun.core import Catalog, Slot

Names = tuple[str, ...]
"""The names of the plugins in one mix."""

_ADD_ONS_IN_A_SMALL_MIX = 4


def base_games(catalog: Catalog) -> list[Names]:
    """Return every playable choice of one provider for each slot, where morale may also have none.

    `catalog` holds the plugins to choose from. Each choice is a tuple of plugins' names.
    """
    slots: list[list[Names]] = [
        [(n,) for n, p in sorted(catalog.plugins.items()) if p.manifest.slot is slot] for slot in Slot
    ]
    slots[-1].append(())
    bases = (sum(choice, ()) for choice in itertools.product(*slots))
    return [base for base in bases if can_play_together(catalog, base)]


def add_ons(catalog: Catalog) -> list[str]:
    """Return the plugins that a player could add: all but the providers and what the providers need."""
    providers = [name for name, plugin in catalog.plugins.items() if plugin.manifest.slot]
    brought = _with_needs(catalog, providers)
    return [name for name in sorted(catalog.plugins) if name not in brought]


def with_all_add_ons(catalog: Catalog, base: Names) -> Names:
    """Return `base` with every add-on that fits. Of two add-ons that conflict, the first by name is kept."""
    mix = base
    for name in add_ons(catalog):
        mix += (name,) if can_play_together(catalog, (*mix, name)) else ()
    return mix


def pair_mixes(catalog: Catalog) -> list[Names]:
    """Return small mixes such that every two compatible plugins are together in at least one.

    The mixes are small so that other plugins do not mask a fault between the two.
    """
    bases, extras = base_games(catalog), add_ons(catalog)
    candidates = sorted({*itertools.chain(*bases), *extras})

    def mixes_with(names: Iterable[str]) -> Iterator[Names]:
        mixes = (tuple(dict.fromkeys((*base, *names))) for base in bases)
        return (mix for mix in mixes if can_play_together(catalog, mix))

    def new_pairs(mix: Names) -> int:
        return sum(pair in unmet for pair in itertools.combinations(sorted(mix), 2))

    unmet = dict.fromkeys(pair for pair in itertools.combinations(candidates, 2) if any(mixes_with(pair)))
    chosen = []
    while unmet:
        mix = max(mixes_with(next(iter(unmet))), key=new_pairs)
        while sum(name in extras for name in mix) < _ADD_ONS_IN_A_SMALL_MIX:
            wider = [
                (*mix, name)
                for name in extras
                if name not in mix and can_play_together(catalog, (*mix, name))
            ]
            if not wider or new_pairs(best := max(wider, key=new_pairs)) == new_pairs(mix):
                break
            mix = best
        chosen.append(mix)
        for pair in itertools.combinations(sorted(mix), 2):
            unmet.pop(pair, None)
    return chosen


def _with_needs(catalog: Catalog, names: Iterable[str]) -> list[str]:
    """Return these plugins' names, and those of every plugin that they need, directly or not."""
    found = list(names)
    for name in found:
        found += [need for need in catalog.get(name).manifest.needs if need not in found]
    return found


def can_play_together(catalog: Catalog, mix: Names) -> bool:
    """Tell whether these plugins are free of conflicts, and need no provider that is not among them."""
    manifests = {name: catalog.get(name).manifest for name in _with_needs(catalog, mix)}
    slots = [manifest.slot for manifest in manifests.values() if manifest.slot]
    swapped_in = any(manifest.slot and name not in mix for name, manifest in manifests.items())
    clash = any(other in manifests for manifest in manifests.values() for other in manifest.conflicts)
    return len(slots) == len(set(slots)) and not swapped_in and not clash
