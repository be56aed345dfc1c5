"""The dodge: offering it, stopping the hits that it avoids, and its saved state."""

from attrs import Factory, define, frozen

from sixgun.core import (
    Acted,
    Attack,
    AttackEnded,
    Game,
    Hit,
    HitsTaken,
    Kind,
    Option,
    Part,
    Roll,
    RoundEnded,
    Tone,
    TurnStarted,
    hookimpl,
    on,
)
from sixgun.plugins.unit_rules.checks import HUNKERED, check

RULE = "UN-12"
QUICK_AND_DEAD = "quick-and-dead"
"""The name of the trait, and the entry in `Figure.used` of a figure that has tried a dodge this round."""
DODGE = "dodge"
"""The name of the option to dodge, and the tag of a hit that was dodged."""


@frozen
class WeaponRow:
    """One weapon's numbers, from the `[weapons]` of quick_and_dead.toml."""

    shots_can_be_dodged: bool = True
    """False for a gun that fills an area with shot, whether or not the attack provider gives it a spread."""


@define
class Dodge:
    """A successful dodge. It lasts for the rest of the attacker's action, which may hold several attacks."""

    figure: str = ""
    attacker: str = ""
    depth: int = 0
    """The `Game.depth` of the attacker's action. A reaction that interrupts the action has a greater depth.
    """


@define
class Dodges(Part):
    """The plugin's saved state. `made` holds the successful dodges that are still in effect."""

    made: list[Dodge] = Factory(list)


@hookimpl(trylast=True)
def adjust_attack(game: Game, attack: Attack) -> None:
    """Ask the target whether to dodge, and make its Quick check.

    The dodge is not an `Offer`, because taking an action would spoil an aim and set off other reactions.
    """
    figure = attack.target
    if not figure.has(QUICK_AND_DEAD) or not _may_dodge(game, attack):
        return
    options = [Option(DODGE, "Check Quick to dodge", figure), Option("decline", "Save it for later", figure)]
    by = "" if game.concealed(attack.attacker, figure.side) else f" by {attack.attacker}"
    if game.choose(figure.side, f"{figure} is attacked{by}. Dodge?", options).name != DODGE:
        return
    figure.used.append(QUICK_AND_DEAD)
    game.say("{name} tries to dodge.", figure, rule=RULE)
    if check(game, figure, "quick", rule=RULE, attack=attack).passed:
        game.part(Dodges).made.append(Dodge(figure.name, attack.attacker.name, game.depth))
        game.impose(figure, HUNKERED, because=RULE, words="dives aside, and hunkers down")
    else:
        game.say("Too slow.", figure, rule=RULE, tone=Tone.VERDICT)


def _may_dodge(game: Game, attack: Attack) -> bool:
    figure = attack.target
    return (
        figure.able
        and "move" not in figure.cannot
        and HUNKERED not in figure.conditions
        and QUICK_AND_DEAD not in figure.used
        and game.hostile(figure, attack.attacker)
        and "template" not in attack.tags
        and "further" not in attack.tags
        and (attack.kind is not Kind.SHOOT or game.row(WeaponRow, attack.weapon.name).shots_can_be_dodged)
    )


def _was_dodged(game: Game, attack: Attack | None, target: str) -> bool:
    made = game.part(Dodges).made
    return bool(made and attack and Dodge(target, attack.attacker.name, game.depth) in made)


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    if roll.attack and _was_dodged(game, roll.attack, roll.attack.target.name):
        roll.cancel(HUNKERED)
        if roll.name in ("save", "defend") and roll.figure is roll.attack.target:
            roll.skipped = RULE


@hookimpl(tryfirst=True)
def adjust_hit(game: Game, hit: Hit) -> None:
    """Stop a dodged hit before any other rule can turn it aside, as onto the figure's horse."""
    if not hit.stopped and (DODGE in hit.tags or _was_dodged(game, hit.attack, hit.target.name)):
        hit.stopped = RULE


@on(HitsTaken)
def narrate_dodged_hits(game: Game, event: HitsTaken) -> None:
    if dodged := [hit for hit in event.hits if hit.stopped == RULE]:
        first, words = dodged[0], "{it} finds only the place where {name} stood."
        it = first.called if len(dodged) == 1 else f"Every {first.kind}"
        game.say(words, first.target, rule=RULE, tone=Tone.SEQUEL, it=it)


@on(AttackEnded)
def tag_dodged_hits(game: Game, event: AttackEnded) -> None:
    """Tag the hits that were dodged, since within `game.together()` they land after the dodge has ended."""
    for hit in event.hits:
        if _was_dodged(game, hit.attack, hit.target.name):
            hit.tags += (DODGE,)


@on(Acted, TurnStarted, RoundEnded)
def end_dodges(game: Game, event: Acted | TurnStarted | RoundEnded) -> None:
    if made := game.part(Dodges).made:
        made[:] = [dodge for dodge in made if dodge.depth < game.depth]
