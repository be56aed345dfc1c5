"""A test's access to a game that a server is also using."""

import contextlib
import copy

from sixgun.core._internal import Decided


class ServedGame:
    """Gives a game only under the server's lock on it.

    An open page asks for odds unprompted, and the server works them out by playing attacks in the game
    itself. Without the lock, a test may read a supposed state, or have its change undone.
    """

    def __init__(self, app, id_):
        self._store, self.id = app.state.club, id_

    @contextlib.contextmanager
    def locked(self):
        with self._store.locked(self.id):
            yield self._store.hosted(self.id)

    @property
    def state(self):
        """A copy of the game's state."""
        with self.locked() as table:
            return copy.deepcopy(table.match.game.state)

    @property
    def log(self):
        with self.locked() as table:
            return list(table.match.log)

    @property
    def answers(self):
        return [entry for entry in self.log if isinstance(entry, Decided) and entry.by_hand]
