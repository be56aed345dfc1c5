"""Carrying out a house rule's `then`."""

import functools
from collections.abc import Callable

from attrs import define, evolve

from sixgun.core import Deck, Figure, InputError, Tone, normalise

from .book import Book
from .charts import Chart, Row
from .grammar import HouseRule
from .state import Ledger, Moment
from .then import Step

_MOST_STEPS = 10_000


def applies(rule: HouseRule, moment: Moment) -> bool:
    ledger = moment.game.part(Ledger)
    spent = rule.once_per and _token(rule, moment) in ledger.used.get(rule.once_per, ())
    off = rule.name in ledger.unknown or rule.name in moment.game.state.switched_off
    return not (spent or off) and rule.guard.holds(moment)


def spend(rule: HouseRule, moment: Moment) -> None:
    if rule.once_per:
        moment.game.part(Ledger).used.setdefault(rule.once_per, []).append(_token(rule, moment))


def _token(rule: HouseRule, moment: Moment) -> str:
    return f"{rule.name}|{moment.figure or moment.target}" if rule.each else rule.name


def _under(rule: HouseRule, moment: Moment) -> Moment:
    """It gives away no more than the figures that it is about, and a secret one is told only to its side."""
    told = moment.game.onlookers([figure for figure in (moment.figure, moment.target) if figure])
    return evolve(moment, rule=rule.name, told=tuple(s for s in told if rule.secret in (None, normalise(s))))


def announce(rule: HouseRule, moment: Moment, words: str, tone: Tone = Tone.STORY) -> None:
    title, told = rule.name.rstrip("."), _under(rule, moment).told
    moment.game.say(
        words, moment.figure, rule=rule.name, tone=tone, seen_by=told, title=title, target=moment.target
    )


def carry_out(rule: HouseRule, moment: Moment, announced: bool = True) -> None:
    """One that is not `announced` yet is announced, and counted, only if something comes of it."""
    spend(rule, moment)
    herald = None if announced else functools.partial(announce, rule, moment, "House rule: {title}.")
    try:
        run(rule.steps, _under(rule, moment), herald)
    except InputError as error:
        raise error.under(repr(rule.name), moment.game.rules.house_rules[rule.name].source) from None


def run(steps: tuple[Step, ...], moment: Moment, herald: Callable[[], None] | None = None) -> None:
    _Run(herald).of(steps, moment)


@define
class _Run:
    herald: Callable[[], None] | None
    steps_done: int = 0

    def of(self, steps: tuple[Step, ...], moment: Moment) -> None:
        def in_order() -> None:
            for step in steps:
                self._do(step, moment)

        moment.game.interrupt(in_order)

    def _do(self, step: Step, moment: Moment) -> None:
        self.steps_done += 1
        if self.steps_done > _MOST_STEPS:
            raise InputError(f"its tables lead to more than {_MOST_STEPS:,} steps, which is the limit")
        figures: list[Figure | None] = list(step.who.choose(moment)) if step.who else [moment.figure]
        begun = False
        for figure in figures:
            if not self._comes_off(step, moment, figure):
                continue
            for effect in step.effects:
                if effect.personal or not begun:
                    effect.run(moment, figure)
            begun = True
            if (
                step.table
                and moment.game.options(Book).charts[step.table].id not in moment.game.state.switched_off
            ):
                row = consult(moment, moment.game.options(Book).charts[step.table], figure)
                moment.tell(row.say, figure)
                self.of(row.steps, evolve(moment, figure=figure))

    def _comes_off(self, step: Step, moment: Moment, figure: Figure | None) -> bool:
        game, total = moment.game, 0
        if step.chance:
            die, wanted = step.chance
            total = sum(game.dice("a house rule", die.number, die.sides, figure=figure))
            if total not in wanted:
                if not self.herald:
                    words = "A {total}: nothing comes of it" + (
                        " for {name}." if step.who and figure else "."
                    )
                    game.say(words, figure, tone=Tone.DICE, seen_by=moment.told, total=total)
                return False
        if self.herald:
            self.herald()
            self.herald = None
        if step.chance:
            words = "The roll{} is {{total}}.".format(" for {name}" if step.who and figure else "")
            game.say(words, figure, tone=Tone.DICE, seen_by=moment.told, total=total)
        return True


def consult(moment: Moment, chart: Chart, figure: Figure | None, bonus: int = 0) -> Row:
    game = moment.game
    if chart.die:
        total = sum(game.dice("a table", chart.die.number, chart.die.sides, figure=figure))
    else:
        deck = game.part(Ledger).decks.setdefault(chart.name, Deck([f"card {n}" for n in chart.totals]))
        deck.discards.append(card := deck.draw(game, chart.name))
        total = int(card.split()[-1])
    words = "{table}: {total}" + (" ({bonus:+} for power)." if bonus else ".")
    game.say(
        words,
        figure,
        rule=chart.id,
        tone=Tone.DICE,
        seen_by=moment.told,
        table=chart.name[0].upper() + chart.name[1:],
        total=total,
        bonus=bonus,
    )
    return chart.row(total + bonus)
