"""The shooting actions that a figure is offered, including Aim, and each weapon's reach."""

from collections.abc import Iterator
from typing import NamedTuple

from sixgun.core import (
    BROKEN,
    Attack,
    Figure,
    Game,
    GunState,
    Kind,
    Offer,
    Sight,
    Situation,
    Turn,
    Weapon,
    hookimpl,
)

from .aiming import aim_offer, could_aim
from .numbers import BLOCKING_DENSITY, ClassRow, WeaponRow
from .pools import AIMED, BLAZE, BLAZING, CAREFUL, COVERING, DELIBERATE, TEMPLATE, TWO_PISTOLS, ready_pistols
from .state import ShootingState


class ShotType(NamedTuple):
    """One way of shooting, such as rapid fire. The target's name follows both `label` and `verb`."""

    name: str
    mode: str
    label: str
    verb: str
    tags: tuple[str, ...] = ()
    rule: str = "NN-22"


_DELIBERATE_SHOT = ShotType(DELIBERATE, DELIBERATE, "Fire deliberately at", "fires at", (CAREFUL,))
_AIMED_SHOT = ShotType(AIMED, AIMED, "Take the aimed shot at", "takes the aimed shot at", (CAREFUL,))
_BLAZING_SHOT = ShotType(BLAZE, BLAZE, "Blaze away at", "blazes away at", (BLAZING,))
_TWO_PISTOL_SHOT = ShotType(
    "both-deliberate", DELIBERATE, "Fire both pistols at", "fires both pistols at", (CAREFUL, TWO_PISTOLS)
)
_TWO_PISTOL_BLAZING_SHOT = ShotType(
    "both-blaze", BLAZE, "Blaze with both pistols at", "blazes with both pistols at", (BLAZING, TWO_PISTOLS)
)
_COVERING_SHOT = ShotType(
    COVERING, COVERING, "Covering fire at", "puts covering fire on", (CAREFUL,), "NN-28"
)
_COVERING_BLAZING_SHOT = ShotType(
    COVERING, COVERING, "Covering fire, blazing, at", "pours covering fire on", (BLAZING,), "NN-28"
)


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure = turn.figure
    shoots, aims = turn.wants(Kind.SHOOT), turn.wants(Kind.OTHER)
    if not (shoots or aims) or not figure.able or BROKEN in figure.conditions:
        return
    carried = [weapon for weapon in figure.weapons if game.rules.weapons[weapon.name].shoots]
    ready = {gun.name: gun for gun in reversed(carried) if gun.state is GunState.READY}
    deliberate = game.row(ClassRow, figure.class_).deliberate_fire
    if not ready or not (shoots or deliberate):
        return
    several = len({gun.name for gun in carried}) > 1
    pair = ready_pistols(game.rules, figure)
    state = game.part(ShootingState)
    guns = [(gun, game.row(WeaponRow, gun.name)) for gun in carried if ready.get(gun.name) is gun]

    for target, where in turn.targets:
        for gun, row in guns:
            if row.range_band(where.range) is None:
                continue
            aimed = state.is_aiming(figure, target, gun)
            with_gun = f" with the {gun}" if several else ""
            if shoots:
                both = len(pair) == 2 and gun is pair[0] and _in_range(game, pair[1], where)
                for shot_type in _shot_types(where, deliberate, aimed, both):
                    label = f"{shot_type.label} {target}{'' if TWO_PISTOLS in shot_type.tags else with_gun}"
                    yield _make_offer(
                        shot_type, label, _make_attack(shot_type, figure, target, gun, row, where)
                    )
            if aims and deliberate and not aimed and could_aim(turn, target, gun, where):
                yield aim_offer(
                    f"Aim at {target}{with_gun}", _make_attack(_AIMED_SHOT, figure, target, gun, row, where)
                )


@hookimpl
def reach(game: Game, weapon: Weapon) -> float:
    return game.row(WeaponRow, weapon.name).longest_range if game.rules.weapons[weapon.name].shoots else 0.0


def _in_range(game: Game, gun: Weapon, where: Situation) -> bool:
    return game.row(WeaponRow, gun.name).range_band(where.range) is not None


def _shot_types(where: Situation, deliberate: bool, aimed: bool, both: bool) -> list[ShotType]:
    """Return the ways of shooting that are open against one target.

    `deliberate` says that the shooter's class has deliberate fire, `aimed` that the shooter has aimed at this
    target, and `both` that two ready pistols are in range.
    """
    if where.sight is Sight.DUCKED:
        return [_COVERING_SHOT, _COVERING_BLAZING_SHOT] if deliberate else [_COVERING_BLAZING_SHOT]
    types = [_AIMED_SHOT if aimed else _DELIBERATE_SHOT, _BLAZING_SHOT] if deliberate else [_BLAZING_SHOT]
    if both:
        types += [_TWO_PISTOL_SHOT, _TWO_PISTOL_BLAZING_SHOT] if deliberate else [_TWO_PISTOL_BLAZING_SHOT]
    return types


def _make_attack(
    shot_type: ShotType, shooter: Figure, target: Figure, gun: Weapon, row: WeaponRow, where: Situation
) -> Attack:
    tags = (*shot_type.tags, TEMPLATE) if row.spread else shot_type.tags
    return Attack(
        shooter, target, gun, Kind.SHOOT, where, shot_type.mode, shot_type.verb, shot_type.rule, tags=tags
    )


def _make_offer(shot_type: ShotType, label: str, attack: Attack) -> Offer:
    return Offer(
        shot_type.name,
        label,
        value=BLAZING if shot_type is _COVERING_BLAZING_SHOT else None,
        figure=attack.attacker,
        kind=Kind.SHOOT,
        rule=shot_type.rule,
        attack=attack,
        forbidden="NN-24" if attack.situation.density >= BLOCKING_DENSITY else None,
    )
