"""Lists the roles and facts that each kind of moment has, so that parsing can refuse any others."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import attrs

from sixgun.core import Downed, Event, Ruleset, listing, normalise

ROLES = ("figure", "attacker", "target")
"""The parts that a figure can play in a `Moment`."""
_COVER = frozenset({"cover", "behind"})
_FIGURE = _COVER | {"figure"}
"""The roles and facts of a moment about one figure."""
_PAIR = _COVER | {"attacker", "target", "range", "from"}
"""The roles and facts of a moment in which one figure attacks another, or acts against it."""
_ATTACK = _PAIR | {"action"}
_BLOW = _ATTACK - {"behind"}
"""The roles and facts of an attack in contact, where the cover is always `none`."""
_HARM = _ATTACK | {"hit", "severity", "location"}
_EVENT_FIELDS = {
    "figure": ("Figure", _FIGURE),
    "by": ("Figure", _FIGURE),
    "animal": ("Figure", _FIGURE),
    "attacker": ("Figure", frozenset({"attacker"})),
    "challenger": ("Figure", frozenset({"attacker", "target"})),
    "target": ("Figure", frozenset({"target"})),
    "attack": ("Attack", _ATTACK),
    "offer": ("Offer", _ATTACK),
    "move": ("Move", frozenset({"action"})),
    "hit": ("Hit", _ATTACK | {"hit"}),
    "harm": ("Harm", _HARM),
    "hits": ("tuple|list|Sequence|int", frozenset({"hits"})),
    "condition": ("str", frozenset({"condition", "action"})),
}
"""For each field that an event's class may have: the types that it can be, and the words that it gives."""
_SITUATIONAL_WORDS = frozenset(word for _, words in _EVENT_FIELDS.values() for word in words)
"""The roles and facts that only some kinds of moment have."""

_WORDS_BY_ROLL = {
    **dict.fromkeys(("shoot", "save", "draw", "quick", "detect"), _ATTACK),
    **dict.fromkeys(("fight", "defend"), _BLOW),
    **dict.fromkeys(("move", "ride", "drive", "control", "unlock"), _COVER | {"action"}),
    **dict.fromkeys(("morale", "coming-round"), _COVER),
    "grit": _ATTACK | {"hit"},
}
"""What each of Sixgun's own rolls has, besides the figure that rolls."""
DISTANCE_ROLLS = ("move", "ride", "drive")
"""The rolls that neither pass nor fail."""
_ACTIONS_WITH_A_TARGET = (
    *("shoot", "other", "aim", "aimed", "blaze", "both-blaze", "both-deliberate", "both-pistols"),
    *("challenge", "covering", "deliberate", "fan"),
)
_ATTACKS_WITH_NO_TARGET_YET = ("attack-bystander", "critter-turn", "lob", "shoot-at-marker")


class Scope(NamedTuple):
    """The roles and facts that one kind of moment `has`, beyond those that every moment has.

    `called` names the kind of moment in error messages.
    """

    called: str
    has: frozenset[str] = frozenset()
    kinds: tuple["Scope", ...] = ()
    """The narrower kinds of moment that a rule names. A word that only they lack gets a warning."""
    sure: bool = True
    """False for an add-on's roll or action, which may have less than `has` says."""

    def lacks(self, word: str) -> bool:
        """Return whether `word` is a role or a fact that this kind of moment does not have."""
        return word in _SITUATIONAL_WORDS and word not in self.has

    @property
    def roles(self) -> list[str]:
        return [role for role in ROLES if role in self.has]

    @property
    def measured(self) -> bool:
        """Whether there is always a target, whose cover is known without a question to a real table."""
        return not any(each.lacks("range") for each in (self, *self.kinds))


