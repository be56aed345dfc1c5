"""Steps, gallops and leaps, and what becomes of whatever is in the way."""

import math
from collections.abc import Sequence
from enum import Enum, auto

from attrs import Factory, define, evolve

from sixgun.core import (
    DAZED,
    ESCAPED,
    KNOCKED_DOWN,
    Figure,
    Game,
    Hit,
    Meeting,
    RoundEnded,
    Route,
    Severity,
    Tone,
    View,
    on,
)
from sixgun.plugins.common import name_some

from .numbers import Options, species, species_of
from .state import herd_of, under_way, wild

MOVING, BLOCKED, LEAPING, TRAMPLING = "CR-2", "CR-3", "CR-4", "CR-6"
TRAMPLED = "trampled"
"""The tag of the hit that a person takes for lying in a critter's way."""

_HAIR = 0.1
_CONTACT = 0.2
_WAYS: dict[float, str] = {0: "straight ahead", 180: "straight back", -90: "to its left", 90: "to its right"}
_STRAIGHT = "straight ahead, the whole way"


class Met(Enum):
    """What a meeting is to a galloping critter."""

    NOTHING = auto()
    OBSTACLE = auto()
    PERSON = auto()
    HERD_MATE = auto()
    BEAST = auto()


def meaning(game: Game | View, critter: Figure, meeting: Meeting) -> Met:
    other = meeting.figure
    if other is None:
        return Met.OBSTACLE
    kind = species(game, other)
    if not meeting.in_path or (kind and kind.snake):
        return Met.NOTHING
    if not other.present:  # it does not pay again for a carcass that it is on already
        return Met.OBSTACLE if meeting.along and not other.human else Met.NOTHING
    if other.human and not other.large:
        return Met.PERSON
    if other.prone:
        return Met.OBSTACLE
    herd = herd_of(game, critter)
    return Met.HERD_MATE if herd and herd == herd_of(game, other) else Met.BEAST


def in_the_way(route: Route) -> list[Meeting]:
    """The meetings with figures whose bases take up room."""
    return [met for met in route.meets if met.in_path and met.figure and met.figure.present]


def off_the_line(game: Game, one: Figure, other: Figure, bearing: float) -> tuple[float, float]:
    """How far `other` is ahead of `one`, looking along a bearing, and how far to the right."""
    angle, inches = math.radians(game.space.bearing(one, other) - bearing), game.space.distance(one, other)
    return round(inches * math.cos(angle), 2), round(inches * math.sin(angle), 2)


def front_first(game: Game, animals: Sequence[Figure], veer: float = 0.0) -> list[Figure]:
    """At a real table, the players see to the order."""
    if len(animals) < 2 or not game.space.mapped:
        return list(animals)
    first = animals[0]
    return sorted(animals, key=lambda animal: -off_the_line(game, first, animal, first.facing + veer)[0])


def step(game: Game, animals: Sequence[Figure], inches: float, veer: float, verb: str) -> None:
    """A step, a run, a back-up or a sidle, which halts at a figure or a wall and is none the worse."""
    if game.space.mapped:
        for animal in front_first(game, animals, veer):
            if animal.able:
                _step(game, animal, inches, veer, verb)
        return
    route = Route(inches, heading=f"{_WAYS[veer]}, the whole way or up to a figure or a wall")
    moved = [a for a in animals if a.able and game.move(a, route, rule=MOVING, verb=verb, turns=False)]
    for animal in name_some(game, "crossed an obstacle or a carcass", moved):
        _stumble(game, animal, "an obstacle")


def _step(game: Game, critter: Figure, inches: float, veer: float, verb: str) -> None:
    bearing = (critter.facing + veer) % 360
    route = game.space.run(critter, inches, bearing)
    if met := next(iter(in_the_way(route)), None):
        if not met.along and meaning(game, critter, met) is Met.HERD_MATE:
            _wait(game, critter, met)
            return
        route = evolve(game.space.run(critter, met.along, bearing), blocked=True)
        if met.figure and not any(game.concealed(met.figure, side) for side in game.sides):
            route = evolve(route, ending=f"up to {met.figure}")
    if game.move(critter, route, rule=MOVING, verb=verb, turns=False):
        for crossed in route.meets:
            if meaning(game, critter, crossed) is Met.OBSTACLE and not (
                crossed.figure and crossed.figure.present
            ):
                _stumble(game, critter, _called(crossed))


