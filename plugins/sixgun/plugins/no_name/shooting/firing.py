"""Resolves a shot: rolls its dice, finds whom each hit strikes, and empties or jams the gun."""

from attrs import evolve

from sixgun.core import Attack, Figure, Game, GunState, Hit, Kind, Offer, Sight, Tone, View, hookimpl, listing

from .covering_fire import pin
from .numbers import Options, WeaponRow
from .pools import (
    AIMED,
    BLAZE,
    COVERING,
    DELIBERATE,
    FURTHER,
    POOL,
    TEMPLATE,
    TWO_PISTOLS,
    Bystanders,
    Scoring,
    count_scoring,
    find_bystanders,
    full_pool,
    guns_fired,
    hits_in_words,
    is_blazing,
    scoring_for,
)
from .state import ShootingState

_GUN_STATE_WORDS = {
    GunState.READY: "",
    GunState.EMPTY: ", and the gun is empty",
    GunState.JAMMED: ", and the gun jams",
}


@hookimpl
def resolve_attack(game: Game, attack: Attack) -> list[Hit] | None:
    shooter, shooting = attack.attacker, game.part(ShootingState)
    if AIMED in attack.tags:
        attack.mode = AIMED
    elif attack.mode == AIMED and not shooting.is_aiming(shooter, attack.target, attack.weapon):
        attack.mode = DELIBERATE  # a reaction has spoilt the aim
    shooting.aims.pop(shooter.name, None)
    if attack.kind is not Kind.SHOOT:
        return None

    if attack.weapon.state is not GunState.READY:  # fired in a reaction: use a spare of the same sort
        twins = (w for w in shooter.weapons if w.name == attack.weapon.name and w.state is GunState.READY)
        attack.weapon = next(twins, attack.weapon)
    guns = [gun for gun in guns_fired(game.rules, attack) if gun.state is GunState.READY]
    if not guns:
        game.say("{who} has no shot.", shooter, rule="NN-20")
        return []
    if not _roll_to_see_through_thickets(game, attack):
        return []
    attack.weapon = guns[0]
    if len(guns) == 1:
        attack.tags = tuple(tag for tag in attack.tags if tag != TWO_PISTOLS)
        return _fire_one_gun(game, attack)
    first, second = (arm.replace("arm", "hand,") for arm in shooter.arms)
    hits = _fire_one_gun(game, attack, first)
    if shooter.able:  # a fumble on the first roll may have hurt or floored the shooter
        hits += _fire_one_gun(game, evolve(attack, weapon=guns[1]), second, ("second-gun",))
    return hits


@hookimpl
def count_steps(steps: int) -> int:
    """Count each step as a die, with no limit: a pool that has none left is a lucky shot."""
    return steps


@hookimpl
def can_hit(game: Game, offer: Offer) -> bool:
    """Any pool can hit, and so can a lucky shot, unless it needs more scoring dice than it rolls."""
    options, attack = game.options(Options), offer.attack
    if options.lucky_sixes <= options.lucky_dice or attack is None or not game.space.mapped:
        return True
    near = find_bystanders(View(game, attack.attacker.side), attack)
    pools = (full_pool(game.rules, attack, gun, near) for gun in guns_fired(game.rules, attack))
    return any(game.prepare("shoot", attack.attacker, *pool, attack=attack).steps > 0 for pool in pools)


def _roll_to_see_through_thickets(game: Game, attack: Attack) -> bool:
    """Roll against the density of scrub and woods in the way, and return whether the shot is fired."""
    density = attack.situation.density
    if density and game.d6("seeing through the thicket", attack.attacker, "NN-24", attack.target) <= density:
        words = "{who} cannot get a clear shot through the branches."
        game.say(words, attack.attacker, rule="NN-24", target=attack.target)
        return False
    return True


def _fire_one_gun(game: Game, attack: Attack, caption: str = "", tags: tuple[str, ...] = ()) -> list[Hit]:
    """Fire one gun at the target, and at any figure that its spread catches, and return the hits."""
    view = View(game, attack.attacker.side)
    near = find_bystanders(view, attack)
    count = _roll_pool(game, attack, near, caption, tags)
    if count is None:
        return []
    hits = _assign_hits(game, attack, near, count)
    spread = game.row(WeaponRow, attack.weapon.name).spread
    if spread and attack.weapon.state is not GunState.JAMMED:
        others = [f for f in game.figures.values() if f.awake and f is not attack.attacker]
        for other in game.space.within(attack.target, spread, others):
            further = _spread_attack(game, attack, other)
            if further.situation.sight is not Sight.BLOCKED:
                game.say("{who} is caught in the spread.", other, rule="NN-26", by=attack.attacker)
                count = _roll_pool(game, further, find_bystanders(view, further), own_gun=False) or 0
                hits += [_make_hit(game, further) for _ in range(count)]
    return hits


