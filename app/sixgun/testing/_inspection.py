"""Playing a whole game, and checking after every action what must hold under any rules."""

import itertools
import json
import random
from collections.abc import Iterator, Mapping
from typing import Any

from sixgun.api import Setup, bot_game
from sixgun.bots import DEFAULT_BOT
from sixgun.core import (
    Acted,
    Answer,
    Attacked,
    Decision,
    Event,
    Game,
    Narrator,
    Offer,
    Outcome,
    SetOff,
    TurnStarted,
    View,
)
from sixgun.table import Board, distance


class CheckFailed(AssertionError):
    """Its message names the mix and the seed."""


class _Broken(BaseException):
    """Not an `Exception`, so that the plugin that happens to be running is not blamed."""


def inspect_game(
    setup: Setup, seed: int, bots: str | Mapping[str, str] = DEFAULT_BOT, *, restore: bool = False
) -> Outcome:
    """Play a game, and raise `CheckFailed` if it breaks a check.

    Cards are conserved, the dead do nothing, nobody is in a wall, on another's base or off the table,
    and no view or question holds a secret. With `restore`, the game is also saved at a random
    checkpoint, and a new game that is restored from that must end in just the same state.
    """
    return inspected(setup, seed, bots, restore=restore).run()


def inspected(
    setup: Setup, seed: int, bots: str | Mapping[str, str], *, restore: bool, narrate: bool = False
) -> Game:
    """The game that `inspect_game` plays, at its end. `narrate` also finds faults in its sentences."""
    game = bot_game(setup, seed, bots)
    _Inspector(game, Narrator(game) if narrate else None)
    lot, saved, saved_at = random.Random(seed), "", 0
    try:
        while game.state.outcome is None:
            if restore and lot.random() * (game.steps + 1) < 1:
                saved, saved_at = json.dumps(game.save()), game.steps
            game.step()
        if restore:
            again = bot_game(setup, seed, bots)
            again.restore(json.loads(saved))
            again.run()
            if again.save() != game.save():
                raise _Broken(f"restored from checkpoint {saved_at}, it ends differently")
    except _Broken as broken:
        mix = " ".join(setup.ruleset.mix.chosen)
        where = f"{setup.scenario.name}, seed {seed}, bots {bots}, round {game.state.round}"
        raise CheckFailed(f"{broken} ({where}; {mix})") from None
    return game


class _Inspector:
    def __init__(self, game: Game, narrator: Narrator | None) -> None:
        self._game = game
        self._narrator = narrator
        self._parts = [(p.name, kind) for p in game.rules.awake if (kind := p.manifest.state)]
        self._player = game.decide
        game.listener, game.decide = self._hear, self._decide

    def _hear(self, event: Event) -> None:
        if self._narrator:
            self._narrator.tell(event)
        if isinstance(event, Acted):
            for fault in itertools.chain(self._states(), self._places(), self._views()):
                raise _Broken(f"after {event.figure} chose {event.offer.label!r}: {fault}")
        doer = event.attack.attacker if isinstance(event, Attacked) else None
        if isinstance(event, TurnStarted) or (isinstance(event, SetOff) and not event.move.forced):
            doer = event.figure
        if doer and doer.gone:
            raise _Broken(f"{doer} is {doer.conditions[-1]}, and yet there is a {event.type}")

    def _decide(self, game: Game, decision: Decision) -> Answer:
        side = decision.side or ""
        words = " ".join([decision.prompt, *(option.label for option in decision.options)])
        for option in decision.options:
            target = option.attack.target if isinstance(option, Offer) and option.attack else None
            for figure in (option.figure, target):
                if figure and game.concealed(figure, side):
                    raise _Broken(f"{side} is offered {option.label!r}, which gives {figure} away")
        for secret in self._secrets(side):
            if secret in words:
                raise _Broken(f"{side} is asked {decision.prompt!r}, which gives {secret} away")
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
