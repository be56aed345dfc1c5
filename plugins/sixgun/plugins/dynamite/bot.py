"""Bots' estimates for using dynamite, and for standing near a lit stick or a fire. A sure hit scores 1."""

from sixgun.core import (
    BROKEN,
    Cover,
    Figure,
    Game,
    Marker,
    Offer,
    Option,
    Place,
    Point,
    Sight,
    View,
    hookimpl,
)

from .blast import PRISONER_TAG, predicted_hits
from .lobbing import LOB, RangeGuess, predicted_landing
from .numbers import Options
from .placing import PLACE, RUN_BACK, predicted_placing
from .sticks import FIRE_MARKER, STICK_MARKER
from .throwing_back import ThrowBackOffer

_SCORE_WITHOUT_POINT = 0.01  # above 0, so that a bot goes on to score each spot on the map
_REJECTED_SCORE = -1.0
_COST_OF_USING_A_STICK = 0.3
_LOB_SCORE_AT_REAL_TABLE = 0.2

_CHANCE_TO_SURVIVE_HIT = 0.6
_FIGURE_VALUE = 1.6  # the score for putting one figure out of the fight
_COVERED_TARGET_FACTOR = 1.5
_IMMOBILE_TARGET_FACTOR = 1.3

_LOB_HIT_CHANCE = 0.5  # the chance that a lob catches a figure at the point aimed at
_SCATTER_MARGIN_INCHES = 5.5  # how far beyond the blast's edge a lob is still a danger
_FRIEND_MARGIN_INCHES = 2.5  # no lob may land with a friend this near the blast's edge
_CHANCE_TO_STAY = 0.8  # the chance that a figure is still there when the fuse ends
_LOST_ARM_IN_HITS = 2  # losing an arm is scored as this many more hits
_WALL_BREACH_SCORE = 0.5
_PLACING_SEARCH_INCHES = 6.0  # figures this near a placed stick are considered in its score

_COST_OF_STANDING_IN_BLAST = 1.3
_BLAST_MARGIN_INCHES = 1.5  # how far beyond the blast's edge a place still counts as dangerous
_BEHIND_WALL_FACTOR = 0.4  # multiplies the danger at a place that is out of the stick's sight
_COST_OF_STANDING_IN_FIRE = 0.3
_FIRE_DANGER_INCHES = 4.5
_ANY_DISTANCE_INCHES = 1000.0


@hookimpl
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    if option.where and option.where.purpose == "move":
        return _score_move(view, option, point)
    if isinstance(option, Offer) and (option.name, option.rule) in ((LOB, "DY-2"), (PLACE, "DY-11")):
        return (blast_worth if option.name == LOB else _score_placing)(view, option, point)
    if isinstance(option, ThrowBackOffer):
        return _score_throw_back(view, option)
    if isinstance(option, RangeGuess):
        return -option.out_by
    return _score_move(view, option, option.value) if option.name == RUN_BACK else None


def _score_move(view: View, option: Option, point: Point | None) -> float | None:
    """Score a move by how much it reduces the danger to the figure from lit sticks and fires."""
    figure = option.figure
    dangers = [marker for marker in view.markers if marker.kind in (STICK_MARKER, FIRE_MARKER)]
    if not (dangers and figure and figure.at):
        return None
    here = _danger_at(view, dangers, figure)
    if point is None:
        return here
    there = _danger_at(view, dangers, point)
    run = here > there and view.run(figure, view.distance(figure, point) or 0.0, view.bearing(figure, point))
    if run and run.blocked:  # average the danger at the wall and where the figure would get to in the end
        if isinstance(option, Offer) and option.turn and option.where:
            space, detour = _terrain_of(option).space, option.where.detour
            route = space.route(figure, point, _ANY_DISTANCE_INCHES, detour=detour, expected=True)
            there = _danger_at(view, dangers, route.points[-1])
        there = (there + _danger_at(view, dangers, run.points[-1])) / 2
    return here - there


def _danger_at(view: View, markers: list[Marker], place: Place) -> float:
    """Return the danger at a place from the given lit sticks and fires.

    A fire's marker is in the middle of its building, so a place near the marker and in its sight is taken to
    be inside.
    """
    radius, total = view.options(Options).blast_radius, 0.0
    for marker in markers:
        off = view.distance(marker, place) or 0.0
        if marker.kind == FIRE_MARKER:
            total += _COST_OF_STANDING_IN_FIRE * (off <= _FIRE_DANGER_INCHES and view.clear(marker, place))
        elif off < radius + _BLAST_MARGIN_INCHES:
            share = (
                1 - 0.2 * off / radius
                if off <= radius
                else 0.4 * (radius + _BLAST_MARGIN_INCHES - off) / _BLAST_MARGIN_INCHES
            )
            total += (
                _COST_OF_STANDING_IN_BLAST
                * share
                * (1.0 if view.clear(marker, place) else _BEHIND_WALL_FACTOR)
            )
    return total


