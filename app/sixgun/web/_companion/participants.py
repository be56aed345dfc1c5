"""Building the `Setup` of a fight on a real table from a scenario, roster, campaign or typed names."""

import re
import shlex
from collections.abc import Mapping
from typing import Any

from attrs import Factory, evolve, frozen

from sixgun import campaign
from sixgun.api import Rules, Setup, load
from sixgun.api._internal import figure_keys, make_ruleset
from sixgun.campaign._internal import uneven_notes
from sixgun.core import FigureSpec, InputError, Ruleset, Scenario, SideSpec, listing, normalise, structure

from .._storage.file_listing import find
from .._storage.game_store import GameStore
from .figure_flags import Flag, flags, hiding_flag

TYPED_FIGHT = "A gunfight"
"""The name of a fight that has only typed figures."""

_SOURCE = "the fight"
_UNARMED = "unarmed"
_TRUE = "true"


@frozen
class TypedSide:
    """A side that the game master typed in.

    `figures` has one line for each figure: its name and then, optionally, a comma and its class, weapons,
    skills and keys. A key that is only true or false needs no value.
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
    hidden: dict[str, bool] = Factory(dict)
    """Whether a figure starts hidden, by its name. One that is left out is as its file or its line says."""


@frozen
class Cast:
    """The figures and rules of a fight, gathered but not yet checked."""

    scenario: Scenario
    ruleset: Ruleset
    notes: tuple[str, ...]
    """The notes from loading the scenario, roster or campaign."""
    hiding: Flag | None
    """The figure key that hides a figure, if its plugin is in play or can be added."""
    strangers: tuple[str, ...] = ()
    """The names that the game master chose to hide or show, and that no figure has."""

    def is_hidden(self, figure: FigureSpec) -> bool:
        """Return whether the figure is to start hidden."""
        if not (self.hiding and self.hiding.plugin in self.ruleset.plugins):
            return False
        given = [value for key, value in figure.keys.items() if normalise(key) == self.hiding.key]
        return any(structure(bool, value, place=figure.name) for value in given)

    def is_person(self, figure: FigureSpec) -> bool:
        """Return whether no key of the figure makes it another kind of thing, such as an animal."""
        kinds = (kind for plugin in self.ruleset.plugins for kind in plugin.manifest.figure_kinds)
        return set(map(normalise, kinds)).isdisjoint(map(normalise, figure.keys))

    def setup(self) -> Setup:
        """Return the checked `Setup`, which has no map, or raise `InputError`."""
        if self.strangers:
            raise InputError(f"there is no {listing(self.strangers, 'or')} in this fight to hide")
        ruleset = make_ruleset(self.ruleset.catalog, self.ruleset.mix, self.scenario)
        try:
            setup = Setup(self.scenario, ruleset, _SOURCE)
        except InputError as error:
            if error.source != _SOURCE:
                raise
            place = "" if error.place == "sides" else error.place
            raise InputError(_without_command_line_advice(error.cause), place=place) from None
        setup.notes = list(dict.fromkeys(map(_note_for_the_page, (*self.notes, *setup.notes))))
        return setup


def cast_for(store: GameStore, participants: Participants) -> Cast:
    """Gather the chosen and typed figures. If the game master hides any, the plugin for that is added."""
    variant = find(store, "variants", participants.variant) if participants.variant else None
    rules = evolve(store.rules, variant=variant)
    scenario, ruleset, notes, typed = _gather(store, participants, rules)
    hiding = hiding_flag(ruleset)
    if not hiding or hiding.plugin.name in rules.changes.without:
        return Cast(scenario, ruleset, notes, None, tuple(participants.hidden))
    chosen = {figure.name: True for figure in typed if figure.keys.get(hiding.key) == _TRUE}
    chosen |= participants.hidden
    if any(chosen.values()) and hiding.plugin not in ruleset.plugins:
        rules = evolve(rules, add=(*rules.add, hiding.plugin.name))
        scenario, ruleset, notes, _ = _gather(store, participants, rules)
        hiding = hiding_flag(ruleset) or hiding
    names = [figure.name for *_, figure in scenario.figures()]
    strangers = tuple(name for name in chosen if name not in names)
    return Cast(_with_flag(scenario, hiding.key, chosen), ruleset, notes, hiding, strangers)


def _gather(
    store: GameStore, participants: Participants, rules: Rules
) -> tuple[Scenario, Ruleset, tuple[str, ...], list[FigureSpec]]:
    """Return a scenario of all the figures, its rules, the notes so far, and the figures that were typed."""
    base = None
    path = find(store, "scenarios", participants.scenario) if participants.scenario else None
    if participants.figures:
        file = find(store, "figures", participants.figures)
        base = campaign.cast(file, path, rules, resting=participants.resting, mapped=False)
    elif path:
        base = load(path, rules).without_map()
    scenario = base.scenario if base else Scenario(name=TYPED_FIGHT, sides=())
    ruleset = base.ruleset if base else rules.ruleset()
    loaded = [figure for *_, figure in scenario.figures()]
    for side in participants.typed:
        scenario = _add_typed_side(scenario, side, ruleset)
    if not scenario.sides:
        raise InputError("nobody is fighting yet: choose some figures, or type in their names")
    # Typed figures may have evened the fight, so the page asks for that warning afresh.
    stale = list(uneven_notes(base)) if base else []
    notes = tuple(note for note in (base.notes if base else ()) if note not in stale)
    return scenario, ruleset, notes, [figure for *_, figure in scenario.figures() if figure not in loaded]


def _with_flag(scenario: Scenario, key: str, chosen: Mapping[str, bool]) -> Scenario:
    """Return the scenario with the flag `key` given to, or taken from, each figure that `chosen` names."""

    def flagged(figure: FigureSpec) -> FigureSpec:
        if figure.name not in chosen:
            return figure
        others = {name: value for name, value in figure.keys.items() if normalise(name) != key}
        return evolve(figure, keys=others | ({key: True} if chosen[figure.name] else {}))

    sides = (evolve(side, figures=tuple(map(flagged, side.figures))) for side in scenario.sides)
    return evolve(scenario, sides=tuple(sides))


def _note_for_the_page(note: str) -> str:
    """Strip advice about flags from a note, and the source before "set aside"."""
    return _without_command_line_advice(re.sub(r"^.*: (?=set aside)", "", note))


def _without_command_line_advice(words: str) -> str:
    return re.sub(r"; --(side|with) .*", "", words)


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
    keys = figure_keys(shlex.join(_with_value(word, ruleset) for word in armed), ruleset)
    return {"name": name, "weapons": ["pistol"] if armed == words else [], **keys}


def _with_value(word: str, ruleset: Ruleset) -> str:
    """Return `word` with the value true, if it is a flag and is no class, weapon or trait."""
    if normalise(word) in (flag.key for flag in flags(ruleset.catalog.plugins.values())):
        try:
            figure_keys(shlex.quote(word), ruleset)
        except InputError:
            return f"{normalise(word)}={_TRUE}"
    return word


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
