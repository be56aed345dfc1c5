"""`play_many`: plays games between bots in this process, on all cores, or on a cluster."""

import contextlib
import math
import warnings
from collections.abc import Generator, Iterator, Mapping, Sequence
from typing import Any

from sixgun.bots._internal import DEFAULT_BOT
from sixgun.core import InputError

from .._loading.setup import Setup
from .._playing.match import Bots, seat
from .bot_game import Played, measure
from .cluster import cluster
from .collector import fewer_collections
from .interrupts import ctrl_c_ignored
from .portable_setup import play_batch, serialise_setup
from .worker_lifetime import worker_settings

_MOST_GAMES_IN_PROCESS = 20
"""Up to this many games finish sooner than a worker process could start."""
_MOST_GAMES_PER_BATCH = 10
"""The most games that a worker is sent at once."""
_BATCHES_QUEUED_PER_WORKER = 50
"""This limit bounds the memory that finished games take when the caller reads them slowly."""


def play_many(
    setup: Setup,
    seeds: Sequence[int],
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    bots: Bots = DEFAULT_BOT,
    keyed: bool = False,
) -> Generator[Played, None, None]:
    """Yield the statistics of one game between bots for each seed, in order and in constant memory.

    Close the generator to stop early. The games are the same wherever they are played.

    Args:
        setup: The scenario and rules, from `load`. The scenario needs a table.
        seeds: The seed of each game.
        jobs: The number of processes to play in. By default, one for each core.
        scheduler: The address of a Dask scheduler, to play on that cluster and not on this machine.
        bots: One bot's name for every side, or a bot's name by side.
        keyed: Whether the games have keyed chance, as `play` has with `keyed`.
    """
    setup.require_map()
    if jobs is not None and jobs < 1:
        raise InputError("expected 1 or more", "--jobs")
    seats = seat(setup, bots)
    if scheduler is None and (jobs == 1 or len(seeds) <= _MOST_GAMES_IN_PROCESS):
        return _play_in_process(setup, seats, seeds, keyed)
    if setup_json := serialise_setup(setup):
        return _play_on_workers(setup_json, seats, seeds, keyed, jobs, scheduler)
    if scheduler is not None:
        raise InputError("a plugin that has no file cannot be sent to a cluster", "--scheduler")
    return _play_in_process(setup, seats, seeds, keyed)


def _play_in_process(
    setup: Setup, seats: Mapping[str, str], seeds: Sequence[int], keyed: bool
) -> Generator[Played, None, None]:
    for seed in seeds:
        with fewer_collections():
            played = measure(setup, seed, seats, keyed)
        yield played


def _play_on_workers(
    setup_json: str,
    seats: Mapping[str, str],
    seeds: Sequence[int],
    keyed: bool,
    jobs: int | None,
    scheduler: str | None,
) -> Generator[Played, None, None]:
    import joblib

    with _open_workers(jobs, scheduler) as (backend, workers):
        size = max(1, min(_MOST_GAMES_PER_BATCH, math.ceil(len(seeds) / (8 * workers))))
        for some in _split_seeds(seeds, size * workers * _BATCHES_QUEUED_PER_WORKER):
            tasks = [
                joblib.delayed(play_batch)(setup_json, seats, batch, keyed)
                for batch in _split_seeds(some, size)
            ]
            parallel = joblib.Parallel(
                workers, backend, return_as="generator", batch_size=1, max_nbytes=None, **worker_settings()
            )
            with ctrl_c_ignored():
                batches = parallel(tasks)
            try:
                for batch in batches:
                    yield from batch
            finally:
                with warnings.catch_warnings(action="ignore"):  # joblib warns of unused results
                    batches.close()


@contextlib.contextmanager
def _open_workers(jobs: int | None, scheduler: str | None) -> Iterator[tuple[Any, int]]:
    """Yield the joblib backend to play on, and the number of workers to use."""
    import joblib

    if scheduler is None:
        yield "loky", min(jobs or joblib.cpu_count(), 4 * joblib.cpu_count())
    else:
        with cluster(scheduler) as (backend, threads):
            yield backend, max(2, threads)  # with one job, joblib would play in this process


def _split_seeds(seeds: Sequence[int], size: int) -> Iterator[Sequence[int]]:
    return (seeds[start : start + size] for start in range(0, len(seeds), size))
