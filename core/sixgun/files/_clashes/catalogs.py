"""Catalogs in which Sixgun's plugins have given up the names that add-ons use."""

import copy
import functools
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from attrs import evolve

from sixgun.core import (
    Catalog,
    InputError,
    Plugin,
    Ruleset,
    name_of,
    normalise,
)
from sixgun.core._internal import STANDARD

from .words import Word, hook_names, is_recent, movable_words, our_hooks, our_plugins, our_words, plain_name


def catalog_with(given: Sequence[Plugin] = ()) -> Catalog:
    """Return the installed plugins and `given`. Two add-ons of one name raise `InputError`."""
    installed = Catalog.installed()
    theirs = {name: plugin for name, plugin in installed.plugins.items() if not plugin.shipped}
    for plugin in given:
        if not plugin.shipped and theirs.setdefault(plugin.name, plugin) is not plugin:
            raise InputError(f"there is a plugin named {plugin.name!r} already; give this one another name")
    return _arranged(list(theirs.values()), installed.moved, installed.broken)


def their_names(rules: Ruleset) -> dict[str, list[str]]:
    """Return, by kind, the names that a record of these rules must not take for Sixgun's own."""
    names: dict[str, list[str]] = {}
    for kind, name in sorted(
        rules.catalog.moved | {("plugins", p.name) for p in rules.plugins if not p.shipped}
    ):
        names.setdefault(kind, []).append(name)
    return names


def catalog_as_recorded(
    catalog: Catalog, played: Collection[str], theirs: Mapping[str, Sequence[str]] | None
) -> Catalog:
    """Return `catalog` with each name meaning what it meant in a record.

    `played` names the record's plugins, and `theirs` is what `their_names` gave. It is None in a record of
    the first release, where any plugin that Sixgun then lacked is an add-on.
    """
    if theirs is None:
        theirs = {"plugins": [name for name in played if is_recent("plugins", name)]}
    ours = our_words()
    moved = frozenset(
        (kind, name) for kind, names in theirs.items() for name in names if (kind, name) in ours
    )
    in_game = [name for name in theirs.get("plugins", ()) if name in played]
    add_ons = [p for p in catalog.plugins.values() if not p.shipped]
    kept = [plugin for plugin in add_ons if plugin.name in in_game or _taken_by(plugin, ours) <= moved]
    broken = {n: why for n, why in catalog.broken.items() if ("plugins", n) not in catalog.moved - moved}
    return _arranged(kept, moved, broken)


def _taken_by(plugin: Plugin, ours: Collection[Word]) -> set[Word]:
    """Return those of Sixgun's names, `ours`, that an add-on takes."""
    return {
        word for word in movable_words(plugin) if word in ours and (word[0] == "plugins" or is_recent(*word))
    }


def _arranged(theirs: Sequence[Plugin], moved: frozenset[Word], broken: Mapping[str, str]) -> Catalog:
    """Return the catalog of Sixgun's plugins and `theirs`, with `moved` and every name that clashes moved."""
    if theirs:
        ours = our_words()
        moved = moved.union(*(_taken_by(plugin, ours) for plugin in theirs))
    plugins = [_giving_way(plugin, moved) for plugin in our_plugins()]
    plugins += [_with_its_own_hooks(plugin.renamed(moved)) for plugin in theirs]
    # Of two plugins that share a name of the first release, the later in this order has it.
    order = {plain_name(name): index for index, name in enumerate(Catalog.installed().plugins)}
    plugins.sort(key=lambda plugin: order.get(plain_name(plugin.name), len(order)))
    return _shared_catalog(tuple(plugins), tuple(broken.items()), moved)


@functools.lru_cache(maxsize=64)
def _shared_catalog(
    plugins: tuple[Plugin, ...], broken: tuple[tuple[str, str], ...], moved: frozenset[Word]
) -> Catalog:
    """Return one catalog for all who ask for these plugins, so that their events are listed only once."""
    return Catalog({plugin.name: plugin for plugin in plugins}, dict(broken), moved, is_recent)


@functools.lru_cache(maxsize=64)
def _with_its_own_hooks(plugin: Plugin) -> Plugin:
    """Return an add-on, marked with the hooks that it declares and that Sixgun has added too."""
    shared = hook_names(plugin.manifest.hookspecs) & our_hooks() if plugin.manifest.hookspecs else set()
    taken = {("hooks", name) for name in shared if is_recent("hooks", name)}
    return evolve(plugin, moved=frozenset(taken)) if taken else plugin


@functools.lru_cache(maxsize=512)
def _giving_way(plugin: Plugin, moved: frozenset[Word]) -> Plugin:
    """Return one of Sixgun's plugins, with the prefix on each of its names that has `moved`."""
    plugin = plugin.renamed(moved)
    if not any(word[0] != "plugins" for word in movable_words(plugin) & moved):
        return plugin

    def names(kind: str, plain: Iterable[str]) -> tuple[str, ...]:
        return tuple(STANDARD + name if (kind, normalise(name)) in moved else name for name in plain)

    def functions(kind: str, plain: Iterable[Callable[..., object]]) -> tuple[Callable[..., object], ...]:
        return tuple(_prefixed(f) if (kind, normalise(name_of(f))) in moved else f for f in plain)

    was, wakes = plugin.manifest, plugin.manifest.wakes
    manifest = evolve(
        was,
        sections=names("top_level_keys", was.sections),
        top_options=names("top_level_keys", was.top_options),
        figure_kinds=names("figure_keys", was.figure_kinds),
        traits=names("traits", was.traits),
        facts=functions("facts", was.facts),
        effects=functions("effects", was.effects),
        wakes=wakes
        and evolve(wakes, keys=names("figure_keys", wakes.keys), traits=names("traits", wakes.traits)),
        prepare=was.prepare and functools.partial(_prepare_with_our_sections, was.prepare),
    )
    return evolve(plugin, manifest=manifest, moved=moved)


def _prefixed(function: Callable[..., object]) -> Callable[..., object]:
    """Return a fact or an effect under its name with the prefix."""

    @functools.wraps(function)
    def renamed(*args: object, **kwargs: object) -> object:
        return function(*args, **kwargs)

    renamed.__name__ = STANDARD + name_of(function)
    return renamed


def _prepare_with_our_sections(prepare: Callable[[Ruleset], object], rules: Ruleset) -> object:
    """Call a shipped plugin's `prepare` on a ruleset in which the plain name of a section is still ours."""
    ours = [item for item in rules.mix.items if ("top_level_keys", item.section) not in rules.catalog.moved]
    seen = copy.copy(rules)
    seen.mix = evolve(rules.mix, items=tuple(evolve(item, section=plain_name(item.section)) for item in ours))
    return prepare(seen)
