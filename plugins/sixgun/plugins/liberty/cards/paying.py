"""Which cards each action costs, and spending those cards."""

from sixgun.core import BROKEN, PASS, Game, Kind, Offer, Pace, Turn, hookimpl
from sixgun.plugins.liberty.deck import (
    CARDS,
    DeckOptions,
    attack_card,
    choose_card,
    hand_of,
    note_payment,
    payers,
    spend,
    spoken,
    top_card,
    usefulness,
)

from .state import Options, RoundState

# The offer's name.
MOVE = "move"
PAID_FROM_HAND_TAG = "cards-paid"
"""The tag of a move that cards from a hand have paid for."""
ONE_CARD_TAG = "one-card"
"""The tag of a pace that a single card gave."""
ONCE_A_ROUND_TAG = "rationed"
"""The tag of actions, such as a ride, of which a figure may buy only one in a round."""

_ATTACK_KINDS = (Kind.SHOOT, Kind.FIGHT)
_EXPECTED_PACE_FROM_TOP_CARD = Pace(inches=7.0)
_UNLIMITED_INCHES = 1000.0
_WORTH_OF_AN_INCH = 0.04


@hookimpl
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    if offer.forbidden or offer.name == PASS:
        return
    if ONCE_A_ROUND_TAG in offer.tags and not turn.free:
        if ONCE_A_ROUND_TAG in offer.figure.used:
            offer.forbidden = "LI-15"
            return
        offer.costs += (_mark_once_a_round_used,)
    moves = offer.kind is Kind.MOVE
    if offer.unpaid and (offer.pace or not moves):
        return
    if turn.free or offer.unpaid:
        offer.costs += (pay_from_deck,)
        offer.pace = _EXPECTED_PACE_FROM_TOP_CARD if moves else offer.pace
        return
    offer.forbidden = _forbidding_rule(game, offer)
    if offer.forbidden:
        return
    if moves and (inches := _inches_by_move_card(game, offer.figure.side)):
        offer.costs += (pay_for_move,)
        offer.pace = Pace(inches=max(inches.values()))
        if _could_save_later(game, offer.figure.side, max(inches, key=inches.__getitem__)):
            offer.tags += ("spends-a-save",)
    elif not moves and _cards_that_can_pay(game, offer):
        offer.costs += (_pay_for_attack if offer.kind in _ATTACK_KINDS else _pay_with_any_card,)
    else:
        offer.forbidden = "LI-15"


def _could_save_later(game: Game, side: str, card: str) -> bool:
    """Return whether a card could be kept for a save, in another side's go that is yet to come."""
    return (
        game.part(RoundState).order[-1:] != [side]
        and CARDS[card].suit in game.options(DeckOptions).suits.save
    )


def _mark_once_a_round_used(game: Game, offer: Offer) -> None:
    offer.figure.used.append(ONCE_A_ROUND_TAG)


def _forbidding_rule(game: Game, offer: Offer) -> str | None:
    """Return the ID of the rule that keeps the figure from buying this action, or None if no rule does."""
    figure, round_ = offer.figure, game.part(RoundState)
    if BROKEN in figure.conditions:
        return "CO-25"
    if figure.name in round_.barred:
        return "CO-10"
    if (
        figure.name in round_.attacked
        and offer.kind in _ATTACK_KINDS
        and game.options(Options).one_attack_a_round
    ):
        return "LI-12"
    return None


def _cards_that_can_pay(game: Game, offer: Offer) -> list[str]:
    return payers(game.options(DeckOptions), hand_of(game, offer.figure.side), offer)


def _inches_by_move_card(game: Game, side: str) -> dict[str, float]:
    """Return the cards that a side may spend on a move at present, each with the inches that it gives."""
    deck, hand = game.options(DeckOptions), hand_of(game, side)
    suits = deck.suits.move
    inches = {card: float(deck.value(card)) for card in hand if CARDS[card].suit in suits}
    if deck.edition == 2013:
        return inches
    options = game.options(Options)
    if game.state.first_shot and (
        inches or game.part(RoundState).off_suit.get(side, 0) >= options.off_suit_moves
    ):
        return inches
    return {card: inches.get(card, deck.value(card) * options.off_suit_share) for card in hand}


