"""Riders at a real table, where a person says what a horse meets."""

import pytest

from sixgun.core import BROKEN, FLED, KNOCKED_DOWN, Rolled, SetOff, Tone

rule = pytest.mark.rule

TWELVE = [4, 4, 4]


@pytest.fixture
def table(ride):
    return lambda **more: ride(scenario={"table": None}, **more)


def stretches(game):
    """The length of each stretch that the player was told to move a miniature."""
    return [event.move.route.length for event in game.events if isinstance(event, SetOff)]


@rule("MO-3", "MO-7")
def test_each_obstacle_is_a_jump_however_near_the_last(table):
    game = table(choices=["An obstacle", 3, "An obstacle", 1, "Nothing"], dice=[*TWELVE, 4, 4])
    game.do("ride")
    assert (game.text.count("jumps an obstacle"), sum(stretches(game))) == (2, 12)


@rule("MO-6")
def test_a_trampling_comes_part_way_through_the_leg(table):
    game = table(add=["liberty-hits"], choices=["A figure in the way", 5, "trample"], dice=[*TWELVE, 3, 1, 4])
    game.do("ride")
    assert (stretches(game), game.target.conditions) == ([5, 7], [KNOCKED_DOWN])
    assert not any("stand?" in decision.prompt for decision in game.script.asked)


@rule("MO-6")
def test_one_who_is_named_twice_is_met_once_and_the_ride_goes_on(table):
    choices = ["A figure in the way", 5, "trample", "A figure in the way", 2, "An obstacle", 1]
    game = table(choices=choices, dice=[*TWELVE, 4, 4, 4])
    game.do("ride")
    assert (stretches(game)[:2], sum(stretches(game))) == ([5, 2], 12)
    assert (game.text.count("bears down"), game.text.count("jumps an obstacle")) == (1, 1)


@rule("MO-6")
def test_riding_past_one_who_is_alongside_does_not_hide_what_lies_beyond(table):
    game = table(choices=["A figure to one side", 0, "ride-on", "A wall"], dice=[*TWELVE, 4])
    game.do("ride")
    assert "after the collision" in game.text


@rule("MO-6")
def test_nothing_more_is_asked_once_the_leg_is_used_up(table):
    game = table(choices=["A figure to one side", 12, "ride-on"], dice=TWELVE)
    game.do("ride")
    assert sum("come to first" in decision.prompt for decision in game.script.asked) == 1


@rule("MO-1")
def test_the_player_turns_the_miniature(table):
    game = table()
    game.do("wheel")
    assert game.text.endswith("Abe may turn up to 90 degrees.")


@rule("MO-1")
def test_the_dice_of_a_leg_are_shown(table):
    game = table(dice=TWELVE)
    game.do("ride")
    assert [event.tone for event in game.events if isinstance(event, Rolled)] == [Tone.DICE]


@rule("MO-1", "CO-25")
def test_a_broken_rider_is_gone_when_the_player_says_that_he_reaches_the_edge(table):
    game = table(choices=["The table's edge"], dice=[1] * 6)
    game.attacker.conditions.append(BROKEN)
    game.do("ride-off")
    assert (FLED in game.attacker.conditions, len(game.script.asked)) == (True, 1)


@rule("MO-2")
def test_the_player_is_trusted_to_judge_the_reach_of_a_loose_horse(table):
    game = table(attacker="horse=true")
    game.do("Mount Abe's horse, if within 3", game.target)
    assert game.target.conditions == ["mounted"]
    assert "catches Abe's horse" in game.text
