"""What Sixgun's other packages may use of this one, beside its public names. It is no promise."""

from ._registry import DEFAULT_BOT, installed_bots, make_bot

__all__ = ["DEFAULT_BOT", "installed_bots", "make_bot"]
