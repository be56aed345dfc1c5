"""`Script`: the dice, cards and choices that a test fixes in advance."""

from collections.abc import Iterable

from sixgun.api._internal import Seeded
from sixgun.core import Answer, Decision, Draw, Game, Point, Throw

Choice = str | tuple[str, Point] | float
"""A scripted answer: an option's name or part of its label, the same with a point, or a distance."""


class ScriptError(BaseException):
    """The game asked for a die, a card or an answer that the test's script does not have.

    It is not an `Exception`, so that the engine does not blame a plugin for it.
    """


class Script:
    """A scripted source of chance, which also makes every side's decisions.

    `dice` are the faces to roll, in order; every die must be scripted. Each draw takes the first card whose
    name contains the next of `cards`; once `cards` runs out, draws are random. A decision uses the next of
    `choices` if an option has that name or has it in its label, and otherwise takes its first option. A
    choice may also be `(words, point)`, or a number for a distance.
    """

    def __init__(
        self, dice: Iterable[int] = (), cards: Iterable[str] = (), choices: Iterable[Choice] = ()
    ) -> None:
        self.dice = list(dice)
        self.cards = list(cards)
        self.choices = list(choices)
        self.asked: list[Decision] = []
        self._spare = Seeded(0)

    def throw(self, request: Throw) -> tuple[int, ...]:
        """Take the next scripted faces for a throw. Raise `ScriptError` if they are too few or too high."""
        faces, self.dice = self.dice[: request.dice], self.dice[request.dice :]
        if len(faces) < request.dice or max(faces) > request.sides:
            raise ScriptError(
                f"{request.why} needs {request.dice}d{request.sides}, and the script has {faces}"
            )
        return tuple(faces)

    def draw(self, request: Draw) -> str:
        """Return the card that the next of `cards` names, or a random card if `cards` is used up."""
        if not self.cards:
            return self._spare.draw(request)
        wanted = self.cards.pop(0)
        for card in request.cards:
            if wanted in card:
                return card
        raise ScriptError(f"{request.why}: no {wanted!r} among {sorted(set(request.cards))}")

    def decide(self, game: Game, decision: Decision) -> Answer:
        """Answer `decision` from `choices`, and add the decision to `asked`. `game` is not used."""
        self.asked.append(decision)
        choice = self.choices[0] if self.choices else None
        if not decision.options:
            if not isinstance(choice, int | float):
                raise ScriptError(f"{decision.prompt} The script has {choice!r}")
            del self.choices[0]
            return Answer(inches=choice)
        words, point = choice if isinstance(choice, tuple) else (choice, None)
        if isinstance(words, str):
            found = [index for index, option in enumerate(decision.options) if option.name == words]
            found += [index for index, option in enumerate(decision.options) if words in option.label]
            if found:
                del self.choices[0]
                return Answer(found[0], point)
        where = decision.options[0].where
        return Answer(0, where.points[0] if where and where.points else None)
