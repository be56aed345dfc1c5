"""What dynamite is worth to a bot, and how much it fears it."""

from sixgun.core import (
    BROKEN,
    Cover,
    Figure,
    Marker,
    Modifier,
    Option,
    Pace,
    Place,
    Point,
    Sight,
    View,
    hookimpl,
)

from .blast import PRISONER
from .lobbing import LOB, Guess
from .numbers import Options
from .placing import ARMS_LENGTH, RUN_BACK
from .sticks import FIRE, STICK, Charge
from .throwing_back import Grab

_LOOK_AROUND = 0.01
_NEVER = -1.0
_A_STICK = 0.3
_UNMEASURED_LOB = 0.2

_OUTLASTS_A_HIT = 0.6
_A_FIGURE = 1.6
_HARD_TO_SHOOT = 1.5
_SITTING_DUCK = 1.3

_ON_TARGET = 0.5  # the chance that a lob catches one who stands where it is aimed
_STRAYS = 5.5  # how far beyond the blast's edge a lob is still a danger
_TOO_CLOSE = 2.5  # beyond the blast's edge, for a friend
_STAYS_PUT = 0.8  # the chance that a figure is still there when the fuse ends
_IN_THE_HAND = 2  # the ruined arm, in hits
_A_BREACH = 0.5
_ROOM = 6.0

_A_BLAST = 1.3
_MARGIN = 1.5
_THROUGH_A_WALL = 0.4
_A_FIRE = 0.3
_FIRE_SPREADS = 4.5


@hookimpl
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    if option.where and option.where.purpose == "move":
        return _moving(view, option.figure, point)
    if isinstance(option, Charge):
        return _using_a_stick(view, option, point)
    if isinstance(option, Grab):
        return _throwing_back(view, option)
    if isinstance(option, Guess):
        return -option.out_by
    return _moving(view, option.figure, option.value) if option.name == RUN_BACK else None


def _moving(view: View, figure: Figure | None, point: Point | None) -> float | None:
    dangers = [marker for marker in view.markers if marker.kind in (STICK, FIRE)]
    if not (dangers and figure and figure.at):
        return None
    here = _danger(view, dangers, figure)
    if point is None:
        return here
    there = _danger(view, dangers, point)
    if here > there:  # the way round a wall may be too long, so count on only half the gain beyond it
        run = view.run(figure, view.distance(figure, point) or 0.0, view.bearing(figure, point))
        if run and run.blocked:
            there = (there + _danger(view, dangers, run.points[-1])) / 2
    return here - there


def _danger(view: View, markers: list[Marker], place: Place) -> float:
    """A fire's marker is in the middle of its building, so a place near it and in its sight is inside."""
    radius, total = view.options(Options).blast_radius, 0.0
    for marker in markers:
        off = view.distance(marker, place) or 0.0
        if marker.kind == FIRE:
            total += _A_FIRE * (off <= _FIRE_SPREADS and view.clear(marker, place))
        elif off < radius + _MARGIN:
            share = 1 - 0.2 * off / radius if off <= radius else 0.4 * (radius + _MARGIN - off) / _MARGIN
            total += _A_BLAST * share * (1.0 if view.clear(marker, place) else _THROUGH_A_WALL)
    return total


def _loss(hits: int) -> float:
    """Each hit matters less than the one before, since a figure can go down only once."""
    return _A_FIGURE * (1 - _OUTLASTS_A_HIT**hits)


def _using_a_stick(view: View, offer: Charge, point: Point | None) -> float:
    if not view.mapped:
        return _UNMEASURED_LOB if offer.name == LOB else -_A_STICK
    if point is None:
        return _LOOK_AROUND
    if (stick := offer.lands(offer, point)) is None:
        return _NEVER
    return (_lobbing if offer.name == LOB else _placing)(view, offer, stick) - _A_STICK


def _lobbing(view: View, offer: Charge, stick: Marker) -> float:
    radius, total = view.options(Options).blast_radius, 0.0
    for other in view.within(stick, radius + _STRAYS):
        off = view.distance(stick, other) or 0.0
        loss = _loss(offer.hits(stick, other)) * _ON_TARGET * (1 - off / (radius + _STRAYS))
        if view.hostile(offer.figure, other):
            total += loss * _prize(view, offer.figure, other)
        elif PRISONER in other.tags and other is not offer.figure:
            total -= loss
        elif off <= radius + _TOO_CLOSE:
            return _NEVER
        else:
            total -= 2 * loss
    return total


def _placing(view: View, offer: Charge, stick: Marker) -> float:
    """It is for an enemy behind a wall: anyone else can see it coming, and walk away."""
    options, total = view.options(Options), 0.0
    if not _time_to_run(view, offer, stick):
        return _NEVER
    for other in view.within(stick, _ROOM):
        hits = offer.hits(stick, other)
        loss = _loss(hits) * _STAYS_PUT * ((view.distance(stick, other) or 0.0) <= options.blast_radius)
        if not view.hostile(offer.figure, other):
            total -= 0.0 if other is offer.figure else 2 * loss
        elif hits == options.hits_in_building and other.awake:
            total += loss + _A_BREACH * offer.breaches(stick)
    return total


def _time_to_run(view: View, offer: Charge, stick: Marker) -> bool:
    """Wounds and bad going may leave too little of the move."""
    pace = offer.pace or Pace()
    steps = view.prepare("move", offer.figure, Modifier("move", pace.dice, None, ("base",))).steps
    if pace.dice:
        return steps > 2
    third, there = (pace.inches + steps) / 3, view.distance(offer.figure, stick) or 0.0
    return third > view.options(Options).blast_radius and there <= third + ARMS_LENGTH


def _prize(view: View, thrower: Figure, enemy: Figure) -> float:
    if not enemy.awake or BROKEN in enemy.conditions:
        return 0.05
    seen = view.situation(thrower, enemy)
    covered = seen and (seen.sight is not Sight.CLEAR or seen.cover is not Cover.NONE)
    stuck = not enemy.able or "move" in enemy.cannot
    return (_HARD_TO_SHOOT if covered else 1.0) * (_SITTING_DUCK if stuck else 1.0)


def _throwing_back(view: View, grab: Grab) -> float:
    options, figure = view.options(Options), grab.figure
    if_left = in_hand = 0.0
    for other, hits in grab.at_stake:
        loss = -_loss(hits) if view.hostile(figure, other) else _loss(hits)
        if_left += _STAYS_PUT * loss
        in_hand += 0.0 if other is figure else loss
    in_hand += _loss(options.hits + _IN_THE_HAND)
    return if_left - in_hand * (1 - options.throws_back / 6)
