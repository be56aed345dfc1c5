"""`replay`, `resume` and `verify`: reading, continuing and checking recorded games."""

import contextlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from sixgun.bots._internal import DEFAULT_BOT, installed_bots
from sixgun.core import (
    Answer,
    Decision,
    Draw,
    Game,
    InputError,
    Line,
    Throw,
    look_up,
    normalise,
    structure,
)
from sixgun.core._internal import (
    STANDARD,
    Changes,
    Checkpoint,
    Decided,
    Drawn,
    Entry,
    Ruled,
    Session,
    Thrown,
    recall,
)
from sixgun.files._internal import (
    Header,
    Record,
    RecordWriter,
    catalog_as_recorded,
    read_record,
    with_changes,
)

from .._loading.setup import Rules, Setup, make_ruleset
from .keyed import Keyed
from .match import Match, seat
from .narrator import narration
from .rulings import apply_ruling
from .seeded import Seeded


def replay(path: str | Path, side: str | None = None) -> list[Line]:
    """Return the narration of a recorded game. The game's plugins need not be installed.

    Args:
        path: The record's file.
        side: Return only what this side saw. By default, return everything.
    """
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
    """Load a recorded game, ready to `advance`. Further play is added to the same record.

    It raises `InputError` if another process is playing the game.

    Args:
        path: The record's file.
        rules: Supplies any plugins of the game that are not installed. The rules come from the record.
    """
    record = read_record(Path(path))
    match = resume_unrecorded(record, rules)
    if match.outcome is None:
        match.record_with(RecordWriter(record))
    return match


def resume_unrecorded(record: Record, rules: Rules | None) -> Match:
    """Return the match that a record holds. Further play is not recorded until `Match.record_with`."""
    path, header, setup = record.path, record.header, _recorded_setup(record, rules)
    objects = {side: name for side, name in header.players.items() if name.startswith("<")}
    try:
        humans = [side for side in setup.sides if side not in header.players]
        bots = seat(setup, _recorded_bots(header) | dict.fromkeys(objects, DEFAULT_BOT), humans)
        match = _ResumedMatch(setup, bots, record)
    except InputError as error:
        raise InputError(error.cause, str(path), error.place) from None
    for plugin in setup.ruleset.plugins:
        if (was := header.plugins.get(plugin.name)) not in (None, plugin.version):
            match.notes.append(f"{path}: begun with {plugin.name} {was}, and goes on with {plugin.version}")
    if match.outcome is None:
        match.notes += [
            f"{path}: a program's own bot, {name}, played {side}; {DEFAULT_BOT} takes over"
            for side, name in objects.items()
        ]
    return match


def _recorded_bots(header: Header) -> dict[str, str]:
    """Return a record's bots by side, with the prefix on any of Sixgun's whose name has since been taken."""
    moved = [name.removeprefix(STANDARD) for name in installed_bots() if name.startswith(STANDARD)]
    theirs = header.theirs.get("bots", ()) if header.theirs is not None else moved
    return {
        side: STANDARD * (bot in moved and bot not in theirs) + bot for side, bot in header.players.items()
    }


class _ResumedMatch(Match):
    """A match loaded from a record, which reports crashes caused by a damaged record as `InputError`.

    Plugins' saved state cannot be fully checked as it is read, so damage may only show during play.
    """

    def __init__(self, setup: Setup, bots: Mapping[str, str], record: Record) -> None:
        self._saved_record = record
        header = record.header
        with self._detecting_a_damaged_record(setup):
            super().__init__(setup, header.seed, bots, header.manual_dice, record.log, keyed=header.keyed)
            for side in setup.sides:
                self.view(side).describe()

    def step(self) -> None:
        with self._detecting_a_damaged_record(self.setup):
            super().step()

    @contextlib.contextmanager
    def _detecting_a_damaged_record(self, setup: Setup) -> Iterator[None]:
        """Turn an unexpected exception into an `InputError` about the record, unless the record is sound.

        The record is sound if playing it again from the start reaches exactly its last saved state.
        """
        try:
            yield
        except (InputError, OSError):
            raise
        except Exception as fault:
            verdict, state = _compare_with_record(self._saved_record, setup)
            saved = next(
                entry.state for entry in reversed(self._saved_record.log) if isinstance(entry, Checkpoint)
            )
            if verdict.difference is None and state == saved:
                raise
            cause = f"its saved game is damaged, or does not fit today's rules ({fault})"
            raise InputError(cause, str(self._saved_record.path)) from fault


