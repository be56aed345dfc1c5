"""The schemas from which a server's forms are made."""

import functools

from sixgun.api._internal import Kind, file_schema

from .._map.payloads import Json
from .._storage.game_store import GameStore


@functools.lru_cache(maxsize=2)
def schema_of(store: GameStore, kind: Kind) -> Json:
    return file_schema(kind, store.rules)
