"""Subtracting luck, and stopping at a precision: that neither biases an answer."""

import itertools
import json
import random
import shlex
import statistics
from collections import Counter
from types import SimpleNamespace

import pytest

from sixgun import api, studies
from sixgun.api._internal import bot_game
from sixgun.api._simulating.luck import LuckMeter
from sixgun.cli._compare import _answer_so_far
from sixgun.cli._flags import _parse_settings, _settings_of
from sixgun.core import Draw, Throw
from sixgun.studies._luck import LuckModel, luck_of
from sixgun.studies._paired import Paired

DUEL = """
max_rounds = 2
table = { width = 8, depth = 4 }
sides = [
  { name = "Law", figures = [{ name = "Cole", weapons = ["pistol"], at = [3, 2] }] },
  { name = "Outlaws", figures = [{ name = "Red", weapons = ["pistol"], at = [5, 2] }] },
]
house_rules = [{ name = "Gift", on = "round-started", once_per = "game", then = { win = "Law" } }]
"""


@pytest.fixture
def duel(write):
    return write("duel.toml", DUEL)


@pytest.mark.parametrize(
    "asked",
    [
        Throw("shoot (Cole)", 1, 10, 0),
        Throw("shoot (Red)", 3, 6, 0),
        Draw("the deck", ["Cole's card", "Cole's card", "Red's card", "the Joker"], 0),
        Draw("the hand of Law", ["2 of clubs", "10 of clubs", "10 of clubs", "king of clubs"], 0),
        Draw("a chit (Red)", ["head 1", "head 6", "legs 2"], 0),
    ],
)
def test_each_kind_of_luck_sums_to_zero_over_all_possible_results(duel, asked):
    rolled = isinstance(asked, Throw)
    results = itertools.product(range(1, asked.sides + 1), repeat=asked.dice) if rolled else asked.cards
    game, totals, sizes = bot_game(api.load(duel), 1), Counter(), Counter()
    for result in results:
        meter = LuckMeter(game, SimpleNamespace(throw=lambda _, r=result: r, draw=lambda _, r=result: r))
        assert (meter.throw if rolled else meter.draw)(asked) == result
        totals.update(meter.totals)
        sizes.update({kind: abs(amount) for kind, amount in meter.totals.items()})
    assert sizes.total() > 0.1
    assert dict(totals) == pytest.approx(dict.fromkeys(totals, 0), abs=1e-9)


def test_an_enemys_luck_counts_against_a_side(duel):
    game = SimpleNamespace(luck={("Law", "shoot"): 2.0, ("Outlaws", "shoot"): 0.5})
    assert [luck_of(side, game, api.load(duel)) for side in ("Law", "Outlaws")] == [
        {"shoot": 1.5},
        {"shoot": -1.5},
    ]


def test_a_result_has_no_say_in_its_own_adjustment():
    def last_adjustment(result):
        model = LuckModel()
        for luck in [-1, 1] * 10:
            model.explain(luck, {"dice": luck})
        return model.explain(result, {"dice": 1})

    assert 0 < last_adjustment(-5) == last_adjustment(5) < 1


def lucky_pair(dice, shift):
    """Return a difference with a mean of `shift`, most of whose spread is luck, and that luck."""
    luck = dice.gauss(0, 1)
    difference = 1 if dice.random() < shift else (luck > 0.5) - (luck < -0.5)
    return difference, {"dice": luck, "idle": dice.gauss(0, 1)}


@pytest.mark.parametrize("shift", [0, 0.2])
def test_stopping_with_luck_subtracted_is_unbiased_and_holds_the_truth(shift):
    dice, found = random.Random(1), []
    for _ in range(150):
        paired = Paired(lucky=True)
        paired.add(*lucky_pair(dice, shift))
        while paired.stopping_margin(1) > 0.13:
            paired.add(*lucky_pair(dice, shift))
        found.append((paired.change, paired.margin(1)))
    assert statistics.mean(change for change, _ in found) == pytest.approx(shift, abs=0.016)  # 3 errors
    assert sum(abs(change - shift) <= margin for change, margin in found) >= 135  # 95%, less 3 errors


def test_subtracting_luck_narrows_the_interval():
    dice, lucky, plain = random.Random(1), Paired(lucky=True), Paired(lucky=False)
    for _ in range(500):
        pair = lucky_pair(dice, 0)
        lucky.add(*pair)
        plain.add(*pair)
    assert lucky.margin(1) < 0.7 * plain.margin(1)  # luck is four fifths of the variance


def test_it_stops_at_the_first_game_that_gives_the_precision(duel):
    arms, reached = studies.arms(duel, switch=["Gift"]), []
    result = studies.compare(
        arms, precision=0.5, seed=1, jobs=1, progress=lambda r: reached.append(r.precise)
    )
    assert reached == [False] * (result.games - 1) + [True]
    law = result.differences()[0]
    assert law.change - 0.5 <= law.low < law.change < law.high <= law.change + 0.5
    assert law.change == pytest.approx(law.after - law.before - law.luck)
    assert "points won by Law: with Gift" in _answer_so_far(result)


def test_it_says_how_often_the_rule_took_effect_and_when_games_ran_out(sixgun, duel):
    result = sixgun("compare", duel, "--vary", "gift", "--games", 4, "--precision", 1, "--seed", 1)
    assert "Gift took effect in 4 of 4 games (100%)." in result.out
    assert "4 games were too few for a precision of 1 point" in result.err


def test_the_printed_command_shows_the_game_that_was_counted(sixgun, duel):
    flags = ("--vary", "gift", "--vary", "fate-deck.jokers=2", "--bot", "Law=random", "--games", 1, "--json")
    for arm in json.loads(sixgun("compare", duel, *flags, "--seed", 2).out)["arms"]:
        words = [word.strip("'\"") for word in shlex.split(arm["command"], posix=False)]
        assert words[-3:] == ["--seed", "2", "--keyed"]
        assert {"fate-deck.jokers=2", "Law=random"} <= set(words)
        game = json.loads(sixgun(*words[1:], "--json").out)
        means = arm["means"]
        assert (game["rounds"], "Law" in game["winners"]) == (means["rounds"], means["won by Law"])


def test_options_are_printed_as_they_are_read():
    options = {"a": {"b": {"c": [1, "x y", True]}, "d": 'say "2"', "e": {"1.5": 2.5}, "f": [{"g": 1}]}}
    assert _parse_settings(_settings_of(options)) == options


@pytest.mark.parametrize("points", ["0", "51", "nan"])
def test_a_precision_out_of_range_is_refused(sixgun, duel, points):
    result = sixgun("compare", duel, "--vary", "gift", "--precision", points)
    assert (result.status, "--precision: expected 0.1 to 50 points" in result.err) == (2, True)
