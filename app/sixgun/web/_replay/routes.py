"""The replay viewer's routes. A game that is not over shows only the narration that its people all saw."""

import re
from collections.abc import Iterator

from starlette.responses import HTMLResponse, Response

from sixgun.core import InputError, Line, look_up, structure
from sixgun.printing._internal import report_page

from .._map import payloads
from .._map.payloads import Json
from .._server.routing import route
from .._storage.game_store import GameStore
from .record_steps import Recording, Saved, state_of


def replay(store: GameStore, given: Json) -> Json:
    game = Recording(store.record(given["game"]), store.rules)
    side = look_up("side", structure(str, given["side"]), game.sides) if given.get("side") else None
    outcome = game.outcome
    if side and not outcome:
        raise InputError("what one side saw is its secret until the game is over")
    return {
        "setting": _setting(game),
        "outcome": outcome and {"winners": outcome.winners, "why": outcome.why, "seed": game.header.seed},
        "by_side": bool(outcome and game.setup),
        "steps": list(_whole_steps(game, side) if outcome else _told_steps(game)),
    }


def report(store: GameStore, given: Json) -> Response:
    game = Recording(store.record(given["game"]), store.rules)
    if not game.outcome:
        raise InputError("there is no report until the game is over")
    page = report_page(
        game.whole_view(_scenes(game, None)[0][1]),
        game.whole_view(game.saved[-1]),
        [entry for entry in game.log if isinstance(entry, Line) and entry.shown_to()],
        outcome=game.outcome,
        header=game.header,
    )
    name = re.sub(r"[^A-Za-z0-9]+", "-", given["game"]).strip("-") or "battle"
    return HTMLResponse(page, headers={"content-disposition": f'attachment; filename="{name}-report.html"'})


def _setting(game: Recording) -> Json:
    return {
        "name": game.scenario.name,
        "sides": [{"name": side, "bot": game.header.players.get(side)} for side in game.sides],
        "units": game.plain_rules.units,
        "scale": game.plain_rules.scale,
        "board": game.board and payloads.board_of(game.board),
    }


def _told_steps(game: Recording) -> Iterator[Json]:
    for told, _ in game.steps():
        if lines := payloads.lines(told, game.people or game.sides):
            yield {"lines": lines}


def _scenes(game: Recording, side: str | None) -> list[tuple[list[Json], Saved]]:
    """A step in which nothing was told is part of the one before. The first is the table as it was set."""
    scenes: list[tuple[list[Json], Saved]] = []
    for told, saved in game.steps():
        lines = payloads.lines(told, [side] if side else [])
        if scenes and not lines:
            lines = scenes.pop()[0]
        scenes.append((lines, saved))
    return scenes


def _whole_steps(game: Recording, side: str | None) -> Iterator[Json]:
    """Each lists only the figures that it changes, and names those that are no longer on show."""
    before: dict[str, Json] = {}
    for lines, saved in _scenes(game, side):
        state = game.known_to(side, saved) if side else state_of(saved)
        figures = {name: payloads.figure_of(figure) for name, figure in state.figures.items()}
        yield {
            "lines": lines,
            "round": state.round,
            "changed": [figure for name, figure in figures.items() if figure != before.get(name)],
            "hidden": [name for name in before if name not in figures],
            "markers": list(map(payloads.marker_of, state.markers.values())),
            "breaches": state.breaches,
            "fuses": [fuse.name for fuse in state.fuses],
        }
        before = figures


ROUTES = [route("GET", "/api/replays/{game}", replay), route("GET", "/api/replays/{game}/report", report)]
