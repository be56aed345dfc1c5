"""What a change does: the same seeds under each of several setups."""

import contextlib
import math
from collections import Counter
from collections.abc import Callable, Generator, Mapping
from typing import Any

import attrs
from attrs import frozen

from sixgun.api import Played, Setup, play_many
from sixgun.core import InputError, look_up, normalise

from ._games import Bots, first_seed
from ._statistics import RISK, holm, luck, margin

_SHARES: dict[str, Callable[[Played], int]] = {
    "drawn": lambda game: not game.winners,
    "unfinished": lambda game: game.unfinished,
}
_COUNTS: dict[str, Callable[[Played], int]] = {
    "turns": lambda game: game.turns,
    "rounds": lambda game: game.rounds,
    "turns to the first shot": lambda game: game.turns if game.first_shot is None else game.first_shot,
    "longest wait in turns": lambda game: max(map(max, game.waits.values()), default=0),
    "dead": lambda game: game.dead,
    "wounds": lambda game: game.wounds,
    "down before acting": lambda game: sum(fate.down and not fate.acted for fate in game.fates),
}


@frozen
class Difference:
    """One measure's mean in an arm, set against that in the first arm."""

    arm: str
    measure: str
    share: bool
    """It is a share of games, and not a number in each."""
    before: float
    after: float
    low: float
    high: float
    """With `low`, an interval for the change. All of a comparison's hold together 95 times in 100."""
    p: float
    """Raised to allow for all the other measures and arms."""

    @property
    def change(self) -> float:
        return self.after - self.before

    @property
    def clear(self) -> bool:
        return self.p <= RISK

    def summary(self) -> dict[str, Any]:
        found = attrs.asdict(self) | {"change": self.change, "clear": self.clear}
        return found | {end: None for end in ("low", "high") if math.isinf(found[end])}


class Comparison:
    """The games so far. Each arm is set against the first."""

    def __init__(self, arms: Mapping[str, Setup], seed: int, stride: int) -> None:
        self.arms = dict(arms)
        self.seeds = {arm: seed + number * stride for number, arm in enumerate(arms)}
        """The first of each arm's."""
        self._counts: Counter[tuple[str, str, str, int]] = Counter()
        """How often an arm's measure had a `value`, or a `difference`; and a `rule` took effect in a game."""

    @property
    def games(self) -> int:
        """In each arm."""
        return self._counts["games", "", "", 0]

    def means(self) -> dict[str, dict[str, float]]:
        """By arm and measure."""
        totals = {arm: dict.fromkeys(_measures(setup), 0) for arm, setup in self.arms.items()}
        for (kind, arm, measure, value), games in self._counts.items():
            if kind == "value":
                totals[arm][measure] += value * games
        return {arm: {m: n / max(1, self.games) for m, n in row.items()} for arm, row in totals.items()}

    def differences(self) -> list[Difference]:
        """For each measure that an arm shares with the first: it may have other sides."""
        seen: dict[tuple[str, str], dict[int, int]] = {}
        for (kind, arm, measure, amount), games in self._counts.items():
            if kind == "difference":
                seen.setdefault((arm, measure), {})[amount] = games
        means, first = self.means(), next(iter(self.arms))
        found = []
        for (arm, measure), p in zip(seen, holm([luck(each) for each in seen.values()]), strict=True):
            before, after, share = means[first][measure], means[arm][measure], measure not in _COUNTS
            half = margin(seen[arm, measure], len(seen))
            low, high = max(-before, after - before - half), after - before + half
            high = min(high, 1 - before) if share else high
            if p > RISK:  # the test is the more exact, so the interval gives way to it
                low, high = min(low, 0.0), max(high, 0.0)
            else:
                low, high = (max(low, 0.0), high) if after > before else (low, min(high, 0.0))
            found.append(Difference(arm, measure, share, before, after, low, high, p))
        return found

    def alike(self, arm: str) -> bool:
        """No game of this arm differed from its fellow in the first, by any measure."""
        return not any(key[3] for key in self._counts if key[:2] == ("difference", arm))

    def idle_rules(self, arm: str) -> list[str]:
        """Its house rules that never took effect."""
        return [name for name in self.arms[arm].ruleset.house_rules if not self._counts["rule", arm, name, 0]]

    def summary(self) -> dict[str, Any]:
        """What `sixgun compare --json` prints."""
        differences = self.differences()
        return {
            "games": self.games,
            "arms": [{"name": arm, "seed": self.seeds[arm], "means": m} for arm, m in self.means().items()],
            "clear": any(each.clear for each in differences),
            "differences": [each.summary() for each in differences],
        }

    def _count(self, games: Mapping[str, Played]) -> None:
        """In one update, so that Ctrl-C leaves no game half counted."""
        keys, first = [("games", "", "", 0)], dict[str, int]()
        for arm, game in games.items():
            values = {name: int(read(game)) for name, read in _measures(self.arms[arm]).items()}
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
    """Play so many games in each arm. The arms keep abreast, so `progress` always sees a fair comparison."""
    if len(arms) < 2:
        raise InputError("there is nothing to compare; give two arms or more")
    result = Comparison(arms, first_seed(seed, games), games if different_seeds else 0)
    seats = _seats(arms, bots or {})
    for setup in arms.values():
        setup.require_map()
    *others, last = arms

    def play(arm: str, count: int) -> Generator[Played, None, None]:
        start = result.seeds[arm] + result.games
        seeds = range(start, start + count)
        return play_many(arms[arm], seeds, jobs=jobs, scheduler=scheduler, bots=seats[arm])

    while left := games - result.games:
        count = 1 if jobs == 1 and not scheduler else min(left, max(24, result.games // 3), 1000)
        earlier = [list(play(arm, count)) for arm in others]
        with contextlib.closing(play(last, count)) as latest:
            for row in zip(*earlier, latest, strict=True):
                result._count(dict(zip(arms, row, strict=True)))
                if progress:
                    progress(result)
    return result


def _measures(setup: Setup) -> dict[str, Callable[[Played], int]]:
    def won_by(side: str) -> Callable[[Played], int]:
        return lambda game: side in game.winners

    return {f"won by {side}": won_by(side) for side in setup.contenders} | _SHARES | _COUNTS


def _seats(arms: Mapping[str, Setup], bots: Bots) -> dict[str, Bots]:
    """A side that is given a bot need not be in every arm."""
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
