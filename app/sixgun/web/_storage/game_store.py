"""The folder of games that a server keeps."""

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

_MOST_OPEN = 20


class NoSuchGame(InputError):
    pass


class GameStore:
    """A game's ID is the name of its record, less `.jsonl`. Hold `lock` to touch a game."""

    def __init__(self, folder: Path, rules: Rules, screen: str) -> None:
        self.folder = folder
        self.screen = screen
        """A link from the page to the screen for the table."""
        self.rules = rules
        self.lock = threading.Lock()
        self._games: dict[str, MapGame | Fight] = {}

    def records(self) -> dict[str, Path]:
        """Only a file that is listed here is ever opened for the page."""
        return {path.stem: path for path in sorted(self.folder.glob("[!.]*.jsonl")) if path.is_file()}

    def record(self, id_: str) -> Path:
        if (path := self.records().get(id_)) is None:
            raise NoSuchGame("there is no such game")
        return path

    def table(self, id_: str) -> MapGame:
        if not isinstance(table := self._open(id_), MapGame):
            raise InputError("this game is on a real table; open it in the companion")
        return table

    def fight(self, id_: str) -> Fight:
        if not isinstance(fight := self._open(id_), Fight):
            raise InputError("this game is played on a map")
        return fight

    def new_game(
        self, setup: Setup, humans: Iterable[str], bots: Mapping[str, str], seed: int | None = None
    ) -> str:
        """Unless one is asked for, the seed is too big to be found from the cards that a side has seen.

        At a real table, dice and cards wait for the game master, who may still have them rolled and drawn.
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
        self._seat(id_, match)
        return id_

    def _open(self, id_: str) -> MapGame | Fight:
        if id_ not in self._games:
            self._seat(id_, resume(self.record(id_), self.rules))
        return self._games[id_]

    def _seat(self, id_: str, match: Match) -> None:
        if len(self._games) >= _MOST_OPEN:
            del self._games[next(iter(self._games))]
        if not (match.setup.board or match.record):  # it is over, but its ending may yet be undone
            was = (path := self.record(id_)).stat()
            match.keep_record(path, force=True)
            os.utime(path, ns=(was.st_atime_ns, was.st_mtime_ns))  # a look does not make it the latest
        self._games[id_] = MapGame(match) if match.setup.board else Fight(match)
