"""Games and actions for each second of CPU, in one process. Run it with `nox -s bench`."""

import platform
import sys
import time

from sixgun.api import Rules, load, simulate

VARIANTS = ("no-name", "liberty", "liberty-2013")
BOTS = ("random", "tactician")


def measure(variant: str, bot: str, seconds: float) -> tuple[float, float]:
    """Plays fresh seeds until the time is used up, after a few games to warm the caches."""
    setup = load("main-street", Rules(variant))
    simulate(setup, 10, seed=0, jobs=1, bots=bot)
    games = actions = 0
    began = time.process_time()
    while (used := time.process_time() - began) < seconds:
        results = simulate(setup, 10, seed=10 + games, jobs=1, bots=bot)
        games, actions = games + results.games, actions + results.actions
    return games / used, actions / used


def main() -> None:
    seconds = float(sys.argv[1]) if len(sys.argv) > 1 else 5.0
    print(f"main-street, CPython {platform.python_version()} on {platform.machine()}, {seconds:g} s a row\n")
    print("| variant | bot | games/s | actions/s |\n|---|---|---|---|")
    for variant in VARIANTS:
        for bot in BOTS:
            games, actions = measure(variant, bot, seconds)
            print(f"| `{variant}` | `{bot}` | {games:,.0f} | {round(actions, -2):,.0f} |")


if __name__ == "__main__":
    main()
