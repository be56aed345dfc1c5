"""`simulate`: plays many games of one scenario, and totals them."""

import contextlib
from collections import Counter
from collections.abc import Callable

from sixgun.bots._internal import DEFAULT_BOT
from sixgun.core import InputError

from .._loading.setup import Setup
from .._playing.match import Bots, choose_seed
from .bot_game import Played
from .interrupts import ctrl_c_deferred
from .many_games import play_many
from .results import Results

_MOST_GAMES = 10**12


def simulate(
    setup: Setup,
    games: int = 1000,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    bots: Bots = DEFAULT_BOT,
    progress: Callable[[Results], object] | None = None,
    each: Callable[[Played], object] | None = None,
) -> Results:
    """Play games between bots, and return their totals.

    Ctrl-C does not interrupt `each` or `progress`: it takes effect after both have returned.

    Args:
        setup: The scenario and rules, from `load`. The scenario needs a table.
        games: The number of games to play.
        seed: The first game's seed; later games count up from it. By default, a random one.
        jobs: The number of processes to play in. By default, one for each core.
        scheduler: The address of a Dask scheduler, to play on that cluster and not on this machine.
        bots: One bot's name for every side, or a bot's name by side.
        progress: Called with the totals so far after each game.
        each: Called with each game's statistics, in the order of the seeds.
    """
    if not 1 <= games <= _MOST_GAMES:
        raise InputError(
            "expected 1 or more" if games < 1 else f"expected {_MOST_GAMES:,} at most", "--games"
        )
    first = choose_seed(seed)
    results = Results(
        first, dict.fromkeys(setup.contenders, 0), rules=Counter(dict.fromkeys(setup.ruleset.rule_ids, 0))
    )
    many = play_many(setup, range(first, first + games), jobs=jobs, scheduler=scheduler, bots=bots)
    with contextlib.closing(many):
        for played in many:
            with ctrl_c_deferred():
                results.add(played)
                if each:
                    each(played)
                if progress:
                    progress(results)
    return results
