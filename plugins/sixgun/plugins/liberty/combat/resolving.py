"""Resolving an attack: the attacker's card against the target's saving card."""

import functools

from attrs import evolve

from sixgun.core import (
    Attack,
    Game,
    Hit,
    HitKind,
    Kind,
    Modifier,
    Offer,
    PracticeTarget,
    Roll,
    Tone,
    View,
    hookimpl,
)
from sixgun.plugins.liberty.deck import (
    CARDS,
    DeckOptions,
    Hands,
    Suit,
    attack_card,
    beats,
    choose_card,
    hand_of,
    payers,
    spend,
    spoken,
    take_payment,
    top_card,
    usefulness,
)

from .actions import FAN
from .numbers import Options, attack_modifiers, save_modifiers, save_roll_name

_FROM_DECK_NARRATION = ", off the deck"
_ATTACK_RULE_BY_EDITION = {2017: "LI-21", 2013: "LI-22"}


@hookimpl
def resolve_attack(game: Game, attack: Attack) -> list[Hit]:
    card, source = _attacking_card(game, attack)
    modifiers = attack_modifiers(game.rules, attack.kind, attack.weapon.name, attack.situation)
    roll = game.prepare(attack.kind.value, attack.attacker, *modifiers, attack=attack)
    hits = _resolve_attack_card(game, attack, roll, card, source)
    if game.review(roll, hits):
        hits = _resolve_attack_card(
            game, attack, roll, top_card(game, f"the top card for {attack.attacker}"), _FROM_DECK_NARRATION
        )
    if not hits:
        return []
    kind: HitKind = "blow" if attack.kind is Kind.FIGHT else "shot"
    power = game.rules.weapons[attack.weapon.name].blow_power if kind == "blow" else 0
    return [Hit(attack.target, kind, attack.attacker, attack.weapon.name, power, attack, tags=("card",))]


@hookimpl
def count_steps(game: Game, steps: int) -> int:
    return max(steps, game.options(Options).worst_steps)


@hookimpl
def can_hit(game: Game, offer: Offer) -> bool:
    """Return whether the best card that could make the shot would not go wide, as only one of 2017 can."""
    deck, attack = game.options(DeckOptions), offer.attack
    if deck.edition != 2017 or attack is None:
        return True
    hand = () if attack.free or attack.mode == FAN else game.part(Hands).hands.get(offer.figure.side, ())
    held = payers(deck, hand, offer)
    best = max(map(deck.value, held)) if held else _highest_value(deck)
    modifiers = attack_modifiers(game.rules, attack.kind, attack.weapon.name, attack.situation)
    prepare = game.prepare if game.space.mapped else View(game, offer.figure.side).prepare
    roll = prepare("shoot", attack.attacker, *modifiers, attack=attack)
    return best + roll.steps >= game.options(Options).least_attack


@functools.lru_cache(maxsize=16)
def _highest_value(deck: DeckOptions) -> int:
    return max(map(deck.value, deck.pack))


def _resolve_attack_card(game: Game, attack: Attack, roll: Roll, card: str, source: str) -> bool:
    """Report the attacker's card, let the target try to save, and return whether the attack hits."""
    total = _report_total(game, roll, card, spoken(card) + source)
    options, practice = game.options(Options), isinstance(attack.target, PracticeTarget)
    if practice:
        wide = total < options.least_in_practice
    else:
        wide = game.options(DeckOptions).edition == 2017 and total < options.least_attack
    if roll.skipped or wide:
        game.say("It goes wide.", attack.target, rule="LI-23", tone=Tone.VERDICT)
        return False
    return practice or not _attempt_save(game, attack, card, total)


def _attacking_card(game: Game, attack: Attack) -> tuple[str, str]:
    """Return the card that makes the attack, and a phrase of narration if it came from the deck."""
    attacker = attack.attacker
    if paid := take_payment(game, attacker):
        return paid, ""
    if "further" not in attack.tags and not attack.free:
        suits = game.options(DeckOptions).suits.buying(attack.kind)
        held = [card for card in hand_of(game, attacker.side) if CARDS[card].suit in suits]
        if held:
            card = attack_card(game, attacker.side, held, attack)
            game.say("The card comes from the hand.", attacker, rule="LI-25", tone=Tone.DETAIL)
            return card, ""
    game.say("The card comes from the deck.", attacker, rule="LI-25", tone=Tone.DETAIL)
    return top_card(game, f"the top card for {attacker}"), _FROM_DECK_NARRATION


