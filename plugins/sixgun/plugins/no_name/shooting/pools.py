"""Works out how many dice a shot rolls, and how their faces score. Nothing here changes the game."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from sixgun.core import (
    DUCKED,
    Aspect,
    Attack,
    Cover,
    Figure,
    GunState,
    Modifier,
    Ruleset,
    Situation,
    View,
    Weapon,
    title,
)

from .numbers import ClassRow, Options, WeaponRow

# Values of `Attack.mode`. To "blaze" is to fire rapidly, which may empty or jam the gun.
DELIBERATE, AIMED, BLAZE, COVERING, FIGHT = "deliberate", "aimed", "blaze", "covering", "fight"

# Values in `Attack.tags`. Covering fire may be blazing too, so `blazing` is a tag as well as a mode.
BLAZING, TWO_PISTOLS, TEMPLATE, FURTHER = "blazing", "two-pistols", "template", "further"
CAREFUL = "careful"
"""The tag of a shot that is not blazing. The same shot is always offered blazing as well."""

POOL = "pool"
"""The tag of a roll whose modifiers are a number of d6s."""


def is_blazing(attack: Attack) -> bool:
    return attack.mode == BLAZE or BLAZING in attack.tags


def ready_pistols(rules: Ruleset, figure: Figure) -> list[Weapon]:
    """Return the loaded pistols that the figure could fire at once: at most one for each usable arm."""
    ready = [w for w in figure.weapons if w.state is GunState.READY and rules.weapons[w.name].is_a("pistol")]
    return ready[: len(figure.arms)]


def guns_fired(rules: Ruleset, attack: Attack) -> list[Weapon]:
    """Return the guns that an attack fires and that are in range. Each gun rolls its own pool of dice."""
    inches = attack.situation.range
    if TWO_PISTOLS not in attack.tags:
        return [] if rules.row(WeaponRow, attack.weapon.name).range_band(inches) is None else [attack.weapon]
    pistols = ready_pistols(rules, attack.attacker)
    return [gun for gun in pistols if rules.row(WeaponRow, gun.name).range_band(inches) is not None]


class Bystanders(NamedTuple):
    """The figures that could take a hit meant for the target."""

    fighting: Sequence[Figure]
    """The target's enemies that are in contact with the target."""
    in_the_way: Sequence[Figure]
    """The figures in the line of fire."""


_NO_BYSTANDERS = Bystanders((), ())


def find_bystanders(view: View, attack: Attack) -> Bystanders:
    """Return the figures fighting the target, and those in the line of fire. No figure is in both lists."""
    shooter, target = attack.attacker, attack.target
    touching, between = view.contacts(target), view.between(shooter, target)
    if not (touching or between):
        return _NO_BYSTANDERS
    fighting = [f for f in touching if f is not shooter and f.standing and view.hostile(f, target)]
    return Bystanders(fighting, [f for f in between if f not in fighting and DUCKED not in f.conditions])


def basic_pool(rules: Ruleset, class_: str, gun: str, where: Situation, *, blaze: bool) -> Sequence[Modifier]:
    """Return the modifiers that depend only on the class, the gun and the situation, which is in range."""
    return _pool(rules, class_, gun, _band(rules, gun, where), where.cover, where.aspect, blaze)


def full_pool(rules: Ruleset, attack: Attack, gun: Weapon, near: Bystanders) -> Sequence[Modifier]:
    """Return every modifier that this plugin gives to one gun's roll in an attack."""
    shooter, where = attack.attacker, attack.situation
    return _pool(
        rules,
        shooter.class_,
        gun.name,
        _band(rules, gun.name, where),
        where.cover,
        where.aspect,
        is_blazing(attack),
        attack.mode == AIMED,
        tuple(attack.tags),
        shooter.moved,
        bool(shooter.cannot) and f"{shooter.hand} arm" in shooter.cannot,
        attack.target.prone,
        bool(near.in_the_way),
        bool(near.fighting),
    )


def _band(rules: Ruleset, gun: str, where: Situation) -> int:
    """Return the range band that a shot is rolled in: the better of the true range and the seeming one."""
    row = rules.row(WeaponRow, gun)
    band = row.range_band(where.range) or 0
    if where.seems is None:
        return band
    return max((band, row.range_band(where.seems) or 0), key=row.dice.__getitem__)


