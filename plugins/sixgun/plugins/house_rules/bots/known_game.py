"""`KnownGame`: a game built from one side's view, on which bots test facts and suppose changes."""

import contextlib
import copy
import functools
from collections.abc import Iterator, Sequence
from typing import Any, NoReturn, TypeVar, cast

from attrs import evolve

from sixgun.core import (
    WAITING,
    Draw,
    Event,
    Figure,
    Game,
    Marker,
    Part,
    Place,
    Sight,
    Situation,
    State,
    Throw,
    View,
)

PartT = TypeVar("PartT", bound=Part)

_TOUCHING_INCHES = 1e-6
_NOWHERE = (-1e6, -1e6)


class Unknown(Exception):
    """A fact or an effect needs what a view cannot give: an answer or a measurement."""


def _refuse(*_: object, **__: object) -> NoReturn:
    raise Unknown


class _MiddlingChance:
    """A source of chance in which every die shows its middle face, and every draw is the middle card."""

    def throw(self, request: Throw) -> tuple[int, ...]:
        return ((request.sides + 1) // 2,) * request.dice

    def draw(self, request: Draw) -> str:
        return request.cards[len(request.cards) // 2]


class _KnownSpace:
    """The measurements that a view gives, for figures that may be supposed to stand elsewhere."""

    def __init__(self, view: View) -> None:
        self._view, self.mapped = view, view.mapped
        self.supposed: tuple[Figure, Marker | None] | None = None
        """A figure, and the area that it is supposed to be in. A real table then has nobody else in any."""
        self.questions = 0
        """How many questions have been put to it."""

    def __getattr__(self, name: str) -> Any:
        """Refuse any other question that a `Space` answers."""
        self.questions += 1
        return _refuse

    def _point(self, place: Place) -> tuple[float, float]:
        self.questions += 1
        point = place.at if isinstance(place, Figure | Marker) else place
        return point if point and self.mapped else _refuse()

    def distance(self, one: Place, other: Place) -> float:
        return self._view.distance(self._point(one), self._point(other)) or 0.0

    def within(self, place: Place, inches: float, among: Sequence[Figure]) -> list[Figure]:
        near = [other for other in among if other is not place and self.distance(place, other) <= inches]
        return sorted(near, key=lambda other: self.distance(place, other))

    def inside(self, place: Place, marker: Marker) -> bool:
        self.questions += 1
        if self.supposed and not self.mapped:
            return place is self.supposed[0] and marker is self.supposed[1]
        point = self._point(place)
        return bool(marker.at) and self.distance(point, marker.nearest(point)) <= _TOUCHING_INCHES

    def clear(self, one: Place, other: Place) -> bool:
        return self._view.clear(self._point(one), self._point(other))


class _KnownFigures(dict[str, Figure]):
    """The figures that a side can see. Any other name gives a figure that is not on the table."""

    def __missing__(self, name: str) -> Figure:
        return Figure(name, "", conditions=[WAITING])


class KnownGame(Game):
    """A copy of what the side that has `view` knows, in the shape of a game, for `appraise` and `goals`.

    It lacks concealed figures and other sides' secrets, and never asks, narrates or uses real dice.
    Its figures are its own, but only a `copy` has parts that may be changed.
    """

    def __init__(self, view: View) -> None:
        self._view = view
        self._copied_parts: dict[type, Any] = {}
        self._is_a_copy = False
        state = State(
            _KnownFigures({f.name: evolve(f, conditions=list(f.conditions)) for f in view.figures}),
            dict(view.sides),
            {marker.name: marker for marker in view.markers},
            round=view.round,
            first_shot=view.first_shot,
            points=dict(view.points),
            switched_off=[name for name in view.rules.house_rules if not view.in_force(name)],
            props=dict(view.props),
        )
        self._known_space = _KnownSpace(view)
        space = cast(Any, self._known_space)
        super().__init__(view.rules, state, space=lambda _: space, chance=_MiddlingChance(), decide=_refuse)
        self.supposed = True

    @property
    def measurements(self) -> int:
        """How often anything has asked where something stands."""
        return self._known_space.questions

    @contextlib.contextmanager
    def supposing(self, part: Part | None) -> Iterator[None]:
        """Suppose a plugin's state to be `part`, if one is given."""
        before = self._copied_parts
        if part:
            self._copied_parts = before | {type(part): part}
        try:
            yield
        finally:
            self._copied_parts = before

    @contextlib.contextmanager
    def placing(self, figure: Figure, area: Marker | None) -> Iterator[None]:
        """Suppose one of this game's figures to be in the middle of an area, or in none."""
        was_at, figure.at = figure.at, area.at if area else _NOWHERE
        self._known_space.supposed = (figure, area)
        try:
            yield
        finally:
            figure.at, self._known_space.supposed = was_at, None

    def copy(self) -> "KnownGame":
        """Return another, with the changes that have been supposed in this one."""
        other = KnownGame(self._view)
        other.figures.update({n: evolve(f, conditions=list(f.conditions)) for n, f in self.figures.items()})
        other._copied_parts, other._is_a_copy = copy.deepcopy(self._copied_parts), True
        return other

    def part(self, kind: type[PartT]) -> PartT:
        if kind not in self._copied_parts:
            if not self._is_a_copy:
                return self._view.part(kind)
            self._copied_parts[kind] = copy.deepcopy(self._view.part(kind))
        part: PartT = self._copied_parts[kind]
        return part

    def pick(self, *_: Any, **__: Any) -> NoReturn:
        """Refuse, since a side cannot know whom chance will pick."""
        raise Unknown

    def concealed(self, figure: Figure, side: str) -> bool:
        return False

    def emit(self, event: Event) -> None:
        """Drop the event, so that nothing follows from what is only supposed."""

    def sees(self, figure: Figure, other: Figure) -> bool:
        return self.situation(figure, other).sight is Sight.CLEAR

    def situation(self, attacker: Figure, target: Figure) -> Situation:
        """Return the situation between two figures where they really stand."""
        real = {figure.name: figure for figure in self._view.figures if figure.present}
        if attacker.name not in real or target.name not in real:
            raise Unknown
        return self._view.situation(real[attacker.name], real[target.name]) or _refuse()


known_game = functools.lru_cache(maxsize=1)(KnownGame)
"""Return the game that a view knows. It is shared, so suppose changes only in a copy or a `with`."""
