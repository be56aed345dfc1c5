"""What the results of a simulation and of `balance` come to, in words."""

from ._balance_result import Balance
from ._plans import Team
from ._win_shares import Standing


def team_name(team: Team) -> str:
    return " and ".join(team)


def share_text(share: float, low: float, high: float) -> str:
    """Return a share with its interval, such as `78% (70 to 85)`."""
    return f"{share:.0%} ({100 * low:.0f} to {100 * high:.0f})"


def is_even(standing: Standing, within: float) -> bool | None:
    """Return whether every share is `within` of an equal one, or None if the intervals leave that open."""
    even, intervals = 1 / len(standing.teams), list(map(standing.interval, standing.teams))
    if any(high < even - within or low > even + within for low, high in intervals):
        return False
    spans_a_bound = any(low < even + bound < high for low, high in intervals for bound in (-within, within))
    return None if spans_a_bound else True


def fairness_verdict(standing: Standing, within: float) -> str:
    """Return a sentence on whether a run of games is fair, naming the team that is farthest from even."""
    if len(standing.teams) < 2:
        return "Fairness needs two teams, and allies count as one."
    if not standing.decided:
        return "Nobody has won a game, so there is nothing to go by."
    even = 1 / len(standing.teams)
    team = max(standing.teams, key=lambda t: (round(abs(standing.share(t) - even), 9), standing.share(t)))
    low, high = standing.interval(team)
    open_ = "On the edge of fair" if high - low <= within else "Too early to tell"
    verdict = {True: "Fair", False: "Unfair", None: open_}[is_even(standing, within)]
    return f"{verdict}: {share_text(standing.share(team), low, high)} of the wins go to {team_name(team)}."


def balance_verdict(result: Balance, stopped: bool) -> str:
    """Return the sentence that leads to the list of changes, or that says why there are none."""
    even = 1 / len(result.before.teams)
    bounds = f"{max(0, even - result.within):.0%} to {even + result.within:.0%} each"
    if stopped:
        return "The best so far, not confirmed:" if result.changes else "No change has been found so far."
    if result.even and result.changes:
        return f"This brings the sides near even ({bounds}):"
    if result.even:
        return f"It is even already ({bounds}). Change nothing."
    if result.after and not result.after.decided:
        return "Nobody won any of the fresh games, so there is nothing to go by."
    if not result.changes and is_even(result.after or result.before, result.within) is None:
        return f"These are too few games to tell whether it is even ({bounds})."
    failure = f"Nothing was found that makes it even ({bounds})."
    return f"{failure} The nearest was:" if result.changes else failure
