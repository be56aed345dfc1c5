"""Turning events into sentences, and deciding who is told each."""

from __future__ import annotations

import string
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from attrs import frozen

from ._events import Event, Tone
from ._figures import Figure

if TYPE_CHECKING:
    from ._game import Game

_WORKING = (Tone.DICE, Tone.DETAIL)


@frozen
class Line:
    """One narrated event, as a record keeps it."""

    type: str
    text: str
    tone: Tone = Tone.STORY
    rule: str | None = None
    seen_by: tuple[str, ...] | None = None
    veiled: bool = False
    """It stands in for the line before, for the sides that may not see that."""

    def shown_to(self, *sides: str) -> bool:
        """With no sides, the reader is an onlooker who sees everything."""
        if not sides:
            return not self.veiled
        if self.seen_by is None:
            return True
        return (all if self.veiled else any)(side in self.seen_by for side in sides)


class Voice(string.Formatter):
    """What an event narrates itself with. It remembers who was last spoken of, to say `He`."""

    def __init__(self, game: Game, subject: Figure | None = None) -> None:
        self._game = game
        self._subject = subject

    def focus(self, figure: Figure) -> str:
        """Its name. The next `He` is this figure."""
        self._subject = figure
        return figure.name

    def subject(self, figure: Figure) -> str:
        """Its name or a pronoun, to begin a sentence with."""
        return _pronouns(figure)[0] if figure is self._subject else self.focus(figure)

    def possessive(self, figure: Figure) -> str:
        return _pronouns(figure)[2]

    def length(self, inches: float) -> str:
        return self._game.rules.length(inches)

    def fill(self, template: str, figure: Figure | None, values: Mapping[str, object]) -> str:
        """See `Game.say`."""
        words = dict(values)
        if figure:
            he, words["him"], words["his"] = _pronouns(figure)
            words.setdefault("he", he.lower())
            words["who"] = self.subject(figure) if "{who}" in template else ""
            words["name"] = self.focus(figure) if "{name}" in template else ""
        return self.vformat(template, (), words)

    def format_field(self, value: Any, format_spec: str) -> str:
        """Internal."""
        return self.length(value) if format_spec == "length" else format(value, format_spec)


def _pronouns(figure: Figure) -> tuple[str, str, str]:
    if not figure.human:
        return ("It", "it", "its")
    return ("She", "her", "her") if "woman" in figure.tags else ("He", "him", "his")


class Narrator:
    """Tells one step of a game."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._voice = Voice(game)

    def tell(self, event: Event) -> list[Line]:
        game = self._game
        invited = tuple(game.sides) if event.seen_by is None else event.seen_by
        told = tuple(s for s in invited if not any(game.concealed(f, s) for f in event.betrays()))
        public = len(told) == len(game.sides)
        # A line that some readers will not see neither leans on a pronoun nor sets one up.
        text = event.narrate(self._voice if public and event.tone not in _WORKING else Voice(game))
        if not text:
            return []
        made_up = game.rules.house_rules.get(event.rule or "")
        kept_back = made_up and not all(map(made_up.known_to, told))
        lines = [
            Line(event.type, text, event.tone, None if kept_back else event.rule, None if public else told)
        ]
        instead: dict[str, tuple[str, ...]] = {}
        for side in invited:
            if side not in told:
                veiled = event.veiled([f for f in event.betrays() if game.concealed(f, side)])
                instead[veiled] = (*instead.get(veiled, ()), side)
        for veiled, others in instead.items():
            if veiled:
                lines.append(Line(event.type, veiled, event.tone, None, others, veiled=True))
        return lines
