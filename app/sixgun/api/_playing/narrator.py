"""`Narrator`, which turns events into lines of narration and decides which sides may read each line."""

from collections.abc import Callable, Sequence

from sixgun.core import Event, Figure, Game, Line, Remark, Tone, Voice
from sixgun.core._internal import Entry

_DICE_TONES = (Tone.DICE, Tone.DETAIL)
_UNSEEN = Figure("an unseen figure", "", human=False)
"""Stands in for a concealed figure in a remark that every side is told."""


class Narrator:
    """Narrates the events of one step of a game. Pronouns do not carry over from an earlier step."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._voice = Voice(game.rules.length)

    def tell(self, event: Event) -> list[Line]:
        """Return an event's line, if it has one, and any veiled lines for the sides that may not read it."""
        game = self._game
        invited = tuple(game.sides) if event.seen_by is None else event.seen_by
        announced = event if isinstance(event, Remark) and event.public else None
        named = list(event.betrays())
        told = tuple(s for s in invited if not any(game.concealed(f, s) for f in named))
        public = len(told) == len(game.sides)
        # A line that some readers will not see gets a fresh voice, so that no pronoun crosses it.
        in_story = len(invited if announced else told) == len(game.sides) and event.tone not in _DICE_TONES
        text = event.narrate(self._voice if in_story else Voice(game.rules.length))
        made_up = game.rules.house_rules.get(event.rule or "")
        kept_back = made_up and not all(map(made_up.known_to, told))
        rule = None if kept_back else event.rule
        lines = [Line(event.type, text, event.tone, rule, None if public else told)] if text else []
        instead: dict[str, tuple[str, ...]] = {}
        for side in invited:
            if side not in told:
                concealed = [f for f in named if game.concealed(f, side)]
                veiled = self._without_names(announced, concealed) if announced else event.veiled(concealed)
                instead[veiled] = (*instead.get(veiled, ()), side)
        for veiled, others in instead.items():
            if veiled:
                lines.append(Line(event.type, veiled, event.tone, None, others, veiled=True))
        return lines

    def _without_names(self, remark: Remark, concealed: Sequence[Figure]) -> str:
        """Return the sentence of a public remark, with a stand-in for each of the `concealed` figures."""
        values = {key: _UNSEEN if value in concealed else value for key, value in remark.values.items()}
        figure = _UNSEEN if remark.figure in concealed else remark.figure
        text = Voice(self._game.rules.length).fill(remark.template, figure, values)
        return text[:1].upper() + text[1:]


def replaces_a_line(log: Sequence[Entry], index: int) -> bool:
    """Return whether the veiled line at `index` stands in for another. Some events have only veiled lines."""
    veil = log[index]
    assert isinstance(veil, Line)
    for entry in (log[before] for before in reversed(range(index))):
        if not (isinstance(entry, Line) and entry.type == veil.type):
            break
        if not entry.veiled:
            return True
    return False


def narration(game: Game) -> Callable[[Event], list[Line]]:
    """Return the `tell` of a new narrator, which is what a `Session` needs for each step."""
    return Narrator(game).tell
