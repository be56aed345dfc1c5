"""The shots that a figure is offered, and Aim."""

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
from .numbers import TOO_DENSE, ClassRow, WeaponRow
from .pools import AIMED, BLAZE, BLAZING, CAREFUL, COVERING, DELIBERATE, TEMPLATE, TWO_PISTOLS, pistols
from .state import Sights


class Way(NamedTuple):
    """A way of shooting. `label` and `verb` are each followed by the target's name."""

    name: str
    mode: str
    label: str
    verb: str
    tags: tuple[str, ...] = ()
    rule: str = "NN-22"


_DELIBERATE = Way(DELIBERATE, DELIBERATE, "Fire deliberately at", "fires at", (CAREFUL,))
_AIMED = Way(AIMED, AIMED, "Take the aimed shot at", "takes the aimed shot at", (CAREFUL,))
_BLAZE = Way(BLAZE, BLAZE, "Blaze away at", "blazes away at", (BLAZING,))
_BOTH = Way(
    "both-deliberate", DELIBERATE, "Fire both pistols at", "fires both pistols at", (CAREFUL, TWO_PISTOLS)
)
_BOTH_BLAZE = Way(
    "both-blaze", BLAZE, "Blaze with both pistols at", "blazes with both pistols at", (BLAZING, TWO_PISTOLS)
)
_COVERING = Way(COVERING, COVERING, "Covering fire at", "puts covering fire on", (CAREFUL,), "NN-28")
_COVERING_BLAZE = Way(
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
    several = any(gun.name != carried[0].name for gun in carried)
    pair = pistols(game.rules, figure) if len(carried) > 1 else []
    sights = game.part(Sights)
    guns = [(gun, game.row(WeaponRow, gun.name)) for gun in carried if ready.get(gun.name) is gun]

    for target, where in turn.targets:
        for gun, row in guns:
            if row.band(where.range) is None:
                continue
            aimed = sights.aiming(figure, target, gun)
            with_gun = f" with the {gun}" if several else ""
            if shoots:
                both = len(pair) == 2 and gun is pair[0] and _reaches(game, pair[1], where)
                for way in _ways(where, deliberate, aimed, both):
                    label = f"{way.label} {target}{'' if TWO_PISTOLS in way.tags else with_gun}"
                    yield _offer(way, label, _shot(way, figure, target, gun, row, where))
            if aims and deliberate and not aimed and could_aim(turn, target, gun, where):
                yield aim_offer(f"Aim at {target}{with_gun}", _shot(_AIMED, figure, target, gun, row, where))


@hookimpl
def reach(game: Game, weapon: Weapon) -> float:
    return game.row(WeaponRow, weapon.name).longest_range if game.rules.weapons[weapon.name].shoots else 0.0


def _reaches(game: Game, gun: Weapon, where: Situation) -> bool:
    return game.row(WeaponRow, gun.name).band(where.range) is not None


def _ways(where: Situation, deliberate: bool, aimed: bool, both: bool) -> list[Way]:
    if where.sight is Sight.DUCKED:
        return [_COVERING, _COVERING_BLAZE] if deliberate else [_COVERING_BLAZE]
    ways = [_AIMED if aimed else _DELIBERATE, _BLAZE] if deliberate else [_BLAZE]
    if both:
        ways += [_BOTH, _BOTH_BLAZE] if deliberate else [_BOTH_BLAZE]
    return ways


def _shot(way: Way, shooter: Figure, target: Figure, gun: Weapon, row: WeaponRow, where: Situation) -> Attack:
    tags = (*way.tags, TEMPLATE) if row.spread else way.tags
    return Attack(shooter, target, gun, Kind.SHOOT, where, way.mode, way.verb, way.rule, tags=tags)


def _offer(way: Way, label: str, attack: Attack) -> Offer:
    return Offer(
        way.name,
        label,
        value=BLAZING if way is _COVERING_BLAZE else None,
        figure=attack.attacker,
        kind=Kind.SHOOT,
        rule=way.rule,
        attack=attack,
        forbidden="NN-24" if attack.situation.density >= TOO_DENSE else None,
    )
