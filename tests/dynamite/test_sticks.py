"""Who carries sticks, the checks on their count, and the limits of the options."""

import pytest

from sixgun.core import InputError
from sixgun.plugins.dynamite.sticks import DynamiteState

rule = pytest.mark.rule


@rule("DY-1")
def test_sticks_are_not_shared_with_a_friend(keg):
    s = keg(others=[{"name": "Cal", "side": "Law", "at": [5, 5]}])
    assert not {"lob", "place-dynamite"} & set(s.offered(s["Cal"]))


@rule("DY-1")
def test_only_a_human_carries_dynamite(keg):
    assert not keg(add=["critters"], target={"critter": "grizzly"}).target.human
    with pytest.raises(InputError, match="only a human can carry dynamite"):
        keg(add=["critters"], target={"critter": "grizzly", "dynamite": 1})


def test_a_game_with_no_sticks_or_all_of_them_used_has_no_fault(keg):
    none, used = keg(attacker="pistol"), keg(attacker="dynamite=1", dice=[5, 1])
    used.do("lob", at=(10, 8))
    assert [s.game.part(DynamiteState).faults(s.game) for s in (none, used)] == [[], []]


@pytest.mark.parametrize(("carried", "used"), [(1, 0), (2, 1), (-1, 3)])
def test_sticks_that_do_not_add_up_are_a_fault(keg, carried, used):
    s = keg()
    state = s.game.part(DynamiteState)
    state.carried["Law"]["Abe"], state.used = carried, used
    assert state.faults(s.game) == [f"of 2 sticks, {used} are used and [{carried}] are carried"]


def test_a_lit_stick_with_no_marker_is_a_fault(keg):
    s = keg(dice=[5, 1])
    s.do("lob", at=(10, 8))
    s.game.state.markers.clear()
    (fault,) = s.game.part(DynamiteState).faults(s.game)
    assert "the first stick" in fault


@pytest.mark.parametrize(
    ("option", "least", "most"),
    [
        ("longest_throw", 1, 100),
        ("dead_accurate", 0, 100),
        ("weak_throw", 0, 1),
        ("bullseyes", 0, 6),
        ("bounces", 0, 10),
        ("throw_back_dice", 1, 20),
        ("blast_radius", 0.5, 100),
        ("hits", 0, 20),
        ("power", -10, 10),
        ("smoke_rounds", 1, 1000),
        ("through_smoke", -30, 0),
    ],
)
def test_an_option_out_of_its_range_is_refused_with_the_range(keg, option, least, most):
    with pytest.raises(InputError, match=f"{option} must be from {least} to {most}\\b"):
        keg(**{option: most + 1})


@pytest.mark.rule("DY-2")
@pytest.mark.parametrize(
    ("others", "words"),
    [
        ([], '1.1" from Bart, through the wall.'),
        ([{"name": "Cal", "side": "Law", "at": [18.5, 20]}], '3" from Cal.'),
    ],
)
def test_a_stick_is_told_by_a_figure_on_its_own_side_of_a_wall(keg, shack, others, words):
    s = keg(terrain=[shack], target={"at": [22.6, 20]}, others=others, dice=[5, 1])
    s.do("lob", at=(21.5, 20))
    assert f"lies sputtering {words}" in s.text
