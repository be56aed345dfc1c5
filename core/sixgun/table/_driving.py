"""How a prop gets about a map: where it fits, how it turns, and what its whole width runs into."""

import itertools
import math
from collections.abc import Iterator, Sequence

from sixgun.core import Figure, Meeting, Move, Point

from ._board import Board
from ._geometry import EPSILON, Segment, ahead, bearing, beside, crossings, cut, distance, snap, toward
from ._paths import NO_HINDRANCES, Hindrances, find_path
from ._pieces import Piece, circle_points
from ._props import Pose

STOP_A_PROP = ("blocks", "doors", "obstacle", "dense")
"""The values of `TerrainKind.movement` that a prop cannot enter."""
_SLACK_INCHES = 0.02
"""How far a prop may overlap what it brushes past, which allows for the rounding of positions."""
_SHORT_INCHES = 0.05
"""How far short of a piece of terrain a prop stops."""
_PASSING_INCHES = 1.0
"""A run reports a figure to one side if the prop's side passes this near to the figure's centre."""
_SHUFFLES = 6
"""How many distances a prop tries, up to half its length, when it needs room to turn."""
_TURN_STEP_DEGREES = 15.0
_SLIDE_STEP_INCHES = 0.1


class Driver:
    """Measures `board` for the prop that is the piece `own`, which cannot enter the `refused` movements."""

    def __init__(self, board: Board, own: int, refused: Sequence[str] = STOP_A_PROP) -> None:
        self._board, self._own, self._refused = board, own, refused

    def _in_the_way(self, a: Point, b: Point, margin: float) -> Iterator[Piece]:
        """Yield the pieces near a segment that would stop the prop, other props among them."""
        for piece in self._board.around(a, b, margin):
            if piece.kind.movement in self._refused and piece.terrain.id != self._own:
                yield piece

    def first_met(self, pose: Pose, inches: float) -> tuple[float, Piece] | None:
        """Return the first piece in the prop's lane, within `inches` of its centre, and the distance to it.

        A prop that was put down inside rough ground or a heap of something can drive out of it.
        """
        end = ahead(pose.at, pose.facing, inches)
        found = [
            (along, piece)
            for piece in self._in_the_way(pose.at, end, pose.half_width)
            if (along := _nearest_in_lane(pose, piece.walls, 0.0)) < inches
            and (piece.walled or not piece.holds(pose.at))
        ]
        return min(found, key=lambda each: each[0], default=None)

    def fits(self, pose: Pose) -> bool:
        """Return whether the prop is wholly on the table, and clear of all that would stop it."""
        board, half = self._board, pose.half_length - _SLACK_INCHES
        if not all(board.on_table(snap(corner)) for corner in pose.corners):
            return False
        return not any(
            piece.holds(pose.at) or _nearest_in_lane(pose, piece.walls, -half) < half
            for piece in self._in_the_way(pose.at, pose.at, pose.half_width + pose.half_length)
        )

    def turned(self, pose: Pose, facing: float) -> Pose:
        """Return the prop turned toward `facing`: shuffled aside if it needs room, or else turned less."""
        turn = (facing - pose.facing + 180) % 360 - 180
        for step in range(math.ceil(abs(turn) / _TURN_STEP_DEGREES)):
            less = math.copysign(step * _TURN_STEP_DEGREES, turn)
            if found := self.with_room(pose._replace(facing=round(facing - less, 2) % 360)):
                return found
        return pose

    def with_room(self, pose: Pose) -> Pose | None:
        """Return the nearest pose with the same facing that fits, within half the prop's length, or None."""
        if self.fits(pose):
            return pose
        most = max(pose.half_length, pose.half_width)
        pieces = self._in_the_way(pose.at, pose.at, most)
        walls = [wall for piece in pieces if piece.walled or not piece.holds(pose.at) for wall in piece.walls]
        for ring, way in itertools.product(range(1, _SHUFFLES + 1), range(0, 360, 45)):
            moved = pose._replace(at=snap(ahead(pose.at, pose.facing + way, most * ring / _SHUFFLES)))
            if self.fits(moved) and not crossings(pose.at, moved.at, walls):
                return moved
        return None

    def run(self, pose: Pose, inches: float) -> tuple[float, Piece | None, bool]:
        """Return how far the prop can go ahead, the piece that stops it, and whether the edge does."""
        east, north = ahead((0.0, 0.0), pose.facing, 1.0)
        to_edge = min(
            ((limit if step > 0 else 0.0) - begin) / step
            for corner in pose.corners[:2]
            for begin, step, limit in zip(
                corner, (east, north), (self._board.width, self._board.depth), strict=True
            )
            if step
        )
        far = max(0.0, min(inches, to_edge))
        if met := self.first_met(pose, far + pose.half_length):
            return max(0.0, met[0] - pose.half_length - _SHORT_INCHES), met[1], False
        return far, None, far < inches - 0.01

    def slide(self, pose: Pose, heading: float, inches: float) -> tuple[Point, bool]:
        """Return where the prop ends if it is pushed without turning, and whether it goes the whole way."""
        end, steps = pose.at, math.ceil(inches / _SLIDE_STEP_INCHES)
        for step in range(1, steps + 1):
            point = snap(ahead(pose.at, heading, inches * step / steps))
            if not self.fits(pose._replace(at=point)):
                return end, False
            end = point
        return end, True

    def path(self, pose: Pose, goal: Point, longest: float | None) -> tuple[Point, ...] | None:
        """Return the legs by which the prop's front can reach `goal`, or None if there are none."""
        return find_path(_Road(self, self._board, pose, goal), pose.at, goal, longest)


