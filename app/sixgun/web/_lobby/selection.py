"""Turns the choices made on the lobby page into rules and a setup."""

from pathlib import Path
from typing import Any

from attrs import Factory, evolve, frozen

from sixgun.api import Rules, Setup, load
from sixgun.api._internal import DEFAULT_VARIANT
from sixgun.core import InputError, Ruleset
from sixgun.core._internal import merge
from sixgun.files._internal import flatten

from .._storage.file_listing import files, find
from .._storage.game_store import GameStore


@frozen
class Choice:
    """What the user has chosen on the page."""

    scenario: str
    variant: str = ""
    """The variant, or "" for the scenario's own."""
    add: tuple[str, ...] = ()
    """The plugins to add."""
    drop: tuple[str, ...] = ()
    """The plugins to drop."""
    off: tuple[str, ...] = ()
    """The house rules to turn off."""
    options: dict[str, dict[str, Any]] = Factory(dict)


class Selection:
    """A `Choice` with its files loaded. `unedited` and `base` are its rules before any ticks or edits."""

    def __init__(self, store: GameStore, choice: Choice) -> None:
        library, catalog = store.rules.library, store.rules.catalog
        self.choice, self._store = choice, store
        self.path = find(store, "scenarios", choice.scenario)
        self.scenario = library.scenario(self.path, catalog).value
        variant: Path | None = find(store, "variants", choice.variant) if choice.variant else None
        if variant is None and self.scenario.variant:
            try:
                variant = library.variant(self.scenario.variant, beside=self.path).path
            except InputError as error:
                raise error.under("variant", str(self.path)) from None
        self.unedited: Rules = evolve(store.rules_on_offer, variant=variant)
        self.base = self.unedited.ruleset(self.scenario, self.path)

    def variant_id(self) -> str:
        """Return the ID of the variant in play, or "" if the scenario names a file that is not listed."""
        path = self.unedited.library.find("variants", self.unedited.variant or DEFAULT_VARIANT).resolve()
        listed = files(self._store, "variants").items()
        return next((id_ for id_, each in listed if each.resolve() == path), "")

    def rules(self) -> Rules:
        """Return the rules with the user's edits, ignoring options of plugins that are not in play."""
        choice = self.choice
        if not {*choice.add, *choice.drop} <= self.unedited.catalog.plugins.keys():
            raise InputError("there is no such plugin")
        if not set(choice.off) <= public_house_rules(self.base).keys():
            raise InputError("there is no such house rule")
        ticked = evolve(self.unedited, add=choice.add, drop=(*choice.drop, *choice.off))
        playing = in_play(ticked.ruleset(self.scenario, self.path))
        return evolve(ticked, options={k: v for k, v in choice.options.items() if k in playing})

    def setup(self) -> Setup:
        setup = load(self.path, self.rules())
        if setup.board is None:
            raise InputError("this scenario has no [table], so there is no map to play it on")
        return setup


def in_play(ruleset: Ruleset) -> list[str]:
    return [plugin.name for plugin in ruleset.plugins]


def public_house_rules(ruleset: Ruleset) -> dict[str, str]:
    """Return the text of each house rule that is not secret, by name."""
    return {name: rule.text for name, rule in ruleset.house_rules.items() if rule.secret is None}


def options_of(ruleset: Ruleset, plugin: str) -> dict[str, Any]:
    """Return a plugin's options under `ruleset`: its defaults, with the ruleset's changes merged in."""
    changes: dict[Any, Any] = flatten(ruleset.mix).options
    return merge(ruleset.catalog.get(plugin).data.options, changes.get(plugin, {}))
