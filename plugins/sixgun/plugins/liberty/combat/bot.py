"""Bots' estimates for Liberty's combat: an attack is worth about its chance of hitting."""

import functools

from sixgun.core import Attack, Kind, Offer, Option, Sight, Threat, View, hookimpl
from sixgun.plugins.liberty.deck import CARDS, CardChoice, DeckOptions, Hands, payers

from .actions import FAN
from .numbers import Options, WeaponRow, attack_modifiers, save_modifiers, save_roll_name
from .resolving import would_save

_ASSUMED_HAND_SIZE = 3
"""The number of cards that a target's side is assumed to hold when the target is not known."""


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    if isinstance(option, Offer):
        if "then-shoot" in option.tags and not (option.turn and option.turn.free):
            suits, hand = view.options(DeckOptions).suits.shoot, view.part(Hands).hands.get(view.side, ())
            return None if any(CARDS[card].suit in suits for card in hand) else -0.5
        return _score_attack(view, option, option.attack) if option.attack else None
    if isinstance(option, CardChoice):
        return _attack_hit_chance(view, option.attack, option.value) if option.attack else None
    return _score_threat(view, option) if isinstance(option, Threat) else None


def _score_attack(view: View, offer: Offer, attack: Attack) -> float:
    if offer.name == FAN:
        worth = view.options(Options).fan_shots * _attack_hit_chance(view, attack, None)
    else:
        hand = () if attack.free else view.part(Hands).hands.get(view.side, ())
        held = payers(view.options(DeckOptions), hand, offer)
        worth = _attack_hit_chance(view, attack, max(held, key=lambda card: CARDS[card].rank, default=None))
    return -worth if attack.target.side == view.side else worth


def _attack_hit_chance(view: View, attack: Attack, card: str | None) -> float:
    """Return the chance that an attack hits with `card`, or with the deck's top card if `card` is None."""
    kind, situation = attack.kind, attack.situation
    attacking = attack_modifiers(view.rules, kind, attack.weapon.name, situation)
    steps = view.prepare(kind.value, attack.attacker, *attacking, attack=attack).steps
    if not view.mapped:
        steps += sum(modifier.steps for modifier in attack.modifiers)
    saving = save_modifiers(view.rules, kind, situation)
    save_steps = view.prepare(save_roll_name(kind), attack.target, *saving, attack=attack).steps
    hand = view.part(Hands).hands.get(attack.target.side)
    held = 1 if hand is None else len(hand)
    return _card_hit_chance(
        view.options(DeckOptions), view.options(Options).least_attack, card, steps, save_steps, held
    )


def _score_threat(view: View, threat: Threat) -> float:
    kind, situation = threat.kind, threat.situation
    if kind is Kind.SHOOT:
        reaches = view.rules.weapons[threat.weapon].shoots and situation.sight is Sight.CLEAR
        if not reaches or situation.range > view.row(WeaponRow, threat.weapon).reach:
            return 0.0
    elif not situation.contact:
        return 0.0
    steps = sum(modifier.steps for modifier in attack_modifiers(view.rules, kind, threat.weapon, situation))
    save_steps = sum(modifier.steps for modifier in save_modifiers(view.rules, kind, situation))
    least = view.options(Options).least_attack
    return _card_hit_chance(view.options(DeckOptions), least, None, steps, save_steps, _ASSUMED_HAND_SIZE)


@functools.lru_cache(maxsize=4096)
def _card_hit_chance(
    deck: DeckOptions, least: int, card: str | None, steps: int, save_steps: int, held: int
) -> float:
    """Return the chance that none of `held` unknown cards saves against `card` (None is the top card).

    `least` is the lowest total that can hit. `steps` modifies the attack, and `save_steps` the save.
    """
    pack = deck.pack
    if card is None:
        odds = 0.0
        for top in pack:  # `sum` of floats differs between versions of Python
            odds += _card_hit_chance(deck, least, top, steps, save_steps, held)
        return odds / len(pack)
    total = deck.value(card) + steps
    if deck.edition == 2017 and total < least:
        return 0.0
    useless, odds = len(pack) - _count_saving_cards(deck, card, total - save_steps), 1.0
    for drawn in range(held):
        odds *= max(0, useless - drawn) / (len(pack) - drawn)
    return odds


@functools.lru_cache(maxsize=4096)
def _count_saving_cards(deck: DeckOptions, against: str, to_beat: int) -> int:
    return sum(would_save(deck, card, 0, against, to_beat) for card in deck.pack)
