"""How a game came to the decision that a bot is making, so that the step under way can be played again."""

import functools
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, TypeVar

from sixgun.core import (
    Answer,
    Decision,
    Draw,
    Game,
    InputError,
    Player,
    PluginFault,
    Question,
    State,
    Throw,
    View,
)
from sixgun.core._internal import Chance
from sixgun.table._internal import Board, MapSpace

GameT = TypeVar("GameT", bound=Game)


class StepSoFar(NamedTuple):
    """The step under way: the `saved` state before it, the `replies` since, and how to `play` it.

    Each reply is a function that is given the question again, and returns None if it does not fit.
    """

    saved: Mapping[str, Any]
    replies: Sequence[Callable[[Question], Any]]
    play: Callable[[Game], None] = Game.step


class DecidingView(View):
    """The view that a bot is given with `decision`, from which the game can be copied."""

    def __init__(self, game: Game, decision: Decision, so_far: Callable[[], StepSoFar]) -> None:
        super().__init__(game, decision.side or "")
        self._decision, self._so_far = decision, so_far
        self._answered = False

    def _put_to(self, bot: Player) -> Answer:
        """Return the bot's answer. The game then moves on, and can no longer be copied from this view."""
        try:
            answer = bot.decide(self, self._decision)
        except (InputError, PluginFault, BrokenPipeError):
            raise
        except Exception as error:
            fault = self.rules.host.blame(self._game, error)  # a plugin's estimate may have raised it
            cause = f"the bot {what_it_raised(bot, error)}"
            raise fault or PluginFault(type(bot).__name__, cause, self._game.seed) from error
        self._answered = True
        return answer


def what_it_raised(bot: Player, error: Exception) -> str:
    """Return words for an exception, with the last line of the bot's own package that was running."""
    package, words = type(bot).__module__.partition(".")[0], f"raises {type(error).__name__}: {error}"
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if str(frame.f_globals.get("__name__")).partition(".")[0] == package:
            return f"{words}, at {Path(frame.f_code.co_filename).name}, line {line}"
    return words


def blank_game(kind: type[GameT], like: Game, chance: Chance, decide: Callable[..., Answer]) -> GameT:
    """Return a game with the rules, sides and map of `like`, for a saved state to be restored into."""
    board = View(like, "").board
    assert isinstance(board, Board)
    state, space = State({}, dict(like.sides)), functools.partial(MapSpace, board)
    return kind(like.rules, state, space=space, chance=chance, decide=decide, max_rounds=like.max_rounds)


def diverged() -> NoReturn:
    raise InputError(
        "the game cannot be copied, because it went differently when it was played again. "
        "A rule may be keeping state outside its Part, or have chance of its own"
    )


class Trail:
    """Stands between a game that has no log and its players and chance, and notes each reply.

    That is all until a bot asks for a copy. A second game then follows the first by those replies, as far as
    the start of the step under way, where it can be saved. `start` returns the saved state that `game` has
    now.
    """

    def __init__(
        self, game: Game, players: Mapping[str, Player], start: Callable[[], Mapping[str, Any]]
    ) -> None:
        self._game, self._players, self._chance, self._start = game, players, game.chance, start
        self._replies: list[Any] = []
        self._follower: Game | None = None
        self._saved: Mapping[str, Any] | None = None
        game.chance, game.decide = self, self._decide

    def throw(self, request: Throw) -> tuple[int, ...]:
        self._replies.append(faces := self._chance.throw(request))
        return faces

    def draw(self, request: Draw) -> str:
        self._replies.append(card := self._chance.draw(request))
        return card

    def _decide(self, game: Game, decision: Decision) -> Answer:
        answer = Answer()  # a game master's decision has no side, and takes its default
        if decision.side:
            answer = DecidingView(game, decision, self._so_far)._put_to(self._players[decision.side])
        self._replies.append(answer)
        return answer

    def _so_far(self) -> StepSoFar:
        unused = iter(self._replies)
        again = _Replies(unused)
        if self._follower is None:
            self._follower = blank_game(Game, self._game, again, again.decide)
            self._follower.restore(self._start())
        follower = self._follower
        follower.chance, follower.decide = again, again.decide
        while follower.steps < self._game.steps - 1:
            follower.step()
            self._saved = None
        self._replies[:] = unused
        self._saved = self._saved or follower.save()
        return StepSoFar(self._saved, [functools.partial(_if_it_fits, reply) for reply in self._replies])


def _if_it_fits(reply: Any, question: Question) -> Any:
    """Return `reply` if it is of the sort that `question` asks for, or else None."""
    if isinstance(question, Decision):
        return reply if isinstance(reply, Answer) and reply.option < len(question.options) else None
    if isinstance(question, Draw):
        return reply if reply in question.cards else None
    return reply if type(reply) is tuple and len(reply) == question.dice else None


class _Replies:
    """A source of chance and a player that gives the noted replies again, in order."""

    def __init__(self, replies: Iterator[Any]) -> None:
        self._replies = replies

    def throw(self, question: Question) -> Any:
        return _if_it_fits(next(self._replies, None), question) or diverged()

    draw = throw

    def decide(self, game: Game, decision: Decision) -> Answer:
        answer: Answer = self.throw(decision)
        return answer
