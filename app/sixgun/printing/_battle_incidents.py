"""Finds what happened in a recorded game, from its saved states, its events' types and its choices' keys."""

import math
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from attrs import define, frozen

from sixgun.core import (
    BROKEN,
    DEAD,
    ESCAPED,
    FLED,
    KNOCKED_OUT,
    SURRENDERED,
    WAITING,
    Attacked,
    Figure,
    Kind,
    Line,
    Severity,
    State,
    Wound,
)
from sixgun.core._internal import Decided, Entry, Ruled

_WAYS_TO_QUIT = (SURRENDERED, FLED, BROKEN)
_TOKEN, _LOCK = "token", "lock"
"""The kinds of marker that can be carried off, and that can be opened."""
_TOKEN_TAKEN = "token-taken"
"""The type of the event by which a figure gets a token."""


@frozen
class Step:
    """One step of a recorded game: its log's entries, and the states before and after."""

    entries: Sequence[Entry]
    before: State
    after: State

    def count(self, type_: str) -> int:
        """Return how many events of this type were narrated."""
        return sum(isinstance(e, Line) and e.type == type_ and not e.veiled for e in self.entries)

    @property
    def choices(self) -> list[list[str]]:
        """The parts of the `Option.key` of each choice for a figure: the option, the figure, and the rest."""
        keys = (entry.key.split("|") for entry in self.entries if isinstance(entry, Decided))
        return [parts for parts in keys if parts[1:] and parts[1] in self.after.figures]


class What(StrEnum):
    """The kinds of incident."""

    WOUNDED = "wounded"
    KNOCKED_OUT = "knocked out"
    KILLED = "killed"
    QUIT = "quit"
    CAME_ROUND = "came round"
    ARRIVED = "arrived"
    FREED = "freed"
    ESCAPED = "escaped"
    CHANGED_SIDES = "changed sides"
    OPENED = "opened"
    TOOK = "took"
    BREACHED = "breached"


BLOODSHED = (What.WOUNDED, What.KNOCKED_OUT, What.KILLED)
_PHASES = {What.FREED: 0, What.ARRIVED: 0, **dict.fromkeys(BLOODSHED, 1)}
"""The kinds of incident that are told first and second among those of one step."""


@define(eq=False)
class Incident:
    """Something that happened in a step: to `figures`, as they were after it, or to a `thing`."""

    what: What
    step: Step
    figures: list[Figure]
    by: Figure | None = None
    weapon: str = ""
    blow: bool = False
    inches: float | None = None
    """The range of the attack, if both figures stayed where they were throughout the step."""
    blast: bool = False
    wound: Wound | None = None
    """The worst of the wounds."""
    quit: str = ""
    """The condition by which the figures left the fight, if they lost the will for it."""
    thing: str = ""
    """The name of the token, if it lay on the table."""
    lock: str = ""
    """The name of the lock that was opened, or that the token came out of."""


class _Attack(NamedTuple):
    attacker: str
    target: str
    weapon: str
    blow: bool


def incidents_in(steps: Sequence[Step]) -> list[Incident]:
    """Return a game's incidents in order. Those that a game master went on to overrule are left out."""
    found: list[Incident] = []
    for step in steps:
        if any(isinstance(entry, Ruled) for entry in step.entries):
            found = _without_the_overruled(found, step)
        found += _merged([*_with_things(step), *_in_likely_order(list(_with_figures(step)))])
    return found


def _in_likely_order(incidents: list[Incident]) -> list[Incident]:
    """Order one step's incidents: a blast, arrivals, other harm; and a figure's deed before its fate."""
    doers = {each.by for each in incidents}
    return sorted(
        incidents, key=lambda each: (not each.blast, _PHASES.get(each.what, 2), each.figures[0] in doers)
    )


def _without_the_overruled(found: list[Incident], ruling: Step) -> list[Incident]:
    """Take each figure that a ruling revived or healed out of the last incident that harmed it."""
    for name, was in ruling.before.figures.items():
        now = ruling.after.figures.get(name, was)
        if (was.down and not now.down) or len(now.wounds) < len(was.wounds):
            undone = (What.KILLED, What.KNOCKED_OUT, What.QUIT) if was.down else (What.WOUNDED,)
            harms = [i for i in found if i.what in undone and name in (f.name for f in i.figures)]
            for incident in harms[-1:]:
                incident.figures = [figure for figure in incident.figures if figure.name != name]
                found = [each for each in found if each is not incident or each.figures]
    return found


def _merged(incidents: list[Incident]) -> list[Incident]:
    """Make one incident of those in a step that differ only in which figure of a side they befell."""
    merged: dict[object, Incident] = {}
    for each in incidents:
        sides = tuple(figure.side for figure in each.figures)
        first = merged.setdefault(
            (each.what, each.by, each.blast, each.quit, each.thing, each.lock, sides), each
        )
        if first is not each:
            first.figures += each.figures
            first.inches = first.wound = None
    return list(merged.values())


