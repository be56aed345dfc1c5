"""`play_on` and `Stale`, which games on a map and fights on a real table both use."""

from collections.abc import Callable

from sixgun.api import Match
from sixgun.core import InputError, PluginFault, Question, Reply


class Stale(InputError):
    """The request came from a page that showed an earlier state."""


def play_on(match: Match, automatic_reply: Callable[[Question], Reply | None]) -> str:
    """Play to the end of the game, or to a question for which `automatic_reply` returns None.

    Return the message of the error that stopped play, or an empty string. An error leaves the game at its
    last checkpoint with its log intact, so that the last answer can be undone.
    """
    try:
        while (question := match.advance()) and (reply := automatic_reply(question)) is not None:
            match.answer(reply, by_hand=False)
    except (PluginFault, InputError) as error:
        match.rewind()
        return f"{error.plugin}: {error.cause}" if isinstance(error, PluginFault) else str(error)
    return ""
