"""The move that a leader makes for his whole group."""

from collections.abc import Iterator

from sixgun.core import Figure, Game, Kind, Offer, Option, Route, Turn, View, Where, hookimpl

from .groups import RULE
from .state import Groups, Options

LEAD = "lead"

_EACH_FOLLOWER = 0.05


def _followers(game: Game, leader: Figure) -> list[Figure]:
    group = [game.figures[name] for name in game.part(Groups).of(leader.side).get(leader.name, ())]
    return [figure for figure in group if figure.able and "move" not in figure.cannot]


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    if turn.wants(Kind.MOVE) and (group := _followers(game, turn.figure)):
        yield Offer(
            LEAD,
            "Move the whole group",
            value=len(group),
            where=Where(detour=game.options(Options).detour),
            figure=turn.figure,
            kind=Kind.MOVE,
            perform=_lead,
            rule=RULE,
        )


def _lead(game: Game, offer: Offer) -> None:
    leader, space = offer.figure, game.space
    group = _followers(game, leader)
    inches = game.stride(leader, offer.pace)
    if not inches:
        return
    route = space.route(leader, offer.point, inches, detour=game.options(Options).detour)
    bearing, far = 0.0, inches
    if route.points:
        end = route.points[-1]
        bearing, far = space.bearing(leader, end), space.distance(leader, end)
        group.sort(key=lambda figure: space.distance(figure, end))  # those in front make room for the rest
    if not game.move(leader, route, rule=RULE, verb="leads the way") or not far:
        return
    for figure in group:
        if figure.able and "move" not in figure.cannot:
            figure.moved = True
            game.move(figure, _abreast(game, figure, leader, bearing, far, inches), rule=RULE, verb="follows")


def _abreast(game: Game, figure: Figure, leader: Figure, bearing: float, far: float, inches: float) -> Route:
    """The same way and as far as the leader went, or after him where a wall is in that way."""
    if not game.space.mapped:
        return Route(inches, heading=f"the same way as {leader}, and as far")
    straight = game.space.run(figure, far, bearing)
    walled = straight.blocked and not straight.leaves
    return game.space.route(figure, leader.at if walled else straight.points[-1], inches)


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """A leader who moves alone leaves his group out of the fight."""
    if option.name == LEAD:
        followers: int = option.value
        return _EACH_FOLLOWER * min(followers, 4)
    return None
