"""Decides whether a house rule applies, announces it, and runs the steps of its `then`."""

import functools
from collections.abc import Callable

from attrs import define, evolve

from sixgun.core import Change, Figure, InputError, Tone, normalise, with_a

from ..grammar.then import Step
from ..parsing.house_rule import HouseRule
from ..state import HouseRulesState, Moment
from .effect_limit import EffectCount
from .table_rolls import roll_for_step


def applies(rule: HouseRule, moment: Moment) -> bool:
    """Return whether a rule is switched on, is not used up, and has its `when` and `unless` satisfied."""
    state = moment.game.part(HouseRulesState)
    spent = rule.once_per and _usage_key(rule, moment) in state.used.get(rule.once_per, ())
    off = rule.name in state.unknown or rule.name in moment.game.state.switched_off
    return not (spent or off) and rule.guard.holds(moment)


def record_use(rule: HouseRule, moment: Moment) -> None:
    """Record a use of a rule that has a `once_per` limit."""
    if rule.once_per:
        state, key = moment.game.part(HouseRulesState), _usage_key(rule, moment)
        state.used.setdefault(rule.once_per, []).append(key)
        for side in _with_audience(rule, moment).told or () if rule.once_per == "game" else ():
            state.spent.setdefault(side, []).append(key)


def _usage_key(rule: HouseRule, moment: Moment) -> str:
    """Return the string under which `HouseRulesState.used` records a use of the rule."""
    return f"{rule.name}|{moment.figure or moment.target}" if rule.each else rule.name


def _with_audience(rule: HouseRule, moment: Moment) -> Moment:
    """Return a copy of `moment` that names the rule, and the sides that may hear its narration.

    Those are the sides that can see the figure and the target. A secret rule is told only to its own side.
    """
    told = moment.game.onlookers([figure for figure in (moment.figure, moment.target) if figure])
    return evolve(
        moment,
        rule=rule.name,
        told=tuple(s for s in told if rule.secret in (None, normalise(s))),
        quiet=rule.quiet,
    )


def announce(rule: HouseRule, moment: Moment, words: str, tone: Tone = Tone.STORY) -> None:
    """Narrate the template `words` to the sides that may hear of the rule. `{title}` is the rule's name.

    That counts the rule as having taken effect. A quiet rule is only counted.
    """
    if rule.quiet:
        moment.game.tally[rule.name] += 1
    _with_audience(rule, moment).say(
        words, moment.figure, rule=rule.name, tone=tone, title=rule.name.rstrip("."), target=moment.target
    )


def carry_out(rule: HouseRule, moment: Moment, announced: bool = True) -> None:
    """Run a rule's steps. If not yet `announced`, the rule is announced when a step first takes effect.

    A rule with `once_per` is used up whether or not anything comes of it.
    """
    record_use(rule, moment)
    announce_once = None if announced else functools.partial(announce, rule, moment, "House rule: {title}.")
    run(rule.name, rule.steps, _with_audience(rule, moment), announce_once)


def run(
    rule_id: str,
    steps: tuple[Step, ...],
    moment: Moment,
    announce_once: Callable[[], None] | None = None,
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
    _untold_roll: Callable[[], None] | None = None
    """Narrates the step's last die roll, once the rule has been announced."""

    def run_steps(self, steps: tuple[Step, ...], moment: Moment) -> None:
        def in_order() -> None:
            for step in steps:
                self._run_step(step, moment)

        moment.game.interrupt(in_order)

    def _run_step(self, step: Step, moment: Moment) -> None:
        chosen = step.who.choose(moment) if step.who else [moment.figure] if moment.figure else []
        self.count.add(max(1, len(chosen)), len(moment.game.figures))
        if step.pick:
            able = [figure for figure in chosen if _could_apply(step, moment, figure)]
            chosen = list(filter(None, [step.pick.choose(moment, able)])) if able else []
        begun = False
        for figure in chosen if step.who else [moment.figure]:
            if not self._passes_die_roll(step, moment, figure):
                continue
            for change in step.changes:
                if change.each or (change.together and step.chance):
                    self._make(change, moment, [figure] if figure else [])
                elif not begun:
                    self._make(change, moment, chosen)
            begun = True
            if step.tables:
                self._take_effect()
                if row := roll_for_step(moment, step.tables, figure):
                    moment.tell(row.say, figure)
                    self.run_steps(row.steps, evolve(moment, figure=figure))

    def _make(self, change: Change, moment: Moment, figures: list[Figure]) -> None:
        if make := _checked(change, moment, figures):
            self._take_effect()
            make()

    def _take_effect(self) -> None:
        """Narrate what has waited for something to take effect: the rule's name, and the step's die roll."""
        waiting = self.announce_once, self._untold_roll
        self.announce_once = self._untold_roll = None
        for narrate in filter(None, waiting):
            narrate()

    def _passes_die_roll(self, step: Step, moment: Moment, figure: Figure | None) -> bool:
        """Roll the step's die for a figure, if the step has a die. Return whether the step goes on."""
        self._untold_roll = None
        if not step.chance:
            return True
        die, wanted = step.chance
        total = sum(moment.game.dice("a house rule", die.number, die.sides, figure=figure))
        whose = " for {name}" if step.who and figure else ""
        failed = f"{with_a(total, capital=True)}: nothing comes of it{whose}."
        words = f"The roll{whose} is {total}." if total in wanted else failed
        self._untold_roll = functools.partial(moment.say, words, figure, tone=Tone.DICE)
        if not self.announce_once:
            self._take_effect()
        return total in wanted


def _could_apply(step: Step, moment: Moment, figure: Figure) -> bool:
    """Return whether a figure may be picked: one of the step's effects on a figure, if any, would apply.

    A step that brings a figure on picks from those that it can bring on, and any other from those present.
    """
    personal = [change for change in step.changes if change.personal]
    if any(change.name in ("arrive", "revive") for change in personal):
        personal = [change for change in personal if change.name in ("arrive", "revive")]
    elif not figure.present:
        return False
    return not personal or any(_checked(change, moment, [figure]) for change in personal)


def _checked(change: Change, moment: Moment, figures: list[Figure]) -> Callable[[], object] | None:
    """Return the function that makes a change, or None if the change cannot apply."""
    try:
        return None if change.personal and not figures else change.check(moment, figures)
    except InputError:
        return None
