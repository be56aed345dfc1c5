"""Terrain, figures and helpers that the shooting tests share."""

from types import ModuleType

from sixgun.core import (
    HitsTaken,
    Plugin,
    Rolled,
)

GRAZE = [1, 1]
"""The wound dice for a hit that changes nothing, whatever its power up to +1."""
FENCE = {"kind": "fence", "line": [[14.4, 15], [14.4, 21]]}
WALL = FENCE | {"kind": "wall"}


def add_on(*functions):
    """Make a plugin named `add-on` from these hook implementations."""
    module = ModuleType(functions[0].__module__)
    vars(module).update({function.__name__: function for function in functions})
    return Plugin.of(module, "add-on")


def cal(x, y, side="Law", **keys):
    """Return the scenario entry of a third figure, Cal."""
    return {"name": "Cal", "side": side, "at": [x, y], "facing": "west", **keys}


def rolls(s):
    """Return the scene's `shoot` rolls."""
    return [event.roll for event in s.events if isinstance(event, Rolled) and event.roll.name == "shoot"]


def hits(s):
    return [hit for event in s.events if isinstance(event, HitsTaken) for hit in event.hits]


def miss(s, words):
    """Take a shot at which every die is a 2, and give the steps of its first pool."""
    before = len(rolls(s))
    s.script.dice = [2] * 50
    s.do(words)
    s.script.dice = []
    return rolls(s)[before].steps


def move(s, figure, to):
    s.game.move(figure, s.game.space.route(figure, to, 10))


def gun(s, index=0):
    """Return the state of one of the attacker's guns."""
    return s.attacker.weapons[index].state
