"""Applies the house rules that change the grade of cover."""

from sixgun.core import DUCKED, Attacked, Cover, Figure, Game, Kind, Sight, Situation, Tone, hookimpl, on

from ..definitions import Definitions
from ..parsing.house_rule import HouseRule
from ..state import Moment
from .execution import announce, applies


def _rule_for(game: Game, attacker: Figure, target: Figure, measured: Situation) -> HouseRule | None:
    """Return the first rule about cover that applies to this line of fire."""
    if measured.sight is Sight.BLOCKED or measured.contact:
        return None
    moment = Moment(game, None, attacker, target, details={"situation": measured})
    rules = game.options(Definitions).rules.values()
    return next((rule for rule in rules if rule.cover and applies(rule, moment)), None)


@hookimpl(trylast=True)
def adjust_situation(game: Game, attacker: Figure, target: Figure, situation: Situation) -> None:
    """Regrade the cover. As on any table, a ducked figure is out of sight only while it has some."""
    rule = _rule_for(game, attacker, target, situation) if game.rules.changes_cover else None
    if rule and rule.cover and rule.cover is not situation.cover:
        situation.cover, situation.cover_name = rule.cover, situation.cover_name or f"{rule.cover} cover"
        if DUCKED in target.conditions:
            situation.sight = Sight.CLEAR if rule.cover is Cover.NONE else Sight.DUCKED


@on(Attacked)
def announce_change_of_cover(game: Game, event: Attacked) -> None:
    attack = event.attack
    if game.rules.changes_cover and attack.kind is Kind.SHOOT and not game.supposed:
        attacker, target, cover = attack.attacker, attack.target, attack.situation.cover
        measured = game.space.situation(attacker, target)
        rule = _rule_for(game, attacker, target, measured) if measured.cover is not cover else None
        if rule and rule.cover is cover:
            words = f"The cover counts as {cover}: {{title}}."
            announce(rule, Moment(game, attacker, attacker, target), words, Tone.SEQUEL)
