"""`imagine`: a copy of a game at a bot's decision, in which all that its side has not seen is drawn afresh.

A game can be saved only between steps. So the copy starts from the last such state, and plays the step under
way again with the true replies. When it reaches the decision it replaces the secrets, and goes its own way.
"""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sixgun.core import (
    Answer,
    Decision,
    Draw,
    Figure,
    Game,
    InputError,
    Offer,
    Player,
    Question,
    Throw,
    View,
    Window,
    hookspecs,
)
from sixgun.core._internal import entry_for

from ._trail import DecidingView, StepSoFar, blank_game, diverged
from ._unseen import redraw_unseen


def imagine(view: View, answer: Answer, players: Player | Mapping[str, Player], seed: int) -> Game:
    """Return a copy of the game in which the decision under way got `answer`, and that step was played out.

    All that the side has not seen is drawn afresh, and so are the dice and cards to come. Play on with the
    copy's `step` or `run`. Nothing that is done to it changes the real game.

    - `view`: the view that the bot's `decide` was given. The game must have a map, and not be a copy.
    - `answer`: the answer to try.
    - `players`: one player for all the later decisions, or a player for each side.
    - `seed`: fixes what is drawn. Give the same seed to compare two answers against the same secrets.
    """
    if not view.mapped:
        raise InputError("a game at a real table cannot be copied; test `view.mapped` first")
    if not isinstance(view, DecidingView):
        raise InputError("only the view that a bot is given with a decision in a real game can be copied")
    if view._answered:
        raise InputError("this view's decision has been answered; a game can be copied only during `decide`")
    if not isinstance(seed, int):
        raise InputError(f"a copy of the game needs a whole number as its seed, not {seed!r}")
    seated = players if isinstance(players, Mapping) else dict.fromkeys(view.sides, players)
    if missing := [name for name, side in view.sides.items() if not (name in seated or side.unplayed)]:
        raise InputError(f"a copy of the game needs a player for {missing[0]}")
    for player in seated.values():
        if isinstance(player, type) or not hasattr(player, "decide"):
            raise InputError(f"a copy of the game needs a player such as `Tactician(seed)`, not {player!r}")
    entry_for(view._decision, answer, by_hand=False)  # refuses an answer that does not fit
    so_far = view._so_far()
    director = _Director(so_far, view._decision, answer, seated, seed)
    copy = blank_game(_Copy, view._game, director, director.decide)
    copy.director = director
    copy.restore(so_far.saved)
    so_far.play(copy)
    return copy if director.redrawn else diverged()


def _outline(decision: Decision) -> list[str | None]:
    return [decision.side, *(option.key for option in decision.options)]


class _AskAgain(BaseException):
    """Unwinds the choosing of reactions. It is no `Exception`, so no plugin catches it."""


class _Director:
    """A copy's chance and players: the true replies up to `decision`, then `answer`, then fresh ones."""

    def __init__(
        self, so_far: StepSoFar, decision: Decision, answer: Answer, players: Mapping[str, Player], seed: int
    ) -> None:
        self.side = decision.side or ""
        self.redrawn = False
        """The decision has been reached, and the secrets replaced."""
        self.choosing: Sequence[Offer] = ()
        """The reactions that were last put to the sides."""
        self._replies = list(reversed(so_far.replies))
        self._asked = _outline(decision)
        self._answer: Answer | None = answer
        self._players, self._random = players, random.Random(seed).random

    def _true_reply(self, question: Question) -> Any:
        return (self._replies.pop()(question) if self._replies else None) or diverged()

    def throw(self, request: Throw) -> tuple[int, ...]:
        if not self.redrawn:
            return tuple(self._true_reply(request))
        return tuple([int(self._random() * request.sides) + 1 for _ in range(request.dice)])

    def draw(self, request: Draw) -> str:
        if not self.redrawn:
            return str(self._true_reply(request))
        # The order of a deck's cards can depend on what was drawn unseen.
        return sorted(request.cards)[int(self._random() * len(request.cards))]

    def decide(self, game: Game, decision: Decision) -> Answer:
        if self._replies:
            true_answer: Answer = self._true_reply(decision)
            return true_answer
        if not self.redrawn:
            if _outline(decision) != self._asked:
                diverged()
            self.redrawn = True
            redraw_unseen(game, self.side)
            if decision.options[-1] in self.choosing:
                raise _AskAgain
        if self._answer and decision.side == self.side:
            answer, self._answer = self._answer, None
            return answer
        player = self._players.get(decision.side or "")
        return player.decide(View(game, decision.side or ""), decision) if player else Answer()


class _Copy(Game):
    """A game that has other sides choose again, where they had chosen unseen before the secrets changed."""

    director: _Director
    _chosen: Offer | None = None
    """Another side's action, whose turn is about to start."""
    _stale_depths: tuple[int, ...] = ()
    """The `depth` of each `react` under way that began before the secrets changed."""

    def react(self, offered: Sequence[Offer], moment: Window | None = None, prompt: str = "") -> bool:
        """Sides choose reactions at once. If one is the decision, offer the others theirs anew."""
        director, outer = self.director, self._stale_depths
        if not director.redrawn:
            director.choosing, self._stale_depths = offered, (*outer, self.depth)
            try:
                return super().react(offered, moment, prompt)
            except _AskAgain:
                if moment:
                    anew = [o for each in self.hooks.each(hookspecs.reactions, self, moment) for o in each]
                    offered = [offer for offer in offered if offer.figure.side == director.side]
                    offered += [o for o in anew if o.figure.able and o.figure.side != director.side]
            finally:
                director.choosing, self._stale_depths = (), outer
        return super().react(offered, moment, prompt)

    def interrupt(self, body: Callable[[], object]) -> None:
        """Drop a reaction that was chosen unseen, and is still waiting. Its window then offers it again."""
        if not (self.director.redrawn and self.depth in self._stale_depths):
            super().interrupt(body)

    def play_turn(self, offer: Offer) -> None:
        if not self.director.redrawn and offer.figure.side != self.director.side:
            self._chosen = offer
        super().play_turn(offer)

    def turn(self, figure: Figure, body: Callable[[], object], *, free: bool = False) -> None:
        """If the decision comes between the choice of an action and its start, have it chosen again."""
        chosen, self._chosen = self._chosen, None

        def act() -> None:
            if not (chosen and self.director.redrawn):
                body()
            elif offered := self.offers(figure, free=bool(chosen.turn and chosen.turn.free)):
                self.act(self.choose(figure.side, f"What does {figure} do?", offered))

        super().turn(figure, act, free=free)
