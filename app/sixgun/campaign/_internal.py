"""Private names that Sixgun's other packages may import. They may change in any release."""

from ._match_report import fight_id, loot_text
from ._rosters import new_from_sides, recruit_with_notes
from ._strength import uneven_notes

__all__ = ["fight_id", "loot_text", "new_from_sides", "recruit_with_notes", "uneven_notes"]
