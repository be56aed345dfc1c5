"""What rules may ask about where things are. A map answers, or a person at a real table."""

import math
from collections.abc import Sequence
from enum import StrEnum
from typing import Literal, Protocol

from attrs import Factory, define, frozen

from .figures import Figure, Point
from .kinds import Cover, TerrainKind

COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")

Going = Literal["open", "loose", "dense", "indoors"]


class Aspect(StrEnum):
    FRONT = "front"
    SIDE = "side"
    REAR = "rear"


class Sight(StrEnum):
    CLEAR = "clear"
    DUCKED = "ducked"
    """The target is known to be there, but is down behind its cover."""
    BLOCKED = "blocked"


@define
class Situation:
    """How a target stands to an attacker."""

    range: float
    sight: Sight = Sight.CLEAR
    cover: Cover = Cover.NONE
    corner: bool = False
    """The cover is a corner or a doorway, and not something low or a window."""
    cover_name: str = ""
    aspect: Aspect = Aspect.FRONT
    """The target's quarter that the attack comes from."""
    ahead: bool = True
    """The target is in the attacker's front arc."""
    contact: bool = False
    higher: bool = False
    """The attacker is the higher."""
    density: int = 0
    """The scrub and woods between them, added up."""
    seems: float | None = None
    """A big target may seem nearer. A provider with range bands takes the better of the two."""


@define
class Marker:
    """A thing on the table that is no figure. `name` is its ID."""

    name: str
    kind: str
    at: Point | None = None
    radius: float = 0.0
    seen_by: tuple[str, ...] | None = None
    size: tuple[float, float] | None = None
    """Its width and depth, if it is a rectangle round `at` and not a circle."""

    def __str__(self) -> str:
        return self.name

    def nearest(self, point: Point, inside: float = 0.0) -> Point:
        """The point of it, or of what lies that far inside its edge, that is nearest to this one."""
        x, y = self.at or point
        east, north = point[0] - x, point[1] - y
        if self.size:
            across, up = (max(0.0, side / 2 - inside) for side in self.size)
            return (x + max(-across, min(across, east)), y + max(-up, min(up, north)))
        share = min(1.0, max(0.0, self.radius - inside) / (math.sqrt(east * east + north * north) or 1.0))
        return (x + east * share, y + north * share)


@frozen
class Goal:
    """Somewhere that a figure should get to. `worth` is that of a whole move toward it; a sure hit is 1."""

    name: str
    """To follow `Toward`: `the Train`."""
    area: Marker
    worth: float

    @classmethod
    def near(cls, name: str, point: Point, inches: float, worth: float) -> "Goal":
        return cls(name, Marker(name, "goal", point, inches), worth)


Place = Figure | Marker | Point


@frozen
class Terrain:
    """A piece of terrain, as a rule meets it. `id` is the same whenever it is met."""

    id: int
    called: str
    kind: TerrainKind
    cover: Cover


@frozen
class Meeting:
    """A figure or an obstacle that a straight run comes to, so many inches `along` it."""

    along: float
    figure: Figure | None = None
    terrain: Terrain | None = None
    in_path: bool = True
    """False for a figure that it only passes, within 1" of its base. Then `along` is the nearest point."""


@frozen
class Route:
    """The way that a move would go. At a real table it has a length but no points."""

    length: float
    points: tuple[Point, ...] = ()
    arrives: bool = True
    """It gets where it was meant to."""
    blocked: bool = False
    """Something ends it before the move is used up."""
    heading: str = ""
    ending: str = ""
    """For narration: `to the barrels`."""
    meets: tuple[Meeting, ...] = ()
    leaves: bool = False
    """It is the table's edge that ends it."""


@define
class Move:
    """A move that is about to be made, or is under way."""

    figure: Figure
    route: Route
    forced: bool = False
    turns: bool = True
    """The figure ends facing the way that it went."""
    pauses: list[float] = Factory(list)
    """How far along the route it halts for an `along-move` window."""
    gone: float = 0.0
    """The pause that it has reached."""
    halted: bool = False
    """Set it during a pause to end the move there."""

    @property
    def over(self) -> bool:
        return self.gone >= self.route.length


