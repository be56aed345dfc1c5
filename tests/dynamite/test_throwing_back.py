"""Who may throw a stick back, and what comes of it. Abe's stick lands at (19, 18), an inch from Bart."""

import pytest

from sixgun.core import BROKEN, DAZED, DEAD, KNOCKED_DOWN, HitsTaken
from sixgun.plugins.dynamite import Exploded

pytestmark = pytest.mark.rule("DY-8")
LANDS, GRAZE = [5, 1], [2, 1]
CAL = {"name": "Cal", "side": "Outlaws", "at": [19, 19.5]}
NO_ARMS = {"right arm": "NN-42", "left arm": "NN-42"}
UNFIT = {
    "dazed": lambda figure: figure.conditions.append(DAZED),
    "broken": lambda figure: figure.conditions.append(BROKEN),
    "has acted": lambda figure: setattr(figure, "acted", True),
    "no arms": lambda figure: figure.cannot.update(NO_ARMS),
    "an animal": lambda figure: setattr(figure, "human", False),
}


def grabs(s):
    return [option for asked in s.script.asked for option in asked.options if option.name == "throw-back"]


@pytest.mark.parametrize("why", UNFIT)
def test_the_try_passes_over_a_figure_that_is_unfit(keg, why):
    s = keg(others=[CAL], dice=LANDS)
    UNFIT[why](s.target)
    s.do("lob", at=(19, 18))
    assert [grab.figure.name for grab in grabs(s)] == ["Cal"]


@pytest.mark.parametrize("why", UNFIT)
def test_a_real_table_is_not_offered_a_figure_that_is_unfit(keg, why):
    s = keg(others=[CAL], scenario={"table": None}, dice=LANDS, choices=[9])
    UNFIT[why](s.target)
    s.do("lob")
    assert [(grab.figure, grab.victims) for grab in grabs(s)] == [(s["Cal"], [(s["Cal"], 3)])]


def test_a_figure_on_a_roof_cannot_reach_a_stick_in_the_room_below(keg, shack):
    roofed = shack | {"height": 3, "stairs": [[28, 18]]}
    s = keg(terrain=[roofed], target={"at": [24, 19], "roof": True}, dice=LANDS)
    s.do("lob", at=(24, 18))
    assert not grabs(s)


def test_the_grab_is_free_and_as_loud_as_a_shot(keg):
    s = keg(dice=LANDS)
    s.do("lob", at=(19, 18))
    assert [(grab.unpaid, grab.tags) for grab in grabs(s)] == [(True, ("fires",))]


def test_the_grab_shows_the_hits_on_those_whom_the_side_knows_of(keg, plugin):
    unseen = plugin("unseen", "@hookimpl\ndef conceals(figure):\n    return figure.name == 'Dan'")
    fence = {"kind": "fence", "line": [[17, 19], [21, 19]]}
    others = [CAL, {"name": "Dan", "side": "Law", "at": [16.6, 18]}]
    s = keg(others=others, terrain=[fence], plugins=[unseen], dice=LANDS)
    s.do("lob", at=(19, 18))
    assert grabs(s)[0].victims == [(s.target, 3), (s["Cal"], 2)]


def test_a_bullseye_goes_toward_the_thrower_whichever_way_the_figure_faces(keg, stick):
    s = keg(target={"facing": "north"}, dice=[*LANDS, 3, 5, 5, 6, 6], choices=["throw-back"])
    s.do("lob", at=(19, 18))
    assert stick(s) == (2, 18)
    assert "Straight on is" not in s.text


def test_a_stick_may_be_thrown_back_twice_and_the_last_to_hold_it_is_its_source(keg, boom, stick):
    dan = {"name": "Dan", "side": "Law", "at": [15, 19]}
    s = keg(others=[dan], dice=[*LANDS, 3, 5, 1, 1, 2, 3, 5, 4, 4, 4], choices=["throw-back"] * 2)
    s.do("lob", at=(19, 18))
    assert stick(s) == (27, 18)
    boom(s)
    assert [(event.by.name, event.placed) for event in s.events if isinstance(event, Exploded)] == [
        ("Dan", False)
    ]


def test_a_left_handed_figure_loses_its_left_arm(keg):
    s = keg(
        target={"hand": "left"}, drop=["no-name-nerve"], dice=[*LANDS, 4, *GRAZE * 3], choices=["throw-back"]
    )
    s.do("lob", at=(19, 18))
    first = next(event.hits[0] for event in s.events if isinstance(event, HitsTaken))
    assert (first.location, s.target.arms) == ("left arm", ["right arm"])


def test_the_holder_is_knocked_down_though_no_hit_harms_him(keg, plugin):
    proof = plugin(
        "proof", "@hookimpl\ndef adjust_harm(harm): harm.severity, harm.conditions = Severity.NONE, []"
    )
    s = keg(plugins=[proof], hits=0, drop=["no-name-nerve"], dice=[*LANDS, 4], choices=["throw-back"])
    s.do("lob", at=(19, 18))
    assert s.target.conditions == [KNOCKED_DOWN]


def test_a_holder_who_is_killed_is_not_reported_unhurt(keg):
    s = keg(hits=1, drop=["no-name-nerve"], dice=[*LANDS, 4, 1, 6], choices=["throw-back"])
    s.do("lob", at=(19, 18))
    assert s.target.conditions == [DEAD]
    assert "Nobody is wounded." not in s.text
