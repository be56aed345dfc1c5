"""`GameStore`, which creates, opens and caches the games in the server's folder."""

import itertools
import os
import re
import secrets
import threading
from collections.abc import Iterable, Mapping
from pathlib import Path

from sixgun.api import Match, Rules, Setup, resume, start
from sixgun.core import InputError

from .._companion.fight import Fight
from .._map.map_game import MapGame

_MAX_OPEN_GAMES = 20


class NoSuchGame(InputError):
    pass


class GameStore:
    """The games in a folder. A game's ID is the file name of its record, without `.jsonl`.

    Hold `lock` while reading or changing a game.
    """

    def __init__(self, folder: Path, rules: Rules, screen: str) -> None:
        self.folder = folder
        self.screen = screen
        """The URL of the shared screen, relative to the companion's page."""
        self.rules = rules
        self.lock = threading.Lock()
        self._games: dict[str, MapGame | Fight] = {}

    def records(self) -> dict[str, Path]:
        """Return the path of each record, by game ID. A page can open no record but these."""
        return {path.stem: path for path in sorted(self.folder.glob("[!.]*.jsonl")) if path.is_file()}

    def record(self, id_: str) -> Path:
        if (path := self.records().get(id_)) is None:
            raise NoSuchGame("there is no such game")
        return path

    def table(self, id_: str) -> MapGame:
        """Return the game on a map that has this ID."""
        if not isinstance(table := self._open(id_), MapGame):
            raise InputError("this game is on a real table; open it in the companion")
        return table

    def fight(self, id_: str) -> Fight:
        """Return the fight on a real table that has this ID."""
        if not isinstance(fight := self._open(id_), Fight):
            raise InputError("this game is played on a map")
        return fight

    def new_game(
        self, setup: Setup, humans: Iterable[str], bots: Mapping[str, str], seed: int | None = None
    ) -> str:
        """Start and record a game, and return its ID. The arguments are those of `sixgun.api.start`.

        The default seed is too large for a player to work out from the cards seen. A game with no map uses
        manual dice, so that `Fight` can either ask the game master for a roll or make the roll itself.
        """
        seed = secrets.randbelow(2**53) if seed is None else seed
        match = start(setup, seed=seed, humans=humans, bots=bots, manual_dice=setup.board is None)
        stem = re.sub(r"[^a-z0-9]+", "-", setup.scenario.name.lower()).strip("-")[:40] or "game"
        id_ = next(name for n in itertools.count(1) if (name := f"{stem}-{n}") not in self.records())
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot be made: {error.strerror}", str(self.folder)) from None
        match.keep_record(self.folder / f"{id_}.jsonl")
        self._keep_open(id_, match)
        return id_

    def _open(self, id_: str) -> MapGame | Fight:
        if id_ not in self._games:
            self._keep_open(id_, resume(self.record(id_), self.rules))
        return self._games[id_]

    def _keep_open(self, id_: str, match: Match) -> None:
        """Cache the match as a `MapGame` or a `Fight`, dropping the first one opened if the cache is full."""
        if len(self._games) >= _MAX_OPEN_GAMES:
            del self._games[next(iter(self._games))]
        if not (match.setup.board or match.record):
            # A finished fight on a real table can still be undone, so it must go on recording.
            was = (path := self.record(id_)).stat()
            match.keep_record(path, force=True)
            os.utime(path, ns=(was.st_atime_ns, was.st_mtime_ns))  # opening must not make it the newest game
        self._games[id_] = MapGame(match) if match.setup.board else Fight(match)
