"""`Space`, through which rules ask where things are, and the values that it returns."""

import math
from collections.abc import Sequence
from enum import StrEnum
from typing import Literal, Protocol

from attrs import Factory, define, frozen

from .figures import Figure, Point
from .kinds import Cover, TerrainKind

COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
"""The eight compass directions, clockwise from north and 45 degrees apart."""

Going = Literal["open", "loose", "dense", "indoors"]
"""The sort of ground that a figure stands on."""


class Aspect(StrEnum):
    """The side of a target that an attack comes from."""

    FRONT = "front"
    SIDE = "side"
    REAR = "rear"


class Sight(StrEnum):
    """Whether an attacker can see a target."""

    CLEAR = "clear"
    DUCKED = "ducked"
    """The target is known to be there, but is down behind its cover."""
    BLOCKED = "blocked"


@define
class Situation:
    """The range in inches, sight, cover and angles between an attacker and a target."""

    range: float
    sight: Sight = Sight.CLEAR
    cover: Cover = Cover.NONE
    corner: bool = False
    """The cover is a corner or a doorway, and not something low or a window."""
    cover_name: str = ""
    """The narration's phrase for the cover, such as `a fence`."""
    aspect: Aspect = Aspect.FRONT
    """The side of the target that the attack comes from."""
    ahead: bool = True
    """The target is in the attacker's front arc."""
    contact: bool = False
    """The two figures are in contact."""
    higher: bool = False
    """The attacker is higher than the target."""
    density: int = 0
    """The total `TerrainKind.density` of the scrub and woods between the two figures."""
    seems: float | None = None
    """The shorter range at which a big target seems to be. A provider with range bands uses the better of
    this and `range`.
    """
    protects: tuple[str, ...] | None = None
    """The `wound_locations` that a game master or the scenario has ruled the cover to protect. With None, the
    damage provider decides.
    """


@define(eq=False, kw_only=True)
class PracticeTarget(Figure):
    """The target of an attack that has no victim, and is rolled only to be read. It is not in `Game.figures`.

    The Space does not measure it. It is in its `situation` and at that range, with nobody near or in the way.
    """

    situation: Situation


@define
class Marker:
    """An object or area on the table that is not a figure. `name` is its ID."""

    name: str
    kind: str
    """The sort of thing that it marks, in a word that its plugin chooses."""
    at: Point | None = None
    radius: float = 0.0
    seen_by: tuple[str, ...] | None = None
    """The sides that may know of the marker. None means every side."""
    size: tuple[float, float] | None = None
    """The width and depth of a rectangle centred on `at`. With None, the marker is a circle."""

    def __str__(self) -> str:
        return self.name

    def nearest(self, point: Point, inside: float = 0.0) -> Point:
        """Return the marker's nearest point to `point`, keeping `inside` inches in from its edge."""
        x, y = self.at or point
        east, north = point[0] - x, point[1] - y
        if self.size:
            across, up = (max(0.0, side / 2 - inside) for side in self.size)
            return (x + max(-across, min(across, east)), y + max(-up, min(up, north)))
        share = min(1.0, max(0.0, self.radius - inside) / (math.sqrt(east * east + north * north) or 1.0))
        return (x + east * share, y + north * share)


@define
class Prop(Marker):
    """A piece of terrain that a plugin adds with `Space.put`, and may move, turn and remove.

    `kind` is any terrain kind but a building, and the prop blocks, hinders and covers as that kind does. It
    has a `radius`, or a `size` that is its width and then its length. Every side sees it.

    It carries each figure whose `carried_by` is its name. Such a figure has a place of its own on the prop,
    and the prop's cover. The figure gets off if it moves by a route of its own, or is set down elsewhere.
    """

    facing: float = 0.0
    """The compass bearing of its front, along which its length lies."""

    def nearest(self, point: Point, inside: float = 0.0) -> Point:
        """Return the prop's nearest point to `point`, keeping `inside` inches in from its edge."""
        turn = complex(*(round(part(math.radians(self.facing)), 12) for part in (math.cos, math.sin)))
        centre = complex(*(self.at or point))
        square = centre + (complex(*point) - centre) * turn
        found = centre + (complex(*super().nearest((square.real, square.imag), inside)) - centre) / turn
        return (found.real, found.imag)


@frozen
class Goal:
    """An `area` that a figure should reach, for bots and prompts."""

    name: str
    """The words that follow `Toward` in a prompt, such as `the Train`."""
    area: Marker
    worth: float
    """What a whole move toward the area is worth, where a sure hit on an enemy is 1."""

    @classmethod
    def near(cls, name: str, point: Point, inches: float, worth: float) -> "Goal":
        """Return a goal whose area is the circle of radius `inches` round `point`."""
        return cls(name, Marker(name, "goal", point, inches), worth)


