"""Lists the roles and facts that each kind of moment has, so that parsing can refuse any others."""

from typing import NamedTuple

import attrs

from sixgun.core import Downed, Event

ROLES = ("figure", "attacker", "target")
"""The parts that a figure can play in a `Moment`."""
_ATTACK_WORDS = ("attacker", "target", "range", "cover", "from", "action")
"""The roles and facts that any moment with an attack has."""
_WORDS_BY_EVENT_FIELD = {
    "figure": ("figure",),
    "attack": _ATTACK_WORDS,
    "offer": _ATTACK_WORDS,
    "harm": (*_ATTACK_WORDS, "hit", "severity", "location"),
    "hits": ("hits",),
    "condition": ("condition",),
}
"""The roles and facts that an event has, for each field name that its class may have."""
_SITUATIONAL_WORDS = frozenset(word for words in _WORDS_BY_EVENT_FIELD.values() for word in words)
"""The roles and facts that only some kinds of moment have."""


class Scope(NamedTuple):
    """The roles and facts that one kind of moment `has`, beyond those that every moment has.

    `called` names the kind of moment in error messages.
    """

    called: str
    has: frozenset[str] = frozenset()

    def lacks(self, word: str) -> bool:
        """Return whether `word` is a role or a fact that this kind of moment does not have."""
        return word in _SITUATIONAL_WORDS and word not in self.has

    @property
    def roles(self) -> list[str]:
        return [role for role in ROLES if role in self.has]


# The scope of each place where a file can write a `when` or a `then`, other than a rule with `on`.
ROLL = Scope("a roll", frozenset({"figure", *_ATTACK_WORDS, "hit"}))
OFFER = Scope("an action", frozenset({"figure", *_ATTACK_WORDS}))
UNTARGETED_ACTION = Scope("an action with no target", frozenset({"figure"}))
TARGETED_ACTION = Scope("this action", frozenset({*ROLES, "range"}))
CARD = Scope("a card")
ROW = Scope("a row", frozenset(ROLES))
"""The scope of the `then` in a table's row."""
TIME = Scope("a time")
"""The scope of a `when` that only says when something happens, such as a zone opening."""


def of_event(event: type[Event]) -> Scope:
    """Return the scope of any plugin's event class, judged by the names of its fields.

    For example, an event with an `attack` field has an attacker, a target and a range.
    """
    fields = attrs.fields_dict(event)
    has = {word for name in fields for word in _WORDS_BY_EVENT_FIELD.get(name, ())}
    if "attack" in fields or "harm" in fields:
        has.discard("figure")
    return Scope(event.type, frozenset(has | {"attacker", "target"} if event is Downed else has))
