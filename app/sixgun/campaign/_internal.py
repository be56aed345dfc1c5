"""Private names that Sixgun's other packages may import. They may change in any release."""

from ._match_report import fight_id
from ._rosters import recruit_with_notes

__all__ = ["fight_id", "recruit_with_notes"]