def unhindered(game: Game, animals: Sequence[Figure], leaping: Sequence[Figure] = ()) -> list[Figure]:
    """At a real table, those of a herd whose gallop is clear, so that each need not be asked about."""
    speeds = wild(game).speed
    running = [animal for animal in animals if speeds.get(animal.name) and animal not in leaping]
    if game.space.mapped or len(running) < 2:
        return []
    far = game.rules.length(max(speeds[animal.name] for animal in running) * game.options(Options).gallop)
    hindered = name_some(game, f"has a figure, terrain or the table's edge within {far} ahead", running)
    return [animal for animal in running if animal not in hindered]


def gallop(
    game: Game, critter: Figure, *, leaps: bool = False, leaves: bool = False, clear: bool = False
) -> None:
    """The gallop that ends a turn, and the point of speed that goes with it. It `leaves` by the edge."""
    part, options = wild(game), game.options(Options)
    speed = part.galloped[critter.name] = part.speed.get(critter.name, 0)
    if leaps:
        part.tired[critter.name] = part.tired.get(critter.name, 0) + options.leap_endurance
    left = speed * options.gallop + leaps * options.leap
    leap = speed + options.leap if leaps else 0.0
    with under_way(game, [critter]):
        _Gallop(game, critter, left, leap, leaves, "gallops" if critter.large else "bounds").run(clear)
    _slow(game, critter, 1, 0)


@on(RoundEnded)
def gallop_on(game: Game, event: RoundEnded) -> None:
    """Those that have speed, and had no turn."""
    part = wild(game)
    herds: dict[tuple[str | None, ...], list[Figure]] = {}
    for figure in game.present():
        if part.speed.get(figure.name) and figure.name not in part.had_turn:
            herd = herd_of(game, figure)
            if herd not in part.stampedes:
                herds.setdefault((herd, None if herd else figure.name), []).append(figure)
    for animals in herds.values():
        clear = unhindered(game, animals)
        for animal in front_first(game, animals):
            if part.speed.get(animal.name):
                game.say("{who} has had no turn, and is carried on.", animal, rule=MOVING)
                gallop(game, animal, clear=animal in clear)
    part.had_turn.clear()


@define
class _Gallop:
    """One under way. Its distances are from where the critter has got to."""

    game: Game
    critter: Figure
    left: float
    leap: float
    """The length of a leap that it has yet to make."""
    leaves: bool
    verb: str
    lands: float = -1.0
    passed: list[Figure | int] = Factory(list)

    def run(self, clear: bool) -> None:
        game, critter = self.game, self.critter
        while self.left >= _HAIR and critter.standing:
            route = Route(self.left) if clear else game.space.run(critter, self.left)
            met = next(filter(self._matters, route.meets), None)
            if met is None and route.meets and not game.space.mapped:  # it tells of one meeting at a time
                if self._go(max(route.meets[0].along, _HAIR)):
                    continue
                return
            if met is None:
                if self._go(route.length, route.heading) and route.blocked:
                    self._run_out_of_room(route)
                return
            if not self._meet(met):
                return

    def _matters(self, met: Meeting) -> bool:
        known = met.figure or (met.terrain and met.terrain.id)
        return known not in self.passed and meaning(self.game, self.critter, met) is not Met.NOTHING

    def _meet(self, met: Meeting) -> bool:
        """Go up to something and deal with it. False if that ends the gallop."""
        game, critter, other = self.game, self.critter, met.figure
        what = meaning(game, critter, met)
        if other:
            self.passed.append(other)
        elif met.terrain and game.space.mapped:  # at a real table, one obstacle cannot be told from another
            self.passed.append(met.terrain.id)
        upright = bool(other and other.standing)
        if self.leap and not (upright and critter.large):
            self.lands, self.leap = min(met.along + self.leap, self.left), 0.0
        flying = self.lands - met.along
        beyond = met.along + (_HAIR if what is Met.OBSTACLE and not (other and other.present) else 0.0)
        gone_before = self.left
        if (what is Met.OBSTACLE or beyond > _CONTACT) and not self._go(beyond):
            return False
        beyond -= gone_before - self.left

        if what is Met.HERD_MATE:
            _wait(game, critter, met)
            return False
        if what is Met.BEAST:
            _crash(game, critter, "{who} runs into {what}, and is brought up short.", other)
            return False
        room = critter.radius + other.radius if other else 0.0
        if not upright and flying >= (2 * room if what is Met.PERSON else 0.0):
            game.say("{who} leaps over {what}.", critter, rule=LEAPING, what=_called(met))
            return True
        speed = wild(game).speed.get(critter.name, 0)
        rest = (self.left - beyond) * (speed - 1) / speed if speed else 0.0
        if other is None or what is Met.OBSTACLE:
            _stumble(game, critter, _called(met))
        elif critter.large or flying >= 0:
            if not critter.large:
                game.say("{who} lands on {other}.", critter, rule=LEAPING, other=other)
            _trample(game, critter, other)
            rest = max(rest if critter.large else 0.0, room if upright else 0.0)
        else:
            _crash(game, critter, "{who} barges into {what}.", other, TRAMPLING)
            if other.awake:
                game.impose(other, DAZED, because=TRAMPLING)
            return False
        self.left = beyond + rest
        return True

    def _go(self, inches: float, way: str = "") -> bool:
        """As far as this, or as near as there is room. False if a reaction stops it."""
        game, critter = self.game, self.critter
        route = Route(inches, heading=way or _STRAIGHT)
        if game.space.mapped:
            route = game.space.run(critter, inches)
            for met in reversed(in_the_way(route)):
                if not game.space.fits(critter, route.points[-1]):
                    route = game.space.run(critter, met.along)
        if route.length < _HAIR / 2:
            return True
        self.left, self.lands = self.left - route.length, self.lands - route.length
        verb, self.verb = self.verb, "goes on"
        # A forced move goes on though the critter is dazed, as a gallop must.
        arrived = game.move(critter, route, rule=MOVING, verb=verb, turns=False, forced=not critter.able)
        return arrived and critter.standing

    def _run_out_of_room(self, route: Route) -> None:
        game, critter = self.game, self.critter
        if not route.leaves:
            _crash(game, critter, "{who} can go no farther, and is brought up short.", None)
        elif self.leaves:
            game.impose(critter, ESCAPED, because="CR-12", words="is off the table, and gone")
        else:
            game.say("{who} pulls up at the table's edge.", critter, rule=MOVING, tone=Tone.SEQUEL)
            wild(game).speed.pop(critter.name, None)


