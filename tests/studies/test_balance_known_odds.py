"""`balance` on made-up games whose true chances are known: what it finds, and whether its intervals hold."""

import json
import runpy
import statistics
from pathlib import Path

import pytest

from sixgun import api, studies
from sixgun.cli._balance import _answer_so_far

MADE_UP = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "known_odds.py"))
KnownOdds, scenario = MADE_UP["KnownOdds"], MADE_UP["scenario"]
RULES = api.Rules()


@pytest.fixture
def balance(write):
    def run(odds, sides, run=0, **options):
        with odds.in_play():
            return studies.balance(write("fight.toml", scenario(*sides)), RULES, seed=run * 10**7, **options)

    return run


@pytest.mark.parametrize("sides", [("sggg", "gggc", "ggc"), ("ggg", "ggg", "ggg", "gg")])
def test_three_and_four_sides_are_truly_evened(balance, write, sides):
    as_written, gaps = api.load(write("as-written.toml", scenario(*sides))), []
    for run, odds in enumerate(map(KnownOdds, range(3))):
        assert odds.gap(as_written) > 0.07
        gaps.append(odds.gap(balance(odds, sides, run).setup))
    assert statistics.median(gaps) <= 0.05


def test_the_one_small_change_that_evens_it_is_found(balance):
    """Only head count matters, so any change but one figure more or fewer is idle."""

    class HeadsDecide(KnownOdds):
        def shares(self, setup):
            cubes = [len(side.figures) ** 3 for side in setup.scenario.sides]
            return [cube / sum(cubes) for cube in cubes]

    found = [balance(HeadsDecide(), ("ggg", "gg"), run, within=0.1).changes for run in range(10)]
    assert all(any(each.startswith(("A2 (A) is left out", "B recruit")) for each in plan) for plan in found)
    assert sum(len(plan) == 1 for plan in found) >= 8


def test_a_change_that_does_the_opposite_of_the_first_guess_is_found(balance):
    class LegendsLose(KnownOdds):
        def shares(self, setup):
            return [0.999, 0.001] if setup.scenario.sides[1].figures[0].class_ == "legend" else [0.5, 0.5]

    result = balance(LegendsLose(), ("g", "l"), within=0.1)
    assert result.changes == ("B0 (B) is a Shootist, not a Legend.",)


def test_an_even_scenario_gets_no_change(balance):
    results = [balance(KnownOdds(quirks=0), ("sg", "sg"), run, within=0.1) for run in range(10)]
    assert sum(bool(result.changes) for result in results) <= 1


def test_the_check_stops_at_the_precision_and_its_intervals_hold(balance):
    errors, held = [], 0
    for run in range(20):
        odds = KnownOdds(run, draws=0.2)
        result = balance(odds, ("sg", "gg"), run, within=0.15, precision=0.07)
        truth, (low, high) = odds.shares(result.setup)[0], result.after.interval(("A",))
        assert (result.precise, 0.06 < (high - low) / 2 <= 0.07) == (True, True)
        assert result.after.decided < 0.25 * (1.96 / 0.07) ** 2  # what it takes with no luck subtracted
        errors.append(result.after.share(("A",)) - truth)
        held += low <= truth <= high
    assert held >= 16  # 95%, less 3 errors
    assert statistics.mean(errors) == pytest.approx(0, abs=0.024)  # 3 errors


def test_a_worth_holds_the_truth_though_it_is_far_from_the_first_guess(balance, write):
    text, held = scenario("gg", "gg"), 0
    odds = KnownOdds(quirks=0, rifle=1.0)
    before, _, after = text.rpartition('"pistol"')
    truth = odds.shares(api.load(write("rifle.toml", f'{before}"rifle"{after}')))[1] - 0.5
    assert truth > 0.15
    for run in range(10):
        worths = balance(odds, ("gg", "gg"), run, within=0.2, precision=0.07, worth="Rifle").worths
        assert [worth.change for worth in worths] == [f"{s}1 ({s}) has a rifle, not a pistol." for s in "AB"]
        assert all(high - low < 0.3 for low, high in (worth.interval for worth in worths))
        held += sum(worth.interval[0] <= truth <= worth.interval[1] for worth in worths)
    assert held >= 16  # 95%, less 3 errors


def test_a_worth_that_no_decided_game_measured_has_no_figure(sixgun, write):
    command = ("balance", write("fight.toml", scenario("g", "g")), "--worth", "legend", "--games", 200)
    with KnownOdds(draws=1).in_play():
        said, found = sixgun(*command).out, json.loads(sixgun(*command, "--json").out)
    assert said.count("not measured") == 2
    assert [(worth["gain"], worth["interval"]) for worth in found["worths"]] == [(None, None)] * 2
    assert (found["even"], found["games_needed"], "somebody wins" in found["advice"]) == (False, None, True)


def test_the_games_that_it_asks_for_are_enough(balance):
    odds, sides = KnownOdds(), ("sggg", "gggc", "ggc")
    short = balance(odds, sides, games=200, within=0.1)
    assert (short.games, short.precise) == (200, False)
    assert f"--games {short.games_needed}" in short.advice
    assert balance(odds, sides, games=short.games_needed, within=0.1).precise


def test_it_says_when_no_change_that_it_may_make_is_large_enough(balance):
    result = balance(KnownOdds(ground=(30, 0)), ("g", "g"), within=0.1)
    assert (result.even, result.changes, result.games_needed) == (False, (), None)
    assert "larger changes than it may make" in result.advice


def test_the_answer_so_far_is_shown_in_the_search_and_in_the_check(balance):
    shown = []
    result = balance(
        KnownOdds(), ("ls", "gc"), within=0.1, progress=lambda r: shown.append(_answer_so_far(r))
    )
    assert len(shown) == result.games
    assert list(dict.fromkeys(text.partition(":")[0] for text in shown)) == [
        "Playing",
        "Best so far",
        "Checking",
    ]
    assert shown[-1].startswith(f"Checking: {100 * result.after.share(('A',)):.0f}/")
