"""Sixgun from Python: everything that the commands do.

setup = load("main-street", Rules("no-name"))
print(narrate(play(setup, seed=1).lines()))
print(simulate(setup, 1000).wins)
"""

from sixgun.core import Answer, InputError, PluginFault

from ._browse import describe, installed
from ._files import Checked, check
from ._many import play_many
from ._match import Match, events_of, play, start
from ._mix import mix
from ._page import Page, Working, narrate
from ._played import Fate, Played, bot_game
from ._records import Verdict, play_over, replay, resume, verify
from ._results import Results
from ._rosters import load_campaign, load_roster, promoters
from ._rulebook import rulebook
from ._setup import Rules, Setup, load
from ._simulate import simulate
from ._words import figure_keys

__all__ = [
    "Answer",
    "Checked",
    "Fate",
    "InputError",
    "Match",
    "Page",
    "Played",
    "PluginFault",
    "Results",
    "Rules",
    "Setup",
    "Verdict",
    "Working",
    "bot_game",
    "check",
    "describe",
    "events_of",
    "figure_keys",
    "installed",
    "load",
    "load_campaign",
    "load_roster",
    "mix",
    "narrate",
    "play",
    "play_many",
    "play_over",
    "promoters",
    "replay",
    "resume",
    "rulebook",
    "simulate",
    "start",
    "verify",
]
