"""The shapes of a `when` and a `then`, with every installed plugin's facts and effects."""

import inspect
from collections.abc import Iterator, Mapping
from typing import Any, get_origin, get_type_hints

from sixgun.core import Aspect, Cover, Effect, HitKind, Ruleset, Severity, name_of, normalise

from ..grammar import facts
from ..grammar.comparisons import COMPARISON_BY_BOUND
from ..grammar.fact_needs import NUMERIC_TYPES, is_about_a_figure
from ..grammar.known_names import ANY_COVER, NAME_KIND_BY_FACT, Function, Words
from ..grammar.then import WrittenStep
from ..grammar.when import ATTACK_ROLES

Shape = dict[str, Any]

_CHOICES_BY_FACT = {"cover": Cover, "from": Aspect, "severity": Severity, "hit": HitKind}


def defined(name: str) -> Shape:
    """Return a reference to the shape that this plugin declares as `name`."""
    return {"$ref": f"#/definitions/house-rules.{name}"}


def table_of(keys: Mapping[str, object]) -> Shape:
    """Return the shape of a table that may have these keys, and no others."""
    return {"type": "object", "properties": dict(keys), "additionalProperties": False}


def bounds(limit: object) -> Shape:
    """Return the keys `over`, `at_least` and so on, each of the shape `limit`."""
    return {
        bound.replace("-", "_"): {
            "type": (limit,),
            "description": f"It must be {bound.replace('-', ' ')} this.",
        }
        for bound in COMPARISON_BY_BOUND
    }


def declared(rules: Ruleset, what: str) -> Iterator[tuple[str, Function, str]]:
    """Yield the name, the function and the plugin of each of the `facts` or the `effects`."""
    plugins = rules.catalog.plugins.values()
    owners = {name_of(each): plugin.name for plugin in plugins for each in getattr(plugin.manifest, what)}
    functions = getattr(Words(rules), what)
    for name, plugin in owners.items():
        yield name, functions[normalise(name)], plugin


def when(rules: Ruleset) -> Shape:
    """Return the shape of a table of any facts."""
    helps = rules.catalog.words("facts")
    keys: Shape = dict.fromkeys(ATTACK_ROLES, defined("figure_facts"))
    for name, fact, plugin in declared(rules, "facts"):
        keys[name] = {"type": _value_of_fact(fact, rules), "description": helps[name], "x-plugin": plugin}
        if fact is facts.behind:
            keys[name]["x-also"] = [ANY_COVER]
    return table_of(keys)


def figure_facts(rules: Ruleset) -> Shape:
    """Return the shape of a table of facts about one figure."""
    names = [name for name, fact, _ in declared(rules, "facts") if is_about_a_figure(fact)]
    return table_of({name: defined(f"when/properties/{name.replace('/', '~1')}") for name in names})


def step(rules: Ruleset) -> Shape:
    """Return the shape of one step of a `then`. An effect with its own reader declares its own shape."""
    helps, effects = rules.catalog.words("effects"), {}
    for name, effect, plugin in declared(rules, "effects"):
        has_reader = getattr(effect, "sixgun_effect", Effect()).read
        effects[name] = {
            "type": Any if has_reader else _annotation(effect, "value", bool),
            "description": helps[name],
            "x-plugin": plugin,
            "x-needs-figure": "figure" in inspect.signature(effect).parameters,
        }
    return {"type": WrittenStep, "properties": effects, "additionalProperties": False}


def _annotation(function: Function, name: str, otherwise: object) -> object:
    """Return the type of an argument or of the `return`. One that cannot be resolved allows anything."""
    try:
        return get_type_hints(function).get(name, otherwise)
    except NameError:
        return Any


def _value_of_fact(fact: Function, rules: Ruleset) -> object:
    """Return the shape of what `when.read` takes for a fact."""
    name, gives = name_of(fact), _annotation(fact, "return", None)
    kind = _CHOICES_BY_FACT.get(name) or NAME_KIND_BY_FACT.get(name, name)
    if fact in facts.COUNTING_FACTS:
        keys = bounds(float) | figure_facts(rules)["properties"]
        is_near = fact is facts.near
        return table_of({"within": float} | keys) | {"required": ["within"]} if is_near else table_of(keys)
    if get_origin(gives) in (Mapping, dict):
        return {"type": "object", "additionalProperties": defined("number_test"), "x-keys": kind}
    if "value" in inspect.signature(fact).parameters:
        return [kind]
    if gives in (bool, Any):
        return gives
    if gives in NUMERIC_TYPES:
        return defined("number_test")
    return ([kind], table_of(bounds(kind))) if fact in (facts.class_, facts.severity) else [kind]
