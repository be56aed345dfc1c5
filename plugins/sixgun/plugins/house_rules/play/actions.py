"""Offers, charges for and performs custom actions. A card in hand is an action that costs the card."""

from collections.abc import Callable, Iterator

from attrs import evolve

from sixgun.core import Figure, Game, Moment, Offer, Sight, Turn, hookimpl, normalise

from ..definitions import Definitions
from ..parsing.house_rule import HouseRule
from . import counters, hands
from .execution import announce, applies, carry_out
from .readings import is_practice
from .table_rolls import is_wasted


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    if is_practice(turn):
        return
    figure = turn.figure
    for action in game.options(Definitions).playable.values():
        if action.reacts or not turn.wants(action.kind) or not can_take(game, action, figure):
            continue
        seen = (
            [(t, where.range) for t, where in turn.targets if where.sight is Sight.CLEAR]
            if action.target
            else [(None, 0.0)]
        )
        for target, inches in seen:
            if is_of_use(action, action_moment(game, figure, target, inches)):
                yield offer_of(action, figure, target, _perform_action)


def can_take(game: Game, action: HouseRule, figure: Figure) -> bool:
    """Return whether a figure is fit to take an action, and has the card and the counters that it costs."""
    return (
        figure.able
        and figure.human
        and (not action.deck or hands.holds(game, figure.side, action))
        and all(
            counters.count_of(game, counter.key, figure) - amount >= counter.least
            for counter, amount in action.costs
            if counters.in_force(game, counter)
        )
    )


def is_of_use(action: HouseRule, moment: Moment) -> bool:
    """Return whether an action applies, and its figure can make any roll that it begins with."""
    return applies(action, moment) and not is_wasted(action.steps, moment)


def offer_of(
    action: HouseRule, figure: Figure, target: Figure | None, perform: Callable[[Game, Offer], None]
) -> Offer:
    """Return the offer of an action to `figure`, with its target and its cost in the label."""
    label = f"{'Play ' * bool(action.deck)}{action.name}{f': {target}' if target else ''}"
    if action.costs:
        label += f" ({', '.join(f'{counter.name} -{amount}' for counter, amount in action.costs)})"
    return Offer(
        action.offer_name,
        label,
        figure=figure,
        value=target,
        kind=action.kind,
        perform=perform,
        tags=("idle", "secret") if action.reacts else ("idle",),
    )


def action_moment(game: Game, figure: Figure, target: Figure | None, inches: float | None = None) -> Moment:
    """Return the moment of `figure` taking a custom action, against a `target` that is `inches` away."""
    return Moment(game, figure, target and figure, target, details={"range": inches if target else None})


def _perform_action(game: Game, offer: Offer) -> None:
    take(game.options(Definitions).playable[offer.name], action_moment(game, offer.figure, offer.value))


def take(action: HouseRule, moment: Moment) -> None:
    """Have the moment's figure pay for an action and carry it out, unless it can no longer pay."""
    game, figure = moment.game, moment.figure
    assert figure
    if not can_take(game, action, figure):
        game.say("{who} has lost {his} chance.", figure)
        return
    verb = "plays" if action.deck else "reacts with" if action.reacts else "chooses"
    announce(action, moment, f"{{name}} {verb} {{title}}{', against {target}' * action.target}.")
    if action.deck:
        hands.discard(game, figure.side, action)
    told = tuple(side for side in game.onlookers([figure]) if action.secret in (None, normalise(side)))
    for counter, amount in action.costs:
        if counters.in_force(game, counter):
            left = counters.count_of(game, counter.key, figure) - amount
            counters.change_count(evolve(moment, told=told, quiet=action.quiet), counter, figure, left)
    carry_out(action, moment)
