"""Private names that Sixgun's other packages may import. They may change in any release."""

from ._match_report import fight_id, finished_match, loot_text
from ._purchases import can_refund
from ._rosters import new_from_sides, recruit_with_notes
from ._shop import Shop
from ._strength import uneven_notes

__all__ = [
    "Shop",
    "can_refund",
    "fight_id",
    "finished_match",
    "loot_text",
    "new_from_sides",
    "recruit_with_notes",
    "uneven_notes",
]
