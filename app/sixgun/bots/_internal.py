"""Private names that Sixgun's other packages may import. They may change in any release."""

from ._registry import DEFAULT_BOT, STYLES, installed_bots, make_bot, name_for_style
from ._solo_table import SoloTable
from ._styles import Style
from ._trail import DecidingView, StepSoFar, Trail, what_it_raised

__all__ = [
    "DEFAULT_BOT",
    "STYLES",
    "DecidingView",
    "SoloTable",
    "StepSoFar",
    "Style",
    "Trail",
    "installed_bots",
    "make_bot",
    "name_for_style",
    "what_it_raised",
]
