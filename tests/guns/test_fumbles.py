import pytest

from sixgun.core import KNOCKED_DOWN, GunState, Harmed

pytestmark = pytest.mark.rule("FU-1")

FUMBLE = [1, 1, 1, 1, 6, 6]


@pytest.fixture
def blaze(scene):
    def make(*dice, add=(), **more):
        s = scene(add=["fumbles", *add], dice=dice, **more)
        s.do("blaze")
        return s

    return make


def harmed(s):
    return [(e.figure.name, e.harm.location) for e in s.events if isinstance(e, Harmed)]


def test_three_ones_are_only_a_jam(blaze):
    assert blaze(1, 1, 1, 2, 2, 2).attacker.weapons[0].state is GunState.JAMMED


def test_on_a_one_he_shoots_his_own_leg(blaze):
    assert harmed(blaze(*FUMBLE, 1, 3)) == [("Abe", "legs")]


def test_on_a_two_he_hits_the_nearest_in_sight(blaze):
    others = [
        {"name": "Cal", "side": "Law", "at": [10, 21]},
        {"name": "Dan", "side": "Law", "at": [10, 15.5]},
    ]
    s = blaze(*FUMBLE, 2, 1, 1, others=others, terrain=[{"kind": "tree", "circle": [10, 16.7, 0.6]}])
    assert [name for name, _ in harmed(s)] == ["Cal"]


def test_at_a_real_table_a_person_says_who_that_is(blaze):
    s = blaze(*FUMBLE, 2, 1, 1, scenario={"table": None}, choices=["Bart", 5, "Bart"])
    assert [name for name, _ in harmed(s)] == ["Bart"]


@pytest.mark.parametrize("die", [3, 4])
def test_a_dropped_gun_takes_an_action_to_pick_up(blaze, die):
    s = blaze(*FUMBLE, die)
    assert "blaze" not in s.offered()
    s.do("pick-up-gun")
    assert "blaze" in s.offered()
    assert "pick-up-gun" not in s.offered()


def test_it_is_lost_if_he_moves_off(blaze):
    s = blaze(*FUMBLE, 3)
    s.do("reposition", at=(10, 19))
    assert "pick-up-gun" not in s.offered()
    assert s.attacker.weapons == []


@pytest.mark.parametrize("die", [5, 6])
def test_he_falls_with_no_hits_and_no_jam(blaze, die):
    s = blaze(*FUMBLE, die)
    assert (s.attacker.conditions, s.attacker.weapons[0].state, harmed(s)) == ([KNOCKED_DOWN], "ready", [])


@pytest.mark.parametrize(("gun", "pool"), [("shotgun", FUMBLE), ("legend muzzle-loader", [1] * 5)])
def test_a_gun_of_one_shot_is_empty_all_the_same(blaze, gun, pool):
    s = blaze(*pool, 3, add=["muzzle-loaders"], attacker=gun)
    s.do("pick-up-gun")
    assert s.attacker.weapons[0].state is GunState.EMPTY


def test_rules_that_roll_no_pool_have_none(scene):
    s = scene("exodus", add=["fumbles"], options={"fumbles": {"ones": 1}}, dice=[1])
    s.do("shoot")
    assert "fumble" not in s.text
