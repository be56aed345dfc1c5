"""Who has a name that both Sixgun and somebody else use. Theirs wins, and Sixgun's becomes `standard/NAME`.

A kind of name is spelt as in the standard pack's `first-names.toml`. Names that only files use are moved to
the prefix, in a `Catalog`. Names that rules use in play cannot move, so there their definition replaces ours.
"""

import copy
import functools
import importlib.resources
import inspect
import tomllib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from attrs import evolve

from sixgun.core import (
    Catalog,
    FigureSpec,
    InputError,
    Name,
    Plugin,
    Ruleset,
    Scenario,
    SideSpec,
    hookspecs,
    listing,
    name_of,
    normalise,
)
from sixgun.core._internal import STANDARD, Changes, merge, spelt, vocabulary

Word = tuple[str, str]
"""A kind of name and a normalised name, such as `("traits", "lucky")`."""
Spell = Callable[[str, str], Name]
"""Given a kind of name and a name, returns the name as a catalog has it."""
ChangesT = TypeVar("ChangesT", bound=Changes)
SpecT = TypeVar("SpecT", SideSpec, FigureSpec)

_KINDS_IN_PLAY = ("classes", "weapons", "terrain_kinds", "conditions", "actions", "rolls", "rules", "events")
"""The kinds of name that cannot move, which are also fields of a plugin's data."""


@functools.cache
def _first_names() -> dict[str, frozenset[str]]:
    text = (importlib.resources.files("sixgun.variants.standard") / "first-names.toml").read_text("utf-8")
    return {kind: frozenset(names) for kind, names in tomllib.loads(text).items()}


def is_recent(kind: str, name: str) -> bool:
    """Return whether the first release lacked this name. Add-ons may share its names on purpose."""
    return normalise(name) not in _first_names()[kind]


def clash_note(theirs: str, words: Iterable[Word]) -> str:
    """Return the note that `theirs`, a plugin or a file, has taken these names, which have moved."""
    kinds: dict[str, list[str]] = {}
    for kind, name in sorted(words):
        kinds.setdefault(name, []).append(kind.removesuffix("s").replace("top_", "top-").replace("_", " "))
    named = listing(f"{listing(each)} {name!r}" for name, each in kinds.items())
    ours = listing(STANDARD + name for name in kinds)
    return f"{theirs} takes the place of Sixgun's own {named}; for Sixgun's, say {ours}"


# Catalogs.


def movable_words(plugin: Plugin) -> set[Word]:
    """Return the names that a plugin declares for files to use, without any prefix."""
    manifest = plugin.manifest
    declared = {
        "plugins": [plugin.name],
        "top_level_keys": [*manifest.sections, *manifest.top_options],
        "figure_keys": plugin.figure_keys,
        "traits": manifest.traits,
        "facts": map(name_of, manifest.facts),
        "effects": map(name_of, manifest.effects),
    }
    return {(kind, _plain(name)) for kind, names in declared.items() for name in names}


def _plain(name: str) -> str:
    return normalise(name).removeprefix(STANDARD)


def _hook_names(*holders: object) -> set[str]:
    members = (member for holder in holders if holder for member in inspect.getmembers(holder))
    return {name for name, spec in members if inspect.isfunction(spec) and hasattr(spec, "sixgun_spec")}


def _clashes(plugin: Plugin, ours: Collection[Word]) -> set[Word]:
    """Return those of Sixgun's names, `ours`, that an add-on takes."""
    return {
        word for word in movable_words(plugin) if word in ours and (word[0] == "plugins" or is_recent(*word))
    }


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
    ours = _our_words()
    moved = frozenset(
        (kind, name) for kind, names in theirs.items() for name in names if (kind, name) in ours
    )
    in_game = [name for name in theirs.get("plugins", ()) if name in played]
    add_ons = [p for p in catalog.plugins.values() if not p.shipped]
    kept = [plugin for plugin in add_ons if plugin.name in in_game or _clashes(plugin, ours) <= moved]
    broken = {n: why for n, why in catalog.broken.items() if ("plugins", n) not in catalog.moved - moved}
    return _arranged(kept, moved, broken)


def _our_plugins() -> list[Plugin]:
    return [plugin for plugin in Catalog.installed().plugins.values() if plugin.shipped]


def _our_words() -> set[Word]:
    return {word for plugin in _our_plugins() for word in movable_words(plugin)}


def _arranged(theirs: Sequence[Plugin], moved: frozenset[Word], broken: Mapping[str, str]) -> Catalog:
    """Return the catalog of Sixgun's plugins and `theirs`, with `moved` and every name that clashes moved."""
    if theirs:
        ours = _our_words()
        moved = moved.union(*(_clashes(plugin, ours) for plugin in theirs))
    plugins = [_giving_way(plugin, moved) for plugin in _our_plugins()]
    plugins += [_with_its_own_hooks(plugin.renamed(moved)) for plugin in theirs]
    # Of two plugins that share a name of the first release, the later in this order has it.
    order = {_plain(name): index for index, name in enumerate(Catalog.installed().plugins)}
    plugins.sort(key=lambda plugin: order.get(_plain(plugin.name), len(order)))
    return Catalog({plugin.name: plugin for plugin in plugins}, broken, moved, is_recent)


def _our_hooks() -> set[str]:
    return _hook_names(hookspecs, *(plugin.manifest.hookspecs for plugin in _our_plugins()))


