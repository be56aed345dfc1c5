"""Puts a battle's incidents into words, in the past tense."""

import re
from collections import Counter
from collections.abc import Sequence

from sixgun.core import (
    BROKEN,
    FLED,
    SURRENDERED,
    Figure,
    Ruleset,
    Severity,
    Voice,
    listing,
    normalise,
    with_article,
)

from ._battle_incidents import BLOODSHED, Incident, Step, What

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MOST_NAMES = 3
_POINT_BLANK_INCHES, _LONG_RANGE_INCHES = 3.0, 12.0
"""A shot's range is worth a mention if it is no more than the first, or no less than the second."""
_GROUP = re.compile(
    r"(?i)(?!(james|charles|miles|carlos|amos|lucas|thomas|wes)$)"
    r"(.*([^isu]s|men|folk)"
    r"|(.* )?(law|gang|party|posse|clan|band|bunch|crew|family|army|cavalry|line|herd|cattle|town|stranger))"
)
"""Matches the name of a side that is a group, and so takes `the`. Other sides may be named for a person."""
_QUITTING = {
    BROKEN: ("lost {his} nerve", "gave up the fight"),
    SURRENDERED: ("surrendered",),
    FLED: ("ran for it",),
}
_DOINGS = {
    What.CAME_ROUND: ("came round",),
    What.ARRIVED: ("joined the fight for {side}", "came up for {side}"),
    What.FREED: ("{was} set free",),
    What.ESCAPED: ("got away", "slipped away", "got clear"),
    What.CHANGED_SIDES: ("went over to {side}",),
}


def in_words(number: int) -> str:
    """Return a small number as a word, and any other in digits."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else f"{number:,}"


def side_called(side: str) -> str:
    """Return a side's name as a sentence gives it: `the Outlaws` or `the Law`, but `Dave`."""
    return with_article(side) if _GROUP.fullmatch(side) else side


