"""Private names that Sixgun's other packages may import. They may change in any release."""

from ._registry import DEFAULT_BOT, installed_bots, make_bot
from ._solo_table import SoloTable

__all__ = ["DEFAULT_BOT", "SoloTable", "installed_bots", "make_bot"]
