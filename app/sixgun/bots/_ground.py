"""`Ground`: the routes, places and lines of sight that a side can work out from its view."""

from typing import NoReturn

from attrs import evolve

from sixgun.core import Cover, Figure, Goal, Offer, Option, Point, Situation, View
from sixgun.table._internal import Board, Spot, best_goals, distance, reach_of, spot_at, spots

_NO_PROGRESS_INCHES = 0.3


class Ground:
    """The terrain as the side that has `view` knows it. No answer depends on a concealed figure.

    Two are equal if their terrain is the same, so a bot may keep what it has measured while that holds.
    A real table has no map: `spots` and `goals` are empty there, and a measurement raises `ValueError`.
    """

    def __init__(self, view: View) -> None:
        board = view.board
        self._view, self._board = view, board if isinstance(board, Board) else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ground) and other._board is self._board

    def __hash__(self) -> int:
        return id(self._board)

    def spots(self, option: Option, few: bool = False) -> list[Spot]:
        """Return points worth choosing for an `option` with a `where`. With `few`, only the most promising.

        For a move they are toward enemies and `goals`, on a flank, in cover, at stairs, and by the compass.
        """
        return spots(self._view, option, few)

    def spot_at(self, option: Option, point: Point) -> Spot | None:
        """Return a spot at a point of the bot's own, or None unless the move `option` is likely to end there.

        The point is moved on to the table. It is None for a figure on a roof.
        """
        return spot_at(self._view, option, point)

    def is_barred(self, option: Option, point: Point) -> bool:
        """Return whether known figures or terrain would stop the move `option` to `point` as it starts.

        A move that is rolled for is taken to end just inside a door or rough going, which may be taken.
        """
        figure, where = option.figure, option.where
        if not (self._board and where and figure and figure.at and figure.side == self._view.side):
            return False
        rolled = bool(isinstance(option, Offer) and option.pace and option.pace.dice)
        route = self._view._game.space.route(
            figure,
            point,
            reach_of(option),
            detour=where.detour,
            least=where.least,
            bogs=rolled,
            expected=True,
        )
        return route.length < min(_NO_PROGRESS_INCHES, distance(figure.at, point) / 2)

    def reach(self, option: Option) -> float:
        """Return how many inches an `option` with a `where` is likely to cover."""
        return reach_of(option)

    def goals(self, figure: Figure) -> list[Goal]:
        """Return the best two of `View.goals` for `figure`, judged by worth and nearness, the best first."""
        return best_goals(self._view, figure)

    def path(self, start: Point, goal: Point) -> tuple[Point, ...] | None:
        """Return the corners of the quickest way on foot from `start` to `goal`, both included, or None.

        It goes round terrain and through doors, at ground level, and takes no account of figures.
        """
        return (self._board or _no_map()).path(start, goal)

    def situation(self, attacker: Figure, target: Figure, moved: Figure, to: Point) -> Situation:
        """Return the situation of `target` from `attacker`, if `moved`, which is one of them, stood at `to`.

        The figure keeps its facing and height. Plugins have their say, as in `View.situation`.
        """
        if moved is attacker:
            attacker = evolve(attacker, at=to)
        elif moved is target:
            target = evolve(target, at=to)
        else:
            raise ValueError(f"{moved} is neither the attacker nor the target")
        return self._view.situation(attacker, target) or _no_map()

    def cover(self, eye: Point, aim: Point, eye_height: float = 0.0, aim_height: float = 0.0) -> Cover | None:
        """Return the cover that terrain gives a figure at `aim` from one at `eye`, or None for no sight.

        The heights are in inches above the ground. This is much quicker than `situation`, and asks no plugin.
        """
        seen = (self._board or _no_map()).outlook(eye, aim, eye_height, aim_height)
        return seen.cover if seen.clear else None

    def near_cover(self, point: Point) -> bool:
        """Return False if no terrain is near enough to `point` to shelter it. It is a quick, rough test."""
        return (self._board or _no_map()).could_cover(point)


def _no_map() -> NoReturn:
    raise ValueError("a real table has no map to measure; test `view.mapped` first")
