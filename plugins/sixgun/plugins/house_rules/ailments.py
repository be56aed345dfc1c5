"""Made-up conditions: what they do, and wearing off."""

from sixgun.core import Figure, Game, Imposed, Offer, Roll, RoundEnded, TurnEnded, TurnStarted, hookimpl, on

from .book import Book
from .grammar import Ailment
from .limits import is_among
from .state import Ledger


def _in_force(game: Game, condition: str) -> Ailment | None:
    ailment = game.options(Book).ailments.get(condition)
    return ailment if ailment and ailment.name not in game.state.switched_off else None


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    for condition in roll.figure.conditions:
        if ailment := _in_force(game, condition):
            roll.add(ailment.name, ailment.modifiers.get(roll.name, 0), ailment.name)


@hookimpl
def adjust_offer(game: Game, offer: Offer) -> None:
    for condition in offer.figure.conditions:
        if (ailment := _in_force(game, condition)) and is_among(offer, ailment.forbid):
            offer.forbidden = offer.forbidden or ailment.name


@on(Imposed)
def start_the_clock(game: Game, event: Imposed) -> None:
    if ailment := game.options(Book).ailments.get(event.condition):
        game.tally[ailment.name] += 1
        if count := ailment.turns or ailment.rounds:
            game.part(Ledger).lasting.setdefault(event.figure.name, {})[event.condition] = count


@on(TurnStarted, TurnEnded)
def count_turns(game: Game, event: TurnStarted | TurnEnded) -> None:
    """A turn counts if it begins after the condition did, and the condition holds to its end."""
    _wear_off(
        game,
        event.figure,
        by_turns=True,
        count=isinstance(event, TurnStarted),
        end=isinstance(event, TurnEnded),
    )


@on(RoundEnded)
def count_rounds(game: Game, event: RoundEnded) -> None:
    for name in list(game.part(Ledger).lasting):
        _wear_off(game, game.figures[name], by_turns=False, count=True, end=True)


def _wear_off(game: Game, figure: Figure, *, by_turns: bool, count: bool, end: bool) -> None:
    lasting = game.part(Ledger).lasting.get(figure.name, {})
    for condition in list(lasting):
        ailment = game.options(Book).ailments.get(condition)
        if ailment and bool(ailment.turns) == by_turns and condition in lasting:
            lasting[condition] -= count
            if end and lasting[condition] <= 0:
                del lasting[condition]
                game.clear(
                    figure, condition, because=None, words=f"is no longer {ailment.name}" * figure.present
                )
