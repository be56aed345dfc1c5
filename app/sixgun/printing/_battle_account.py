"""Writes the account that opens a battle report: the sides, first blood, the turning points, the end."""

import itertools
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from sixgun.core import (
    DEAD,
    FLED,
    KNOCKED_OUT,
    SURRENDERED,
    Attacked,
    Outcome,
    Ruleset,
    Severity,
    State,
    listing,
)

from ._battle_incidents import BLOODSHED, Incident, Step, What, incidents_in
from ._battle_sentences import Teller, in_words, side_called

MOST_WORDS = 300
_MOST_TURNING_POINTS = 8
_MOST_SIDES_NAMED, _MOST_FIGURES_NAMED = 4, 5
_LONG_WAIT_IN_ATTACKS = 5
_FEW_INCIDENTS, _WEIGHTY = 4, 3
"""Once so many incidents are chosen, another must have this weight."""
_ENDING_RULE = "CO-30"
"""The ID of the rule by which a game ends when nobody is left, when time is up, or on points."""
_WEIGHTS = {
    What.OPENED: 8,
    What.FREED: 8,
    What.TOOK: 7,
    What.ESCAPED: 6,
    What.CHANGED_SIDES: 6,
    What.KILLED: 5,
    What.ARRIVED: 4,
    What.KNOCKED_OUT: 4,
    What.QUIT: 4,
    What.BREACHED: 3,
    What.CAME_ROUND: 1,
    What.WOUNDED: 0,
}
"""How much each kind of incident deserves to be told."""
_LOSSES = {DEAD: "dead", KNOCKED_OUT: "knocked out", SURRENDERED: "surrendered", FLED: "fled"}


def account(steps: Sequence[Step], rules: Ruleset, rule_names: Collection[str], on_points: bool) -> list[str]:
    """Return the paragraphs of a finished game's account, which have at most `MOST_WORDS` words in all.

    `rules` give the units, and say which weapons are guns. `rule_names` are the names that the game's files
    gave to house rules and objectives. `on_points` says that points decide the scenario, however it ends.
    """
    battle = _Battle(steps, rules, rule_names, on_points)
    for most in reversed(range(_MOST_TURNING_POINTS + 1)):
        paragraphs = battle.paragraphs(most)
        if len(words := " ".join(paragraphs).split()) <= MOST_WORDS:
            return paragraphs
    return [" ".join(words[:MOST_WORDS]) + "\u2026"]


