"""No Name nerve tests."""

import pytest

from sixgun.core import (
    BROKEN,
    DEAD,
    FLED,
    KNOCKED_OUT,
    SURRENDERED,
    Harm,
    Hit,
    HitsTaken,
    InputError,
    Rolled,
    Severity,
    Wound,
)

rule = pytest.mark.rule

F, S = Severity.LIGHT, Severity.SERIOUS


def gang(side, *names):
    y = 5 if side == "Law" else 30
    return [{"name": name, "side": side, "at": [5 + 3 * i, y]} for i, name in enumerate(names)]


def wound(s, *severities):
    """Give Bart wounds of these severities, all from one attack."""
    harms = [Harm(Hit(s.target, source=s.attacker), severity) for severity in severities]
    s.target.wounds += [Wound(severity) for severity in severities if severity.wounds]
    s.game.emit(HitsTaken(tuple(harm.hit for harm in harms), tuple(harms)))


def fell(s, name, condition=DEAD, by=None):
    s[name].felled_by = by
    s.game.impose(s[name], condition, because=None)


def rolls(s):
    return [e.roll for e in s.events if isinstance(e, Rolled) and e.roll.name == "morale"]


def who_rolled(s):
    return [roll.figure.name for roll in rolls(s)]


@rule("NN-50", "NN-51")
@pytest.mark.parametrize(
    ("class_", "borne", "last", "dice"),
    [
        ("citizen", [], F, 2),
        ("gunman", [F], F, 2),
        ("shootist", [F, F], F, 2),
        ("legend", [F, F, F], S, 1),
        ("legend", [S, F], F, 2),
    ],
)
def test_each_class_is_hurt_real_bad_at_its_own_count(scene, class_, borne, last, dice):
    s = scene(target=class_, dice=[6] * dice)
    wound(s, *borne)
    assert who_rolled(s) == []
    wound(s, last)
    assert who_rolled(s) == ["Bart"]


@rule("NN-50")
def test_a_bullet_wound_calls_the_test(scene):
    s = scene(target="citizen", dice=[3, 2, 5, 5])  # right arm, flesh wound; then 3 dice less 1
    s.hit()
    assert s.text.splitlines()[-4:] == [
        "He tests his nerve: hurt real bad.",
        "2 dice (Citizen 3, flesh wound -1): 5 5.",
        "It fails.",
        "He has had enough.",
    ]


@rule("NN-50")
def test_each_later_attack_that_wounds_calls_one_test(scene):
    s = scene(target="shootist", dice=[6, 6, 6])
    wound(s, F, F, F)
    wound(s, Severity.GRAZE)
    assert who_rolled(s) == ["Bart"]
    wound(s, F)
    assert who_rolled(s) == ["Bart", "Bart"]


@rule("NN-50")
def test_one_who_is_knocked_out_tests_on_waking(scene):
    s = scene(target="citizen", dice=[6, 6, 6])
    fell(s, "Bart", KNOCKED_OUT)
    wound(s, F)
    assert who_rolled(s) == []
    s.game.take_turn(s.target)
    assert who_rolled(s) == ["Bart"]


@rule("NN-50")
def test_one_who_is_not_hurt_real_bad_wakes_without_a_test(scene):
    s = scene(dice=[6])
    fell(s, "Bart", KNOCKED_OUT)
    wound(s, F)
    s.game.take_turn(s.target)
    assert s.target.awake
    assert who_rolled(s) == []


@rule("NN-50")
@pytest.mark.parametrize("fate", [DEAD, KNOCKED_OUT, FLED, SURRENDERED])
def test_a_figure_tests_once_when_half_its_friends_are_down(scene, fate):
    s = scene(others=gang("Outlaws", "Dan", "Eli", "Fay"), dice=[6] * 8)
    fell(s, "Dan")
    assert who_rolled(s) == []
    fell(s, "Eli", fate)
    assert who_rolled(s) == ["Bart", "Fay"]
    fell(s, "Fay")
    assert who_rolled(s) == ["Bart", "Fay"]


@rule("NN-50")
def test_one_who_wakes_to_find_his_friends_down_tests_then(scene):
    s = scene(others=gang("Outlaws", "Dan"), dice=[6] * 9)
    fell(s, "Bart", KNOCKED_OUT)
    fell(s, "Dan")
    assert who_rolled(s) == ["Dan"]
    s.game.take_turn(s.target)
    assert who_rolled(s) == ["Dan", "Bart"]


