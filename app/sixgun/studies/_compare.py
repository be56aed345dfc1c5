"""`compare`: plays the same seeds under several setups, called arms, and tests how the results differ."""

import contextlib
import math
from collections.abc import Callable, Generator, Mapping
from typing import Any

import attrs
from attrs import frozen

from sixgun.api import Played, Setup, play_many
from sixgun.api._internal import ctrl_c_deferred
from sixgun.core import InputError, look_up, normalise

from ._arguments import Bots, check_precision, first_seed
from ._luck import luck_between, luck_of
from ._paired import Paired
from ._setups import varied_rules
from ._statistics import RISK, games_for_precision, holm

_USUAL_GAMES = 1000
_MOST_GAMES_FOR_A_PRECISION = 100_000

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
    luck: float = 0.0
    """The part of `after - before` that is put down to the dice and cards. Only win shares have any."""

    @property
    def change(self) -> float:
        """The mean in `arm` minus the mean in the first arm, less `luck`."""
        return self.after - self.before - self.luck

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

    def __init__(
        self, arms: Mapping[str, Setup], seed: int, stride: int, precision: float | None = None
    ) -> None:
        self.arms = dict(arms)
        self.seeds = {arm: seed + number * stride for number, arm in enumerate(arms)}
        """The seed of each arm's first game. The games have keyed chance."""
        self.precision = precision
        """The half-width that was asked of the intervals on win shares, if any."""
        self._games = 0
        self._readers = {arm: _measure_readers(setup) for arm, setup in arms.items()}
        self._totals = {arm: dict.fromkeys(readers, 0) for arm, readers in self._readers.items()}
        self._first, *later = arms
        self._winners = {f"won by {side}": side for side in arms[self._first].contenders}
        self._pairs = {
            (arm, measure): Paired(lucky=measure in self._winners)
            for arm in later
            for measure in self._readers[arm]
            if measure in self._readers[self._first]
        }
        self._wins = {key: paired for key, paired in self._pairs.items() if key[1] in self._winners}
        if precision is not None and not self._wins:
            raise InputError(
                "no side is in the first arm and another, so no wins are compared", "--precision"
            )
        self._varied = {arm: varied_rules(arms[self._first], arms[arm]) for arm in later}
        self._took_effect = {arm: dict.fromkeys(varied, 0) for arm, varied in self._varied.items()}
        self._differed = dict.fromkeys(later, 0)
        self._rules_seen: dict[str, set[str]] = {arm: set() for arm in arms}

    @property
    def games(self) -> int:
        """The number of games played in each arm."""
        return self._games

    @property
    def precise(self) -> bool:
        """Whether a `precision` was asked for, and has been reached."""
        return self.precision is not None and self._stopping_margin() <= self.precision

    def means(self) -> dict[str, dict[str, float]]:
        """Return the mean of every measure in the games as played, keyed by arm and then by measure."""
        return {arm: {m: n / max(1, self.games) for m, n in row.items()} for arm, row in self._totals.items()}

    def differences(self) -> list[Difference]:
        """Return a `Difference` for each later arm and each measure that the first arm also has."""
        pairs = self._pairs if self.games else {}
        means, chances = self.means(), holm([paired.p_value() for paired in pairs.values()])
        found = []
        for ((arm, measure), paired), p in zip(pairs.items(), chances, strict=True):
            before, after, share = (
                means[self._first][measure],
                means[arm][measure],
                measure not in _COUNTED_MEASURES,
            )
            half = paired.margin(len(pairs))
            low, high = paired.change - half, paired.change + half
            if share:
                low, high = max(low, -1.0), min(high, 1.0)
            elif math.isinf(half):
                low = -before
            if p > RISK:  # the test is more exact, so adjust the interval to agree with the test
                low, high = min(low, 0.0), max(high, 0.0)
            else:
                low, high = (max(low, 0.0), high) if paired.change > 0 else (low, min(high, 0.0))
            found.append(Difference(arm, measure, share, before, after, low, high, p, paired.luck))
        return found

    def largest_change_in_wins(self) -> tuple[str, str, float, float] | None:
        """Internal. Return its arm, measure, size and margin. Unlike `differences`, this is quick."""
        if not (self.games and self._wins):
            return None
        (arm, measure), paired = max(self._wins.items(), key=lambda each: round(abs(each[1].change), 9))
        return arm, measure, paired.change, paired.margin(len(self._pairs))

    def games_expected(self, most: int) -> int:
        """Internal. Return roughly how many games each arm will play in all, which is `most` at the most."""
        if self.precision is None:
            return most
        return min(most, games_for_precision(self.games, self._stopping_margin(), self.precision))

    def alike(self, arm: str) -> bool:
        """Return whether each game of `arm` matched the first arm's game on every measure."""
        return not self.differed(arm)

    def differed(self, arm: str) -> int:
        """Return how many games of `arm` differed from the first arm's game on any measure."""
        return self._differed.get(arm, 0)

    def took_effect(self, arm: str) -> dict[str, int]:
        """Return in how many games each house rule or plugin took effect that only `arm` or the first has."""
        return dict(self._took_effect.get(arm, {}))

    def idle_rules(self, arm: str) -> list[str]:
        """Return the house rules that never took effect in the arm labelled `arm`."""
        return [name for name in self.arms[arm].ruleset.house_rules if name not in self._rules_seen[arm]]

    def summary(self) -> dict[str, Any]:
        """Return the object that `sixgun compare --json` prints."""
        differences = self.differences()
        return {
            "games": self.games,
            "keyed": True,
            "precise": self.precise,
            "arms": [
                {
                    "name": arm,
                    "seed": self.seeds[arm],
                    "means": means,
                    "differed": self.differed(arm),
                    "took_effect": [{"rule": rule, "games": n} for rule, n in self.took_effect(arm).items()],
                }
                for arm, means in self.means().items()
            ],
            "clear": any(each.clear for each in differences),
            "differences": [each.summary() for each in differences],
        }

    def _stopping_margin(self) -> float:
        return max(paired.stopping_margin(len(self._pairs)) for paired in self._wins.values())

    def _add_games(self, games: Mapping[str, Played]) -> None:
        """Add one game from each arm."""
        values = {
            arm: {m: int(read(games[arm])) for m, read in row.items()} for arm, row in self._readers.items()
        }
        for arm, game in games.items():
            self._rules_seen[arm].update(game.rules)
            for measure, value in values[arm].items():
                self._totals[arm][measure] += value
        first = values[self._first]
        for (arm, measure), paired in self._pairs.items():
            luck = {}
            if side := self._winners.get(measure):
                luck = luck_between(
                    *(luck_of(side, games[each], self.arms[each]) for each in (self._first, arm))
                )
            paired.add(values[arm][measure] - first[measure], luck)
        for arm, varied in self._varied.items():
            self._differed[arm] += any(
                first.get(measure, value) != value for measure, value in values[arm].items()
            )
            for name, (is_later, ids) in varied.items():
                rules = games[arm if is_later else self._first].rules
                self._took_effect[arm][name] += any(id_ in rules for id_ in ids)
        self._games += 1