class Teller:
    """Words the incidents of one account, in order. It says each thing once, and varies its verbs."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._introduced: set[str] = set()
        self._armed: set[tuple[str, str]] = set()
        """Each figure and weapon that have been named together."""
        self._uses: Counter[tuple[str, ...]] = Counter()
        self._last_kills: dict[str, Figure] = {}
        """The last figure that each killer has been said to kill, by the killer's name."""
        self._knocked_out: set[str] = set()
        self._avenged = False
        self._blast_in: Step | None = None

    def one_of(self, *phrases: str) -> str:
        """Return the next of some phrases that mean the same."""
        self._uses[phrases] += 1
        return phrases[(self._uses[phrases] - 1) % len(phrases)]

    def introduce(self, figures: Sequence[Figure], most: int = _MOST_NAMES) -> str:
        """Return up to `most` of the figures' names, and a count of the rest. The caller gives their side."""
        named = figures if len(figures) <= most + 1 else figures[:most]
        self._introduced |= {figure.name for figure in named}
        others = [f"{in_words(len(figures) - len(named))} others"] * (len(named) < len(figures))
        return listing([*(figure.name for figure in named), *others])

    def names(self, figures: Sequence[Figure]) -> str:
        """Return the names of some figures of one side, with the side if it is news to the reader."""
        first = figures[0]
        plain = normalise(first.side).removesuffix("s") in normalise(first.name)
        return (
            self.introduce(figures)
            if plain or first.name in self._introduced
            else (f"{self.introduce(figures)} of {side_called(first.side)}")
        )

    def clause(self, incident: Incident) -> str:
        """Return an incident as a clause, with no capital of its own and no full stop."""
        what, figures = incident.what, incident.figures
        if what in BLOODSHED:
            return self._harm(incident)
        if not figures:
            return self._thing(incident)
        phrase = self.one_of(*(_QUITTING[incident.quit] if what is What.QUIT else _DOINGS[what]))
        who = self.introduce(figures) if "{side}" in phrase else self.names(figures)
        return f"{who} {self._agreeing(phrase, figures)}"

    def _agreeing(self, phrase: str, figures: Sequence[Figure]) -> str:
        """Fill in a phrase's `his`, `him`, `was` and `side` for some figures."""
        words = {"was": "were" if figures[1:] else "was", "side": side_called(figures[0].side)}
        if figures[1:]:
            return phrase.format(his="their", him="them", **words)
        return Voice(self._rules.length).fill(phrase, figures[0], words)

    def _blast(self, incident: Incident) -> str:
        if self._blast_in is incident.step:
            return "the same blast"
        self._blast_in = incident.step
        return f"a blast set off by {self.names([incident.by])}" if incident.by else "a blast"

    def _thing(self, incident: Incident) -> str:
        thing, lock = (name and with_article(name) for name in (incident.thing, incident.lock))
        if incident.what is What.BREACHED:
            return f"{self._blast(incident)} brought down a wall"
        if incident.what is What.OPENED and not incident.by:
            return f"{self._blast(incident)} opened {lock}" if incident.blast else f"{lock} gave way"
        who = self.names([incident.by]) if incident.by else "somebody"
        if incident.what is What.OPENED:
            return f"{who} got {lock} open"
        if lock:
            phrase = self.one_of(f"got at the loot in {lock}", f"took more from {lock}", f"rifled {lock} too")
            return f"{who} {phrase}"
        return f"{who} {self.one_of('picked up', 'grabbed', 'snatched up')} {thing}"

    def _harm(self, incident: Incident) -> str:
        by, victims, wound = incident.by, incident.figures, incident.wound
        verb = "badly wounded" if wound and wound.severity is Severity.SERIOUS else incident.what.value
        where = f" in the {wound.location}" if wound and wound.location else ""
        if incident.blast:
            told = f"{self._blast(incident)} {verb} {self.names(victims)}"
        elif by:
            told = f"{self.names([by])} {self._deed(incident, by, verb, where)}"
        else:
            told = f"{self.names(victims)} {self._agreeing('{was}', victims)} {verb}{where}"
        if incident.what is What.KNOCKED_OUT:
            self._knocked_out |= {victim.name for victim in victims}
        if not incident.quit:
            return told
        effect = self.one_of("broke {his} nerve", "took the fight out of {him}", "was enough for {him}")
        return f"{told}, which {self._agreeing(effect, victims)}"

    def _deed(self, incident: Incident, by: Figure, verb: str, where: str) -> str:
        """Return what `by` did to the victims, with the weapon and the range if they are worth telling."""
        victim, kind = incident.figures[0], self._rules.weapons.get(incident.weapon)
        if by.side == victim.side:
            return f"{verb} {self.introduce(incident.figures)}, of the same side"
        whom, far = self.names(incident.figures), self._range(incident)
        if incident.what is What.KILLED:
            avenged, self._last_kills[by.name] = self._last_kills.get(victim.name), victim
            was = incident.step.before.figures.get(victim.name)
            if avenged and avenged.side == by.side and not self._avenged:
                self._avenged = True
                return f"avenged {avenged.name} by killing {whom}"
            if was and (was.wounds or was.down):
                verb = self.one_of("finished off", "killed")
            elif kind and kind.firearm and not incident.blow:
                return self.one_of("shot {} dead", "gunned down {}", "killed {}").format(whom) + far
        elif incident.what is What.KNOCKED_OUT:
            verb = self.one_of("knocked out", "laid out")
            whom += " again" * (victim.name in self._knocked_out)
        if far or incident.quit or not incident.weapon or (by.name, incident.weapon) in self._armed:
            return f"{verb} {whom}{where}{far}"
        self._armed.add((by.name, incident.weapon))
        weapon = f"{self._agreeing('{his}', [by])} {incident.weapon.replace('-', ' ')}"
        butt = "the butt of " if kind and kind.firearm and incident.blow else ""
        return f"{verb} {whom}{where} with {butt}{weapon}"

    def _range(self, incident: Incident) -> str:
        if incident.inches is None or incident.blow:
            return ""
        if incident.inches <= _POINT_BLANK_INCHES:
            return self.one_of(" at point-blank range", " at close quarters")
        return f" from {self._rules.length(round(incident.inches))} away" * (
            incident.inches >= _LONG_RANGE_INCHES
        )
