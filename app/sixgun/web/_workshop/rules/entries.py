"""The entries of a file's sections: which are house rules, and which make sense only in their scenario."""

from collections.abc import Iterator
from typing import Any

from sixgun.core import Catalog, Item, Ruleset, normalise

_PROSE = ("description", "say", "gained")
_SETS_OFF = ("on", "roll", "skip", "forbid")
"""The keys that say at which moments a house rule applies."""


def rule_sections(catalog: Catalog) -> list[str]:
    """Return the sections of the plugin that reads house rules, as the schema spells them."""
    owner = catalog.sections.get(normalise("house_rules"))
    return [spelt(section) for section, plugin in catalog.sections.items() if plugin == owner]


def spelt(section: str) -> str:
    return section.replace("-", "_")


def own_items(rules: Ruleset) -> list[Item]:
    """Return the entries of the file from which `rules` were loaded. Only the flags' layer is after its."""
    return [item for item in rules.mix.items if item.source == rules.mix.layers[-2].source]


def words_in(value: Any) -> Iterator[str]:
    """Yield every key and text within a value that may be the name of something."""
    if isinstance(value, dict):
        for key, each in value.items():
            if normalise(key) not in _PROSE:
                yield from (normalise(key), *words_in(each))
    elif isinstance(value, list):
        for each in value:
            yield from words_in(each)
    elif isinstance(value, str):
        yield normalise(value)


def tied_to_scenario(rules: Ruleset, *, in_order: bool = False) -> list[Item]:
    """Return a scenario's own entries that are no house rules, or that speak of its figures or places.

    With `in_order`, a rule is also tied if an earlier one that is tied applies at the same moment. The others
    can then be moved to a parent, whose rules come first, and the game is the same.
    """
    if rules.scenario is None:
        return []
    own, sections = own_items(rules), rule_sections(rules.catalog)
    words = {item.key: set(words_in(item.data)) for item in own}
    figures = {normalise(figure.name) for _, _, figure in rules.scenario.figures()}
    tied = {item.key for item in own if spelt(item.section) not in sections}

    def is_tied(item: Item, earlier: list[Item]) -> bool:
        if words[item.key] & (figures | {name for _, name in tied}):
            return True
        users = {key for key in words if item.key[1] in words[key]}
        if users and users <= tied:
            return True
        return in_order and any(each.key in tied and _moments(each) & _moments(item) for each in earlier)

    while more := {item.key for n, item in enumerate(own) if item.key not in tied and is_tied(item, own[:n])}:
        tied |= more
    return [item for item in own if item.key in tied]


def _moments(item: Item) -> set[tuple[str, ...]]:
    """Return when an entry applies. Those of a section that do not say are taken to apply together."""
    given = ((normalise(key), value) for key, value in item.data.items())
    found = {
        (item.section, key, word) for key, value in given if key in _SETS_OFF for word in words_in(value)
    }
    return {*found} or {(item.section,)}
