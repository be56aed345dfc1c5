"""The draw that ends a game in which critters can get at nobody. Abe is a grizzly, and Bart is indoors."""

import pytest

from sixgun.core import BROKEN, WAITING
from sixgun.plugins.critters.stalemate import outcome

pytestmark = pytest.mark.rule("CR-3")

HUT = {"kind": "building", "rect": [37, 15, 6, 6], "doors": [[43, 18]]}


@pytest.fixture
def siege(wild):
    return lambda *args, **more: wild(*args, **{"terrain": [HUT], "numbers": {"siege_rounds": 2}, **more})


def drawn_after(game, rounds):
    for _ in range(rounds):
        game.game.end_round()
    return outcome(game.game) is not None


def test_a_man_on_a_roof_is_out_of_reach(siege):
    game = siege(terrain=[])
    game.target.height = 3
    assert drawn_after(game, 2)


def test_so_is_one_who_is_hidden(siege, plugin):
    hidden = plugin("unseen", "@hookimpl\ndef conceals(figure): return figure.name == 'Bart'")
    assert drawn_after(siege(terrain=[], plugins=[hidden]), 2)


def test_the_count_starts_again_after_a_round_with_an_attack(siege):
    game = siege(dice=[2, 2, 2])
    game.game.end_round()
    game.target.at = (15, 18)
    game.do("deliberate", game.target)
    game.target.at = (40, 18)
    assert [drawn_after(game, 1) for _ in range(3)] == [False, False, True]


def test_the_count_starts_again_after_a_round_with_a_man_in_the_open(siege):
    game = siege()
    game.game.end_round()
    game.target.at = (45, 18)
    game.game.end_round()
    game.target.at = (40, 18)
    assert [drawn_after(game, 1) for _ in range(2)] == [False, True]


@pytest.mark.parametrize(
    ("side", "at", "conditions", "drawn"),
    [
        ("Outlaws", [38, 16], [], True),
        ("Outlaws", [30, 5], [], False),
        ("Outlaws", [30, 5], [BROKEN], True),
        ("Outlaws", [38, 16], [WAITING], False),
        ("Law", [38, 16], [], False),
    ],
    ids=["indoors too", "in the open", "in the open but broken", "yet to arrive", "on the critters' side"],
)
def test_it_is_a_siege_only_if_no_other_man_could_fight(siege, side, at, conditions, drawn):
    game = siege(others=[{"name": "Cal", "side": side, "at": at}])
    game["Cal"].conditions += conditions
    assert drawn_after(game, 2) is drawn


def test_a_game_with_no_critters_left_is_no_siege(siege):
    assert not drawn_after(siege("pistol", numbers={"siege_rounds": 2, "snakes": True}), 2)
