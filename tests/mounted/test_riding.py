import pytest

from sixgun.core import BROKEN, FLED, SURRENDERED, InputError, Severity, Wound

EAST = (40, 18)


@pytest.mark.rule("MO-1")
def test_an_inept_rider_goes_the_product_of_two_dice_and_then_turns(ride):
    game = ride(rider="rider=inept", dice=[3, 5], choices=["Left 45"])
    game.do("ride", at=(12, 18))
    assert (game.attacker.at, game.attacker.facing) == ((25, 18), 45)
    assert len(game.script.asked) == 1


@pytest.mark.rule("MO-1")
def test_a_rider_is_poor_by_default_and_goes_the_whole_of_up_to_six_dice_straight_ahead(ride):
    game = ride(dice=[1, 2, 3, 4, 5, 5], choices=["6 dice"])
    game.do("ride", at=(12, 25))
    assert game.attacker.at == (30, 18)
    dice, turn = game.script.asked
    assert sorted(option.value for option in dice.options) == [1, 2, 3, 4, 5, 6]
    assert max(abs(option.value) for option in turn.options) == 45


@pytest.mark.rule("MO-1")
@pytest.mark.parametrize(("grade", "legs", "facing"), [("good", 2, 0), ("expert", 3, 315)])
def test_better_riders_ride_more_legs_of_up_to_three_dice(ride, grade, legs, facing):
    game = ride(rider=f"rider={grade}", dice=[4] * legs, choices=["1 die", "Left 45"] * legs)
    game.do("ride", at=EAST)
    assert game.attacker.at == (16.83, 20.83 + 4 * (legs - 2))
    assert game.attacker.facing == facing
    assert len(game.script.asked) == 2 * legs
    assert max(option.value for option in game.script.asked[0].options) == 3


@pytest.mark.rule("MO-1")
def test_reining_in_earns_no_second_turn(ride):
    game = ride(rider="rider=expert", dice=[4], choices=["1 die", "Left 45", "Rein in"])
    game.do("ride", at=EAST)
    assert (game.attacker.at, len(game.script.asked)) == ((14, 18), 3)


@pytest.mark.rule("MO-1")
def test_a_rider_may_stand_and_turn_a_right_angle(ride):
    game = ride(choices=["Right 90"])
    game.do("wheel")
    assert (game.attacker.at, game.attacker.facing) == ((10, 18), 180)
    assert max(abs(option.value) for option in game.script.asked[0].options) == 90


@pytest.mark.rule("MO-1")
def test_neither_wounds_nor_woods_slow_the_horse(ride):
    game = ride(terrain=[{"kind": "woods", "rect": [8, 10, 6, 16]}], dice=[3, 3, 3])
    game.attacker.wounds.append(Wound(Severity.SERIOUS, "legs"))
    game.attacker.cannot["move"] = "NN-42"
    game.do("ride", at=EAST)
    assert game.attacker.at == (19, 18)


@pytest.mark.rule("MO-1")
@pytest.mark.parametrize("variant", ["no-name", "exodus"])
def test_a_rider_has_no_move_on_foot_and_cannot_duck(ride, variant):
    game = ride(variant, terrain=[{"kind": "wall", "line": [[10.9, 10], [10.9, 26]]}])
    assert set(game.offered()) == {"pass", "ride", "wheel", "dismount"}


@pytest.mark.rule("MO-1")
def test_under_liberty_one_card_buys_the_dice_once_a_round(ride):
    game = ride("liberty", dice=[2, 2, 2])
    game.do("ride", at=EAST)
    assert game.attacker.at == (16, 18)
    assert "dismount" in game.offered()
    assert not {"ride", "wheel"} & set(game.offered())


@pytest.mark.rule("MO-1")
def test_under_liberty_a_rider_is_never_one_of_a_group(ride):
    walkers = [{"name": n, "side": "Law", "at": [x, 18]} for n, x in (("Cal", 8.6), ("Dan", 7.6))]
    game = ride("liberty", others=walkers, choices=[("move", (8.6, 12))])
    while game.script.choices:
        game.step()
    prompts = [decision.prompt for decision in game.script.asked]
    assert any(prompt.startswith("Does Dan move too") for prompt in prompts)
    assert not any("Abe" in prompt for prompt in prompts)


@pytest.mark.rule("MO-1")
def test_a_shot_does_not_turn_the_horse(ride):
    game = ride(rider="pistol", range=-5, dice=[2] * 6)
    game.do("deliberate")
    assert game.attacker.facing == 90


