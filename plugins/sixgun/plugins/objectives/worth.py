"""Playing for the objective, as a bot."""

from collections.abc import Iterator

from sixgun.core import Figure, Goal, Offer, Option, Point, View, hookimpl

from . import places
from .locks import UNLOCK
from .plan import Plan
from .state import BLAST, Options, Stakes
from .tokens import PICK_UP, PUT_DOWN, has_a_free_hand
from .zones import ESCAPE

_A_DEED = 1.6
_A_CHARGE = 0.95  # not enough to outweigh a plugin's -1 for a throw that it thinks mad
_A_WANTED_MAN = 0.2
_NEVER = -1.0


@hookimpl
def goals(view: View, figure: Figure) -> Iterator[Goal]:
    plan = view.options(Plan)
    if not figure.human:
        return
    for objective in plan.of(figure.side):
        if objective.wins or objective.points > 0:
            yield from objective.aim.goals(view, figure)
    own = [each.name for each in view.figures if each.side == figure.side]
    for lock, inside in view.part(Stakes).locked.items():
        if any(name in own for name in inside):
            yield from places.to_open(view, figure, lock)


@hookimpl
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    if not isinstance(option, Offer):
        return None
    figure, plan = option.figure, view.options(Plan)
    if option.attack:
        wanted = any(objective.aim.wanted(view, option.attack.target) for objective in plan.of(figure.side))
        return _A_WANTED_MAN * wanted
    if option.name in (PICK_UP, UNLOCK, ESCAPE):
        return _A_DEED if _worth_doing(view, option) else _NEVER
    if point and BLAST in option.tags:
        return _A_CHARGE * any(_blows_open(view, figure, point, name) for name in view.part(Stakes).locked)
    return _NEVER if option.name == PUT_DOWN else None


def _is_a_goal(view: View, figure: Figure, name: str) -> bool:
    return any(goal.name == f"the {name}" for goal in view.goals(figure))


def _worth_doing(view: View, offer: Offer) -> bool:
    """At a real table there are no goals. A bot takes a deed to be in reach, but never a way out."""
    searches = offer.name == UNLOCK and view.options(Plan).locks[offer.value].search
    if searches and not has_a_free_hand(view.part(Stakes), view.options(Options), offer.figure):
        return False
    return _is_a_goal(view, offer.figure, offer.value) if view.mapped else offer.name != ESCAPE


def _blows_open(view: View, figure: Figure, point: Point, name: str) -> bool:
    lock = view.options(Plan).locks[name]
    near = lock.at and lock.blast and (view.distance(point, lock.at) or 0.0) <= lock.blast / 2
    return bool(near) and view.clear(figure, point) and _is_a_goal(view, figure, name)
