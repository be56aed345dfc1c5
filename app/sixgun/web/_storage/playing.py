"""What games on the map and fights at a real table share as they are played from a page."""

from collections.abc import Callable

from sixgun.api import Match
from sixgun.core import InputError, PluginFault, Question, Reply


class Stale(InputError):
    """The request came from a page that showed an earlier state."""


def play_on(match: Match, standing_reply: Callable[[Question], Reply | None]) -> str:
    """Play to the end, or to a question for which `standing_reply` gives None. Return a fault's words, or "".

    A fault leaves the game at its last checkpoint with its log whole, so that an answer can be taken back.
    """
    try:
        while (question := match.advance()) and (reply := standing_reply(question)) is not None:
            match.answer(reply, by_hand=False)
    except (PluginFault, InputError) as error:
        match.rewind()
        return f"{error.plugin}: {error.cause}" if isinstance(error, PluginFault) else str(error)
    return ""
