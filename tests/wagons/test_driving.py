"""A drive, what it meets, and rolling on undriven."""

import pytest

from sixgun.core import KNOCKED_DOWN

rule = pytest.mark.rule

NINE = [3, 3, 3]
FENCE = {"kind": "fence", "line": [[20, 2], [20, 16]]}


def ahead(words="pistol", x=19):
    return {"words": words, "at": [x, 10]}


@rule("WG-1", "WG-3")
@pytest.mark.parametrize("variant", ["no-name", "liberty", "liberty-2013", "exodus"])
def test_a_drive_takes_everyone_the_whole_roll_once_a_round(coach, variant):
    s = coach(variant, dice=NINE)
    x, y = s["Cal"].at
    s.do("drive", free=True)
    assert (s.prop.at, s["Cal"].at) == ((19, 10), (pytest.approx(x + 9), y))
    assert "drive" not in [offer.name for offer in s.game.offers(s.attacker, free=True)]


@rule("WG-3")
def test_the_wagon_turns_up_to_45_degrees_before_it_moves(coach):
    s = coach(choices=["Left 45", "2 dice"], dice=[5, 5])
    s.do("drive")
    assert (s.prop.facing, s.prop.at) == (45, (17.07, 17.07))
    assert max(abs(option.value) for option in s.script.asked[0].options) == 45


@rule("WG-4")
@pytest.mark.parametrize(("dice", "moves"), [([4, *NINE], True), ([3, 3], False)])
def test_three_dice_after_a_turn_call_for_control_first(coach, dice, moves):
    s = coach(choices=["Left 15", "3 dice"], dice=dice)
    s.do("drive")
    assert (s.prop.at != (10, 10)) is moves


@rule("WG-3", "WG-4")
@pytest.mark.parametrize(
    "piece",
    [
        FENCE,
        {"kind": "building", "rect": [20, 6, 6, 8], "doors": [[20, 10]]},
        {"kind": "woods", "rect": [20, 6, 6, 8]},
    ],
)
def test_a_fence_a_door_or_woods_is_a_collision_for_the_team(coach, piece):
    s = coach(terrain=[piece], dice=[*NINE, 4])
    s.do("drive")
    assert s.prop.at[0] == pytest.approx(20 - 4.5, abs=0.2)
    assert "for control after the collision" in s.text


@rule("WG-3")
def test_the_table_s_edge_only_stops_the_wagon(coach):
    s = coach(wagon={"facing": "south"}, dice=NINE)
    s.do("drive")
    assert s.prop.at[1] == pytest.approx(4.5, abs=0.2)
    assert "Jump" not in s.offer("get-off").label


@rule("WG-3", "WG-4")
def test_an_enemy_on_foot_is_trampled_and_the_drive_goes_on(coach):
    s = coach(target=ahead(), dice=[*NINE, 3, 1, 4])
    s.do("drive")
    assert (s.target.conditions, s.prop.at[0]) == ([KNOCKED_DOWN], pytest.approx(19, abs=0.02))
    assert not s.game.space.inside(s.target, s.prop)


@rule("WG-3")
def test_a_friend_makes_way(coach):
    s = coach(others=[{"name": "Dan", "side": "Law", "at": [19, 10]}], dice=NINE)
    s.do("drive")
    assert (s.prop.at, s["Dan"].conditions, s.game.space.inside(s["Dan"], s.prop)) == ((19, 10), [], False)


@rule("WG-3")
def test_an_enemy_s_horse_is_a_collision(coach):
    s = coach(target=ahead("mounted=true"), dice=[*NINE, 4])
    s.do("drive")
    assert s.prop.at[0] == pytest.approx(19 - 0.75 - 4.5, abs=0.2)
    assert "The team runs into Bart." in s.text


@rule("WG-3")
def test_a_rolling_wagon_goes_two_dice_in_a_round_without_a_drive(rolling):
    s = rolling(dice=[2, 3])
    s.game.end_round()
    assert s.prop.at == (13, 10)
    s.game.state.round += 1
    s.game.end_round()
    assert s.prop.at == (18, 10)


@rule("WG-3")
@pytest.mark.parametrize("more", [{"terrain": [FENCE]}, {"target": ahead(x=20.4)}])
def test_undriven_it_stops_short_with_no_collision_and_stays_there(rolling, more):
    s = rolling(dice=[6, 6], **more)
    for _ in range(2):
        s.game.state.round += 1
        s.game.end_round()
    assert (s.prop.at[0], s.target.conditions) == (pytest.approx(15.5, abs=0.2), [])


@rule("WG-3")
def test_a_passenger_reaches_an_objective_s_zone_with_the_wagon(coach):
    fort = {"zones": [{"name": "Fort", "rect": [15, 5, 10, 10]}]}
    aim = {"objectives": [{"side": "Law", "reach": "Fort", "who": "Cal", "points": 2}]}
    s = coach(scenario=fort | aim, dice=NINE)
    s.do("drive")
    assert s.game.state.points == {"Law": 2}
