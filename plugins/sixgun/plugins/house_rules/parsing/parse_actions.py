"""Parses one custom action or card, and writes its rulebook text. A card in hand is read as an action."""

from collections.abc import Mapping
from typing import Any

from attrs import Factory, field, frozen, validators

from sixgun.core import InputError, Kind, When, listing, normalise, structure

from ..grammar import scope, then
from ..grammar.known_names import Words
from .house_rule import CommonKeys, Cost, HouseRule, Reacts, ReactsTo, build_rule
from .parse_counters import find_counter
from .parse_decks import find_deck

_COPIES_VALIDATORS = [validators.ge(1), validators.le(50)]
_PHRASE_BY_WINDOW = {
    When.BEFORE_TURN: "is about to take a turn",
    When.ALONG_MOVE: "is on the move",
    When.AFTER_MOVE: "has moved",
    When.ATTACK_DECLARED: "is about to attack",
    When.AFTER_ACTION: "has acted",
    When.AFTER_TURN: "has had a turn",
}
_ACTION_KEYS = ("kind", "target", "worth", "costs", "reacts", "to")
"""The keys that are only for something that a side chooses to play."""


@frozen(kw_only=True)
class WrittenAction(CommonKeys):
    """One of a file's `[[actions]]`, as written."""

    then: Any
    kind: Kind = Kind.OTHER
    target: bool = False
    worth: float = 0.1
    costs: dict[str, int] = Factory(dict)
    reacts: tuple[When, ...] | None = None
    to: ReactsTo | None = None


@frozen(kw_only=True)
class WrittenCard(WrittenAction):
    """One of a file's `[[cards]]`, as written."""

    copies: int = field(default=1, validator=_COPIES_VALIDATORS)
    deck: str | None = None
    at_once: bool = False


def read_action(name: str, data: Mapping[str, Any], words: Words) -> HouseRule:
    written = structure(WrittenAction, data)
    if normalise(name) in words.rules.catalog.words("actions") and not words.claim("actions", name):
        raise InputError("the rules have an action of this name already")
    return _build_action(name, written, words, "A reaction" if written.reacts else "An action")


def read_card(name: str, data: Mapping[str, Any], words: Words) -> HouseRule:
    written = structure(WrittenCard, data)
    if written.deck is None:
        _refuse(data, (*_ACTION_KEYS, "at-once"), "it is for a card in hand, which names its `deck`")
        text = f"{written.copies} cards in the turn deck" if written.copies > 1 else "A card in the turn deck"
        terms = "Play it when it comes up in the turn deck." * bool(written.description)
        steps = then.read(written.then, words, scope.CARD)
        return build_rule(name, written, words, text, scope.CARD, terms, steps=steps, copies=written.copies)
    try:
        deck = find_deck(words.rules, written.deck)
    except InputError as error:
        raise error.under("deck") from None
    _refuse(data, ("secret",), "a card in hand is secret until it is played, whichever side holds it")
    text = f"{deck} card" + f" (one of {written.copies})" * (written.copies > 1)
    fields: dict[str, Any] = {"copies": written.copies, "deck": normalise(deck), "at_once": written.at_once}
    if written.at_once:
        _refuse(data, _ACTION_KEYS, "nobody chooses to play a card that has `at_once`")
        return _build_action(name, written, words, text, "Play it as soon as it is drawn.", **fields)
    return _build_action(name, written, words, text, "Play it as a figure's action.", **fields)


def _refuse(data: Mapping[str, Any], keys: tuple[str, ...], cause: str) -> None:
    """Raise `InputError` with `cause` if `data` has any of `keys`."""
    for key in data:
        if normalise(key) in keys:
            raise InputError(cause, place=key)


def _build_action(
    name: str, written: WrittenAction, words: Words, text: str, played: str = "", **fields: Any
) -> HouseRule:
    """Build an action or a card in hand. `played` says when it is played, unless it is a reaction."""
    reacts, costs = _read_reacts(written), _read_costs(written.costs, words)
    if written.target:
        within = scope.TARGETED_ACTION
        text += " against an enemy in sight" * (not reacts)
    elif reacts and reacts.windows == (When.ATTACK_DECLARED,):
        within = scope.OFFER._replace(called="a reaction to an attack")
    else:
        within = scope.UNTARGETED_ACTION
    prices = [f"{cost.amount} of {cost.counter.in_a_sentence}" for cost in costs]
    terms = [
        _reaction_text(reacts, written.target) if reacts else played,
        f"The figure pays {listing(prices)}." * bool(prices),
    ]
    return build_rule(
        name,
        written,
        words,
        text,
        within,
        " ".join(filter(None, terms)),
        steps=then.read(written.then, words, within),
        kind=written.kind,
        target=written.target,
        worth=written.worth,
        costs=costs,
        reacts=reacts,
        **fields,
    )


def _read_reacts(written: WrittenAction) -> Reacts | None:
    if written.reacts is None:
        if written.to:
            raise InputError("it goes with `reacts`", place="to")
        return None
    if not written.reacts:
        raise InputError("the list is empty", place="reacts")
    if written.target and written.to == "self":
        raise InputError(
            "a reaction's target is the enemy that it answers, and there is none", place="target"
        )
    needs_range = written.target and any(normalise(key) == "range" for key in written.when | written.unless)
    return Reacts(tuple(dict.fromkeys(written.reacts)), written.to or "enemy", needs_range)


def _reaction_text(reacts: Reacts, target: bool) -> str:
    who = "the figure itself" if reacts.to == "self" else "an enemy in sight" if target else "an enemy"
    aimed = When.ATTACK_DECLARED if who == "an enemy" else None
    moments = [_PHRASE_BY_WINDOW[each] + " the figure" * (each is aimed) for each in reacts.windows]
    return f"Play it when {who} {listing(moments, 'or')}."


def _read_costs(written: Mapping[str, int], words: Words) -> tuple[Cost, ...]:
    costs: dict[str, Cost] = {}
    for name, amount in written.items():
        try:
            counter = find_counter(words.rules, name)
            most = counter.most - counter.least
            if not 1 <= amount <= most:
                raise InputError(f"expected 1 to {most:,}, the most that there can be to spend", place=name)
        except InputError as error:
            raise error.under("costs") from None
        costs[counter.key] = Cost(counter, amount)
    return tuple(costs.values())
