"""Whole games between bots."""

import itertools

import pytest

from sixgun.api import Answer, Results, Rules, load, narrate, play, simulate, start

MIXES = list(
    itertools.product(
        ["fate-deck", "liberty-cards"],
        ["no-name-shooting", "liberty-combat"],
        ["no-name-wounds", "liberty-hits"],
    )
)


@pytest.mark.full_only
@pytest.mark.parametrize("base", ["no-name", "liberty", "liberty-2013"])
@pytest.mark.parametrize("providers", MIXES, ids="+".join)
def test_every_mix_of_providers_is_fought_to_a_finish(base, providers):
    """Without `--full`, the matrix plays a sample of these mixes."""
    results = simulate(load("main-street", Rules(base, add=providers)), 4, seed=1, jobs=1)
    assert sum(results.wins.values()) >= 3


@pytest.mark.parametrize("variant", ["no-name", "liberty", "liberty-2013"])
def test_the_tactician_beats_the_random_bot(variant):
    results = simulate(load("main-street", Rules(variant)), 20, seed=1, jobs=1, bots={"Outlaws": "random"})
    assert results.wins["Law"] >= 15


def test_the_totals_do_not_depend_on_the_jobs(write):
    lucky = write(
        "lucky.py", "from sixgun.core import *\n@hookimpl\ndef adjust_roll(roll): roll.add('luck', 1, 'L')"
    )
    setup = load("duel", Rules(plugins=lucky))
    alone, together = (simulate(setup, 60, seed=9, jobs=jobs) for jobs in (1, 2))
    assert alone == together
    assert alone.rules["L"] > 0


@pytest.mark.parametrize("variant", ["everything", "liberty", "exodus"])
@pytest.mark.parametrize("scenario", ["main-street", "everything", "powder-keg"])
def test_a_simulated_game_is_the_one_that_play_gives_for_its_seed(scenario, variant):
    setup = load(scenario, Rules(variant))
    results, match = simulate(setup, 1, seed=12), play(setup, seed=12)
    assert (results.actions, +results.rules) == (match.game.state.actions, +match.game.tally)


def test_the_interval_is_wilson_s():
    # Newcombe (1998) gives 0.2553 to 0.3662 for 81 in 263.
    assert Results(0, {}, games=263).interval(81) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_narration_is_laid_out_to_be_read_aloud(scene):
    fence = {"kind": "fence", "line": [[15.2, 10], [15.2, 26]]}
    game = scene(
        attacker="shootist pistol",
        range=5.8,
        terrain=[fence],
        cards=["Abe"],
        choices=["blaze"],
        dice=[6, 6, 4, 3, 1, 1, 6, 6, 3, 2],
    )
    game.step()
    assert narrate(game.lines).splitlines() == [
        "Round 1. The deck turns up Abe.",
        '  He blazes away at Bart, 5.8" off behind a fence.',
        "    6 dice (close 3, blazing +3, Shootist +1, cover -1): 6 6 4 3 1 1. "
        "Two hits, and the gun is empty.",
        "  One splinters the fence. The other takes Bart in the right arm: a flesh wound. He ducks back.",
    ]
    assert "dice" not in narrate(game.lines, "none")
    assert "[NN-22]" in narrate(game.lines, "all")


def test_the_tactician_goes_round_a_building_and_in_at_its_door():
    hut = {"kind": "building", "rect": [10, 4, 6, 12], "doors": [[16, 10]]}
    scenario = {
        "table": {"width": 24, "depth": 20},
        "terrain": [hut],
        "sides": [
            {"name": "Law", "figures": [{"name": "Abe", "weapons": "pistol", "at": [2, 10]}]},
            {"name": "Outlaws", "figures": [{"name": "Bart", "at": [11, 10]}]},
        ],
    }
    match = start(load(scenario), seed=1, humans=["Outlaws"])
    while match.advance():
        match.answer(Answer())
    assert match.outcome.winner == "Law"


def test_the_tactician_comes_down_from_a_roof_to_use_a_knife():
    hut = {"kind": "building", "rect": [10, 4, 6, 6], "height": 3, "stairs": [[16, 7]]}
    abe = {"name": "Abe", "weapons": "knife", "at": [11, 5], "roof": True}
    sides = [
        {"name": "Law", "figures": [abe]},
        {"name": "Outlaws", "figures": [{"name": "Bart", "at": [2, 2]}]},
    ]
    match = start(
        load({"table": {"width": 24, "depth": 20}, "terrain": [hut], "sides": sides}),
        seed=1,
        humans=["Outlaws"],
    )
    while match.advance():
        match.answer(Answer())
    assert match.outcome.winner == "Law"
