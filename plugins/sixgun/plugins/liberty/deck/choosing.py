"""Which cards can pay for an action, and having a side choose among them."""

from collections.abc import Mapping, Sequence

from attrs import define

from sixgun.core import Attack, Game, Offer, Option

from .hands import hand_of, spend
from .playing_cards import CARDS, Options, Suit, spoken

JOKER_ONLY = "joker"
"""The tag of an offer that nothing but a Joker pays for."""
_ANY_ATTACK = "any-attack"
"""The tag of an offer that a card for shooting pays for as well as one for fighting."""


@define(eq=False, kw_only=True)
class CardChoice(Option):
    """The option of playing a card. `value` is the card's name, or None for playing no card."""

    worth: float = 0.0
    """The card's score for a bot, on the scale of `appraise`."""
    attack: Attack | None = None
    """The attack that the card would make. An attack provider's `appraise` may add the chance of hitting."""


def payers(options: Options, hand: Sequence[str], offer: Offer) -> list[str]:
    """Return the cards in `hand` whose suit can pay for `offer`, under the deck's `options`."""
    suits = (Suit.JOKER,) if JOKER_ONLY in offer.tags else options.suits.buying(offer.kind)
    if _ANY_ATTACK in offer.tags:
        suits = (*options.suits.shoot, *options.suits.fight)
    return [card for card in hand if CARDS[card].suit in suits]


def usefulness(options: Options, card: str) -> float:
    """Return what a side gives up by spending `card`, on the scale of `appraise`.

    `options` are those of the deck.
    """
    suit, suits = CARDS[card].suit, options.suits
    if suit is Suit.JOKER:
        return 0.5
    uses = 0.2 * (suit in suits.save) + 0.25 * (suit in suits.shoot) + 0.08 * (suit in suits.move)
    return min(uses, 0.32) * (options.value(card) + 2) / (options.values.ace + 2)


def choose_card(
    game: Game, side: str, prompt: str, worths: Mapping[str, float], decline: str | None = None
) -> str | None:
    """Have `side` choose a card in answer to `prompt`, and return the card, which stays in the hand.

    `worths` maps each card on offer to a score, and the highest score is the default. `decline`, if given,
    labels an option to play no card, which scores 0 and returns None.
    """
    options = [CardChoice("decline", decline)] if decline else []
    options += [_card_option(card, list(worths), worth) for card, worth in worths.items()]
    options.sort(key=lambda option: -option.worth)
    card: str | None = game.choose(side, prompt, options).value
    return card


def attack_card(game: Game, side: str, cards: Sequence[str], attack: Attack | None) -> str:
    """Have `side` spend one of `cards` from its hand on an attack, and return that card.

    The highest card is the default. `attack` is the attack to be made, for bots to weigh, or None if it is
    not yet known.
    """
    rules = game.options(Options)
    if attack and game.concealed(attack.target, side):
        attack = None  # the attack would give away the range to the concealed target
    ranked = sorted(dict.fromkeys(cards), key=lambda card: -CARDS[card].rank)
    blind = 0.0 if attack else 0.05  # with no attack for `appraise` to weigh, a higher card is the better
    worths = {card: blind * rules.value(card) - 0.3 * usefulness(rules, card) for card in ranked}
    options = [_card_option(card, hand_of(game, side), worth, attack) for card, worth in worths.items()]
    card: str = game.choose(side, "Which card makes the attack?", options).value
    spend(game, side, card)
    return card


def _card_option(card: str, beside: Sequence[str], worth: float, attack: Attack | None = None) -> CardChoice:
    return CardChoice("card", f"Play {spoken(card, beside)}", value=card, worth=worth, attack=attack)
