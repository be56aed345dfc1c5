"""Many games of one scenario, added up."""

import contextlib
from collections import Counter
from collections.abc import Callable

from sixgun.bots._internal import DEFAULT_BOT
from sixgun.core import InputError

from .._loading.setup import Setup
from .._playing.match import Bots, choose_seed
from .bot_game import Played
from .interrupts import ctrl_c_put_off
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
    """Play as `play_many` does, with seeds that count up from `seed`, and add up the games.

    After every game, `each` is given that game and `progress` the totals. Ctrl-C waits for both.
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
            with ctrl_c_put_off():
                results.add(played)
                if each:
                    each(played)
                if progress:
                    progress(results)
    return results
