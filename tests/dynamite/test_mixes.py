"""Dynamite under other games' providers and add-ons."""

import pytest

from sixgun.core import DEAD, Favour, Severity, Wound
from sixgun.plugins.liberty.deck import Hands

rule = pytest.mark.rule
LANDS = [5, 1]
STICKS = {"lob", "place-dynamite"}


@rule("DY-11")
@pytest.mark.parametrize("variant", ["no-name", "liberty", "liberty-2013", "exodus"])
def test_placing_rolls_three_dice_under_every_activation_provider(keg, stick, variant):
    s = keg(variant, dice=[4, 1, 6])
    s.do("place-dynamite", at=(14, 18), free=True)
    assert (stick(s), s.attacker.at) == ((14, 18), (8, 18))


@rule("DY-11")
def test_placing_rolls_three_dice_indoors_and_with_a_hurt_leg(keg, stick, shack):
    s = keg(attacker={"at": [26, 20]}, terrain=[shack], dice=[1, 2, 3])
    s.attacker.wounds.append(Wound(Severity.LIGHT, "legs"))
    s.do("place-dynamite", at=(27, 20))
    assert (stick(s), s.attacker.at) == ((27, 20), (24, 20))


@rule("DY-11", "CO-32")
def test_a_game_master_can_still_add_a_die_to_the_run(keg):
    s = keg(dice=[4, 1, 2, 3])
    s.game.state.favours.append(Favour("Abe", "move", "downhill", 1))
    s.do("place-dynamite", at=(14, 18))
    assert s.attacker.at == (9, 18)


@rule("DY-11", "DY-10")
@pytest.mark.parametrize(("die", "falls"), [(3, True), (4, False)])
def test_a_placed_stick_breaches_the_wall_it_touches_and_another_building_rolls(keg, boom, shack, die, falls):
    barn = {"name": "barn", "kind": "building", "material": "adobe", "rect": [18, 22, 5, 4]}
    s = keg(attacker={"at": [19, 20]}, terrain=[shack, barn], range=30, dice=[3, 2, 6])
    s.do("place-dynamite", at=(21.9, 20))
    boom(s, die)
    assert s.game.space.clear((21, 20), (25, 20))
    assert s.game.space.clear((21, 21), (21, 24)) == falls


@rule("DY-11", "DY-10")
@pytest.mark.parametrize(("east", "dice", "falls"), [(21.5, [], True), (21.4, [4], False), (21.4, [3], True)])
def test_a_wall_that_a_placed_stick_does_not_touch_is_rolled_for(keg, boom, shack, east, dice, falls):
    s = keg(attacker={"at": [19, 20]}, terrain=[shack], range=30, dice=[3, 2, 6])
    s.do("place-dynamite", at=(east, 20))
    boom(s, *dice)
    assert s.game.space.clear((21, 20), (25, 20)) == falls


@rule("DY-11")
@pytest.mark.parametrize(
    ("touches", "dice", "words"), [("Yes", [], "crashing down"), ("No", [4], "but stands")]
)
def test_a_real_table_is_asked_whether_the_stick_touches_the_wall(keg, boom, touches, dice, words):
    s = keg(scenario={"table": None}, dice=[4, 2, 6], choices=[4])
    s.do("place-dynamite")
    s.script.choices += ["Nobody", "adobe", touches]
    boom(s, *dice)
    assert words in s.text


@rule("DY-1", "LI-15")
@pytest.mark.parametrize("variant", ["liberty", "liberty-2013"])
def test_cards_buy_a_figure_one_stick_a_round(keg, variant):
    s = keg(
        variant, range=30, others=[{"name": "Cal", "side": "Law", "at": [10, 22], "dynamite": 1}], dice=LANDS
    )
    s.game.part(Hands).hands["Law"] = ["5S blue", "6S blue", "7S blue", "8C blue"]
    assert set(s.offered()) >= STICKS
    s.do("lob", at=(20, 18))
    assert not set(s.offered()) & STICKS
    assert set(s.offered(s["Cal"])) >= STICKS


@rule("DY-1", "UN-20")
def test_a_stick_takes_all_the_action_points_that_are_left(keg):
    s = keg("exodus", range=30, cards=["5", "1", "5"], dice=LANDS, choices=[("lob", (20, 18))])
    s.step(2)
    assert [d.prompt for d in s.script.asked if any(o.name == "lob" for o in d.options)][1:] == []
    assert "Abe has 1 stick of dynamite." in s.view().describe()


@rule("DY-8", "UN-10", "UN-11")
@pytest.mark.parametrize("trait", ["grit", "mettle"])
def test_nobody_shrugs_off_a_stick_that_goes_off_in_his_hand(keg, trait):
    s = keg(add=[trait], target=trait, drop=["no-name-nerve"], dice=[*LANDS, 4, 10, 10, 10])
    s.script.choices.append("throw-back")
    s.do("lob", at=(19, 18))
    assert (s.target.wounds, s.target.arms) == ([Wound(Severity.SERIOUS, "right arm")], ["left arm"])
    assert s.text.count("shrugs off") == 3


@rule("DY-8", "UN-22")
def test_where_one_wound_kills_nothing_is_said_of_the_arm(keg):
    s = keg("exodus", dice=[*LANDS, 4], choices=["throw-back"])
    s.do("lob", at=(19, 18))
    assert s.target.conditions == [DEAD]
    assert " arm" not in s.text


@rule("DY-8")
def test_a_holder_whom_a_rule_spares_the_wound_keeps_his_arm(keg, plugin):
    charm = plugin("charm", "@hookimpl\ndef adjust_hit(hit): hit.stopped = 'charm'")
    s = keg(plugins=[charm], dice=[*LANDS, 4], choices=["throw-back"])
    s.do("lob", at=(19, 18))
    assert (s.target.wounds, s.target.cannot) == ([], {})


@rule("DY-8")
@pytest.mark.parametrize(("east", "asked"), [(19, 1), (18.9, 0)])
def test_a_figure_that_cannot_move_grabs_only_a_stick_within_arms_length(keg, east, asked):
    s = keg(dice=LANDS)
    s.target.cannot["move"] = "NN-42"
    s.do("lob", at=(east, 18))
    assert len(s.script.asked) == asked