# The scope of each place where a file can write a `when` or a `then`, other than a rule with `on`.
ROLL = Scope("a roll", _FIGURE | _ATTACK | {"hit"})
OFFER = Scope("an action", _FIGURE | _ATTACK)
UNTARGETED_ACTION = Scope("an action with no target", _FIGURE)
TARGETED_ACTION = Scope("this action", _FIGURE | _PAIR)
LINE_OF_FIRE = Scope("a line of fire", _PAIR)
CARD = Scope("a card")
ROW = Scope("a row", frozenset(ROLES))
"""The scope of the `then` in a table's row."""
TIME = Scope("a time")
"""The scope of a `when` that only says when something happens, such as a zone opening."""


def of_rolls(names: Iterable[str]) -> Scope:
    """Return the scope of a rule about the rolls with these names."""
    return ROLL._replace(
        kinds=tuple(
            Scope(
                f"the {name} roll",
                _WORDS_BY_ROLL.get(name, ROLL.has) | {"figure"},
                (),
                name in _WORDS_BY_ROLL,
            )
            for name in names
        )
    )


def of_actions(names: Iterable[str], rules: Ruleset) -> Scope:
    """Return the scope of a rule about the actions with these names or kinds."""
    return OFFER._replace(kinds=tuple(_of_action(name, rules) for name in names))


def _of_action(name: str, rules: Ruleset) -> Scope:
    aimed, attacks, sure = name in _ACTIONS_WITH_A_TARGET, name in _ATTACKS_WITH_NO_TARGET_YET, True
    if written := [item.data for item in rules.items("actions") if normalise(item.name) == name]:
        keys = {str(normalise(key)): normalise(str(value)) for key, value in written[-1].items()}
        aimed, attacks = keys.get("target") in ("true", "yes"), keys.get("kind") in ("shoot", "fight")
    elif not any(name in plugin.data.actions for plugin in rules.catalog.plugins.values() if plugin.shipped):
        aimed, sure = True, False
    if name == "fight":
        return Scope(f"the action {name}", _BLOW | {"figure"})
    has = OFFER.has if aimed else (_FIGURE - _COVER if attacks else _FIGURE) | {"action"}
    return Scope(f"the action {name}", has, (), sure)


def of_events(types: tuple[str, ...], rules: Ruleset, actions: Iterable[str] = ()) -> Scope:
    """Return the scope of a rule with `on`, which may use only the roles and facts that all its events have.

    `actions` are those that the rule's `when` asks for.
    """
    events = [rules.catalog.events[each] for each in types]
    shared = frozenset.intersection(*(_words_of(event, attrs.fields_dict(event)) for event in events))
    kinds = [Scope(event.type, _words_of(event, readable_fields(event))) for event in events]
    if all("offer" in readable_fields(event) for event in events):
        acts = [_of_action(name, rules) for name in actions]
        kinds += [act._replace(has=act.has - _COVER) if act.lacks("target") else act for act in acts]
    return Scope(listing(types, "or"), shared, tuple(kinds))


def readable_fields(event: type[Event]) -> list[str]:
    """Return the fields of any plugin's event class that give roles or facts, judged by name and type."""
    return [
        field.name
        for field in attrs.fields(event)
        if field.name in _EVENT_FIELDS
        and re.search(rf"\b({_EVENT_FIELDS[field.name][0]}|Any|object)\b", _type_names(field.type))
    ]


def _type_names(annotation: object) -> str:
    """Return the text of a field's annotation. For a class, that is its name and those of its bases."""
    return str(getattr(annotation, "__mro__", (annotation, None))[:-1] or "Any") if annotation else "Any"


def _words_of(event: type[Event], fields: Iterable[str]) -> frozenset[str]:
    """Return the roles and facts that these `fields` give to an event."""
    given = [name for name in fields if name in _EVENT_FIELDS]
    has = frozenset(word for name in given for word in _EVENT_FIELDS[name][1])
    if {"attack", "harm"}.intersection(given):
        return has - {"figure"}
    return has | (_HARM if event is Downed else _PAIR if {"attacker", "target"} <= has else has)