class Space(Protocol):
    """Where a method takes a figure, its answer holds no figure concealed from that one's side."""

    @property
    def mapped(self) -> bool:
        """False at a real table, where figures have no `at`, and each question costs a person's time."""

    def targets(self, figure: Figure, among: Sequence[Figure]) -> Sequence[Figure]:
        """Those of `among` that are worth measuring for an attack."""

    def situation(self, attacker: Figure, target: Figure) -> Situation:
        """As measured. Rules call `Game.situation`, which lets plugins adjust it."""

    def distance(self, one: Place, other: Place) -> float:
        """Inches, centre to centre."""

    def within(self, place: Place, inches: float, among: Sequence[Figure]) -> list[Figure]:
        """Those of `among`, other than `place`, within `inches` of it, the nearest first.

        At a real table, 0 inches from a figure asks for one that is in contact with it.
        """

    def contacts(self, figure: Figure) -> list[Figure]:
        """The figures in contact with it, friend or foe."""

    def between(self, attacker: Figure, target: Figure) -> list[Figure]:
        """The standing figures within half an inch of the line of fire, the nearest first."""

    def going(self, figure: Figure) -> Going:
        """The ground that it stands on."""

    def by_cover(self, figure: Figure) -> bool:
        """It is within 1" of wooden or solid cover."""

    def by_stairs(self, figure: Figure) -> bool:
        """It is within 1" of the foot or the head of some stairs, and there is room at the other end."""

    def climb(self, figure: Figure) -> None:
        """Take it up or down those stairs."""

    def bearing(self, one: Place, other: Place) -> float:
        """The compass bearing of `other` from `one`. At a real table it is 0, and nobody is asked."""

    def clear(self, one: Place, other: Place) -> bool:
        """No terrain blocks the line of sight between them."""

    def crosses(self, one: Place, other: Place, marker: Marker) -> bool:
        """The line between them passes within the marker's radius of it."""

    def inside(self, place: Place, marker: Marker) -> bool:
        """Its centre is within the marker's circle or rectangle."""

    def terrain(self, place: Place, inches: float, kind: str | None = None) -> list[Terrain]:
        """The pieces, of any kind or like this one, that it is in or within `inches` of."""

    def terrain_between(self, one: Place, other: Place) -> list[Terrain]:
        """The pieces whose edges or standing walls the line between them crosses."""

    def breach(self, building: Terrain, place: Place, inches: float) -> bool:
        """Bring down the building's nearest standing wall, if one is that near. It becomes an obstacle."""

    def put(self, marker: Marker, place: Place) -> None:
        """Move a marker to a place. It is in the game only while it is in `State.markers`."""

    def slide(self, marker: Marker, bearing: float, inches: float) -> bool:
        """Send a marker straight, through doors and windows. False if a wall or the table's edge stops it."""

    def set_down(self, figure: Figure, near: Place | Terrain) -> bool:
        """Put a figure at the nearest place to this one where there is room. False if there is none."""

    def face(self, figure: Figure, toward: Place | float, most: float = 180.0) -> None:
        """Turn it to a place or a compass bearing, by no more than `most` degrees."""

    def sites(self, figure: Figure) -> list[Point]:
        """Points all over the table at which it could be set down."""

    def fits(self, figure: Figure, point: Point, expected: bool = False) -> bool:
        """It could be set down here; or its side has `expected` so, knowing of no concealed figure."""

    def route(
        self,
        figure: Figure,
        goal: Point | None,
        inches: float,
        *,
        detour: float | None = None,
        least: float = 0.0,
        bogs: bool = False,
        expected: bool = False,
    ) -> Route:
        """The best way toward `goal`, as far as `inches` will take it.

        With `detour`, a path more than that many times the straight line is not taken: the figure
        goes straight until it is blocked. It overshoots the goal if it must, to go `least` inches.
        With `bogs`, it stops once it has got wholly inside loose or dense going, or a building.
        A concealed figure in the way ends it, unless it is only the route that is `expected`: that is the
        one to show a player, and never the one to take.
        """

    def run(self, figure: Figure, inches: float, bearing: float | None = None) -> Route:
        """Dead straight, on this bearing or the way that it faces, as a horse or a shove goes.

        Only blocking terrain, a wall (doors and all) and the table's edge end it. It `meets` figures,
        living or dead, and obstacles, and leaves the rule to say what they cost: to stop at one, ask again
        for a shorter run.
        """

    def route_to_cover(self, figure: Figure, inches: float) -> Route:
        """The way to the nearest wooden or solid cover from its enemies."""

    def route_to_edge(self, figure: Figure, inches: float) -> Route:
        """The way to the nearest edge of the table."""

    def glimpses(self, watcher: Figure, move: Move, inches: float) -> list[float]:
        """The first and last points of the move, in inches along it, in the watcher's sight and range."""

    def advance(self, move: Move, inches: float) -> None:
        """Put the figure this far along its route, or as near as there is room, facing along it."""
