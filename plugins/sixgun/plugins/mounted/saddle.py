"""Getting on a horse and off it, and what a figure cannot do from the saddle."""

import functools
from collections.abc import Callable, Iterator

from attrs import define

from sixgun.core import (
    ESCAPED,
    FLED,
    KNOCKED_DOWN,
    KNOCKED_OUT,
    WAITING,
    Acted,
    Cleared,
    Figure,
    Game,
    GameStarted,
    Imposed,
    InputError,
    Kind,
    Marker,
    Move,
    Moved,
    Offer,
    Route,
    Tone,
    Turn,
    When,
    hookimpl,
    on,
)

from .numbers import Keys, Options
from .state import BOLTING, HORSE, MOUNTED, Horses, passenger_of, rider_of

RULE = "MO-2"
MOUNT, DISMOUNT, GET_DOWN, SET_DOWN = "mount", "dismount", "get-down", "set-down"
CARRIED = "carried"
_DUCK = "duck-back"


@define(eq=False, kw_only=True)
class Stirrup(Offer):
    """Mounting or dismounting. A bot goes by which of the enemies that it knows of no horse could reach."""

    beyond_a_horse: list[Figure]


def _stirrup(game: Game, name: str, label: str, figure: Figure, horse: str | None = None) -> Offer:
    return Stirrup(
        name,
        label,
        value=horse,
        figure=figure,
        perform=_mount if horse else _dismount,
        rule=RULE,
        tags=() if horse else ("broken",),
        beyond_a_horse=[enemy for enemy in game.enemies(figure) if _out_of_bounds(game, enemy)],
    )


@hookimpl
def adjust_figure(game: Game, figure: Figure) -> None:
    keys = game.keys(Keys, figure)
    if keys.mounted and keys.horse:
        raise InputError("`horse` is for a figure that starts on foot; give it or `mounted`, not both")
    if keys.mounted:
        figure.large = True
        figure.conditions.append(MOUNTED)


@hookimpl
def check_figure(game: Game, figure: Figure) -> None:
    keys = game.keys(Keys, figure)
    if keys.mounted or keys.horse:
        place = "mounted" if keys.mounted else "horse"
        if not figure.human:
            raise InputError("only a human can ride", place=place)
        if _out_of_bounds(game, figure):
            raise InputError("a horse cannot start in a building or on a roof", place=place)


def _out_of_bounds(game: Game, figure: Figure) -> bool:
    """No horse goes where it stands. At a real table the players see to that."""
    return bool(figure.at) and (figure.height > 0 or game.space.going(figure) == "indoors")


@on(GameStarted)
def lead_out_the_horses(game: Game, event: GameStarted) -> None:
    for figure in game.figures.values():
        if MOUNTED in figure.conditions:
            game.part(Horses).ridden[figure.name] = _own_horse(figure)
        elif figure.present and game.keys(Keys, figure).horse:
            _leave(game, _own_horse(figure), figure)


@on(Cleared)
def a_horse_arrives_with_its_owner(game: Game, event: Cleared) -> None:
    figure = event.figure
    if event.condition != WAITING:
        return
    if MOUNTED in figure.conditions and _out_of_bounds(game, figure):
        game.say("{who} has left {his} horse behind.", figure, rule=RULE, tone=Tone.SEQUEL)
        unhorse(game, figure, loose=False)
    elif game.keys(Keys, figure).horse and _own_horse(figure) not in game.part(Horses).ridden.values():
        game.state.markers.pop(_own_horse(figure), None)
        if not _out_of_bounds(game, figure):
            _leave(game, _own_horse(figure), figure)


def _own_horse(figure: Figure) -> str:
    return f"{figure}'s horse"


def _leave(game: Game, horse: str, by: Figure) -> None:
    marker = game.state.markers[horse] = Marker(horse, HORSE, seen_by=_who_sees(game, by))
    game.space.put(marker, by)
    if marker.seen_by:
        game.part(Horses).unseen[horse] = by.name


def _who_sees(game: Game, figure: Figure) -> tuple[str, ...] | None:
    sides = tuple(side for side in game.sides if not game.concealed(figure, side))
    return None if len(sides) == len(game.sides) else sides


@on(Acted)
def a_horse_is_found_with_its_rider(game: Game, event: Acted) -> None:
    unseen = game.part(Horses).unseen
    for horse, name in list(unseen.items()):
        if marker := game.state.markers.get(horse):
            marker.seen_by = _who_sees(game, game.figures[name])
        if not (marker and marker.seen_by):
            del unseen[horse]


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure = turn.figure
    if not turn.wants(Kind.OTHER):
        return
    if MOUNTED in figure.conditions:
        if BOLTING in figure.conditions:
            return
        yield _stirrup(game, DISMOUNT, "Dismount", figure)
        if passenger := passenger_of(figure, game.figures.values()):
            yield Offer(SET_DOWN, f"Set {passenger} down", value=passenger, figure=figure, perform=_set_down)
    elif figure.carried_by:
        if rider_of(game, figure):
            yield Offer(
                GET_DOWN, "Get down", value=figure, figure=figure, perform=_set_down, tags=("broken",)
            )
    elif game.state.markers and figure.human and "move" not in figure.cannot:
        yield from _mounts(game, figure)


