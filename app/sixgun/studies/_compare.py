"""`compare`: plays the same seeds under several setups, called arms, and tests how the results differ."""

import contextlib
import math
from collections import Counter
from collections.abc import Callable, Generator, Mapping
from typing import Any

import attrs
from attrs import frozen

from sixgun.api import Played, Setup, play_many
from sixgun.core import InputError, look_up, normalise

from ._arguments import Bots, first_seed
from ._statistics import RISK, holm, margin, sign_flip_p_value

_YES_OR_NO_MEASURES: dict[str, Callable[[Played], int]] = {
    "drawn": lambda game: not game.winners,
    "unfinished": lambda game: game.unfinished,
}
"""The measures that are true or false of a game, each with the function that reads the measure."""
_COUNTED_MEASURES: dict[str, Callable[[Played], int]] = {
    "turns": lambda game: game.turns,
    "rounds": lambda game: game.rounds,
    "turns to the first shot": lambda game: game.turns if game.first_shot is None else game.first_shot,
    "longest wait in turns": lambda game: max(map(max, game.waits.values()), default=0),
    "dead": lambda game: game.dead,
    "wounds": lambda game: game.wounds,
    "down before acting": lambda game: sum(fate.down and not fate.acted for fate in game.fates),
}
"""The measures that count something in a game, each with the function that reads the measure."""


@frozen
class Difference:
    """How the mean of one measure differs between an arm (one of the compared setups) and the first arm."""

    arm: str
    """The label of the setup that is compared with the first setup."""
    measure: str
    share: bool
    """Whether the measure is a share of games, such as "drawn", and not a count per game, such as "turns"."""
    before: float
    """The mean in the first arm."""
    after: float
    """The mean in `arm`."""
    low: float
    high: float
    """`low` to `high` is a confidence interval for `change`. A comparison's intervals jointly hold at 95%."""
    p: float
    """The p-value, adjusted for the number of measures and arms that were tested."""

    @property
    def change(self) -> float:
        """The mean in `arm` minus the mean in the first arm."""
        return self.after - self.before

    @property
    def clear(self) -> bool:
        """Whether the change is statistically significant, at the 5% level."""
        return self.p <= RISK

    def summary(self) -> dict[str, Any]:
        """Return one of the `differences` of `sixgun compare --json`."""
        found = attrs.asdict(self) | {"change": self.change, "clear": self.clear}
        return found | {end: None for end in ("low", "high") if math.isinf(found[end])}


class Comparison:
    """The progress or the final result of `compare`. Each arm is compared with the first."""

    def __init__(self, arms: Mapping[str, Setup], seed: int, stride: int) -> None:
        self.arms = dict(arms)
        self.seeds = {arm: seed + number * stride for number, arm in enumerate(arms)}
        """The seed of each arm's first game."""
        self._counts: Counter[tuple[str, str, str, int]] = Counter()
        """Numbers of games, keyed by (kind, arm, name, amount).

        Kind "value": the named measure had that amount. Kind "difference": the measure differed from the
        first arm's by that amount. Kind "rule": the named house rule took effect. Kind "games": the total.
        """

    @property
    def games(self) -> int:
        """The number of games played in each arm."""
        return self._counts["games", "", "", 0]

    def means(self) -> dict[str, dict[str, float]]:
        """Return the mean of every measure, keyed by arm and then by measure."""
        totals = {arm: dict.fromkeys(_measure_readers(setup), 0) for arm, setup in self.arms.items()}
        for (kind, arm, measure, value), games in self._counts.items():
            if kind == "value":
                totals[arm][measure] += value * games
        return {arm: {m: n / max(1, self.games) for m, n in row.items()} for arm, row in totals.items()}

    def differences(self) -> list[Difference]:
        """Return a `Difference` for each later arm and each measure that the first arm also has."""
        seen: dict[tuple[str, str], dict[int, int]] = {}
        for (kind, arm, measure, amount), games in self._counts.items():
            if kind == "difference":
                seen.setdefault((arm, measure), {})[amount] = games
        means, first = self.means(), next(iter(self.arms))
        found = []
        for (arm, measure), p in zip(
            seen, holm([sign_flip_p_value(each) for each in seen.values()]), strict=True
        ):
            before, after, share = (
                means[first][measure],
                means[arm][measure],
                measure not in _COUNTED_MEASURES,
            )
            half = margin(seen[arm, measure], len(seen))
            low, high = max(-before, after - before - half), after - before + half
            high = min(high, 1 - before) if share else high
            if p > RISK:  # the test is more exact, so adjust the interval to agree with the test
                low, high = min(low, 0.0), max(high, 0.0)
            else:
                low, high = (max(low, 0.0), high) if after > before else (low, min(high, 0.0))
            found.append(Difference(arm, measure, share, before, after, low, high, p))
        return found

    def alike(self, arm: str) -> bool:
        """Return whether each game of `arm` matched the first arm's game on every measure."""
        return not any(key[3] for key in self._counts if key[:2] == ("difference", arm))

    def idle_rules(self, arm: str) -> list[str]:
        """Return the house rules that never took effect in the arm labelled `arm`."""
        return [name for name in self.arms[arm].ruleset.house_rules if not self._counts["rule", arm, name, 0]]

    def summary(self) -> dict[str, Any]:
        """Return the object that `sixgun compare --json` prints."""
        differences = self.differences()
        return {
            "games": self.games,
            "arms": [{"name": arm, "seed": self.seeds[arm], "means": m} for arm, m in self.means().items()],
            "clear": any(each.clear for each in differences),
            "differences": [each.summary() for each in differences],
        }

    def _add_games(self, games: Mapping[str, Played]) -> None:
        """Add one game from each arm. A single update does this, so Ctrl-C leaves no game half counted."""
        keys, first = [("games", "", "", 0)], dict[str, int]()
        for arm, game in games.items():
            values = {name: int(read(game)) for name, read in _measure_readers(self.arms[arm]).items()}
            keys += [("value", arm, name, value) for name, value in values.items()]
            keys += [
                ("difference", arm, name, n - first[name]) for name, n in values.items() if name in first
            ]
            keys += [
                ("rule", arm, name, 0) for name in self.arms[arm].ruleset.house_rules if name in game.rules
            ]
            first = first or values
        self._counts.update(keys)


