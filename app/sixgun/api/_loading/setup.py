"""`Rules`, `Setup` and `load`: choosing the rules, and loading a scenario that is ready to play."""

import copy
import functools
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

import attrs
from attrs import evolve, field, frozen

from sixgun.bots._internal import SoloTable
from sixgun.core import (
    Answer,
    Catalog,
    Decision,
    Figure,
    Game,
    GameStarted,
    InputError,
    Plugin,
    Ruleset,
    Scenario,
    Side,
    Space,
    State,
    hookspecs,
    load_plugin_file,
    structure,
)
from sixgun.core._internal import Chance, Changes, Mix, Variant, unstructure
from sixgun.files._internal import (
    Library,
    catalog_with,
    clash_notes,
    encoding_notes,
    flatten,
    mix_of,
    respelt,
    with_changes,
    with_rosters,
)
from sixgun.table._internal import AskedSpace, Board, MapSpace, deploy

from .._describing.mix_name import mix_name
from .._playing.cover_rulings import protect_as_written
from .._playing.seeded import Seeded
from .._playing.tracing import tracer
from .check_scenario import idle_option_notes, starting_state
from .choose_plugins import choose_plugins

DEFAULT_VARIANT = "no-name"
COMMAND_LINE = "the command line"
"""The source that an error names when the mistake is in a `Rules` argument."""


def _as_tuple(value: Iterable[Any] | str | Path) -> tuple[Any, ...]:
    return (value,) if isinstance(value, str | Path) else tuple(value)


def make_ruleset(catalog: Catalog, mix: Mix, scenario: Scenario | None = None) -> Ruleset:
    """Return the `Ruleset` of a mix, with notes on names that clash and options that are set aside."""
    ruleset = Ruleset(
        catalog, mix, choose_plugins(catalog, mix), scenario and respelt(scenario, catalog), tracer
    )
    ruleset.notes[:0] = [*clash_notes(ruleset), *idle_option_notes(ruleset)]
    return ruleset


@frozen
class Rules:
    """A choice of rules to play by. The arguments match the commands' flags.

    The variant applies first, then the scenario's changes, then `add`, `drop` and `options`.

    Args:
        variant: A variant's name or path. By default the scenario's own variant, or else `no-name`.
        add: The names of plugins to put in play.
        drop: The names of plugins or house rules to take out of play.
        options: Values for plugins' options, as `{plugin: {option: value}}`.
        plugins: Plugins that are not installed, as files or `Plugin` objects. Each is put in play, unless
            `drop` names it.
        packs: The folders of more packs in which to look for variants and scenarios.
    """

    variant: str | Path | None = None
    add: tuple[str, ...] = field(default=(), converter=_as_tuple, kw_only=True)
    drop: tuple[str, ...] = field(default=(), converter=_as_tuple, kw_only=True)
    options: Mapping[str, Mapping[str, Any]] = field(factory=dict, kw_only=True)
    plugins: tuple[str | Path | Plugin, ...] = field(default=(), converter=_as_tuple, kw_only=True)
    packs: tuple[str | Path, ...] = field(default=(), converter=_as_tuple, kw_only=True)

    @functools.cached_property
    def library(self) -> Library:
        """Internal. The variants and scenarios that can be found by name."""
        return Library(map(Path, self.packs))

    @functools.cached_property
    def catalog(self) -> Catalog:
        """The installed plugins, and the plugins given in `plugins`."""
        return catalog_with(self._given_plugins)

    @functools.cached_property
    def changes(self) -> Changes:
        """Internal. `add`, `drop` and `options` in the form that a variant file gives them."""
        own = [plugin.name for plugin in self._given_plugins if plugin.name not in self.drop]
        written = {"with": [*self.add, *own], "without": self.drop, "options": self.options}
        return respelt(structure(Changes, written, COMMAND_LINE), self.catalog)

    def ruleset(self, scenario: Scenario | None = None, path: Path | None = None) -> Ruleset:
        """Resolve this choice of rules into a `Ruleset`.

        Args:
            scenario: A scenario whose own variant and changes to the rules are to apply.
            path: The scenario's file. Errors name it, and the scenario's variant is looked for beside it.
        """
        source = str(path or "the scenario")
        if path and (pack := self.library.pack_of(path)):
            pack.check_needs(self.catalog)
        if self.variant is None and scenario and scenario.variant:
            try:
                variant = self.library.variant(scenario.variant, beside=path)
            except InputError as error:
                raise error.under("variant", source) from None
        else:
            variant = self.library.variant(self.variant or DEFAULT_VARIANT)
        mix = mix_of(variant, self.library, self.catalog)
        if scenario:
            mix = with_changes(mix, scenario, source, self.catalog)
        mix, name = self._over_the_scenario(mix), mix_name(variant.value.name, self.changes)
        mix = evolve(with_changes(mix, self.changes, COMMAND_LINE, self.catalog), name=name)
        ruleset = make_ruleset(self.catalog, mix, scenario)
        ruleset.notes += [note for layer in mix.layers for note in encoding_notes(layer.source)]
        ruleset.notes += filter(None, (self.library.clash_notes.get(layer.source) for layer in mix.layers))
        for name in self.changes.options:
            if self.catalog.get(name) not in ruleset.plugins:
                raise InputError(
                    f"{name} is not in play; add it with --with {name}", COMMAND_LINE, f"options.{name}"
                )
        return ruleset

    def _over_the_scenario(self, mix: Mix) -> Mix:
        """Return `mix` with any changes that apply after the scenario's, and before the flags."""
        return mix

    @functools.cached_property
    def _given_plugins(self) -> list[Plugin]:
        return [p if isinstance(p, Plugin) else load_plugin_file(Path(p)) for p in self.plugins]