@rule("NN-50")
def test_a_test_that_is_called_for_the_unconscious_waits_until_he_wakes(scene):
    s = scene(dice=[6] * 5)
    fell(s, "Bart", KNOCKED_OUT)
    s.game.test_morale(s.target, "the jail is on fire")
    s.game.restore(s.game.save())
    s.game.take_turn(s["Bart"])
    assert "tests his nerve: the jail is on fire." in s.text


@rule("NN-50")
def test_the_broken_the_dead_and_the_nerveless_never_test(scene):
    s = scene(attacker={"tags": ["no-morale"]}, others=gang("Outlaws", "Dan"))
    s.game.impose(s.target, BROKEN, because=None)
    fell(s, "Dan")
    assert [s.game.test_morale(s[name], "a scare") for name in ("Abe", "Bart", "Dan")] == [True, False, True]
    assert rolls(s) == []


@rule("NN-50", "NN-51")
@pytest.mark.parametrize(("class_", "dice"), [("citizen", 3), ("gunman", 4), ("shootist", 5), ("legend", 6)])
@pytest.mark.parametrize("best", [5, 6])
def test_a_called_test_needs_a_six_on_the_classs_dice(scene, class_, dice, best):
    s = scene(target=class_, dice=[5] * (dice - 1) + [best])
    assert s.game.test_morale(s.target, "the game master says so") is (best == 6)
    assert (BROKEN in s.target.conditions) is (best == 5)


@rule("NN-51")
def test_wounds_cost_dice_and_say_which_they_are(scene):
    s = scene(target="legend", dice=[6, 6])
    wound(s, F, F, S)
    assert {m.tags: m.steps for m in rolls(s)[0].modifiers[1:]} == {
        ("light-wound",): -2,
        ("serious-wound",): -2,
    }


@rule("NN-51", "CO-25")
def test_with_no_dice_a_figure_breaks_and_must_hide_run_or_surrender(scene):
    s = scene()
    wound(s, S, S)
    assert s.offered(s.target) == ["hide", "run", "surrender"]


@rule("NN-51")
@pytest.mark.parametrize(
    ("fallen", "dice"),
    [
        ({"Dan": "Abe"}, 5),
        ({"Dan": None}, 5),
        ({"Dan": "Bart"}, 4),
        ({"Dan": "Abe", "Cal": "Bart"}, 4),
    ],
)
def test_a_side_that_has_put_down_more_than_it_has_lost_rolls_a_die_more(scene, fallen, dice):
    others = gang("Law", "Cal", "Gus", "Hal") + gang("Outlaws", "Dan", "Eli", "Fay")
    s = scene(others=others, dice=[6] * dice)
    for name, by in fallen.items():
        fell(s, name, by=by)
    s.game.test_morale(s.attacker, "a scare")
    assert len(rolls(s)[0].faces) == dice


@rule("NN-51")
def test_the_face_that_passes_is_an_option(scene):
    s = scene(options={"no-name-nerve": {"needs": 5}}, dice=[1, 1, 1, 5])
    assert s.game.test_morale(s.target, "a scare")
    with pytest.raises(InputError, match="needs"):
        scene(options={"no-name-nerve": {"needs": 7}})


@rule("NN-51")
def test_no_dice_fail_even_if_any_face_would_pass(scene):
    s = scene(options={"no-name-nerve": {"needs": 1}})
    wound(s, S, S)
    assert BROKEN in s.target.conditions


@rule("NN-51")
def test_a_side_that_has_lost_one_and_put_down_two_is_winning(scene):
    others = gang("Law", "Cal", "Gus", "Hal") + gang("Outlaws", "Dan", "Eli", "Fay", "Ike", "Jed")
    s = scene(others=others, dice=[6] * 5)
    for name, by in {"Cal": "Bart", "Dan": "Abe", "Eli": "Gus"}.items():
        fell(s, name, by=by)
    s.game.test_morale(s.attacker, "a scare")
    assert len(rolls(s)[0].faces) == 5


@rule("NN-51")
def test_a_figure_may_test_on_the_class_of_another(scene):
    s = scene(attacker="legend", target="citizen", dice=[1, 1, 1, 1, 1, 6])
    assert s.game.test_morale(s.target, "a scare", like=s.attacker)


@rule("NN-50")
def test_one_who_is_knocked_out_has_not_failed_the_test_that_he_owes(scene):
    s = scene()
    fell(s, "Bart", KNOCKED_OUT)
    assert s.game.test_morale(s.target, "a scare")
