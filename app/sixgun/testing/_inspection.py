"""Playing a whole game, and checking after every action what must hold under any rules."""

import itertools
import json
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from attrs import frozen

from sixgun.api import Setup
from sixgun.api._internal import Narrator, figure_labels, game_between, seat
from sixgun.bots._internal import DEFAULT_BOT, make_bot
from sixgun.core import (
    Acted,
    Answer,
    Attacked,
    Decision,
    Event,
    Game,
    Offer,
    Outcome,
    SetOff,
    TurnStarted,
    View,
    with_a,
)
from sixgun.table._internal import Board, distance

from ._checked_bot import CheckedBot
from ._contract import ModuleVariables, PurityGuard, Violation
from ._declarations import TagWatcher, Undeclared


class CheckFailed(AssertionError):
    """An inspected game has failed a check. The message says which, and names the mix and the seed."""


@frozen
class _Checkpoint:
    """A game's saved state as JSON, with its count of steps and of each rule's uses at that moment."""

    steps: int
    saved: str
    tally: Counter[str]

    @classmethod
    def of(cls, game: Game) -> "_Checkpoint":
        return cls(game.steps, json.dumps(game.save()), game.tally.copy())


class Inspection(NamedTuple):
    """A finished game that passed every check."""

    game: Game
    undeclared: list[Undeclared]
    """The tags and events that turned up in the game, although no plugin declares that it gives them."""


def inspect_game(
    setup: Setup, seed: int, bots: str | Mapping[str, str] = DEFAULT_BOT, *, restore: bool = False
) -> Outcome:
    """Have bots play a game, and return its outcome. Raise `CheckFailed` if the game fails a check.

    The checks are that cards are conserved, the dead do nothing, nobody is in a wall, on another's base or
    off the table, no view or question holds a secret, no pure hook rolls, asks or narrates, and nothing uses
    Python's own `random`.

    `setup` is the scenario and its rules, and `seed` fixes the dice. `bots` names one bot for all sides, or a
    bot for each side. With `restore`, the game is also saved at a random checkpoint, and a new game that is
    restored from there must cite the same rules, and end in just the same state.
    """
    return play_inspected(setup, seed, bots, restore=restore).game.run()


def play_inspected(
    setup: Setup,
    seed: int,
    bots: str | Mapping[str, str],
    *,
    restore: bool,
    under_test: Sequence[str] = (),
    check_bots: bool = False,
) -> Inspection:
    """Play a game as `inspect_game` does, and return the game with its undeclared tags and events.

    Naming plugins in `under_test` adds slower checks: every event is narrated, those plugins' module
    variables are watched, and with `restore` the game is also replayed from its start. With `check_bots` the
    bots are under test too. They may remember things, so the game is then replayed only from its start.
    """

    def new_game(checkpoint: _Checkpoint | None = None) -> Game:
        make = CheckedBot if check_bots else make_bot
        players = {side: make(name, seed) for side, name in seat(setup, bots).items()}
        return game_between(setup, seed, players, saved=json.loads(checkpoint.saved) if checkpoint else None)

    game = new_game()
    watcher = TagWatcher()
    _Inspector(game, watcher, Narrator(game) if under_test else None)
    tested = [plugin for plugin in game.rules.awake if plugin.name in under_test]
    variables = ModuleVariables(tested)
    sampler, random_state = random.Random(seed), random.getstate()
    first = last = _Checkpoint.of(game) if restore else None
    try:
        while game.state.outcome is None:
            game.step()
            variables.check()
            if restore and game.state.outcome is None and sampler.random() * (game.steps + 1) < 1:
                last = _Checkpoint.of(game)
        if random.getstate() != random_state:
            raise Violation("a rule used Python's random, which no seed repeats. Use game.d6, dice or pick")
        if check_bots:
            last = first
        if last:
            _check_replay(game, last, new_game(last), check_bots)
        if first and under_test and first is not last:
            _check_replay(game, first, new_game(first), check_bots)
    except Violation as violation:
        mix = " ".join(setup.ruleset.mix.chosen)
        where = f"{setup.scenario.name}, seed {seed}, bots {bots}, round {game.state.round}"
        raise CheckFailed(f"{violation} ({where}; {mix})") from None
    return Inspection(game, watcher.undeclared(game, setup.scenario, tested or game.rules.awake))


