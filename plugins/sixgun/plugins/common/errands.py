"""Plays the turns of a figure that is sent somewhere, follows another, or is run by another side."""

from attrs import evolve, frozen

from sixgun.core import (
    BROKEN,
    PASS,
    Figure,
    FigureEvent,
    Game,
    Kind,
    Marker,
    Offer,
    Pace,
    Point,
    RoundEnded,
    Turn,
    Voice,
    hookimpl,
    on,
)

from .effects.values import called
from .real_table import headed
from .state import CommonState, Errand

RULE = "CO-33"
_WALK = "errand"
"""The name of the offer by which a figure goes on its errand."""
_NEAR_INCHES = 2.0
"""How near to a figure, or to a marker with no area, is near enough."""
_STAND_OFF_INCHES = 1.6
"""How far from such a goal a figure means to stop."""
_DIRECTIONS = ((0, 1), (0.7, 0.7), (1, 0), (0.7, -0.7), (0, -1), (-0.7, -0.7), (-1, 0), (-0.7, 0.7))


@frozen
class Reached(FigureEvent):
    """A figure that was sent somewhere has got there."""

    type = "reached"

    def narrate(self, voice: Voice) -> str:
        return f"{voice.subject(self.figure)} is there."


@hookimpl(trylast=True)
def each_turn(game: Game, figure: Figure) -> bool | None:
    """Spend the turn on the figure's errand if it has yet to get there, or else give it to its controller."""
    state = game.part(CommonState)
    if figure.name in state.errands and _run_errand(game, figure):
        return True
    if figure.name in state.controllers and figure.awake and figure.name not in state.lent:
        game.turn(figure, lambda: _act_for_controller(game, figure))
        return True
    return None


def _act_for_controller(game: Game, figure: Figure) -> None:
    """Lend the figure to its controller for one action. Its turn begins and ends on its own side."""
    state = game.part(CommonState)
    state.lent[figure.name], figure.side = figure.side, state.controllers.get(figure.name, figure.side)
    if offered := game.offers(figure, free=True):
        game.act(game.choose(figure.side, f"What does {figure} do?", offered))
    figure.side = state.lent.pop(figure.name, figure.side)


@on(RoundEnded)
def run_errands_without_turns(game: Game, event: RoundEnded) -> None:
    """Move once a round each figure that gets no turns, such as a bystander."""
    for name in list(game.part(CommonState).errands):
        if not game.figures[name].actor and name in game.part(CommonState).errands:
            _run_errand(game, game.figures[name])


@hookimpl
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    """Keep a figure on an errand from wandering off, and one that another side runs from serving its own.

    A broken figure still runs. `_run_errand` gets its move by naming no targets, which skips both bans.
    """
    state, name = game.part(CommonState), offer.figure.name
    if not (state.errands or state.controllers) or turn.among == () or BROKEN in offer.figure.conditions:
        return
    errand = state.errands.get(name)
    wanders = offer.kind is Kind.MOVE and errand and _goal(game, errand)
    if wanders or (name in state.controllers and name not in state.lent and offer.name != PASS):
        offer.forbidden = offer.forbidden or RULE


def _run_errand(game: Game, figure: Figure) -> bool:
    """Have a figure walk toward its goal as its turn, and return True; or False if it need not or cannot."""
    errands = game.part(CommonState).errands
    errand = errands[figure.name]
    goal = _goal(game, errand)
    if goal is None or figure.gone:
        del errands[figure.name]
        return False
    unseen = isinstance(goal, Figure) and game.concealed(goal, figure.side)
    if unseen or not figure.able or BROKEN in figure.conditions:
        return False
    if _is_there(game, figure, goal):
        _finish(game, figure, errand)
        return False
    moves = game.offers(figure, free=True, only=Kind.MOVE, targets=())
    usual = next((move for move in moves if move.pace or move.where), None)
    if usual:
        walk = evolve(usual, name=_WALK, value=goal, where=None, perform=_walk, rule=RULE)
        if usual.where and usual.where.reach and not (usual.pace or usual.costs):  # as for a rider
            walk.pace = Pace(inches=usual.where.reach)
        game.turn(figure, lambda: game.act(walk) if figure.able else None)
    return usual is not None


