"""The changes that a house rule's `then` and a game master's ruling can make, in any game.

Their docstrings are the help that `sixgun list effects` shows. Each checks first; see `Effect`.
"""

from . import acts, allegiance, placing, states, verdicts

ALL = (*states.ALL, *acts.ALL, *placing.ALL, *allegiance.ALL, *verdicts.ALL)
"""Every effect, for the manifest."""
