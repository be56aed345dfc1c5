"""`CarriedAnswers`, which reuses the answers, dice and cards that a game master's ruling has displaced."""

import itertools
from collections.abc import Sequence

from attrs import evolve

from sixgun.core import Decision, Draw, Line, Question, Throw
from sixgun.core._internal import Checkpoint, Decided, Drawn, Entry, Ruled, Thrown, entry_for, recall

Given = Decided | Thrown | Drawn | Ruled
"""An entry that says what somebody chose, rolled, drew or ruled."""

_STEPS_AHEAD = 3
"""How many old steps a new one is compared with. After as many new steps with no partner, the rest lapse."""


def can_be_mended(entry: Entry) -> bool:
    """Return whether an entry is an answer or a ruling that a person gave, other than a mend."""
    return getattr(entry, "by_hand", False) and not _is_mend(entry)


class CarriedAnswers:
    """The entries that a ruling displaced, waiting to be used again. It follows `log`.

    A ruling is inserted before the step under way, or a mend before an earlier step, and play goes on from
    there. Each new step is paired with the old one that asked the same questions, and takes its answers where
    they still fit. All of this is worked out from the log alone, so an undo or a restart loses nothing.
    """

    def __init__(self, log: Sequence[Entry]) -> None:
        self._log = log
        self.cut(len(log))

    def cut(self, length: int) -> None:
        self.repeated: set[int] = set()
        """The indexes in the log of the entries that have been given again."""
        self.dropped: list[Given] | None = None
        """What has not fitted since a mend. It is None with no mend, or once play has moved on from it."""
        self._steps: list[list[Given]] = []
        """The unused entries of each old step."""
        self._to_mend: Given | None = None
        self._doubtful: Drawn | None = None
        """A later draw of the card that a mend put in. If it cannot be drawn again, the two were swapped."""
        self._paired = self._in_ruling = self._in_mended_step = self._has_entries = False
        self._length = self._steps_without_partner = 0
        for entry in self._log:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        self._length += 1
        if isinstance(entry, Checkpoint):
            self._end_step()
        elif not isinstance(entry, Line):
            if entry.by_hand and not any(self._steps):
                self.dropped = None
            if isinstance(entry, Ruled) and entry not in self.next_rulings():
                self._interrupt(entry)
            elif self._steps and self._use(entry):
                self.repeated.add(self._length - 1)

    @property
    def waiting(self) -> list[Given]:
        """While a question waits: the old entries that may yet be used, but for the one being mended."""
        return [entry for entry in _entries_of(self._steps[self._refused :]) if entry is not self._to_mend]

    @property
    def unfit(self) -> list[Given]:
        """While a question waits: `dropped`, and the old rulings that could not be made again."""
        return [*(self.dropped or ()), *_entries_of(self._steps[: self._refused])]

    @property
    def _refused(self) -> int:
        return 0 if self._in_ruling else len(self.next_rulings())

    def next_rulings(self) -> list[Ruled]:
        """Return the old rulings that come before any other old step, to be made again if they can be."""
        openings = (step[0] if step else None for step in self._steps)
        return list(itertools.takewhile(lambda entry: isinstance(entry, Ruled), openings))  # type: ignore[arg-type]

    def earlier(self, question: Question) -> Given | None:
        """Return the old entry that answered this same question, whether or not it still fits."""
        place = self._partner(question)
        return None if place is None else self._find(self._steps[place], question)

    def is_being_mended(self, question: Question) -> bool:
        return self._to_mend is not None and self.earlier(question) is self._to_mend

    def next_for(self, question: Question) -> Entry | None:
        """Return an entry that answers `question` as it was answered before, or None if none fits."""
        old = self.earlier(question) if self._steps else None
        reply = None if old is None or old is self._to_mend else recall(question, old)
        return None if old is None or reply is None else entry_for(question, reply, old.by_hand)

    def _interrupt(self, ruling: Ruled) -> None:
        self._in_ruling = True
        if _is_mend(ruling):
            answers = list(filter(can_be_mended, ruling.displaced))
            chosen = answers[-ruling.number] if 0 < ruling.number <= len(answers) else None
            self._steps, self.dropped = _split_into_steps(ruling.displaced, without=chosen), []
            self._to_mend = chosen if isinstance(chosen, Decided | Thrown | Drawn) else None
            self._paired, self._steps_without_partner = False, 0
            return
        given = [entry for entry in ruling.displaced if isinstance(entry, Decided | Thrown | Drawn)]
        for entry in given:
            self._use(entry)
        # Bots choose afresh after a ruling, and so do standing orders to decline.
        if kept := [entry for entry in given if entry.by_hand or not isinstance(entry, Decided)]:
            self._steps[: self._paired] = [[*kept, *(self._steps[0] if self._paired else ())]]
            self._paired = True

    def _use(self, entry: Given) -> bool:
        """Take out the old entry that `entry` stands for, and return whether the two say the same."""
        self._has_entries = True
        if (place := self._partner(entry)) is None:
            return False
        if not self._paired:
            self._pair_with(place)
        step = self._steps[0]
        if (old := self._find(step, entry)) is None:
            return False
        step[:] = [each for each in step if each is not old]
        if old is self._to_mend:
            self._to_mend, self._in_mended_step = None, True
            if isinstance(entry, Drawn):
                later = (each for each in self.waiting if isinstance(each, Drawn))
                self._doubtful = next((each for each in later if _could_answer(each, entry)), None)
            return False
        self._in_mended_step |= old is self._doubtful
        if not (same := _reply_in(old) == _reply_in(entry)):
            self._drop([old])
        return same

    def _partner(self, asked: Question | Given) -> int | None:
        """Return the place in `_steps` of the old step that the step under way repeats, if that is known."""
        if self._paired:
            return 0
        if self._was_never_drawn(asked):
            return 1
        rulings = len(self.next_rulings())
        for place, step in enumerate(self._steps[: rulings + _STEPS_AHEAD]):
            for old in step if place <= rulings else step[:1]:
                in_question = old is self._to_mend or old is self._doubtful
                if _subject(old) == _subject(asked) if in_question else _could_answer(old, asked):
                    return place
        return None

    def _was_never_drawn(self, asked: Question | Given) -> bool:
        """Return whether a card that had a step to itself is being changed to the card that came next."""
        alone = len(self._steps) > 1 and len(self._steps[0]) == 1 and self._steps[0][0] is self._to_mend
        return alone and isinstance(asked, Drawn) and _could_answer(self._steps[1][0], asked)

    def _pair_with(self, place: int) -> None:
        """Pass over the old steps before `place`. A ruling among them that has not been tried is put off."""
        tried, passed = len(self.next_rulings()), self._steps[:place]
        put_off = [step for step in passed[tried:] if isinstance(step[0], Ruled)]
        self._drop(_entries_of([step for step in passed if step not in put_off]))
        if any(entry is self._to_mend for entry in _entries_of(passed)):
            self._to_mend = None
        self._steps[: place + 1] = [self._steps[place], *put_off]
        self._paired, self._steps_without_partner = True, 0

    def _find(self, step: Sequence[Given], asked: Question | Given) -> Given | None:
        """Return the step's first entry on the same question.

        After the mended answer, the step's dice also serve for another figure, such as a new target.
        """
        same = [old for old in step if _subject(old) == _subject(asked)]
        if not same and self._in_mended_step and isinstance(asked, Throw | Thrown):
            same = [old for old in step if isinstance(old, Thrown) and _purpose(old) == _purpose(asked)]
        return same[0] if same else None

    def _end_step(self) -> None:
        if self._in_ruling:
            self._in_ruling = False
            return
        if self._paired:
            self._drop(self._steps.pop(0))
        elif self._steps and self._has_entries:
            self._steps_without_partner += 1
        if self._steps_without_partner >= _STEPS_AHEAD:
            self._drop(_entries_of(self._steps))
            self._steps, self._steps_without_partner = [], 0
        self._paired = self._in_mended_step = self._has_entries = False

    def _drop(self, entries: Sequence[Given]) -> None:
        if self.dropped is not None:
            self.dropped += entries


