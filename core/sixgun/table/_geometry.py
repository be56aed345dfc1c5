"""Functions that measure points, segments and polylines, in inches and compass degrees.

They use only `sqrt` and plain arithmetic, because `math.hypot` and a `sum` of floats give different results
in different versions of Python. Angles are rounded, and so is every position that is kept.
"""

import functools
import itertools
import math
from collections.abc import Sequence

from sixgun.core import COMPASS, Aspect, Figure, Point

Segment = tuple[Point, Point]
Box = tuple[float, float, float, float]
"""A bounding box: its least x and y, and then its greatest x and y."""

BASE_RADIUS = 0.4
"""The radius of a standard base, in inches."""
CONTACT_INCHES = 1.0
"""The greatest distance between the centres of two standard bases that are in contact."""
EPSILON = 1e-6
"""The tolerance for rounding errors when two distances or angles are compared."""

_FRONT, _SIDE, _REAR = Aspect.FRONT, Aspect.SIDE, Aspect.REAR  # quicker to read than the enum's members


def touching(one: Figure, other: Figure) -> float:
    """Return the greatest distance between two figures' centres at which they are in contact."""
    return _contact_distance(one.radius + other.radius)


@functools.cache
def _contact_distance(radii: float) -> float:
    """Return the greatest distance between centres for contact, given the sum of two bases' radii."""
    return round(radii + CONTACT_INCHES - 2 * BASE_RADIUS, 2)


def ahead(point: Point, degrees: float, inches: float) -> Point:
    """Return the point that is `inches` from `point` on the bearing `degrees`."""
    east, north = (round(part(math.radians(degrees)), 6) for part in (math.sin, math.cos))
    return (point[0] + east * inches, point[1] + north * inches)


def snap(point: Point) -> Point:
    """Return a point rounded to a hundredth of an inch, as every stored position is."""
    return (round(point[0], 2), round(point[1], 2))


def distance(a: Point, b: Point) -> float:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return math.sqrt(dx * dx + dy * dy)


def bearing(a: Point, b: Point) -> float:
    """Return the compass bearing of `b` from `a`, in degrees clockwise from north."""
    return round(math.degrees(math.atan2(b[0] - a[0], b[1] - a[1])), 2) % 360.0


def compass(degrees: float) -> str:
    """Return the nearest of the eight compass words to a bearing, such as `north-east`."""
    return COMPASS[int((degrees + 22.5) % 360 // 45)]


def aspect(facing: float, toward: float) -> Aspect:
    """Return whether the bearing `toward` is front, side or rear. A boundary counts as the more forward."""
    off = abs((toward - facing + 180.0) % 360.0 - 180.0)
    if off <= 45.0 + EPSILON:
        return _FRONT
    return _SIDE if off <= 135.0 + EPSILON else _REAR


def between(a: Point, b: Point, share: float) -> Point:
    """Return the point that is the fraction `share` of the way from `a` to `b`."""
    return (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)


def toward(a: Point, b: Point, inches: float) -> Point:
    """Return the point that is `inches` from `a` in the direction of `b`."""
    length = distance(a, b)
    return between(a, b, inches / length) if length else a


def beside(a: Point, b: Point, point: Point, inches: float) -> Point:
    """Return `point`, shifted by `inches` to the left of the direction from `a` to `b`."""
    scale = inches / (distance(a, b) or 1.0)
    return (point[0] - (b[1] - a[1]) * scale, point[1] + (b[0] - a[0]) * scale)


def fraction_along(point: Point, a: Point, b: Point) -> float:
    """Return the position of `point` projected on the line through `a` and `b`: 0 at `a`, 1 at `b`."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    squared = dx * dx + dy * dy
    return ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / squared if squared else 0.0


def gap(point: Point, a: Point, b: Point) -> float:
    """Return the distance from a point to the segment from `a` to `b`."""
    dx, dy, px, py = b[0] - a[0], b[1] - a[1], point[0] - a[0], point[1] - a[1]
    dot = px * dx + py * dy
    if dot > 0.0:
        squared = dx * dx + dy * dy
        share = dot / squared if dot < squared else 1.0
        px, py = px - share * dx, py - share * dy
    return math.sqrt(px * px + py * py)


def distance_to_edges(point: Point, edges: Sequence[Segment]) -> float:
    """Return the least distance from a point to any of these edges. `gap` is inlined for speed."""
    x, y = point
    least = math.inf
    for (ax, ay), (bx, by) in edges:
        dx, dy, px, py = bx - ax, by - ay, x - ax, y - ay
        dot = px * dx + py * dy
        if dot > 0.0:
            squared = dx * dx + dy * dy
            share = dot / squared if dot < squared else 1.0
            px, py = px - share * dx, py - share * dy
        if (off := px * px + py * py) < least:
            least = off
    return math.sqrt(least)


def crossings(a: Point, b: Point, edges: Sequence[Segment]) -> list[float]:
    """Return where the segment from `a` to `b` meets any of `edges`, as unsorted fractions of the way."""
    ax, ay = a
    dx, dy = b[0] - ax, b[1] - ay
    found = []
    for (cx, cy), (ex, ey) in edges:
        one, other = dx * (cy - ay) - dy * (cx - ax), dx * (ey - ay) - dy * (ex - ax)
        if one * other <= 1e-12 and one != other:
            share = ((cx - ax) * (ey - cy) - (cy - ay) * (ex - cx)) / (other - one)
            if 0.0 <= share <= 1.0:
                found.append(share)
    return found


def encloses(edges: Sequence[Segment], point: Point) -> bool:
    """Return whether `point` is inside the polygon that has these edges."""
    x, y = point
    inside = False
    for (ax, ay), (bx, by) in edges:
        if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
            inside = not inside
    return inside


def length_of(points: Sequence[Point]) -> float:
    """Return the length of the polyline through `points`."""
    if len(points) == 2:
        return distance(*points)
    total = 0.0
    for a, b in itertools.pairwise(points):
        total += distance(a, b)
    return total


def cut(points: Sequence[Point], inches: float) -> list[Point]:
    """Return the first `inches` of a polyline."""
    kept = [points[0]]
    for a, b in itertools.pairwise(points):
        if inches <= 0:
            break
        leg = distance(a, b)
        kept.append(b if leg <= inches else between(a, b, inches / leg))
        inches -= leg
    return kept
