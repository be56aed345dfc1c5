"""Riding in a wagon, and getting on and off."""

import pytest

from sixgun.core import BROKEN, DAZED, DUCKED, KNOCKED_DOWN, Cover, Kind, Severity

rule = pytest.mark.rule

VARIANTS = ["no-name", "liberty", "liberty-2013", "exodus"]


def beside(off, words="pistol", x=10):
    """Bart, so many inches north of the wagon's side."""
    return {"words": words, "at": [x, 11 + off]}


@rule("WG-1")
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_driver_s_only_move_is_to_drive_and_a_passenger_has_none(coach, variant):
    s = coach(variant)
    moves = [[o.name for o in s.game.offers(s[name], free=True, only=Kind.MOVE)] for name in ("Abe", "Cal")]
    assert moves == [["drive"], []]


@rule("WG-1")
def test_those_aboard_have_wooden_cover_and_give_none(coach):
    s = coach(target=beside(6))
    assert s.game.situation(s.target, s["Cal"]).cover is Cover.WOODEN
    assert s.game.situation(s["Cal"], s.target).cover is Cover.NONE


@rule("WG-1")
@pytest.mark.parametrize(("north", "cover"), [(12, Cover.NONE), (12.1, Cover.WOODEN)])
def test_the_boards_are_no_cover_from_within_an_inch_of_them(coach, north, cover):
    s = coach(target={"at": [10, north]})
    assert s.game.situation(s.target, s["Cal"]).cover is cover


@rule("WG-1")
def test_a_horse_cannot_jump_a_wagon(coach):
    s = coach(target={"mounted": True, "at": [10, 16], "facing": "south"}, dice=[3, 3, 3, 4])
    s.do("ride", s.target)
    assert (s.target.at[1] > 11, "after the collision" in s.text) == (True, True)


@rule("WG-1")
def test_those_aboard_can_fight_from_end_to_end(coach):
    others = [{"name": name, "side": "Law", "at": [x, 30]} for x, name in enumerate(("Dan", "Eli", "Fay"), 2)]
    s = coach(others=others, wagon={"passengers": ["Cal", "Dan", "Eli", "Fay", "Bart"]})
    assert s.game.space.distance(s.attacker, s.target) > 1.5
    assert s.attacker in [o.attack.target for o in s.game.offers(s.target, only=Kind.FIGHT) if o.attack]


@rule("WG-1")
def test_a_shot_is_at_minus_one_only_while_the_wagon_rolls(coach):
    s = coach(target=beside(4), dice=[1, 1, 1])

    def steps():
        return s.game.prepare("shoot", s["Cal"]).steps

    assert steps() == 0
    s.do("drive")
    assert steps() == -1
    s.attacker.used.clear()
    s.script.choices += ["Stand"]
    s.do("drive")
    assert steps() == 0


@rule("WG-1")
def test_the_dead_fall_off_and_are_left_behind(coach):
    s = coach(dice=[3, 3, 3])
    s.hit(s["Cal"], source=s.target, severity=Severity.DEAD)
    s.do("drive")
    assert (s["Cal"].carried_by, s["Cal"].at[0] < 13) == (None, True)


@rule("WG-2")
@pytest.mark.parametrize(("off", "offered"), [(3, True), (3.1, False)])
def test_a_wagon_is_boarded_from_within_three_inches_of_its_side(coach, off, offered):
    s = coach(target=beside(off))
    assert ("board" in s.offered(s.target)) is offered


@rule("WG-2")
def test_a_full_wagon_cannot_be_boarded(coach):
    s = coach(target=beside(1), options={"wagons": {"seats": 2}})
    assert "board" not in s.offered(s.target)


@rule("WG-2")
def test_a_standing_wagon_is_boarded_and_left_with_no_roll(coach):
    s = coach(target=beside(1))
    s.do("board", s.target)
    assert s.game.space.inside(s.target, s.prop)
    s.do("get-off", s.target)
    assert (s.target.carried_by, s.game.space.inside(s.target, s.prop)) == (None, False)


@rule("WG-2")
@pytest.mark.parametrize(("die", "carrier", "conditions"), [(3, None, ["mounted"]), (4, "Stage", [])])
def test_a_rider_needs_control_to_leap_onto_a_rolling_wagon(rolling, die, carrier, conditions):
    s = rolling(target=beside(2, "mounted=true", x=13), dice=[die])
    s.do("board", s.target)
    assert (s.target.carried_by, s.target.conditions) == (carrier, conditions)
    assert ("Bart's horse" in s.game.state.markers) is bool(carrier)


@rule("WG-2")
@pytest.mark.parametrize(("dice", "conditions"), [([4], []), ([3, 1], [KNOCKED_DOWN])])
def test_one_who_jumps_from_a_rolling_wagon_may_be_thrown(rolling, dice, conditions):
    s = rolling(dice=dice)
    s.do("get-off", s["Cal"])
    assert (s["Cal"].carried_by, s["Cal"].conditions) == (None, conditions)


@rule("WG-2")
@pytest.mark.parametrize("condition", [DAZED, DUCKED, KNOCKED_DOWN, BROKEN])
def test_the_reins_can_be_taken_only_from_a_driver_who_is_unfit(coach, condition):
    s = coach()
    assert "take-reins" not in s.offered(s["Cal"])
    s.attacker.conditions.append(condition)
    s.do("take-reins", s["Cal"])
    s.attacker.conditions.clear()
    assert ("drive" in s.offered(s["Cal"]), "drive" in s.offered()) == (True, False)


@rule("WG-2")
def test_a_driver_who_gets_off_and_on_must_take_the_reins_again(coach):
    s = coach()
    for action in ("get-off", "board"):
        s.do(action)
    assert ("drive" in s.offered(), "take-reins" in s.offered()) == (False, True)


@rule("WG-1", "NN-6")
def test_those_aboard_stay_there_when_the_rest_deploy_by_cards(coach):
    s = coach(options={"fate-deck": {"deploy": True}})
    assert [figure.name for figure in s.game.present()] == ["Abe", "Cal"]
