"""The table of wins by style of play that `simulate` and `balance` print."""

from typing import TYPE_CHECKING

from ._output import say, say_columns

if TYPE_CHECKING:
    from sixgun.studies import Standing
    from sixgun.studies._internal import AcrossStyles


def format_win_share(standing: "Standing", team: tuple[str, ...]) -> str:
    low, high = standing.interval(team)
    return f"{standing.share(team):>6.1%} ({low:.1%} to {high:.1%})" if standing.decided else "     -"


def print_styles(styles: "AcrossStyles") -> None:
    """Print each team's share of the wins in each style, and whether fairness depends on the style."""
    standings = styles.standings
    rows = [["", *(f"{style} ({standing.games:,})" for style, standing in standings.items())]]
    for team in next(iter(standings.values())).teams:
        rows.append([" and ".join(team), *(format_win_share(each, team) for each in standings.values())])
    say("\nShares of the wins when every side plays in one style, with the games of each:")
    say_columns(rows)
    say(styles.verdict())
