"""Fumbles: a shot that rolls too many 1s causes a mishap, such as a dropped gun."""

import math
from pathlib import Path
from typing import Literal

from attrs import field, frozen, validators

from sixgun.core import (
    KNOCKED_DOWN,
    Attack,
    Figure,
    Game,
    GunState,
    Hit,
    Manifest,
    Roll,
    Tone,
    hookimpl,
)

from . import bot, dropping
from .dropping import RULE

Mishap = Literal["own-leg", "nearest-figure", "drops-gun", "falls-over"]

_TAGS_THAT_NEVER_FUMBLE = ("further", "steady")


@frozen
class Options:
    ones: int = field(validator=[validators.ge(1), validators.le(200)])
    """How many 1s in a shot's roll make a fumble."""
    mishaps: tuple[Mishap, ...] = field(validator=[validators.min_len(6), validators.max_len(6)])
    """The result of a fumble, for each face of a d6."""


MANIFEST = Manifest(
    name="fumbles",
    summary="A shot with too many 1s hits the wrong man, or leaves the shooter or his gun on the ground.",
    data=Path(__file__).with_name("fumbles.toml"),
    options=Options,
    state=dropping.DroppedGuns,
    modules=(dropping, bot),
)

__all__ = ["MANIFEST"]


@hookimpl(trylast=True)
def review_roll(game: Game, roll: Roll) -> None:
    """Turn a shot with too many 1s into a mishap. This runs last, after any re-roll."""
    attack, options = roll.attack, game.options(Options)
    if roll.name != "shoot" or attack is None or roll.sides != 6 or roll.faces.count(1) < options.ones:
        return
    if "settled" in roll.tags or any(tag in attack.tags for tag in _TAGS_THAT_NEVER_FUMBLE):
        return
    roll.tags += ("settled",)
    shooter = attack.attacker
    if game.rules.weapons[attack.weapon.name].is_a("shotgun"):
        attack.weapon.state = GunState.EMPTY
    game.say("A fumble!", shooter, rule=RULE, tone=Tone.VERDICT, target=attack.target)
    match options.mishaps[game.d6("the fumble", shooter, RULE) - 1]:
        case "own-leg":
            game.say("{who} shoots {him}self in the leg.", shooter, rule=RULE)
            game.inflict([Hit(shooter, weapon=attack.weapon.name, power=attack.power, location="legs")])
        case "nearest-figure":
            _hit_nearest_figure(game, attack)
        case "drops-gun":
            dropping.drop_gun(game, shooter, attack.weapon)
        case "falls-over" if "fall" in roll.cancelled:
            game.say("{who} stumbles, but keeps {his} feet.", shooter, rule=RULE)
        case "falls-over":
            game.say("{who} trips over {his} own feet.", shooter, rule=RULE)
            game.impose(shooter, KNOCKED_DOWN, because=RULE, words="")


def _hit_nearest_figure(game: Game, attack: Attack) -> None:
    shooter = attack.attacker
    if other := _nearest_figure_in_sight(game, shooter):
        game.say("The shot flies wild, straight at {name}.", other, rule=RULE, by=shooter)
        game.inflict([Hit(other, "shot", shooter, attack.weapon.name, attack.power)])
    else:
        game.say("The shot flies wild.", shooter, rule=RULE)


def _nearest_figure_in_sight(game: Game, shooter: Figure) -> Figure | None:
    known = [
        f for f in game.present() if f.awake and f is not shooter and not game.concealed(f, shooter.side)
    ]
    if game.space.mapped:
        return next((f for f in game.space.within(shooter, math.inf, known) if game.sees(shooter, f)), None)
    nearest = game.ask_table(f"Who is nearest to {shooter}, and in sight?", [*known, "Nobody is in sight"])
    return nearest if isinstance(nearest, Figure) else None
