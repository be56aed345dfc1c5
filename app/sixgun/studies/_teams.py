"""`teams_of`: which of a scenario's sides win together."""

import itertools

from sixgun.api import Setup
from sixgun.api._internal import bot_game

from ._plans import Team


def teams_of(setup: Setup) -> list[Team]:
    """Return the sides that can win, with allies joined in one team."""
    start, teams = bot_game(setup, 0), list[Team]()
    counting = {figure.side for figure in start.figures.values() if figure.counts}
    fighting = [name for name in setup.contenders if name in counting]
    for name in fighting:
        joined = [team for team in teams if set(team) & set(start.sides[name].allies)]
        members = {name, *itertools.chain(*joined)}
        teams = [team for team in teams if team not in joined]
        teams.append(tuple(side for side in fighting if side in members))
    return teams
