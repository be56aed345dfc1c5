"""Moves critters by steps, gallops and leaps, and resolves their stumbles, crashes and trampling."""

import math
from collections.abc import Sequence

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
    on,
)
from sixgun.plugins.common import name_some

from .meetings import MeetingKind, classify_meeting, figures_in_path
from .numbers import Options, species_of
from .state import critter_state, herd_of, marked_busy

MOVE_RULE, BLOCKED_RULE, LEAP_RULE, TRAMPLE_RULE = "CR-2", "CR-3", "CR-4", "CR-6"
TRAMPLED_TAG = "trampled"
"""The tag of the hit that a person takes for lying in a critter's way."""

_LEAST_MOVE_INCHES = 0.1
_LEAST_GALLOP_TOLD_INCHES = 2.0
"""The narration does not call a shorter stretch a gallop."""
_CONTACT_GAP_INCHES = 0.2
"""The widest gap between two bases that are in contact."""
_DIRECTION_WORDS: dict[float, str] = {
    0: "straight ahead",
    180: "straight back",
    -90: "to its left",
    90: "to its right",
}
"""The narration's words for a direction, keyed by degrees to the right of the critter's facing."""
_STRAIGHT_AHEAD_WORDS = "straight ahead, the whole way"


def offset_from(game: Game, one: Figure, other: Figure, bearing: float) -> tuple[float, float]:
    """Return how many inches `other` is ahead of `one` along a bearing, and how many to the right."""
    angle, inches = math.radians(game.space.bearing(one, other) - bearing), game.space.distance(one, other)
    return round(inches * math.cos(angle), 2), round(inches * math.sin(angle), 2)


def sort_front_first(game: Game, animals: Sequence[Figure], veer: float = 0.0) -> list[Figure]:
    """Sort animals so that the foremost moves first. At a real table the order is left to the players."""
    if len(animals) < 2 or not game.space.mapped:
        return list(animals)
    first = animals[0]
    return sorted(animals, key=lambda animal: -offset_from(game, first, animal, first.facing + veer)[0])


def move_without_galloping(
    game: Game, animals: Sequence[Figure], inches: float, veer: float, verb: str
) -> None:
    """Move animals `inches`, at `veer` degrees from their facing, as a step, run, back-up or sidle.

    An animal halts at a figure or a wall, with no penalty.
    """
    if game.space.mapped:
        for animal in sort_front_first(game, animals, veer):
            if animal.able:
                _step_on_map(game, animal, inches, veer, verb)
        return
    route = Route(inches, heading=f"{_DIRECTION_WORDS[veer]}, the whole way or up to a figure or a wall")
    moved = [a for a in animals if a.able and game.move(a, route, rule=MOVE_RULE, verb=verb, turns=False)]
    for animal in name_some(game, "crossed an obstacle or a carcass", moved):
        _stumble(game, animal, "an obstacle")


def _step_on_map(game: Game, critter: Figure, inches: float, veer: float, verb: str) -> None:
    bearing = (critter.facing + veer) % 360
    route = game.space.run(critter, inches, bearing)
    if met := next(iter(figures_in_path(route)), None):
        if not met.along and classify_meeting(game, critter, met) is MeetingKind.HERD_MATE:
            _narrate_waiting(game, critter, met)
            return
        route = evolve(game.space.run(critter, met.along, bearing), blocked=True)
        if met.figure and not any(game.concealed(met.figure, side) for side in game.sides):
            route = evolve(route, ending=f"up to {met.figure}")
    if game.move(critter, route, rule=MOVE_RULE, verb=verb, turns=False):
        for crossed in route.meets:
            if classify_meeting(game, critter, crossed) is MeetingKind.OBSTACLE and not (
                crossed.figure and crossed.figure.present
            ):
                _stumble(game, critter, _name_of(crossed))


