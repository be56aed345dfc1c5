"""One plugin's options as the fields of a form, with its rules in words."""

from collections.abc import Iterator, Mapping
from typing import Literal, get_args, get_origin

import attrs

from sixgun.api import describe
from sixgun.core import InputError
from sixgun.core._internal import merge

from .._map.payloads import Json
from .selection import Mixing, options_of


def form(mixing: Mixing, name: str) -> Json:
    """Each field has its `usual` value, which is what the variant and the scenario give it."""
    plugin = mixing.untouched.catalog.plugins.get(name)
    if plugin is None:
        raise InputError("there is no such plugin")
    usual = options_of(mixing.base, name)
    edited = merge(usual, mixing.choice.options.get(name, {}))
    try:
        rules = mixing.rules()
        wanted = attrs.evolve(
            rules, add=(*rules.add, name), drop=(), options={name: edited} if edited else {}
        )
        about = describe(name, wanted)
    except InputError:
        about = describe(name, mixing.untouched)
    return {
        **{key: about[key] for key in ("name", "summary", "rules")},
        "fields": list(_fields((), usual, plugin.manifest.options)) if plugin.manifest.options else [],
    }


def _fields(path: tuple[str, ...], value: object, kind: object) -> Iterator[Json]:
    if not isinstance(value, Mapping):
        choices = get_args(kind) if get_origin(kind) is Literal else None
        yield {"path": path, "usual": value, "choices": choices}
    elif isinstance(kind, type) and attrs.has(kind):
        for each in attrs.fields(kind):
            key = each.name.rstrip("_")
            default = each.default if isinstance(each.default, int | float | str) else None
            yield from _fields((*path, key), value.get(key, default), each.type)
    else:
        for key, item in value.items():
            yield from _fields((*path, key), item, None)