def _goal(game: Game, errand: Errand) -> Figure | Marker | None:
    """Return what an errand leads to, or None if that is down or no longer on the table."""
    if errand.at:
        return Marker(called(errand.at).removeprefix("the "), "spot", errand.at, 1.0)
    if errand.goal in game.figures:
        goal = game.figures[errand.goal]
        return goal if (goal.awake if errand.follows else goal.present) else None
    return game.state.markers.get(errand.goal)


def _is_there(game: Game, figure: Figure, goal: Figure | Marker) -> bool:
    if isinstance(goal, Marker) and (goal.size or goal.radius):
        return game.space.inside(figure, goal)
    near = game.space.within(goal, _NEAR_INCHES, [figure])
    return bool(near) and all(game.space.inside(figure, zone) for zone in _zones_round(game, goal))


def _zones_round(game: Game, goal: Figure | Marker) -> list[Marker]:
    """Return the zones on a map that a leader is in, so that its follower does not stop just outside."""
    zones = [marker for marker in game.state.markers.values() if marker.kind == "zone"]
    return [zone for zone in zones if isinstance(goal, Figure) and goal.at and game.space.inside(goal, zone)]


def _walk(game: Game, offer: Offer) -> None:
    figure, goal = offer.figure, offer.value
    if inches := game.stride(figure, offer.pace):
        route = headed(game.space.route(figure, _aim(game, figure, goal), inches), f"toward {called(goal)}")
        game.move(figure, route, rule=RULE, verb="walks")
    errand = game.part(CommonState).errands.get(figure.name)
    unchanged = errand and not errand.follows and _goal(game, errand) == goal
    if errand and unchanged and figure.present and _is_there(game, figure, goal):
        _finish(game, figure, errand)


def _aim(game: Game, figure: Figure, goal: Figure | Marker) -> Point | None:
    """Return the point to walk to: the nearest free one at which the figure would be there."""
    if not (figure.at and goal.at):
        return None
    if isinstance(goal, Marker) and (goal.size or goal.radius):
        areas, (x, y) = [goal], goal.nearest(figure.at, inside=1.0)
        best = (x, y)
    else:
        areas, (x, y) = _zones_round(game, goal), goal.at
        best = Marker(goal.name, "spot", goal.at, _STAND_OFF_INCHES).nearest(figure.at)
    ring = [(x + east * _STAND_OFF_INCHES, y + north * _STAND_OFF_INCHES) for east, north in _DIRECTIONS]
    ring.sort(key=lambda point: game.space.distance(figure, point))
    free = (point for point in (best, *ring) if game.space.fits(figure, point, expected=True))
    return next((point for point in free if all(game.space.inside(point, area) for area in areas)), best)


def _finish(game: Game, figure: Figure, errand: Errand) -> None:
    if not errand.follows:
        del game.part(CommonState).errands[figure.name]
        game.emit(Reached(figure, rule=RULE))


def following(game: Game, figure: Figure) -> bool:
    """Of a figure: whether it follows another, by the effect `follow`."""
    errand = game.part(CommonState).errands.get(figure.name)
    return bool(errand and errand.follows and _goal(game, errand))


def sent(game: Game, figure: Figure) -> bool:
    """Of a figure: whether it is on its way somewhere, by the effect `send`."""
    errand = game.part(CommonState).errands.get(figure.name)
    return bool(errand and not errand.follows and _goal(game, errand))


@hookimpl
def redraw(game: Game, side: str) -> None:
    """Drop the errands that `side` does not know of."""
    state = game.part(CommonState)
    state.errands = state.seen_by(side).errands
