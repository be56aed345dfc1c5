"""From what is picked and ticked on the page to rules and a setup."""

from pathlib import Path
from typing import Any

from attrs import Factory, evolve, field, frozen

from sixgun.api import Rules, Setup, load
from sixgun.core import Catalog, InputError, Ruleset
from sixgun.core._internal import merge

from .._storage.file_listing import find
from .._storage.game_store import GameStore


@frozen
class Choice:
    """With no `variant`, the scenario's own. `off` names house rules, and `add` and `drop` plugins."""

    scenario: str
    variant: str = ""
    add: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    off: tuple[str, ...] = ()
    options: dict[str, dict[str, Any]] = Factory(dict)


@frozen
class _Offering(Rules):
    """Rules that know of the server's plugin files, and do not put them in play unasked."""

    offered: Catalog = field(kw_only=True)

    @property
    def catalog(self) -> Catalog:
        return self.offered


class Mixing:
    """The rules that are selected on the page. `base` is the ruleset before anything is ticked or edited."""

    def __init__(self, store: GameStore, choice: Choice) -> None:
        library, catalog = store.rules.library, store.rules.catalog
        self.choice = choice
        self.path = find(store, "scenarios", choice.scenario)
        self.scenario = library.scenario(self.path, catalog).value
        variant: Path | None = find(store, "variants", choice.variant) if choice.variant else None
        if variant is None and self.scenario.variant:
            variant = library.variant(self.scenario.variant, beside=self.path).path
        self.untouched: Rules = _Offering(variant, packs=store.rules.packs, offered=catalog)
        self.base = self.untouched.ruleset(self.scenario, self.path)

    def rules(self) -> Rules:
        """The options of a plugin that is out of play wait until it is ticked again."""
        choice = self.choice
        if not {*choice.add, *choice.drop} <= self.untouched.catalog.plugins.keys():
            raise InputError("there is no such plugin")
        if not set(choice.off) <= open_rules(self.base).keys():
            raise InputError("there is no such house rule")
        ticked = evolve(self.untouched, add=choice.add, drop=(*choice.drop, *choice.off))
        playing = in_play(ticked.ruleset(self.scenario, self.path))
        return evolve(ticked, options={k: v for k, v in choice.options.items() if k in playing})

    def setup(self) -> Setup:
        setup = load(self.path, self.rules())
        if setup.board is None:
            raise InputError("this scenario has no [table], so there is no map to play it on")
        return setup


def in_play(ruleset: Ruleset) -> list[str]:
    return [plugin.name for plugin in ruleset.plugins]


def open_rules(ruleset: Ruleset) -> dict[str, str]:
    """The house rules that are no secret, in words."""
    return {name: rule.text for name, rule in ruleset.house_rules.items() if rule.secret is None}


def options_of(ruleset: Ruleset, plugin: str) -> dict[str, Any]:
    changes: dict[Any, Any] = ruleset.mix.flatten().options
    return merge(ruleset.catalog.get(plugin).data.options, changes.get(plugin, {}))
