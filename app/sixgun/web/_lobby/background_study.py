"""Runs a simulation on a background thread, and reports its progress to the page."""

import contextlib
import threading
from collections.abc import Mapping

from sixgun.api import Results, rulebook, simulate
from sixgun.core import InputError, PluginFault
from sixgun.printing._internal import study_page

from .._map.payloads import Json
from .._server.error_messages import explain
from .._storage.game_store import GameStore
from .selection import Selection

MOST_GAMES = 2_000
_SECONDS_A_TURN = 30.0
"""How long a turn is taken to last at a real table, for the estimate of a game's length."""


class _Stopped(Exception):
    """Raised on the study's thread to end it early."""


class Study:
    """A simulation that starts at once on its own thread. It has its own setup, so it needs no lock.

    Set `stop` to end the simulation early. `page` then becomes the HTML report of the games played.
    """

    def __init__(self, store: GameStore, selection: Selection, games: int, bots: Mapping[str, str]) -> None:
        if not 1 <= games <= MOST_GAMES:
            raise InputError(f"choose from 1 to {MOST_GAMES:,} games")
        self.page: str | None = None
        self.stop = threading.Event()
        self._store, self._games, self._bots = store, games, bots
        self._setup, self._book = selection.setup(), rulebook(selection.path, selection.rules())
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
            "draws": results.draws if results else 0,
            "running": running,
            "report": self.page is not None,
            "error": self._error,
        }

    def _run(self) -> None:
        try:
            with contextlib.suppress(_Stopped):
                simulate(self._setup, self._games, jobs=1, bots=self._bots, progress=self._on_progress)
            assert self._results
            study = self._results.summary(_SECONDS_A_TURN)
            for example in study["examples"]:
                example["command"] = f"To see it, give every side to a bot, with the seed {example['seed']}."
            self.page = study_page(self._setup, study, self._book)
        except (InputError, PluginFault) as error:
            self._error = explain(self._store, error)

    def _on_progress(self, results: Results) -> None:
        self._results = results
        if self.stop.is_set():
            raise _Stopped
