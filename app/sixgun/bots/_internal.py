"""Private names that Sixgun's other packages may import. They may change in any release."""

from ._registry import DEFAULT_BOT, installed_bots, make_bot
from ._solo_table import SoloTable
from ._trail import DecidingView, StepSoFar, Trail

__all__ = ["DEFAULT_BOT", "DecidingView", "SoloTable", "StepSoFar", "Trail", "installed_bots", "make_bot"]
