"""Tunes, by CMA-ES, what the plugins of one variant add to the tactician's weights, and rewrites their files.

Run `nox -s tune -- VARIANT`. A plugin's `weights.toml` names the weights to tune. In each generation every
candidate plays the same games, with keyed chance, against the best weights so far and the league's bots.
"""

import argparse
import gc
import random
import statistics
import tomllib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import cma
import tomli_w
from attrs import evolve

from sixgun.api import Setup
from sixgun.api._internal import game_between
from sixgun.api._simulating.luck import LuckMeter
from sixgun.bots import Tactician
from sixgun.bots._weights import Weights, weights_for
from sixgun.core import Figure, Player, View
from sixgun.studies._luck import LuckModel

from ..league.opponents import OPPONENTS
from .towns import setups

_CANDIDATES, _GAMES_EACH = 40, 10
_OPPONENTS = ("self", "self", "self", "release", "release", "stands", "never-moves", "never-moves", "charges")
_COST_OF_A_ROUND = 0.004
"""Taken off a game's score for each round, so that a stand-off does not pay."""
_COST_OF_STRAYING = 0.0007
"""Taken off a score for each squared step from the start, so that a weight with no effect stays put."""
_USUAL_STEP = 0.2
_STEPS = {"closing": 0.005, "move_cost": 0.025, "strong": 0.35, "own_strength": 0.4, "forestalling": 0.35}
"""How far a candidate's weight is from the best so far, as a standard deviation."""
_STEPS |= dict.fromkeys(("rush", "long_rush", "under_fire", "move_on_a_save"), 0.1)
_STEPS |= dict.fromkeys(("hold_reaction", "turn_move", "rapid_fire", "content", "within_reach"), 0.1)
_LEAST = {"closing": 0.003, "content": 0.1, "own_strength": -1.0, "own_wounds": -1.0}
"""The lowest value of each weight for which that is not 0."""
_LEAST |= dict.fromkeys(("wounded", "yet_to_act", "reeling", "spend_cards", "hold_reaction"), -0.5)
_MOST = dict.fromkeys(("shared_fire", "shared_shots", "rush_unseen", "hard_cover", "moving_long_gun"), 1.0)


class Candidate(Tactician):
    """The tactician with other weights."""

    def __init__(self, seed: int, weights: Weights) -> None:
        super().__init__(seed)
        self._tried = weights

    def _weights_under(self, view: View) -> Weights:
        return self._tried


class Fixture(NamedTuple):
    """One game that every candidate of a generation plays."""

    setup: Setup
    seed: int
    side: str
    opponent: Callable[[int], Player]

    def score(self, weights: Weights, luck: LuckModel) -> float:
        """Play it, and return a score from about -1 to 1, less luck: half the win, and half who is left."""
        ours, theirs = Candidate(self.seed, weights), self.opponent(self.seed)
        players = {side: ours if side == self.side else theirs for side in self.setup.sides}
        game = game_between(self.setup, self.seed, players, keyed=True)
        game.chance = meter = LuckMeter(game, game.chance)
        winners = game.run().winners
        won = (1 if self.side in winners else -1) if winners else 0
        figures = [figure for figure in game.figures.values() if figure.counts]
        left = _share_left([f for f in figures if f.side == self.side])
        left -= _share_left([f for f in figures if f.side != self.side])
        net: dict[str, float] = {}
        for (side, kind), amount in meter.totals.items():
            net[kind] = net.get(kind, 0.0) + (amount if side == self.side else -amount)
        result = (won + left) / 2
        return result - luck.explain(result, net) - _COST_OF_A_ROUND * game.state.round


def _share_left(figures: Sequence[Figure]) -> float:
    return statistics.fmean(figure.fighting / (1 + 0.3 * len(figure.wounds)) for figure in figures)


def tune(towns: Sequence[Setup], names: Sequence[str], generations: int, seed: int) -> dict[str, float]:
    """Return the change to each named weight: the mean of the best guesses after a third of the run."""
    start = weights_for(View(game_between(towns[0], 0, {}), towns[0].sides[0]))

    def weights_at(steps: Sequence[float]) -> Weights:
        moved = {
            n: getattr(start, n) + float(s) * _STEPS.get(n, _USUAL_STEP)
            for n, s in zip(names, steps, strict=True)
        }
        return evolve(
            start, **{n: max(_LEAST.get(n, 0.0), min(_MOST.get(n, w), w)) for n, w in moved.items()}
        )

    # The scores are too noisy for the step size to adapt.
    settings = {"popsize": _CANDIDATES, "seed": seed, "AdaptSigma": False, "CMA_cmean": 0.7, "verbose": -9}
    search = cma.CMAEvolutionStrategy([0.0] * len(names), 1.3, settings)
    chance, luck, guesses = random.Random(seed), LuckModel(), []
    for generation in range(1, generations + 1):
        fixtures = [_fixture(chance, towns, weights_at(search.mean)) for _ in range(_GAMES_EACH)]
        tried = search.ask()
        scores = [
            statistics.fmean(each.score(weights_at(steps), luck) for each in fixtures) for steps in tried
        ]
        strayed = [_COST_OF_STRAYING * float(steps @ steps) for steps in tried]
        search.tell(tried, [cost - score for cost, score in zip(strayed, scores, strict=True)])
        guesses.append(weights_at(search.mean))
        now = " ".join(f"{name}={getattr(guesses[-1], name):.3f}" for name in names)
        print(f"{generation}: mean score {statistics.fmean(scores):+.2f}; {now}", flush=True)
    last = guesses[generations // 3 :]
    return {
        name: statistics.fmean(getattr(each, name) for each in last) - getattr(start, name) for name in names
    }


def _fixture(chance: random.Random, towns: Sequence[Setup], best: Weights) -> Fixture:
    town, name = chance.choice(towns), chance.choice(_OPPONENTS)
    opponent = (lambda seed: Candidate(seed, best)) if name == "self" else OPPONENTS[name].make
    return Fixture(town, chance.randrange(10**9), chance.choice(town.sides), opponent)


def _rewrite(path: Path, changes: Mapping[str, float]) -> None:
    text = path.read_text("utf-8")
    added = {name: round(value + changes[name], 4) for name, value in tomllib.loads(text).items()}
    comments = [line for line in text.splitlines(keepends=True) if line.startswith("#")]
    path.write_text("".join(comments) + tomli_w.dumps(added), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="nox -s tune --", description=__doc__)
    parser.add_argument("variant")
    parser.add_argument("--generations", type=int, default=40, help=f"of {_CANDIDATES * _GAMES_EACH} games")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    gc.set_threshold(50_000)
    towns = setups(given.variant)
    beside = (
        Path(plugin.module.__file__ or "").with_name("weights.toml") for plugin in towns[0].ruleset.plugins
    )
    paths = [path for path in beside if path.exists()]
    names = [name for path in paths for name in tomllib.loads(path.read_text("utf-8"))]
    if not names or len(set(names)) < len(names):
        parser.error("the variant's plugins must name some weights, and no two the same")
    changes = tune(towns, names, given.generations, given.seed)
    for path in paths:
        _rewrite(path, changes)
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
