"""Putting the prefix on the names in a variant or scenario, or taking it off, to suit a catalog."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar, cast

from attrs import evolve

from sixgun.core import (
    Catalog,
    FigureSpec,
    InputError,
    Name,
    Scenario,
    SideSpec,
    normalise,
    structure,
)
from sixgun.core._internal import STANDARD, Changes, label, merge, spelt

from .words import movable_words, our_words, plain_name

Spell = Callable[[str, str], Name]
"""Given a kind of name and a name, returns the name as a catalog has it."""
ChangesT = TypeVar("ChangesT", bound=Changes)
SpecT = TypeVar("SpecT", SideSpec, FigureSpec)


def respelt(changes: ChangesT, catalog: Catalog, *, shipped: bool = False) -> ChangesT:
    """Return a variant, scenario or set of flags, with Sixgun's names as `catalog` has them.

    The prefix is put on a name that has moved, if the file is `shipped`, and is taken off one that has not.
    """
    respellings = 0
    if isinstance(changes, Scenario):
        changes = cast(ChangesT, _with_briefings(changes, catalog, shipped))

    def spell(kind: str, name: str) -> Name:
        nonlocal respellings
        word, prefixed = (kind, plain_name(name)), normalise(name).startswith(STANDARD)
        if word not in catalog.moved and prefixed and word in our_words():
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


def _with_briefings(scenario: Scenario, catalog: Catalog, shipped: bool) -> Scenario:
    """Return a scenario with each plain key `briefing` read as its own, unless an add-on has that key."""

    def read(spec: Any, rest: str, kind: str, place: str) -> Any:
        keys = dict(getattr(spec, rest))
        key = next((key for key in keys if normalise(str(key)) == "briefing"), None)
        add_ons = (plugin for plugin in catalog.plugins.values() if not (plugin.shipped or shipped))
        if key is None or any((kind, "briefing") in movable_words(plugin) for plugin in add_ons):
            return spec
        if spec.briefing:
            raise InputError("'briefing' is given twice", place=place)
        text = structure(str, keys.pop(key), place=f"{place}.{key}".lstrip("."))
        return evolve(spec, briefing=text, **{rest: keys})

    sides = tuple(read(s, "keys", "figure_keys", f"sides{label(n, s)}") for n, s in enumerate(scenario.sides))
    briefed: Scenario = read(scenario, "sections", "top_level_keys", "")
    return briefed if sides == scenario.sides else evolve(briefed, sides=sides)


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
