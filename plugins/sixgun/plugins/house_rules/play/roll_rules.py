"""Applies the house rules that modify, re-roll or skip a roll."""

from sixgun.core import Figure, Game, Roll, hookimpl, normalise

from ..definitions import Definitions
from ..state import HouseRulesState, Moment
from . import moments
from .execution import announce, applies, record_use


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    for rule in game.options(Definitions).roll_changers:
        if rule.modifier and roll.name in rule.rolls and applies(rule, moments.of_roll(game, roll)):
            roll.add("something more" if rule.secret or rule.quiet else rule.name, rule.modifier, rule.name)
        elif roll.name in rule.skip and applies(rule, moments.of_roll(game, roll)):
            roll.skipped = rule.name


@hookimpl
def review_roll(game: Game, roll: Roll) -> None:
    for rule in game.options(Definitions).rules.values():
        if not rule.reroll or roll.name not in rule.rolls or roll.rerolled:
            continue
        only = None
        if isinstance(rule.reroll, tuple):
            only = [index for index, face in enumerate(roll.faces) if face in rule.reroll]
        wanted = roll.passed is (rule.reroll == "passed") if only is None else bool(only)
        if wanted and applies(rule, moment := moments.of_roll(game, roll)):
            record_use(rule, moment)
            why = "for some reason" if rule.secret or rule.quiet else f"by {rule.name}"
            game.reroll(roll, rule.name, why, only)


@hookimpl(tryfirst=True)
def test_morale(game: Game, figure: Figure) -> bool | None:
    """Pass a morale test that a house rule skips, before any morale provider is asked."""
    for rule in game.options(Definitions).rules.values():
        if "morale" in rule.skip and applies(rule, moment := Moment.of(game, figure)):
            announce(rule, moment, "{name} has no need to test {his} nerve: {title}.")
            return True
    return None


@hookimpl
def forget(game: Game, side: str | None) -> None:
    """Switch off other sides' secret rules, so that the odds shown to `side` do not give them away."""
    for rule in game.options(Definitions).rules.values():
        if side and rule.secret not in (None, normalise(side)):
            game.part(HouseRulesState).unknown.append(rule.name)


@hookimpl
def redraw(game: Game, side: str) -> None:
    """Count as used only the rules that `side` saw used, and end the conditions of concealed figures."""
    state = game.part(HouseRulesState)
    concealed = [name for name, figure in game.figures.items() if game.concealed(figure, side)]
    unseen = {*state.unknown, *concealed}
    known = state.spent.get(side, [])
    used = {per: [k for k in keys if unseen.isdisjoint(k.split("|"))] for per, keys in state.used.items()}
    state.used = {per: keys for per, keys in (used | {"game": list(known)}).items() if keys}
    state.spent = {each: list(known) for each in game.sides}
    state.lasting = {name: left for name, left in state.lasting.items() if name not in concealed}
