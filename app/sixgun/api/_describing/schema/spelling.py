"""Putting a file's data into the one spelling that its schema has."""

import contextlib
from collections.abc import Iterator, Mapping
from typing import Any

from sixgun.core import InputError, normalise, structure

from .limits import Schema

Data = dict[str, Any]

_SCALARS: dict[str, type] = {"boolean": bool, "integer": int, "number": float, "string": str}
_SECTION = ["array", "object"]
"""The `type` of a section, which is written as `[[section]]` or as `[section.NAME]`."""


def in_schema_spelling(written: Data, schema: Schema) -> Data:
    """Return data that means the same as `written`, as forms that are made from `schema` expect it.

    Known keys and names are spelt as the schema spells them, numbers are not text, a word that stands for a
    list is a list, and so is each section. Whatever the schema does not describe is left as it is.
    """
    data: Data = _Speller(schema).spelt(written, schema)
    return data


def _is_by_name(section: object) -> bool:
    return isinstance(section, Mapping) and all(isinstance(entry, Mapping) for entry in section.values())


class _Speller:
    def __init__(self, root: Schema) -> None:
        self._root = root

    def spelt(self, value: Any, schema: Schema) -> Any:
        choices = list(self._choices(schema))
        if choices[0].get("type") == _SECTION and isinstance(value, dict):
            value = [self._named(*each) for each in value.items()] if _is_by_name(value) else [value]
        if isinstance(value, dict):
            tables = (each for each in choices if "properties" in each or each.get("type") == "object")
            return self._table(value, next(tables, {}))
        items: Any = next((each["items"] for each in choices if "items" in each), {})
        if isinstance(value, list):
            kinds = items if isinstance(items, list) else [items] * len(value)
            return list(map(self.spelt, value, kinds)) if len(kinds) == len(value) else value
        if len(choices) == 2 and isinstance(items, dict) and [*self._choices(items)] == choices[1:]:
            return [_scalar(value, choices[1:])]
        return _scalar(value, choices)

    def _named(self, name: str, entry: Data) -> Data:
        return entry if any(normalise(key) == "name" for key in entry) else {"name": name, **entry}

    def _table(self, table: Data, schema: Schema) -> Data:
        known, others = schema.get("properties", {}), schema.get("additionalProperties")
        spellings = {normalise(key): key for key in known}
        found = {}
        for key, value in table.items():
            if own := spellings.get(normalise(key)):
                found[own] = self.spelt(value, known[own])
            else:
                is_a_name = f"names.{normalise(schema.get('x-keys', ''))}" in self._root["definitions"]
                described = self.spelt(value, others) if isinstance(others, dict) else value
                found[normalise(key) if is_a_name else key] = described
        return found

    def _choices(self, schema: Schema) -> Iterator[Schema]:
        """Yield each form that a value may take, with references followed."""
        if "$ref" in schema:
            target = self._root
            for part in schema["$ref"].split("/")[1:]:
                target = target[part.replace("~1", "/").replace("~0", "~")]
            yield from self._choices(target)
        elif "allOf" in schema:
            yield from self._choices(schema["allOf"][0])
        elif "anyOf" in schema and "type" not in schema:
            for each in schema["anyOf"]:
                yield from self._choices(each)
        else:
            yield schema


def _scalar(value: object, choices: list[Schema]) -> object:
    """Return a word as the schema lists it, or a value as the only type that it can have."""
    for choice in choices if isinstance(value, str) else ():
        word = choice.get("x-synonyms", {}).get(normalise(str(value)), normalise(str(value)))
        if word in (*choice.get("enum", ()), *choice.get("x-choices", ())):
            return word
    types = {str(choice.get("type")) for choice in choices} - {"array", "object"}
    if len(types) == 1 and (kind := _SCALARS.get(types.pop())) and (kind, type(value)) != (float, int):
        with contextlib.suppress(InputError):
            return structure(kind, value)
    return value
