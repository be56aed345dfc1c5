"""Covering fire: a hit pins a ducked figure down, so that the figure's next Recover fails."""

from sixgun.core import DUCKED, Cleared, Game, HitsTaken, Imposed, Offer, Sight, Tone, Turn, hookimpl, on

from .state import ShootingState

RULE = "NN-28"


@on(HitsTaken)
def pin_ducked_figure_when_hit(game: Game, event: HitsTaken) -> None:
    state = game.part(ShootingState)
    for hit in event.hits:
        figure = hit.target
        covering = hit.attack and hit.attack.situation.sight is Sight.DUCKED
        if not covering or (hit.on_cover and hit.stopped) or not figure.awake:
            continue
        if DUCKED in figure.conditions and figure.name not in (*state.pinned, *state.spared):
            state.pinned.append(figure.name)
            game.say("{who} is pinned down.", figure, rule=RULE, tone=Tone.SEQUEL)


@hookimpl
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    if offer.name == "recover" and offer.figure.name in game.part(ShootingState).pinned:
        offer.perform, offer.rule = _fail_to_recover, RULE
        offer.label += " (pinned down: it takes two tries)"


def _fail_to_recover(game: Game, offer: Offer) -> None:
    """Waste a pinned figure's Recover. The figure cannot be pinned again until it has come up from cover."""
    state, name = game.part(ShootingState), offer.figure.name
    state.pinned = [other for other in state.pinned if other != name]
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
