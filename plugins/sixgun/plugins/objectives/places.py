"""The goals that take a bot to a zone, a token or a lock."""

from collections.abc import Iterator

from sixgun.core import Figure, Goal, Marker, View

from .plan import Plan
from .state import BLAST, Options, Stakes

_FETCH, _CHASE, _GUARD = 0.8, 0.6, 0.3
_CLOSE_RANGE = 4.0
_TO_SET_A_CHARGE = 2.0


def marker(view: View, name: str) -> Marker | None:
    return next((each for each in view.markers if each.name == name and each.at), None)


def toward(view: View, zone: str, worth: float) -> Iterator[Goal]:
    if found := marker(view, zone):
        yield Goal(f"the {zone}", found, worth)


def to_open(view: View, figure: Figure, name: str) -> Iterator[Goal]:
    """Only one with a charge goes up to a lock that hands cannot open, and nobody while a fuse burns."""
    lock, found = view.options(Plan).locks[name], marker(view, name)
    if not (found and found.at and figure.side in lock.sides) or (lock.blast and view.fuses):
        return
    if lock.opens_on:
        yield Goal.near(f"the {name}", found.at, view.options(Options).reach, _FETCH)
    elif any(BLAST in offer.tags for offer in view.offers(figure)):
        yield Goal.near(f"the {name}", found.at, _TO_SET_A_CHARGE, _FETCH)


def to_fetch(view: View, figure: Figure, token: str) -> Iterator[Goal]:
    """Toward a token that lies loose, or is locked up."""
    if (found := marker(view, token)) and found.at:
        yield Goal.near(f"the {token}", found.at, view.options(Options).reach, _FETCH)
    for lock, inside in view.part(Stakes).locked.items():
        if token in inside:
            yield from to_open(view, figure, lock)


def to_follow(view: View, figure: Figure, token: str) -> Iterator[Goal]:
    """After whoever has a token: to guard a friend, or to stop an enemy."""
    name = view.part(Stakes).bearers.get(token)
    for bearer in view.figures:
        if bearer.name == name and bearer.at and bearer.present:
            worth = _CHASE if view.hostile(figure, bearer) else _GUARD
            yield Goal.near(bearer.name, bearer.at, _CLOSE_RANGE, worth)
