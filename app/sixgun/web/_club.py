"""The folder of games that a server keeps."""

import itertools
import re
import secrets
import threading
from collections.abc import Iterable, Mapping
from pathlib import Path

from sixgun.api import Rules, Setup, resume, start
from sixgun.core import InputError

from ._table import Table

_MOST_OPEN = 20


class NoSuchGame(InputError):
    pass


class Club:
    """A game's ID is the name of its record, less `.jsonl`. Hold `lock` to touch a game."""

    def __init__(self, folder: Path, rules: Rules) -> None:
        self.folder = folder
        self.rules = rules
        self.lock = threading.Lock()
        self._tables: dict[str, Table] = {}

    def records(self) -> dict[str, Path]:
        """Only a file that is listed here is ever opened for the page."""
        return {path.stem: path for path in sorted(self.folder.glob("[!.]*.jsonl")) if path.is_file()}

    def record(self, id_: str) -> Path:
        if (path := self.records().get(id_)) is None:
            raise NoSuchGame("there is no such game")
        return path

    def table(self, id_: str) -> Table:
        if id_ not in self._tables:
            self._seat(id_, Table(resume(self.record(id_), self.rules)))
        return self._tables[id_]

    def new_game(
        self, setup: Setup, humans: Iterable[str], bots: Mapping[str, str], seed: int | None = None
    ) -> str:
        """Unless one is asked for, the seed is too big to be found from the cards that a side has seen."""
        if setup.scenario.table is None:
            raise InputError("this scenario has no [table], so there is no map to play it on")
        match = start(
            setup, seed=secrets.randbelow(2**53) if seed is None else seed, humans=humans, bots=bots
        )
        stem = re.sub(r"[^a-z0-9]+", "-", setup.scenario.name.lower()).strip("-")[:40] or "game"
        id_ = next(name for n in itertools.count(1) if (name := f"{stem}-{n}") not in self.records())
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot be made: {error.strerror}", str(self.folder)) from None
        match.keep_record(self.folder / f"{id_}.jsonl")
        self._seat(id_, Table(match))
        return id_

    def _seat(self, id_: str, table: Table) -> None:
        if len(self._tables) >= _MOST_OPEN:
            del self._tables[next(iter(self._tables))]
        self._tables[id_] = table
