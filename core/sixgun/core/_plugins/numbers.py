"""Options and rows: the plugins' own numbers, with each layer of a mix laid over them and checked."""

import copy
import functools
from collections.abc import Sequence
from typing import Any

from .._config.convert import keys_of, merge, structure
from .._config.lookup import unknown, unknown_key
from .._config.variant import Layer
from .._model.errors import InputError, PluginFault
from .._model.kinds import FigureClass, TerrainKind, WeaponKind
from .._model.names import Name, normalise
from .catalog import Catalog, Plugin, vocabulary

Table = dict[str, dict[str, Any]]

_DEEPEST = 20
_TOO_DEEP = f"`like` and `above` lead more than {_DEEPEST} deep, which is the limit"

# Each section: what one row is called, the core's class for it, and the manifest's field for a plugin's.
_SECTIONS: dict[str, tuple[str, type, str]] = {
    "classes": ("class", FigureClass, "class_row"),
    "weapons": ("weapon", WeaponKind, "weapon_row"),
    "terrain_kinds": ("terrain kind", TerrainKind, ""),
}


def read_options(catalog: Catalog, plugins: Sequence[Plugin], layers: Sequence[Layer]) -> dict[type, Any]:
    """Options for plugins out of play are checked too, so that a typo never lies in wait."""
    raw: Table = {}
    read: dict[type, Any] = {}
    for plugin in plugins:
        if kind := plugin.manifest.options:
            try:
                read[kind] = structure(kind, plugin.data.options)
            except InputError as error:
                raise PluginFault(plugin.name, f"its own options are wrong: {error}") from None
    for layer in layers:
        for name, given in layer.changes.options.items():
            try:
                if name in catalog.broken:
                    continue
                plugin = catalog.get(name)
                if not (kind := plugin.manifest.options):
                    raise InputError(f"{name} has no options")
                raw[name] = merge(raw.get(name, plugin.data.options), given)
                read[kind] = structure(kind, raw[name])
            except InputError as error:
                raise error.under(f"options.{name}", layer.source) from None
    return read


def read_rows(catalog: Catalog, plugins: Sequence[Plugin], layers: Sequence[Layer]) -> dict[type, Any]:
    """For each class of row, the core's and the plugins', its value for every class, weapon or terrain."""
    read: dict[type, Any] = {}
    for section in _SECTIONS:
        table, rows = _default_rows(tuple(plugins), section)
        read |= {kind: {name: copy.copy(row) for name, row in rows[kind].items()} for kind in rows}
        for layer in layers:
            if given := getattr(layer.changes, section):
                try:
                    _check_keys(given, table, catalog, section)
                    table = merge(table, given)
                    read |= _rows(table, list(rows), section)
                except InputError as error:
                    raise error.under(source=layer.source) from None
    return read


@functools.lru_cache(maxsize=192)
def _default_rows(plugins: tuple[Plugin, ...], section: str) -> tuple[Table, dict[type, dict[str, Any]]]:
    """Return a section before any layer changes it: as plain data, and as each class of row reads it."""
    _, core_row, field = _SECTIONS[section]
    kinds = [core_row, *(kind for p in plugins if (kind := getattr(p.manifest, field, None)))]
    table: Table = {}
    for data in (vocabulary(), *(plugin.data for plugin in plugins)):
        table = merge(table, getattr(data, section))
    return table, _rows(table, kinds, section)


def _check_keys(given: Table, table: Table, catalog: Catalog, section: str) -> None:
    noun, core_row, field = _SECTIONS[section]
    known = {Name("like"): "like", **keys_of(core_row)}
    if core_row is FigureClass:
        known[Name("above")] = "above"
    for plugin in catalog.plugins.values():
        known |= keys_of(getattr(plugin.manifest, field, None))
    del known[Name("lineage")]
    for name, row in given.items():
        keys = [normalise(key) for key in row]
        for key, spelt in zip(keys, row, strict=True):
            if key not in known:
                raise unknown_key(spelt, known.values()).under(f"{section}.{name}")
        if name not in table and "like" not in keys:
            cause = unknown(noun, name, table).cause.rstrip("?")
            raise InputError(f"{cause}. To add one, say which it is `like`", place=f"{section}.{name}")


def _rows(table: Table, kinds: Sequence[type], section: str) -> dict[type, dict[str, Any]]:
    table = {name: {str(normalise(k)): v for k, v in row.items()} for name, row in table.items()}
    rows: dict[type, dict[str, Any]] = {kind: {} for kind in kinds}
    done: Table = {}
    for name in table:
        try:
            whole = _whole_row(name, table, _SECTIONS[section][0], done)
            for kind in kinds:
                rows[kind][name] = structure(kind, {k: whole[k] for k in keys_of(kind) if k in whole})
        except InputError as error:
            raise error.under(f"{section}.{name}") from None
    return rows


def _whole_row(
    name: str, table: Table, noun: str, done: Table, trail: tuple[str, ...] = ()
) -> dict[str, Any]:
    """A row, with what it takes from the one that it is `like`, and the rank that `above` gives it."""
    if name in done:
        return done[name]
    if name in trail:
        raise InputError(f"it goes round in a circle: {', '.join((*trail, name))}")
    if len(trail) > _DEEPEST:
        raise InputError(_TOO_DEEP)
    row = table[name]

    def other(key: str) -> dict[str, Any]:
        wanted = structure(Name, row[key], place=key)
        if wanted not in table:
            raise unknown(noun, str(row[key]), table)
        return _whole_row(wanted, table, noun, done, (*trail, name))

    whole = (other("like") if "like" in row else {}) | row
    whole["lineage"] = [name, *whole.get("lineage", ())]
    if len(whole["lineage"]) > _DEEPEST + 1:
        raise InputError(_TOO_DEEP)
    if "above" in row and "rank" not in row:
        below = structure(float, other("above")["rank"], place="above")
        whole["rank"] = (below + below // 1 + 1) / 2
    done[name] = whole
    return whole