def compare(
    arms: Mapping[str, Setup],
    games: int | None = None,
    *,
    precision: float | None = None,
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
        games: The number of games to play in each arm: by default 1,000, or with `precision` at most 100,000.
        precision: Stop once each change in a win share is known to within this, from 0.001 to 0.5.
        seed: The first game's seed. By default, a random one.
        different_seeds: Whether each arm gets its own seeds. By default all arms play the same seeds.
        jobs: The number of processes to play in, as in `sixgun.api.play_many`.
        scheduler: The address of a Dask scheduler to play on.
        bots: One bot's name for every side, or a bot's name by side.
        progress: Called with the comparison so far, each time that every arm has played one more game.
    """
    if len(arms) < 2:
        raise InputError("there is nothing to compare; give two arms or more")
    check_precision(precision)
    games = most_games(games, precision)
    result = Comparison(arms, first_seed(seed, games), games if different_seeds else 0, precision)
    bots_by_arm = _bots_by_arm(arms, bots or {})
    for setup in arms.values():
        setup.require_map()
    *others, last = arms

    def play(arm: str, count: int) -> Generator[Played, None, None]:
        start = result.seeds[arm] + result.games
        seeds = range(start, start + count)
        return play_many(arms[arm], seeds, jobs=jobs, scheduler=scheduler, bots=bots_by_arm[arm], keyed=True)

    while left := games - result.games:
        batch = max(24, min(result.games // 3, 1000, result.games_expected(games) - result.games))
        count = 1 if jobs == 1 and not scheduler else min(left, batch)
        earlier = [list(play(arm, count)) for arm in others]
        with contextlib.closing(play(last, count)) as latest:
            for row in zip(*earlier, latest, strict=True):
                with ctrl_c_deferred():  # so that no game is half counted
                    result._add_games(dict(zip(arms, row, strict=True)))
                if progress:
                    progress(result)
                if result.precise:
                    return result
    return result


def most_games(games: int | None, precision: float | None) -> int:
    """Return the most games that `compare` plays in each arm, given these arguments."""
    if games is not None:
        return games
    return _USUAL_GAMES if precision is None else _MOST_GAMES_FOR_A_PRECISION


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
