"""Whether a scenario's fairness depends on the style of play."""

import json
import random
from collections import Counter

import pytest

from sixgun.api import load, simulate
from sixgun.studies import Standing
from sixgun.studies._internal import AcrossStyles

LAW, GANG = ("Law",), ("Gang",)
RACE = """
    max_rounds = 2
    variant = "exodus"
    table = { width = 30, depth = 6 }
    sides = [
      { name = "Law", figures = [{ name = "Abe", weapons = "pistol", at = [1, 3] }] },
      { name = "Gang", figures = [{ name = "Bart", weapons = "pistol", at = [12, 3] }] },
    ]
"""


def styles(games, *wins):
    standings = [Standing([LAW, GANG], 0, Counter({(LAW,): won, (GANG,): games - won})) for won in wins]
    return AcrossStyles(dict(zip(("as played", "bold", "careful"), standings, strict=True)))


def test_a_wide_swing_is_named_with_its_ends():
    found = styles(400, 200, 280, 160)
    assert found.depends
    assert found.verdict().endswith("The share for Law is 70% if all are bold, and 40% if all are careful.")


def test_the_same_swing_in_a_few_games_is_not_claimed():
    found = styles(10, 5, 7, 4)
    assert not found.depends
    assert "could have been missed" in found.verdict()


def test_nothing_is_ruled_out_while_a_style_is_unplayed():
    found = styles(400, 200, 200, 200)
    del found.standings["careful"]
    assert found.verdict().startswith("Too few games")


def test_a_sure_but_slight_swing_is_not_claimed():
    assert not styles(100_000, 50_000, 52_000, 48_000).depends


def test_styles_that_are_alike_are_told_apart_about_once_in_twenty():
    chance = random.Random(1)
    claims = sum(
        styles(100, *(chance.getrandbits(100).bit_count() for _ in range(3))).depends for _ in range(1000)
    )
    assert 20 <= claims <= 65


def test_simulate_plays_the_same_seeds_in_each_style(sixgun, write):
    path = write("race.toml", RACE)
    told = json.loads(sixgun("simulate", path, "--games", 8, "--seed", 5, "--styles", "--json").out)
    for style, bot in (("as played", "tactician"), ("bold", "bold"), ("careful", "careful")):
        standing, alone = told["styles"]["standings"][style], simulate(load(path), 8, seed=5, bots=bot)
        assert (standing["seed"], standing["games"], standing["draws"]) == (5, 8, alone.draws)
        assert standing["teams"][0]["share"] == pytest.approx(alone.wins["Law"] / max(1, 8 - alone.draws))


def test_balance_checks_its_answer_in_each_style_within_its_games(sixgun):
    told = json.loads(sixgun("balance", "duel", "--games", 200, "--seed", 1, "--jobs", 1, "--json").out)
    games = {style: standing["games"] for style, standing in told["styles"]["standings"].items()}
    assert games["as played"] == told["after"]["games"]
    assert min(games["bold"], games["careful"]) > 0
    assert told["games"] <= 200
