"""Bots playing many games on a thread of their own, while the page looks in."""

import contextlib
import threading
from collections.abc import Mapping

from sixgun.api import Results, rulebook, simulate
from sixgun.core import InputError, PluginFault
from sixgun.printing._internal import study_page

from .._map.payloads import Json
from .._server.error_messages import explain
from .._storage.game_store import GameStore
from .selection import Mixing

MOST_GAMES = 2_000
_SECONDS_A_TURN = 30.0


class _Stopped(Exception):
    pass


class Study:
    """It has a setup of its own, so it needs no lock. If it is stopped, `page` tells of the games so far."""

    def __init__(self, store: GameStore, mixing: Mixing, games: int, bots: Mapping[str, str]) -> None:
        if not 1 <= games <= MOST_GAMES:
            raise InputError(f"choose from 1 to {MOST_GAMES:,} games")
        self.page: str | None = None
        self.stop = threading.Event()
        self._club, self._games, self._bots = store, games, bots
        self._setup, self._book = mixing.setup(), rulebook(mixing.path, mixing.rules())
        self._results: Results | None = None
        self._error = ""
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def progress(self) -> Json:
        running, results = self.running, self._results
        return {
            "scenario": self._setup.scenario.name,
            "variant": self._setup.ruleset.mix.name,
            "games": self._games,
            "played": results.games if results else 0,
            "wins": list(results.wins.items()) if results else [],
            "running": running,
            "report": self.page is not None,
            "error": self._error,
        }

    def _run(self) -> None:
        try:
            with contextlib.suppress(_Stopped):
                simulate(self._setup, self._games, jobs=1, bots=self._bots, progress=self._played)
            assert self._results
            study = self._results.summary(_SECONDS_A_TURN)
            for example in study["examples"]:
                example["command"] = f"To see it, give every side to a bot, with the seed {example['seed']}."
            self.page = study_page(self._setup, study, self._book)
        except (InputError, PluginFault) as error:
            self._error = explain(self._club, error)

    def _played(self, results: Results) -> None:
        self._results = results
        if self.stop.is_set():
            raise _Stopped
