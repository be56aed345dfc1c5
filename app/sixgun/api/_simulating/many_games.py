"""Many games: in this process, on all cores, or on a cluster."""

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
from .interrupts import ctrl_c_ignored
from .portable_setup import play_batch, recipe_of

_FEW = 20
"""So few games are over before another process has started."""
_BATCH = 10
"""The most games that a worker is sent at once."""
_AHEAD = 50
"""Batches for each worker that joblib is shown at once. It would run ahead of a slow reader without end."""


def play_many(
    setup: Setup,
    seeds: Sequence[int],
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    bots: Bots = DEFAULT_BOT,
) -> Generator[Played, None, None]:
    """Each seed's game, in the seeds' order, and in constant memory. Close it to stop early.

    They are played on `jobs` processes, by default one for each core, or on the Dask cluster whose
    `scheduler` has that address. The games do not depend on where they are played.
    """
    setup.require_map()
    if jobs is not None and jobs < 1:
        raise InputError("expected 1 or more", "--jobs")
    seats = seat(setup, bots)
    if scheduler is None and (jobs == 1 or len(seeds) <= _FEW):
        return _here(setup, seats, seeds)
    if recipe := recipe_of(setup):
        return _elsewhere(recipe, seats, seeds, jobs, scheduler)
    if scheduler is not None:
        raise InputError("a plugin that has no file cannot be sent to a cluster", "--scheduler")
    return _here(setup, seats, seeds)


def _here(setup: Setup, seats: Mapping[str, str], seeds: Sequence[int]) -> Generator[Played, None, None]:
    return (measure(setup, seed, seats) for seed in seeds)


def _elsewhere(
    recipe: str, seats: Mapping[str, str], seeds: Sequence[int], jobs: int | None, scheduler: str | None
) -> Generator[Played, None, None]:
    import joblib

    with _workers(jobs, scheduler) as (backend, workers):
        size = max(1, min(_BATCH, math.ceil(len(seeds) / (8 * workers))))
        for some in _slices(seeds, size * workers * _AHEAD):
            tasks = [joblib.delayed(play_batch)(recipe, seats, batch) for batch in _slices(some, size)]
            parallel = joblib.Parallel(workers, backend, return_as="generator", batch_size=1, max_nbytes=None)
            with ctrl_c_ignored():
                batches = parallel(tasks)
            try:
                for batch in batches:
                    yield from batch
            finally:
                with warnings.catch_warnings(action="ignore"):  # that games were played for nothing
                    batches.close()


@contextlib.contextmanager
def _workers(jobs: int | None, scheduler: str | None) -> Iterator[tuple[Any, int]]:
    import joblib

    if scheduler is None:
        yield "loky", min(jobs or joblib.cpu_count(), 4 * joblib.cpu_count())
    else:
        with cluster(scheduler) as (backend, threads):
            yield backend, max(2, threads)  # joblib would do the work of one job here


def _slices(seeds: Sequence[int], size: int) -> Iterator[Sequence[int]]:
    return (seeds[start : start + size] for start in range(0, len(seeds), size))
