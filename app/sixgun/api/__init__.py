"""The Python API: load scenarios, play and simulate games, and read records, as the commands do.

setup = load("main-street", Rules("no-name"))
print(narrate(play(setup, seed=1).lines()))
print(simulate(setup, 1000).wins)
"""

from sixgun.core import Answer, InputError, PluginFault

from ._describing.installed import describe, installed
from ._describing.rulebook import rulebook
from ._describing.variant_file import mix
from ._loading.check_files import Checked, check
from ._loading.rosters import load_roster
from ._loading.setup import Rules, Setup, load
from ._loading.styles import read_style
from ._playing.match import Match, play, start
from ._playing.narration_layout import narrate
from ._playing.records import Verdict, replay, resume, verify
from ._simulating.bot_game import Fate, Played
from ._simulating.many_games import play_many
from ._simulating.results import Results
from ._simulating.simulate import simulate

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
    "read_style",
    "replay",
    "resume",
    "rulebook",
    "simulate",
    "start",
    "verify",
]
