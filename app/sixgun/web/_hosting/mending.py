"""The JSON with which a game master picks an earlier answer, and learns what fitted after he changed it."""

from collections.abc import Callable, Sequence
from typing import Any

from sixgun.api import Match
from sixgun.api._internal import Given, can_be_mended
from sixgun.core import Line
from sixgun.core._internal import Checkpoint, Drawn, Ruled, Thrown

from .common_knowledge import known_to_all
from .hosted_game import HostedGame, is_standing_decline

_MOST_ANSWERS = 150

Json = dict[str, Any]
IsShown = Callable[[Given], bool]
"""Says whether those at the screen may know what an entry holds."""


def story_with_answers(game: HostedGame, onlookers: Sequence[str], is_shown: IsShown) -> Json:
    """Return the latest narration that the onlookers saw, with people's answers in their places.

    An answer's `back` is the `number` that the ruling `mend` takes.
    """
    match, found, back = game.match, list[Json](), 0
    for entry in known_to_all(match.log, onlookers):
        if isinstance(entry, Line):
            found.append({"type": entry.type, "text": entry.text, "tone": entry.tone})
        elif not isinstance(entry, Checkpoint) and can_be_mended(entry):
            if (back := back + 1) > _MOST_ANSWERS:
                break
            found.append({"back": back, "ruling": isinstance(entry, Ruled), **_words(match, entry, is_shown)})
    return {"story": found[::-1], "token": game.token}


def progress(match: Match, is_shown: IsShown) -> Json | None:
    """Return how the latest mend stands, or None if there is none to tell of.

    `was` is the old answer to the waiting question, `waiting` counts people's answers that may yet be used,
    `dropped` lists those that did not fit, and `afresh` counts the dropped dice, cards and bots' choices.
    """
    carried = match.carried
    if carried.dropped is None:
        return None
    waiting = [] if match.outcome else carried.waiting
    dropped = carried.unfit + (carried.waiting if match.outcome else [])
    was = carried.earlier(match.pending) if match.pending else None
    others = [e for e in dropped if not e.by_hand and not is_standing_decline(e)]
    return {
        "was": _words(match, was, is_shown)["answer"] if was and is_shown(was) else None,
        "waiting": sum(entry.by_hand and entry is not was for entry in waiting),
        "dropped": [_words(match, entry, is_shown) for entry in dropped if entry.by_hand],
        "afresh": len(others),
    }


def _words(match: Match, entry: Given, is_shown: IsShown) -> Json:
    """Return the `question` that an entry answered, and its `answer`."""
    if isinstance(entry, Ruled):
        about = [entry.do, entry.name, entry.figure or entry.side] if is_shown(entry) else []
        question, answer = "A ruling", ", ".join(filter(None, about))
    elif not is_shown(entry):
        return {"question": f"A choice by {getattr(entry, 'side', None)}", "answer": "", "withheld": True}
    elif isinstance(entry, Thrown):
        question, answer = f"Dice: {entry.why}", " ".join(map(str, entry.faces))
    elif isinstance(entry, Drawn):
        question, answer = f"The card for {entry.why}", entry.card
    else:
        question = entry.prompt
        answer = entry.label if entry.inches is None else match.setup.ruleset.length(entry.inches)
    return {"question": question, "answer": answer}