@frozen
class Verdict:
    """The result of `verify`."""

    difference: str | None = None
    """Where the installed rules first depart from the record, or None if they never do."""
    reworded: bool = False
    """Whether the game is the same but its narration is worded differently."""


def verify(path: str | Path, rules: Rules | None = None) -> Verdict:
    """Play a record's decisions and dice again under the installed rules, and report any difference.

    Args:
        path: The record's file.
        rules: Supplies any plugins of the game that are not installed. The rules come from the record.
    """
    record = read_record(Path(path))
    try:
        return _compare_with_record(record, _recorded_setup(record, rules))[0]
    except InputError as error:
        raise error.under(source=str(path)) from None


def _compare_with_record(record: Record, setup: Setup) -> tuple[Verdict, dict[str, Any]]:
    """Play the record again. Return the verdict, and the state at the last checkpoint that matched."""
    playback = _LogPlayback(record.log, record.header.seed)
    game = setup.game(playback, lambda game, decision: Answer(), record.header.seed, record.header.players)
    session = playback.session(game, record.header.keyed)
    try:
        while True:
            playback.match_checkpoint(game.save())
            if game.state.outcome:
                playback.expect_end()
            playback.step(session)
    except _MismatchError as mismatch:
        return Verdict(f"round {game.state.round}: {mismatch.cause}"), playback.state
    except _EndOfLog:
        then, today = (
            [entry for entry in log if isinstance(entry, Line)] for log in (record.log, session.log)
        )
        return Verdict(reworded=then != today[: len(then)]), playback.state


def play_over(match: Match, add: Iterable[str]) -> Game:
    """Play a finished match again from its log, with the plugins named in `add` also in play.

    Traits and keys that the match ignored are still ignored. Raise `InputError` if the added plugins change
    the course of the game.
    """
    rules, scenario = match.setup.ruleset, match.setup.scenario
    traits = {normalise(trait) for plugin in rules.plugins for trait in plugin.manifest.traits}
    keys = {normalise(key) for plugin in rules.plugins for key in plugin.figure_keys}
    mix = with_changes(rules.mix, Changes(with_=tuple(map(normalise, add))), "", rules.catalog)
    added = [plugin for plugin in make_ruleset(rules.catalog, mix).plugins if plugin not in rules.plugins]
    ignored = {normalise(key) for plugin in added for key in plugin.figure_keys} - keys

    def without_ignored_keys(given: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in given.items() if normalise(key) not in ignored}

    sides = []
    for side in scenario.sides:
        figures = [
            evolve(f, traits=tuple(t for t in f.traits if t in traits), keys=without_ignored_keys(f.keys))
            for f in side.figures
        ]
        sides.append(evolve(side, figures=tuple(figures), keys=without_ignored_keys(side.keys)))
    scenario = evolve(scenario, sides=tuple(sides))
    playback = _LogPlayback(match.log, match.seed)
    game = Setup(scenario, make_ruleset(rules.catalog, mix, scenario)).game(
        playback, lambda *_: Answer(), match.seed
    )
    session = playback.session(game, match.keyed)
    try:
        playback.match_checkpoint(game.save())
        while not game.state.outcome:
            playback.step(session)
            playback.match_checkpoint(game.save())
    except _MismatchError as mismatch:
        raise InputError(f"played over, it differs in round {game.state.round}: {mismatch.cause}") from None
    except _EndOfLog:
        raise InputError("played over, it does not end where it did") from None
    return game


def _recorded_setup(record: Record, rules: Rules | None) -> Setup:
    """Rebuild the `Setup` in a record's header. Raise `InputError` if one of its plugins is missing."""
    catalog = catalog_as_recorded((rules or Rules()).catalog, record.header.plugins, record.header.theirs)
    missing = [name for name in record.header.plugins if name not in (*catalog.plugins, *catalog.broken)]
    if missing:
        cause = f"this game was played with {', '.join(missing)}; install it, or give its --plugin-file"
        raise InputError(cause, str(record.path))
    return Setup.from_data(record.header.variant, record.header.scenario, catalog, str(record.path))


class _MismatchError(InputError):
    """The game being played again does not match the log."""


class _EndOfLog(BaseException):
    """The log has no more entries. This is not an `Exception`, so that no plugin catches it."""


