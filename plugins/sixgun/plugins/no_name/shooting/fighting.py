"""Hand-to-hand fights, in which each of the defender's scoring dice cancels one of the attacker's."""

from collections.abc import Iterator

from sixgun.core import (
    BROKEN,
    KNOCKED_DOWN,
    Aspect,
    Attack,
    Figure,
    Game,
    Hit,
    Kind,
    Modifier,
    Offer,
    Roll,
    Ruleset,
    Tone,
    Turn,
    Weapon,
    hookimpl,
    title,
)
from sixgun.plugins.common import fight_targets

from .numbers import ClassRow, Options, WeaponRow
from .pools import FIGHT, POOL, count_scoring, hits_in_words

RULE = "NN-30"
FISTS = "fists"


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure = turn.figure
    if not turn.wants(Kind.FIGHT) or not figure.able or BROKEN in figure.conditions:
        return
    for target, where in fight_targets(turn):
        if not where.contact:
            continue
        weapons = _fighting_weapons(figure)
        for weapon in weapons:
            verb = "goes for" if game.rules.weapons[weapon.name].blade else "swings at"
            called = weapon.name if weapon.name == FISTS else f"the {weapon}"
            label = f"Fight {target} with {called}" if len(weapons) > 1 else f"Fight {target}"
            attack = Attack(figure, target, weapon, Kind.FIGHT, where, FIGHT, verb, RULE)
            yield Offer(FIGHT, label, figure=figure, kind=Kind.FIGHT, rule=RULE, attack=attack)


def _fighting_weapons(figure: Figure) -> list[Weapon]:
    """Return one weapon of each sort that the figure carries, loaded or not, and then its fists."""
    weapons: dict[str, Weapon] = {}
    for weapon in (*figure.weapons, Weapon(FISTS)):
        weapons.setdefault(weapon.name, weapon)
    return list(weapons.values())


def defending_weapon(rules: Ruleset, figure: Figure) -> str:
    """Return the name of the figure's weapon that has the most defence dice."""
    return max(
        _fighting_weapons(figure), key=lambda weapon: rules.row(WeaponRow, weapon.name).defence_dice
    ).name


def attack_pool(rules: Ruleset, class_: str, weapon: str) -> list[Modifier]:
    """Return the modifiers that make up an attacker's dice in a fight: the weapon's and the class's."""
    dice = rules.row(WeaponRow, weapon).attack_dice
    return [Modifier(weapon, dice, "NN-31", ("base",)), _class_modifier(rules, class_)]


def defence_pool(rules: Ruleset, class_: str | None, weapon: str, aspect: Aspect) -> list[Modifier]:
    """Return the modifiers that make up a defender's dice. A `class_` of None adds no dice for class."""
    pool = [Modifier(weapon, rules.row(WeaponRow, weapon).defence_dice, "NN-31", ("base",))]
    if class_:
        pool.append(_class_modifier(rules, class_))
    if aspect is not Aspect.FRONT:
        options = rules.options(Options)
        steps = options.defend_rear if aspect is Aspect.REAR else options.defend_side
        pool.append(Modifier(f"from the {aspect}", steps, RULE, ("aspect",)))
    return pool


def _class_modifier(rules: Ruleset, class_: str) -> Modifier:
    return Modifier(title(class_), rules.row(ClassRow, class_).fighting_dice, RULE, ("class",))


@hookimpl
def resolve_attack(game: Game, attack: Attack) -> list[Hit] | None:
    if attack.kind is not Kind.FIGHT:
        return None
    attacker, target, weapon = attack.attacker, attack.target, attack.weapon.name
    pool = attack_pool(game.rules, attacker.class_, weapon)
    blows = game.prepare("fight", attacker, *pool, attack=attack, tags=(POOL,))
    scored = _throw_pool(game, blows, max(1, blows.steps), needed=1)
    left = scored - _roll_defence(game, attack, scored)

    if left < 0 and attacker.human:
        game.say("{name} gets the better of it.", target, rule=RULE, tone=Tone.VERDICT, attacker=attacker)
        game.impose(attacker, KNOCKED_DOWN, because=RULE)
    else:
        verdict = "Warded off" if scored and left <= 0 else hits_in_words(max(0, left))
        game.say(f"{verdict}.", attacker, rule=RULE, tone=Tone.VERDICT, target=target)
    power = game.rules.weapons[weapon].blow_power
    return [Hit(target, "blow", attacker, weapon, power, attack) for _ in range(left)]


def _roll_defence(game: Game, attack: Attack, against: int) -> int:
    """Roll the defender's dice `against` so many of the attacker's that scored, and return how many score."""
    rules, target = game.rules, attack.target
    pool = defence_pool(rules, target.class_, defending_weapon(rules, target), attack.situation.aspect)
    roll = game.prepare("defend", target, *pool, attack=attack, tags=(POOL,))
    if roll.steps <= 0:
        game.report(roll, f"{target} has no dice to defend with", rule=RULE)
        return 0
    return _throw_pool(game, roll, roll.steps, needed=against, caption=f"{target} defends with")


def _throw_pool(game: Game, roll: Roll, dice: int, needed: int, caption: str = "") -> int:
    """Throw so many `dice`, and return how many score. The roll passes if `needed` of them do."""
    hits_on = game.options(Options).hits_on
    faces = game.throw(
        roll, dice, rule=RULE, passes=lambda faces: count_scoring(faces, hits_on) >= needed, caption=caption
    )
    return count_scoring(faces, hits_on)
