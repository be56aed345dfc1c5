"""The methods of `Game` for turns, actions and reactions."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from .. import hookspecs
from .._model.choices import Answer, Decision, Offer, Option, Turn, When, Window
from .._model.combat import Attack, Kind
from .._model.errors import InputError
from .._model.events import Acted, TurnEnded, TurnStarted
from .._model.figures import Figure
from .._model.space import Move

if TYPE_CHECKING:
    from .game import Game

O = TypeVar("O", bound=Option)  # noqa: E741

PASS = "pass"
MOST_NESTING = 50
TOO_DEEP = f"reactions and house rules set each other off {MOST_NESTING} deep, which is the limit"


def ask(game: Game, decision: Decision) -> Answer:
    """Put a decision to its side's player, or to the person at the table."""
    side = decision.side or ""
    decision.serial = game.state.asked.get(side, 0)
    answer = game.decide(game, decision)
    game.state.asked[side] = decision.serial + 1
    return answer


def choose(
    game: Game, side: str | None, prompt: str, options: Sequence[O], window: Window | None = None
) -> O:
    """Have a side choose. The first option is the default, and is taken unasked if there is no other."""
    if not game.space.mapped:
        for option in options:
            option.where = None
    if (len(options) == 1 or (side and game.sides[side].unplayed)) and options[0].where is None:
        return options[0]
    answer = ask(game, Decision(side, prompt, options, window))
    chosen = options[answer.option]
    chosen.point = answer.point if chosen.where else None
    return chosen


def ask_table(game: Game, prompt: str, answers: Iterable[str | Figure]) -> Any:
    """Ask whoever keeps a real table what a map would tell. It gives one of the words or figures."""
    options = [Option("table", str(a), a if isinstance(a, Figure) else None, a) for a in answers]
    return choose(game, None, prompt, options).value


def offers(
    game: Game,
    figure: Figure,
    *,
    free: bool = False,
    only: Kind | None = None,
    targets: Sequence[Figure] | None = None,
) -> list[Offer]:
    """The actions that a figure could take now, priced. Pass, if it is one of them, comes first.

    `targets` stand in for its enemies. This is how a rule gets "a shot" from any attack provider.
    """
    turn = Turn(game, figure, free, only, targets)
    adjusters = game.hooks.bound(hookspecs.adjust_offer)
    allowed: list[Offer] = []
    for offered in game.hooks.each(hookspecs.offers, game, turn):
        for offer in offered:
            if (only and offer.kind is not only) or (offer.once_a_round and offer.name in figure.used):
                continue
            offer.turn = turn
            if offer.attack and free:
                offer.attack.free = True
            for adjust in adjusters:
                adjust(game, turn, offer)
            if offer.forbidden:
                game.tally[offer.forbidden] += 1
            elif offer.name == PASS:
                allowed.insert(0, offer)
            else:
                allowed.append(offer)
    return allowed


def act(game: Game, offer: Offer) -> None:
    """Pay for an action and carry it out."""
    figure = offer.figure
    real = offer.name != PASS and not offer.grants_turn
    if real:
        game.state.actions += 1
        figure.moved = figure.moved or offer.kind is Kind.MOVE
    perform(game, offer)
    if offer.grants_turn:
        return
    figure.moved = figure.moved and (offer.kind is Kind.MOVE or not real)
    game.emit(Acted(figure, offer, rule=offer.rule))
    if real:
        window(game, When.AFTER_ACTION, figure)


def perform(game: Game, offer: Offer) -> None:
    """Pay for it and do it, as part of something else: it is no action of its own."""
    if offer.once_a_round:
        offer.figure.used.append(offer.name)
    for cost in offer.costs:
        cost(game, offer)
    offer.perform(game, offer)


def follow_up(game: Game, prompt: str, offered: Sequence[Offer], decline: str | None) -> Offer | None:
    """Carry out one of these as part of the action under way: the shot that ends a move.

    `decline` labels the choice to do none of them; with None, one must be taken.
    """
    if not offered:
        return None
    options = [Option("decline", decline), *offered] if decline else offered
    chosen = choose(game, offered[0].figure.side, prompt, options)
    if not isinstance(chosen, Offer):
        return None
    perform(game, chosen)
    return chosen


def turn(game: Game, figure: Figure, body: Callable[[], object], *, free: bool = False) -> None:
    """Run `body` as a figure's turn, between the two windows, unless the figure falls in the first."""
    game.emit(TurnStarted(figure, free))
    window(game, When.BEFORE_TURN, figure)
    figure.acted = True
    if figure.awake:
        body()
    game.emit(TurnEnded(figure, free))
    window(game, When.AFTER_TURN, figure)


def start_turn(game: Game, figure: Figure) -> bool:
    """Let "each turn" effects happen, and say whether the figure still has its turn."""
    taken = any(game.hooks.each(hookspecs.each_turn, game, figure))
    figure.acted = figure.acted or taken
    return figure.awake and not taken


