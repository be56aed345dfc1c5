"""Every pairing of an event with an effect is refused by `check`, or else shown to take effect.

Each effect is tried on the event's own figure or, if `check` refuses that, on a bystander. The names come
from the catalog, so a new effect fails here until it has a case.
"""

import contextlib
from collections.abc import Callable
from typing import NamedTuple

import pytest

from sixgun.api import Rules
from sixgun.core import DEAD, Remark, Severity, Wound, name_of
from sixgun.plugins.common.state import CommonState, Errand
from sixgun.plugins.house_rules import moments
from sixgun.plugins.house_rules.campaign.books import loot_of
from sixgun.plugins.house_rules.campaign.effects import ONLY_BETWEEN_FIGHTS
from sixgun.plugins.house_rules.play.counters import count_of
from sixgun.plugins.objectives.state import ObjectivesState

CATALOG = Rules().catalog
EVENTS = [name for name, event in CATALOG.events.items() if "house_rules.campaign" not in event.__module__]
EFFECTS = [
    name_of(f) for p in CATALOG.plugins.values() for f in p.manifest.effects if f not in ONLY_BETWEEN_FIGHTS
]
NEEDS = {
    "counters": {"luck": {"on": "figure", "start": 2}},
    "tokens": [{"name": "Nugget", "at": [44, 2]}, {"name": "Badge", "count": 6, "at": [44, 4]}],
    "objectives": [{"name": name, "open": "Vault", "points": 1} for name in ("Truce", "Curfew")],
    "decks": {"fortune": {"deal": 0}},
    "cards": [{"name": "Ace", "deck": "fortune", "then": {"say": "An ace"}}],
}
"""The definitions that the cases name."""


class Case(NamedTuple):
    """An effect's `value`, and a test that it `shows` in a scene, on a figure. `bystander` is fit for it."""

    value: object
    shows: Callable
    bystander: str = "Cal"
    own_at: tuple[str, ...] | None = None
    """If not None, the only events whose stages leave their own figure fit for the effect."""


def happened(s, kind, figure):
    return any(event.type == kind and event.figure is figure for event in s.events)


def asked(s, words):
    return any(words in decision.prompt for decision in s.script.asked)


def errand(s, figure):
    return s.game.part(CommonState).errands.get(figure.name)


def carried(s, figure):
    return s.game.part(ObjectivesState).carried_by(figure.name)


def badges(s):
    return sum("Badge" in name for name in (*s.game.state.markers, *s.game.part(ObjectivesState).bearers))


def give_each_effect_something_to_do(s):
    s["Gus"].conditions[:] = [DEAD]
    s.game.sides["Miners"].allies.append("Outlaws")
    s.game.sides["Outlaws"].allies.append("Miners")
    s.game.state.switched_off.append("Curfew")
    for number, figure in enumerate(s.game.present(), 1):
        figure.wounds.append(Wound(Severity.LIGHT))
        s.game.state.markers.pop(f"Badge {number}")
        s.game.part(ObjectivesState).bearers[f"Badge {number}"] = figure.name
    s.badges = badges(s)