def _called(met: Meeting) -> Figure | str | None:
    return met.terrain.called if met.terrain else met.figure


def _slow(game: Game, critter: Figure, by: int, delays: int) -> None:
    part, name = wild(game), critter.name
    if (speed := part.speed.pop(name, 0) - by) > 0:
        part.speed[name] = speed
    if delays and critter.present:
        part.delays[name] = part.delays.get(name, 0) + delays


def _wait(game: Game, critter: Figure, met: Meeting) -> None:
    game.say("{who} waits behind {other}.", critter, rule="CR-10", other=met.figure)


def _stumble(game: Game, critter: Figure, what: Figure | str | None) -> None:
    game.say("{who} is slowed by {what}.", critter, rule=BLOCKED, tone=Tone.SEQUEL, what=what)
    _slow(game, critter, 1, game.options(Options).obstacle_delays)


def _crash(game: Game, critter: Figure, words: str, what: Figure | None, rule: str = BLOCKED) -> None:
    game.say(words, critter, rule=rule, what=what)
    _slow(game, critter, species_of(game, critter).top_speed, game.options(Options).crash_delays)


def _trample(game: Game, critter: Figure, person: Figure) -> None:
    if critter.large:
        game.say("{who} tramples {person}.", critter, rule=TRAMPLING, person=person)
    _slow(game, critter, 1, game.options(Options).obstacle_delays)
    if person.prone:
        hit = Hit(
            person, "trample", critter, severity=Severity.SERIOUS, tags=(TRAMPLED,), called="Its weight"
        )
        game.inflict([hit])
        return
    aside = _aside(game, critter, person)
    game.impose(person, KNOCKED_DOWN, because=TRAMPLING, words="is knocked down and dazed")
    game.impose(person, DAZED, because=TRAMPLING, words="")
    if aside.length:
        game.move(person, aside, rule=TRAMPLING, verb="is thrown", forced=True)


def _aside(game: Game, critter: Figure, person: Figure) -> Route:
    """The way out of the critter's path: to the nearer side, unless there is room only on the other."""
    room = critter.radius + person.radius + _HAIR / 2
    if not game.space.mapped:
        return Route(room, heading=f"to the nearer side, out of the path of {critter}")
    right = off_the_line(game, critter, person, critter.facing)[1]
    ways = []
    for inches, veer in sorted([(room - right, 90), (room + right, -90)], key=lambda way: way[0]):
        bearing = (critter.facing + veer) % 360
        route = game.space.run(person, max(0.0, inches), bearing)
        stops = [met.along for met in in_the_way(route) if met.figure is not critter]
        if not (stops or route.blocked):
            return route
        ways.append(game.space.run(person, stops[0], bearing) if stops else route)
    return ways[0]
