"""Finds from a fact's signature what it needs and gives, and checks that a kind of moment can supply it."""

import functools
import inspect
from typing import Any, get_type_hints

from sixgun.core import Figure, InputError, listing

from .known_names import Function, Words
from .scope import UNTARGETED_ACTION, Scope

NUMERIC_TYPES = (int, float, int | None, float | None)
"""The result types of the facts that give a number."""


@functools.cache
def is_about_a_figure(fact: Function) -> bool:
    return "figure" in inspect.signature(fact).parameters


@functools.cache
def result_type(fact: Function) -> Any:
    return get_type_hints(fact).get("return")


@functools.cache
def needs_a_figure(fact: Function) -> bool:
    """Return whether the fact is about a figure, and does not also take None for one."""
    return is_about_a_figure(fact) and get_type_hints(fact).get("figure") != Figure | None


def check_scope(word: str, fact: Function | None, scope: Scope) -> None:
    """Raise `InputError` if the role or fact `word` cannot be tested in the kind of moment `scope`."""
    if scope.lacks(word):
        hint = "; a figure's own are its `conditions`" if word == "condition" else ""
        raise InputError(f"{scope.called} has no {word}{hint}")
    if fact and needs_a_figure(fact):
        check_has_a_figure(scope)


def check_has_a_figure(scope: Scope) -> None:
    if scope.lacks("figure"):
        if scope.roles:
            say_whose = "say whose, as in target = { ... } or attacker = { ... }"
            raise InputError(f"{scope.called} is about two figures; {say_whose}")
        raise InputError(f"{scope.called} is about no figure; count some with `standing` or `down`")


def check_kinds(
    word: str, fact: Function | None, scope: Scope, words: Words, place: str, wants_cover: bool
) -> None:
    """Warn if one of the rolls, actions or events that a rule names lacks the role or fact `word`.

    An `unless` is of use so long as one of them has it. With `wants_cover`, a moment with nothing to be
    `behind` counts as lacking it too.
    """
    word = "figure" if fact and needs_a_figure(fact) else word
    lacking = [
        kind.called for kind in scope.kinds if kind.lacks(word) or (wants_cover and kind.lacks("behind"))
    ]
    if lacking and (place != "unless" or len(lacking) == len(scope.kinds)):
        has = "has" if len(lacking) == 1 else "have"
        words.never(f"its `{place}` asks for the {word}, and {listing(lacking)} {has} none")
    for kind in scope.kinds:
        if not kind.sure and UNTARGETED_ACTION.lacks(word):
            words.note(f"only its plugin can say whether {kind.called} has the {word}; `simulate` will show")
