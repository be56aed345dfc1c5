"""Reading plugins' options and the rows of classes, weapons and terrain, with each layer's overrides."""

import copy
import functools
from collections.abc import Callable, Sequence
from typing import Any

import attrs

from .._config.convert import keys_of, merge, structure
from .._config.lookup import look_up, unknown, unknown_key
from .._config.variant import Layer
from .._model.errors import InputError, PluginFault
from .._model.kinds import FigureClass, TerrainKind, WeaponKind
from .._model.names import Name, normalise
from .catalog import Catalog, Plugin, vocabulary

Table = dict[str, dict[str, Any]]
"""One section as plain data: the keys and values of each row, by the row's name."""

_MAX_LIKE_DEPTH = 20
"""The longest chain of rows that may refer to one another by `like` or `above`."""
_TOO_DEEP_MESSAGE = f"`like` and `above` lead more than {_MAX_LIKE_DEPTH} deep, which is the limit"

# For each section: the noun for a row, the core's row class, and the manifest field for a plugin's row class.
_SECTIONS: dict[str, tuple[str, type, str]] = {
    "classes": ("class", FigureClass, "class_row"),
    "weapons": ("weapon", WeaponKind, "weapon_row"),
    "terrain_kinds": ("terrain kind", TerrainKind, ""),
}


def read_options(catalog: Catalog, plugins: Sequence[Plugin], layers: Sequence[Layer]) -> dict[type, Any]:
    """Return each plugin's options, keyed by its options class, with `layers` applied in order.

    Options that a layer gives to a plugin that is not in play are checked too, so that a typo is reported at
    once.
    """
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


def read_rows(
    catalog: Catalog,
    plugins: Sequence[Plugin],
    layers: Sequence[Layer],
    claim: Callable[[str, str, str], bool],
) -> dict[type, Any]:
    """Return the rows of classes, weapons and terrain kinds, as `{row class: {name: row}}`.

    The rows start from the core's vocabulary and the data of `plugins`, and `layers` are applied in order.
    A layer's row that has `like` replaces a shipped one whole, if `Ruleset.claim` allows it.
    """
    read: dict[type, Any] = {}
    for section in _SECTIONS:
        table, rows = _default_rows(tuple(plugins), section, catalog.recent)
        ours = set(table)
        read |= {kind: {name: _own_copy(row) for name, row in rows[kind].items()} for kind in rows}
        for layer in layers:
            if given := getattr(layer.changes, section):
                try:
                    _check_keys(given, table, catalog, section)
                    taken = {n for n in _defined(given) if n in ours and claim(section, n, layer.source)}
                    ours -= taken
                    table = merge(table | {name: {} for name in taken}, given)
                    read |= _convert_rows(table, list(rows), section)
                except InputError as error:
                    raise error.under(source=layer.source) from None
    return read


@functools.lru_cache(maxsize=192)
def _default_rows(
    plugins: tuple[Plugin, ...], section: str, recent: Callable[[str, str], bool]
) -> tuple[Table, dict[type, dict[str, Any]]]:
    """Return a section before any layer changes it: as plain data, and as each class of row reads it."""
    _, core_row, field = _SECTIONS[section]
    kinds = [core_row, *(kind for p in plugins if (kind := getattr(p.manifest, field, None)))]
    table: Table = {}
    every = [
        (True, getattr(vocabulary(), section)),
        *((p.shipped, getattr(p.data, section)) for p in plugins),
    ]
    taken = {name for ours, rows in every if not ours for name in _defined(rows) if recent(section, name)}
    for ours, rows in every:
        table = merge(table, {name: row for name, row in rows.items() if not (ours and name in taken)})
    return table, _convert_rows(table, kinds, section)


def _defined(rows: Table) -> list[str]:
    """Return the names of the rows that have `like`, as a new row must."""
    return [name for name, row in rows.items() if any(normalise(key) == "like" for key in row)]


def _own_copy(row: Any) -> Any:
    """Copy a cached row, deeply if it holds anything that a plugin could change in place."""
    try:
        hash(attrs.astuple(row, recurse=False))
    except TypeError:
        return copy.deepcopy(row)
    return copy.copy(row)


def _check_keys(given: Table, table: Table, catalog: Catalog, section: str) -> None:
    """Raise `InputError` if a row in `given` has an unknown key, or is new and has no `like`."""
    noun, core_row, field = _SECTIONS[section]
    known = {Name("like"): "like", **keys_of(core_row)}
    if core_row is FigureClass:
        known[Name("above")] = "above"
    for plugin in catalog.plugins.values():
        known |= keys_of(getattr(plugin.manifest, field, None))
    del known[Name("lineage")]
    for name, row in given.items():
        for key in row:
            if normalise(key) not in known:
                raise unknown_key(key, known.values()).under(f"{section}.{name}")
        if name not in table and Name("like") not in map(normalise, row):
            cause = unknown(noun, name, table).cause.rstrip("?")
            raise InputError(f"{cause}. To add one, say which it is `like`", place=f"{section}.{name}")


def _convert_rows(table: Table, kinds: Sequence[type], section: str) -> dict[type, dict[str, Any]]:
    """Convert every row of `table` to each attrs class in `kinds`, as `{class: {name: row}}`."""
    table = {name: {str(normalise(k)): v for k, v in row.items()} for name, row in table.items()}
    rows: dict[type, dict[str, Any]] = {kind: dict.fromkeys(table) for kind in kinds}
    done: Table = {}
    # Parents come first, so that a mistake is reported in its own row and not in one that inherits it.
    for name in sorted(table, key=lambda name: _like_depth(name, table)):
        try:
            full = _resolve_row(name, table, _SECTIONS[section][0], done)
            for kind in kinds:
                rows[kind][name] = structure(kind, {k: full[k] for k in keys_of(kind) if k in full})
        except InputError as error:
            raise error.under(f"{section}.{name}") from None
    return rows


def _like_depth(name: str, table: Table, depth: int = 0) -> int:
    """Return how many rows the row `name` inherits from by `like`, counting no further than the limit."""
    like = table.get(name, {}).get("like") if depth <= _MAX_LIKE_DEPTH else None
    return _like_depth(normalise(like), table, depth + 1) if isinstance(like, str) else depth


def _resolve_row(
    name: str, table: Table, noun: str, done: Table, chain: tuple[str, ...] = ()
) -> dict[str, Any]:
    """Return the row `name`, with the keys that it inherits by `like` and the rank that `above` gives it.

    `done` caches the rows resolved so far. `chain` names the rows that led here, to detect a cycle.
    """
    if name in done:
        return done[name]
    if name in chain:
        raise InputError(f"it goes round in a circle: {', '.join((*chain, name))}")
    if len(chain) > _MAX_LIKE_DEPTH:
        raise InputError(_TOO_DEEP_MESSAGE)
    row = table[name]

    def referenced(key: str) -> dict[str, Any]:
        wanted = look_up(noun, structure(str, row[key], place=key), table)
        return _resolve_row(wanted, table, noun, done, (*chain, name))

    full = (referenced("like") if "like" in row else {}) | row
    full["lineage"] = [name, *full.get("lineage", ())]
    if len(full["lineage"]) > _MAX_LIKE_DEPTH + 1:
        raise InputError(_TOO_DEEP_MESSAGE)
    if "above" in row and "rank" not in row:
        below = structure(float, referenced("above")["rank"], place="above")
        full["rank"] = (below + below // 1 + 1) / 2
    done[name] = full
    return full
