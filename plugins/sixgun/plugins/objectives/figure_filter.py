"""Parses and applies the filter that says which figures an objective is about."""

from collections.abc import Mapping
from typing import Self

from attrs import frozen

from sixgun.core import Figure, InputError, listing, look_up, normalise, structure
from sixgun.plugins.house_rules import Words

_PHRASE_BY_FACT = {
    "name": "named {}",
    "side": "of the {} side",
    "class": "of {} class",
    "tags": "marked {}",
    "traits": "with {}",
}
FACT_NAMES = tuple(_PHRASE_BY_FACT)


@frozen
class FigureFilter:
    """Selects figures by name, side, class, tags or traits, which are public and never change."""

    facts: dict[str, tuple[str, ...]]
    """For each fact that is tested, such as `side`, the normalised values of which a figure needs one."""
    words: str
    """The selected figures in rulebook text, such as `those of the Law side`."""

    @classmethod
    def read(cls, given: object, words: Words, place: str) -> Self:
        """Parse `given`, which is names or a table of facts. An error is reported under the key `place`."""
        try:
            table = given if isinstance(given, Mapping) else {"name": given}
            spelt = {
                look_up("fact", key, FACT_NAMES): structure(tuple[str, ...], v) for key, v in table.items()
            }
            facts = {fact: words.several(fact, values) for fact, values in spelt.items()}
        except InputError as error:
            raise error.under(place) from None
        if list(spelt) == ["name"]:
            return cls(facts, listing(spelt["name"]))
        said = [_PHRASE_BY_FACT[fact].format(listing(values, "or")) for fact, values in spelt.items()]
        return cls(facts, " ".join(["those", listing(said)]) if said else "everyone")

    def words_for(self, count: int | None) -> str:
        """Return the words for `count` of the selected figures, or with None for all of them."""
        if list(self.facts) == ["name"]:
            return (
                self.words
                if count is None or count >= len(self.facts["name"])
                else f"{count} of {self.words}"
            )
        some = "every figure" if count is None else "a figure" if count == 1 else f"{count} figures"
        return some + self.words.removeprefix("those") if self.facts else some

    def fits(self, figure: Figure) -> bool:
        """Return whether the filter selects this figure."""
        has = ([figure.name], [figure.side], [figure.class_], figure.tags, figure.traits)
        return all(
            any(normalise(word) in self.facts[fact] for word in own)
            for fact, own in zip(FACT_NAMES, has, strict=True)
            if fact in self.facts
        )
