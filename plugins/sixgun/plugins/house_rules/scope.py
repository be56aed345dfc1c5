"""What a moment can tell, so that a rule which asks it for anything else is refused when it is read."""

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
PARTICULAR = frozenset(word for words in _BY_FIELD.values() for word in words)


class Scope(NamedTuple):
    """`has` are the roles and the facts that only some moments have. `called` is for an error."""

    called: str
    has: frozenset[str] = frozenset()

    def lacks(self, word: str) -> bool:
        return word in PARTICULAR and word not in self.has

    @property
    def roles(self) -> list[str]:
        return [role for role in ROLES if role in self.has]


ROLL = Scope("a roll", frozenset({"figure", *_ATTACK, "hit"}))
OFFER = Scope("an action", frozenset({"figure", *_ATTACK}))
DEED = Scope("an action with no target", frozenset({"figure"}))
AIMED_DEED = Scope("this action", frozenset({*ROLES, "range"}))
CARD = Scope("a card")
ROW = Scope("a row", frozenset(ROLES))
TIME = Scope("a time")


def of_event(event: type[Event]) -> Scope:
    """Events of any plugin are read by the names of their fields."""
    fields = attrs.fields_dict(event)
    has = {word for name in fields for word in _BY_FIELD.get(name, ())}
    if "attack" in fields or "harm" in fields:
        has.discard("figure")
    return Scope(event.type, frozenset(has | {"attacker", "target"} if event is Downed else has))
