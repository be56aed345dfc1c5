"""The actions that a critter's turn offers, and how the turn is told."""

import pytest

from sixgun.core import DAZED, KNOCKED_DOWN, InputError, Kind
from sixgun.plugins.critters.state import CritterState

rule = pytest.mark.rule


def part(game):
    return game.game.part(CritterState)


def offers_strength(game):
    return [any(option.name == "critter-strength" for option in asked.options) for asked in game.script.asked]


@rule("CR-1", "CR-2")
@pytest.mark.parametrize(
    ("kind", "own"), [("grizzly", {"faster", "left", "right"}), ("rattlesnake", {"spin"})]
)
def test_the_actions_of_a_critter_at_rest_with_nobody_in_reach(wild, turn, kind, own):
    assert set(turn(wild(kind))) == {"nothing", "step", "back", "sidle-left", "sidle-right", "defend", *own}


@rule("CR-2")
def test_doing_nothing_ends_the_turn(wild, turn):
    game = wild()
    turn(game, "nothing")
    assert len(game.script.asked) == 1


@rule("CR-2")
@pytest.mark.parametrize(
    ("action", "speed", "delays", "stays"),
    [("nothing", 0, 0, True), ("left", 0, 0, False), ("nothing", 1, 0, False), ("nothing", 0, 1, False)],
)
def test_it_is_said_to_stay_only_if_it_does_nothing_at_all(wild, turn, action, speed, delays, stays):
    game = wild()
    part(game).speed["Abe"], part(game).delays["Abe"] = speed, delays
    turn(game, action)
    assert ("stays where it is" in game.text) is stays


@rule("CR-2")
@pytest.mark.parametrize(("actions", "facing"), [(["right"], 150), (["spin", "Face south-west"], 225)])
def test_it_turns_right_or_spins_to_a_point_of_the_compass(wild, turn, actions, facing):
    game = wild("puma" if "spin" in actions else "grizzly")
    turn(game, *actions)
    assert game.attacker.facing == facing


@rule("CR-2")
def test_one_that_is_dazed_during_its_turn_loses_its_other_action_and_its_leap(wild, turn, plugin):
    dazes = "@on(Moved)\ndef daze(game, event): game.impose(event.figure, DAZED, because=None)"
    stepper, leaper = (wild("puma", plugins=[plugin("dazes", dazes)]) for _ in range(2))
    turn(stepper, "step")
    assert len(stepper.script.asked) == 1
    part(leaper).speed["Abe"] = 1
    turn(leaper, "leap", "step")
    assert leaper.attacker.at == (10 + 2 + 5, 18)


@rule("CR-3")
@pytest.mark.parametrize(("owed", "asked", "left"), [(1, 1, {}), (2, 0, {}), (5, 0, {"Abe": 3})])
def test_a_turn_pays_off_up_to_two_delays(wild, turn, owed, asked, left):
    game = wild()
    part(game).delays["Abe"] = owed
    turn(game)
    assert (len(game.script.asked), part(game).delays) == (asked, left)
    assert "steadying itself" in game.text


@rule("CR-7")
def test_strength_is_offered_only_with_an_action_left_for_the_attack(wild, turn):
    game = wild(range=1.2)
    turn(game, "left")
    assert offers_strength(game) == [True, False]


@rule("CR-7")
def test_strength_is_offered_only_once(wild, turn):
    game = wild(range=1.2, numbers={"actions": 3})
    turn(game, "strength")
    assert offers_strength(game) == [True, False]


@rule("CR-7")
def test_there_is_no_attack_on_a_friend_in_contact(wild, turn):
    game = wild(others=[{"name": "Cal", "side": "Law", "at": [11.2, 18]}])
    assert "attack" not in turn(game)


@rule("CR-1")
def test_a_critter_has_no_blow_outside_its_turn(wild):
    game = wild(range=1.2)
    assert [offer.name for offer in game.game.offers(game.attacker, only=Kind.FIGHT)] == ["critter-turn"]


@rule("CR-1")
def test_a_dazed_critter_recovers_as_a_man_does(wild):
    game = wild()
    game.game.impose(game.attacker, DAZED, because=None)
    assert game.offered() == ["pass", "recover"]


@rule("CR-2")
def test_under_liberty_recovering_does_not_use_up_its_turn(wild):
    game = wild(variant="liberty")
    game.game.impose(game.attacker, DAZED, because=None)
    assert "rationed" not in game.offer("recover").tags


@rule("CR-5")
def test_a_fall_is_one_use_of_the_rule_and_pays_off_no_delay(wild):
    game = wild()
    part(game).delays["Abe"] = 1
    game.game.impose(game.attacker, KNOCKED_DOWN, because=None)
    assert (game.game.tally["CR-5"], part(game).delays) == (1, {"Abe": 1})


def test_a_saved_game_with_a_negative_speed_is_refused(wild):
    game = wild()
    part(game).speed["Abe"] = -1
    with pytest.raises(InputError):
        game.game.restore(game.game.save())


@pytest.mark.parametrize(
    ("speed", "conditions", "faults"),
    [(2, [], 0), (3, [], 1), (0, [KNOCKED_DOWN], 0), (1, [KNOCKED_DOWN], 1)],
)
def test_the_test_kit_is_told_of_a_critter_that_is_going_too_fast(wild, speed, conditions, faults):
    game = wild()
    part(game).speed |= {"Abe": speed} if speed else {}
    game.attacker.conditions += conditions
    assert part(game).faults(game.game) == ["Abe is going too fast"] * faults


@rule("CR-2")
def test_a_change_of_speed_says_what_was_left_from_the_last_turn(wild, turn):
    game = wild()
    turn(game, "faster", "faster")
    turn(game, "faster")
    assert (game.text.count("speeds up, from 0 to 1."), game.text.count("speeds up, from 1 to 2.")) == (1, 2)
