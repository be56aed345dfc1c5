"""What a file may write for zones, tokens, locks and objectives, for `sixgun schema`."""

from typing import Any

from sixgun.core import Ruleset

from .figure_filter import FACT_NAMES
from .parsing import WrittenLock, WrittenObjective, WrittenToken, WrittenZone

_TIME = {"$ref": "#/definitions/house-rules.when"}
_FILTERS = {fact: {"$ref": f"{_TIME['$ref']}/properties/{fact}"} for fact in FACT_NAMES}
_FIGURES = (["figure"], {"type": "object", "properties": _FILTERS, "additionalProperties": False})
_KEYS_OF_AIMS = {"who": _FIGURES, "to": "zone"}
"""The keys that some kinds of objective read besides their own."""


def _objective(rules: Ruleset) -> dict[str, object]:
    """Return the shape of an objective, with a key for each kind that any installed plugin adds.

    Another plugin's kind may read any keys, so while one is installed no key is refused.
    """
    keys: dict[str, object] = {}
    theirs = False
    for name, plugin in rules.catalog.plugins.items():
        for module in (plugin.module, *plugin.manifest.modules):
            for kind in getattr(module, "objective_kinds", list)() or ():
                summary = (kind.__doc__ or "").strip().partition("\n")[0]
                keys.setdefault(kind.key, {"type": Any, "description": summary, "x-plugin": name})
                theirs |= not kind.__module__.startswith(f"{__package__}.")
    return {"type": WrittenObjective, "properties": keys | _KEYS_OF_AIMS, "additionalProperties": theirs}


WRITTEN: dict[str, object] = {
    "zones": WrittenZone,
    "zones.opens": _TIME,
    "zones.moves.when": _TIME,
    "tokens": WrittenToken,
    "tokens.carried_by": "figure",
    "locks": WrittenLock,
    "locks.holds": ["token or figure"],
    "locks.side": ["side"],
    "objectives": _objective,
    "objectives.side": ["side"],
    "objectives.put_down": _FIGURES,
    "objectives.protect": _FIGURES,
    "objectives.reach": "zone",
    "objectives.leave": "zone",
    "objectives.hold": "zone",
    "objectives.carry": "token",
    "objectives.open": "lock",
    "objectives.survive": _TIME,
    "then.give": "token",
    "then.take": "token",
}
