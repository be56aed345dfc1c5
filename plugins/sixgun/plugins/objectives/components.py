"""Printable chits for tokens, locks, and the later positions of a zone that moves."""

from collections.abc import Iterator

from sixgun.core import Component, Game, Marker, hookimpl

from .definitions import Definitions

_PRINT_HEADING = "Tokens"


@hookimpl
def components(game: Game) -> Iterator[Component]:
    defined = game.options(Definitions)
    for name, token in defined.tokens.items():
        text = f"Starts with {token.carried_by}" if token.carried_by else "In reserve" * token.reserve
        bearer = game.figures.get(token.carried_by or "")
        told = game.onlookers([bearer]) if bearer else None
        yield Component("chit", name, text, group=_PRINT_HEADING, emblem="sack", seen_by=told)
    for name, lock in defined.locks.items():
        needs = "with an action" if lock.opens_on == 1 else f"on {lock.opens_on}+"
        text = f"{'Search' if lock.search else 'Open'} {needs}" if lock.opens_on else "Blast it open"
        yield Component("chit", name, text, group=_PRINT_HEADING, emblem="lock")
    for name, zone in defined.zones.items():
        for stop, place in enumerate(zone.places[1:], 2):
            yield Component(
                "chit", f"{name}, stop {stop}", _describe_place(game, place), group=_PRINT_HEADING
            )


def _describe_place(game: Game, place: Marker) -> str:
    if place.at is None:
        return ""
    length = game.rules.length
    size = " by ".join(map(length, place.size)) if place.size else f"Radius {length(place.radius)}"
    return f"{size}, centred on {', '.join(map(length, place.at))}"
