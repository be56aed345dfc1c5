"""Lucky: once a game, a figure makes one of its rolls again."""

from attrs import define

from sixgun.core import Game, Option, Roll, View, hookimpl

from .numbers import RULE
from .state import Spent

LUCKY = "lucky"

_SAVES = ("morale", "save", "defend", "grit")
_A_GOOD_POOL = 4


@define(eq=False, kw_only=True)
class SecondTry(Option):
    """Its `value` is the name of the roll."""

    faces: tuple[int, ...]


@hookimpl
def review_roll(game: Game, roll: Roll) -> None:
    figure, spent = roll.figure, game.part(Spent)
    if not figure.has(LUCKY) or spent.left(figure, LUCKY) <= 0 or not _could_be_better(roll):
        return
    shown = f" ({' '.join(map(str, roll.faces))})" if roll.faces else ""
    options = [
        Option("decline", "Let it stand", figure),
        SecondTry(LUCKY, "Use the luck, and try again", figure, roll.name, faces=roll.faces),
    ]
    prompt = f"{figure} is Lucky. Make that {roll.name} roll{shown} again?"
    if game.choose(figure.side, prompt, options).name == LUCKY:
        spent.spend(figure, LUCKY)
        game.reroll(roll, RULE, "for luck")


def _could_be_better(roll: Roll) -> bool:
    """Plain dice are not the figure's own, and its side knows nothing of a roll about a hidden enemy."""
    if roll.name == "plain" or roll.about or roll.rerolled:
        return False
    return any(face < roll.sides for face in roll.faces) if roll.passed is None else not roll.passed


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Spend it to stay in the fight, or on an attack that deserved better. Never on a move."""
    if not isinstance(option, SecondTry):
        return None
    if option.value in _SAVES or (option.value == "draw" and 6 not in option.faces):
        return 0.4
    a_fair_chance = len(option.faces) >= _A_GOOD_POOL or len(option.faces) <= 1  # a d10, or a card
    return 0.2 if option.value in ("shoot", "fight") and a_fair_chance else -0.2
