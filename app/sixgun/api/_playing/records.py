"""Retelling, checking and resuming recorded games."""

import contextlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from sixgun.core import (
    Answer,
    Decision,
    Draw,
    Game,
    InputError,
    Line,
    Ruleset,
    Throw,
    View,
    look_up,
    normalise,
    structure,
)
from sixgun.core._internal import (
    Changes,
    Checkpoint,
    Decided,
    Drawn,
    Entry,
    Ruled,
    Seeded,
    Session,
    Thrown,
    recall,
)
from sixgun.files._internal import Record, read_record, with_changes

from .._loading.setup import Rules, Setup
from .match import Match, seat
from .rulings import apply_ruling


def replay(path: str | Path, side: str | None = None) -> list[Line]:
    """A record's narration, as one side saw it or all of it. It needs none of the game's plugins."""
    record = read_record(Path(path))
    sides = []
    if side is not None:
        first = next(entry for entry in record.log if isinstance(entry, Checkpoint))
        known = structure(dict[str, Any], first.state.get("sides"), str(path), "sides")
        try:
            sides = [look_up("side", side, known)]
        except InputError as error:
            raise error.under("--as", str(path)) from None
    return [entry for entry in record.log if isinstance(entry, Line) and entry.shown_to(*sides)]


def resume(path: str | Path, rules: Rules | None = None) -> Match:
    """A recorded game, ready to `advance`, and adding to its record. `rules` can supply plugin files."""
    record = read_record(Path(path))
    header, setup = record.header, _setup(record, rules)
    try:
        humans = [side for side in setup.sides if side not in header.players]
        match = _Resumed(setup, seat(setup, header.players, humans), record)
    except InputError as error:
        raise InputError(error.cause, str(path), error.place) from None
    for plugin in setup.ruleset.plugins:
        if (was := header.plugins.get(plugin.name)) not in (None, plugin.version):
            match.notes.append(f"{path}: begun with {plugin.name} {was}, and goes on with {plugin.version}")
    if match.outcome is None:
        match.keep_record(path, force=True)
    return match


class _Resumed(Match):
    """No reader can tell whether each plugin's saved state makes sense, so a fault may be the record's."""

    def __init__(self, setup: Setup, bots: Mapping[str, str], record: Record) -> None:
        self._read = record
        with self._blaming_the_record(setup):
            super().__init__(setup, record.header.seed, bots, record.header.manual_dice, record.log)
            for side in setup.sides:
                self.view(side).describe()

    def step(self) -> None:
        with self._blaming_the_record(self.setup):
            super().step()

    @contextlib.contextmanager
    def _blaming_the_record(self, setup: Setup) -> Iterator[None]:
        """A fault stays a fault if today's rules, played from the start, come to the very state saved."""
        try:
            yield
        except (InputError, OSError):
            raise
        except Exception as fault:
            verdict, state = _play_again(self._read, setup)
            saved = next(entry.state for entry in reversed(self._read.log) if isinstance(entry, Checkpoint))
            if verdict.difference is None and state == saved:
                raise
            cause = f"its saved game is damaged, or does not fit today's rules ({fault})"
            raise InputError(cause, str(self._read.path)) from fault


@frozen
class Verdict:
    """`difference` is the first place at which today's rules part from a record."""

    difference: str | None = None
    reworded: bool = False
    """The game is the same, but today's narration is not."""


def verify(path: str | Path, rules: Rules | None = None) -> Verdict:
    """Play a record's decisions and dice again under today's rules."""
    record = read_record(Path(path))
    try:
        return _play_again(record, _setup(record, rules))[0]
    except InputError as error:
        raise error.under(source=str(path)) from None


def _play_again(record: Record, setup: Setup) -> tuple[Verdict, dict[str, Any]]:
    """The verdict, and the state at the last checkpoint that both today's game and the record came to."""
    tape = _Tape(record.log, record.header.seed)
    game = setup.game(tape, lambda game, decision: Answer(), record.header.seed)
    session = Session(game, dict.fromkeys([*setup.sides, ""], tape), tape, apply_ruling)
    try:
        while True:
            tape.checkpoint(game.save())
            if game.state.outcome:
                tape.end()
            tape.step(session)
    except _Differs as differs:
        return Verdict(f"round {game.state.round}: {differs.cause}"), tape.state
    except _Ended:
        told = [entry for entry in record.log if isinstance(entry, Line)]
        return Verdict(reworded=told != session.lines()[: len(told)]), tape.state


