"""The JSON that shows what a point would mean, before a player commits to it."""

from sixgun.core import InputError, Option, Point, View
from sixgun.table._internal import Board, expected_route, suggestions

from .payloads import Json


def places_for(view: View, option: Option) -> Json:
    """Return the points that are suggested for an option, each with its label."""
    found = suggestions(view, option)
    return {"spots": [{"at": spot.point, "label": spot.label(view, option.figure)} for spot in found]}


def way_to(view: View, option: Option, point: Point | None) -> Json:
    """Return whether a point is allowed, and a move's expected path there or where a throw would land."""
    where, board = option.where, view.board
    if not (where and point and isinstance(board, Board) and board.on_table(point)):
        raise InputError("that needs a point on the table")
    found: Json = {"allowed": not where.allows or where.allows(point)}
    if route := expected_route(view, option, point):
        found |= {"points": route.points, "length": route.length, "blocked": route.blocked}
    if where.lands and found["allowed"]:
        found["lands"] = where.lands(point)
    return found
