"""Many games of one scenario."""

import functools
import json
import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from attrs import Factory, define

from sixgun.bots import DEFAULT_BOT, make_bot
from sixgun.core import DEAD, Answer, Decision, Game, InputError, Seeded, View

from ._match import Bots, choose_seed, seat
from ._setup import Rules, Setup

_BATCH = 50
_Z = 1.959964


@define
class Results:
    """Totals. Game number `n`, from 0, is the one that `play` gives with the seed `seed + n`."""

    seed: int
    wins: dict[str, int]
    games: int = 0
    draws: int = 0
    """Games that nobody won, the unfinished among them."""
    unfinished: int = 0
    rounds: int = 0
    actions: int = 0
    dead: int = 0
    rules: Counter[str] = Factory(Counter)
    endings: Counter[str] = Factory(Counter)
    """How many games ended for each reason."""

    def interval(self, count: int) -> tuple[float, float]:
        """Wilson's 95% interval for the share of games that `count` stands for."""
        if not self.games:
            return (0.0, 1.0)
        share, extra = count / self.games, _Z * _Z / self.games
        spread = _Z * math.sqrt(share * (1 - share) / self.games + extra / (4 * self.games))
        return (
            max(0.0, (share + extra / 2 - spread) / (1 + extra)),
            min(1.0, (share + extra / 2 + spread) / (1 + extra)),
        )

    def summary(self) -> dict[str, Any]:
        """What `sixgun simulate --json` prints."""
        return {
            "seed": self.seed,
            "games": self.games,
            "wins": self.wins,
            "intervals": {side: [round(end, 4) for end in self.interval(n)] for side, n in self.wins.items()},
            **{name: getattr(self, name) for name in _TOTALS[1:]},
            "endings": dict(sorted(self.endings.items())),
            "rules": dict(sorted(self.rules.items())),
        }

    def count(self, game: Game) -> None:
        outcome = game.run()
        for side in outcome.winners:
            self.wins[side] = self.wins.get(side, 0) + 1
        self.games += 1
        self.draws += not outcome.winners
        self.unfinished += outcome.unfinished
        self.rounds += game.state.round
        self.actions += game.state.actions
        self.dead += sum(DEAD in figure.conditions for figure in game.figures.values())
        self.rules.update(game.tally)
        self.endings[outcome.why] += 1

    def add(self, other: "Results") -> None:
        for side, wins in other.wins.items():
            self.wins[side] = self.wins.get(side, 0) + wins
        for name in _TOTALS:
            setattr(self, name, getattr(self, name) + getattr(other, name))
        self.rules.update(other.rules)
        self.endings.update(other.endings)


_TOTALS = ("games", "draws", "unfinished", "rounds", "actions", "dead")


def simulate(
    setup: Setup,
    games: int = 1000,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    bots: Bots = DEFAULT_BOT,
    progress: Callable[[Results], object] | None = None,
) -> Results:
    """Play on `jobs` processes, by default one for each core. The totals do not depend on how many."""
    setup.require_map()
    for flag, number in (("--games", games), ("--jobs", jobs)):
        if number is not None and number < 1:
            raise InputError("expected 1 or more", flag)
    first, seats = choose_seed(seed), seat(setup, bots)
    batches = (
        range(start, min(start + _BATCH, first + games)) for start in range(first, first + games, _BATCH)
    )
    recipe = _recipe(setup)
    played: Iterable[Results]
    if jobs == 1 or games <= _BATCH or recipe is None:
        played = (_play(setup, seats, seeds) for seeds in batches)
    else:
        import joblib

        workers = min(jobs or joblib.cpu_count(), 4 * joblib.cpu_count(), math.ceil(games / _BATCH))
        tasks = (joblib.delayed(_play_elsewhere)(recipe, seats, seeds) for seeds in batches)
        played = joblib.Parallel(workers, return_as="generator")(tasks)
    results = Results(
        first, dict.fromkeys(setup.contenders, 0), rules=Counter(dict.fromkeys(setup.ruleset.rule_ids, 0))
    )
    for batch in played:
        results.add(batch)
        if progress:
            progress(results)
    return results


def bot_game(setup: Setup, seed: int, bots: Bots = DEFAULT_BOT) -> Game:
    """A game between bots that keeps no log and makes no text."""
    players = {side: make_bot(name, seed) for side, name in seat(setup, bots).items()}

    def decide(game: Game, decision: Decision) -> Answer:
        side = decision.side  # with no game master there, his rulings are the defaults
        return players[side].decide(View(game, side), decision) if side else Answer()

    return setup.game(Seeded(seed), decide, seed)


def _play(setup: Setup, seats: Mapping[str, str], seeds: range) -> Results:
    results = Results(seeds[0], dict.fromkeys(setup.contenders, 0))
    for seed in seeds:
        results.count(bot_game(setup, seed, seats))
    return results


def _recipe(setup: Setup) -> str | None:
    """What another process needs to make the same setup. It cannot, if a plugin exists only in memory."""
    installed = Rules().catalog.plugins
    files = [plugin.file for name, plugin in setup.ruleset.catalog.plugins.items() if name not in installed]
    return json.dumps([*setup.to_data(), list(map(str, files))]) if all(files) else None


@functools.lru_cache(maxsize=4)
def _cook(recipe: str) -> Setup:
    variant, scenario, files = json.loads(recipe)
    return Setup.from_data(variant, scenario, Rules(plugins=map(Path, files)).catalog, "the scenario")


def _play_elsewhere(recipe: str, seats: Mapping[str, str], seeds: range) -> Results:
    return _play(_cook(recipe), seats, seeds)
