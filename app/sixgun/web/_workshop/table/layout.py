"""How a draft's table is laid out when a game starts, as far as its mistakes allow."""

import contextlib
from collections.abc import Iterator

from attrs import Factory, evolve, frozen

from sixgun.api import Setup
from sixgun.api._internal import Seeded
from sixgun.core import (
    Answer,
    Figure,
    FigureSpec,
    InputError,
    PluginFault,
    Ruleset,
    Scenario,
    TableSpec,
    TerrainSpec,
)
from sixgun.table._internal import Board, MapSpace

from ..._map.payloads import Json, props_of
from ..._storage.game_store import GameStore
from ..drafts import Draft
from ..reports import inspection_of


@frozen
class Layout:
    rules: Ruleset
    board: Board | None = None
    """The terrain and the props, or None if the draft has no table that can be read."""
    figures: list[Figure] = Factory(list)
    """Every figure where it is deployed, even one that is hidden, in reserve or left to chance."""
    props: list[Json] = Factory(list)


def layout_of(store: GameStore, draft: Draft) -> Layout:
    found = inspection_of(store, draft)
    rules = found.ruleset or store.rules_on_offer.ruleset()
    setup = found.setup if found.setup and found.setup.board else _partial_setup(rules)
    if setup is None:
        return Layout(rules)
    deployed = started = setup.game(Seeded(0), lambda *_: Answer())
    with contextlib.suppress(InputError, PluginFault):
        started = setup.started_game()
    assert isinstance(started.space, MapSpace)
    aboard = {name: f for name, f in started.figures.items() if f.carried_by in started.state.props}
    board = started.space.board
    return Layout(rules, board, [*{**deployed.figures, **aboard}.values()], props_of(started.state, board))


def _partial_setup(rules: Ruleset) -> Setup | None:
    """Return a setup of as much as can be laid out of a scenario that cannot be played."""
    if not (rules.scenario and (table := rules.scenario.table)):
        return None
    terrain = tuple(spec for spec in rules.scenario.terrain if _can_be_built(spec, table, rules))
    for scenario in _ever_plainer(evolve(rules.scenario, terrain=terrain)):
        with contextlib.suppress(InputError, PluginFault):
            return Setup(scenario, rules, opposed=False)
    return None


def _can_be_built(spec: TerrainSpec, table: TableSpec, rules: Ruleset) -> bool:
    try:
        Board(table, [spec], rules.terrain_kinds)
    except InputError:
        return False
    return True


def _ever_plainer(scenario: Scenario) -> Iterator[Scenario]:
    """Yield a scenario without its empty sides, then with only the names of its figures, then with none."""
    sides = [evolve(side, allies=()) for side in scenario.sides if side.figures]
    yield evolve(scenario, sides=tuple(sides))
    names = (evolve(s, keys={}, figures=tuple(FigureSpec(name=f.name) for f in s.figures)) for s in sides)
    yield evolve(scenario, sides=tuple(names))
    yield evolve(scenario, sides=())
