from types import SimpleNamespace

import pytest

from sixgun.api import Rules
from sixgun.core import Figure, Prop, TableSpec, TerrainSpec, structure
from sixgun.table._internal import Board, MapSpace


@pytest.fixture(scope="session")
def board():
    """Makes a table 48 by 36 with these pieces on it."""
    kinds = Rules().ruleset().terrain_kinds

    def make(*pieces):
        return Board(TableSpec(48, 36), [structure(TerrainSpec, piece) for piece in pieces], kinds)

    return make


@pytest.fixture(scope="session")
def space():
    """Makes the Space of a board and some figures, with no rules in play."""

    def make(board, *figures, hidden=()):
        game = SimpleNamespace(
            state=SimpleNamespace(breaches=[], props={}, protects={}),
            figures={figure.name: figure for figure in figures},
            listener=None,
            concealed=lambda figure, side: figure in hidden,
            enemies=lambda figure: [other for other in figures if other.side != figure.side],
        )
        return MapSpace(board, game)

    return make


@pytest.fixture
def abe():
    return Figure("Abe", "Law", at=(10, 18), facing=90)


@pytest.fixture
def bart():
    return Figure("Bart", "Outlaws", at=(20, 18), facing=270)


@pytest.fixture
def stage(scene):
    """Makes a scene with a wagon 2" by 4" at (20, 10), facing east. It carries the figures named `aboard`."""

    def make(*terrain, aboard=(), kind="wagon", **keys):
        s = scene("no-name", terrain=terrain, **keys)
        s.space, s.stage = s.game.space, Prop("Stage", kind, size=(2, 4), facing=90)
        s.space.put(s.stage, (20, 10))
        for name in aboard:
            s[name].carried_by = "Stage"
            assert s.space.set_down(s[name], s.stage)
        return s

    return make
