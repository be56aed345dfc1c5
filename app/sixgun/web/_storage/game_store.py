"""`GameStore`, which creates, opens and caches the games in the server's folder."""

import contextlib
import itertools
import re
import secrets
import threading
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from sixgun.api import Match, Rules, Setup, start
from sixgun.api._internal import RulesWithCatalog, resume_unrecorded
from sixgun.core import InputError
from sixgun.files._internal import Claim, RecordWriter, read_record, retry_while_held

from .._companion.fight import Fight
from .._hosting.hosted_game import Stale
from .._hosting.seats import Habits, Seats
from .._map.map_game import MapGame
from .._server.keys import Keys

_MAX_OPEN_GAMES = 20
_MOST_SECONDS_TO_WAIT = 20


class NoSuchGame(InputError):
    pass


class Link(NamedTuple):
    """What a player's key opens: one side of the game with this ID."""

    game: str
    side: str


class GameStore:
    """The games in a folder. A game's ID is the file name of its record, without `.jsonl`.

    Read or change a game only within `locked`. Each game has its own lock, so none holds up another.
    """

    def __init__(self, folder: Path, rules: Rules, keys: Keys | None = None) -> None:
        self.folder = folder
        self._removed = folder / "removed"
        """Where the records of removed games are put."""
        self.keys = keys
        self.screen = f"../{keys.screen}/screen.html" if keys else "screen.html"
        """The URL of the shared screen, relative to the companion's page."""
        self.rules = rules
        self._lock = threading.Lock()
        """Held briefly, to choose an ID or to change `links`, `_games` or `_game_locks`."""
        self._game_locks: WeakValueDictionary[str, threading.RLock] = WeakValueDictionary()
        self._games: dict[str, MapGame | Fight] = {}
        self.links: dict[str, Link] = {}
        """What each player's key opens."""
        for id_ in self.records() if keys else ():
            with contextlib.suppress(InputError):  # it is reported when the game is opened
                self._index_links(id_, Seats.read(self._seats_file(id_)).links)

    @property
    def rules_on_offer(self) -> Rules:
        """Rules that can use the server's plugin files and packs, and that put none of them in play."""
        return RulesWithCatalog(packs=self.rules.packs, offered=self.rules.catalog)

    def subfolder(self, name: str = "") -> Path:
        """Return a folder within the club's, or the club's own, which is made if it is not there."""
        try:
            (self.folder / name).mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot be made: {error.strerror}", str(self.folder / name)) from None
        return self.folder / name

    def _seats_file(self, id_: str) -> Path:
        return self.folder / f".{id_}.seats"

    def set_links(self, id_: str, links: dict[str, str]) -> None:
        """Make these a game's only links; see `Seats.links`. A side whose link changes must join again."""
        game = self.hosted(id_)
        joined = frozenset(
            side for side in game.seats.joined if links.get(side) == game.seats.links.get(side)
        )
        game.keep(links=links, joined=joined)
        self._index_links(id_, links)

    def _index_links(self, id_: str, links: Mapping[str, str]) -> None:
        with self._lock:
            others = {key: link for key, link in self.links.items() if link.game != id_}
            own = (
                {self.keys.player(text): Link(id_, side) for side, text in links.items()} if self.keys else {}
            )
            self.links = others | own

    @contextlib.contextmanager
    def locked(self, id_: str) -> Iterator[None]:
        """Have the game with this ID to this thread alone. Raise `Stale` if it stays busy too long."""
        with self._lock:
            lock = self._game_locks.setdefault(id_, threading.RLock())
        if not lock.acquire(timeout=_MOST_SECONDS_TO_WAIT):
            raise Stale("this game is still busy with an earlier request")
        try:
            yield
        finally:
            lock.release()

    def records(self) -> dict[str, Path]:
        """Return the path of each record, by game ID. A page can open no record but these."""
        return {path.stem: path for path in sorted(self.folder.glob("[!.]*.jsonl")) if path.is_file()}

    def record(self, id_: str) -> Path:
        if (path := self.records().get(id_)) is None:
            raise NoSuchGame("there is no such game")
        return path

    def table(self, id_: str) -> MapGame:
        """Return the game on a map that has this ID."""
        if not isinstance(table := self.hosted(id_), MapGame):
            raise InputError("this game is on a real table; open it in the companion")
        return table

    def fight(self, id_: str) -> Fight:
        """Return the fight on a real table that has this ID."""
        if not isinstance(fight := self.hosted(id_), Fight):
            raise InputError("this game is played on a map")
        return fight

    def new_game(
        self,
        setup: Setup,
        humans: Iterable[str],
        bots: Mapping[str, str],
        seed: int | None = None,
        habits: Habits | None = None,
    ) -> str:
        """Start and record a game, and return its ID. The arguments are those of `sixgun.api.start`.

        The default seed is too large for a player to work out from the cards seen. A game with no map uses
        manual dice, so that `Fight` can either ask the game master for a roll or make the roll itself.
        With `habits`, that `Fight` is begun.
        """
        seed = secrets.randbelow(2**53) if seed is None else seed
        match = start(setup, seed=seed, humans=humans, bots=bots, manual_dice=setup.board is None)
        stem = re.sub(r"[^a-z0-9]+", "-", setup.scenario.name.lower()).strip("-")[:40] or "game"
        self.subfolder()
        with self._lock:
            taken = {*self.records(), *(path.stem for path in self._removed.glob("*.jsonl"))}
            id_ = next(name for n in itertools.count(1) if (name := f"{stem}-{n}") not in taken)
            match.keep_record(self.folder / f"{id_}.jsonl")
            # A deleted game may have had this ID, and its players have no place in this one.
            self._games.pop(id_, None)
            self._seats_file(id_).unlink(missing_ok=True)
        self._index_links(id_, {})
        with self.locked(id_):
            self.hosted(id_, match)
            if habits:
                self.fight(id_).begin(habits)
        return id_

    def remove(self, id_: str) -> Path:
        """Move a game's record out of the list, and return its new path. Its seats and links are deleted."""
        record = self.record(id_)
        names = itertools.chain([record.name], (f"{id_} ({n}).jsonl" for n in itertools.count(2)))
        kept = next(path for name in names if not (path := self._removed / name).exists())
        with contextlib.closing(Claim(record, "another Sixgun is playing this game; stop that one first")):
            try:
                self._removed.mkdir(exist_ok=True)
                retry_while_held(lambda: record.rename(kept))
            except OSError as error:
                raise InputError(f"cannot be removed: {error.strerror}", str(record)) from None
        self._index_links(id_, {})
        with self._lock, contextlib.suppress(OSError):
            self._games.pop(id_, None)
            self._seats_file(id_).unlink(missing_ok=True)
        return kept

    def hosted(self, id_: str, match: Match | None = None) -> MapGame | Fight:
        """Return the game from the cache, or else cache `match`, which is by default read from the record."""
        if game := self._games.get(id_):
            return game
        if match is None:
            record = read_record(self.record(id_))
            match = resume_unrecorded(record, self.rules)
            match.record_with(RecordWriter(record))  # even if it is over: an ending can be undone
        with match.saving():
            network = self.keys.player("")[:8] if self.keys else ""
            game = (MapGame if match.setup.board else Fight)(match, self._seats_file(id_), network)
        with self._lock:
            if len(self._games) >= _MAX_OPEN_GAMES:
                del self._games[next(iter(self._games))]
            self._games[id_] = game
        return game
