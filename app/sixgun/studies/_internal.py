"""Private names that Sixgun's other packages may import. They may change in any release."""

from ._across_styles import AcrossStyles, StyleGames
from ._compare import most_games
from ._exact_cases import FARTHEST_CASE_INCHES, Attempt, Case, CaseRunner
from ._setups import arms_with_sources, refuse_repeats
from ._shot_odds import notes_on, ways_to_attack

__all__ = [
    "FARTHEST_CASE_INCHES",
    "AcrossStyles",
    "Attempt",
    "Case",
    "CaseRunner",
    "StyleGames",
    "arms_with_sources",
    "most_games",
    "notes_on",
    "refuse_repeats",
    "ways_to_attack",
]
