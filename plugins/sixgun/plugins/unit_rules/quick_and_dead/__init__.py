"""The Quick and the Dead: once a round, a figure may throw itself out of the way of an attack."""

from pathlib import Path

from attrs import Factory, define

from sixgun.core import (
    Acted,
    Attack,
    AttackEnded,
    Game,
    Hit,
    Manifest,
    Option,
    Part,
    Roll,
    RoundEnded,
    Tone,
    TurnStarted,
    View,
    Wakes,
    hookimpl,
    on,
)
from sixgun.plugins.unit_rules.checks import HUNKERED, attribute, check, odds

RULE = "UN-12"
QUICK_AND_DEAD = "quick-and-dead"
DODGE = "dodge"


@define
class Dodge:
    """It lasts for the rest of the attacker's action, which may hold several attacks."""

    figure: str = ""
    attacker: str = ""
    depth: int = 0
    """How deep among reactions that action is. Any that interrupts it is deeper."""


@define
class Dodges(Part):
    made: list[Dodge] = Factory(list)


MANIFEST = Manifest(
    name="quick-and-dead",
    summary="Once a round, a figure that is attacked may check Quick to get out of the way.",
    needs=("checks",),
    wakes=Wakes(traits=(QUICK_AND_DEAD,)),
    data=Path(__file__).with_name("quick_and_dead.toml"),
    traits=(QUICK_AND_DEAD,),
    state=Dodges,
)


@hookimpl(trylast=True)
def adjust_attack(game: Game, attack: Attack) -> None:
    """It is asked here, and is no `Offer`, since an action would spoil an aim and wake other reactions."""
    figure = attack.target
    if not figure.has(QUICK_AND_DEAD) or not _may_try(game, attack):
        return
    options = [Option(DODGE, "Check Quick to dodge", figure), Option("decline", "Save it for later", figure)]
    by = "" if game.concealed(attack.attacker, figure.side) else f" by {attack.attacker}"
    if game.choose(figure.side, f"{figure} is attacked{by}. Dodge?", options).name != DODGE:
        return
    figure.used.append(QUICK_AND_DEAD)
    game.say("{name} tries to dodge.", figure, rule=RULE)
    if check(game, figure, "quick", rule=RULE).passed:
        game.part(Dodges).made.append(Dodge(figure.name, attack.attacker.name, game.depth))
        game.impose(figure, HUNKERED, because=RULE, words="dives aside, and hunkers down")
    else:
        game.say("Too slow.", figure, rule=RULE, tone=Tone.VERDICT)


def _may_try(game: Game, attack: Attack) -> bool:
    figure = attack.target
    return (
        figure.able
        and HUNKERED not in figure.conditions
        and QUICK_AND_DEAD not in figure.used
        and game.hostile(figure, attack.attacker)
        and "template" not in attack.tags
        and "further" not in attack.tags
    )


def _dodged(game: Game, attack: Attack | None, target: str) -> bool:
    made = game.part(Dodges).made
    return bool(made and attack and Dodge(target, attack.attacker.name, game.depth) in made)


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    if roll.attack and _dodged(game, roll.attack, roll.attack.target.name):
        roll.cancel(HUNKERED)


@hookimpl
def adjust_hit(game: Game, hit: Hit) -> None:
    if not hit.stopped and (DODGE in hit.tags or _dodged(game, hit.attack, hit.target.name)):
        hit.stopped = RULE
        game.say(
            "{it} finds only the place where {name} stood.",
            hit.target,
            rule=RULE,
            tone=Tone.SEQUEL,
            it=hit.called,
        )


@on(AttackEnded)
def mark_held_hits(game: Game, event: AttackEnded) -> None:
    """Within `game.together()`, they land after the action is over."""
    for hit in event.hits:
        if _dodged(game, hit.attack, hit.target.name):
            hit.tags += (DODGE,)


@on(Acted, TurnStarted, RoundEnded)
def the_action_is_over(game: Game, event: Acted | TurnStarted | RoundEnded) -> None:
    if made := game.part(Dodges).made:
        made[:] = [dodge for dodge in made if dodge.depth < game.depth]


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """There may be no second attack to save it for."""
    if option.name == DODGE and option.figure:
        return 0.5 * odds(view, attribute(view, option.figure, "quick"))
    return None


__all__ = ["MANIFEST"]