def compare(
    arms: Mapping[str, Setup],
    games: int = 1000,
    *,
    seed: int | None = None,
    different_seeds: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    bots: Bots | None = None,
    progress: Callable[[Comparison], object] | None = None,
) -> Comparison:
    """Play games under each setup, and compare every setup's results with those of the first.

    Args:
        arms: Two or more setups by label, such as `sixgun.studies.arms` returns.
        games: The number of games to play in each arm.
        seed: The first game's seed. By default, a random one.
        different_seeds: Whether each arm gets its own seeds. By default all arms play the same seeds.
        jobs: The number of processes to play in, as in `sixgun.api.play_many`.
        scheduler: The address of a Dask scheduler to play on.
        bots: One bot's name for every side, or a bot's name by side.
        progress: Called with the comparison so far, each time that every arm has played one more game.
    """
    if len(arms) < 2:
        raise InputError("there is nothing to compare; give two arms or more")
    result = Comparison(arms, first_seed(seed, games), games if different_seeds else 0)
    bots_by_arm = _bots_by_arm(arms, bots or {})
    for setup in arms.values():
        setup.require_map()
    *others, last = arms

    def play(arm: str, count: int) -> Generator[Played, None, None]:
        start = result.seeds[arm] + result.games
        seeds = range(start, start + count)
        return play_many(arms[arm], seeds, jobs=jobs, scheduler=scheduler, bots=bots_by_arm[arm])

    while left := games - result.games:
        count = 1 if jobs == 1 and not scheduler else min(left, max(24, result.games // 3), 1000)
        earlier = [list(play(arm, count)) for arm in others]
        with contextlib.closing(play(last, count)) as latest:
            for row in zip(*earlier, latest, strict=True):
                result._add_games(dict(zip(arms, row, strict=True)))
                if progress:
                    progress(result)
    return result


def _measure_readers(setup: Setup) -> dict[str, Callable[[Played], int]]:
    """Return, by name, the function that reads each measure from a finished game."""

    def won_by(side: str) -> Callable[[Played], int]:
        return lambda game: side in game.winners

    return (
        {f"won by {side}": won_by(side) for side in setup.contenders}
        | _YES_OR_NO_MEASURES
        | _COUNTED_MEASURES
    )


def _bots_by_arm(arms: Mapping[str, Setup], bots: Bots) -> dict[str, Bots]:
    """Return the bots for each arm, leaving out sides that the arm lacks. A side in no arm is an error."""
    if isinstance(bots, str):
        return dict.fromkeys(arms, bots)
    try:
        for side in filter(None, bots):
            look_up("side", side, dict.fromkeys(name for setup in arms.values() for name in setup.sides))
    except InputError as error:
        raise error.under(source="--bot") from None
    return {
        arm: {
            side: bot for side, bot in bots.items() if normalise(side) in ("", *map(normalise, setup.sides))
        }
        for arm, setup in arms.items()
    }
