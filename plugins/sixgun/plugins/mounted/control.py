"""Keeping a horse in hand, and what it does when the rider cannot."""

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

from .numbers import Keys, Options
from .saddle import unhorse
from .state import BOLTING, MOUNTED, Horses

RULE, LOST = "MO-3", "MO-4"


def passes_control(game: Game, rider: Figure, why: str) -> bool:
    """The bare roll. `why` follows the word Control: `after the jump`."""
    options, keys = game.options(Options), game.keys(Keys, rider)
    skill = Modifier(f"{keys.rider or options.default_grade} rider", options.grade(keys).control, RULE)
    roll = game.prepare("control", rider, skill)

    def passes(faces: tuple[int, ...]) -> bool:
        return options.holds(faces[0], roll.steps)

    game.throw(roll, 1, rule=RULE, passes=passes, caption=f"{rider} rolls for control {why}, with")
    return bool(roll.skipped or roll.passed)


def keeps_control(game: Game, rider: Figure, why: str) -> bool:
    """Roll, and take the consequences. A horse that is bolting has no control left to lose."""
    if MOUNTED not in rider.conditions or BOLTING in rider.conditions:
        return False
    if passes_control(game, rider, why):
        game.say("{who} keeps the horse in hand.", rider, rule=RULE, tone=Tone.VERDICT)
        return True
    game.say("{who} loses control.", rider, rule=RULE, tone=Tone.VERDICT)
    _plays_up(game, rider)
    return False


def _plays_up(game: Game, rider: Figure) -> None:
    options = game.options(Options)
    game.part(Horses).stop(rider)
    does = options.lost_control[game.d6("lost control", rider, LOST) - 1]
    game.say("The horse {does}.", rider, rule=LOST, does=does)
    if does == "rears":
        game.impose(rider, DAZED, because=LOST)
    elif does == "bolts":
        game.impose(rider, BOLTING, because=LOST)
    elif game.d6("staying on", rider, LOST) <= options.buck_throws:
        throw(game, rider)
    else:
        game.say("{who} hangs on.", rider, rule=LOST, tone=Tone.SEQUEL)


def throw(game: Game, rider: Figure, *, loose: bool = True) -> None:
    game.say("{who} is thrown.", rider, rule=LOST, tone=Tone.SEQUEL)
    unhorse(game, rider, loose=loose)
    game.impose(rider, KNOCKED_DOWN, because=LOST, words="")
    game.inflict([Hit(rider, "fall", power=game.options(Options).fall_power)])


def unsettle(game: Game, figure: Figure, why: str) -> None:
    """Call for a control roll when the attack is over: just one, however many causes it gives."""
    if MOUNTED in figure.conditions:
        game.part(Horses).unsettled.setdefault(figure.name, why)


def settle(game: Game) -> None:
    unsettled = game.part(Horses).unsettled
    while unsettled:
        name = next(iter(unsettled))
        keeps_control(game, game.figures[name], unsettled.pop(name))


@hookimpl
def adjust_attack(game: Game, attack: Attack) -> None:
    if MOUNTED in attack.attacker.conditions:
        game.part(Horses).note_attack(game, attack.attacker)
    if attack.kind is Kind.FIGHT:
        for figure in (attack.attacker, attack.target):
            unsettle(game, figure, "after the fight")


@on(Harmed)
def a_wound_unsettles(game: Game, event: Harmed) -> None:
    if event.harm.severity.wounds:
        unsettle(game, event.figure, "after the wound")


@on(HitsTaken, Acted, TurnEnded)
def the_attack_is_over(game: Game, event: HitsTaken | Acted | TurnEnded) -> None:
    settle(game)
