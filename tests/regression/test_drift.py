"""Each variant's win rate, length and lethality, against a stored baseline.

Golden games say that something has changed; this says whether it matters. A measure drifts if its
mean is more than four standard errors from the baseline's, which chance does about once in 15,000.
"""

import json
import math
import statistics
from pathlib import Path

import pytest

from sixgun.api import Rules, installed, load
from sixgun.api._internal import bot_game
from sixgun.core import DEAD

BASELINES = Path(__file__).with_name("baselines")
SCENARIO = {"wilderness": "cavalry-charge", "everything": "everything"}
MARGIN = 4.0
BASELINE_GAMES, FULL_GAMES, QUICK_GAMES = 500, 250, 30


def measure(variant, seeds):
    setup = load(SCENARIO.get(variant, "main-street"), Rules(variant))
    rows = []
    for seed in seeds:
        game = bot_game(setup, seed)
        winners = game.run().winners
        row = {f"won by {side}": side in winners for side in setup.sides}
        dead = sum(DEAD in figure.conditions for figure in game.figures.values())
        wounds = sum(len(figure.wounds) for figure in game.figures.values())
        # Lengths have a long tail, which their logarithms do not.
        lengths = {"log rounds": math.log(game.state.round), "log actions": math.log(game.state.actions)}
        rows.append(row | lengths | {"dead": dead, "wounds": wounds})
    columns = {name: [float(row[name]) for row in rows] for name in rows[0]}
    return {
        name: {"games": len(rows), "mean": round(statistics.fmean(v), 4), "sd": round(statistics.stdev(v), 4)}
        for name, v in columns.items()
    }


def drifted(baseline, today):
    found = []
    for name, was in baseline.items():
        now = today[name]
        error = max(was["sd"], now["sd"]) * math.sqrt(1 / was["games"] + 1 / now["games"])
        if abs(now["mean"] - was["mean"]) > MARGIN * error:
            found.append(f"{name} was {was['mean']} and is {now['mean']}; the margin is {MARGIN * error:.3f}")
    return found


@pytest.mark.full_only
@pytest.mark.parametrize(
    "variant",
    [pytest.param(row["name"], marks=pytest.mark.variant(row["name"])) for row in installed("variants")],
)
def test_drift(variant, request):
    path = BASELINES / f"{variant}.json"
    if request.config.option.accept:
        path.write_text(json.dumps(measure(variant, range(BASELINE_GAMES)), indent=2) + "\n")
    found = drifted(json.loads(path.read_text()), measure(variant, range(10**6, 10**6 + FULL_GAMES)))
    assert not found, f"{variant} has drifted; `nox -s rebase` if it was meant to"


def test_a_much_deadlier_game_counts_as_drift(write):
    deadly = write("deadly.toml", "extends = 'liberty'\noptions.liberty-hits.hit_points = 1")
    found = drifted(json.loads((BASELINES / "liberty.json").read_text()), measure(deadly, range(QUICK_GAMES)))
    assert any(line.startswith("wounds") for line in found)
