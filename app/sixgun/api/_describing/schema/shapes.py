"""Turning a shape, which says what a file may write at some place, into a JSON Schema.

A shape is a type that `structure` reads, or any of the other things that `Manifest.written` may hold.
"""

import enum
import json
import types
from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

import attrs

from sixgun.core import Plugin, Ruleset, normalise, title
from sixgun.core._internal import STANDARD, SYNONYMS, keys_of, unstructure, vocabulary

from ..rule_text import Key, Label, closest_path, key_label, path_key
from .field_docstrings import field_docstring
from .limits import Schema, add_limits

_JSON_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}


class Owner:
    """The labels and shapes that one plugin declares, or with no plugin those of the core."""

    def __init__(self, plugin: Plugin | None, written: Mapping[str, object]) -> None:
        self.plugin, self.written = plugin, written
        labels = (plugin.data if plugin else vocabulary()).labels
        self._labels = {path_key(path): label for path, label in labels.items()}
        self._shapes = {path_key(path): shape for path, shape in written.items() if "." in path}
        self.paths_used: set[Key] = set()
        """The paths of the labels and shapes that have been found."""

    def label(self, key: Key) -> Label:
        """Return what is declared of `key`, which may be nothing."""
        if not (path := closest_path(key, self._labels)):
            return Label("")
        self.paths_used.add(path)
        given = self._labels[path]
        label = given.get("label", "")
        if label and path[-1] == "*" != key[-1]:
            label = f"{label} ({key_label(key[-1:])})"
        return Label(label, given.get("unit", ""), given.get("help", ""))

    def shape(self, key: Key, otherwise: object) -> object:
        """Return the shape that is declared for `key`, or else `otherwise`."""
        if not (path := closest_path(key, self._shapes)):
            return otherwise
        self.paths_used.add(path)
        return self._shapes[path]


class Place(NamedTuple):
    """Where a shape stands: the `path` under which its `owner` would label it."""

    owner: Owner
    path: str = ""
    inherited: Any = None
    """Within options, the value that a file overrides key by key, so that no key is required."""
    within: tuple[type, ...] = ()
    """The classes that are being described, to stop at one that holds itself."""

    def under(self, key: str) -> "Place":
        inherited = None
        if isinstance(self.inherited, Mapping):
            inherited = next((v for k, v in self.inherited.items() if normalise(k) == normalise(key)), None)
        return self._replace(
            path=f"{self.path}.{key.removeprefix(STANDARD)}".lstrip("."), inherited=inherited
        )


def reference(*path: str) -> Schema:
    """Return a reference to a definition, or to something in it."""
    parts = (part.replace("~", "~0").replace("/", "~1").replace(" ", "-") for part in path)
    return {"$ref": f"#/definitions/{'/'.join(parts)}"}


def annotated(schema: Schema, notes: Schema) -> Schema:
    """Return `schema` with the keywords `notes`. Draft 4 ignores any that stand beside a `$ref`."""
    return notes | ({"allOf": [schema]} if "$ref" in schema else schema) | notes


def closed_table(properties: Mapping[str, Any]) -> Schema:
    return {"type": "object", "properties": dict(properties), "additionalProperties": False}


