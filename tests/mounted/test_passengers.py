"""Who can be taken up behind a rider, and what becomes of him there."""

import pytest

from sixgun.core import BROKEN, DAZED, DEAD, KNOCKED_DOWN, KNOCKED_OUT, Cover

pytestmark = pytest.mark.rule("MO-6")

NINE = [3, 3, 3]


def rescue_is_offered(game):
    return any(option.name == "rescue" for decision in game.script.asked for option in decision.options)


@pytest.mark.parametrize(
    ("side", "keys", "can"),
    [
        ({"allies": ["Law"]}, {}, True),
        ({"neutral": True}, {}, False),
        ({"allies": ["Law"]}, {"mounted": True}, False),
        ({"allies": ["Law"]}, {"critter": "puma"}, False),
    ],
    ids=["an ally", "a bystander", "a rider", "an animal"],
)
def test_only_a_friend_on_foot_can_be_taken_up(ride, side, keys, can):
    sides = [
        {"name": "Law", "figures": [{"name": "Abe", "mounted": True, "at": [10, 18], "facing": "east"}]},
        {"name": "Outlaws", "figures": [{"name": "Bart", "at": [46, 34]}]},
        {"name": "Town", "figures": [{"name": "Cal", "at": [14, 19.6], **keys}], **side},
    ]
    game = ride(add=["critters"], scenario={"sides": sides}, dice=NINE)
    game.do("ride")
    assert rescue_is_offered(game) is can


def test_a_horse_carries_no_more_than_two(two_up):
    game = two_up(others=[{"name": "Dan", "side": "Law", "at": [23, 19.5]}])
    game.script.dice += NINE
    game.do("ride")
    assert not rescue_is_offered(game)


def test_a_horse_with_two_up_always_rolls_at_least_one_die(two_up):
    game = two_up(options={"mounted": {"passenger_dice": 6}})
    assert game.offer("ride").label == "Ride (up to 1 die)"


def test_a_horse_with_two_up_bolts_on_a_die_fewer(two_up):
    game = two_up()
    game.attacker.conditions.append("bolting")
    game.script.dice += [1, 1, 1, 4]
    game.game.start_turn(game.attacker)
    assert game["Cal"].at == game.attacker.at == (22, 18)


def test_a_passenger_s_walk_is_forbidden_by_the_rule_for_passengers(two_up):
    game = two_up()
    game.game.tally.clear()
    assert "move" not in game.offered(game["Cal"])
    assert ("MO-6" in game.game.tally, "MO-1" in game.game.tally) == (True, False)


def test_a_rider_can_set_his_passenger_down(two_up):
    game = two_up()
    game.do("set-down")
    assert (game["Cal"].carried_by, game.attacker.conditions) == (None, ["mounted"])
    assert "is down from the horse" in game.text
    assert "set-down" not in game.offered()


@pytest.mark.parametrize(
    ("fate", "carrier"), [(DAZED, "Abe"), (KNOCKED_DOWN, None), (KNOCKED_OUT, None), (DEAD, None)]
)
def test_a_passenger_who_is_felled_comes_off_and_the_rider_stays_up(two_up, fate, carrier):
    game = two_up(drop=["no-name-nerve"])
    game.game.impose(game["Cal"], fate, because=None)
    assert (game["Cal"].carried_by, game["Cal"].conditions) == (carrier, [fate])
    assert game.attacker.conditions == ["mounted"]


@pytest.mark.parametrize(("then", "left"), [(KNOCKED_DOWN, []), (BROKEN, [BROKEN])])
def test_one_who_was_taken_up_senseless_stays_up_as_he_comes_round(two_up, then, left):
    game = two_up()
    cal = game["Cal"]
    cal.conditions.append(KNOCKED_OUT)
    game.game.impose(cal, then, because=None)
    game.game.clear(cal, KNOCKED_OUT, because=None)
    assert (cal.carried_by, cal.conditions) == ("Abe", left)


def test_one_who_is_carried_by_a_man_on_foot_is_no_passenger(ride):
    game = ride(attacker="horse=true", others=[{"name": "Cal", "side": "Law", "at": [10, 19]}])
    game["Cal"].carried_by = "Abe"
    assert "get-down" not in game.offered(game["Cal"])
    assert game.game.tally["MO-6"] == 0
    game.game.impose(game["Cal"], KNOCKED_DOWN, because=None)
    assert game["Cal"].carried_by == "Abe"


@pytest.mark.rule("MO-7")
def test_a_passenger_has_no_cover_from_a_wall(two_up):
    game = two_up(target={"at": [30, 18]}, terrain=[{"kind": "wall", "line": [[19.9, 10], [19.9, 26]]}])
    assert game.game.situation(game.target, game["Cal"]).cover is Cover.NONE


@pytest.mark.rule("MO-7")
def test_a_shot_at_a_passenger_can_fell_the_horse(two_up):
    game = two_up(add=["liberty-hits"])
    game.script.dice += [2, 5, 1]
    game.hit(game["Cal"], source=game.target)
    assert (game.attacker.conditions, game["Cal"].carried_by, game["Cal"].wounds) == (
        [KNOCKED_DOWN],
        None,
        [],
    )
