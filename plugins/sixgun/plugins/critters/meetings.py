"""Classifies the figures and terrain that a moving critter meets."""

from enum import Enum, auto

from sixgun.core import Figure, Game, Meeting, Route, View

from .numbers import species
from .state import herd_of


class MeetingKind(Enum):
    """The kinds of thing in a critter's path, which the movement rules treat differently."""

    NOTHING = auto()
    OBSTACLE = auto()
    PERSON = auto()
    HERD_MATE = auto()
    BEAST = auto()


def classify_meeting(game: Game | View, critter: Figure, meeting: Meeting) -> MeetingKind:
    """Return the kind of thing that `critter` meets. A BEAST is a standing critter or large figure."""
    other = meeting.figure
    if other is None:
        return MeetingKind.OBSTACLE
    kind = species(game, other)
    if not meeting.in_path or (kind and kind.snake):
        return MeetingKind.NOTHING
    if not other.present:  # a carcass that the critter starts on does not slow it again
        return MeetingKind.OBSTACLE if meeting.along and not other.human else MeetingKind.NOTHING
    if other.human and not other.large:
        return MeetingKind.PERSON
    if other.prone:
        return MeetingKind.OBSTACLE
    herd = herd_of(game, critter)
    return MeetingKind.HERD_MATE if herd and herd == herd_of(game, other) else MeetingKind.BEAST


def figures_in_path(route: Route) -> list[Meeting]:
    """Return a route's meetings with figures that are in its path and still on the table."""
    return [met for met in route.meets if met.in_path and met.figure and met.figure.present]
