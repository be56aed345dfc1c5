"""Events: the only output of a game. Plugins listen to them, and they narrate themselves."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import ClassVar

from attrs import field, frozen

from .choices import Offer
from .combat import Attack, Harm, Hit, Kind, Roll
from .figures import Figure, Severity
from .names import listing
from .space import Aspect, Marker, Move
from .state import Outcome
from .voice import Voice


class Tone(StrEnum):
    """Where a sentence goes on the page."""

    OPENING = "opening"
    """The sentence begins a round, and the next heading follows on the same line."""
    HEADING = "heading"
    """The sentence heads the lines of story that follow."""
    STORY = "story"
    """The sentence begins a line of story."""
    SEQUEL = "sequel"
    """The sentence continues the last line of story."""
    DICE = "dice"
    """The sentence shows a roll."""
    VERDICT = "verdict"
    """The sentence says what a roll means. It follows the dice, or the story if dice are not shown."""
    DETAIL = "detail"
    """The sentence shows a calculation or a minor roll, and appears only on request."""


@frozen
class Event:
    """The base class of all events."""

    type: ClassVar[str] = "event"
    """The name of this class of event in files and records."""
    settled: ClassVar[bool] = True
    """False if the event comes partway through another operation. House rules cannot use such an event."""
    rule: str | None = field(default=None, kw_only=True)
    """The ID of the rule that caused the event."""
    seen_by: tuple[str, ...] | None = field(default=None, kw_only=True)
    """The sides that may know of the event. None means every side."""

    @property
    def tone(self) -> Tone:
        """Where the event's sentence goes on the page."""
        return Tone.STORY

    def narrate(self, voice: Voice) -> str:
        """Return the event's sentence, or an empty string for an event that is only for plugins."""
        return ""

    def betrays(self) -> Iterable[Figure]:
        """Return the figures that the event would reveal.

        A side from which any of them is concealed is told the sentence from `veiled` instead.
        """
        return ()

    def veiled(self, concealed: Sequence[Figure]) -> str:
        """Return the sentence, if any, for a side that must not learn of the figures in `concealed`."""
        return ""


@frozen
class FigureEvent(Event):
    """The base of events about what one figure does or suffers."""

    figure: Figure

    def betrays(self) -> Iterable[Figure]:
        return (self.figure,)


@frozen
class Remark(Event):
    """A sentence of narration that has no meaning for the rules. `Game.say` emits it."""

    type = "remark"
    settled = False
    template: str
    figure: Figure | None
    values: Mapping[str, object]
    tone: Tone
    public: bool

    def narrate(self, voice: Voice) -> str:
        return voice.fill(self.template, self.figure, self.values)

    def betrays(self) -> Iterable[Figure]:
        return [each for each in (self.figure, *self.values.values()) if isinstance(each, Figure)]


@frozen
class GameStarted(Event):
    """The figures are set out, and round 1 is yet to begin."""

    type = "game-started"
    settled = False


@frozen
class RoundStarted(Event):
    """A round has begun."""

    type = "round-started"
    tone = Tone.OPENING
    round: int

    def narrate(self, voice: Voice) -> str:
        return f"Round {self.round}."


@frozen
class RoundEnded(Event):
    """A round is ending."""

    type = "round-ended"
    round: int


@frozen
class CardTurned(Event):
    """A card of the turn deck has come up. The plugin that put it there gives it its effect."""

    type = "card-turned"
    card: str


@frozen
class TurnStarted(FigureEvent):
    """A figure's turn is beginning."""

    type = "turn-started"
    free: bool


@frozen
class TurnEnded(FigureEvent):
    """A figure's turn is over."""

    type = "turn-ended"
    free: bool


@frozen
class Acted(FigureEvent):
    """A figure has finished an action, or has passed."""

    type = "acted"
    offer: Offer


@frozen
class SetOff(FigureEvent):
    """A move begins."""

    type = "move"
    settled = False
    move: Move
    verb: str

    def narrate(self, voice: Voice) -> str:
        route, who = self.move.route, voice.subject(self.figure)
        if not route.points:
            return f"{who} {self.verb} up to {voice.length(route.length)}."
        if route.length < 0.05:
            return f"{who} {'finds the way blocked' if route.blocked else 'stays on the spot'}."
        ending = f", {route.ending}" if route.ending else ""
        return f"{who} {self.verb} {voice.length(route.length)} {route.heading}{ending}."


@frozen
class Moved(FigureEvent):
    """A figure has come to a halt, at the end of its move or on the way."""

    type = "moved"
    move: Move