def _spread_attack(game: Game, attack: Attack, other: Figure) -> Attack:
    """Return the attack on a figure caught in the spread: the same range, but its own cover and facing."""
    where = evolve(game.situation(attack.attacker, other), range=attack.situation.range)
    mode = attack.mode
    if where.sight is Sight.DUCKED:
        mode = COVERING
    elif mode == COVERING:
        mode = BLAZE if is_blazing(attack) else DELIBERATE
    tags = tuple(dict.fromkeys((*attack.tags, TEMPLATE, FURTHER)))
    return evolve(attack, target=other, situation=where, mode=mode, tags=tags)


def _roll_pool(
    game: Game,
    attack: Attack,
    near: Bystanders,
    caption: str = "",
    tags: tuple[str, ...] = (),
    own_gun: bool = True,
) -> int | None:
    """Roll one pool of dice and return the number of hits, or None if another rule has settled the shot.

    The roll may empty or jam the gun. It leaves the gun alone and ignores 1s if `own_gun` is False, as in a
    further roll for the same shot, or if the attack is tagged `steady`.
    """
    shooter, gun = attack.attacker, attack.weapon
    pool = full_pool(game.rules, attack, gun, near)
    roll = game.prepare("shoot", shooter, *pool, attack=attack, tags=(POOL, *tags))
    scoring = scoring_for(game.rules, gun.name, roll.steps, blaze=is_blazing(attack))
    own_gun = own_gun and "steady" not in attack.tags
    if not own_gun:
        scoring = scoring._replace(jam_margin=None)

    def score(faces: tuple[int, ...]) -> tuple[int, GunState]:
        return scoring.score(count_scoring(faces, scoring.hits_on), faces.count(1))

    rule = "NN-23" if scoring.lucky else "NN-22"
    caption = f"{caption} a lucky shot with".lstrip() if scoring.lucky else caption
    hint = _lucky_shot_in_words(scoring) if scoring.lucky else ""
    faces = game.throw(
        roll, scoring.dice, rule=rule, passes=lambda faces: score(faces)[0] > 0, caption=caption, hint=hint
    )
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
    covering = attack.situation.sight is Sight.DUCKED
    pins = covering and not (game.options(Options).pins_only_on_a_hit or roll.skipped)
    result = hits_in_words(hits) + " on the cover" * (covering and hits > 0)
    if pins and not hits:
        result = "It only chips the cover"
    spoilt = ""
    if not hits and count_scoring(faces, scoring.hits_on) >= scoring.needed:
        spoilt = f" (more 1s than {listing(f'{face}s' for face in range(scoring.hits_on, 7))})"
    verdict = f"{result}{spoilt}{_GUN_STATE_WORDS[state]}."
    game.say(verdict, shooter, rule=rule, tone=Tone.VERDICT, target=attack.target)
    if pins:
        pin(game, attack.target)
    return hits


def _assign_hits(game: Game, attack: Attack, near: Bystanders, count: int) -> list[Hit]:
    """Return `count` hits, each on the target or on a figure that gets in the way."""
    hits = []
    strays: dict[str, Attack] = {}
    for _ in range(count):
        astray = _roll_for_stray_hit(game, attack, near)
        if astray is None:
            hits.append(_make_hit(game, attack))
            continue
        other, rule = astray
        if other.name not in strays:
            game.say("{who} gets in the way.", other, rule=rule, by=attack.attacker)
            where = evolve(game.situation(attack.attacker, other), sight=Sight.CLEAR)
            strays[other.name] = evolve(attack, target=other, situation=where, tags=(*attack.tags, FURTHER))
        hits.append(_make_hit(game, strays[other.name]))
    return hits


def _roll_for_stray_hit(game: Game, attack: Attack, near: Bystanders) -> tuple[Figure, str] | None:
    """Return the figure that takes a hit in the target's place and the rule's ID, or None."""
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


def _make_hit(game: Game, attack: Attack) -> Hit:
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


def _lucky_shot_in_words(scoring: Scoring) -> str:
    face = f"{scoring.hits_on} or more" if scoring.hits_on < 6 else "6"
    return f"No dice are left, so this is a lucky shot. It hits if {scoring.needed} of these show {face}."
