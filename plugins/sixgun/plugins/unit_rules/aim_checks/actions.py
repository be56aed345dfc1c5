"""The attacks on offer (a shot, a pair of pistols, fanning, a blow), and each weapon's reach."""

from collections.abc import Iterator

from sixgun.core import BROKEN, Attack, Figure, Game, Kind, Offer, Sight, Situation, Turn, Weapon, hookimpl
from sixgun.plugins.common import fight_targets, targets_within

from .numbers import FAN, FIGHT, PAIR, RULE, SHOOT, WeaponRow

FISTS_WEAPON = "fists"

# For each mode of shooting: the offer's label, the narration's verb, and the attack's tags.
_SHOT_MODES: dict[str, tuple[str, str, tuple[str, ...]]] = {
    SHOOT: ("Shoot at {target} with the {gun}", "shoots at", ()),
    FAN: ("Fan the {gun} at {target}", "fans a pistol at", ("blazing", "fanning")),
    PAIR: ("Fire both pistols at {target}", "fires both pistols at", ("two-pistols",)),
}


@hookimpl
def reach(game: Game, weapon: Weapon) -> float:
    return game.row(WeaponRow, weapon.name).aim_check_reach if game.rules.weapons[weapon.name].shoots else 0.0


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure = turn.figure
    if not figure.able or BROKEN in figure.conditions:
        return
    ready = game.rules.ready_guns(figure) if turn.wants(Kind.SHOOT) else []
    if not (ready or turn.wants(Kind.FIGHT)):
        return
    if ready or game.space.mapped:
        targets = targets_within(turn, max([reach(game, gun) for gun in ready], default=0.0))
    else:
        targets = fight_targets(turn)
    if ready and targets:
        yield from _shot_offers(game, figure, ready, targets)
    if turn.wants(Kind.FIGHT):
        for target, situation in targets:
            if situation.contact and situation.sight is Sight.CLEAR:
                to_hand = {weapon.name: weapon for weapon in (*figure.weapons, Weapon(FISTS_WEAPON))}
                yield from (_blow_offer(figure, target, weapon, situation) for weapon in to_hand.values())


def _shot_offers(
    game: Game, figure: Figure, ready: list[Weapon], targets: list[tuple[Figure, Situation]]
) -> Iterator[Offer]:
    kinds = game.rules.weapons
    pistols = [gun for gun in ready if kinds[gun.name].is_a("pistol")]
    for gun in {gun.name: gun for gun in ready}.values():
        longest = reach(game, gun)
        for target, situation in targets:
            if situation.sight is not Sight.CLEAR or situation.range > longest:
                continue
            yield _shot_offer(SHOOT, figure, target, gun, situation)
            if gun in pistols:
                yield _shot_offer(FAN, figure, target, gun, situation)
                if len(figure.arms) == 2 and any(
                    situation.range <= reach(game, p) for p in pistols if p is not gun
                ):
                    yield _shot_offer(PAIR, figure, target, gun, situation)


def _shot_offer(mode: str, figure: Figure, target: Figure, gun: Weapon, situation: Situation) -> Offer:
    label, verb, tags = _SHOT_MODES[mode]
    attack = Attack(figure, target, gun, Kind.SHOOT, situation, mode, verb, RULE, tags=tags)
    return Offer(mode, label.format(target=target, gun=gun), figure=figure, kind=Kind.SHOOT, attack=attack)


def _blow_offer(figure: Figure, target: Figure, weapon: Weapon, situation: Situation) -> Offer:
    attack = Attack(figure, target, weapon, Kind.FIGHT, situation, FIGHT, "strikes at", RULE)
    label = f"Fight {target} with {'bare' if weapon.name == FISTS_WEAPON else 'the'} {weapon}"
    return Offer(FIGHT, label, figure=figure, kind=Kind.FIGHT, attack=attack)