@frozen
class Attacked(Event):
    """An attack is declared."""

    type = "attack"
    attack: Attack

    def narrate(self, voice: Voice) -> str:
        attack, where = self.attack, self.attack.situation
        opening = f"{voice.subject(attack.attacker)} {attack.verb} {attack.target}"
        behind = " from behind" if where.aspect is Aspect.REAR else ""
        if attack.kind is Kind.FIGHT:
            return f"{opening}{behind} with {voice.possessive(attack.attacker)} {attack.weapon}."
        cover = f" {'behind' if where.cover.hard else 'in'} {where.cover_name}" if where.cover_name else ""
        return f"{opening}{behind}, {voice.length(where.range)} off{cover}."

    def betrays(self) -> Iterable[Figure]:
        return (self.attack.attacker, self.attack.target)

    def veiled(self, concealed: Sequence[Figure]) -> str:
        target = self.attack.target
        return "" if target in concealed else f"{target} comes under fire from somewhere."


@frozen
class AttackEnded(Event):
    """An attack has been made, and its hits, if it had any, have been taken."""

    type = "attack-ended"
    attack: Attack
    hits: tuple[Hit, ...]


@frozen
class Rolled(FigureEvent):
    """Dice have landed, or a card has been scored, for a roll that takes modifiers."""

    type = "roll"
    settled = False
    roll: Roll
    what: str
    result: tuple[int, ...]
    tone: Tone

    def narrate(self, voice: Voice) -> str:
        working = ", ".join(map(str, self.roll.modifiers))
        what = f"{self.what} ({working})" if working else self.what
        result = f": {' '.join(map(str, self.result))}" if self.result else ""
        return f"{what[0].upper()}{what[1:]}{result}."

    def betrays(self) -> Iterable[Figure]:
        return self.roll.concerns

    def veiled(self, concealed: Sequence[Figure]) -> str:
        """Return the roll without its modifiers, so that a figure shot from hiding sees its own save."""
        roll = self.roll
        if self.figure in concealed or roll.about or (roll.attack and roll.attack.target in concealed):
            return ""
        faces = f": {' '.join(map(str, roll.faces))}" if roll.faces else ""
        return f"{self.what[0].upper()}{self.what[1:]}{faces}."


_WORDING = {Severity.LIGHT: "a flesh wound", Severity.SERIOUS: "a serious wound", Severity.GRAZE: "a graze"}
"""The narration's usual phrase for harm of each severity."""


@frozen
class Harmed(FigureEvent):
    """Harm has been done. The conditions that come with it follow."""

    type = "harm"
    tone = Tone.SEQUEL
    harm: Harm

    def narrate(self, voice: Voice) -> str:
        harm = self.harm
        words = harm.words or _WORDING.get(harm.severity)
        if harm.severity is Severity.NONE and not (words or harm.conditions):
            words = "no harm done"
        where = f"takes {self.figure} in the {harm.location}" if harm.location else f"hits {self.figure}"
        voice.focus(self.figure)
        return f"{harm.hit.called} {where}{f': {words}' if words else ''}."


@frozen
class HitsTaken(Event):
    """All the hits of one attack or blast have been taken."""

    type = "hits-taken"
    settled = False
    hits: tuple[Hit, ...]
    harms: tuple[Harm, ...]


@frozen
class _ConditionEvent(FigureEvent):
    """The base of the events for gaining and losing a condition. `words` follow the figure's name."""

    tone = Tone.SEQUEL
    condition: str
    words: str

    def narrate(self, voice: Voice) -> str:
        return self.words and f"{voice.subject(self.figure)} {self.words}."


@frozen
class Imposed(_ConditionEvent):
    """A figure has gained a condition."""

    type = "condition"


@frozen
class Cleared(_ConditionEvent):
    """A figure has lost a condition."""

    type = "condition-cleared"


@frozen
class Downed(FigureEvent):
    """A figure has gone down. If a hit caused that, the event comes after the attack's last hit."""

    type = "down"


@frozen
class Blast(Event):
    """Something has exploded, and its hits have been taken. Any plugin may emit it, or a subclass.

    `marker` says where, and need not be on the table. `by` is the figure that set it off, if any did.
    """

    type = "blast"
    marker: Marker
    by: Figure | None = None


@frozen
class FuseEnded(Event):
    """The delay that `Game.light_fuse` started under this `name` is over."""

    type = "fuse-ended"
    settled = False
    name: str


@frozen
class Reckoning(Event):
    """The game is about to be decided on points, so any last points are due. `holding` names the sides that
    would win without points.
    """

    type = "reckoning"
    settled = False
    holding: tuple[str, ...]


@frozen
class GameEnded(Event):
    """The game is over."""

    type = "game-ended"
    settled = False
    tone = Tone.OPENING
    outcome: Outcome

    def narrate(self, voice: Voice) -> str:
        winners = self.outcome.winners
        return f"{f'Victory for {listing(winners)}' if winners else 'A draw'}: {self.outcome.why}."
