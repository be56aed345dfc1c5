"""Zones: opening, moving, and leaving the table by one."""

import math
from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from sixgun.core import (
    COMPASS,
    ESCAPED,
    Event,
    Figure,
    FigureEvent,
    Game,
    GameStarted,
    Kind,
    Marker,
    Offer,
    RoundStarted,
    Turn,
    TurnEnded,
    View,
    Voice,
    hookimpl,
    on,
)
from sixgun.plugins.house_rules import Moment

from .plan import Plan
from .state import RULE, Stakes

ESCAPE = "escape"


@frozen
class ZoneChanged(Event):
    """A zone has opened, or has moved."""

    type = "zone-changed"
    zone: str
    how: str

    def narrate(self, voice: Voice) -> str:
        return f"The {self.zone} {self.how}."


@frozen
class Escaped(FigureEvent):
    """A figure has left the table by a zone."""

    type = "escape"
    zone: str


def is_in(game: Game, figure: Figure, zone: str) -> bool:
    """A zone that has yet to open has nobody in it."""
    shut = zone in game.part(Stakes).shut
    return figure.present and not shut and game.space.inside(figure, game.state.markers[zone])


def any_in(game: Game, figures: Sequence[Figure], zone: str) -> bool:
    """Of figures of one side that are still in the fight. At a real table, one question does for all."""
    if len(figures) > 1 and not game.space.mapped:
        figures = [Figure(f"anyone who still fights for {figures[0].side}", figures[0].side)]
    return any(is_in(game, figure, zone) for figure in figures)


def exits(game: Game | View, side: str) -> list[str]:
    """The zones that are a way out for all, and those that the side's objectives send it by."""
    plan = game.options(Plan)
    own = [getattr(objective.aim, "way_out", None) for objective in plan.of(side)]
    return [name for name, zone in plan.zones.items() if zone.exit or name in own]


@on(GameStarted)
def mark_them_out(game: Game, event: GameStarted) -> None:
    for name, zone in game.options(Plan).zones.items():
        game.state.markers[name] = evolve(zone.places[0])
        if zone.opens:
            game.part(Stakes).shut.append(name)


@on(RoundStarted, TurnEnded)
def keep_the_timetable(game: Game, event: Event) -> None:
    stakes, now = game.part(Stakes), Moment(game)
    for name, zone in game.options(Plan).zones.items():
        stop = stakes.stops.get(name, 0)
        if stop < len(zone.moves) and zone.moves[stop].holds(now, None):
            stakes.stops[name] = stop + 1
            game.state.markers[name] = evolve(zone.places[stop + 1])
            if not game.space.mapped:  # so that it is asked about afresh
                game.space.put(game.state.markers[name], zone.places[stop + 1])
            game.emit(ZoneChanged(name, "moves on" + _way(game, *zone.places[stop : stop + 2]), rule=name))
        if name in stakes.shut and zone.opens and zone.opens.holds(now, None):
            stakes.shut.remove(name)
            game.emit(ZoneChanged(name, "is open", rule=name))


def _way(game: Game, old: Marker, new: Marker) -> str:
    """For a real table, if the scenario gives both places."""
    if game.space.mapped or not (old.at and new.at) or old.at == new.at:
        return ""
    east, north = new.at[0] - old.at[0], new.at[1] - old.at[1]
    way = COMPASS[round(math.degrees(math.atan2(east, north)) / 45) % 8]
    return f", {game.rules.length(math.sqrt(east * east + north * north))} {way}"


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    """At a real table the players can see who is in a zone, and are not asked."""
    figure, mapped = turn.figure, game.space.mapped
    if turn.wants(Kind.OTHER) and figure.able and figure.human and not figure.carried_by:
        for zone in exits(game, figure.side):
            if is_in(game, figure, zone) if mapped else zone not in game.part(Stakes).shut:
                label = f"Leave by the {zone}" + ("" if mapped else ", if there")
                yield Offer(ESCAPE, label, value=zone, figure=figure, perform=_escape, tags=("broken",))


def _escape(game: Game, offer: Offer) -> None:
    for figure in [offer.figure, *(f for f in game.present() if f.carried_by == offer.figure.name)]:
        game.impose(figure, ESCAPED, because=RULE, words=f"gets away by the {offer.value}")
        game.emit(
            Escaped(figure, offer.value, rule=offer.value if offer.value in game.rules.house_rules else None)
        )
