"""Parses one custom action or card, and writes its rulebook text."""

from collections.abc import Mapping
from typing import Any

from attrs import evolve, field, frozen, validators

from sixgun.core import InputError, Kind, normalise, structure

from . import scope, then
from .house_rule import CommonKeys, HouseRule, build_rule
from .known_names import Words


@frozen(kw_only=True)
class _WrittenAction(CommonKeys):
    """One of a file's `[[actions]]`, as written."""

    then: Any
    kind: Kind = Kind.OTHER
    target: bool = False
    worth: float = 0.1


@frozen(kw_only=True)
class _WrittenCard(CommonKeys):
    """One of a file's `[[cards]]`, as written."""

    then: Any
    copies: int = field(default=1, validator=[validators.ge(1), validators.le(50)])


def read_action(name: str, data: Mapping[str, Any], words: Words) -> HouseRule:
    written = structure(_WrittenAction, data)
    if normalise(name) in words.rules.catalog.words("actions") and not words.claim("actions", name):
        raise InputError("the rules have an action of this name already")
    within = scope.TARGETED_ACTION if written.target else scope.UNTARGETED_ACTION
    text = f"An action{' against an enemy in sight' * written.target}"
    made = build_rule(name, written, words, text, within, steps=then.read(written.then, words, within))
    return evolve(made, kind=written.kind, target=written.target, worth=written.worth)


def read_card(name: str, data: Mapping[str, Any], words: Words) -> HouseRule:
    written = structure(_WrittenCard, data)
    text = f"{written.copies} cards in the turn deck" if written.copies > 1 else "A card in the turn deck"
    steps = then.read(written.then, words, scope.CARD)
    return build_rule(name, written, words, text, scope.CARD, steps=steps, copies=written.copies)
