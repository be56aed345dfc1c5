"""The order of play in each edition of Liberty, and a side's choice of one action.

A "go" is one side's chance to pay cards for actions by any of its figures.
"""

from sixgun.core import BROKEN, PASS, Figure, Game, Offer, Option, RoundStarted, Tone, hookimpl, listing, on
from sixgun.plugins.liberty.deck import (
    CARDS,
    DeckOptions,
    Suit,
    beats,
    choose_card,
    hand_of,
    spend,
    spoken,
    usefulness,
)

from .moving import figures_sharing_move, move_group
from .paying import MOVE, PAID_FROM_HAND_TAG
from .state import RoundState

# The name of the option that picks which figure acts, at a real table.
CHOOSE_FIGURE = "play-figure"


class CutIn(Option):
    """The option of playing a Joker to take the next go. `value` is the card."""


@on(RoundStarted)
def reset_round_state(game: Game, event: RoundStarted) -> None:
    round_ = game.part(RoundState)
    round_.going, round_.passes = None, 0
    for record in (round_.order, round_.readied, round_.barred, round_.bolted, round_.attacked):
        record.clear()
    round_.off_suit.clear()


@hookimpl
def activate(game: Game) -> bool:
    round_ = game.part(RoundState)
    if not game.actors():
        game.burn_fuses()
        game.end_round()
    elif game.options(DeckOptions).edition == 2013:
        _buy_action_or_pass_2013(game, round_)
    elif round_.order:
        _continue_go(game, round_)
    else:
        _bid_for_initiative(game, round_)
    round_.openings.clear()
    round_.fired_on_by.clear()
    return True


def _sides_in_play(game: Game) -> list[str]:
    """Return the sides that have a figure that takes turns."""
    return [side for side in game.sides if game.actors(side)]


# The 2017 edition


def _lay_bid(game: Game, side: str) -> None:
    worths = {card: _bid_preference(game, card) for card in hand_of(game, side)}
    if worths and (card := choose_card(game, side, "Which card do you bid for the initiative?", worths)):
        game.part(RoundState).bids[side] = card


@hookimpl(trylast=True)
def redraw(game: Game, side: str) -> None:
    """Have the sides whose bids lie face down bid again, from their new hands."""
    for other in list(game.part(RoundState).bids):
        _lay_bid(game, other)


def _bid_for_initiative(game: Game, round_: RoundState) -> None:
    for side in _sides_in_play(game):
        _lay_bid(game, side)
    bids = dict(round_.bids)
    round_.bids.clear()
    for side, card in bids.items():
        spend(game, side, card)
    if bids:
        shown = [f"{spoken(card, bids.values())} from {side}" for side, card in bids.items()]
        game.say("The bids are {bids}.", rule="LI-10", tone=Tone.HEADING, bids=listing(shown))
    order = sorted(bids, key=lambda side: -CARDS[bids[side]].rank)
    for place in range(len(order) - 1):
        one, other = order[place : place + 2]
        if not beats(game, bids[one], bids[other]):
            order[place : place + 2] = other, one
    round_.order = order + [side for side in _sides_in_play(game) if side not in bids]
    game.say("Order of play: {order}.", rule="LI-3", tone=Tone.DETAIL, order=listing(round_.order, "then"))
    _begin_go(game, round_)


def _bid_preference(game: Game, card: str) -> float:
    """Score a card as a bid for the initiative, to order the choice.

    Before the first shot, going first matters little and every card is wanted for moving.
    """
    deck = game.options(DeckOptions)
    if game.state.first_shot:
        return 0.1 * CARDS[card].rank / len(CARDS) - usefulness(deck, card)
    return -usefulness(deck, card) - 0.03 * deck.value(card) * (CARDS[card].suit in deck.suits.move)


def _begin_go(game: Game, round_: RoundState) -> None:
    round_.going = round_.order[0]
    game.say("Over to {side}.", rule="LI-10", tone=Tone.HEADING, side=round_.going)


def _continue_go(game: Game, round_: RoundState) -> None:
    """Let the side whose go it is buy one action, or end its go."""
    if round_.going is None:
        _offer_joker_to_go_first(game, round_)
        _begin_go(game, round_)
    if _buy_one_action(game, round_, round_.order[0], "End the go"):
        game.burn_fuses()
        return
    game.say("That ends the go.", rule="LI-10", tone=Tone.DETAIL)
    game.burn_fuses()
    round_.going, round_.order = None, [side for side in round_.order[1:] if game.actors(side)]
    if not round_.order:
        game.end_round()


