"""The attacks that Liberty offers (a shot, a blow, and fanning a pistol), and each weapon's reach."""

from collections.abc import Iterator, Sequence

from sixgun.core import Attack, Figure, Game, GunState, Kind, Offer, Sight, Situation, Turn, Weapon, hookimpl
from sixgun.plugins.common import fight_targets, targets_within
from sixgun.plugins.liberty.deck import (
    CARDS,
    JOKER_ONLY,
    DeckOptions,
    Hands,
    Suit,
    attack_card,
    hand_of,
    payers,
    take_payment,
)

from .numbers import Options, WeaponRow

# Offer names. To fan a pistol is to fire several shots in one action.
SHOOT, FIGHT, FAN = "shoot", "fight", "fan"
FANNING_TAG = "fanning"
"""The tag of the attack that begins the fanning of a pistol."""


@hookimpl
def reach(game: Game, weapon: Weapon) -> float:
    return game.row(WeaponRow, weapon.name).reach if game.rules.weapons[weapon.name].shoots else 0.0


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure = turn.figure
    if not (turn.wants(Kind.SHOOT) or turn.wants(Kind.FIGHT)):
        return
    targets = [pair for pair in _possible_targets(game, turn) if pair[1].sight is Sight.CLEAR]
    if not targets:
        return
    if turn.wants(Kind.SHOOT):
        shots = [
            (target, gun, situation)
            for gun in _distinct_ready_guns(game, figure)
            for target, situation in targets
            if situation.range <= reach(game, gun)
        ]
        yield from (_shot_offer(game, figure, *shot) for shot in shots)
        if shots and not turn.free and _jokers_in_hand(game, figure):
            yield from (_fan_offer(figure, *s) for s in shots if game.rules.weapons[s[1].name].is_a("pistol"))
    if turn.wants(Kind.FIGHT):
        for target, situation in targets:
            if situation.contact:
                yield from (
                    _blow_offer(figure, target, weapon, situation)
                    for weapon in _best_melee_weapons(game, figure)
                )


def _possible_targets(game: Game, turn: Turn) -> list[tuple[Figure, Situation]]:
    """Return the figure's targets, each with its situation.

    A real table is asked to measure only for an attack that the figure has the weapon and the card for.
    """
    if game.space.mapped:
        guns = game.rules.ready_guns(turn.figure) if turn.wants(Kind.SHOOT) else []
        return targets_within(turn, max([reach(game, gun) for gun in guns], default=0.0))
    hand, suits = game.part(Hands).hands.get(turn.figure.side), game.options(DeckOptions).suits

    def can_pay(wanted: Sequence[Suit]) -> bool:
        return turn.free or hand is None or any(CARDS[card].suit in (*wanted, Suit.JOKER) for card in hand)

    shoots = turn.wants(Kind.SHOOT) and can_pay(suits.shoot) and bool(_distinct_ready_guns(game, turn.figure))
    fights = turn.wants(Kind.FIGHT) and can_pay(suits.fight)
    return fight_targets(turn, shoots) if shoots or fights else []


def _distinct_ready_guns(game: Game, figure: Figure) -> list[Weapon]:
    """Return one ready gun of each kind that the figure carries."""
    return list({gun.name: gun for gun in game.rules.ready_guns(figure)}.values())


def _best_melee_weapons(game: Game, figure: Figure) -> list[Weapon]:
    """Return one weapon of each kind that has the figure's highest blow power, counting fists."""
    held = {weapon.name: weapon for weapon in (*figure.weapons, Weapon("fists"))}
    hardest = max(game.rules.weapons[name].blow_power for name in held)
    return [weapon for name, weapon in held.items() if game.rules.weapons[name].blow_power == hardest]


def _jokers_in_hand(game: Game, figure: Figure) -> list[str]:
    return [card for card in hand_of(game, figure.side) if CARDS[card].suit is Suit.JOKER]


def _shot_offer(game: Game, figure: Figure, target: Figure, gun: Weapon, situation: Situation) -> Offer:
    attack = Attack(figure, target, gun, Kind.SHOOT, situation, verb="shoots at", rule="LI-20")
    label = f"Shoot at {target} with the {gun}, {game.rules.length(situation.range)} off"
    return Offer(SHOOT, label, figure=figure, kind=Kind.SHOOT, attack=attack)


def _blow_offer(figure: Figure, target: Figure, weapon: Weapon, situation: Situation) -> Offer:
    attack = Attack(figure, target, weapon, Kind.FIGHT, situation, verb="strikes at")
    label = f"Fight {target} with {'bare' if weapon.name == 'fists' else 'the'} {weapon}"
    return Offer(FIGHT, label, figure=figure, kind=Kind.FIGHT, attack=attack)


def _fan_offer(figure: Figure, target: Figure, gun: Weapon, situation: Situation) -> Offer:
    attack = Attack(
        figure,
        target,
        gun,
        Kind.SHOOT,
        situation,
        mode=FAN,
        verb="shoots at",
        rule="LI-24",
        tags=(FANNING_TAG,),
    )
    label = f"Fan the {gun}, first at {target}"
    return Offer(
        FAN, label, figure=figure, kind=Kind.SHOOT, attack=attack, tags=(JOKER_ONLY,), perform=_perform_fan
    )


def _perform_fan(game: Game, offer: Offer) -> None:
    figure, first = offer.figure, offer.attack
    assert first
    if not take_payment(game, figure) and (jokers := _jokers_in_hand(game, figure)):
        attack_card(game, figure.side, jokers, None)
        game.say("A Joker for {name}.", figure, rule="LI-25")
    game.say("{who} fans {his} {gun}.", figure, rule="LI-24", gun=first.weapon)
    first.free = True
    game.attack(first)
    for _ in range(game.options(Options).fan_shots - 1):
        shots = _next_fanned_shot_offers(game, figure, first.weapon) if figure.able else []
        for shot in shots:
            if shot.attack and shot.attack.target is not first.target:
                shot.attack.tags += ("further",)
        if not game.follow_up(f"Where does the next shot from {figure} go?", shots, None):
            return


def _next_fanned_shot_offers(game: Game, figure: Figure, gun: Weapon) -> list[Offer]:
    """Return the offers for the next shot of a fanned gun. A real table names a target before measuring."""

    def shots_at(targets: list[Figure] | None) -> list[Offer]:
        offered = game.offers(figure, free=True, only=Kind.SHOOT, targets=targets)
        return [o for o in offered if o.name == SHOOT and o.attack and o.attack.weapon is gun]

    if game.space.mapped:
        return shots_at(None)
    left = game.enemies(figure) if gun.state is GunState.READY else []
    while left:
        target = game.ask_table(f"Whom does {figure} shoot at next?", [*left, "Nobody in sight"])
        if not isinstance(target, Figure):
            break
        if shots := shots_at([target]):
            return shots
        left.remove(target)
    return []


@hookimpl
def adjust_offer(game: Game, offer: Offer) -> None:
    if offer.attack and not offer.attack.free and not offer.forbidden:
        hand = game.part(Hands).hands.get(offer.figure.side)
        if hand is not None and not payers(game.options(DeckOptions), hand, offer):
            offer.forbidden = "LI-25"