def take_turn(game: Game, figure: Figure) -> None:
    """An ordinary turn of one action, of its side's choosing."""
    if start_turn(game, figure):
        turn(game, figure, lambda: _one_action(game, figure, free=False))


def free_turn(game: Game, figure: Figure) -> None:
    """A turn of one action, at once, that its side does not pay for."""
    if figure.awake:
        _nested(game, lambda: turn(game, figure, lambda: _one_action(game, figure, free=True), free=True))


def activate_early(game: Game, figure: Figure) -> None:
    """Give a figure its activation for the round now: as the provider sees fit, or as a free turn."""
    if not game.hooks.bound(hookspecs.activate_early):
        free_turn(game, figure)
    elif figure.awake:
        _nested(game, lambda: game.hooks.first(hookspecs.activate_early, game, figure))


def play_turn(game: Game, offer: Offer) -> None:
    """A turn whose one action was chosen beforehand. The action is lost if a reaction prevents it."""
    before = game._reactions_taken
    turn(game, offer.figure, lambda: _act_if_still_able(game, offer, before))


def _one_action(game: Game, figure: Figure, free: bool) -> None:
    if offered := offers(game, figure, free=free):
        act(game, choose(game, figure.side, f"What does {figure} do?", offered))


def _act_if_still_able(game: Game, offer: Offer, reactions_before: int, reacting: bool = False) -> None:
    if game._reactions_taken != reactions_before:
        was = offer.turn
        if was is None:
            able = offer.figure.able or (offer.figure.awake and not reacting)
        else:
            again = offers(game, offer.figure, free=was.free, only=offer.kind, targets=was.among)
            able = any(fresh.key == offer.key for fresh in again)
        if not able:
            game.say("{who} has lost {his} chance.", offer.figure, rule="CO-13")
            return
        if offer.attack:
            offer.attack.situation = game.situation(offer.attack.attacker, offer.attack.target)
    act(game, offer)


def window(
    game: Game, when: When, figure: Figure, attack: Attack | None = None, move: Move | None = None
) -> None:
    """Let every side react, until none wants to."""
    if game.supposed or not game.hooks.bound(hookspecs.reactions):
        return
    moment = Window(when, figure, attack, move)
    for _ in range(MOST_NESTING):
        found = game.hooks.each(hookspecs.reactions, game, moment)
        if not found or not react(game, [o for offered in found for o in offered if o.figure.able], moment):
            return


def react(game: Game, offered: Sequence[Offer], moment: Window | None = None, prompt: str = "") -> bool:
    """Each side may choose one of these, and the highest priority goes first. True if any did."""
    chosen: list[Offer] = []
    for side in game.sides:
        if own := [offer for offer in offered if offer.figure.side == side]:
            question = prompt or _reaction_prompt(game, moment, side)
            known = moment and _as_known(game, moment, side)
            picked = choose(game, side, question, [Option("decline", "Let it go"), *own], known)
            if isinstance(picked, Offer):
                chosen.append(picked)
    if not chosen:
        return False
    before = game._reactions_taken
    while chosen:
        highest = max(offer.priority for offer in chosen)
        tied = {offer.figure.side: offer for offer in chosen if offer.priority == highest}
        offer = tied[game.pick("who reacts first", list(tied)) if len(tied) > 1 else next(iter(tied))]
        chosen.remove(offer)
        interrupt(game, functools.partial(_act_if_still_able, game, offer, before, moment is not None))
    return True


_MOMENTS = {
    When.BEFORE_TURN: "is about to act",
    When.ALONG_MOVE: "is on the move",
    When.AFTER_MOVE: "has moved",
    When.ATTACK_DECLARED: "is about to attack",
    When.AFTER_ACTION: "has acted",
    When.AFTER_TURN: "has had a turn",
}


def _as_known(game: Game, moment: Window, side: str) -> Window:
    """Of a concealed figure, a side's player is given the name alone."""
    figure, attack = moment.figure, moment.attack
    if game.concealed(figure, side):
        return Window(moment.when, Figure(figure.name, figure.side))
    return moment._replace(attack=None) if attack and game.concealed(attack.target, side) else moment


def _reaction_prompt(game: Game, moment: Window | None, side: str) -> str:
    if moment is None or game.concealed(moment.figure, side):
        return "React?"
    return f"{moment.figure} {_MOMENTS[moment.when]}. React?"


def interrupt(game: Game, body: Callable[[], object]) -> None:
    """Do something in the middle of whatever is going on, which then checks that it still can."""
    _nested(game, body)
    game._reactions_taken += 1


def _nested(game: Game, body: Callable[[], object]) -> None:
    if game.depth >= MOST_NESTING:
        raise InputError(TOO_DEEP)
    game.depth += 1
    body()
    game.depth -= 1