class _Battle:
    """A finished game, with its incidents sorted into first blood, the middle and the last step."""

    def __init__(
        self, steps: Sequence[Step], rules: Ruleset, rule_names: Collection[str], on_points: bool
    ) -> None:
        self._steps, self._rules, self._rule_names, self._on_points = steps, rules, rule_names, on_points
        self._end = steps[-1].after
        assert self._end.outcome
        self._outcome: Outcome = self._end.outcome
        self._winners = listing(map(side_called, self._outcome.winners))
        self._sides = [name for name, side in self._end.sides.items() if not side.neutral]
        self._incidents = incidents_in(steps)
        self._first_blood = next((each for each in self._incidents if each.what in BLOODSHED), None)
        self._tide = self._turn_of_the_tide()

    def paragraphs(self, most: int) -> list[str]:
        """Return the account, with at most `most` incidents besides first blood."""
        teller, told = Teller(self._rules), self._choose(most)
        opening, middle, closing = [self._line_up(teller, told)], list[str](), list[str]()
        part, last, bled = opening, None, False
        for each in told:
            if each is self._first_blood:
                part, when, bled = opening, self._until_first_blood(each), True
            elif each.step is self._steps[-1] and last and last.step is not each.step:
                later = last.step.after.round < self._end.round
                part, when = closing, f"The end came{f' in round {self._end.round},' * later} when "
            else:
                part = middle if bled and last and last.step is not each.step else part
                when = _when(each, last, teller, opens=not part)
            part.append(_sentence(when + teller.clause(each)))
            part += [self._tide_sentence(each)] if each is self._tide else []
            last = each
        if not self._first_blood:
            opening.append("No blood was drawn." if self._end.first_shot else "Not a shot was fired.")
        dated = bool(last and last.step is self._steps[-1])
        closing += [self._result("" if dated else f" in round {self._end.round}"), *self._toll()]
        closing += self._deadliest(teller)
        return [" ".join(part) for part in (opening, middle, closing) if part]

    def _choose(self, most: int) -> list[Incident]:
        """Return first blood and the weightiest incidents, in order. Slight ones fill out a quiet game."""
        weights = {each: self._weight(each) for each in self._incidents if each is not self._first_blood}
        ranked = sorted(weights, key=lambda each: -weights[each])[:most]
        chosen = [e for n, e in enumerate(ranked) if weights[e] >= (_WEIGHTY if n >= _FEW_INCIDENTS else 1)]
        return [each for each in self._incidents if each in chosen or each is self._first_blood]

    def _weight(self, incident: Incident) -> float:
        """Return an incident's weight, which is more if it scored, wiped out a side or was decisive."""
        step, figures = incident.step, incident.figures
        weight: float = _WEIGHTS[What.QUIT if incident.quit else incident.what] + min(len(figures[1:]), 2)
        weight += 2 * bool(incident.wound and incident.wound.severity is Severity.SERIOUS)
        if figures and not any(figure.counts and figure.side in self._sides for figure in figures):
            return weight / 2 + 10 * (incident is self._tide)
        if incident.what is What.TOOK:
            earlier = self._incidents[: self._incidents.index(incident)]
            weight -= 1.5 * sum(each.what is What.TOOK for each in earlier)
        if weight and figures:
            weight += 2 * (step.after.points != step.before.points)
            weight += 3 * (
                _has_fighters(step.before, figures[0].side) > _has_fighters(step.after, figures[0].side)
            )
        return weight + 10 * (incident is self._tide or (step is self._steps[-1] and weight > 0))

    # The opening.

    def _line_up(self, teller: Teller, told: list[Incident]) -> str:
        """Return the words about the sides at the start, which name the figures that are `told` of."""
        featured = {figure.name for each in told for figure in (each.by, *each.figures) if figure}
        before, after = self._steps[0].before.figures, self._steps[0].after.figures
        sides = {
            side: [f for f in before.values() if f.side == side and f.name in after] for side in self._sides
        }
        count = in_words(len(sides))
        if len(sides) > _MOST_SIDES_NAMED:
            return f"There were {count} sides, with {in_words(sum(map(len, sides.values())))} figures in all."
        clauses = [f"{count} sides met"] * (len(sides) > 2)
        for side, own in sides.items():
            there = sorted((f for f in own if f.present), key=lambda figure: figure.name not in featured)
            most = min(_MOST_FIGURES_NAMED, max(1, sum(figure.name in featured for figure in there)))
            if not there:
                clauses.append(f"{side_called(side)} had yet to arrive")
            elif len(there) == 1 and side.casefold() in there[0].name.casefold():
                clauses.append(f"{teller.introduce(there)} stood alone")
            else:
                verb = teller.one_of("had", "fielded", "brought")
                clauses.append(f"{side_called(side)} {verb} {teller.introduce(there, most)}")
        return " ".join(map(_sentence, clauses))

    def _until_first_blood(self, incident: Incident) -> str:
        """Return the words that lead up to the clause about first blood."""
        earlier = itertools.takewhile(lambda step: step is not incident.step, self._steps)
        failed = sum(step.count(Attacked.type) for step in earlier)
        wait = f" after {in_words(failed)} attacks had come to nothing," * (failed >= _LONG_WAIT_IN_ATTACKS)
        return f"First blood came in round {incident.step.after.round},{wait} when "

    # The turning point.

    def _strength(self, state: State) -> tuple[int, int]:
        """Return how many figures are on the table and fighting: for the winners, and against them."""
        sides = [f.side for f in state.figures.values() if f.fighting and f.present and f.side in self._sides]
        own = sum(side in self._outcome.winners for side in sides)
        return own, len(sides) - own

    def _standing(self, state: State) -> tuple[int, int]:
        """Return the winners' score and the best of the others', in points if they decided the game."""
        if not self._decided_on_points:
            return self._strength(state)
        points = {side: state.points.get(side, 0) for side in self._sides}
        own = sum(points.pop(side, 0) for side in self._outcome.winners)
        return own, max(points.values(), default=0)

    def _turn_of_the_tide(self) -> Incident | None:
        """Return the incident by which the winners took a lead that they kept, unless it ended the game."""
        leading = [own > others for own, others in (self._standing(step.before) for step in self._steps)]
        mattered = self._outcome.winners and (self._decided_on_points or self._fought_out)
        if not (mattered and leading[-1]) or all(leading):
            return None
        step = self._steps[len(leading) - 1 - leading[::-1].index(False)]
        return next((each for each in reversed(self._incidents) if each.step is step), None)

    def _tide_sentence(self, tide: Incident) -> str:
        own, others = self._standing(tide.step.after)
        if self._decided_on_points:
            return f"That put {self._winners} ahead for good, by {own} to {others}."
        odds = f"{in_words(own)} against {in_words(others)}"
        return f"That tipped the numbers to {self._winners} for good, {odds}."

    # The end.

    @property
    def _unopposed(self) -> bool:
        """Whether nobody is left to fight against the winners; or, after a draw, at all."""
        fighting = {figure.side for figure in self._end.figures.values() if figure.fighting}
        return fighting.intersection(self._sides) <= set(self._outcome.winners)

    @property
    def _fought_out(self) -> bool:
        """Whether the game ended because it had nobody left to fight."""
        return self._outcome.rule == _ENDING_RULE and self._unopposed and not self._end.declared

    @property
    def _decided_on_points(self) -> bool:
        if self._end.declared or self._outcome.rule != _ENDING_RULE or not self._end.points:
            return False
        return (
            self._on_points or not (self._outcome.winners and self._unopposed) or bool(self._end.called_off)
        )

    def _result(self, when: str) -> str:
        """Return the sentence that gives the result. `when` names the round, unless that has been told."""
        outcome = self._outcome
        result = f"victory went to {self._winners}" if outcome.winners else "it ended in a draw"
        if self._decided_on_points:
            scores = sorted(self._sides, key=lambda side: -self._end.points.get(side, 0))[:_MOST_SIDES_NAMED]
            tally = listing(f"{self._end.points.get(side, 0)} for {side_called(side)}" for side in scores)
            return _sentence(f"{when} the points came to {tally}, and {result}".lstrip())
        if outcome.unfinished:
            return f"Time ran out{when}, and {result}."
        if self._fought_out:
            return f"{'No enemy' if outcome.winners else 'Nobody'} was left to fight{when}, and {result}."
        if outcome.why in self._rule_names:
            return _sentence(f"{result}{when}, by the rule \u201c{outcome.why}\u201d")
        return _sentence(result + when + f": {outcome.why}" * bool(outcome.why))

    def _toll(self) -> Iterator[str]:
        """Yield a sentence that counts each side's losses, if there were any."""
        lost: dict[str, Counter[str]] = {side: Counter() for side in self._end.sides}
        for figure in self._end.figures.values():
            lost[figure.side].update(
                [word for name, word in _LOSSES.items() if name in figure.conditions][:1]
            )
        lost = {side_called(side): losses for side, losses in lost.items() if losses}
        if len(lost) > _MOST_SIDES_NAMED:
            lost = {"all told, they": sum(lost.values(), Counter())}
        clauses = [
            f"{side}{',' if number else ' lost'} "
            + listing(f"{in_words(losses[word])} {word}" for word in _LOSSES.values() if losses[word])
            for number, (side, losses) in enumerate(lost.items())
        ]
        if clauses:
            yield _sentence("; ".join(clauses))

    def _deadliest(self, teller: Teller) -> Iterator[str]:
        """Yield a sentence about the figure that felled the most of other sides, if one stands out."""
        figures = self._end.figures
        felled = Counter(
            by.name
            for figure in figures.values()
            if figure.down and (by := figures.get(figure.felled_by or "")) and by.side != figure.side
        ).most_common(2)
        if felled and felled[0][1] > (felled[1][1] if felled[1:] else 1):
            name, count = felled[0]
            yield f"{teller.names([figures[name]])} accounted for {in_words(count)} of them."


def _has_fighters(state: State, side: str) -> bool:
    return any(figure.fighting and figure.side == side for figure in state.figures.values())


def _when(incident: Incident, last: Incident | None, teller: Teller, opens: bool) -> str:
    """Return the words that place an incident after the `last` one told. `opens` if it opens a paragraph."""
    now, then = incident.step.after.round, last.step.after.round if last else None
    if last and last.step is incident.step:
        return ""
    if now == then:
        return "Later in that round, " if opens else teller.one_of("Then ", "Soon after, ", "", "Next, ")
    following = then and now == then + 1 and teller.one_of("A round later, ", "", "In the next round, ", "")
    return following or f"In round {now}, "


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
