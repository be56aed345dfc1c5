"""Bots on horseback."""

import pytest

from sixgun.api import Answer, Rules, load, simulate, start
from sixgun.core import InputError
from sixgun.plugins.mounted.state import Horses
from sixgun.testing import inspect_game

VARIANTS = ["no-name", "liberty", "liberty-2013", "exodus"]


def charge(variant="no-name", **options):
    return load("cavalry-charge", Rules(variant, add=["mounted"], options={"mounted": options}))


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("bot", ["tactician", "random"])
def test_a_cavalry_charge_keeps_every_invariant(variant, bot):
    outcome = inspect_game(charge(variant), 1, bot, restore=True)
    assert bot == "random" or not outcome.unfinished


def test_the_bots_use_every_rule():
    rules = simulate(charge(), 10, seed=1, jobs=1).rules
    assert [number for number in range(1, 8) if not rules[f"MO-{number}"]] == []


def hunt(rider, bart, terrain=()):
    """A rider with only a sabre, against an enemy who does nothing."""
    abe = {"name": "Abe", "weapons": "sabre", "mounted": True, **rider}
    sides = [
        {"name": "Law", "figures": [abe]},
        {"name": "Outlaws", "figures": [{"name": "Bart", "at": bart}]},
    ]
    scenario = {"table": {"width": 36, "depth": 24}, "terrain": list(terrain), "sides": sides}
    match = start(load(scenario, Rules("no-name", add=["mounted"])), seed=1, humans=["Outlaws"])
    while match.advance():
        match.answer(Answer())
    return match


@pytest.mark.parametrize("grade", ["inept", "poor", "good", "expert"])
def test_a_rider_facing_the_edge_turns_and_goes_round_a_building(grade):
    hut = {"kind": "building", "rect": [12, 8, 6, 8]}
    match = hunt({"rider": grade, "at": [1, 12], "facing": "west"}, [28, 12], [hut])
    assert any("Bart" in line.text for line in match.lines() if line.rule in ("MO-6", "NN-30"))
    assert not match.outcome.unfinished


def test_a_rider_dismounts_to_get_at_an_enemy_indoors():
    hut = {"kind": "building", "rect": [22, 8, 6, 8], "doors": [[28, 12]]}
    match = hunt({"at": [2, 12], "facing": "east"}, [24, 12], [hut])
    assert any("dismounts" in line.text for line in match.lines())
    assert not match.outcome.unfinished


@pytest.mark.parametrize(
    "options", [{"bolt_dice": 0}, {"lost_control": ["bucks"]}, {"grades": {"inept": {"dice": 9}}}]
)
def test_numbers_that_make_no_sense_are_refused(options):
    with pytest.raises(InputError):
        charge(**options)


def test_a_bot_is_told_when_its_own_riders_last_attacked(ride):
    game = ride(rider="pistol", range=5, dice=[2] * 6)
    game.do("deliberate")
    game.do("deliberate", game.target)
    known = [game.view(side).part(Horses).attacked for side in ("Law", "Outlaws")]
    assert known == [{"Law": {"Abe": 1}}, {"Outlaws": {}}]
