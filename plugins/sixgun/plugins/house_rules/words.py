"""Checking the names that a house rule uses against those that exist."""

from collections.abc import Callable, Iterable
from typing import Any, get_args

from sixgun.core import (
    Aspect,
    Cover,
    HitKind,
    InputError,
    Ruleset,
    Severity,
    look_up,
    name_of,
    normalise,
    structure,
    unknown,
)

Function = Callable[..., Any]


class Words:
    """Names are checked against every installed plugin's, so that one house rule suits any variant."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.noted: list[str] = []
        plugins = rules.catalog.plugins.values()
        self.facts = {str(normalise(name_of(f))): f for p in plugins for f in p.manifest.facts}
        self.effects = {str(normalise(name_of(f))): f for p in plugins for f in p.manifest.effects}
        self._idle = {
            f: p.name
            for p in plugins
            if p not in rules.plugins
            for f in (*p.manifest.facts, *p.manifest.effects)
        }
        conditions = [*rules.conditions, *(name for p in plugins for name in p.data.conditions)]
        self._known: dict[str, Iterable[str]] = {
            "class": rules.classes,
            "weapon": [*rules.weapons, *(name for p in plugins for name in p.data.weapons)],
            "trait": [trait for p in plugins for trait in p.manifest.traits],
            "condition": [*conditions, *(item.name for item in rules.items("conditions"))],
            "action": [*rules.catalog.words("actions"), *(item.name for item in rules.items("actions"))],
            "roll": rules.catalog.words("rolls"),
            "event": rules.catalog.events,
            "table": [item.name for item in rules.items("tables")],
            "cover": list(Cover),
            "from": list(Aspect),
            "severity": list(Severity),
            "hit": get_args(HitKind),
        }

    def one(self, what: str, text: object) -> str:
        """A name, normalised. A side or a figure that the scenario lacks is noted, and is no error."""
        what, name = (
            {"name": "figure", "traits": "trait", "conditions": "condition"}.get(what, what),
            structure(str, text),
        )
        if what in self._known:
            look_up(what, name, self._known[what])
        elif what in ("side", "figure") and (scenario := self.rules.scenario):
            sides, figures = scenario.sides, [figure for _, _, figure in scenario.figures()]
            there = [each.name for each in (sides if what == "side" else figures)]
            if normalise(name) not in map(normalise, there):
                hint = unknown(what, name, there).cause.rpartition("; ")[2]
                self.noted.append(f"this scenario has no {what} {name!r}; {hint}")
        return normalise(name)

    def several(self, what: str, value: object) -> tuple[str, ...]:
        if not (names := structure(tuple[str, ...], value)):
            raise InputError("the list is empty")
        return tuple(self.one(what, name) for name in names)

    def asleep(self, function: Function) -> bool:
        """A fact or an effect of a plugin that is not in play holds never, and does nothing."""
        if plugin := self._idle.get(function):
            self.noted.append(f"`{name_of(function)}` is set aside, since {plugin} is not in play")
        return bool(plugin)
