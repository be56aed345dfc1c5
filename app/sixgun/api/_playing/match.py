"""`Match`, `start` and `play`: playing one game."""

import contextlib
import importlib.metadata
import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from sixgun.bots._internal import DEFAULT_BOT, DecidingView, StepSoFar, installed_bots, make_bot
from sixgun.core import (
    Answer,
    Decision,
    Draw,
    InputError,
    Line,
    Outcome,
    Player,
    Question,
    Reply,
    Ruling,
    Throw,
    View,
    look_up,
    normalise,
)
from sixgun.core._internal import STANDARD, Checkpoint, Decided, Entry, Session, recall
from sixgun.files._internal import Header, RecordWriter, clash_note, shared_length, their_names

from .._loading.setup import Setup
from .carried import CarriedAnswers, can_be_mended
from .keyed import Keyed, KeyedForSession
from .narrator import narration
from .rulings import apply_ruling, with_wound_named
from .seeded import Seeded

Bots = str | Mapping[str, str]
"""One bot's name for every side, or a bot's name by side. The key `""` covers the other sides."""
BotsOrObjects = str | Player | Mapping[str, str | Player]
"""The same, where an object with a `decide` method may stand in place of a name."""


def choose_seed(seed: int | None) -> int:
    """Return `seed` after checking its range, or a random seed if it is None."""
    if seed is not None and not 0 <= seed < 2**62:
        raise InputError(f"a seed is a whole number from 0 to {2**62 - 1}", "--seed")
    return secrets.randbelow(1_000_000) if seed is None else seed


def seat(setup: Setup, bots: Bots, humans: Iterable[str] = ()) -> dict[str, str]:
    """Return the name of the bot for each side that is not among `humans`. Bot objects are refused."""
    seated = _assign_bots(setup, bots, humans)
    if not all(isinstance(bot, str) for bot in seated.values()):
        raise InputError(
            "each of many games needs a fresh bot, so give its name in the `sixgun.bots` entry points; "
            "only `play` and `start` take a bot object",
            "bots",
        )
    return {side: name_of_bot(bot) for side, bot in seated.items()}


def _assign_bots(setup: Setup, bots: BotsOrObjects, humans: Iterable[str]) -> dict[str, str | Player]:
    """Return the bot, or its name, for each side that is not among `humans`."""
    given = bots if isinstance(bots, Mapping) else {"": bots}
    try:
        people = [look_up("side", side, setup.sides) for side in humans]
    except InputError as error:
        raise error.under(source="--human") from None
    try:
        chosen = {side and look_up("side", side, setup.sides): bot for side, bot in given.items()}
        for bot in chosen.values():
            if isinstance(bot, str):
                make_bot(bot, 0)
            elif isinstance(bot, type) or not callable(getattr(bot, "decide", None)):
                cause = f"expected a bot's name, or an object with `decide(view, decision)`, not {bot!r}"
                raise InputError(cause, "bots")
    except InputError as error:
        raise error.under(source="--bot") from None
    return {side: chosen.get(side, chosen.get("", DEFAULT_BOT)) for side in setup.sides if side not in people}


def name_of_bot(bot: str | Player) -> str:
    """Return the name by which a record knows a bot. A bot object's is its class's, in angle brackets."""
    return bot if isinstance(bot, str) else f"<{type(bot).__name__}>"


def bot_notes(names: Iterable[str]) -> list[str]:
    """Return a note for each of these bots that has taken the name of one of Sixgun's own."""
    taken = [name for name in sorted(set(map(normalise, names))) if STANDARD + name in installed_bots()]
    return [clash_note(installed_bots()[name].entry.value, [("bots", name)]) for name in taken]


