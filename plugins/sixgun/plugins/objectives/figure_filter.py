"""Parses and applies the filter that says which figures an objective is about."""

from collections.abc import Mapping
from typing import Self

from attrs import frozen

from sixgun.core import Figure, InputError, listing, look_up, normalise, structure
from sixgun.plugins.house_rules import Words

_PHRASES = {
    "name": "named {}",
    "side": "of the {} side",
    "class": "of {} class",
    "tags": "marked {}",
    "traits": "with {}",
}
_FACTS = tuple(_PHRASES)


@frozen
class FigureFilter:
    """Selects figures by name, side, class, tags or traits, which are public and never change."""

    facts: dict[str, tuple[str, ...]]
    words: str

    @classmethod
    def read(cls, given: object, words: Words, place: str) -> Self:
        try:
            table = given if isinstance(given, Mapping) else {"name": given}
            spelt = {look_up("fact", key, _FACTS): structure(tuple[str, ...], v) for key, v in table.items()}
            facts = {fact: words.several(fact, values) for fact, values in spelt.items()}
        except InputError as error:
            raise error.under(place) from None
        if list(spelt) == ["name"]:
            return cls(facts, listing(spelt["name"]))
        said = [_PHRASES[fact].format(listing(values, "or")) for fact, values in spelt.items()]
        return cls(facts, " ".join(["those", listing(said)]) if said else "everyone")

    def fits(self, figure: Figure) -> bool:
        has = ([figure.name], [figure.side], [figure.class_], figure.tags, figure.traits)
        return all(
            any(normalise(word) in self.facts[fact] for word in own)
            for fact, own in zip(_FACTS, has, strict=True)
            if fact in self.facts
        )