def _expected_loss(hits: int) -> float:
    """Return the value lost by a figure that takes `hits`. Each further hit adds less."""
    return _FIGURE_VALUE * (1 - _CHANCE_TO_SURVIVE_HIT**hits)


def _terrain_of(offer: Offer) -> Game:
    """Return the offer's game, in which to trace walls and cover. Figures come from the view alone."""
    if offer.turn is None:
        raise ValueError(f"the offer {offer.name!r} did not come from the `offers` hook")
    return offer.turn.game


def blast_worth(
    view: View,
    offer: Offer,
    point: Point | None,
    *,
    longest: float | None = None,
    radius: float | None = None,
    hits: int | None = None,
) -> float:
    """Return what it is worth to `throw` something that explodes, as the answer of `appraise` for `offer`.

    It weighs walls, cover and scatter, and is below 0 if a friend is in danger. `view` and `point` are those
    of `appraise`, and `longest` is as for `throw`. The blast is a stick's, unless `radius` gives its size in
    inches, or `hits` the most hits that one figure takes.
    """
    if not view.mapped:
        return _LOB_SCORE_AT_REAL_TABLE
    if point is None:
        return _SCORE_WITHOUT_POINT
    game, total = _terrain_of(offer), 0.0
    stick = predicted_landing(game, offer, point, longest)
    radius = view.options(Options).blast_radius if radius is None else radius
    for other in view.within(stick, radius + _SCATTER_MARGIN_INCHES):
        off, taken = view.distance(stick, other) or 0.0, predicted_hits(game, stick, other)
        loss = (
            _expected_loss(taken if hits is None else min(taken, hits))
            * _LOB_HIT_CHANCE
            * (1 - off / (radius + _SCATTER_MARGIN_INCHES))
        )
        if view.hostile(offer.figure, other):
            total += loss * _target_factor(view, offer.figure, other)
        elif PRISONER_TAG in other.tags and other is not offer.figure:
            total -= loss
        elif off <= radius + _FRIEND_MARGIN_INCHES:
            return _REJECTED_SCORE - _COST_OF_USING_A_STICK
        else:
            total -= 2 * loss
    return total - _COST_OF_USING_A_STICK


def _score_placing(view: View, offer: Offer, point: Point | None) -> float:
    """Score a placed stick. Only enemies behind a wall count, since others would see it and leave."""
    if not view.mapped:
        return -_COST_OF_USING_A_STICK
    if point is None:
        return _SCORE_WITHOUT_POINT
    game, options, total = _terrain_of(offer), view.options(Options), 0.0
    if (stick := predicted_placing(game, offer, point)) is None:
        return _REJECTED_SCORE
    breaches = bool(game.space.terrain(stick, options.touching, "building"))
    for other in view.within(stick, _PLACING_SEARCH_INCHES):
        hits = predicted_hits(game, stick, other)
        loss = (
            _expected_loss(hits)
            * _CHANCE_TO_STAY
            * ((view.distance(stick, other) or 0.0) <= options.blast_radius)
        )
        if not view.hostile(offer.figure, other):
            total -= 0.0 if other is offer.figure else 2 * loss
        elif hits == options.hits_in_building and other.awake:
            total += loss + _WALL_BREACH_SCORE * breaches
    return total - _COST_OF_USING_A_STICK


def _target_factor(view: View, thrower: Figure, enemy: Figure) -> float:
    """Return how much an enemy is worth as a target for dynamite, where an enemy in the open is 1."""
    if not enemy.awake or BROKEN in enemy.conditions:
        return 0.05
    seen = view.situation(thrower, enemy)
    covered = seen and (seen.sight is not Sight.CLEAR or seen.cover is not Cover.NONE)
    stuck = not enemy.able or "move" in enemy.cannot
    return (_COVERED_TARGET_FACTOR if covered else 1.0) * (_IMMOBILE_TARGET_FACTOR if stuck else 1.0)


def _score_throw_back(view: View, grab: ThrowBackOffer) -> float:
    """Return the expected loss from leaving the stick, less that from its exploding in the figure's hand."""
    options, figure = view.options(Options), grab.figure
    if_left = in_hand = 0.0
    for other, hits in grab.victims:
        loss = -_expected_loss(hits) if view.hostile(figure, other) else _expected_loss(hits)
        if_left += _CHANCE_TO_STAY * loss
        in_hand += 0.0 if other is figure else loss
    in_hand += _expected_loss(options.hits + _LOST_ARM_IN_HITS)
    return if_left - in_hand * (1 - options.throws_back / 6)