class Match(Session):
    """One game and its log. `start`, `play` and `resume` make one.

    `advance` plays until the game ends or a person must reply to a question with `answer`.

    Args:
        setup: The scenario and its rules, from `load`.
        seed: The seed for dice, cards and bots.
        bots: A bot, or its name, by side. People play the other sides.
        manual_dice: Whether a person is asked for the result of every roll and draw.
        log: The log of a game to continue. By default the game starts from the beginning.
        keyed: Whether chance is keyed by purpose and figure, as it is in the games of a comparison.
    """

    def __init__(
        self,
        setup: Setup,
        seed: int,
        bots: Mapping[str, str | Player],
        manual_dice: bool = False,
        log: Sequence[Entry] = (),
        *,
        keyed: bool = False,
    ) -> None:
        if keyed and manual_dice:
            raise InputError("dice that are typed in cannot be keyed", "--keyed")
        self.setup = setup
        self.seed = seed
        self.bots = {side: name_of_bot(bot) for side, bot in bots.items()}
        self.manual_dice = manual_dice
        self.keyed = keyed
        self.record: Path | None = None
        """The file that the game is being recorded in, if any."""
        self.notes = [*setup.notes, *bot_notes(self.bots.values())]
        self._writer: RecordWriter | None = None
        self._saving = False
        players = {side: make_bot(bot, seed) if isinstance(bot, str) else bot for side, bot in bots.items()}
        game = setup.game(Seeded(seed), lambda game, decision: Answer(), seed, self.bots)
        streams = Keyed(game, seed)
        self._keyed_chance = KeyedForSession(streams) if keyed else None
        chance = None if manual_dice else self._keyed_chance or game.chance
        self._deciders = {side: partial(self._ask_bot, player) for side, player in players.items()}
        super().__init__(game, self._deciders, chance, apply_ruling, narration, log)
        self.carried = CarriedAnswers(self.log)
        """Internal. The answers that a ruling has displaced."""
        self.followers.append(self.carried)
        if keyed:
            game.decide = streams.renumbering(game.decide)

    def hand_to(self, side: str, bot: str) -> None:
        """Internal. Have the bot of this name play `side` from now on, or a person if the name is empty."""
        if bot:
            self._deciders[side], self.bots[side] = partial(self._ask_bot, make_bot(bot, self.seed)), bot
        elif side in self.bots:
            del self._deciders[side], self.bots[side]
        self.rewind()

    def _ask_bot(self, bot: Player, decision: Decision) -> Answer:
        return DecidingView(self.game, decision, self._step_so_far)._put_to(bot)

    def _step_so_far(self) -> StepSoFar:
        """Read the step under way from the log, for a bot that copies the game."""
        checkpoint, *since = self.log[self.step_began - 1 :]
        assert isinstance(checkpoint, Checkpoint)
        replies = [partial(recall, entry=entry) for entry in since if not isinstance(entry, Line | Ruling)]
        if since and isinstance(ruling := since[0], Ruling):
            return StepSoFar(checkpoint.state, replies, partial(self._play_ruling, ruling=ruling))
        return StepSoFar(checkpoint.state, replies)

    @property
    def humans(self) -> list[str]:
        """The names of the sides that people play."""
        return [side for side in self.setup.sides if side not in self.bots]

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None if it is not over."""
        return self.game.state.outcome

    @property
    def can_overrule(self) -> bool:
        """Whether `overrule` is allowed: the game is not over, and no action or ruling is under way.

        Declining a reaction does not count as starting an action.
        """
        since = self.log[self.step_began :]
        begun = any(isinstance(e, Ruling) or (isinstance(e, Decided) and e.key != "decline") for e in since)
        return not (begun or self.outcome)

    def overrule(self, ruling: Ruling) -> None:
        """Carry out a game master's `ruling` between two actions.

        Cards already drawn and dice already rolled in the current step are reused after the ruling, where
        they still fit. A ruling that cannot be carried out raises `InputError`, and changes nothing.

        The ruling `mend` can be made at any time. It goes back `number` answers, and asks that one again.
        """
        if ruling.do != "mend" and not self.can_overrule:
            raise InputError("a game master steps in between actions; finish this one first, or undo it")
        with self.saving():
            self.insert_ruling(ruling, self._step_to_mend(ruling.number) if ruling.do == "mend" else None)

    def insert_ruling(self, ruling: Ruling, start: int | None = None) -> None:
        """Internal. As in `Session`."""
        super().insert_ruling(with_wound_named(self.game, ruling), start)

    def _step_to_mend(self, back: int) -> int:
        """Return the index in the log at which the step began that holds the answer `back` from the end."""
        answers = [index for index, entry in enumerate(self.log) if can_be_mended(entry)]
        if not 0 < back <= len(answers):
            raise InputError(f"there is no answer {back} back; people have given {len(answers)}")
        if not self.outcome and any(entry.by_hand for entry in self.carried.waiting):
            raise InputError("earlier answers are waiting to be used again; play on first, or undo")
        return 1 + max(i for i in range(answers[-back]) if isinstance(self.log[i], Checkpoint))

    def _earlier_reply(self, question: Question) -> Entry | None:
        return self.carried.next_for(question)

    def _is_undone_alone(self, index: int) -> bool:
        return index not in self.carried.repeated and super()._is_undone_alone(index)

    def step(self) -> None:
        with self.saving():
            between_steps = isinstance(self.log[-1], Checkpoint)
            for ruling in self.carried.next_rulings() if between_steps else ():
                with contextlib.suppress(InputError):  # it no longer fits, which `carried` will report
                    return self.insert_ruling(ruling)
            return super().step()

    def answer(self, reply: Reply, *, by_hand: bool = True) -> None:
        with self.saving():
            super().answer(reply, by_hand=by_hand)

    def undo(self) -> bool:
        with self.saving():
            return super().undo()

    def throw(self, request: Throw) -> tuple[int, ...]:
        """Internal. As in `Session`."""
        if self._keyed_chance:
            self._keyed_chance.prepare(request)
        return super().throw(request)

    def draw(self, request: Draw) -> str:
        """Internal. As in `Session`."""
        if self._keyed_chance:
            self._keyed_chance.prepare(request)
        return super().draw(request)

    @contextlib.contextmanager
    def saving(self) -> Iterator[None]:
        """Internal. Write the changes made within this to the record, all at once at the end.

        If they cannot be written, the match goes back to what the record holds, and `InputError` is raised.
        """
        if self._writer is None or self._saving:
            yield
            return
        writer, was_waiting, self._saving = self._writer, self.pending is not None, True
        try:
            yield
        finally:
            try:
                writer.save(self.log)
            except InputError:
                shared = shared_length(self.log, writer.saved)
                self.rewrite(shared, writer.saved[shared:])
                if was_waiting:
                    self.step()
                raise
            finally:
                self._saving = False
            if self.outcome:
                writer.release()

    def view(self, side: str) -> View:
        """Return what the side named `side` may know of the current game."""
        return View(self.game, side)

    def keep_record(self, path: str | Path, *, force: bool = False) -> None:
        """Write the game so far to a record, and add to the record as the game goes on.

        Args:
            path: The file to write.
            force: Whether to overwrite an existing file.
        """
        variant, scenario = self.setup.to_data()
        versions = {plugin.name: plugin.version for plugin in self.setup.ruleset.plugins}
        version = importlib.metadata.version("sixgun")
        theirs = their_names(self.setup.ruleset)
        playing = {str(normalise(name)) for name in self.bots.values()}
        theirs["bots"] = [
            name for name, bot in installed_bots().items() if name in playing and not bot.shipped
        ]
        header = Header(
            version, self.seed, variant, scenario, versions, self.bots, self.manual_dice, theirs, self.keyed
        )
        self.record_with(RecordWriter.create(Path(path), header, self.log, force))

    def record_with(self, writer: RecordWriter) -> None:
        """Internal. Have `writer` keep the record from now on. It must hold the log as it stands."""
        self._writer, self.record = writer, writer.path
        if self.outcome:
            writer.release()
        else:
            writer.claim()

    def summary(self, *sides: str) -> dict[str, Any]:
        """Return the data that `sixgun play --json` prints.

        Args:
            sides: Include only the figures and events that these sides saw. With none, include everything.
        """
        game = self.game
        known = [
            f for f in game.figures.values() if not sides or not all(game.concealed(f, s) for s in sides)
        ]
        return {
            "seed": self.seed,
            "finished": self.outcome is not None,
            "winner": self.outcome.winner if self.outcome else None,
            "winners": list(self.outcome.winners) if self.outcome else [],
            "rounds": game.state.round,
            "actions": game.state.actions,
            "figures": [
                {"name": f.name, "side": f.side, "down": f.down, "conditions": list(f.conditions)}
                for f in known
            ],
            "events": events_of(self.lines(*sides)),
        }


def events_of(lines: Iterable[Line]) -> list[dict[str, Any]]:
    """Convert lines of narration to the `events` list in the commands' JSON."""
    return [{"type": line.type, "text": line.text, "rule": line.rule} for line in lines]