class Describer:
    """Makes schemas for the plugins of the catalog of `rules`. `names` are the kinds of name with a list."""

    def __init__(self, rules: Ruleset, names: Mapping[str, Schema]) -> None:
        self._rules, self._names = rules, names
        self.owners = {name: Owner(p, p.manifest.written) for name, p in rules.catalog.plugins.items()}

    def schema(self, shape: Any, place: Place) -> Schema:
        """Return the schema of any shape. One that cannot be understood allows anything."""
        if isinstance(shape, str):
            return (
                reference(f"names.{shape}") if shape in self._names else {"type": "string", "x-names": shape}
            )
        if isinstance(shape, list):
            return self._list_of(shape[0], place)
        if isinstance(shape, tuple):
            choices = [self.schema(each, place) for each in shape]
            flat = [each for c in choices for each in (c["anyOf"] if list(c) == ["anyOf"] else [c])]
            return flat[0] if len(flat) == 1 else {"anyOf": flat}
        if isinstance(shape, dict):
            return self._expanded(shape, place)
        if isinstance(shape, types.FunctionType):
            return self.schema(shape(self._rules), place)
        return self._of_type(shape, place)

    def key(self, name: str, shape: object, place: Place, help_: str = "") -> Schema:
        """Return the schema of the key `name` of the table at `place`, with its label, unit and help.

        `shape` and `help_` apply unless the key's owner declares others.
        """
        notes: Schema = {}
        if isinstance(shape, dict) and "x-plugin" in shape:
            notes = {keyword: value for keyword, value in shape.items() if keyword != "type"}
            place, shape = place._replace(owner=self.owners[shape["x-plugin"]]), shape["type"]
        place = place.under(name)
        label = place.owner.label(key := path_key(place.path))
        schema = self.schema(place.owner.shape(key, shape), place)
        if "/properties/" in schema.get("$ref", ""):
            return schema
        told = {"title": label.label or schema.get("title") or title(normalise(name))}
        told |= {"description": label.help or help_, "x-unit": label.unit_for()}
        notes |= {keyword: value for keyword, value in told.items() if value}
        if place.inherited is not None and not isinstance(place.inherited, Mapping):
            notes["default"] = place.inherited
        return annotated(schema, notes)

    def table(self, kind: type, place: Place) -> Schema:
        """Return the schema of the table that `structure` reads as the attrs class `kind`."""
        fields = attrs.fields(attrs.resolve_types(kind))
        own = [field for field in fields if "rest" not in field.metadata]
        place, schema = place._replace(within=(*place.within, kind)), closed_table({})
        for field, name in zip(own, keys_of(kind).values(), strict=True):
            each = self.key(name, field.type, place, field_docstring(kind, field.name))
            add_limits(each, field.validator)
            if (default := _default_of(field)) is not None:
                each.setdefault("default", default)
            if field.default is attrs.NOTHING and place.inherited is None:
                schema.setdefault("required", []).append(name)
            schema["properties"][name] = each
            if also := field.metadata.get("also"):
                schema["properties"][also] = each | {"x-same-as": name}
        return schema | {"additionalProperties": len(own) < len(fields)}

    def _expanded(self, given: Schema, place: Place) -> Schema:
        """Return a JSON Schema with the shapes in it made schemas. A `type` that is a shape is its base."""
        schema = dict(given)
        base = {} if isinstance(given.get("type", ""), str) else self.schema(schema.pop("type"), place)
        if "properties" in given:
            added = {name: self.key(name, shape, place) for name, shape in given["properties"].items()}
            schema["properties"] = base.get("properties", {}) | added
        if "items" in given:
            schema["items"] = self.schema(given["items"], place)
        if not isinstance(given.get("additionalProperties", True), bool):
            schema["additionalProperties"] = self.schema(given["additionalProperties"], place.under("*"))
        return annotated(base, schema)

    def _of_type(self, kind: Any, place: Place) -> Schema:
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Annotated or hasattr(kind, "__supertype__"):
            return self.schema(parts[0] if parts else kind.__supertype__, place)
        if origin in (Union, types.UnionType):
            return self.schema(tuple(part for part in parts if part is not types.NoneType), place)
        if (values := _values_of(kind)) is not None:
            return _one_of(values)
        if origin is tuple and parts and parts[-1] is not Ellipsis:
            items = [self.schema(part, place) for part in parts]
            return {"type": "array", "items": items, "minItems": len(items), "maxItems": len(items)}
        if origin in (list, tuple) and parts:
            return self._list_of(parts[0], place)
        if origin in (dict, Mapping) and parts:
            return self._mapping(parts[0], parts[1], place)
        if not isinstance(kind, type):
            return {}
        if attrs.has(kind):
            return {"type": "object"} if kind in place.within else self.table(kind, place)
        return {"type": _JSON_TYPES[kind]} if kind in _JSON_TYPES else {}

    def _list_of(self, shape: object, place: Place) -> Schema:
        """Return the schema of a list. One word or number may stand for a list of it."""
        place = place._replace(inherited=None)
        item = self.schema(shape, place)
        whole = {"type": "array", "items": item}
        if not isinstance(shape, str) and item.get("type") not in _JSON_TYPES.values():
            return whole
        return {"anyOf": [whole, dict(item)]}

    def _mapping(self, keys: object, values: object, place: Place) -> Schema:
        """Return the schema of a `dict`. A key that it may have, or inherits, is described by name."""
        fixed, help_ = _values_of(keys), place.owner.label(path_key(place.path)).help
        named = map(str, fixed or (place.inherited if isinstance(place.inherited, Mapping) else ()))
        schema = closed_table({name: self.key(name, values, place, help_) for name in named})
        return schema | {"additionalProperties": fixed is None and self.schema(values, place.under("*"))}


def _values_of(kind: Any) -> list[Any] | None:
    """Return the values of a `Literal` or an enum, as a file writes them, or None for any other type."""
    if get_origin(kind) is Literal:
        return [getattr(value, "value", value) for value in get_args(kind)]
    return (
        [member.value for member in kind] if isinstance(kind, type) and issubclass(kind, enum.Enum) else None
    )


def _one_of(values: list[Any]) -> Schema:
    """Return the schema of a choice among `values`, and the other words for them."""
    synonyms = {word: meant for word, meant in SYNONYMS.items() if meant in values and word not in values}
    sorts = {_JSON_TYPES.get(type(value)) for value in values}
    schema = {"type": sorts.pop() if len(sorts) == 1 else None, "enum": [*values, *synonyms]}
    return {keyword: value for keyword, value in (schema | {"x-synonyms": synonyms}).items() if value}


def _default_of(field: "attrs.Attribute[Any]") -> object:
    """Return a field's default as a file would write it, or None if it has none that JSON can hold."""
    default: Any = field.default
    if hasattr(default, "factory"):
        default = None if default.takes_self else default.factory()
    try:
        plain = (
            None
            if default is attrs.NOTHING
            else json.loads(json.dumps(unstructure(default), allow_nan=False))
        )
    except (TypeError, ValueError):
        return None
    return None if plain in ("", [], {}) else plain
