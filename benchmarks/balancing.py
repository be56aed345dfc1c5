"""Measures what `balance` costs against release 0.1.0, and whether its answers and intervals hold.

Run `python -m benchmarks.balancing [cost | known | even | real] [RUNS]`. `cost`, the default, needs
`SIXGUN_RELEASE` to name a Python that has Sixgun 0.1.0 installed. All use one core.
"""

import argparse
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

from attrs import evolve
from benchmarks.comparing import DUEL
from benchmarks.known_odds import KnownOdds, scenario

from sixgun import api, studies

MANUAL = Path(__file__).parents[1] / "docs" / "comparing.md"
GAMES_FOR_THE_TRUTH = 2500
KNOWN: dict[str, tuple[tuple[str, ...], KnownOdds]] = {
    "two sides": (("ls", "gc"), KnownOdds()),
    "seven against two": (("lllssgg", "gc"), KnownOdds()),
    "three sides": (("sggg", "gggc", "ggc"), KnownOdds(draws=0.2)),
    "four sides": (("ggggg", "ggggg", "ggggg", "sggg"), KnownOdds(ground=(0, 0.2, 0.1, -0.6), draws=0.04)),
    "two even sides": (("sgg",) * 2, KnownOdds(quirks=0)),
    "four even sides": (("sgg",) * 4, KnownOdds(quirks=0)),
}


def cost(folder: Path, runs: int = 6) -> Iterator[str]:
    """Yield each version's CPU on the manual's example, and how even its plans are on its own engine and bot.

    The versions alternate, a run at a time.
    """
    if not (release := os.environ.get("SIXGUN_RELEASE")):
        raise SystemExit("Set SIXGUN_RELEASE to a Python that has Sixgun 0.1.0 installed.")
    [example] = re.findall(r"(?s)```toml file=long-odds.toml\n(.*?)```", MANUAL.read_text("utf-8"))
    (source := folder / "long-odds.toml").write_text(example, "utf-8")
    pythons, truths = {"0.1.0": release, "this": sys.executable}, dict[tuple[str, ...], float]()
    rows: dict[str, list[tuple[float, ...]]] = {version: [] for version in pythons}
    for run in range(1, runs + 1):
        for version, python in pythons.items():
            output = folder / f"{version}-{run}.toml"
            found, seconds = _sixgun(python, "balance", source, "--seed", run * 10**7, "--output", output)
            if (plan := (version, *sorted(found["changes"]))) not in truths:
                played = found["written"] or source
                wins = _sixgun(python, "simulate", played, "--games", GAMES_FOR_THE_TRUTH, "--seed", 0)[0][
                    "wins"
                ]
                truths[plan] = 100 * wins["Law"] / sum(wins.values())
            low, high = found["after"]["teams"][0]["interval"]
            rows[version].append(
                (seconds, found["games"], abs(truths[plan] - 50), 50 * (high - low), len(plan) - 1)
            )
            yield (
                f"{version}: {seconds:.1f} s, {found['games']:,} games, said {low:.1%} to {high:.1%}, "
                f"truly {truths[plan]:.1f}%: {' '.join(found['changes'])}"
            )
    means = {version: [fmean(column) for column in zip(*each, strict=True)] for version, each in rows.items()}
    for version, (seconds, games, gap, margin, changes) in means.items():
        yield (
            f"{version}, mean of {runs}: {seconds:.1f} s, {games:,.0f} games, {changes:.1f} changes, "
            f"truly {gap:.1f} points from even (at worst {max(row[2] for row in rows[version]):.1f}), "
            f"interval +/- {margin:.2f}"
        )
    ours, theirs = means["this"], means["0.1.0"]
    yield f"CPU {ours[0] / theirs[0]:.2f} times (target 0.33); games {ours[1] / theirs[1]:.2f} times"


def _sixgun(python: str, *words: object) -> tuple[Any, float]:
    """Run a command in one process. Return its JSON, and its CPU seconds."""

    def seconds() -> float:
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return used.ru_utime + used.ru_stime

    command, began = [python, "-I", "-m", "sixgun.cli", *map(str, words), "--jobs", "1", "--json"], seconds()
    return json.loads(subprocess.check_output(command)), seconds() - began


