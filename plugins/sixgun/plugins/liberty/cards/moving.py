"""The move that a card buys, for one figure and then for the rest of its group."""

from collections.abc import Iterator, Sequence

from sixgun.core import Figure, Game, Kind, Offer, Option, Turn, Where, hookimpl
from sixgun.plugins.liberty.deck import CARDS, DeckOptions, hand_of

from .paying import MOVE, ONE_CARD_TAG, pay_from_deck
from .state import Options, RoundState

RULE = "LI-12"


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    if turn.wants(Kind.MOVE):
        tags = ("shot-to-spare",) * _shots_to_spare(game, turn)
        yield Offer(MOVE, "Move", figure=turn.figure, kind=Kind.MOVE, where=Where(), perform=_move, tags=tags)


def _shots_to_spare(game: Game, turn: Turn) -> int:
    """Return how many shots the side could still pay for in its go, after paying for a move."""
    side, suits = turn.figure.side, game.options(DeckOptions).suits
    if game.part(RoundState).going != side:
        return 0
    hand = hand_of(game, side)
    shots = sum(CARDS[card].suit in suits.shoot for card in hand)
    return shots if turn.free else min(shots, len(hand) - 1)


def _move(game: Game, offer: Offer) -> None:
    figure, may_pause = offer.figure, game.part(RoundState).may_pause
    inches = game.stride(figure, offer.pace)
    route = game.space.route(figure, offer.point, inches)
    if offer.pace and ONE_CARD_TAG in offer.pace.tags:
        may_pause.append(figure.name)
    game.move(figure, route, rule=RULE)


def figures_sharing_move(game: Game, leader: Figure, figures: Sequence[Figure]) -> list[Figure]:
    """Return the members of `figures` that may share the leader's move card.

    At a real table all are returned, and the players judge which are near enough.
    """
    if not game.space.mapped or game.options(DeckOptions).edition == 2013:
        return [figure for figure in figures if figure is not leader]
    gap = game.options(Options).group_gap
    chain, left = [leader], [figure for figure in figures if figure is not leader]
    for link in chain:
        for figure in game.space.within(link, gap, left):
            chain.append(figure)
            left.remove(figure)
    return chain[1:]


def move_group(game: Game, paid: Offer, group: Sequence[Figure]) -> None:
    """Offer each figure of the group, in turn, the move that `paid` has already paid for."""
    assert paid.pace
    far = game.rules.length(paid.pace.inches)
    if not game.space.mapped:
        _move_group_at_real_table(game, paid, list(group), far)
        return
    for figure in group:
        if offer := _shared_move_offer(game, paid, figure):
            prompt = f"Does {figure} move too, up to {far}?"
            if game.choose(figure.side, prompt, [Option("decline", "Stay put", figure), offer]) is offer:
                game.play_turn(offer)


def _shared_move_offer(game: Game, paid: Offer, figure: Figure) -> Offer | None:
    """Return the figure's offer to move at the pace of `paid` for no card, or None if it cannot move."""
    offered = game.offers(figure, free=True, only=Kind.MOVE) if figure.able else []
    if offer := next((offer for offer in offered if offer.name == MOVE), None):
        offer.pace = paid.pace
        offer.costs = tuple(cost for cost in offer.costs if cost is not pay_from_deck)
    return offer


def _move_group_at_real_table(game: Game, paid: Offer, left: list[Figure], far: str) -> None:
    """Ask which figure moves next until the answer is "Nobody", so that one answer dismisses all the rest."""
    prompt = f"Who else moves, up to {far}?"
    if game.options(DeckOptions).edition == 2017:
        gap = game.rules.length(game.options(Options).group_gap)
        prompt += f" Only one that stood within {gap} of another in the group may."
    while offered := [offer for figure in left if (offer := _shared_move_offer(game, paid, figure))]:
        for offer in offered:
            offer.label = offer.figure.name
        chosen = game.choose(paid.figure.side, prompt, [Option("decline", "Nobody"), *offered])
        if not isinstance(chosen, Offer):
            return
        left.remove(chosen.figure)
        game.play_turn(chosen)
