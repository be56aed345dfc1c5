"""Bots' estimates for Liberty's combat: an attack is worth the number of hits that it is likely to score."""

import functools
from collections.abc import Callable
from math import comb
from typing import NamedTuple

from attrs import evolve

from sixgun.core import Attack, Kind, Offer, Option, Sight, Threat, View, hookimpl
from sixgun.plugins.liberty.deck import CARDS, CardChoice, DeckOptions, Hands, Suit, payers

from .actions import FAN
from .numbers import Options, WeaponRow, attack_modifiers, save_modifiers, save_roll_name
from .resolving import would_save

_WASTED_CARD = -0.5
"""The worth of attacking with a card that cannot hit, however little use it is otherwise."""


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    if isinstance(option, Offer):
        if "then-shoot" in option.tags and not (option.turn and option.turn.free):
            suits, hand = view.options(DeckOptions).suits.shoot, view.part(Hands).hands.get(view.side, ())
            return None if any(CARDS[card].suit in suits for card in hand) else -0.5
        return _score_attack(view, option, option.attack) if option.attack else None
    if isinstance(option, CardChoice):
        return (_attack_hits(view, option.attack, option.value) or _WASTED_CARD) if option.attack else None
    return _score_threat(view, option) if isinstance(option, Threat) else None


def _score_attack(view: View, offer: Offer, attack: Attack) -> float:
    if offer.name == FAN:
        worth = _attack_hits(view, attack, None, view.options(Options).fan_shots)
    else:
        hand = () if attack.free else view.part(Hands).hands.get(view.side, ())
        held = payers(view.options(DeckOptions), hand, offer)
        worth = _attack_hits(view, attack, max(held, key=lambda card: CARDS[card].rank, default=None))
    return -worth if attack.target.side == view.side else worth


def _attack_hits(view: View, attack: Attack, card: str | None, shots: int = 1) -> float:
    """Return the expected hits of `shots` attacks with `card`, or with the deck's top card if it is None."""
    kind, situation = attack.kind, attack.situation
    attacking = attack_modifiers(view.rules, kind, attack.weapon.name, situation)
    steps = view.prepare(kind.value, attack.attacker, *attacking, attack=attack).steps
    if not view.mapped:
        steps += sum(modifier.steps for modifier in attack.modifiers)
    saving = save_modifiers(view.rules, kind, situation)
    save_steps = view.prepare(save_roll_name(kind), attack.target, *saving, attack=attack).steps
    deck, least, part = view.options(DeckOptions), view.options(Options).least_attack, view.part(Hands)
    seen = (*part.hands.get(view.side, ()), *part.deck.discards)
    hand = part.hands.get(attack.target.side)
    if hand is None:  # each shot is answered by a card off the deck
        return shots * _expected_hits(_saving_only_with_hearts(deck), least, card, steps, save_steps, 1, seen)
    return _expected_hits(deck, least, card, steps, save_steps, len(hand), seen, shots)


@functools.lru_cache(maxsize=16)
def _saving_only_with_hearts(deck: DeckOptions) -> DeckOptions:
    suits = evolve(deck.suits, save=(Suit.HEARTS,))
    return evolve(deck, suits_2017=suits, suits_2013=suits)


