"""Builds the goals that take a bot's figure to a zone, a token or a lock."""

from collections.abc import Iterator

from sixgun.core import Figure, Goal, Marker, View, with_article

from .definitions import Definitions
from .state import BLAST_TAG, ObjectivesState, Options

_FETCH_WORTH, _CHASE_WORTH, _GUARD_WORTH = 0.8, 0.6, 0.3
"""The worth of a move toward a token or lock, an enemy with a token, and a friend with a token."""
_FOLLOW_WITHIN_INCHES = 4.0
_SET_CHARGE_WITHIN_INCHES = 2.0


def _find_marker(view: View, name: str) -> Marker | None:
    """Return the marker of this name, if the side sees it. On a map it must have a position."""
    return next((m for m in view.markers if m.name == name and (m.at or not view.mapped)), None)


def _beside(marker: Marker, inches: float, worth: float) -> Goal:
    name = with_article(marker.name)
    return Goal.near(name, marker.at, inches, worth) if marker.at else Goal(name, marker, worth)


def toward(view: View, zone: str, worth: float) -> Iterator[Goal]:
    """Yield a goal of this `worth` for getting into a zone."""
    if found := _find_marker(view, zone):
        yield Goal(with_article(zone), found, worth)


def to_open(view: View, figure: Figure, name: str) -> Iterator[Goal]:
    """Yield a goal at a lock, if the figure can open the lock by hand or has an explosive for it.

    There is no goal at a lock that a blast can open while any fuse is burning.
    """
    lock, found = view.options(Definitions).locks[name], _find_marker(view, name)
    if not (found and figure.side in lock.sides) or (lock.blast and view.fuses):
        return
    if lock.opens_on:
        yield _beside(found, view.options(Options).reach, _FETCH_WORTH)
    elif any(BLAST_TAG in offer.tags for offer in view.offers(figure)):
        yield _beside(found, _SET_CHARGE_WITHIN_INCHES, _FETCH_WORTH)


def to_fetch(view: View, figure: Figure, token: str) -> Iterator[Goal]:
    """Yield a goal at a token that lies on the table, or at the lock that holds the token."""
    if found := _find_marker(view, token):
        yield _beside(found, view.options(Options).reach, _FETCH_WORTH)
    for lock, inside in view.part(ObjectivesState).locked.items():
        if token in inside:
            yield from to_open(view, figure, lock)


def to_follow(view: View, figure: Figure, token: str) -> Iterator[Goal]:
    """Yield a goal at the figure that carries a token, to guard a friend or to stop an enemy."""
    name = view.part(ObjectivesState).bearers.get(token)
    for bearer in view.figures:
        if bearer.name == name and bearer.at and bearer.present:
            worth = _CHASE_WORTH if view.hostile(figure, bearer) else _GUARD_WORTH
            yield Goal.near(bearer.name, bearer.at, _FOLLOW_WITHIN_INCHES, worth)
