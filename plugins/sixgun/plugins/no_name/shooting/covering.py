"""What covering fire does: it pins a ducked figure down for one Recover."""

from sixgun.core import DUCKED, Cleared, Game, HitsTaken, Imposed, Offer, Sight, Tone, Turn, hookimpl, on

from .state import Sights

RULE = "NN-28"


@on(HitsTaken)
def a_hit_pins_the_figure_down(game: Game, event: HitsTaken) -> None:
    sights = game.part(Sights)
    for hit in event.hits:
        figure = hit.target
        covering = hit.attack and hit.attack.situation.sight is Sight.DUCKED
        if not covering or (hit.on_cover and hit.stopped) or not figure.awake:
            continue
        if DUCKED in figure.conditions and figure.name not in (*sights.pinned, *sights.spared):
            sights.pinned.append(figure.name)
            game.say("{who} is pinned down.", figure, rule=RULE, tone=Tone.SEQUEL)


@hookimpl
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    if offer.name == "recover" and offer.figure.name in game.part(Sights).pinned:
        offer.perform, offer.rule = _stay_down, RULE
        offer.label += " (pinned down: it takes two tries)"


def _stay_down(game: Game, offer: Offer) -> None:
    sights, name = game.part(Sights), offer.figure.name
    sights.pinned = [other for other in sights.pinned if other != name]
    sights.spared.append(name)
    game.say("{who} dares not raise {his} head yet.", offer.figure, rule=RULE)


@on(Cleared)
def coming_up_wipes_the_slate(game: Game, event: Cleared) -> None:
    if event.condition == DUCKED:
        _forget(game, event.figure.name)


@on(Imposed)
def so_does_leaving_the_game(game: Game, event: Imposed) -> None:
    if event.figure.gone:
        _forget(game, event.figure.name)


def _forget(game: Game, name: str) -> None:
    sights = game.part(Sights)
    for names in (sights.pinned, sights.spared):
        if name in names:
            names.remove(name)
