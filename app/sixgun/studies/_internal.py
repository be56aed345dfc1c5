"""Private names that Sixgun's other packages may import. They may change in any release."""

from ._shot_odds import notes_on

__all__ = ["notes_on"]
