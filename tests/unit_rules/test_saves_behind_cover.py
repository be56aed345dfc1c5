"""Cover that stops a hit does so before any save is made or spent."""

import pytest

from sixgun.core import DUCKED, Catalog, Cover, Rolled, Severity
from sixgun.plugins.unit_rules.checks import DISORDERED

pytestmark = pytest.mark.rule("NN-45", "UN-10", "UN-11")

WALL = {"kind": "wall", "line": [[14.4, 15], [14.4, 21]]}
HEAD, LEGS = 1, 6
PASSES, FAILS = 10, 1


def grit_checks(s):
    return sum(isinstance(event, Rolled) and event.roll.name == "grit" for event in s.events)


@pytest.mark.parametrize("activation", ["fate-deck", "liberty-cards", "action-deck"])
def test_mettle_is_not_spent_on_a_bullet_that_the_wall_stops(scene, activation):
    s = scene(add=[activation, "mettle"], target="mettle", terrain=[WALL], dice=[6, 2, LEGS])
    s.game.attack(s.offer("deliberate", free=True).attack)
    assert (grit_checks(s), s.target.conditions) == (0, [DUCKED])


@pytest.mark.parametrize("damage", ["liberty-hits", "one-wound"])
def test_damage_rules_without_locations_leave_every_hit_to_mettle(scene, damage):
    s = scene(add=[damage, "mettle"], target="mettle", terrain=[WALL], dice=[6, 2, FAILS])
    s.do("deliberate")
    assert s.target.conditions == [DISORDERED]


def test_mettle_holds_against_a_bullet_that_clears_the_wall(scene):
    s = scene(add=["mettle"], target="mettle", dice=[HEAD, FAILS])
    s.hit(cover=Cover.SOLID)
    assert (s.target.wounds, s.target.conditions) == ([], [DISORDERED])


def test_a_bullet_through_wood_is_located_and_weakened_once(scene):
    s = scene(add=["grit"], target="grit", dice=[LEGS, 2, FAILS, 5])  # 5 less 1 is a flesh wound
    s.hit(cover=Cover.WOODEN)
    assert [(wound.severity, wound.location) for wound in s.target.wounds] == [(Severity.LIGHT, "legs")]


def test_grit_may_shrug_off_a_bullet_that_comes_through_wood(scene):
    s = scene(add=["grit"], target="grit", dice=[LEGS, 2, PASSES])
    s.hit(cover=Cover.WOODEN)
    assert "Bart shrugs it off." in s.text


@pytest.mark.rule("NN-41")
def test_one_chit_gives_both_place_and_effect_and_is_kept_only_if_the_save_fails(scene):
    chits = {"no-name-wounds": {"chits": True}}
    cards = ["legs 6", "head 6", "chest 2"]
    s = scene(add=["grit"], target="grit", options=chits, cards=cards, dice=[PASSES, FAILS])
    s.hit(cover=Cover.SOLID, times=3)
    assert s.text.count("Chit:") == 3
    assert [line for line in s.view().describe() if "Chits" in line] == [
        "Chits on the card of Bart: chest, F."
    ]


def test_an_outsider_s_save_sees_only_hits_that_get_past_the_cover(scene, plugin):
    source = """
        @hookimpl(tryfirst=True)
        def adjust_hit(game, hit, stage):
            if stage is Stage.SAVE:
                hit.stopped = "X-1"
                game.say("A charm stops a hit to the {part}.", part=hit.location)
        """
    s = scene(plugins=[plugin("charm", source)], dice=[LEGS, HEAD])
    s.hit(cover=Cover.SOLID, times=2)
    assert [line for line in s.text.splitlines() if "charm" in line] == ["A charm stops a hit to the head."]


def test_an_add_on_with_damage_rules_and_no_word_on_cover_gets_its_hits_whole(scene, plugin):
    source = "@hookimpl\ndef resolve_damage(hit): return Harm(hit, Severity.LIGHT, location='legs')"
    s = scene(plugins=[plugin("table", source)])
    s.hit(cover=Cover.SOLID)
    assert (len(s.target.wounds), s.game.state.rolled) == (1, 0)


def test_cover_still_stops_the_hits_that_such_an_add_on_leaves_alone(scene, plugin):
    s = scene(plugins=[plugin("table", "@hookimpl\ndef resolve_damage(): return None")], dice=[LEGS])
    s.hit(cover=Cover.SOLID)
    assert (s.target.wounds, s.target.conditions) == ([], [DUCKED])


def test_every_shipped_add_on_that_does_damage_says_whose_cover_it_settles():
    shipped = [p for p in Catalog.installed().plugins.values() if p.module.__name__.startswith("sixgun.")]
    hooks = {p.name: {f.__name__ for f in p.implementations} for p in shipped if not p.manifest.slot}
    damaging = {name for name in hooks if "resolve_damage" in hooks[name]}
    assert "critters" in damaging
    assert damaging == {name for name in hooks if "resolve_cover" in hooks[name]}


def test_a_house_rule_s_wound_table_takes_no_account_of_locations(scene):
    table = {
        "name": "Ouch",
        "replaces": "wounds",
        "die": "d6",
        "rows": [{"roll": "1-6", "severity": "light"}],
    }
    s = scene(scenario={"tables": [table]}, dice=[LEGS])
    s.hit(cover=Cover.SOLID)
    assert len(s.target.wounds) == 1
