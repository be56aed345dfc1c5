"""Warns of parts of a rule that are each well formed, but that cannot all be true at once."""

from collections.abc import Mapping, Sequence

from sixgun.core import listing, normalise

from .known_names import Words

_SHOTS = frozenset(
    (
        "shoot",
        "aimed",
        "blaze",
        "both-blaze",
        "both-deliberate",
        "both-pistols",
        "covering",
        "deliberate",
        "fan",
    )
)
_BLOWS = frozenset({"fight"})
_MOVES = frozenset({"move", "move-and-fire", "reposition", "ride", "drive"})
_CHORES = frozenset({"pass", "reload", "fix-gun", "recover"})
"""Some of the actions in which a figure neither moves nor attacks."""

_ACTIONS_RULED_OUT = {
    "roll": {
        **dict.fromkeys(("move", "ride", "drive"), _SHOTS | _CHORES | {"aim"}),
        **dict.fromkeys(("shoot", "save"), _BLOWS | _CHORES | {"aim"}),
        **dict.fromkeys(("fight", "defend"), _SHOTS | _CHORES | {"aim"}),
    },
    "event": dict.fromkeys(("attack", "attack-ended"), _CHORES),
    "hit": {"shot": _BLOWS | _CHORES, "blow": _SHOTS | _CHORES},
    "action": {
        name: (_SHOTS | _BLOWS | _MOVES | _CHORES) - sort
        for sort in (_SHOTS, _BLOWS, _MOVES, _CHORES)
        for name in sort
    },
}
"""For some of Sixgun's own rolls, events, hits and actions: the values that the fact `action` never has."""
_COUNTS = ("standing", "down", "near")
"""The facts that count figures. One count says nothing of another that selects its figures otherwise."""
_FACTS_WITH_ONE_VALUE = ("side", "name", "class")


def names_given(table: Mapping[str, object], fact: str) -> list[str]:
    """Return the names that a table of facts gives for `fact`. They are checked when the table is parsed."""
    given = next((value for key, value in table.items() if normalise(key) == fact), [])
    names = given if isinstance(given, list) else [given]
    return [normalise(name) for name in names if isinstance(name, str)]


def warn_of_wrong_action(what: str, names: Sequence[str], when: Mapping[str, object], words: Words) -> None:
    """Warn if a `when` asks only for actions that never go with `names`, which are of the kind `what`."""
    asked, ruled_out = names_given(when, "action"), _ACTIONS_RULED_OUT[what]
    if asked and names and all(ruled_out.get(name, frozenset()).issuperset(asked) for name in names):
        words.never(
            f"its `when` asks for the action {listing(asked, 'or')}, "
            f"which never goes with the {what} {listing(names, 'or')}"
        )


def warn_if_all_are_barred(
    wanted: Mapping[str, object], barred: Mapping[str, object], keys: tuple[str, str], words: Words
) -> None:
    """Warn if whatever fits the facts `wanted` must fit the facts `barred`. `keys` name the two tables."""
    if barred and _implies(wanted, barred):
        words.never(f"whatever fits its `{keys[0]}` is ruled out by its `{keys[1]}`")


def _implies(given: object, other: object) -> bool:
    """Return whether the value `given` for a fact, or table of facts, is plainly no wider than `other`."""
    if isinstance(given, Mapping) and isinstance(other, Mapping):
        mine = {normalise(key): value for key, value in given.items()}
        theirs = {normalise(key): value for key, value in other.items()}
        return all(
            key in mine and (mine[key] == value if key in _COUNTS else _implies(mine[key], value))
            for key, value in theirs.items()
        )
    return _spellings(given) <= _spellings(other)


def _spellings(value: object) -> set[str]:
    values = value if isinstance(value, list) else [value]
    return {
        normalise(each) if isinstance(each, str) and each[:1].isalpha() else repr(each) for each in values
    }


def warn_if_nobody_fits(who: Mapping[str, object], only: Mapping[str, object], words: Words) -> None:
    """Warn if a step's `who` and `only` want different values of a fact of which a figure has just one."""
    for fact in _FACTS_WITH_ONE_VALUE:
        first, second = names_given(who, fact), names_given(only, fact)
        if first and second and set(first).isdisjoint(second):
            words.never(f"no figure's {fact} is both {listing(first, 'or')} and {listing(second, 'or')}")