@functools.lru_cache(maxsize=4096)
def _pool(
    rules: Ruleset,
    class_: str,
    gun: str,
    band: int,
    cover: Cover,
    aspect: Aspect,
    blaze: bool,
    aimed: bool = False,
    tags: tuple[str, ...] = (),
    moved: bool = False,
    off_hand: bool = False,
    prone: bool = False,
    screened: bool = False,
    into_a_fight: bool = False,
) -> tuple[Modifier, ...]:
    """Return this plugin's modifiers for a shot.

    It is given no figure and no game, so what is remembered cannot go stale. Other plugins' modifiers are
    added afresh each time that the roll is prepared.
    """
    options, row = rules.options(Options), rules.row(WeaponRow, gun)
    called = options.range_names[min(band, len(options.range_names) - 1)]
    pool = [Modifier(called, row.dice[band], "NN-20", ("range", "base"))]
    if aimed:
        pool.append(Modifier("aimed", row.aim_dice, "NN-22", ("aim",)))
    if blaze:
        pool.append(Modifier("blazing", row.blaze_dice, "NN-22", (BLAZING,)))
    if steps := rules.row(ClassRow, class_).shooting_dice:
        pool.append(Modifier(title(class_), steps, "NN-21", ("class",)))
    if cover is not Cover.NONE:
        pool.append(Modifier("cover", options.cover, "NN-21", ("cover",)))
    elif screened:
        pool.append(Modifier("someone in the way", options.cover, "NN-27", ("cover",)))
    if aspect is Aspect.REAR:
        pool.append(Modifier("backshooting", options.backshooting, "NN-21", ("backshooting",)))
    if moved:
        steps = options.after_moving_long_gun if rules.weapons[gun].long else options.after_moving
        pool.append(Modifier("after moving", steps, "NN-21", ("moving",)))
    if TWO_PISTOLS in tags:
        pool.append(Modifier("two pistols", options.two_pistols, "NN-21", (TWO_PISTOLS,)))
    elif off_hand:
        pool.append(Modifier("off hand", options.off_hand, "NN-21", ("off-hand",)))
    if prone:
        pool.append(Modifier("target down", options.knocked_down, "NN-21", ("prone",)))
    if into_a_fight:
        pool.append(Modifier("into a fight", options.into_a_fight, "NN-21", ("into-a-fight",)))
    if FURTHER in tags and TEMPLATE in tags and row.spread:
        pool.append(Modifier("spread", options.beside_the_target, "NN-26", ("spread",)))
    return tuple(pool)


class Scoring(NamedTuple):
    """How many dice a shot rolls, and how they are scored."""

    dice: int
    lucky: bool
    """True for a "lucky shot", the long-odds roll that is made when modifiers leave no dice."""
    hits_on: int
    """The lowest face on which a die scores."""
    needed: int
    """How many dice must score to make any hit."""
    most_hits: int
    jam_margin: int | None
    """The gun jams if the 1s outnumber the scoring dice by this many. None means that 1s are not counted."""

    def score(self, scored: int, ones: int) -> tuple[int, GunState]:
        """Return the number of hits, and the state in which the 1s leave the gun."""
        hits = min(scored, self.most_hits) if scored >= self.needed else 0
        if self.jam_margin is None or not ones or ones < scored:
            return hits, GunState.READY
        if ones == scored:
            return hits, GunState.EMPTY
        return 0, GunState.JAMMED if ones - scored >= self.jam_margin else GunState.EMPTY


def scoring_for(rules: Ruleset, gun: str, steps: int, *, blaze: bool) -> Scoring:
    """Return the scoring for a pool of `steps` dice. A pool with no dice left becomes a lucky shot."""
    options = rules.options(Options)
    if steps <= 0:
        return Scoring(options.lucky_dice, True, options.hits_on, options.lucky_sixes, 1, None)
    most_hits = rules.row(WeaponRow, gun).most_hits if blaze else 1
    jam_margin = options.jam_margin if blaze or options.ammo == "all" else None
    return Scoring(steps, False, options.hits_on, 1, most_hits, jam_margin)


def count_scoring(faces: Sequence[int], hits_on: int) -> int:
    """Return how many dice show `hits_on` or more. It counts by face, which exact odds can do cheaply."""
    return sum([faces.count(face) for face in range(hits_on, 7)])


def hits_in_words(hits: int) -> str:
    """Return a number of hits as the start of a sentence, such as `Two hits`."""
    words = ("A miss", "One hit", "Two hits", "Three hits", "Four hits", "Five hits", "Six hits")
    return words[hits] if hits < len(words) else f"{hits} hits"
