"""The walk to the spot where a stick is placed, and what can go wrong on it."""

import pytest

from sixgun.core import DAZED, KNOCKED_DOWN

pytestmark = pytest.mark.rule("DY-11")
HALTS = "@hookimpl\ndef adjust_move(move): move.pauses.append(3.8); move.halted = True"
DAZES = "@on(Moved)\ndef daze(game, event): game.impose(event.figure, DAZED, because=None)"
TRIPS = "@on(Rolled)\ndef trip(game, event): game.impose(event.roll.figure, KNOCKED_DOWN, because=None)"


def test_a_stick_cannot_be_placed_from_a_roof(keg, shack):
    s = keg(attacker={"at": [26, 20], "roof": True}, terrain=[shack | {"height": 3, "stairs": [[28, 18]]}])
    assert {"lob", "place-dynamite"} & set(s.offered()) == {"lob"}


def test_the_reach_shown_is_what_one_die_makes_more_often_than_not(keg):
    s = keg()
    assert (s.offer("place-dynamite").where.purpose, s.offer("place-dynamite").where.reach) == ("place", 3)
    assert s.offer("move").where.purpose == "move"


@pytest.mark.parametrize(("east", "placed"), [(13.6, [(13.6, 18)]), (13.61, [])])
def test_a_stick_may_be_set_down_at_arms_length(keg, east, placed):
    s = keg(dice=[3, 1, 1])
    s.do("place-dynamite", at=(east, 18))
    assert [marker.at for marker in s.game.state.markers.values()] == placed


def test_a_stick_may_be_placed_where_the_figure_stands(keg, stick):
    s = keg(dice=[1, 1, 4], choices=[("run-clear", (10, 30))])
    s.do("place-dynamite", at=(10, 18))
    assert (stick(s), s.attacker.at) == ((10, 18), (10, 22))
    assert "creeps" not in s.text


def test_the_option_to_run_straight_back_says_where_it_ends(keg):
    s = keg(dice=[4, 1, 5])
    s.do("place-dynamite", at=(14, 18))
    assert s.script.asked[0].options[0].value == s.attacker.at == (9, 18)


@pytest.mark.parametrize(
    ("source", "east", "conditions"), [(HALTS, 13.8, []), (DAZES, 14, [DAZED]), (TRIPS, 10, [KNOCKED_DOWN])]
)
def test_a_figure_that_is_stopped_on_the_way_lights_nothing(keg, plugin, source, east, conditions):
    s = keg(plugins=[plugin("mishap", source)], dice=[4, 1, 1])
    s.do("place-dynamite", at=(14, 18))
    assert (s.attacker.at, s.attacker.conditions, s.game.state.markers) == ((east, 18), conditions, {})


@pytest.mark.rule("DY-1")
def test_a_figure_that_creeps_into_contact_with_an_enemy_cannot_light_the_fuse(keg):
    s = keg(range=5, dice=[4, 1, 1])
    s.do("place-dynamite", at=(14, 18))
    assert (s.attacker.at, s.game.state.markers) == ((14, 18), {})
    assert "hands too full" in s.text
