"""Modifiers for shooting from horseback, riders' cover, and shots that hit the horse."""

from sixgun.core import Cover, Figure, Game, Hit, Roll, Sight, Situation, Stage, Tone, hookimpl

from .control import queue_control_roll, throw_rider
from .numbers import Options
from .state import MOUNTED, Horses, rider_of

FIRING_RULE, RULE = "MO-5", "MO-7"


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    figure = roll.figure
    if figure.moved and roll.name == "shoot" and MOUNTED in figure.conditions:
        dice = game.part(Horses).dice.get(figure.name, 0)
        roll.cancel("moving")
        roll.add("moving horse", dice * game.options(Options).shot_per_die, FIRING_RULE, "riding")


@hookimpl
def adjust_situation(game: Game, target: Figure, situation: Situation) -> None:
    """Remove the hard cover of a rider or a passenger, since it is only waist high. A corner still counts."""
    if (
        (target.large or target.carried_by)
        and situation.cover.hard
        and not situation.corner
        and rider_of(game, target)
    ):
        situation.cover, situation.cover_name = Cover.NONE, ""
        if situation.sight is Sight.DUCKED:
            situation.sight = Sight.CLEAR


@hookimpl
def adjust_hit(game: Game, hit: Hit, stage: Stage) -> None:
    if stage is not Stage.REDIRECT or hit.kind != "shot" or hit.stopped or hit.on_cover:
        return
    rider, options = rider_of(game, hit.target), game.options(Options)
    if rider is None or game.d6("horse or rider", rider, RULE) > options.strikes_horse:
        return
    hit.stopped = RULE
    falls = game.d6("the horse's wound", rider, RULE) >= options.fells_horse
    words = "{hit} brings down the horse under {name}." if falls else "{hit} stings the horse under {name}."
    game.say(words, rider, rule=RULE, tone=Tone.SEQUEL, hit=hit.called)
    if falls:
        throw_rider(game, rider, loose=False)
    else:
        queue_control_roll(game, rider, "as the horse is hit")
