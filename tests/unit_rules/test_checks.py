from types import ModuleType

import pytest

from sixgun.api._internal import Seeded
from sixgun.core import Attack, InputError, Kind, Modifier, Plugin, Rolled, hookimpl
from sixgun.plugins.unit_rules.checks import (
    DISORDERED,
    HUNKERED,
    SHAKE_OFF,
    STUNNED,
    attribute,
    check,
    odds,
)


@pytest.fixture
def checking(scene, variant):
    """A scene in which checks are awake, since Bart has Grit."""

    def make(**details):
        return scene(variant, **{"add": ["grit"], "target": "pistol grit", **details})

    return make


def roll_at(s, name, attacker, target):
    game = s.game
    attack = Attack(attacker, target, attacker.weapons[0], Kind(name), game.situation(attacker, target))
    return game.prepare(name, attacker, attack=attack)


def from_conditions(roll):
    return sum(modifier.steps for modifier in roll.modifiers if modifier.rule == "UN-3")


@pytest.mark.rule("UN-1")
@pytest.mark.parametrize(
    ("die", "steps", "passed"), [(6, 0, True), (5, 0, False), (4, 2, True), (7, -2, False), (8, -2, True)]
)
def test_a_check_passes_on_ten_with_attribute_and_modifiers(checking, die, steps, passed):
    s = checking(dice=[die])
    assert check(s.game, s.attacker, "mind", Modifier("luck", steps), rule="X-1").passed is passed
    assert s.game.tally["UN-1"] == 1


@pytest.mark.rule("UN-1")
@pytest.mark.parametrize(("die", "steps", "passed"), [(10, -9, True), (1, 9, False)])
def test_a_natural_ten_passes_and_a_natural_one_fails(checking, die, steps, passed):
    s = checking(dice=[die])
    assert check(s.game, s.attacker, "mind", Modifier("luck", steps), rule="X-1").passed is passed
    assert f"A natural {die} always" in s.text


@pytest.mark.rule("UN-1")
def test_nothing_is_rolled_again_twice(checking):
    @hookimpl
    def review_roll(game, roll):
        if not roll.passed:
            game.reroll(roll, "X-1", "for luck")

    luck = ModuleType(__name__)
    luck.review_roll = review_roll
    s = checking(plugins=[Plugin.of(luck, "luck")], dice=[2, 9])
    s.hit(tags=("lethal",))  # the lucky 9 is a pass, which Lethal would roll again
    assert not s.target.wounds
    assert s.text.count("Again") == 1


@pytest.mark.rule("UN-1")
@pytest.mark.parametrize(("steps", "chance"), [(4, 0.5), (-5, 0.1), (15, 0.9)])
def test_the_odds_of_a_check(checking, steps, chance):
    assert odds(checking().view(), steps) == chance


@pytest.mark.rule("UN-1")
def test_a_check_shows_its_working(checking):
    s = checking(dice=[7])
    check(s.game, s.attacker, "mind", Modifier("luck", -1), rule="X-1")
    assert "Abe checks Mind on a d10 (Mind 4, luck -1): 7.\nThat makes 10, which passes." in s.text


@pytest.mark.rule("UN-2")
@pytest.mark.parametrize(
    ("class_", "scores"),
    [
        ("citizen", [4, 3, 3, 3, 3, 2]),
        ("gunman", [5, 4, 4, 4, 4, 2]),
        ("shootist", [5, 5, 6, 5, 5, 3]),
        ("legend", [5, 6, 7, 6, 7, 3]),
    ],
)
def test_a_class_gives_attributes(checking, class_, scores):
    s = checking(attacker=class_)
    names = ["quick", "mind", "aim", "grit", "fight", "limit"]
    assert [attribute(s.game, s.attacker, name) for name in names] == scores


@pytest.mark.rule("UN-2")
def test_a_figure_may_give_its_own_attributes(checking):
    s = checking(attacker="legend aim=0 mind=8", dice=[2])
    assert [attribute(s.game, s.attacker, name) for name in ("aim", "mind", "fight")] == [0, 8, 7]
    assert check(s.game, s.attacker, "mind", rule="X-1").passed
    assert s.game.tally["UN-2"] == 1


