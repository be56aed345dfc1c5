"""House rules that change a roll, skip one, or forbid an action."""

from sixgun.core import PASS, Figure, Game, Offer, Roll, hookimpl, normalise

from .book import Book
from .doing import announce, applies, spend
from .state import Ledger, Moment


def _moment(game: Game, roll: Roll) -> Moment:
    return Moment.of(game, roll.figure, roll.attack, roll.hit)


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    for rule in game.options(Book).rules.values():
        if rule.modifier and roll.name in rule.rolls and applies(rule, _moment(game, roll)):
            roll.add("something more" if rule.secret else rule.name, rule.modifier, rule.name)
        elif roll.name in rule.skip and applies(rule, _moment(game, roll)):
            roll.skipped = rule.name


@hookimpl
def review_roll(game: Game, roll: Roll) -> None:
    for rule in game.options(Book).rules.values():
        if not rule.reroll or roll.name not in rule.rolls or roll.rerolled:
            continue
        only = None
        if isinstance(rule.reroll, tuple):
            only = [index for index, face in enumerate(roll.faces) if face in rule.reroll]
        wanted = roll.passed is (rule.reroll == "passed") if only is None else bool(only)
        if wanted and applies(rule, moment := _moment(game, roll)):
            spend(rule, moment)
            game.reroll(roll, rule.name, "for some reason" if rule.secret else f"by {rule.name}", only)


@hookimpl(tryfirst=True)
def test_morale(game: Game, figure: Figure) -> bool | None:
    """A test that is skipped is passed, whichever plugin would have made it."""
    for rule in game.options(Book).rules.values():
        if "morale" in rule.skip and applies(rule, moment := Moment.of(game, figure)):
            announce(rule, moment, "{name} has no need to test {his} nerve: {title}.")
            return True
    return None


@hookimpl
def forget(game: Game, side: str | None) -> None:
    for rule in game.options(Book).rules.values():
        if side and rule.secret not in (None, normalise(side)):
            game.part(Ledger).unknown.append(rule.name)


def is_among(offer: Offer, names: tuple[str, ...]) -> bool:
    """By its name, or by its kind. Nothing takes Pass away, since a figure must be able to do something."""
    return offer.name != PASS and (offer.name in names or offer.kind in names)


@hookimpl
def adjust_offer(game: Game, offer: Offer) -> None:
    for rule in game.options(Book).rules.values():
        if rule.forbid and not offer.forbidden and is_among(offer, rule.forbid):
            moment = Moment.of(game, offer.figure, offer.attack, action=(offer.name, offer.kind))
            offer.forbidden = rule.name if applies(rule, moment) else None