def known(folder: Path, runs: int = 60) -> Iterator[str]:
    """Yield how `balance` does on made-up games whose true chances are known, a new one in each run."""
    source, rules = folder / "known.toml", api.Rules()

    def balanced(row: int, odds: KnownOdds, **options: Any) -> Iterator[tuple[KnownOdds, studies.Balance]]:
        for world in range(1000 * row, 1000 * row + runs):
            with (game := evolve(odds, world=world)).in_play():
                yield game, studies.balance(source, rules, seed=world * 10**8, **options)

    for row, (name, (sides, odds)) in enumerate(KNOWN.items(), 1):
        source.write_text(scenario(*sides), "utf-8")
        results = list(balanced(row, odds))
        gaps = [game.gap(result.setup) for game, result in results]
        held = [each for game, result in results for each in _held(result, game.shares(result.setup))]
        yield (
            f"{name}, {runs} runs: {fmean(result.games for _, result in results):,.0f} games; "
            f"changed in {sum(bool(result.changes) for _, result in results)}; "
            f"truly within bounds in {sum(gap <= 0.05 for gap in gaps)}; "
            f"mean gap {100 * fmean(gaps):.1f}; "
            f"called even in {sum(result.even for _, result in results)}; intervals held {fmean(held):.1%}"
        )
    source.write_text(text := scenario("sgg", "ggg"), "utf-8")
    for row, (name, odds) in enumerate({"usual": KnownOdds(), "decisive": KnownOdds(rifle=1.5)}.items(), 10):
        held = [
            bool(
                worth.interval
                and worth.interval[0] <= _true_worth(worth, game, text, folder) <= worth.interval[1]
            )
            for game, result in balanced(row, odds, worth=["legend", "rifle"], within=0.1)
            for worth in result.worths
        ]
        yield f"worth of a Legend and of a {name} rifle: {fmean(held):.1%} of {len(held)} intervals held"
    source.write_text(scenario(*KNOWN["three sides"][0]), "utf-8")
    enough = [
        studies.balance(source, rules, short.games_needed, seed=short.before.seed).games < short.games_needed
        for _, short in balanced(20, KNOWN["three sides"][1], games=400)
        if short.games_needed
    ]
    yield f"three sides with 400 games: the games asked for were enough in {sum(enough)} of {len(enough)}"


def even(folder: Path, runs: int = 1000) -> Iterator[str]:
    """Yield what `known` does for two even sides, which are quick enough for many more runs."""
    sides, odds = KNOWN["two even sides"]
    (source := folder / "even.toml").write_text(scenario(*sides), "utf-8")
    rules = api.Rules()
    with odds.in_play():
        results = [studies.balance(source, rules, seed=(10**5 + run) * 10**8) for run in range(runs)]
    held = [_held(result, odds.shares(result.setup))[0] for result in results]
    yield f"{runs} runs: changed in {sum(bool(r.changes) for r in results)}; intervals held {fmean(held):.1%}"


def _held(result: studies.Balance, truths: list[float]) -> list[bool]:
    """Return for each team whether the interval of the final check holds its true share."""
    assert result.after
    intervals = map(result.after.interval, result.after.teams)
    return [low <= truth <= high for (low, high), truth in zip(intervals, truths, strict=True)]


def _true_worth(worth: studies.Worth, game: KnownOdds, text: str, folder: Path) -> float:
    """Return the true gain from the change that `worth` describes, made in the scenario's text."""
    key = r'weapons = \["' if worth.what == "rifle" else 'class = "'
    changed = re.sub(rf'(?s)(name = "{worth.change.split()[0]}".*?{key})\w+', rf"\g<1>{worth.what}", text)
    shares = []
    for each in (text, changed):
        (path := folder / "worth.toml").write_text(each, "utf-8")
        shares.append(game.shares(api.load(path))["AB".index(worth.sides[0])])
    return shares[1] - shares[0]


def real(folder: Path, runs: int = 30) -> Iterator[str]:
    """Yield how the intervals hold on a symmetrical duel. The worth of a Legend there is from `simulate`."""
    (duel := folder / "duel.toml").write_text(DUEL, "utf-8")
    (legend := folder / "legend.toml").write_text(
        DUEL.replace('"Cole",', '"Cole", class = "legend",'), "utf-8"
    )
    wins = api.simulate(api.load(legend), 4 * GAMES_FOR_THE_TRUTH, seed=0, jobs=1).wins
    truth = wins["Law"] / sum(wins.values()) - 0.5
    results = [
        studies.balance(duel, within=0.12, worth="legend", seed=run * 10**7, jobs=1)
        for run in range(1, runs + 1)
    ]
    checks = [_held(result, [0.5, 0.5])[0] for result in results if not result.changes]
    worths = [
        (w.gain, w.interval) for result in results for w in result.worths if w.gain is not None and w.interval
    ]
    yield f"a duel, {runs} runs: left alone in {len(checks)}, of which the check held 50% in {sum(checks)}"
    yield (
        f"a Legend, worth {100 * truth:.1f} points: mean {100 * fmean(gain for gain, _ in worths):.1f}; "
        f"{sum(low <= truth <= high for _, (low, high) in worths)} of {len(worths)} intervals held"
    )


def main() -> None:
    trials = {"cost": cost, "known": known, "even": even, "real": real}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=trials, nargs="?", default="cost")
    parser.add_argument("runs", type=int, nargs="?")
    given = parser.parse_args()
    if given.runs is not None and given.runs < 1:
        parser.error("expected 1 run or more")
    with tempfile.TemporaryDirectory() as folder:
        for line in trials[given.what](Path(folder), *([given.runs] if given.runs else [])):
            print(line, flush=True)


if __name__ == "__main__":
    main()
