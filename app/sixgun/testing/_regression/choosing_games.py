"""Choosing a few short golden games that between them reach as many of a variant's rules as they can."""

import itertools
from collections.abc import Collection, Iterator, Mapping

from sixgun.api import Setup
from sixgun.bots._internal import DEFAULT_BOT

from .scripts import GameScript

_LEAST_GAMES = 3
_MOST_EXTRA_GAMES = 6
"""How many games may be kept for their rules alone, beyond those that `required` asks for."""
_LEAST_CANDIDATES = 12
_LEAST_LINES = 120
"""A game is cut after its last new rule, but no shorter than this."""
_FIRST_RANDOM_SEED = 101
"""Games from this seed up are played by the bot that tries everything, which reaches the rarer rules."""


def record_game(setup: Setup, seed: int) -> GameScript:
    """Record the game that has this seed in its name."""
    return GameScript.record(setup, seed, "random" if seed >= _FIRST_RANDOM_SEED else DEFAULT_BOT)


def choose_games(
    setups: Mapping[str, Setup],
    required: Collection[str],
    rule_ids: Collection[str],
    kept: Mapping[str, GameScript],
) -> dict[str, GameScript]:
    """Return the games to add to those `kept`, each by its name, `SCENARIO-SEED`.

    Args:
        setups: The scenarios that may be played, by name, under the variant.
        required: The scenarios that must each get a game.
        rule_ids: The variant's rules.
        kept: The games that the variant has already.
    """
    wanted = set(rule_ids).difference(*(script.rules_by_line() for script in kept.values()))
    candidates = {
        (scenario, seed): record_game(setups[scenario], seed)
        for scenario, seed in _candidates(list(setups))
        if f"{scenario}-{seed}" not in kept
    }
    chosen: dict[str, GameScript] = {}

    def new_rules(game: tuple[str, int]) -> dict[str, int]:
        return {rule: line for rule, line in candidates[game].rules_by_line().items() if rule in wanted}

    def choose(among: Collection[tuple[str, int]]) -> None:
        best = max(among, key=lambda game: len(new_rules(game)))
        script = candidates[best].cut_after(max([_LEAST_LINES, *new_rules(best).values()]))
        chosen["{}-{}".format(*best)] = script
        wanted.difference_update(script.rules_by_line())
        del candidates[best]

    for scenario in required:
        choose([game for game in candidates if game[0] == scenario])
    for _ in range(_MOST_EXTRA_GAMES):
        if candidates and (len(kept) + len(chosen) < _LEAST_GAMES or any(map(new_rules, candidates))):
            choose(candidates)
    return chosen


def _candidates(scenarios: list[str]) -> Iterator[tuple[str, int]]:
    """Yield scenarios and seeds: at least three for each scenario, of which a third are random play."""
    laps = -(-_LEAST_CANDIDATES // (3 * max(1, len(scenarios))))
    seeds = [*range(1, 2 * laps + 1), *range(_FIRST_RANDOM_SEED, _FIRST_RANDOM_SEED + laps)]
    return itertools.product(scenarios, seeds)
