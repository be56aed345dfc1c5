"""Who fights at the real table: a scenario's figures, a roster's, a campaign's, or names that are typed."""

import re
import shlex
from typing import Any

from attrs import evolve, frozen

from sixgun import campaign
from sixgun.api import Rules, Setup, load
from sixgun.api._internal import figure_keys
from sixgun.core import FigureSpec, InputError, Ruleset, Scenario, SideSpec, normalise, structure

from .._storage.file_listing import find
from .._storage.game_store import GameStore

_UNARMED = "unarmed"


@frozen
class TypedSide:
    """`figures` has a line for each: a name, and after a comma perhaps its class, weapons and skills."""

    name: str
    figures: str


@frozen
class Muster:
    """`figures` is a roster or a campaign, whose gangs take the places of the scenario's own."""

    scenario: str = ""
    figures: str = ""
    variant: str = ""
    resting: tuple[str, ...] = ()
    typed: tuple[TypedSide, ...] = ()


def rules_for(store: GameStore, muster: Muster) -> Rules:
    return evolve(store.rules, variant=find(store, "variants", muster.variant) if muster.variant else None)


def setup_for(store: GameStore, muster: Muster) -> Setup:
    rules, base = rules_for(store, muster), None
    path = find(store, "scenarios", muster.scenario) if muster.scenario else None
    if muster.figures:
        file = find(store, "figures", muster.figures)
        base = campaign.cast(file, path, rules, resting=muster.resting, mapped=False)
    elif path:
        base = load(path, rules).without_map()
    scenario = base.scenario if base else Scenario(name="A gunfight", sides=())
    ruleset = base.ruleset if base else rules.ruleset()
    for side in muster.typed:
        scenario = _joined(scenario, side, ruleset)
    if not scenario.sides:
        raise InputError("nobody is fighting yet: choose some figures, or type in their names")
    setup = Setup(scenario, Ruleset(ruleset.catalog, ruleset.mix, scenario), "the fight")
    setup.notes = list(dict.fromkeys(_bare(note) for note in (*(base.notes if base else ()), *setup.notes)))
    return setup


def _bare(note: str) -> str:
    return re.sub(r"^.*: (?=set aside)|; --(side|with) .*", "", note)


def _joined(scenario: Scenario, typed: TypedSide, ruleset: Ruleset) -> Scenario:
    """They join the side of that name, if there is one."""
    name, figures = " ".join(typed.name.split()), []
    for number, line in enumerate(typed.figures.splitlines(), 1):
        try:
            if line.strip():
                figures.append(structure(FigureSpec, _figure(line, ruleset)))
        except InputError as error:
            raise InputError(error.cause, name or "a side", f"line {number}") from None
    if not figures:
        return scenario
    if not name:
        raise InputError(f"the side of {figures[0].name} needs a name")
    sides = {normalise(side.name): side for side in scenario.sides}
    side = sides.get(normalise(name)) or structure(SideSpec, {"name": name}, name[:80])
    sides[normalise(name)] = evolve(side, figures=(*side.figures, *figures))
    try:
        return evolve(scenario, sides=tuple(sides.values()))
    except ValueError as error:
        raise InputError(str(error), name) from None


def _figure(line: str, ruleset: Ruleset) -> dict[str, Any]:
    """With only a name, it is a Gunman with a pistol."""
    name, *parts = (" ".join(part.split()) for part in re.split(r"[,;:\t]", line))
    words = [word for part in parts for word in _words(part.split(), ruleset)]
    armed = [word for word in words if word.lower() != _UNARMED]
    keys = figure_keys(shlex.join(armed), ruleset)
    return {"name": name, "weapons": ["pistol"] if armed == words else [], **keys}


def _words(words: list[str], ruleset: Ruleset) -> list[str]:
    """`shootist crack shot` is two things, and the longest that is known is taken first."""
    if not words:
        return []
    for count in range(min(len(words), 4), 1, -1):
        try:
            figure_keys(shlex.quote(joined := "-".join(words[:count])), ruleset)
        except InputError:
            continue
        if "=" not in joined:
            return [joined, *_words(words[count:], ruleset)]
    return [words[0], *_words(words[1:], ruleset)]