def _score_threat(view: View, threat: Threat) -> float:
    """Return the chance that the deck's top card hits a target whose side has half of its hand left."""
    kind, situation = threat.kind, threat.situation
    if kind is Kind.SHOOT:
        reaches = view.rules.weapons[threat.weapon].shoots and situation.sight is Sight.CLEAR
        if not reaches or situation.range > view.row(WeaponRow, threat.weapon).reach:
            return 0.0
    elif not situation.contact:
        return 0.0
    steps = sum(modifier.steps for modifier in attack_modifiers(view.rules, kind, threat.weapon, situation))
    save_steps = sum(modifier.steps for modifier in save_modifiers(view.rules, kind, situation))
    deck, least = view.options(DeckOptions), view.options(Options).least_attack
    return _expected_hits(deck, least, None, steps, save_steps, (deck.hand_size + 1) // 2)


@functools.lru_cache(maxsize=4096)
def _expected_hits(
    deck: DeckOptions,
    least: int,
    card: str | None,
    steps: int,
    save_steps: int,
    held: int,
    seen: tuple[str, ...] = (),
    shots: int = 1,
) -> float:
    """Return the expected hits of `shots` attacks with `card` (None is the top card) on `held` unknown cards.

    `least` is the lowest total that can hit. `steps` modifies the attack, and `save_steps` the save. The
    cards in `seen`, which include `card`, are neither in the deck nor in the target's hand.
    """
    unseen, suited = _unseen_cards(deck, seen)
    drawn = card is None  # the top card is not in the target's hand either
    played, saves_against = (card,) if card else unseen, _saves_by_card(deck, least, steps, save_steps)
    cards, of_suit, hits = len(unseen) - drawn, suited.bit_count(), 0.0
    held = min(held, cards)
    for each in played:  # `sum` of floats differs between versions of Python
        if saves := saves_against(each):
            savers = (saves.mask & suited).bit_count() - (drawn and saves.is_among_them)
            hits += _unsaved_shots(cards, of_suit - (drawn and saves.is_suited), savers, held, shots)
    return hits / max(1, len(played))


@functools.lru_cache(maxsize=16)
def _unseen_cards(deck: DeckOptions, seen: tuple[str, ...]) -> tuple[list[str], int]:
    """Return the pack without the cards in `seen`, and a mask of those of the rest whose suit can save."""
    unseen, suited, masks = list(deck.pack), _suited_cards(deck), _masks(deck)
    for each in seen:
        if each in unseen:
            unseen.remove(each)
            copies = suited & masks[each]
            suited ^= copies & -copies  # takes out one copy
    return unseen, suited


class _Saves(NamedTuple):
    """The mask of the cards that save against one card, and whether that card could itself be one."""

    mask: int
    is_suited: bool
    is_among_them: bool


@functools.lru_cache(maxsize=256)
def _saves_by_card(
    deck: DeckOptions, least: int, steps: int, save_steps: int
) -> Callable[[str], _Saves | None]:
    """Return a function that gives the saves against a card, or None if the card cannot hit."""

    @functools.cache
    def saves(card: str) -> _Saves | None:
        total = deck.value(card) + steps
        if deck.edition != 2013 and total < least:
            return None
        mask = _saving_cards(deck, card, total - save_steps)
        return _Saves(mask, CARDS[card].suit in deck.suits.save, bool(mask & _masks(deck).get(card, 0)))

    return saves


@functools.lru_cache(maxsize=4096)
def _unsaved_shots(cards: int, of_suit: int, savers: int, held: int, shots: int) -> float:
    """Return how many of `shots` a hand of `held` out of `cards` is expected not to save.

    `of_suit` of the cards are of a suit that saves, and `savers` of those are high enough. This is exact for
    one shot. For more, it supposes that each shot costs the hand one card of such a suit.
    """
    unsaved = 0.0
    for suited in range(min(held, of_suit) + 1):
        chance = comb(of_suit, suited) * comb(cards - of_suit, held - suited) / comb(cards, held)
        for spent in range(shots):
            left = max(0, suited - spent)
            unsaved += chance * (comb(of_suit - savers, left) / comb(of_suit, left))
    return unsaved


@functools.lru_cache(maxsize=4096)
def _saving_cards(deck: DeckOptions, against: str, to_beat: int) -> int:
    return sum(mask for card, mask in _masks(deck).items() if would_save(deck, card, 0, against, to_beat))


@functools.lru_cache(maxsize=16)
def _suited_cards(deck: DeckOptions) -> int:
    return sum(mask for card, mask in _masks(deck).items() if CARDS[card].suit in deck.suits.save)


@functools.lru_cache(maxsize=16)
def _masks(deck: DeckOptions) -> dict[str, int]:
    """Return each card's mask. A mask is a set of cards, with a bit for each place in the pack."""
    masks = dict.fromkeys(deck.pack, 0)
    for place, card in enumerate(deck.pack):
        masks[card] |= 1 << place
    return masks
