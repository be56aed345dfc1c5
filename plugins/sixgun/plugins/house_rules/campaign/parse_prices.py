"""Parses one of a file's `[prices]`, and writes its rulebook text."""

from collections.abc import Mapping
from typing import Any, Literal

from attrs import asdict, frozen

from sixgun.core import InputError, normalise, structure, unknown

from ..grammar import scope, then
from ..grammar.known_names import Words
from ..parsing.house_rule import CommonKeys, HouseRule, build_rule
from .books import loot_text
from .effects import skills_in


@frozen(kw_only=True)
class WrittenPrice:
    """One of a file's `[prices]`, as written."""

    costs: dict[str, int]
    then: Any = None
    for_: Literal["figure", "side"] | None = None
    when: dict[str, Any] | None = None
    unless: dict[str, Any] | None = None
    description: str = ""


@frozen(kw_only=True)
class Price(HouseRule):
    """Something that a side can buy between a campaign's fights."""

    loot: dict[str, int]
    """What it costs."""
    personal: bool
    """Whether it is bought for one figure, and not for a side."""
    recruits: bool


def read_price(name: str, data: Mapping[str, Any], words: Words) -> Price:
    written = structure(WrittenPrice, data)
    if not written.costs or min(written.costs.values()) < 1:
        raise InputError("expected amounts of 1 or more, such as { dollars = 30 }", place="costs")
    given = _implied_then(name, words) if written.then is None else written.then
    within = scope.UNTARGETED_ACTION._replace(called="a price")
    steps = then.read(given, words, within)
    entries = given if isinstance(given, list) else [given]
    recruits = any(normalise(key) == "recruit" for entry in entries for key in entry)
    keys = CommonKeys(when=written.when or {}, unless=written.unless or {}, description=written.description)
    terms = f"It costs {loot_text(written.costs)}."
    rule = build_rule(name, keys, words, "For sale between a campaign's fights", within, terms, steps=steps)
    personal = written.for_ == "figure" if written.for_ else not recruits
    return Price(**asdict(rule, recurse=False), loot=written.costs, personal=personal, recruits=recruits)


def _implied_then(name: str, words: Words) -> dict[str, str]:
    """Return the `then` of a price that has none, and is named for a weapon, a skill or a recruit's class."""
    belongings = [*words.rules.weapons, *skills_in(words.rules)]
    if normalise(name) in belongings:
        return {"gains": name}
    if normalise(name) in words.rules.classes:
        return {"recruit": name}
    cause = unknown("weapon, skill or class", name, [*belongings, *words.rules.classes]).cause
    raise InputError(f"{cause} (any other price needs a `then`)")
