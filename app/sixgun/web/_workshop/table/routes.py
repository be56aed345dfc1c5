"""The table editor's routes."""

import functools
import tomllib
from importlib.resources import files

from attrs import frozen

from sixgun.api._internal import Kind, in_schema_spelling
from sixgun.core import InputError, Point, Ruleset, TerrainKind, structure

from ..._map.payloads import Json
from ..._server.error_messages import explained
from ..._server.routing import route
from ..._storage.game_store import GameStore
from .. import drafts
from ..rules.entries import own_items
from ..schemas import schema_of
from .layout import layout_of
from .shading import shading

_DRAWN_OF_A_FIGURE = ("name", "side", "at", "facing", "height", "radius", "human", "large", "carried_by")


@frozen
class _Looking:
    draft: str
    at: Point
    roof: bool = False
    incoming: bool = False
    """Ask about shots at the place, and not from it."""


@functools.cache
def _palette() -> Json:
    return tomllib.loads((files(__package__) / "palette.toml").read_text("utf-8"))


def table(store: GameStore, given: Json) -> Json:
    """Return what the draft's own data does not say about its table, and what may be added to it."""
    layout = layout_of(store, drafts.read(store, given["draft"]))
    return {
        "units": layout.rules.units,
        "scale": layout.rules.scale,
        "kinds": {name: _kind(kind) for name, kind in layout.rules.terrain_kinds.items()},
        "buildings": _palette()["buildings"],
        "figures": [
            {key: getattr(figure, key) for key in _DRAWN_OF_A_FIGURE} | {"armed": bool(figure.weapons)}
            for figure in layout.figures
        ],
        "props": layout.props,
        "inherited": in_schema_spelling(_inherited(layout.rules), schema_of(store, Kind.VARIANT)),
    }


def _inherited(rules: Ruleset) -> Json:
    """Return the entries that a scenario has from its variant, such as zones and house rules, by section."""
    own = own_items(rules) if rules.scenario else rules.mix.items
    found: Json = {}
    for item in (each for each in rules.mix.items if each not in own):
        found.setdefault(item.section, []).append({"name": item.name, **item.data})
    return found


def _kind(kind: TerrainKind) -> Json:
    usual = _palette()["kinds"]
    return {
        "kinds": kind.lineage,
        "sight": kind.sight,
        "movement": kind.movement,
        "cover": kind.cover,
        "usual": next((usual[name] for name in kind.lineage if name in usual), _palette()["other"]),
    }


def sight(store: GameStore, given: Json) -> Json:
    """Return the `shading` of the table for a figure that stands `at` a place."""
    asked = structure(_Looking, given)
    board = layout_of(store, drafts.read(store, asked.draft)).board
    if board is None:
        raise InputError("sight cannot be shown until the table's mistakes are mended")
    if not board.on_table(asked.at):
        raise InputError("sight cannot be shown from off the table")
    roof = board.roof(asked.at) if asked.roof else None
    return {"areas": shading(board, asked.at, roof.height if roof else 0.0, incoming=asked.incoming)}


ROUTES = [
    route("GET", "/api/workshop/drafts/{draft}/table", explained(table)),
    route("POST", "/api/workshop/drafts/{draft}/sight", explained(sight)),
]
