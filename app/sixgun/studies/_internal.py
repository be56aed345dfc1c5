"""Private names that Sixgun's other packages may import. They may change in any release."""

from ._exact_cases import FARTHEST_CASE_INCHES, Attempt, Case, CaseRunner
from ._shot_odds import notes_on

__all__ = ["FARTHEST_CASE_INCHES", "Attempt", "Case", "CaseRunner", "notes_on"]
