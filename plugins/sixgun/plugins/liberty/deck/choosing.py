"""Which cards can pay for an action, and having a side choose among them."""

from collections.abc import Mapping, Sequence

from attrs import define

from sixgun.core import Attack, Game, Offer, Option, hookimpl

from .hands import hand_of, spend
from .pack import CARDS, Options, Suit, spoken

JOKER_ONLY = "joker"
"""The tag of an offer that nothing but a Joker pays for."""


@define(eq=False, kw_only=True)
class CardChoice(Option):
    """Playing the card that is its `value`, or with None, playing no card."""

    worth: float = 0.0
    attack: Attack | None = None
    """The attack that it would make. An attack provider that scores cards adds its chance of hitting."""


def payers(options: Options, hand: Sequence[str], offer: Offer) -> list[str]:
    """The cards in a hand whose suit is for this action."""
    suits = (Suit.JOKER,) if JOKER_ONLY in offer.tags else options.suits.buying(offer.kind)
    return [card for card in hand if CARDS[card].suit in suits]


def usefulness(options: Options, card: str) -> float:
    """What a bot gives up by spending a card, on the scale of `appraise`."""
    suit, suits = CARDS[card].suit, options.suits
    if suit is Suit.JOKER:
        return 0.5
    uses = 0.2 * (suit in suits.save) + 0.25 * (suit in suits.shoot) + 0.08 * (suit in suits.move)
    return min(uses, 0.32) * (options.value(card) + 2) / (options.values.ace + 2)


def choose_card(
    game: Game, side: str, prompt: str, worths: Mapping[str, float], decline: str | None = None
) -> str | None:
    """Have a side choose one of these cards, which stays in its hand. The best is the default.

    `decline` labels the choice to play none, which is worth 0.
    """
    options = [CardChoice("decline", decline)] if decline else []
    options += [_choice(card, list(worths), worth) for card, worth in worths.items()]
    options.sort(key=lambda option: -option.worth)
    card: str | None = game.choose(side, prompt, options).value
    return card


def attack_card(game: Game, side: str, cards: Sequence[str], attack: Attack | None) -> str:
    """Have a side play one of these cards from its hand for an attack. The highest is the default."""
    rules = game.options(Options)
    if attack and game.concealed(attack.target, side):
        attack = None  # it holds the range
    ranked = sorted(dict.fromkeys(cards), key=lambda card: -CARDS[card].rank)
    blind = 0.0 if attack else 0.05  # with no attack for `appraise` to weigh, a higher card is the better
    worths = {card: blind * rules.value(card) - 0.3 * usefulness(rules, card) for card in ranked}
    options = [_choice(card, hand_of(game, side), worth, attack) for card, worth in worths.items()]
    card: str = game.choose(side, "Which card makes the attack?", options).value
    spend(game, side, card)
    return card


def _choice(card: str, beside: Sequence[str], worth: float, attack: Attack | None = None) -> CardChoice:
    return CardChoice("card", f"Play {spoken(card, beside)}", value=card, worth=worth, attack=attack)


@hookimpl
def appraise(option: Option) -> float | None:
    return option.worth if isinstance(option, CardChoice) else None
