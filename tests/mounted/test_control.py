import pytest

from sixgun.core import DAZED, KNOCKED_DOWN, Cover, Harmed, Severity
from sixgun.plugins.mounted import throw_rider

EAST = (40, 18)
FENCE = {"kind": "fence", "line": [[13, 10], [13, 26]]}
HUT = {"kind": "building", "rect": [15, 15, 6, 6], "doors": [[15, 18]]}
REARS = 3


def jump(ride, *dice, **more):
    """Abe rolls 9 inches, and there is a fence 3 inches ahead."""
    game = ride(terrain=[FENCE], dice=[3, 3, 3, *dice], **more)
    game.do("ride", at=EAST)
    return game


@pytest.mark.rule("MO-3", "MO-7")
def test_a_horse_jumps_an_obstacle_at_no_cost_if_control_is_kept(ride):
    assert jump(ride, 4).attacker.at == (19, 18)


@pytest.mark.rule("MO-3")
@pytest.mark.parametrize(("grade", "needs"), [("inept", 5), ("poor", 4), ("good", 3), ("expert", 2)])
@pytest.mark.parametrize("short", [0, 1])
@pytest.mark.parametrize("by_grade", [False, True])
def test_control_is_lost_on_1_to_3_unless_an_option_has_it_go_by_grade(ride, grade, needs, short, by_grade):
    dice = [(needs if by_grade else 4) - short] + [REARS] * short
    options = {"mounted": {"control_by_grade": True}} if by_grade else {}
    game = ride("liberty", rider=f"rider={grade}", dice=dice, options=options)
    game.hit(game.attacker, kind="blast", severity=Severity.LIGHT)
    assert (DAZED in game.attacker.conditions) == bool(short)


@pytest.mark.rule("MO-3")
def test_a_variant_s_own_control_for_a_grade_needs_no_option(ride):
    assert jump(ride, 2, options={"mounted": {"grades": {"poor": {"control": 2}}}}).attacker.at == (19, 18)


@pytest.mark.rule("MO-3")
def test_a_one_always_loses_control(ride):
    game = jump(ride, 1, REARS, options={"mounted": {"grades": {"poor": {"control": 5}}}})
    assert DAZED in game.attacker.conditions


@pytest.mark.rule("MO-3")
def test_a_graze_calls_for_no_roll_and_two_wounds_at_once_for_one(ride):
    game = ride("liberty", dice=[4])
    game.hit(game.attacker, kind="blast", severity=Severity.GRAZE)
    assert "control" not in game.text
    game.hit(game.attacker, kind="blast", severity=Severity.LIGHT, times=2)
    assert game.text.count("for control") == 1


@pytest.mark.rule("MO-3")
@pytest.mark.parametrize(("dice", "rolls"), [([6, 6, 6, 4], True), ([6, 6, 5], False)])
def test_three_sixes_call_for_control(ride, dice, rolls):
    game = ride(dice=dice)
    game.do("ride", at=EAST)
    assert ("for control" in game.text) is rolls


@pytest.mark.rule("MO-3")
def test_a_rider_who_is_attacked_rolls_after_the_fight_even_if_unhurt(ride):
    game = ride(target="knife", range=1.2, dice=[2] * 20)
    game.do("fight", game.target)
    game.script.dice.clear()
    assert "Abe rolls for control after the fight" in game.text


@pytest.mark.rule("MO-2", "MO-3", "MO-7")
def test_a_wall_is_a_collision_even_at_its_door(ride):
    game = ride(terrain=[HUT], dice=[3, 3, 3, 4])
    game.do("ride", at=EAST)
    assert 14 < game.attacker.at[0] < 15
    assert "after the collision" in game.text


@pytest.mark.rule("MO-7")
def test_an_enemy_s_horse_is_a_collision(ride):
    game = ride(target="mounted=true", range=5, dice=[3, 3, 3, 4])
    game.do("ride", at=EAST)
    assert game.game.engaged(game.attacker) == [game.target]
    assert "after the collision" in game.text


@pytest.mark.rule("MO-7")
def test_the_table_s_edge_just_stops_the_horse(ride):
    game = ride(attacker={"mounted": True, "rider": "good", "facing": "west"}, dice=[5, 5, 5])
    game.do("ride", at=EAST)
    assert game.attacker.at == (0.4, 18)
    assert game.attacker.conditions == ["mounted"]


@pytest.mark.rule("MO-4")
@pytest.mark.parametrize("face", [3, 4])
def test_a_rearing_horse_dazes_its_rider_and_the_ride_is_over(ride, face):
    game = jump(ride, 3, face)
    assert game.attacker.conditions == ["mounted", DAZED]
    assert 13 < game.attacker.at[0] < 14


@pytest.mark.rule("MO-4")
def test_a_bucking_horse_fails_to_throw_on_a_four(ride):
    game = jump(ride, 3, 2, 4)
    assert game.attacker.conditions == ["mounted"]
    assert game.attacker.at[0] < 14