@frozen
class RulesWithCatalog(Rules):
    """Rules whose catalog has some plugin files, without those plugins being put in play."""

    offered: Catalog = field(kw_only=True)

    @property
    def catalog(self) -> Catalog:
        return self.offered


def uninstalled_plugins(catalog: Catalog) -> list[Plugin]:
    """Return the plugins of a catalog that were given as files or objects."""
    installed = [name for name, plugin in Catalog.installed().plugins.items() if not plugin.shipped]
    return [plugin for name, plugin in catalog.plugins.items() if not (plugin.shipped or name in installed)]


class Setup:
    """A scenario under some rules, checked and deployed once for any number of games. `load` makes one.

    Args:
        scenario: The sides, the figures and, for a game on a map, the table and its terrain.
        ruleset: The rules, resolved for that scenario.
        source: What errors and notes call the scenario, usually its path.
        opposed: Whether two sides must be enemies. False suits figures that are only to be listed or printed,
            such as a roster's.
    """

    def __init__(
        self, scenario: Scenario, ruleset: Ruleset, source: str = "the scenario", *, opposed: bool = True
    ) -> None:
        self.scenario = scenario = respelt(scenario, ruleset.catalog)
        self.ruleset = ruleset
        self._source = source
        self._space: Callable[[Game], Space] = AskedSpace
        try:
            self._start, notes = starting_state(scenario, ruleset, opposed=opposed)
            table = scenario.table
            self.board = board = Board(table, scenario.terrain, ruleset.terrain_kinds) if table else None
            """Internal. The map's terrain at the start of a game, or None for a real table."""
            if board:
                self._space = functools.partial(MapSpace, board)
            self._call_for_each_figure(hookspecs.adjust_figure)
            if board:
                notes += deploy(scenario, board, self._start)
            else:
                for figure in self._start.figures.values():
                    figure.at = None
            self._call_for_each_figure(hookspecs.check_figure)
            if any(piece.protects is not None for piece in scenario.terrain):
                notes += protect_as_written(self._game_at_the_start())
        except InputError as error:
            raise error.under(source=source) from None
        self.notes: list[str] = [*ruleset.notes, *(f"{source}: {note}" for note in notes)]
        """Warnings about what was ignored or assumed, to be shown to the user once."""

    def _game_at_the_start(self) -> Game:
        """Return a game whose changes are made to the starting state itself."""
        return Game(
            self.ruleset, self._start, space=self._space, chance=Seeded(0), decide=lambda *_: Answer()
        )

    def _call_for_each_figure(self, hook: Callable[[Game, Figure], None]) -> None:
        game = self._game_at_the_start()
        for place, _, spec in self.scenario.figures():
            try:
                if spec.name in game.figures:
                    game.guard(functools.partial(game.hooks.each, hook, game, game.figures[spec.name]))
            except InputError as error:
                raise error.under(place) from None

    @property
    def sides(self) -> list[str]:
        """The names of the sides."""
        return list(self._start.sides)

    @property
    def starting_sides(self) -> Mapping[str, Side]:
        """Internal. The sides by name, with their allies at the start of a game."""
        return self._start.sides

    @property
    def contenders(self) -> list[str]:
        """The names of the sides that are not neutral."""
        return [name for name, side in self._start.sides.items() if not side.neutral]

    def require_map(self) -> None:
        """Internal. Raise `InputError` if the scenario has no map, since a game between bots needs one."""
        if self.scenario.table is None:
            raise InputError(
                "with no [table] it is for a real one, so bots cannot play it alone", self._source
            )

    def without_map(self) -> "Setup":
        """Return a copy of this setup with no map, to be played on a real table."""
        scenario = evolve(self.scenario, table=None)
        setup = Setup(scenario, make_ruleset(self.ruleset.catalog, self.ruleset.mix, scenario), self._source)
        setup.notes = list(dict.fromkeys([*self.notes, *setup.notes]))
        return setup

    def game(
        self,
        chance: Chance,
        decide: Callable[[Game, Decision], Answer],
        seed: int | None = None,
        bots: Collection[str] | None = None,
    ) -> Game:
        """Internal. Return a new `Game` in the starting state. It keeps no log.

        `bots` names the sides that bots play, for which a real table gives directions. It may change.
        """
        state: State = copy.deepcopy(self._start)
        rounds = self.scenario.max_rounds
        space = self._space if bots is None or self.board else functools.partial(SoloTable, bots=bots)
        return Game(
            self.ruleset, state, space=space, chance=chance, decide=decide, max_rounds=rounds, seed=seed
        )

    def started_game(self, seed: int = 0) -> Game:
        """Internal. Return a game in which plugins have set out what they bring, and nobody has acted."""
        game = self.game(Seeded(seed), lambda *_: Answer())
        game.guard(lambda: game.emit(GameStarted()))
        return game

    def to_data(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """Internal. Return the whole variant and the scenario as plain data that refer to no file."""
        mix = self.ruleset.mix
        variant = unstructure(flatten(mix)) | {"name": mix.name}
        blank: dict[str, Any] = attrs.asdict(Changes(), recurse=False)
        sides = tuple(
            evolve(side, figures=tuple(evolve(figure, portrait=None) for figure in side.figures))
            for side in self.scenario.sides
        )
        return variant, unstructure(evolve(self.scenario, variant=None, sides=sides, **blank))

    @classmethod
    def from_data(
        cls, variant: Mapping[str, Any], scenario: Mapping[str, Any], catalog: Catalog, source: str
    ) -> "Setup":
        """Internal. Rebuild a setup from the data that `to_data` returned."""
        read = structure(Variant, variant, source, "variant")
        mix = evolve(with_changes(Mix(), read, source, catalog), name=read.name)
        played = structure(Scenario, scenario, source, "scenario")
        return cls(played, make_ruleset(catalog, mix, played), source)


def load(scenario: str | Path | Mapping[str, Any], rules: Rules | None = None) -> Setup:
    """Load and check a scenario, and return a `Setup` that is ready to play.

    Args:
        scenario: A scenario's name, the path of its file, or a mapping with the keys of such a file.
        rules: The rules to play by. By default, the scenario's own.
    """
    rules, path = rules or Rules(), None
    if isinstance(scenario, Mapping):
        read, rosters = with_rosters(structure(Scenario, scenario, "the scenario"), Path(), rules.catalog)
    else:
        found = rules.library.scenario(scenario, rules.catalog)
        read, path, rosters = found.value, found.path, found.rosters
    try:
        setup = Setup(read, rules.ruleset(read, path), str(path or "the scenario"))
    except InputError as error:
        raise functools.reduce(lambda found, roster: roster.blame(found), rosters, error) from None
    setup.notes += [note for roster in rosters for note in roster.notes_on_figures]
    return setup