def _report_total(game: Game, roll: Roll, card: str, words: str) -> int:
    """Report a card with the roll's modifiers, and return the total."""
    deck = game.options(DeckOptions)
    total = deck.value(card) + roll.steps
    base = [Modifier("card", deck.value(card), "LI-2", ("base",))] if roll.modifiers else []
    game.report(
        evolve(roll, modifiers=base + roll.modifiers),
        words,
        total,
        rule=_ATTACK_RULE_BY_EDITION[deck.edition],
    )
    return total


def _attempt_save(game: Game, attack: Attack, against: str, to_beat: int) -> bool:
    """Have the target answer the card `against`, whose total is `to_beat`. Return whether it saves."""
    target = attack.target
    modifiers = save_modifiers(game.rules, attack.kind, attack.situation)
    roll = game.prepare(save_roll_name(attack.kind), target, *modifiers, attack=attack)
    dealt_in = target.side in game.part(Hands).hands
    if roll.skipped:
        game.report(roll, "")
        return False
    card = (
        _choose_save_card(game, attack, against, to_beat, roll.steps)
        if dealt_in
        else top_card(game, f"the top card for {target}")
    )
    saved = _resolve_save(game, attack, roll, card, against, to_beat)
    if card and game.review(roll, saved):
        saved = _resolve_save(
            game, attack, roll, top_card(game, f"the top card for {target}"), against, to_beat
        )
    return saved


def _resolve_save(
    game: Game, attack: Attack, roll: Roll, card: str | None, against: str, to_beat: int
) -> bool:
    """Narrate a saving card, and return whether it saves. A side that has no hand saves only with a heart."""
    deck, target = game.options(DeckOptions), attack.target
    dealt_in = target.side in game.part(Hands).hands
    suits, rule = (
        (deck.suits.save, _ATTACK_RULE_BY_EDITION[deck.edition]) if dealt_in else ((Suit.HEARTS,), "LI-25")
    )
    if card is None:
        game.say("No save.", target, rule=rule, tone=Tone.VERDICT)
        return False
    words = f"{target} answers with {spoken(card, [against])}"
    if CARDS[card].suit not in suits:
        game.say("{words}.", target, tone=Tone.DICE, words=words)
        game.say("No save.", target, rule=rule, tone=Tone.VERDICT)
        return False
    total = _report_total(game, roll, card, words)
    if total == to_beat and deck.edition == 2017:
        saved = beats(game, card, against)
        verdict = "Level, but the save ranks higher." if saved else "Level, but the attack ranks higher."
        game.say(verdict, target, rule="LI-3", tone=Tone.VERDICT, by=attack.attacker)
    else:
        saved = total >= to_beat
    game.say("Saved." if saved else "Not enough.", target, rule=rule, tone=Tone.VERDICT)
    return saved


def _choose_save_card(game: Game, attack: Attack, against: str, to_beat: int, steps: int) -> str | None:
    """Have the target's side spend a card in answer, and return that card or None.

    The default is the least useful card that saves.
    """
    deck, side = game.options(DeckOptions), attack.target.side

    def card_category(card: str) -> str:
        return (
            "saves"
            if would_save(deck, card, steps, against, to_beat)
            else "heart" * (CARDS[card].suit is Suit.HEARTS)
        )

    cards, forced = hand_of(game, side, card_category), True
    if deck.edition == 2017:
        cards = [card for card in cards if CARDS[card].suit in deck.suits.save]
        forced = any(CARDS[card].suit is Suit.HEARTS for card in cards)
    if not cards:
        return None
    worth = "worth"
    if game.concealed(attack.attacker, side):  # the modifiers would give away the attacker's place
        worth, to_beat = "on the face of it worth", deck.value(against)
        steps = game.prepare(save_roll_name(attack.kind), attack.target).steps
    worths = {
        card: would_save(deck, card, steps, against, to_beat) - usefulness(deck, card) / 2 for card in cards
    }
    bonus = f", at {steps:+}" if steps else ""
    faces = f"{attack.target} faces {spoken(against, cards)}, {worth} {to_beat}"
    prompt = f"{faces}. Which card answers it{bonus}?"
    card = choose_card(game, side, prompt, worths, None if forced else "Play no card")
    if card:
        spend(game, side, card)
    return card


def would_save(deck: DeckOptions, card: str, steps: int, against: str, to_beat: int) -> bool:
    """Return whether `card`, modified by `steps`, saves against the card `against` and its total `to_beat`.

    A tie between identical Jokers, which a cut of the deck would settle, counts as no save.
    """
    total = deck.value(card) + steps
    if CARDS[card].suit not in deck.suits.save or total < to_beat:
        return False
    return total > to_beat or deck.edition == 2013 or CARDS[card].rank > CARDS[against].rank
