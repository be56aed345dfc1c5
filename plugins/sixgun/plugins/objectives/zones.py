"""Opens and moves zones at their set times, and lets figures leave the table by an exit zone."""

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
    with_article,
)
from sixgun.plugins.house_rules import Moment

from .definitions import Definitions
from .state import OBJECTIVES_RULE, ObjectivesState

ESCAPE = "escape"
"""The name of the offer to leave the table by a zone."""


@frozen
class ZoneChanged(Event):
    """A zone has opened, or has moved."""

    type = "zone-changed"
    zone: str
    how: str

    def narrate(self, voice: Voice) -> str:
        return f"{with_article(self.zone, capital=True)} {self.how}."


@frozen
class Escaped(FigureEvent):
    """A figure has left the table by a zone."""

    type = "escape"
    zone: str


def is_in(game: Game, figure: Figure, zone: str, fallen: bool = False) -> bool:
    """Return whether a figure is in a zone. No figure counts as in a zone that has yet to open.

    With `fallen`, a figure that has just left the game counts as where it was.
    """
    placed = figure.present or (fallen and (figure.at is not None or not game.space.mapped))
    shut = zone in game.part(ObjectivesState).shut
    return placed and not shut and game.space.inside(figure, game.state.markers[zone])


def any_in(game: Game, figures: Sequence[Figure], zone: str) -> bool:
    """Return whether any of one side's fighting `figures` is in a zone. A real table is asked only once."""
    if len(figures) > 1 and not game.space.mapped:
        figures = [Figure(f"anyone who still fights for {figures[0].side}", figures[0].side)]
    return any(is_in(game, figure, zone) for figure in figures)


def exits(game: Game | View, side: str) -> list[str]:
    """Return the zones that a side can leave by: those marked `exit`, and those of its `leave` objectives."""
    defined = game.options(Definitions)
    own = [objective.aim._exit_zone for objective in defined.of(side)]
    return [name for name, zone in defined.zones.items() if zone.exit or name in own]


@on(GameStarted)
def set_up_zones(game: Game, event: GameStarted) -> None:
    for name, zone in game.options(Definitions).zones.items():
        game.state.markers[name] = evolve(zone.places[0])
        if zone.opens:
            game.part(ObjectivesState).shut.append(name)


@on(RoundStarted, TurnEnded)
def move_and_open_zones(game: Game, event: Event) -> None:
    state, now = game.part(ObjectivesState), Moment(game)
    for name, zone in game.options(Definitions).zones.items():
        stop = state.stops.get(name, 0)
        if stop < len(zone.moves) and zone.moves[stop].holds(now, None):
            state.stops[name] = stop + 1
            game.state.markers[name] = evolve(zone.places[stop + 1])
            if not game.space.mapped:  # so that the table's answers about the old place are forgotten
                game.space.put(game.state.markers[name], zone.places[stop + 1])
            game.emit(
                ZoneChanged(name, "moves on" + _describe_move(game, *zone.places[stop : stop + 2]), rule=name)
            )
        if name in state.shut and zone.opens and zone.opens.holds(now, None):
            state.shut.remove(name)
            game.emit(ZoneChanged(name, "is open", rule=name))


def _describe_move(game: Game, old: Marker, new: Marker) -> str:
    """Return a zone's move as a distance and a direction, for the players at a real table to follow.

    The result is empty on a map, or if the scenario does not give both positions.
    """
    if game.space.mapped or not (old.at and new.at) or old.at == new.at:
        return ""
    east, north = new.at[0] - old.at[0], new.at[1] - old.at[1]
    way = COMPASS[round(math.degrees(math.atan2(east, north)) / 45) % 8]
    return f", {game.rules.length(math.sqrt(east * east + north * north))} {way}"


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    """Offer to leave by each exit that the figure is in. At a real table, every open exit is offered."""
    figure, mapped = turn.figure, game.space.mapped
    if turn.wants(Kind.OTHER) and figure.able and figure.human and not figure.carried_by:
        objectives = [
            o for o in game.options(Definitions).objectives if o.name not in game.state.switched_off
        ]
        granted = [each.aim._exit_zone for each in objectives if each.aim._lets_out(game, each, figure)]
        for zone in dict.fromkeys([*exits(game, figure.side), *filter(None, granted)]):
            if is_in(game, figure, zone) if mapped else zone not in game.part(ObjectivesState).shut:
                label = f"Leave by {with_article(zone)}" + ("" if mapped else ", if there")
                yield Offer(ESCAPE, label, value=zone, figure=figure, perform=_escape, tags=("broken",))


def _escape(game: Game, offer: Offer) -> None:
    """Take the offer's figure, and any figures that it carries, off the table by the offer's zone."""
    for figure in [offer.figure, *(f for f in game.present() if f.carried_by == offer.figure.name)]:
        game.impose(
            figure, ESCAPED, because=OBJECTIVES_RULE, words=f"gets away by {with_article(offer.value)}"
        )
        game.emit(
            Escaped(figure, offer.value, rule=offer.value if offer.value in game.rules.house_rules else None)
        )
