"""The skills that change hits and harm: Deadeye, Strong, Tough, Charmed and True grit."""

from sixgun.core import DAZED, Game, Harm, Hit, Severity, Stage, Tone, hookimpl, title

from .numbers import RULE, Options
from .state import UsedSkills


@hookimpl
def adjust_hit(game: Game, hit: Hit, stage: Stage) -> None:
    if stage is not Stage.MODIFY or hit.stopped:
        return
    options = game.options(Options)
    for figure, skill, power in (
        (hit.source if hit.kind == "shot" else None, "deadeye", options.deadeye),
        (hit.source if hit.kind == "blow" else None, "strong", options.strong),
        (hit.target, "tough", options.tough),
    ):
        if figure and (change := figure.traits.count(skill) * power):
            hit.power += change
            words, called = "{skill}: {change:+} power.", title(skill)
            game.say(words, figure, rule=RULE, tone=Tone.DETAIL, skill=called, change=change, on=hit.target)


@hookimpl(trylast=True)
def adjust_harm(game: Game, harm: Harm) -> None:
    """Apply Charmed and True grit. This runs last, to see the harm as other rules have left it."""
    figure = harm.hit.target
    if harm.severity is Severity.DEAD and game.part(UsedSkills).uses_left(figure, "charmed"):
        game.part(UsedSkills).spend(figure, "charmed")
        harm.severity, harm.points, harm.conditions, harm.rule = Severity.GRAZE, 0, [], RULE
        harm.words = "sure death to anyone else, but only a graze to a charmed life"
    elif harm.severity.wounds and DAZED in harm.conditions and figure.has("true-grit"):
        harm.conditions.remove(DAZED)
        game.say("True grit: the wound will not daze {name}.", figure, rule=RULE, tone=Tone.DETAIL)
