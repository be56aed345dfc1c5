"""Shares of the wins, as the page draws them."""

from sixgun.studies import Standing
from sixgun.studies._internal import team_name

from .._map.payloads import Json


def bar(sides: tuple[str, ...], share: float, low: float, high: float) -> Json:
    return {"name": team_name(sides), "sides": sides, "share": share, "low": low, "high": high}


def bars(standing: Standing | None) -> list[Json]:
    """Return each team's share of the games that somebody won, if there were any."""
    if not (standing and standing.decided):
        return []
    return [bar(team, standing.share(team), *standing.interval(team)) for team in standing.teams]
