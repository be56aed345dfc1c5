"""Abe stands at (10, 18). Bart leads a horde, with Clem and Dirk."""

import pytest
from sixgun_zombies.bot import Berserker

from sixgun.api import InputError, load
from sixgun.core import DEAD, KNOCKED_DOWN, Attacked, Cover, Decision, Rolled, Severity
from sixgun.testing import Scene, inspect_game

FAR, NEAR = ([30, 18], [10, 30]), ([10, 18.9], [10, 17.1])


def horde(variant=None, others=FAR, range=12, **keys):
    rest = [
        {"name": name, "side": "Outlaws", "horde": "dead", "at": at}
        for name, at in zip(("Clem", "Dirk"), others, strict=True)
    ]
    return Scene(variant, add=["zombies"], target="horde=dead", others=rest, range=range, **keys)


def actors(scene):
    return [figure.name for figure in scene.game.actors("Outlaws")]


def test_the_whole_horde_moves_on_its_leaders_card():
    scene = horde(cards=["Bart"], choices=["shamble"])
    assert actors(scene) == ["Bart"]
    scene.step()
    assert [scene[name].at for name in ("Bart", "Clem", "Dirk")] == [(17, 18), (25, 18), (10, 25)]


def test_a_zombie_can_only_shamble_or_pass():
    scene = horde()
    assert scene.offered(scene.target) == ["pass", "shamble"]


def test_a_zombie_with_a_gun_is_refused():
    with pytest.raises(InputError, match="a zombie has only its teeth"):
        Scene(add=["zombies"], target="pistol horde=dead")


@pytest.mark.parametrize(
    ("variant", "dice"), [("no-name", [2] * (3 + 4 + 2)), ("exodus", [1]), ("liberty", [])]
)
def test_three_zombies_make_one_attack_with_four_more_steps(variant, dice):
    scene = horde(variant, NEAR, 0.9, dice=dice + [1] * 9)
    scene.do("shamble", scene.target, free=True)
    assert sum(isinstance(event, Attacked) for event in scene.events) == 1
    roll = next(event.roll for event in scene.events if isinstance(event, Rolled))
    assert ("the mob", 4) in [(modifier.label, modifier.steps) for modifier in roll.modifiers]


@pytest.mark.parametrize("variant", ["no-name", "liberty"])
@pytest.mark.parametrize(("die", "conditions"), [(1, [KNOCKED_DOWN]), (2, []), (6, [DEAD])])
def test_zombies_have_their_own_wound_table(variant, die, conditions):
    scene = horde(variant, dice=[die])
    scene.hit()
    assert (scene.target.conditions, scene.target.wounds) == (conditions, [])


def test_the_living_keep_the_usual_wound_table():
    scene = horde(dice=[2, 2])
    scene.hit(scene.attacker, source=scene.target)
    assert scene.attacker.count(Severity.LIGHT) == 1


def test_hard_cover_stops_a_low_hit():
    scene = horde(dice=[1])
    scene.hit(cover=Cover.SOLID)
    assert scene.target.conditions == []


def test_another_leads_when_the_leader_falls_and_he_rises_on_the_hordes_turn():
    scene = horde(dice=[1])
    scene.hit()
    assert actors(scene) == ["Clem"]
    scene.do("shamble", scene["Clem"])
    assert (scene.target.conditions, scene.target.at) == ([], (22, 18))


def test_a_horde_that_has_acted_gets_no_second_turn_by_losing_its_leader():
    scene = horde(dice=[6])
    scene.do("shamble", scene.target)
    scene.hit()
    assert actors(scene) == []
    scene.game.end_round()
    assert actors(scene) == ["Clem"]


def test_bots_send_the_horde_after_the_nearest_enemy():
    far = {"name": "Zed", "side": "Law", "at": [2, 2]}
    scene = Scene(add=["zombies"], target="horde=dead", others=[far])
    worth = scene.view("Outlaws").worth
    assert worth(scene.offer("after Abe", scene.target)) > worth(scene.offer("after Zed", scene.target)) > 0


def test_a_berserker_with_no_shot_walks_at_the_nearest_enemy():
    scene = horde("exodus", attacker="knife", range=8)
    offers = scene.game.offers(scene.attacker)
    answer = Berserker(0).decide(scene.view(), Decision("Law", "What now?", offers))
    assert (offers[answer.option].name, answer.point) == ("move", scene.target.at)


def test_the_packs_scenario_is_played_to_an_end_by_the_packages_bot():
    assert not inspect_game(load("boot-hill"), 1, "berserker", restore=True).unfinished
