"""Runs a server's studies on a thread, one at a time, and keeps the latest answers for the page to poll."""

import asyncio
import contextlib
import logging
import secrets
import threading
import time
from collections.abc import AsyncIterator, Callable, Hashable
from typing import Protocol
from weakref import WeakKeyDictionary

from sixgun.api._internal import end_workers
from sixgun.core import InputError, PluginFault

from .._hosting.hosted_game import Stale
from .._map.payloads import Json
from .._storage.game_store import GameStore

_MOST_JOBS_KEPT = 30
_MOST_SECONDS_TO_STOP = 3.0
_LEAST_SECONDS_BETWEEN_ANSWERS = 0.2
_SHARE_OF_TIME_FOR_ANSWERS = 0.1


class Study(Protocol):
    """The work of a job. Both methods are called on the job's own thread."""

    def run(self, progress: Callable[[], None]) -> None:
        """Play the games, and call `progress` after each."""

    def answer(self, finished: bool) -> Json | None:
        """Return what the games show so far, as data that later games do not change."""


class _Stopped(Exception):
    """Raised on a job's thread to end it early."""


class Job:
    """A study that starts at once. `subject` is whatever its starter needs to remember of it."""

    def __init__(self, study: Study, subject: object) -> None:
        self.id, self.study, self.subject = secrets.token_hex(6), study, subject
        self.answer: Json | None = None
        self.error: InputError | PluginFault | None = None
        self.finished = False
        """Whether it has played all that it meant to."""
        self._stopping = threading.Event()
        self._next_answer_due = 0.0
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def stop_after_a_game(self) -> None:
        self._stopping.set()

    def stop(self) -> None:
        """Stop it now, and wait a little for it to end. A game in the server's own process is played out."""
        self._stopping.set()
        deadline = time.monotonic() + _MOST_SECONDS_TO_STOP
        while self.running and time.monotonic() < deadline:
            end_workers()
            self._thread.join(0.2)

    def _run(self) -> None:
        try:
            self._play()
            self.answer = self.study.answer(self.finished)
        except (InputError, PluginFault) as error:
            self.error = error
        except Exception as error:  # such as a worker that ran out of memory
            logging.getLogger("sixgun.web").exception("A study failed.")
            self.error = InputError(f"the games broke off ({type(error).__name__}); the terminal says more")
        if not self.finished:
            end_workers()

    def _play(self) -> None:
        try:
            self.study.run(self._on_progress)
            self.finished = True
        except Exception:
            if not self._stopping.is_set():  # ending the workers raises whatever joblib makes of that
                raise

    def _on_progress(self) -> None:
        if self._stopping.is_set():
            raise _Stopped
        if (began := time.monotonic()) >= self._next_answer_due:
            self.answer = self.study.answer(False)
            pause = (time.monotonic() - began) / _SHARE_OF_TIME_FOR_ANSWERS
            self._next_answer_due = began + max(pause, _LEAST_SECONDS_BETWEEN_ANSWERS)


class Jobs:
    """One server's jobs: the latest under each name, of which one at most is running."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._by_name: dict[Hashable, Job] = {}

    def get(self, name: Hashable) -> Job | None:
        return self._by_name.get(name)

    @property
    def running(self) -> Job | None:
        return next((job for job in self._by_name.values() if job.running), None)

    def start(self, name: Hashable, study: Study, subject: object = None) -> None:
        with self._lock:
            if self.running:
                raise Stale("the bots are still playing; stop them first")
            others = [each for each in self._by_name.items() if each[0] != name]
            self._by_name = dict([*others, (name, Job(study, subject))][-_MOST_JOBS_KEPT:])

    def stop(self) -> None:
        """Stop the running job, and end the workers that earlier ones have left ready."""
        with self._lock:
            if job := self.running:
                job.stop()
            elif self._by_name:
                end_workers()


_jobs: WeakKeyDictionary[GameStore, Jobs] = WeakKeyDictionary()


def jobs_of(store: GameStore) -> Jobs:
    return _jobs.setdefault(store, Jobs())


@contextlib.asynccontextmanager
async def stopping_jobs(store: GameStore) -> AsyncIterator[None]:
    """Stop the running job when the block ends, which is when the server does."""
    with contextlib.suppress(asyncio.CancelledError):  # a second Ctrl-C cancels it
        yield
    jobs_of(store).stop()