def ask_which_have_clear_path(
    game: Game, animals: Sequence[Figure], leaping: Sequence[Figure] = ()
) -> list[Figure]:
    """Ask a real table which of a herd's galloping animals have nothing ahead, and return them.

    This saves asking about each animal's path separately. On a map, the result is empty.
    """
    speeds = critter_state(game).speed
    running = [animal for animal in animals if speeds.get(animal.name) and animal not in leaping]
    if game.space.mapped or len(running) < 2:
        return []
    far = game.rules.length(max(speeds[animal.name] for animal in running) * game.options(Options).gallop)
    hindered = name_some(game, f"has a figure, terrain or the table's edge within {far} ahead", running)
    return [animal for animal in running if animal not in hindered]


def gallop(game: Game, critter: Figure, *, clear: bool, leaps: bool = False, leaves: bool = False) -> None:
    """Make the gallop that ends a critter's turn, and take one point off its speed.

    With `leaps`, the gallop includes a leap. With `leaves`, the critter may run off the table's edge. With
    `clear`, the path is known to be empty and is not checked.
    """
    part, options = critter_state(game), game.options(Options)
    speed = part.galloped[critter.name] = part.speed.get(critter.name, 0)
    if leaps:
        part.tired[critter.name] = part.tired.get(critter.name, 0) + options.leap_endurance
    left = speed * options.gallop + leaps * options.leap
    leap = speed + options.leap if leaps else 0.0
    with marked_busy(game, [critter]):
        _Gallop(game, critter, left, leap, leaves, "gallops" if critter.large else "bounds").run(clear)
    slow_down(game, critter, 1)


@on(RoundEnded)
def gallop_without_a_turn(game: Game, event: RoundEnded) -> None:
    """Make a critter gallop if it still has speed, had no turn this round and is not stampeding."""
    part = critter_state(game)
    herds: dict[tuple[str | None, ...], list[Figure]] = {}
    for figure in game.present():
        if part.speed.get(figure.name) and figure.name not in part.had_turn:
            herd = herd_of(game, figure)
            if herd not in part.stampedes:
                herds.setdefault((herd, None if herd else figure.name), []).append(figure)
    for animals in herds.values():
        clear = ask_which_have_clear_path(game, animals)
        for animal in sort_front_first(game, animals):
            if part.speed.get(animal.name):
                game.say("{who} has had no turn, and is carried on.", animal, rule=MOVE_RULE)
                gallop(game, animal, clear=animal in clear)
    part.had_turn.clear()