def pay_from_deck(game: Game, offer: Offer) -> None:
    """Pay for an action with the top card of the deck.

    This pays for a free turn, and for an action whose card has left the hand since the action was chosen.
    """
    card = top_card(game, f"the top card for {offer.figure}")
    game.say("The deck turns up {card} for {name}.", offer.figure, rule="LI-15", card=spoken(card))
    if offer.kind is Kind.MOVE:
        offer.pace = Pace(inches=game.options(DeckOptions).value(card), tags=(ONE_CARD_TAG,))
    elif offer.kind in _ATTACK_KINDS:
        note_payment(game, offer.figure, card)


def _mark_acted_and_narrate_card(game: Game, offer: Offer, card: str, rule: str, how: str = "") -> None:
    """Mark the figure as having acted, even in a reaction, and narrate the card that was spent."""
    offer.figure.acted = True
    words = spoken(card)
    game.say("{card} for {name}{how}.", offer.figure, rule=rule, card=words[0].upper() + words[1:], how=how)


def _pay_for_attack(game: Game, offer: Offer) -> None:
    figure, attacked = offer.figure, game.part(RoundState).attacked
    if not (cards := _cards_that_can_pay(game, offer)):
        pay_from_deck(game, offer)
        return
    card = attack_card(game, figure.side, cards, offer.attack)
    _mark_acted_and_narrate_card(game, offer, card, "LI-12")
    note_payment(game, figure, card)
    if figure.name not in attacked:
        attacked.append(figure.name)


def _pay_with_any_card(game: Game, offer: Offer) -> None:
    deck, side = game.options(DeckOptions), offer.figure.side
    worths = {card: -usefulness(deck, card) for card in _cards_that_can_pay(game, offer)}
    if worths and (card := choose_card(game, side, "Which card pays for it?", worths)):
        spend(game, side, card)
        _mark_acted_and_narrate_card(game, offer, card, "LI-15")
    else:
        pay_from_deck(game, offer)


def pay_for_move(game: Game, offer: Offer) -> None:
    """Have the side spend one or more cards on a move, and set the offer's pace to their inches."""
    figure, deck = offer.figure, game.options(DeckOptions)
    if not _inches_by_move_card(game, figure.side):
        pay_from_deck(game, offer)
        return
    wanted = offer.point and game.space.route(figure, offer.point, _UNLIMITED_INCHES, expected=True).length
    if _goes_its_own_distance(offer):  # so any card will do
        wanted = 0.0
    inches, played = 0.0, 0
    while cards := _inches_by_move_card(game, figure.side):
        short = max(0.0, wanted - inches) if wanted is not None else 0.0 if played else _UNLIMITED_INCHES
        worths = {card: _move_card_preference(game, card, gives, short) for card, gives in cards.items()}
        prompt = f"Which card moves {figure}?"
        if played:
            prompt = f"That is {game.rules.length(inches)}. Add another card?"
        card = choose_card(game, figure.side, prompt, worths, "No more" if played else None)
        if card is None:
            break
        _spend_move_card(game, offer, card, added=played > 0)
        inches, played = inches + cards[card], played + 1
        if deck.edition == 2013 or offer.name != MOVE:
            break
    offer.pace = Pace(inches=inches, tags=(ONE_CARD_TAG,) if played == 1 else ())
    offer.tags += (PAID_FROM_HAND_TAG,)


def _goes_its_own_distance(offer: Offer) -> bool:
    return "own-distance" in offer.tags or ONCE_A_ROUND_TAG in offer.tags


def _move_card_preference(game: Game, card: str, gives: float, short: float) -> float:
    """Score a card for a move, to sort the options: the needed inches it gives, less its worth if kept."""
    kept = usefulness(game.options(DeckOptions), card) * (1.0 if game.state.first_shot else 0.5)
    return _WORTH_OF_AN_INCH * min(gives, short) - kept


def _spend_move_card(game: Game, offer: Offer, card: str, added: bool) -> None:
    side, off_suit = offer.figure.side, game.part(RoundState).off_suit
    spend(game, side, card)
    how = " as well" if added else ""
    if CARDS[card].suit not in game.options(DeckOptions).suits.move:
        off_suit[side] = off_suit.get(side, 0) + game.state.first_shot
        inches = game.options(DeckOptions).value(card) * game.options(Options).off_suit_share
        how += "" if _goes_its_own_distance(offer) else f", good for {game.rules.length(inches)}"
    _mark_acted_and_narrate_card(game, offer, card, "LI-13" if how else "LI-12", how)