@functools.lru_cache(maxsize=64)
def _with_its_own_hooks(plugin: Plugin) -> Plugin:
    """Return an add-on, marked with the hooks that it declares and that Sixgun has added too."""
    shared = _hook_names(plugin.manifest.hookspecs) & _our_hooks() if plugin.manifest.hookspecs else set()
    taken = {("hooks", name) for name in shared if is_recent("hooks", name)}
    return evolve(plugin, moved=frozenset(taken)) if taken else plugin


@functools.lru_cache(maxsize=512)
def _giving_way(plugin: Plugin, moved: frozenset[Word]) -> Plugin:
    """Return one of Sixgun's plugins, with the prefix on each of its names that has `moved`."""
    plugin = plugin.renamed(moved)
    if not moved or not any(word[0] != "plugins" for word in movable_words(plugin) & moved):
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
    seen.mix = evolve(rules.mix, items=tuple(evolve(item, section=_plain(item.section)) for item in ours))
    return prepare(seen)


# Files.


def respelt(changes: ChangesT, catalog: Catalog, *, shipped: bool = False) -> ChangesT:
    """Return a variant, scenario or set of flags, with Sixgun's names as `catalog` has them.

    The prefix is put on a name that has moved, if the file is `shipped`, and is taken off one that has not.
    """
    respellings = 0

    def spell(kind: str, name: str) -> Name:
        nonlocal respellings
        word, prefixed = (kind, _plain(name)), normalise(name).startswith(STANDARD)
        if word not in catalog.moved and prefixed and word in _our_words():
            name, respellings = word[1], respellings + 1
        elif word in catalog.moved and shipped and not prefixed:
            name, respellings = spelt(*word, catalog.moved), respellings + 1
        return Name(name)

    options: dict[Any, Any] = {}
    for plugin, table in changes.options.items():
        options = merge(options, {spell("plugins", plugin): table})
    fields: dict[str, Any] = {
        "with_": tuple(spell("plugins", name) for name in changes.with_),
        "without": tuple(spell("plugins", name) for name in changes.without),
        "options": options,
        "sections": _respelt_keys(changes.sections, "top_level_keys", spell),
    }
    fields["sections"] = {key: _respelt_rules(value, spell) for key, value in fields["sections"].items()}
    if isinstance(changes, Scenario):
        fields["sides"] = tuple(
            _respelt_spec(side, spell, figures=tuple(_respelt_figure(each, spell) for each in side.figures))
            for side in changes.sides
        )
    return evolve(changes, **fields) if respellings else changes


def _respelt_keys(table: Mapping[str, Any], kind: str, spell: Spell) -> dict[str, Any]:
    keys: dict[str, Any] = {}
    for key, value in table.items():
        if (name := spell(kind, key) if isinstance(key, str) else key) in keys:
            raise InputError(f"{name!r} is given twice")
        keys[name] = value
    return keys


def _respelt_figure(figure: FigureSpec, spell: Spell) -> FigureSpec:
    return _respelt_spec(figure, spell, traits=tuple(spell("traits", trait) for trait in figure.traits))


def _respelt_spec(spec: SpecT, spell: Spell, **fields: Any) -> SpecT:
    fields["keys"] = _respelt_keys(spec.keys, "figure_keys", spell)
    return (
        spec if all(getattr(spec, key) == value for key, value in fields.items()) else evolve(spec, **fields)
    )


def _respelt_rules(value: Any, spell: Spell, in_item: bool = False) -> Any:
    """Return a section's data with its facts and effects respelt: the keys of tables inside its items."""
    if isinstance(value, list):
        return [_respelt_rules(each, spell, in_item) for each in value]
    if not isinstance(value, Mapping):
        return value
    if in_item:
        value = _respelt_keys(_respelt_keys(value, "facts", spell), "effects", spell)
    is_item = in_item or not all(isinstance(each, Mapping) for each in value.values())
    return {key: _respelt_rules(each, spell, is_item) for key, each in value.items()}


# Notes.


def clash_notes(rules: Ruleset) -> Iterator[str]:
    """Yield a note for each add-on whose names bear on these rules."""
    add_ons = [plugin for plugin in rules.catalog.plugins.values() if not plugin.shipped]
    in_play = [plugin.name for plugin in rules.plugins]
    for name in rules.catalog.broken:
        if STANDARD + name in in_play:
            yield clash_note(f"the broken add-on {name}", [("plugins", name)])
    for plugin in add_ons:
        taken = rules.catalog.moved and movable_words(plugin) & rules.catalog.moved
        if taken and (plugin.name in in_play or STANDARD + plugin.name in in_play):
            yield clash_note(f"the add-on {plugin.name}", taken)
        if plugin.name in in_play:
            yield from _notes_on_names_in_play(plugin, rules)


def _notes_on_names_in_play(plugin: Plugin, rules: Ruleset) -> Iterator[str]:
    ours = [("the core", vocabulary()), *((p.name, p.data) for p in rules.plugins if p.shipped)]
    for kind in _KINDS_IN_PLAY:
        for name, value in getattr(plugin.data, kind).items():
            owners = [owner for owner, data in ours if name in getattr(data, kind)]
            defines = "like" in value if isinstance(value, dict) else getattr(value, "gives", True)
            if owners and defines and is_recent(kind, name):
                also = f"is also among Sixgun's own {kind.replace('_', ' ')}, in {listing(owners)}"
                yield f"the add-on {plugin.name}: {name!r} {also}; the add-on's is used"
    hooks = {f.__name__ for f in plugin.functions if f not in plugin.implementations}
    hooks |= {name for _, name in plugin.moved}
    for name in sorted(hooks and hooks & _our_hooks()):
        yield f"the add-on {plugin.name}: {name} is its own, and is not called as Sixgun's hook of that name"