CASES = {
    "add": Case({"luck": 3}, lambda s, f: count_of(s.game, "luck", f) == 5),
    "ally": Case(["Law", "Miners"], lambda s, f: "Miners" in s.game.sides["Law"].allies),
    "arrive": Case(True, lambda s, f: f.present and happened(s, "condition-cleared", f), "Eve"),
    "break_alliance": Case(["Miners", "Outlaws"], lambda s, f: not s.game.sides["Miners"].allies),
    "clear": Case("marked", lambda s, f: happened(s, "condition-cleared", f)),
    "controller": Case("Miners", lambda s, f: s.game.part(CommonState).controllers.get(f.name) == "Miners"),
    "draw": Case("fortune", lambda s, f: "Ace" in " ".join(s.view(f.side).describe())),
    "end": Case(True, lambda s, f: s.game.state.called_off),
    "follow": Case("Fay", lambda s, f: errand(s, f) == Errand("Fay", follows=True)),
    "free_shot": Case(True, lambda s, f: asked(s, f"Does {f} take a free shot?")),
    "free_turn": Case(True, lambda s, f: happened(s, "turn-started", f)),
    "give": Case(
        "Nugget", lambda s, f: "Nugget" in carried(s, f) or s.game.state.markers["Nugget"].at == f.at
    ),
    "gun": Case("jammed", lambda s, f: any(weapon.state == "jammed" for weapon in f.weapons)),
    "heal": Case("all", lambda s, f: not f.wounds),
    "hit": Case("graze", lambda s, f: happened(s, "harm", f)),
    "impose": Case("branded", lambda s, f: "branded" in f.conditions),
    "loot": Case({"dollars": 20}, lambda s, f: loot_of(s.game, f.side, "dollars") == 20),
    "modifier": Case({"shoot": 1}, lambda s, f: [each.figure for each in s.game.state.favours] == [f.name]),
    "morale": Case(True, lambda s, f: any(e.type == "roll" and e.roll.name == "morale" for e in s.events)),
    "place": Case([30, 30], lambda s, f: f.at == (30, 30)),
    "points": Case(7, lambda s, f: s.game.state.points[f.side] == 7),
    "remove": Case(True, lambda s, f: happened(s, "condition", f) and DEAD in f.conditions),
    "revive": Case(True, lambda s, f: f.present and happened(s, "condition-cleared", f), "Gus", ("escape",)),
    "say": Case("Howdy", lambda s, f: "Howdy." in s.text),
    "send": Case("Jail", lambda s, f: errand(s, f) == Errand("Jail")),
    "set": Case({"luck": 9}, lambda s, f: count_of(s.game, "luck", f) == 9),
    "side": Case("Miners", lambda s, f: f.side == "Miners"),
    "step": Case(2, lambda s, f: asked(s, f"Where does {f} step?")),
    "switch_off": Case("Truce", lambda s, f: "Truce" in s.game.state.switched_off),
    "switch_on": Case("Curfew", lambda s, f: "Curfew" not in s.game.state.switched_off),
    "take": Case("Badge", lambda s, f: badges(s) == s.badges - 1),
    "win": Case("Miners", lambda s, f: "Miners" in s.game.state.declared.winners),
    "wound": Case("serious", lambda s, f: f.count(Severity.SERIOUS)),
}
ROLE_BY_EVENT = {"attack": "target", "attack-ended": "target", "harm": "target", "charge": "target"}
"""The role of the event's own figure, where that is not `figure`."""


class Done(BaseException):
    """The rule has run, so the rest of the stage is not played."""


def test_every_effect_has_a_case():
    assert sorted(CASES) == sorted(EFFECTS)


@pytest.mark.parametrize("event", EVENTS)
def test_an_effect_is_refused_or_takes_effect(staged, accepts, event):
    role, pairs = ROLE_BY_EVENT.get(event, "figure"), {}
    for effect, case in CASES.items():
        for who in (role, case.bystander) if event in (case.own_at or EVENTS) else (case.bystander,):
            rule = {
                "on": event,
                "once_per": "game",
                "then": [{"who": who, effect: case.value}, {"say": "Done"}],
            }
            if accepts(rule, NEEDS):
                pairs[f"{effect} on {who}"] = rule, case, who
                break
    assert len(pairs) == len(CASES)
    s = staged("on", event, [{"name": name, **rule} for name, (rule, _, _) in pairs.items()], NEEDS)
    assert not s.game.rules.mistakes
    give_each_effect_something_to_do(s)
    idle = [name for name, figure in play_each(s, event, pairs) if not pairs[name][1].shows(s, figure)]
    assert not idle, f"accepted, and did nothing: {idle}"


def play_each(s, event, pairs):
    """Play the stage anew for each rule, as far as the rule's end. Yield its name, and its figure."""
    start, seen = s.game.save(), []

    def begin(game, happening):
        if not seen:
            seen.append(moments.of_event(game, happening))
            del s.events[:], s.lines[:], s.script.asked[:]

    def end(game, remark):
        if remark.values.get("text") == "Done.":
            raise Done

    s.game.watch(CATALOG.events[event], begin)
    s.game.watch(Remark, end)
    for name, (_, _, who) in pairs.items():
        s.game.restore(start)
        seen.clear()
        with contextlib.suppress(Done):
            s.play(name)
        yield name, s[who] if who in s.game.figures else getattr(seen[0], who)
