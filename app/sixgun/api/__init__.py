"""Sixgun from Python: everything that the commands do.

setup = load("main-street", Rules("no-name"))
print(narrate(play(setup, seed=1).lines()))
print(simulate(setup, 1000).wins)
"""

from sixgun.core import Answer, InputError, PluginFault

from ._browse import describe, installed
from ._files import Checked, check
from ._many import play_many
from ._match import Match, play, start
from ._mix import mix
from ._page import narrate
from ._played import Fate, Played
from ._records import Verdict, replay, resume, verify
from ._results import Results
from ._rosters import load_roster
from ._rulebook import rulebook
from ._setup import Rules, Setup, load
from ._simulate import simulate

__all__ = [
    "Answer",
    "Checked",
    "Fate",
    "InputError",
    "Match",
    "Played",
    "PluginFault",
    "Results",
    "Rules",
    "Setup",
    "Verdict",
    "check",
    "describe",
    "installed",
    "load",
    "load_roster",
    "mix",
    "narrate",
    "play",
    "play_many",
    "replay",
    "resume",
    "rulebook",
    "simulate",
    "start",
    "verify",
]
