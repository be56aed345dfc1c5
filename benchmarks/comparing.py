"""Measures what `compare` costs for a given interval, and whether its intervals hold the truth.

Run `python benchmarks/comparing.py cost [PAIRS]` or `python benchmarks/comparing.py honesty [TRIALS]`.
"""

import argparse
import math
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from sixgun import api, studies
from sixgun.studies._statistics import margin

STEADY_HANDS = """
extends = "no-name"
house_rules = [
  { name = "Steady hands", roll = "shoot", modifier = 1, when = { side = "Law", range = { over = 6 } } },
]
"""
DUEL = """
max_rounds = 30
table = { width = 8, depth = 4 }
sides = [
  { name = "Law", figures = [{ name = "Cole", weapons = ["pistol"], at = [3, 2] }] },
  { name = "Outlaws", figures = [{ name = "Red", weapons = ["pistol"], at = [5, 2] }] },
]
"""
GIFT = """
[[house_rules]]
name = "Gift"
on = "round-started"
once_per = "game"
then = { who = "Cole", die = "d10", on = "1-2", win = "Law" }
"""
PLANTED = 0.1
"""The duel is symmetrical, and `GIFT` hands the Law one game in five, of which it would have lost half."""


def law_wins(result: studies.Comparison) -> studies.Difference:
    return next(each for each in result.differences() if each.measure == "won by Law")


def cost(folder: Path, pairs: int = 1000) -> Iterator[str]:
    """Yield the CPU for one width of interval, as a ratio to plain seeds in both arms with no adjustment.

    The games needed go as the variance of a pair's difference. The two ways alternate, a pair at a time.
    """
    (variant := folder / "steady.toml").write_text(STEADY_HANDS, "utf-8")
    changes = {
        "a second Joker": studies.arms("main-street", vary={"fate-deck.jokers": [1, 2]}),
        "a die more for the Law beyond 6 inches": studies.arms("main-street", ["no-name", variant]),
    }
    for name, arms in changes.items():
        yield f"{name}: {_cost_of(arms, pairs)}"


def _cost_of(arms: dict[str, api.Setup], pairs: int) -> str:
    plain: list[int] = []
    plain_seconds: list[float] = []

    def play_a_plain_pair(so_far: studies.Comparison) -> None:
        began = time.process_time()
        one, other = (next(api.play_many(setup, [so_far.games], jobs=1)) for setup in arms.values())
        plain.append(("Law" in other.winners) - ("Law" in one.winners))
        plain_seconds.append(time.process_time() - began)

    began = time.process_time()
    result = studies.compare(arms, pairs, seed=1, jobs=1, progress=play_a_plain_pair)
    found, tested = law_wins(result), len(result.differences())
    seconds = (time.process_time() - began) / math.fsum(plain_seconds) - 1
    plain_margin = margin(Counter(plain), tested)
    our_margin = max(found.change - found.low, found.high - found.change)
    games = (our_margin / plain_margin) ** 2
    return (
        f"{pairs:,} pairs, within {100 * our_margin:.1f} points against {100 * plain_margin:.1f}; "
        f"games {games:.2f} x CPU a pair {seconds:.2f} = {games * seconds:.2f} (target 0.33)"
    )


def honesty(folder: Path, trials: int = 200) -> Iterator[str]:
    """Yield how often a difference is claimed, and how often the interval on the Law's wins holds."""
    (duel := folder / "duel.toml").write_text(DUEL, "utf-8")
    (gift := folder / "gift.toml").write_text(DUEL + GIFT, "utf-8")
    like, planted = studies.arms(duel, ["no-name", "no-name"]), studies.arms(gift, switch=["Gift"])
    for name, arms, truth in (("like against like", like, 0.0), ("ten points planted", planted, PLANTED)):
        for games, precision in ((80, None), (1000, 0.12 if truth else 0.2)):
            results = [
                studies.compare(
                    arms,
                    games,
                    precision=precision,
                    seed=10_000 * n + games,
                    different_seeds=not truth,
                    jobs=1,
                )
                for n in range(trials)
            ]
            wins = [law_wins(result) for result in results]
            claims = sum(any(each.clear for each in result.differences()) for result in results)
            changes = [100 * each.change for each in wins]
            yield (
                f"{name}, {f'stopping at {100 * precision:g} points' if precision else 'fixed'}, "
                f"{statistics.mean(result.games for result in results):.0f} pairs, {trials} trials: "
                f"some difference claimed in {claims}; "
                f"interval held in {sum(each.low <= truth <= each.high for each in wins)}; "
                f"mean change {statistics.mean(changes):+.1f}, "
                f"standard error {statistics.stdev(changes) / math.sqrt(trials):.1f}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["cost", "honesty"])
    parser.add_argument("count", type=int, nargs="?", help="pairs of games, or trials")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        counts = [] if given.count is None else [given.count]
        for line in (cost if given.what == "cost" else honesty)(Path(folder), *counts):
            print(line, flush=True)


if __name__ == "__main__":
    main()
