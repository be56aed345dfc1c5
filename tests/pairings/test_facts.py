"""Every pairing of an event or a roll with a fact is refused by `check`, or else shown to take effect.

The names come from the catalog, so a new fact fails here until it has a case, and a new event or roll until
it has a stage.
"""

import pytest

from sixgun.api import Rules
from sixgun.core import Rolled, name_of

CATALOG = Rules().catalog


def of_a_fight(thing):
    """Whether a word is for fights. Those for between a campaign's fights are in test_between_fights.py."""
    return "house_rules.campaign" not in thing.__module__


EVENTS = [name for name, event in CATALOG.events.items() if of_a_fight(event)]
FACTS = [name_of(f) for plugin in CATALOG.plugins.values() for f in plugin.manifest.facts if of_a_fight(f)]
ANY_NUMBER = [{"at_least": 0}]
EITHER = [True, False]

OF_A_FIGURE = {
    "class": [{"at_least": "citizen"}, "critter"],
    "conditions": [["marked", "dead"]],
    "counter": [{"luck": 2}],
    "duelling": EITHER,
    "dynamite": ANY_NUMBER,
    "following": EITHER,
    "holstered": EITHER,
    "loaded": EITHER,
    "name": [["Abe", "Bart", "Cal", "Doc", "Fay", "Gus", "Steer"]],
    "near": [{"within": 40}],
    "points": ANY_NUMBER,
    "sent": EITHER,
    "side": [["Law", "Outlaws"]],
    "tags": ["stranger"],
    "token": [[f"Watch of {name}" for name in ("Abe", "Bart", "Cal", "Doc", "Steer")]],
    "traits": ["deputy"],
    "weapon": [["pistol", "fists", "horns"]],
    "wounds": ANY_NUMBER,
    "zone": ["Town"],
}
"""For each fact about a figure, some values, of which one is true of any figure on any stage."""
OF_THE_MOMENT = {
    "action": [["move", "shoot", "fight", "other"], ["unlock", "search", "challenge"]],
    "behind": ["moss", "anything"],
    "condition": [["dry", "dazed"]],
    "cover": ["none", "soft", "wooden", "solid"],
    "down": ANY_NUMBER,
    "first_shot": EITHER,
    "from": ["front", "side", "rear"],
    "hit": ["shot"],
    "hits": ANY_NUMBER,
    "location": ["chest"],
    "lock": ["Vault"],
    "range": ANY_NUMBER,
    "round": ANY_NUMBER,
    "severity": [{"at_least": "none"}],
    "standing": [{"side": "Law"}],
    "tokens_left": ANY_NUMBER,
    "turns_each": ANY_NUMBER,
}
NEEDS = {"counters": {"luck": {"on": "figure", "start": 2}}}
"""The definitions that those values name."""

MOMENTS = [
    *(("on", event) for event in EVENTS),
    *(("roll", roll) for roll in CATALOG.words("rolls")),
    *(("forbid", action) for action in ("aim", "challenge", "duck-back", "fight", "lob", "move", "shoot")),
]
DOES = {"on": {"then": {"say": "Now"}}, "roll": {"modifier": 1}, "forbid": {}}


def pairings():
    """Yield each fact, bare and in each role, with the `when`s of which one must hold."""
    for fact, values in (OF_A_FIGURE | OF_THE_MOMENT).items():
        yield fact, [{fact: value} for value in values]
    for role in ("attacker", "target"):
        for fact, values in OF_A_FIGURE.items():
            yield f"{role}.{fact}", [{role: {fact: value}} for value in values]


def test_every_fact_has_a_case():
    assert sorted(OF_A_FIGURE | OF_THE_MOMENT) == sorted(FACTS)


@pytest.mark.parametrize(("key", "name"), MOMENTS)
def test_a_fact_is_refused_or_takes_effect(staged, accepts, key, name):
    rules = {}
    for label, whens in pairings():
        written = [{key: name, "when": when, **DOES[key]} for when in whens]
        rules[label] = [
            {"name": f"{label} {n}", **rule} for n, rule in enumerate(written) if accepts(rule, NEEDS)
        ]
    s = staged(key, name, [rule for each in rules.values() for rule in each], NEEDS)
    assert not s.game.rules.mistakes
    for figure in s.game.figures.values():
        figure.tags.append("stranger")
        figure.traits.append("deputy")
    s.play()
    fired = rules_that_fired(s, key, name)
    assert rules["round"]
    idle = [label for label, each in rules.items() if each and not fired & {r["name"] for r in each}]
    assert not idle, f"accepted, and never held: {idle}"


def rules_that_fired(s, key, name):
    if key == "roll":
        rolls = [event.roll for event in s.events if isinstance(event, Rolled) and event.roll.name == name]
        return {modifier.rule for roll in rolls for modifier in roll.modifiers}
    if key == "on":
        return set(+s.game.tally)
    for _ in s.house_rules:  # only the first rule to forbid an action is tallied, so it then makes way
        if not (new := set(+s.game.tally).intersection(s.house_rules) - set(s.game.state.switched_off)):
            break
        s.game.state.switched_off += new
        s.offered()
    return set(+s.game.tally)
