"""Carrying out a house rule's `then`."""

import functools

from attrs import evolve

from sixgun.core import Deck, Figure, Game, Tone, normalise

from .book import Book
from .charts import Chart, Row
from .grammar import HouseRule
from .state import Ledger, Moment
from .then import Step


def applies(rule: HouseRule, moment: Moment) -> bool:
    spent = rule.once_per and _token(rule, moment) in moment.game.part(Ledger).used.get(rule.once_per, ())
    return not spent and rule.guard.holds(moment)


def spend(rule: HouseRule, moment: Moment) -> None:
    if rule.once_per:
        moment.game.part(Ledger).used.setdefault(rule.once_per, []).append(_token(rule, moment))


def _token(rule: HouseRule, moment: Moment) -> str:
    return f"{rule.name}|{moment.figure or moment.target}" if rule.each else rule.name


def cited(game: Game, rule: HouseRule) -> str | None:
    """The ID for narration to carry. That of a secret rule is only counted."""
    if rule.secret:
        game.tally[rule.name] += 1
        return None
    return rule.name


def announce(
    rule: HouseRule, moment: Moment, words: str = "House rule: {title}.", tone: Tone = Tone.STORY
) -> None:
    """It gives away no more than the figures that it is about, and a secret one is told only to its side."""
    game = moment.game
    told = game.onlookers([figure for figure in (moment.figure, moment.target) if figure])
    told = tuple(side for side in told if rule.secret in (None, normalise(side)))
    game.say(
        words,
        moment.figure,
        rule=rule.name,
        tone=tone,
        seen_by=told,
        title=rule.name.rstrip("."),
        target=moment.target,
    )


def carry_out(rule: HouseRule, moment: Moment) -> None:
    spend(rule, moment)
    run(rule.steps, evolve(moment, rule=None if rule.secret else rule.name))


def run(steps: tuple[Step, ...], moment: Moment) -> None:
    book = moment.game.options(Book)
    moment.details["gained"] = {name: ailment.gained for name, ailment in book.ailments.items()}
    moment.game.interrupt(functools.partial(_run, steps, moment))


def _run(steps: tuple[Step, ...], moment: Moment) -> None:
    game = moment.game
    for step in steps:
        figures: list[Figure | None] = list(step.who(moment)) if step.who else [None]
        for figure in figures:
            if step.chance:
                die, band = step.chance
                total = sum(game.dice(moment.rule or "a secret rule", die.number, die.sides, figure=figure))
                if total not in band:
                    game.say("A {total}: nothing comes of it.", figure, tone=Tone.SEQUEL, total=total)
                    continue
            for effect in step.effects:
                effect(moment, figure)
            if step.table:
                row = consult(game, game.options(Book).charts[step.table], figure)
                if row.say:
                    game.say("{text}", figure, tone=Tone.SEQUEL, text=row.say)
                run(row.steps, evolve(moment, figure=figure or moment.figure))


def consult(game: Game, chart: Chart, figure: Figure | None, bonus: int = 0) -> Row:
    if chart.die:
        total = sum(game.dice(chart.name, chart.die.number, chart.die.sides, figure=figure))
    else:
        deck = game.part(Ledger).decks.setdefault(chart.name, Deck([f"card {n}" for n in chart.totals]))
        deck.discards.append(card := deck.draw(game, chart.name))
        total = int(card.split()[-1])
    words = "{table}: {total}" + (" ({bonus:+} for power)." if bonus else ".")
    game.say(words, figure, rule=chart.name, tone=Tone.DICE, table=chart.name, total=total, bonus=bonus)
    return chart.row(total + bonus)