def _offer_joker_to_go_first(game: Game, round_: RoundState) -> None:
    for side in round_.order[1:]:
        jokers = [card for card in dict.fromkeys(hand_of(game, side)) if CARDS[card].suit is Suit.JOKER]
        options = [CutIn("card", f"Play {spoken(card, jokers)}", value=card) for card in jokers]
        prompt = f"Cut in ahead of {round_.order[0]}?"
        if card := game.choose(side, prompt, [Option("decline", "Wait"), *options]).value:
            spend(game, side, card)
            game.say("A Joker from {side} cuts in.", rule="LI-13", tone=Tone.HEADING, side=side)
            round_.order.remove(side)
            round_.order.insert(0, side)
            return


# The 2013 edition


def _buy_action_or_pass_2013(game: Game, round_: RoundState) -> None:
    """Let the next side buy one action or pass, and end the round when all sides have passed in a row."""
    if not round_.order:
        _set_order_2013(game, round_)
    side = round_.order[0]
    played = False
    if game.actors(side):
        game.say("Over to {side}.", rule="LI-11", tone=Tone.HEADING, side=side)
        if not (played := _buy_one_action(game, round_, side, "Pass")):
            game.say("A pass.", rule="LI-11")
        game.burn_fuses()
    round_.passes = 0 if played else round_.passes + 1
    round_.order.append(round_.order.pop(0))
    if round_.passes >= len(round_.order):
        round_.order.clear()
        game.end_round()


def _set_order_2013(game: Game, round_: RoundState) -> None:
    """Set the round's order of play. A random side goes first in round 1, and the next in each later one."""
    sides, playing = list(game.sides), _sides_in_play(game)
    if round_.leader in sides:
        start = sides.index(round_.leader) + 1
    else:
        start = sides.index(game.pick("the side that leads", playing))
    round_.order = [side for side in sides[start:] + sides[:start] if side in playing]
    round_.leader = round_.order[0]


# Both editions


def _buy_one_action(game: Game, round_: RoundState, side: str, stop: str) -> bool:
    """Let a side buy one action, and return whether it did. `stop` labels the choice to buy none."""
    _start_turns(game, round_, side)
    figures = [
        figure
        for figure in game.actors(side)
        if figure.awake and BROKEN not in figure.conditions and figure.name not in round_.barred
    ]
    choose = _choose_action if game.space.mapped else _choose_figure_then_action
    offer = choose(game, side, figures, stop)
    if offer is None:
        return False
    group = figures_sharing_move(game, offer.figure, figures) if offer.name == MOVE else []
    game.play_turn(offer)
    if PAID_FROM_HAND_TAG in offer.tags:
        move_group(game, offer, group)
    return True


def _start_turns(game: Game, round_: RoundState, side: str) -> None:
    """Do what needs no card, once a round for each of a side's figures.

    This calls the `each_turn` hook for the figure, and gives a broken figure its free action.
    """
    for figure in game.actors(side):
        if figure.name not in round_.readied and figure.present:
            round_.readied.append(figure.name)
            if not game.start_turn(figure):
                round_.barred.append(figure.name)
        if BROKEN in figure.conditions and figure.name not in (*round_.bolted, *round_.barred):
            round_.bolted.append(figure.name)
            game.free_turn(figure)


def _choose_action(game: Game, side: str, figures: list[Figure], stop: str) -> Offer | None:
    offered = [offer for figure in figures for offer in game.offers(figure) if offer.name != PASS]
    chosen = game.choose(side, f"What next for {side}?", [Option(PASS, stop), *offered])
    return chosen if isinstance(chosen, Offer) else None


def _choose_figure_then_action(game: Game, side: str, figures: list[Figure], stop: str) -> Offer | None:
    """Have a side choose a figure and then its action, so that a real table measures for that figure only."""
    left = list(figures)
    while True:
        options = [Option(PASS, stop), *(Option(CHOOSE_FIGURE, figure.name, figure) for figure in left)]
        figure = game.choose(side, f"Who acts next for {side}?", options).figure
        if figure is None:
            return None
        left.remove(figure)
        if offer := _choose_action(game, side, [figure], f"Nothing for {figure}"):
            return offer
