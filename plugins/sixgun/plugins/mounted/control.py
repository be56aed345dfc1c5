"""Control rolls, and what a horse does when its rider fails a control roll."""

from typing import Literal

from sixgun.core import (
    DAZED,
    KNOCKED_DOWN,
    Acted,
    Attack,
    Figure,
    Game,
    Harmed,
    Hit,
    HitsTaken,
    Kind,
    Modifier,
    Tone,
    TurnEnded,
    hookimpl,
    on,
)

from .mounting import unhorse
from .numbers import Keys, Options
from .state import BOLTING, MOUNTED, Horses

RULE, LOST_CONTROL_RULE = "MO-3", "MO-4"


def roll_for_control(game: Game, rider: Figure, why: str) -> bool:
    """Have `rider`, who need not be mounted, roll for control (MO-3), and return whether he keeps it.

    The caller says what comes of it. `why` ends the roll's caption, as in `after the jump`.
    """
    options, keys = game.options(Options), game.keys(Keys, rider)
    skill = Modifier(f"{keys.rider or options.default_grade} rider", options.control_steps(keys), RULE)
    roll = game.prepare("control", rider, skill)

    def passes(faces: tuple[int, ...]) -> bool:
        return options.passes_control_roll(faces[0], roll.steps)

    game.throw(roll, 1, rule=RULE, passes=passes, caption=f"{rider} rolls for control {why}, with")
    return bool(roll.skipped or roll.passed)


def roll_to_keep_control(game: Game, rider: Figure, why: str) -> None:
    """Make a control roll, and apply a failure. A figure on foot or on a bolting horse makes no roll."""
    if MOUNTED not in rider.conditions or BOLTING in rider.conditions:
        return
    if roll_for_control(game, rider, why):
        game.say("{who} keeps the horse in hand.", rider, rule=RULE, tone=Tone.VERDICT)
    else:
        game.say("{who} loses control.", rider, rule=RULE, tone=Tone.VERDICT)
        _lose_control(game, rider)


def roll_for_horse(game: Game, rider: Figure) -> Literal["bucks", "rears", "bolts"]:
    """Roll for what a horse does when `rider` loses control (MO-4). The caller narrates and applies it."""
    return game.options(Options).lost_control[game.d6("lost control", rider, LOST_CONTROL_RULE) - 1]


def _lose_control(game: Game, rider: Figure) -> None:
    options = game.options(Options)
    game.part(Horses).end_ride(rider)
    does = roll_for_horse(game, rider)
    game.say("The horse {does}.", rider, rule=LOST_CONTROL_RULE, does=does)
    if does == "rears":
        game.impose(rider, DAZED, because=LOST_CONTROL_RULE)
    elif does == "bolts":
        game.impose(rider, BOLTING, because=LOST_CONTROL_RULE)
    elif game.d6("staying on", rider, LOST_CONTROL_RULE) <= options.buck_throws:
        throw_rider(game, rider)
    else:
        game.say("{who} hangs on.", rider, rule=LOST_CONTROL_RULE, tone=Tone.SEQUEL)


def throw_rider(game: Game, rider: Figure, *, loose: bool = True) -> None:
    """Throw `rider` to the ground where he is: he is knocked down, and takes the hit of a fall (MO-4).

    If he is mounted he loses his horse, which leaves the game unless it is left `loose`.
    """
    game.say("{who} is thrown.", rider, rule=LOST_CONTROL_RULE, tone=Tone.SEQUEL)
    unhorse(game, rider, loose=loose)
    game.impose(rider, KNOCKED_DOWN, because=LOST_CONTROL_RULE, words="")
    game.inflict([Hit(rider, "fall", power=game.options(Options).fall_power)])


def queue_control_roll(game: Game, figure: Figure, why: str) -> None:
    """Have a rider roll for control when the current attack is over. Several causes give only one roll."""
    if MOUNTED in figure.conditions:
        game.part(Horses).unsettled.setdefault(figure.name, why)


def make_queued_control_rolls(game: Game) -> None:
    unsettled = game.part(Horses).unsettled
    while unsettled:
        name = next(iter(unsettled))
        roll_to_keep_control(game, game.figures[name], unsettled.pop(name))


@hookimpl
def adjust_attack(game: Game, attack: Attack) -> None:
    if MOUNTED in attack.attacker.conditions:
        game.part(Horses).note_attack(game, attack.attacker)
    if attack.kind is Kind.FIGHT and "practice" not in attack.tags:
        # What the attacker's horse does afterwards alters no odds, and would make them too many to count.
        for figure in (attack.target,) if game.supposed else (attack.attacker, attack.target):
            queue_control_roll(game, figure, "after the fight")


@on(Harmed)
def queue_roll_for_wound(game: Game, event: Harmed) -> None:
    if event.harm.severity.wounds:
        queue_control_roll(game, event.figure, "after the wound")


@on(HitsTaken, Acted, TurnEnded)
def settle_control_after_attack(game: Game, event: HitsTaken | Acted | TurnEnded) -> None:
    make_queued_control_rolls(game)
