"""Decides which hit locations wooden and solid cover protect, and whether a hit gets through the cover."""

import re

from sixgun.core import (
    DUCKED,
    Cover,
    Figure,
    Game,
    GunState,
    Hit,
    HitsTaken,
    Stage,
    Tone,
    hookimpl,
    hookspecs,
    on,
)

from .chart import locate
from .numbers import Options

RULE = "NN-45"
LOCATED_TAG = "located"
"""The tag of a hit whose location is found, and whose cover is settled."""

_STOPPED_NARRATION = {Cover.SOLID: "{hit} glances off {cover}.", Cover.WOODEN: "{hit} splinters {cover}."}
_LEADING_ARTICLE_PATTERN = re.compile(r"^(?:an?|some) ")


def protects_location(game: Game, hit: Hit, location: str) -> bool:
    """Return whether the target's cover shields this location from the hit."""
    if not hit.cover.hard:
        return False
    if hit.attack and (ruled := hit.attack.situation.protects) is not None:
        return location in ruled
    if location == "head":
        return False
    options = game.options(Options)
    if hit.attack and hit.attack.situation.corner:
        return location not in options.shows_at_a_corner and location not in _arms_exposed_at_corner(
            game, hit.target
        )
    return location not in options.shows_over_cover


def _arms_exposed_at_corner(game: Game, figure: Figure) -> list[str]:
    """Return the arms that the figure shows at a corner: both with a long gun, otherwise the better arm."""
    arms = figure.arms
    long_gun = any(game.rules.weapons[w.name].long and w.state is not GunState.RUINED for w in figure.weapons)
    return arms if long_gun else arms[:1]


def roll_to_get_through(game: Game, hit: Hit) -> bool:
    """Roll for a hit that strikes cover, narrate the result, and return whether the hit gets through."""
    through = (
        hit.cover is not Cover.SOLID
        and game.d6("through the cover", hit.target, RULE) <= game.options(Options).through_wood
    )
    name = hit.attack.situation.cover_name if hit.attack else ""
    told = (
        "{hit} goes through {cover}."
        if through
        else _STOPPED_NARRATION.get(hit.cover, "{hit} is lost in {cover}.")
    )
    cover = _LEADING_ARTICLE_PATTERN.sub("the ", name) or "the cover"
    game.say(told, hit.target, rule=RULE, tone=Tone.SEQUEL, hit=hit.called, cover=cover)
    if through:
        hit.called = "It"
    return through


def locate_and_settle_cover(game: Game, hit: Hit) -> None:
    """Find where a hit lands, unless that is done. Cover that protects the place stops it, or weakens it."""
    if LOCATED_TAG in hit.tags:
        return
    hit.location = locate(game, hit)
    hit.tags += (LOCATED_TAG,)
    if protects_location(game, hit, hit.location):
        if roll_to_get_through(game, hit):
            hit.power += game.options(Options).through_wood_effect
        else:
            hit.stopped = RULE


@hookimpl
def resolve_cover(game: Game, hit: Hit) -> bool | None:
    # An add-on that does damage without saying for which hits may mean to settle this one by its own table.
    if len(game.hooks.bound(hookspecs.resolve_damage)) > len(game.hooks.bound(hookspecs.resolve_cover)):
        return None
    if hit.severity is None and hit.kind != "blow":
        locate_and_settle_cover(game, hit)
    return True


@hookimpl
def adjust_hit(game: Game, hit: Hit, stage: Stage) -> None:
    """Roll for covering fire to get through the cover. If it does, no location is protected any more."""
    if hit.on_cover and stage is Stage.MODIFY and not hit.stopped and roll_to_get_through(game, hit):
        hit.on_cover, hit.cover = False, Cover.NONE
        hit.power += game.options(Options).through_wood_effect


@on(HitsTaken)
def duck_after_cover_stops_a_hit(game: Game, event: HitsTaken) -> None:
    """Make the target duck only after every hit has landed, so that it is not ducked for the later hits."""
    for hit in event.hits:
        if hit.stopped == RULE and hit.target.awake:
            game.impose(hit.target, DUCKED, because=RULE)
