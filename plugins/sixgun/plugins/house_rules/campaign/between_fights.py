"""Runs house rules after a campaign's fight, sells what has a price, and reports loot and kept counters."""

from collections.abc import Iterable, Mapping

from sixgun.core import (
    DEAD,
    KNOCKED_OUT,
    Career,
    Deeds,
    Figure,
    Game,
    InputError,
    Moment,
    hookimpl,
    look_up,
    normalise,
)

from ..definitions import Definitions
from ..play.counters import count_of
from ..play.execution import announce, applies, carry_out
from ..state import HouseRulesState
from .books import Books, add_loot, loot_of, loot_text
from .events import AfterFight, Fallen, Survived
from .parse_prices import Price


@hookimpl
def between_fights(game: Game, careers: list[Career], deeds: Mapping[str, Deeds], updated: bool) -> None:
    books = Books(careers, {} if updated else deeds)
    _mark_the_dead(game, careers)
    fought = [game.figures[name] for name in deeds if name in game.figures]
    if updated:
        _run_rules(game, books, Survived.type, [figure for figure in fought if DEAD not in figure.conditions])
        # Results from a real table may name nobody of a side, but it takes two sides to fight.
        sides = [side for side in game.sides if len(game.sides) <= 2 or any(f.side == side for f in fought)]
        _run_rules(game, books, AfterFight.type, [books.first_of(game, side) for side in sides])
    else:
        _run_rules(game, books, Fallen.type, [f for f in fought if _has_fallen(f, deeds[f.name])])


def _has_fallen(figure: Figure, deeds: Deeds) -> bool:
    return bool(deeds.dead or deeds.serious_wounds or KNOCKED_OUT in figure.conditions)


def _mark_the_dead(game: Game, careers: Iterable[Career]) -> None:
    """Keep the dead out of every `who`. Nothing is emitted, so no rule of a fight is set off."""
    for career in careers:
        if career.dead and career.name in game.figures:
            game.figures[career.name].conditions[:] = [DEAD]


def _run_rules(game: Game, books: Books, event: str, figures: Iterable[Figure]) -> None:
    for figure in figures:
        for rule in game.options(Definitions).rules.values():
            if event in rule.on and applies(rule, moment := books.moment(game, figure)):
                announce(rule, moment, "{title}." if event == AfterFight.type else "{title}: {name}.")
                carry_out(rule, moment)


@hookimpl
def buy(game: Game, careers: list[Career], item: str, side: str, name: str) -> str | None:
    if not (prices := {price.name: price for price in game.options(Definitions).prices.values()}):
        return None
    price = prices[look_up("price", item, prices)]
    books = Books(careers, recruit_name=name.strip())
    _mark_the_dead(game, careers)
    moment = books.moment(game, _buyer(game, books, price, side, name))
    has = {what: loot_of(game, side, what) for what in price.loot}
    if any(has[what] < cost for what, cost in price.loot.items()):
        raise InputError(f"{price.name} costs {loot_text(price.loot)}, and {side} has {loot_text(has)}")
    _check_it_applies(price, moment, side)
    for what, cost in price.loot.items():
        add_loot(game, side, what, -cost)
    game.say("{side} pays {cost} for {item}.", side=side, cost=loot_text(price.loot), item=price.name)
    carry_out(price, moment)
    return price.name


def _buyer(game: Game, books: Books, price: Price, side: str, name: str) -> Figure:
    """Return the figure that a purchase is for, or the one that stands for the side."""
    if price.personal:
        if not name:
            raise InputError(f"{price.name} is for one figure; name it with --for")
        own = [figure.name for figure in game.figures.values() if figure.side == side]
        figure = game.figures[look_up(f"figure of {side}", name, own)]
        if DEAD in figure.conditions:
            raise InputError(f"{figure} is dead")
        return figure
    if name and not price.recruits:
        raise InputError(f"{price.name} is for a whole side; give --side in place of --for")
    if normalise(name) in (normalise(career.name) for career in books.careers):
        raise InputError(
            f"the campaign has had a figure called {name} already; a recruit needs a name of his own"
        )
    return books.first_of(game, side)


def _check_it_applies(price: Price, moment: Moment, side: str) -> None:
    """Raise `InputError` if the buyer does not qualify, or would pay for nothing."""
    if not applies(price, moment):
        buyer = moment.figure if price.personal else side
        raise InputError(
            f"{buyer} cannot have {price.name}: it is for sale{price.guard.words.removeprefix(',')}"
        )
    for step in price.steps:
        if moment.figure and step.who and step.who.needs == {"figure"}:
            for change in step.changes:
                change.check(moment, [moment.figure])


@hookimpl
def count_loot(game: Game, side: str) -> dict[str, int] | None:
    return game.part(HouseRulesState).loot.get(side)


@hookimpl
def count_counters(game: Game) -> dict[str, dict[str, int]]:
    holders = {"figure": list(game.figures), "side": list(game.sides), "game": ["game"]}
    return {
        key: {holder: count_of(game, key, holder) for holder in holders[counter.on]}
        for key, counter in game.options(Definitions).counters.items()
        if counter.kept
    }
