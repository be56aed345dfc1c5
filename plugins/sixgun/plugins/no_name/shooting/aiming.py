"""The Aim action, and the events that make a figure lose its aim."""

from attrs import define

from sixgun.core import (
    DUCKED,
    PASS,
    Acted,
    Attack,
    Figure,
    Game,
    Harmed,
    Imposed,
    Moved,
    Offer,
    Severity,
    Sight,
    Situation,
    Tone,
    Turn,
    Weapon,
    hookimpl,
    on,
)

from .numbers import BLOCKING_DENSITY
from .state import Aim, ShootingState

RULE = "NN-22"
# The offer's name.
AIM = "aim"
AIMS_TAG = "aims"
"""The tag of the Aim offer. It tells other plugins that the offer's value is `TARGET|WEAPON`."""


@define(eq=False, kw_only=True)
class AimOffer(Offer):
    """The offer to take aim. It has no `attack`; `shot` is the aimed shot that could follow."""

    shot: Attack


def could_aim(turn: Turn, target: Figure, gun: Weapon, where: Situation) -> bool:
    """Return whether the figure could fire this gun at the target, since only such a shot may be aimed."""
    figure, kind = turn.figure, turn.game.rules.weapons[gun.name]
    if where.sight is not Sight.CLEAR or where.density >= BLOCKING_DENSITY:
        return False
    if figure.cannot and (len(figure.arms) <= kind.long or ("turn" in figure.cannot and not where.ahead)):
        return False
    engaged = turn.engaged
    return not engaged or (target in engaged and kind.is_a("pistol"))


def aim_offer(label: str, shot: Attack) -> Offer:
    at = f"{shot.target}|{shot.weapon}"
    return AimOffer(
        AIM,
        label,
        value=at,
        figure=shot.attacker,
        perform=_aim,
        rule=RULE,
        tags=("idle", AIMS_TAG),
        shot=shot,
    )


def _aim(game: Game, offer: Offer) -> None:
    assert isinstance(offer, AimOffer)
    figure, target = offer.figure, offer.shot.target
    if "turn" not in figure.cannot:
        game.space.face(figure, target)
    seen_by = tuple(s for s in game.sides if not (game.concealed(figure, s) or game.concealed(target, s)))
    game.part(ShootingState).aims[figure.name] = Aim(target.name, offer.shot.weapon.name, seen_by)
    game.say("{who} takes aim at {target}.", figure, rule=RULE, target=target)


@on(Acted)
def end_aim_after_other_action(game: Game, event: Acted) -> None:
    if event.offer.name not in (AIM, PASS):
        game.part(ShootingState).aims.pop(event.figure.name, None)


@on(Moved)
def end_aim_after_move(game: Game, event: Moved) -> None:
    if aims := game.part(ShootingState).aims:
        aims.pop(event.figure.name, None)
        route = event.move.route
        if route.length or not route.points:  # turning on the spot is not moving
            _end_aims_at(game, event.figure)


@on(Harmed)
def end_aim_after_wound(game: Game, event: Harmed) -> None:
    if event.harm.severity not in (Severity.NONE, Severity.GRAZE, Severity.DEAD):
        _end_aim_of(game, event.figure)


@on(Imposed)
def end_aim_after_condition(game: Game, event: Imposed) -> None:
    """End the aim of a shooter who cannot fire any more, and any aim at a figure that ducks or goes down."""
    if game.part(ShootingState).aims:
        if not event.figure.able:
            _end_aim_of(game, event.figure)
        if event.condition == DUCKED or not event.figure.awake:
            _end_aims_at(game, event.figure)


def _end_aims_at(game: Game, target: Figure) -> None:
    for name, aim in list(game.part(ShootingState).aims.items()):
        if aim.target == target.name:
            _end_aim_of(game, game.figures[name])


def _end_aim_of(game: Game, shooter: Figure) -> None:
    aim = game.part(ShootingState).aims.pop(shooter.name, None)
    if aim and shooter.awake and game.figures[aim.target].awake:
        game.say("{who} loses {his} aim.", shooter, rule=RULE, tone=Tone.SEQUEL, seen_by=aim.seen_by)


@hookimpl
def redraw(game: Game, side: str) -> None:
    """Drop the aims that `side` did not see taken."""
    state = game.part(ShootingState)
    state.aims = state.seen_by(side).aims
