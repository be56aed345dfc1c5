"""A horde's turn: a single action of its leader, in which every zombie moves and then bites."""

from collections.abc import Iterator

from sixgun.core import (
    DAZED,
    DUCKED,
    KNOCKED_DOWN,
    PASS,
    Attack,
    Figure,
    Game,
    Kind,
    Modifier,
    Offer,
    Option,
    Pace,
    Turn,
    View,
    hookimpl,
)

from .hordes import RULE, TEETH, horde_of, is_zombie
from .numbers import Options

SHAMBLE = "shamble"
MINDLESS, MOB = "zombie-mindless", "zombie-mob"
_ALLOWED = (SHAMBLE, PASS, "recover", "get-up")
_ONCE_A_ROUND_TAGS = ("rationed", "whole-turn")  # for providers under which a figure may act many times


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    leader = turn.figure
    if turn.wants(Kind.OTHER) and leader.actor and is_zombie(game, leader):
        turn.among = ()  # so that nobody at a real table measures for attacks that would be forbidden
        for prey in game.enemies(leader):
            label = f"Shamble after {prey}"
            yield Offer(
                SHAMBLE,
                label,
                figure=leader,
                value=prey,
                perform=_shamble,
                rule=RULE,
                tags=_ONCE_A_ROUND_TAGS,
            )


@hookimpl
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    a_bite = turn.free and turn.only is Kind.FIGHT and offer.attack and offer.attack.weapon.name == TEETH
    if is_zombie(game, offer.figure) and offer.name not in _ALLOWED and not a_bite:
        offer.forbidden = offer.forbidden or MINDLESS


def _shamble(game: Game, offer: Offer) -> None:
    leader, prey = offer.figure, offer.value
    game.say("{who} scents {prey}.", leader, rule=RULE, prey=prey)
    horde = [z for z in horde_of(game, leader) if z.present and (z is leader or game.start_turn(z))]
    if game.space.mapped:  # the nearest first, to make room for the rest
        horde.sort(key=lambda zombie: game.space.distance(zombie, prey))
    biting = [zombie for zombie in horde if _close_in(game, zombie, prey)]
    for mob in _bites_by_victim(game, biting, prey):
        _bite_together(game, [bite for bite in mob if bite.attacker.able and bite.target.awake])


def _close_in(game: Game, zombie: Figure, prey: Figure) -> bool:
    """Move a zombie toward the prey, or have it recover. Return whether it may bite afterwards."""
    zombie.acted = True
    if not zombie.able:
        for condition in (DAZED, DUCKED, KNOCKED_DOWN) if zombie.awake else ():
            game.clear(zombie, condition, because=RULE, words="rises" if condition == KNOCKED_DOWN else "")
        return False
    if not ("move" in zombie.cannot or _bites(game, zombie)):
        inches = game.stride(zombie, Pace(inches=game.options(Options).shamble))
        game.move(zombie, game.space.route(zombie, prey.at, inches), rule=RULE, verb="shambles")
    return zombie.able


def _bites(game: Game, zombie: Figure) -> list[Attack]:
    """Return a zombie's attacks on enemies in contact, as the attack provider in play offers them."""
    touched = [other for other in game.space.contacts(zombie) if other in game.enemies(zombie)]
    offered = game.offers(zombie, free=True, only=Kind.FIGHT, targets=touched) if touched else []
    return [offer.attack for offer in offered if offer.attack]


def _bites_by_victim(game: Game, zombies: list[Figure], prey: Figure) -> list[list[Attack]]:
    """Pick one bite for each zombie, preferring the horde's `prey`, and group the bites by victim."""
    mobs: dict[Figure, list[Attack]] = {}
    for zombie in zombies:
        if bites := _bites(game, zombie):
            bite = max(bites, key=lambda bite: bite.target is prey)
            mobs.setdefault(bite.target, []).append(bite)
    return list(mobs.values())


def _bite_together(game: Game, mob: list[Attack]) -> None:
    if not mob:
        return
    bite, *others = mob
    bite.verb = "goes for"
    if others:
        game.say("{name} is mobbed by {count} of them.", bite.target, count=len(mob))
        bite.modifiers += (Modifier("the mob", len(others) * game.options(Options).each_adds, MOB),)
    game.attack(bite)


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Have a bot always shamble, and prefer the nearest enemy."""
    if option.name != SHAMBLE or option.figure is None:
        return None
    return 0.3 + 1 / (1 + (view.distance(option.figure, option.value) or 0.0))
