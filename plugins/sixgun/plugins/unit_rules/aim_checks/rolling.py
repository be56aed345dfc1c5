"""Making an attack's checks, and turning the passes into hits."""

from attrs import evolve

from sixgun.core import Attack, Figure, Game, Hit, Kind, Sight, Tone, View, hookimpl
from sixgun.plugins.unit_rules.checks import LETHAL, check

from .numbers import RULE, WeaponRow, checks_made, fighting_the_target, shot_modifiers


@hookimpl
def resolve_attack(game: Game, attack: Attack) -> list[Hit]:
    one_check = _strike if attack.kind is Kind.FIGHT else _shoot
    hits = []
    for _ in range(checks_made(game.rules, attack.kind, attack.weapon.name, attack.mode)):
        if hit := one_check(game, attack):
            hits.append(hit)
    return hits


def _shoot(game: Game, attack: Attack) -> Hit | None:
    shooter, gun = attack.attacker, attack.weapon.name
    fighting = fighting_the_target(View(game, shooter.side), attack)
    modifiers = shot_modifiers(game.rules, gun, attack.mode, attack.situation, bool(fighting))
    roll = check(game, shooter, "aim", *modifiers, rule=RULE, name="shoot", attack=attack)
    if fighting and roll.faces[0] == 1:
        return _astray(game, attack, fighting)
    _verdict(game, attack, "A hit." if roll.passed else "A miss.")
    return Hit(attack.target, "shot", shooter, gun, attack=attack) if roll.passed else None


def _astray(game: Game, attack: Attack, fighting: list[Figure]) -> Hit:
    names = [figure.name for figure in fighting]
    friend = game.figures[game.pick("who is struck", names) if len(names) > 1 else names[0]]
    game.say("{name} is in the way.", friend, rule=RULE, tone=Tone.VERDICT)
    situation = evolve(attack.situation, sight=Sight.CLEAR)
    stray = evolve(attack, target=friend, situation=situation, tags=(*attack.tags, "further"))
    return Hit(friend, "shot", attack.attacker, attack.weapon.name, attack=stray)


def _strike(game: Game, attack: Attack) -> Hit | None:
    weapon = attack.weapon.name
    roll = check(game, attack.attacker, "fight", rule=RULE, attack=attack)
    if not roll.passed:
        _verdict(game, attack, "A miss.")
        return None
    lethal = roll.faces[0] == 10 and game.row(WeaponRow, weapon).aim_check_lethal
    _verdict(game, attack, "A Lethal hit." if lethal else "A hit.")
    power = game.rules.weapons[weapon].blow_power
    return Hit(
        attack.target, "blow", attack.attacker, weapon, power, attack, tags=(LETHAL,) if lethal else ()
    )


def _verdict(game: Game, attack: Attack, words: str) -> None:
    game.say(words, attack.attacker, rule=RULE, tone=Tone.VERDICT, target=attack.target)
