"""The part of `MapSpace` that puts, turns, drives and removes props, with the figures aboard."""

import itertools
from collections.abc import Sequence

from sixgun.core import Figure, Meeting, Move, Point, Prop, Route

from . import _driving, _straight_moves
from ._driving import STOP_A_PROP, Driver
from ._geometry import BASE_RADIUS, ahead, bearing, between, compass, distance, fraction_along, gap, snap
from ._map_measurements import MapMeasurements, takes_room
from ._props import Pose, check_prop, seats, terrain_of

_TOUCHING_INCHES = 0.05
"""How far a base may lie under a prop's edge before the figure has to make way."""


class MapProps(MapMeasurements):
    """What `MapSpace` does when it is given a `Prop`."""

    def remove(self, prop: Prop) -> None:
        if self._game.state.props.pop(prop.name, None):
            for figure in self._aboard(prop):
                figure.carried_by = None
                if figure.present and figure.at:
                    self._stand_near(figure, figure.at, 0.0)

    def _aboard(self, prop: Prop) -> list[Figure]:
        return [figure for figure in self._game.figures.values() if figure.carried_by == prop.name]

    def _driver(self, prop: Prop, refuses: Sequence[str] = ()) -> Driver:
        own = terrain_of(prop, self._game.rules.terrain_kinds).id
        return Driver(self.board, own, (*STOP_A_PROP, *refuses))

    def _put_prop(self, prop: Prop, point: Point) -> None:
        """Add a prop to the game or move it, as near to `point` as keeps it on the table."""
        check_prop(self._game, prop)
        props, board = self._game.state.props, self.board
        prop.at = prop.at or point
        pose, before = Pose.of(prop), props.get(prop.name, prop)
        across, up = map(max, zip(*pose._replace(at=(0.0, 0.0)).corners, strict=True))
        x, y = min(max(point[0], across), board.width - across), min(max(point[1], up), board.depth - up)
        props[prop.name] = prop
        self._shift(prop, pose._replace(at=snap((x, y))), Pose.of(before))

    def _turn_prop(self, prop: Prop, facing: float) -> None:
        if prop.name in self._game.state.props:
            self._shift(prop, self._driver(prop).turned(Pose.of(prop), facing), Pose.of(prop))
        else:
            prop.facing = facing

    def _advance_prop(self, prop: Prop, move: Move, inches: float) -> None:
        before = Pose.of(prop)
        pose = _driving.pose_along(before, move, inches)
        if pose.facing != before.facing:
            pose = self._driver(prop).with_room(pose) or pose
        self._shift(prop, pose, before)

    def _shift(self, prop: Prop, pose: Pose, before: Pose) -> None:
        """Give a prop a new pose. Those aboard go with it, and those on foot make way."""
        prop.at, prop.facing = pose.at, pose.facing
        for figure in self._aboard(prop):
            figure.at = before.carry(figure.at or before.at, pose)
            figure.facing = round(figure.facing + pose.facing - before.facing, 2) % 360
        if self._game.rules.terrain_kinds[prop.kind].movement in ("obstacle", "blocks"):
            piece = self._piece(prop)
            slack = 0.0 if piece.barriers else _TOUCHING_INCHES
            for figure in self._game.figures.values():
                if figure.at and takes_room(figure, 0.0) and piece.within(figure.at, figure.radius - slack):
                    self._stand_beside(figure, prop)

    def _take_a_seat(self, figure: Figure, prop: Prop) -> bool:
        taken = [f.at for f in self._aboard(prop) if f.at and f.present and f is not figure]
        for seat in seats(prop):
            if all(distance(seat, other) >= 2 * BASE_RADIUS for other in taken):
                figure.at, figure.height, figure.facing = seat, 0.0, prop.facing
                return True
        return False

    def _stand_near(self, figure: Figure, centre: Point, height: float) -> bool:
        """Put a figure at the free spot that is closest to `centre`. One that is carried needs no room."""
        for point in _straight_moves.points_around(self.board, centre):
            if figure.carried_by or self._has_room_for(figure, point, height):
                figure.at, figure.height = point, height
                return True
        return False

    def _bring_passengers(self, figure: Figure) -> None:
        for other in self._game.figures.values():
            if other.carried_by == figure.name:
                other.at, other.facing = figure.at, figure.facing

    def _stand_beside(self, figure: Figure, prop: Prop) -> bool:
        """Put a figure on the ground, clear of a prop, at the side that it is nearest to."""
        piece, board = self._piece(prop), self.board
        start = figure.at or piece.middle
        for a, b in sorted(piece.edges, key=lambda edge: round(gap(start, *edge), 2)):
            side = between(a, b, min(1.0, max(0.0, fraction_along(start, a, b))))
            outward = ahead(side, bearing(a, b) + 90.0, figure.radius + _TOUCHING_INCHES)
            for point in _straight_moves.points_around(board, outward):
                clear = not piece.within(point, figure.radius) and board.building(point) is board.building(
                    side
                )
                if clear and self._has_room_for(figure, point, 0.0):
                    figure.at, figure.height = point, 0.0
                    self._bring_passengers(figure)
                    return True
        return False

    def _run_prop(self, prop: Prop, inches: float, heading: float | None) -> Route:
        driver, pose = self._driver(prop), Pose.of(prop)
        if heading is not None:
            pose = pose._replace(facing=round(heading, 2) % 360)
            if (room := driver.with_room(pose)) is None and driver.fits(Pose.of(prop)):
                return Route(0.0, (pose.at, pose.at), False, True, compass(pose.facing), prop=prop.name)
            pose = room or pose
        far, piece, leaves = driver.run(pose, inches)
        others = [figure for figure in self._game.figures.values() if takes_room(figure, 0.0, True)]
        length, blocked = round(far, 2), bool(piece or leaves)
        meets = _driving.meetings(pose, length, others) if length else []
        meets += [Meeting(length, terrain=piece.terrain)] if piece else []
        points = (pose.at, snap(ahead(pose.at, pose.facing, far)))
        return Route(
            length, points, not blocked, blocked, compass(pose.facing), "", tuple(meets), leaves, prop.name
        )

    def _route_prop(
        self, prop: Prop, goal: Point, inches: float, detour: float | None, refuses: Sequence[str]
    ) -> Route:
        driver, pose = self._driver(prop, refuses), Pose.of(prop)
        path = driver.path(pose, goal, None if detour is None else detour * distance(pose.at, goal))
        points, length, blocked, short = [pose.at], 0.0, False, 0.0
        for a, b in itertools.pairwise(path or (pose.at, goal)):
            leg = pose._replace(at=a, facing=bearing(a, b))
            far, piece, leaves = driver.run(leg, min(distance(a, b), inches - length))
            short, length, blocked = distance(a, b) - far, length + far, bool(piece or leaves)
            if far:
                points.append(snap(ahead(a, leg.facing, far)) if short > 0.01 else b)
            if short > 0.01:
                short += distance(b, goal)
                break
        arrives = bool(path) and short <= (pose.half_length + 0.1 if blocked else 0.1)
        heading = compass(bearing(points[0], points[-1]))
        return Route(
            round(length, 2), tuple(points), arrives, blocked and not arrives, heading, prop=prop.name
        )