class _LogPlayback:
    """Acts as every player and as the source of chance, giving a log's decisions and dice in order.

    It raises `_MismatchError` when the game asks for something other than the log's next entry.
    """

    def __init__(self, log: Sequence[Entry], seed: int) -> None:
        self._entries: Iterator[Entry] = (entry for entry in log if not isinstance(entry, Line))
        self._seed = seed
        self._seeded: Seeded | Keyed = Seeded(seed)
        self._put_back: Entry | None = None
        self._displaced: set[tuple[int, ...]] = set()
        """The dice that rulings displaced. They are reused, so are not checked against the seed."""
        self.state: dict[str, Any] = {}
        """The game's state at the last checkpoint that matched."""

    def session(self, game: Game, keyed: bool) -> Session:
        """Return a session in which the log plays `game`. If `keyed`, it is checked against keyed chance."""
        session = Session(game, dict.fromkeys([*game.sides, ""], self.decide), self, apply_ruling, narration)
        if keyed:
            self._seeded = streams = Keyed(game, self._seed)
            game.decide = streams.renumbering(game.decide)
        return session

    def decide(self, decision: Decision) -> Answer:
        entry = self._next()
        answer = recall(decision, entry)
        if not isinstance(answer, Answer):
            raise _MismatchError(
                f"the rules ask {decision.prompt!r}, and the record has {_describe_entry(entry)}"
            )
        return answer

    def throw(self, request: Throw) -> tuple[int, ...]:
        entry = self._next()
        if not isinstance(entry, Thrown) or (len(entry.faces), entry.sides) != (request.dice, request.sides):
            wanted = f"{request.dice}d{request.sides} for {request.why}"
            raise _MismatchError(f"the rules roll {wanted}, and the record has {_describe_entry(entry)}")
        if not all(1 <= face <= request.sides for face in entry.faces):
            raise _MismatchError(
                f"the record has {_describe_entry(entry)}, which a d{request.sides} cannot show"
            )
        if entry.faces != self._seeded.throw(request) and not (
            entry.by_hand or entry.faces in self._displaced
        ):
            raise _MismatchError(f"the record has {_describe_entry(entry)}, which its seed does not give")
        return entry.faces

    def draw(self, request: Draw) -> str:
        entry = self._next()
        if not isinstance(entry, Drawn) or entry.card not in request.cards:
            raise _MismatchError(
                f"the rules draw for {request.why}, and the record has {_describe_entry(entry)}"
            )
        self._seeded.draw(request)
        return entry.card

    def match_checkpoint(self, state: dict[str, Any]) -> None:
        """Check that the log's next entry is a checkpoint with the same figures and outcome as `state`."""
        entry = self._next()
        if not isinstance(entry, Checkpoint):
            raise _MismatchError(
                f"the rules ask for nothing more, and the record has {_describe_entry(entry)}"
            )
        today, then = json.loads(json.dumps(state)), entry.state
        for name, figure in today["figures"].items():
            if figure != then["figures"].get(name):
                raise _MismatchError(f"{name} fares differently")
        if _result_in(today) != _result_in(then):
            raise _MismatchError("the game ends differently")
        self.state = today

    def step(self, session: Session) -> None:
        """Make `session` play the log's next step, which may be a game master's ruling."""
        if isinstance(entry := self._next(), Ruled):
            self._displaced |= {each.faces for each in entry.displaced if isinstance(each, Thrown)}
            session.insert_ruling(entry)
        else:
            self._put_back = entry
            session.step()

    def expect_end(self) -> None:
        """Raise `_EndOfLog` if the log is used up, and `_MismatchError` if entries remain."""
        raise _MismatchError(f"the game is over, and the record goes on with {_describe_entry(self._next())}")

    def _next(self) -> Entry:
        if entry := self._put_back:
            self._put_back = None
            return entry
        for entry in self._entries:
            return entry
        raise _EndOfLog


def _result_in(state: Mapping[str, Any]) -> object:
    """Return a saved state's outcome without its reason, which is only wording."""
    outcome = state.get("outcome")
    return outcome | {"why": ""} if isinstance(outcome, dict) else outcome


def _describe_entry(entry: Entry) -> str:
    if isinstance(entry, Thrown):
        return f"{list(entry.faces)} for {entry.why}"
    if isinstance(entry, Drawn):
        return f"the card {entry.card!r}"
    return f"the choice {entry.label!r}" if isinstance(entry, Decided) else "the end of the step"
