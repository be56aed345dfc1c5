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
"""The name of the offer to do nothing."""
MOST_NESTING = 50
"""The limit on `Game.depth`, and on how many times one window offers reactions."""
TOO_DEEP_MESSAGE = f"reactions and house rules set each other off {MOST_NESTING} deep, which is the limit"


def ask(game: Game, decision: Decision) -> Answer:
    """Put a decision to its side's player, or to the person at a real table, and return the answer.

    Most rules use `choose`, which builds the `Decision` and returns the chosen option.
    """
    side = decision.side or ""
    decision.serial = game.state.asked.get(side, 0)
    answer = game.decide(game, decision)
    game.state.asked[side] = decision.serial + 1
    return answer


def choose(
    game: Game, side: str | None, prompt: str, options: Sequence[O], window: Window | None = None
) -> O:
    """Have a side choose one of `options`, and return it. The first is the default.

    - `side`: the name of the side that chooses, or None for the person at a real table.
    - `prompt`: the question, as a player reads it.
    - `options`: at least one. If the chosen option has a `where`, its `point` is set.
    - `window`: the reaction window, if the options are reactions.

    Nobody is asked if there is only one option, and no side is asked if it is `unplayed` or a winner has been
    declared, unless the default needs a point.
    """
    if not game.space.mapped:
        for option in options:
            option.where = None
    idle = side and (game.sides[side].unplayed or game.state.declared)
    if (len(options) == 1 or idle) and options[0].where is None:
        return options[0]
    answer = ask(game, Decision(side, prompt, options, window))
    chosen = options[answer.option]
    chosen.point = answer.point if chosen.where else None
    return chosen


def ask_table(game: Game, prompt: str, answers: Iterable[str | Figure]) -> Any:
    """Ask the person at a real table something that a map would answer, and return one of `answers`.

    `prompt` is the question. `answers` are words or figures, and the first is the default.
    """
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
    """Return the actions that a figure could take now, after `adjust_offer`. Pass, if offered, is first.

    - `free`: the actions are for a free turn, which the side does not pay for.
    - `only`: return actions of this kind only. With `Kind.SHOOT`, a rule gets a shot from any attack
      provider.
    - `targets`: the figures that it may attack, in place of its enemies.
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
            else:
                allowed.insert(0 if offer.name == PASS else len(allowed), offer)
    return allowed


def act(game: Game, offer: Offer) -> None:
    """Pay for an offer and carry it out as an action: `Acted` is emitted, and other figures may then react.

    Nobody may react to a pass. An offer that `grants_turn` is only performed.
    """
    figure = offer.figure
    is_action = offer.name != PASS and not offer.grants_turn
    if is_action:
        game.state.actions += 1
        figure.moved = figure.moved or offer.kind is Kind.MOVE
    perform(game, offer)
    if offer.grants_turn:
        return
    figure.moved = figure.moved and (offer.kind is Kind.MOVE or not is_action)
    game.emit(Acted(figure, offer, rule=offer.rule))
    if is_action:
        window(game, When.AFTER_ACTION, figure)


def perform(game: Game, offer: Offer) -> None:
    """Pay for an offer and carry it out as part of another action, with no `Acted` event or window after."""
    if offer.once_a_round:
        offer.figure.used.append(offer.name)
    for cost in offer.costs:
        cost(game, offer)
    offer.perform(game, offer)


def follow_up(game: Game, prompt: str, offered: Sequence[Offer], decline: str | None) -> Offer | None:
    """Have a side choose one of `offered`, and `perform` it as part of the current action, such as the shot
    that ends a move. Return the chosen offer, or None.

    - `prompt`: the question, as a player reads it.
    - `offered`: offers for figures of one side. If it is empty, nothing is asked.
    - `decline`: the label of the option to do nothing. With None, an offer must be chosen.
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
    """Call `body` as a figure's turn, with the turn's events and reaction windows before and after.

    `body` is skipped if the figure is not awake after the `before-turn` window. `free` marks the turn's
    events as those of a turn that the side does not pay for.
    """
    game.emit(TurnStarted(figure, free))
    window(game, When.BEFORE_TURN, figure)
    figure.acted = True
    if figure.awake:
        body()
    game.emit(TurnEnded(figure, free))
    window(game, When.AFTER_TURN, figure)


def start_turn(game: Game, figure: Figure) -> bool:
    """Call the `each_turn` hook for a figure, and return whether the figure can still take its turn."""
    taken = any(game.hooks.each(hookspecs.each_turn, game, figure))
    figure.acted = figure.acted or taken
    return figure.awake and not taken


def take_turn(game: Game, figure: Figure) -> None:
    """Give a figure an ordinary turn: `start_turn`, then one action that its side chooses."""
    if start_turn(game, figure):
        turn(game, figure, lambda: _act_once(game, figure, free=False))


