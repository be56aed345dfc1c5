"""The Move, Move and fire, and Reposition actions, with the shot or blow that may end them."""

import functools
import math

from sixgun.core import (
    Figure,
    Game,
    GunState,
    Kind,
    Offer,
    Option,
    Pace,
    Point,
    Route,
    Tone,
    Turn,
    TurnEnded,
    TurnStarted,
    Where,
    hookimpl,
    hookspecs,
    on,
)

from .facing import choose_facing
from .move_rolls import MOVE_AND_FIRE_TAG
from .numbers import ClassRow, Options

# Offer and option names.
MOVE, MOVE_AND_FIRE, REPOSITION = "move", "move-and-fire", "reposition"
WHOLE_ROLL, STOP_SHORT = "whole-roll", "stop-short"


@hookimpl
def offers(game: Game, turn: Turn) -> list[Offer] | None:
    if not turn.wants(Kind.MOVE):
        return None
    figure, options = turn.figure, game.options(Options)
    offered = [_rolled_move_offer(game, figure, firing=False)]
    if _has_a_ready_gun(game, figure):
        offered.append(_rolled_move_offer(game, figure, firing=True))
    offered.append(
        Offer(
            REPOSITION,
            f"Reposition (up to {game.rules.length(options.reposition)}, any facing)",
            where=Where(reach=options.reposition),
            figure=figure,
            kind=Kind.MOVE,
            perform=_reposition,
            rule="NN-12",
            pace=Pace(inches=options.reposition),
            tags=("then-fight",),
        )
    )
    return offered


def _rolled_move_offer(game: Game, figure: Figure, firing: bool) -> Offer:
    """Return the offer of Move or, if `firing`, of Move and fire."""
    options = game.options(Options)
    headlong = _must_go_whole_roll(game, figure, firing)
    label, pace = _label_and_pace(
        options.move_and_fire_dice if firing else options.move_dice, firing, headlong
    )

    def gives_a_direction(point: Point) -> bool:
        return point != figure.at

    return Offer(
        MOVE_AND_FIRE if firing else MOVE,
        label,
        where=Where(
            "move",
            None,
            options.detour,
            pace.likely if headlong else options.least_move,
            (),
            gives_a_direction,
        ),
        figure=figure,
        kind=Kind.MOVE,
        perform=_move,
        rule="NN-13" if firing else "NN-10",
        pace=pace,
        tags=("then-shoot", "then-fight") if firing else ("then-fight",),
    )


@functools.cache
def _label_and_pace(dice: int, firing: bool, headlong: bool) -> tuple[str, Pace]:
    """Return the label and the pace of a rolled move. `headlong` says that the whole roll must be moved."""
    how = f"{dice} {'die' if dice == 1 else 'dice'}{', the whole roll' if headlong else ''}"
    return f"Move{' and fire' * firing} ({how})", Pace(dice, tags=(MOVE_AND_FIRE_TAG,) * firing)


def _has_a_ready_gun(game: Game, figure: Figure) -> bool:
    for weapon in figure.weapons:
        kind = game.rules.weapons[weapon.name]
        if kind.firearm and weapon.state is GunState.READY and len(figure.arms) >= (2 if kind.long else 1):
            return True
    return False


def _must_go_whole_roll(game: Game, figure: Figure, firing: bool) -> bool:
    """Return whether the figure's class must move the whole distance rolled."""
    return (firing or game.state.first_shot) and game.row(ClassRow, figure.class_).headlong


def _move(game: Game, offer: Offer) -> None:
    figure, firing = offer.figure, offer.name == MOVE_AND_FIRE
    figure.moved = False
    inches = game.stride(figure, offer.pace)
    if not inches:
        return
    headlong = _must_go_whole_roll(game, figure, firing)
    least = inches if headlong else game.options(Options).least_move
    route = _plan_route(game, offer, inches, least)
    if not (route.arrives or headlong):
        any_concealment = game.hooks.bound(hookspecs.conceals)
        expected = _plan_route(game, offer, inches, least, expected=True) if any_concealment else route
        if not expected.arrives and (stop := _ask_to_stop_short(game, offer, inches, expected)):
            route = _plan_route(game, offer, stop, least)
    if headlong and not game.space.mapped:
        game.say("{who} must go the whole roll.", figure, rule=offer.rule)
    began_in = game.space.going(figure) if route.blocked else None
    if game.move(figure, route, rule=offer.rule, verb="runs" if headlong else "moves") and figure.able:
        if began_in and (going := game.space.going(figure)) not in (began_in, "open"):
            where = "inside the door" if going == "indoors" else f"in the {going} going"
            game.say("{who} has to stop {where}.", figure, rule="NN-11", tone=Tone.SEQUEL, where=where)
        _attack_after_move(game, offer, firing)


def _plan_route(game: Game, offer: Offer, inches: float, least: float, expected: bool = False) -> Route:
    figure, detour = offer.figure, game.options(Options).detour
    return game.space.route(
        figure, offer.point, inches, detour=detour, least=least, bogs=True, expected=expected
    )


def _ask_to_stop_short(game: Game, offer: Offer, inches: float, route: Route) -> int | None:
    """Ask how far to go when the roll falls short of the goal. Return inches, or None for the whole roll."""
    figure, least, length = offer.figure, game.options(Options).least_move, game.rules.length
    stops = range(max(1, math.ceil(least)), math.ceil(route.length))
    options = [
        Option(WHOLE_ROLL, f"Go the whole {length(route.length)}", figure),
        *(Option(STOP_SHORT, f"Use only {length(stop)} of the roll", figure, stop) for stop in stops),
    ]
    prompt = f"{figure} rolls {length(inches)}, and will not get there. How far?"
    stop: int | None = game.choose(figure.side, prompt, options).value
    return stop


def _reposition(game: Game, offer: Offer) -> None:
    figure = offer.figure
    figure.moved = False
    route = game.space.route(figure, offer.point, game.options(Options).reposition)
    if not (route.length or route.blocked):
        game.say("{who} stands {his} ground.", figure, rule=offer.rule)
    elif not (game.move(figure, route, rule=offer.rule, verb="steps") and figure.able):
        return
    choose_facing(game, figure, "NN-12")
    _attack_after_move(game, offer, firing=False)


def _attack_after_move(game: Game, move: Offer, firing: bool) -> None:
    """Offer one attack to end a move: a blow at an enemy in contact or, if `firing`, a shot to the front."""
    figure, free = move.figure, bool(move.turn and move.turn.free)
    attacks: list[Offer] = []
    if firing:
        figure.moved = True
        attacks += [
            shot
            for shot in game.offers(figure, free=free, only=Kind.SHOOT)
            if (attack := shot.attack)
            and attack.situation.ahead
            and game.rules.weapons[attack.weapon.name].firearm
        ]
    if game.space.contacts(figure) or not (game.space.mapped or firing):
        attacks += [blow for blow in game.offers(figure, free=free, only=Kind.FIGHT) if blow.attack]
    if attacks:
        decline = "Hold fire" if firing else "Do not fight"
        made = game.follow_up(f"Does {figure} attack?", attacks, decline)
        if made and made.kind is Kind.FIGHT:
            game.tally["NN-14"] += 1
    elif firing:
        game.say("{who} has no shot.", figure, rule="NN-13", tone=Tone.SEQUEL)
    figure.moved = False


@on(TurnStarted, TurnEnded)
def clear_moved_flag(game: Game, event: TurnStarted | TurnEnded) -> None:
    """Clear `figure.moved`, since only the shot of a Move and fire takes the penalty for moving."""
    event.figure.moved = False
