"""Putting together the schema of a whole variant or scenario."""

import contextlib
import functools
from collections.abc import Iterator
from typing import Any

from attrs import evolve

from sixgun.core import (
    COMPASS,
    Catalog,
    FigureClass,
    FigureSpec,
    InputError,
    Plugin,
    PluginFault,
    Scenario,
    SideSpec,
    TerrainKind,
    WeaponKind,
    look_up,
    normalise,
)
from sixgun.core._internal import STANDARD, Variant
from sixgun.files._internal import FORMAT, Library, mix_of

from ..._loading.setup import DEFAULT_VARIANT, Rules, make_ruleset
from ..rule_text import ROW_SECTIONS, Key
from .limits import Schema
from .names import name_schemas
from .shapes import Describer, Owner, Place, annotated, closed_table, reference

_DRAFT = "http://json-schema.org/draft-04/schema#"
"""The newest draft that Taplo, and so most editors of TOML, supports in full."""
_FILE_CLASSES = {"scenario": Scenario, "variant": Variant}
_CORE_ROWS = {
    "classes": ("class", FigureClass),
    "weapons": ("weapon", WeaponKind),
    "terrain_kinds": ("terrain kind", TerrainKind),
}
_CORE_SHAPES: dict[str, object] = {
    "file.with": ["plugin"],
    "file.without": ["plugin or rule"],
    "file.extends": ["variant"],
    "file.variant": "variant",
    "file.sides": {"type": "array", "items": reference("side")},
    "file.terrain.kind": "terrain kind",
    "file.terrain.protects": ["location"],
    "side.allies": ["side"],
    "side.figures": {"type": "array", "items": reference("figure")},
    "figure.class": "class",
    "figure.weapons": ["weapon"],
    "figure.tags": ["tag"],
    "figure.traits": ["trait"],
    "figure.facing": ({"type": "string", "enum": list(COMPASS)}, float),
}
"""What the core's keys hold, where their types do not say all."""


def file_schema(what: str, rules: Rules) -> Schema:
    """Return the JSON Schema of a `scenario` or a `variant`.

    It covers every installed plugin that is not broken, and the plugin files and packs of `rules`.
    """
    what = look_up("kind of file", what, _FILE_CLASSES)
    for name in rules.changes.with_:
        _ = rules.catalog.get(name).data  # a plugin that was asked for is not left out for being broken
    return _FileDescriber(rules.catalog, rules.library).whole(what)


def paths_in_schema(plugin: Plugin, catalog: Catalog) -> set[Key]:
    """Return those paths of a plugin's `labels` and `written` that lead to something in the schema."""
    return _owners(tuple(catalog.plugins.values()), catalog.moved)[plugin.name].paths_used


@functools.lru_cache(maxsize=4)
def _owners(plugins: tuple[Plugin, ...], moved: frozenset[tuple[str, str]]) -> dict[str, Owner]:
    files = _FileDescriber(Catalog({plugin.name: plugin for plugin in plugins}, moved=moved), Library(()))
    files.whole("scenario")
    return files.describer.owners