@pytest.mark.rule("UN-2")
@pytest.mark.parametrize(
    ("words", "cause"),
    [("aim=-1", "aim must be from 0 to 20"), ("limit=0", "limit must be from 1"), ("grit=99", "grit must")],
)
def test_a_senseless_attribute_is_refused(checking, words, cause):
    with pytest.raises(InputError, match=f"Abe.*{cause}"):
        checking(attacker=words)


@pytest.mark.rule("UN-3")
@pytest.mark.parametrize("conditions", [[DISORDERED], [STUNNED], [DISORDERED, STUNNED]])
def test_disordered_and_stunned_each_hinder_every_roll_but_a_move(checking, conditions):
    s = checking()
    s.attacker.conditions += conditions
    for name in ("shoot", "fight", "defend", "save", "draw", "morale"):
        assert from_conditions(s.game.prepare(name, s.attacker)) == -len(conditions)
        assert from_conditions(s.game.prepare(name, s.target)) == 0
    assert from_conditions(s.game.prepare("move", s.attacker)) == 0


@pytest.mark.rule("UN-3")
@pytest.mark.parametrize("name", [None, "morale"])
def test_a_condition_counts_once_against_a_check(checking, name):
    s = checking(dice=[6, 7])
    s.attacker.conditions.append(STUNNED)
    passed = [check(s.game, s.attacker, "mind", rule="X-1", name=name).passed for _ in range(2)]
    assert passed == [False, True]


@pytest.mark.rule("UN-3")
def test_an_action_clears_one_condition(checking):
    s = checking()
    s.attacker.conditions += [DISORDERED, STUNNED, HUNKERED]
    s.do("Stunned", free=True)
    assert s.attacker.conditions == [DISORDERED, HUNKERED]
    s.do("Disordered", free=True)
    assert s.attacker.conditions == [HUNKERED]
    assert s.game.state.actions == 2
    assert SHAKE_OFF not in [offer.name for offer in s.game.offers(s.attacker, free=True)]
    assert "collects himself, and is no longer Disordered" in s.text


@pytest.mark.rule("UN-3")
def test_hunkered_hinders_only_shots_at_the_figure(checking):
    s = checking()
    s.target.conditions.append(HUNKERED)
    assert from_conditions(roll_at(s, "shoot", s.attacker, s.target)) == -1
    assert from_conditions(roll_at(s, "fight", s.attacker, s.target)) == 0
    assert from_conditions(roll_at(s, "shoot", s.target, s.attacker)) == 0


@pytest.mark.rule("UN-3")
def test_the_attack_rules_count_the_conditions(checking):
    s = checking()
    s.game.chance = Seeded(1)
    s.attacker.conditions.append(DISORDERED)
    s.target.conditions.append(HUNKERED)
    s.game.act(s.game.offers(s.attacker, free=True, only=Kind.SHOOT)[0])
    shot = next(e.roll for e in s.events if isinstance(e, Rolled) and e.roll.name == "shoot")
    assert from_conditions(shot) == -2


@pytest.mark.rule("UN-3")
def test_hunkered_ends_when_the_figure_moves(checking):
    s = checking()
    s.attacker.conditions.append(HUNKERED)
    s.target.conditions.append(HUNKERED)
    s.game.move(s.target, s.game.space.route(s.target, (15, 20), 2))
    assert (s.attacker.conditions, s.target.conditions) == ([HUNKERED], [])


@pytest.mark.rule("UN-3")
def test_only_hunkered_ends_with_the_round(checking):
    s = checking()
    s.target.conditions += [HUNKERED, DISORDERED, STUNNED]
    s.game.end_round()
    assert s.target.conditions == [DISORDERED, STUNNED]


def test_checks_sleep_until_a_rule_needs_them(scene, variant):
    def awake(target):
        rules = scene(variant, add=["mettle"], target=target).game.rules
        return {plugin.name for plugin in rules.awake} & {"checks", "grit", "mettle"}

    assert awake("aim=6") == set()
    assert awake("grit=6") == {"checks", "grit"}
    assert awake("mettle") == {"checks", "grit", "mettle"}
