"""Reads a record as a sequence of steps, from its checkpoints, so that the game's plugins are not needed."""

import functools
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve

from sixgun.api import Rules, Setup
from sixgun.api._internal import Seeded
from sixgun.core import (
    Answer,
    Game,
    GameStarted,
    InputError,
    Name,
    Prop,
    Ruleset,
    Scenario,
    State,
    View,
    structure,
)
from sixgun.core._internal import Checkpoint, Entry
from sixgun.files._internal import catalog_as_recorded, read_record
from sixgun.table._internal import AskedSpace, Board, MapSpace

Saved = dict[str, Any]
"""A game's state, as saved in a checkpoint."""


class Recording:
    """A record file, opened for the replay viewer."""

    def __init__(self, path: Path, rules: Rules) -> None:
        record = read_record(path)
        self.header, self.log = record.header, record.log
        self.saved = [entry.state for entry in self.log if isinstance(entry, Checkpoint)]
        self.scenario = structure(Scenario, self.header.scenario, path.name, "scenario")
        self.sides = [side.name for side in self.scenario.sides]
        self.people = [side for side in self.sides if side not in self.header.players]
        self.outcome = state_of(self.saved[-1]).outcome
        self.setup: Setup | None
        """None if the game's rules cannot be loaded, as when a plugin is missing."""
        try:
            catalog = catalog_as_recorded(rules.catalog, self.header.plugins, self.header.theirs)
            self.setup = Setup.from_data(self.header.variant, self.header.scenario, catalog, path.name)
        except InputError:
            self.setup = None

    @functools.cached_property
    def plain_rules(self) -> Ruleset:
        """The default rules, which hide nothing, with the recorded game's sides, units and scale."""
        given = self.header.variant | self.header.scenario
        kept: dict[str, Any] = {key: given[key] for key in ("units", "scale") if key in given}
        kept["sides"] = [{"name": name} for name in self.sides]
        return Rules().ruleset(structure(Scenario, kept))

    @functools.cached_property
    def board(self) -> Board | None:
        """The game's board, or None if the game had no map.

        Terrain of an unknown kind becomes a building if it has doors or windows, and otherwise a bank.
        A prop of an unknown kind becomes a bank too.
        """
        if self.setup or not self.scenario.table:
            return self.setup.board if self.setup else None
        kinds = dict(self.plain_rules.terrain_kinds)
        for spec in sorted(self.scenario.terrain, key=lambda each: not (each.doors or each.windows)):
            like = kinds["building" if spec.doors or spec.windows else "bank"]
            kinds.setdefault(spec.kind, evolve(like, lineage=(spec.kind,), called=""))
        for saved in self.saved:
            for prop in structure(dict[str, Prop], saved.get("props", {}), place="props").values():
                kinds.setdefault(prop.kind, evolve(kinds["bank"], lineage=(Name(prop.kind),), called=""))
        return Board(self.scenario.table, self.scenario.terrain, kinds)

    def steps(self) -> Iterator[tuple[Sequence[Entry], Saved]]:
        """Yield each step's entries, with the saved state after that step. The first step has no entries."""
        entries: list[Entry] = []
        for entry in self.log:
            if isinstance(entry, Checkpoint):
                yield entries, self._opening if entry.state is self.saved[0] else entry.state
                entries = []
            else:
                entries.append(entry)
        if entries:
            yield entries, self.saved[-1]

    @functools.cached_property
    def _opening(self) -> Saved:
        """The first saved state, with the markers and props that plugins go on to set out, and those aboard.

        If chance places them, or the game's plugins are not here, it has the markers as the first step left
        them, and no props.
        """
        first, second = self.saved[0], self.saved[:2][-1]
        if self.setup and self.setup.board and any("props" in s or "markers" in s for s in self.saved):
            one, other = (_set_out(self.setup, first, seed) for seed in (0, 1))
            if one == other:
                return one
        return first | {"markers": second.get("markers", {})}

    def whole_view(self, saved: Saved) -> View:
        """Return a view of the saved state in which nothing is hidden."""
        state, board = state_of(saved), self.board
        for marker in state.markers.values():
            marker.seen_by = None
        if not board:
            state.props.clear()
        space = functools.partial(MapSpace, board) if board else AskedSpace
        game = Game(self.plain_rules, state, space=space, chance=Seeded(0), decide=lambda *_: Answer())
        return View(game, self.sides[0])

    def known_to(self, side: str, saved: Saved) -> State:
        """Return the saved state without the figures and markers that were hidden from `side`."""
        game = self._scratch_game
        game.restore(saved)
        return evolve(
            game.state,
            figures={name: f for name, f in game.figures.items() if not game.concealed(f, side)},
            markers={marker.name: marker for marker in View(game, side).markers},
        )

    @functools.cached_property
    def _scratch_game(self) -> Game:
        """A game under the record's own rules, into which saved states are restored."""
        if self.setup is None:
            raise InputError("only the game's own plugins can say what a side saw, and some are not here")
        return self.setup.game(Seeded(0), lambda *_: Answer())


def _set_out(setup: Setup, saved: Saved, seed: int) -> Saved:
    """Return a saved state with only what `GameStarted` changes of markers, props and passengers."""
    game = setup.game(Seeded(seed), lambda *_: Answer())
    game.restore(saved)
    if not game.state.round:
        game.guard(lambda: game.emit(GameStarted()))
    started, props = game.save(), game.state.props
    aboard = {name: started["figures"][name] for name, f in game.figures.items() if f.carried_by in props}
    set_out = {key: started.get(key, {}) for key in ("markers", "props")}
    return saved | set_out | {"figures": saved["figures"] | aboard}


def state_of(saved: Saved) -> State:
    """Return the core's part of a saved state, without the plugins' parts."""
    return structure(State, {key: value for key, value in saved.items() if key != "plugins"})
