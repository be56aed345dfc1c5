"""Rolling a shot: from the dice to the hits, and to what is left in the gun."""

from attrs import evolve

from sixgun.core import Attack, Figure, Game, GunState, Hit, Kind, Sight, Tone, View, hookimpl

from .numbers import Options, WeaponRow
from .pools import (
    AIMED,
    BLAZE,
    COVERING,
    DELIBERATE,
    FURTHER,
    TEMPLATE,
    TWO_PISTOLS,
    Crowd,
    blazing,
    count_hits,
    crowd,
    guns_fired,
    pool,
    reading,
)
from .state import Sights

_GUN = {GunState.READY: "", GunState.EMPTY: ", and the gun is empty", GunState.JAMMED: ", and the gun jams"}


@hookimpl
def resolve_attack(game: Game, attack: Attack) -> list[Hit] | None:
    shooter, sights = attack.attacker, game.part(Sights)
    if attack.mode == AIMED and not sights.aiming(shooter, attack.target, attack.weapon):
        attack.mode = DELIBERATE  # a reaction has spoilt the aim
    sights.aims.pop(shooter.name, None)
    if attack.kind is not Kind.SHOOT:
        return None

    if attack.weapon.state is not GunState.READY:  # it was fired in a reaction, but may have a twin
        twins = (w for w in shooter.weapons if w.name == attack.weapon.name and w.state is GunState.READY)
        attack.weapon = next(twins, attack.weapon)
    guns = [gun for gun in guns_fired(game.rules, attack) if gun.state is GunState.READY]
    if not guns:
        game.say("{who} has no shot.", shooter, rule="NN-20")
        return []
    if not _finds_a_gap(game, attack):
        return []
    attack.weapon = guns[0]
    if len(guns) == 1:
        attack.tags = tuple(tag for tag in attack.tags if tag != TWO_PISTOLS)
        return _fire(game, attack)
    first, second = (arm.replace("arm", "hand,") for arm in shooter.arms)
    hits = _fire(game, attack, first)
    if shooter.able:  # a rule that reviewed the first pool may have hurt him, or put him on the ground
        hits += _fire(game, evolve(attack, weapon=guns[1]), second, ("second-gun",))
    return hits


def _finds_a_gap(game: Game, attack: Attack) -> bool:
    density = attack.situation.density
    if density and game.d6("seeing through the thicket", attack.attacker, "NN-24", attack.target) <= density:
        words = "{who} cannot get a clear shot through the branches."
        game.say(words, attack.attacker, rule="NN-24", target=attack.target)
        return False
    return True


def _fire(game: Game, attack: Attack, caption: str = "", tags: tuple[str, ...] = ()) -> list[Hit]:
    """Fire one gun: at the target, and at anyone whom its spread catches."""
    view = View(game, attack.attacker.side)
    near = crowd(view, attack)
    count = _roll(game, attack, near, caption, tags)
    if count is None:
        return []
    hits = _land(game, attack, near, count)
    spread = game.row(WeaponRow, attack.weapon.name).spread
    if spread and attack.weapon.state is not GunState.JAMMED:
        others = [f for f in game.figures.values() if f.awake and f is not attack.attacker]
        for other in game.space.within(attack.target, spread, others):
            further = _beside(game, attack, other)
            if further.situation.sight is not Sight.BLOCKED:
                game.say("{who} is caught in the spread.", other, rule="NN-26", by=attack.attacker)
                count = _roll(game, further, crowd(view, further), own_gun=False) or 0
                hits += [_hit(game, further) for _ in range(count)]
    return hits


def _beside(game: Game, attack: Attack, other: Figure) -> Attack:
    """The same shot at the same range, against the cover and facing of one beside the target."""
    where = evolve(game.situation(attack.attacker, other), range=attack.situation.range)
    mode = attack.mode
    if where.sight is Sight.DUCKED:
        mode = COVERING
    elif mode == COVERING:
        mode = BLAZE if blazing(attack) else DELIBERATE
    tags = tuple(dict.fromkeys((*attack.tags, TEMPLATE, FURTHER)))
    return evolve(attack, target=other, situation=where, mode=mode, tags=tags)


