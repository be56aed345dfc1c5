"""What a fight does for a career, from results entered by hand."""

import pytest

from sixgun import campaign
from sixgun.api import InputError

rule = pytest.mark.rule
LEGEND = {"name": "Wild Bill", "class": "legend"}
ARMED = [{"name": name} for name in "ABCDE"]


@rule("CA-1")
@pytest.mark.parametrize(
    ("name", "deeds", "becomes"),
    [
        ("The Clerk", {"shot": True}, "gunman"),
        ("The Clerk", {}, "citizen"),
        ("The Clerk", {"killed": ["Red Hanlon"]}, "gunman"),
        ("The Clerk", {"killed": ["Red Hanlon"], "shot": False}, "citizen"),
        ("The Clerk", {"shot": True, "dead": True}, "citizen"),
        ("Deputy Webb", {"killed": ["The Kid"]}, "shootist"),
        ("Deputy Webb", {"killed": ["Red Hanlon"]}, "shootist"),
        ("Deputy Webb", {"killed": ["Cook"]}, "gunman"),
        ("Deputy Webb", {"killed": ["The Clerk"]}, "gunman"),
        ("Deputy Webb", {"seriously_wounded": ["The Kid"]}, "gunman"),
        ("Marshal Crane", {"killed": ["Red Hanlon"]}, "legend"),
        ("Marshal Crane", {"killed": ["Wild Bill"], "strangers": [LEGEND]}, "legend"),
        ("Marshal Crane", {"seriously_wounded": ["Red Hanlon"]}, "shootist"),
        ("Marshal Crane", {"killed": ["A"], "seriously_wounded": ["B", "C"], "strangers": ARMED}, "legend"),
        ("Marshal Crane", {"killed": ["A", "B"], "wounded": ["C"], "strangers": ARMED}, "shootist"),
        ("Marshal Crane", {"killed": ["A", "B", "Cook"], "strangers": ARMED}, "shootist"),
        ("Red Hanlon", {"killed": ["Wild Bill"], "strangers": [LEGEND]}, "legend"),
    ],
)
def test_promotion_is_earned_one_class_at_a_time(town, name, deeds, becomes):
    t = town()
    t.enter(name, **deeds)
    assert t[name].class_ == becomes


@rule("CA-1")
def test_a_warrior_rises_by_his_own_ladder(town):
    t = town("Elk,Band,Young blood,Bow,\n", add=["warriors"])
    t.enter("Elk", killed=["The Kid"])
    assert t["Elk"].class_ == "warrior"
    t.enter("Elk", killed=["Red Hanlon"])
    assert t["Elk"].class_ == "mighty-warrior"


@rule("CA-2")
@pytest.mark.parametrize(
    ("name", "deeds", "gained"),
    [
        ("Marshal Crane", {"killed": ["Cook", "The Kid"]}, 1),
        ("Marshal Crane", {"seriously_wounded": ["The Kid"]}, 0),
        ("Red Hanlon", {"wounded": ["The Clerk"]}, 1),
        ("Red Hanlon", {"shot": True, "serious_wounds": 1}, 0),
        ("Deputy Webb", {"killed": ["The Kid"]}, 0),
    ],
)
def test_a_shootist_learns_by_killing_and_a_legend_by_wounding(town, name, deeds, gained):
    t = town()
    had = len(t[name].traits)
    t.enter(name, **deeds)
    assert len(t[name].traits) == had + gained


@rule("CA-3")
@pytest.mark.parametrize("shame", ["backshot", "refused"])
def test_dishonour_forfeits_the_fight_unless_evil(town, shame):
    t = town()
    t.enter("Marshal Crane", killed=["Red Hanlon"], **{shame: True})
    t.enter("Long Sam", killed=["The Clerk"], **{shame: True})
    crane, sam = t["Marshal Crane"], t["Long Sam"]
    assert (crane.class_, crane.traits, crane.keys, crane.kills) == ("shootist", ["crack-shot"], {}, 1)
    assert (sam.class_, sam.keys) == ("shootist", {"stars": 1})


@rule("CA-4")
def test_each_serious_wound_costs_a_fight(town):
    t = town()
    t.enter("The Kid", serious_wounds=2)
    fit = [t["The Kid"].fit]
    for _ in range(2):
        t.enter("The Clerk")
        fit.append(t["The Kid"].fit)
    assert fit == [False, False, True]


@rule("CA-4")
def test_a_victim_s_fate_need_not_be_written_twice_and_the_dead_stay_dead(town):
    t = town()
    t.enter("Marshal Crane", killed=["The Kid"], seriously_wounded=["Cook"])
    assert (t["The Kid"].dead, t["Cook"].misses) == (True, 1)
    with pytest.raises(InputError, match="The Kid died in an earlier fight"):
        t.enter("The Kid", shot=True)
    assert (t["The Kid"].dead, t["The Kid"].class_) == (True, "citizen")


@rule("CA-4")
def test_a_grudge_carries_over_to_the_next_fight(town):
    t = town(add=["grudges"])
    t.enter("The Kid", hates=["Deputy Webb"], skills=["Fearless"])
    kid = campaign.start(t.path, "main-street", seed=1).game.figures["The Kid"]
    assert (kid.keys, kid.traits) == ({"hates": ["Deputy Webb"]}, ["fearless"])
    t.enter("The Kid", hates=[])
    assert t["The Kid"].keys == {}


@rule("CA-5")
def test_the_fifth_star_brings_a_skill(town):
    t = town()
    unarmed = [each | {"armed": False} for each in ARMED]
    t.enter("Deputy Webb", killed=list("ABCD"), strangers=unarmed)
    assert (t["Deputy Webb"].keys, t["Deputy Webb"].traits) == ({"stars": 4}, [])
    t.enter("Deputy Webb", killed=list("AB"), strangers=unarmed)
    assert (t["Deputy Webb"].keys, len(t["Deputy Webb"].traits)) == ({"stars": 6}, 1)


@rule("CA-5")
def test_stars_can_be_left_out(town):
    t = town(options={"campaign": {"stars": False}})
    t.enter("Deputy Webb", killed=["Cook"])
    assert (t["Deputy Webb"].keys, t["Deputy Webb"].kills) == ({}, 1)