@define
class _Gallop:
    """A gallop in progress. Its distances are in inches from the critter's current position."""

    game: Game
    critter: Figure
    left: float
    """The distance that the gallop has yet to cover."""
    leap: float
    """The length of the leap that the critter has yet to make, or 0."""
    leaves: bool
    """Whether the critter may run off the table's edge."""
    verb: str
    """The narration's verb for the next stretch of the gallop."""
    lands: float = -1.0
    """The distance to the end of the leap. It is negative while the critter is on the ground."""
    passed: list[Figure | int] = Factory(list)
    """The figures, and the IDs of the terrain pieces, that have been dealt with."""

    def run(self, clear: bool) -> None:
        """Gallop to the end, resolving each meeting. With `clear`, the path is known to be empty."""
        game, critter = self.game, self.critter
        while self.left >= _LEAST_MOVE_INCHES and critter.standing:
            route = Route(self.left) if clear else game.space.run(critter, self.left)
            met = next(filter(self._needs_resolving, route.meets), None)
            # A real table reports only the first thing in the path, so move up to it and ask again.
            if met is None and route.meets and not game.space.mapped:
                if self._advance(max(route.meets[0].along, _LEAST_MOVE_INCHES)):
                    continue
                return
            if met is None:
                if self._advance(route.length, route.heading) and route.blocked:
                    self._stop_at_wall_or_edge(route)
                return
            if not self._resolve_meeting(met):
                return

    def _needs_resolving(self, met: Meeting) -> bool:
        known = met.figure or (met.terrain and met.terrain.id)
        return (
            known not in self.passed
            and classify_meeting(self.game, self.critter, met) is not MeetingKind.NOTHING
        )

    def _resolve_meeting(self, met: Meeting) -> bool:
        """Move up to a figure or an obstacle and resolve the meeting. Return whether the gallop goes on."""
        game, critter, other = self.game, self.critter, met.figure
        what = classify_meeting(game, critter, met)
        if other:
            self.passed.append(other)
        elif met.terrain and game.space.mapped:  # at a real table, one obstacle cannot be told from another
            self.passed.append(met.terrain.id)
        upright = bool(other and other.standing)
        if self.leap and not (upright and critter.large):
            self.lands, self.leap = min(met.along + self.leap, self.left), 0.0
        flying = self.lands - met.along
        beyond = met.along + (
            _LEAST_MOVE_INCHES if what is MeetingKind.OBSTACLE and not (other and other.present) else 0.0
        )
        gone_before = self.left
        if (what is MeetingKind.OBSTACLE or beyond > _CONTACT_GAP_INCHES) and not self._advance(beyond):
            return False
        beyond -= gone_before - self.left

        if what is MeetingKind.HERD_MATE:
            _narrate_waiting(game, critter, met)
            return False
        if what is MeetingKind.BEAST:
            _crash(game, critter, "{who} runs into {what}, and is brought up short.", other)
            return False
        room = critter.radius + other.radius if other else 0.0
        if not upright and flying >= (2 * room if what is MeetingKind.PERSON else 0.0):
            game.say("{who} leaps over {what}.", critter, rule=LEAP_RULE, what=_name_of(met))
            return True
        speed = critter_state(game).speed.get(critter.name, 0)
        rest = (self.left - beyond) * (speed - 1) / speed if speed else 0.0
        if other is None or what is MeetingKind.OBSTACLE:
            _stumble(game, critter, _name_of(met))
        elif critter.large or flying >= 0:
            if not critter.large:
                game.say("{who} lands on {other}.", critter, rule=LEAP_RULE, other=other)
            _trample(game, critter, other)
            rest = max(rest if critter.large else 0.0, room if upright else 0.0)
        else:
            _crash(game, critter, "{who} barges into {what}.", other, TRAMPLE_RULE)
            if other.awake:
                game.impose(other, DAZED, because=TRAMPLE_RULE)
            return False
        self.left = beyond + rest
        return True

    def _advance(self, inches: float, direction_words: str = "") -> bool:
        """Move ahead by `inches`, or as far as there is room. Return False if a reaction stops the move."""
        game, critter = self.game, self.critter
        route = Route(inches, heading=direction_words or _STRAIGHT_AHEAD_WORDS)
        if game.space.mapped:
            route = game.space.run(critter, inches)
            for met in reversed(figures_in_path(route)):
                if not game.space.fits(critter, route.points[-1]):
                    route = game.space.run(critter, met.along)
        if route.length < _LEAST_MOVE_INCHES / 2:
            return True
        self.left, self.lands = self.left - route.length, self.lands - route.length
        verb, self.verb = self.verb, "goes on"
        if verb == "gallops" and route.length < _LEAST_GALLOP_TOLD_INCHES:
            verb = "surges"
        # A forced move goes on though the critter is dazed, as a gallop must.
        arrived = game.move(critter, route, rule=MOVE_RULE, verb=verb, turns=False, forced=not critter.able)
        return arrived and critter.standing

    def _stop_at_wall_or_edge(self, route: Route) -> None:
        game, critter = self.game, self.critter
        if not route.leaves:
            _crash(game, critter, "{who} can go no farther, and is brought up short.", None)
        elif self.leaves:
            game.impose(critter, ESCAPED, because="CR-12", words="is off the table, and gone")
        else:
            game.say("{who} pulls up at the table's edge.", critter, rule=MOVE_RULE, tone=Tone.SEQUEL)
            critter_state(game).speed.pop(critter.name, None)