class _Road:
    """The board as the search for a prop's path sees it: a leg is open if the whole prop can drive it."""

    def __init__(self, driver: Driver, board: Board, pose: Pose, goal: Point) -> None:
        self._driver, self._board, self._pose, self._goal = driver, board, pose, goal

    def hindrances(self, a: Point, b: Point) -> Hindrances:
        front = 0.0 if b == self._goal else self._pose.half_length + _SHORT_INCHES
        met = self._driver.first_met(self._pose._replace(at=a, facing=bearing(a, b)), distance(a, b) + front)
        return Hindrances(met[1], [], 0.0) if met else NO_HINDRANCES

    def waypoints(self, piece: Piece) -> list[Point]:
        """Return points off each corner with room to turn, and others in line with each side, for alleys."""
        pose, board = self._pose, self._board
        room = distance((0.0, 0.0), (pose.half_width, pose.half_length)) + 0.1
        if piece.spec.circle:
            x, y, radius = piece.spec.circle
            found = circle_points(x, y, (radius + room) * 1.09, 8)
        else:
            found = [
                beside(a, b, toward(end, other, -room), way * side)
                for a, b in piece.edges
                for end, other in ((a, b), (b, a))
                for side in (room, pose.half_width + 0.2)
                for way in ((-1,) if piece.closed else (-1, 1))
            ]
        edge = pose.half_length
        return [
            snap(p)
            for p in found
            if edge <= p[0] <= board.width - edge and edge <= p[1] <= board.depth - edge
        ]


def _nearest_in_lane(pose: Pose, edges: Sequence[Segment], start: float) -> float:
    """Return the least distance along, from `start` on, at which an edge is within the prop's width."""
    (x, y), half, least = pose.at, pose.half_width - _SLACK_INCHES, math.inf
    east, north = ahead((0.0, 0.0), pose.facing, 1.0)
    for (ax, ay), (bx, by) in edges:
        left, near = (ax - x) * north - (ay - y) * east, (ax - x) * east + (ay - y) * north
        right, far = (bx - x) * north - (by - y) * east, (bx - x) * east + (by - y) * north
        if left > right:
            left, near, right, far = right, far, left, near
        if right <= -half or left >= half:
            continue
        if right - left > EPSILON:  # keep only the part of the edge that is in the lane
            slope = (far - near) / (right - left)
            near, far = near + slope * max(0.0, -half - left), far - slope * max(0.0, right - half)
        if max(near, far) > start:
            least = min(least, max(start, min(near, far)))
    return least


def meetings(pose: Pose, inches: float, others: Sequence[Figure]) -> list[Meeting]:
    """Return the figures that the prop touches or passes close to in `inches` ahead, the nearest first."""
    found = []
    for other in others:
        assert other.at
        across, along = pose.offset(other.at)
        aside = max(0.0, abs(across) - pose.half_width)
        if along > 0 and aside < other.radius:
            touches = along - pose.half_length - math.sqrt(other.radius * other.radius - aside * aside)
            if touches < inches:
                found.append(Meeting(round(max(0.0, touches - _SLACK_INCHES), 2), other))
        elif 0 < along <= inches + pose.half_length and aside <= _PASSING_INCHES:
            found.append(Meeting(round(min(along, inches), 2), other, in_path=False))
    return sorted(found, key=lambda meeting: meeting.along)


def pose_along(pose: Pose, move: Move, inches: float) -> Pose:
    """Return a prop's pose `inches` along a move's route. It lies along the leg, ahead or astern."""
    points = move.route.points
    gone = list(points) if inches >= move.route.length else cut(points, inches)
    pose = pose._replace(at=snap(gone[-1]))
    if len(points) < 2:
        return pose
    a, b = points[max(0, len(gone) - 2) :][:2]
    across, along = pose._replace(at=a).offset(b)
    backs = along < 0 and (move.forced or not move.turns)
    if abs(across) <= _SLACK_INCHES and (backs or along >= 0):  # a rounded end does not turn it
        return pose
    return pose._replace(facing=bearing(b, a) if backs else bearing(a, b))