def _entries_of(steps: Sequence[list[Given]]) -> list[Given]:
    return [entry for step in steps for entry in step]


def _is_mend(entry: Entry) -> bool:
    return isinstance(entry, Ruled) and entry.do == "mend"


def _split_into_steps(log: Sequence[Entry], without: Entry | None) -> list[list[Given]]:
    """Return the given entries of each step of `log` that has any.

    Mends are left out, and so is `without` if it is a ruling. What their steps held joins the next step.
    """
    steps: list[list[Given]] = [[]]
    runs_on = False
    for entry in log:
        if isinstance(entry, Checkpoint):
            steps += [] if runs_on else [[]]
            runs_on = False
        elif isinstance(entry, Ruled):
            runs_on = _is_mend(entry) or entry is without
            if not runs_on:
                steps[-1].insert(0, evolve(entry, displaced=()))
        elif not isinstance(entry, Line):
            steps[-1].append(entry)
    return list(filter(None, steps))


def _subject(each: Question | Given) -> object:
    """Return what a question asks, or what an entry was asked. A ruling stands for itself."""
    if isinstance(each, Decision | Decided):
        return each.side, each.prompt
    return each if isinstance(each, Ruled) else (isinstance(each, Throw | Thrown), each.why)


def _purpose(dice: Throw | Thrown) -> str:
    """Return what dice are for, without the figure that `Game.dice` and `Game.throw` put after it."""
    return dice.why.partition(" (")[0]


def _could_answer(old: Given, asked: Question | Given) -> bool:
    """Return whether an old entry is on the same question and, if it is a card, can be the one drawn."""
    if isinstance(old, Drawn) and isinstance(asked, Draw | Drawn):
        return old.why == asked.why and old.card in (asked.cards if isinstance(asked, Draw) else [asked.card])
    return _subject(old) == _subject(asked)


def _reply_in(entry: Given) -> object:
    if isinstance(entry, Decided):
        return entry.key, entry.point, entry.inches
    return entry.faces if isinstance(entry, Thrown) else entry.card if isinstance(entry, Drawn) else entry
