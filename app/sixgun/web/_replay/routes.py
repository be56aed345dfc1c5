"""The replay viewer's routes. An unfinished game shows only narration that all its players saw."""

import itertools
import re
from collections.abc import Iterator

from starlette.responses import HTMLResponse, Response

from sixgun.core import InputError, look_up, structure
from sixgun.printing._internal import Step, report_page

from .._map import payloads
from .._map.payloads import Json
from .._server.routing import route
from .._storage.game_store import GameStore
from .record_steps import Recording, Saved, state_of


def replay(store: GameStore, given: Json) -> Json:
    """Return a recorded game's steps, as seen by the `side` given or else with nothing hidden."""
    game = Recording(store.record(given["game"]), store.rules)
    side = look_up("side", structure(str, given["side"]), game.sides) if given.get("side") else None
    outcome = game.outcome
    if side and not outcome:
        raise InputError("what one side saw is its secret until the game is over")
    return {
        "setting": _setting_json(game),
        "outcome": outcome and {"winners": outcome.winners, "why": outcome.why, "seed": game.header.seed},
        "side": side or "",
        "by_side": bool(outcome and game.setup),
        "steps": list(_steps_with_map(game, side) if outcome else _narration_only_steps(game)),
    }


def report(store: GameStore, given: Json) -> Response:
    """Return a finished game's battle report, as an HTML file to download."""
    game = Recording(store.record(given["game"]), store.rules)
    if not game.outcome:
        raise InputError("there is no report until the game is over")
    (_, opening), *played = game.steps()
    states = itertools.pairwise(state_of(saved) for _, saved in game.steps())
    steps = [Step(entries, *pair) for (entries, _), pair in zip(played, states, strict=True)]
    rules = game.setup.ruleset if game.setup else game.plain_rules
    page = report_page(game.whole_view(opening), game.whole_view(game.saved[-1]), steps, rules, game.header)
    name = re.sub(r"[^A-Za-z0-9]+", "-", given["game"]).strip("-") or "battle"
    return HTMLResponse(page, headers={"content-disposition": f'attachment; filename="{name}-report.html"'})


def _setting_json(game: Recording) -> Json:
    """Return what stays the same through a replay: the scenario's name, sides, units and board."""
    return {
        "name": game.scenario.name,
        "sides": [{"name": side, "bot": game.header.players.get(side)} for side in game.sides],
        "units": game.plain_rules.units,
        "scale": game.plain_rules.scale,
        "board": game.board and payloads.board_of(game.board),
    }


def _narration_only_steps(game: Recording) -> Iterator[Json]:
    """Yield each step of an unfinished game, with no map and only the lines that all its players saw."""
    for told, _ in game.steps():
        if lines := payloads.lines(told, game.people or game.sides):
            yield {"lines": lines}


def _narrated_steps(game: Recording, side: str | None) -> list[tuple[list[Json], Saved]]:
    """Return each step's lines and state. A step without lines is merged into the step before."""
    steps: list[tuple[list[Json], Saved]] = []
    for told, saved in game.steps():
        lines = payloads.lines(told, [side] if side else [])
        if steps and not lines:
            lines = steps.pop()[0]
        steps.append((lines, saved))
    return steps


def _steps_with_map(game: Recording, side: str | None) -> Iterator[Json]:
    """Yield each step for the page, with only the figures that changed or became hidden in the step."""
    before: dict[str, Json] = {}
    for lines, saved in _narrated_steps(game, side):
        state = game.known_to(side, saved) if side else state_of(saved)
        figures = {name: payloads.figure_of(figure) for name, figure in state.figures.items()}
        yield {
            "lines": lines,
            "round": state.round,
            "changed": [figure for name, figure in figures.items() if figure != before.get(name)],
            "hidden": [name for name in before if name not in figures],
            "markers": list(map(payloads.marker_of, state.markers.values())),
            "blasts": payloads.blasts_of(state, [side] if side else []),
            "breaches": state.breaches,
            "props": payloads.props_of(state, game.board) if game.board else [],
            "fuses": [fuse.name for fuse in state.fuses],
        }
        before = figures


ROUTES = [route("GET", "/api/replays/{game}", replay), route("GET", "/api/replays/{game}/report", report)]
