"""Bots' estimates for hiding: the value of staying hidden, of searching, and of following clues."""

from sixgun.core import BROKEN, PASS, Figure, Kind, Offer, Option, Point, View, hookimpl

from .shooting import MarkerShot
from .spotting import COVER_IN_REACH_TAG, SEARCH_OFFER, is_noisy
from .state import HidingState, Keys, SpottingResult

_ROUNDS_TO_STAY_HIDDEN = 9  # from this round on, a bot ignores the risk of being found, so that games end
_COST_OF_MOVING_WHILE_HIDDEN = 0.9
_COST_OF_ACTING_WHILE_HIDDEN = 0.4
_EXTRA_COST_OF_NOISY_ATTACK = 0.35

_MARKER_SHOT_FACTOR = 0.7  # less than 1, since the figure may be out of the line of fire
_FIRST_SEARCH_SCORE = 0.1
_SEARCH_NEAR_CLUE_SCORE = 0.25
_MAX_SEARCHES_FROM_ONE_PLACE = 2
_NEAR_CLUE_INCHES = 6.0
_ROUNDS_TO_TRUST_DIRECTION = 2
_SCORE_PER_INCH_TOWARD_CLUE = 0.025
_SCORE_WITHOUT_POINT = 0.001  # above 0, so that a bot goes on to score each spot on the map


@hookimpl
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    if not isinstance(option, Offer) or option.grants_turn or option.name == PASS:
        return None
    figure = option.figure
    if BROKEN in figure.conditions:
        return None
    worth = 0.0
    if view.round < _ROUNDS_TO_STAY_HIDDEN and view.part(HidingState).unfound(
        figure, view.keys(Keys, figure)
    ):
        worth -= _risk_of_being_found(view, option)
    if isinstance(option, MarkerShot):
        return worth + (
            _MARKER_SHOT_FACTOR * view.worth(option.dummy_shot) if option.dummy_shot else _FIRST_SEARCH_SCORE
        )
    if option.name == SEARCH_OFFER:
        return worth + _score_search(view, option)
    if option.kind is Kind.MOVE and option.where:
        return worth + _score_move(view, figure, point)
    return worth


def _risk_of_being_found(view: View, offer: Offer) -> float:
    """Return the cost of an action that may reveal a hidden figure. The cost falls with each round."""
    if not offer.figure.able:
        return 0.0
    risk = _COST_OF_MOVING_WHILE_HIDDEN if offer.kind is Kind.MOVE else _COST_OF_ACTING_WHILE_HIDDEN
    if offer.attack and is_noisy(offer.attack):
        risk += _EXTRA_COST_OF_NOISY_ATTACK
    return risk * (1 - view.round / _ROUNDS_TO_STAY_HIDDEN)


def _distance_to_clue(view: View, place: Figure | Point) -> float | None:
    """Return the inches to the nearest position marker or recent direction marker, if there is one."""
    clues = view.part(HidingState).clues
    if not clues or not view.mapped:
        return None
    names = [
        c.marker
        for c in clues
        if c.result is SpottingResult.POSITION or view.round - c.round <= _ROUNDS_TO_TRUST_DIRECTION
    ]
    return min((view.distance(place, m) or 0.0 for m in view.markers if m.name in names), default=None)


def _score_search(view: View, offer: Offer) -> float:
    """Favour one Search from each place that has cover in range, and a second Search near a clue."""
    figure = offer.figure
    searches = view.part(HidingState).searches[view.side].get(figure.name, 0)
    if COVER_IN_REACH_TAG not in offer.tags or searches >= _MAX_SEARCHES_FROM_ONE_PLACE:
        return -_FIRST_SEARCH_SCORE
    if (inches := _distance_to_clue(view, figure)) is not None and inches <= _NEAR_CLUE_INCHES:
        return _SEARCH_NEAR_CLUE_SCORE
    if searches:
        return -_FIRST_SEARCH_SCORE
    return _FIRST_SEARCH_SCORE / 3 if _knows_of_unbroken_enemy(view, figure) else _FIRST_SEARCH_SCORE


def _score_move(view: View, figure: Figure, point: Point | None) -> float:
    """Score a move by how much nearer it brings the figure to a clue."""
    here = _distance_to_clue(view, figure)
    if here is None:
        return 0.0
    if point is None:
        return _SCORE_WITHOUT_POINT
    gained = min(_NEAR_CLUE_INCHES, here - (_distance_to_clue(view, point) or 0.0))
    return _SCORE_PER_INCH_TOWARD_CLUE * gained * (0.3 if _knows_of_unbroken_enemy(view, figure) else 1.0)


def _knows_of_unbroken_enemy(view: View, figure: Figure) -> bool:
    return any(BROKEN not in enemy.conditions for enemy in view.enemies(figure))
