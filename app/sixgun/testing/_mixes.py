"""The mixes that can be made of the plugins in a catalog. A mix is a tuple of their names."""

import itertools
from collections.abc import Iterable

from sixgun.core import Catalog, Slot

Names = tuple[str, ...]

_ADD_ONS_IN_A_SMALL_MIX = 4


def base_games(catalog: Catalog) -> list[Names]:
    """Every choice of a provider for each slot, and of none for morale."""
    slots: list[list[Names]] = [
        [(n,) for n, p in sorted(catalog.plugins.items()) if p.manifest.slot is slot] for slot in Slot
    ]
    slots[-1].append(())
    bases = (sum(choice, ()) for choice in itertools.product(*slots))
    return [base for base in bases if fit(catalog, base)]


def add_ons(catalog: Catalog) -> list[str]:
    """The plugins that a player would add: no provider, and none that only providers bring along."""
    providers = [name for name, plugin in catalog.plugins.items() if plugin.manifest.slot]
    brought = _with_needs(catalog, providers)
    return [name for name in sorted(catalog.plugins) if name not in brought]


def with_all_add_ons(catalog: Catalog, base: Names) -> Names:
    """Of two that conflict, it has the first by name."""
    mix = base
    for name in add_ons(catalog):
        mix += (name,) if fit(catalog, (*mix, name)) else ()
    return mix


def pair_mixes(catalog: Catalog) -> list[Names]:
    """Small mixes in which every two plugins that can meet do so, with few others to mask a fault."""
    bases, extras = base_games(catalog), add_ons(catalog)
    players = sorted({*itertools.chain(*bases), *extras})

    def hosts(names: Iterable[str]) -> list[Names]:
        mixes = (tuple(dict.fromkeys((*base, *names))) for base in bases)
        return [mix for mix in mixes if fit(catalog, mix)]

    def meets(mix: Names) -> int:
        return sum(pair in unmet for pair in itertools.combinations(sorted(mix), 2))

    unmet = dict.fromkeys(pair for pair in itertools.combinations(players, 2) if hosts(pair))
    chosen = []
    while unmet:
        mix = max(hosts(next(iter(unmet))), key=meets)
        while sum(name in extras for name in mix) < _ADD_ONS_IN_A_SMALL_MIX:
            wider = [(*mix, name) for name in extras if name not in mix and fit(catalog, (*mix, name))]
            if not wider or meets(best := max(wider, key=meets)) == meets(mix):
                break
            mix = best
        chosen.append(mix)
        for pair in itertools.combinations(sorted(mix), 2):
            unmet.pop(pair, None)
    return chosen


def _with_needs(catalog: Catalog, names: Iterable[str]) -> list[str]:
    found = list(names)
    for name in found:
        found += [need for need in catalog.get(name).manifest.needs if need not in found]
    return found


def fit(catalog: Catalog, mix: Names) -> bool:
    """These plugins can be played together, and need no provider that is not among them."""
    manifests = {name: catalog.get(name).manifest for name in _with_needs(catalog, mix)}
    slots = [manifest.slot for manifest in manifests.values() if manifest.slot]
    swapped_in = any(manifest.slot and name not in mix for name, manifest in manifests.items())
    clash = any(other in manifests for manifest in manifests.values() for other in manifest.conflicts)
    return len(slots) == len(set(slots)) and not swapped_in and not clash
