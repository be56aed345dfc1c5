"""Bots' goals and scores for pursuing objectives, on a scale where a sure hit is 1."""

from collections.abc import Iterator

from sixgun.core import Figure, Goal, Offer, Option, Point, View, hookimpl, with_article

from . import bot_goals, bot_house_rules
from .definitions import Definitions, Objective
from .locks import UNLOCK
from .state import BLAST_TAG, Keys, ObjectivesState, Options
from .tokens import PICK_UP, PUT_DOWN, has_a_free_hand
from .zones import ESCAPE

_OBJECTIVE_ACTION_WORTH = 1.6
_BLAST_LOCK_WORTH = 0.95  # under 1, so that another plugin's -1 for a reckless throw prevails
_PRIORITY_TARGET_WORTH = 0.2
_DECISIVE_TARGET_WORTH = 0.6
"""What is added to an attack on a figure whose fall wins the game."""
_USELESS_ACTION_WORTH = -1.0
_STAY_BY_ESCORTED_WORTH = 0.5


@hookimpl
def goals(view: View, figure: Figure) -> Iterator[Goal]:
    """Yield goals at escorted friends, for what scores for the side, and at locks that hold its figures."""
    for other in view.figures:
        ours = other.side == figure.side and other is not figure
        if ours and other.at and other.awake and view.keys(Keys, other).escorted:
            yield Goal.near(
                other.name, other.at, view.options(Options).escort_within, _STAY_BY_ESCORTED_WORTH
            )
    if not figure.human:
        return
    for objective in _pursued(view, figure.side):
        if objective.wins or objective.points > 0:
            yield from objective.aim.goals(view, figure)
    own = [each.name for each in view.figures if each.side == figure.side]
    for lock, inside in view.part(ObjectivesState).locked.items():
        if any(name in own for name in inside):
            yield from bot_goals.to_open(view, figure, lock)
    yield from bot_house_rules.goals(view, figure)


@hookimpl
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    if not isinstance(option, Offer):
        return None
    figure = option.figure
    if option.attack:
        wanted = [each for each in _pursued(view, figure.side) if each.aim.wanted(view, option.attack.target)]
        return (
            _DECISIVE_TARGET_WORTH
            if any(each.wins for each in wanted)
            else _PRIORITY_TARGET_WORTH * bool(wanted)
        )
    if option.name in (PICK_UP, UNLOCK, ESCAPE):
        return _OBJECTIVE_ACTION_WORTH if _serves_a_goal(view, option) else _USELESS_ACTION_WORTH
    if point and BLAST_TAG in option.tags:
        return _BLAST_LOCK_WORTH * any(
            _blows_open(view, figure, point, name) for name in view.part(ObjectivesState).locked
        )
    return _USELESS_ACTION_WORTH if option.name == PUT_DOWN else None


def _pursued(view: View, side: str) -> list[Objective]:
    """Return the objectives of a side that are switched on."""
    return [objective for objective in view.options(Definitions).of(side) if view.in_force(objective.name)]


def _is_a_goal(view: View, figure: Figure, name: str) -> bool:
    """Return whether the zone, token or lock called `name` is one of the figure's goals."""
    return any(goal.name == with_article(name) for goal in view.goals(figure))


def _serves_a_goal(view: View, offer: Offer) -> bool:
    """Return whether picking up, unlocking or leaving serves one of the figure's goals.

    Only this plugin's goals are reasons to leave, or count at a real table. There a bot assumes that the
    tokens and locks that it wants are in reach, and that exits are not.
    """
    searches = offer.name == UNLOCK and view.options(Definitions).locks[offer.value].search
    if searches and not has_a_free_hand(view.part(ObjectivesState), view.options(Options), offer.figure):
        return False
    if view.mapped and offer.name != ESCAPE:
        return _is_a_goal(view, offer.figure, offer.value)
    may_be_there = view.mapped or offer.name != ESCAPE
    return may_be_there and any(goal.name == with_article(offer.value) for goal in goals(view, offer.figure))


def _blows_open(view: View, figure: Figure, point: Point, name: str) -> bool:
    """Return whether a blast at `point` is well within range of a lock that the figure wants open."""
    lock = view.options(Definitions).locks[name]
    near = lock.at and lock.blast and (view.distance(point, lock.at) or 0.0) <= lock.blast / 2
    return bool(near) and view.clear(figure, point) and _is_a_goal(view, figure, name)
