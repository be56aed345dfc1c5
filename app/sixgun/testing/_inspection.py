"""Playing a whole game, and checking after every action what must hold under any rules."""

import itertools
import json
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from attrs import frozen

from sixgun.api import Setup
from sixgun.api._internal import bot_game
from sixgun.bots._internal import DEFAULT_BOT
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
)
from sixgun.core._internal import Narrator
from sixgun.table._internal import Board, distance

from ._contract import Broken, Globals, Purity


class CheckFailed(AssertionError):
    """Its message names the mix and the seed."""


@frozen
class _Checkpoint:
    steps: int
    saved: str
    tally: Counter[str]

    @classmethod
    def of(cls, game: Game) -> "_Checkpoint":
        return cls(game.steps, json.dumps(game.save()), game.tally.copy())


def inspect_game(
    setup: Setup, seed: int, bots: str | Mapping[str, str] = DEFAULT_BOT, *, restore: bool = False
) -> Outcome:
    """Play a game, and raise `CheckFailed` if it breaks a check.

    Cards are conserved, the dead do nothing, nobody is in a wall, on another's base or off the table,
    no view or question holds a secret, no pure hook rolls, asks or narrates, and nothing uses Python's
    own `random`. With `restore`, the game is also saved at a random checkpoint, and a new game that is
    restored from that must cite the same rules, and end in just the same state.
    """
    return inspected(setup, seed, bots, restore=restore).run()


def inspected(
    setup: Setup, seed: int, bots: str | Mapping[str, str], *, restore: bool, on_trial: Sequence[str] = ()
) -> Game:
    """The game that `inspect_game` plays, at its end.

    With plugins `on_trial` it is dearer: every event is narrated, their modules are watched, and a game
    that is restored is also played again from the start.
    """
    game = bot_game(setup, seed, bots)
    _Inspector(game, Narrator(game) if on_trial else None)
    variables = Globals(plugin for plugin in game.rules.awake if plugin.name in on_trial)
    lot, stray_chance = random.Random(seed), random.getstate()
    first = last = _Checkpoint.of(game) if restore else None
    try:
        while game.state.outcome is None:
            game.step()
            variables.check()
            if restore and game.state.outcome is None and lot.random() * (game.steps + 1) < 1:
                last = _Checkpoint.of(game)
        if random.getstate() != stray_chance:
            raise Broken("a rule used Python's random, which no seed repeats. Use game.d6, dice or pick")
        if last:
            _play_again(game, last, bot_game(setup, seed, bots))
        if first and on_trial and first is not last:
            _play_again(game, first, bot_game(setup, seed, bots))
    except Broken as broken:
        mix = " ".join(setup.ruleset.mix.chosen)
        where = f"{setup.scenario.name}, seed {seed}, bots {bots}, round {game.state.round}"
        raise CheckFailed(f"{broken} ({where}; {mix})") from None
    return game


def _play_again(played: Game, checkpoint: _Checkpoint, again: Game) -> None:
    again.restore(json.loads(checkpoint.saved))
    again.run()
    tally = checkpoint.tally + again.tally
    rules = sorted((tally - played.tally) + (played.tally - tally))
    if (ends_differently := again.save() != played.save()) or rules:
        how = "it ends differently" if ends_differently else f"{rules[0]} takes effect more or less often"
        raise Broken(
            f"restored from checkpoint {checkpoint.steps}, {how}. "
            "A rule may be keeping state outside its Part, or have chance of its own"
        )


class _Inspector:
    def __init__(self, game: Game, narrator: Narrator | None) -> None:
        self._game = game
        self._narrator = narrator
        self._parts = [(p.name, kind) for p in game.rules.awake if (kind := p.manifest.state)]
        self._player = game.decide
        game.chance = self._purity = Purity(game.rules.awake, game.chance)
        game.listener, game.decide = self._hear, self._decide

    def _hear(self, event: Event) -> None:
        self._purity.check("narrates or emits an event")
        if self._narrator:
            self._narrator.tell(event)
        if isinstance(event, Acted):
            for fault in itertools.chain(self._states(), self._places(), self._views()):
                raise Broken(f"after {event.figure} chose {event.offer.label!r}: {fault}")
        doer = event.attack.attacker if isinstance(event, Attacked) else None
        if isinstance(event, TurnStarted) or (isinstance(event, SetOff) and not event.move.forced):
            doer = event.figure
        if doer and doer.gone:
            raise Broken(f"{doer} is {doer.conditions[-1]}, and yet there is a {event.type}")

    def _decide(self, game: Game, decision: Decision) -> Answer:
        self._purity.check("asks for a decision")
        side = decision.side or ""
        words = " ".join([decision.prompt, *(option.label for option in decision.options)])
        for option in decision.options:
            target = option.attack.target if isinstance(option, Offer) and option.attack else None
            for figure in (option.figure, target):
                if figure and game.concealed(figure, side):
                    raise Broken(f"{side} is offered {option.label!r}, which gives {figure} away")
        for secret in self._secrets(side):
            if secret in words:
                raise Broken(f"{side} is asked {decision.prompt!r}, which gives {secret} away")
        return self._player(game, decision)

    def _states(self) -> Iterator[str]:
        for name, kind in self._parts:
            yield from (f"{name}: {fault}" for fault in self._game.part(kind).faults(self._game))

    def _places(self) -> Iterator[str]:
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

    def _views(self) -> Iterator[str]:
        game = self._game
        for side in game.sides:
            concealed = [figure for figure in game.present() if game.concealed(figure, side)]
            secrets = [*self._secrets(side), *(repr(figure.at) for figure in concealed)]
            if secrets:
                view = View(game, side)
                seen: list[Any] = [view.markers, view.describe(), *(view.part(k) for _, k in self._parts)]
                shown = repr(seen)
                yield from (f"{side} can see {secret}" for secret in secrets if secret in shown)
                yield from (f"{side} can see {figure}" for figure in concealed if figure in view.figures)

    def _secrets(self, side: str) -> list[str]:
        return [secret for _, kind in self._parts for secret in self._game.part(kind).secrets(side)]
