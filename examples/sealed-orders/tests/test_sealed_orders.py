"""A round's steps are the roll call, the Law's orders, the Outlaws', the attacks, and the rest."""

import json

from sixgun_sealed_orders import Orders

from sixgun.core import DEAD, KNOCKED_OUT, WAITING
from sixgun.testing import Scene

HIT, MISS, IN_THE_HEAD = [6, 3, 3], [3, 3, 3], [1, 6]
CLEM = {"name": "Clem", "side": "Outlaws", "at": [30, 30]}


def sealed(**keys):
    return Scene(add=["sealed-orders"], drop=["no-name-nerve"], **keys)


def test_two_gunmen_can_kill_each_other():
    scene = sealed(choices=["deliberate"] * 2, dice=HIT * 2 + IN_THE_HEAD * 2)
    scene.step(4)
    assert scene.attacker.conditions == scene.target.conditions == [DEAD]
    assert scene.game.state.outcome.winners == ()


def test_orders_are_secret_until_they_are_opened():
    scene = sealed(choices=["deliberate"])
    scene.step(2)
    assert scene.view("Law").describe() == ["Sealed for Abe: Fire deliberately at Bart."]
    assert "Sealed for Abe: Fire deliberately at Bart." in scene.game.part(Orders).secrets("Outlaws")
    assert "deliberate" not in scene.seen_by("Outlaws") + json.dumps(scene.view("Outlaws").snapshot())


def test_shots_come_before_moves_and_a_move_goes_six_inches():
    scene = sealed(choices=[("move", (10, 30)), "deliberate"], dice=MISS)
    scene.step(5)
    assert scene.text.index('fires at Abe, 5" off') < scene.text.index('moves 6" north')
    assert scene.attacker.at == (10, 24)
    assert not scene.game.state.in_round


def test_an_order_is_lost_when_the_shooting_has_made_it_impossible():
    scene = sealed(choices=[("move", (10, 30)), "deliberate"], dice=[*HIT, 6, 5])  # a serious leg wound
    scene.step(5)
    assert scene.attacker.at == (10, 18)
    assert "can no longer carry it out" in scene.text


def test_sealed_orders_survive_a_save():
    scene = sealed(choices=[("move", (10, 30))])
    scene.step(2)
    scene.game.restore(json.loads(json.dumps(scene.game.save())))
    scene.step(2)
    assert scene["Abe"].at == (10, 24)


def test_a_figure_that_is_out_cold_rolls_to_come_round_and_is_given_no_order():
    scene = sealed(others=[CLEM], dice=[1])
    scene.game.impose(scene["Clem"], KNOCKED_OUT, because=None)
    scene.step(3)
    assert [order.figure for order in scene.game.part(Orders).sealed] == ["Abe", "Bart"]
    assert "still out cold" in scene.text


def test_a_latecomer_is_given_its_order_before_the_round_ends():
    scene = sealed(others=[CLEM])
    scene.game.impose(scene["Clem"], WAITING, because=None)
    scene.step(3)
    scene.game.clear(scene["Clem"], WAITING, because=None)
    scene.step(4)
    assert scene["Clem"].acted
    assert (scene.game.state.round, scene.game.state.in_round) == (1, False)
