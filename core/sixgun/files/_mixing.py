"""Building a `Mix`: applying one file's changes, and merging the mixes of a variant's parents."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from attrs import evolve

from sixgun.core import Catalog, InputError, Item, Name, Slot, normalise, structure, unknown
from sixgun.core._internal import STANDARD, Changes, Layer, Mix, keys_of, label, merge, unknown_key

from ._clashes.respelling import respelt

SECTIONS = ("options", "classes", "weapons", "terrain_kinds")
"""The fields of `Changes` that hold rows, which each layer merges over those of the layer before."""


def flatten(mix: Mix) -> Changes:
    """Return a whole mix as one `Changes`, which needs no variant to extend."""
    units, scale = mix.measure()
    flat = Changes(with_=tuple(map(Name, mix.chosen)), units=units, scale=scale)
    for item in mix.items:
        named = {"name": item.name} if item.name else {}
        flat.sections.setdefault(item.section.replace("-", "_"), []).append(named | item.data)
    for layer in mix.layers:
        merged: Any = {s: merge(getattr(flat, s), getattr(layer.changes, s)) for s in SECTIONS}
        flat = evolve(flat, **merged)
    return flat


def with_changes(mix: Mix, changes: Changes, source: str, catalog: Catalog) -> Mix:
    """Return `mix` with `changes` applied. `source` names the changes' file in errors.

    An added provider replaces the provider of the same slot. An item, such as a house rule, replaces the item
    that has the same section and name.
    """
    try:
        changes = _move_top_level_options(respelt(changes, catalog), catalog)
        own = list(_section_items(changes, source, catalog))
        added = _providers_by_slot(changes.with_, catalog, "with")
        items = {item.key: item for item in (*mix.items, *own)}
        known = [*catalog.plugins, *catalog.broken, *(item.name for item in items.values() if item.name)]
        for name in changes.without:
            if name in changes.with_:
                raise InputError(f"{name} is both added and dropped", place="without")
            if name not in map(normalise, known):
                raise unknown("plugin or house rule" if items else "plugin", name, known).under("without")
    except InputError as error:
        raise error.under(source=source) from None
    section_owners = [catalog.sections[item.section] for item in own]
    kept = [name for name in (*mix.chosen, *section_owners) if catalog.get(name).manifest.slot not in added]
    chosen = sorted({*kept, *changes.with_}.difference(changes.without))
    left = tuple(item for (_, name), item in items.items() if name not in changes.without)
    return Mix(tuple(chosen), (*mix.layers, Layer(changes, source)), mix.name, left)


def join_parents(parents: Mapping[str, Mix], child: Changes, catalog: Catalog) -> Mix:
    """Merge the mixes of a variant's parents, which are keyed by the parents' names.

    Raise `InputError` if two parents disagree about a provider, value or item that `child` does not set.
    """
    child = _move_top_level_options(respelt(child, catalog), catalog)
    settled = _providers_by_slot(child.with_, catalog)
    set_by_child = _values_by_path(child)
    first_claims: dict[str, tuple[str, object]] = {}
    for parent, mix in parents.items():
        kept = [name for name in mix.chosen if name not in child.without]
        claims: dict[str, object] = {
            f"the {slot} provider": name
            for slot, name in _providers_by_slot(kept, catalog).items()
            if slot not in settled
        }
        claims |= {k: v for k, v in _values_by_path(flatten(mix)).items() if k not in set_by_child}
        own = [""] + [normalise(item.name) for item in _section_items(child, "", catalog)]
        claims |= {repr(i.name): i.data for i in mix.items if normalise(i.name) not in (*own, *child.without)}
        for what, value in claims.items():
            other, theirs = first_claims.setdefault(what, (parent, value))
            if theirs != value:
                raise InputError(
                    f"{other} and {parent} disagree about {what} ({theirs} and {value}); "
                    "settle it in this file"
                )
    layers = {id(layer): layer for mix in parents.values() for layer in mix.layers}
    chosen = sorted({name for mix in parents.values() for name in mix.chosen})
    items = {item.key: item for mix in parents.values() for item in mix.items}
    return Mix(tuple(chosen), tuple(layers.values()), items=tuple(items.values()))


def _top_options(catalog: Catalog) -> dict[str, str]:
    """Return the options that may be written at the top of a file, each with its plugin's name."""
    return {normalise(key): name for name, p in catalog.plugins.items() for key in p.manifest.top_options}


def _move_top_level_options(changes: Changes, catalog: Catalog) -> Changes:
    """Return `changes` with each plugin option written at the top of the file moved into `options`."""
    options, sections, owners = changes.options, dict(changes.sections), _top_options(catalog)
    for key in changes.sections:
        if owner := owners.get(normalise(key)):
            option = key.removeprefix(STANDARD)
            options = merge(options, {owner: {option: sections.pop(key)}})  # type: ignore[assignment, arg-type]
    return changes if options is changes.options else evolve(changes, options=options, sections=sections)


def _providers_by_slot(names: Sequence[str], catalog: Catalog, place: str = "") -> dict[Slot, str]:
    """Return the provider of each slot among the named plugins. Raise `InputError` if a slot has two."""
    held: dict[Slot, str] = {}
    try:
        for name in names:
            slot = catalog.get(name).manifest.slot
            if slot and held.setdefault(slot, name) != name:
                raise InputError(f"{held[slot]} and {name} both provide {slot}; keep one of them")
    except InputError as error:
        raise error.under(place) from None
    return held


def _section_items(changes: Changes, source: str, catalog: Catalog) -> Iterator[Item]:
    """Yield the items, such as house rules, in the sections of a file that plugins own.

    A section is written as `[[section]]` tables that each have a `name`, or as `[section.NAME]` tables.
    """
    for key, value in changes.sections.items():
        if (section := normalise(key)) not in catalog.sections:
            theirs = (name.replace("-", "_") for name in (*catalog.sections, *_top_options(catalog)))
            raise unknown_key(key, [*keys_of(type(changes)).values(), *theirs])
        if isinstance(value, Mapping) and all(isinstance(each, Mapping) for each in value.values()):
            found = [(f"{key}.{name}", {"name": name, **data}) for name, data in value.items()]
        else:
            tables = structure(
                list[dict[str, Any]], [value] if isinstance(value, Mapping) else value, place=key
            )
            found = [(f"{key}{label(index, data)}", data) for index, data in enumerate(tables)]
        seen = set()
        for place, data in found:
            names = [structure(str, v, place=place) for k, v in data.items() if normalise(k) == "name"]
            name = names[-1].strip() if names else ""
            if len(name) > 80 or not name.isprintable():
                raise InputError("a name has at most 80 characters, all printable", place=place)
            if name and normalise(name) in seen:
                raise InputError("another has this name; each needs its own", place=place)
            seen.add(normalise(name))
            yield Item(
                section, name, {k: v for k, v in data.items() if normalise(k) != "name"}, source, place
            )


def _values_by_path(changes: Changes) -> dict[str, object]:
    """Return every value that `changes` sets, keyed by its dotted path."""
    given = (key for key in (*SECTIONS, "units", "scale") if getattr(changes, key))
    return dict(leaf for key in given for leaf in _leaves(key, getattr(changes, key)))


def _leaves(path: str, value: object) -> Iterator[tuple[str, object]]:
    """Yield the dotted path and the value of everything in nested tables that is not itself a table."""
    if isinstance(value, Mapping):
        for key, item in value.items():
            yield from _leaves(f"{path}.{normalise(key)}", item)
    else:
        yield path, value