def _mounts(game: Game, figure: Figure) -> Iterator[Offer]:
    """At a real table, the player is trusted to judge the distance."""
    reach, mapped = game.options(Options).mounting_reach, game.space.mapped
    for horse in game.state.markers.values():
        if horse.kind != HORSE or figure.side not in (horse.seen_by or game.sides):
            continue
        if not mapped or (game.space.distance(figure, horse) <= reach and not _out_of_bounds(game, figure)):
            label = f"Mount {horse}" if mapped else f"Mount {horse}, if within {game.rules.length(reach)}"
            yield _stirrup(game, MOUNT, label, figure, horse.name)


def _mount(game: Game, offer: Offer) -> None:
    figure, horse = offer.figure, game.state.markers[offer.value]
    figure.large = True
    if not game.space.set_down(figure, horse):
        figure.large = False
        game.say("{who} has no room to mount.", figure, rule=RULE)
        return
    del game.state.markers[horse.name]
    game.part(Horses).ridden[figure.name] = horse.name
    own = horse.name == _own_horse(figure)
    words = "{who} swings into the saddle." if own else "{who} catches {horse}, and swings into the saddle."
    game.say(words, figure, rule=RULE, horse=horse.name)
    game.impose(figure, MOUNTED, because=RULE)
    move = Move(figure, Route(0.0))
    game.emit(Moved(figure, move))
    game.window(When.AFTER_MOVE, figure, move=move)


def _dismount(game: Game, offer: Offer) -> None:
    game.say("{who} dismounts.", offer.figure, rule=RULE)
    unhorse(game, offer.figure)


def _set_down(game: Game, offer: Offer) -> None:
    _put_down(game, offer.value, "{who} is down from the horse.", Tone.STORY)


def _put_down(game: Game, passenger: Figure, words: str, tone: Tone = Tone.SEQUEL) -> None:
    rider = game.figures[passenger.carried_by or passenger.name]
    passenger.carried_by = None
    game.space.set_down(passenger, rider)
    if passenger.present:
        game.say(words, passenger, rule="MO-6", tone=tone)


def unhorse(game: Game, rider: Figure, *, loose: bool = True) -> None:
    """Put a rider and his passenger on the ground. A horse that is not left `loose` is out of the game."""
    horses = game.part(Horses)
    horse = horses.ridden.pop(rider.name)
    horses.dice.pop(rider.name, None)
    horses.unsettled.pop(rider.name, None)
    fighting = game.engaged(rider) if rider.present and game.space.mapped else []
    rider.large = False
    for condition in (BOLTING, MOUNTED):
        game.clear(rider, condition, because=RULE)
    if loose:
        _leave(game, horse, rider)
    if fighting:
        _stay_in_contact(game, rider, fighting[0])
    if passenger := passenger_of(rider, game.figures.values()):
        _put_down(game, passenger, "{who} is left on the ground.")


def _stay_in_contact(game: Game, rider: Figure, enemy: Figure) -> None:
    """A man's base is smaller than a horse's, so he comes down on the side where the fight is."""
    space = game.space
    gap = space.distance(rider, enemy) - rider.radius - enemy.radius
    if gap > 0:
        space.advance(Move(rider, space.run(rider, gap, space.bearing(rider, enemy)), forced=True), gap)


@on(Imposed)
def the_fallen_leave_the_saddle(game: Game, event: Imposed) -> None:
    figure = event.figure
    if figure.standing or event.condition == WAITING:
        return
    if figure.name in game.part(Horses).ridden:
        stays = event.condition not in (FLED, ESCAPED)
        if stays:
            game.say("The horse runs loose.", figure, rule=RULE, tone=Tone.SEQUEL)
        unhorse(game, figure, loose=stays)
    elif figure.carried_by and rider_of(game, figure):
        if event.condition == KNOCKED_DOWN and KNOCKED_OUT in figure.conditions:  # he is coming round
            game.clear(figure, KNOCKED_DOWN, because="MO-6", words="")
        elif event.condition in (KNOCKED_DOWN, KNOCKED_OUT) or not figure.present:
            _put_down(game, figure, "{who} falls from the horse.")


@hookimpl
def adjust_offer(game: Game, offer: Offer) -> None:
    figure = offer.figure
    if offer.forbidden or not (figure.large or figure.carried_by) or not rider_of(game, figure):
        return
    if offer.name == _DUCK:
        offer.forbidden = "MO-7"
    elif BOLTING in figure.conditions and offer.kind is not Kind.OTHER:
        offer.forbidden = "MO-4"
    elif offer.kind is Kind.MOVE:
        if figure.carried_by or CARRIED not in offer.tags:
            offer.forbidden = "MO-6" if figure.carried_by else "MO-1"
    elif offer.attack or offer.kind is Kind.SHOOT or "idle" in offer.tags:
        offer.perform = functools.partial(_twist_in_the_saddle, offer.perform)


def _twist_in_the_saddle(perform: Callable[[Game, Offer], None], game: Game, offer: Offer) -> None:
    """An attack or an aim turns a figure to its target, but not the horse under it."""
    figure = offer.figure
    at, heading = figure.at, figure.facing
    perform(game, offer)
    if figure.at == at and rider_of(game, figure):
        game.space.face(figure, heading)