def _check_replay(played: Game, checkpoint: _Checkpoint, again: Game, doubt_bots: bool) -> None:
    """Check that the game `again`, which is restored from a checkpoint, ends as `played` did."""
    again.run()
    tally = checkpoint.tally + again.tally
    rules = sorted((tally - played.tally) + (played.tally - tally))
    if (ends_differently := again.save() != played.save()) or rules:
        how = "it ends differently" if ends_differently else f"{rules[0]} takes effect more or less often"
        raise Violation(
            f"restored from checkpoint {checkpoint.steps}, {how}. "
            "A rule may be keeping state outside its Part, or have chance of its own"
            + ", or the bot may choose by something other than its seed and what it has seen"
            * doubt_bots
        )


class _Inspector:
    """Attaches itself to a game, and checks each event and each decision."""

    def __init__(self, game: Game, watcher: TagWatcher, narrator: Narrator | None) -> None:
        self._game = game
        self._watcher = watcher
        self._narrator = narrator
        self._parts = [(p.name, kind) for p in game.rules.awake if (kind := p.manifest.state)]
        self._player = game.decide
        game.chance = self._purity = PurityGuard(game.rules.awake, game.chance)
        game.listener, game.decide = self._check_event, self._check_decision

    def _check_event(self, event: Event) -> None:
        self._purity.check("narrates or emits an event")
        self._watcher.see_event(event)
        if self._narrator:
            self._narrator.tell(event)
        if isinstance(event, Acted):
            for fault in itertools.chain(
                self._state_faults(), self._position_faults(), self._leaked_secrets()
            ):
                raise Violation(f"after {event.figure} chose {event.offer.label!r}: {fault}")
        actor = event.attack.attacker if isinstance(event, Attacked) else None
        if isinstance(event, TurnStarted) or (isinstance(event, SetOff) and not event.move.forced):
            actor = event.figure
        if actor and actor.gone:
            raise Violation(f"{actor} is {actor.conditions[-1]}, and yet there is {with_a(event.type)}")

    def _check_decision(self, game: Game, decision: Decision) -> Answer:
        self._purity.check("asks for a decision")
        self._watcher.see_options(decision.options)
        side = decision.side or ""
        words = " ".join([decision.prompt, *(option.label for option in decision.options)])
        for option in decision.options:
            target = option.attack.target if isinstance(option, Offer) and option.attack else None
            for figure in (option.figure, target):
                if figure and game.concealed(figure, side):
                    raise Violation(f"{side} is offered {option.label!r}, which gives {figure} away")
        for secret in self._secrets_from(side):
            if secret in words:
                raise Violation(f"{side} is asked {decision.prompt!r}, which gives {secret} away")
        return self._player(game, decision)

    def _state_faults(self) -> Iterator[str]:
        """Yield a message for each fault that a plugin's `Part` finds in its own state."""
        for name, kind in self._parts:
            yield from (f"{name}: {fault}" for fault in self._game.part(kind).faults(self._game))

    def _position_faults(self) -> Iterator[str]:
        """Yield a message for each figure that is nowhere, in a wall, off the table or on another's base."""
        board: Board = View(self._game, "").board  # type: ignore[assignment]
        placed = [(f.at, f) for f in self._game.present() if f.at and not f.carried_by]
        yield from (f"{figure} is nowhere" for figure in self._game.present() if figure.at is None)
        for at, figure in placed:
            if not board.has_room(at, figure.height):
                yield f"{figure} is in a wall or off the table, at {at}"
        for (here, one), (there, other) in itertools.combinations(placed, 2):
            near = abs(here[0] - there[0]) < 1.5 and one.height == other.height
            if near and distance(here, there) < one.radius + other.radius - 0.02:
                yield f"the bases of {one} and {other} overlap"

    def _leaked_secrets(self) -> Iterator[str]:
        """Yield a message for each secret or hidden figure that shows in the wrong side's view."""
        game = self._game
        for side in game.sides:
            concealed = [figure for figure in game.present() if game.concealed(figure, side)]
            secrets = [*self._secrets_from(side), *(repr(figure.at) for figure in concealed)]
            if secrets:
                view = View(game, side)
                seen: list[Any] = [view.markers, view.describe(), *(view.part(k) for _, k in self._parts)]
                seen += [figure_labels(figure, [view]) for figure in view.figures]
                shown = repr(seen)
                yield from (f"{side} can see {secret}" for secret in secrets if secret in shown)
                yield from (f"{side} can see {figure}" for figure in concealed if figure in view.figures)

    def _secrets_from(self, side: str) -> list[str]:
        """Return the strings that the plugins' parts say `side` must not be shown."""
        return [secret for _, kind in self._parts for secret in self._game.part(kind).secrets(side)]