def _roll(
    game: Game,
    attack: Attack,
    near: Crowd,
    caption: str = "",
    tags: tuple[str, ...] = (),
    own_gun: bool = True,
) -> int | None:
    """Roll one pool, and say how many hits it scores. None if another rule has settled the shot.

    Without `own_gun` the gun has been seen to by an earlier pool, and the 1s are not counted. Nor are
    they for an attack tagged `steady`, whose gun is another rule's to see to.
    """
    shooter, gun = attack.attacker, attack.weapon
    roll = game.prepare("shoot", shooter, *pool(game.rules, attack, gun, near), attack=attack, tags=tags)
    read = reading(game.rules, gun.name, roll.steps, blaze=blazing(attack))
    own_gun = own_gun and "steady" not in attack.tags
    if not own_gun:
        read = read._replace(jam_margin=None)

    def score(faces: tuple[int, ...]) -> tuple[int, GunState]:
        return read.score(faces.count(6), faces.count(1))

    rule = "NN-23" if read.lucky else "NN-22"
    caption = f"{caption} a lucky shot with".lstrip() if read.lucky else caption
    faces = game.throw(roll, read.dice, rule=rule, passes=lambda faces: score(faces)[0] > 0, caption=caption)
    if "settled" in roll.tags:
        return None

    hits, state = score(faces)
    if state is not GunState.READY:
        rule = "NN-25"
    elif own_gun and game.row(WeaponRow, gun.name).one_shot:
        state, rule = GunState.EMPTY, "NN-26"
    if not game.rules.weapons[gun.name].firearm:
        state = GunState.READY
    if own_gun:
        gun.state = state
    on_cover = " on the cover" if hits and attack.situation.sight is Sight.DUCKED else ""
    spoilt = " (more 1s than 6s)" if not hits and faces.count(6) >= read.sixes_needed else ""
    verdict = f"{count_hits(hits)}{on_cover}{spoilt}{_GUN[state]}."
    game.say(verdict, shooter, rule=rule, tone=Tone.VERDICT, target=attack.target)
    return hits


def _land(game: Game, attack: Attack, near: Crowd, count: int) -> list[Hit]:
    """Find whom each hit strikes."""
    hits = []
    strays: dict[str, Attack] = {}
    for _ in range(count):
        astray = _astray(game, attack, near)
        if astray is None:
            hits.append(_hit(game, attack))
            continue
        other, rule = astray
        if other.name not in strays:
            game.say("{who} gets in the way.", other, rule=rule, by=attack.attacker)
            where = evolve(game.situation(attack.attacker, other), sight=Sight.CLEAR)
            strays[other.name] = evolve(attack, target=other, situation=where, tags=(*attack.tags, FURTHER))
        hits.append(_hit(game, strays[other.name]))
    return hits


def _astray(game: Game, attack: Attack, near: Crowd) -> tuple[Figure, str] | None:
    """The figure that takes a hit in the target's place, and by which rule."""
    options = game.options(Options)
    for other in near.in_the_way:
        if (
            game.d6("a figure in the way", other, "NN-27", attack.attacker)
            <= options.strikes_figure_in_the_way
        ):
            return other, "NN-27"
    if near.fighting and game.d6("shooting into a fight", attack.attacker, "NN-21") <= options.strikes_friend:
        names = [figure.name for figure in near.fighting]
        return game.figures[game.pick("who is struck", names) if len(names) > 1 else names[0]], "NN-21"
    return None


def _hit(game: Game, attack: Attack) -> Hit:
    gun, where = attack.weapon, attack.situation
    return Hit(
        attack.target,
        "shot",
        source=attack.attacker,
        weapon=gun.name,
        power=game.row(WeaponRow, gun.name).power(where.range),
        attack=attack,
        cover=where.cover,
        on_cover=where.sight is Sight.DUCKED,
    )
