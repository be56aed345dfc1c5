"""Questions and replies: checking a reply, logging it, and reading it back from the log."""

from .._model.chance import Draw, Throw
from .._model.choices import Answer, Decision
from .._model.errors import InputError
from .log import Decided, Drawn, Entry, Thrown

Question = Decision | Throw | Draw
"""Anything that a game can wait for: a decision, a roll of dice or a card."""
Reply = Answer | tuple[int, ...] | str
"""The reply to a `Question`: an answer, the faces of the dice, or the card."""


def recall(question: Question, entry: Entry) -> Reply | None:
    """Return the reply that a log's `entry` gives to `question`, or None if the entry does not fit it."""
    reply: Reply | None = None
    if isinstance(question, Throw) and isinstance(entry, Thrown) and entry.sides == question.sides:
        reply = entry.faces
    elif isinstance(question, Draw) and isinstance(entry, Drawn):
        reply = entry.card
    elif isinstance(question, Decision) and isinstance(entry, Decided) and entry.side == question.side:
        found = [index for index, option in enumerate(question.options) if option.key == entry.key]
        found.sort(key=lambda index: question.options[index].label != entry.label)
        if found or not question.options:
            reply = Answer(found[0] if found else 0, entry.point, entry.inches)
    return None if reply is None or _why_refused(question, reply) else reply


def entry_for(question: Question, reply: Reply, by_hand: bool) -> Entry:
    """Return the log's entry for a reply to `question`. Raise `InputError` if the reply is not valid."""
    if cause := _why_refused(question, reply):
        raise InputError(cause)
    if isinstance(question, Throw):
        return Thrown(question.why, tuple(reply), question.sides, by_hand)  # type: ignore[arg-type]
    if isinstance(question, Draw):
        return Drawn(question.why, str(reply), by_hand)
    assert isinstance(reply, Answer)
    if not question.options:
        return Decided(question.side, inches=reply.inches, by_hand=by_hand, prompt=question.prompt)
    option = question.options[reply.option]
    point = reply.point if option.where else None
    return Decided(question.side, option.key, option.label, point, None, by_hand, question.prompt)


def _why_refused(question: Question, reply: Reply) -> str | None:
    """Return why `reply` is not a valid reply to `question`, or None if it is valid."""
    if isinstance(question, Draw):
        return None if reply in question.cards else "that card is not in the deck"
    if isinstance(question, Throw):
        fits = len(reply) == question.dice and all(face in range(1, question.sides + 1) for face in reply)
        return None if fits else f"expected {question.dice} of the numbers from 1 to {question.sides}"
    if not isinstance(reply, Answer):
        return "expected an Answer"
    if not question.options:
        return None if reply.inches is not None and 0 <= reply.inches < 10_000 else "expected a distance"
    if reply.option not in range(len(question.options)):
        return "there is no such option"
    where = question.options[reply.option].where
    if where and (reply.point is None or not all(abs(number) < 10_000 for number in reply.point)):
        return "that needs a point on the table"
    if where and reply.point and where.allows and not where.allows(reply.point):
        return "that point is not allowed"
    return None