def _with_things(step: Step) -> Iterator[Incident]:
    """Yield the walls breached, the locks opened and the tokens taken in a step."""

    def handler(thing: str) -> Figure | None:
        return next((step.after.figures[c[1]] for c in step.choices if c[2:] == [thing]), None)

    if len(step.after.breaches) > len(step.before.breaches):
        yield Incident(What.BREACHED, step, [])
    taken = step.count(_TOKEN_TAKEN)
    for name, marker in step.before.markers.items():
        if marker.kind == _TOKEN and name not in step.after.markers and taken and handler(name):
            taken -= 1
            yield Incident(What.TOOK, step, [], handler(name), thing=name)
    for name, marker in step.before.markers.items():
        if marker.kind == _LOCK and taken and handler(name):
            yield Incident(What.TOOK, step, [], handler(name), lock=name)
        elif marker.kind == _LOCK and name not in step.after.markers:
            yield Incident(What.OPENED, step, [], handler(name), blast=_had_a_blast(step), lock=name)


def _with_figures(step: Step) -> Iterator[Incident]:
    """Yield what befell each figure in a step, starting with the targets in the order of the attacks."""
    attacks = _attacks(step)
    locks = [name for name, marker in step.before.markers.items() if marker.kind == _LOCK]
    order = [attack.target for attack in attacks if attack.target in step.after.figures]
    for name in dict.fromkeys([*order, *step.after.figures]):
        now = step.after.figures[name]
        was = step.before.figures.get(name) or Figure(name, now.side, conditions=[WAITING])
        gained = [condition for condition in now.conditions if condition not in was.conditions]
        quit_ = next((each for each in _WAYS_TO_QUIT if each in gained and _is_willing(was)), "")
        wounds = now.wounds[len(was.wounds) :]
        if WAITING in was.conditions and WAITING not in now.conditions and step.before.round:
            freed = not was.counts and any(lock not in step.after.markers for lock in locks)
            yield Incident(What.FREED if freed else What.ARRIVED, step, [now])
        if was.side != now.side:
            yield Incident(What.CHANGED_SIDES, step, [now])
        if DEAD in gained or KNOCKED_OUT in gained:
            yield _harm(What.KILLED if DEAD in gained else What.KNOCKED_OUT, step, now, attacks)
        elif wounds and not was.down:
            incident = _harm(What.WOUNDED, step, now, attacks)
            incident.wound = max(wounds, key=lambda wound: wound.severity is Severity.SERIOUS)
            incident.quit = quit_
            yield incident
        elif quit_:
            yield Incident(What.QUIT, step, [now], quit=quit_)
        elif KNOCKED_OUT in was.conditions and now.fighting:
            yield Incident(What.CAME_ROUND, step, [now])
        if ESCAPED in gained:
            yield Incident(What.ESCAPED, step, [now])


def _is_willing(figure: Figure) -> bool:
    return not (figure.down or BROKEN in figure.conditions)


def _attacks(step: Step) -> list[_Attack]:
    """Return the attacks that were chosen in a step. Their keys end in the target, weapon and mode."""
    found = []
    for action, name, *rest in step.choices:
        states = (step.before.figures, step.after.figures)
        weapons = [weapon.name for figures in states if name in figures for weapon in figures[name].weapons]
        if rest[:-2] and rest[-2] in weapons:
            found.append(_Attack(name, rest[-3], rest[-2], action == Kind.FIGHT))
    return found


def _had_a_blast(step: Step) -> bool:
    """Return whether something blew up. In an older record, or at a real table, only a fuse shows that."""
    before, after = step.before, step.after
    burnt = any(fuse.name in before.markers and fuse.name not in after.markers for fuse in before.fuses)
    return burnt or len(after.blasts) > len(before.blasts)


def _harm(what: What, step: Step, victim: Figure, attacks: list[_Attack]) -> Incident:
    """Return an incident of harm, with who did it and how, as far as the step leaves no doubt of that."""
    figures = step.after.figures
    aimed = [attack for attack in attacks if attack.target == victim.name]
    blast = _had_a_blast(step)
    if what is not What.WOUNDED:
        suspects = {victim.felled_by or ""}
    elif blast:
        suspects = set()
    elif aimed or not step.count(Attacked.type):
        suspects = {attack.attacker for attack in aimed}
    else:
        suspects = {choice[1] for choice in step.choices if figures[choice[1]].side != victim.side}
    by = figures.get(suspects.pop()) if len(suspects) == 1 else None
    incident = Incident(what, step, [victim], None if by is victim else by, blast=blast and not aimed)
    weapons = {(attack.weapon, attack.blow) for attack in aimed if by and attack.attacker == by.name}
    if by and len(weapons) == 1 and not blast:
        incident.weapon, incident.blow = weapons.pop()
        still = all(
            f.name in step.before.figures and step.before.figures[f.name].at == f.at for f in (by, victim)
        )
        incident.inches = math.dist(by.at, victim.at) if still and by.at and victim.at else None
    return incident