class _FileDescriber:
    """Makes the schemas of files that may use the plugins of a catalog and the variants of a library."""

    def __init__(self, catalog: Catalog, library: Library) -> None:
        catalog = _without_unreadable_plugins(catalog)
        mix = mix_of(library.variant(DEFAULT_VARIANT), library, catalog)
        self._names = name_schemas(catalog, library)
        self.describer = Describer(make_ruleset(catalog, mix), self._names)
        self._core = Owner(None, _CORE_SHAPES)
        self._plugins = [(plugin, self.describer.owners[name]) for name, plugin in catalog.plugins.items()]

    def whole(self, what: str) -> Schema:
        describer, top = self.describer, Place(self._core, "file")
        schema = _with_plain_briefing(describer.table(_FILE_CLASSES[what], top))
        keys = {
            "format": describer.key("format", {"type": "integer", "enum": [FORMAT]}, top),
            **schema["properties"],
        }
        keys["options"] |= closed_table(options := dict(self._options()))
        for section, (noun, _) in _CORE_ROWS.items():
            keys[section] |= {"additionalProperties": self._row(section), "x-keys": noun}
        definitions = self._figure_and_side() if what == "scenario" else {}
        for plugin, owner in self._plugins:
            with _blaming(plugin):
                definitions |= dict(self._definitions(plugin, owner))
                for section in plugin.manifest.sections:
                    keys[_key_spelling(section)] = self._section(section, plugin, owner)
            for option in map(_key_spelling, plugin.manifest.top_options):
                own = options.get(plugin.name, {}).get("properties", {}).get(option.removeprefix(STANDARD))
                keys |= {option: own | {"x-plugin": plugin.name}} if own else {}
        definitions |= {f"names.{kind.replace(' ', '-')}": each for kind, each in self._names.items()}
        heading = {"$schema": _DRAFT, "title": f"Sixgun {what}"}
        return heading | schema | closed_table(keys) | {"definitions": definitions}

    def _options(self) -> Iterator[tuple[str, Schema]]:
        for plugin, owner in self._plugins:
            if kind := plugin.manifest.options:
                with _blaming(plugin):
                    table = self.describer.table(kind, Place(owner, "options", plugin.data.options))
                about = {
                    "title": plugin.name,
                    "description": plugin.manifest.summary,
                    "x-plugin": plugin.name,
                }
                yield plugin.name, about | table

    def _row(self, section: str) -> Schema:
        """Return the schema of a row of classes, weapons or terrain kinds, with every plugin's columns."""
        (noun, core_row), place = _CORE_ROWS[section], Place(self._core, f"{section}.*")
        links = ("like", "above") if core_row is FigureClass else ("like",)
        keys = {link: self.describer.key(link, noun, place) for link in links}
        keys |= self.describer.table(core_row, place)["properties"]
        del keys["lineage"]
        return closed_table(self._with_plugins_keys(keys, ROW_SECTIONS[section], place.path))

    def _figure_and_side(self) -> dict[str, Schema]:
        figure = self.describer.table(FigureSpec, Place(self._core, "figure"))
        side = _with_plain_briefing(self.describer.table(SideSpec, Place(self._core, "side")))
        added = self._with_plugins_keys({}, "figure_keys", "figure")
        shared = {key: reference("figure", "properties", key) for key in added}
        return {
            "figure": figure | closed_table(figure["properties"] | added),
            "side": side | closed_table(side["properties"] | shared),
        }

    def _with_plugins_keys(self, keys: dict[str, Schema], field: str, path: str) -> dict[str, Schema]:
        """Add to `keys` those of the class that each manifest has as `field`. Two plugins may share a key."""
        for plugin, owner in self._plugins:
            if kind := getattr(plugin.manifest, field, None):
                with _blaming(plugin):
                    own = self.describer.table(kind, Place(owner, path))["properties"]
                for key, schema in own.items():
                    name = STANDARD + key if (field, normalise(key)) in plugin.moved else key
                    keys[name] = _either(keys.get(name), schema | {"x-plugin": plugin.name})
        return keys

    def _definitions(self, plugin: Plugin, owner: Owner) -> Iterator[tuple[str, Schema]]:
        """Yield the shapes that a plugin declares under a plain name. A section's entry gains its `name`."""
        sections = [_plain(section) for section in plugin.manifest.sections]
        shapes = {_plain(name): shape for name, shape in owner.written.items() if "." not in name}
        for name, shape in (dict.fromkeys(sections, dict[str, Any]) | shapes).items():
            schema = self.describer.schema(shape, Place(owner, name))
            if name in sections:
                named = {"name": self.describer.key("name", str, Place(self._core, "entry"))}
                schema["properties"] = named | schema.get("properties", {})
            yield _definition_name(plugin, name), schema

    def _section(self, section: str, plugin: Plugin, owner: Owner) -> Schema:
        """Return the schema of a section, which is written as `[[section]]` or as `[section.NAME]`."""
        entry = reference(_definition_name(plugin, _plain(section)))
        about = self.describer.key(section, {}, Place(owner), plugin.manifest.summary)
        forms = {"type": ["array", "object"], "items": entry, "additionalProperties": entry}
        return annotated(forms, about | {"x-plugin": plugin.name})


def _key_spelling(name: str) -> str:
    return normalise(name).replace("-", "_")


def _plain(section: str) -> str:
    return _key_spelling(section).removeprefix(STANDARD)


def _definition_name(plugin: Plugin, name: str) -> str:
    return f"{plugin.name.removeprefix(STANDARD)}.{name}"


def _either(first: Schema | None, second: Schema) -> Schema:
    """Return the schema of a key that two plugins read. It is labelled as the first labels it."""
    if first is None:
        return second
    return {k: first[k] for k in ("title", "description", "x-plugin") if k in first} | {
        "anyOf": [first, second]
    }


def _with_plain_briefing(table: Schema) -> Schema:
    """Let a table that has `standard/briefing` have `briefing`, which is how people write it."""
    keys = {}
    for key, schema in table["properties"].items():
        if key == f"{STANDARD}briefing":
            keys["briefing"], schema = schema, schema | {"x-same-as": "briefing"}
        keys[key] = schema
    return table | {"properties": keys}


def _without_unreadable_plugins(catalog: Catalog) -> Catalog:
    """Return the catalog, in which a plugin whose data cannot be read counts as broken."""
    broken = {}
    for name, plugin in catalog.plugins.items():
        try:
            _ = plugin.data
        except PluginFault as fault:
            broken[name] = str(fault)
    sound = {name: plugin for name, plugin in catalog.plugins.items() if name not in broken}
    return evolve(catalog, plugins=sound, broken={**catalog.broken, **broken})


@contextlib.contextmanager
def _blaming(plugin: Plugin) -> Iterator[None]:
    """Report whatever goes wrong in the block as a fault in what `plugin` declares."""
    try:
        yield
    except (InputError, PluginFault):
        raise
    except Exception as error:
        cause = f"what it reads from files cannot be described: {type(error).__name__}: {error}"
        raise PluginFault(plugin.name, cause) from error
