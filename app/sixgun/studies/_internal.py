"""Private names that Sixgun's other packages may import. They may change in any release."""

from ._across_styles import AcrossStyles, StyleGames
from ._balance import LEAST_GAMES, balance_setup
from ._compare import most_games
from ._comparison_words import (
    comparison_remarks,
    comparison_verdict,
    format_change,
    format_interval,
    format_mean,
)
from ._exact_cases import FARTHEST_CASE_INCHES, Attempt, Case, CaseRunner
from ._plans import Change, Plan
from ._setups import arms_with_sources, refuse_repeats
from ._shot_odds import notes_on, ways_to_attack
from ._teams import teams_of
from ._verdicts import balance_verdict, fairness_verdict, is_even, share_text, team_name

__all__ = [
    "FARTHEST_CASE_INCHES",
    "LEAST_GAMES",
    "AcrossStyles",
    "Attempt",
    "Case",
    "CaseRunner",
    "Change",
    "Plan",
    "StyleGames",
    "arms_with_sources",
    "balance_setup",
    "balance_verdict",
    "comparison_remarks",
    "comparison_verdict",
    "fairness_verdict",
    "format_change",
    "format_interval",
    "format_mean",
    "is_even",
    "most_games",
    "notes_on",
    "refuse_repeats",
    "share_text",
    "team_name",
    "teams_of",
    "ways_to_attack",
]
