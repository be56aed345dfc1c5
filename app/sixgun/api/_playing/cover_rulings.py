"""Which wound locations a piece of cover protects, as a game master or a scenario has ruled."""

from collections.abc import Sequence
from typing import NamedTuple

from sixgun.core import Game, InputError, Point, Prop, Ruling, Slot, Terrain, hookspecs, listing, look_up
from sixgun.table._internal import MapSpace, known_terrain

from .._loading.hook_names import hook_of

_NEAR_INCHES = 1.0
"""How near to a piece of cover a point must be to pick it out."""
_NO_LOCATIONS = "these rules do not find where a hit lands"


class NamedCover(NamedTuple):
    """A piece of wooden or solid cover, with the `key` that names it in `Ruling.piece`."""

    key: str
    terrain: Terrain
    protects: Sequence[str] | None


def cover_locations(game: Game) -> list[str]:
    """Return the locations that cover can protect: none, unless the damage provider has its own."""
    provider = next(plugin for plugin in game.rules.plugins if plugin.manifest.slot is Slot.DAMAGE)
    if hookspecs.wound_locations.__name__ not in map(hook_of, provider.implementations):
        return []
    return list(game.hooks.first(hookspecs.wound_locations, game) or ())


def pieces_of_cover(game: Game) -> list[NamedCover]:
    """Return the wooden and solid cover. Each piece's key is its number on the printed map."""
    return [
        NamedCover(str(number), piece, game.state.protects.get(str(piece.id)))
        for number, (_, piece) in enumerate(known_terrain(game), 1)
        if piece.cover.hard
    ]


def rule_on_cover(game: Game, ruling: Ruling) -> str:
    """Record what the ruling's piece protects, and return the words for that."""
    if not cover_locations(game):
        raise InputError(f"{_NO_LOCATIONS}, so cover protects no one part")
    piece = _ruled_piece(game, ruling)
    if ruling.locations is None:
        if game.state.protects.pop(str(piece.id), None) is None:
            raise InputError(f"there is no ruling on {piece.called} to lift; say which locations it protects")
        return f"{piece.called} covers as usual"
    protected = _protect(game, piece, ruling.locations)
    return f"{piece.called} protects {f'the {listing(protected)}' if protected else 'nothing'}"


def protect_as_written(game: Game) -> list[str]:
    """Record what the scenario says that its pieces protect. Return a note if that can have no effect."""
    specs = game.rules.scenario.terrain if game.rules.scenario else ()
    written = {number: spec for number, spec in enumerate(specs) if spec.protects is not None}
    if written and not cover_locations(game):
        return [f"what its terrain `protects` has no effect, since {_NO_LOCATIONS}"]
    for name, piece in known_terrain(game) if written else ():
        try:
            if piece.id in written:
                _protect(game, piece, written[piece.id].protects or ())
        except InputError as error:
            raise error.under(f"terrain[{repr(name) if name else piece.id + 1}].protects") from None
    return []


def _protect(game: Game, piece: Terrain, locations: Sequence[str]) -> list[str]:
    """Record that a piece protects these locations, and return them in the damage provider's order."""
    if not piece.cover.hard:
        raise InputError(f"{piece.called} stops no bullet; only wooden or solid cover protects a location")
    known = cover_locations(game)
    named = [look_up("location", location, known) for location in locations]
    protected = game.state.protects[str(piece.id)] = [location for location in known if location in named]
    return protected


def _ruled_piece(game: Game, ruling: Ruling) -> Terrain:
    if bool(ruling.piece) == bool(ruling.at):
        raise InputError("say which piece of cover: either its name or number, or a point beside it")
    if ruling.name:
        return _new_piece(game, ruling)
    if ruling.at:
        return _piece_at(game, ruling.at)
    known = known_terrain(game)
    numbered = {str(number): piece for number, (_, piece) in enumerate(known, 1)}
    if ruling.piece in numbered:
        return numbered[ruling.piece]
    name = look_up("piece of terrain", ruling.piece or "", dict.fromkeys(name for name, _ in known if name))
    found = [piece for each, piece in known if each == name]
    if len(found) > 1:
        raise InputError(f"{len(found)} pieces are named {name}; give its number on the printed map")
    return found[0]


def _piece_at(game: Game, point: Point) -> Terrain:
    """Return the wooden or solid cover whose edge is nearest to a point, of those at it or within an inch."""
    if not isinstance(game.space, MapSpace):
        raise InputError("a real table has no points; name the piece")
    near = [p for p in game.space.board.pieces if p.cover.hard and p.within(point, _NEAR_INCHES)]
    if not near:
        raise InputError("there is no wooden or solid cover there")
    return min(near, key=lambda piece: piece.edge_gap(point)).terrain


def _new_piece(game: Game, ruling: Ruling) -> Terrain:
    """Add a piece that stands on a real table, which the game has not been told of, and return it."""
    name = " ".join((ruling.piece or "").split())
    if game.space.mapped or not name or ruling.locations is None:
        raise InputError("a kind is for a new piece at a real table, with its name and what it protects")
    if name.casefold() in [each.casefold() for each in (*game.figures, *dict(known_terrain(game)))]:
        raise InputError(f"the name {name} is taken")
    prop = Prop(name, look_up("kind of cover", ruling.name or "", kinds_of_cover(game)), radius=_NEAR_INCHES)
    game.space.put(prop, prop)
    return dict(known_terrain(game))[name]


def kinds_of_cover(game: Game) -> list[str]:
    """Return the kinds that a new piece of cover can be of: those that stop a bullet, but no building."""
    kinds = game.rules.terrain_kinds.values()
    return [k.name for k in kinds if k.cover.hard and k.sight != "walls" and k.movement != "doors"]
