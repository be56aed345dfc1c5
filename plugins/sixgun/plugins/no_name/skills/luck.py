"""The Lucky skill: once a game, a figure may re-roll one of its own rolls."""

from attrs import define

from sixgun.core import Game, Option, Roll, hookimpl

from .numbers import RULE
from .state import UsedSkills

LUCKY_TRAIT = "lucky"


@define(eq=False, kw_only=True)
class RerollOption(Option):
    """The option to re-roll. `value` is the name of the roll, and `faces` are the dice as they fell."""

    faces: tuple[int, ...]


@hookimpl
def review_roll(game: Game, roll: Roll) -> None:
    figure, spent = roll.figure, game.part(UsedSkills)
    if not figure.has(LUCKY_TRAIT) or spent.uses_left(figure, LUCKY_TRAIT) <= 0 or not _may_reroll(roll):
        return
    shown = f" ({' '.join(map(str, roll.faces))})" if roll.faces else ""
    options = [
        Option("decline", "Let it stand", figure),
        RerollOption(LUCKY_TRAIT, "Use the luck, and try again", figure, roll.name, faces=roll.faces),
    ]
    prompt = f"{figure} is Lucky. Make that {roll.name} roll{shown} again?"
    if game.choose(figure.side, prompt, options).name == LUCKY_TRAIT:
        spent.spend(figure, LUCKY_TRAIT)
        game.reroll(roll, RULE, "for luck")


def _may_reroll(roll: Roll) -> bool:
    """Return whether the roll failed or could be higher, and is one that luck may re-roll.

    Luck does not apply to plain dice, to a roll about a hidden enemy, or to a roll already re-rolled.
    """
    if roll.name == "plain" or roll.about or roll.rerolled:
        return False
    return any(face < roll.sides for face in roll.faces) if roll.passed is None else not roll.passed
