"""Loose horses: where they are put, who can see them, and who can mount them."""

import pytest

from sixgun.core import DAZED, DEAD, ESCAPED, KNOCKED_DOWN, WAITING, InputError, Marker, Moved
from sixgun.plugins.mounted.state import Horses

pytestmark = pytest.mark.rule("MO-2")

HUT = {"kind": "building", "rect": [20, 4, 6, 6], "doors": [[20, 7]]}
INDOORS, OUTDOORS = (23, 7), (30, 7)


def loose(game):
    return {marker.name: marker.at for marker in game.game.state.markers.values()}


def faults(game):
    return game.game.part(Horses).faults(game.game)


def arrive(game, at):
    """Abe leaves the table to wait, and comes on again at this point."""
    game.game.impose(game.attacker, WAITING, because=None)
    game.attacker.at = at
    game.game.clear(game.attacker, WAITING, because=None)


def test_only_a_figure_with_the_key_has_a_horse_beside_it(ride):
    assert loose(ride(attacker="horse=true")) == {"Abe's horse": (10, 18)}


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"mounted": True, "horse": True}, "not both"),
        ({"mounted": True, "critter": "puma"}, "mounted: only a human can ride"),
        ({"horse": True, "critter": "puma"}, "horse: only a human can ride"),
        ({"horse": True, "at": INDOORS}, "horse: a horse cannot start in a building"),
    ],
)
def test_a_horse_that_makes_no_sense_is_refused(ride, keys, cause):
    with pytest.raises(InputError, match=cause):
        ride(attacker=keys, add=["critters"], terrain=[HUT])


def test_nobody_mounts_from_a_roof_however_low(ride):
    game = ride(attacker="horse=true")
    game.attacker.height = 0.5
    assert "mount" not in game.offered()


@pytest.mark.parametrize(("at", "conditions"), [(OUTDOORS, ["mounted"]), (INDOORS, [])])
def test_a_rider_who_arrives_indoors_has_no_horse_at_all(ride, at, conditions):
    game = ride(terrain=[HUT])
    arrive(game, at)
    assert (game.attacker.conditions, loose(game)) == (conditions, {})


@pytest.mark.parametrize(("at", "horses"), [(OUTDOORS, {"Abe's horse": OUTDOORS}), (INDOORS, {})])
def test_a_led_horse_arrives_with_its_owner_but_not_indoors(ride, at, horses):
    game = ride(attacker="horse=true", terrain=[HUT])
    arrive(game, at)
    assert loose(game) == horses


def test_the_horse_of_a_figure_that_has_yet_to_arrive_is_not_on_the_table(ride, plugin):
    late = plugin("late", "@hookimpl\ndef adjust_figure(figure): figure.conditions.append(WAITING)")
    assert loose(ride(attacker="horse=true", plugins=[late])) == {}


def test_one_whose_horse_was_taken_does_not_arrive_with_another(ride):
    game = ride(attacker="horse=true", range=2)
    game.do("mount", game.target)
    arrive(game, OUTDOORS)
    assert loose(game) == {}


def test_a_loose_horse_does_not_follow_its_owner_about(ride):
    game = ride(attacker="horse=true")
    game.attacker.at = OUTDOORS
    game.game.impose(game.attacker, DAZED, because=None)
    game.game.clear(game.attacker, DAZED, because=None)
    assert loose(game) == {"Abe's horse": (10, 18)}


@pytest.fixture
def lurking(ride, plugin):
    """Abe is hidden, with his horse, for as long as he has the tag `lurker`. Bart is 2 inches off."""
    lurk = plugin("lurk", "@hookimpl\ndef conceals(figure): return 'lurker' in figure.tags")
    return ride(attacker={"horse": True, "tags": ["lurker"]}, range=2, plugins=[lurk])


def test_a_hidden_figure_s_horse_is_hidden_until_he_is_seen(lurking):
    def bart_finds_it():
        lurking.do("pass")
        return bool(lurking.view("Outlaws").markers), "mount" in lurking.offered(lurking.target)

    assert bart_finds_it() == bart_finds_it() == (False, False)
    lurking.attacker.tags.clear()
    assert bart_finds_it() == (True, True)
    lurking.attacker.tags.append("lurker")
    assert bart_finds_it() == (True, True)


def test_a_hidden_figure_can_mount_his_hidden_horse(lurking):
    lurking.do("mount")
    assert "Abe swings into the saddle" in lurking.text
    assert (lurking.attacker.large, loose(lurking), faults(lurking)) == (True, {}, [])


def test_only_a_horse_can_be_mounted(ride):
    game = ride(attacker="pistol", target="mounted=true")
    game.game.state.markers["a keg"] = Marker("a keg", "keg", (10, 18))
    assert "mount" not in game.offered()
    game.game.state.markers["a stray"] = Marker("a stray", "horse", (11, 18))
    assert game.offer("mount").value == "a stray"


def test_one_who_cannot_move_cannot_mount(ride):
    game = ride(attacker="horse=true")
    game.attacker.cannot["move"] = "NN-42"
    assert "mount" not in game.offered()


def test_mounting_is_a_move_of_no_length_to_those_who_watch(ride):
    game = ride(attacker="horse=true")
    game.do("mount")
    assert [event.move.route.length for event in game.events if isinstance(event, Moved)] == [0]


def test_a_horse_cannot_be_mounted_where_its_base_has_no_room(ride):
    around = ([2, 10, 7.5, 16], [11.3, 10, 8, 16], [9.5, 10, 1.8, 7.5], [9.5, 18.5, 1.8, 7.5])
    game = ride(attacker="horse=true", range=0.8, terrain=[{"kind": "cliff", "rect": r} for r in around])
    game.do("mount")
    assert (game.attacker.conditions, game.attacker.large, list(loose(game))) == ([], False, ["Abe's horse"])


def test_one_who_dismounts_in_a_fight_closes_up_without_turning(ride):
    game = ride(target={"at": [10, 19.3]})
    game.do("dismount")
    assert (game.attacker.at, game.attacker.facing) == ((10, 18.5), 90)


def test_one_who_is_killed_in_a_fight_lies_where_he_fell(ride):
    game = ride(range=1.3)
    game.game.impose(game.attacker, DEAD, because=None)
    assert game.attacker.at == (10, 18)
    assert "The horse runs loose" in game.text


def test_one_who_escapes_takes_his_horse(ride):
    game = ride()
    game.game.impose(game.attacker, ESCAPED, because=None)
    assert loose(game) == {}
    assert "runs loose" not in game.text


def test_the_test_kit_is_told_of_a_horse_that_is_both_ridden_and_loose(ride):
    game = ride()
    game.game.state.markers["Abe's horse"] = Marker("Abe's horse", "horse")
    assert faults(game) == ["Abe's horse is both ridden and loose"]


@pytest.mark.parametrize(
    ("field", "value", "fault"),
    [
        ("conditions", [], "Abe is neither on a horse nor off it"),
        ("conditions", ["mounted", KNOCKED_DOWN], "Abe is mounted, but is prone or has a small base"),
        ("large", False, "Abe is mounted, but is prone or has a small base"),
        ("at", (30, 18), "Cal has been left behind by Abe"),
    ],
)
def test_the_test_kit_is_told_of_a_rider_in_an_impossible_state(two_up, field, value, fault):
    game = two_up()
    assert faults(game) == []
    setattr(game.attacker, field, value)
    assert faults(game) == [fault]
