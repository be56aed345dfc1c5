"""`MapSpace`: a `Space` on a map. This module has the methods that plan moves and change the map."""

import itertools
from collections.abc import Sequence
from math import inf

from attrs import evolve

from sixgun.core import (
    Figure,
    Marker,
    Move,
    Place,
    Point,
    Prop,
    Route,
    Terrain,
)

from . import _driving, _routes, _straight_moves
from ._geometry import (
    BASE_RADIUS,
    EPSILON,
    bearing,
    compass,
    cut,
    distance,
    gap,
    length_of,
    snap,
    touching,
)
from ._map_measurements import point_of, takes_room
from ._map_props import MapProps
from ._paths import RefusingGround, check_refusals
from ._props import Pose, check_prop


class MapSpace(MapProps):
    """A `Space` that measures a `Board`. See `sixgun.core.Space` for what each method means."""

    def by_stairs(self, figure: Figure) -> bool:
        return self._other_end_of_stairs(figure) is not None

    def climb(self, figure: Figure) -> None:
        if end := self._other_end_of_stairs(figure):
            figure.at, figure.height = end
            if not self.fits(figure, end[0]):  # a concealed figure stands there
                self.set_down(figure, figure)

    def face(self, figure: Figure | Prop, toward: Place | float, most: float = 180.0) -> None:
        if not isinstance(toward, float | int):
            if point_of(toward) == figure.at:
                return
            toward = self.bearing(figure, toward)
        turn = (toward - figure.facing + 180) % 360 - 180
        facing = round(figure.facing + max(-most, min(most, turn)), 2) % 360
        if isinstance(figure, Prop):
            self._turn_prop(figure, facing)
        else:
            figure.facing = facing

    def put(self, marker: Marker, place: Place) -> None:
        if isinstance(marker, Prop):
            self._put_prop(marker, point_of(place))
        else:
            marker.at = snap(self.board.clamp(point_of(place)))

    def slide(self, marker: Marker, bearing: float, inches: float) -> bool:
        if isinstance(marker, Prop):
            pose = Pose.of(marker)
            end, whole_way = self._driver(marker).slide(pose, bearing, inches)
            self._put_prop(marker, end)
            return whole_way
        marker.at, whole_way = _straight_moves.landing_point(self.board, point_of(marker), bearing, inches)
        return whole_way

    def set_down(self, figure: Figure, near: Place | Terrain) -> bool:
        carrier = self._state.props.get(figure.carried_by or "")
        if carrier and isinstance(near, Prop) and near.name == carrier.name:
            return self._take_a_seat(figure, carrier)
        centre = self.board.piece(near.id).middle if isinstance(near, Terrain) else point_of(near)
        height = near.height if isinstance(near, Figure) else 0.0
        if carrier and (height or not self._piece(carrier).holds(centre)):
            figure.carried_by = None
        if isinstance(near, Prop):
            found = self._stand_beside(figure, near)
        else:
            found = self._stand_near(figure, centre, height)
        if carrier and not found:
            figure.carried_by = carrier.name
        return found

    def breach(self, building: Terrain, place: Place, inches: float) -> bool:
        piece, point = self.board.piece(building.id), point_of(place)
        off, wall = min(
            ((gap(point, *edge), piece.edges.index(edge)) for edge in piece.walls), default=(inf, 0)
        )
        if off > inches + EPSILON or piece in self.board.props:
            return False
        self._game.state.breaches.append((building.id, wall))
        return True

    def run(self, figure: Figure | Prop, inches: float, bearing: float | None = None) -> Route:
        if isinstance(figure, Prop):
            return self._run_prop(figure, inches, bearing)
        board, start = self.board, point_of(figure)
        heading = figure.facing if bearing is None else bearing
        end, blocked, leaves = _straight_moves.straight_run(board, start, heading, inches, figure.height)
        others = [
            f for f in self._game.figures.values() if f is not figure and takes_room(f, figure.height, True)
        ]
        meets = _straight_moves.meetings(board, figure, start, end, others)
        length = round(distance(start, end), 2)
        return Route(length, (start, end), not blocked, blocked, compass(heading), "", meets, leaves)

    def sites(self, figure: Figure) -> list[Point]:
        board = self.board
        across, up = (max(1, min(18, int(side / 2))) for side in (board.width, board.depth))
        grid = [
            snap((board.width * (x + 0.5) / across, board.depth * (y + 0.5) / up))
            for x in range(across)
            for y in range(up)
        ]
        return [p for p in grid if self.fits(figure, p, expected=True) and not board.sealed(p)]

    def fits(self, figure: Figure | Prop, point: Point, expected: bool = False) -> bool:
        if isinstance(figure, Prop):
            check_prop(self._game, figure)
            return self._driver(figure).fits(Pose.of(evolve(figure, at=point)))
        return self._has_room_for(figure, point, figure.height, expected)

    def route(
        self,
        figure: Figure | Prop,
        goal: Point | None,
        inches: float,
        *,
        detour: float | None = None,
        least: float = 0.0,
        bogs: bool = False,
        expected: bool = False,
        refuses: Sequence[str] = (),
    ) -> Route:
        board, start = self.board, point_of(figure)
        goal = goal or start
        goal = snap(board.clamp(goal) if board.on_table(goal) else board.confine(start, goal))
        if refuses:
            check_refusals(refuses)
        if isinstance(figure, Prop):
            if least or bogs:
                raise ValueError("a prop's route takes neither least nor bogs")
            return self._route_prop(figure, goal, inches, detour, refuses)
        if figure.height:
            wanted = [start, goal]
            points = _routes.path_along_roof(board, start, goal, figure.height)
            points = self._avoid_figures(figure, points, False, expected)
            paid, stopped = min(inches, length_of(points)), False
        else:
            ground = RefusingGround(board, start, refuses) if refuses else None
            wanted = _routes.plan_path(board, start, goal, detour, least, ground)
            swerves = detour is None or detour > 1
            points = self._avoid_figures(figure, wanted, swerves, expected)
            points = ground.cut_short(points) if ground else points
            paid, stopped = _routes.affordable_length(board, points, inches, bogs)
        cut_short = points[-1] != wanted[-1] and paid >= length_of(points) - EPSILON
        path = _routes.trim_to_free_point(points, paid, lambda point: self.fits(figure, point, expected)) or [
            start
        ]
        end, length = path[-1], length_of(path)
        heading = ending = ""
        if self._game.listener:
            heading, ending = compass(bearing(start, end)), self._describe_destination(figure, end)
        arrives = min(distance(end, goal), distance(end, wanted[-1])) <= 0.1
        blocked = stopped or cut_short or (not length and goal != start)
        return Route(round(min(length, max(inches, 0.0)), 2), tuple(path), arrives, blocked, heading, ending)

    def route_to_cover(self, figure: Figure, inches: float) -> Route:
        board, start = self.board, point_of(figure)
        nearest = self.within(figure, inf, self._game.enemies(figure))[:1]

        def hides(point: Point) -> bool:
            seen = [board.outlook(point_of(enemy), point, enemy.height) for enemy in nearest]
            return all(look.cover.hard or not look.clear for look in seen)

        if self.by_cover(figure) and hides(start):
            return Route(0.0, (start,))
        shelters = sorted(
            (p for p, piece in board.shelters if piece.cover.hard), key=lambda p: distance(start, p)
        )
        for point in [] if figure.height else shelters[:60]:
            if hides(point) and self.fits(figure, point, expected=True) and board.path(start, point):
                return self.route(figure, point, inches)
        return Route(0.0, (start,), arrives=False, blocked=True)

    def route_to_edge(self, figure: Figure, inches: float) -> Route:
        board, start = self.board, point_of(figure)
        if figure.height and (roof := board.roof(start)) and roof.stairs:
            head = min((stairs.inside for stairs in roof.stairs), key=lambda point: distance(start, point))
            return evolve(self.route(figure, head, inches), arrives=False)
        exits = _routes.exit_points(board, start, lambda point: self.fits(figure, point, expected=True))
        ways = [(length_of(path), point) for point in exits if (path := board.path(start, point))]
        return self.route(figure, min(ways)[1] if ways else (0.0, start[1]), inches)

    def glimpses(self, watcher: Figure, move: Move, inches: float) -> list[float]:
        eye, route = point_of(watcher), move.route
        pose = Pose.of(self._state.props[route.prop]) if route.prop else None

        def in_view(along: float) -> bool:
            if pose:
                point = pose.carry(point_of(move.figure), _driving.pose_along(pose, move, along))
            else:
                point = snap(cut(route.points, along)[-1])
            return (
                distance(eye, point) <= inches + EPSILON
                and self.board.outlook(eye, point, watcher.height, move.figure.height).clear
                and (pose is not None or self.fits(move.figure, point))
            )

        marks = [step / 2 for step in range(int(route.length * 2 + 0.999))] + [route.length]
        first = next(filter(in_view, marks), None) if route.length else None
        return [] if first is None else sorted({first, next(filter(in_view, reversed(marks)))})

    def advance(self, move: Move, inches: float) -> None:
        figure, route = move.figure, move.route
        if route.prop:
            if prop := self._state.props.get(route.prop):
                self._advance_prop(prop, move, inches)
            return
        if inches >= route.length:
            inches = length_of(route.points) + EPSILON  # the route's own length is rounded
        path = _routes.trim_to_free_point(route.points, inches, lambda point: self.fits(figure, point))
        if not path or len(path) < 2:
            return
        figure.at = end = path[-1]
        if figure.carried_by in self._state.props:
            figure.carried_by = None
        behind = [point for point in path if distance(point, end) > 0.05]
        if behind and move.turns and not move.forced:
            figure.facing = bearing(behind[-1], end)
        self._bring_passengers(figure)

    def _avoid_figures(
        self, figure: Figure, points: list[Point], swerves: bool, expected: bool
    ) -> list[Point]:
        """Return the path, bent round or cut short by any other figures in the way."""
        for a, b in itertools.pairwise(points):
            if self._figures_near_segment(a, b, 2 * BASE_RADIUS):
                return _routes.steer_round_figures(
                    self.board, points, *self._figures_in_the_way(figure, swerves, expected)
                )
        return points

    def _figures_in_the_way(
        self, figure: Figure, swerves: bool, expected: bool
    ) -> tuple[list[Point], list[Point]]:
        """Return the locations of the figures to step round, and of the figures that halt the move.

        A figure that `swerves` passes through its friends.
        """
        game = self._game
        avoided: list[Point] = []
        halting: list[Point] = []
        for other in game.figures.values():
            if other is figure or (swerves and other.side == figure.side):
                continue
            if other.at and other.standing and takes_room(other, figure.height):
                concealed = game.concealed(other, figure.side)
                if not (concealed and expected):
                    (halting if concealed or not swerves else avoided).append(other.at)
        return avoided, halting

    def _other_end_of_stairs(self, figure: Figure) -> tuple[Point, float] | None:
        """Return the point and height that nearby stairs lead to, or None. Indoors, there are none."""
        at = point_of(figure)
        for piece in self.board.stairways:
            if figure.height != (piece.height if piece.holds(at) else 0.0):
                continue
            for stairs in piece.stairs:
                end = (stairs.outside, 0.0) if figure.height else (stairs.inside, piece.height)
                if distance(at, stairs.at) <= 1 + EPSILON and self._has_room_for(figure, *end, expected=True):
                    return end
        return None

    def _describe_destination(self, figure: Figure, end: Point) -> str:
        """Return words for where a move ends, such as "into the saloon", or "" if nothing is notable."""
        board, start = self.board, point_of(figure)
        for enemy in self.within(end, 2.0, self._game.enemies(figure)):
            if enemy.height == figure.height and self.distance(end, enemy) <= touching(figure, enemy):
                return f"up to {enemy}"
        if figure.height:
            return ""
        before, after = board.building(start), board.building(end)
        if after:
            return "" if after is before else f"into {after.called}"
        if before:
            return f"out of {before.called}"
        cover = board.hard_cover(end)
        return f"to {cover.called}" if cover and cover is not board.hard_cover(start) else ""