def _name_of(met: Meeting) -> Figure | str | None:
    """Return the terrain's phrase, or the figure, for narrating what a critter has met."""
    return met.terrain.called if met.terrain else met.figure


def slow_down(game: Game, critter: Figure, by: int, delays: int = 0) -> int:
    """Take `by` points off the speed of `critter`, down to 0, and return the speed that it has left.

    Each of `delays` takes one action from its coming turns (CR-3). A gallop that is under way is not cut
    short, and nothing is narrated. Raise `ValueError` for a negative number, or a figure that is no critter.
    """
    species_of(game, critter)
    if by < 0 or delays < 0:
        raise ValueError(f"{critter} cannot be slowed by {by} with {delays} delays: neither may be negative")
    part, name = critter_state(game), critter.name
    if speed := max(0, part.speed.pop(name, 0) - by):
        part.speed[name] = speed
    if delays and critter.present:
        part.delays[name] = part.delays.get(name, 0) + delays
    return speed


def _narrate_waiting(game: Game, critter: Figure, met: Meeting) -> None:
    game.say("{who} waits behind {other}.", critter, rule="CR-10", other=met.figure)


def _stumble(game: Game, critter: Figure, what: Figure | str | None) -> None:
    """Narrate that an obstacle, `what`, slows the critter, which loses a point of speed and some actions."""
    game.say("{who} is slowed by {what}.", critter, rule=BLOCKED_RULE, tone=Tone.SEQUEL, what=what)
    slow_down(game, critter, 1, game.options(Options).obstacle_delays)


def _crash(game: Game, critter: Figure, words: str, what: Figure | None, rule: str = BLOCKED_RULE) -> None:
    """Take all the critter's speed, and some actions for each point. `words` narrates a crash into `what`."""
    game.say(words, critter, rule=rule, what=what)
    speed = critter_state(game).speed.get(critter.name, 0)
    slow_down(game, critter, speed, game.options(Options).delays_for_crash(speed))


def _trample(game: Game, critter: Figure, person: Figure) -> None:
    """Slow the critter. Wound a prone person, or knock a standing one down and out of the critter's path."""
    if critter.large:
        game.say("{who} tramples {person}.", critter, rule=TRAMPLE_RULE, person=person)
    slow_down(game, critter, 1, game.options(Options).obstacle_delays)
    if person.prone:
        hit = Hit(
            person, "trample", critter, severity=Severity.SERIOUS, tags=(TRAMPLED_TAG,), called="Its weight"
        )
        game.inflict([hit])
        return
    aside = _route_out_of_path(game, critter, person)
    game.impose(person, KNOCKED_DOWN, because=TRAMPLE_RULE, words="is knocked down and dazed")
    game.impose(person, DAZED, because=TRAMPLE_RULE, words="")
    if aside.length:
        game.move(person, aside, rule=TRAMPLE_RULE, verb="is thrown", forced=True)


def _route_out_of_path(game: Game, critter: Figure, person: Figure) -> Route:
    """Return the route on which a trampled person is thrown: to the nearer side that has room."""
    room = critter.radius + person.radius + _LEAST_MOVE_INCHES / 2
    if not game.space.mapped:
        return Route(room, heading=f"to the nearer side, out of the path of {critter}")
    right = offset_from(game, critter, person, critter.facing)[1]
    ways = []
    for inches, veer in sorted([(room - right, 90), (room + right, -90)], key=lambda way: way[0]):
        bearing = (critter.facing + veer) % 360
        route = game.space.run(person, max(0.0, inches), bearing)
        stops = [met.along for met in figures_in_path(route) if met.figure is not critter]
        if not (stops or route.blocked):
            return route
        ways.append(game.space.run(person, stops[0], bearing) if stops else route)
    return ways[0]
