"""Plays a round in steps: the start of turns, each side's orders, the attacks, and the other actions."""

from itertools import zip_longest

from sixgun.core import Figure, Game, Kind, Tone, hookimpl

from .state import RULE, VOLLEY, Order, Orders


@hookimpl
def activate(game: Game) -> bool:
    """Play the next step. The game can be saved between steps, so the saved state decides which is next."""
    orders = game.part(Orders)
    if orders.to_give:
        _give_orders(game, game.figures[orders.to_give[0]].side)
    elif attacks := [order for order in orders.sealed if order.attacks]:
        _resolve_attacks(game, attacks)
    elif orders.sealed:
        _carry_out_orders(game, list(orders.sealed))
        game.burn_fuses()
    else:
        _start_turns(game)
    if not (orders.to_give or orders.sealed or _yet_to_act(game)):
        game.end_round()
    return True


def _yet_to_act(game: Game) -> list[Figure]:
    return [figure for figure in game.actors() if not figure.acted]


def _start_turns(game: Game) -> None:
    """Start every figure's turn, so that effects such as coming round happen before any order is given."""
    to_give = game.part(Orders).to_give
    game.say("Orders are written.", rule=RULE, tone=Tone.HEADING)
    for figure in _yet_to_act(game):
        if figure.present and game.start_turn(figure):
            to_give.append(figure.name)
        else:
            figure.acted = True
    if not to_give:
        game.burn_fuses()


def _give_orders(game: Game, side: str) -> None:
    """Ask a side for its orders. The table does not change, so a side that is asked later learns nothing."""
    orders = game.part(Orders)
    for figure in [game.figures[name] for name in orders.to_give if game.figures[name].side == side]:
        orders.to_give.remove(figure.name)
        _give_order(game, figure)


def _give_order(game: Game, figure: Figure) -> None:
    if figure.awake and (offered := game.offers(figure)):
        offer = game.choose(figure.side, f"What are the orders for {figure}?", offered)
        attacks = offer.kind in (Kind.SHOOT, Kind.FIGHT)
        order = Order(figure.name, figure.side, offer.key, offer.label, attacks, offer.point)
        game.part(Orders).sealed.append(order)
    else:
        figure.acted = True


@hookimpl(trylast=True)
def redraw(game: Game, side: str) -> None:
    """In a bot's copy of the game, have the other sides write their unopened orders again."""
    orders = game.part(Orders)
    unseen = [order.figure for order in orders.sealed if order.side != side]
    orders.sealed = orders.seen_by(side).sealed
    for name in unseen:
        _give_order(game, game.figures[name])


def _resolve_attacks(game: Game, attacks: list[Order]) -> None:
    """Carry out the attack orders, holding back all their hits until the last attack is made."""
    with game.together():
        _carry_out_orders(game, attacks)
        game.say("The smoke clears.", rule=VOLLEY, tone=Tone.HEADING)
    game.burn_fuses()


def _carry_out_orders(game: Game, some: list[Order]) -> None:
    """Carry out orders, one from each side in rotation, starting with a random side."""
    sides = list(dict.fromkeys(order.side for order in some))
    first = sides.index(game.pick("who opens the first order", sides)) if len(sides) > 1 else 0
    piles = [[order for order in some if order.side == side] for side in sides[first:] + sides[:first]]
    for row in zip_longest(*piles):
        for order in filter(None, row):
            if order in game.part(Orders).sealed:  # `redraw` may have replaced it
                game.part(Orders).sealed.remove(order)
                _carry_out(game, order, game.figures[order.figure])


def _carry_out(game: Game, order: Order, figure: Figure) -> None:
    if figure.awake and not figure.acted:  # another rule may have given it its turn already
        game.say("The order for {name} is opened.", figure, rule=RULE, tone=Tone.HEADING, public=True)
        if offer := next((offer for offer in game.offers(figure) if offer.key == order.key), None):
            offer.point = order.point
            game.play_turn(offer)
        else:
            game.say("{who} can no longer carry it out.", figure, rule=RULE)
    figure.acted = True
