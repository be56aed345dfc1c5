"""Wagons at a real table, where a person says what the team meets."""

import pytest

from sixgun.core import KNOCKED_DOWN, SetOff

rule = pytest.mark.rule

TWELVE = [4, 4, 4]


@pytest.fixture
def table(coach):
    return lambda **more: coach(scenario={"table": None}, wagon={"at": None}, **more)


def stretches(s):
    return [event.move.route.length for event in s.events if isinstance(event, SetOff)]


@rule("WG-3")
def test_a_clear_drive_asks_the_table_one_question(table):
    s = table(attacker="knife", dice=TWELVE)
    drive = s.offer("drive")
    s.script.asked.clear()
    s.game.perform(drive)
    assert [each.side for each in s.script.asked].count(None) == 1
    assert s.text.endswith('drives the Stage up to 12".\nMove it straight ahead, the whole way.')


@rule("WG-3")
def test_a_friend_in_the_way_does_not_hide_the_enemy_beyond(table):
    choices = ["A figure in the way", "Dan", 2, "A figure in the way", "Bart", 3]
    s = table(others=[{"name": "Dan", "side": "Law"}], choices=choices, dice=[*TWELVE, 3, 1, 4])
    s.do("drive")
    assert (stretches(s), s.target.conditions, s["Dan"].conditions) == ([2, 3, 7], [KNOCKED_DOWN], [])


@rule("WG-3", "WG-4")
def test_the_player_turns_the_model_and_reports_a_collision(table):
    s = table(choices=["Turn it", "3 dice", "An obstacle"], dice=[4, *TWELVE, 4])
    s.do("drive")
    assert ("on the turn" in s.text, "The team runs into an obstacle." in s.text) == (True, True)


@rule("WG-2")
def test_the_player_is_trusted_to_judge_the_reach_of_a_wagon(table):
    s = table()
    s.do('Board the Stage, if within 3"', s.target)
    assert s.target.carried_by == "Stage"


@rule("WG-1")
def test_nobody_is_asked_for_the_cover_of_two_aboard_one_wagon(table):
    s = table(choices=[3, "Nothing else"])
    assert s.game.situation(s.attacker, s["Cal"]).contact
    assert s.script.asked[-1].prompt == "Abe is aboard with Cal. Anything else?"
