"""Shares of the wins, as the page draws them."""

from sixgun.studies import Standing
from sixgun.studies._internal import share_text, team_name

from .._map.payloads import Json


def bar(sides: tuple[str, ...], share: float, low: float, high: float) -> Json:
    text = share_text(share, low, high)
    return {"name": team_name(sides), "sides": sides, "text": text, "share": share, "low": low, "high": high}


def bars(standing: Standing | None) -> list[Json]:
    """Return each team's share of the games that somebody won, if there were any."""
    if not (standing and standing.decided):
        return []
    return [bar(team, standing.share(team), *standing.interval(team)) for team in standing.teams]
