"""What wooden and solid cover keep safe."""

import re

from sixgun.core import DUCKED, Cover, Figure, Game, GunState, Hit, HitsTaken, Stage, Tone, hookimpl, on

from .numbers import Options

RULE = "NN-45"

_STOPPED = {Cover.SOLID: "{hit} glances off {cover}.", Cover.WOODEN: "{hit} splinters {cover}."}
_ARTICLE = re.compile(r"^(?:an?|some) ")


def protects(game: Game, hit: Hit, location: str) -> bool:
    if not hit.cover.hard or location == "head":
        return False
    options = game.options(Options)
    if hit.attack and hit.attack.situation.corner:
        return location not in options.shows_at_a_corner and location not in _gun_arms(game, hit.target)
    return location not in options.shows_over_cover


def _gun_arms(game: Game, figure: Figure) -> list[str]:
    arms = figure.arms
    long_gun = any(game.rules.weapons[w.name].long and w.state is not GunState.RUINED for w in figure.weapons)
    return arms if long_gun else arms[:1]


def gets_through(game: Game, hit: Hit) -> bool:
    """Tell what becomes of a hit that strikes the cover."""
    through = (
        hit.cover is not Cover.SOLID
        and game.d6("through the cover", hit.target, RULE) <= game.options(Options).through_wood
    )
    name = hit.attack.situation.cover_name if hit.attack else ""
    told = "{hit} goes through {cover}." if through else _STOPPED.get(hit.cover, "{hit} is lost in {cover}.")
    cover = _ARTICLE.sub("the ", name) or "the cover"
    game.say(told, hit.target, rule=RULE, tone=Tone.SEQUEL, hit=hit.called, cover=cover)
    if through:
        hit.called = "It"
    return through


@hookimpl
def adjust_hit(game: Game, hit: Hit, stage: Stage) -> None:
    """Covering fire that gets through has no more cover to pass, wherever it lands."""
    if hit.on_cover and stage is Stage.MODIFY and not hit.stopped and gets_through(game, hit):
        hit.on_cover, hit.cover = False, Cover.NONE
        hit.power += game.options(Options).through_wood_effect


@on(HitsTaken)
def a_stopped_shot_makes_him_duck(game: Game, event: HitsTaken) -> None:
    """He ducks once the whole attack has landed, since its other hits find him as he stood."""
    for hit in event.hits:
        if hit.stopped == RULE and hit.target.awake:
            game.impose(hit.target, DUCKED, because=RULE)