def start(
    setup: Setup,
    *,
    seed: int | None = None,
    humans: Iterable[str] = (),
    bots: BotsOrObjects = DEFAULT_BOT,
    manual_dice: bool = False,
    record: str | Path | None = None,
    force: bool = False,
    keyed: bool = False,
) -> Match:
    """Return a new game in which nothing has happened yet. Call `advance` on it to play.

    Args:
        setup: The scenario and its rules, from `load`.
        seed: The seed for dice, cards and bots. By default, a random one.
        humans: The names of the sides that people play. Bots play the other sides.
        bots: One bot for every side, or a bot by side, where the key `""` covers the other sides. Each is
            a name, or an object with a method `decide(view, decision)`.
        manual_dice: Whether a person is asked for the result of every roll and draw.
        record: A file to record the game in.
        force: Whether to overwrite `record` if it exists.
        keyed: Whether chance is keyed by purpose and figure, as it is in the games of a comparison.
    """
    match = Match(setup, choose_seed(seed), _assign_bots(setup, bots, humans), manual_dice, keyed=keyed)
    if record is not None:
        match.keep_record(record, force=force)
    return match


def play(
    setup: Setup,
    *,
    seed: int | None = None,
    bots: BotsOrObjects = DEFAULT_BOT,
    record: str | Path | None = None,
    keyed: bool = False,
) -> Match:
    """Play a game between bots to its end, and return the finished game.

    Args:
        setup: The scenario and its rules, from `load`. The scenario must have a map.
        seed: The seed for dice, cards and bots. By default, a random one.
        bots: One bot for every side, or a bot by side, where the key `""` covers the other sides. Each is
            a name, or an object with a method `decide(view, decision)`.
        record: A new file to record the game in.
        keyed: Whether chance is keyed by purpose and figure, as it is in the games of a comparison.
    """
    setup.require_map()
    match = start(setup, seed=seed, bots=bots, record=record, keyed=keyed)
    match.advance()
    return match
