"""Making an attack's checks, and turning the passes into hits."""

from attrs import evolve

from sixgun.core import Attack, Figure, Game, Hit, Kind, Sight, Tone, View, hookimpl
from sixgun.plugins.unit_rules.checks import LETHAL, check

from .numbers import RULE, Options, WeaponRow, count_checks, others_in_melee_with_target, shot_modifiers

_HIT_COUNT_WORDS = ("No hits", "One hit", "Two hits", "Three hits")


@hookimpl
def resolve_attack(game: Game, attack: Attack) -> list[Hit]:
    one_check = _roll_blow_check if attack.kind is Kind.FIGHT else _roll_shot_check
    checks = count_checks(game.rules, attack.kind, attack.weapon.name, attack.mode)
    hits = [hit for _ in range(checks) if (hit := one_check(game, attack))]
    verdict = _describe_hits(checks, [hit for hit in hits if hit.target is attack.target])
    game.say(verdict, attack.attacker, rule=RULE, tone=Tone.VERDICT, target=attack.target)
    for friend in dict.fromkeys(hit.target for hit in hits if hit.target is not attack.target):
        game.say("{name} is in the way.", friend, rule=RULE, by=attack.attacker)
    return hits


@hookimpl
def count_steps(game: Game, steps: int) -> int:
    return max(steps, game.options(Options).worst_steps)


def _roll_shot_check(game: Game, attack: Attack) -> Hit | None:
    shooter, gun = attack.attacker, attack.weapon.name
    fighting = others_in_melee_with_target(View(game, shooter.side), attack)
    modifiers = shot_modifiers(game.rules, gun, attack.mode, attack.situation, bool(fighting))
    roll = check(game, shooter, "aim", *modifiers, rule=RULE, name="shoot", attack=attack)
    if fighting and roll.faces[0] == 1:
        attack = _redirect_into_melee(game, attack, fighting)
    elif not roll.passed:
        return None
    return Hit(attack.target, "shot", shooter, gun, attack=attack)


def _redirect_into_melee(game: Game, attack: Attack, fighting: list[Figure]) -> Attack:
    """Return a copy of the attack whose target is a random figure from `fighting`."""
    names = [figure.name for figure in fighting]
    friend = game.figures[game.pick("who is struck", names) if len(names) > 1 else names[0]]
    situation = evolve(attack.situation, sight=Sight.CLEAR)
    return evolve(attack, target=friend, situation=situation, tags=(*attack.tags, "further"))


def _roll_blow_check(game: Game, attack: Attack) -> Hit | None:
    weapon = attack.weapon.name
    roll = check(game, attack.attacker, "fight", rule=RULE, attack=attack)
    if not roll.passed:
        return None
    tags = (LETHAL,) if roll.faces[0] == 10 and game.row(WeaponRow, weapon).aim_check_lethal else ()
    power = game.rules.weapons[weapon].blow_power
    return Hit(attack.target, "blow", attack.attacker, weapon, power, attack, tags=tags)


def _describe_hits(checks: int, hits: list[Hit]) -> str:
    """Return the sentence that tells how many of an attack's checks hit, and how many hits are Lethal."""
    count, lethal = len(hits), sum(LETHAL in hit.tags for hit in hits)
    if checks == 1:
        words = "A hit" if hits else "A miss"
    else:
        words = _HIT_COUNT_WORDS[count] if count < len(_HIT_COUNT_WORDS) else f"{count} hits"
    if not lethal:
        return f"{words}."
    return f"{words}, and Lethal." if lethal == count else f"{words}, {lethal} of them Lethal."