def play_over(match: Match, add: Iterable[str]) -> Game:
    """A finished game once more, from its decisions and dice, with more plugins looking on.

    The traits and keys that it set aside stay aside. If it goes differently, this raises `InputError`.
    """
    rules, scenario = match.setup.ruleset, match.setup.scenario
    traits = {normalise(trait) for plugin in rules.plugins for trait in plugin.manifest.traits}
    keys = {normalise(key) for plugin in rules.plugins for key in plugin.figure_keys}
    mix = with_changes(rules.mix, Changes(with_=tuple(map(normalise, add))), "", rules.catalog)
    fresh = [plugin for plugin in Ruleset(rules.catalog, mix).plugins if plugin not in rules.plugins]
    aside = {normalise(key) for plugin in fresh for key in plugin.figure_keys} - keys

    def plain(given: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in given.items() if normalise(key) not in aside}

    sides = []
    for side in scenario.sides:
        figures = [
            evolve(f, traits=tuple(t for t in f.traits if t in traits), keys=plain(f.keys))
            for f in side.figures
        ]
        sides.append(evolve(side, figures=tuple(figures), keys=plain(side.keys)))
    scenario = evolve(scenario, sides=tuple(sides))
    tape = _Tape(match.log, match.seed)
    game = Setup(scenario, Ruleset(rules.catalog, mix, scenario)).game(tape, lambda *_: Answer(), match.seed)
    session = Session(game, dict.fromkeys([*game.sides, ""], tape), tape, apply_ruling)
    try:
        tape.checkpoint(game.save())
        while not game.state.outcome:
            tape.step(session)
            tape.checkpoint(game.save())
    except _Differs as differs:
        raise InputError(f"played over, it differs in round {game.state.round}: {differs.cause}") from None
    except _Ended:
        raise InputError("played over, it does not end where it did") from None
    return game


def _setup(record: Record, rules: Rules | None) -> Setup:
    catalog = (rules or Rules()).catalog
    missing = [name for name in record.header.plugins if name not in (*catalog.plugins, *catalog.broken)]
    if missing:
        cause = f"this game was played with {', '.join(missing)}; install it, or give its --plugin-file"
        raise InputError(cause, str(record.path))
    return Setup.from_data(record.header.variant, record.header.scenario, catalog, str(record.path))


class _Differs(InputError):
    pass


class _Ended(BaseException):
    pass


class _Tape:
    """A record's decisions and dice, handed out in order as a player and as a source of chance."""

    def __init__(self, log: Sequence[Entry], seed: int) -> None:
        self._entries: Iterator[Entry] = (entry for entry in log if not isinstance(entry, Line))
        self._seeded = Seeded(seed)
        self._put_back: Entry | None = None
        self._displaced: list[Entry] = []
        """Dice that were carried over a ruling may come from an earlier place in the seed's stream."""
        self.state: dict[str, Any] = {}

    def decide(self, view: View, decision: Decision) -> Answer:
        entry = self._next()
        answer = recall(decision, entry)
        if not isinstance(answer, Answer):
            raise _Differs(f"the rules ask {decision.prompt!r}, and the record has {_words(entry)}")
        return answer

    def throw(self, request: Throw) -> tuple[int, ...]:
        entry = self._next()
        if not isinstance(entry, Thrown) or (len(entry.faces), entry.sides) != (request.dice, request.sides):
            wanted = f"{request.dice}d{request.sides} for {request.why}"
            raise _Differs(f"the rules roll {wanted}, and the record has {_words(entry)}")
        if not all(1 <= face <= request.sides for face in entry.faces):
            raise _Differs(f"the record has {_words(entry)}, which a d{request.sides} cannot show")
        if not (entry.by_hand or entry in self._displaced) and entry.faces != self._seeded.throw(request):
            raise _Differs(f"the record has {_words(entry)}, which its seed does not give")
        return entry.faces

    def draw(self, request: Draw) -> str:
        entry = self._next()
        if not isinstance(entry, Drawn) or entry.card not in request.cards:
            raise _Differs(f"the rules draw for {request.why}, and the record has {_words(entry)}")
        return entry.card

    def checkpoint(self, state: dict[str, Any]) -> None:
        entry = self._next()
        if not isinstance(entry, Checkpoint):
            raise _Differs(f"the rules ask for nothing more, and the record has {_words(entry)}")
        today, then = json.loads(json.dumps(state)), entry.state
        for name, figure in today["figures"].items():
            if figure != then["figures"].get(name):
                raise _Differs(f"{name} fares differently")
        if today.get("outcome") != then.get("outcome"):
            raise _Differs("the game ends differently")
        self.state = today

    def step(self, session: Session) -> None:
        """Have it play the next step, which may be a game master's ruling."""
        if isinstance(entry := self._next(), Ruled):
            self._displaced += entry.displaced
            session.insert_ruling(entry)
        else:
            self._put_back = entry
            session.step()

    def end(self) -> None:
        raise _Differs(f"the game is over, and the record goes on with {_words(self._next())}")

    def _next(self) -> Entry:
        if entry := self._put_back:
            self._put_back = None
            return entry
        for entry in self._entries:
            return entry
        raise _Ended


def _words(entry: Entry) -> str:
    if isinstance(entry, Thrown):
        return f"{list(entry.faces)} for {entry.why}"
    if isinstance(entry, Drawn):
        return f"the card {entry.card!r}"
    return f"the choice {entry.label!r}" if isinstance(entry, Decided) else "the end of the step"
