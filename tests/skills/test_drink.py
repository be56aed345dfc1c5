"""The Drunk and Deranged skills."""

import pytest

from sixgun.core import BROKEN, DAZED, KNOCKED_DOWN, Attacked, GunState

pytestmark = pytest.mark.rule("SK-2")

BULLSEYE = [5, 1]
FRIEND = {"name": "Cal", "side": "Law", "at": [18, 21]}


@pytest.fixture
def drunk(scene):
    return lambda *variant, words="pistol drunk", **more: scene(
        *variant, add=["skills"], attacker=words, **more
    )


def shot_at(s):
    return [event.attack.target.name for event in s.events if isinstance(event, Attacked)]


@pytest.mark.parametrize("dice", [[3], [2, 6]])
def test_he_has_his_turn_on_a_three_or_a_second_roll_of_six(drunk, dice):
    s = drunk(dice=dice)
    assert s.game.start_turn(s.attacker)


@pytest.mark.parametrize(
    ("words", "conditions"), [("drunk", [KNOCKED_DOWN]), ("deranged", [KNOCKED_DOWN]), ("drunk agile", [])]
)
def test_on_a_one_he_falls_over_unless_agile(drunk, words, conditions):
    s = drunk(words=words, dice=[1, 1])
    assert not s.game.start_turn(s.attacker)
    assert s.attacker.conditions == conditions


def test_on_a_two_he_staggers_and_fires_at_an_enemy_who_shows(drunk):
    s = drunk(dice=[2, 2, 2, 3, 3], others=[FRIEND])  # close 3, after moving -1
    s.script.draw = lambda request: "east"
    s.game.take_turn(s.attacker)
    assert (s.attacker.at, shot_at(s), s.script.asked) == ((12, 18), ["Bart"], [])


def test_he_does_not_fire_at_one_behind_him(drunk):
    s = drunk(dice=[2, 2, 2], cards=["west"])
    s.game.take_turn(s.attacker)
    assert shot_at(s) == []
    assert "finds nobody to shoot" in s.text


def test_a_stagger_stops_at_a_figure_in_the_way(drunk):
    s = drunk(words="drunk", dice=[2, 2, 6], cards=["north"])
    s.game.take_turn(s.attacker)
    assert s.game.engaged(s.attacker) == [s.target]


def test_on_a_three_he_may_fire_at_a_friend(drunk):
    s = drunk(dice=[2, 3, 2, 3], others=[FRIEND])  # medium 2, after moving -1
    s.script.draw = lambda request: "east" if "east" in request.cards else "Cal"
    s.game.take_turn(s.attacker)
    assert shot_at(s) == ["Cal"]


def test_on_a_four_he_empties_his_gun_into_the_air(drunk):
    s = drunk(dice=[2, 4])
    s.game.take_turn(s.attacker)
    assert s.attacker.weapons[0].state is GunState.EMPTY
    assert s.game.state.first_shot


@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
def test_on_a_five_he_sings_his_turn_away(drunk, variant):
    s = drunk(variant, dice=[1, 5])
    assert not s.game.start_turn(s.attacker)
    assert "stands and sings" in s.text


@pytest.mark.parametrize("condition", [DAZED, BROKEN])
def test_conditions_and_broken_nerve_come_before_drink(drunk, condition):
    s = drunk()
    s.attacker.conditions.append(condition)
    assert s.game.start_turn(s.attacker)


@pytest.mark.parametrize(("skill", "inches"), [("drunk", 9), ("deranged", 9), ("evil", 18)])
def test_the_skill_halves_a_throw_of_dynamite(scene, skill, inches):
    options = {"dynamite": {"estimate": "exact"}}
    s = scene(
        add=["skills", "dynamite"], attacker=f"dynamite=1 {skill}", range=30, options=options, dice=BULLSEYE
    )
    s.do("lob", at=(34, 18))
    assert [marker.at for marker in s.game.state.markers.values()] == [(10 + inches, 18)]
