"""Decides whether a house rule applies, announces it, and runs the steps of its `then`."""

import functools
from collections.abc import Callable

from attrs import define, evolve

from sixgun.core import Figure, InputError, Tone, normalise

from .effect_limit import EffectCount
from .house_rule import HouseRule
from .state import HouseRulesState, Moment
from .table_rolls import roll_for_step
from .then import Step


def applies(rule: HouseRule, moment: Moment) -> bool:
    """Return whether a rule is switched on, is not used up, and has its `when` and `unless` satisfied."""
    state = moment.game.part(HouseRulesState)
    spent = rule.once_per and _usage_key(rule, moment) in state.used.get(rule.once_per, ())
    off = rule.name in state.unknown or rule.name in moment.game.state.switched_off
    return not (spent or off) and rule.guard.holds(moment)


def record_use(rule: HouseRule, moment: Moment) -> None:
    """Record a use of a rule that has a `once_per` limit."""
    if rule.once_per:
        moment.game.part(HouseRulesState).used.setdefault(rule.once_per, []).append(_usage_key(rule, moment))


def _usage_key(rule: HouseRule, moment: Moment) -> str:
    """Return the string under which `HouseRulesState.used` records a use of the rule."""
    return f"{rule.name}|{moment.figure or moment.target}" if rule.each else rule.name


def _with_audience(rule: HouseRule, moment: Moment) -> Moment:
    """Return a copy of `moment` that names the rule, and the sides that may hear its narration.

    Those are the sides that can see the figure and the target. A secret rule is told only to its own side.
    """
    told = moment.game.onlookers([figure for figure in (moment.figure, moment.target) if figure])
    return evolve(moment, rule=rule.name, told=tuple(s for s in told if rule.secret in (None, normalise(s))))


def announce(rule: HouseRule, moment: Moment, words: str, tone: Tone = Tone.STORY) -> None:
    """Narrate the template `words` to the sides that may hear of the rule. `{title}` is the rule's name."""
    title, told = rule.name.rstrip("."), _with_audience(rule, moment).told
    moment.game.say(
        words, moment.figure, rule=rule.name, tone=tone, seen_by=told, title=title, target=moment.target
    )


def carry_out(rule: HouseRule, moment: Moment, announced: bool = True) -> None:
    """Run a rule's steps. If not yet `announced`, the rule is announced when a step first takes effect."""
    record_use(rule, moment)
    announce_once = None if announced else functools.partial(announce, rule, moment, "House rule: {title}.")
    run(rule.name, rule.steps, _with_audience(rule, moment), announce_once)


def run(
    rule_id: str, steps: tuple[Step, ...], moment: Moment, announce_once: Callable[[], None] | None = None
) -> None:
    """Run a rule's or a table's steps. `announce_once` is called just before the first that takes effect."""
    game = moment.game
    count = game.part(HouseRulesState).effect_counts[game.supposed]
    if game.supposed and not count.running:  # odds try an attack many times in one step
        count.effects = 0
    try:
        with count.inside(rule_id):
            _ThenRunner(announce_once, count).run_steps(steps, moment)
    except InputError as error:
        raise error.under(repr(rule_id), game.rules.house_rules[rule_id].source) from None


@define
class _ThenRunner:
    """One run of a `then`. It adds its effects to `count`."""

    announce_once: Callable[[], None] | None
    count: EffectCount

    def run_steps(self, steps: tuple[Step, ...], moment: Moment) -> None:
        def in_order() -> None:
            for step in steps:
                self._run_step(step, moment)

        moment.game.interrupt(in_order)

    def _run_step(self, step: Step, moment: Moment) -> None:
        figures: list[Figure | None] = list(step.who.choose(moment)) if step.who else [moment.figure]
        self.count.add(max(1, len(figures)), len(moment.game.figures))
        begun = False
        for figure in figures:
            if not self._passes_die_roll(step, moment, figure):
                continue
            for effect in step.effects:
                if effect.personal or not begun:
                    effect.run(moment, figure)
            begun = True
            if step.table and (row := roll_for_step(moment, step.table, figure)):
                moment.tell(row.say, figure)
                self.run_steps(row.steps, evolve(moment, figure=figure))

    def _passes_die_roll(self, step: Step, moment: Moment, figure: Figure | None) -> bool:
        """Roll the step's die for a figure, if the step has a die. Return whether the step takes effect."""
        game, total = moment.game, 0
        if step.chance:
            die, wanted = step.chance
            total = sum(game.dice("a house rule", die.number, die.sides, figure=figure))
            if total not in wanted:
                if not self.announce_once:
                    words = "A {total}: nothing comes of it" + (
                        " for {name}." if step.who and figure else "."
                    )
                    game.say(words, figure, tone=Tone.DICE, seen_by=moment.told, total=total)
                return False
        if self.announce_once:
            self.announce_once()
            self.announce_once = None
        if step.chance:
            words = "The roll{} is {{total}}.".format(" for {name}" if step.who and figure else "")
            game.say(words, figure, tone=Tone.DICE, seen_by=moment.told, total=total)
        return True
