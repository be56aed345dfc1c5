"""Bots' estimates for aim-checks: an attack is worth the number of hits that it is likely to score."""

from sixgun.core import Attack, Kind, Modifier, Offer, Option, Sight, Threat, View, hookimpl
from sixgun.plugins.unit_rules.checks import Attributes, attribute, odds

from .numbers import FAN, SHOOT, WeaponRow, count_checks, others_in_melee_with_target, shot_modifiers

_CHANCE_OF_NATURAL_ONE = 0.1

# Preferences, where 1 is a certain hit on an enemy.
_HIT_ON_A_FRIEND_WORTH = -1.0
_BLOW_BONUS_PER_POINT_OF_POWER = 0.1


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    if isinstance(option, Offer):
        return _score_attack(view, option.attack) if option.attack else None
    return _score_threat(view, option) if isinstance(option, Threat) else None


def _score_attack(view: View, attack: Attack) -> float:
    attacker, weapon = attack.attacker, attack.weapon.name
    if attack.kind is Kind.FIGHT:
        each = _pass_chance(view, attack, attribute(view, attacker, "fight"), [])
        each *= max(0.1, 1 + _BLOW_BONUS_PER_POINT_OF_POWER * view.rules.weapons[weapon].blow_power)
    else:
        risky = bool(others_in_melee_with_target(view, attack))
        modifiers = shot_modifiers(view.rules, weapon, attack.mode, attack.situation, risky)
        each = (
            _pass_chance(view, attack, attribute(view, attacker, "aim"), modifiers)
            + _CHANCE_OF_NATURAL_ONE * _HIT_ON_A_FRIEND_WORTH * risky
        )
    worth = each * count_checks(view.rules, attack.kind, weapon, attack.mode)
    return -worth if attack.target.side == view.side else worth


def _pass_chance(view: View, attack: Attack, score: int, modifiers: list[Modifier]) -> float:
    return odds(
        view, score + view.prepare(attack.kind.value, attack.attacker, *modifiers, attack=attack).steps
    )


def _score_threat(view: View, threat: Threat) -> float:
    """Return the expected hits of a hypothetical attack, in the best mode that its weapon allows."""
    rules, weapon, situation = view.rules, threat.weapon, threat.situation
    scores, kind = view.row(Attributes, threat.class_), rules.weapons[weapon]
    if threat.kind is Kind.FIGHT:
        return odds(view, scores.fight) * view.row(WeaponRow, weapon).aim_check_blows * situation.contact
    in_reach = situation.range <= view.row(WeaponRow, weapon).aim_check_reach
    if not (kind.shoots and in_reach and situation.sight is Sight.CLEAR):
        return 0.0
    return max(
        count_checks(rules, Kind.SHOOT, weapon, mode)
        * odds(view, scores.aim + sum(m.steps for m in shot_modifiers(rules, weapon, mode, situation)))
        for mode in ((SHOOT, FAN) if kind.is_a("pistol") else (SHOOT,))
    )
