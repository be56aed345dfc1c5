"""Previews a scenario's table, showing only what every side knows and chance does not decide."""

from sixgun.api import Setup
from sixgun.core import Figure, Game, View
from sixgun.table._internal import Board

from .._map.payloads import Json, board_of, figure_of, marker_of, props_of


def preview(setup: Setup) -> Json:
    """Return the board, with the public figures, markers and props that two seeds put in the same places."""
    assert isinstance(setup.board, Board)
    one, other = _public_pieces(setup, 0), _public_pieces(setup, 1)
    fixed = {kind: {(each["name"], each["at"]) for each in other[kind]} for kind in other}
    sides = [{"name": name, "bot": None, "neutral": name not in setup.contenders} for name in setup.sides]
    return {
        "setting": {
            "name": setup.scenario.name,
            "sides": sides,
            "units": setup.ruleset.units,
            "scale": setup.ruleset.scale,
            "board": board_of(setup.board),
        },
        **{kind: [each for each in one[kind] if (each["name"], each["at"]) in fixed[kind]] for kind in one},
    }


def public_notes(setup: Setup) -> list[str]:
    """Return the setup's notes that name no hidden figure and no secret rule."""
    game = setup.started_game()
    secrets = [name for name, figure in game.figures.items() if _hidden(game, figure)]
    secrets += [name for name, rule in setup.ruleset.house_rules.items() if rule.secret]
    return [note for note in setup.notes if not any(secret in note for secret in secrets)]


def _hidden(game: Game, figure: Figure) -> bool:
    return any(game.concealed(figure, side) for side in game.sides)


def _public_pieces(setup: Setup, seed: int) -> dict[str, list[Json]]:
    """Return the figures, markers and props that every side can see at the start of a game with `seed`."""
    game = setup.started_game(seed)
    views = [View(game, side) for side in game.sides]
    figures = [f for f in game.figures.values() if not _hidden(game, f)]
    markers = [m for m in game.state.markers.values() if all(m in view.markers for view in views)]
    return {
        "figures": [figure_of(f) for f in figures if f.present],
        "markers": list(map(marker_of, markers)),
        "props": props_of(game.state, setup.board) if setup.board else [],
    }
