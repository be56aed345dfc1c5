"""Sixgun's recipes, as rules that can be added to a draft."""

import contextlib
import functools
from pathlib import Path

from attrs import frozen

from sixgun.api import load
from sixgun.api._internal import Kind
from sixgun.core import InputError, look_up, normalise

from ..._map.payloads import Json
from ..._storage.game_store import GameStore
from ..drafts import Data, Draft
from ..opening import data_of
from ..reports import inspection_of
from .entries import rule_sections, words_in
from .layering import as_list, laid_over, name_of

_NOT_RULES = ("format", "name", "summary", "extends", "variant", "max_rounds", "table", "terrain", "sides")


@frozen
class _Recipe:
    kind: Kind
    data: Data

    @property
    def rules(self) -> Data:
        return {key: value for key, value in self.data.items() if key not in _NOT_RULES}


@functools.lru_cache(maxsize=1)
def _recipes(store: GameStore) -> dict[str, _Recipe]:
    """Return the short recipes, the variants, and those scenarios that have house rules."""
    library = store.rules.library
    variants: list[Path] = list(library.recipes("variants").values())
    short = sorted((variants[0].parents[1] / "short").glob("*.toml"))
    found = {
        path.stem: _Recipe(Kind.VARIANT, data_of(store, Kind.VARIANT, path)) for path in (*short, *variants)
    }
    for path in library.recipes("scenarios").values():
        data = data_of(store, Kind.SCENARIO, path)
        if data.keys() & rule_sections(store.rules.catalog):
            found[path.stem] = _Recipe(Kind.SCENARIO, data)
    return found


def _on_offer(store: GameStore, draft: Draft) -> dict[str, _Recipe]:
    if draft.kind == Kind.SCENARIO:
        return _for_scenarios(store)
    return {id_: each for id_, each in _recipes(store).items() if each.kind == Kind.VARIANT}


@functools.lru_cache(maxsize=1)
def _for_scenarios(store: GameStore) -> dict[str, _Recipe]:
    """Return the recipes that a scenario may hold, which a campaign's rules are not."""
    found, sides = {}, [{"name": name, "figures": [{"name": f"{name} man"}]} for name in ("One", "Other")]
    for id_, recipe in _recipes(store).items():
        with contextlib.suppress(InputError):
            if recipe.kind == Kind.SCENARIO or not load(recipe.rules | {"sides": sides}).ruleset.mistakes:
                found[id_] = recipe
    return found


def rows(store: GameStore, draft: Draft) -> list[Json]:
    """List the recipes, each with the plugins that it `brings` into play."""
    return [
        {
            "id": id_,
            "name": recipe.data["name"],
            "summary": recipe.data["summary"],
            "brings": _lacking(store, draft, recipe),
            "is_on_the_table": recipe.kind == Kind.SCENARIO,
            "is_added": laid_over(draft.data, recipe.rules, store.rules.catalog) == draft.data,
        }
        for id_, recipe in _on_offer(store, draft).items()
    ]


def with_recipe(store: GameStore, draft: Draft, id_: str) -> Data:
    """Return a draft's data with a recipe's rules, and the plugins and figures that they need."""
    recipes, catalog = _on_offer(store, draft), store.rules.catalog
    recipe = recipes[look_up("recipe", id_, recipes)]
    for section in (key for key in recipe.rules if normalise(key) in catalog.sections):
        own = {name_of(entry): entry for entry in as_list(draft.data.get(section)) if name_of(entry)}
        for entry in recipe.rules[section]:
            if own.get(name_of(entry), entry) != entry:
                raise InputError(f"this recipe has its own {entry['name']}; rename or remove yours first")
    needed = [*as_list(recipe.rules.get("with")), *_lacking(store, draft, recipe)]
    return _with_figures(laid_over(draft.data, recipe.rules | {"with": needed}, catalog), recipe)


def _lacking(store: GameStore, draft: Draft, recipe: _Recipe) -> list[str]:
    """Return the plugins whose options a recipe sets, and which nothing would put in play."""
    rules, owners = inspection_of(store, draft).ruleset, store.rules.catalog.sections
    present = [
        *(each.name for each in (rules.plugins if rules else ())),
        *map(owners.get, map(normalise, recipe.rules)),
    ]
    return [name for name in recipe.rules.get("options", {}) if name not in present]


def _with_figures(data: Data, recipe: _Recipe) -> Data:
    """Return `data` with each figure that a recipe's rules name, on the side that it has in the recipe."""
    sides = [dict(side) if isinstance(side, dict) else side for side in as_list(data.get("sides"))]
    present = {name_of(f) for side in sides if isinstance(side, dict) for f in as_list(side.get("figures"))}
    wanted = set(words_in(recipe.rules)) - present
    for side in recipe.data.get("sides", ()):
        if figures := [figure for figure in side["figures"] if name_of(figure) in wanted]:
            own = next((each for each in sides if name_of(each) == name_of(side)), None)
            if own is None:
                sides.append(side | {"figures": figures})
            else:
                own["figures"] = [*as_list(own.get("figures")), *figures]
            data = data | {"sides": sides}
    return data
