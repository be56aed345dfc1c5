"""Keeps the place of each explosion, whichever plugin set it off, for a screen to draw."""

from sixgun.core import Blast, Game, Marker, on


@on(Blast)
def remember_blast(game: Game, event: Blast) -> None:
    marker = event.marker
    if marker.at:
        game.state.blasts.append(Marker(marker.name, marker.kind, marker.at, marker.radius, event.seen_by))
