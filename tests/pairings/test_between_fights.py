"""Every pairing of a moment between fights with a fact or an effect is refused, or shown to take effect.

The names come from the catalog, so a word newly allowed between fights fails here until it has a case.
"""

import pytest

from sixgun import api, campaign
from sixgun.api._internal import load_campaign
from sixgun.core import InputError, name_of, structure
from sixgun.files._internal import Campaign, toml_text
from sixgun.plugins.house_rules.campaign import checks
from sixgun.plugins.house_rules.grammar.known_names import Words

MANIFESTS = [plugin.manifest for plugin in api.Rules().catalog.plugins.values()]
MOMENTS = ["fallen", "survived", "after-fight", "price"]
TOWN = {
    "counters": {"luck": {"start": 2, "kept": True}},
    "starting_loot": {"Law": {"dollars": 50}},
    "figures": [
        {
            "name": "Abe",
            "side": "Law",
            "weapons": ["pistol"],
            "skills": ["tough"],
            "tags": ["boss"],
            "misses": 1,
        },
        {"name": "Bart", "side": "Outlaws", "weapons": ["pistol"]},
        {"name": "Cal", "side": "Outlaws", "weapons": ["pistol"]},
    ],
}
RESULTS = {"name": "Noon", "winner": "Law", "figures": [{"name": "Abe", "knocked_out": True}]}
"""Abe falls, survives, and stands for his side."""

FACTS = {
    "class": ("gunman", "legend"),
    "counter": ({"luck": 2}, {"luck": 3}),
    "lost_last": (False, True),
    "name": ("Abe", "Nobody"),
    "outnumbered": (2, 3),
    "side": ("Law", "Miners"),
    "tags": ("boss", "cook"),
    "traits": ("tough", "lucky"),
    "weapon": ("pistol", "rifle"),
    "wins": (1, 2),
    "won_last": (True, False),
}
"""For each fact, a value that is true of Abe after the fight, and one that is false."""
OF_THE_FALLEN = {"killed": (False, True), "knocked_out": (True, False)}
EFFECTS = {
    "add": ({"luck": 3}, lambda c: c.so_far().counters["luck"]["Abe"] == 5),
    "dies": (True, lambda c: c.figures[0].dead),
    "gains": ("rifle", lambda c: c.figures[0].weapons == ["pistol", "rifle"]),
    "loot": ({"gold": 2}, lambda c: c.loot("Law")["gold"] == 2),
    "loses": ("tough", lambda c: c.figures[0].traits == []),
    "misses": (2, lambda c: c.figures[0].misses == 3),
    "recovers": (True, lambda c: c.figures[0].fit),
    "recruit": ("citizen", lambda c: [(f.side, f.class_) for f in c.figures[3:]] == [("Law", "citizen")]),
    "say": ("Howdy", lambda c: "Howdy." in " ".join((c.purchases or c.fights)[-1].news)),
    "set": ({"luck": 9}, lambda c: c.so_far().counters["luck"]["Abe"] == 9),
}


def sections(moment, rules):
    if moment == "price":
        return {
            "prices": {name: {"costs": {"dollars": 1}, "for": "figure", **r} for name, r in rules.items()}
        }
    return {"house_rules": [{"name": name, "on": moment, **rule} for name, rule in rules.items()]}


@pytest.fixture
def after_the_fight(write):
    def enter(moment, rules):
        path = write("town.toml", toml_text(TOWN | sections(moment, rules)))
        campaign.enter(path, write("noon.toml", toml_text(RESULTS)))
        return path

    return enter


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_fact_tells_true_from_false(after_the_fight, moment):
    facts = FACTS | (OF_THE_FALLEN if moment == "fallen" else {})
    pays = {
        f"{fact} {truth}": {"name": "Abe", fact: value}
        for fact, values in facts.items()
        for truth, value in zip(("holds", "fails"), values, strict=True)
    }
    if moment == "price":  # one purchase tries them all
        steps = [{"only": when, "loot": {what: 1}} for what, when in pays.items()]
        when = {fact: true for fact, (true, _) in facts.items()}
        path = after_the_fight(moment, {"Ours": {"when": when, "then": steps}})
        campaign.buy(path, "Ours", name="Abe")
    else:
        rules = {what: {"when": when, "then": {"loot": {what: 1}}} for what, when in pays.items()}
        path = after_the_fight(moment, rules)
    assert campaign.read(path).loot("Law").keys() == {"dollars", *(f"{fact} holds" for fact in facts)}


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("effect", EFFECTS)
def test_an_effect_takes_effect(after_the_fight, moment, effect):
    value, shows = EFFECTS[effect]
    path = after_the_fight(moment, {"Ours": {"when": {"name": "Abe"}, "then": {effect: value}}})
    if moment == "price":
        campaign.buy(path, "Ours", name="Abe")
    assert shows(campaign.read(path))


@pytest.mark.parametrize("moment", MOMENTS)
def test_every_other_word_is_refused(tmp_path, moment):
    """The check is given each word in a rule that has loaded, so that no value can be the cause."""
    written = sections(moment, {"Ours": {"then": {"say": "Howdy"}}})
    rules = load_campaign(structure(Campaign, TOWN | written), tmp_path / "town.toml")[0].ruleset
    (item,), words = rules.items(*written), Words(rules)
    plain = dict(item.data)

    def accepted(**keys):
        item.data.clear()
        item.data.update(plain | keys)
        try:
            checks.check_moments(words)
        except InputError:
            return False
        return True

    facts = {name_of(fact) for manifest in MANIFESTS for fact in manifest.facts}
    effects = {name_of(effect) for manifest in MANIFESTS for effect in manifest.effects}
    allowed = {*FACTS, *(OF_THE_FALLEN if moment == "fallen" else ())}
    for key in ("when", "unless"):
        assert {fact for fact in facts if accepted(**{key: {fact: 1}})} == allowed
    for key in ("who", "only", "except"):
        assert {fact for fact in facts if accepted(then={key: {fact: 1}})} == allowed
    assert {fact for fact in facts if accepted(then={"pick": {"highest": fact}})} == allowed
    assert {effect for effect in effects if accepted(then={effect: 1})} == EFFECTS.keys()
