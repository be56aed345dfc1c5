"""Draws a side's view of the table in plain text."""

import string

from sixgun.api._internal import figure_labels
from sixgun.core import Figure, GunState, Point, View, title
from sixgun.table._internal import Board, compass, coordinates, distance

_MOST_CHARACTERS_ACROSS = 76
_LEGEND = "# wall  D door  o window  = obstacle  : rough going  @ solid  * marker  . its area"


def figure_list(view: View) -> list[str]:
    """Return lines that list each visible figure by side, with its map symbol and state, then the rest."""
    lines = []
    for side in dict.fromkeys(figure.side for figure in view.figures):
        lines.append(side)
        lines += [
            f"  {mark} {_describe_figure(f, view)}"
            for f, mark in _map_symbols(view).items()
            if f.side == side
        ]
    lines += [f"  * {m.name}{f', at {coordinates(view.rules, m.at)}' if m.at else ''}" for m in view.markers]
    for prop in view.props.values():
        where = f", at {coordinates(view.rules, prop.at)} facing {compass(prop.facing)}" if prop.at else ""
        lines.append(f"  = {prop}{where}")
    return lines


def text_map(view: View) -> list[str]:
    """Return the lines of a map with north at the top, followed by the `figure_list` as its key."""
    board = view.board
    if not isinstance(board, Board):
        return figure_list(view)
    cell = max(1.0, 2 * board.width / _MOST_CHARACTERS_ACROSS, board.depth / 48)
    grid = [[" "] * (int(2 * board.width / cell) + 1) for _ in range(int(board.depth / cell) + 1)]

    def plot(point: Point, mark: str) -> None:
        if board.on_table(point):
            grid[int(point[1] / cell)][int(2 * point[0] / cell)] = mark

    areas = [marker for marker in view.markers if marker.at and (marker.size or marker.radius)]
    for y, row in enumerate(grid):
        for x in range(len(row)):
            point = ((x + 0.5) * cell / 2, (y + 0.5) * cell)
            row[x] = ":" if board.going(point) in ("loose", "dense") else " "
            if any(distance(point, area.nearest(point)) < 0.01 for area in areas):
                row[x] = "."
    for piece in board.pieces:
        mark = {"doors": "#", "obstacle": "=", "blocks": "@"}.get(piece.kind.movement, ":")
        for (ax, ay), (bx, by) in piece.edges:
            steps = min(2_000, int(4 * max(abs(bx - ax), abs(by - ay)) / cell) + 1)
            for step in range(steps + 1):
                plot((ax + (bx - ax) * step / steps, ay + (by - ay) * step / steps), mark)
        for opening in piece.openings:
            plot(opening.at, "D" if opening.door else "o")
    for marker in view.markers:
        if marker.at:
            plot(marker.at, "*")
    for figure, mark in _map_symbols(view).items():
        if figure.at and figure.present:
            plot(figure.at, mark)
    shown = cell * view.rules.scale
    rows = [f"{f'{y * shown:.0f}' if y % 4 == 0 else '':>3} |{''.join(row)}|" for y, row in enumerate(grid)]
    ruler = "".join(f"{x * shown / 2:<8.0f}" for x in range(0, len(grid[0]), 8))
    ruler = ruler.rstrip() + (" cm" if view.rules.units == "cm" else "")
    rim = f"    +{'-' * len(grid[0])}+"
    return [rim, *reversed(rows), rim, f"     {ruler}", f"     {_LEGEND}", *figure_list(view)]


def _map_symbols(view: View) -> dict[Figure, str]:
    """Return each figure's symbol: a digit for the side's own figures, and a letter for the others."""
    own, others = iter("123456789"), iter(string.ascii_lowercase.replace("o", ""))
    return {f: next(own, "0") if f.side == view.side else next(others, "?") for f in view.figures}


def _describe_figure(figure: Figure, view: View) -> str:
    rules = view.rules
    facts = [title(figure.class_)] if figure.human else []
    facts += [w.name if w.state is GunState.READY else f"{w.name} ({w.state})" for w in figure.weapons]
    if figure.at and figure.present:
        roof = " on the roof" if figure.height else ""
        facts.append(f"at {coordinates(rules, figure.at)}{roof} facing {compass(figure.facing)}")
    if figure.carried_by and figure.present:
        facts.append(f"carried by {figure.carried_by}")
    if not figure.gone:
        facts += [f"{w.severity} wound{f' ({w.location})' if w.location else ''}" for w in figure.wounds]
    facts += [condition.replace("-", " ") for condition in figure.conditions]
    facts += figure_labels(figure, [view])
    return f"{figure}: {'; '.join(facts)}"
