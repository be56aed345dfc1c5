"""Building the `Setup` of a fight on a real table from a scenario, roster, campaign or typed names."""

import re
import shlex
from typing import Any

from attrs import evolve, frozen

from sixgun import campaign
from sixgun.api import Rules, Setup, load
from sixgun.api._internal import figure_keys, make_ruleset
from sixgun.campaign._internal import uneven_notes
from sixgun.core import FigureSpec, InputError, Ruleset, Scenario, SideSpec, normalise, structure

from .._storage.file_listing import find
from .._storage.game_store import GameStore

_UNARMED = "unarmed"


@frozen
class TypedSide:
    """A side that the game master typed in.

    `figures` has one line for each figure: its name and then, optionally, a comma and its class, weapons and
    skills.
    """

    name: str
    figures: str


@frozen
class Participants:
    """The figures and rules that the game master has chosen for a fight."""

    scenario: str = ""
    """The ID of a scenario, if one is chosen."""
    figures: str = ""
    """The ID of a roster or campaign, whose figures replace the scenario's own."""
    variant: str = ""
    """The ID of a variant, if one is chosen."""
    resting: tuple[str, ...] = ()
    """The names of the roster's or campaign's figures that stay out of this fight."""
    typed: tuple[TypedSide, ...] = ()
    bots: tuple[str, ...] = ()
    """The names of the sides that a bot plays, while the game master moves their miniatures."""


def rules_for(store: GameStore, participants: Participants) -> Rules:
    return evolve(
        store.rules, variant=find(store, "variants", participants.variant) if participants.variant else None
    )


def setup_for(store: GameStore, participants: Participants) -> Setup:
    """Return a `Setup`, with no map, of the chosen and typed figures."""
    rules, base = rules_for(store, participants), None
    path = find(store, "scenarios", participants.scenario) if participants.scenario else None
    if participants.figures:
        file = find(store, "figures", participants.figures)
        base = campaign.cast(file, path, rules, resting=participants.resting, mapped=False)
    elif path:
        base = load(path, rules).without_map()
    scenario = base.scenario if base else Scenario(name="A gunfight", sides=())
    ruleset = base.ruleset if base else rules.ruleset()
    for side in participants.typed:
        scenario = _add_typed_side(scenario, side, ruleset)
    if not scenario.sides:
        raise InputError("nobody is fighting yet: choose some figures, or type in their names")
    setup = Setup(scenario, make_ruleset(ruleset.catalog, ruleset.mix, scenario), "the fight")
    # Typed figures may have evened the fight, so the page asks for that warning afresh.
    stale = list(uneven_notes(base)) if base else []
    notes = [note for note in (*(base.notes if base else ()), *setup.notes) if note not in stale]
    setup.notes = list(dict.fromkeys(_without_command_line_advice(note) for note in notes))
    return setup


def _without_command_line_advice(note: str) -> str:
    """Strip advice about `--side` or `--with` from a note, and the source before "set aside"."""
    return re.sub(r"^.*: (?=set aside)|; --(side|with) .*", "", note)


def _add_typed_side(scenario: Scenario, typed: TypedSide, ruleset: Ruleset) -> Scenario:
    """Return the scenario with the typed figures added to the side of that name, or as a new side."""
    name, figures = " ".join(typed.name.split()), []
    for number, line in enumerate(typed.figures.splitlines(), 1):
        try:
            if line.strip():
                figures.append(structure(FigureSpec, _parse_figure(line, ruleset)))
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


def _parse_figure(line: str, ruleset: Ruleset) -> dict[str, Any]:
    """Convert a typed line to a figure's keys. A figure is a Gunman with a pistol by default."""
    name, *parts = (" ".join(part.split()) for part in re.split(r"[,;:\t]", line))
    words = [word for part in parts for word in _join_known_names(part.split(), ruleset)]
    armed = [word for word in words if word.lower() != _UNARMED]
    keys = figure_keys(shlex.join(armed), ruleset)
    return {"name": name, "weapons": ["pistol"] if armed == words else [], **keys}


def _join_known_names(words: list[str], ruleset: Ruleset) -> list[str]:
    """Hyphenate each run of words that names a class, weapon or trait, trying the longest run first.

    For example, `shootist crack shot` becomes `shootist` and `crack-shot`.
    """
    if not words:
        return []
    for count in range(min(len(words), 4), 1, -1):
        try:
            figure_keys(shlex.quote(joined := "-".join(words[:count])), ruleset)
        except InputError:
            continue
        if "=" not in joined:
            return [joined, *_join_known_names(words[count:], ruleset)]
    return [words[0], *_join_known_names(words[1:], ruleset)]
