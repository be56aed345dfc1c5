"""Plays Main Street under each variant named on standard input, and prints the CPU seconds and the actions.

It uses only what release 0.1.0 had, so that `targets.py` can run it under that release too.
"""

import collections
import functools
import sys
import time

from sixgun.api import Rules, Setup, load, play_many

GAMES = 10


@functools.cache
def main_street(variant: str) -> Setup:
    return load("main-street", Rules(variant))


def main() -> None:
    played = collections.Counter[str]()
    for variant in map(str.strip, sys.stdin):
        setup, seeds = main_street(variant), range(played[variant], played[variant] + GAMES)
        played[variant] += GAMES
        began = time.process_time()
        actions = sum(game.actions for game in play_many(setup, seeds, jobs=1))
        print(time.process_time() - began, actions, flush=True)


if __name__ == "__main__":
    main()
