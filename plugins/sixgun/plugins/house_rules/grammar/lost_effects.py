"""Warns of an effect that can do nothing, with its value or to the figure that its rule's event is about."""

from typing import Any

from sixgun.core import Change, listing, normalise

from .known_names import Words
from .scope import ROLES

_NEED_IT_AWAKE = ("free-turn", "free-shot", "step", "morale")
_NEED_IT_PRESENT = (
    *("impose", "clear", "hit", "remove", "wound", "heal", "gun", "modifier"),
    *("place", "send", "follow", "side", "controller", "give", "take"),
)
_LOST_BY_EVENT = {
    "down": ("is out of the fight", (*_NEED_IT_AWAKE, "give", "take")),
    "escape": ("has left the table", (*_NEED_IT_AWAKE, *_NEED_IT_PRESENT)),
    "herd": ("is an animal", ("free-shot", "morale", "gun")),
}
"""For some events: what is so of the event's figure, and the effects that can therefore do nothing to it."""


def warn_of_lost_effects(written: Any, types: tuple[str, ...], words: Words) -> None:
    """Check the `then` of a rule that these `types` of event set off. It has been parsed already.

    Only its first effects are judged, since they may make the figure fit for the others.
    """
    first = written[0] if isinstance(written, list) else written
    step = {str(normalise(key)): value for key, value in first.items() if value is not False}
    who = normalise(str(step.get("who", "figure")))
    if "within" in step or who not in ROLES:
        return
    if "arrive" in step:
        words.never(f"the {who} of {listing(types, 'or')} is on the table already, so `arrive` needs a `who`")
    if who == "figure" or (who == "target" and types == ("down",)):
        for key in step:
            if key == "revive" or (key == "clear" and "down" in types):
                return
            if all(each in _LOST_BY_EVENT and key in _LOST_BY_EVENT[each][1] for each in types):
                state, effect = _LOST_BY_EVENT[types[0]][0], key.replace("-", "_")
                words.never(f"the {who} of {listing(types, 'or')} {state}, so `{effect}` needs a `who`")


def warn_of_empty_change(change: Change, who: str | None, words: Words) -> None:
    """Check an effect's value. `who` is the step's, if the effect falls on that very figure."""
    name, value = change.name, change.value
    if name in ("follow", "send", "side", "place") and who in ROLES and getattr(value, "role", None) == who:
        if getattr(value, "facing", None) is None:
            words.never(f"`{name}` names the {who} and also falls on the {who}, so it needs another `who`")
    elif name == "ally" and isinstance(value, tuple) and len(set(value)) < 2:
        words.never("`ally` takes a list of at least two sides")
    elif name == "step" and isinstance(value, float) and value <= 0:
        words.never("`step` takes more than 0 inches")
