"""Lists the roles and facts that each kind of moment has, so that parsing can refuse any others."""

from typing import NamedTuple

import attrs

from sixgun.core import Downed, Event

ROLES = ("figure", "attacker", "target")
_ATTACK = ("attacker", "target", "range", "cover", "from", "action")
_BY_FIELD = {
    "figure": ("figure",),
    "attack": _ATTACK,
    "offer": _ATTACK,
    "harm": (*_ATTACK, "hit", "severity", "location"),
    "hits": ("hits",),
    "condition": ("condition",),
}
_SITUATIONAL = frozenset(word for words in _BY_FIELD.values() for word in words)


class Scope(NamedTuple):
    """The roles and facts that one kind of moment `has`, beyond those that every moment has.

    `called` names the kind of moment in error messages.
    """

    called: str
    has: frozenset[str] = frozenset()

    def lacks(self, word: str) -> bool:
        return word in _SITUATIONAL and word not in self.has

    @property
    def roles(self) -> list[str]:
        return [role for role in ROLES if role in self.has]


ROLL = Scope("a roll", frozenset({"figure", *_ATTACK, "hit"}))
OFFER = Scope("an action", frozenset({"figure", *_ATTACK}))
UNTARGETED_ACTION = Scope("an action with no target", frozenset({"figure"}))
TARGETED_ACTION = Scope("this action", frozenset({*ROLES, "range"}))
CARD = Scope("a card")
ROW = Scope("a row", frozenset(ROLES))
TIME = Scope("a time")


def of_event(event: type[Event]) -> Scope:
    """Return the scope of any plugin's event class, judged by the names of its fields.

    For example, an event with an `attack` field has an attacker, a target and a range.
    """
    fields = attrs.fields_dict(event)
    has = {word for name in fields for word in _BY_FIELD.get(name, ())}
    if "attack" in fields or "harm" in fields:
        has.discard("figure")
    return Scope(event.type, frozenset(has | {"attacker", "target"} if event is Downed else has))
