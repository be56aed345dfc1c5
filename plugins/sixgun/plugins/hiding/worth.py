"""How a bot lies in ambush, and how it hunts for those who do."""

from sixgun.core import BROKEN, PASS, Figure, Kind, Offer, Option, Point, View, hookimpl

from .shooting import MarkerShot
from .spotting import PROMISING, SEARCH, blazes
from .state import Hideouts, Keys, Result

_PATIENCE = 9  # in rounds; the wish to stay hidden wears off, so that a game ends
_BREAKING_COVER = 0.9
_MAKING_A_NOISE = 0.4
_BLAZING = 0.35

_SHOT_AT_A_MARKER = 0.7  # of a shot at the dummy, for the figure may be out of the line of fire
_FIRST_SEARCH = 0.1
_SEARCH_ON_A_CLUE = 0.25
_MOST_SEARCHES = 2
_WARM = 6.0
_FRESH_FOR = 2  # rounds
_PER_INCH = 0.025
_WORTH_A_LOOK = 0.001


@hookimpl
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    if not isinstance(option, Offer) or option.grants_turn or option.name == PASS:
        return None
    figure = option.figure
    if BROKEN in figure.conditions:
        return None
    worth = 0.0
    if view.round < _PATIENCE and view.keys(Keys, figure).hidden:
        worth -= _giving_itself_away(view, option)
    if isinstance(option, MarkerShot):
        return worth + (_SHOT_AT_A_MARKER * view.worth(option.like) if option.like else _FIRST_SEARCH)
    if option.name == SEARCH:
        return worth + _search(view, option)
    if option.kind is Kind.MOVE and option.where:
        return worth + _closing_in(view, figure, point)
    return worth


def _giving_itself_away(view: View, offer: Offer) -> float:
    if offer.figure.name in view.part(Hideouts).found or not offer.figure.able:
        return 0.0
    risk = _BREAKING_COVER if offer.kind is Kind.MOVE else _MAKING_A_NOISE
    if offer.attack and blazes(offer.attack):
        risk += _BLAZING
    return risk * (1 - view.round / _PATIENCE)


def _to_a_clue(view: View, place: Figure | Point) -> float | None:
    """Inches to the nearest marker that is worth following. A direction is soon out of date."""
    clues = view.part(Hideouts).clues
    if not clues or not view.mapped:
        return None
    names = [c.marker for c in clues if c.result is Result.POSITION or view.round - c.round <= _FRESH_FOR]
    return min((view.distance(place, m) or 0.0 for m in view.markers if m.name in names), default=None)


def _search(view: View, offer: Offer) -> float:
    """Look once from each place that has cover near it, and again where the trail is warm."""
    figure = offer.figure
    searches = view.part(Hideouts).searches[view.side].get(figure.name, 0)
    if PROMISING not in offer.tags or searches >= _MOST_SEARCHES:
        return -_FIRST_SEARCH
    if (inches := _to_a_clue(view, figure)) is not None and inches <= _WARM:
        return _SEARCH_ON_A_CLUE
    if searches:
        return -_FIRST_SEARCH
    return _FIRST_SEARCH / 3 if _busy(view, figure) else _FIRST_SEARCH


def _closing_in(view: View, figure: Figure, point: Point | None) -> float:
    here = _to_a_clue(view, figure)
    if here is None:
        return 0.0
    if point is None:
        return _WORTH_A_LOOK
    gained = min(_WARM, here - (_to_a_clue(view, point) or 0.0))
    return _PER_INCH * gained * (0.3 if _busy(view, figure) else 1.0)


def _busy(view: View, figure: Figure) -> bool:
    return any(BROKEN not in enemy.conditions for enemy in view.enemies(figure))
