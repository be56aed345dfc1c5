"""The action with which a leader moves a whole group."""

from collections.abc import Iterator

from sixgun.core import Figure, Game, Kind, Offer, Route, Turn, Where, hookimpl

from .groups import RULE
from .state import Groups, Options

# The offer's name.
MOVE_GROUP = "lead"


def _followers_able_to_move(game: Game, leader: Figure) -> list[Figure]:
    group = [game.figures[name] for name in game.part(Groups).of_side(leader.side).get(leader.name, ())]
    return [figure for figure in group if figure.able and "move" not in figure.cannot]


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    if turn.wants(Kind.MOVE) and (group := _followers_able_to_move(game, turn.figure)):
        yield Offer(
            MOVE_GROUP,
            "Move the whole group",
            value=len(group),
            where=Where(detour=game.options(Options).detour),
            figure=turn.figure,
            kind=Kind.MOVE,
            perform=_move_group,
            rule=RULE,
        )


def _move_group(game: Game, offer: Offer) -> None:
    leader, space = offer.figure, game.space
    group = _followers_able_to_move(game, leader)
    inches = game.stride(leader, offer.pace)
    if not inches:
        return
    route = space.route(leader, offer.point, inches, detour=game.options(Options).detour)
    bearing, far = 0.0, inches
    if route.points:
        end = route.points[-1]
        bearing, far = space.bearing(leader, end), space.distance(leader, end)
        group.sort(key=lambda figure: space.distance(figure, end))  # the front followers move first
    if not game.move(leader, route, rule=RULE, verb="leads the way") or not far:
        return
    for figure in group:
        if figure.able and "move" not in figure.cannot:
            figure.moved = True
            game.move(
                figure, _follower_route(game, figure, leader, bearing, far, inches), rule=RULE, verb="follows"
            )


def _follower_route(
    game: Game, figure: Figure, leader: Figure, bearing: float, far: float, inches: float
) -> Route:
    """Return a route parallel to the leader's and as long, or toward the leader if a wall is in the way."""
    if not game.space.mapped:
        return Route(inches, heading=f"the same way as {leader}, and as far")
    straight = game.space.run(figure, far, bearing)
    walled = straight.blocked and not straight.leaves
    return game.space.route(figure, leader.at if walled else straight.points[-1], inches)