Place = Figure | Marker | Point
"""Anything that has a position on the table."""


@frozen
class Terrain:
    """A piece of terrain, as the Space reports it. `id` identifies the piece throughout the game."""

    id: int
    called: str
    """The narration's phrase for the piece: its name, or words such as `a fence`."""
    kind: TerrainKind
    cover: Cover


@frozen
class Meeting:
    """A figure or an obstacle that a `Space.run` comes to, `along` inches from its start."""

    along: float
    figure: Figure | None = None
    terrain: Terrain | None = None
    in_path: bool = True
    """False for a figure that the run only passes within 1" of. `along` is then the nearest point."""


@frozen
class Route:
    """The path that a move would take. At a real table it has a `length`, in inches, but no `points`."""

    length: float
    points: tuple[Point, ...] = ()
    arrives: bool = True
    """The route reaches its goal."""
    blocked: bool = False
    """Something stops the figure before its move is used up."""
    heading: str = ""
    """The direction, for the narration, such as `north-east`."""
    ending: str = ""
    """Where the route ends, for the narration, such as `to the barrels`."""
    meets: tuple[Meeting, ...] = ()
    """The figures and obstacles along a `Space.run`."""
    leaves: bool = False
    """The route ends at the edge of the table."""
    prop: str | None = None
    """The name of the `Prop` whose route this is. A move along it takes the prop, and everyone aboard."""


@define
class Move:
    """A move that is about to be made, or is under way."""

    figure: Figure
    route: Route
    forced: bool = False
    """The move is not the figure's own doing, as when it is shoved."""
    turns: bool = True
    """The figure ends facing the way that it went."""
    pauses: list[float] = Factory(list)
    """The distances along the route, in inches, at which the figure halts for an `along-move` window."""
    gone: float = 0.0
    """How many inches of the route the figure has covered."""
    halted: bool = False
    """Set this during a pause to end the move there."""

    @property
    def over(self) -> bool:
        """Whether the figure has reached the end of the route."""
        return self.gone >= self.route.length


