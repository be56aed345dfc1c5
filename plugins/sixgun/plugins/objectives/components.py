"""Tokens, locks, and the later stops of a zone that moves, to print."""

from collections.abc import Iterator

from sixgun.core import Component, Game, Marker, hookimpl

from .plan import Plan

GROUP = "Tokens"


@hookimpl
def components(game: Game) -> Iterator[Component]:
    plan = game.options(Plan)
    for name, token in plan.tokens.items():
        text = f"Starts with {token.carried_by}" if token.carried_by else ""
        bearer = game.figures.get(token.carried_by or "")
        told = game.onlookers([bearer]) if bearer else None
        yield Component("chit", name, text, group=GROUP, emblem="sack", seen_by=told)
    for name, lock in plan.locks.items():
        text = (
            f"{'Search' if lock.search else 'Open'} on {lock.opens_on}+" if lock.opens_on else "Blast it open"
        )
        yield Component("chit", name, text, group=GROUP, emblem="lock")
    for name, zone in plan.zones.items():
        for stop, place in enumerate(zone.places[1:], 2):
            yield Component("chit", f"{name}, stop {stop}", _where(game, place), group=GROUP)


def _where(game: Game, place: Marker) -> str:
    if place.at is None:
        return ""
    length = game.rules.length
    size = " by ".join(map(length, place.size)) if place.size else f"Radius {length(place.radius)}"
    return f"{size}, centred on {', '.join(map(length, place.at))}"
