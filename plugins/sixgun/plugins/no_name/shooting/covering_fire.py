"""Covering fire, which pins a ducked figure down, so that the figure's next Recover fails."""

from sixgun.core import (
    DUCKED,
    Cleared,
    Figure,
    Game,
    HitsTaken,
    Imposed,
    Offer,
    Sight,
    Tone,
    Turn,
    View,
    hookimpl,
    on,
)

from .numbers import Options
from .state import ShootingState

RULE = "NN-28"


def can_be_pinned(game: Game | View, figure: Figure) -> bool:
    state = game.part(ShootingState)
    return figure.awake and DUCKED in figure.conditions and figure.name not in (*state.pinned, *state.spared)


def pin(game: Game, figure: Figure) -> None:
    """Pin a figure down, if it can be."""
    if can_be_pinned(game, figure):
        game.part(ShootingState).pinned.append(figure.name)
        game.say("{name} is pinned down.", figure, rule=RULE, tone=Tone.SEQUEL)


@on(HitsTaken)
def pin_ducked_figure_when_hit(game: Game, event: HitsTaken) -> None:
    for hit in event.hits:
        covering = hit.attack and hit.attack.situation.sight is Sight.DUCKED
        if covering and not (hit.on_cover and hit.stopped):
            pin(game, hit.target)


@hookimpl
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    if offer.name == "recover" and offer.figure.name in game.part(ShootingState).pinned:
        offer.perform, offer.rule = _fail_to_recover, RULE
        offer.label += " (pinned down: it takes two tries)"


def _fail_to_recover(game: Game, offer: Offer) -> None:
    """Waste a pinned figure's Recover, and perhaps spare it further pinning until it has come up."""
    state, name = game.part(ShootingState), offer.figure.name
    state.pinned = [other for other in state.pinned if other != name]
    if game.options(Options).never_pins_twice_running:
        state.spared.append(name)
    game.say("{who} dares not raise {his} head yet.", offer.figure, rule=RULE)


@on(Cleared)
def unpin_on_coming_up(game: Game, event: Cleared) -> None:
    if event.condition == DUCKED:
        _unpin(game, event.figure.name)


@on(Imposed)
def unpin_on_leaving_the_game(game: Game, event: Imposed) -> None:
    if event.figure.gone:
        _unpin(game, event.figure.name)


def _unpin(game: Game, name: str) -> None:
    state = game.part(ShootingState)
    for names in (state.pinned, state.spared):
        if name in names:
            names.remove(name)
