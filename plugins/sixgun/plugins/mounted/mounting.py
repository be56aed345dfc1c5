"""Mounting and dismounting, loose horses, and the actions that are forbidden on horseback."""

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
from .state import BOLTING, HORSE_MARKER, MOUNTED, Horses, passenger_of, rider_of

RULE = "MO-2"
MOUNT, DISMOUNT, GET_DOWN, SET_DOWN = "mount", "dismount", "get-down", "set-down"
"""The names of offers. `GET_DOWN` is a passenger's action, and `SET_DOWN` is a rider's on a passenger."""
CARRIED_TAG = "carried"
"""The tag of a move that the horse makes. A rider is forbidden every other move."""
_DUCK_BACK_OFFER = "duck-back"


@define(eq=False, kw_only=True)
class MountOffer(Offer):
    """An offer to mount or dismount. It lists the known enemies that no horse can reach, for bots."""

    unreachable_enemies: list[Figure]


def _mount_or_dismount_offer(
    game: Game, name: str, label: str, figure: Figure, horse: str | None = None
) -> Offer:
    return MountOffer(
        name,
        label,
        value=horse,
        figure=figure,
        perform=_mount if horse else _dismount,
        rule=RULE,
        tags=() if horse else ("broken",),
        unreachable_enemies=[enemy for enemy in game.enemies(figure) if _is_indoors_or_on_roof(game, enemy)],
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
        if _is_indoors_or_on_roof(game, figure):
            raise InputError("a horse cannot start in a building or on a roof", place=place)


def _is_indoors_or_on_roof(game: Game, figure: Figure) -> bool:
    """Return whether a figure stands where no horse can go. A real table is not asked, and gives False."""
    return bool(figure.at) and (figure.height > 0 or game.space.going(figure) == "indoors")


@on(GameStarted)
def set_up_horses(game: Game, event: GameStarted) -> None:
    for figure in game.figures.values():
        if MOUNTED in figure.conditions:
            game.part(Horses).ridden[figure.name] = _own_horse_name(figure)
        elif figure.present and game.keys(Keys, figure).horse:
            _place_loose_horse(game, _own_horse_name(figure), figure)


@on(Cleared)
def place_horse_of_arriving_figure(game: Game, event: Cleared) -> None:
    figure = event.figure
    if event.condition != WAITING:
        return
    if MOUNTED in figure.conditions and _is_indoors_or_on_roof(game, figure):
        game.say("{who} has left {his} horse behind.", figure, rule=RULE, tone=Tone.SEQUEL)
        unhorse(game, figure, loose=False)
    elif game.keys(Keys, figure).horse and _own_horse_name(figure) not in game.part(Horses).ridden.values():
        game.state.markers.pop(_own_horse_name(figure), None)
        if not _is_indoors_or_on_roof(game, figure):
            _place_loose_horse(game, _own_horse_name(figure), figure)


def _own_horse_name(figure: Figure) -> str:
    return f"{figure}'s horse"


def _place_loose_horse(game: Game, horse: str, by: Figure) -> None:
    marker = game.state.markers[horse] = Marker(horse, HORSE_MARKER, seen_by=_sides_that_see(game, by))
    game.space.put(marker, by)
    if marker.seen_by:
        game.part(Horses).unseen[horse] = by.name


def _sides_that_see(game: Game, figure: Figure) -> tuple[str, ...] | None:
    """Return the sides from which a figure is not concealed, or None if that is every side."""
    sides = game.onlookers([figure])
    return None if len(sides) == len(game.sides) else sides


@on(Acted)
def reveal_horse_with_owner(game: Game, event: Acted) -> None:
    unseen = game.part(Horses).unseen
    for horse, name in list(unseen.items()):
        if marker := game.state.markers.get(horse):
            marker.seen_by = _sides_that_see(game, game.figures[name])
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
        yield _mount_or_dismount_offer(game, DISMOUNT, "Dismount", figure)
        if passenger := passenger_of(figure, game.figures.values()):
            yield Offer(
                SET_DOWN, f"Set {passenger} down", value=passenger, figure=figure, perform=_perform_set_down
            )
    elif figure.carried_by:
        if rider_of(game, figure):
            yield Offer(
                GET_DOWN, "Get down", value=figure, figure=figure, perform=_perform_set_down, tags=("broken",)
            )
    elif game.state.markers and figure.human and "move" not in figure.cannot:
        yield from _offers_to_mount(game, figure)


def _offers_to_mount(game: Game, figure: Figure) -> Iterator[Offer]:
    """Offer each loose horse within reach. At a real table, the player is trusted to judge the distance."""
    reach, mapped = game.options(Options).mounting_reach, game.space.mapped
    for horse in game.state.markers.values():
        if horse.kind != HORSE_MARKER or figure.side not in (horse.seen_by or game.sides):
            continue
        if not mapped or (
            game.space.distance(figure, horse) <= reach and not _is_indoors_or_on_roof(game, figure)
        ):
            label = f"Mount {horse}" if mapped else f"Mount {horse}, if within {game.rules.length(reach)}"
            yield _mount_or_dismount_offer(game, MOUNT, label, figure, horse.name)


def _mount(game: Game, offer: Offer) -> None:
    figure, horse = offer.figure, game.state.markers[offer.value]
    figure.large = True
    if not game.space.set_down(figure, horse):
        figure.large = False
        game.say("{who} has no room to mount.", figure, rule=RULE)
        return
    del game.state.markers[horse.name]
    game.part(Horses).ridden[figure.name] = horse.name
    own = horse.name == _own_horse_name(figure)
    words = "{who} swings into the saddle." if own else "{who} catches {horse}, and swings into the saddle."
    game.say(words, figure, rule=RULE, horse=horse.name)
    game.impose(figure, MOUNTED, because=RULE)
    move = Move(figure, Route(0.0))
    game.emit(Moved(figure, move))
    game.window(When.AFTER_MOVE, figure, move=move)


def _dismount(game: Game, offer: Offer) -> None:
    game.say("{who} dismounts.", offer.figure, rule=RULE)
    unhorse(game, offer.figure)


def _perform_set_down(game: Game, offer: Offer) -> None:
    _put_passenger_on_ground(game, offer.value, "{who} is down from the horse.", Tone.STORY)


def _put_passenger_on_ground(game: Game, passenger: Figure, words: str, tone: Tone = Tone.SEQUEL) -> None:
    rider = game.figures[passenger.carried_by or passenger.name]
    passenger.carried_by = None
    game.space.set_down(passenger, rider)
    if passenger.present:
        game.say(words, passenger, rule="MO-6", tone=tone)


def unhorse(game: Game, rider: Figure, *, loose: bool = True) -> None:
    """Put `rider` and any passenger on their feet, unhurt. Nothing happens to a figure that is not mounted.

    The horse stands there for anyone to mount if it is left `loose`, and is otherwise out of the game.
    """
    horses = game.part(Horses)
    if rider.name not in horses.ridden:
        return
    horse = horses.ridden.pop(rider.name)
    horses.dice.pop(rider.name, None)
    horses.unsettled.pop(rider.name, None)
    fighting = game.engaged(rider) if rider.present and game.space.mapped else []
    rider.large = False
    for condition in (BOLTING, MOUNTED):
        game.clear(rider, condition, because=RULE)
    if loose:
        _place_loose_horse(game, horse, rider)
    if fighting:
        _stay_in_contact(game, rider, fighting[0])
    if passenger := passenger_of(rider, game.figures.values()):
        _put_passenger_on_ground(game, passenger, "{who} is left on the ground.")


def _stay_in_contact(game: Game, rider: Figure, enemy: Figure) -> None:
    """Move a dismounted rider up to his opponent, to close the gap that his smaller base leaves."""
    space = game.space
    gap = space.distance(rider, enemy) - rider.radius - enemy.radius
    space.advance(Move(rider, space.run(rider, gap, space.bearing(rider, enemy)), forced=True), gap)


@on(Imposed)
def unhorse_when_not_standing(game: Game, event: Imposed) -> None:
    figure = event.figure
    if figure.standing or event.condition == WAITING:
        return
    if figure.name in game.part(Horses).ridden:
        stays = event.condition not in (FLED, ESCAPED)
        if stays:
            game.say("The horse runs loose.", figure, rule=RULE, tone=Tone.SEQUEL)
        unhorse(game, figure, loose=stays)
    elif figure.carried_by and rider_of(game, figure):
        if event.condition == KNOCKED_DOWN and KNOCKED_OUT in figure.conditions:  # regaining consciousness
            game.clear(figure, KNOCKED_DOWN, because="MO-6", words="")
        elif event.condition in (KNOCKED_DOWN, KNOCKED_OUT) or not figure.present:
            _put_passenger_on_ground(game, figure, "{who} falls from the horse.")


@hookimpl
def adjust_offer(game: Game, offer: Offer) -> None:
    figure = offer.figure
    if offer.forbidden or not (figure.large or figure.carried_by) or not rider_of(game, figure):
        return
    if offer.name == _DUCK_BACK_OFFER:
        offer.forbidden = "MO-7"
    elif BOLTING in figure.conditions and offer.kind is not Kind.OTHER:
        offer.forbidden = "MO-4"
    elif offer.kind is Kind.MOVE:
        if figure.carried_by or CARRIED_TAG not in offer.tags:
            offer.forbidden = "MO-6" if figure.carried_by else "MO-1"
    elif offer.attack or offer.kind is Kind.SHOOT or "idle" in offer.tags:
        offer.perform = functools.partial(_perform_without_turning, offer.perform)


def _perform_without_turning(perform: Callable[[Game, Offer], None], game: Game, offer: Offer) -> None:
    """Perform an attack or an aim, and then restore the rider's facing, since the horse does not turn."""
    figure = offer.figure
    at, heading = figure.at, figure.facing
    perform(game, offer)
    if figure.at == at and rider_of(game, figure):
        game.space.face(figure, heading)


@hookimpl(trylast=True)
def redraw(game: Game, side: str) -> None:
    """Stand each horse that `side` cannot see by its owner, wherever he is now taken to be."""
    for horse, name in list(game.part(Horses).unseen.items()):
        if horse not in game.state.markers and game.figures[name].at:
            _place_loose_horse(game, horse, game.figures[name])
