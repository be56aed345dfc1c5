"""The rules editor's routes."""

from attrs import frozen

from sixgun.core import structure

from ..._map.payloads import Json
from ..._server.error_messages import explained
from ..._server.routing import route
from ..._storage.game_store import GameStore
from .. import drafts, saving
from . import recipes, shot_odds
from .as_variant import save_as_variant
from .parents import inheritance_of
from .sheet import sheet


@frozen
class _Describing:
    draft: str
    plugin: str = ""


@frozen
class _Comparing:
    draft: str
    shot: shot_odds.AskedShot


@frozen
class _Adding:
    draft: str
    recipe: str


@frozen
class _Saving:
    draft: str
    name: str
    over: str = ""


def describe(store: GameStore, given: Json) -> Json:
    asked = structure(_Describing, given)
    return sheet(store, drafts.read(store, asked.draft), asked.plugin)


def odds(store: GameStore, given: Json) -> Json:
    asked = structure(_Comparing, given)
    return shot_odds.compared(store, drafts.read(store, asked.draft), asked.shot)


def with_recipe(store: GameStore, given: Json) -> Json:
    """Return the `data` that a draft would have with a recipe. The page makes the change, for Undo."""
    asked = structure(_Adding, given)
    return {"data": recipes.with_recipe(store, drafts.read(store, asked.draft), asked.recipe)}


def as_variant(store: GameStore, given: Json) -> Json:
    """Save a scenario's rules as a variant, or else say which file is `in_the_way`."""
    asked = structure(_Saving, given)
    with drafts.changing:
        draft = drafts.read(store, asked.draft)
        try:
            return save_as_variant(store, draft, " ".join(asked.name.split()), asked.over)
        except saving.InTheWay as found:
            parents = [parent.path.resolve() for parent in inheritance_of(store, draft).parents]
            about = {"file": found.path.name, "version": found.version}
            return {"in_the_way": about | {"is_parent": found.path.resolve() in parents}}


ROUTES = [
    route("GET", "/api/workshop/drafts/{draft}/rules", explained(describe)),
    route("POST", "/api/workshop/drafts/{draft}/rules/odds", explained(odds)),
    route("POST", "/api/workshop/drafts/{draft}/rules/recipe", explained(with_recipe)),
    route("POST", "/api/workshop/drafts/{draft}/rules/variant", explained(as_variant)),
]
