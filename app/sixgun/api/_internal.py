"""What Sixgun's other packages may use of this one, beside its public names. It is no promise."""

from ._match import events_of
from ._page import Page, Working
from ._played import bot_game
from ._records import play_over
from ._rosters import load_campaign, promoters
from ._setup import DEFAULT_VARIANT
from ._words import figure_keys

__all__ = [
    "DEFAULT_VARIANT",
    "Page",
    "Working",
    "bot_game",
    "events_of",
    "figure_keys",
    "load_campaign",
    "play_over",
    "promoters",
]
