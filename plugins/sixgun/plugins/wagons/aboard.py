"""Being aboard a wagon: boarding, getting off, taking the reins, and shooting from it."""

from collections.abc import Iterator

from sixgun.core import (
    DEAD,
    Cover,
    Figure,
    Game,
    Imposed,
    Kind,
    Offer,
    Roll,
    Sight,
    Situation,
    Tone,
    Turn,
    hookimpl,
    on,
)
from sixgun.plugins.mounted import MOUNTED, roll_for_control, throw_rider, unhorse

from .numbers import Options
from .state import Wagon, Wagons, aboard, fit_driver, wagon_of

RULE, BOARDING_RULE = "WG-1", "WG-2"
BOARD, GET_OFF, TAKE_REINS = "board", "get-off", "take-reins"
"""The names of offers. The `value` of each is the wagon's name."""
CARRIED_TAG = "carried"


def take_seat(game: Game, figure: Figure, wagon: Wagon) -> None:
    figure.carried_by = wagon.name
    game.space.set_down(figure, game.state.props[wagon.name])


def leave_seat(game: Game, figure: Figure, wagon: Wagon) -> None:
    figure.carried_by = None
    game.space.set_down(figure, game.state.props[wagon.name])


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure = turn.figure
    if not turn.wants(Kind.OTHER):
        return
    if wagon := wagon_of(game, figure):
        label = f"{'Jump from' if wagon.rolling else 'Get off'} {wagon}"
        yield Offer(GET_OFF, label, value=wagon.name, figure=figure, perform=_get_off, tags=("broken",))
        if not fit_driver(wagon, game.figures.values()):
            yield Offer(TAKE_REINS, "Take the reins", value=wagon.name, figure=figure, perform=_take_reins)
    elif figure.human and not figure.carried_by and "move" not in figure.cannot:
        yield from _offers_to_board(game, figure)


def _offers_to_board(game: Game, figure: Figure) -> Iterator[Offer]:
    """Offer each wagon within reach that has a seat. At a real table, the player judges the distance."""
    options = game.options(Options)
    for wagon in game.part(Wagons).upright.values():
        if len(aboard(wagon, game.figures.values())) < options.seats and _in_reach(game, figure, wagon):
            label = f"Board {wagon}"
            if not game.space.mapped:
                label += f", if within {game.rules.length(options.boarding_reach)}"
            yield Offer(BOARD, label, value=wagon.name, figure=figure, perform=_board)


def _in_reach(game: Game, figure: Figure, wagon: Wagon) -> bool:
    if figure.at is None:
        return True
    side = game.state.props[wagon.name].nearest(figure.at)
    near = game.space.distance(figure, side) <= game.options(Options).boarding_reach
    return near and game.space.clear(figure, side)


def _board(game: Game, offer: Offer) -> None:
    figure, wagon = offer.figure, game.part(Wagons).upright[offer.value]
    if wagon.rolling:
        game.say("{who} grabs at {wagon}.", figure, rule=BOARDING_RULE, wagon=wagon)
        if not roll_for_control(game, figure, "of the leap"):
            game.say("{who} misses {his} hold.", figure, rule=BOARDING_RULE, tone=Tone.VERDICT)
            return
    words = (
        "{who} leaps from the saddle onto {wagon}."
        if MOUNTED in figure.conditions
        else "{who} boards {wagon}."
    )
    game.say(words, figure, rule=BOARDING_RULE, wagon=wagon)
    unhorse(game, figure)
    take_seat(game, figure, wagon)
    if wagon.driver == figure.name:
        wagon.driver = None


def _get_off(game: Game, offer: Offer) -> None:
    figure, wagon = offer.figure, game.part(Wagons).upright[offer.value]
    rolling = wagon.rolling
    words = "{who} jumps from {wagon}." if rolling else "{who} gets off {wagon}."
    game.say(words, figure, rule=BOARDING_RULE, wagon=wagon)
    leave_seat(game, figure, wagon)
    if wagon.driver == figure.name:
        wagon.driver = None
    if rolling and not roll_for_control(game, figure, "of the landing"):
        throw_rider(game, figure)


def _take_reins(game: Game, offer: Offer) -> None:
    wagon = game.part(Wagons).upright[offer.value]
    wagon.driver = offer.figure.name
    game.say("{who} takes the reins of {wagon}.", offer.figure, rule=BOARDING_RULE, wagon=wagon)


@on(Imposed)
def unseat_the_dead(game: Game, event: Imposed) -> None:
    if event.condition == DEAD and (wagon := wagon_of(game, event.figure)):
        game.say("{who} topples from {wagon}.", event.figure, rule=RULE, tone=Tone.SEQUEL, wagon=wagon)
        leave_seat(game, event.figure, wagon)


@hookimpl
def adjust_offer(game: Game, offer: Offer) -> None:
    if offer.kind is Kind.MOVE and CARRIED_TAG not in offer.tags and wagon_of(game, offer.figure):
        offer.forbidden = offer.forbidden or RULE


@hookimpl
def adjust_situation(game: Game, attacker: Figure, target: Figure, situation: Situation) -> None:
    """Put those aboard one wagon within each other's reach, and name their cover from anyone else."""
    if not (wagon := wagon_of(game, target)):
        return
    if attacker.carried_by == wagon.name:
        situation.contact, situation.sight = True, Sight.CLEAR
        situation.cover, situation.cover_name = Cover.NONE, ""
    elif situation.cover_name == str(wagon):
        situation.cover_name = f"the boards of {wagon}"


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    if roll.name == "shoot" and (wagon := wagon_of(game, roll.figure)):
        roll.cancel("moving")
        if wagon.rolling:
            roll.add("jolting", game.options(Options).jolting, RULE)
