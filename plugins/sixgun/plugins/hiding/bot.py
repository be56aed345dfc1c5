"""Bots' estimates for hiding: the value of staying hidden, of searching, and of following clues."""

from sixgun.core import BROKEN, PASS, Figure, Kind, Offer, Option, Point, View, hookimpl

from .shooting import MarkerShot
from .spotting import COVER_IN_REACH, SEARCH, blazes
from .state import HidingState, Keys, Result

_ROUNDS_TO_STAY_HIDDEN = 9  # after this a bot stops caring, so that a game ends
_MOVE_RISK = 0.9
_ACTION_RISK = 0.4
_BLAZING_RISK = 0.35

_MARKER_SHOT_FACTOR = 0.7  # less than 1, since the figure may be out of the line of fire
_FIRST_SEARCH = 0.1
_SEARCH_ON_A_CLUE = 0.25
_MOST_SEARCHES = 2
_NEAR_A_CLUE = 6.0
_DIRECTION_LASTS = 2  # rounds
_PER_INCH = 0.025
_SCORE_WITHOUT_POINT = 0.001  # above 0, so that a bot goes on to score the points


@hookimpl
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    if not isinstance(option, Offer) or option.grants_turn or option.name == PASS:
        return None
    figure = option.figure
    if BROKEN in figure.conditions:
        return None
    worth = 0.0
    if view.round < _ROUNDS_TO_STAY_HIDDEN and view.keys(Keys, figure).hidden:
        worth -= _risk_of_being_found(view, option)
    if isinstance(option, MarkerShot):
        return worth + (
            _MARKER_SHOT_FACTOR * view.worth(option.dummy_shot) if option.dummy_shot else _FIRST_SEARCH
        )
    if option.name == SEARCH:
        return worth + _score_search(view, option)
    if option.kind is Kind.MOVE and option.where:
        return worth + _score_move(view, figure, point)
    return worth


def _risk_of_being_found(view: View, offer: Offer) -> float:
    """Return the cost of an action that may reveal a hidden figure. The cost falls with each round."""
    if offer.figure.name in view.part(HidingState).found or not offer.figure.able:
        return 0.0
    risk = _MOVE_RISK if offer.kind is Kind.MOVE else _ACTION_RISK
    if offer.attack and blazes(offer.attack):
        risk += _BLAZING_RISK
    return risk * (1 - view.round / _ROUNDS_TO_STAY_HIDDEN)


def _distance_to_clue(view: View, place: Figure | Point) -> float | None:
    """Return the inches to the nearest position marker or recent direction marker, if there is one."""
    clues = view.part(HidingState).clues
    if not clues or not view.mapped:
        return None
    names = [
        c.marker for c in clues if c.result is Result.POSITION or view.round - c.round <= _DIRECTION_LASTS
    ]
    return min((view.distance(place, m) or 0.0 for m in view.markers if m.name in names), default=None)


def _score_search(view: View, offer: Offer) -> float:
    """Favour one Search from each place that has cover in range, and a second Search near a clue."""
    figure = offer.figure
    searches = view.part(HidingState).searches[view.side].get(figure.name, 0)
    if COVER_IN_REACH not in offer.tags or searches >= _MOST_SEARCHES:
        return -_FIRST_SEARCH
    if (inches := _distance_to_clue(view, figure)) is not None and inches <= _NEAR_A_CLUE:
        return _SEARCH_ON_A_CLUE
    if searches:
        return -_FIRST_SEARCH
    return _FIRST_SEARCH / 3 if _knows_of_unbroken_enemy(view, figure) else _FIRST_SEARCH


def _score_move(view: View, figure: Figure, point: Point | None) -> float:
    """Score a move by how much nearer it brings the figure to a clue."""
    here = _distance_to_clue(view, figure)
    if here is None:
        return 0.0
    if point is None:
        return _SCORE_WITHOUT_POINT
    gained = min(_NEAR_A_CLUE, here - (_distance_to_clue(view, point) or 0.0))
    return _PER_INCH * gained * (0.3 if _knows_of_unbroken_enemy(view, figure) else 1.0)


def _knows_of_unbroken_enemy(view: View, figure: Figure) -> bool:
    return any(BROKEN not in enemy.conditions for enemy in view.enemies(figure))
