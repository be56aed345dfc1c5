"""`Narrator`, which turns events into lines of narration and decides which sides may read each line."""

from collections.abc import Callable

from sixgun.core import Event, Game, Line, Tone, Voice

_DICE_TONES = (Tone.DICE, Tone.DETAIL)


class Narrator:
    """Narrates the events of one step of a game. Pronouns do not carry over from an earlier step."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._voice = Voice(game.rules.length)

    def tell(self, event: Event) -> list[Line]:
        """Return an event's line, if it has one, and any veiled lines for the sides that may not read it."""
        game = self._game
        invited = tuple(game.sides) if event.seen_by is None else event.seen_by
        told = tuple(s for s in invited if not any(game.concealed(f, s) for f in event.betrays()))
        public = len(told) == len(game.sides)
        # A line that some readers will not see gets a fresh voice, so that no pronoun crosses it.
        in_story = public and event.tone not in _DICE_TONES
        text = event.narrate(self._voice if in_story else Voice(game.rules.length))
        made_up = game.rules.house_rules.get(event.rule or "")
        kept_back = made_up and not all(map(made_up.known_to, told))
        rule = None if kept_back else event.rule
        lines = [Line(event.type, text, event.tone, rule, None if public else told)] if text else []
        instead: dict[str, tuple[str, ...]] = {}
        for side in invited:
            if side not in told:
                veiled = event.veiled([f for f in event.betrays() if game.concealed(f, side)])
                instead[veiled] = (*instead.get(veiled, ()), side)
        for veiled, others in instead.items():
            if veiled:
                lines.append(Line(event.type, veiled, event.tone, None, others, veiled=True))
        return lines


def narration(game: Game) -> Callable[[Event], list[Line]]:
    """Return the `tell` of a new narrator, which is what a `Session` needs for each step."""
    return Narrator(game).tell
