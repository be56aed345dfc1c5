"""Whole games, and how the tactician hunts."""

import itertools

import pytest

from sixgun.api import Rules, load
from sixgun.api._internal import Seeded
from sixgun.bots import RandomBot, Tactician
from sixgun.core import Answer, View

HUT = {"kind": "building", "rect": [10, 4, 6, 12], "doors": [[10, 10], [16, 10]]}
GROUND = {
    "a building with two doors": [HUT],
    "a cliff": [{"kind": "cliff", "rect": [10, 0, 3, 15]}],
    "a fence and a tree": [
        {"kind": "fence", "line": [[8, 0], [8, 24]]},
        {"kind": "tree", "circle": [14, 10, 1]},
    ],
}


@pytest.mark.parametrize("ground", GROUND)
@pytest.mark.parametrize("kind", ["grizzly", "puma", "mustang"])
def test_a_critter_gets_at_a_man_who_is_behind(ground, kind):
    sides = [
        {"name": "Wild", "figures": [{"name": "Beast", "critter": kind, "at": [4, 10], "facing": "west"}]},
        {"name": "Men", "figures": [{"name": "Abe", "at": [20, 10]}]},
    ]
    scenario = {"table": {"width": 30, "depth": 24}, "terrain": GROUND[ground], "sides": sides}
    bot = Tactician(1)
    game = load(scenario, Rules(add=["critters"])).game(
        Seeded(1),
        lambda game, asked: bot.decide(View(game, "Wild"), asked) if asked.side == "Wild" else Answer(),
    )
    assert game.run().winner == "Wild"


@pytest.mark.parametrize("bot", [Tactician, RandomBot])
@pytest.mark.parametrize("variant", ["wilderness", "liberty", "exodus"])
@pytest.mark.parametrize("scenario", ["bear-hunt", "pumas-at-night", "stampede", "round-up"])
def test_no_bases_overlap_and_the_game_survives_being_saved(scenario, variant, bot):
    player = bot(3)
    game = load(scenario, Rules(variant)).game(
        Seeded(3), lambda game, asked: player.decide(View(game, asked.side), asked)
    )
    while game.state.outcome is None and (bot is Tactician or game.state.round < 5):
        game.step()
        assert [fault for part in game._parts.values() for fault in part.faults(game)] == []
        for one, other in itertools.combinations(game.present(), 2):
            assert game.space.distance(one, other) >= one.radius + other.radius - 0.01
        if not game.state.in_round:
            game.restore(game.save())
    assert not (game.state.outcome and game.state.outcome.unfinished)
