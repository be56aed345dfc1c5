"""Places a scenario's figures on its table at the start of a game."""

from collections.abc import Iterator

from sixgun.core import Figure, InputError, Point, Scenario, State, listing

from ._board import Board
from ._geometry import BASE_RADIUS, EPSILON, bearing, distance, snap

Rect = tuple[float, float, float, float]
"""The x and y of a rectangle's south-west corner, then its width and depth, in inches."""


def deploy(scenario: Scenario, board: Board, state: State) -> list[str]:
    """Check the figures that have an `at`, find places for the rest, and return notes for the user."""
    placed: list[Figure] = []
    specs = [(place, spec) for place, _, spec in scenario.figures() if spec.name in state.figures]
    for place, spec in specs:
        figure = state.figures[spec.name]
        try:
            if figure.at:
                _place_figure(board, figure, snap(figure.at), spec.roof, placed)
            elif spec.roof:
                raise InputError("a figure on a roof needs this")
        except InputError as error:
            raise error.under(f"{place}.at") from None
    notes = []
    for index, side in enumerate(scenario.sides):
        unplaced = [
            state.figures[spec.name]
            for spec in side.figures
            if spec.at is None and spec.name in state.figures
        ]
        free = _candidate_points(board, side.deploy or _edge_area(board, index), len(unplaced))
        for figure in unplaced:
            point = next((p for p in free if not _overlapped_figure(figure, p, placed)), None)
            if point is None:
                raise InputError(f"there is no room for {figure}", place=f"sides[{side.name!r}].deploy")
            _place_figure(board, figure, point, False, placed)
        if unplaced and not side.deploy:
            notes.append(f"with no `at` or `deploy`, set out at a table edge: {listing(map(str, unplaced))}")
    for _, spec in specs:
        if spec.facing is None and (at := state.figures[spec.name].at):
            state.figures[spec.name].facing = bearing(at, (board.width / 2, board.depth / 2))
    return notes


def _place_figure(board: Board, figure: Figure, point: Point, on_roof: bool, placed: list[Figure]) -> None:
    """Put a figure at `point` and add it to `placed`, or raise `InputError` if it cannot stand there."""
    if not board.on_table(point):
        raise InputError(f"{list(point)} is off the table, which is {board.width:g} by {board.depth:g}")
    if on_roof:
        if not (roof := board.roof(point)):
            raise InputError(f"there is no roof at {list(point)}; give the building there a `height`")
        figure.height = roof.height
    if piece := board.obstruction(point, figure.height):
        raise InputError(
            f'a base at {list(point)} overlaps {piece.called}; keep its centre {BASE_RADIUS}" clear'
        )
    if other := _overlapped_figure(figure, point, placed):
        raise InputError(
            f'its base overlaps that of {other}; keep their centres {figure.radius + other.radius:g}" apart'
        )
    figure.at = point
    placed.append(figure)


def _overlapped_figure(figure: Figure, point: Point, placed: list[Figure]) -> Figure | None:
    """Return a placed figure whose base `figure` would overlap at `point`, if there is one."""
    level = (other for other in placed if other.height == figure.height)
    return next(
        (f for f in level if f.at and distance(f.at, point) < figure.radius + f.radius - EPSILON), None
    )


def _edge_area(board: Board, index: int) -> Rect:
    """Return the default area for side number `index`: a 4" strip along one edge of the table."""
    width, depth = board.width, board.depth
    return ((0, 0, 4, depth), (width - 4, 0, 4, depth), (0, 0, width, 4), (0, depth - 4, width, 4))[index % 4]


def _candidate_points(board: Board, rect: Rect, wanted: int) -> Iterator[Point]:
    """Yield free points in a rectangle from its middle outward: widely spaced, then closely spaced."""
    x, y, width, depth = rect
    middle = (x + width / 2, y + depth / 2)
    for spacing in (1.5, 0.85):
        across, up = (min(int((side / 2 - BASE_RADIUS) / spacing), 10 + wanted) for side in (width, depth))
        offsets = [(i, j) for i in range(-across, across + 1) for j in range(-up, up + 1)]
        for i, j in sorted(offsets, key=lambda offset: offset[0] ** 2 + offset[1] ** 2):
            point = snap((middle[0] + i * spacing, middle[1] + j * spacing))
            if board.has_room(point) and not board.sealed(point):
                yield point
