"""The values that a file may give each number, and the defaults that files and programs rely on."""

import enum
import inspect
import re
from bisect import bisect_left

import attrs
import pytest

import sixgun.core
from sixgun.api import Rules
from sixgun.core import Catalog, structure

PLUGINS = [p for p in Catalog.installed().plugins.values() if p.module.__name__.startswith("sixgun.")]
FARTHEST = 2**20


def takes(field, value):
    try:
        field.validator(None, field, value)
    except (ValueError, TypeError):
        return False
    return True


def extent(is_taken, start, farthest=FARTHEST):
    """The least and the most whole numbers that are taken, working out from one that is."""
    ends = []
    for sign in (-1, 1):
        steps = bisect_left(
            range(farthest), True, key=lambda step, sign=sign: not is_taken(start + sign * step)
        )
        ends.append("any" if steps == farthest else start + sign * (steps - 1))
    return "{} to {}".format(*ends)


def limits_of(field, value):
    number = isinstance(value, int | float) and not isinstance(value, bool)
    if number or value is None:
        start = next((n for n in (int(value or 0), 1, 2, 6) if takes(field, n)), None)
        return "" if start is None else extent(lambda n: takes(field, n), start)
    if not (isinstance(value, tuple) and value):
        return ""
    lengths = extent(lambda n: n >= 0 and takes(field, (value * 99)[:n]), len(value), 90)
    if not isinstance(value[0], int | float):
        return f"{lengths} items"
    return f"{lengths} items, the first {extent(lambda n: takes(field, (n, *value[1:])), int(value[0]))}"


def shown(default):
    """A default that is one plain value; others are not listed."""
    return f"= {default!r}" if isinstance(default, int | float) and not isinstance(default, enum.Enum) else ""


def fields_in(value, path):
    """Each field of an attrs value and of those inside it, with its default and its limits."""
    if isinstance(value, dict):
        yield from fields_in(next(iter(value.values()), None), f"{path}.*")
    for field in attrs.fields(type(value)) if attrs.has(type(value)) else ():
        held = getattr(value, field.name)
        if words := f"{shown(field.default)} {limits_of(field, held) if field.validator else ''}".strip():
            yield f"{path}.{field.name}", words
        yield from fields_in(held, f"{path}.{field.name}")


def numbers_of(plugin):
    manifest = plugin.manifest
    base = {"liberty": "liberty", "unit_rules": "exodus"}.get(plugin.module.__name__.split(".")[2], "no-name")
    rules = Rules(base, add=[plugin.name]).ruleset()
    values = {
        "options": manifest.options and structure(manifest.options, plugin.data.options),
        "classes": manifest.class_row and rules.row(manifest.class_row, "gunman"),
        "weapons": manifest.weapon_row and rules.row(manifest.weapon_row, "pistol"),
        "figure": manifest.figure_keys and structure(manifest.figure_keys, {}),
    }
    for section, value in values.items():
        yield from fields_in(value, f"{plugin.name} {section}")


def defaults_in_the_core():
    for name in sixgun.core.__all__:
        thing = getattr(sixgun.core, name)
        members = vars(thing).items() if inspect.isclass(thing) else ()
        functions = {
            f"{name}.{key}": each for key, each in members if inspect.isfunction(each) and key[0] != "_"
        }
        if inspect.isfunction(thing) or (
            inspect.isclass(thing) and (attrs.has(thing) or hasattr(thing, "_fields"))
        ):
            functions[name] = thing
        for whole, function in functions.items():
            for parameter in inspect.signature(function).parameters.values():
                if words := shown(parameter.default):
                    yield f"sixgun.core.{whole}({parameter.name})", words
        for field in attrs.fields(thing) if inspect.isclass(thing) and attrs.has(thing) else ():
            if field.validator and type(field.default) in (int, float):
                yield f"sixgun.core.{name}.{field.name}", limits_of(field, field.default)


def only_widened(was, now):
    ranges = re.compile(r"(-?\d+|any) to (-?\d+|any)")
    old, new = (
        [
            (float(low.replace("any", "-inf")), float(high.replace("any", "inf")))
            for low, high in ranges.findall(each)
        ]
        for each in (was, now)
    )
    same_otherwise = ranges.sub("", was) == ranges.sub("", now)
    return same_otherwise and all(b[0] <= a[0] and a[1] <= b[1] for a, b in zip(old, new, strict=True))


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        ("= 1 0 to any", True),
        ("= 1 -1 to 9", True),
        ("= 1 1 to 9", False),
        ("= 1 0 to 8", False),
        ("= 2 0 to 9", False),
    ],
)
def test_a_limit_may_only_widen(now, fits):
    assert only_widened("= 1 0 to 9", now) is fits


def test_no_limit_or_default_of_a_plugin_s_number_changes(keeps):
    keeps("limits.txt", dict(each for plugin in PLUGINS for each in numbers_of(plugin)), only_widened)


def test_no_default_of_the_core_changes(keeps):
    keeps("defaults.txt", dict(defaults_in_the_core()), only_widened)