def free_turn(game: Game, figure: Figure) -> None:
    """Give a figure an immediate turn of one action, which its side does not pay for."""
    if figure.awake:
        _call_nested(game, lambda: turn(game, figure, lambda: _act_once(game, figure, free=True), free=True))


def activate_early(game: Game, figure: Figure) -> None:
    """Give a figure its activation for this round now, through the `activate_early` hook. If no plugin
    implements that hook, the figure gets a free turn.
    """
    if not game.hooks.bound(hookspecs.activate_early):
        free_turn(game, figure)
    elif figure.awake:
        _call_nested(game, lambda: game.hooks.first(hookspecs.activate_early, game, figure))


def play_turn(game: Game, offer: Offer) -> None:
    """Play a turn whose one action, `offer`, is already chosen.

    The action is lost if a reaction makes it impossible.
    """
    before = game._reactions_taken
    game.turn(offer.figure, lambda: _act_if_still_able(game, offer, before))


def _act_once(game: Game, figure: Figure, free: bool) -> None:
    if offered := offers(game, figure, free=free):
        act(game, choose(game, figure.side, f"What does {figure} do?", offered))


def _act_if_still_able(game: Game, offer: Offer, reactions_before: int, reacting: bool = False) -> None:
    """Carry out `offer`, unless a reaction since it was chosen has made it impossible.

    `reactions_before` is the game's count of reactions at the time of the choice. `reacting` says that the
    offer is itself a reaction in a window.
    """
    if game._reactions_taken != reactions_before:
        original = offer.turn
        if original is None:
            able = offer.figure.able or (offer.figure.awake and not reacting)
        else:
            again = offers(game, offer.figure, free=original.free, only=offer.kind, targets=original.among)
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
    """Open a reaction window: offer every side the `reactions` hook's actions, until no side takes one.

    - `when`: the moment.
    - `figure`: the figure that the others would react to.
    - `attack`, `move`: the attack or the move that is under way, if any.
    """
    if game.supposed or not game.hooks.bound(hookspecs.reactions):
        return
    moment = Window(when, figure, attack, move)
    for _ in range(MOST_NESTING):
        found = game.hooks.each(hookspecs.reactions, game, moment)
        if not found or not game.react([o for offered in found for o in offered if o.figure.able], moment):
            return


def react(game: Game, offered: Sequence[Offer], moment: Window | None = None, prompt: str = "") -> bool:
    """Let each side choose one of its own offers in `offered`, and carry out the choices, highest `priority`
    first. Return True if any side chose one.

    - `offered`: the possible reactions, for figures of any side.
    - `moment`: the window that they answer, if any.
    - `prompt`: the question, in place of the usual one for the window.
    """
    chosen: list[Offer] = []
    for side in game.sides:
        if own := [offer for offer in offered if offer.figure.side == side]:
            question = prompt or _reaction_prompt(game, moment, side)
            known = moment and _window_seen_by(game, moment, side)
            picked = choose(game, side, question, [Option("decline", "Let it go"), *own], known)
            if isinstance(picked, Offer):
                chosen.append(picked)
    before = game._reactions_taken
    while chosen:
        highest = max(offer.priority for offer in chosen)
        tied = {offer.figure.side: offer for offer in chosen if offer.priority == highest}
        offer = tied[game.pick("who reacts first", list(tied)) if len(tied) > 1 else next(iter(tied))]
        chosen.remove(offer)
        game.interrupt(functools.partial(_act_if_still_able, game, offer, before, moment is not None))
    return game._reactions_taken != before


_WINDOW_PHRASES = {
    When.BEFORE_TURN: "is about to act",
    When.ALONG_MOVE: "is on the move",
    When.AFTER_MOVE: "has moved",
    When.ATTACK_DECLARED: "is about to attack",
    When.AFTER_ACTION: "has acted",
    When.AFTER_TURN: "has had a turn",
}


def _window_seen_by(game: Game, moment: Window, side: str) -> Window:
    """Return the window as `side` may see it.

    A concealed figure keeps only its name and side, and an attack on a concealed target is left out.
    """
    figure, attack = moment.figure, moment.attack
    if game.concealed(figure, side):
        return Window(moment.when, Figure(figure.name, figure.side))
    return moment._replace(attack=None) if attack and game.concealed(attack.target, side) else moment


def _reaction_prompt(game: Game, moment: Window | None, side: str) -> str:
    if moment is None or game.concealed(moment.figure, side):
        return "React?"
    return f"{moment.figure} {_WINDOW_PHRASES[moment.when]}. React?"


def interrupt(game: Game, body: Callable[[], object]) -> None:
    """Call `body` as an interruption. The action that is under way then checks that it is still possible."""
    _call_nested(game, body)
    game._reactions_taken += 1


def _call_nested(game: Game, body: Callable[[], object]) -> None:
    """Call `body` one level deeper in `Game.depth`. Raise `InputError` at the limit."""
    if game.depth >= MOST_NESTING:
        raise InputError(TOO_DEEP_MESSAGE)
    game.depth += 1
    body()
    game.depth -= 1