class Space(Protocol):
    """Answers rules' questions about where things are, from a map or by asking the person at a real table.

    Distances are in inches, and bearings in degrees clockwise from north. A `Place` is a figure, a marker or
    a point. A method that takes a figure leaves out of its answer any figure concealed from that figure's
    side.
    """

    @property
    def mapped(self) -> bool:
        """False at a real table, where figures have no `at`, and each question takes a person's time."""

    def targets(self, figure: Figure, among: Sequence[Figure]) -> Sequence[Figure]:
        """Return the figures of `among` that `figure` might be able to attack, and so are worth measuring."""

    def situation(self, attacker: Figure, target: Figure) -> Situation:
        """Return the situation as measured. Rules call `Game.situation`, which lets plugins adjust it."""

    def distance(self, one: Place, other: Place) -> float:
        """Return the inches between two places, centre to centre."""

    def within(self, place: Place, inches: float, among: Sequence[Figure]) -> list[Figure]:
        """Return the figures of `among`, other than `place`, within `inches` of `place`, the nearest first.

        At a real table, 0 inches from a figure asks for a figure that is in contact with it.
        """

    def contacts(self, figure: Figure) -> list[Figure]:
        """Return the figures in contact with `figure`, friend or foe."""

    def between(self, attacker: Figure, target: Figure) -> list[Figure]:
        """Return the standing figures within half an inch of the line of fire, the nearest first."""

    def going(self, figure: Figure) -> Going:
        """Return the sort of ground that the figure stands on."""

    def by_cover(self, figure: Figure) -> bool:
        """Return whether the figure is within 1" of wooden or solid cover."""

    def by_stairs(self, figure: Figure) -> bool:
        """Return whether the figure is within 1" of either end of some stairs, with room at the other end."""

    def climb(self, figure: Figure) -> None:
        """Move a figure that is `by_stairs` to the other end of the stairs."""

    def bearing(self, one: Place, other: Place) -> float:
        """Return the compass bearing of `other` from `one`. At a real table it is 0, and nobody is asked."""

    def clear(self, one: Place, other: Place) -> bool:
        """Return whether no terrain blocks the line of sight between two places."""

    def crosses(self, one: Place, other: Place, marker: Marker) -> bool:
        """Return whether the line between two places passes within `marker.radius` of the marker."""

    def inside(self, place: Place, marker: Marker) -> bool:
        """Return whether the centre of `place` is within the marker's circle or rectangle."""

    def terrain(self, place: Place, inches: float, kind: str | None = None) -> list[Terrain]:
        """Return the pieces of terrain that `place` is in, or is within `inches` of.

        With `kind`, return only pieces of that kind, or of a kind that is `like` it.
        """

    def terrain_between(self, one: Place, other: Place) -> list[Terrain]:
        """Return the pieces whose edges or standing walls the line between two places crosses."""

    def breach(self, building: Terrain, place: Place, inches: float) -> bool:
        """Knock down the standing wall of `building` nearest to `place`, if it is within `inches`. Return
        whether a wall fell.

        The fallen wall becomes an obstacle.
        """

    def put(self, marker: Marker, place: Place) -> None:
        """Move a marker to a place. The marker is in the game only while it is in `State.markers`.

        A `Prop` is also added to `State.props`. It goes there whatever terrain is in the way, so see if it
        `fits`. Figures on foot make way for an obstacle or a prop that blocks.
        """

    def remove(self, prop: Prop) -> None:
        """Take a prop off the table. The figures aboard are left standing where they were."""

    def slide(self, marker: Marker, bearing: float, inches: float) -> bool:
        """Move a marker `inches` in a straight line on `bearing`, through doors and windows. Return False if
        a wall or the table's edge stops it short.
        """

    def set_down(self, figure: Figure, near: Place | Terrain) -> bool:
        """Put a figure at the free spot that is closest to `near`. Return False if there is none.

        If `near` is a `Prop`, the spot is beside it, or is its foremost free seat if it carries the figure.
        """

    def face(self, figure: Figure | Prop, toward: Place | float, most: float = 180.0) -> None:
        """Turn a figure or a prop `toward` a place or a compass bearing, by no more than `most` degrees.

        A prop that lacks room shuffles aside by up to half its length, or else turns less.
        """

    def sites(self, figure: Figure) -> list[Point]:
        """Return a grid of points, over the whole table, at which the figure could be set down."""

    def fits(self, figure: Figure | Prop, point: Point, expected: bool = False) -> bool:
        """Return whether there is room for the figure at `point`.

        With `expected`, figures concealed from its side are ignored, so the answer is safe to show a player.
        A prop fits if it is on the table and clear of all that would end its `run`.
        """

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
        """Return the figure's best route toward `goal`, as far as a move of `inches` takes it.

        - `goal`: the point to head for. It is None at a real table.
        - `detour`: a path more than this many times the straight line is not taken, and the figure goes
          straight until it is blocked. With None, any path may be taken.
        - `least`: the fewest inches to go, even if the figure overshoots the goal.
        - `bogs`: stop once the figure is wholly inside loose or dense ground, or a building.
        - `expected`: ignore concealed figures, which otherwise end a route that runs into them. Show such a
          route to a player, but never move along it.
        - `refuses`: the values of `TerrainKind.movement` to keep out of, such as `doors` and `obstacle`. The
          figure may still leave a piece that it starts in.

        A prop's route has room for its width, goes round all that would end its `run`, and ignores figures.
        It takes neither `least` nor `bogs`.
        """

    def run(self, figure: Figure | Prop, inches: float, bearing: float | None = None) -> Route:
        """Return a straight route of `inches` on `bearing`, or the way the figure faces, as for a horse or a
        shove.

        Only blocking terrain, a wall (even at a door) and the table's edge end the route. Its `meets` lists
        the obstacles and the figures, living or dead, on the way, and the calling rule decides their effect.
        To stop at one, ask again for a shorter run.

        A prop goes lengthwise, and meets what its whole width does. Obstacles and dense ground end its route
        too, and the piece that ends it is the last of `meets`. Pass the route to `Game.move` with any figure
        aboard.
        """

    def route_to_cover(self, figure: Figure, inches: float) -> Route:
        """Return the route, up to `inches` long, to the nearest hard cover from the figure's enemies."""

    def route_to_edge(self, figure: Figure, inches: float) -> Route:
        """Return up to `inches` of the route to the nearest edge of the table."""

    def glimpses(self, watcher: Figure, move: Move, inches: float) -> list[float]:
        """Return the first and last distances along `move` at which `watcher` would see the moving figure
        within `inches`.

        The list is empty if there are none. The distances are suitable for `Move.pauses`.
        """

    def advance(self, move: Move, inches: float) -> None:
        """Put the moving figure `inches` along its route, or as near to there as it has room.

        It turns to face along the route, if the move `turns` and is not `forced`.
        """
