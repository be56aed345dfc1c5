"""Bots' estimates for Liberty's activation: choosing a figure, cutting in, paying to move, and overwatch."""

import tomllib
from collections.abc import Sequence
from pathlib import Path

from sixgun.core import BROKEN, Figure, Kind, Offer, Option, View, hookimpl
from sixgun.plugins.liberty.deck import CARDS, CardChoice, DeckOptions, Hands, payers, usefulness

from .overwatch import NOT_LAST_CHANCE, OVERWATCH, PAUSED
from .paying import MOVE, pay_for_move
from .state import Options, RoundState
from .turns import CHOOSE_FIGURE, CutIn

_WORTH_OF_SHOOTING_FIRST = 0.2
"""What each shot gains by being made before the enemy's go."""
_WORTH_OF_AN_INCH_KEPT = 0.06
_USUAL_OFF_SUIT_INCHES = 2
"""How far a side with no card for moving can go, less an allowance for the better card that this spends."""

_WEIGHTS: dict[str, float] = tomllib.loads(Path(__file__).with_name("weights.toml").read_text("utf-8"))


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    if option.name == "bot-weight":
        return _WEIGHTS.get(option.value)
    if option.name == CHOOSE_FIGURE:
        return 0.05  # so that a bot looks at each figure's actions before it ends its side's turn
    if isinstance(option, CutIn):
        return _score_cutting_in(view, option.value)
    if option.name == OVERWATCH:  # offered at a real table, before anything is measured
        return None if _side_has_yet_to_finish_its_go(view) else 0.05
    if not isinstance(option, Offer):
        return _score_bid(view, option.value) if isinstance(option, CardChoice) and option.value else None
    return _score_move(view, option) if option.name == MOVE else _score_shot_during_move(view, option)


def _side_has_yet_to_finish_its_go(view: View) -> bool:
    return view.side in view.part(RoundState).order


def _score_bid(view: View, card: str) -> float | None:
    """Penalise bidding the hand's best card for moving, if the side must move to get a shot."""
    deck = view.options(DeckOptions)
    if view.part(RoundState).order or CARDS[card].suit not in deck.suits.move or not view.mapped:
        return None
    hand: Sequence[str] = view.part(Hands).hands.get(view.side, ())
    others = [each for each in hand if each != card and CARDS[each].suit in deck.suits.move]
    lost = deck.value(card) - max(map(deck.value, others), default=_USUAL_OFF_SUIT_INCHES)
    if lost <= 0 or any(_has_a_shot(view, figure) for figure in view.figures if figure.side == view.side):
        return None
    return -_WORTH_OF_AN_INCH_KEPT * lost


def _score_cutting_in(view: View, joker: str) -> float:
    """Weigh the Joker against the shots that the side has both the cards and the targets for."""
    deck = view.options(DeckOptions)
    hand: Sequence[str] = view.part(Hands).hands.get(view.side, ())
    cards = sum(CARDS[card].suit in deck.suits.shoot for card in hand) * view.first_shot
    shooters = sum(_has_a_shot(view, figure) for figure in view.figures if figure.side == view.side)
    shots = min(cards, shooters) if view.options(Options).one_attack_a_round else cards * bool(shooters)
    return _WORTH_OF_SHOOTING_FIRST * shots - usefulness(deck, joker)


def _has_a_shot(view: View, figure: Figure) -> bool:
    """Return whether a figure has a shot worth making. At a real table, a gun and an enemy are enough."""
    if not (figure.actor and figure.able) or BROKEN in figure.conditions:
        return False
    if not view.mapped:
        return bool(view.rules.ready_guns(figure) and view.enemies(figure))
    shots = (offer for offer in view.offers(figure) if offer.kind is Kind.SHOOT and offer.attack)
    return any(view.worth(shot) > 0 for shot in shots)


def _score_move(view: View, offer: Offer) -> float | None:
    """After the first shot, penalise a move that would spend a card which could shoot or save."""
    if not view.first_shot or pay_for_move not in offer.costs:
        return None
    deck = view.options(DeckOptions)
    hand: Sequence[str] = view.part(Hands).hands.get(view.side, ())
    if not hand or payers(deck, hand, offer):
        return None
    return -0.2 * min(usefulness(deck, card) for card in hand)


def _score_shot_during_move(view: View, offer: Offer) -> float | None:
    """Penalise a paused or overwatch shot, most of all when its card could make a better shot later."""
    if PAUSED in offer.tags:
        return -2.0 if NOT_LAST_CHANCE in offer.tags else -0.15
    if OVERWATCH in offer.tags:
        return -0.3 if _side_has_yet_to_finish_its_go(view) else -0.05
    return None
