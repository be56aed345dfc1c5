"""Private names that Sixgun's other packages may import. They may change in any release."""

from ._match_report import fight_id

__all__ = ["fight_id"]
