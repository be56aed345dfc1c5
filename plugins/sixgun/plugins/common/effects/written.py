"""What a file may write for each effect that has its own reader, for `sixgun schema`."""

from typing import Literal

from sixgun.core import GunState, Point, Severity

from .acts import HitSpec
from .states import GunSpec, WoundSpec

_AT = ("place", Point)
_SPOT_KEYS = {"at": (*_AT, bool), "facing": float}
_SPOT = {"type": "object", "properties": _SPOT_KEYS, "additionalProperties": False}

WRITTEN: dict[str, object] = {
    "then.impose": ["condition"],
    "then.clear": ["condition"],
    "then.wound": (Literal["light", "serious"], WoundSpec),
    "then.wound.location": "location",
    "then.heal": (bool, Literal["latest", "all", "light", "serious"], {"type": "integer", "minimum": 1}),
    "then.gun": (GunState, GunSpec),
    "then.gun.weapon": "weapon",
    "then.modifier": {"type": "object", "additionalProperties": int, "x-keys": "roll"},
    "then.hit": (bool, Severity, HitSpec),
    "then.place": (*_AT, _SPOT),
    "then.arrive": (bool, *_AT, _SPOT),
    "then.revive": (bool, *_AT, _SPOT | {"properties": _SPOT_KEYS | {"clear": ["condition"]}}),
    "then.send": (*_AT, Literal["nowhere"]),
    "then.follow": ("figure", Literal["nobody"]),
    "then.side": "side",
    "then.controller": ("side or player", Literal["own side"]),
    "then.ally": ["side"],
    "then.break_alliance": ["side"],
    "then.win": ["side"],
    "then.switch_off": "rule",
    "then.switch_on": "rule",
}
