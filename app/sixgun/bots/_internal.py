"""Private names that Sixgun's other packages may import. They may change in any release."""

from ._registry import DEFAULT_BOT, installed_bots, make_bot

__all__ = ["DEFAULT_BOT", "installed_bots", "make_bot"]
