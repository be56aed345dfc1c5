"""Abe and Bart stand apart, and wait whenever they are given a turn."""

import json

import pytest
from sixgun_catch_up import CARD, Waiting

from sixgun.core import KNOCKED_OUT, TurnStarted
from sixgun.testing import Scene

CLEM = {"name": "Clem", "side": "Law", "at": [10, 25]}


def free_turns(scene):
    return [event.figure.name for event in scene.events if isinstance(event, TurnStarted) and event.free]


def test_a_figure_that_has_had_no_turn_catches_up():
    scene = Scene(add=["catch-up"], cards=["Abe", "catch-up"])
    scene.step(2)
    assert free_turns(scene) == ["Bart"]
    assert "Bart has waited longest, and takes a free turn." in scene.text


def test_the_wait_runs_on_from_round_to_round_and_through_a_save():
    scene = Scene(add=["catch-up"], cards=["Bart", "Abe", "Joker", "Bart", "catch-up"])
    scene.step(4)
    scene.game.restore(json.loads(json.dumps(scene.game.save())))
    scene.step()
    assert free_turns(scene) == ["Abe"]


def test_those_that_have_had_no_turn_draw_lots():
    scene = Scene(add=["catch-up"], others=[CLEM], cards=["Abe", "catch-up", "Clem"])
    scene.step(2)
    assert free_turns(scene) == ["Clem"]


def test_a_figure_that_is_out_cold_is_passed_over():
    scene = Scene(add=["catch-up"], drop=["no-name-nerve"], others=[CLEM], cards=["Abe", "catch-up"])
    scene.game.impose(scene["Clem"], KNOCKED_OUT, because=None)
    scene.step(2)
    assert free_turns(scene) == ["Bart"]


def test_nobody_is_behind_before_the_first_turn():
    scene = Scene(add=["catch-up"], cards=["catch-up"])
    scene.step()
    assert free_turns(scene) == []
    assert "Nobody is behind." in scene.text


@pytest.mark.parametrize(("die", "turns"), [(3, []), (4, ["Bart"])])
def test_without_a_turn_deck_it_comes_up_on_a_four(die, turns):
    scene = Scene("exodus", add=["catch-up"], dice=[die])
    scene.do("pass")
    scene.game.end_round()
    assert free_turns(scene) == turns


def test_a_lost_card_is_a_fault():
    game = Scene(add=["catch-up"]).game
    assert game.part(Waiting).faults(game) == []
    game.state.turn_deck.cards.remove(CARD)
    assert game.part(Waiting).faults(game) == ["there are 0 catch-up cards, not 1"]