@pytest.mark.rule("MO-1", "CO-25")
def test_a_broken_rider_gallops_off_the_nearest_edge_and_takes_his_horse(ride):
    game = ride(dice=[2] * 6)
    game.game.impose(game.attacker, BROKEN, because=None)
    assert set(game.offered()) == {"ride-off", "surrender", "dismount"}
    game.do("ride-off")
    assert FLED in game.attacker.conditions
    assert not game.game.state.markers


@pytest.mark.rule("MO-2")
def test_dismounting_leaves_a_loose_horse_and_a_man_on_foot(ride):
    game = ride()
    game.do("dismount")
    assert [(m.kind, m.at) for m in game.game.state.markers.values()] == [("horse", (10, 18))]
    assert not game.attacker.large
    assert {"move", "mount"} <= set(game.offered())
    assert "ride" not in game.offered()


@pytest.mark.rule("MO-2")
@pytest.mark.parametrize(("inches", "can"), [(3, True), (3.1, False)])
def test_anyone_within_three_inches_can_catch_a_loose_horse(ride, inches, can):
    game = ride(attacker="horse=true", range=inches)
    assert ("mount" in game.offered(game.target)) is can
    if can:
        game.do("mount", game.target)
        assert "ride" in game.offered(game.target)
        assert game.game.space.distance(game.attacker, game.target) >= 1.15
        assert "mount" not in game.offered()


@pytest.mark.rule("MO-2")
def test_nobody_mounts_from_indoors(ride):
    game = ride(attacker="horse=true", range=2, terrain=[{"kind": "building", "rect": [11, 15, 5, 6]}])
    assert "mount" not in game.offered(game.target)


@pytest.mark.rule("MO-2")
def test_a_horse_cannot_start_indoors(ride):
    with pytest.raises(InputError, match="cannot start in a building"):
        ride(terrain=[{"kind": "building", "rect": [7, 15, 6, 6]}])


@pytest.mark.rule("MO-2")
@pytest.mark.parametrize("fate", ["dead", "knocked-down", "knocked-out", SURRENDERED])
def test_a_fallen_rider_leaves_his_horse_loose(ride, fate):
    game = ride()
    game.game.impose(game.attacker, fate, because=None)
    assert (game.attacker.conditions, game.attacker.large) == ([fate], False)
    assert list(game.game.state.markers) == ["Abe's horse"]


@pytest.mark.rule("MO-5")
def test_under_the_fate_deck_a_ride_ends_in_a_shot_at_a_die_less_for_each_rolled(ride):
    # Close 3 and blazing +3, less two for the ride, and nothing more for moving.
    game = ride(rider="pistol", range=10, dice=[2, 3, 2, 2, 2, 2], choices=["2 dice", "blaze"])
    game.do("ride", at=EAST)
    assert "4 dice (close 3, blazing +3, moving horse -2)" in game.text


@pytest.mark.rule("MO-5")
def test_the_dice_of_every_leg_count(ride):
    game = ride(
        rider="pistol rider=good", range=10, dice=[1, 2, 2, 2, 2, 2], choices=["1 die", "2 dice", "blaze"]
    )
    game.do("ride", at=EAST)
    assert "moving horse -3" in game.text


@pytest.mark.rule("MO-5")
def test_elsewhere_the_shot_is_the_next_action_and_only_that_is_penalised(ride):
    game = ride("exodus", rider="pistol", range=10, dice=[2, 3], choices=["2 dice"])
    game.do("ride", at=EAST)
    assert [decision.prompt for decision in game.script.asked if "fire" in decision.prompt] == []
    assert game.game.prepare("shoot", game.attacker).steps == -2
    game.script.dice += [2]
    game.do("Shoot")
    assert game.game.prepare("shoot", game.attacker).steps == 0


@pytest.mark.rule("MO-1", "MO-7")
def test_at_a_real_table_a_person_says_what_the_horse_meets(ride):
    game = ride(scenario={"table": None}, choices=["An obstacle", 3, "A wall"], dice=[4, 4, 4, 5, 5])
    game.do("ride")
    assert "jumps an obstacle" in game.text
    assert "after the collision" in game.text
    assert "may turn up to 45 degrees" in game.text


@pytest.mark.rule("MO-2")
def test_one_who_comes_off_his_horse_in_a_fight_is_still_in_it(ride):
    game = ride(range=1.3)
    game.do("dismount")
    assert game.game.engaged(game.attacker) == [game.target]