@pytest.mark.rule("MO-4")
def test_a_thrown_rider_is_knocked_down_and_takes_a_hit_of_power_minus_two(ride):
    game = jump(ride, 3, 1, 3, 5, add=["liberty-hits"])
    assert game.attacker.conditions == [KNOCKED_DOWN]
    assert [wound.points for wound in game.attacker.wounds] == [3]
    assert list(game.game.state.markers) == ["Abe's horse"]


@pytest.mark.rule("MO-4")
def test_a_bolting_horse_takes_each_turn_until_control_is_regained(ride):
    game = jump(ride, 3, 5, rider="pistol")
    abe, start = game.attacker, game.attacker.at[0]
    assert game.offered() == ["pass"]
    game.script.dice += [1, 2, 3, 4, 3, 1, 1, 1, 1, 4]
    assert not game.game.start_turn(abe)
    assert abe.at == (start + 10, 18)
    assert not game.game.start_turn(abe)
    assert abe.at == (start + 14, 18)
    assert game.game.start_turn(abe)
    assert "ride" in game.offered()


@pytest.mark.rule("MO-4")
def test_a_bolting_horse_tramples_friends_too(ride):
    game = ride(others=[{"name": "Cal", "side": "Law", "at": [14, 18]}], dice=[2, 2, 2, 2, 4, 4])
    game.attacker.conditions.append("bolting")
    game.game.start_turn(game.attacker)
    assert "bears down on Cal" in game.text
    assert game.attacker.at == (18, 18)


def shot(ride, *dice):
    game = ride("liberty", dice=dice)
    game.hit(game.attacker, source=game.target)
    return game, [event.harm.hit.kind for event in game.events if isinstance(event, Harmed)]


@pytest.mark.rule("MO-7")
def test_a_shot_takes_the_rider_on_a_three(ride):
    assert shot(ride, 3, 1, 4)[1] == ["shot"]


@pytest.mark.rule("MO-7")
def test_a_shot_takes_the_horse_on_a_two_and_calls_for_control(ride):
    game, harms = shot(ride, 2, 4, 3, REARS)
    assert (harms, game.attacker.conditions) == ([], ["mounted", DAZED])


@pytest.mark.rule("MO-7")
def test_a_horse_that_falls_throws_its_rider_and_cannot_be_ridden_again(ride):
    game, harms = shot(ride, 2, 5, 1)
    assert (harms, game.attacker.conditions) == (["fall"], [KNOCKED_DOWN])
    assert not game.game.state.markers


@pytest.mark.rule("MO-7")
def test_a_rider_has_no_cover_from_a_wall_until_he_dismounts(ride):
    game = ride(range=8, terrain=[{"kind": "wall", "line": [[10.9, 10], [10.9, 26]]}])
    assert game.game.situation(game.target, game.attacker).cover is Cover.NONE
    game.do("dismount")
    assert game.game.situation(game.target, game.attacker).cover is Cover.SOLID


@pytest.mark.rule("MO-7")
def test_a_rider_still_has_cover_at_a_corner(ride):
    game = ride(range=8, terrain=[{"kind": "building", "rect": [10.7, 18.3, 4, 4]}])
    assert game.game.situation(game.target, game.attacker).cover is Cover.WOODEN


@pytest.mark.rule("MO-3")
def test_a_variant_can_keep_control_on_a_two(ride):
    assert jump(ride, 2, options={"mounted": {"keeps_control": 2}}).attacker.at == (19, 18)


@pytest.mark.rule("MO-3")
def test_a_rider_whom_a_rule_spares_the_roll_keeps_control(ride, plugin):
    born = plugin(
        "born", "@hookimpl\ndef adjust_roll(roll): roll.skipped = roll.name == 'control' and 'MO-3'"
    )
    assert jump(ride, plugins=[born]).attacker.at == (19, 18)


@pytest.mark.rule("MO-7")
def test_a_bolt_ends_at_the_table_s_edge_with_no_roll(ride):
    game = ride(attacker={"mounted": True, "facing": "west"}, dice=[3, 3, 3, 3])
    game.attacker.conditions.append("bolting")
    game.game.start_turn(game.attacker)
    assert game.attacker.conditions == ["mounted"]


@pytest.mark.rule("MO-7")
@pytest.mark.parametrize("jumps", [False, True])
def test_a_wagon_is_a_collision_unless_an_option_lets_a_horse_jump_it(ride, jumps):
    wagon = {"kind": "wagon", "rect": [14, 16, 1.5, 4]}
    game = ride(terrain=[wagon], dice=[3, 3, 3, 4], options={"mounted": {"jumps_wagons": jumps}})
    game.do("ride")
    assert game.attacker.at[0] == pytest.approx(19 if jumps else 14 - game.attacker.radius, abs=0.11)
    assert ("after the jump" if jumps else "after the collision") in game.text


@pytest.mark.rule("MO-4", "UN-22")
def test_where_one_wound_kills_a_fall_only_dazes(ride):
    game = ride(add=["one-wound"])
    throw_rider(game.game, game.attacker)
    assert sorted(game.attacker.conditions) == sorted([KNOCKED_DOWN, DAZED])
